//! Talus's platform layer: all the I/O of a running game. The editor and exported games both play through it.

mod keyboard;
#[cfg(feature = "net")]
mod net;
mod pack;
mod player;
mod script;
mod session;
mod trace;

pub use keyboard::{KEYS, Keyboard};
#[cfg(feature = "net")]
pub use net::{Guest, Host, Lag, NetError, terms};
pub use pack::{EmbedError, embed};
pub use player::run_player;
pub use script::{Script, ScriptError};
pub use session::Session;
pub use trace::{is_closed_pipe, play_script};

/// Names the sources that this runtime was built from.
pub const BUILD: &str = concat!(env!("CARGO_PKG_VERSION"), "-", env!("TALUS_SOURCES"));
