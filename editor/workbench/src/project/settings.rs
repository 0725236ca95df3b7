//! Reading `talus.toml`.

use super::media::{self, MediaPlan};
use super::{Lettering, ProjectScript, SpriteSheets, Wearer};
use crate::words::normalised;
use crate::{Files, Problem, Rules, Severity};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::Fault;
use talus_sim::{Catalogue, Character, Media, MovementChanges, PIXEL, Settings, Size, Unit};
use toml_edit::{Document, Item};

/// The cell size that the default movement suits.
const NATURAL_CELL: i32 = 32;
const LONGEST_ID: usize = 60;
/// Its section and its key.
pub(super) const PRESET: [&str; 2] = ["movement", "preset"];

#[derive(Clone, Debug, PartialEq)]
pub struct Configuration {
    /// The defaults stand in for values that are wrong.
    pub settings: Settings,
    pub start: Option<PathBuf>,
    /// The maps and worlds that follow `start`, in order.
    pub levels: Vec<PathBuf>,
    /// The folder of the project's own game crate.
    pub code: Option<PathBuf>,
    pub media: Arc<Media>,
    pub plan: MediaPlan,
    pub rules: Rules,
    pub sheets: BTreeMap<Wearer, SpriteSheets>,
    /// The media have no font yet, since that depends on the levels' texts.
    pub lettering: Lettering,
    pub scripts: Vec<ProjectScript>,
    /// With those of the scripts.
    pub problems: Vec<Problem>,
}

/// In 1/256ths.
pub fn suggested_scale(cell: Size) -> i32 {
    (cell.height * PIXEL / NATURAL_CELL).clamp(*Settings::SCALES.start(), *Settings::SCALES.end())
}

/// An id names a folder, so it has only what every system takes for the same name.
fn is_id(text: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    (1..=LONGEST_ID).contains(&text.len()) && text.bytes().all(is_plain)
}

/// An invitation is added to it after a `#`, and holds a relay's address whole.
pub fn is_web_address(text: &str) -> bool {
    let rest = text.strip_prefix("https://").or(text.strip_prefix("http://"));
    rest.is_some_and(|rest| {
        (1..=200).contains(&rest.len()) && !rest.contains(|letter: char| letter.is_whitespace() || letter == '#')
    })
}

/// An id that no other game has.
pub fn fresh_id() -> String {
    format!("{:016x}", fastrand::u64(..))
}

fn number(item: &Item) -> Option<f64> {
    item.as_float().or(item.as_integer().map(|integer| integer as f64))
}

pub(super) struct Reader<'a> {
    document: &'a Document<String>,
    pub(super) path: &'a Path,
    pub(super) files: &'a mut Files,
    pub(super) catalogue: &'a Catalogue,
    pub(super) problems: Vec<Problem>,
}

impl Reader<'_> {
    /// On the line of the last of these nested keys that the file has.
    pub(super) fn fault(&mut self, keys: &[&str], cause: String) {
        let mut item = self.document.as_item();
        let mut start = 0;
        for key in keys {
            let Some((key, inner)) = item.as_table_like().and_then(|table| table.get_key_value(key)) else { break };
            item = inner;
            start = key.span().map_or(start, |span| span.start);
        }
        self.problems.push(Fault::at(self.document.raw(), start, cause).in_file(self.path).into());
    }

    pub(super) fn warn(&mut self, keys: &[&str], cause: String) {
        self.fault(keys, cause);
        if let Some(problem) = self.problems.last_mut() {
            problem.severity = Severity::Warning;
        }
    }

    pub(super) fn or_fault<T>(&mut self, keys: &[&str], result: Result<T, String>) -> Option<T> {
        result.map_err(|cause| self.fault(keys, cause)).ok()
    }

    /// The default, if the file does not fit.
    fn deserialized<T: serde::de::DeserializeOwned + Default>(&mut self) -> T {
        toml_edit::de::from_str(self.document.raw()).unwrap_or_else(|error| {
            let start = error.span().map_or(0, |span| span.start);
            self.problems.push(Fault::at(self.document.raw(), start, error.message()).in_file(self.path).into());
            T::default()
        })
    }

    pub(super) fn find(&mut self, name: &str) -> PathBuf {
        self.files.find(self.path, name, &mut self.problems)
    }

    /// Of the table that these nested keys lead to, in the file's order.
    pub(super) fn keys_of(&self, keys: &[&str]) -> Vec<String> {
        let table =
            keys.iter().try_fold(self.document.as_item(), |item, key| item.get(key)).and_then(Item::as_table_like);
        table.into_iter().flat_map(|table| table.iter()).map(|(key, _)| key.into()).collect()
    }
}

