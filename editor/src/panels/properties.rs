//! Custom properties of every Tiled type, with the defaults that templates, tiles and classes give.

use crate::state::editor::Editor;
use crate::widgets::{choice, color, flag, mixed, mixture, number, paragraphs, row, small_icon, text, text_or_known};
use eframe::egui::{self, Align, Layout, RichText, Ui};
use lucide_icons::Icon;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;
use talus_document::{ConflictRecord, Node, Property, format_color, parse_color, relative_path};
use talus_sim::{Class, Color, Link};
use talus_workbench::{Baked, EnumType, FileKind, Schema, Scope};

/// Each with its first value.
const KINDS: [(&str, &str); 8] = [
    ("string", ""),
    ("int", "0"),
    ("float", "0"),
    ("bool", "false"),
    ("color", "#ffffffff"),
    ("file", ""),
    ("object", "0"),
    ("list", ""),
];
/// A class may be declared as a member of itself.
const MOST_DEPTH: usize = 8;

pub(crate) enum Change {
    Put(Node),
    Remove(String),
}

impl Change {
    pub(crate) fn apply(&self, owner: &mut Node) {
        match self {
            Self::Put(property) => owner.put_property(property.duplicate()),
            Self::Remove(name) => owner.remove_property(name),
        }
    }
}

pub(crate) struct Properties<'a> {
    pub(crate) editor: &'a Editor,
    pub(crate) baked: &'a Baked,
    /// The file that the properties are in, where their paths start.
    pub(crate) file: &'a Path,
    pub(crate) schema: &'a Schema,
    /// The game's class, which gives help and choices.
    pub(crate) class: Option<&'a Class>,
    /// Names that have controls of their own elsewhere.
    pub(crate) hidden: &'a [&'a str],
    /// Of all the things that a change goes to, if there are several. Where their values differ, a row says so.
    pub(crate) scopes: &'a [Scope<'a>],
}

fn flags_of(value: &str, declared: &EnumType) -> u64 {
    let named = || {
        (0..63)
            .zip(&declared.values)
            .filter(|(_, name)| value.split(',').any(|word| word == *name))
            .map(|(bit, _)| 1 << bit)
            .sum()
    };
    if declared.storage_type == "int" { value.parse().unwrap_or(0) } else { named() }
}

fn enum_value(ui: &mut Ui, name: &str, value: &str, declared: &EnumType) -> Option<String> {
    let is_int = declared.storage_type == "int";
    if !declared.values_as_flags {
        let current = value
            .parse()
            .ok()
            .filter(|_| is_int)
            .and_then(|index: usize| declared.values.get(index))
            .map_or(value, |name| name);
        return choice(ui, name, current, &declared.values)
            .map(|index| if is_int { index.to_string() } else { declared.values[index].clone() });
    }
    let (old, mut new) = (flags_of(value, declared), 0);
    ui.vertical(|ui| {
        for (bit, name) in (0..63).zip(&declared.values) {
            let mut is_set = old >> bit & 1 == 1;
            ui.checkbox(&mut is_set, name);
            new |= u64::from(is_set) << bit;
        }
    });
    let names = || {
        (0..63)
            .zip(&declared.values)
            .filter(|(bit, _)| new >> bit & 1 == 1)
            .map(|(_, name)| name.as_str())
            .collect::<Vec<_>>()
            .join(",")
    };
    (new != old).then(|| if is_int { new.to_string() } else { names() })
}

