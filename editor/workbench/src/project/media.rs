//! The parts of `talus.toml` that name other files or list things: pictures, sound, words and achievements.

use super::screens::{around_a_logo, is_logo};
use super::settings::Reader;
use super::{Configuration, FontPlan, SpritePlan, Wearer, WidgetPlan};
use crate::words::normalised;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::Arc;
use talus_sim::{Achievement, Feat, Image, Images, Language, Media, SoundChoice};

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
    pub character: Option<SpritePlan>,
    pub sprites: BTreeMap<String, SpritePlan>,
    /// By screen, and then by name.
    pub screens: BTreeMap<String, BTreeMap<String, WidgetPlan>>,
    pub surfaces: BTreeMap<String, String>,
    pub font: Option<FontPlan>,
    pub languages: Vec<String>,
    /// By language, and then by the text that each replaces.
    pub words: BTreeMap<String, BTreeMap<String, String>>,
    /// In percent.
    pub volumes: BTreeMap<String, u16>,
    pub music: BTreeMap<String, String>,
    pub sounds: BTreeMap<String, String>,
    /// By id.
    pub achievements: BTreeMap<String, AchievementPlan>,
}

impl MediaPlan {
    /// In place of a sound's file, it silences the sound.
    pub const NO_SOUND: &str = "none";
    pub const LOUDEST: u16 = 200;

    pub fn sprite(&self, wearer: &Wearer) -> Option<&SpritePlan> {
        match wearer {
            Wearer::Hero => self.character.as_ref(),
            Wearer::Named(name) => self.sprites.get(name),
        }
    }

    /// Never empty. The first is the one that the project is written in.
    pub fn language_names(&self) -> Vec<&str> {
        if self.languages.is_empty() { vec!["English"] } else { self.languages.iter().map(String::as_str).collect() }
    }
}

const LARGEST_ICON: i32 = 1024;
pub(super) const KEYS: [&str; 16] = [
    "title_art",
    "icon",
    "character",
    "sprites",
    "screens",
    "font",
    "languages",
    "words",
    "music",
    "sounds",
    "volumes",
    "achievements",
    "layers",
    "tiles",
    "classes",
    "names",
];

pub(super) fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(names).join(", ")
}

