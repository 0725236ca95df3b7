//! A plain tileset of slopes, curves and ledges at any cell size, for building a level before its art exists.

use super::TilesetPlan;
use super::create::{write_new, write_new_document};
use crate::collision::{Heightmaps, Mask, Preset};
use std::path::Path;
use talus_document::{Error, MAX_CELL_PIXELS};
use talus_sim::{CellRect, Color, Direction, Image, Point, Rect, Size};

const COLUMNS: i32 = 8;
const ROWS: i32 = 7;
/// The edge, the body and the cell's border.
const SOLID: [u32; 3] = [0xffffff, 0xbcc4d2, 0x9aa4b6];
const ONE_WAY: [u32; 3] = [0xffe2a0, 0xd79a3a, 0xc2862c];

/// Each shape with the cells of the sheet that it is cut into, and whether it is one-way.
const LAYOUT: [(Preset, CellRect, bool); 17] = [
    (Preset::Full, CellRect::new(0, 0, 1, 1), false),
    (Preset::Half(Direction::Down), CellRect::new(1, 0, 1, 1), false),
    (Preset::Half(Direction::Right), CellRect::new(2, 0, 1, 1), false),
    (Preset::RAMP, CellRect::new(3, 0, 1, 1), false),
    (Preset::Hollow, CellRect::new(4, 0, 1, 1), false),
    (Preset::Round, CellRect::new(5, 0, 1, 1), false),
    (Preset::Ledge, CellRect::new(6, 0, 1, 1), true),
    (Preset::RAMP, CellRect::new(7, 0, 1, 1), true),
    (Preset::RAMP, CellRect::new(0, 1, 2, 1), false),
    (Preset::RAMP, CellRect::new(2, 1, 4, 1), false),
    (Preset::RAMP, CellRect::new(6, 1, 2, 1), true),
    (Preset::Hollow, CellRect::new(0, 2, 4, 4), false),
    (Preset::Hollow, CellRect::new(4, 2, 2, 2), false),
    (Preset::Round, CellRect::new(6, 2, 2, 2), false),
    (Preset::Round, CellRect::new(4, 4, 4, 2), false),
    (Preset::RAMP, CellRect::new(0, 6, 3, 1), false),
    (Preset::Hollow, CellRect::new(3, 6, 3, 1), false),
];

/// Writes the tileset, and its image beside it. Its first tile is a full block.
pub fn write_blockout(path: &Path, cell: Size) -> Result<(), Error> {
    if ![cell.width, cell.height].iter().all(|side| (1..=MAX_CELL_PIXELS).contains(side)) {
        return Err(Error::new(path, "the limit for cells is 1 to 255 px a side"));
    }
    let shapes: Vec<_> = LAYOUT
        .iter()
        .map(|(preset, cells, one_way)| {
            (preset.mask(cell.pixels_of(*cells).size(), 0), cell.pixels_of(*cells), *one_way)
        })
        .collect();
    let edge = (cell.height / 16).max(1);
    let image = Image::from_fn(Size::new(COLUMNS * cell.width, ROWS * cell.height), |at| {
        let Some((mask, area, one_way)) = shapes.iter().find(|(mask, area, _)| mask.get(at - area.corner())) else {
            return [0; 4];
        };
        let is_air = |near: Point| area.contains(near) && !mask.get(near - area.corner());
        let is_edge =
            Direction::ALL.iter().any(|way| is_air(at + way.step() * edge)) || (*one_way && at.y < area.y + edge);
        let is_border =
            [(at.x, cell.width), (at.y, cell.height)].iter().any(|(at, side)| at % side == 0 || at % side == side - 1);
        Color::rgb(if *one_way { ONE_WAY } else { SOLID }[if is_edge { 0 } else { 1 + usize::from(is_border) }]).0
    });
    let png = path.with_extension("png");
    if path.exists() {
        return Err(Error::new(path, "there is a file of this name already"));
    }
    write_new(&png, &crate::files::encode_png(image.size(), image.rgba()))?;
    let mut tileset =
        TilesetPlan { image: Some(png), tile: cell, margin: 0, spacing: 0, color_key: None }.node(path)?;
    for (mask, area, one_way) in &shapes {
        for place in cell.cells_under(*area).positions() {
            let piece: Mask = mask.part(Rect::at(cell.corner_of(place) - area.corner(), cell));
            tileset.change_tile((place.y * COLUMNS + place.x) as u32, |tile| {
                if !piece.is_empty() {
                    Heightmaps::of(&piece).write(tile);
                }
                if *one_way {
                    tile.set_property("solidity", "string", "one_way");
                }
            });
        }
    }
    write_new_document(path, tileset)
}
