//! Tiled's JSON, of every version, as the tree.

use super::raw::Raw;
use super::schema::{IMAGE, LISTS, List, MARKERS, OUTLINES, SINGLES, defaults, is_boolean, is_number};
use crate::cells::{Budget, Filler};
use crate::node::{FOREIGN_PREFIX, MAX_DEPTH, Origin};
use crate::{Cells, Fault, Node};
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::sync::Arc;
use talus_sim::{CellRect, Grid};

/// `start` skips a byte order mark.
pub(crate) fn read(text: &Arc<String>, start: usize) -> Result<Node, Fault> {
    let root: &RawValue = serde_json::from_str(&text[start..]).map_err(|error| {
        let hint = if error.is_eof() { "; it may have been cut short" } else { "" };
        Fault { line: Some(error.line()), cause: format!("broken JSON: {error}{hint}") }
    })?;
    let mut importer = Importer {
        text,
        lines: Default::default(),
        budget: Budget::default(),
        has_old_forms: false,
        has_new_forms: false,
    };
    let mut members = importer.members(Raw(root.get()), "the file")?;
    let has = |key| members.list.iter().any(|(own, _)| own == key);
    let guess =
        [("layers", "map"), ("object", "template"), ("tilewidth", "tileset")].into_iter().find(|(key, _)| has(*key));
    let tag = members.take("type").and_then(Raw::string).or(guess.map(|(_, tag)| tag.into()));
    let tag = tag.filter(|tag| ["map", "tileset", "template"].contains(&tag.as_str()));
    let tag = tag.ok_or_else(|| Fault::at(text, 0, "this JSON is not a Tiled map, tileset or template"))?;
    let mut root = importer.node(&tag, members, 0)?;
    if let Some(origin) = root.origin.as_mut().filter(|_| importer.has_old_forms && !importer.has_new_forms) {
        *origin = Arc::new(Origin {
            text: text.clone(),
            lines: origin.lines.clone(),
            offset: origin.offset,
            xml: None,
            is_old_json: true,
        });
    }
    Ok(root)
}

/// An object's members that are not yet used.
struct Members<'a> {
    raw: Raw<'a>,
    list: Vec<(String, Raw<'a>)>,
}

impl<'a> Members<'a> {
    fn take(&mut self, key: &str) -> Option<Raw<'a>> {
        let index = self.list.iter().position(|(own, _)| own == key)?;
        Some(self.list.remove(index).1).filter(|value| value.0 != "null")
    }
}

struct Importer<'a> {
    text: &'a Arc<String>,
    lines: crate::lines::Lines,
    budget: Budget,
    /// Whether properties or tiles have been met as Tiled wrote them before 1.2, and as it has since.
    has_old_forms: bool,
    has_new_forms: bool,
}

impl<'a> Importer<'a> {
    fn fault(&self, at: Raw, cause: impl Into<String>) -> Fault {
        Fault::at(self.text, at.offset_in(self.text), cause)
    }

