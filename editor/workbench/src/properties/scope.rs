//! The one resolver of properties.

use super::Schema;
use super::table::Declared;
use crate::Placed;
use std::path::Path;
use talus_document::{Error, Layer, Node, Property, Tileset};

/// A place that may give a property its value.
#[derive(Clone, Copy)]
struct Source<'a> {
    node: &'a Node,
    /// The file that paths in it start from.
    file: &'a Path,
    is_rule: bool,
    /// The properties in it that mean something else.
    ignored: &'a [String],
}

pub struct Found<'a> {
    /// An enum that is saved as a number has its words here.
    pub text: String,
    pub property: Property<'a>,
    pub file: &'a Path,
    pub(crate) is_from_rule: bool,
}

impl Found<'_> {
    pub(crate) fn error(&self, expected: &str) -> Error {
        let cause = format!("`{}` is \"{}\", which is not {expected}", self.property.name(), self.text);
        self.property.0.fault(cause).in_file(self.file)
    }
}

/// Where one thing's properties come from, the nearest first.
pub struct Scope<'a> {
    schema: &'a Schema,
    /// The thing itself, unless it has no element, as a tile with nothing of its own has none.
    own: Option<&'a Node>,
    sources: Vec<Source<'a>>,
}

impl<'a> Scope<'a> {
    fn new(schema: &'a Schema, own: Option<&'a Node>) -> Self {
        Self { schema, own, sources: Vec::new() }
    }

    fn add(&mut self, node: &'a Node, file: &'a Path) {
        self.sources.push(Source { node, file, is_rule: false, ignored: &[] });
    }

    fn add_class(&mut self, class: &str) {
        let schema = self.schema;
        if let Some(defaults) = schema.defaults_of(class) {
            self.add(defaults, schema.types.path.as_ref().unwrap_or(&schema.settings_path));
        }
    }

    fn add_rule(&mut self, rule: Option<&'a Node>) {
        let file = &self.schema.settings_path;
        self.sources.extend(rule.map(|node| Source { node, file, is_rule: true, ignored: &[] }));
    }

    /// Of a map, a tileset or one of a tile's shapes: its own, and then its class's.
    pub fn of_node(schema: &'a Schema, node: &'a Node, file: &'a Path) -> Self {
        let mut scope = Self::new(schema, Some(node));
        scope.add(node, file);
        scope.add_class(node.class());
        scope
    }

    /// Its own, its class's and its rule's, and then the same of each group around it.
    pub fn of_layer(schema: &'a Schema, layer: &'a Layer, file: &'a Path) -> Self {
        let mut scope = Self::new(schema, Some(&layer.node));
        for node in [&layer.node].into_iter().chain(layer.groups.iter().rev()) {
            scope.add(node, file);
            scope.add_class(node.class());
            scope.add_rule(schema.rule_of_layer(node));
        }
        scope
    }

    /// Its own, its class's, and then those of the rules for its marks.
    pub fn of_tile(schema: &'a Schema, tileset: &'a Tileset, id: u32, file: &'a Path) -> Self {
        let mut scope = match tileset.tiles.get(&id) {
            Some(tile) => Self::of_node(schema, &tile.node, file),
            None => Self::new(schema, None),
        };
        if !schema.rules.tiles.is_empty() {
            for mark in schema.marks_of_tile(tileset, id) {
                scope.add_rule(schema.rule_of_mark(&mark));
            }
        }
        scope
    }

    /// Its own, its template's, its tile's, its rule's, its class's, and then those of the class that the rule makes it.
    pub fn of_object(schema: &'a Schema, placed: &'a Placed, file: &'a Path) -> Self {
        let mut scope = Self::new(schema, Some(&placed.raw));
        scope.add(&placed.raw, file);
        if let Some(template) = &placed.template {
            scope.add(&template.object, &template.path);
        }
        if let (Some(tile), Some((sheet, _))) = (placed.tile_node(), &placed.tile) {
            scope.add(tile, &sheet.key.file);
        }
        scope.add_rule(placed.rule.as_ref().map(|rule| &rule.values));
        scope.add_class(placed.written_class());
        if let Some(rule) = &placed.rule {
            for source in scope.sources.iter_mut().filter(|source| !source.is_rule) {
                source.ignored = rule.alias.ignored();
            }
            scope.add_class(&rule.class);
        }
        scope
    }

    pub fn schema(&self) -> &'a Schema {
        self.schema
    }

    /// With only what the project's rules say.
    pub(crate) fn only_rules(&self) -> Self {
        Self {
            schema: self.schema,
            own: None,
            sources: self.sources.iter().filter(|source| source.is_rule).copied().collect(),
        }
    }

    /// The nodes that the thing inherits from, the nearest first.
    pub fn inherited(&self) -> Vec<&'a Node> {
        self.sources.iter().skip(usize::from(self.own.is_some())).map(|source| source.node).collect()
    }

    /// Whether the property would have a value if the thing had none of its own.
    pub fn inherits(&self, name: &str) -> bool {
        self.inherited().iter().any(|node| node.property(name).is_some())
    }

    fn all(&self, name: &str) -> impl Iterator<Item = Found<'a>> {
        let heeds = move |source: &&Source| !source.ignored.iter().any(|ignored| ignored.eq_ignore_ascii_case(name));
        self.sources.iter().filter(heeds).filter_map(move |source| {
            let property = source.node.property(name)?;
            Some(Found {
                text: self.schema.text_of(property),
                property,
                file: source.file,
                is_from_rule: source.is_rule,
            })
        })
    }

    pub fn get(&self, name: &str) -> Option<Found<'a>> {
        self.all(name).next()
    }

    /// The nearest value that is not empty, read by `parse`. One that cannot be read is an error, unless a rule has a
    /// value too: the property is then another game's, of the same name.
    pub(crate) fn parsed<T>(
        &self,
        name: &str,
        parse: impl Fn(&str) -> Option<T>,
        expected: impl FnOnce() -> String,
    ) -> Result<Option<T>, Error> {
        let mut values = self.all(name).filter(|found| !found.text.is_empty());
        let Some(nearest) = values.next() else { return Ok(None) };
        let of_rule = || values.find(|found| found.is_from_rule).and_then(|found| parse(&found.text));
        parse(&nearest.text).or_else(of_rule).map(Some).ok_or_else(|| nearest.error(&expected()))
    }

    /// The index of the choice that it has.
    pub fn choice(&self, declared: &Declared) -> Result<Option<usize>, Error> {
        let declared = self.schema.completed(declared);
        self.parsed(
            declared.name,
            |text| declared.choice_named(text),
            || format!("one of {}", declared.listed_choices()),
        )
    }

    /// Of a property that is false or true. Anything else counts as false.
    pub(crate) fn is_set(&self, declared: &Declared) -> bool {
        matches!(self.choice(declared), Ok(Some(1)))
    }
}
