//! LDtk's entities as objects, their fields as properties, and its enums as the types of a Tiled project.

use super::Importer;
use super::format::{Entity, Field, Int, LayerDef, LayerInstance, Level};
use super::levels::Draft;
use crate::edits::image_node;
use crate::project::FORMAT_VERSION;
use crate::{Sheet, write_new};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use talus_document::{Error, Node, format_number, format_points, json_text, relative_path, resolve_path};

/// A part of a picture: the picture's path in the LDtk file, and its left, top, width and height.
type Cutting = (String, [Int; 4]);

/// The pictures of entities and the backgrounds of levels, as one collection of images.
#[derive(Default)]
pub(super) struct Pictures {
    ids: BTreeMap<Cutting, u32>,
    sheet: Option<Arc<Sheet>>,
}

/// Tiled's type for one of LDtk's that is not a list, and the name of its enum if it is one.
fn type_of(kind: &str) -> (&'static str, Option<&str>) {
    let tiled = match kind {
        "Int" => "int",
        "Float" => "float",
        "Bool" => "bool",
        "Color" => "color",
        "FilePath" => "file",
        "EntityRef" | "Point" => "object",
        _ => "string",
    };
    (tiled, kind.split_once("Enum.").map(|(_, name)| name))
}

fn item_type(kind: &str) -> Option<&str> {
    kind.strip_prefix("Array<")?.strip_suffix('>')
}

fn background_of(level: &Level) -> Option<Cutting> {
    Some((level.bg_rel_path.clone()?, level.picture_place.as_ref()?.crop_rect))
}

