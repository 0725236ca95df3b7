//! Edits to a whole map.

use crate::{Baked, Edit, Sheet};
use std::sync::Arc;
use talus_document::{Cells, Fault, change_gids, resize_map};
use talus_sim::CellRect;

impl Baked {
    /// Keeps `area`, in today's cells, which may reach outside the map. Objects and images stay on their tiles.
    pub fn resize(&self, edit: &mut Edit, area: CellRect) -> Result<(), Fault> {
        let layers = self.map.layers.iter().filter(|layer| layer.grid().is_some()).count();
        Cells::check_size(area, layers)?;
        if let Some(root) = edit.root(&self.path).filter(|_| !self.map.is_infinite) {
            resize_map(root, area);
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
