//! Rules that place tiles, in the form of Tiled's automapping.
//!
//! A *rule map* is a map whose layers hold rules. This module reads and writes those, and applies them as Tiled's
//! AutoMap command does. Sketch layers apply the same rules in another way.

mod apply;
mod fitting;
mod list;
mod options;
mod read;
mod rule;
mod special;
mod write;

pub(crate) use fitting::{Fitting, Variant};
pub use list::RuleList;
pub use options::{Border, MapOptions, RuleOptions, Stagger};
pub use rule::{Condition, Output, OutputLayer, Put, Rule, RuleMap, Test};
pub(crate) use rule::{WHOLLY_SOLID, bounds_of, solid_sides};
pub(crate) use special::{MATCH_TYPE, SPECIAL_TILESET, Special, special_tileset};
