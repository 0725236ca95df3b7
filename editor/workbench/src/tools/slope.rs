//! The slope brush: ground that follows a drawn line, filled in below.

use super::{Fitter, GroundTiles, Guide, NO_ROOM, Refusal, ToolContext};
use crate::{Brush, BrushKind};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use talus_sim::{CellPos, CellRect, Direction, Gid, Plane, Point, Solids};

const MOST_COLUMNS: usize = 512;
/// How far an infinite map is filled below the line.
const INFINITE_DEPTH: i32 = 8;

impl ToolContext<'_> {
    pub(super) fn paint_slope(&mut self) -> Result<(), Refusal> {
        self.label("Paint a slope");
        self.tile_layer()?;
        let (sheet, cell, offset) =
            (self.sheet().ok_or("Add a tileset first")?, self.baked.map.cell, self.layer_offset());
        let stroke: Vec<_> = self.gesture.points.iter().map(|point| self.pixel_at(*point)).collect();
        if self.gesture.button.is_none() {
            let hovered = cell.cell_at(stroke[0]);
            self.frame(CellRect::spanning(hovered, hovered));
            return self.painter().map(drop);
        }
        let path = Brush {
            kind: if self.gesture.modifiers.shift { BrushKind::Line } else { BrushKind::Heights },
            ..Brush::default()
        }
        .path(&stroke);
        self.guides.push(Guide::Path(
            path.iter().map(|point| [point.x + offset.x, point.y + offset.y].map(f64::from)).collect(),
        ));
        let depths: BTreeMap<_, _> = path.iter().map(|point| (point.x, point.y)).collect();
        let (Some((&left, _)), Some((&right, _))) = (depths.first_key_value(), depths.last_key_value()) else {
            return Ok(());
        };
        let columns: Vec<_> = (left.div_euclid(cell.width)..=right.div_euclid(cell.width)).take(MOST_COLUMNS).collect();
        let line: Vec<Vec<_>> = columns
            .iter()
            .map(|column| (0..cell.width).map(|x| depths[&(column * cell.width + x).clamp(left, right)]).collect())
            .collect();

        let terrain = self.baked.level.terrain(Plane::A, &[]);
        let ground_near = |x: i32, y: i32| {
            let top = y - cell.height / 2;
            let hit = terrain.cast(Point::new(x, top) + offset, Direction::Down, cell.height, Solids::Hard)?;
            (hit.distance > 0).then_some(top + hit.distance)
        };
        let ends = [
            ground_near(columns[0] * cell.width - 1, line[0][0]),
            ground_near((columns[0] + line.len() as i32) * cell.width, line[line.len() - 1][cell.width as usize - 1]),
        ];

        // Picking some ground in the palette keeps the brush to that, on a sheet that has several kinds.
        let stamp = self.toolbox.stamp.iter().flat_map(|stamp| stamp.tiles());
        let picked =
            BTreeSet::from_iter(stamp.filter(|(_, tile, _)| tile.tileset == sheet.key).map(|(_, tile, _)| tile.id));
        let ground =
            Some(GroundTiles::of(sheet, &Vec::from_iter(picked), cell)).filter(GroundTiles::has_blocks_and_slopes);
        let ground = ground.unwrap_or_else(|| GroundTiles::of(sheet, &Vec::from_iter(sheet.ids()), cell));
        let fitter = Fitter::new(&ground, cell)
            .ok_or("This tileset has no floor shapes of the cells' size: give its tiles collision first")?;
        let first_gid = self.baked.adopt(&mut self.edit, &[(sheet.clone(), sheet.id_limit())]).ok_or(NO_ROOM)?[0];
        let own = |gid: Gid| {
            gid.tile().checked_sub(first_gid).filter(|id| *id < sheet.id_limit()).map(|id| gid.with_tile(id + 1))
        };
        let is_ground = |gid: Gid| {
            own(gid).is_some_and(|own| {
                sheet.own_shape(own.tile() - 1).is_some() && sheet.solidity(own.tile() - 1) == crate::Solidity::Solid
            })
        };
        let is_block = |gid: Gid| {
            is_ground(gid)
                && sheet
                    .own_shape(gid.tile() - first_gid)
                    .and_then(|shape| shape.as_cell.clone())
                    .is_some_and(|shape| shape.is_full())
        };
        let painted_bottom = self.baked.map.is_infinite.then(|| cell.cells_under(self.baked.level.bounds).bottom());
        let (mut painter, mut blocks) = (self.painter()?, HashMap::new());
        for (x, (row, surface)) in columns.into_iter().zip(fitter.fit(&line, ends)) {
            let at = |y: i32| CellPos::new(x, y);
            let was_buried = is_block(painter.grid.get(at(row)));
            // Ground that stood on this cell is cut away; a ceiling further up is not.
            let mut above = row - 1;
            while was_buried && is_ground(painter.grid.get(at(above))) {
                painter.set(at(above), Gid::EMPTY);
                above -= 1;
            }
            let (mut last, mut y) = (None, row);
            let bottom = painted_bottom.map_or(painter.area.bottom(), |bottom| bottom.max(row + INFINITE_DEPTH));
            let mut surface = surface.into_iter();
            while let Some(gid) = surface
                .next()
                .or_else(|| *blocks.entry(last).or_insert_with(|| ground.block_under(last)))
                .filter(|_| y < bottom)
            {
                let reached_old_ground = y > row + 1 && is_block(painter.grid.get(at(y)));
                painter.set(at(y), gid.with_tile(first_gid + gid.tile() - 1));
                (last, y) = (Some(gid), y + 1);
                if reached_old_ground {
                    break;
                }
            }
        }
        Ok(())
    }
}
