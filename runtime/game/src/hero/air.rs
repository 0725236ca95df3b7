//! What the buttons do off the ground: further jumps, swimming, gliding and the ground pound.

use super::Hero;
use super::moves::Step;
use crate::event::Kind;
use crate::inventory::Ability;
use crate::rules::{ACTION, SHOOT};
use talus_sim::{Buttons, Movement, Rect, Subpixels};

/// A ground pound hangs in the air for this long before it drops.
const WIND_UP_TICKS: u8 = 9;

impl Hero {
    /// A press of jump that has found no ground does the first of these that it can.
    pub(super) fn jump_in_the_air(&mut self, step: &mut Step) {
        if self.jump_off_a_wall(step) || !step.pressed.has(Buttons::JUMP) {
            return;
        }
        let moves = step.medium.moves;
        if step.medium.is_water && step.can(Ability::Swim) {
            self.rise(moves.swim_stroke, step);
            self.body.jumping = false;
            self.body.take_jump();
        } else if step.can(Ability::DoubleJump) && i32::from(self.air_jumps) < moves.air_jumps {
            self.rise(moves.double_jump, step);
            self.body.jumping = true;
            self.air_jumps += 1;
            step.note(Kind::DoubleJump, self.body.area(step.movement()).feet(), self);
        } else {
            self.is_gliding = step.can(Ability::Glide);
        }
    }

    /// A swimmer who comes up with jump held leaps out of the water.
    pub(super) fn leave_water(&mut self, step: &Step) {
        if step.can(Ability::Swim) && step.held.has(Buttons::JUMP) && !self.body.grounded && self.body.velocity.y < 0 {
            self.rise(step.movement().jump * 7 / 8, step);
            self.body.jumping = true;
        }
    }

    fn rise(&mut self, speed: i32, step: &Step) {
        let velocity = Subpixels::new(self.body.velocity.x, self.body.velocity.y.min(-speed));
        self.body.launch(velocity, step.terrain, step.movement());
    }

    /// For this tick.
    pub(super) fn limit_fall(&mut self, speed: i32, step: &mut Step) {
        let limit = &mut step.medium.movement.fall_speed;
        *limit = speed.min(*limit);
        self.body.velocity.y = self.body.velocity.y.min(*limit);
    }

    pub(super) fn glide(&mut self, step: &mut Step) {
        self.is_gliding &= step.held.has(Buttons::JUMP) && !self.body.grounded && !step.medium.is_water;
        if self.is_gliding {
            self.limit_fall(step.medium.moves.glide_speed, step);
        }
    }

    /// Returns whether it has moved the body for this tick.
    pub(super) fn pound(&mut self, step: &mut Step) -> bool {
        let is_asked_for = step.pressed.has(Buttons::DOWN) && !step.held.has(SHOOT | ACTION);
        let begins = is_asked_for && !self.body.grounded && step.can(Ability::GroundPound);
        if (self.pounding == 0 && !begins) || step.medium.is_water {
            self.pounding = 0;
            return false;
        }
        self.pounding = WIND_UP_TICKS.min(self.pounding.saturating_add(1));
        self.is_gliding = false;
        self.body.jumping = false;
        self.body.ground_speed = 0;
        self.body.velocity = Subpixels::ZERO;
        if self.pounding == WIND_UP_TICKS {
            let speed = step.medium.moves.pound_speed;
            self.body.velocity.y = speed;
            self.body.tick(Buttons::NONE, step.terrain, &Movement { fall_speed: speed, ..*step.movement() });
        }
        self.body.ignore_jump(step.held);
        if self.body.grounded {
            // It goes on through whatever breaks.
            let area = self.body.area(step.movement());
            if !step.ledger.break_tiles(step.stage, Rect { y: area.bottom(), height: 1, ..area }, false) {
                self.pounding = 0;
                self.has_pounded = true;
                step.note(Kind::Pound, area.feet(), self);
            }
        }
        true
    }
}
