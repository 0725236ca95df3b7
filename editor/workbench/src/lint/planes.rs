//! Ground on the second collision plane that no player can get onto, as in a loop without its switches.

use crate::{Baked, Problem};
use std::collections::BTreeSet;
use talus_sim::{CellPos, CellRect, Entity, Plane};

/// In cells. Any larger stretch may be meant to be entered from another room.
const LARGEST_LOOP: i32 = 64;
/// In cells: a switch may be this far from a piece of ground, or as far as that is large.
const LEAST_REACH: i32 = 8;

/// Takes one group of touching cells out of `cells`, and returns what it covers.
fn take_group(cells: &mut BTreeSet<CellPos>) -> Option<CellRect> {
    let first = cells.pop_first()?;
    let mut area = CellRect::spanning(first, first);
    let mut pending = vec![first];
    while let Some(cell) = pending.pop() {
        let own = CellRect::spanning(cell, cell);
        area = area.union(own);
        pending.extend(own.grown(1).positions().filter(|other| cells.remove(other)));
    }
    Some(area)
}

pub(super) fn unreachable_planes(baked: &Baked) -> Vec<Problem> {
    let level = &baked.level;
    let classes = &baked.schema().catalogue.classes;
    let Some((class, sides)) = classes.iter().find_map(|class| Some((class, class.plane_sides?))) else {
        return Vec::new();
    };
    let leads_there = |entity: &&Entity| sides.iter().any(|side| entity.text(side) == "b");
    let switches = Vec::from_iter(level.entities_of(class.name).iter().filter(leads_there).map(|entity| entity.area));
    let mut problems = Vec::new();
    for solid in level.solids.iter().filter(|solid| solid.plane == Some(Plane::B)) {
        let shaped = solid.cells.iter().filter(|(_, gid)| solid.colliders.get(gid.tile()).is_some());
        let mut cells = shaped.map(|(cell, _)| cell).collect();
        while let Some(group) = take_group(&mut cells) {
            let side = group.width.max(group.height);
            let pixels_of = |cells| level.cell.pixels_of(cells).moved(solid.offset.x, solid.offset.y);
            let near = pixels_of(group.grown(side.max(LEAST_REACH)));
            if side <= LARGEST_LOOP && !switches.iter().any(|switch| switch.grown(1).overlaps(near)) {
                let message = format!(
                    "players pass through this ground, since it is on plane B and no {} near it leads there",
                    class.name
                );
                problems.push(Problem::warning(&baked.path, message).at(pixels_of(group).centre(), level.cell));
            }
        }
    }
    problems
}
