//! Edits to `talus.toml`, which keep its comments and layout.

use crate::adopt::subject_of_foreign;
use crate::{Alias, Configuration, Edit, FileKind, Files, Frames, Project};
use std::path::Path;
use talus_document::{Error, File};
use talus_sim::{PIXEL, Parameter, Rect, Size, Unit};
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

#[derive(Clone, Debug)]
pub enum Setting<'a> {
    Flag(bool),
    Integer(i32),
    Number(f64),
    Text(&'a str),
    File(&'a Path),
    Pair([i32; 2]),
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
        let (mut edit, path) = (self.files.edit(label), self.settings_path());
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

    pub fn set_start(&self, start: &Path) -> Option<Edit> {
        self.set("Set the start", &[(&["start"], Setting::File(start))])
    }

    /// A sheet laid out as the current one keeps the character's settings. Any other starts it afresh, standing on the
    /// lowest pixel of its first frame, and shrunk if it would fill half the screen.
    pub fn set_character(&self, sprite: &Path, current: &Configuration) -> Result<Edit, Error> {
        let sheet = Files::default().frames(sprite, None)?;
        let is_picture = FileKind::of(sprite) != Some(FileKind::Aseprite);
        let guess =
            Frames::frame_between_figures(&sheet.image).filter(|size| is_picture && *size != sheet.frames[0].0.size());
        let frame = guess.map_or(sheet.frames[0].0, Rect::of_size);
        let feet =
            frame.positions().filter(|at| sheet.image.pixel(*at)[3] > 0).last().map_or(frame.height, |at| at.y + 1);
        let layout = |sheet: &Frames| (sheet.image.size(), sheet.tags.clone());
        let is_redrawn = current.frames.as_ref().is_some_and(|old| layout(old) == layout(&sheet));
        let mut changes = Vec::<(&[&str], _)>::from_iter((!is_redrawn).then_some((&["character"][..], Setting::Unset)));
        changes.push((&["character", "sprite"], Setting::File(sprite)));
        if let Some(Size { width, height }) = guess.filter(|_| !is_redrawn) {
            changes.push((&["character", "frame"], Setting::Pair([width, height])));
        }
        if !is_redrawn && feet < frame.height && frame.size() != sheet.image.size() {
            changes.push((&["character", "origin"], Setting::Pair([frame.width / 2, feet])));
        }
        if !is_redrawn && feet > current.settings.camera.height / 2 {
            let body = current.settings.scaled_movement().body_size().height;
            changes.push((&["character", "zoom"], Setting::Number((f64::from(body) / f64::from(feet)).max(0.02))));
        }
        self.set("Choose the character", &changes)
            .ok_or_else(|| Error::new(&self.settings_path(), "mend this file first; it is not valid TOML"))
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
