//! Drawing the slopes and curves that a tileset lacks, by bending the art of its edges along them.

use crate::collision::Heightmaps;
use crate::project::write_new_document;
use crate::tools::mismatch;
use crate::{Mask, Sheet, TilesetPlan, encode_png, read_bytes, write_new};
use std::path::{Path, PathBuf};
use talus_document::Error;
use talus_sim::{Direction, Gid, Image, Point, Rect, Size};

const COLUMNS: usize = 12;
/// A line of an edge tile that is less unlike the fill than this is fill.
const PLAIN: f64 = 0.012;

/// A tile of a tileset as it shows in a cell. Its gid counts from 1.
pub(super) fn picture_of(sheet: &Sheet, gid: Gid, cell: Size) -> Image {
    let picture = sheet.picture(gid.tile() - 1);
    Image::from_fn(cell, |at| {
        let Some((image, source)) = &picture else { return [0; 4] };
        let pixel = gid.flip().source_pixel(at, cell);
        image.pixel(source.corner() + crate::collision::rescaled(pixel, gid.flip().size(cell), source.size()))
    })
}

/// The pixel that is `depth` in from the side `way` of a cell, in line with `at`.
fn inward(cell: Size, way: Direction, at: Point, depth: i32) -> Point {
    match way {
        Direction::Up => Point::new(at.x, depth),
        Direction::Down => Point::new(at.x, cell.height - 1 - depth),
        Direction::Left => Point::new(depth, at.y),
        Direction::Right => Point::new(cell.width - 1 - depth, at.y),
    }
}

/// The way that a shape's surface mostly faces.
pub(super) fn facing(mask: &Mask) -> Direction {
    let exposed = |way: Direction| {
        let whole = Rect::of_size(mask.size());
        whole
            .positions()
            .filter(|at| mask.get(*at) && whole.contains(*at + way.step()) && !mask.get(*at + way.step()))
            .count()
    };
    // What can be walked on wears the art of the top.
    let weight = |way: &Direction| exposed(*way) * if way.is_vertical() { 3 } else { 2 };
    [Direction::Left, Direction::Right, Direction::Down, Direction::Up]
        .into_iter()
        .max_by_key(weight)
        .unwrap_or(Direction::Up)
}

/// The art of one side of a block, as far in as it differs from the fill.
pub(super) struct Edge<'a> {
    way: Direction,
    art: Image,
    fill: &'a Image,
    thickness: i32,
}

impl<'a> Edge<'a> {
    pub(super) fn new(way: Direction, art: Image, fill: &'a Image) -> Self {
        let cell = fill.size();
        let (length, depth) = if way.is_vertical() { (cell.width, cell.height) } else { (cell.height, cell.width) };
        let line = |image: &Image, depth| {
            Vec::from_iter((0..length).map(|at| image.pixel(inward(cell, way, Point::new(at, at), depth))))
        };
        let unlikeness = Vec::from_iter((0..depth).map(|depth| mismatch(&line(&art, depth), &line(fill, depth))));
        // Where both have a grain of their own, they differ all the way in.
        let grain = unlikeness[unlikeness.len() * 3 / 4..].iter().copied().fold(f64::MAX, f64::min);
        let thickness = unlikeness.iter().rposition(|own| *own > PLAIN + 1.8 * grain).map_or(0, |last| last as i32 + 1);
        Self { way, art, fill, thickness }
    }

    /// How far a solid pixel lies from the surface.
    fn depth(&self, mask: &Mask, at: Point) -> i32 {
        let steps = (1..).take_while(|steps| mask.get(at + self.way.step() * *steps)).count() as i32;
        let outermost = at + self.way.step() * steps;
        if Rect::of_size(mask.size()).contains(outermost + self.way.step()) {
            return steps;
        }
        // The surface leaves the cell here, and is taken to go on at 45 degrees.
        let along = self.way.turned(1).step();
        let is_air = |at: Point| Rect::of_size(mask.size()).contains(at) && !mask.get(at);
        let longest = mask.size().width.max(mask.size().height);
        let aside = (1..longest).find(|aside| is_air(outermost + along * *aside) || is_air(outermost - along * *aside));
        steps + aside.map_or(0, |aside| aside - 1)
    }

    fn pixel(&self, at: Point, depth: i32) -> [u8; 4] {
        if depth < self.thickness {
            self.art.pixel(inward(self.fill.size(), self.way, at, depth))
        } else {
            self.fill.pixel(at)
        }
    }

    pub(super) fn along(&self, mask: &Mask) -> Image {
        Image::from_fn(mask.size(), |at| if mask.get(at) { self.pixel(at, self.depth(mask, at)) } else { [0; 4] })
    }

    /// The block under a floor, where the edge runs on into it.
    pub(super) fn under(&self, mask: &Mask) -> Image {
        Image::from_fn(mask.size(), |at| {
            let above = Point::new(at.x, mask.size().height - 1);
            self.pixel(at, at.y + if mask.get(above) { self.depth(mask, above) + 1 } else { 0 })
        })
    }
}

/// Writes pictures as a tileset in `folder`, unless it has those already, and returns its path. Each has its shape.
pub(super) fn write_tileset(
    folder: &Path,
    stem: &str,
    tiles: &[(Image, Option<Mask>)],
    cell: Size,
) -> Result<PathBuf, Error> {
    let size = Size::new(COLUMNS as i32 * cell.width, tiles.len().div_ceil(COLUMNS) as i32 * cell.height);
    let sheet = Image::from_fn(size, |at| {
        let place = cell.cell_at(at);
        tiles
            .get(place.y as usize * COLUMNS + place.x as usize)
            .map_or([0; 4], |(image, _)| image.pixel(at - cell.corner_of(place)))
    });
    let png = encode_png(size, sheet.rgba());
    let name =
        |number: u32| folder.join(if number == 1 { format!("{stem}.tsx") } else { format!("{stem}-{number}.tsx") });
    let mut number = 1;
    while name(number).exists() || name(number).with_extension("png").exists() {
        if name(number).exists() && read_bytes(&name(number).with_extension("png")).is_ok_and(|old| old == png) {
            return Ok(name(number));
        }
        number += 1;
    }
    let path = name(number);
    write_new(&path.with_extension("png"), &png)?;
    let plan =
        TilesetPlan { image: Some(path.with_extension("png")), tile: cell, margin: 0, spacing: 0, color_key: None };
    let mut tileset = plan.node(&path)?;
    for (id, (_, shape)) in (0..).zip(tiles) {
        let full = Mask::from_fn(cell, |_| true);
        tileset.change_tile(id, |tile| Heightmaps::of(shape.as_ref().unwrap_or(&full)).write(tile));
    }
    write_new_document(&path, tileset)?;
    Ok(path)
}
