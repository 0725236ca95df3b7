//! What a player chooses in the settings menu.

use crate::bindings::Bindings;
use crate::mixer::FULL_VOLUME;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub effects_volume: u8,
    pub music_volume: u8,
    pub full_screen: bool,
    /// Scales the picture by whole numbers only.
    pub whole_pixels: bool,
    pub(crate) bindings: Bindings,
}

impl Preferences {
    pub(crate) const FILE: &str = "settings.json";
}

impl Default for Preferences {
    fn default() -> Self {
        let volume = FULL_VOLUME * 8 / 10;
        Self {
            effects_volume: volume,
            music_volume: volume,
            full_screen: false,
            whole_pixels: true,
            bindings: Bindings::default(),
        }
    }
}
