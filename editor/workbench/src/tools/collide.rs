//! Drawing collision straight on the map: one stroke edits the heightmaps of every tile that it crosses.

use super::{Guide, Refusal, ToolContext};
use crate::Mask;
use crate::collision::{Preset, rescaled};
use std::collections::{BTreeMap, BTreeSet};
use talus_sim::Point;

impl ToolContext<'_> {
    pub(super) fn draw_collision(&mut self) -> Result<(), Refusal> {
        self.label("Draw collision");
        let (layer, grid) = self.tile_layer()?;
        let map = &self.baked.map;
        let brush = self.toolbox.brush;
        let rules = self.baked.rules_of(layer.id());
        if !rules.collision.uses_shapes() {
            return Err("This layer does not collide by shapes: see Collision in its properties");
        }
        let stroke: Vec<_> = self.gesture.points.iter().map(|point| self.pixel_at(*point)).collect();
        let path = brush.path(&stroke);
        let offset = self.layer_offset();
        let touched: BTreeSet<_> =
            path.iter().flat_map(|point| map.cell.cells_under(brush.nib(*point)).positions()).collect();
        let tiles: Vec<_> =
            touched.into_iter().map(|cell| (cell, grid.get(cell))).filter(|(_, gid)| !gid.is_empty()).collect();
        self.guides.push(Guide::Uses(tiles.iter().map(|(_, gid)| gid.tile()).collect()));
        if self.gesture.button.is_none() {
            return Ok(());
        }
        self.guides.push(Guide::Path(
            path.iter()
                .map(|point| [f64::from(point.x + offset.x) + 0.5, f64::from(point.y + offset.y) + 0.5])
                .collect(),
        ));
        let mut masks = BTreeMap::<u32, (Mask, Mask)>::new();
        for (cell, gid) in tiles {
            let Some((sheet, id, size)) =
                self.baked.tiles.find(gid.tile()).and_then(|(sheet, id)| Some((sheet, id, sheet.size_of(id)?)))
            else {
                continue;
            };
            let (_, mask) = masks.entry(gid.tile()).or_insert_with(|| {
                let stored = sheet
                    .shape_under(id, rules)
                    .map_or_else(|| Preset::Empty.mask(size, 0), |shape| shape.heightmaps.to_mask());
                let drawn = self.toolbox.drafts.over(&sheet.key_of(id), stored);
                (drawn.clone(), drawn)
            });
            let corner = map.cell.corner_of(cell);
            let mut shown = mask.flipped(gid.flip());
            let area = sheet.art(id, map.cell).area(gid, map.cell).moved(corner.x, corner.y);
            // A stroke that comes back along another row is not about this tile.
            let near = area.grown(map.cell.width.max(map.cell.height));
            let own: Vec<_> = path
                .iter()
                .filter(|point| near.contains(**point))
                .map(|point| rescaled(*point - area.corner(), area.size(), shown.size()))
                .collect();
            let own = if area.size() == shown.size() { own } else { crate::Brush::default().path(&own) };
            brush.apply(&mut shown, Point::ZERO, &own);
            *mask = shown.unflipped(gid.flip());
        }
        for (tile, (_, mask)) in masks.into_iter().filter(|(_, (old, new))| old != new) {
            for ((sheet, id), mask) in self.baked.tiles.find(tile).into_iter().zip([mask]) {
                self.toolbox.drafts.write(&mut self.edit, sheet.key_of(id), mask);
            }
        }
        Ok(())
    }
}
