//! What a property is worth for a map, a layer, a tile or an object.
//!
//! [`table`] declares the properties that Talus reads. A [`Scope`] finds one's value: the thing's own, or else one that
//! it inherits from its template, its tile, its class, the project's rules or its groups.

mod misplaced;
mod rules;
mod schema;
mod scope;
pub mod table;
mod tiled_types;

pub(crate) use misplaced::misplaced_properties;
pub use rules::{Alias, LayerRule, Rules, Subject};
pub(crate) use rules::{ObjectRule, Values, without_number};
pub use schema::Schema;
pub(crate) use schema::{SOLID, SPAWN, kind_of};
pub use scope::Scope;
pub use tiled_types::EnumType;
pub(crate) use tiled_types::TiledTypes;
