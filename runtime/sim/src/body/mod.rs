//! A character that runs on heightmaps by the rules of the classic Sonic games.
//!
//! The sensors sit where the classic ones do, but sweep the whole edge of the body's box, one pixel of travel at a
//! time. So the box never enters anything solid, and nothing tunnels or zips at any speed. Every rule treats left and
//! right alike: a mirrored level with mirrored inputs gives a mirrored path.

mod air;
mod buried;
mod ground;
mod sensors;
mod surface;

use crate::{Angle, Buttons, Direction, Movement, PIXEL, Plane, Point, Rect, Solids, Subpixels, Terrain};
use sensors::Sensors;
use serde::{Deserialize, Serialize};

/// The side of the body that touches the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    #[default]
    Floor,
    RightWall,
    Ceiling,
    LeftWall,
}

impl Mode {
    #[inline]
    fn down(self) -> Direction {
        Direction::ALL[self as usize]
    }

    /// The way that the right button moves the body.
    #[inline]
    fn right(self) -> Direction {
        self.down().turned(1)
    }

    fn angle(self) -> Angle {
        Angle::degrees(90 * self as i32)
    }

    fn turned(self, quarters_anticlockwise: i32) -> Self {
        [Self::Floor, Self::RightWall, Self::Ceiling, Self::LeftWall]
            [self.down().turned(quarters_anticlockwise) as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    /// The centre pixel.
    pub position: Point,
    /// From the middle of that pixel, at most half a pixel either way.
    remainder: Subpixels,
    /// In a tick.
    pub velocity: Subpixels,
    /// Subpixels a tick along the ground; positive follows the right button.
    pub ground_speed: i32,
    /// Flat in the air.
    pub angle: Angle,
    /// [`Mode::Floor`] in the air.
    pub mode: Mode,
    pub plane: Plane,
    pub grounded: bool,
    pub rolling: bool,
    /// In the air by its own jump, which releasing the button cuts short.
    pub jumping: bool,
    pub faces_left: bool,
    /// Ticks on the ground until left and right work again.
    pub control_lock: u16,
    /// Ticks in which a jump still works although the ground has gone.
    coyote: u16,
    /// Ticks in which the last press of jump is still waiting for ground.
    jump_wanted: u16,
    jump_held: bool,
}

/// One sensor, as an overlay draws it.
#[derive(Clone, Copy, Debug)]
pub struct SensorReading {
    pub from: Point,
    /// The last pixel that belongs to the body.
    pub tip: Point,
    /// The nearest solid pixel within snapping distance of the tip.
    pub hit: Option<Point>,
}

impl Body {
    /// A body that stands at `feet`, or as near as there is room.
    pub fn standing(feet: Point, terrain: &Terrain, movement: &Movement) -> Self {
        let position = feet - Point::new(0, movement.half_height + 1);
        let mut body = Self { position, plane: terrain.plane, ..Self::default() };
        body.position += body.way_out(terrain, movement).unwrap_or_default();
        if let Some(angle) = body.sensors(terrain, movement).ground_angle(body.position) {
            body.grounded = true;
            body.angle = angle;
        }
        body
    }

    /// Advances one tick.
    pub fn tick(&mut self, buttons: Buttons, terrain: &Terrain, movement: &Movement) {
        let jump_held = std::mem::replace(&mut self.jump_held, buttons.has(Buttons::JUMP));
        let pressed = self.jump_held && !jump_held;
        self.jump_wanted =
            if pressed { movement.jump_buffer_ticks as u16 + 1 } else { self.jump_wanted.saturating_sub(1) };
        if let Some(way) = self.way_out(terrain, movement) {
            // Only an edit, a change of plane or a moving block buries a body. It leaves slowly, with its speed kept.
            let limit = (movement.half_width / 2).max(1);
            let step = Point::new(way.x.clamp(-limit, limit), way.y.clamp(-limit, limit));
            self.position += step;
            if step != way {
                return;
            }
        }
        if self.jump_wanted > 0 && (self.grounded || self.coyote > 0) && self.jump(buttons, terrain, movement) {
            return;
        }
        if self.grounded { self.run(buttons, terrain, movement) } else { self.fly(buttons, terrain, movement) }
    }

    /// Takes a press of jump that has found no ground, for a move that the game adds. Returns whether there was one.
    pub fn take_jump(&mut self) -> bool {
        std::mem::take(&mut self.jump_wanted) > 0
    }

    /// For a tick in which the game uses the jump button itself, so that holding it on is no new press.
    pub fn ignore_jump(&mut self, buttons: Buttons) {
        self.jump_held = buttons.has(Buttons::JUMP);
        self.jump_wanted = 0;
    }

    /// The pixels that the body covers.
    #[inline]
    pub fn area(&self, movement: &Movement) -> Rect {
        sensors::area(self.position, self.mode, movement)
    }

    /// The centre.
    #[inline]
    pub fn smooth_position(&self) -> Subpixels {
        self.position.to_subpixels() + self.remainder
    }

    /// Throws the body into the air.
    pub fn launch(&mut self, velocity: Subpixels, terrain: &Terrain, movement: &Movement) {
        self.leave_ground(terrain, movement);
        self.velocity = velocity;
        self.jumping = false;
        self.rolling = false;
        self.coyote = 0;
    }

    /// Moves the body by `pixels`, or as far as there is room, without changing its speed.
    pub fn carry(&mut self, pixels: Point, terrain: &Terrain, movement: &Movement) {
        let sensors = self.sensors(terrain, movement);
        for step in [Point::new(0, pixels.y.signum()), Point::new(pixels.x.signum(), 0)] {
            for _ in 0..pixels.dot(step) {
                if !sensors.fits(self.position + step) {
                    break;
                }
                self.position += step;
            }
        }
    }

    /// The foot, head and wall sensors.
    pub fn sensor_readings(&self, terrain: &Terrain, movement: &Movement) -> [SensorReading; 6] {
        let down = self.mode.down();
        let right = self.mode.right();
        let side = right.step() * movement.half_width;
        let half_height = movement.half_height;
        let feet = if self.mode == Mode::Floor { Solids::Both } else { Solids::Hard };
        [
            (-side, down, half_height, feet),
            (side, down, half_height, feet),
            (-side, down.opposite(), half_height, Solids::Hard),
            (side, down.opposite(), half_height, Solids::Hard),
            (Point::ZERO, right.opposite(), movement.half_width + 1, Solids::Hard),
            (Point::ZERO, right, movement.half_width + 1, Solids::Hard),
        ]
        .map(|(offset, direction, length, solids)| {
            let from = self.position + offset;
            let tip = from + direction.step() * length;
            let hit = terrain.cast(tip, direction, movement.snap_limit + 2, solids);
            SensorReading { from, tip, hit: hit.map(|hit| tip + direction.step() * hit.distance) }
        })
    }

    /// Whether every number is in the range that ticking keeps it in. A body read from outside may not be.
    pub fn is_plausible(&self) -> bool {
        let within = |values: [i32; 2], limit: i32| values.iter().all(|value| (-limit..=limit).contains(value));
        within([self.position.x, self.position.y], 6_000_000)
            && within([self.remainder.x, self.remainder.y], PIXEL / 2)
            && within([self.velocity.x, self.velocity.y], 1 << 20)
            && within([self.ground_speed, 0], 1 << 20)
            && (self.grounded || self.mode == Mode::Floor)
    }

    fn sensors<'a>(&self, terrain: &'a Terrain, movement: &'a Movement) -> Sensors<'a> {
        Sensors { terrain, movement, mode: self.mode }
    }

    fn facing(&self) -> i32 {
        if self.faces_left { -1 } else { 1 }
    }

    /// Returns whether it happened: a jump needs room overhead.
    fn jump(&mut self, buttons: Buttons, terrain: &Terrain, movement: &Movement) -> bool {
        let sensors = self.sensors(terrain, movement);
        if self.grounded && buttons.has(Buttons::DOWN) && sensors.stands_only_on_one_way(self.position) {
            self.position.y += 1;
            self.launch(Subpixels::new(self.velocity.x, 0), terrain, movement);
        } else if sensors.head_touches(self.position) {
            return false;
        } else {
            // Only a body that can run up walls takes a slope's direction and speed into its jump.
            let follows_the_slope = self.grounded && movement.wall_running == 1;
            let carried = if follows_the_slope { self.velocity } else { Subpixels::new(self.velocity.x, 0) };
            let angle = if follows_the_slope { self.angle } else { Angle::FLAT };
            self.launch(
                carried - Subpixels::new(angle.sin(movement.jump), angle.cos(movement.jump)),
                terrain,
                movement,
            );
            self.jumping = true;
        }
        self.jump_wanted = 0;
        true
    }

    /// Turns upright, shifting as little as the room requires.
    fn leave_ground(&mut self, terrain: &Terrain, movement: &Movement) {
        self.position += self.shift_to_stand(terrain, movement).unwrap_or_default();
        self.coyote = if self.grounded && self.mode == Mode::Floor { movement.coyote_ticks as u16 } else { 0 };
        self.grounded = false;
        self.mode = Mode::Floor;
        self.angle = Angle::FLAT;
    }

    /// `None` on a wall where the box only fits lying down. A body keeps out of such places, since it could not fall.
    fn shift_to_stand(&self, terrain: &Terrain, movement: &Movement) -> Option<Point> {
        if self.mode.down().is_vertical() {
            return Some(Point::ZERO);
        }
        // The new box always covers the old centre, so it cannot be on the far side of a thin wall.
        let sensors = self.sensors(terrain, movement).in_mode(Mode::Floor);
        let back = -self.facing();
        let wide = movement.half_width;
        let high = movement.half_height;
        let ring = |distance: i32| {
            let steps = (0..=distance.min(wide)).map(move |x| (x, distance - x)).filter(move |(_, y)| *y <= high);
            steps.flat_map(move |(x, y)| [(x, -y), (-x, -y), (x, y), (-x, y)].map(|(x, y)| Point::new(x * back, y)))
        };
        (0..=wide + high).flat_map(ring).find(|shift| sensors.fits(self.position + *shift))
    }

    /// Adds `subpixels` to the remainder, and takes out the whole pixels to travel.
    fn take_pixels(&mut self, subpixels: Subpixels) -> Point {
        let total = self.remainder + subpixels;
        let whole = |value: i32| (value + value.signum() * (PIXEL / 2 - 1)) / PIXEL;
        let pixels = Point::new(whole(total.x), whole(total.y));
        self.remainder = total - pixels.to_subpixels();
        pixels
    }

    fn clear_remainder(&mut self, along: Direction) {
        if along.is_vertical() { self.remainder.y = 0 } else { self.remainder.x = 0 }
    }
}

/// `speed` after pushing it toward `direction`, which never takes it past the top speed. What is faster than that only
/// loses `overspeed_friction`.
fn pushed(speed: i32, direction: i32, by: i32, movement: &Movement) -> i32 {
    let ahead = speed * direction;
    if direction == 0 {
        speed
    } else if ahead >= movement.top_speed {
        (ahead - movement.overspeed_friction).max(movement.top_speed) * direction
    } else {
        (ahead + by).min(movement.top_speed) * direction
    }
}
