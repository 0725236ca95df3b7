//! One Tiled file in memory.

use crate::{Error, Fault, Node, json, xml};
use std::path::Path;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Xml,
    Json,
}

impl Format {
    /// By Tiled's file extensions, in any letter case.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "tmx" | "tsx" | "tx" | "xml" => Some(Self::Xml),
            "tmj" | "tsj" | "tj" | "json" => Some(Self::Json),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Map,
    Tileset,
    Template,
}

impl Kind {
    /// `None` for `.json` and `.xml`, which may hold any kind.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "tmx" | "tmj" => Some(Self::Map),
            "tsx" | "tsj" => Some(Self::Tileset),
            "tx" | "tj" => Some(Self::Template),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Tileset => "tileset",
            Self::Template => "template",
        }
    }
}

/// A version of a file. A clone is cheap, and is not changed by edits to the original.
#[derive(Clone, Debug)]
pub struct Document {
    root: Arc<Node>,
    kind: Kind,
    format: Format,
    /// The text it was read from, and the tree that gave.
    source: Option<(Arc<String>, Arc<Node>)>,
}

impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        self.format == other.format && self.root == other.root
    }
}

impl Document {
    pub fn new(root: Node, format: Format) -> Result<Self, Fault> {
        let kind = [Kind::Map, Kind::Tileset, Kind::Template].into_iter().find(|kind| kind.name() == root.tag());
        let kind = kind
            .ok_or_else(|| root.fault(format!("this is a <{}>, not a Tiled map, tileset or template", root.tag())))?;
        Ok(Self { root: Arc::new(root), kind, format, source: None })
    }

    pub fn load(path: &Path) -> Result<Self, Error> {
        // A device or a pipe would be read for ever.
        if std::fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
            return Err(Error::new(path, "this is a folder or a device, not a file"));
        }
        let bytes = std::fs::read(path).map_err(|error| Error::new(path, format!("cannot be read: {error}")))?;
        Self::parse(bytes).map_err(|fault| fault.in_file(path))
    }

    pub fn parse(bytes: Vec<u8>) -> Result<Self, Fault> {
        let text = Arc::new(String::from_utf8(bytes).map_err(|error| {
            let valid = String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
            Fault::at(&valid, valid.len(), "this is not UTF-8 text; save the file as UTF-8")
        })?);
        let start = text.len() - text.trim_start_matches('\u{feff}').len();
        let read = match text[start..].trim_start().bytes().next() {
            Some(b'<') => xml::read(&text, start).map(|root| (root, Format::Xml)),
            Some(b'{') => json::read(&text, start).map(|root| (root, Format::Json)),
            Some(_) => Err(Fault::at(&text, 0, "this is not a Tiled file: it is neither XML nor a JSON object")),
            None => Err(Fault::new("the file is empty")),
        };
        let (root, format) = read.map_err(|fault| Fault::of_conflict_marker(&text).unwrap_or(fault))?;
        let document = Self::new(root, format)?;
        Ok(Self { source: Some((text, document.root.clone())), ..document })
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn root(&self) -> &Arc<Node> {
        &self.root
    }

    pub fn root_mut(&mut self) -> &mut Node {
        Arc::make_mut(&mut self.root)
    }

    /// A copy after `change`, which must leave the content as it is.
    pub(crate) fn rearranged(&self, change: impl FnOnce(&mut Node)) -> Self {
        let mut document = self.clone();
        change(document.root_mut());
        if let Some((_, original)) = document.source.as_mut().filter(|(_, original)| Arc::ptr_eq(original, &self.root))
        {
            *original = document.root.clone();
        }
        document
    }

    /// Whether both were read from the same copy of a text.
    pub(crate) fn shares_source_with(&self, other: &Self) -> bool {
        let address = |document: &Self| document.source.as_ref().map(|(text, _)| Arc::as_ptr(text));
        address(self) == address(other)
    }

    /// The length in bytes of the text that it was read from.
    pub fn source_length(&self) -> usize {
        self.source.as_ref().map_or(0, |(text, _)| text.len())
    }

    /// The file's text. What was not edited is as it was read.
    pub fn to_text(&self) -> String {
        match (&self.source, self.format) {
            (Some((text, original)), _) if *original == self.root => text.to_string(),
            (source, Format::Xml) => {
                xml::write(&self.root, source.as_ref().map(|(text, original)| (text.as_str(), &**original)))
            }
            (Some((text, original)), Format::Json) => json::rewrite(text, original, &self.root),
            (None, Format::Json) => json::write(&self.root),
        }
    }

    /// The same content in `format`, with a note for each kind of thing that the format cannot hold.
    pub fn converted(&self, format: Format) -> (Self, Vec<String>) {
        if format == self.format {
            return (self.clone(), Vec::new());
        }
        let mut lost = std::collections::BTreeSet::new();
        self.root.walk(&mut |node| match format {
            Format::Json => {
                lost.extend(node.children.iter().filter(|child| !json::has_place(node, child)).map(|child| {
                    match child.tag() {
                        crate::node::COMMENT => "comments have no place in JSON".to_owned(),
                        "data" if node.tag() == "image" => "an embedded image has no place in JSON".to_owned(),
                        tag => format!("the element <{tag}> has no place in JSON"),
                    }
                }))
            }
            Format::Xml => {
                let foreign = node.attributes().filter_map(|(name, _)| name.strip_prefix(crate::node::FOREIGN_PREFIX));
                lost.extend(foreign.map(|key| format!("the member \"{key}\" has no place in XML")));
            }
        });
        let mut converted = Self { format, source: None, ..self.clone() };
        // Old files place an image layer by `x` and `y`, which Tiled reads only in XML.
        let is_placed_the_old_way =
            |node: &Node| node.tag() == "imagelayer" && (node.get("x").is_some() || node.get("y").is_some());
        converted.root_mut().change_all(&is_placed_the_old_way, &mut |layer| {
            let has_offset = layer.get("offsetx").is_some();
            for (old, new) in [("x", "offsetx"), ("y", "offsety")] {
                if let Some(place) = layer.get(old).map(str::to_owned).filter(|place| !has_offset && place != "0") {
                    layer.set(new, place);
                }
                layer.unset(old);
            }
        });
        (converted, lost.into_iter().collect())
    }
}
