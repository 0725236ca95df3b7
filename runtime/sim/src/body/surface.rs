//! The ground's angle, derived from its shape.
//!
//! It is a least-squares line through the surface around the point nearest the body's centre. The samples cross tile
//! seams and stop at steps, and that point is the same in every mode, so the angle is smooth along a whole loop.

use super::Mode;
use super::sensors::{SLOPE_STEP, Sensors};
use crate::geometry::scaled;
use crate::{Angle, Direction, Movement, Point, Solids, Terrain};

/// Samples on each side of the middle of a fit.
const WINDOW: i32 = 9;
/// The farthest sample from the contact.
const REACH: i32 = 4 * WINDOW;
/// A tile's own angle counts only for the side of it that faces the body.
const FACING: Angle = Angle::degrees(68);

/// The heights of the unbroken surface around a contact, sampled as they are needed.
struct Profile<'a> {
    sensors: Sensors<'a>,
    contact: Point,
    solids: Solids,
    /// Pixels between samples: larger bodies ignore finer detail.
    stride: i32,
    heights: [i32; 2 * REACH as usize + 1],
    /// For the left and the right: how many samples are known, and whether the surface ends there.
    ends: [(i32, bool); 2],
}

impl<'a> Profile<'a> {
    fn new(sensors: Sensors<'a>, contact: Point, solids: Solids) -> Self {
        let stride = ((sensors.movement.half_width + WINDOW / 2) / WINDOW).max(1);
        Self { sensors, contact, solids, stride, heights: [0; _], ends: [(0, false); 2] }
    }

    /// Samples up to `index`, and returns the nearest index to it that is on the surface.
    fn reach(&mut self, index: i32) -> i32 {
        let (side, wanted) = (index.signum(), index.abs().min(REACH));
        let (known, ended) = &mut self.ends[usize::from(side > 0)];
        let tolerance = SLOPE_STEP * self.stride;
        while *known < wanted && !*ended {
            let above = self.heights[(REACH + side * *known) as usize] + tolerance + 1;
            let from = self.sensors.offset(self.contact, side * (*known + 1) * self.stride, -above);
            match self.sensors.terrain.cast(from, self.sensors.mode.down(), 2 * tolerance + 2, self.solids) {
                Some(hit) if hit.distance > 0 => {
                    *known += 1;
                    self.heights[(REACH + side * *known) as usize] = above - hit.distance;
                }
                _ => *ended = true,
            }
        }
        side * wanted.min(*known)
    }

    /// The slope around sample `middle`, relative to the mode. Near an end the window slides inward.
    fn slope(&mut self, middle: i32) -> Option<Angle> {
        let (left, right) = (self.reach(middle - WINDOW), self.reach(middle + WINDOW));
        let first = if right < middle + WINDOW { self.reach(right - 2 * WINDOW) } else { left };
        let last = if left > middle - WINDOW { self.reach(left + 2 * WINDOW) } else { right };
        if last - first < 2 {
            return None;
        }
        let (mut rise, mut run) = (0, 0);
        for index in first..=last {
            let from_middle = i64::from(2 * index - first - last);
            rise += 2 * from_middle * i64::from(self.heights[(REACH + index) as usize]);
            run += from_middle * from_middle * i64::from(self.stride);
        }
        Some(Angle::of_slope(rise, run))
    }
}

impl Sensors<'_> {
    /// The angle of the ground that the body stands on, if it stands.
    pub(super) fn ground_angle(&self, centre: Point) -> Option<Angle> {
        let solids = self.support(centre)?;
        let (half_width, under_feet) = (self.movement.half_width, self.movement.half_height + 1);
        let [left, right] = [-1, 1].map(|side| {
            let hit = self.across(centre, under_feet, side, solids)?;
            let own = hit.angle.map(|angle| angle - self.mode.angle()).filter(|angle| angle.steepness() <= FACING);
            Some((side * (half_width - hit.distance), own))
        });
        let (left, right) = (left?, right?);
        let both_feet_down = right.0 - left.0 == 2 * half_width;
        let slope = |(ahead, own): (i32, Option<Angle>)| match own {
            Some(angle) => angle.signed(),
            None if both_feet_down => 0,
            None => self.slope_at(self.offset(centre, ahead, under_feet), ahead, solids).signed(),
        };
        let mean = if left == right { slope(left) } else { (slope(left) + slope(right)) / 2 };
        Some(self.mode.angle() + Angle::from_quarter_degrees(mean))
    }

    /// The slope, relative to the mode, for a body that touches `contact`, which is `ahead` of its centre.
    fn slope_at(&self, contact: Point, ahead: i32, solids: Solids) -> Angle {
        let mut profile = Profile::new(*self, contact, solids);
        let Some(rough) = profile.slope(0) else { return self.cliff_at(contact) };
        let distance = rough.steepness().sin(self.movement.half_width) + rough.cos(self.movement.half_height + 1);
        profile.slope(scaled(rough.sin(distance) - ahead, 1, profile.stride)).unwrap_or(rough)
    }

    /// Ground too steep to sample from above is sampled from the side. The top of a thin post is flat.
    fn cliff_at(&self, contact: Point) -> Angle {
        let faces = [-1, 1].map(|side| {
            let face = self.offset(contact, side, -1);
            let mut profile = Profile::new(self.in_mode(self.mode.turned(side)), face, Solids::Hard);
            let slope = self.terrain.is_solid(face, Solids::Hard).then(|| profile.slope(0)).flatten();
            slope.map_or(0, |slope| (Angle::degrees(90 * side) + slope).signed())
        });
        Angle::from_quarter_degrees(faces[0] + faces[1])
    }
}

impl Terrain<'_> {
    /// The surface that a sensor finds within `length` pixels, and the angle that a body would feel there.
    pub fn surface(
        &self,
        from: Point,
        direction: Direction,
        length: i32,
        movement: &Movement,
    ) -> Option<(Point, Angle)> {
        let hit = self.cast(from, direction, length, Solids::Both).filter(|hit| hit.distance > 0)?;
        let (contact, mode) = (from + direction.step() * hit.distance, Mode::Floor.turned(direction as i32));
        let derived = || Profile::new(Sensors { terrain: self, movement, mode }, contact, Solids::Both).slope(0);
        Some((contact, hit.angle.or_else(|| Some(mode.angle() + derived()?))?))
    }
}
