//! The ground's angle, derived from its shape.
//!
//! It is a least-squares line through the surface around the point nearest the body's centre. The samples cross tile
//! seams and stop at steps, and that point is the same in every mode, so the angle is smooth along a whole loop.

use super::Mode;
use super::sensors::{SLOPE_STEP, Sensors, Support};
use crate::geometry::scaled;
use crate::sweep::Sweep;
use crate::{Angle, Direction, Hit, Movement, Point, Solids, Terrain};

/// Samples on each side of the middle of a fit.
const WINDOW: i32 = 9;
/// The farthest sample from the contact.
const REACH: i32 = 4 * WINDOW;
const MIDDLE: i32 = REACH + WINDOW;
/// A tile's own angle counts only for the side of it that faces the body.
const FACING: Angle = Angle::degrees(68);

/// The heights of the unbroken surface around a contact, sampled as they are needed.
struct Profile<'a> {
    sensors: Sensors<'a>,
    contact: Point,
    sweep: Sweep<'a>,
    /// Pixels between samples: larger bodies ignore finer detail.
    stride: i32,
    /// The contact is at [`MIDDLE`].
    heights: [i32; 2 * MIDDLE as usize + 1],
    /// The sample that indexes count from: the contact, or one that is level with it.
    origin: i32,
    /// For the left and the right: how many samples are known, and whether the surface ends there.
    ends: [(i32, bool); 2],
}

impl<'a> Profile<'a> {
    fn new(sensors: Sensors<'a>, contact: Point, solids: Solids) -> Self {
        let stride = ((sensors.movement.half_width + WINDOW / 2) / WINDOW).max(1);
        Self {
            sensors,
            contact,
            sweep: Sweep::new(sensors.terrain, solids),
            stride,
            heights: [0; _],
            origin: 0,
            ends: [(0, false); 2],
        }
    }

    /// Samples up to `index`, and returns the nearest index to it that is on the surface.
    fn reach(&mut self, index: i32) -> i32 {
        self.sample_to(self.origin + index.clamp(-REACH, REACH)) - self.origin
    }

    /// Goes on from a place `pixels` to the right of the contact, if level ground joins the two. The samples then serve both.
    fn move_along(&mut self, pixels: i32) -> bool {
        let index = pixels / self.stride;
        let is_joined = pixels % self.stride == 0
            && index <= WINDOW
            && self.sample_to(index) == index
            && self.heights[MIDDLE as usize..=(MIDDLE + index) as usize].iter().all(|height| *height == 0);
        self.origin = if is_joined { index } else { 0 };
        is_joined
    }

    /// As [`Self::reach`], with indexes that count from the contact.
    #[inline(always)]
    fn sample_to(&mut self, index: i32) -> i32 {
        let side = index.signum();
        let wanted = index.abs();
        let (mut known, mut ended) = self.ends[usize::from(side > 0)];
        if known >= wanted || ended {
            return side * wanted.min(known);
        }
        let down = self.sensors.mode.down();
        // A sample is sought from this far above the last one, to as far below it.
        let above = SLOPE_STEP * self.stride + 1;
        let onward = self.sensors.offset(Point::ZERO, side * self.stride, -above);
        let mut height = self.heights[(MIDDLE + side * known) as usize];
        let mut surface = self.sensors.offset(self.contact, side * known * self.stride, -height);
        while known < wanted {
            let from = surface + onward;
            let Some(distance @ 1..) = self.sweep.distance(from, down, 2 * above) else {
                ended = true;
                break;
            };
            surface = from + Point::pointing(down, distance);
            height += above - distance;
            known += 1;
            self.heights[(MIDDLE + side * known) as usize] = height;
        }
        self.ends[usize::from(side > 0)] = (known, ended);
        side * known
    }

    /// The slope around sample `middle`, relative to the mode. Near an end the window slides inward.
    fn slope(&mut self, middle: i32) -> Option<Angle> {
        let (left, right) = (self.reach(middle - WINDOW), self.reach(middle + WINDOW));
        let first = if right < middle + WINDOW { self.reach(right - 2 * WINDOW) } else { left };
        let last = if left > middle - WINDOW { self.reach(left + 2 * WINDOW) } else { right };
        if last - first < 2 {
            return None;
        }
        // Each sample's weight is twice its distance from the middle, and the squares of those have a known sum.
        let samples = &self.heights[(MIDDLE + self.origin + first) as usize..][..=(last - first) as usize];
        let mut rise = 0;
        let mut weight = first - last;
        for height in samples {
            rise += height * weight;
            weight += 2;
        }
        let count = last - first + 1;
        let run = count * (count * count - 1) / 3 * self.stride;
        Some(Angle::of_slope(2 * i64::from(rise), run.into()))
    }
}

impl Sensors<'_> {
    /// The angle of the ground that the body stands on, if it stands.
    pub(super) fn ground_angle(&self, centre: Point) -> Option<Angle> {
        self.angle_on(self.support(centre)?, centre)
    }

    /// The same for a body that is known to be held up.
    pub(super) fn angle_on(&self, Support { solids, leftmost }: Support, centre: Point) -> Option<Angle> {
        let half_width = self.movement.half_width;
        let under_feet = self.movement.half_height + 1;
        let foot = |side: i32, hit: Hit| {
            let own = hit.angle.map(|angle| angle - self.mode.angle()).filter(|angle| angle.steepness() <= FACING);
            (side * (half_width - hit.distance), own)
        };
        let left = foot(-1, leftmost);
        let right = foot(1, self.across(centre, under_feet, 1, solids)?);
        let both_feet_down = right.0 - left.0 == 2 * half_width;
        let mut shared: Option<Profile> = None;
        let mut slope = |(ahead, own): (i32, Option<Angle>)| match own {
            Some(angle) => angle.signed(),
            None if both_feet_down => 0,
            None => {
                let contact = self.offset(centre, ahead, under_feet);
                shared.take_if(|profile| solids != Solids::Hard || !profile.move_along(ahead - left.0));
                let profile = shared.get_or_insert_with(|| Profile::new(*self, contact, solids));
                self.slope_at(profile, contact, ahead).signed()
            }
        };
        let mean = if left == right { slope(left) } else { (slope(left) + slope(right)) / 2 };
        Some(self.mode.angle() + Angle::from_quarter_degrees(mean))
    }

    /// The slope, relative to the mode, for a body that touches `contact`, which is `ahead` of its centre.
    fn slope_at(&self, profile: &mut Profile, contact: Point, ahead: i32) -> Angle {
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
        let contact = from + direction.step() * hit.distance;
        let mode = Mode::Floor.turned(direction as i32);
        let derived = || Profile::new(Sensors { terrain: self, movement, mode }, contact, Solids::Both).slope(0);
        Some((contact, hit.angle.or_else(|| Some(mode.angle() + derived()?))?))
    }
}
