//! A plain tileset of slopes, curves and ledges at any cell size, for building a level before its art exists.

use super::TilesetPlan;
use super::create::{write_new, write_new_document};
use crate::collision::{Heightmaps, Mask, Preset};
use std::path::Path;
use talus_document::{Error, MAX_CELL_PIXELS, Node};
use talus_sim::{CellRect, Color, Direction, Image, Point, Rect, Size};

const COLUMNS: i32 = 8;
const ROWS: i32 = 7;
/// The edge, the body and the cell's border.
type Colors = [u32; 3];
const PLAIN: Colors = [0xffffff, 0xbcc4d2, 0x9aa4b6];
const ONE_WAY: Colors = [0xffe2a0, 0xd79a3a, 0xc2862c];
/// The materials that sketches start with.
pub(crate) const MATERIAL_COLORS: [(&str, Colors); 4] = [
    ("Green", [0xdcffd0, 0x6cb85c, 0x58a04c]),
    ("Grey", PLAIN),
    ("Red", [0xffd8cc, 0xd07460, 0xb85e4c]),
    ("Blue", [0xd0ecff, 0x5c98d0, 0x4a80b8]),
];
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

/// The shapes, once for each material, one below the other.
pub(crate) struct Blockout {
    cell: Size,
    materials: Vec<(&'static str, Colors)>,
    shapes: Vec<(Mask, Rect, bool)>,
    /// The pictures of spare tiles.
    extras: Vec<(u32, Image)>,
}

impl Blockout {
    /// A material without a name gives its tiles no class.
    pub(crate) fn new(cell: Size, materials: &[(&'static str, Colors)]) -> Self {
        let shape = |(preset, cells, one_way): &(Preset, CellRect, bool)| {
            (preset.mask(cell.pixels_of(*cells).size(), 0), cell.pixels_of(*cells), *one_way)
        };
        Self { cell, materials: materials.into(), shapes: LAYOUT.iter().map(shape).collect(), extras: Vec::new() }
    }

    /// The ids of two tiles that no shape uses.
    pub(crate) fn spare_tiles(&self) -> [u32; 2] {
        [2, 1].map(|from_the_end| (COLUMNS * ROWS - from_the_end) as u32)
    }

    pub(crate) fn draw(&mut self, id: u32, pixel: impl Fn(Point) -> [u8; 4]) {
        self.extras.push((id, Image::from_fn(self.cell, pixel)));
    }

    fn pixel(&self, whole: Point) -> [u8; 4] {
        let cell = self.cell;
        let place = self.cell.cell_at(whole);
        if let Some((_, picture)) = self.extras.iter().find(|(id, _)| *id as i32 == place.y * COLUMNS + place.x) {
            return picture.pixel(whole - cell.corner_of(place));
        }
        let at = Point::new(whole.x, whole.y % (ROWS * cell.height));
        let Some((mask, area, one_way)) = self.shapes.iter().find(|(mask, area, _)| mask.get(at - area.corner()))
        else {
            return [0; 4];
        };
        let edge = (cell.height / 16).max(1);
        let is_air = |near: Point| area.contains(near) && !mask.get(near - area.corner());
        let is_edge =
            Direction::ALL.iter().any(|way| is_air(at + way.step() * edge)) || (*one_way && at.y < area.y + edge);
        let is_border =
            [(at.x, cell.width), (at.y, cell.height)].iter().any(|(at, side)| at % side == 0 || at % side == side - 1);
        let colors = if *one_way { ONE_WAY } else { self.materials[(place.y / ROWS) as usize].1 };
        Color::rgb(colors[if is_edge { 0 } else { 1 + usize::from(is_border) }]).0
    }

    /// Writes the tileset, and its image beside it. `finish` has the last say about the tileset.
    pub(crate) fn write(&self, path: &Path, finish: impl FnOnce(&mut Node)) -> Result<(), Error> {
        if path.exists() {
            return Err(Error::new(path, "there is a file of this name already"));
        }
        let cell = self.cell;
        let png = path.with_extension("png");
        let size = Size::new(COLUMNS * cell.width, self.materials.len() as i32 * ROWS * cell.height);
        write_new(&png, &crate::files::encode_png(size, Image::from_fn(size, |at| self.pixel(at)).rgba()))?;
        let mut tileset =
            TilesetPlan { image: Some(png), tile: cell, margin: 0, spacing: 0, color_key: None }.node(path)?;
        for (index, (material, _)) in (0..).zip(&self.materials) {
            for (mask, area, one_way) in &self.shapes {
                for place in cell.cells_under(*area).positions() {
                    let piece = mask.part(Rect::at(cell.corner_of(place) - area.corner(), cell));
                    tileset.change_tile(((index * ROWS + place.y) * COLUMNS + place.x) as u32, |tile| {
                        if !piece.is_empty() {
                            tile.set_class(material);
                            Heightmaps::of(&piece).write(tile);
                        }
                        if *one_way {
                            tile.set_property("solidity", "string", "one_way");
                        }
                    });
                }
            }
        }
        finish(&mut tileset);
        write_new_document(path, tileset)
    }
}

/// Writes the tileset, and its image beside it. Its first tile is a full block.
pub fn write_blockout(path: &Path, cell: Size) -> Result<(), Error> {
    if ![cell.width, cell.height].iter().all(|side| (1..=MAX_CELL_PIXELS).contains(side)) {
        return Err(Error::new(path, "the limit for cells is 1 to 512 px a side"));
    }
    Blockout::new(cell, &[("", PLAIN)]).write(path, |_| {})
}
