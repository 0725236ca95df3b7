//! The tree as Tiled's JSON.

use super::Json;
use super::schema::{IMAGE, LISTS, MARKERS, OUTLINES, SINGLES, defaults, is_boolean, is_number};
use crate::cells::Block;
use crate::node::FOREIGN_PREFIX;
use crate::{Cells, Node, Property};
use std::collections::BTreeMap;
use talus_sim::CellRect;

/// Sorted by key, as Tiled writes them.
type Members = BTreeMap<String, Json>;

pub(super) fn export(root: &Node) -> Json {
    let mut members = members(root);
    members.insert("type".into(), Json::string(root.tag()));
    object(members)
}

fn object(members: Members) -> Json {
    Json::Object(members.into_iter().collect())
}

fn attribute(name: &str, value: &str) -> Json {
    match name {
        "terrain" => {
            Json::Array(value.split(',').map(|id| Json::number(if id.trim().is_empty() { "-1" } else { id })).collect())
        }
        "wangid" => match value.strip_prefix("0x").and_then(|hex| u32::from_str_radix(hex, 16).ok()) {
            Some(nibbles) => {
                Json::Array((0..8).map(|place| Json::Literal((nibbles >> (4 * place) & 15).to_string())).collect())
            }
            None => Json::Array(value.split(',').map(Json::number).collect()),
        },
        "trans" => Json::string(&format!("#{}", value.trim_start_matches('#'))),
        _ if is_boolean(name) => Json::boolean(value),
        _ if is_number(name) => Json::number(value),
        _ => Json::string(value),
    }
}

/// The members that Talus does not know, as they were read.
fn foreign_members(node: &Node) -> Members {
    let foreign = node.attributes().filter_map(|(name, json)| Some((name.strip_prefix(FOREIGN_PREFIX)?, json)));
    foreign.map(|(key, json)| (key.to_owned(), Json::Literal(json.into()))).collect()
}

fn known_attributes(node: &Node) -> impl Iterator<Item = (&str, &str)> {
    node.attributes().filter(|(name, _)| !name.starts_with(FOREIGN_PREFIX))
}

fn members(node: &Node) -> Members {
    let tag = node.tag();
    let mut members = foreign_members(node);
    let mut put = |key: &str, value: Json| _ = members.insert(key.into(), value);
    let unless_class = |(name, _): &(&str, &str)| *name != "type" || node.get("class").is_none();
    for (name, value) in defaults(node).iter().copied().filter(unless_class).chain(known_attributes(node)) {
        put(name, attribute(name, value));
    }
    if node.is_layer() {
        put("type", Json::string(if tag == "layer" { "tilelayer" } else { tag }));
    }
    if matches!(tag, "map" | "group") {
        put(
            "layers",
            Json::Array(
                node.children
                    .iter()
                    .filter(|child| child.is_layer())
                    .map(|layer| object(self::members(layer)))
                    .collect(),
            ),
        );
    }
    if tag == "text" {
        put("text", Json::string(&node.text));
    }
    if node.properties().next().is_some() {
        put("properties", Json::Array(node.properties().map(typed_value).collect()));
    }
    for list in LISTS.iter().filter(|list| list.parent == tag) {
        let holder =
            if list.wrapper.is_empty() { Some(node) } else { node.child(list.wrapper).map(|wrapper| &**wrapper) };
        let items: Vec<_> = holder
            .iter()
            .flat_map(|holder| holder.children_named(list.item))
            .map(|item| object(self::members(item)))
            .collect();
        if !items.is_empty() || matches!(list.key, "tilesets" | "objects") {
            put(list.key, Json::Array(items));
        }
    }
    for child in &node.children {
        match (child.tag(), &child.cells) {
            (_, Some(cells)) => data(child, cells, &mut put),
            ("image", _) => {
                for (name, key) in IMAGE {
                    if let Some(value) = child.get(name) {
                        put(key, attribute(name, value));
                    }
                }
            }
            (name, _) if SINGLES.contains(&(tag, name)) => put(name, object(self::members(child))),
            (name, _) if tag == "object" && MARKERS.contains(&name) => put(name, Json::boolean("1")),
            (name, _) if tag == "object" && OUTLINES.contains(&name) => {
                put(name, points(child.get("points").unwrap_or("")))
            }
            _ => {}
        }
    }
    members
}

fn points(text: &str) -> Json {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
        Json::Object(vec![("x".into(), Json::number(x)), ("y".into(), Json::number(y))])
    };
    Json::Array(text.split_whitespace().map(point).collect())
}

fn data(node: &Node, cells: &Cells, put: &mut impl FnMut(&str, Json)) {
    let is_base64 = node.get("encoding").is_some_and(|encoding| encoding.eq_ignore_ascii_case("base64"));
    let compression = node.get("compression").unwrap_or("").to_ascii_lowercase();
    if is_base64 {
        put("encoding", Json::string("base64"));
        put("compression", Json::string(&compression));
    }
    let block = |area| {
        let block = Block { grid: cells.grid.clone(), area };
        if is_base64 { Json::Packed(block, compression.clone()) } else { Json::Cells(block) }
    };
    let number = |value: i32| Json::Literal(value.to_string());
    if let Some(area) = cells.area {
        return put("data", block(area));
    }
    let areas = cells.blocks();
    let chunk = |area: &CellRect| {
        let members = [
            ("data", block(*area)),
            ("height", number(area.height)),
            ("width", number(area.width)),
            ("x", number(area.x)),
            ("y", number(area.y)),
        ];
        Json::Object(members.map(|(key, value)| (key.to_owned(), value)).into())
    };
    put("chunks", Json::Array(areas.iter().map(chunk).collect()));
    let extent = areas.into_iter().fold(CellRect::default(), CellRect::union);
    for (key, value) in [("startx", extent.x), ("starty", extent.y), ("width", extent.width), ("height", extent.height)]
    {
        put(key, number(value));
    }
}

fn typed_value(property: Property) -> Json {
    let mut members = foreign_members(property.0);
    members.extend(known_attributes(property.0).map(|(name, value)| (name.to_owned(), Json::string(value))));
    members.insert("type".into(), Json::string(property.kind()));
    members.insert("value".into(), value(property));
    object(members)
}

fn value(property: Property) -> Json {
    match property.kind() {
        "int" | "float" | "object" => Json::number(property.value()),
        "bool" => Json::boolean(property.value()),
        "class" => {
            Json::Object(property.0.properties().map(|member| (member.name().to_owned(), value(member))).collect())
        }
        "list" => Json::Array(property.0.children_named("item").map(|item| typed_value(Property(item))).collect()),
        _ => Json::string(property.value()),
    }
}
