//! Swapping one tileset for another by matching shapes, as when art replaces a blockout.

use crate::tools::{Fitter, GroundTiles, is_smooth};
use crate::{Baked, Edit, Mask, Sheet, Solidity};
use std::collections::HashMap;
use std::sync::Arc;
use talus_sim::{CellPos, Flip, Gid, Grid, Size};

/// A tile whose best match differs in more than one pixel of this many stays as it is.
const TOLERANCE: usize = 8;

fn shape_at(sheet: &Sheet, id: u32, cell: Size) -> Option<Mask> {
    sheet
        .own_shape(id)
        .map(|shape| shape.heightmaps.to_mask().resized(cell))
        .filter(|mask| !mask.is_empty() && sheet.solidity(id) != Solidity::None)
}

/// A tileset's place among a map's gids. Its own gids count from 1.
#[derive(Clone, Copy)]
struct Span {
    first: u32,
    count: u32,
}

impl Span {
    fn own(self, gid: Gid) -> Option<Gid> {
        gid.tile().checked_sub(self.first).filter(|id| *id < self.count).map(|id| gid.with_tile(id + 1))
    }

    fn in_map(self, own: Gid) -> Gid {
        own.with_tile(self.first + own.tile() - 1)
    }
}

/// One column of ground that is open above.
struct Top {
    place: CellPos,
    /// How many cells its surface runs through.
    rows: i32,
    /// Of each pixel, from the map's top.
    depths: Vec<i32>,
}

/// The stretches of ground that can be walked without a step, each from left to right.
fn stretches(grid: &Grid, span: Span, ground: &GroundTiles, cell: Size) -> Vec<Vec<Top>> {
    let top_at = |(place, gid): (CellPos, Gid)| {
        let own = span.own(gid).filter(|_| span.own(grid.get(place.moved(0, -1))).is_none())?;
        let (depths, rows) = ground.surface_of(own, span.own(grid.get(place.moved(0, 1))), cell)?;
        let depths: Vec<_> = depths.iter().map(|depth| place.y * cell.height + depth).collect();
        is_smooth(&depths, cell).then_some(Top { place, rows, depths })
    };
    let mut tops: Vec<_> = grid.iter().filter_map(top_at).collect();
    tops.sort_unstable_by_key(|top| (top.place.x, top.place.y));
    let (mut stretches, mut ends) = (Vec::<Vec<Top>>::new(), HashMap::<CellPos, usize>::new());
    for top in tops {
        let joins = |index: &usize| {
            let end = stretches[*index].last().and_then(|left| left.depths.last());
            end.is_some_and(|end| is_smooth(&[*end, top.depths[0]], cell))
        };
        let left = (-2..=2).map(|down| top.place.moved(-1, down)).find(|left| ends.get(left).is_some_and(joins));
        let index = left.and_then(|left| ends.remove(&left)).unwrap_or(stretches.len());
        stretches.resize_with(stretches.len().max(index + 1), Vec::new);
        ends.insert(top.place, index);
        stretches[index].push(top);
    }
    stretches
}

