//! Tiled's custom properties.

use crate::Node;
use std::sync::Arc;

/// A `property`, or an `item` of a list.
#[derive(Clone, Copy, Debug)]
pub struct Property<'a>(pub &'a Node);

impl<'a> Property<'a> {
    pub fn name(self) -> &'a str {
        self.0.get("name").unwrap_or("")
    }

    /// `string`, `int`, `float`, `bool`, `color`, `file`, `object`, `class` or `list`.
    pub fn kind(self) -> &'a str {
        self.0.get("type").unwrap_or("string")
    }

    pub fn value(self) -> &'a str {
        self.0.get("value").unwrap_or(&self.0.text)
    }

    /// Old files have no types, so a string may say it too.
    pub fn is_true(self) -> bool {
        ["true", "1", "yes"].iter().any(|word| self.value().trim().eq_ignore_ascii_case(word))
    }
}

impl Node {
    pub fn new_property(name: &str, kind: &str, value: &str) -> Self {
        let mut property = Self::new("property").with("name", name);
        property.set_unless("type", kind, "string");
        if !matches!(kind, "class" | "list") {
            property.set_value(value);
        }
        property
    }

    /// Of a property. Tiled writes several lines as the element's text.
    pub fn set_value(&mut self, value: &str) {
        if value.contains('\n') {
            self.unset("value");
            self.text = value.into();
        } else {
            self.set("value", value);
            self.text.clear();
        }
    }

    pub fn properties(&self) -> impl Iterator<Item = Property<'_>> {
        self.children_named("properties").flat_map(|list| list.children_named("property")).map(|node| Property(node))
    }

    /// Letter case matters only between two properties that differ in nothing else.
    pub fn property(&self, name: &str) -> Option<Property<'_>> {
        let exact = self.properties().find(|property| property.name() == name);
        exact.or_else(|| self.properties().find(|property| property.name().trim().eq_ignore_ascii_case(name)))
    }

    pub fn set_property(&mut self, name: &str, kind: &str, value: &str) {
        let existing = self.property(name).map(|property| property.0.id());
        match existing.and_then(|id| self.find_mut(id)) {
            Some(property) => {
                if Property(property).kind() != kind {
                    property.set_unless("type", kind, "string");
                }
                property.set_value(value);
            }
            None => self.put_property(Self::new_property(name, kind, value)),
        }
    }

    /// Adds a property in Tiled's order, or replaces the one of exactly its name.
    pub fn put_property(&mut self, property: Self) {
        let list = &mut self.child_or_new("properties").children;
        let name = property.get("name");
        match list.iter().position(|other| other.get("name") == name) {
            Some(index) => list[index] = Arc::new(property),
            None => list.insert(
                list.iter().position(|other| other.get("name") > name).unwrap_or(list.len()),
                Arc::new(property),
            ),
        }
    }

    pub fn remove_property(&mut self, name: &str) {
        if let Some(id) = self.property(name).map(|property| property.0.id()) {
            self.take(id);
            self.children.retain(|child| child.tag() != "properties" || !child.children.is_empty());
        }
    }
}