impl Reader<'_> {
    fn picture(&mut self, key: &str, name: Option<&String>) -> Option<Arc<Image>> {
        let name = name?;
        let path = self.find(name);
        let image = self.files.image(&path, None).map_err(|error| format!("\"{name}\": {}", error.cause));
        self.or_fault(&[key], image)
    }

    fn languages(&mut self, plan: &MediaPlan) -> Vec<Language> {
        let names = plan.language_names();
        for unknown in plan.words.keys().filter(|name| !names.contains(&name.as_str())) {
            self.fault(&["words", unknown], format!("`{unknown}` is not one of the `languages`: {}", names.join(", ")));
        }
        let language = |name: &&str| {
            let words = plan.words.get(*name).into_iter().flatten();
            Language {
                name: normalised(name),
                words: words.map(|(text, said)| (normalised(text), normalised(said))).collect(),
            }
        };
        names.iter().filter(|_| !plan.languages.is_empty() || !plan.words.is_empty()).map(language).collect()
    }

    /// Returns the name that the file has in `media`.
    fn sound(&mut self, keys: [&str; 2], name: &str, media: &mut Media) -> Option<String> {
        let path = self.find(name);
        let bytes = self.files.sound(&path).map_err(|error| format!("\"{name}\": {}", error.cause));
        let bytes = self.or_fault(&keys, bytes)?;
        let name = talus_document::relative_path(self.path, &path);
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
        Some(Achievement {
            id: id.into(),
            title: normalised(&plan.title),
            description: normalised(&plan.description),
            earned_by,
        })
    }

    fn music(&mut self, plan: &MediaPlan, media: &mut Media) {
        let occasions: Vec<_> = self.catalogue.all_occasions().map(|(key, _)| key).collect();
        for (place, name) in &plan.music {
            let map = (!occasions.contains(&place.as_str())).then(|| self.find(place));
            if map.as_ref().is_some_and(|map| !map.is_file()) {
                let cause = format!("`{place}` is neither a map's file nor one of {}", occasions.join(", "));
                self.warn(&["music", place], cause);
            }
            let place_name = map.map(|map| talus_document::relative_path(self.path, &map));
            let file = self.sound(["music", place], name, media);
            media.music.extend(file.map(|file| (place_name.unwrap_or_else(|| place.clone()), file)));
        }
    }

    fn effects(&mut self, plan: &MediaPlan, media: &mut Media) {
        let effects: Vec<_> = self.catalogue.sounds.iter().map(|(effect, _)| *effect).collect();
        for (effect, volume) in &plan.volumes {
            if effect != Media::MUSIC && !effects.contains(&effect.as_str()) {
                self.fault(
                    &["volumes", effect],
                    format!("`{effect}` is neither `music` nor one of {}", effects.join(", ")),
                );
            } else if *volume > MediaPlan::LOUDEST {
                self.fault(&["volumes", effect], "a volume is a percentage from 0 to 200".into());
            } else {
                media.sounds.insert(effect.clone(), SoundChoice { file: None, volume: *volume });
            }
        }
        for (effect, name) in &plan.sounds {
            if !effects.contains(&effect.as_str()) {
                self.fault(&["sounds", effect], format!("`{effect}` is not one of {}", effects.join(", ")));
            }
            let choice = if name.eq_ignore_ascii_case(MediaPlan::NO_SOUND) {
                SoundChoice { file: None, volume: 0 }
            } else {
                let volume = media.sounds.get(effect).map_or(100, |choice| choice.volume);
                SoundChoice { file: self.sound(["sounds", effect], name, media), volume }
            };
            media.sounds.insert(effect.clone(), choice);
        }
    }
}

impl Configuration {
    /// Reads the files that `plan` names.
    pub(super) fn take_media(&mut self, reader: &mut Reader) {
        let plan = &self.plan;
        let screen = self.settings.camera.screen();
        let mut media = Media::default();
        let mut images = Images::new();
        for wearer in std::iter::once(Wearer::Hero).chain(plan.sprites.keys().cloned().map(Wearer::Named)) {
            let Some((sprite, sheets)) = plan.sprite(&wearer).and_then(|plan| reader.sprite(&wearer, plan)) else {
                continue;
            };
            images.extend(sheets.all().map(|sheet| (sheet.image.key(), sheet.image.clone())));
            match &wearer {
                Wearer::Hero => media.character = Some(sprite),
                Wearer::Named(name) => _ = media.sprites.insert(name.clone(), sprite),
            }
            self.sheets.insert(wearer, sheets);
        }
        media.screens = reader.screens(&plan.screens, &mut images);
        if let Some(art) = reader.picture("title_art", plan.title_art.as_ref()) {
            if !media.screens.contains_key("title") && is_logo(&art, screen) {
                media.screens.insert("title".into(), around_a_logo(&art, screen));
            } else {
                media.title_art = Some(art.whole());
            }
            images.insert(art.key(), art);
        }
        media.images = Arc::new(images);
        media.icon = reader.picture("icon", plan.icon.as_ref());
        if media.icon.take_if(|icon| icon.size().width.max(icon.size().height) > LARGEST_ICON).is_some() {
            reader.fault(&["icon"], "the icon is too large; the limit is 1,024 px a side".into());
        }
        self.lettering = plan.font.as_ref().and_then(|font| reader.lettering(font, screen)).unwrap_or_default();
        media.languages = reader.languages(plan);
        reader.music(plan, &mut media);
        reader.effects(plan, &mut media);
        for id in reader.keys_of(&["achievements"]) {
            media
                .achievements
                .extend(plan.achievements.get(&id).and_then(|achievement| reader.achievement(&id, achievement)));
        }
        self.media = Arc::new(media);
    }
}
