//! A body that something solid has moved into, and its way out.

use super::Body;
use super::sensors::Sensors;
use crate::{Block, Movement, Point, Terrain};
use smallvec::SmallVec;

/// The shortest straight moves that free a body.
#[derive(Default)]
struct Escape {
    /// The one that passes through nothing fixed.
    way: Option<Point>,
    /// Whether something fixed bars a way that would be shorter.
    is_pinned: bool,
}

impl Body {
    /// The shortest straight move that frees a buried body; `None` if it is free, or if there is none.
    pub(super) fn way_out(&self, terrain: &Terrain, movement: &Movement) -> Option<Point> {
        self.escape(terrain, movement)?.way
    }

    /// Whether a moving block presses the body against something fixed, too far from the block's edge to slip out. The
    /// body then leaves by any way that is left, and the game decides what that costs.
    pub fn is_crushed(&self, terrain: &Terrain, movement: &Movement) -> bool {
        let area = self.area(movement);
        let is_pressed = terrain.blocks.iter().any(|block| block.moves && !block.one_way && block.area.overlaps(area));
        let is_far = |way: Point| way.x.abs().max(way.y.abs()) > movement.half_width;
        is_pressed
            && self.escape(terrain, movement).is_some_and(|escape| escape.is_pinned && escape.way.is_none_or(is_far))
    }

    /// `None` if the body is free.
    fn escape(&self, terrain: &Terrain, movement: &Movement) -> Option<Escape> {
        let sensors = self.sensors(terrain, movement);
        if sensors.fits(self.position) {
            return None;
        }
        // What the body is inside already, it must be free to pass through.
        let area = self.area(movement);
        let is_barrier = |block: &&Block| !block.moves && !block.area.overlaps(area);
        let blocks: SmallVec<[Block; 8]> = terrain.blocks.iter().filter(is_barrier).copied().collect();
        let is_in_the_ground = !Terrain { blocks: &[], ..*terrain }.is_clear(area);
        let fixed =
            Terrain { layers: if is_in_the_ground { &[] } else { terrain.layers }, blocks: &blocks, ..*terrain };
        let fixed = Sensors { terrain: &fixed, ..sensors };

        let back = -self.facing();
        let down = Point::new(0, 1);
        let mut ways = [-down, Point::new(back, 0), Point::new(-back, 0), down].map(Some);
        let mut escape = Escape::default();
        for distance in 1..=16 * movement.half_height {
            for open in &mut ways {
                let Some(way) = *open else { continue };
                let place = self.position + way * distance;
                if !fixed.fits(place) || (way == down && fixed.stands_only_on_one_way(place - down)) {
                    *open = None;
                    escape.is_pinned |= self.is_nearly_out(way, terrain, movement);
                } else if sensors.fits(place) {
                    return Some(Escape { way: Some(way * distance), ..escape });
                }
            }
        }
        Some(escape)
    }

    /// Whether `way` is the way that the moving blocks press the body: no other takes it out of them sooner.
    fn is_nearly_out(&self, way: Point, terrain: &Terrain, movement: &Movement) -> bool {
        let area = self.area(movement);
        let inside = terrain.blocks.iter().filter(|block| !block.one_way && block.area.overlaps(area));
        let around = inside.fold(crate::Rect::default(), |around, block| around.union(block.area));
        let depths = [
            (Point::new(0, 1), around.bottom() - area.y),
            (Point::new(0, -1), area.bottom() - around.y),
            (Point::new(1, 0), around.right() - area.x),
            (Point::new(-1, 0), area.right() - around.x),
        ];
        depths.into_iter().min_by_key(|(_, depth)| *depth).is_some_and(|(shortest, _)| shortest == way)
    }
}
