//! What a hero can do beyond the body's running and jumping: riding, climbing, dashing and the second jump.

use super::Hero;
use crate::event::Kind;
use crate::inventory::{DASH, DOUBLE_JUMP};
use crate::ledger::Ledger;
use crate::rules::{ACTION, LADDER, SHOOT};
use crate::stage::{Numbers, Stage};
use talus_sim::{Block, Buttons, Mode, PIXEL, Point, Rect, Solids, Subpixels, Terrain};

/// Ticks between the end of one dash and the next.
const DASH_REST: u8 = 18;
/// At a scale of 1. A slower landing raises no dust.
const HARD_LANDING: i32 = 4 * PIXEL;

/// A solid thing that may move, at one moment.
pub(crate) struct Mover<'a> {
    pub(crate) at: Point,
    pub(crate) blocks: &'a [Block],
}

impl Mover<'_> {
    /// Its highest row under `area`'s columns.
    fn top_under(&self, area: Rect) -> Option<i32> {
        let under = self.blocks.iter().filter(|block| area.x < block.area.right() && block.area.x < area.right());
        under.map(|block| block.area.y).min()
    }
}

fn is_ladder(stage: &Stage, at: Point) -> bool {
    stage.ground.find(LADDER, Rect::spanning(at, at)).is_some()
}

impl Hero {
    /// How far a thing carries the hero, who stands on it or whose feet it rose into during this tick.
    pub(crate) fn carried_by(&self, was: &Mover, is: &Mover, stage: &Stage) -> Option<Point> {
        let area = self.body.area(stage.movement);
        let moved = is.at - was.at;
        let old_top = was.top_under(area)?;
        let rides = self.body.grounded && area.bottom() == old_top;
        let across = if rides { moved.x } else { 0 };
        let top = is.top_under(area.moved(across, 0))?;
        // A crate that tips over, or is put back at its start, leaves its rider behind.
        let is_within_reach = (top - old_top - moved.y).abs() <= stage.movement.snap_limit
            && moved.x.abs().max(moved.y.abs()) <= stage.movement.max_speed / PIXEL;
        let is_carried = is_within_reach && (rides || (top..=old_top).contains(&area.bottom()));
        Some(Point::new(across, top - area.bottom())).filter(|by| is_carried && *by != Point::ZERO)
    }

    /// Begins its tick by moving with whatever has carried it.
    pub(crate) fn ride(&mut self, carried: Option<Point>, stage: &Stage) {
        self.previous = self.body.smooth_position();
        if let Some(by) = carried {
            // Only the level can stop the ride: a solid thing has already moved into its rider.
            self.body.carry(by, &stage.ground.terrain(self.body.plane, &[]), stage.movement);
        }
    }

    /// All that it can feel during one step.
    pub(crate) fn nearby(&self, numbers: &Numbers) -> Rect {
        let Numbers { movement, moves, .. } = numbers;
        let speed = self.body.velocity.x.abs().max(self.body.velocity.y.abs()).max(moves.dash_speed);
        self.body.area(movement).grown(speed.min(movement.max_speed) / PIXEL + 3 * movement.half_height)
    }

    /// A ladder's top can be stood on.
    pub(crate) fn add_ladder_tops(&self, near: Rect, stage: &Stage, blocks: &mut impl Extend<Block>) {
        stage.ground.tiles_in(near, &[LADDER], |tile| {
            if !is_ladder(stage, tile.area.corner() - Point::new(0, 1)) {
                blocks.extend([Block {
                    area: Rect { height: tile.area.height.min(4), ..tile.area },
                    one_way: true,
                    moves: false,
                }]);
            }
        });
    }

    /// Moves by its own buttons.
    pub(crate) fn step(&mut self, terrain: &Terrain, stage: &Stage, ledger: &mut Ledger) {
        for timer in [&mut self.mercy, &mut self.stun, &mut self.reload, &mut self.dash_rest] {
            *timer = timer.saturating_sub(1);
        }
        self.energy = self.energy.min(stage.rules.most_energy as u16);
        let movement = stage.movement;
        if self.body.is_crushed(terrain, movement) {
            self.hurt(stage.rules.crush_damage, self.body.position, stage, ledger);
        }
        let before = self.body.clone();
        let buttons = if self.can_act() { self.held } else { Buttons::NONE };
        if !self.climb(buttons, terrain, stage) && !self.dash(buttons, terrain, stage, ledger) {
            self.body.tick(buttons, terrain, movement);
        }
        let feet = self.body.area(movement).feet();
        let has_jumped = self.body.jumping && (!before.jumping || self.body.velocity.y < before.velocity.y.min(0));
        if has_jumped && !before.jumping {
            ledger.note(stage, Kind::Jump, feet, self.id);
        } else if !has_jumped && !before.grounded && self.double_jump(terrain, stage, ledger) {
            ledger.note(stage, Kind::DoubleJump, feet, self.id);
        }
        self.impact =
            if self.body.grounded && !before.grounded { before.velocity.y.clamp(0, 32_768) as u16 } else { 0 };
        if i32::from(self.impact) > stage.scaled(HARD_LANDING) {
            ledger.note(stage, Kind::Land, feet, self.id);
        }
        if self.body.grounded || self.climbing {
            self.rest();
        }
    }