impl Configuration {
    pub fn sprite(&self, wearer: &Wearer) -> Option<&Character> {
        match wearer {
            Wearer::Hero => self.media.character.as_ref(),
            Wearer::Named(name) => self.media.sprites.get(name),
        }
    }

    /// `bare_scale` is the scale if the project has no settings file.
    pub(super) fn read(
        path: &Path,
        opened: Option<&Path>,
        bare_scale: Option<i32>,
        files: &mut Files,
        catalogue: &Catalogue,
    ) -> Self {
        let text = files.text(path);
        let named_after = opened
            .filter(|_| bare_scale.is_some())
            .and_then(Path::file_stem)
            .or(path.parent().and_then(Path::file_name));
        let title = named_after.map_or("Game".into(), |name| name.to_string_lossy().into());
        let mut configuration = Self {
            settings: Settings::new(title, bare_scale.unwrap_or(PIXEL)),
            start: None,
            levels: Vec::new(),
            code: None,
            media: Arc::default(),
            plan: MediaPlan::default(),
            rules: Rules::default(),
            sheets: BTreeMap::new(),
            lettering: Lettering::default(),
            scripts: Vec::new(),
            problems: Vec::new(),
        };
        let parse = |text: String| {
            Document::parse(text.clone()).map_err(|error| {
                Fault::at(&text, error.span().map_or(0, |span| span.start), error.message()).in_file(path)
            })
        };
        match text.and_then(parse) {
            Ok(document) => {
                configuration.take(Reader { document: &document, path, files, catalogue, problems: Vec::new() })
            }
            Err(error) => configuration.problems.push(error.into()),
        }
        configuration
    }

    fn take(&mut self, mut reader: Reader) {
        let Reader { document, catalogue, .. } = reader;
        if let Some(item) = document.get("scale") {
            let scale = number(item)
                .map(|scale| (scale * f64::from(PIXEL)).round() as i32)
                .filter(|scale| Settings::SCALES.contains(scale));
            let scale = reader.or_fault(&["scale"], scale.ok_or("`scale` must be a number from 0.25 to 8".into()));
            self.settings = Settings::new(self.settings.title.clone(), scale.unwrap_or(PIXEL));
        }
        if let Some(item) = document.get(PRESET[0]).and_then(|section| section.get(PRESET[1])) {
            reader.or_fault(&PRESET, self.take_preset(item, catalogue));
        }
        for (name, item) in document.iter().filter(|(name, _)| *name != "scale" && !media::KEYS.contains(name)) {
            match (name, item.as_str(), item.as_table_like()) {
                ("title", Some(title), _) => self.settings.title = normalised(title),
                ("id", Some(id), _) if is_id(id) => self.settings.id = id.into(),
                ("id", ..) => reader.fault(
                    &[name],
                    format!("`id` must be text of 1 to {LONGEST_ID} small letters, digits and hyphens"),
                ),
                ("relay", Some(address), _) if is_web_address(address) => self.settings.relay = address.into(),
("web_address", Some(address), _) if is_web_address(address) => self.settings.web_address = address.into(),
("relay" | "web_address", ..) => reader.fault(&[name], format!("`{name}` must be an address in quotes that begins with https:// or http://, without spaces or a #")),
("steam_app_id", ..) => {
    let id = item.as_integer().and_then(|id| u32::try_from(id).ok()).filter(|id| *id > 0);
    self.settings.steam_app_id = reader.or_fault(&[name], id.ok_or("`steam_app_id` must be the whole number that Steam gave the game, without quotes".into()));
}
("start", Some(start), _) => {
                    self.start = Some(reader.files.find(reader.path, start, &mut reader.problems))
                }
                ("levels", ..) => self.take_levels(item, &mut reader),
                ("surfaces", _, Some(table)) => {
                    for (role, item) in table.iter() {
                        reader.or_fault(&[name, role], self.set_surface(catalogue, role, item));
                    }
                }
                ("code", Some(code), _) => {
                    self.code = Some(reader.files.find(reader.path, code, &mut reader.problems))
                        .filter(|folder| folder.is_dir());
                    if self.code.is_none() {
                        reader.warn(&[name], format!("there is no folder \"{code}\", so the built-in game plays"));
                    }
                }
                ("title" | "start" | "code", ..) => reader.fault(&[name], format!("`{name}` must be text in quotes")),
                (section, _, Some(table))
                    if catalogue.all_parameters().any(|parameter| parameter.section == section) =>
                {
                    for (key, item) in table.iter().filter(|(key, _)| [section, key] != PRESET) {
                        reader.or_fault(&[section, key], self.set_parameter(catalogue, section, key, item));
                    }
                }
                _ => {
                    let mut known =
                        [&["title", "id", "start", "levels", "code", "scale", "surfaces", "relay", "web_address", "steam_app_id"][..], &media::KEYS].concat();
                    known.extend(catalogue.sections());
                    reader.fault(&[name], format!("`{name}` is not one of {}", known.join(", ")));
                }
            }
        }
        self.plan = reader.deserialized();
        self.rules = reader.deserialized();
        for (keys, cause) in self.rules.clone().faults(reader.catalogue) {
            reader.fault(&keys, cause);
            self.rules.remove(keys);
        }
        if self.start.is_none() {
            self.start = self.levels.first().cloned();
        }
        self.levels.retain(|level| Some(level) != self.start.as_ref());
        self.take_media(&mut reader);
        self.problems = reader.problems;
    }