impl Properties<'_> {
    fn object_value(&self, ui: &mut Ui, name: &str, value: &str) -> Option<String> {
        let current = self
            .baked
            .objects()
            .find(|(_, placed)| placed.object.id.to_string() == value)
            .map(|(_, placed)| placed.description());
        let current = current
            .unwrap_or_else(|| if matches!(value, "" | "0") { "None".into() } else { format!("{value} (missing)") });
        // Sorted only while the list is open, since a map may have thousands.
        let sorted = std::cell::LazyCell::new(|| {
            BTreeMap::from_iter(self.baked.objects().map(|(_, placed)| (placed.object.id, placed)))
        });
        let objects = std::iter::once_with(|| sorted.values().map(|placed| placed.description())).flatten();
        let index = choice(ui, name, &current, std::iter::once("None".into()).chain(objects))?;
        Some(index.checked_sub(1).and_then(|index| sorted.keys().nth(index)).unwrap_or(&0).to_string())
    }

    /// Those that the game has for links of the same kind.
    fn names_for(&self, link: Link) -> BTreeSet<String> {
        let catalogue = &self.schema.catalogue;
        let others = self.editor.rooms().iter().filter(|room| room.name != self.baked.level.name);
        let levels = others.chain([&self.baked.level]);
        let texts =
            |link| levels.clone().flat_map(move |level| catalogue.links(level, link)).map(|(text, _)| text.to_owned());
        let signals = |link: Link| texts(link).flat_map(move |text| link.signals_in(&text));
        let mut names: BTreeSet<_> = match link {
            Link::SendsSignal | Link::NeedsSignals => [Link::SendsSignal, Link::NeedsSignals, Link::Dialogue]
                .into_iter()
                .flat_map(signals)
                .chain(catalogue.signals.iter().map(|name| (*name).into()))
                .collect(),
            Link::GivesItem | Link::NeedsItem | Link::KeptBehind => {
                let abilities =
                    catalogue.abilities.iter().chain(&catalogue.given_items).map(|ability| (*ability).to_owned());
                texts(Link::GivesItem).chain(texts(Link::NeedsItem)).chain(abilities).collect()
            }
            Link::Level => levels.clone().map(|level| level.name.clone()).collect(),
            Link::Sprite => self.editor.bench.configuration().plan.sprites.keys().cloned().collect(),
            Link::Changes => {
                catalogue.parameters_in("movement").map(|parameter| format!("{}=100%", parameter.key)).collect()
            }
            Link::Pair | Link::Words | Link::Dialogue => texts(link).collect(),
        };
        names.remove("");
        names
    }

    /// The control for a value that has no parts. Returns the new value.
    fn plain_value(&self, ui: &mut Ui, name: &str, property: Property) -> Option<String> {
        let mut value = property.value().to_owned();
        let declared = self.class.and_then(|class| class.properties.iter().find(|declared| declared.name == name));
        let choices = declared.map_or(&[][..], |declared| &declared.choices);
        let link = declared.and_then(|declared| declared.link);
        if link == Some(Link::Dialogue) {
            return paragraphs(ui, name, &mut value).then_some(value);
        }
        if let Some(link) = link.filter(|link| *link != Link::Words) {
            // Gathered only while the list is open.
            let known = std::iter::once_with(|| self.names_for(link)).flatten();
            return text_or_known(ui, [name, &format!("Known names for {name}")], &mut value, known).then_some(value);
        }
        if let Some(declared) = property.0.get("propertytype").and_then(|name| self.schema.enum_named(name)) {
            return enum_value(ui, name, &value, declared);
        }
        match (property.kind(), value.trim().parse::<f64>()) {
            _ if !choices.is_empty() => choice(ui, name, &value, choices).map(|index| choices[index].into()),
            ("bool", _) => flag(ui, name, &mut property.is_true()).then(|| (!property.is_true()).to_string()),
            ("int", Ok(old)) => Some(old as i64).and_then(|mut new| {
                number(ui, name, &mut new, i32::MIN.into()..=i32::MAX.into(), 0.5).then(|| new.to_string())
            }),
            ("float", Ok(mut new)) => number(ui, name, &mut new, f64::MIN..=f64::MAX, 0.05).then(|| new.to_string()),
            ("color", _) => {
                let mut new = parse_color(&value).unwrap_or(Color::BLACK);
                color(ui, name, &mut new)
                    .then(|| format!("#{:02x}{}", new.0[3], &format_color(new.with_alpha(255))[1..]))
            }
            ("file", _) => {
                let suits = |kind: FileKind| declared.is_none() || matches!(kind, FileKind::Image | FileKind::Aseprite);
                let files = self.editor.listing.files.iter().filter(|(_, kind)| suits(*kind));
                let known = files.map(|(path, _)| relative_path(self.file, path));
                text_or_known(ui, [name, &format!("Files for {name}")], &mut value, known).then_some(value)
            }
            ("object", _) => self.object_value(ui, name, &value),
            _ => text(ui, name, &mut value).then_some(value),
        }
    }

    /// One row, and the rows of its parts. Returns whether `property` changed, and whether its end button was clicked.
    fn line(
        &self,
        ui: &mut Ui,
        label: RichText,
        property: &mut Node,
        end: Option<(Icon, &str)>,
        depth: usize,
    ) -> (bool, bool) {
        let name = label.text().to_owned();
        let kind = Property(property).kind().to_owned();
        let (new, is_ended) = row(ui, label, |ui| {
            let shown = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let is_ended = end.is_some_and(|(icon, verb)| small_icon(ui, icon, &format!("{verb} {name}")));
                let value = ui.with_layout(Layout::left_to_right(Align::Center), |ui| match &*kind {
                    "class" | "list" => {
                        ui.weak(property.get("propertytype").unwrap_or(&kind));
                        None
                    }
                    _ => self.plain_value(ui, &name, Property(property)),
                });
                (value.inner, is_ended)
            });
            shown.inner
        });
        if let Some(value) = &new {
            property.set_value(value);
        }
        let has_new_parts = depth < MOST_DEPTH
            && matches!(&*kind, "class" | "list")
            && ui.indent(&name, |ui| self.parts(ui, property, &kind, depth + 1)).inner;
        (new.is_some() || has_new_parts, is_ended)
    }

    fn parts(&self, ui: &mut Ui, property: &mut Node, kind: &str, depth: usize) -> bool {
        if kind == "class" {
            let defaults = property.get("propertytype").and_then(|class| self.schema.defaults_of(class));
            let members = Properties { class: None, hidden: &[], scopes: &[], ..*self };
            return members
                .list(ui, &property.clone(), &Vec::from_iter(defaults.map(|node| &**node)), depth)
                .map(|change| change.apply(property))
                .is_some();
        }
        let before = property.clone();
        let mut numbers = 1..;
        property.children.retain_mut(|item| {
            let mut copy = Node::clone(item);
            let (has_changed, is_removed) = self.line(
                ui,
                format!("item {}", numbers.next().unwrap_or(0)).into(),
                &mut copy,
                Some((Icon::X, "Remove")),
                depth,
            );
            if has_changed {
                *item = Arc::new(copy);
            }
            !is_removed
        });
        if let Some(index) = choice(ui, "Add an item", "Add an item", self.kinds()) {
            let like = self.new_property("", index);
            let item = like
                .attributes()
                .filter(|(name, _)| *name != "name")
                .fold(Node::new("item"), |item, (name, value)| item.with(name, value));
            property.children.push(Arc::new(item));
        }
        *property != before
    }

    /// `inherited` are the nodes that give defaults, the strongest first.
    fn list(&self, ui: &mut Ui, own: &Node, inherited: &[&Node], depth: usize) -> Option<Change> {
        let is_shown = |property: &Property| {
            let mut hidden = self.hidden.iter().chain(&[ConflictRecord::PROPERTY]);
            !hidden.any(|hidden| hidden.eq_ignore_ascii_case(property.name()))
        };
        let defaults: BTreeMap<_, _> = inherited
            .iter()
            .rev()
            .flat_map(|node| node.properties())
            .filter(is_shown)
            .map(|property| (property.name(), property))
            .collect();
        let mut all = defaults.clone();
        all.extend(own.properties().filter(is_shown).map(|property| (property.name(), property)));
        let changes = all.into_iter().filter_map(|(name, property)| {
            let is_own = own.properties().any(|own| own.name() == name);
            let (label, end) = match (is_own, defaults.contains_key(name)) {
                (false, _) => (RichText::new(name).weak(), None),
                (true, true) => (RichText::new(name).strong(), Some((Icon::RotateCcw, "Reset"))),
                (true, false) => (RichText::new(name), Some((Icon::X, "Remove"))),
            };
            let mut copy = property.0.clone();
            let values = self.scopes.iter().map(|scope| scope.get(name).map(|found| found.text).unwrap_or_default());
            if let Some(counts) = mixture(values).filter(|_| !matches!(property.kind(), "class" | "list")) {
                let chosen = row(ui, RichText::new(name).italics(), |ui| mixed(ui, name, &counts))?;
                copy.set_value(&chosen);
                return Some(if chosen.is_empty() && property.kind() != "string" {
                    Change::Remove(name.into())
                } else {
                    Change::Put(copy)
                });
            }
            let shown = ui.scope(|ui| self.line(ui, label, &mut copy, end, depth));
            if let Some(declared) =
                self.class.and_then(|class| class.properties.iter().find(|declared| declared.name == name))
            {
                shown.response.on_hover_text(declared.help);
            }
            match shown.inner {
                (_, true) => Some(Change::Remove(name.into())),
                (has_changed, _) => has_changed.then_some(Change::Put(copy)),
            }
        });
        changes.last()
    }

    fn kinds(&self) -> Vec<&str> {
        let classes = self.schema.defaults.keys().filter(|name| self.schema.class(name).is_none());
        KINDS.iter().map(|(kind, _)| *kind).chain(self.schema.enum_names().chain(classes).map(String::as_str)).collect()
    }

    fn new_property(&self, name: &str, kind: usize) -> Node {
        let declared = self.kinds()[kind];
        match (KINDS.get(kind), self.schema.enum_named(declared)) {
            (Some((kind, value)), _) => Node::new_property(name, kind, value),
            (_, Some(own)) if own.storage_type == "int" => {
                Node::new_property(name, "int", "0").with("propertytype", declared)
            }
            (_, Some(own)) => Node::new_property(
                name,
                "string",
                own.values.first().filter(|_| !own.values_as_flags).map_or("", |first| first),
            )
            .with("propertytype", declared),
            _ => Node::new_property(name, "class", "").with("propertytype", declared),
        }
    }

    pub(crate) fn show(&self, ui: &mut Ui, own: &Node, inherited: &[&Node]) -> Option<Change> {
        ui.separator();
        let change = self.list(ui, own, inherited, 0);
        let id = ui.scope_id().with("new property");
        let mut name: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let added = ui.horizontal(|ui| {
            ui.add(egui::TextEdit::singleline(&mut name).hint_text("New property").desired_width(104.0))
                .accessible_name("Name of a new property");
            let is_free = !name.trim().is_empty() && own.properties().all(|property| property.name() != name.trim());
            ui.add_enabled_ui(is_free, |ui| choice(ui, "Add as", "Add as", self.kinds())).inner
        });
        let added = added.inner.map(|kind| Change::Put(self.new_property(std::mem::take(&mut name).trim(), kind)));
        ui.data_mut(|data| data.insert_temp(id, name));
        change.or(added)
    }
}
