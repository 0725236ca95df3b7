//! Many short casts that start close together, as those that sample a surface do.

use crate::{Direction, Flip, Point, Rect, Shape, Solids, Terrain};

/// It gives the distances that [`Terrain::cast`] gives, but looks a cell up only when a cast starts in a new one.
pub(crate) struct Sweep<'a> {
    terrain: &'a Terrain<'a>,
    solids: Solids,
    /// The pixels of the cell that the last cast started in.
    area: Rect,
    /// The shape there, if nothing else is solid in those pixels.
    lone_shape: Option<(&'a Shape, Flip)>,
}

impl<'a> Sweep<'a> {
    pub(crate) fn new(terrain: &'a Terrain<'a>, solids: Solids) -> Self {
        Self { terrain, solids, area: Rect::default(), lone_shape: None }
    }

    #[inline(always)]
    pub(crate) fn distance(&mut self, from: Point, direction: Direction, length: i32) -> Option<i32> {
        if !self.area.contains(from) {
            self.enter(from);
        }
        if let Some((shape, flip)) = self.lone_shape
            && let Some(distance) = shape.cast(from - self.area.corner(), direction, flip)
        {
            return (distance < length).then_some(distance);
        }
        self.terrain.cast(from, direction, length, self.solids).map(|hit| hit.distance)
    }

    fn enter(&mut self, pixel: Point) {
        let terrain = self.terrain;
        let cell = terrain.cell.cell_at(pixel);
        self.area = Rect::at(terrain.cell.corner_of(cell), terrain.cell);
        self.lone_shape = None;
        let mut is_alone = terrain.blocks.iter().all(|block| !block.area.overlaps(self.area));
        for layer in terrain.own_layers() {
            is_alone &= layer.offset == Point::ZERO;
            if let Some((_, shape, flip)) = layer.collider(cell).filter(|(own, ..)| self.solids.include(own.one_way)) {
                is_alone &= self.lone_shape.replace((shape, flip)).is_none();
            }
        }
        self.lone_shape.take_if(|_| !is_alone);
    }
}
