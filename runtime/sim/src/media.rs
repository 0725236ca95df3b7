//! What a project adds to its maps: its hero, title art, sounds, music and achievements.

use crate::{Font, Image, Images, Language, Picture, Point, ScriptFile, Size, TileArt, Widget};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Media {
    pub character: Option<Character>,
    /// By the name of one of the game's slots, or by one that objects have as their skin.
    pub sprites: BTreeMap<String, Character>,
    pub title_art: Option<Picture>,
    /// By the names in [`SCREENS`](crate::SCREENS), back to front. A screen that is not here has the built-in look.
    pub screens: BTreeMap<String, Vec<Widget>>,
    /// Holds the pictures of all the above.
    pub images: Arc<Images>,
    pub icon: Option<Arc<Image>>,
    /// `None` is the built-in one.
    pub font: Option<Arc<Font>>,
    /// If there are any, the first is the project's own wording.
    pub languages: Vec<Language>,
    /// By the effect's name.
    pub sounds: BTreeMap<String, SoundChoice>,
    /// The file that loops, by a map's name, by [`Self::TITLE`] or by one of the game's occasions.
    pub music: BTreeMap<String, String>,
    /// The bytes of those files.
    pub audio: BTreeMap<String, Arc<Vec<u8>>>,
    pub achievements: Vec<Achievement>,
    /// In order of name.
    pub scripts: Vec<ScriptFile>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoundChoice {
    /// A file of [`Media::audio`], in place of the game's own sound.
    pub file: Option<String>,
    /// In percent of the amplitude.
    pub volume: u16,
}

impl Media {
    /// The key of the music that plays under the title menu.
    pub const TITLE: &str = "title";
    /// The key of [`Self::sounds`] that has the volume of all music.
    pub const MUSIC: &str = "music";

    /// `text` in the language with this index, or else in the project's own wording.
    pub fn say<'a>(&'a self, text: &'a str, language: usize) -> &'a str {
        let languages = [self.languages.get(language), self.languages.first()].into_iter().flatten();
        languages
            .filter_map(|language| language.words.get(text))
            .find(|said| !said.is_empty())
            .map_or(text, String::as_str)
    }
}

/// A project's own look for the hero, or for anything else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Character {
    /// The point of a frame where the feet stand.
    pub origin: Point,
    /// In 1/256ths.
    pub zoom: i32,
    pub faces_left: bool,
    /// Whether it is repeated to fill its object's rectangle, and does not stand on the middle of its bottom edge.
    pub repeats: bool,
    /// The size that each object which wears it has in the game, standing on the middle of the object's bottom edge.
    pub hitbox: Option<Size>,
    /// Always has `idle`.
    pub states: BTreeMap<String, TileArt>,
}

impl Character {
    /// The origin in a frame of another size than `idle` has. It keeps its distance from the middle of the bottom edge.
    pub fn origin_in(&self, frame: Size) -> Point {
        let usual = self.states.get("idle").map_or(frame, |art| art.size);
        self.origin + Point::new(frame.width / 2 - usual.width / 2, frame.height - usual.height)
    }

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
