//! A map's size. Resizing can move every cell and object, and the file does not say by how much. So the shift is found
//! from the content, and all three maps are brought to one frame before their cells are compared.

use super::identity::{layers_of, objects_of};
use super::referee::Referee;
use super::sides::Sides;
use crate::cells::Budget;
use crate::resize::{moved_cells, number, reframe};
use crate::{Node, NodeId, Side};
use std::collections::{BTreeSet, HashMap};
use talus_sim::{CellPos, CellRect, Gid, Grid};

/// About so many cells of each layer, and so many objects, are compared to find a shift.
const SAMPLED_CELLS: usize = 1000;
const SAMPLED_OBJECTS: usize = 200;
/// An object that is in its place says as much as this many cells.
const OBJECT_WEIGHT: usize = 4;
/// Every shift is tried when a side has changed by at most so many cells.
const SMALL_CHANGE: i32 = 16;

/// Where a map lies, in the base's cells.
#[derive(Clone, Copy, PartialEq)]
struct Frame {
    origin: CellPos,
    /// From the map's own origin; `None` if it is infinite.
    area: Option<CellRect>,
}

impl Frame {
    fn in_base(self) -> Option<CellRect> {
        self.area.map(|area| area.moved(self.origin.x, self.origin.y))
    }

    fn contains(self, cell_of_base: CellPos) -> bool {
        self.in_base().is_none_or(|area| area.contains(cell_of_base))
    }

    fn describe(self) -> String {
        match self.area {
            None => "infinite".into(),
            Some(area) if self.origin == CellPos::default() => format!("{}x{} cells", area.width, area.height),
            Some(area) => {
                format!("{}x{} cells, from the old cell {},{}", area.width, area.height, self.origin.x, self.origin.y)
            }
        }
    }
}

fn area_of(map: &Node) -> Option<CellRect> {
    if map.flag("infinite") == Ok(Some(true)) { None } else { Budget::area_of(map).ok() }
}

pub(super) fn grids_of(map: &Node) -> HashMap<NodeId, &Grid> {
    layers_of(map).into_iter().filter_map(|layer| Some((layer.id(), layer.grid()?))).collect()
}

/// Rewrites the three maps to the size and the origin that the merged one has.
pub(super) fn align(referee: &mut Referee, maps: &mut Sides<Node>) {
    let base_area = area_of(&maps.base);
    let frames = maps.as_ref().map(|map| match area_of(map) {
        area if area == base_area => Frame { origin: CellPos::default(), area },
        area => Frame { origin: find_origin(&maps.base, map), area },
    });
    if frames.ours == frames.base && frames.theirs == frames.base {
        return;
    }
    let keeps_all_work = |frame: &Frame| {
        [Side::Ours, Side::Theirs]
            .iter()
            .all(|side| !cuts_off_work(*frame, &maps.base, maps.get(*side), *frames.get(*side)))
    };
    let merged = combined(&frames).filter(keeps_all_work).unwrap_or_else(|| {
        *frames.get(referee.clash("the map's size", &frames.ours.describe(), &frames.theirs.describe()))
    });

    let old_base = maps.base.clone();
    for (map, frame) in maps.all_mut().into_iter().zip(frames.all()) {
        if *frame != merged {
            reframe(map, merged.origin.moved(-frame.origin.x, -frame.origin.y), merged.area);
            restore_cut_cells(map, *frame, &old_base, merged);
        }
    }
}

/// The frame with each side's changes to the four edges, unless both moved one edge.
fn combined(frames: &Sides<Frame>) -> Option<Frame> {
    let Some(areas) = frames.map(Frame::in_base).complete() else {
        return frames.undisputed().map(|side| *frames.get(side));
    };
    let edge = |of: fn(CellRect) -> i32| {
        let edges = areas.map(of);
        edges.undisputed().map(|side| *edges.get(side))
    };
    let origin = CellPos::new(edge(|area| area.x)?, edge(|area| area.y)?);
    let area = CellRect::new(0, 0, edge(CellRect::right)? - origin.x, edge(CellRect::bottom)? - origin.y);
    (!area.is_empty()).then_some(Frame { origin, area: Some(area) })
}

