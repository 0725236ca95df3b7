//! One version of any file that the editor can change.

use crate::{Cells, Document, Fault, Kind, Map, Tileset};
use serde::Serialize;
use std::sync::Arc;

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// A clone is cheap. Equality is of content, and ignores the layout of a Tiled file.
#[derive(Clone, Debug, PartialEq)]
pub enum File {
    Tiled(Document),
    /// A project's settings in TOML, a world or a Tiled project in JSON, or a script.
    Text(Arc<str>),
}

impl File {
    pub fn parse_tiled(bytes: Vec<u8>) -> Result<Self, Fault> {
        let file = Self::Tiled(Document::parse(bytes)?);
        file.validate()?;
        Ok(file)
    }

    pub fn parse_text(bytes: Vec<u8>) -> Result<Self, Fault> {
        let text =
            String::from_utf8(bytes).map_err(|_| Fault::new("this is not UTF-8 text; save the file as UTF-8"))?;
        match Fault::of_conflict_marker(&text) {
            Some(fault) => Err(fault),
            None => Ok(Self::Text(text.into())),
        }
    }

    /// The editor holds only what passes this, so it can always read a map or a tileset that it holds.
    pub fn validate(&self) -> Result<(), Fault> {
        let Self::Tiled(document) = self else { return Ok(()) };
        match document.kind() {
            Kind::Map => {
                let map = Map::read(document.root())?;
                let tile_layers = map.layers.iter().filter(|layer| layer.grid().is_some());
                let areas = tile_layers.filter_map(|layer| layer.node.child("data")?.cells.as_ref()?.area);
                Cells::check_size(map.area, areas.filter(|area| *area == map.area).count())
            }
            Kind::Tileset => Tileset::read(document.root()).map(drop),
            Kind::Template => Ok(()),
        }
    }

    pub fn to_text(&self) -> String {
        match self {
            Self::Tiled(document) => document.to_text(),
            Self::Text(text) => text.to_string(),
        }
    }

    pub fn document(&self) -> Option<&Document> {
        match self {
            Self::Tiled(document) => Some(document),
            Self::Text(_) => None,
        }
    }

    pub fn kind(&self) -> Option<Kind> {
        self.document().map(Document::kind)
    }

    /// Whether `other` is this very version, and not only one with equal content. It takes no time for any map.
    pub fn is_same_version(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Tiled(own), Self::Tiled(other)) => Arc::ptr_eq(own.root(), other.root()),
            (Self::Text(own), Self::Text(other)) => own == other,
            _ => false,
        }
    }

    /// A text file with the content `text`, and with the byte order mark and the line ends that `model` has.
    pub fn text_like(model: &str, text: &str) -> Self {
        let mut text = text.replace("\r\n", "\n");
        if model.contains("\r\n") {
            text = text.replace('\n', "\r\n");
        }
        if model.starts_with(BYTE_ORDER_MARK) {
            text.insert(0, BYTE_ORDER_MARK);
        }
        Self::Text(text.into())
    }
}

/// A world or a Tiled project, indented as Tiled does it.
pub fn json_text(value: &serde_json::Value) -> String {
    let formatter = serde_json::ser::PrettyFormatter::with_indent(b"    ");
    let mut writer = serde_json::Serializer::with_formatter(Vec::new(), formatter);
    value.serialize(&mut writer).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&writer.into_inner()).into_owned() + "\n"
}