    fn take_preset(&mut self, item: &Item, catalogue: &Catalogue) -> Result<(), String> {
        if catalogue.presets.is_empty() {
            return Err("this game's code has no presets, so remove `preset`".into());
        }
        let name = item.as_str().unwrap_or("").trim();
        let Some(preset) = catalogue.presets.iter().find(|preset| preset.name.eq_ignore_ascii_case(name)) else {
            return Err(format!(
                "`preset` must be one of {}",
                media::listed(catalogue.presets.iter().map(|own| own.name))
            ));
        };
        self.settings.take_preset(preset, catalogue);
        Ok(())
    }

    fn take_levels(&mut self, item: &Item, reader: &mut Reader) {
        let names = item.as_array().and_then(|list| list.iter().map(|name| name.as_str()).collect::<Option<Vec<_>>>());
        let names = reader
            .or_fault(&["levels"], names.ok_or("`levels` must be a list of maps or worlds, each in quotes".into()));
        for name in names.unwrap_or_default() {
            let level = reader.find(name);
            if self.levels.contains(&level) {
                reader.warn(&["levels"], format!("`levels` has \"{name}\" twice; it is played once"));
            } else {
                self.levels.push(level);
            }
        }
    }

    fn set_surface(&mut self, catalogue: &Catalogue, role: &str, item: &Item) -> Result<(), String> {
        if !catalogue.surfaces.iter().any(|(own, _)| *own == role) {
            return Err(format!(
                "`{role}` is not one of {}",
                media::listed(catalogue.surfaces.iter().map(|(own, _)| *own))
            ));
        }
        let text = item.as_str().ok_or_else(|| format!("`{role}` must be text such as \"gravity=20 jump=50%\""))?;
        MovementChanges::parse(text, &catalogue.parameters)?;
        Arc::make_mut(&mut self.settings.surfaces).insert(role.into(), text.into());
        Ok(())
    }

    fn set_parameter(&mut self, catalogue: &Catalogue, section: &str, key: &str, item: &Item) -> Result<(), String> {
        let in_section = || catalogue.parameters_in(section);
        let Some(parameter) = in_section().find(|parameter| parameter.key == key) else {
            let keys: Vec<_> = in_section().map(|parameter| parameter.key).collect();
            return Err(format!("[{section}] has no `{key}`; it has {}", keys.join(", ")));
        };
        let least = parameter.range.start();
        let most = parameter.range.end();
        let value = if parameter.unit == Unit::Flag {
            item.as_bool().map(i32::from).ok_or_else(|| format!("`{key}` must be true or false"))
        } else {
            let whole = number(item).filter(|value| value.fract() == 0.0).map(|value| value as i32);
            whole.filter(|value| parameter.range.contains(value)).ok_or_else(|| {
                format!("`{key}` must be a whole number from {least} to {most}, in {}", parameter.unit.name())
            })
        };
        self.settings.set(parameter, value?);
        Ok(())
    }
}
