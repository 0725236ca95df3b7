//! What a player chooses in the settings menu.

use crate::bindings::Bindings;
use crate::mixer::FULL_VOLUME;
use serde::{Deserialize, Serialize};
use talus_sim::{Comforts, Media};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub effects_volume: u8,
    pub music_volume: u8,
    pub full_screen: bool,
    /// Scales the picture by whole numbers only.
    pub whole_pixels: bool,
    /// The name of one of the game's. Any other text stands for its first.
    pub language: String,
    pub comforts: Comforts,
    /// The relay to invite through, in place of the game's. It may be empty.
    pub relay: String,
    pub(crate) bindings: Bindings,
}

impl Preferences {
    pub(crate) const FILE: &str = "settings.json";

    pub(crate) fn language_in(&self, media: &Media) -> usize {
        media.languages.iter().position(|language| language.name == self.language).unwrap_or(0)
    }
}

impl Default for Preferences {
    fn default() -> Self {
        let volume = FULL_VOLUME * 8 / 10;
        Self {
            effects_volume: volume,
            music_volume: volume,
            full_screen: false,
            whole_pixels: true,
            language: String::new(),
            comforts: Comforts::default(),
            relay: String::new(),
            bindings: Bindings::default(),
        }
    }
}