impl Baked {
    /// Returns how many cells were swapped, and how many had no match.
    pub fn swap_tileset(&self, edit: &mut Edit, old: &Arc<Sheet>, new: &Arc<Sheet>) -> Option<(u64, u64)> {
        let firsts = self.adopt(edit, &[(old.clone(), 0), (new.clone(), new.id_limit())])?;
        let [from, to] =
            [(0, old), (1, new)].map(|(index, sheet)| Span { first: firsts[index], count: sheet.id_limit() });
        let cell = self.map.cell;
        let [old_ground, ground] = [old, new].map(|sheet| GroundTiles::of(sheet, &Vec::from_iter(sheet.ids()), cell));
        let fitter = Fitter::new(&ground, cell);
        let flips = [Flip::NONE, Flip::HORIZONTAL].into_iter().chain(Flip::ALL).filter(|flip| flip.size(cell) == cell);
        let shapes: Vec<_> = new.ids().filter_map(|id| Some((id, shape_at(new, id, cell)?))).collect();
        // Upright tiles come first, and so win ties: art has a right way up.
        let candidates: Vec<_> = flips
            .flat_map(|flip| shapes.iter().map(move |(id, mask)| (Gid(id + 1).flipped(flip), mask.flipped(flip))))
            .collect();
        // With the count of pixels that differ.
        let best_match = |own: Gid| {
            let wanted = shape_at(old, own.tile() - 1, cell)?.flipped(own.flip()).resized(cell);
            let alike =
                candidates.iter().filter(|(gid, _)| new.solidity(gid.tile() - 1) == old.solidity(own.tile() - 1));
            let best =
                alike.map(|(gid, mask)| (*gid, mask.difference(&wanted))).min_by_key(|(_, difference)| *difference);
            best.filter(|(_, difference)| difference * TOLERANCE <= (cell.width * cell.height) as usize)
        };
        let mut matches = HashMap::new();
        let mut match_for = |gid: Gid| *matches.entry(gid).or_insert_with(|| best_match(from.own(gid)?));
        let (mut swapped, mut left) = (0, 0);
        for layer in self.map.layers.iter().filter(|layer| layer.grid().is_some()) {
            let Some(cells) = edit.node(&self.key(layer.id()))?.child_or_new("data").cells.as_mut() else { continue };
            let grid = &mut cells.grid;
            let mut places: Vec<_> = grid.iter().filter(|(_, gid)| from.own(*gid).is_some()).collect();
            places.sort_unstable();
            let count = places.len() as u64;

            // The nearest tiles would not join where they are not the same, so such ground is laid again as a whole.
            for stretch in stretches(grid, from, &old_ground, cell) {
                let mut surface = stretch.iter().flat_map(|top| (0..top.rows).map(|down| top.place.moved(0, down)));
                let is_same = surface.all(|place| {
                    match_for(grid.get(place)).is_some_and(|(_, difference)| difference <= cell.width as usize / 2)
                });
                let Some(fitter) = fitter.as_ref().filter(|_| !is_same) else { continue };
                let line: Vec<_> = stretch.iter().map(|top| top.depths.clone()).collect();
                let (ends, mut laid) =
                    ([line[0].first(), line[line.len() - 1].last()].map(|end| end.copied()), Vec::new());
                for (Top { place, rows, .. }, (row, tiles)) in stretch.iter().zip(fitter.fit(&line, ends)) {
                    laid.extend((place.y..row).map(|y| (CellPos::new(place.x, y), Gid::EMPTY)));
                    let fill = std::iter::successors(tiles.last().copied(), |above| ground.block_under(Some(*above)));
                    let depth = (place.y + rows - row).max(tiles.len() as i32) as usize;
                    let column = tiles.iter().copied().chain(fill.skip(1)).take(depth);
                    laid.extend((row..).zip(column).map(|(y, own)| (CellPos::new(place.x, y), to.in_map(own))));
                }
                let is_free = |place: CellPos| {
                    let gid = grid.get(place);
                    (self.map.is_infinite || self.map.area.contains(place))
                        && (gid.is_empty()
                            || from.own(gid).is_some_and(|own| old.solidity(own.tile() - 1) == Solidity::Solid))
                };
                if laid.iter().all(|(place, _)| is_free(*place)) {
                    laid.into_iter().for_each(|(place, gid)| grid.set(place, gid));
                }
            }

            places.retain(|(place, gid)| grid.get(*place) == *gid);
            let unmatched = places.iter().filter(|(_, gid)| match_for(*gid).is_none()).count() as u64;
            for (place, (found, _)) in places.into_iter().filter_map(|(place, gid)| Some((place, match_for(gid)?))) {
                let above = to.own(grid.get(place.moved(0, -1)));
                let chosen = if ground.is_block(found) { ground.block_under(above).unwrap_or(found) } else { found };
                grid.set(place, to.in_map(chosen));
            }
            (swapped, left) = (swapped + count - unmatched, left + unmatched);
        }
        Some((swapped, left))
    }
}