    fn members(&self, raw: Raw<'a>, what: &str) -> Result<Members<'a>, Fault> {
        Ok(Members {
            raw,
            list: raw.members().ok_or_else(|| self.fault(raw, format!("{what} must be a JSON object")))?,
        })
    }

    fn items(&self, raw: Option<Raw<'a>>, key: &str) -> Result<Vec<Raw<'a>>, Fault> {
        raw.map_or(Ok(Vec::new()), |raw| {
            raw.items().ok_or_else(|| self.fault(raw, format!("\"{key}\" must be an array")))
        })
    }

    /// Properties and tiles were once objects, and are now arrays.
    fn note_form(&mut self, raw: Raw) {
        self.has_old_forms |= raw.0.starts_with('{');
        self.has_new_forms |= raw.0.starts_with('[');
    }

    fn check_depth(&self, at: Raw, depth: usize) -> Result<(), Fault> {
        if depth > MAX_DEPTH + 4 {
            Err(self.fault(at, "the file is nested too deeply; the limit is 64 levels"))
        } else {
            Ok(())
        }
    }

    fn origin(&self, at: Raw) -> Option<Arc<Origin>> {
        Some(Arc::new(Origin {
            text: self.text.clone(),
            lines: self.lines.clone(),
            offset: at.offset_in(self.text),
            xml: None,
            is_old_json: false,
        }))
    }

    fn node(&mut self, tag: &str, mut members: Members<'a>, depth: usize) -> Result<Node, Fault> {
        self.check_depth(members.raw, depth)?;
        let mut node = Node::new(tag);
        node.origin = self.origin(members.raw);
        if tag == "text" {
            node.text = members.take("text").and_then(Raw::scalar).unwrap_or_default();
        }
        if let Some(properties) = members.take("properties") {
            self.note_form(properties);
            self.properties(&mut node, properties, members.take("propertytypes"), depth)?;
        }
        if matches!(tag, "tileset" | "tile" | "imagelayer") {
            image(&mut node, &mut members);
        }
        if tag == "object" {
            self.shape(&mut node, &mut members)?;
        }
        for (_, key) in SINGLES.iter().filter(|(parent, _)| *parent == tag) {
            if let Some(raw) = members.take(key) {
                let mut own = self.members(raw, &format!("\"{key}\""))?;
                own.list.retain(|(name, _)| *key != "objectgroup" || name != "type");
                node.add(self.node(key, own, depth + 1)?);
            }
        }
        for list in LISTS.iter().filter(|list| list.parent == tag) {
            self.list(&mut node, list, &mut members, depth)?;
        }
        let layers = if matches!(tag, "map" | "group") { members.take("layers") } else { None };
        let data = (tag == "layer")
            .then(|| ["data", "chunks", "encoding", "compression", "startx", "starty"].map(|key| members.take(key)));
        self.attributes(&mut node, members);

        if tag == "map" {
            Budget::area_of(&node)?;
        }
        if let Some([data, chunks, encoding, compression, ..]) = data {
            let data = self.data(&node, data, chunks, [encoding, compression]);
            node.add(data.map_err(|fault| Fault {
                cause: format!("layer \"{}\": {}", node.get("name").unwrap_or(""), fault.cause),
                ..fault
            })?);
        }
        for raw in self.items(layers, "layers")? {
            let mut own = self.members(raw, "a layer")?;
            let tag = match own.take("type").and_then(Raw::string).as_deref() {
                Some("tilelayer") => "layer".to_owned(),
                Some(tag @ ("objectgroup" | "imagelayer" | "group")) => tag.to_owned(),
                other => {
                    return Err(self.fault(
                        raw,
                        format!("this layer's type is \"{}\", which Tiled does not have", other.unwrap_or("")),
                    ));
                }
            };
            node.children.push(Arc::new(self.node(&tag, own, depth + 1)?));
        }
        Ok(node)
    }

    /// Every member that is left: an attribute if exporting it would give it back, else foreign.
    fn attributes(&self, node: &mut Node, members: Members<'a>) {
        for (key, raw) in members.list {
            let is_name = key.starts_with(|first: char| first.is_ascii_alphabetic())
                && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-.".contains(&byte));
            let value = match raw.0 {
                "true" | "false" if is_boolean(&key) => Some(u8::from(raw.0 == "true").to_string()),
                _ if key == "terrain" || key == "wangid" => raw
                    .items()
                    .map(|ids| ids.iter().map(|id| if id.0 == "-1" { "" } else { id.0 }).collect::<Vec<_>>().join(",")),
                _ if is_boolean(&key) || is_number(&key) || key == "version" => raw.scalar(),
                _ => raw.string().filter(|_| is_name),
            };
            match value {
                Some(value) => node.attributes.push((key.into(), value)),
                None => node.attributes.push((format!("{FOREIGN_PREFIX}{key}").into(), raw.0.into())),
            }
        }
        let defaults = defaults(node);
        node.attributes.retain(|(name, value)| !defaults.contains(&(name, value)));
        node.origin = self.origin(members.raw);
    }

    fn list(&mut self, node: &mut Node, list: &List, members: &mut Members<'a>, depth: usize) -> Result<(), Fault> {
        let raw = members.take(list.key);
        if let Some(tiles) = raw.filter(|_| list.key == "tiles") {
            self.note_form(tiles);
        }
        let mut items = Vec::new();
        if list.key == "tiles" && raw.is_none_or(|raw| raw.0.starts_with('{')) {
            items = self.old_tiles(raw, members, depth)?;
        } else {
            for item in self.items(raw, list.key)? {
                items.push(Arc::new(self.node(
                    list.item,
                    self.members(item, &format!("each of \"{}\"", list.key))?,
                    depth + 1,
                )?));
            }
        }
        if !items.is_empty() {
            let holder = if list.wrapper.is_empty() { node } else { node.child_or_new(list.wrapper) };
            holder.children.extend(items);
        }
        Ok(())
    }

    /// Before Tiled 1.2, tiles, their properties and the types of those were three objects keyed by id.
    fn old_tiles(
        &mut self,
        tiles: Option<Raw<'a>>,
        members: &mut Members<'a>,
        depth: usize,
    ) -> Result<Vec<Arc<Node>>, Fault> {
        let by_id = |raw: Option<Raw<'a>>| raw.and_then(Raw::members).unwrap_or_default().into_iter();
        let mut nodes = BTreeMap::new();
        for (id, raw) in by_id(tiles) {
            nodes.insert(
                (id.len(), id.clone()),
                self.node("tile", self.members(raw, "a tile")?, depth + 1)?.with("id", id),
            );
        }
        let types: BTreeMap<_, _> = by_id(members.take("tilepropertytypes")).collect();
        let tile_properties = members.take("tileproperties");
        self.has_old_forms |= tile_properties.is_some();
        for (id, raw) in by_id(tile_properties) {
            let tile = nodes.entry((id.len(), id.clone())).or_insert_with(|| Node::new("tile").with("id", &id));
            self.properties(tile, raw, types.get(&id).copied(), depth)?;
        }
        Ok(nodes.into_values().map(Arc::new).collect())
    }

    fn shape(&self, object: &mut Node, members: &mut Members<'a>) -> Result<(), Fault> {
        for marker in MARKERS {
            if members.take(marker).is_some_and(|raw| raw.0 == "true") {
                object.add(Node::new(marker));
            }
        }
        for outline in OUTLINES {
            let Some(raw) = members.take(outline) else { continue };
            let mut pairs = Vec::new();
            for point in self.items(Some(raw), outline)? {
                let mut point = self.members(point, "a point")?;
                pairs.push(["x", "y"].map(|key| point.take(key).and_then(Raw::scalar).unwrap_or_default()).join(","));
            }
            let mut shape = Node::new(outline).with("points", pairs.join(" "));
            shape.origin = self.origin(raw);
            object.add(shape);
        }
        Ok(())
    }

    /// An array of typed values, or an object as in a class and before Tiled 1.2, when `types` came with it.
    fn properties(&self, owner: &mut Node, raw: Raw<'a>, types: Option<Raw<'a>>, depth: usize) -> Result<(), Fault> {
        let mut list = Vec::new();
        if let Some(members) = raw.members() {
            let types: BTreeMap<_, _> = types.and_then(Raw::members).unwrap_or_default().into_iter().collect();
            for (name, value) in members {
                let mut property = Node::new("property").with("name", &name);
                property.origin = self.origin(value);
                self.value(&mut property, types.get(&name).and_then(|kind| kind.string()), value, depth + 1)?;
                list.push(Arc::new(property));
            }
        } else {
            for item in self.items(Some(raw), "properties")? {
                list.push(Arc::new(self.typed_value("property", item, depth + 1)?));
            }
        }
        if !list.is_empty() {
            owner.child_or_new("properties").children = list;
        }
        Ok(())
    }

    fn typed_value(&self, tag: &str, raw: Raw<'a>, depth: usize) -> Result<Node, Fault> {
        let mut node = Node::new(tag);
        let mut members = self.members(raw, "a property")?;
        let kind = members.take("type").and_then(Raw::string);
        let value = members.take("value");
        self.attributes(&mut node, members);
        self.value(&mut node, kind, value.unwrap_or(Raw("\"\"")), depth)?;
        Ok(node)
    }

    fn value(&self, property: &mut Node, kind: Option<String>, value: Raw<'a>, depth: usize) -> Result<(), Fault> {
        let shown = match value.0.as_bytes()[0] {
            b'{' => "class",
            b'[' => "list",
            _ if value.is_bool() => "bool",
            _ if value.is_number() && value.0.contains(['.', 'e', 'E']) => "float",
            _ if value.is_number() => "int",
            _ => "string",
        };
        property.set_unless("type", kind.as_deref().unwrap_or(shown), "string");
        match shown {
            "class" => self.check_depth(value, depth).and_then(|()| self.properties(property, value, None, depth))?,
            "list" => {
                self.check_depth(value, depth)?;
                for item in self.items(Some(value), "value")? {
                    property.children.push(Arc::new(self.typed_value("item", item, depth + 1)?));
                }
            }
            _ => property.set_value(&value.scalar().unwrap_or_default()),
        }
        Ok(())
    }

    fn data(
        &mut self,
        layer: &Node,
        data: Option<Raw<'a>>,
        chunks: Option<Raw<'a>>,
        packing: [Option<Raw>; 2],
    ) -> Result<Node, Fault> {
        let [encoding, compression] =
            packing.map(|raw| raw.and_then(Raw::string).unwrap_or_default().to_ascii_lowercase());
        let mut node = Node::new("data").with("encoding", if encoding == "base64" { "base64" } else { "csv" });
        node.set_unless("compression", &compression, "");
        let mut cells = Cells::new(None);
        if let Some(data) = data {
            let area = self.budget.spend(layer)?;
            self.block(data, &compression, &mut cells.grid, area)?;
            cells.area = Some(area);
        } else if chunks.is_none() {
            return Err(layer.fault("there is neither \"data\" nor \"chunks\""));
        }
        for raw in self.items(chunks.filter(|_| data.is_none()), "chunks")? {
            let (mut chunk, mut members) = (Node::new("chunk"), self.members(raw, "a chunk")?);
            let data = members.take("data").ok_or_else(|| self.fault(raw, "this chunk has no \"data\""))?;
            self.attributes(&mut chunk, members);
            let area = self.budget.spend(&chunk)?;
            self.block(data, &compression, &mut cells.grid, area)?;
            Arc::make_mut(&mut cells.chunks).push(area);
        }
        node.cells = Some(cells);
        Ok(node)
    }

    fn block(&self, data: Raw, compression: &str, grid: &mut Grid, area: CellRect) -> Result<(), Fault> {
        let filler = Filler::new(grid, area);
        let filled = match (data.0.strip_prefix('[').and_then(|numbers| numbers.strip_suffix(']')), data.string()) {
            (Some(numbers), _) => filler.csv(numbers),
            (_, Some(text)) => filler.base64(&text, compression).map_err(|cause| (0, cause)),
            _ => Err((0, "\"data\" must be an array or a string".into())),
        };
        filled.map_err(|(offset, cause)| Fault::at(self.text, data.offset_in(self.text) + 1 + offset, cause))
    }
}

fn image(owner: &mut Node, members: &mut Members) {
    let mut image = Node::new("image");
    image.origin = owner.origin.clone();
    for (name, key) in IMAGE {
        let value = members.take(key).and_then(Raw::scalar).unwrap_or_default();
        image.set_unless(name, if name == "trans" { value.trim_start_matches('#') } else { &value }, "");
    }
    if image.attributes().next().is_some() {
        owner.add(image);
    }
}
