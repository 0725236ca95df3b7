//! Talus on the desktop: the window, the devices, the files and the sockets of a running game. It knows no game by name.

mod devices;
mod inputs_file;
mod mach_o;
mod net;
mod pack;
mod player;

pub use player::run_player;

// The rest is for the editor, which is always built with this crate, and may change in any release.
#[doc(hidden)]
pub use {
    devices::{Gamepads, SoundCard},
    inputs_file::{ScriptError, load_script, map_of_script},
    net::{Desktop, Host},
    pack::{EmbedError, check_build, embed, is_exported_game, pack_of},
    player::is_closed_pipe,
};

/// Names the sources that this runtime was built from: the engine's, and then the game's.
pub const BUILD: &str = concat!(env!("CARGO_PKG_VERSION"), "-", env!("TALUS_ENGINE"), env!("TALUS_GAME"));
