//! What Down does on the ground, apart from the body's own rolling: crouching and the spin dash.

use super::Hero;
use super::moves::Step;
use crate::event::Kind;
use crate::inventory::Ability;
use talus_sim::{Buttons, Mode, Movement, PIXEL, Rect};

/// So many taps charge a spin dash fully. The first gives two thirds of its speed.
const FULL_CHARGE: u8 = 3;

/// How much lower the middle of a crouching body is. Its top is twice as much lower.
pub(super) fn crouch_depth(movement: &Movement) -> i32 {
    (movement.half_height / 2).min(movement.half_height - 2).max(0)
}

impl Hero {
    /// Makes the body and `movement` those of a crouching hero, and returns how far that has moved the body down. Outside
    /// its own step a body is always where it would be if it stood.
    pub(super) fn shrink_if_crouching(&mut self, movement: &mut Movement) -> i32 {
        if !self.is_crouching {
            return 0;
        }
        let depth = crouch_depth(movement);
        self.body.position.y += depth;
        movement.half_height -= depth;
        movement.step_height = movement.step_height.min(movement.half_height);
        movement.wall_running = 0;
        movement.rolling = 0;
        depth
    }

    pub(super) fn choose_stance(&mut self, step: &mut Step) {
        if !self.is_crouching && !step.can(Ability::Crouch) {
            return;
        }
        let movement = step.movement();
        let would_roll = movement.rolling == 1 && self.body.ground_speed.abs() >= movement.roll_above;
        let stands = self.body.grounded && self.body.mode == Mode::Floor && !self.body.rolling && !would_roll;
        let wants_to = self.can_act() && self.held.has(Buttons::DOWN) && (stands || self.is_crouching);
        let has_no_room = self.is_crouching && !step.terrain.is_clear(self.body.area(movement));
        self.is_crouching = (wants_to && !self.climbing) || has_no_room;
        if self.is_crouching && self.body.grounded {
            let movement = &mut step.medium.movement;
            movement.top_speed = step.medium.moves.crawl_speed;
            movement.overspeed_friction = movement.overspeed_friction.max(movement.friction);
        }
    }

    /// Returns whether it has moved the body for this tick.
    pub(super) fn spin(&mut self, step: &mut Step) -> bool {
        if !step.can(Ability::SpinDash) || !self.body.grounded || !self.can_act() {
            self.spin_charge = 0;
            return false;
        }
        let is_still = self.body.ground_speed.abs() < step.movement().roll_above.max(PIXEL / 2);
        let is_down = step.held.has(Buttons::DOWN);
        if is_down && step.pressed.has(Buttons::JUMP) && (is_still || self.spin_charge > 0) {
            self.spin_charge = FULL_CHARGE.min(self.spin_charge.saturating_add(1));
            step.note(Kind::Spin, self.body.position, self);
        }
        if self.spin_charge == 0 {
            return false;
        }
        self.body.ground_speed = 0;
        self.body.tick(Buttons::NONE, step.terrain, step.movement());
        self.body.ignore_jump(step.held);
        if !is_down {
            let sixths = 3 + i32::from(std::mem::take(&mut self.spin_charge).min(FULL_CHARGE));
            self.body.ground_speed = self.facing() * step.medium.moves.spin_dash_speed * sixths / 6;
            self.body.velocity.x = self.body.ground_speed;
            self.body.rolling = true;
            self.roll_through_blocks(step);
            step.note(Kind::Dash, self.body.position, self);
        }
        true
    }

    /// A broken tile is solid until the next tick, so it looks two ticks ahead.
    pub(super) fn roll_through_blocks(&mut self, step: &mut Step) {
        let speed = self.body.ground_speed;
        let is_fast = speed.abs() >= step.stage.movement.top_speed / 2 && self.body.mode == Mode::Floor;
        if step.stage.rules.rolling_hurts == 1 && self.body.rolling && is_fast {
            let area = self.body.area(step.movement());
            let trunk = Rect { height: area.height - step.movement().step_height.min(area.height / 2), ..area };
            let ahead = trunk.moved(2 * speed / PIXEL + 4 * speed.signum(), 0);
            step.ledger.break_tiles(step.stage, trunk.union(ahead), false);
        }
    }
}
