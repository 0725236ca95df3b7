//! What a project adds to its maps: its hero, title art, sounds, music and achievements.

use crate::{Image, Images, Picture, Point, TileArt};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Media {
    pub character: Option<Character>,
    pub title_art: Option<Picture>,
    /// Holds the two above.
    pub images: Arc<Images>,
    pub icon: Option<Arc<Image>>,
    /// The file that replaces an effect, by the effect's name.
    pub sounds: BTreeMap<String, String>,
    /// The file that loops, by a map's name, by [`Self::TITLE`] or by one of the game's occasions.
    pub music: BTreeMap<String, String>,
    /// The bytes of those files.
    pub audio: BTreeMap<String, Arc<Vec<u8>>>,
    pub achievements: Vec<Achievement>,
}

impl Media {
    /// The key of the music that plays under the title menu.
    pub const TITLE: &str = "title";
}

/// A project's own look for the hero.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Character {
    /// The point of a frame where the feet stand.
    pub origin: Point,
    /// In 1/256ths.
    pub zoom: i32,
    pub faces_left: bool,
    /// Always has `idle`.
    pub states: BTreeMap<String, TileArt>,
}

impl Character {
    /// `states` are the game's [`Catalogue::character_states`](crate::Catalogue::character_states).
    pub fn art(&self, state: &str, states: &[(&str, &str)]) -> Option<&TileArt> {
        let stand_in = |state: &&str| states.iter().find(|(name, _)| name == state).map(|(_, other)| *other);
        std::iter::successors(Some(state), stand_in).take(states.len() + 1).find_map(|state| self.states.get(state))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Achievement {
    /// What saves and stores know it by.
    pub id: String,
    pub title: String,
    pub description: String,
    pub earned_by: Feat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feat {
    Count { name: String, at_least: u32 },
    Item(String),
    Signal(String),
}
