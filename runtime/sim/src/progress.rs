//! What players have gained for good: all that a saved game holds. It names maps and objects as the project's files
//! do, so a save outlives changes to the levels and to the game's code.

use crate::CellPos;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// A map's name, and an object's id or else 0 for the map's spawn.
    pub checkpoint: Option<(String, u32)>,
    pub items: BTreeSet<String>,
    /// The signals that are on for good.
    pub signals: BTreeSet<String>,
    pub counts: BTreeMap<String, u32>,
    pub achievements: BTreeSet<String>,
    /// The maps that have been visited, by name.
    pub maps: BTreeMap<String, MapProgress>,
    /// By the names of the game's [`Catalogue::saved`](crate::Catalogue::saved).
    pub values: BTreeMap<String, Saved>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Saved {
    Flag(bool),
    Integer(i64),
    Text(String),
    Integers(Arc<Vec<i32>>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MapProgress {
    /// The ids of the objects that have been taken, opened or beaten.
    pub objects: BTreeSet<u32>,
    /// The cells that have been collected or broken, each with its layer's id.
    pub cells: BTreeSet<(u32, CellPos)>,
}

impl Progress {
    /// The saved field of the least ticks in which a course has been played through.
    pub const BEST_TIME: &str = "best";

    /// The saved field of what scripts keep.
    pub const OF_SCRIPTS: &str = "script";

    /// `first_map` is the name of the course's.
    pub fn best_time(&self, first_map: &str) -> Option<u32> {
        match self.values.get(&format!("{}:{first_map}", Self::BEST_TIME))? {
            Saved::Integer(ticks) => u32::try_from(*ticks).ok(),
            _ => None,
        }
    }

    pub fn count(&self, name: &str) -> u32 {
        self.counts.get(name).copied().unwrap_or(0)
    }
}
