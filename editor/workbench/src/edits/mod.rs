//! The edits that menus and panels make. Each writes into an [`crate::Edit`], and changes nothing by itself.

mod layers;
mod map;
mod numbering;
mod objects;

mod templates;
mod tilesets;

pub use layers::{LayerPlace, NewLayer};
pub(crate) use layers::{claim_ids, put_layer};
pub(crate) use objects::set_position;
pub(crate) use tilesets::image_node;
