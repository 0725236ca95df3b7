//! A tick on the ground: speed along the surface, then following it through the four modes.

use super::sensors::Sensors;
use super::{Body, Mode, pushed};
use crate::geometry::scaled;
use crate::{Angle, Buttons, Movement, PIXEL, Solids, Subpixels, Terrain};

const SLIPPERY: Angle = Angle::degrees(45);
/// On ground this steep a slow body falls off, and a falling one does not land.
pub(super) const TOO_STEEP_TO_HOLD: Angle = Angle::degrees(69);
/// A little past the diagonal, so that ground near 45° does not switch modes back and forth.
const MODE_LIMIT: Angle = Angle::degrees(48);

/// In degrees: the steepest that a body can walk up without turning onto the wall.
const STEEPEST_FLOOR: i32 = 60;
/// Nothing holds a body to a ceiling round a sharper corner than this.
const SHARPEST_CEILING_BEND: Angle = Angle::degrees(35);

impl Body {
    pub(super) fn run(&mut self, buttons: Buttons, terrain: &Terrain, movement: &Movement) {
        self.feel_slope(movement);
        if self.is_too_steep(self.angle, movement) {
            // It slides down, whatever is held.
            let downhill = -self.angle.signed().signum();
            self.ground_speed = downhill * (downhill * self.ground_speed).max(0) - self.angle.sin(movement.gravity);
        } else {
            self.steer(buttons, movement);
        }
        self.ground_speed = self.ground_speed.clamp(-movement.max_speed, movement.max_speed);
        self.follow_ground(self.ground_speed, terrain, movement);
        if self.grounded {
            self.slip(terrain, movement);
        }
    }

    fn is_too_steep(&self, angle: Angle, movement: &Movement) -> bool {
        let steepest = if movement.wall_running == 1 {
            movement.steepest_slope
        } else {
            movement.steepest_slope.min(STEEPEST_FLOOR)
        };
        steepest < 90 && self.mode == Mode::Floor && angle.steepness() > Angle::degrees(steepest)
    }

    pub(super) fn aim_along_ground(&mut self) {
        self.velocity = Subpixels::new(self.angle.cos(self.ground_speed), -self.angle.sin(self.ground_speed));
    }

    fn feel_slope(&mut self, movement: &Movement) {
        let is_standing = self.ground_speed == 0 && self.angle.steepness() < SLIPPERY;
        if self.mode == Mode::Ceiling || is_standing {
            return;
        }
        let force = match (self.rolling, self.angle.signed().signum() == self.ground_speed.signum()) {
            (false, _) => movement.slope_run,
            (true, true) => movement.slope_roll_up,
            (true, false) => movement.slope_roll_down,
        };
        self.ground_speed -= self.angle.sin(force);
    }

    fn steer(&mut self, buttons: Buttons, movement: &Movement) {
        let held = buttons.sideways();
        let direction = if self.control_lock > 0 { 0 } else { held };
        self.control_lock = self.control_lock.saturating_sub(1);
        let speed = self.ground_speed;
        let is_braking = direction * speed < 0;
        let slowed = |by: i32| speed - speed.signum() * by.min(speed.abs());
        self.ground_speed = if self.rolling {
            slowed(movement.roll_friction + if is_braking { movement.roll_brake } else { 0 })
        } else if is_braking {
            slowed(movement.brake)
        } else if held == 0 {
            slowed(movement.friction)
        } else {
            pushed(speed, direction, movement.accelerate, movement)
        };
        if direction != 0 && !is_braking {
            self.faces_left = direction < 0;
        }
        let wants_to_roll = self.rolling || (movement.rolling == 1 && buttons.has(Buttons::DOWN) && held == 0);
        self.rolling = wants_to_roll && self.ground_speed.abs() >= movement.roll_above;
    }

    fn slip(&mut self, terrain: &Terrain, movement: &Movement) {
        if self.mode != Mode::Floor && movement.wall_running == 0 {
            return self.leave_ground(terrain, movement);
        }
        if self.ground_speed.abs() >= movement.slip_below || self.angle.steepness() < SLIPPERY {
            return;
        }
        if self.control_lock == 0 {
            self.control_lock = movement.slip_ticks as u16;
        }
        if self.angle.steepness() >= TOO_STEEP_TO_HOLD {
            self.leave_ground(terrain, movement);
        }
    }

    /// Travels `subpixels` in parts of about half the body's width, taking the ground's angle and mode anew after each.
    pub(super) fn follow_ground(&mut self, subpixels: i32, terrain: &Terrain, movement: &Movement) {
        let parts = subpixels.abs() / (movement.half_width * PIXEL * 3 / 4) + 1;
        for part in 0..parts {
            let before = self.clone();
            let done = subpixels * (part + 1) / parts;
            let has_ground = self.advance(done - subpixels * part / parts, terrain, movement);
            let climbs_too_steeply = has_ground
                && self.angle.signed().signum() == subpixels.signum()
                && self.is_too_steep(self.angle, movement);
            if climbs_too_steeply || self.shift_to_stand(terrain, movement).is_none() {
                *self = before;
                self.stop_at_wall();
            } else if !has_ground {
                let rest = if self.ground_speed == 0 { 0 } else { subpixels - done };
                let rest = Subpixels::new(self.angle.cos(rest), -self.angle.sin(rest));
                self.aim_along_ground();
                self.leave_ground(terrain, movement);
                return self.travel(rest, terrain, movement);
            }
            if self.ground_speed == 0 {
                break;
            }
        }
        self.aim_along_ground();
    }

