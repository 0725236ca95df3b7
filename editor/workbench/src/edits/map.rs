//! Edits to a whole map.

use super::numbering::change_gids;
use super::set_position;
use crate::{Baked, Edit, Sheet};
use std::sync::Arc;
use talus_document::{Cells, Fault, format_number};
use talus_sim::{CellPos, CellRect, Gid};

impl Baked {
    /// Keeps `area`, in today's cells, which may reach outside the map. Objects and images stay on their tiles.
    pub fn resize(&self, edit: &mut Edit, area: CellRect) -> Result<(), Fault> {
        let layers = self.map.layers.iter().filter(|layer| layer.grid().is_some()).count();
        Cells::check_size(area, layers)?;
        let Some(root) = edit.root(&self.path).filter(|_| !self.map.is_infinite) else { return Ok(()) };
        root.set("width", area.width);
        root.set("height", area.height);
        let shift = self.map.cell.corner_of(area.corner());
        let shifted = |node: &talus_document::Node, names: [&str; 2]| {
            let [x, y] = names.map(|name| node.number(name).ok().flatten().unwrap_or(0.0));
            [x - f64::from(shift.x), y - f64::from(shift.y)]
        };
        for layer in &self.map.layers {
            let Some(node) = root.find_mut(layer.id()) else { continue };
            if let Some(old) = layer.grid() {
                let (mut cells, mut row) = (
                    Cells::new(Some(CellRect::new(0, 0, area.width, area.height))),
                    vec![Gid::EMPTY; area.width as usize],
                );
                for y in 0..area.height {
                    old.read_row(area.corner().moved(0, y), &mut row);
                    cells.grid.write_row(CellPos::new(0, y), &row);
                }
                node.set("width", area.width);
                node.set("height", area.height);
                *node.cells_mut(None) = cells;
            } else if node.tag() == "imagelayer" && area.corner() != CellPos::default() {
                ["x", "y"].into_iter().for_each(|old_name| node.unset(old_name));
                let offset = [layer.own.offset[0] - f64::from(shift.x), layer.own.offset[1] - f64::from(shift.y)];
                ["offsetx", "offsety"]
                    .into_iter()
                    .zip(offset)
                    .for_each(|(name, value)| node.set_unless(name, format_number(value), "0"));
            } else if node.tag() == "objectgroup" && area.corner() != CellPos::default() {
                node.change_all(&|node| node.tag() == "object", &mut |object| {
                    set_position(object, shifted(object, ["x", "y"]))
                });
            }
        }
        Ok(())
    }

    /// In every tile layer and tile object, each use keeping its flips. A tile is a tileset and an id in it.
    pub fn replace_tile(&self, edit: &mut Edit, old: &(Arc<Sheet>, u32), new: &(Arc<Sheet>, u32)) -> Option<()> {
        let firsts = self.adopt(edit, &[(old.0.clone(), 0), (new.0.clone(), new.1 + 1)])?;
        change_gids(edit.root(&self.path)?, |gid| {
            if gid.tile() == firsts[0] + old.1 { gid.with_tile(firsts[1] + new.1) } else { gid }
        });
        Some(())
    }
}
