//! A hero's step: the order in which its moves get their turns, and what carries it along.

use super::Hero;
use crate::event::Kind;
use crate::inventory::{Abilities, Ability};
use crate::ledger::Ledger;
use crate::medium::Medium;
use crate::rules::RUN;
use crate::stage::{Numbers, Stage};
use talus_sim::{Block, Buttons, Movement, PIXEL, Point, Rect, Subpixels, Terrain};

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

/// What the moves of one hero go by on one tick. A move may change the buttons and the numbers for those that follow.
pub(super) struct Step<'a> {
    pub(super) terrain: &'a Terrain<'a>,
    pub(super) stage: &'a Stage<'a>,
    pub(super) ledger: &'a mut Ledger,
    pub(super) medium: &'a mut Medium,
    pub(super) abilities: Abilities,
    /// Both are empty while the hero cannot act.
    pub(super) held: Buttons,
    pub(super) pressed: Buttons,
}

impl Step<'_> {
    pub(super) fn movement(&self) -> &Movement {
        &self.medium.movement
    }

    pub(super) fn can(&self, ability: Ability) -> bool {
        self.abilities.has(ability)
    }

    pub(super) fn note(&mut self, kind: Kind, at: Point, hero: &Hero) {
        self.ledger.note(self.stage, kind, at, hero.id);
    }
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

    /// The same, for one rectangle that covered the first area a tick ago and covers the second now.
    pub(crate) fn carried_by_area(&self, areas: [Rect; 2], stage: &Stage) -> Option<Point> {
        let [was, is] = areas.map(|area| [Block { area, one_way: false, moves: true }]);
        let [was, is] = [&was, &is].map(|blocks| Mover { at: blocks[0].area.corner(), blocks });
        self.carried_by(&was, &is, stage)
    }

    /// Begins its tick by moving with whatever has carried it.
    pub(crate) fn ride(&mut self, carried: Option<Point>, stage: &Stage) {
        self.previous = self.body.smooth_position();
        self.camera.scroll = Subpixels::ZERO;
        if stage.moves.platform_momentum == 1 {
            // A platform moves by whole pixels, so its speed is the mean of the last few ticks.
            self.ride_speed = self.ride_speed.toward(carried.unwrap_or_default().to_subpixels(), 96);
        }
        if let Some(by) = carried {
            // Only the level can stop the ride: a solid thing has already moved into its rider.
            self.shove(by, &stage.ground.terrain(self.body.plane, &[]), stage);
        }
    }

    /// Moves it by `pixels`, or as far as there is room, without changing its speed.
    pub(crate) fn shove(&mut self, pixels: Point, terrain: &Terrain, stage: &Stage) {
        let mut movement = *stage.movement;
        let sunk = self.shrink_if_crouching(&mut movement);
        self.body.carry(pixels, terrain, &movement);
        self.body.position.y -= sunk;
    }

    /// All that it can feel during one step.
    pub(crate) fn nearby(&self, numbers: &Numbers) -> Rect {
        let Numbers { movement, moves, .. } = numbers;
        let speed = self.body.velocity.x.abs().max(self.body.velocity.y.abs()).max(moves.dash_speed);
        self.body.area(movement).grown(speed.min(movement.max_speed) / PIXEL + 3 * movement.half_height)
    }

    /// Moves by its own buttons.
    pub(crate) fn step(&mut self, terrain: &Terrain, medium: &mut Medium, stage: &Stage, ledger: &mut Ledger) {
        for timer in [&mut self.mercy, &mut self.stun, &mut self.reload, &mut self.dash.rest, &mut self.listening] {
            *timer = timer.saturating_sub(1);
        }
        self.energy = self.energy.min(stage.rules.most_energy as u16);
        let abilities = ledger.abilities(stage.rules);
        let mut step = Step { terrain, stage, ledger, medium, abilities, held: self.held, pressed: self.pressed };
        if step.can(Ability::Run) && self.held.has(RUN) {
            step.medium.movement.top_speed = step.medium.moves.run_speed;
        }
        self.choose_stance(&mut step);

        let sunk = self.shrink_if_crouching(&mut step.medium.movement);
        if self.body.is_crushed(terrain, step.movement()) {
            self.hurt(stage.rules.crush_damage, self.body.position, stage, step.ledger);
        }
        if !self.can_act() {
            step.held = Buttons::NONE;
            step.pressed = Buttons::NONE;
        }
        self.feel_medium(&mut step);
        self.move_body(&mut step);
        self.body.position.y -= sunk;

        if self.listening > 0 {
            self.body.ignore_jump(self.held);
        }
        if self.body.grounded || self.climbing {
            self.rest();
        }
    }

    fn move_body(&mut self, step: &mut Step) {
        let before = self.body.clone();
        self.has_pounded = false;
        self.steer_off_walls(step);
        let has_moved = self.climb(step) || self.dash(step) || self.hang(step) || self.pound(step) || self.spin(step);
        if !has_moved {
            self.slide_down_walls(step);
            self.glide(step);
            self.roll_through_blocks(step);
            self.body.tick(step.held, step.terrain, step.movement());
        }

        let feet = self.body.area(step.movement()).feet();
        let has_jumped = self.body.jumping && (!before.jumping || self.body.velocity.y < before.velocity.y.min(0));
        if has_jumped && !before.jumping {
            step.note(Kind::Jump, feet, self);
            self.keep_ride_speed(step);
        } else if !has_jumped && !before.grounded && !self.body.grounded && !self.climbing && self.pounding == 0 {
            self.jump_in_the_air(step);
        }

        let has_landed = self.body.grounded && !before.grounded;
        self.impact = if has_landed { before.velocity.y.clamp(0, 32_768) as u16 } else { 0 };
        if i32::from(self.impact) > step.stage.scaled(HARD_LANDING) {
            step.note(Kind::Land, feet, self);
        }
        self.has_risen = !before.grounded && before.velocity.y < 0;
        if self.has_risen && step.stage.rules.heads_break_blocks == 1 {
            let area = self.body.area(step.movement());
            let overhead = Rect { y: area.y - 1, height: 1, ..area };
            if step.ledger.break_tiles(step.stage, overhead, false) {
                self.body.velocity.y = self.body.velocity.y.max(0);
            }
        }
    }

    fn keep_ride_speed(&mut self, step: &Step) {
        if step.medium.moves.platform_momentum == 1 {
            let belt = if step.medium.is_on_a_belt { step.medium.push.x } else { 0 };
            self.body.velocity += Subpixels::new(self.ride_speed.x + belt, self.ride_speed.y.min(0));
            self.ride_speed = Subpixels::ZERO;
        }
    }

    /// Wind and conveyors move a body along without changing its own speed. Only an updraught works against gravity.
    fn feel_medium(&mut self, step: &mut Step) {
        let was_in_water = std::mem::replace(&mut self.is_in_water, step.medium.is_water);
        if was_in_water != self.is_in_water && step.ledger.age(step.stage, Kind::Splash, self.id).is_none() {
            step.note(Kind::Splash, self.body.position, self);
        }
        if was_in_water && !self.is_in_water {
            self.leave_water(step);
        }
        let push = step.medium.push;
        if push == Subpixels::ZERO || self.climbing || self.walls.is_hanging || self.dash.ticks_left > 0 {
            return;
        }
        let drift = self.drift + push.x;
        self.drift = drift % PIXEL;
        self.body.carry(Point::new(drift / PIXEL, 0), step.terrain, step.movement());
        if push.y < 0 && self.body.grounded {
            self.body.launch(Subpixels::new(self.body.velocity.x, -1), step.terrain, step.movement());
        }
        let short = push.y - self.body.velocity.y;
        if !self.body.grounded && short.signum() == push.y.signum() {
            self.body.velocity.y += short.signum() * short.abs().min(3 * step.stage.movement.gravity);
        }
    }

    /// After the step, and after whatever has deflected it.
    pub(crate) fn end_step(&mut self, stage: &Stage) {
        self.camera.follow(&self.body, stage.level, stage.settings);
        self.strike_pose(stage);
    }
}
