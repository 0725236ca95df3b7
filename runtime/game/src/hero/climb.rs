//! Climbing ladders.

use super::Hero;
use super::moves::Step;
use crate::rules::{ACTION, LADDER, SHOOT};
use crate::stage::Stage;
use talus_sim::{Block, Buttons, PIXEL, Point, Rect, Solids, Subpixels};

fn is_ladder(stage: &Stage, at: Point) -> bool {
    stage.ground.find(LADDER, Rect::spanning(at, at)).is_some()
}

impl Hero {
    /// A ladder's top can be stood on.
    pub(crate) fn add_ladder_tops(&self, near: Rect, stage: &Stage, blocks: &mut impl Extend<Block>) {
        stage.ground.tiles_in(near, &[LADDER], |tile| {
            if !is_ladder(stage, tile.area.corner() - Point::new(0, 1)) {
                let area = Rect { height: tile.area.height.min(4), ..tile.area };
                blocks.extend([Block { area, one_way: true, moves: false }]);
            }
        });
    }

    /// Returns whether it has moved the body for this tick.
    pub(super) fn climb(&mut self, step: &mut Step) -> bool {
        let Step { terrain, stage, held, .. } = *step;
        let movement = &step.medium.movement;
        let climb_speed = step.medium.moves.climb_speed;
        let area = self.body.area(movement);
        let has_ladder = |at: Point| is_ladder(stage, at);
        let down = held.downward();
        let is_rising = !self.body.grounded && self.body.velocity.y < -climb_speed;
        let grabs = match down {
            _ if is_rising || held.has(SHOOT) || held.has(ACTION) => false,
            -1 => has_ladder(self.body.position),
            1 => has_ladder(area.feet()) && !terrain.is_solid(area.feet(), Solids::Hard),
            _ => false,
        };
        if !self.climbing && !grabs {
            return false;
        }
        self.body.launch(Subpixels::ZERO, terrain, movement);
        self.interrupt();
        if self.pressed.has(Buttons::JUMP) {
            self.body.velocity = Subpixels::new(held.sideways() * movement.top_speed / 3, -movement.jump * 3 / 4);
            self.body.jumping = true;
            step.pressed = step.pressed.without(Buttons::JUMP);
            return true;
        }
        let pixels = (climb_speed / PIXEL).max(1);
        let from = self.body.position;
        // It slides to the ladder's middle, so that it fits through a hole of one cell.
        let across = match held.sideways() {
            0 if down != 0 => {
                let ladder = stage.ground.find(LADDER, Rect::spanning(area.centre(), area.feet()));
                ladder.map_or(0, |ladder| ladder.centre().x - from.x).clamp(-pixels, pixels)
            }
            sideways => sideways * pixels,
        };
        self.face(held.sideways());
        self.body.carry(Point::new(across, down * pixels), terrain, movement);
        if self.body.position != from {
            self.stride = self.stride.wrapping_add(PIXEL as u32 * 3 / 2);
        }
        let feet = self.body.area(movement).feet();
        let has_landed = down > 0 && terrain.is_solid(feet, Solids::Hard);
        self.climbing = !has_landed && (has_ladder(feet - Point::new(0, 1)) || has_ladder(self.body.position));
        true
    }
}
