//! Sliding down walls, jumping off them, and hanging from ledges.

use super::Hero;
use super::moves::Step;
use crate::event::Kind;
use crate::inventory::Ability;
use serde::{Deserialize, Serialize};
use talus_sim::{Buttons, Direction, PIXEL, Point, Rect, Solids, Subpixels};

/// The body's sensors stop it this many pixels before a wall's first column.
const TOUCHING: i32 = 2;
/// At a scale of 1: a jump works from this much further away.
const JUMP_REACH: i32 = 6;
/// After letting go, a ledge is not caught again for this long.
const REGRAB_TICKS: u8 = 12;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Walls {
    pub(super) is_sliding: bool,
    pub(super) is_hanging: bool,
    /// Ticks in which the hero goes the way that it faces, whatever is held.
    control_lock: u8,
    regrab: u8,
}

/// The columns beside `area`, on the left for a `side` of -1 and on the right for 1.
fn beside(area: Rect, side: i32, width: i32) -> Rect {
    Rect { x: if side < 0 { area.x - width } else { area.right() }, width, ..area }
}

impl Hero {
    /// The unseen walls at a map's sides do not count.
    fn has_wall(&self, side: i32, reach: i32, step: &Step) -> bool {
        let area = self.body.area(step.movement());
        let trunk = Rect { y: area.y + area.height / 4, height: area.height / 2, ..area };
        !step.terrain.is_clear(beside(trunk, side, reach).intersection(step.stage.level.bounds))
    }

    pub(super) fn steer_off_walls(&mut self, step: &mut Step) {
        self.walls.is_sliding = false;
        if self.walls.control_lock > 0 {
            self.walls.control_lock = if self.body.grounded { 0 } else { self.walls.control_lock - 1 };
            let onward = if self.body.faces_left { Buttons::LEFT } else { Buttons::RIGHT };
            step.held = step.held.without(Buttons::LEFT | Buttons::RIGHT) | onward;
        }
    }

    pub(super) fn slide_down_walls(&mut self, step: &mut Step) {
        let side = step.held.sideways();
        let may_slide = step.can(Ability::WallJump) && !self.body.grounded && self.body.velocity.y > 0 && side != 0;
        if may_slide && !step.medium.is_water && self.has_wall(side, TOUCHING, step) {
            self.walls.is_sliding = true;
            self.limit_fall(step.medium.moves.wall_slide, step);
        }
    }

    /// Returns whether it has jumped.
    pub(super) fn jump_off_a_wall(&mut self, step: &mut Step) -> bool {
        if !step.can(Ability::WallJump) || !self.can_act() || step.medium.is_water {
            return false;
        }
        let reach = TOUCHING + step.stage.scaled(JUMP_REACH);
        let Some(side) = [self.facing(), -self.facing()].into_iter().find(|side| self.has_wall(*side, reach, step))
        else {
            return false;
        };
        if !self.body.take_jump() {
            return false;
        }
        let moves = &step.medium.moves;
        self.body.launch(Subpixels::new(-side * moves.wall_jump_away, -moves.wall_jump), step.terrain, step.movement());
        self.body.jumping = true;
        self.face(-side);
        self.walls = Walls { control_lock: moves.wall_jump_ticks as u8, ..Walls::default() };
        step.note(Kind::WallJump, self.body.position + Point::new(side * step.movement().half_width, 0), self);
        true
    }

    /// How far below the hands the top of a ledge is that they face, if that is within `reach` and has room to stand on.
    fn ledge_ahead(&self, reach: i32, step: &Step) -> Option<i32> {
        let area = self.body.area(step.movement());
        let column = if self.body.faces_left { area.x - TOUCHING } else { area.right() + TOUCHING - 1 };
        let from = Point::new(column, area.y + area.height / 4 - reach);
        let hit = step.terrain.cast(from, Direction::Down, 2 * reach + 1, Solids::Hard)?;
        let standing = Rect { y: from.y + hit.distance - area.height, ..area }.moved(self.facing() * TOUCHING, 0);
        let is_ledge = hit.distance > 0 && step.stage.level.bounds.contains(from) && step.terrain.is_clear(standing);
        is_ledge.then_some(hit.distance - reach)
    }

    /// Returns whether it has moved the body for this tick.
    pub(super) fn hang(&mut self, step: &mut Step) -> bool {
        if !step.can(Ability::LedgeGrab) {
            self.walls.is_hanging = false;
            return false;
        }
        self.walls.regrab = self.walls.regrab.saturating_sub(1);
        let was_hanging = std::mem::take(&mut self.walls.is_hanging);
        let lets_go = step.held.has(Buttons::DOWN) || step.held.sideways() == -self.facing() || !self.can_act();
        let reaches = !self.body.grounded && self.body.velocity.y >= 0 && step.held.sideways() == self.facing();
        if lets_go || !(was_hanging || (reaches && self.walls.regrab == 0 && self.pounding == 0)) {
            return false;
        }
        let Some(below) = self.ledge_ahead(self.body.velocity.y / PIXEL + 2, step) else { return false };
        let movement = step.movement();
        self.body.carry(Point::new(0, below), step.terrain, movement);
        self.body.launch(Subpixels::ZERO, step.terrain, movement);
        self.body.ignore_jump(step.held);
        self.rest();
        self.walls = Walls { regrab: REGRAB_TICKS, ..Walls::default() };
        if step.pressed.has(Buttons::JUMP) {
            self.body.velocity.y = -movement.jump;
            self.body.jumping = true;
        } else if step.held.has(Buttons::UP) {
            // Just fast enough for the feet to clear the ledge, and it steers onto that by itself.
            let rise = i64::from(movement.body_size().height) * i64::from(PIXEL);
            self.body.velocity.y = -((2 * i64::from(movement.gravity) * rise).isqrt() as i32);
            self.walls.control_lock = u8::MAX;
        } else {
            self.walls.is_hanging = true;
        }
        true
    }
}
