//! `talus.toml`. Edits keep its comments and layout.

use crate::{Edit, File, Files, Problem, Project};
use std::ops::Range;
use std::path::{Path, PathBuf};
use talus_document::Fault;
use talus_sim::{KNOBS, Knob, PIXEL, Settings, Size};
use toml_edit::{Document, DocumentMut, Item, Value};

/// The cell size that the default movement suits.
const NATURAL_CELL: i32 = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct Configuration {
    /// The defaults stand in for values that are wrong.
    pub settings: Settings,
    pub start: Option<PathBuf>,
    pub problems: Vec<Problem>,
}

/// In 1/256ths.
pub fn suggested_scale(cell: Size) -> i32 {
    (cell.height * PIXEL / NATURAL_CELL).clamp(*Settings::SCALES.start(), *Settings::SCALES.end())
}

fn number(item: &Item) -> Option<f64> {
    item.as_float().or(item.as_integer().map(|integer| integer as f64))
}

impl Configuration {
    pub(super) fn read(path: &Path, opened: Option<&Path>, files: &mut Files) -> Self {
        let text = files.text(path);
        let named_after = opened
            .filter(|_| text.as_ref().is_ok_and(String::is_empty))
            .and_then(Path::file_stem)
            .or(path.parent().and_then(Path::file_name));
        let settings = Settings::new(named_after.map_or("Game".into(), |name| name.to_string_lossy().into()), PIXEL);
        let mut configuration = Self { settings, start: None, problems: Vec::new() };
        let parse = |text: String| {
            Document::parse(text.clone()).map_err(|error| {
                Fault::at(&text, error.span().map_or(0, |span| span.start), error.message()).in_file(path)
            })
        };
        match text.and_then(parse) {
            Ok(document) => configuration.take(&document, path, files),
            Err(error) => configuration.problems.push(error.into()),
        }
        configuration
    }

    fn take(&mut self, document: &Document<String>, path: &Path, files: &mut Files) {
        let fault = |span: Option<Range<usize>>, cause: String| {
            Problem::from(Fault::at(document.raw(), span.map_or(0, |span| span.start), cause).in_file(path))
        };
        if let Some(item) = document.get("scale") {
            match number(item)
                .map(|scale| (scale * f64::from(PIXEL)).round() as i32)
                .filter(|scale| Settings::SCALES.contains(scale))
            {
                Some(scale) => self.settings = Settings::new(self.settings.title.clone(), scale),
                None => self.problems.push(fault(item.span(), "`scale` must be a number from 0.25 to 8".into())),
            }
        }
        for (name, item) in document.iter() {
            let span = document.key(name).and_then(|key| key.span());
            match (name, item.as_str(), item.as_table_like()) {
                ("scale", ..) => {}
                ("title", Some(title), _) => self.settings.title = title.into(),
                ("start", Some(start), _) => self.start = Some(files.find(path, start, &mut self.problems)),
                ("title" | "start", ..) => self.problems.push(fault(span, format!("`{name}` must be text in quotes"))),
                (section, _, Some(table)) if KNOBS.iter().any(|knob| knob.section == section) => {
                    for (key, item) in table.iter() {
                        let span = table.key(key).and_then(|key| key.span());
                        self.set_knob(section, key, item)
                            .unwrap_or_else(|cause| self.problems.push(fault(span, cause)));
                    }
                }
                _ => self.problems.push(fault(
                    span,
                    format!("`{name}` is not one of title, start, scale, [movement], [body] and [camera]"),
                )),
            }
        }
    }

    fn set_knob(&mut self, section: &str, key: &str, item: &Item) -> Result<(), String> {
        let knobs = KNOBS.iter().filter(|knob| knob.section == section);
        let names = || knobs.clone().map(|knob| knob.key).collect::<Vec<_>>().join(", ");
        let knob = knobs
            .clone()
            .find(|knob| knob.key == key)
            .ok_or_else(|| format!("[{section}] has no `{key}`; it has {}", names()))?;
        let value = number(item)
            .filter(|value| value.fract() == 0.0)
            .map(|value| value as i32)
            .filter(|value| knob.range.contains(value));
        let (least, most) = (knob.range.start(), knob.range.end());
        (knob.set)(
            &mut self.settings,
            value.ok_or_else(|| format!("`{key}` must be a whole number from {least} to {most}, in {}", knob.unit))?,
        );
        Ok(())
    }
}

/// Keeps the comment on a line whose value changes.
fn assign(item: &mut Item, value: impl Into<Value>) {
    let mut value = value.into();
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

impl Project {
    /// `None` while the file is not valid TOML.
    fn change_settings(&self, label: &str, change: impl FnOnce(&mut DocumentMut)) -> Option<Edit> {
        let (mut edit, path) = (self.files.edit(label), self.settings_path());
        let old = edit.file(&path)?.to_text();
        let body = old.trim_start_matches('\u{feff}');
        let mut document: DocumentMut = body.parse().ok()?;
        if let Some(opened) = self.opened.as_ref().filter(|_| old.is_empty()) {
            assign(&mut document["title"], opened.file_stem()?.to_string_lossy().as_ref());
            assign(&mut document["start"], self.name_of(opened));
        }
        change(&mut document);
        let new =
            document.to_string().replace("\r\n", "\n").replace('\n', if old.contains("\r\n") { "\r\n" } else { "\n" });
        edit.replace(&path, File::Text([&old[..old.len() - body.len()], &new].concat().into()));
        Some(edit)
    }

    pub fn set_title(&self, title: &str) -> Option<Edit> {
        self.change_settings("Set the title", |document| assign(&mut document["title"], title))
    }

    pub fn set_start(&self, start: &Path) -> Option<Edit> {
        self.change_settings("Set the start", |document| assign(&mut document["start"], self.name_of(start)))
    }

    /// In 1/256ths.
    pub fn set_scale(&self, scale: i32) -> Option<Edit> {
        let scale = (f64::from(scale) * 1000.0 / f64::from(PIXEL)).round() / 1000.0;
        self.change_settings("Set the scale", |document| assign(&mut document["scale"], scale))
    }

    /// `None` gives the knob its default again.
    pub fn set_knob(&self, knob: &Knob, value: Option<i32>) -> Option<Edit> {
        self.change_settings(&format!("Set {}", knob.key), |document| {
            let Some(table) = document.entry(knob.section).or_insert_with(toml_edit::table).as_table_like_mut() else {
                return;
            };
            match value {
                Some(value) => assign(table.entry(knob.key).or_insert(Item::None), i64::from(value)),
                None => _ = table.remove(knob.key),
            }
        })
    }
}
