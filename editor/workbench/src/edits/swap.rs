//! Swapping one tileset for another by matching shapes, as when art replaces a blockout.

use crate::tools::GroundTiles;
use crate::{Baked, Edit, Mask, Sheet, Solidity};
use std::collections::HashMap;
use std::sync::Arc;
use talus_sim::{Flip, Gid, Size};

/// A tile whose best match differs in more than one pixel of this many stays as it is.
const TOLERANCE: usize = 8;

fn shape_at(sheet: &Sheet, id: u32, cell: Size) -> Option<Mask> {
    sheet
        .own_shape(id)
        .map(|shape| shape.heightmaps.to_mask().resized(cell))
        .filter(|mask| !mask.is_empty() && sheet.solidity(id) != Solidity::None)
}

impl Baked {
    /// Returns how many cells were swapped, and how many had no match.
    pub fn swap_tileset(&self, edit: &mut Edit, old: &Arc<Sheet>, new: &Arc<Sheet>) -> Option<(u64, u64)> {
        let firsts = self.adopt(edit, &[(old.clone(), 0), (new.clone(), new.id_limit())])?;
        let (cell, ground) = (self.map.cell, GroundTiles::of(new, &Vec::from_iter(new.ids()), self.map.cell));
        let flips = [Flip::NONE, Flip::HORIZONTAL].into_iter().chain(Flip::ALL).filter(|flip| flip.size(cell) == cell);
        let shapes: Vec<_> = new.ids().filter_map(|id| Some((id, shape_at(new, id, cell)?))).collect();
        // Upright tiles come first, and so win ties: art has a right way up.
        let candidates: Vec<_> = flips
            .flat_map(|flip| shapes.iter().map(move |(id, mask)| (Gid(id + 1).flipped(flip), mask.flipped(flip))))
            .collect();
        let best_match = |id: u32, flip: Flip| {
            let wanted = shape_at(old, id, cell)?.flipped(flip).resized(cell);
            let alike = candidates.iter().filter(|(gid, _)| new.solidity(gid.tile() - 1) == old.solidity(id));
            let (gid, mask) = alike.min_by_key(|(_, mask)| mask.difference(&wanted))?;
            (mask.difference(&wanted) * TOLERANCE <= (cell.width * cell.height) as usize).then_some(*gid)
        };
        let (mut matches, mut swapped, mut left) = (HashMap::new(), 0, 0);
        for layer in self.map.layers.iter().filter(|layer| layer.grid().is_some()) {
            let Some(cells) = edit.node(&self.key(layer.id()))?.child_or_new("data").cells.as_mut() else { continue };
            let mut own: Vec<_> = cells
                .grid
                .iter()
                .filter(|(_, gid)| (firsts[0]..firsts[0] + old.id_limit()).contains(&gid.tile()))
                .collect();
            own.sort_unstable();
            for (place, gid) in own {
                let Some(found) = *matches.entry(gid).or_insert_with(|| best_match(gid.tile() - firsts[0], gid.flip()))
                else {
                    left += 1;
                    continue;
                };
                let above = cells.grid.get(place.moved(0, -1));
                let above = above
                    .tile()
                    .checked_sub(firsts[1])
                    .filter(|id| *id < new.id_limit())
                    .map(|id| above.with_tile(id + 1));
                let chosen = if ground.is_block(found) { ground.block_under(above).unwrap_or(found) } else { found };
                cells.grid.set(place, chosen.with_tile(firsts[1] + chosen.tile() - 1));
                swapped += 1;
            }
        }
        Some((swapped, left))
    }
}
