//! What the edges of a body's box touch, seen from its mode: `ahead` is along the ground and `below` is into it.

use super::Mode;
use crate::{Angle, Hit, Movement, Point, Rect, Solids, Terrain};

/// Ground that changes by more than this from one column to the next has a step, not a slope.
pub(super) const SLOPE_STEP: i32 = 3;
/// The wall sensor is this far from the edge of the box, which leaves one pixel between them. No sensor is further out.
pub(super) const WALL_SENSOR: i32 = 2;

#[inline]
pub(super) fn area(centre: Point, mode: Mode, movement: &Movement) -> Rect {
    let Movement { half_width, half_height, .. } = *movement;
    let (x, y) = if mode.down().is_vertical() { (half_width, half_height) } else { (half_height, half_width) };
    Rect::new(centre.x - x, centre.y - y, 2 * x + 1, 2 * y + 1)
}

/// What holds a body up.
pub(super) struct Support {
    pub(super) solids: Solids,
    /// The first of those under the body's feet, from the left.
    pub(super) leftmost: Hit,
}

#[derive(Clone, Copy)]
pub(super) struct Sensors<'a> {
    pub(super) terrain: &'a Terrain<'a>,
    pub(super) movement: &'a Movement,
    pub(super) mode: Mode,
}

impl Sensors<'_> {
    pub(super) fn in_mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    #[inline(always)]
    pub(super) fn offset(&self, from: Point, ahead: i32, below: i32) -> Point {
        match self.mode {
            Mode::Floor => Point::new(from.x + ahead, from.y + below),
            Mode::RightWall => Point::new(from.x + below, from.y - ahead),
            Mode::Ceiling => Point::new(from.x - ahead, from.y - below),
            Mode::LeftWall => Point::new(from.x - below, from.y + ahead),
        }
    }

    pub(super) fn fits(&self, centre: Point) -> bool {
        self.terrain.is_clear(area(centre, self.mode, self.movement))
    }

    /// Whether the body can go `pixels` toward `side` without any sensor at its front finding anything.
    pub(super) fn is_open_ahead(&self, centre: Point, side: i32, pixels: i32) -> bool {
        let Movement { half_width, half_height, .. } = *self.movement;
        let near = self.offset(centre, side * (half_width + 1), -half_height);
        let far = self.offset(centre, side * (half_width + pixels + WALL_SENSOR), half_height);
        self.terrain.is_clear_of(Solids::Both, Rect::spanning(near, far))
    }

    /// Looks across the body's width in the row `below` the centre, from its left (`side` -1) or right (1) end.
    pub(super) fn across(&self, centre: Point, below: i32, side: i32, solids: Solids) -> Option<Hit> {
        let half_width = self.movement.half_width;
        let direction = self.mode.down().turned(-side);
        self.terrain.cast(self.offset(centre, side * half_width, below), direction, 2 * half_width + 1, solids)
    }

    pub(super) fn head_touches(&self, centre: Point) -> bool {
        self.across(centre, -self.movement.half_height - 1, -1, Solids::Hard).is_some()
    }

    pub(super) fn support(&self, centre: Point) -> Option<Support> {
        let under_feet = self.movement.half_height + 1;
        let first =
            self.across(centre, under_feet, -1, if self.mode == Mode::Floor { Solids::Both } else { Solids::Hard })?;
        if self.stands_on_one_way(centre) {
            return Some(Support { solids: Solids::Both, leftmost: first });
        }
        let leftmost = if first.one_way { self.across(centre, under_feet, -1, Solids::Hard)? } else { first };
        Some(Support { solids: Solids::Hard, leftmost })
    }

    pub(super) fn stands_only_on_one_way(&self, centre: Point) -> bool {
        self.stands_on_one_way(centre) && self.across(centre, self.movement.half_height + 1, -1, Solids::Hard).is_none()
    }

    /// A one-way floor holds only a body that is wholly above it. On a slope that the body has partly passed through,
    /// the surface goes on into the lowest rows of the box.
    fn stands_on_one_way(&self, centre: Point) -> bool {
        let feet = self.movement.half_height;
        self.mode == Mode::Floor
            && self.meets_one_way_surface(centre, feet + 1)
            && !(0..SLOPE_STEP).any(|up| self.meets_one_way_surface(centre, feet - up))
    }

    fn meets_one_way_surface(&self, centre: Point, below: i32) -> bool {
        let half_width = self.movement.half_width;
        self.across(centre, below, -1, Solids::OneWay).is_some_and(|first| {
            (first.distance - half_width..=half_width).any(|ahead| {
                let column =
                    self.terrain.cast(self.offset(centre, ahead, below - 1), self.mode.down(), 2, Solids::OneWay);
                column.is_some_and(|hit| hit.distance == 1)
            })
        })
    }

    /// The place at most `reach` pixels down where the body first stands, and the angle of the ground there.
    pub(super) fn footing(&self, centre: Point, reach: i32) -> Option<(Point, Option<Angle>)> {
        (0..=reach).find_map(|distance| {
            let place = self.offset(centre, 0, distance);
            Some((place, self.angle_on(self.support(place)?, place)))
        })
    }

    /// How far up the body must go to move one pixel toward `side`; `None` at a wall, or if that exceeds `highest`.
    pub(super) fn lift(&self, centre: Point, side: i32, highest: i32) -> Option<i32> {
        let Movement { half_width, half_height, .. } = *self.movement;
        let height = 2 * half_height + 1;
        let knee = self.movement.step_height.max(SLOPE_STEP).min(half_height);
        let column = |ahead: i32, length: i32| {
            self.terrain.cast(self.offset(centre, side * ahead, -half_height), self.mode.down(), length, Solids::Hard)
        };
        if column(half_width + WALL_SENSOR, height - knee.max(2 * SLOPE_STEP).min(half_height)).is_some() {
            return None;
        }
        let lift = column(half_width + 1, height).map_or(0, |hit| height - hit.distance);
        // Without this, a cliff that leans back a little would be a staircase.
        let is_cliff = || lift >= SLOPE_STEP && column(half_width + 1 + knee / SLOPE_STEP, height - knee).is_some();
        let moved = self.offset(centre, side, 0);
        let is_blocked = lift > highest.max(SLOPE_STEP).min(knee)
            || is_cliff()
            || (0..lift).any(|up| self.head_touches(self.offset(moved, 0, -up)));
        (!is_blocked).then_some(lift)
    }

    /// As [`Self::one_way_lift`], in the air. There the slope must lead up from just under where the toe was, so that a body
    /// passes the end of a level ledge. Only the level's ground counts: a see-saw lets a jump through to its raised end.
    pub(super) fn one_way_slope_lift(&self, centre: Point, side: i32) -> i32 {
        let ground = Terrain { blocks: &[], ..*self.terrain };
        let lift = Sensors { terrain: &ground, ..*self }.one_way_lift(centre, side);
        let last_toe = self.offset(centre, side * (self.movement.half_width - 1), self.movement.half_height);
        let came_from_above = || {
            self.terrain
                .cast(last_toe, self.mode.down(), SLOPE_STEP + 1, Solids::Both)
                .is_some_and(|hit| hit.distance > 0)
        };
        if lift > 0 && came_from_above() { lift } else { 0 }
    }

    /// How far up a grounded body that has just moved toward `side` must go to follow a one-way slope.
    pub(super) fn one_way_lift(&self, centre: Point, side: i32) -> i32 {
        if self.mode != Mode::Floor {
            return 0;
        }
        let toe = self.offset(centre, side * self.movement.half_width, self.movement.half_height - SLOPE_STEP);
        let hit = self.terrain.cast(toe, self.mode.down(), SLOPE_STEP + 1, Solids::OneWay);
        let lift = hit.filter(|hit| hit.distance > 0).map_or(0, |hit| SLOPE_STEP + 1 - hit.distance);
        let lifted = self.offset(centre, 0, -lift);
        if lift > 0 && self.stands_on_one_way(lifted) && self.fits(lifted) { lift } else { 0 }
    }
}
