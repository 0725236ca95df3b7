//! A place where two sides changed one thing in different ways.

use crate::NodeId;
use serde::{Deserialize, Serialize};
use talus_sim::CellRect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Ours,
    Theirs,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Ours => Self::Theirs,
            Self::Theirs => Self::Ours,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    /// Where it is, in words. No two clashes of a merge have the same, so it also names the clash in an answer.
    pub place: String,
    /// What our side has there, in words.
    pub ours: String,
    /// What their side has there, in words.
    pub theirs: String,
    pub spot: Option<Spot>,
}

/// The part of a map or a tileset that a clash is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Cells { layer: NodeId, area: CellRect },
    Object(NodeId),
    Layer(NodeId),
    Tile { tileset: NodeId, id: u32 },
}
