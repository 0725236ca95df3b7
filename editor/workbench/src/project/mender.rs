//! Rewriting any of a project's files so that it means the same after a file or a folder has moved.

use super::{FileKind, Project};
use crate::file_name;
use crate::files::{Move, has_extension};
use serde_json::Value as Json;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use talus_document::{File, Kind, Node, Property, json_text, relative_path, resolve_path};
use talus_sim::{Link, ScriptFile, title_of};
use toml_edit::visit_mut::{self, VisitMut};
use toml_edit::{DocumentMut, Formatted, Item, Key, KeyMut, Table};

/// Use it before the move is made.
pub(crate) struct Mender<'a> {
    moved: &'a Move,
    settings: PathBuf,
    /// The names of the properties that name a level.
    level_properties: Vec<&'static str>,
    /// The old and the new name of a script's class.
    class: Option<(String, String)>,
}

pub(super) fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

impl Project {
    pub(crate) fn mender<'a>(&self, moved: &'a Move) -> Mender<'a> {
        let properties = self.schema.classes.iter().flat_map(|class| &class.properties);
        let is_a_script = |path: &Path| *path == self.script_path(&stem_of(path));
        Mender {
            moved,
            settings: self.settings_path(),
            level_properties: properties.filter(|own| own.link == Some(Link::Level)).map(|own| own.name).collect(),
            class: (is_a_script(&moved.from) && is_a_script(&moved.to))
                .then(|| (stem_of(&moved.from), stem_of(&moved.to))),
        }
    }
}

impl Mender<'_> {
    /// The new text of a path that is written in `file`, if it needs one.
    fn path(&self, file: &Path, reference: &str) -> Option<String> {
        if reference.contains("://") || reference.starts_with(':') {
            return None;
        }
        let mut target = resolve_path(file, reference);
        // Talus also finds a file whose letter case is wrong.
        let from = &self.moved.from;
        let is_alike = |(own, other): (&OsStr, &OsStr)| own.eq_ignore_ascii_case(other);
        let depth = from.iter().count();
        if target.iter().count() >= depth && target.iter().zip(from).all(is_alike) && !target.exists() {
            target = from.iter().chain(target.iter().skip(depth)).collect();
        }
        let is_moved = self.moved.concerns(&target) || self.moved.concerns(file);
        let file = self.moved.place_of(file);
        let target = self.moved.place_of(&target);
        (is_moved && resolve_path(&file, reference) != target).then(|| relative_path(&file, &target))
    }

    /// A level is named by its path, its file's name, or that without its extension.
    fn level(&self, name: &str) -> Option<String> {
        let Move { from, to } = self.moved;

        let forms: [fn(&Path) -> String; 2] = [file_name, stem_of];
        match forms.into_iter().find(|form| form(from).eq_ignore_ascii_case(name.trim()) && self.moves_a_level()) {
            Some(form) => Some(form(to)).filter(|new| *new != form(from)),
            None => self.path(&self.settings, name).filter(|_| name.contains('.')),
        }
    }

    /// A level without a name of its own is called after its file, and that title may have been translated.
    fn title(&self, title: &str) -> Option<String> {
        let Move { from, to } = self.moved;
        let (old, new) = (title_of(&stem_of(from)), title_of(&stem_of(to)));
        (self.moves_a_level() && title == old && new != old).then_some(new)
    }

    fn moves_a_level(&self) -> bool {
        matches!(FileKind::of(&self.moved.from), Some(FileKind::Tiled(Kind::Map) | FileKind::World))
    }

    fn tiled(&self, file: &Path, root: &mut Node) {
        root.change_paths(&|reference| self.path(file, reference));
        let new_level = |node: &Node| {
            let names_a_level = node.tag() == "property" && self.level_properties.contains(&Property(node).name());
            names_a_level.then(|| self.level(Property(node).value()))?
        };
        root.change_all(&|node| new_level(node).is_some(), &mut |node| {
            if let Some(name) = new_level(node) {
                node.set_value(&name);
            }
        });
        if let Some((old, new)) = &self.class {
            let is_of_the_class = |node: &Node| matches!(node.tag(), "object" | "tile") && node.class() == old;
            root.change_all(&is_of_the_class, &mut |node| node.set_class(new));
        }
    }

    /// For a world and for a Tiled project. Returns whether anything changed.
    fn json(&self, file: &Path, value: &mut Json) -> bool {
        let rules =
            value["automappingRulesFile"].as_str().filter(|old| !old.is_empty()).and_then(|old| self.path(file, old));
        if let Some(path) = rules {
            value["automappingRulesFile"] = path.into();
            for inner in value.as_object_mut().into_iter().flat_map(|members| members.values_mut()) {
                self.json(file, inner);
            }
            return true;
        }
        let key = if value["type"] == "file" { "value" } else { "fileName" };
        if let Some(path) = value[key].as_str().filter(|old| !old.is_empty()).and_then(|old| self.path(file, old)) {
            value[key] = path.into();
            return true;
        }
        let inner: Vec<_> = match value {
            Json::Array(items) => items.iter_mut().collect(),
            Json::Object(members) => members.values_mut().collect(),
            _ => Vec::new(),
        };
        inner.into_iter().fold(false, |has_changed, inner| self.json(file, inner) | has_changed)
    }

    fn line_of_inputs(&self, line: &str) -> String {
        let before_comment = line.split('#').next().unwrap_or("");
        let named = match line.split_whitespace().next() {
            Some("@map") => before_comment.split_once("@map"),
            Some("@goal") => before_comment.split_once(" in "),
            _ => None,
        };
        let Some(name) = named.map(|(_, name)| name.trim()) else { return line.into() };
        match self.level(name).zip(before_comment.rfind(name)) {
            Some((new, start)) => [&line[..start], &new, &line[start + name.len()..]].concat(),
            None => line.into(),
        }
    }

    /// `None` if the text needs no change, or cannot be read.
    fn text(&self, path: &Path, text: &str) -> Option<String> {
        if path == self.settings {
            let mut document: DocumentMut = text.parse().ok()?;
            SettingsMender { mender: self, key: String::new(), is_in_words: false }.visit_document_mut(&mut document);
            Some(document.to_string())
        } else if has_extension(path, &["inputs"]) {
            Some(text.split_inclusive('\n').map(|line| self.line_of_inputs(line)).collect())
        } else if has_extension(path, &["txt"]) {
            let mended = |line: &str| {
                let is_a_path =
                    !line.trim().is_empty() && !line.trim().starts_with(['#', '[']) && !line.trim().starts_with("//");
                self.path(path, line.trim())
                    .filter(|_| is_a_path)
                    .map_or(line.into(), |new| line.replace(line.trim(), &new))
            };
            Some(text.split_inclusive('\n').map(mended).collect())
        } else if has_extension(path, &[ScriptFile::EXTENSION]) {
            let (old, new) = self.class.as_ref()?;
            Some(text.replace(&format!("spawn({old:?}"), &format!("spawn({new:?}")))
        } else {
            let mut value = serde_json::from_str(text).ok()?;
            self.json(path, &mut value).then(|| json_text(&value))
        }
    }

    pub(crate) fn mended(&self, path: &Path, file: &File) -> File {
        match file {
            File::Tiled(document) => {
                let mut mended = document.clone();
                self.tiled(path, mended.root_mut());
                File::Tiled(if mended == *document { document.clone() } else { mended })
            }
            File::Text(old) => {
                let plain = old.trim_start_matches('\u{feff}').replace("\r\n", "\n");
                let new = self.text(path, &plain).filter(|new| *new != plain);
                new.map_or_else(|| file.clone(), |new| File::text_like(old, &new))
            }
        }
    }
}

