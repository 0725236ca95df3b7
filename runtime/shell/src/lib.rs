//! What surrounds a game on every platform: its menus, controls, saves, sessions and mixer.
//!
//! Nothing here opens a file, a socket or a device, or reads a clock. A platform passes the time in, and implements
//! [`Storage`], [`SoundOutput`] and [`Transport`].

mod backdrop;
mod bindings;
mod controls;
mod impacts;
mod menu;
mod menu_picture;
mod mixer;
mod online;
mod pages;
mod preferences;
mod saves;
mod script;
mod session;
mod shell;
mod storage;
mod words;

pub use backdrop::preview_menu;
pub use controls::{Change, Controls, Device, GamepadEvent};
pub use impacts::Impacts;
pub use mixer::{Mixer, SAMPLE_RATE, SampleSource, SoundOutput};
pub use online::{Connection, Guest, Hosting, Lag, Match, NetError, Transport};
pub use pages::menu_words;
pub use preferences::Preferences;
pub use saves::{AchievementHook, SavedGame};
pub use script::{Goal, LineError, Script, Waypoint};
pub use session::Seats;
pub use shell::{Platform, Shell};
pub use storage::{Storage, Store};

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
        }
    }
}
