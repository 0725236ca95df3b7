//! Merging a layer into the one below, and shifting layers.

use super::{Notice, Workbench};
use crate::{Baked, Edit, Selection};
use talus_document::{Layer, LayerKind};
use talus_sim::{CellPos, Grid, Size};

fn merge_into(baked: &Baked, edit: &mut Edit, upper: &Layer, lower: &Layer) -> Result<(), &'static str> {
    if upper.look.locked || lower.look.locked {
        return Err("One of the two layers is locked");
    }
    match (&upper.kind, &lower.kind) {
        _ if upper.node.tag() == lower.node.tag() && baked.rules_of(upper.id()) != baked.rules_of(lower.id()) => {
            return Err(
                "The two layers differ in collision, plane or role, so merging them would change how the level plays",
            );
        }
        (LayerKind::Tiles(_), LayerKind::Tiles(_)) if upper.look.offset != lower.look.offset => {
            return Err("The two layers have different offsets, so their cells do not lie on each other");
        }
        (LayerKind::Tiles(grid), LayerKind::Tiles(_)) => {
            let Some(node) = edit.node(&baked.key(lower.id())) else { return Ok(()) };
            let cells = node.cells_mut((!baked.map.is_infinite).then_some(baked.map.area));
            let area = cells.area;
            for (cell, gid) in grid.iter().filter(|(cell, _)| area.is_none_or(|area| area.contains(*cell))) {
                cells.grid.set(cell, gid);
            }
        }
        (LayerKind::Objects { .. }, LayerKind::Objects { .. }) => {
            let objects = baked.objects_in(upper.id()).iter().map(|placed| placed.id()).collect();
            baked.move_objects_to_layer(edit, &objects, lower.id());
        }
        _ => return Err("Only two tile layers, or two object layers, can be merged"),
    }
    if let Some(root) = edit.root(&baked.path) {
        root.take(upper.id());
    }
    Ok(())
}

impl Baked {
    /// Shifts the chosen layers by cells. With `wraps`, what leaves a finite map on one side comes in on the other.
    pub fn offset_layers(&self, edit: &mut Edit, selection: &Selection, by: Size, wraps: bool) {
        let area = self.map.area;
        let cell = self.map.cell;
        let wraps = wraps && !self.map.is_infinite;
        let shifted = |place: CellPos| {
            let CellPos { x, y } = place.moved(by.width, by.height);
            if wraps { CellPos::new(x.rem_euclid(area.width), y.rem_euclid(area.height)) } else { CellPos::new(x, y) }
        };
        for layer in selection.chosen_layers(self).into_iter().filter(|_| by != Size::default()) {
            if let Some((grid, node)) = layer.node.grid().zip(edit.node(&self.key(layer.id()))) {
                let cells = node.cells_mut(None);
                let kept = cells.area.unwrap_or(self.paintable);
                let moved = grid.iter().map(|(place, gid)| (shifted(place), gid));
                cells.grid = Grid::from_iter(moved.filter(|(place, _)| kept.contains(*place)));
            }
            let objects = self.objects_in(layer.id()).iter().map(|placed| placed.id()).collect();
            self.change_objects(edit, &objects, |placed, node| {
                let old = cell.cell_at(placed.area().centre());
                let shift = cell.corner_of(shifted(old)) - cell.corner_of(old);
                let [x, y] = placed.object.position;
                crate::edits::set_position(node, [x + f64::from(shift.x), y + f64::from(shift.y)]);
            });
        }
    }
}

impl Workbench {
    pub fn merge_down(&mut self) {
        let Some((baked, current)) = self.baked().zip(self.tab().and_then(|tab| tab.selection.layer)) else { return };
        let Some(upper) = baked.map.layer(current) else { return };
        let siblings = upper.groups.last().unwrap_or(&baked.map.node).children.iter().filter(|child| child.is_layer());
        let below = siblings.take_while(|sibling| sibling.id() != current).last();
        let mut edit = self.edit("Merge down");
        let lower = below.and_then(|node| baked.map.layer(node.id())).ok_or("There is no layer below this one");
        match lower.and_then(|lower| merge_into(&baked, &mut edit, upper, lower).map(|()| lower.id())) {
            Ok(lower) => {
                self.choose_layer(Some(lower));
                self.commit(edit);
            }
            Err(cause) => self.notices.push(Notice::Failed(cause.into())),
        }
    }
}
