//! Properties and tiles as Tiled wrote them before 1.2: objects by name and by id, with the types in objects beside them.

use super::Json;
use crate::{Node, Property};

type Members = Vec<(String, Json)>;

/// Whether the old form can say all that `root` has. It has no place for classes, enums and lists.
pub(super) fn can_hold(root: &Node) -> bool {
    let mut can_hold = true;
    root.walk(&mut |node| {
        if node.tag() == "property" {
            can_hold &= node.get("propertytype").is_none() && !matches!(Property(node).kind(), "class" | "list");
        }
    });
    can_hold
}

/// Turns an exported file into the old form.
pub(super) fn convert(value: &mut Json) {
    match value {
        Json::Array(items) => {
            for item in items {
                convert(item);
            }
        }
        Json::Object(members) => {
            for (_, value) in members.iter_mut().filter(|(key, _)| key != "properties") {
                convert(value);
            }
            convert_properties(members);
            convert_tiles(members);
        }
        Json::Literal(_) | Json::Cells(_) | Json::Packed(..) => {}
    }
}

fn take(members: &mut Members, key: &str) -> Option<Json> {
    let index = members.iter().position(|(own, _)| own == key)?;
    Some(members.remove(index).1)
}

/// The objects in the array `key`, which leaves `members`.
fn take_objects(members: &mut Members, key: &str) -> Vec<Members> {
    if !members.iter().any(|(own, value)| own == key && matches!(value, Json::Array(_))) {
        return Vec::new();
    }
    let Some(Json::Array(items)) = take(members, key) else { return Vec::new() };
    let members_of = |item| if let Json::Object(members) = item { Some(members) } else { None };
    items.into_iter().filter_map(members_of).collect()
}

fn put_unless_empty(members: &mut Members, key: &str, object: Members) {
    if !object.is_empty() {
        members.push((key.into(), Json::Object(object)));
    }
}

fn convert_properties(members: &mut Members) {
    let mut values = Members::new();
    let mut types = Members::new();
    for mut property in take_objects(members, "properties") {
        let Some(Json::Literal(name)) = take(&mut property, "name") else { continue };
        let name: String = serde_json::from_str(&name).unwrap_or(name);
        values.extend(take(&mut property, "value").map(|value| (name.clone(), value)));
        types.extend(take(&mut property, "type").map(|kind| (name, kind)));
    }
    put_unless_empty(members, "properties", values);
    put_unless_empty(members, "propertytypes", types);
}

fn convert_tiles(members: &mut Members) {
    let mut tiles = Members::new();
    let mut properties = Members::new();
    let mut types = Members::new();
    for mut tile in take_objects(members, "tiles") {
        let Some(Json::Literal(id)) = take(&mut tile, "id") else { continue };
        properties.extend(take(&mut tile, "properties").map(|own| (id.clone(), own)));
        types.extend(take(&mut tile, "propertytypes").map(|own| (id.clone(), own)));
        put_unless_empty(&mut tiles, &id, tile);
    }
    put_unless_empty(members, "tiles", tiles);
    put_unless_empty(members, "tileproperties", properties);
    put_unless_empty(members, "tilepropertytypes", types);
}
