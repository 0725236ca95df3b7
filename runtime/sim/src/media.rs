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
    /// The file that loops, by a map's name or by one of [`Self::OCCASIONS`].
    pub music: BTreeMap<String, String>,
    /// The bytes of those files.
    pub audio: BTreeMap<String, Arc<Vec<u8>>>,
    pub achievements: Vec<Achievement>,
}

impl Media {
    /// `default` plays in the maps that have no music of their own.
    pub const OCCASIONS: [&str; 4] = ["title", "default", "boss", "ending"];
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
    /// Each state, and the one that shows if it has no frames.
    pub const STATES: [(&str, &str); 14] = [
        ("idle", "idle"),
        ("walk", "idle"),
        ("run", "walk"),
        ("jump", "idle"),
        ("fall", "jump"),
        ("roll", "jump"),
        ("skid", "walk"),
        ("push", "walk"),
        ("climb", "walk"),
        ("dash", "run"),
        ("shoot", "idle"),
        ("shoot_up", "shoot"),
        ("hurt", "fall"),
        ("down", "hurt"),
    ];

    pub fn art(&self, state: &str) -> Option<&TileArt> {
        let stand_in = || Self::STATES.iter().find(|(name, other)| *name == state && name != other);
        self.states.get(state).or_else(|| self.art(stand_in()?.1))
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
