//! Talus's platform layer: all the I/O of a running game. The editor and exported games both play through it.

mod controls;
mod devices;
#[cfg(feature = "net")]
mod net;
mod pack;
mod player;
mod script;
mod session;
mod speaker;
mod trace;

pub use controls::{Change, Controls, Device};
pub use devices::{GamepadEvent, Gamepads};
#[cfg(feature = "net")]
pub use net::{Guest, Host, Lag, NetError, terms};
pub use pack::{EmbedError, embed};
pub use player::run_player;
pub use script::{Goal, Script, ScriptError, Waypoint};
pub use session::Seats;
pub use speaker::Speaker;
pub use trace::{Astray, Outcome, is_closed_pipe, play_script};

/// Names the sources that this runtime was built from: the engine's, and then the game's.
pub const BUILD: &str = concat!(env!("CARGO_PKG_VERSION"), "-", env!("TALUS_ENGINE"), env!("TALUS_GAME"));