    /// Moves `distance` subpixels along the ground. Returns whether there is still ground.
    fn advance(&mut self, distance: i32, terrain: &Terrain, movement: &Movement) -> bool {
        let sensors = self.sensors(terrain, movement);
        let slope = self.angle - self.mode.angle();
        let right = self.mode.right();
        let pixels = self.take_pixels(Subpixels::pointing(right, slope.cos(distance))).along(right);
        let side = if pixels == 0 { distance.signum() } else { pixels.signum() };
        let mut lifted = 0;
        if side == 0 || sensors.is_open_ahead(self.position, side, pixels.abs()) {
            self.position = sensors.offset(self.position, pixels, 0);
        } else {
            lifted = self.feel_the_way(&sensors, side, pixels.abs());
        }
        if self.runs_off_a_ramp(&sensors, side) {
            return false;
        }
        let snap = (self.ground_speed.abs() / PIXEL + movement.snap_extra).min(movement.snap_limit);
        let expected_rise = scaled(slope.sin(distance), 1, PIXEL);
        let Some((place, angle)) = sensors.footing(self.position, (snap + lifted - expected_rise).max(0)) else {
            return false;
        };
        let angle = angle.unwrap_or(self.angle);
        if self.mode == Mode::Ceiling && (angle - self.angle).steepness() > SHARPEST_CEILING_BEND {
            return false;
        }
        self.position = place;
        self.angle = angle;
        self.turn_to_ground(terrain, movement);
        true
    }

    /// Goes toward `side` one pixel at a time, up slopes and steps, until a wall. Returns how far it has been lifted.
    fn feel_the_way(&mut self, sensors: &Sensors, side: i32, pixels: i32) -> i32 {
        let step_height = sensors.movement.step_height;
        let mut lifted = 0;
        for _ in 0..pixels {
            let Some(lift) = sensors.lift(self.position, side, step_height) else {
                self.stop_at_wall();
                break;
            };
            self.position = sensors.offset(self.position, side, -lift);
            let one_way_lift = sensors.one_way_lift(self.position, side);
            self.position = sensors.offset(self.position, 0, -one_way_lift);
            lifted += lift + one_way_lift;
        }
        if self.remainder.along(self.mode.right()) * side > 0
            && sensors.lift(self.position, side, step_height).is_none()
        {
            self.stop_at_wall();
        }
        lifted
    }

    fn stop_at_wall(&mut self) {
        self.ground_speed = 0;
        self.clear_remainder(self.mode.right());
    }

    /// A fast body takes off as its leading foot passes a ramp's lip, and does not wait for its heel.
    fn runs_off_a_ramp(&self, sensors: &Sensors, side: i32) -> bool {
        let movement = sensors.movement;
        let toe = sensors.offset(self.position, side * movement.half_width, movement.half_height + 1);
        movement.wall_running == 1
            && (self.angle - self.mode.angle()).sin(self.ground_speed) >= movement.slip_below.max(1)
            && sensors.terrain.cast(toe, self.mode.down(), movement.snap_limit + 1, Solids::Both).is_none()
    }

    /// Takes the next mode when the ground has turned that far, the box fits, and the new mode would not turn back.
    pub(super) fn turn_to_ground(&mut self, terrain: &Terrain, movement: &Movement) {
        let slope = self.angle - self.mode.angle();
        if slope.steepness() <= MODE_LIMIT || movement.wall_running == 0 {
            return;
        }
        let sensors = self.sensors(terrain, movement).in_mode(self.mode.turned(slope.signed().signum()));
        let turned = (0..=movement.half_height)
            .map(|back| sensors.offset(self.position, 0, -back))
            .find(|centre| sensors.fits(*centre))
            .and_then(|centre| sensors.footing(centre, movement.half_width))
            .and_then(|(centre, angle)| Some((centre, angle?)))
            .filter(|(_, angle)| (*angle - sensors.mode.angle()).steepness() < Angle::degrees(45))
            .filter(|(_, angle)| (*angle - self.angle).steepness() < Angle::degrees(25));
        let turned = turned.map(|(position, angle)| Self {
            position,
            angle,
            mode: sensors.mode,
            remainder: Subpixels::ZERO,
            ..*self
        });
        if let Some(turned) = turned.filter(|turned| turned.shift_to_stand(terrain, movement).is_some()) {
            *self = turned;
        }
    }
}
