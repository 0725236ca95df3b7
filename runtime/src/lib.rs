//! Talus's platform layer: all the I/O of a running game. The editor and exported games both play through it.

mod controls;
mod devices;
mod net;
mod pack;
mod player;
mod script;
mod session;
mod speaker;
mod trace;

pub use player::run_player;

// The rest is for the editor, which is always built with this crate, and may change in any release.
#[doc(hidden)]
pub use net::{Guest, Host, Lag, NetError, terms};
#[doc(hidden)]
pub use {
    controls::{Change, Controls, Device},
    devices::{GamepadEvent, Gamepads},
    pack::{EmbedError, embed, is_exported_game},
    script::{Goal, Script, ScriptError, Waypoint},
    session::Seats,
    speaker::Speaker,
    trace::{Astray, Outcome, is_closed_pipe, play_script},
};

/// Names the sources that this runtime was built from: the engine's, and then the game's.
pub const BUILD: &str = concat!(env!("CARGO_PKG_VERSION"), "-", env!("TALUS_ENGINE"), env!("TALUS_GAME"));
