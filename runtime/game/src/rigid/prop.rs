//! One rigid body as integers, and the blocks by which heroes feel it.

use crate::stage::{Stage, is_near_origin};
use serde::{Deserialize, Serialize};
use talus_sim::{Angle, Block, PIXEL, Point, Quad, Rect, Size};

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
pub(super) enum Form {
    #[default]
    Crate,
    Ball,
    Seesaw,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Prop {
    pub(super) form: Form,
    /// Its object's rectangle.
    pub(super) home: Rect,
    pub(super) position: [i64; 2],
    pub(super) turn: i32,
    pub(super) velocity: Point,
    pub(super) spin: i32,
    /// For this tick it cannot turn.
    pub(super) is_steadied: bool,
    /// Ticks for which it has hardly moved.
    still: u8,
    /// The centre in subpixels, and the angle, a tick ago.
    previous: (Point, Angle),
}

impl Prop {
    pub(super) fn new(form: Form, home: Rect) -> Self {
        let mut prop = Self { form, home, ..Self::default() };
        prop.position = prop.start();
        prop.begin_tick();
        prop
    }

    pub(super) fn is_plausible(&self) -> bool {
        let home = self.home;
        is_near_origin(home.corner())
            && [home.width, home.height].iter().all(|side| (0..=1 << 20).contains(side))
            && self.position.iter().all(|at| at.unsigned_abs() < 6_000_000 * FINE as u64)
            && is_near_origin(self.previous.0.to_pixels())
            && (0..TURN).contains(&self.turn)
            && [self.velocity.x, self.velocity.y, self.spin].iter().all(|speed| (-FASTEST..=FASTEST).contains(speed))
    }

    /// Where its centre starts, which for a see-saw is the hinge.
    pub(super) fn start(&self) -> [i64; 2] {
        let (home, height) = (self.home, self.size().height);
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

    /// In subpixels.
    pub(super) fn centre(&self) -> Point {
        let [x, y] = self.position.map(|at| at.div_euclid((FINE / PIXEL).into()) as i32);
        Point::new(x, y)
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

    fn quad_at(&self, centre: Point, angle: Angle) -> Quad {
        Quad::centred(centre, Size::new(self.size().width * PIXEL, self.size().height * PIXEL), angle)
    }

    pub(super) fn quad(&self, blend: i32) -> Quad {
        let (centre, angle) = self.previous;
        let turned = Angle::from_quarter_degrees((self.angle() - angle).signed() * blend / 256);
        self.quad_at(centre.toward(self.centre(), blend), angle + turned)
    }

    /// In subpixels, in order round the edge.
    fn corners(&self) -> [Point; 4] {
        let Quad { corner, across, down } =
            self.quad_at(self.centre(), if self.form == Form::Ball { Angle::FLAT } else { self.angle() });
        [corner, corner + across, corner + across + down, corner + down]
    }

    /// The pixels around it.
    pub(super) fn area(&self) -> Rect {
        let corners = self.corners().map(|corner| (corner + Point::new(PIXEL / 2, PIXEL / 2)).to_pixels());
        let around =
            corners.map(|corner| Rect::spanning(corner, corner)).into_iter().fold(Rect::default(), Rect::union);
        Rect { width: around.width - 1, height: around.height - 1, ..around }
    }

    /// All that it could touch during a tick.
    pub(super) fn reach(&self) -> Rect {
        let speed = self.velocity.x.abs().max(self.velocity.y.abs()) / FINE;
        self.area().grown(speed + self.size().width.min(self.size().height) / 4 + 2)
    }

    /// Its columns of pixels, with equal neighbours joined. Sensors find a tilted body's slope in them as in any ground.
    pub(super) fn blocks(&self) -> Vec<Block> {
        let (area, corners, one_way) = (self.area(), self.corners(), self.form == Form::Seesaw);
        if self.angle().quarter_degrees() % 360 == 0 {
            return vec![Block { area, one_way }];
        }
        let mut blocks: Vec<Block> = Vec::new();
        for x in area.x..area.right() {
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
            match blocks.last_mut() {
                Some(Block { area, .. }) if (area.y, area.bottom(), area.right()) == (top, bottom, x) => {
                    area.width += 1
                }
                _ => blocks.push(Block { area: Rect::new(x, top, 1, bottom - top), one_way }),
            }
        }
        blocks
    }

    pub(super) fn is_awake(&self) -> bool {
        self.still < TICKS_TO_SLEEP
    }

    pub(super) fn wake(&mut self) {
        self.still = 0;
    }

    /// Makes it go at least `speed` subpixels a tick toward `side`.
    pub(super) fn drive(&mut self, side: i32, speed: i32) {
        self.velocity.x = side * (side * self.velocity.x).max(speed.min(FASTEST / PIXEL) * (FINE / PIXEL));
        self.wake();
    }

    /// Hands keep an upright crate upright, so that it drops into a hole or off a ledge squarely.
    pub(super) fn push(&mut self, side: i32, speed: i32) {
        self.is_steadied = self.angle().quarter_degrees() % 360 == 0;
        self.spin *= i32::from(!self.is_steadied);
        // Pressed against a hole's far side, it would hang there.
        let is_falling = self.is_steadied && self.velocity.y > speed * (FINE / PIXEL) / 8;
        self.drive(side, if is_falling { 0 } else { speed });
    }

    pub(super) fn nudge(&mut self, velocity: Point) {
        self.velocity += velocity;
        self.limit_speed(FASTEST);
        self.wake();
    }

    fn limit_speed(&mut self, fastest: i32) {
        for speed in [&mut self.velocity.x, &mut self.velocity.y, &mut self.spin] {
            *speed = (*speed).clamp(-fastest, fastest);
        }
    }

    pub(super) fn begin_tick(&mut self) {
        self.previous = (self.centre(), self.angle());
    }

    /// Returns whether it has been still for long enough to sleep.
    pub(super) fn settle(&mut self, stage: &Stage) -> bool {
        let slow = stage.scaled(FINE / 32);
        let is_slow = self.velocity.x.abs().max(self.velocity.y.abs()) < slow && self.spin.abs() < TURN / 8192;
        self.still = if is_slow { self.still.saturating_add(1).min(TICKS_TO_SLEEP) } else { 0 };
        !self.is_awake()
    }

    /// Bodies that touch sleep together. One that has left the map starts again.
    pub(super) fn end_tick(&mut self, is_at_rest: bool, stage: &Stage) {
        self.is_steadied = false;
        self.limit_speed(if is_at_rest { 0 } else { FASTEST });
        let bounds = stage.level.bounds.union(self.home).grown(2 * LARGEST.min(self.size().width + self.size().height));
        if !bounds.contains(self.centre().to_pixels()) {
            *self = Self::new(self.form, self.home);
        }
    }
}
