//! Rows that edit the attributes of a node. They only collect changes, which can then go to one node or to many.

use crate::panels::properties::Change;
use crate::widgets::{choice, color, flag, mixed, mixture, number, row, small_icon, text, text_or_known};
use eframe::egui::{RichText, Ui, vec2};
use lucide_icons::Icon;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use talus_document::{Node, format_color, format_number, parse_color};
use talus_sim::Color;
use talus_workbench::Scope;
use talus_workbench::table::Declared;

pub(crate) struct Form<'a> {
    pub(crate) ui: &'a mut Ui,
    /// With its template filled in.
    node: &'a Node,
    /// For an instance of a template: the element that holds only its overrides.
    overrides: Option<&'a Node>,
    /// The other things that a change goes to. Where their values differ, a row says so.
    pub(crate) others: Vec<&'a Node>,
    pub(crate) changes: Changes,
}

type Setter = Box<dyn Fn(&mut Node)>;

#[derive(Default)]
pub(crate) struct Changes(Vec<Setter>);

impl Changes {
    pub(crate) fn push(&mut self, change: impl Fn(&mut Node) + 'static) {
        self.0.push(Box::new(change));
    }

    pub(crate) fn add_property(&mut self, change: Option<Change>) {
        if let Some(change) = change {
            self.push(move |node| change.apply(node));
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn apply(&self, node: &mut Node) {
        for change in &self.0 {
            change(node);
        }
    }
}

impl<'a> Form<'a> {
    pub(crate) fn new(ui: &'a mut Ui, node: &'a Node, overrides: Option<&'a Node>) -> Self {
        Self { ui, node, overrides, others: Vec::new(), changes: Changes::default() }
    }

    /// An instance writes even a default, since its template may say otherwise.
    fn set(&mut self, name: &'static str, value: String, default: &str) {
        let is_left_out = value == default && self.overrides.is_none() && !matches!(name, "x" | "y");
        self.changes.push(move |node| if is_left_out { node.unset(name) } else { node.set(name, &value) });
    }

    /// A row for these attributes, marked and with a way back if they override a template.
    fn row<R>(&mut self, label: &str, names: &[&'static str], add: impl FnOnce(&mut Ui) -> R) -> R {
        let is_overridden = names
            .iter()
            .any(|name| !matches!(*name, "x" | "y") && self.overrides.is_some_and(|own| own.get(name).is_some()));
        let (result, is_reset) =
            row(self.ui, if is_overridden { RichText::new(label).strong() } else { label.into() }, |ui| {
                let is_reset = is_overridden && small_icon(ui, Icon::RotateCcw, &format!("Reset {label}"));
                (add(ui), is_reset)
            });
        if is_reset {
            for name in names.iter().copied() {
                self.changes.push(move |node| node.unset(name));
            }
        }
        result
    }

    fn mixture_of(&self, value_of: impl Fn(&Node) -> String) -> Option<BTreeMap<String, usize>> {
        mixture([self.node].into_iter().chain(self.others.iter().copied()).map(value_of))
    }

    pub(crate) fn text(&mut self, label: &str, name: &'static str) {
        if let Some(counts) = self.mixture_of(|node| node.get(name).unwrap_or("").into()) {
            if let Some(value) = self.row(label, &[name], |ui| mixed(ui, label, &counts)) {
                self.set(name, value, "");
            }
            return;
        }
        let mut value = self.node.get(name).unwrap_or("").to_owned();
        if self.row(label, &[name], |ui| text(ui, label, &mut value)) {
            self.set(name, value, "");
        }
    }

    pub(crate) fn class<'b>(&mut self, known: impl Iterator<Item = &'b str>) {
        if let Some(counts) = self.mixture_of(|node| node.class().into()) {
            if let Some(class) = self.row("Class", &["type", "class"], |ui| mixed(ui, "Class", &counts)) {
                self.changes.push(move |node| node.set_class(&class));
            }
            return;
        }
        let mut class = self.node.class().to_owned();
        let has_changed = self
            .row("Class", &["type", "class"], |ui| text_or_known(ui, ["Class", "Known classes"], &mut class, known));
        if has_changed {
            self.changes.push(move |node| node.set_class(&class));
        }
    }

    pub(crate) fn numbers(
        &mut self,
        label: &str,
        names: &[&'static str],
        default: f64,
        range: RangeInclusive<f64>,
        speed: f64,
    ) {
        let value_in = |node: &Node, name| node.number(name).ok().flatten().unwrap_or(default);
        let fields = names.iter().map(|name| {
            (*name, value_in(self.node, name), self.mixture_of(|node| format_number(value_in(node, name))))
        });
        let fields: Vec<_> = fields.collect();
        let changed: Vec<_> = self.row(label, names, |ui| {
            let field = |(name, mut value, counts): (&'static str, f64, Option<_>)| {
                let label = if names.len() > 1 { format!("{label} {name}") } else { label.into() };
                match counts {
                    Some(counts) => Some((
                        name,
                        ui.allocate_ui(vec2(76.0, 20.0), |ui| mixed(ui, &label, &counts)).inner?.parse().ok()?,
                    )),
                    None => number(ui, &label, &mut value, range.clone(), speed).then_some((name, value)),
                }
            };
            fields.into_iter().filter_map(field).collect()
        });
        for (name, value) in changed {
            self.set(name, format_number(value), &format_number(default));
        }
    }

    pub(crate) fn flag(&mut self, label: &str, name: &'static str, default: bool) {
        let value_in = |node: &Node| node.flag(name).ok().flatten().unwrap_or(default);
        let mut value = value_in(self.node);
        let counts = self.mixture_of(|node| value_in(node).to_string());
        let has_changed = self.row(label, &[name], |ui| match &counts {
            Some(counts) => mixed(ui, label, counts).map(|chosen| value = chosen == "true").is_some(),
            None => flag(ui, label, &mut value),
        });
        if has_changed {
            self.set(name, u8::from(value).to_string(), &u8::from(default).to_string());
        }
    }

    pub(crate) fn color(&mut self, label: &str, name: &'static str, default: Color) {
        let own = self.node.get(name).and_then(parse_color);
        let mut value = own.unwrap_or(default);
        match self.row(label, &[name], |ui| {
            (color(ui, label, &mut value), own.is_some() && small_icon(ui, Icon::X, &format!("Remove the {label}")))
        }) {
            (_, true) => self.set(name, String::new(), ""),
            (true, _) => self.set(name, format_color(value), ""),
            _ => {}
        }
    }

    /// Each option is a value and its label; the first is the default.
    pub(crate) fn choice(&mut self, label: &str, name: &'static str, options: &[(&str, &str)]) {
        if let Some(index) = pick(self.ui, label, self.node.get(name), options) {
            self.set(name, options[index].0.into(), options[0].0);
        }
    }

    /// As [`Self::choice`], for one of Talus's own properties. A default is left out unless it overrides an inherited value.
    pub(crate) fn property(&mut self, declared: &Declared, scope: &Scope) {
        let declared = &scope.schema().completed(declared);
        let written = scope.get(declared.name).map(|found| found.text).filter(|text| !text.is_empty());
        let known =
            written.as_ref().and_then(|text| declared.choice_named(text)).map(|index| declared.choices[index].0);
        self.property_shown_as(declared, scope, known.or(written.as_deref()));
    }

    /// For a property whose value other properties may decide.
    pub(crate) fn property_shown_as(&mut self, declared: &Declared, scope: &Scope, current: Option<&str>) {
        let has_other_sources =
            scope.inherits(declared.name) || (current.is_some() && self.node.property(declared.name).is_none());
        let picked = self.ui.scope(|ui| pick(ui, declared.label, current, declared.choices));
        picked.response.on_hover_text(declared.help.replace('`', ""));
        let Some(index) = picked.inner else { return };
        let name = declared.name;
        let kind = declared.kind;
        let word = declared.choices[index].0;
        self.changes.push(move |node| {
            // A value of an enum that is saved as a number is replaced whole.
            node.remove_property(name);
            if index > 0 || has_other_sources {
                node.set_property(name, kind, word);
            }
        });
    }
}

fn pick(ui: &mut Ui, label: &str, current: Option<&str>, options: &[(&str, &str)]) -> Option<usize> {
    let shown = current.map_or(options[0].1, |current| {
        options.iter().find(|(value, _)| value.eq_ignore_ascii_case(current)).map_or(current, |(_, label)| label)
    });
    row(ui, label, |ui| choice(ui, label, shown, options.iter().map(|(_, label)| label)))
}
