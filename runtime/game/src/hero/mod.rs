//! A player's character, and its one meter: energy is both health and ammunition.

mod air;
mod climb;
mod dash;
mod look;
mod moves;
mod stance;
mod walls;

use crate::camera::Camera;
use crate::event::Kind;
use crate::ledger::Ledger;
use crate::rules::{ACTION, Rules};
use crate::stage::Stage;
use look::Pose;
pub(crate) use look::{Appearance, STATES, Snapshot};
pub(crate) use moves::Mover;
use serde::{Deserialize, Serialize};
use talus_sim::{Block, Body, Buttons, Content, PIXEL, Plane, Point, Rect, Subpixels};

/// Ticks after being hurt or revived in which nothing hurts.
const MERCY_TICKS: u8 = 75;
const STUN_TICKS: u8 = 16;
/// Ticks of holding down and action that return a hero to the checkpoint.
pub(crate) const RETURN_TICKS: u8 = 45;
/// In a game with hearts, this much damage takes them all.
const DEADLY: i32 = 100;
/// Away and up, at a scale of 1.
const KNOCK_BACK: Subpixels = Subpixels::new(2 * PIXEL, -7 * PIXEL / 2);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Hero {
    pub(crate) id: u8,
    /// An absent player's hero waits for them, unseen.
    pub(crate) present: bool,
    pub(crate) level: usize,
    pub(crate) body: Body,
    pub(crate) energy: u16,
    pub(crate) deaths: u32,
    pub(crate) camera: Camera,
    /// A bit for each hero who fits on the same screen.
    pub(crate) company: u32,
    pub(crate) held: Buttons,
    /// Those that went down on this tick.
    pub(crate) pressed: Buttons,
    /// The id of the rigid body that it pushes.
    pub(crate) pushing: Option<u32>,
    /// The speed of a fall that ended on the last tick.
    pub(crate) impact: u16,
    /// Ticks until it can shoot again.
    pub(crate) reload: u8,
    mercy: u8,
    stun: u8,
    returning: u8,
    /// While this is above 0 it listens to someone, who takes its buttons.
    listening: u8,
    /// Whether it was on its way up when this tick began.
    pub(crate) has_risen: bool,
    /// Whether a ground pound ended on this tick.
    pub(crate) has_pounded: bool,
    /// A screen that scrolls by itself has gone on without it.
    pub(crate) is_left_behind: bool,
    dash: dash::Dash,
    walls: walls::Walls,
    /// Since it last stood.
    air_jumps: u8,
    /// Counts the ticks of a ground pound, until that drops.
    pounding: u8,
    spin_charge: u8,
    is_crouching: bool,
    is_gliding: bool,
    is_in_water: bool,
    /// How fast it has lately been carried.
    ride_speed: Subpixels,
    /// The part of a pixel that wind or a conveyor has yet to move it by.
    drift: i32,
    climbing: bool,
    /// The centre a tick ago.
    previous: Subpixels,
    pose: Pose,
    /// An index of the states: the one that a script has chosen for the next tick.
    chosen_pose: Option<u8>,
    pose_ticks: u32,
    /// Grows with the distance run, and times the steps.
    stride: u32,
}

impl Hero {
    pub(crate) const RELOAD_TICKS: u8 = 14;

    pub(crate) fn new(id: u8, rules: &Rules) -> Self {
        Self { id, present: true, energy: Self::start_energy(rules), ..Self::default() }
    }

    pub(crate) fn start_energy(rules: &Rules) -> u16 {
        rules.start_energy.min(rules.most_energy) as u16
    }

    pub(crate) fn is_plausible(&self) -> bool {
        self.body.is_plausible()
            && self.camera.is_near(self.body.smooth_position())
            && self.camera.is_near(self.previous)
            && [self.drift, self.ride_speed.x, self.ride_speed.y].iter().all(|speed| speed.unsigned_abs() < 1 << 20)
    }

    pub(crate) fn stand_at(&mut self, feet: Point, stage: &Stage, blocks: &[Block]) {
        let mut body = Body::standing(feet, &stage.ground.terrain(Plane::A, blocks), stage.movement);
        body.faces_left = self.body.faces_left;
        let Self { id, present, energy, deaths, held, mercy, .. } = *self;
        let camera = Camera::on(&body, stage.level, stage.settings);
        let previous = body.smooth_position();
        let level = stage.index;
        *self = Self { id, present, energy, deaths, held, mercy, level, body, camera, previous, ..Self::default() };
    }

    /// Steps into the next map without breaking stride.
    pub(crate) fn cross(&mut self, level: usize, shift: Point, content: &Content) {
        self.level = level;
        self.body.position += shift;
        self.previous = self.body.smooth_position();
        self.camera = Camera::on(&self.body, &content.levels[level], &content.settings);
    }

    pub(crate) fn take_buttons(&mut self, buttons: Buttons) {
        self.pressed = buttons.without(self.held);
        self.held = buttons;
        let is_asking = buttons.has(Buttons::DOWN) && buttons.has(ACTION);
        // It starts with a press, so that holding on does not return the hero again and again.
        let has_started = self.returning > 0 || self.pressed != Buttons::NONE;
        self.returning = if is_asking && has_started { self.returning.saturating_add(1) } else { 0 };
    }

    pub(crate) fn wants_to_return(&self) -> bool {
        self.returning >= RETURN_TICKS
    }

    pub(crate) fn is_with(&self, other: &Self) -> bool {
        self.company >> other.id & 1 == 1
    }

