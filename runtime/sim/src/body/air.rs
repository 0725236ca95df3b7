//! A tick in the air, and landing. In the air the body is upright.

use super::ground::TOO_STEEP_TO_HOLD;
use super::sensors::WALL_SENSOR;
use super::{Body, Mode, pushed};
use crate::{Angle, Buttons, Direction, Movement, PIXEL, Point, Solids, Subpixels, Terrain};

const AIR_DRAG_DIVISOR: i32 = 32;
/// Landing on ground flatter than this keeps the sideways speed and loses the fall.
const GENTLE: Angle = Angle::degrees(23);
const STEEP: Angle = Angle::degrees(45);
/// A rising body catches a ceiling only if it is nearer a wall than this.
const CATCHABLE_CEILING: Angle = Angle::degrees(135);

impl Body {
    pub(super) fn fly(&mut self, buttons: Buttons, terrain: &Terrain, movement: &Movement) {
        self.coyote = self.coyote.saturating_sub(1);
        if self.jumping && !buttons.has(Buttons::JUMP) {
            self.velocity.y = self.velocity.y.max(-movement.jump_release);
        }
        let direction = buttons.sideways();
        if direction != 0 {
            self.faces_left = direction < 0;
        }
        self.velocity.x = pushed(self.velocity.x, direction, movement.air_accelerate, movement);
        if direction == 0 {
            self.velocity.x -= self.velocity.x.signum() * movement.air_friction.min(self.velocity.x.abs());
        }
        if self.velocity.y < 0 && self.velocity.y > -movement.air_drag_below {
            self.velocity.x -= self.velocity.x / AIR_DRAG_DIVISOR;
        }
        let limited = |speed: i32| speed.clamp(-movement.max_speed, movement.max_speed);
        self.velocity = Subpixels::new(limited(self.velocity.x), limited(self.velocity.y));
        self.travel(self.velocity, terrain, movement);
        if !self.grounded {
            self.velocity.y = limited(self.velocity.y + self.gravity(buttons, movement)).min(movement.fall_speed);
        }
    }

    fn gravity(&self, buttons: Buttons, movement: &Movement) -> i32 {
        let percent = if self.jumping && buttons.has(Buttons::JUMP) && self.velocity.y.abs() < movement.hang_below {
            movement.hang_gravity
        } else if self.velocity.y >= 0 {
            movement.fall_gravity
        } else {
            100
        };
        movement.gravity * percent / 100
    }

    /// Steps aside and up, if the head has only just caught a corner. Returns whether it has.
    fn slip_round_corner(&mut self, terrain: &Terrain, movement: &Movement) -> bool {
        let sensors = self.sensors(terrain, movement);
        let mut sides =
            [self.facing(), -self.facing()].map(|side| Some(side).filter(|side| side * self.velocity.x >= 0));
        for distance in 1..=movement.corner_correction {
            for open in &mut sides {
                let Some(side) = *open else { continue };
                let beside = self.position + Point::new(side * distance, 0);
                if !sensors.fits(beside) {
                    *open = None;
                } else if !sensors.head_touches(beside) {
                    self.position = beside - Point::new(0, 1);
                    return true;
                }
            }
        }
        false
    }

