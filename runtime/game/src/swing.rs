//! The way to and fro of a thing that travels.

use talus_sim::{Angle, Entity, Point, Rect};

const FULL_TURN: i64 = 1440;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Swing {
    /// To the far end.
    travel: Point,
    /// Ticks for the way there and back.
    pub(crate) period: u32,
}

impl Swing {
    /// Of an object whose class `travels`.
    pub(crate) fn of(entity: &Entity) -> Self {
        Self {
            travel: Point::new(entity.integer("travel_x"), entity.integer("travel_y")),
            period: entity.integer("period").max(2) as u32,
        }
    }

    /// Where a thing that starts at `area` is, at a tick of its swing.
    pub(crate) fn area_at(&self, area: Rect, tick: u32) -> Rect {
        if self.travel == Point::ZERO {
            return area;
        }
        let period = i64::from(self.period);
        let phase = Angle::from_quarter_degrees((i64::from(tick) % period * FULL_TURN / period) as i32);
        let swing = |travel: i32| (travel - phase.cos(travel)) / 2;
        area.moved(swing(self.travel.x), swing(self.travel.y))
    }

    /// All that it covers on its way.
    pub(crate) fn range(&self, area: Rect) -> Rect {
        area.grown(1).union(area.grown(1).moved(self.travel.x, self.travel.y))
    }
}
