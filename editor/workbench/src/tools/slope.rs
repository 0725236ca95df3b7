//! The slope brush: ground that follows a drawn line, filled in below.

use super::ground::tiles_like;
use super::{Fitter, GroundTiles, Guide, NO_ROOM, Refusal, ToolContext};
use crate::Sheet;
use crate::{Brush, BrushKind};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;
use talus_sim::{CellPos, CellRect, Direction, Gid, Plane, Point, Solids};

const MOST_COLUMNS: usize = 512;
/// How far an infinite map is filled below the line.
const INFINITE_DEPTH: i32 = 8;

impl<'a> ToolContext<'a> {
    /// The ground in the current layer that a stroke goes on from: the first beside or below either of its ends, and what is under that.
    fn ground_to_extend(&self, stroke: &[Point]) -> Vec<(&'a Arc<Sheet>, u32)> {
        let Ok((layer, cells)) = self.tile_layer() else { return Vec::new() };
        // A sketch's materials are chosen on purpose.
        if layer.node.property(crate::sketch::NAME).is_some() && self.toolbox.stamp.is_some() {
            return Vec::new();
        }
        let ground_at = |cell: CellPos| {
            let found = self.baked.tiles.find(cells.get(cell).tile());
            found.filter(|(sheet, id)| sheet.own_shape(*id).is_some() && sheet.solidity(*id) == crate::Solidity::Solid)
        };
        let ends = [stroke[0], stroke[stroke.len() - 1]].map(|pixel| self.baked.map.cell.cell_at(pixel));
        let near = (-1..=2)
            .flat_map(|down| ends.into_iter().flat_map(move |end| [0, -1, 1].map(|aside| end.moved(aside, down))));
        let Some(top) = near.into_iter().find(|cell| ground_at(*cell).is_some()) else { return Vec::new() };
        (-1..=2).filter_map(|down| ground_at(top.moved(0, down))).collect()
    }

    /// The tiles to build with: those like the ground that is extended, or else like those that are picked, or else all.
    fn material_for(&self, sheet: &Arc<Sheet>, stroke: &[Point]) -> GroundTiles {
        let extended =
            self.ground_to_extend(stroke).into_iter().filter(|(own, _)| own.key == sheet.key).map(|(_, id)| id);
        let stamp = self.toolbox.stamp.iter().flat_map(|stamp| stamp.tiles());
        let picked =
            BTreeSet::from_iter(stamp.filter(|(_, tile, _)| tile.tileset == sheet.key).map(|(_, tile, _)| tile.id));
        let of = |ids: &[u32]| GroundTiles::of(sheet, ids, self.baked.map.cell);
        let examples = [Vec::from_iter(extended), Vec::from_iter(picked)];
        let alike = examples.iter().filter(|ids| !ids.is_empty()).map(|ids| of(&tiles_like(sheet, ids)));
        alike.into_iter().find(GroundTiles::has_blocks_and_slopes).unwrap_or_else(|| of(&Vec::from_iter(sheet.ids())))
    }

    pub(super) fn paint_slope(&mut self) -> Result<(), Refusal> {
        self.label("Paint a slope");
        self.tile_layer()?;

        let sheet = self.sheet().ok_or("Add a tileset first")?;
        let cell = self.baked.map.cell;
        let offset = self.layer_offset();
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

        let ground = self.material_for(sheet, &stroke);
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
        let mut painter = self.painter()?;
        let mut blocks = HashMap::new();
        for (x, (row, surface)) in columns.into_iter().zip(fitter.fit(&line, ends)) {
            let at = |y: i32| CellPos::new(x, y);
            let was_buried = is_block(painter.grid.get(at(row)));
            // Ground that stood on this cell is cut away; a ceiling further up is not.
            let mut above = row - 1;
            while was_buried && is_ground(painter.grid.get(at(above))) {
                painter.set(at(above), Gid::EMPTY);
                above -= 1;
            }
            let mut last = None;
            let mut y = row;
            let bottom = painted_bottom.map_or(painter.area.bottom(), |bottom| bottom.max(row + INFINITE_DEPTH));
            let mut surface = surface.into_iter();
            while let Some(gid) = surface
                .next()
                .or_else(|| *blocks.entry(last).or_insert_with(|| ground.block_under(last)))
                .filter(|_| y < bottom)
            {
                let reached_old_ground = y > row + 1 && is_block(painter.grid.get(at(y)));
                painter.set(at(y), gid.with_tile(first_gid + gid.tile() - 1));
                last = Some(gid);
                y += 1;
                if reached_old_ground {
                    break;
                }
            }
        }
        Ok(())
    }
}