    /// Moves by `subpixels` along a straight line, one pixel at a time, until it lands.
    pub(super) fn travel(&mut self, subpixels: Subpixels, terrain: &Terrain, movement: &Movement) {
        let sensors = self.sensors(terrain, movement);
        let pixels = self.take_pixels(subpixels);
        let area = self.area(movement);
        if terrain.is_clear_of(Solids::Both, area.union(area.moved(pixels.x, pixels.y)).grown(WALL_SENSOR)) {
            self.position += pixels;
            return;
        }
        let mut wide = pixels.x.abs();
        let mut high = pixels.y.abs();
        let mut across = 0;
        let mut along = 0;
        // A falling body catches a ledge with its knees; a rising one only slides up slopes.
        let highest_step = if subpixels.y >= 0 { movement.step_height } else { 0 };
        while (across < wide || along < high) && !self.grounded {
            if along == high || (across < wide && (2 * across + 1) * high <= (2 * along + 1) * wide) {
                across += 1;
                match sensors.lift(self.position, pixels.x.signum(), highest_step) {
                    Some(lift) => {
                        self.position += Point::new(pixels.x.signum(), -lift);
                        self.position.y -= sensors.one_way_slope_lift(self.position, pixels.x.signum());
                    }
                    None => (wide, self.velocity.x, self.remainder.x) = (across, 0, 0),
                }
            } else {
                along += 1;
                let moved = if pixels.y > 0 { self.descend(terrain, movement) } else { self.ascend(terrain, movement) };
                if !moved {
                    high = along;
                }
            }
        }
        // Landing loses none of the tick's way.
        if self.grounded && self.mode == Mode::Floor && across < wide && self.ground_speed * pixels.x.signum() > 0 {
            let rest = ((wide - across) * PIXEL).min(self.ground_speed.abs());
            return self.follow_ground(rest * pixels.x.signum(), terrain, movement);
        }
        let side = self.remainder.x.signum();
        if !self.grounded && side * self.velocity.x > 0 && sensors.lift(self.position, side, highest_step).is_none() {
            (self.velocity.x, self.remainder.x) = (0, 0);
        }
        if !self.grounded && subpixels.y >= 0 && self.velocity.y >= 0 && self.remainder.y >= 0 {
            self.touch_down(terrain, movement);
        }
    }

    fn descend(&mut self, terrain: &Terrain, movement: &Movement) -> bool {
        self.touch_down(terrain, movement);
        let is_free = !self.grounded && self.sensors(terrain, movement).support(self.position).is_none();
        self.position.y += i32::from(is_free);
        is_free
    }

    fn ascend(&mut self, terrain: &Terrain, movement: &Movement) -> bool {
        let overhead = self.sensors(terrain, movement).in_mode(Mode::Ceiling);
        let Some(angle) = overhead.ground_angle(self.position) else {
            self.position.y -= 1;
            return true;
        };
        if self.slip_round_corner(terrain, movement) {
            return true;
        }
        if movement.wall_running == 1
            && angle.steepness() <= CATCHABLE_CEILING
            && -self.velocity.y >= movement.slip_below
        {
            let mut caught = self.clone();
            caught.land(Mode::Ceiling, angle, -self.velocity.y * angle.signed().signum(), terrain, movement);
            // A curve carries the body on. The face of a tooth ends at once.
            let mut ahead = caught.clone();
            ahead.follow_ground(caught.ground_speed.signum() * 4 * movement.half_width * PIXEL, terrain, movement);
            if ahead.grounded && ahead.ground_speed != 0 {
                *self = caught;
                return false;
            }
        }
        (self.velocity.y, self.remainder.y) = (0, 0);
        false
    }

    /// Lands, if there is ground under the feet. From a cliff face the body slides off instead.
    fn touch_down(&mut self, terrain: &Terrain, movement: &Movement) {
        let sensors = self.sensors(terrain, movement);
        let Some(mut angle) = sensors.ground_angle(self.position) else { return };
        let downhill = -angle.signed().signum();
        if angle.steepness() >= TOO_STEEP_TO_HOLD {
            let clear = self.position + Point::new(downhill, 0);
            if sensors.fits(clear) && sensors.ground_angle(clear).is_none_or(|next| next.signed() * downhill <= 0) {
                self.position = clear;
                return;
            }
            // Wedged between two faces, the body stands.
            angle = Angle::FLAT;
        }
        let Subpixels { x, y } = self.velocity;
        let speed = match angle.steepness() {
            _ if movement.wall_running == 0 => x,
            steepness if steepness < GENTLE || x.abs() > y => x,
            steepness if steepness <= STEEP => y / 2 * downhill,
            _ => y * downhill,
        };
        self.land(Mode::Floor, angle, speed, terrain, movement);
    }

    fn land(&mut self, mode: Mode, angle: Angle, speed: i32, terrain: &Terrain, movement: &Movement) {
        self.mode = mode;
        self.angle = angle;
        self.ground_speed = speed;
        self.grounded = true;
        self.jumping = false;
        self.rolling = false;
        self.clear_remainder(Direction::Down);
        self.turn_to_ground(terrain, movement);
        self.aim_along_ground();
    }
}
