//! The parts of `talus.toml` that name other files or list things: the character, sound and achievements.

use super::settings::Reader;
use crate::Frames;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use talus_sim::{Achievement, Character, Feat, Media, PIXEL, Point, Size};

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CharacterPlan {
    pub sprite: String,
    pub frame: Option<[i32; 2]>,
    pub origin: Option<[i16; 2]>,
    pub zoom: Option<f64>,
    #[serde(default)]
    pub faces_left: bool,
    #[serde(default)]
    pub states: BTreeMap<String, StatePlan>,
}

/// A state's frames are those from `first` to `last`, else those of `tag`, else those of the tag of its own name.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StatePlan {
    pub first: Option<u16>,
    pub last: Option<u16>,
    pub tag: Option<String>,
    pub millis: Option<u16>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AchievementPlan {
    pub title: String,
    #[serde(default)]
    pub description: String,
    pub when: String,
    pub at_least: Option<u32>,
}

/// What the file says, for the panels that edit it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct MediaPlan {
    pub title_art: Option<String>,
    pub icon: Option<String>,
    pub character: Option<CharacterPlan>,
    pub music: BTreeMap<String, String>,
    pub sounds: BTreeMap<String, String>,
    /// By id.
    pub achievements: BTreeMap<String, AchievementPlan>,
}

const LARGEST_ICON: i32 = 1024;
pub(super) const KEYS: [&str; 10] =
    ["title_art", "icon", "character", "music", "sounds", "achievements", "layers", "tiles", "classes", "names"];

fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(names).join(", ")
}

impl StatePlan {
    fn frames(&self, state: &str, sheet: &Frames) -> Result<Option<Vec<usize>>, String> {
        let tag = |name: &str| {
            sheet.tags.iter().find(|(tag, _)| {
                tag.trim().replace([' ', '-'], "_").eq_ignore_ascii_case(&name.trim().replace([' ', '-'], "_"))
            })
        };
        Ok(match (self.first.or(self.last), &self.tag) {
            (Some(first), _) => Some(Vec::from_iter(first.into()..=self.last.unwrap_or(first).into())),
            (None, Some(name)) => Some(tag(name).ok_or_else(|| format!("the sprite has no tag \"{name}\""))?.1.clone()),
            (None, None) => tag(state).map(|(_, frames)| frames.clone()).or((state == "idle").then(|| vec![0])),
        })
    }
}

