//! The dash: sideways, or in any of eight directions.

use super::Hero;
use super::moves::Step;
use crate::event::Kind;
use crate::inventory::Ability;
use crate::rules::ACTION;
use serde::{Deserialize, Serialize};
use talus_sim::{Buttons, Mode, Movement, Point, Subpixels};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Dash {
    pub(super) ticks_left: u8,
    /// Ticks until the next can begin.
    pub(super) rest: u8,
    /// The charges that have been used since the hero last stood.
    pub(super) used: u8,
    is_sideways: bool,
    /// -1 for up, 1 for down, or 0.
    downward: i8,
}

impl Hero {
    fn begin_dash(&mut self, step: &mut Step) {
        let moves = &step.medium.moves;
        let is_charged = self.dash.rest == 0 && i32::from(self.dash.used) < moves.dash_charges;
        let downward = step.held.downward() * moves.dash_aims;
        // On the ground, Down and Action ask for the way back to the checkpoint.
        let is_down_meant = downward > 0 && !self.body.grounded;
        if !is_charged || self.body.mode != Mode::Floor || (step.held.has(Buttons::DOWN) && !is_down_meant) {
            return;
        }
        self.face(step.held.sideways());
        self.walls = Default::default();
        self.pounding = 0;
        self.dash = Dash {
            ticks_left: moves.dash_ticks as u8,
            rest: 0,
            used: self.dash.used.saturating_add(1),
            is_sideways: downward == 0 || step.held.sideways() != 0,
            downward: downward as i8,
        };
        step.note(Kind::Dash, self.body.position, self);
    }

    /// Returns whether it has moved the body for this tick.
    pub(super) fn dash(&mut self, step: &mut Step) -> bool {
        if self.dash.ticks_left == 0 && step.pressed.has(ACTION) && step.can(Ability::Dash) {
            self.begin_dash(step);
        }
        if self.dash.ticks_left == 0 {
            return false;
        }
        let from = self.body.position;
        let jumps_out = self.pressed.has(Buttons::JUMP);
        if !jumps_out {
            self.fly_along_the_dash(step);
        }
        self.dash.ticks_left = if jumps_out || self.body.position == from { 0 } else { self.dash.ticks_left - 1 };
        if self.dash.ticks_left == 0 {
            let top_speed = step.movement().top_speed;
            self.body.velocity.x = self.body.velocity.x.clamp(-top_speed, top_speed);
            self.body.ground_speed = self.body.ground_speed.clamp(-top_speed, top_speed);
            if self.dash.downward != 0 {
                self.body.velocity.y = self.body.velocity.y.clamp(-top_speed, top_speed);
            }
            self.dash.rest = step.medium.moves.dash_rest_ticks as u8;
        }
        !jumps_out
    }

    fn fly_along_the_dash(&mut self, step: &Step) {
        let aim = Point::new(self.facing() * i32::from(self.dash.is_sideways), self.dash.downward.signum().into());
        let velocity: Subpixels = (aim * 1000).at_speed(step.medium.moves.dash_speed);
        let movement = Movement { air_friction: 0, ..*step.movement() };
        if velocity.y < 0 {
            self.body.launch(velocity, step.terrain, &movement);
        }
        self.body.velocity = velocity;
        self.body.ground_speed = velocity.x;
        self.body.jumping = false;
        self.body.rolling = false;
        let held = if step.held.has(Buttons::JUMP) { Buttons::JUMP } else { Buttons::NONE };
        self.body.tick(held, step.terrain, &movement);
    }
}
