//! Sensors: one-pixel rays through a level's shapes.
//!
//! A result never depends on the order of layers, so an incrementally baked level plays as a freshly baked one does.

use crate::{Angle, CellPos, Direction, Flip, GidTable, Grid, Point, Rect, Shape, Size};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// One of two sets of ground that may cross each other, as the two halves of a loop do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Plane {
    #[default]
    A,
    B,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Collider {
    /// Of the level's cell size.
    pub shape: Arc<Shape>,
    pub one_way: bool,
    /// Replaces the angle that would be derived from the shape.
    pub angle: Option<Angle>,
    /// Where cells are not square, a rotated shape overhangs its cell. If this is given, it fills in for the rotated shape.
    pub when_rotated: Option<Arc<Shape>>,
}

impl Collider {
    /// Solid from every side, at the angle of its shape.
    pub fn new(shape: Arc<Shape>) -> Self {
        Self { shape, one_way: false, angle: None, when_rotated: None }
    }
}

/// A grid of colliders. A plain tile layer shares its cells with the document, so painting needs no baking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolidLayer {
    pub cells: Grid,
    pub colliders: Arc<GidTable<Collider>>,
    pub offset: Point,
    /// `None` is both.
    pub plane: Option<Plane>,
}

impl SolidLayer {
    /// With its shape in that cell, and how that is flipped. A shape that overhangs its cell is left out, since the baker
    /// puts it in a layer of its own.
    #[inline]
    pub fn collider(&self, cell: CellPos) -> Option<(&Collider, &Shape, Flip)> {
        let gid = self.cells.get(cell);
        let collider = self.colliders.get(gid.tile())?;
        let size = collider.shape.size();
        if gid.flip().diagonal && size.width != size.height {
            return Some((collider, collider.when_rotated.as_deref()?, Flip::NONE));
        }
        Some((collider, &collider.shape, gid.flip()))
    }
}

/// A solid rectangle that is not part of the level, such as a moving platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    pub area: Rect,
    pub one_way: bool,
    /// Whether it may move into a body. No body is ever pressed through one that does not.
    pub moves: bool,
}

/// What a sensor stops at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solids {
    Hard,
    OneWay,
    Both,
}

impl Solids {
    fn include(self, one_way: bool) -> bool {
        self != if one_way { Self::Hard } else { Self::OneWay }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// 0 when the sensor starts inside.
    pub distance: i32,
    pub one_way: bool,
    /// The tile's own angle, if it has one.
    pub angle: Option<Angle>,
}

impl Hit {
    fn rank(&self) -> impl Ord {
        (self.distance, self.one_way, self.angle.is_none(), self.angle.map(Angle::steepness), self.angle)
    }
}

/// All that one body can touch.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub cell: Size,
    pub layers: &'a [SolidLayer],
    pub blocks: &'a [Block],
    pub plane: Plane,
}

impl Terrain<'_> {
    /// The first solid among the `length` pixels that start at `from`.
    pub fn cast(&self, from: Point, direction: Direction, length: i32, solids: Solids) -> Option<Hit> {
        if length <= 0 {
            return None;
        }
        let mut nearest: Option<Hit> = None;
        let mut offer =
            |hit: Hit| nearest = Some(nearest.filter(|nearest| nearest.rank() <= hit.rank()).unwrap_or(hit));
        for layer in self.own_layers() {
            if let Some(hit) = self.cast_in(layer, from - layer.offset, direction, length, solids) {
                offer(hit);
            }
        }
        let ray = Rect::spanning(from, from + direction.step() * (length - 1));
        for block in self.blocks.iter().filter(|block| solids.include(block.one_way) && block.area.overlaps(ray)) {
            let area = block.area;
            let entry = Point::new(from.x.clamp(area.x, area.right() - 1), from.y.clamp(area.y, area.bottom() - 1));
            offer(Hit { distance: (entry - from).dot(direction.step()), one_way: block.one_way, angle: None });
        }
        nearest
    }

    pub fn is_solid(&self, pixel: Point, solids: Solids) -> bool {
        self.cast(pixel, Direction::Down, 1, solids).is_some()
    }

    /// Whether no hard pixel is inside `area`.
    pub fn is_clear(&self, area: Rect) -> bool {
        let is_hit = |layer: &SolidLayer| {
            let area = area.moved(-layer.offset.x, -layer.offset.y);
            self.cell.cells_under(area).positions().any(|cell| {
                let Some((collider, shape, flip)) = layer.collider(cell) else { return false };
                let corner = self.cell.corner_of(cell);
                let part = area.moved(-corner.x, -corner.y).intersection(Rect::of_size(self.cell));
                let [first, last] = [part.corner(), Point::new(part.right() - 1, part.bottom() - 1)]
                    .map(|pixel| flip.source_pixel(pixel, self.cell));
                !collider.one_way && shape.touches(Rect::spanning(first, last))
            })
        };
        area.is_empty()
            || !(self.own_layers().any(is_hit)
                || self.blocks.iter().any(|block| !block.one_way && block.area.overlaps(area)))
    }

    fn own_layers(&self) -> impl Iterator<Item = &SolidLayer> {
        self.layers.iter().filter(|layer| layer.plane.is_none_or(|plane| plane == self.plane))
    }

    fn cast_in(
        &self,
        layer: &SolidLayer,
        from: Point,
        direction: Direction,
        length: i32,
        solids: Solids,
    ) -> Option<Hit> {
        let step = direction.step();
        let mut cell = self.cell.cell_at(from);
        let mut travelled = 0;
        while travelled < length {
            let inside = from + step * travelled - self.cell.corner_of(cell);
            if let Some((collider, shape, flip)) = layer.collider(cell)
                && solids.include(collider.one_way)
                && let Some(distance) =
                    shape.cast(flip.source_pixel(inside, self.cell), flip.source_direction(direction))
            {
                let angle = collider.angle.map(|angle| angle.flipped(flip));
                let hit = Hit { distance: travelled + distance, one_way: collider.one_way, angle };
                return (hit.distance < length).then_some(hit);
            }
            travelled += match direction {
                Direction::Down => self.cell.height - inside.y,
                Direction::Right => self.cell.width - inside.x,
                Direction::Up => inside.y + 1,
                Direction::Left => inside.x + 1,
            };
            cell = cell.moved(step.x, step.y);
        }
        None
    }
}