/// Whether `map`, which lies in `own`, has a newly painted cell that `merged` leaves out.
fn cuts_off_work(merged: Frame, base: &Node, map: &Node, own: Frame) -> bool {
    let Some(kept) = merged.in_base() else { return false };
    if own.in_base().is_some_and(|area| area.intersection(kept) == area) {
        return false;
    }
    let old_grids = grids_of(base);
    grids_of(map).into_iter().any(|(layer, grid)| {
        grid.iter().any(|(cell, gid)| {
            let cell = cell.moved(own.origin.x, own.origin.y);
            !kept.contains(cell) && old_grids.get(&layer).is_none_or(|old| old.get(cell) != gid)
        })
    })
}

/// Cells that a side cut off were not erased by it. Where the merged map has room for them, they count as unchanged.
fn restore_cut_cells(map: &mut Node, own: Frame, base: &Node, merged: Frame) {
    let old_grids = grids_of(base);
    map.change_layers(&mut |layer| {
        let Some(old) = old_grids.get(&layer.id()) else { return };
        let extent = old.extent();
        if own.in_base().is_none_or(|area| area.intersection(extent) == extent) {
            return;
        }
        let cut: Grid = old.iter().filter(|(cell, _)| !own.contains(*cell)).collect();
        let grid = &mut layer.cells_mut(merged.area).grid;
        for (cell, gid) in moved_cells(&cut, merged.origin, merged.area).iter() {
            grid.set(cell, gid);
        }
    });
}

/// The cell of `base` that is the first of `map`: the one with which most cells and objects are where they were.
fn find_origin(base: &Node, map: &Node) -> CellPos {
    let new_grids = grids_of(map);
    let mut samples: Vec<(&Grid, CellPos, Gid)> = Vec::new();
    let mut columns = likely_shifts(number(base, "width") - number(map, "width"));
    let mut rows = likely_shifts(number(base, "height") - number(map, "height"));
    for (layer, old) in grids_of(base) {
        let Some(new) = new_grids.get(&layer) else { continue };
        let step = old.iter().count() / SAMPLED_CELLS + 1;
        samples.extend(old.iter().step_by(step).map(|(cell, gid)| (*new, cell, gid)));
        let (old, new) = (old.bounds(), new.bounds());
        columns.extend([old.x - new.x, old.right() - new.right()]);
        rows.extend([old.y - new.y, old.bottom() - new.bottom()]);
    }
    let object_shifts = object_shifts(base, map);
    if let Some((commonest, _)) = object_shifts.iter().max_by_key(|(shift, count)| (**count, **shift)) {
        columns.insert(commonest.x);
        rows.insert(commonest.y);
    }

    let score = |origin: &CellPos| {
        let cells = samples.iter().filter(|(new, cell, gid)| new.get(cell.moved(-origin.x, -origin.y)) == *gid);
        let objects = object_shifts.get(origin).copied().unwrap_or(0);
        // Of shifts that fit equally well, the smallest is the likeliest.
        (cells.count() + OBJECT_WEIGHT * objects, -origin.x.abs() - origin.y.abs())
    };
    let origins = rows.iter().flat_map(|y| columns.iter().map(|x| CellPos::new(*x, *y)));
    origins.max_by_key(score).unwrap_or_default()
}

/// The shifts along a side that has become `shrinkage` cells shorter.
fn likely_shifts(shrinkage: f64) -> BTreeSet<i32> {
    let shrinkage = shrinkage as i32;
    let mut shifts = BTreeSet::from([0, shrinkage / 2, shrinkage - shrinkage / 2, shrinkage]);
    if shrinkage.abs() <= SMALL_CHANGE {
        shifts.extend(shrinkage.min(0)..shrinkage.max(0));
    }
    shifts
}

/// For each shift by whole cells, how many of the sampled objects made it.
fn object_shifts(base: &Node, map: &Node) -> HashMap<CellPos, usize> {
    let new_objects: HashMap<_, _> = objects_of(map).into_iter().map(|object| (object.id(), object)).collect();
    let pairs = objects_of(base).into_iter().filter_map(|old| Some((old, *new_objects.get(&old.id())?)));
    let mut counts = HashMap::new();
    for (old, new) in pairs.take(SAMPLED_OBJECTS) {
        let x = (number(old, "x") - number(new, "x")) / number(base, "tilewidth");
        let y = (number(old, "y") - number(new, "y")) / number(base, "tileheight");
        if [x, y].iter().all(|cells| (cells - cells.round()).abs() < 1e-3 && cells.abs() < 1e5) {
            *counts.entry(CellPos::new(x.round() as i32, y.round() as i32)).or_default() += 1;
        }
    }
    counts
}
