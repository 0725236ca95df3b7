//! Reading `[character]` and `[sprites]`: the project's own look for the hero and for anything else.

use super::media::listed;
use super::settings::Reader;
use crate::Frames;
use crate::files::is_series;
use serde::Deserialize;
use std::collections::BTreeMap;
use talus_sim::{Character, PIXEL, Point, Size, TileArt};

const LARGEST_HITBOX: i32 = 4096;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpritePlan {
    pub sprite: String,
    pub frame: Option<[i32; 2]>,
    pub origin: Option<[i16; 2]>,
    pub zoom: Option<f64>,
    #[serde(default)]
    pub faces_left: bool,
    #[serde(default)]
    pub repeats: bool,
    pub hitbox: Option<[i32; 2]>,
    #[serde(default)]
    pub states: BTreeMap<String, StatePlan>,
}

/// A state's frames are those from `first` to `last`, else those of `tag`, else those of the tag of its own name, else all
/// of its own file.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StatePlan {
    pub sprite: Option<String>,
    pub frame: Option<[i32; 2]>,
    pub first: Option<u16>,
    pub last: Option<u16>,
    pub tag: Option<String>,
    pub millis: Option<u16>,
}

/// Whose look a sprite is.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Wearer {
    #[default]
    Hero,
    /// All things of one kind, or the objects that have this name as their skin.
    Named(String),
}

impl Wearer {
    /// The keys of the settings that lead to its sprite, and then `more`.
    pub fn keys<'a>(&'a self, more: &[&'a str]) -> Vec<&'a str> {
        match self {
            Self::Hero => [&["character"], more].concat(),
            Self::Named(name) => [&["sprites", name.as_str()], more].concat(),
        }
    }

    pub fn states<'a>(&self, catalogue: &'a talus_sim::Catalogue) -> &'a [(&'static str, &'static str)] {
        if *self == Self::Hero { &catalogue.character_states } else { &catalogue.sprite_states }
    }
}

/// All the frames that one sprite's states can choose from.
#[derive(Clone, Debug, PartialEq)]
pub struct SpriteSheets {
    pub main: Frames,
    /// Of the states that have files of their own.
    pub by_state: BTreeMap<String, Frames>,
}

impl SpriteSheets {
    pub fn of_state(&self, state: &str) -> &Frames {
        self.by_state.get(state).unwrap_or(&self.main)
    }

    pub fn all(&self) -> impl Iterator<Item = &Frames> {
        std::iter::once(&self.main).chain(self.by_state.values())
    }
}

fn size_of([width, height]: [i32; 2]) -> Size {
    Size::new(width, height)
}

impl StatePlan {
    /// `None` if nothing says which they are.
    fn frames(&self, state: &str, sheet: &Frames) -> Result<Option<Vec<usize>>, String> {
        let plain = |name: &str| name.trim().replace([' ', '-'], "_").to_lowercase();
        let tag =
            |name: &str| sheet.tags.iter().find(|(tag, _)| plain(tag) == plain(name)).map(|(_, frames)| frames.clone());
        match (self.first.or(self.last), &self.tag) {
            (Some(first), _) => Ok(Some(Vec::from_iter(first.into()..=self.last.unwrap_or(first).into()))),
            (None, Some(name)) => tag(name).map(Some).ok_or_else(|| format!("the sprite has no tag \"{name}\"")),
            (None, None) => Ok(tag(state)),
        }
    }
}

