//! One rigid body as integers, and the blocks by which heroes feel it.

use crate::part::Blocks;
use crate::stage::{Stage, is_near_origin};
use serde::{Deserialize, Serialize};
use talus_sim::{Angle, Block, PIXEL, Plane, Quad, Rect, Size, Subpixels};

/// One pixel in the unit of poses and speeds.
pub(super) const FINE: i32 = 1 << 16;
/// A whole turn clockwise.
pub(super) const TURN: i32 = 1 << 24;
/// In [`FINE`] a tick.
const FASTEST: i32 = 128 * FINE;
const LARGEST: i32 = 1024;
const TICKS_TO_SLEEP: u8 = 20;
/// A crate that is nearer upright than this, in quarter degrees, counts as upright.
const UPRIGHT: i32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Form {
    #[default]
    Crate,
    Ball,
    Seesaw,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Prop {
    /// Its object's.
    pub(super) id: u32,
    pub(super) form: Form,
    /// The ground that it rests on.
    pub(super) plane: Plane,
    /// Its object's rectangle.
    pub(super) home: Rect,
    pub(super) position: [i64; 2],
    pub(super) turn: i32,
    /// Across and down, in [`FINE`] a tick.
    pub(super) velocity: [i32; 2],
    pub(super) spin: i32,
    /// For this tick it cannot turn.
    pub(super) is_steadied: bool,
    /// Ticks for which it has hardly moved.
    still: u8,
    /// A tick ago.
    pub(super) previous: Pose,
    /// The pixels around it now. Every query asks, so it is kept.
    pub(super) area: Rect,
}

/// Where a body is, as precisely as heroes feel it and players see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Pose {
    pub(super) centre: Subpixels,
    angle: Angle,
}

impl Prop {
    pub(super) fn new(id: u32, form: Form, home: Rect, stage: &Stage) -> Self {
        let mut prop = Self { id, form, home, plane: stage.level.plane_under(home), ..Self::default() };
        prop.position = prop.start();
        prop.area = prop.area_at(prop.pose());
        prop.begin_tick();
        prop
    }

    pub(super) fn is_plausible(&self) -> bool {
        let home = self.home;
        is_near_origin(home.corner())
            && [home.width, home.height].iter().all(|side| (0..=1 << 20).contains(side))
            && self.position.iter().all(|at| at.unsigned_abs() < 6_000_000 * FINE as u64)
            && is_near_origin(self.previous.centre.to_pixels())
            && (0..TURN).contains(&self.turn)
            && [self.velocity[0], self.velocity[1], self.spin].iter().all(|speed| (-FASTEST..=FASTEST).contains(speed))
            && self.area == self.area_at(self.pose())
    }

    /// Where its centre starts, which for a see-saw is the hinge.
    pub(super) fn start(&self) -> [i64; 2] {
        let home = self.home;
        let height = self.size().height;
        let doubled_y = if self.form == Form::Seesaw { 2 * home.y + height } else { 2 * home.bottom() - height };
        [2 * home.x + home.width, doubled_y].map(|doubled| i64::from(doubled) * i64::from(FINE / 2))
    }

    pub(super) fn size(&self) -> Size {
        let [width, height] = [self.home.width, self.home.height].map(|side| side.clamp(4, LARGEST));
        match self.form {
            Form::Crate => Size::new(width, height),
            Form::Ball => Size::new(width.min(height), width.min(height)),
            Form::Seesaw => Size::new(width, (height / 4).clamp(2, width / 2)),
        }
    }

    pub(super) fn pose(&self) -> Pose {
        let [x, y] = self.position.map(|at| at.div_euclid((FINE / PIXEL).into()) as i32);
        Pose { centre: Subpixels::new(x, y), angle: self.angle() }
    }

    fn angle(&self) -> Angle {
        let quarters = ((i64::from(self.turn) * 1440 + i64::from(TURN / 2)) / i64::from(TURN)) as i32;
        let off_square = (quarters + 180) % 360 - 180;
        -Angle::from_quarter_degrees(if self.form == Form::Crate && off_square.abs() <= UPRIGHT {
            quarters - off_square
        } else {
            quarters
        })
    }

    pub(super) fn quad(&self, blend: i32) -> Quad {
        let was = self.previous;
        let is = self.pose();
        let turned = Angle::from_quarter_degrees((is.angle - was.angle).signed() * blend / 256);
        Quad::centred(was.centre.toward(is.centre, blend), self.size().to_subpixels(), was.angle + turned)
    }

    /// In order round the edge.
    fn corners(&self, pose: Pose) -> [Subpixels; 4] {
        let angle = if self.form == Form::Ball { Angle::FLAT } else { pose.angle };
        let Quad { corner, across, down } = Quad::centred(pose.centre, self.size().to_subpixels(), angle);
        [corner, corner + across, corner + across + down, corner + down]
    }

