//! The tree that both formats are read into. Versions of a tree share the nodes that did not change.

use crate::lines::Lines;
use crate::xml::Spans;
use crate::{Cells, Fault};
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub(crate) const COMMENT: &str = "#comment";
/// Starts the name of an attribute that holds a JSON member which Talus does not know, as JSON. No XML name can.
pub(crate) const FOREIGN_PREFIX: char = '#';
pub(crate) const MAX_DEPTH: usize = 64;

/// Names a node through all its edits. Files do not hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u64);

impl NodeId {
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }

    pub(crate) fn number(self) -> u64 {
        self.0
    }
}

/// Where a node was read.
pub(crate) struct Origin {
    pub(crate) text: Arc<String>,
    pub(crate) lines: Lines,
    pub(crate) offset: usize,
    pub(crate) xml: Option<Spans>,
    /// Only on the root: whether the file is JSON with its properties and tiles in the form from before Tiled 1.2.
    pub(crate) is_old_json: bool,
}

/// One element. Equality is of content, and ignores ids and source text.
#[derive(Clone)]
pub struct Node {
    pub(crate) id: NodeId,
    tag: Box<str>,
    pub(crate) attributes: Vec<(Box<str>, String)>,
    pub children: Vec<Arc<Node>>,
    pub text: String,
    /// Only the `data` of a tile layer has them.
    pub cells: Option<Cells>,
    pub(crate) origin: Option<Arc<Origin>>,
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
            && self.attributes.len() == other.attributes.len()
            && self.attributes().all(|(name, value)| other.get(name) == Some(value))
            && self.text == other.text
            && self.cells == other.cells
            && self.children == other.children
    }
}

impl Eq for Node {}

impl std::fmt::Debug for Node {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter
            .debug_tuple(&self.tag)
            .field(&self.attributes)
            .field(&self.text)
            .field(&self.cells)
            .field(&self.children)
            .finish()
    }
}

/// A number as Tiled writes it: without a point when whole, and with no more digits than a designer means.
pub fn format_number(value: f64) -> String {
    ((value * 1e4).round() / 1e4 + 0.0).to_string()
}

