//! The classes and enums that properties may have: the game's, and those of a `.tiled-project`.

use super::world::json_error;
use crate::files::has_extension;
use crate::{Files, Problem};
use serde::Deserialize;
use serde_json::Value as Json;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use talus_document::{Node, format_number};
use talus_sim::{Class, Footprint, PIXEL, Size, Value};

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

pub struct Schema {
    /// What designers can place: Talus's own two classes, then the game's.
    pub classes: Vec<Class>,
    pub enums: BTreeMap<String, EnumType>,
    /// For each class, a node with its default properties.
    pub defaults: BTreeMap<String, Arc<Node>>,
    pub(crate) game_classes: Vec<Class>,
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
    pub(super) fn load(game_classes: Vec<Class>, folder: &Path, files: &mut Files) -> Self {
        let own =
            |name, help, footprint| Class { name, help, icon: None, footprint, travel: None, properties: Vec::new() };
        let mut classes = vec![
            own(SPAWN, "Where the player's feet stand at the start.", Footprint::Point),
            own(SOLID, "Collides, in any shape, size and rotation.", Footprint::Rectangle(Size::new(96, 32))),
        ];
        classes.extend(game_classes.iter().cloned());
        let mut schema =
            Self { classes, game_classes, enums: BTreeMap::new(), defaults: BTreeMap::new(), problems: Vec::new() };
        for (class, property) in
            schema.game_classes.iter().flat_map(|class| class.properties.iter().map(move |property| (class, property)))
        {
            let (kind, value) = match &property.default {
                Value::Flag(flag) => ("bool", flag.to_string()),
                Value::Integer(integer) => ("int", integer.to_string()),
                Value::Fraction(fraction) => ("float", format_number(f64::from(*fraction) / f64::from(PIXEL))),
                Value::Text(text) => ("string", text.clone()),
            };
            let defaults = schema.defaults.entry(class.name.into()).or_insert_with(|| Arc::new(Node::new("class")));
            Arc::make_mut(defaults).put_property(Node::new_property(property.name, kind, &value));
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
        if let Some(path) = folder.ancestors().find_map(project_in) {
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

    pub fn defaults_of(&self, class: &str) -> Option<&Arc<Node>> {
        self.defaults.get(class).or_else(|| self.defaults.get(self.class(class)?.name))
    }
}
