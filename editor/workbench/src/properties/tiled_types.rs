//! The classes and enums of a `.tiled-project`.

use crate::Files;
use crate::files::has_extension;
use crate::project::json_error;
use serde::Deserialize;
use serde_json::Value as Json;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Error, File, Node, Property, resolve_path};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ProjectFile {
    #[serde(default)]
    property_types: Vec<PropertyType>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PropertyType {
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

impl EnumType {
    /// The words that a number stands for, with commas between those of several flags.
    pub(super) fn words_of(&self, number: usize) -> Option<String> {
        if !self.values_as_flags {
            return self.values.get(number).cloned();
        }
        let set = self.values.iter().take(32).enumerate().filter(|(bit, _)| number >> bit & 1 == 1);
        Some(set.map(|(_, word)| word.as_str()).collect::<Vec<_>>().join(","))
    }
}

#[derive(Default)]
pub(crate) struct TiledTypes {
    pub(crate) path: Option<PathBuf>,
    /// The version of that file that these were read from.
    pub(crate) source: Option<File>,
    pub(crate) error: Option<Error>,
    pub(super) enums: BTreeMap<String, EnumType>,
    /// For each class, a node with its members as properties.
    pub(super) classes: BTreeMap<String, Node>,
}

/// A value of a Tiled project or of `talus.toml` as a property. A path in it starts from `file`, and is made absolute,
/// since it will be inherited by things in other folders.
pub(super) fn property_of(name: &str, kind: &str, value: &Json, file: &Path) -> Node {
    let text = match value {
        Json::Null => String::new(),
        Json::String(path) if kind == "file" && !path.is_empty() => resolve_path(file, path).to_string_lossy().into(),
        Json::String(text) => text.clone(),
        other => other.to_string(),
    };
    let mut property = Node::new_property(name, kind, &text);
    for (name, member) in value.as_object().into_iter().flatten() {
        property.put_property(property_of(name, if member.is_object() { "class" } else { "string" }, member, file));
    }
    property
}

impl TiledTypes {
    /// Those of the nearest `.tiled-project` in or above `folder`. Without one, they are those of a file that saving would make.
    pub(crate) fn load(folder: &Path, files: &mut Files) -> Self {
        let project_in = |folder: &Path| {
            let paths = folder.read_dir().ok()?.flatten().map(|entry| entry.path());
            paths.filter(|path| has_extension(path, &["tiled-project"])).min()
        };
        let path = folder.ancestors().find_map(project_in).unwrap_or_else(|| folder.join("game.tiled-project"));
        files.allow_missing(&path);
        let parsed = files.text(&path).and_then(|text| match text.as_str() {
            "" => Ok(ProjectFile { property_types: Vec::new() }),
            text => serde_json::from_str(text).map_err(|error| json_error(&path, &error)),
        });
        let mut types = Self { source: files.shown(&path).cloned(), ..Self::default() };
        match parsed {
            Ok(ProjectFile { property_types }) => {
                for declared in property_types {
                    types.declare(declared, &path);
                }
            }
            Err(error) => types.error = Some(error),
        }
        Self { path: Some(path), ..types }
    }

    /// A node with the members of a class as its properties.
    pub(crate) fn members_of(&self, class: &str) -> Option<&Node> {
        self.classes.get(class)
    }

    fn declare(&mut self, declared: PropertyType, file: &Path) {
        if declared.r#type.as_deref() != Some("class") {
            self.enums.insert(declared.name, declared.as_enum);
            return;
        }
        let class = self.classes.entry(declared.name).or_insert_with(|| Node::new("class"));
        for member in declared.members {
            let mut property = property_of(&member.name, &member.r#type, &member.value, file);
            property.set_unless("propertytype", member.property_type.unwrap_or_default(), "");
            class.put_property(property);
        }
    }

    /// Gives the members of each class property in this tree the types that their class declares. JSON does not store
    /// them, so without this a path, a colour or an object's id would be only a string or a number.
    pub(crate) fn type_members(&self, node: &mut Node) {
        let is_instance = |node: &Node| matches!(node.tag(), "property" | "item") && Property(node).kind() == "class";
        node.change_all(&is_instance, &mut |instance| self.type_members_of(instance));
    }

    fn type_members_of(&self, instance: &mut Node) {
        let Some(class) = instance.get("propertytype").and_then(|name| self.classes.get(name)) else { return };
        for list in instance.children.iter_mut().filter(|child| child.tag() == "properties") {
            for member in &mut Arc::make_mut(list).children {
                let Some(declared) = class.property(Property(member).name()) else { continue };
                let member = Arc::make_mut(member);
                member.set_unless("type", declared.kind(), "string");
                member.set_unless("propertytype", declared.0.get("propertytype").unwrap_or(""), "");
                self.type_members_of(member);
            }
        }
    }
}
