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
        if gid.flip().diagonal && !collider.shape.is_square() {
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
    #[inline]
    pub(crate) fn include(self, one_way: bool) -> bool {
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
    #[inline]
    fn or_nearer(self, other: Option<Self>) -> Self {
        other.filter(|other| other.rank() <= self.rank()).unwrap_or(self)
    }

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
    #[inline]
    pub fn cast(&self, from: Point, direction: Direction, length: i32, solids: Solids) -> Option<Hit> {
        // Most of a tick is spent here, so each direction gets code of its own.
        match direction {
            Direction::Down => self.cast_toward::<{ Direction::Down as usize }>(from, length, solids),
            Direction::Right => self.cast_toward::<{ Direction::Right as usize }>(from, length, solids),
            Direction::Up => self.cast_toward::<{ Direction::Up as usize }>(from, length, solids),
            Direction::Left => self.cast_toward::<{ Direction::Left as usize }>(from, length, solids),
        }
    }

    fn cast_toward<const DIRECTION: usize>(&self, from: Point, length: i32, solids: Solids) -> Option<Hit> {
        if length <= 0 {
            return None;
        }
        let direction = Direction::ALL[DIRECTION];
        let mut nearest = None;
        for layer in self.own_layers() {
            if let Some(hit) = self.cast_in::<DIRECTION>(layer, from - layer.offset, length, solids) {
                nearest = Some(hit.or_nearer(nearest));
            }
        }
        if self.blocks.is_empty() {
            return nearest;
        }
        let ray = Rect::spanning(from, from + Point::pointing(direction, length - 1));
        for block in self.blocks.iter().filter(|block| block.area.overlaps(ray) && solids.include(block.one_way)) {
            let distance = (block.area.intersection(ray).nearest_to(from) - from).along(direction);
            nearest = Some(Hit { distance, one_way: block.one_way, angle: None }.or_nearer(nearest));
        }
        nearest
    }

    #[inline]
    fn cast_in<const DIRECTION: usize>(
        &self,
        layer: &SolidLayer,
        from: Point,
        length: i32,
        solids: Solids,
    ) -> Option<Hit> {
        let direction = Direction::ALL[DIRECTION];
        let mut cell = self.cell.cell_at(from);
        let mut inside = from - self.cell.corner_of(cell);
        let mut travelled = 0;
        while travelled < length {
            if let Some((collider, shape, flip)) = layer.collider(cell)
                && solids.include(collider.one_way)
                && let Some(distance) = shape.cast(inside, direction, flip)
            {
                let angle = collider.angle.map(|angle| angle.flipped(flip));
                let hit = Hit { distance: travelled + distance, one_way: collider.one_way, angle };
                return (hit.distance < length).then_some(hit);
            }
            travelled += match direction {
                Direction::Down => self.cell.height - std::mem::take(&mut inside.y),
                Direction::Right => self.cell.width - std::mem::take(&mut inside.x),
                Direction::Up => std::mem::replace(&mut inside.y, self.cell.height - 1) + 1,
                Direction::Left => std::mem::replace(&mut inside.x, self.cell.width - 1) + 1,
            };
            cell = cell.moved(direction.step().x, direction.step().y);
        }
        None
    }

    pub fn is_solid(&self, pixel: Point, solids: Solids) -> bool {
        self.cast(pixel, Direction::Down, 1, solids).is_some()
    }

    /// Whether no hard pixel is inside `area`.
    pub fn is_clear(&self, area: Rect) -> bool {
        self.is_clear_of(Solids::Hard, area)
    }

    pub fn is_clear_of(&self, solids: Solids, area: Rect) -> bool {
        let is_block_hit = |block: &Block| block.area.overlaps(area) && solids.include(block.one_way);
        let is_layer_hit =
            |layer: &SolidLayer| self.touches(layer, area.moved(-layer.offset.x, -layer.offset.y), solids);
        area.is_empty() || !(self.own_layers().any(is_layer_hit) || self.blocks.iter().any(is_block_hit))
    }

    fn touches(&self, layer: &SolidLayer, area: Rect, solids: Solids) -> bool {
        let cells = self.cell.cells_under(area);
        for y in cells.y..cells.bottom() {
            for x in cells.x..cells.right() {
                let cell = CellPos::new(x, y);
                let Some((collider, shape, flip)) = layer.collider(cell) else { continue };
                let corner = self.cell.corner_of(cell);
                let part = || area.moved(-corner.x, -corner.y).intersection(Rect::of_size(self.cell));
                if solids.include(collider.one_way) && shape.touches(part(), flip) {
                    return true;
                }
            }
        }
        false
    }

    pub(crate) fn own_layers(&self) -> impl Iterator<Item = &SolidLayer> {
        self.layers.iter().filter(|layer| layer.plane.is_none_or(|plane| plane == self.plane))
    }
}
