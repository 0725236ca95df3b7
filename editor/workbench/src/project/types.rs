//! The classes and enums that properties may have: the game's, and those of a `.tiled-project`.

use super::world::json_error;
use crate::files::has_extension;
use crate::{Files, Problem};
use serde::Deserialize;
use serde_json::Value as Json;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Node, format_number};
use talus_sim::{Catalogue, Class, Footprint, PIXEL, Size, Value};

pub(crate) const SPAWN: &str = "spawn";
pub(crate) const SOLID: &str = "solid";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ProjectFile {
    #[serde(default)]
    property_types: Vec<Declared>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Declared {
    name: String,
    r#type: Option<String>,
    #[serde(default)]
    members: Vec<Member>,
    #[serde(flatten)]
    as_enum: EnumType,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Member {
    name: String,
    r#type: String,
    #[serde(alias = "propertytype")]
    property_type: Option<String>,
    #[serde(default)]
    value: Json,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct EnumType {
    pub values: Vec<String>,
    pub values_as_flags: bool,
    /// `string` or `int`.
    pub storage_type: String,
}

/// One of our classes, or `none` for scenery, with values for its properties.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged, expecting = "expected a class in quotes, or a table such as { class = \"pickup\", kind = \"gem\" }")]
pub enum Alias {
    Plain(String),
    With {
        class: String,
        #[serde(flatten)]
        properties: BTreeMap<String, Json>,
    },
}

impl Alias {
    pub const SCENERY: &str = "none";

    pub fn class(&self) -> &str {
        let (Self::Plain(class) | Self::With { class, .. }) = self;
        class
    }

    fn properties(&self) -> impl Iterator<Item = (&String, &Json)> {
        if let Self::With { properties, .. } = self { Some(properties) } else { None }.into_iter().flatten()
    }

    pub(super) fn check(&self, catalogue: &Catalogue) -> Result<(), String> {
        let (name, known) = (
            self.class(),
            Vec::from_iter(
                [Self::SCENERY, SPAWN, SOLID].into_iter().chain(catalogue.classes.iter().map(|class| class.name)),
            ),
        );
        if !known.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            return Err(format!("\"{name}\" is not one of {}", known.join(", ")));
        }
        let declared = || {
            catalogue
                .classes
                .iter()
                .filter(|class| class.name.eq_ignore_ascii_case(name))
                .flat_map(|class| &class.properties)
        };
        let stray = self.properties().find(|(property, _)| !declared().any(|declared| declared.name == *property));
        stray.map_or(Ok(()), |(property, _)| Err(format!("`{name}` has no property `{property}`")))
    }
}

/// Tiled's name for a value's type.
pub(super) fn kind_of(value: &Value) -> &'static str {
    match value {
        Value::Flag(_) => "bool",
        Value::Integer(_) => "int",
        Value::Fraction(_) => "float",
        Value::Text(_) => "string",
        Value::Sprite(_) => "file",
    }
}

pub struct Schema {
    /// What designers can place: Talus's own two classes, then the game's.
    pub classes: Vec<Class>,
    pub enums: BTreeMap<String, EnumType>,
    /// For each class, a node with its default properties.
    pub defaults: BTreeMap<String, Arc<Node>>,
    pub catalogue: Catalogue,
    /// What other games' classes stand for.
    pub(crate) aliases: BTreeMap<String, Alias>,
    pub(crate) tiled_project: Option<PathBuf>,
    pub(crate) problems: Vec<Problem>,
}

fn property_of(name: &str, kind: &str, value: &Json) -> Node {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let mut property = Node::new_property(name, kind, if value.is_null() { "" } else { &text });
    for (name, member) in value.as_object().into_iter().flatten() {
        property.put_property(property_of(name, if member.is_object() { "class" } else { "string" }, member));
    }
    property
}

impl Schema {
    pub(super) fn load(
        catalogue: Catalogue,
        aliases: BTreeMap<String, Alias>,
        folder: &Path,
        files: &mut Files,
    ) -> Self {
        let own =
            |name, help, footprint| Class { name, help, icon: None, footprint, travel: None, properties: Vec::new() };
        let mut classes = vec![
            own(SPAWN, "Where the player's feet stand at the start.", Footprint::Point),
            own(SOLID, "Collides, in any shape, size and rotation.", Footprint::Rectangle(Size::new(96, 32))),
        ];
        classes.extend(catalogue.classes.iter().cloned());
        let (enums, defaults, problems, tiled_project) = Default::default();
        let mut schema = Self { classes, catalogue, aliases, enums, defaults, problems, tiled_project };
        for (class, property) in schema
            .catalogue
            .classes
            .iter()
            .flat_map(|class| class.properties.iter().map(move |property| (class, property)))
        {
            let value = match &property.default {
                Value::Flag(flag) => flag.to_string(),
                Value::Integer(integer) => integer.to_string(),
                Value::Fraction(fraction) => format_number(f64::from(*fraction) / f64::from(PIXEL)),
                Value::Text(text) => text.clone(),
                Value::Sprite(_) => String::new(),
            };
            let defaults = schema.defaults.entry(class.name.into()).or_insert_with(|| Arc::new(Node::new("class")));
            Arc::make_mut(defaults).put_property(Node::new_property(property.name, kind_of(&property.default), &value));
        }
        let project_in = |folder: &Path| {
            folder
                .read_dir()
                .ok()?
                .flatten()
                .map(|entry| entry.path())
                .filter(|path| has_extension(path, &["tiled-project"]))
                .min()
        };
        schema.tiled_project = folder.ancestors().find_map(project_in);
        if let Some(path) = schema.tiled_project.clone() {
            match files
                .text(&path)
                .and_then(|text| serde_json::from_str(&text).map_err(|error| json_error(&path, &error)))
            {
                Ok(ProjectFile { property_types }) => {
                    property_types.into_iter().for_each(|declared| schema.declare(declared))
                }
                Err(error) => schema.problems.push(error.into()),
            }
        }
        for (name, alias) in schema.aliases.clone() {
            let mut defaults =
                schema.defaults_of(alias.class()).map_or_else(|| Node::new("class"), |node| node.duplicate());
            let of_their_own = schema.defaults.get(&name).cloned();
            of_their_own
                .iter()
                .flat_map(|node| node.properties())
                .for_each(|property| defaults.put_property(property.0.duplicate()));
            for (property, value) in alias.properties() {
                let kind = defaults.property(property).map_or("string", |known| known.kind()).to_owned();
                defaults.put_property(property_of(property, &kind, value));
            }
            schema.defaults.insert(name, Arc::new(defaults));
        }
        schema
    }

    fn declare(&mut self, declared: Declared) {
        if declared.r#type.as_deref() != Some("class") {
            self.enums.insert(declared.name, declared.as_enum);
            return;
        }
        let defaults =
            Arc::make_mut(self.defaults.entry(declared.name).or_insert_with(|| Arc::new(Node::new("class"))));
        for member in declared.members {
            let mut property = property_of(&member.name, &member.r#type, &member.value);
            property.set_unless("propertytype", member.property_type.unwrap_or_default(), "");
            defaults.put_property(property);
        }
    }

    /// In any letter case.
    pub fn class(&self, name: &str) -> Option<&Class> {
        self.classes.iter().find(|class| class.name.eq_ignore_ascii_case(name.trim()))
    }

    pub(crate) fn alias(&self, class: &str) -> Option<(&String, &Alias)> {
        self.aliases.iter().find(|(name, _)| name.eq_ignore_ascii_case(class.trim()))
    }

    pub fn defaults_of(&self, class: &str) -> Option<&Arc<Node>> {
        let aliased = self.alias(class).and_then(|(name, _)| self.defaults.get(name));
        aliased.or(self.defaults.get(class)).or_else(|| self.defaults.get(self.class(class)?.name))
    }
}