    fn area_at(&self, pose: Pose) -> Rect {
        let corners = self.corners(pose).map(Subpixels::rounded);
        let around =
            corners.iter().fold(Rect::default(), |around, corner| around.union(Rect::spanning(*corner, *corner)));
        Rect { width: around.width - 1, height: around.height - 1, ..around }
    }

    /// All that it could touch during a tick.
    pub(super) fn reach(&self) -> Rect {
        let speed = self.velocity[0].abs().max(self.velocity[1].abs()) / FINE;
        self.area.grown(speed + self.size().width.min(self.size().height) / 4 + 2)
    }

    /// Adds those of its columns of pixels that `within` spans, with equal neighbours joined. Sensors find a tilted body's
    /// slope in them as in any ground.
    pub(super) fn add_blocks(&self, pose: Pose, within: Rect, blocks: &mut Blocks) {
        let area = if pose == self.pose() { self.area } else { self.area_at(pose) };
        let block_of = |area| Block { area, one_way: self.form == Form::Seesaw, moves: true };
        if pose.angle.quarter_degrees() % 360 == 0 {
            return blocks.push(block_of(area));
        }
        let corners = self.corners(pose);
        let first = blocks.len();
        for x in area.x.max(within.x)..area.right().min(within.right()) {
            let middle = x * PIXEL + PIXEL / 2;
            let crossings = (0..4).filter_map(|edge| {
                let (a, b) = (corners[edge], corners[(edge + 1) % 4]);
                let y = || a.y + (i64::from(b.y - a.y) * i64::from(middle - a.x) / i64::from(b.x - a.x)) as i32;
                ((a.x <= middle) != (b.x <= middle)).then(|| (y() + PIXEL / 2).div_euclid(PIXEL))
            });
            let Some((top, bottom)) = crossings.clone().min().zip(crossings.max()).filter(|(top, bottom)| top < bottom)
            else {
                continue;
            };
            match blocks[first..].last_mut() {
                Some(Block { area, .. }) if (area.y, area.bottom(), area.right()) == (top, bottom, x) => {
                    area.width += 1
                }
                _ => blocks.push(block_of(Rect::new(x, top, 1, bottom - top))),
            }
        }
    }

    pub(super) fn is_awake(&self) -> bool {
        self.still < TICKS_TO_SLEEP
    }

    pub(super) fn wake(&mut self) {
        self.still = 0;
    }

    /// Makes it go at least `speed` subpixels a tick toward `side`.
    pub(super) fn drive(&mut self, side: i32, speed: i32) {
        self.velocity[0] = side * (side * self.velocity[0]).max(speed.min(FASTEST / PIXEL) * (FINE / PIXEL));
        self.wake();
    }

    /// Hands keep an upright crate upright, so that it drops into a hole or off a ledge squarely.
    pub(super) fn push(&mut self, side: i32, speed: i32) {
        self.is_steadied = self.angle().quarter_degrees() % 360 == 0;
        self.spin *= i32::from(!self.is_steadied);
        // Pressed against a hole's far side, it would hang there.
        let is_falling = self.is_steadied && self.velocity[1] > speed * (FINE / PIXEL) / 8;
        self.drive(side, if is_falling { 0 } else { speed });
    }

    /// Adds one part in `divisor` of a `velocity`.
    pub(super) fn nudge(&mut self, velocity: Subpixels, divisor: i32) {
        let factor = FINE / PIXEL / divisor;
        self.velocity = [self.velocity[0] + velocity.x * factor, self.velocity[1] + velocity.y * factor];
        self.limit_speed(FASTEST);
        self.wake();
    }

    fn limit_speed(&mut self, fastest: i32) {
        for speed in self.velocity.iter_mut().chain([&mut self.spin]) {
            *speed = (*speed).clamp(-fastest, fastest);
        }
    }

    pub(super) fn begin_tick(&mut self) {
        self.previous = self.pose();
    }

    /// Returns whether it has been still for long enough to sleep.
    pub(super) fn settle(&mut self, stage: &Stage) -> bool {
        let slow = stage.scaled(FINE / 32);
        let is_slow = self.velocity[0].abs().max(self.velocity[1].abs()) < slow && self.spin.abs() < TURN / 8192;
        self.still = if is_slow { self.still.saturating_add(1).min(TICKS_TO_SLEEP) } else { 0 };
        !self.is_awake()
    }

    /// Bodies that touch sleep together. One that has left the map starts again.
    pub(super) fn end_tick(&mut self, is_at_rest: bool, stage: &Stage) {
        self.is_steadied = false;
        self.limit_speed(if is_at_rest { 0 } else { FASTEST });
        let bounds = stage.level.bounds.union(self.home).grown(2 * LARGEST.min(self.size().width + self.size().height));
        if bounds.contains(self.pose().centre.to_pixels()) {
            self.area = self.area_at(self.pose());
        } else {
            *self = Self::new(self.id, self.form, self.home, stage);
        }
    }
}
