//! Tiled maps, tilesets and templates, read and written without loss, and the changes between their versions.
//!
//! A file of either format becomes one tree of [`Node`]s in the shape of Tiled's XML. Nodes remember their source text,
//! so writing changes only what was edited. [`Map`], [`Tileset`] and [`Object`] give the tree its meaning.
//!
//! A [`ChangeSet`] is what lies between two versions of a [`File`]. Applying one to a third version is a [`Merge`],
//! which names each place that it cannot decide as a [`Clash`].

mod atomic;
mod cells;
mod change_set;
mod clash;
mod conflict_record;
mod document;
mod error;
mod file;
mod json;
mod lines;
mod merge;
mod model;
mod node;
mod numbering;
mod patch;
mod paths;
mod properties;
mod resize;
mod second_reader;
mod xml;

pub use atomic::{Staged, remove_abandoned_temporary_files, stage, write_atomically};
pub use cells::{Cells, MAX_CELLS_A_SIDE};
pub use change_set::{Applied, ChangeSet, Prefer};
pub use clash::{Clash, Side, Spot};
pub use conflict_record::{ConflictRecord, GitMerge};
pub use document::{Document, Format, Kind};
pub use error::{Error, Fault};
pub use file::{File, json_text};
pub use merge::Merge;
pub use model::{
    BLEND_MODES, ImageRef, ImageSource, Layer, LayerKind, Look, MAX_CELL_PIXELS, Map, Object, ObjectShape, Tile,
    Tileset, TilesetRef, WangColor, WangKind, WangSet, format_color, format_points, parse_color,
};
pub use node::{Node, NodeId, format_number};
pub use numbering::{change_gids, change_tile_ids, mapped_cells, visit_used_tiles};
pub use patch::{Patch, Replay};
pub use paths::{relative_path, resolve_path};
pub use properties::Property;
pub use resize::resize_map;
pub use second_reader::second_reader_objection;
