//! What is solid of an object that is not one of the game's.

use super::pieces::{Cut, cut, cut_pixels};
use super::placed::{Placed, corners, extent_of};
use super::rounded;
use crate::Scope;
use crate::collision::{Figure, LayerCollision, LayerRules, Solidity, Surface, line_thickness};
use crate::properties::SOLID;
use crate::sheet::TileShape;
use talus_document::Fault;
use talus_sim::{Angle, Point, Rect, Size};

/// Of one solid object: the cells of a shape, or the pixels of a tile.
const MOST_CELLS: i64 = 1 << 22;
const MOST_PIXELS: i64 = 1 << 26;

fn pixels_around(points: impl IntoIterator<Item = [f64; 2]>) -> Rect {
    let [low, high] = extent_of(points).map(rounded);
    Rect::spanning(low, high).grown(1)
}

pub(super) fn collision(placed: &Placed, scope: &Scope, layer: &LayerRules, cell: Size) -> Result<Cut, Fault> {
    let is_solid = placed.class().eq_ignore_ascii_case(SOLID) && layer.collision != LayerCollision::None;
    let solidity = || Solidity::read(scope).map_err(|error| Fault::new(error.cause));
    let Some((sheet, id)) = &placed.tile else {
        if !is_solid && !layer.collision.fills_shapes() {
            return Ok(Vec::new());
        }
        let figure = Figure::of(&placed.object, &placed.outline, line_thickness(cell.height));
        let area = pixels_around(figure.corners());
        if cell.cells_under(area).area() > MOST_CELLS {
            return Err(Fault::new("this solid object is too large; the limit is 4,194,304 cells"));
        }
        let surface = Surface { solidity: solidity()?.unwrap_or(layer.solidity), angle: None };
        return Ok(cut(area, cell, surface, |y| figure.spans(y)));
    };

    let mut rules = layer.clone();
    if is_solid && rules.collision == LayerCollision::Shapes {
        rules.collision = LayerCollision::ShapesOrFull;
    }
    if sheet.shape_under(*id, &rules).is_none() {
        return Ok(Vec::new());
    }
    let of_tile = sheet.surface_under(*id, &rules);
    let turn = Angle::from_quarter_degrees((placed.object.rotation % 360.0 * 4.0).round() as i32);
    let angle = of_tile.angle.map(|angle| angle.flipped(placed.flip()) - turn);
    let surface = Surface { solidity: solidity()?.unwrap_or(of_tile.solidity), angle };
    let mut pieces = Vec::new();
    for (shape, surface) in sheet.parts_under(*id, &rules, surface) {
        pieces.extend(cut_tile(placed, &shape, surface, cell)?);
    }
    Ok(pieces)
}

/// A tile's shape as the object shows it: scaled, flipped and turned.
fn cut_tile(placed: &Placed, shape: &TileShape, surface: Surface, cell: Size) -> Result<Cut, Fault> {
    let picture @ [left, top, width, height] = placed.picture_box();
    let area = pixels_around(corners(picture).map(|corner| placed.to_map(corner)));
    if area.area() > MOST_PIXELS {
        return Err(Fault::new("this solid tile object is too large; the limit is 67,108,864 pixels"));
    }
    let flip = placed.flip();
    let shown = flip.size(shape.heightmaps.size());
    // The mapping is affine, so three points give it.
    let [origin, right, lower] = [(0, 0), (1, 0), (0, 1)].map(|(x, y)| {
        let [x, y] = placed.to_local([f64::from(area.x + x) + 0.5, f64::from(area.y + y) + 0.5]);
        [(x - left) / width * f64::from(shown.width), (y - top) / height * f64::from(shown.height)]
    });
    Ok(cut_pixels(area, cell, surface, |at| {
        let [x, y] = [0, 1].map(|axis| {
            origin[axis]
                + (right[axis] - origin[axis]) * f64::from(at.x - area.x)
                + (lower[axis] - origin[axis]) * f64::from(at.y - area.y)
        });
        let pixel = Point::new((x + 1e-7).floor() as i32, (y + 1e-7).floor() as i32);
        x.is_finite()
            && y.is_finite()
            && Rect::of_size(shown).contains(pixel)
            && shape.heightmaps.contains(flip.source_pixel(pixel, shown))
    }))
}