impl Reader<'_> {
    fn find(&mut self, name: &str) -> PathBuf {
        self.files.find(self.path, name, &mut self.problems)
    }

    /// With all the frames that states can choose from.
    pub(super) fn character(&mut self, plan: &CharacterPlan) -> Option<(Character, Frames)> {
        let (path, frame) = (self.find(&plan.sprite), plan.frame.map(|[width, height]| Size::new(width, height)));
        let sheet = self.files.frames(&path, frame);
        let sheet = self.or_fault(
            &["character", "sprite"],
            sheet.map_err(|error| format!("\"{}\": {}", plan.sprite, error.cause)),
        )?;
        let catalogue = self.catalogue;
        let known = || catalogue.character_states.iter().map(|(state, _)| *state);
        for unknown in plan.states.keys().filter(|state| !known().any(|known| known == *state)) {
            self.fault(&["character", "states", unknown], format!("`{unknown}` is not one of {}", listed(known())));
        }
        let mut states = BTreeMap::from_iter(sheet.art([0], None).map(|still| ("idle".to_owned(), still)));
        for state in known() {
            let own = plan.states.get(state).cloned().unwrap_or_default();
            let beyond = || format!("`{state}` needs frames in rising order from 0 to {}", sheet.frames.len() - 1);
            let art = own.frames(state, &sheet).and_then(|frames| {
                frames.map(|frames| sheet.art(frames, own.millis.map(u32::from)).ok_or_else(beyond)).transpose()
            });
            states.extend(self.or_fault(&["character", "states", state], art).flatten().map(|art| (state.into(), art)));
        }
        let zoom = plan.zoom.or(Some(1.0)).filter(|zoom| (1.0 / 64.0..=16.0).contains(zoom));
        let zoom = self
            .or_fault(&["character", "zoom"], zoom.ok_or("`zoom` must be a number from 0.016 to 16".into()))
            .unwrap_or(1.0);
        let size = sheet.frames[0].0.size();
        let origin =
            plan.origin.map_or(Point::new(size.width / 2, size.height), |[x, y]| Point::new(x.into(), y.into()));
        Some((
            Character { origin, zoom: (zoom * f64::from(PIXEL)).round() as i32, faces_left: plan.faces_left, states },
            sheet,
        ))
    }

    /// Returns the name that the file has in `media`.
    fn sound(&mut self, keys: [&str; 2], name: &str, media: &mut Media) -> Option<String> {
        let path = self.find(name);
        let bytes = self.files.sound(&path).map_err(|error| format!("\"{name}\": {}", error.cause));
        let (bytes, name) = (self.or_fault(&keys, bytes)?, talus_document::relative_path(self.path, &path));
        media.audio.insert(name.clone(), bytes);
        Some(name)
    }

    fn achievement(&mut self, id: &str, plan: &AchievementPlan) -> Option<Achievement> {
        let counts = &self.catalogue.counts;
        let (kind, name) = plan.when.trim().split_once(' ').unwrap_or((plan.when.trim(), ""));
        let earned_by = match (kind.to_lowercase().as_str(), name.trim().to_owned()) {
            ("item", name) => Ok(Feat::Item(name)),
            ("signal", name) => Ok(Feat::Signal(name)),
            (count, name) if name.is_empty() && counts.contains(&count) => {
                Ok(Feat::Count { name: count.into(), at_least: plan.at_least.unwrap_or(1) })
            }
            _ => Err(format!(
                "`when` is \"{}\", which is not \"item NAME\", \"signal NAME\" or one of {}",
                plan.when,
                listed(counts.iter().copied())
            )),
        };
        let earned_by = self.or_fault(&["achievements", id, "when"], earned_by)?;
        Some(Achievement { id: id.into(), title: plan.title.clone(), description: plan.description.clone(), earned_by })
    }

    /// With the character's frames.
    pub(super) fn media(&mut self, plan: &MediaPlan) -> (Media, Option<Frames>) {
        let (character, frames) = plan.character.as_ref().and_then(|character| self.character(character)).unzip();
        let [title_art, icon] = [("title_art", &plan.title_art), ("icon", &plan.icon)].map(|(key, name)| {
            let (name, path) = name.as_ref().map(|name| (name, self.find(name)))?;
            let image = self.files.image(&path, None).map_err(|error| format!("\"{name}\": {}", error.cause));
            self.or_fault(&[key], image)
        });
        let icon = icon.and_then(|icon| {
            let is_small = icon.size().width.max(icon.size().height) <= LARGEST_ICON;
            self.or_fault(
                &["icon"],
                is_small.then_some(icon).ok_or("the icon is too large; the limit is 1,024 px a side".into()),
            )
        });
        let images =
            frames.iter().map(|sheet| &sheet.image).chain(&title_art).map(|image| (image.key(), image.clone()));
        let (images, title_art) = (Arc::new(images.collect()), title_art.as_ref().map(|image| image.whole()));
        let mut media = Media { character, title_art, images, icon, ..Media::default() };
        let occasions: Vec<_> = self.catalogue.all_occasions().map(|(key, _)| key).collect();
        for (place, name) in &plan.music {
            let map = (!occasions.contains(&place.as_str())).then(|| self.find(place));
            if map.as_ref().is_some_and(|map| !map.is_file()) {
                let cause = format!("`{place}` is not a map's file, or one of {}", occasions.join(", "));
                self.warn(&["music", place], cause);
            }
            let (place_name, file) = (
                map.map(|map| talus_document::relative_path(self.path, &map)),
                self.sound(["music", place], name, &mut media),
            );
            media.music.extend(file.map(|file| (place_name.unwrap_or_else(|| place.clone()), file)));
        }
        for (effect, name) in &plan.sounds {
            let effects = || self.catalogue.sounds.iter().map(|(effect, _)| *effect);
            if !effects().any(|known| known == effect) {
                self.fault(&["sounds", effect], format!("`{effect}` is not one of {}", listed(effects())));
            }
            let file = self.sound(["sounds", effect], name, &mut media);
            media.sounds.extend(file.map(|file| (effect.clone(), file)));
        }
        for id in self.keys_of("achievements") {
            media
                .achievements
                .extend(plan.achievements.get(&id).and_then(|achievement| self.achievement(&id, achievement)));
        }
        (media, frames)
    }
}
