//! Tiled maps, tilesets and templates, read and written without loss.
//!
//! A file of either format becomes one tree of [`Node`]s in the shape of Tiled's XML. Nodes remember their source text,
//! so writing changes only what was edited. [`Map`], [`Tileset`] and [`Object`] give the tree its meaning.

mod atomic;
mod cells;
mod document;
mod error;
mod json;
mod merge;
mod model;
mod node;
mod paths;
mod properties;
mod xml;

pub use atomic::{Staged, stage, write_atomically};
pub use cells::{Cells, MAX_CELLS_A_SIDE};
pub use document::{Document, Format, Kind};
pub use error::{Error, Fault};
pub use merge::{Merged, Side, merge};
pub use model::{
    ImageRef, Layer, LayerKind, Look, MAX_CELL_PIXELS, Map, Object, ObjectShape, Tile, Tileset, TilesetRef, WangColor,
    WangKind, WangSet, format_color, format_points, parse_color,
};
pub use node::{Node, NodeId, format_number};
pub use paths::{relative_path, resolve_path};
pub use properties::Property;
