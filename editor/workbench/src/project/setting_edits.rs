//! Edits to `talus.toml`, which keep its comments and layout.

use super::settings::PRESET;
use crate::adopt::subject_of_foreign;
use crate::{Alias, Edit, Project};
use std::path::{Path, PathBuf};
use talus_document::File;
use talus_sim::{MovementPreset, PIXEL, Parameter, Unit};
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

#[derive(Clone, Debug)]
pub enum Setting<'a> {
    Flag(bool),
    Integer(i32),
    Number(f64),
    Text(&'a str),
    File(&'a Path),
    Pair([i32; 2]),
    /// An empty list takes the key out.
    Texts(Vec<String>),
    /// Any value, with a comment for its line.
    Explained(Value, &'a str),
    /// Takes the key out, so that its default holds.
    Unset,
}

/// Keeps the comment on a line whose value changes, and leaves no empty table behind.
fn put(table: &mut dyn TableLike, keys: &[&str], value: Option<Value>) {
    match (keys, value) {
        ([], _) => {}
        ([key], None) => _ = table.remove(key),
        ([key], Some(mut value)) => {
            let item = table.entry(key).or_insert(Item::None);
            if let Some(old) = item.as_value().filter(|_| value.decor().suffix().is_none()) {
                *value.decor_mut() = old.decor().clone();
            }
            *item = Item::Value(value);
        }
        ([key, rest @ ..], value) => {
            let mut fresh = Table::new();
            fresh.set_implicit(true);
            if table.get(key).is_none_or(|item| !item.is_table_like()) {
                table.insert(key, Item::Table(fresh));
            }
            let Some(inner) = table.get_mut(key).and_then(Item::as_table_like_mut) else { return };
            put(inner, rest, value);
            if inner.is_empty() {
                table.remove(key);
            }
        }
    }
}

impl Project {
    /// Each change is a path of nested keys, and a value. `None` while the file is not valid TOML.
    pub fn set(&self, label: &str, changes: &[(&[&str], Setting)]) -> Option<Edit> {
        let mut edit = self.files.edit(label);
        let path = self.settings_path();
        let old = edit.file(&path)?.to_text();
        let body = old.trim_start_matches('\u{feff}');
        let mut document: DocumentMut = body.parse().ok()?;
        if old.is_empty() && self.is_bare_if_empty() {
            self.write_bare_settings(document.as_table_mut());
        }
        for (keys, setting) in changes {
            let value = match *setting {
                Setting::Flag(flag) => Some(flag.into()),
                Setting::Integer(integer) => Some(i64::from(integer).into()),
                Setting::Number(number) => Some(((number * 1000.0).round() / 1000.0).into()),
                Setting::Text(text) => Some(text.into()),
                Setting::File(file) => Some(self.name_of(file).into()),
                Setting::Pair(pair) => Some(pair.map(i64::from).into_iter().collect()),
                Setting::Texts(ref texts) => (!texts.is_empty()).then(|| texts.iter().collect()),
                Setting::Explained(ref value, comment) => {
                    Some(value.clone().decorated(" ", format!("  # {}", comment.replace(char::is_control, " "))))
                }
                Setting::Unset => None,
            };
            put(document.as_table_mut(), keys, value);
        }
        edit.replace(&path, File::text_like(&old, &document.to_string()));
        Some(edit)
    }

    /// What holds without a settings file, so that a project plays on as it did when it gets one.
    fn write_bare_settings(&self, table: &mut Table) {
        if let Some(opened) = &self.opened {
            put(table, &["title"], opened.file_stem().map(|stem| stem.to_string_lossy().as_ref().into()));
            put(table, &["start"], Some(self.name_of(opened).into()));
        }
        put(table, &["scale"], self.bare_scale.map(|scale| (f64::from(scale) / f64::from(PIXEL)).into()));
        for (_, placed) in self.baked_maps().flat_map(|baked| baked.objects()).filter(|(_, placed)| placed.is_foreign) {
            let subject = subject_of_foreign(&self.schema, placed);
            put(table, &subject.keys(), Some(Alias::SCENERY.into()));
        }
    }

    pub fn set_title(&self, title: &str) -> Option<Edit> {
        self.set("Set the title", &[(&["title"], Setting::Text(title))])
    }

    /// The first is the start.
    pub fn set_levels(&self, levels: &[PathBuf]) -> Option<Edit> {
        let (start, further) = levels.split_first()?;
        let further = Setting::Texts(further.iter().map(|level| self.name_of(level)).collect());
        self.set("Set the levels", &[(&["start"], Setting::File(start)), (&["levels"], further)])
    }

    /// The numbers that the old preset or the new one has give way to the new one's.
    pub fn set_preset(&self, preset: &MovementPreset, old: &str) -> Option<Edit> {
        let replaced = self.schema.catalogue.presets.iter().filter(|own| own.name == preset.name || own.name == old);
        let keys: Vec<_> = replaced.flat_map(|own| &own.values).map(|(section, key, _)| [*section, *key]).collect();
        let mut changes = vec![(&PRESET[..], Setting::Text(preset.name))];
        changes.extend(keys.iter().map(|keys| (&keys[..], Setting::Unset)));
        self.set("Choose a preset", &changes)
    }

    /// In 1/256ths.
    pub fn set_scale(&self, scale: i32) -> Option<Edit> {
        self.set("Set the scale", &[(&["scale"], Setting::Number(f64::from(scale) / f64::from(PIXEL)))])
    }

    /// `None` gives the parameter its default again.
    pub fn set_parameter(&self, parameter: &Parameter, value: Option<i32>) -> Option<Edit> {
        let setting = match value {
            None => Setting::Unset,
            Some(value) if parameter.unit == Unit::Flag => Setting::Flag(value != 0),
            Some(value) => Setting::Integer(value),
        };
        self.set(&format!("Set {}", parameter.key), &[(&[parameter.section, parameter.key], setting)])
    }

    pub fn set_fresh_id(&self) -> Option<Edit> {
        self.set("Give the game an id", &[(&["id"], Setting::Text(&super::fresh_id()))])
    }
}