    /// After the step, and after whatever has deflected it.
    pub(crate) fn end_step(&mut self, stage: &Stage) {
        self.camera.follow(&self.body, stage.level, stage.settings);
        self.strike_pose(stage);
    }

    fn double_jump(&mut self, terrain: &Terrain, stage: &Stage, ledger: &Ledger) -> bool {
        let is_airborne = !self.body.grounded && !self.climbing;
        let jumps = self.pressed.has(Buttons::JUMP)
            && self.can_act()
            && is_airborne
            && !self.has_double_jumped
            && ledger.has(DOUBLE_JUMP, stage.rules);
        if jumps {
            let rise = self.body.velocity.y.min(-stage.moves.double_jump);
            self.body.launch(Subpixels::new(self.body.velocity.x, rise), terrain, stage.movement);
            (self.body.jumping, self.has_double_jumped) = (true, true);
        }
        jumps
    }

    /// Returns whether it has moved the body for this tick.
    fn dash(&mut self, buttons: Buttons, terrain: &Terrain, stage: &Stage, ledger: &mut Ledger) -> bool {
        let movement = stage.movement;
        let is_ready = self.dashing == 0 && self.dash_rest == 0 && !self.has_dashed && self.body.mode == Mode::Floor;
        let is_wanted = buttons.has(ACTION) && self.pressed.has(ACTION) && !buttons.has(Buttons::DOWN);
        if is_ready && is_wanted && ledger.has(DASH, stage.rules) {
            (self.dashing, self.has_dashed) = (stage.moves.dash_ticks as u8, true);
            self.body.faces_left = if buttons.sideways() == 0 { self.body.faces_left } else { buttons.sideways() < 0 };
            ledger.note(stage, Kind::Dash, self.body.position, self.id);
        }
        if self.dashing == 0 {
            return false;
        }
        let (speed, from) = (self.facing() * stage.moves.dash_speed, self.body.position);
        let jumps_out = self.pressed.has(Buttons::JUMP);
        if !jumps_out {
            (self.body.velocity, self.body.ground_speed) = (Subpixels::new(speed, 0), speed);
            (self.body.jumping, self.body.rolling) = (false, false);
            let held = if buttons.has(Buttons::JUMP) { Buttons::JUMP } else { Buttons::NONE };
            self.body.tick(held, terrain, movement);
        }
        self.dashing = if jumps_out || self.body.position == from { 0 } else { self.dashing - 1 };
        if self.dashing == 0 {
            let slowed = |speed: i32| speed.clamp(-movement.top_speed, movement.top_speed);
            (self.body.velocity.x, self.body.ground_speed) =
                (slowed(self.body.velocity.x), slowed(self.body.ground_speed));
            self.dash_rest = DASH_REST;
        }
        !jumps_out
    }

    /// Returns whether it has moved the body for this tick.
    fn climb(&mut self, buttons: Buttons, terrain: &Terrain, stage: &Stage) -> bool {
        let (movement, area) = (stage.movement, self.body.area(stage.movement));
        let has_ladder = |at: Point| is_ladder(stage, at);
        let down = i32::from(buttons.has(Buttons::DOWN)) - i32::from(buttons.has(Buttons::UP));
        let is_rising = !self.body.grounded && self.body.velocity.y < -stage.moves.climb_speed;
        let grabs = match down {
            _ if is_rising || buttons.has(SHOOT) || buttons.has(ACTION) => false,
            -1 => has_ladder(self.body.position),
            1 => has_ladder(area.feet()) && !terrain.is_solid(area.feet(), Solids::Hard),
            _ => false,
        };
        if !self.climbing && !grabs {
            return false;
        }
        self.body.launch(Subpixels::ZERO, terrain, movement);
        (self.climbing, self.dashing) = (true, 0);
        if self.pressed.has(Buttons::JUMP) {
            let (across, rise) = (buttons.sideways() * movement.top_speed / 3, -movement.jump * 3 / 4);
            (self.climbing, self.body.velocity, self.body.jumping) = (false, Subpixels::new(across, rise), true);
            self.pressed = self.pressed.without(Buttons::JUMP);
            return true;
        }
        let (step, from) = (stage.moves.climb_speed / PIXEL, self.body.position);
        // It slides to the ladder's middle, so that it fits through a hole of one cell.
        let across = match buttons.sideways() {
            0 if down != 0 => {
                let ladder = stage.ground.find(LADDER, Rect::spanning(area.centre(), area.feet()));
                ladder.map_or(0, |ladder| ladder.centre().x - from.x).clamp(-step, step)
            }
            sideways => sideways * step,
        };
        self.body.faces_left = if buttons.sideways() == 0 { self.body.faces_left } else { buttons.sideways() < 0 };
        self.body.carry(Point::new(across, down * step), terrain, movement);
        self.stride = self.stride.wrapping_add(if self.body.position == from { 0 } else { PIXEL as u32 * 3 / 2 });
        let feet = self.body.area(movement).feet();
        let has_landed = down > 0 && terrain.is_solid(feet, Solids::Hard);
        self.climbing = !has_landed && (has_ladder(feet - Point::new(0, 1)) || has_ladder(self.body.position));
        true
    }
}
