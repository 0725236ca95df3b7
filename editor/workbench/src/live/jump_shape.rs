//! A full running jump as a designer thinks of it: how high it goes and how long it takes to get there.

use crate::{Edit, Project, Setting};
use talus_sim::{Block, Body, Buttons, Movement, PIXEL, Plane, Point, Rect, Settings, Size, Terrain};

const LONGEST_FLIGHT: usize = 600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JumpShape {
    /// The way of the feet to the right over flat ground, on each tick from the take-off. It is never empty.
    pub feet: Vec<Point>,
    /// The index of the highest of those.
    pub top: usize,
}

impl JumpShape {
    /// `movement` is at the project's scale.
    pub fn of(movement: &Movement) -> Self {
        let floor = [Block { area: Rect::new(-1 << 20, 0, 1 << 21, 1 << 10), one_way: false, moves: false }];
        let terrain = Terrain { cell: Size::new(32, 32), layers: &[], blocks: &floor, plane: Plane::A };
        let mut body = Body::standing(Point::ZERO, &terrain, movement);
        body.ground_speed = movement.top_speed;
        body.velocity.x = movement.top_speed;
        let mut feet = Vec::new();
        while feet.is_empty() || (!body.grounded && feet.len() < LONGEST_FLIGHT) {
            body.tick(Buttons::RIGHT | Buttons::JUMP, &terrain, movement);
            feet.push(body.area(movement).feet());
        }
        let highest = feet.iter().map(|feet| feet.y).min().unwrap_or(0);
        let at_the_top: Vec<_> = (0..feet.len()).filter(|tick| feet[*tick].y == highest).collect();
        Self { top: at_the_top[at_the_top.len() / 2], feet }
    }

    /// In pixels, as is the next.
    pub fn height(&self) -> i32 {
        -self.feet[self.top].y
    }

    pub fn length(&self) -> i32 {
        self.feet[self.feet.len() - 1].x
    }
}

/// The movement, at a scale of 1, whose jump comes nearest to reaching `height` pixels after `ticks`.
fn fitted(settings: &Settings, height: f64, ticks: f64) -> Movement {
    let mut movement = settings.movement;
    let subpixels = height * f64::from(PIXEL) * f64::from(PIXEL) / f64::from(settings.scale);
    let with_gravity = |gravity: i32| {
        let with_jump = |jump: i32| Movement { gravity, jump, ..settings.movement };
        let jumps: Vec<_> = (1..=16_384).collect();
        let is_short =
            |jump: &i32| f64::from(JumpShape::of(&with_jump(*jump).scaled(settings.scale)).height()) < height.round();
        with_jump(jumps[jumps.partition_point(is_short).min(jumps.len() - 1)])
    };
    // A parabola gives the first guess. Hanging at the top lengthens a jump, which the second round makes up for.
    let mut gravity = 2.0 * subpixels / ticks.powi(2);
    for _ in 0..2 {
        movement = with_gravity((gravity.round() as i32).clamp(1, 4096));
        gravity *= (JumpShape::of(&movement.scaled(settings.scale)).top as f64 / ticks).powi(2);
    }
    movement
}

impl Project {
    /// Sets gravity and the jump so that a full jump is `height` pixels high after so many `ticks`. A tap keeps its share.
    pub fn set_jump(&self, settings: &Settings, height: f64, ticks: f64) -> Option<Edit> {
        let old = settings.movement;
        let new = fitted(settings, height.clamp(1.0, 4096.0), ticks.clamp(3.0, 240.0));
        let release = (old.jump_release * new.jump / old.jump.max(1)).min(16_384);
        let changes = [("gravity", new.gravity), ("jump", new.jump), ("jump_release", release)];
        let changes = changes.map(|(key, value)| (["movement", key], Setting::Integer(value)));
        self.set("Shape the jump", &changes.each_ref().map(|(keys, setting)| (&keys[..], setting.clone())))
    }
}