impl Importer<'_> {
    fn picture_of(&mut self, entity: &Entity) -> Option<Cutting> {
        let tile = entity.tile?;
        let (_, image) = self.atlas_def(tile.tileset_uid)?;
        Some((image.into(), tile.src_rect.unwrap_or([tile.x, tile.y, tile.w, tile.h])))
    }

    /// Gives each entity its id, so that others can name it, and writes the tileset of all their pictures.
    pub(super) fn survey_entities(&mut self, levels: &[(&Level, PathBuf)]) -> Result<(), Error> {
        let mut cuttings = Vec::new();
        for (level, path) in levels {
            cuttings.extend(background_of(level));
            let layers = level.layer_instances.iter().flatten().rev();
            for (id, entity) in (1..).zip(layers.flat_map(|layer| &layer.entity_instances)) {
                self.entities.insert(entity.iid.clone(), (path.clone(), id));
                cuttings.extend(self.picture_of(entity));
            }
        }
        if cuttings.is_empty() {
            return Ok(());
        }
        let path = self.claim_path("tilesets", "Pictures", "tsx");
        let mut tileset = Node::new("tileset").with("version", FORMAT_VERSION).with("name", "Pictures");
        tileset = tileset.with("tilewidth", self.cell.width).with("tileheight", self.cell.height).with("columns", 0);
        for cutting @ (named, [x, y, width, height]) in &cuttings {
            if !self.pictures.ids.contains_key(cutting) && width.0 > 0 && height.0 > 0 {
                let id = self.pictures.ids.len() as u32;
                let (image, size) = self.picture(named)?;
                let tile = Node::new("tile")
                    .with("id", id)
                    .with("x", x.0)
                    .with("y", y.0)
                    .with("width", width.0)
                    .with("height", height.0);
                tileset.add(tile.with_child(image_node(&path, &image, size)));
                self.pictures.ids.insert(cutting.clone(), id);
            }
        }
        self.pictures.sheet = Some(self.write_tileset(&path, tileset.with("tilecount", self.pictures.ids.len()))?);
        Ok(())
    }

    /// An object with its top left corner at `corner`, which shows `picture` if there is one.
    fn boxed(
        &self,
        map: &mut Draft,
        object: Node,
        [x, y]: [f64; 2],
        [width, height]: [f64; 2],
        picture: Option<Cutting>,
    ) -> Node {
        let tile = picture.and_then(|cutting| self.pictures.sheet.as_ref().zip(self.pictures.ids.get(&cutting)));
        let object = match tile {
            Some((sheet, id)) => object
                .with("gid", map.number(sheet, *id).0)
                .with("x", format_number(x))
                .with("y", format_number(y + height)),
            None => object.with("x", format_number(x)).with("y", format_number(y)),
        };
        object.with("width", format_number(width)).with("height", format_number(height))
    }

    pub(super) fn add_background(&self, map: &mut Draft, level: &Level) {
        let Some((picture, place)) = background_of(level).zip(level.picture_place.as_ref()) else { return };
        let size = [0, 1].map(|axis| f64::from(place.crop_rect[2 + axis].0) * place.scale[axis]);
        let object = map.new_object();
        let object = self.boxed(map, object, place.top_left_px.map(|at| at.0.into()), size, Some(picture));
        let mut layer = map.new_layer("objectgroup", "Background").with("locked", 1);
        layer.set_property("collision", "string", "none");
        map.push(layer.with_child(object));
    }

    /// Gives a property or an item of a list its value.
    fn set_value(&self, node: &mut Node, map: &Draft, kind: &str, value: &Value) {
        let (mut tiled, enumeration) = type_of(kind);
        let text = match (kind, value) {
            ("EntityRef", _) => match value["entityIid"].as_str().and_then(|iid| self.entities.get(iid)) {
                Some((path, id)) if path == map.path => id.to_string(),
                // Tiled's references stay within a map.
                Some((path, id)) => {
                    tiled = "string";
                    format!("{}#{id}", crate::file_name(path))
                }
                None => "0".into(),
            },
            ("Point", _) => {
                tiled = "string";
                format!("{},{}", value["cx"], value["cy"])
            }
            ("FilePath", Value::String(named)) => relative_path(map.path, &resolve_path(self.source, named)),
            // LDtk writes a space for each underscore in some versions.
            (_, Value::String(text)) if enumeration.is_some() => text.replace(' ', "_"),
            (_, Value::String(text)) => text.clone(),
            (_, other) => other.to_string(),
        };
        node.set_unless("type", tiled, "string");
        node.set_unless("propertytype", enumeration.unwrap_or(""), "");
        node.set_value(&text);
    }

    fn property_of(&self, map: &Draft, field: &Field) -> Node {
        let mut property = Node::new("property").with("name", &field.identifier);
        match item_type(&field.kind).zip(field.value.as_array()) {
            Some((kind, values)) => {
                property.set("type", "list");
                for value in values.iter().filter(|value| !value.is_null()) {
                    let mut item = Node::new("item");
                    self.set_value(&mut item, map, kind, value);
                    property.add(item);
                }
            }
            None => self.set_value(&mut property, map, &field.kind, &field.value),
        }
        property
    }

    pub(super) fn add_level_fields(&self, map: &mut Draft, level: &Level) {
        for field in level.field_instances.iter().filter(|field| !field.value.is_null()) {
            let property = self.property_of(map, field);
            map.root.put_property(property);
        }
    }

    /// A path from an entity through the points of one of its fields, if that is what the field holds.
    fn path_of(map: &mut Draft, def: &LayerDef, entity: &Entity, field: &Field) -> Option<Node> {
        let values = match (&*field.kind, &field.value) {
            ("Point", point) => std::slice::from_ref(point),
            ("Array<Point>", Value::Array(points)) if !points.is_empty() => points,
            _ => return None,
        };
        let start = entity.px.map(|at| f64::from(at.0));
        let place = |point: &Value| {
            let cell = [point["cx"].as_f64()?, point["cy"].as_f64()?];
            Some([0, 1].map(|axis| (cell[axis] + entity.pivot[axis]) * f64::from(def.grid_size.0) - start[axis]))
        };
        let points = Vec::from_iter([[0.0; 2]].into_iter().chain(values.iter().filter_map(place)));
        let path = map
            .new_object()
            .with("name", &field.identifier)
            .with("type", "path")
            .with("x", start[0])
            .with("y", start[1]);
        Some(path.with_child(Node::new("polyline").with("points", format_points(&points))))
    }

    /// `next_id` counts the level's entities as [`Self::survey_entities`] does.
    pub(super) fn add_entities(
        &mut self,
        map: &mut Draft,
        like @ (def, layer): (&LayerDef, &LayerInstance),
        next_id: &mut u32,
    ) {
        let mut node = map.layer_like("objectgroup", &def.identifier, like, 1.0);
        for entity in &layer.entity_instances {
            let size = [entity.width, entity.height].map(|side| f64::from(side.0));
            let corner = [0, 1].map(|axis| f64::from(entity.px[axis].0) - entity.pivot[axis] * size[axis]);
            let picture = self.picture_of(entity);
            let mut object = self.boxed(
                map,
                Node::new("object").with("id", *next_id).with("type", &entity.identifier),
                corner,
                size,
                picture,
            );
            *next_id += 1;
            if !entity.iid.is_empty() {
                object.set_property("iid", "string", &entity.iid);
            }
            for field in entity.field_instances.iter().filter(|field| !field.value.is_null()) {
                match Self::path_of(map, def, entity, field) {
                    Some(path) => {
                        object.put_property(Node::new_property(
                            &field.identifier,
                            "object",
                            path.get("id").unwrap_or("0"),
                        ));
                        node.children.push(Arc::new(path));
                    }
                    None => object.put_property(self.property_of(map, field)),
                }
            }
            node.children.push(Arc::new(object));
        }
        map.push(node);
    }

    /// Writes the enums, and a class for each kind of entity, into a Tiled project.
    pub(super) fn write_types(&mut self) -> Result<(), Error> {
        let mut types = Vec::new();
        for own in self.defs.enums.iter().chain(&self.defs.external_enums) {
            let values = Vec::from_iter(own.values.iter().map(|value| &value.id));
            types.push(json!({"name": own.identifier, "storageType": "string", "type": "enum", "values": values, "valuesAsFlags": false}));
        }
        for entity in &self.defs.entities {
            let mut members = Vec::new();
            for field in entity.field_defs.iter().filter(|field| item_type(&field.kind).is_none()) {
                let (kind, enumeration) = type_of(&field.kind);
                let value = match kind {
                    "int" | "float" | "object" => json!(0),
                    "bool" => json!(false),
                    _ => json!(""),
                };
                let mut member = json!({"name": field.identifier, "type": kind, "value": value});
                if let Some(name) = enumeration {
                    member["propertyType"] = name.into();
                }
                members.push(member);
            }
            types.push(json!({"members": members, "name": entity.identifier, "type": "class", "useAs": ["object"]}));
        }
        if types.is_empty() {
            return Ok(());
        }
        for (id, own) in (1..).zip(&mut types) {
            own["id"] = json!(id);
        }
        let name = self.source.file_stem().unwrap_or_default().to_string_lossy();
        write_new(
            &self.claim_path("", &name, "tiled-project"),
            json_text(&json!({"folders": ["."], "propertyTypes": types})).as_bytes(),
        )
    }
}
