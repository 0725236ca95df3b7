//! What a rule sees of a sketch's tile: its material and its shape, whichever tile and flips give those.

use crate::automap::{WHOLLY_SOLID, solid_sides};
use crate::collision::Silhouette;
use crate::{Mask, Solidity, Tiles};
use std::collections::HashMap;
use talus_sim::Gid;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Seen {
    /// The same for all tiles that are alike.
    pub(super) gid: Gid,
    pub(super) sides: u16,
}

/// Tiles with equal ones are alike. A tile without a material is like itself alone.
#[derive(PartialEq, Eq, Hash)]
struct Likeness {
    material: Result<String, u32>,
    solidity: Solidity,
    shape: Option<Mask>,
}

/// It learns of each tile when that is first seen.
#[derive(Default)]
pub(super) struct Shapes {
    seen: HashMap<Gid, Seen>,
    firsts: HashMap<Likeness, Gid>,
}

impl Shapes {
    pub(super) fn see(&mut self, tiles: &Tiles, gid: Gid) -> Seen {
        if let Some(seen) = self.seen.get(&gid) {
            return *seen;
        }
        let seen = self.look_at(tiles, gid);
        self.seen.insert(gid, seen);
        seen
    }

    fn look_at(&mut self, tiles: &Tiles, gid: Gid) -> Seen {
        let Some((sheet, id)) = tiles.find(gid.tile()) else { return Seen { gid: Gid(gid.tile()), sides: 0 } };
        let shape = sheet.own_shape(id).map(|shape| shape.heightmaps.to_mask().flipped(gid.flip()));
        let material = super::materials::material_of(sheet, id);
        // The stamp of a curve has tiles with nothing in them.
        if shape.is_none() && material.is_none() && sheet.silhouette(id) == Silhouette::Blank {
            return Seen::default();
        }
        let solidity = sheet.solidity(id);
        let sides = match &shape {
            Some(shape) if solidity == Solidity::Solid => solid_sides(shape),
            None if material.is_some() => WHOLLY_SOLID,
            _ => 0,
        };
        let material = material.filter(|_| shape.is_some()).map(String::from).ok_or(gid.tile());
        Seen { gid: *self.firsts.entry(Likeness { material, solidity, shape }).or_insert(gid), sides }
    }
}