    pub(crate) fn is_down(&self) -> bool {
        self.energy == 0
    }

    pub(crate) fn can_act(&self) -> bool {
        !self.is_down() && self.stun == 0 && self.listening == 0
    }

    /// Keeps it still until the end of the next tick.
    pub(crate) fn listen(&mut self) {
        self.listening = 2;
    }

    pub(crate) fn is_listening(&self) -> bool {
        self.listening > 0
    }

    pub(crate) fn is_full(&self, rules: &Rules) -> bool {
        i32::from(self.energy) >= rules.most_energy
    }

    /// Whether its touch hurts enemies.
    pub(crate) fn is_attacking(&self, rules: &Rules) -> bool {
        self.pounding > 0
            || self.has_pounded
            || (rules.rolling_hurts == 1 && (self.body.rolling || self.spin_charge > 0))
    }

    /// What it covers, which is less than its body's box while it crouches.
    pub(crate) fn area(&self, stage: &Stage) -> Rect {
        let area = self.body.area(stage.movement);
        let lowered = if self.is_crouching { 2 * stance::crouch_depth(stage.movement) } else { 0 };
        Rect { y: area.y + lowered, height: area.height - lowered, ..area }
    }

    /// All that it covered during this tick, so that nothing thin is missed at speed. Empty while it is down.
    pub(crate) fn reach(&self, stage: &Stage) -> Rect {
        if self.is_down() { Rect::default() } else { self.area(stage).union(self.last_area(stage)) }
    }

    /// What it covered when this tick began.
    pub(crate) fn last_area(&self, stage: &Stage) -> Rect {
        let back = (self.previous - self.body.smooth_position()).rounded();
        self.area(stage).moved(back.x, back.y)
    }

    pub(crate) fn gain(&mut self, energy: i32, rules: &Rules) {
        if self.is_down() && energy > 0 {
            self.mercy = MERCY_TICKS;
        }
        self.energy = (i32::from(self.energy) + energy.max(0)).min(rules.most_energy) as u16;
    }

    /// For a new try.
    pub(crate) fn recover(&mut self, rules: &Rules) {
        self.energy = Self::start_energy(rules);
        self.mercy = 0;
    }

    /// Takes all its energy, whatever protects it.
    pub(crate) fn go_down(&mut self, stage: &Stage, ledger: &mut Ledger) {
        if std::mem::take(&mut self.energy) > 0 {
            ledger.note(stage, Kind::Down, self.body.position, self.id);
        }
    }

    /// Returns whether it could be hurt.
    pub(crate) fn hurt(&mut self, damage: i32, from: Point, stage: &Stage, ledger: &mut Ledger) -> bool {
        if self.is_down() || self.mercy > 0 || damage <= 0 {
            return false;
        }
        let damage = if stage.rules.hearts > 0 && damage < DEADLY { 1 } else { damage };
        self.listening = 0;
        self.energy = (i32::from(self.energy) - damage).max(0) as u16;
        self.mercy = MERCY_TICKS;
        self.stun = STUN_TICKS;
        let away = match (self.body.position.x - from.x).signum() {
            0 => -self.facing(),
            side => side,
        };
        self.throw(Subpixels::new(away * stage.scaled(KNOCK_BACK.x), stage.scaled(KNOCK_BACK.y)), stage);
        ledger.note(stage, if self.is_down() { Kind::Down } else { Kind::Hurt }, self.body.position, self.id);
        true
    }

    pub(crate) fn throw(&mut self, velocity: Subpixels, stage: &Stage) {
        self.body.launch(velocity, &stage.ground.terrain(self.body.plane, &[]), stage.movement);
        self.interrupt();
    }

    /// As [`Self::throw`], but the moves that it has used in the air stay used.
    pub(crate) fn launch(&mut self, velocity: Subpixels, stage: &Stage) {
        let used = (self.dash.used, self.air_jumps);
        self.throw(velocity, stage);
        (self.dash.used, self.air_jumps) = used;
    }

    /// Puts its middle there at once. The camera glides after it, unless that is far.
    pub(crate) fn move_to(&mut self, centre: Point, stage: &Stage) {
        let is_far = !stage.surroundings(self.body.position).contains(centre);
        self.launch(self.body.velocity, stage);
        self.body.position = centre;
        self.previous = self.body.smooth_position();
        if is_far {
            self.camera = Camera::on(&self.body, stage.level, stage.settings);
        }
    }

    /// Ends any move, for when something else has thrown the body.
    pub(crate) fn interrupt(&mut self) {
        self.dash.ticks_left = 0;
        self.walls = walls::Walls::default();
        self.pounding = 0;
        self.spin_charge = 0;
        self.is_gliding = false;
        self.climbing = false;
        self.rest();
    }

    /// Gives back the moves that run out in the air. Returns whether any had been used.
    pub(crate) fn rest(&mut self) -> bool {
        let dashes = std::mem::take(&mut self.dash.used);
        let jumps = std::mem::take(&mut self.air_jumps);
        dashes > 0 || jumps > 0
    }

    pub(crate) fn dashes_used(&self) -> u8 {
        self.dash.used
    }

    /// `side` is -1 for left, 1 for right, or 0 to stay as it is.
    pub(crate) fn face(&mut self, side: i32) {
        if side != 0 {
            self.body.faces_left = side < 0;
        }
    }

    pub(crate) fn facing(&self) -> i32 {
        if self.body.faces_left { -1 } else { 1 }
    }
}