impl Node {
    pub fn new(tag: &str) -> Self {
        Self {
            id: NodeId::fresh(),
            tag: tag.into(),
            attributes: Vec::new(),
            children: Vec::new(),
            text: String::new(),
            cells: None,
            origin: None,
        }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, value);
        self
    }

    pub fn with_child(mut self, child: Self) -> Self {
        self.children.push(Arc::new(child));
        self
    }

    /// A deep copy that counts as new: it has its own ids, and takes the layout of the place it is put.
    pub fn duplicate(&self) -> Self {
        let children = self.children.iter().map(|child| Arc::new(child.duplicate())).collect();
        Self { id: NodeId::fresh(), children, origin: None, ..self.without_children() }
    }

    pub(crate) fn without_children(&self) -> Self {
        Self {
            id: self.id,
            tag: self.tag.clone(),
            attributes: self.attributes.clone(),
            children: Vec::new(),
            text: self.text.clone(),
            cells: self.cells.clone(),
            origin: self.origin.clone(),
        }
    }

    pub fn id(&self) -> NodeId {
        self.id
    }

    pub fn tag(&self) -> &str {
        &self.tag
    }

    pub fn is_layer(&self) -> bool {
        matches!(self.tag(), "layer" | "objectgroup" | "imagelayer" | "group")
    }

    /// The line it was read from.
    pub fn line(&self) -> Option<usize> {
        self.origin.as_ref().map(|origin| origin.lines.line_at(&origin.text, origin.offset))
    }

    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault { line: self.line(), cause: cause.into() }
    }

    pub fn attributes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.attributes.iter().map(|(name, value)| (&**name, value.as_str()))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes().find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        match self.attributes.iter_mut().find(|(key, _)| **key == *name) {
            Some((_, old)) => *old = value.to_string(),
            None => self.attributes.push((name.into(), value.to_string())),
        }
    }

    pub fn unset(&mut self, name: &str) {
        self.attributes.retain(|(key, _)| **key != *name);
    }

    /// Sets the attribute, or leaves it out when it has its default value, as Tiled does.
    pub fn set_unless(&mut self, name: &str, value: impl ToString, default: &str) {
        let value = value.to_string();
        if value == default { self.unset(name) } else { self.set(name, value) }
    }

    fn parse<T: FromStr>(&self, name: &str, expected: &str, valid: impl Fn(&T) -> bool) -> Result<Option<T>, Fault> {
        let parse = |text: &str| {
            let value = text.trim().parse().ok().filter(&valid);
            value.ok_or_else(|| {
                self.fault(format!("`{name}` of this {} is \"{text}\", which is not {expected}", self.tag))
            })
        };
        self.get(name).filter(|text| !text.is_empty()).map(parse).transpose()
    }

    pub fn number(&self, name: &str) -> Result<Option<f64>, Fault> {
        self.parse(name, "a number between -4294967295 and 4294967295", |value: &f64| value.abs() <= u32::MAX.into())
    }

    pub fn integer(&self, name: &str) -> Result<Option<i32>, Fault> {
        let is_whole = |value: &f64| value.fract() == 0.0 && value.abs() <= i32::MAX.into();
        Ok(self.parse(name, "a whole number", is_whole)?.map(|value| value as i32))
    }

    pub fn unsigned(&self, name: &str) -> Result<Option<u32>, Fault> {
        let is_whole = |value: &f64| value.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(value);
        Ok(self.parse(name, "a whole number from 0 up", is_whole)?.map(|value| value as u32))
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>, Fault> {
        let is_flag = |text: &String| ["0", "1", "true", "false"].iter().any(|word| word.eq_ignore_ascii_case(text));
        Ok(self.parse(name, "0 or 1", is_flag)?.map(|text| text == "1" || text.eq_ignore_ascii_case("true")))
    }

    pub(crate) fn require<T>(
        &self,
        name: &str,
        read: impl Fn(&Self, &str) -> Result<Option<T>, Fault>,
    ) -> Result<T, Fault> {
        read(self, name)?.ok_or_else(|| self.fault(format!("this {} has no `{name}`", self.tag)))
    }

    /// Tiled 1.9 wrote `class` where all other versions write `type`.
    pub fn class(&self) -> &str {
        ["type", "class"].iter().filter_map(|name| self.get(name)).find(|class| !class.is_empty()).unwrap_or("")
    }

    pub fn set_class(&mut self, class: &str) {
        let name =
            if self.get("class").is_some() || !matches!(self.tag(), "object" | "tile") { "class" } else { "type" };
        self.set_unless(name, class, "");
    }

    pub fn child(&self, tag: &str) -> Option<&Arc<Self>> {
        self.children.iter().find(|child| child.tag() == tag)
    }

    pub fn children_named<'a>(&'a self, tag: &'a str) -> impl Iterator<Item = &'a Arc<Self>> {
        self.children.iter().filter(move |child| child.tag() == tag)
    }

    /// The first child with `tag`, added where Tiled would write it if there is none.
    pub fn child_or_new(&mut self, tag: &str) -> &mut Self {
        let index =
            self.children.iter().position(|child| child.tag() == tag).unwrap_or_else(|| self.add(Self::new(tag)));
        Arc::make_mut(&mut self.children[index])
    }

    /// Adds a child after its own kind, in the order that Tiled writes. Returns its index.
    pub fn add(&mut self, child: Self) -> usize {
        const ORDER: [&str; 12] = [
            "editorsettings",
            "tileoffset",
            "grid",
            "transformations",
            "properties",
            "tileset",
            "image",
            "terraintypes",
            "tile",
            "objectgroup",
            "wangcolor",
            "wangtile",
        ];
        let rank = |node: &Self| {
            let is_map_layer = node.is_layer() && self.tag() != "tile";
            ORDER.iter().position(|tag| *tag == node.tag()).filter(|_| !is_map_layer).unwrap_or(ORDER.len())
        };
        let index = self.children.iter().rposition(|other| rank(other) <= rank(&child)).map_or(0, |before| before + 1);
        self.children.insert(index, Arc::new(child));
        index
    }

    pub fn remove_children(&mut self, tag: &str) {
        self.children.retain(|child| child.tag() != tag);
    }

    /// The child indices that lead to `id`, last first.
    fn path_to(&self, id: NodeId) -> Option<Vec<usize>> {
        if self.id == id {
            return Some(Vec::new());
        }
        // Layers first, so that one is found without a walk through its neighbours' objects.
        self.path_below(id, &|node| node.tag() == "group").or_else(|| self.path_below(id, &|_| true))
    }

    /// As [`Self::path_to`], but it looks only inside the nodes that `enters` picks.
    fn path_below(&self, id: NodeId, enters: &impl Fn(&Self) -> bool) -> Option<Vec<usize>> {
        if let Some(index) = self.children.iter().position(|child| child.id == id) {
            return Some(vec![index]);
        }
        for (index, child) in self.children.iter().enumerate().filter(|(_, child)| enters(child)) {
            if let Some(mut path) = child.path_below(id, enters) {
                path.push(index);
                return Some(path);
            }
        }
        None
    }

    fn follow_mut(&mut self, path: &[usize]) -> &mut Self {
        path.iter().rev().fold(self, |node, index| Arc::make_mut(&mut node.children[*index]))
    }

    pub fn find(&self, id: NodeId) -> Option<&Self> {
        Some(self.path_to(id)?.iter().rev().fold(self, |node, index| &node.children[*index]))
    }

    pub fn find_mut(&mut self, id: NodeId) -> Option<&mut Self> {
        let path = self.path_to(id)?;
        Some(self.follow_mut(&path))
    }

    /// The parent of `id`, and the index of `id` in it.
    pub fn parent_mut(&mut self, id: NodeId) -> Option<(&mut Self, usize)> {
        let path = self.path_to(id)?;
        let (index, to_parent) = path.split_first()?;
        Some((self.follow_mut(to_parent), *index))
    }

    pub fn take(&mut self, id: NodeId) -> Option<Self> {
        let (parent, index) = self.parent_mut(id)?;
        Some(Arc::unwrap_or_clone(parent.children.remove(index)))
    }

    /// Calls `visit` for this node and all below it, parents first.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        for child in &self.children {
            child.walk(visit);
        }
    }

    /// Calls `change` for each node below this one that `wanted` picks. The rest stay shared with older versions.
    pub fn change_all(&mut self, wanted: &impl Fn(&Self) -> bool, change: &mut impl FnMut(&mut Self)) {
        fn holds(node: &Node, wanted: &impl Fn(&Node) -> bool) -> bool {
            wanted(node) || node.children.iter().any(|child| holds(child, wanted))
        }
        for child in self.children.iter_mut().filter(|child| holds(child, wanted)).map(Arc::make_mut) {
            if wanted(child) {
                change(child);
            }
            child.change_all(wanted, change);
        }
    }

    /// Calls `change` for each layer of this map or group, and for those inside its groups.
    pub(crate) fn change_layers(&mut self, change: &mut impl FnMut(&mut Self)) {
        for layer in self.children.iter_mut().filter(|child| child.is_layer()).map(Arc::make_mut) {
            change(layer);
            if layer.tag() == "group" {
                layer.change_layers(change);
            }
        }
    }

    /// Takes the next free id for a new `object` or `layer` of this map.
    pub fn claim_id(&mut self, kind: &str) -> u32 {
        let id = self.next_free_id(kind);
        self.set(&format!("next{kind}id"), id.saturating_add(1));
        id
    }

    /// Old files have no counter, and merged ones may have a stale one.
    pub(crate) fn next_free_id(&self, kind: &str) -> u32 {
        let mut next = self.unsigned(&format!("next{kind}id")).ok().flatten().unwrap_or(1).max(1);
        for layer in self.children.iter().filter(|child| child.is_layer()) {
            layer.walk(&mut |node| {
                if if kind == "layer" { node.is_layer() } else { node.tag() == kind } {
                    next = next.max(node.unsigned("id").ok().flatten().unwrap_or(0).saturating_add(1));
                }
            });
        }
        next
    }
}
