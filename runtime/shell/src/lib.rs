//! What surrounds a game on every platform: its menus, controls, saves, sessions and mixer.
//!
//! Nothing here opens a file, a socket or a device, or reads a clock. A platform passes the time in, and implements
//! [`Storage`], [`Speakers`], [`Clipboard`] and [`Transport`].

mod backdrop;
mod bindings;
mod controls;
mod impacts;
mod menu;
mod menu_picture;
mod mixer;
mod online;
mod pack;
mod pages;
mod preferences;
#[cfg(not(target_arch = "wasm32"))]
mod sampler;
mod saves;
mod script;
mod session;
mod shell;
mod storage;
mod trace;
mod words;

pub use backdrop::preview_menu;
pub use controls::{Change, Controls, Device, GamepadEvent};
pub use impacts::Impacts;
pub use mixer::{FADE, Mixer, SoundFile, Speakers};
pub use online::{
    Connection, Destination, Guest, Hosting, Hub, InFrame, Invitation, Inviting, Lag, Listen, Match, NetError,
    Transport, fresh_password,
};
pub use pack::Pack;
pub use pages::menu_words;
pub use preferences::Preferences;
#[cfg(not(target_arch = "wasm32"))]
pub use sampler::{SAMPLE_RATE, SampleSource, Sampler, SoundOutput};
pub use saves::{AchievementHook, SavedGame};
pub use script::{Goal, LineError, Script, Waypoint};
pub use session::Seats;
pub use shell::{Clipboard, Download, Platform, Shell};
pub use storage::{Storage, Store};
pub use trace::{Astray, Outcome, play_script, write_trace_line};

use std::sync::Arc;
use talus_lockstep::Terms;
use talus_sim::{Content, Game};

/// The code and the content of one game.
#[derive(Clone)]
pub struct Program {
    pub game: Arc<dyn Game>,
    pub content: Arc<Content>,
    /// Names the sources that the game was built from.
    pub build: &'static str,
    /// Of the content.
    pub checksum: u64,
}

impl Program {
    /// What everyone in a match of this game must have.
    pub fn terms(&self, password: &str) -> Terms {
        Terms {
            game: self.game.clone(),
            content: self.content.clone(),
            build: self.build.into(),
            pack: self.checksum,
            password: password.into(),
            offer: None,
        }
    }
}