impl Reader<'_> {
    /// `keys` lead to the file's name.
    pub(super) fn sheet(&mut self, keys: &[&str], name: &str, frame: Option<Size>) -> Option<Frames> {
        let path = self.find(name);
        let sheet = self.files.frames(&path, frame);
        self.or_fault(keys, sheet.map_err(|error| format!("\"{name}\": {}", error.cause)))
    }

    /// A state's file is cut as the main one is, if that fits it.
    fn sheet_of_state(&mut self, keys: &[&str], name: &str, plan: &StatePlan, main: &Frames) -> Option<Frames> {
        let sheet = self.sheet(keys, name, plan.frame.map(size_of))?;
        let usual = main.frames[0].0.size();
        let whole = sheet.image.size();
        if plan.frame.is_some() {
            Some(sheet)
        } else if whole.width % usual.width == 0 && whole.height % usual.height == 0 {
            self.sheet(keys, name, Some(usual))
        } else {
            self.sheet(keys, name, Frames::frame_between_figures(&sheet.image))
        }
    }

    /// `takes_all` says that it has all of the sheet unless something says otherwise.
    fn state(&mut self, keys: &[&str], plan: &StatePlan, sheet: &Frames, takes_all: bool) -> Option<TileArt> {
        let state = keys[keys.len() - 1];
        let chosen = self.or_fault(keys, plan.frames(state, sheet))?;
        let unless_chosen = if takes_all { Some(sheet.main_frames()) } else { (state == "idle").then(|| vec![0]) };
        let art = sheet.art(chosen.or(unless_chosen)?, plan.millis.map(u32::from));
        let beyond = || format!("`{state}` needs frames in rising order from 0 to {}", sheet.frames.len() - 1);
        self.or_fault(keys, art.ok_or_else(beyond))
    }

    pub(super) fn sprite(&mut self, wearer: &Wearer, plan: &SpritePlan) -> Option<(Character, SpriteSheets)> {
        let main = self.sheet(&wearer.keys(&["sprite"]), &plan.sprite, plan.frame.map(size_of))?;
        let known = wearer.states(self.catalogue).iter().map(|(state, _)| *state);
        for unknown in plan.states.keys().filter(|state| !known.clone().any(|known| known == *state)) {
            self.fault(
                &wearer.keys(&["states", unknown]),
                format!("`{unknown}` is not one of {}", listed(known.clone())),
            );
        }
        // A hero's sheet has all its moves. Any other sheet is one loop, until its states share it out.
        let is_shared_out =
            plan.states.values().any(|state| state.sprite.is_none() && state.first.or(state.last).is_some());
        let is_one_loop = !is_shared_out && (*wearer != Wearer::Hero || is_series(&self.find(&plan.sprite)));

        let mut states = BTreeMap::from_iter(main.art([0], None).map(|still| ("idle".to_owned(), still)));
        let mut sheets = SpriteSheets { main, by_state: BTreeMap::new() };
        for state in known {
            let own = plan.states.get(state).cloned().unwrap_or_default();
            if let Some(name) = &own.sprite {
                let keys = wearer.keys(&["states", state, "sprite"]);
                let Some(sheet) = self.sheet_of_state(&keys, name, &own, &sheets.main) else { continue };
                sheets.by_state.insert(state.into(), sheet);
            }
            let takes_all = own.sprite.is_some() || (state == "idle" && is_one_loop);
            if let Some(art) = self.state(&wearer.keys(&["states", state]), &own, sheets.of_state(state), takes_all) {
                states.insert(state.into(), art);
            }
        }

        let zoom = plan.zoom.or(Some(1.0)).filter(|zoom| (1.0 / 64.0..=16.0).contains(zoom));
        let zoom =
            self.or_fault(&wearer.keys(&["zoom"]), zoom.ok_or("`zoom` must be a number from 0.016 to 16".into()));
        let hitbox = match plan.hitbox {
            Some(_) if *wearer == Wearer::Hero => Err("the hero's hitbox is set under [body]".into()),
            Some(sides) if sides.iter().any(|side| !(1..=LARGEST_HITBOX).contains(side)) => {
                Err("each side of `hitbox` must be from 1 to 4,096 px".into())
            }
            sides => Ok(sides.map(size_of)),
        };
        let size = states["idle"].size;
        let character = Character {
            origin: plan
                .origin
                .map_or(Point::new(size.width / 2, size.height), |[x, y]| Point::new(x.into(), y.into())),
            zoom: (zoom.unwrap_or(1.0) * f64::from(PIXEL)).round() as i32,
            faces_left: plan.faces_left,
            repeats: plan.repeats,
            hitbox: self.or_fault(&wearer.keys(&["hitbox"]), hitbox).flatten(),
            states,
        };
        Some((character, sheets))
    }
}