struct SettingsMender<'a> {
    mender: &'a Mender<'a>,
    /// That of the value that is being visited.
    key: String,
    /// Whether a table of translations is being visited.
    is_in_words: bool,
}

impl SettingsMender<'_> {
    /// A title may happen to be the name of a folder.
    fn path(&self, text: &str) -> Option<String> {
        let may_be_a_path = text.contains(['/', '.']) || ["sprite", "code"].contains(&&*self.key);
        self.mender.path(&self.mender.settings, text).filter(|_| may_be_a_path)
    }
}

impl VisitMut for SettingsMender<'_> {
    fn visit_table_like_kv_mut(&mut self, key: KeyMut<'_>, item: &mut Item) {
        self.key = key.get().into();
        visit_mut::visit_table_like_kv_mut(self, key, item);
    }

    fn visit_table_mut(&mut self, table: &mut Table) {
        let class = self.mender.class.as_ref().filter(|_| self.key == "sprites");
        let new_name = |name: &str| match class {
            Some((old, new)) => (old == name).then(|| new.clone()),
            None => self.path(name).or_else(|| self.mender.title(name).filter(|_| self.is_in_words)),
        };
        let names = Vec::from_iter(table.iter().map(|(name, _)| (name.to_owned(), new_name(name))));
        if names.iter().any(|(_, new)| new.is_some()) {
            // Each is put at the end in turn, which keeps their order.
            for (name, new) in names {
                let Some((key, item)) = table.remove_entry(&name) else { continue };
                let decor = key.leaf_decor().clone();
                table.insert_formatted(&new.map_or(key, |new| Key::new(new).with_leaf_decor(decor)), item);
            }
        }
        let was_in_words = self.is_in_words;
        self.is_in_words |= self.key == "words";
        visit_mut::visit_table_mut(self, table);
        self.is_in_words = was_in_words;
    }

    fn visit_string_mut(&mut self, text: &mut Formatted<String>) {
        if let Some(path) = self.path(text.value()) {
            let decor = text.decor().clone();
            *text = Formatted::new(path);
            *text.decor_mut() = decor;
        }
    }
}
