//! Editing the classes and enums of a `.tiled-project`. With the game's among them, teammates in Tiled get the same properties.

use super::world::json_error;
use crate::properties::kind_of;
use crate::table::{self, Declared};
use crate::{Edit, Project};
use serde_json::{Value as Json, json};
use talus_document::{Error, File, json_text};
use talus_sim::{Class, ClassProperty, PIXEL, Value};

fn enum_name(class: &Class, property: &ClassProperty) -> String {
    format!("{}_{}", class.name, property.name)
}

fn member(class: &Class, property: &ClassProperty) -> Json {
    let value = match &property.default {
        Value::Flag(flag) => json!(flag),
        Value::Integer(integer) => json!(integer),
        Value::Fraction(fraction) => json!(f64::from(*fraction) / f64::from(PIXEL)),
        Value::Decimal(number) => json!(*number as f64 / Value::DECIMAL_ONE as f64),
        Value::Text(text) => json!(text),
        Value::Sprite(_) => json!(""),
        Value::Object(id) => json!(id),
    };
    let mut member = json!({"name": property.name, "type": kind_of(&property.default), "value": value});
    if !property.choices.is_empty() {
        member["propertyType"] = json!(enum_name(class, property));
    }
    member
}

/// The class, after the enums that it uses.
fn types_of(class: &Class) -> impl Iterator<Item = Json> {
    let enums = class.properties.iter().filter(|property| !property.choices.is_empty()).map(|property| {
        json!({"name": enum_name(class, property), "storageType": "string", "type": "enum", "values": &property.choices, "valuesAsFlags": false})
    });
    let members: Vec<_> = class.properties.iter().map(|property| member(class, property)).collect();
    enums.chain([json!({"members": members, "name": class.name, "type": "class", "useAs": ["object", "tile"]})])
}

/// The choices of one of Talus's own properties, for teammates to give their properties and classes as a type.
fn enum_of(declared: &Declared) -> Option<Json> {
    let values: Vec<_> = declared.choices.iter().map(|(word, _)| word).collect();
    let is_choice = declared.kind == "string" && !values.is_empty();
    is_choice.then(|| json!({"name": declared.name, "storageType": "string", "type": "enum", "values": values, "valuesAsFlags": false}))
}

/// The classes and enums of the project's `.tiled-project`, as they are being changed.
#[derive(Clone)]
pub struct TypesDraft {
    /// In Tiled's own form, so that whatever Talus does not know of them stays.
    pub types: Vec<Json>,
    pub path: std::path::PathBuf,
    old_text: String,
    project: Json,
    edit: Edit,
}

impl TypesDraft {
    pub fn add(&mut self, mut new: Json) {
        new["id"] = json!(self.types.iter().filter_map(|own| own["id"].as_u64()).max().unwrap_or(0).saturating_add(1));
        self.types.push(new);
    }

    pub fn into_edit(mut self) -> Edit {
        self.project["propertyTypes"] = self.types.into();
        if serde_json::from_str::<Json>(self.old_text.trim_start_matches('\u{feff}')).ok().as_ref()
            != Some(&self.project)
        {
            self.edit.replace(&self.path, File::text_like(&self.old_text, &json_text(&self.project)));
        }
        self.edit
    }
}

impl Project {
    pub fn draft_types(&self, label: &str) -> Result<TypesDraft, Error> {
        let path = self.schema.types.path.clone().unwrap_or_default();
        let edit = self.edit(label);
        let unreadable =
            || self.schema.types.error.clone().unwrap_or_else(|| Error::new(&path, "this is not a Tiled project"));
        let old_text = edit.file(&path).ok_or_else(unreadable)?.to_text();
        let project = match old_text.trim_start_matches('\u{feff}') {
            "" => json!({"folders": ["."]}),
            text => serde_json::from_str(text).map_err(|error| json_error(&path, &error))?,
        };
        let types = match project.as_object().ok_or_else(unreadable)?.get("propertyTypes") {
            Some(types) => {
                types.as_array().filter(|types| types.iter().all(Json::is_object)).ok_or_else(unreadable)?.clone()
            }
            None => Vec::new(),
        };
        Ok(TypesDraft { types, path, old_text, project, edit })
    }

    /// Adds the classes, enums, members and choices that the project's `.tiled-project` lacks. All that it has stays.
    pub fn share_classes(&mut self) -> Result<Edit, Error> {
        let mut draft = self.draft_types("Write the classes for Tiled")?;
        for ours in self
            .schema
            .classes
            .iter()
            .flat_map(types_of)
            .chain(table::ALL.iter().filter_map(|declared| enum_of(&self.schema.completed(declared))))
        {
            let Some(theirs) = draft.types.iter_mut().find(|theirs| theirs["name"] == ours["name"]) else {
                draft.add(ours);
                continue;
            };
            for list in ["members", "values"] {
                let Some((theirs, ours)) = theirs.get_mut(list).and_then(Json::as_array_mut).zip(ours[list].as_array())
                else {
                    continue;
                };
                let name = |entry: &Json| entry.get("name").unwrap_or(entry).clone();
                let lacking: Vec<_> =
                    ours.iter().filter(|own| !theirs.iter().any(|other| name(other) == name(own))).cloned().collect();
                theirs.extend(lacking);
            }
        }
        Ok(draft.into_edit())
    }
}
