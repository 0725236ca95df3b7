//! Shots. A player's costs energy, hurts enemies, and gives a partner more than it cost.

use super::{switch, tiles};
use crate::art::ART;
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::{BLAST, Count, Ledger};
use crate::room::Room;
use crate::stage::{Stage, is_near_origin};
use serde::{Deserialize, Serialize};
use talus_sim::{Angle, Block, Buttons, PIXEL, Plane, Point, Quad, Rect, Scene, Size, Solids, Terrain};

pub(crate) const RELOAD_TICKS: u8 = 14;
const FLIGHT_TICKS: u8 = 45;
const HOSTILE_FLIGHT_TICKS: u8 = 200;
/// At a scale of 1.
const SIDE: i32 = 8;

/// In the order of the rows of `shots.png`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Strength {
    #[default]
    Plain,
    Blast,
    /// What a player with one point left fires for free. It helps a partner and works a switch, so that nobody is ever
    /// stuck, but hurts nothing.
    Spark,
    Hostile,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Shot {
    /// In subpixels.
    at: Point,
    velocity: Point,
    plane: Plane,
    strength: Strength,
    /// A player's id. For a hostile shot, the energy that it takes.
    owner: u16,
    ticks_left: u8,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Shots(Vec<Shot>);

impl Shots {
    pub(crate) fn is_plausible(&self) -> bool {
        let is_slow = |shot: &Shot| shot.velocity.x.unsigned_abs().max(shot.velocity.y.unsigned_abs()) <= 1 << 21;
        self.0.iter().all(|shot| is_near_origin(shot.at.to_pixels()) && is_slow(shot))
    }

    pub(crate) fn fire(&mut self, hero: &mut Hero, stage: &Stage, ledger: &mut Ledger) {
        if stage.rules.shooting == 0 || !hero.held.has(Buttons::SHOOT) || hero.reload > 0 || !hero.can_act() {
            return;
        }
        // A shot never spends the last point.
        let cost = (stage.rules.shot_cost as u16).min(hero.energy - 1);
        let strength = match ledger.has(BLAST, stage.rules) {
            _ if cost == 0 && stage.rules.shot_cost > 0 => Strength::Spark,
            true => Strength::Blast,
            false => Strength::Plain,
        };
        (hero.energy, hero.reload) = (hero.energy - cost, RELOAD_TICKS);
        let (body, speed) = (&hero.body, stage.movement.shot_speed);
        let velocity = if hero.held.has(Buttons::UP) {
            Point::new(0, -speed)
        } else if hero.held.has(Buttons::DOWN) && !body.grounded {
            Point::new(0, speed + body.velocity.y.max(0))
        } else {
            // A running player does not overtake their own shot.
            Point::new(hero.facing() * (speed + (hero.facing() * body.velocity.x).max(0) / 2), 0)
        };
        let (at, plane, owner) = (body.smooth_position(), body.plane, hero.id.into());
        self.0.push(Shot { at, velocity, plane, strength, owner, ticks_left: FLIGHT_TICKS });
        ledger.note(stage, if strength == Strength::Spark { Kind::Spark } else { Kind::Shoot }, body.position, hero.id);
    }

    pub(crate) fn spit(&mut self, from: Point, velocity: Point, damage: i32) {
        let (at, owner) = (from * PIXEL, damage.clamp(0, u16::MAX.into()) as u16);
        let (strength, ticks_left) = (Strength::Hostile, HOSTILE_FLIGHT_TICKS);
        self.0.push(Shot { at, velocity, plane: Plane::A, strength, owner, ticks_left });
    }

    pub(crate) fn update(
        room: &mut Room,
        heroes: &mut [&mut Hero],
        blocks: &[Block],
        stage: &Stage,
        ledger: &mut Ledger,
    ) {
        let mut shots = std::mem::take(&mut room.shots.0);
        shots.retain_mut(|shot| shot.fly(room, heroes, &stage.level.terrain(shot.plane, blocks), stage, ledger));
        room.shots.0 = shots;
        if stage.rules.shooting == 0 {
            let touched = |area: Rect| heroes.iter().any(|hero| hero.reach(stage).overlaps(area));
            let switches: Vec<_> = switch::targets(stage, ledger).filter(|switch| touched(switch.area)).collect();
            switches.into_iter().for_each(|switch| room.switches.turn_on(switch, stage, ledger));
        }
    }

    pub(crate) fn draw(&self, scene: &mut Scene, stage: &Stage, blend: i32) {
        let side = stage.scaled(ART.shots.frame.width * PIXEL);
        for shot in &self.0 {
            let degrees = match (shot.velocity.x.signum(), shot.velocity.y.signum()) {
                _ if shot.strength == Strength::Hostile => 0,
                (0, down) => -90 * down,
                (across, _) => 90 - 90 * across,
            };
            let centre = (shot.at - shot.velocity).toward(shot.at, blend);
            let player = if shot.strength == Strength::Hostile { 0 } else { shot.owner as u8 };
            let picture = ART.shots.of_player(player, stage.beat(3), shot.strength as u32);
            scene.sprite(picture, Quad::centred(centre, Size::new(side, side), Angle::degrees(degrees)));
        }
    }
}

impl Shot {
    /// Returns whether it flies on.
    fn fly(
        &mut self,
        room: &mut Room,
        heroes: &mut [&mut Hero],
        terrain: &Terrain,
        stage: &Stage,
        ledger: &mut Ledger,
    ) -> bool {
        let (from, side) = (self.at, stage.scaled(SIDE).max(2));
        let pixels = (self.velocity.x.abs().max(self.velocity.y.abs()) / PIXEL + 1).min(1024);
        // Every pixel of the way is tried against the ground, and every few against what is larger.
        for step in 1..=pixels {
            self.at = from + Point::new(self.velocity.x * step / pixels, self.velocity.y * step / pixels);
            let (centre, owner) = (self.at.to_pixels(), self.owner);
            let (area, is_stopped) =
                (Rect::around(centre, Size::new(side, side)), terrain.is_solid(centre, Solids::Hard));
            if (is_stopped || step == pixels || step % side == 0) && self.strike(area, room, heroes, stage, ledger) {
                return false;
            }
            if is_stopped {
                // As tall as a body, so that one shot opens a way through.
                let hole = Rect::around(
                    centre,
                    if self.velocity.x == 0 {
                        Size::new(stage.movement.body_size().width, 1)
                    } else {
                        Size::new(1, stage.movement.body_size().height)
                    },
                );
                let breaks = self.strength != Strength::Hostile;
                if !(breaks && tiles::smash(hole, self.strength == Strength::Blast, stage, ledger)) {
                    ledger.note(stage, Kind::Thud, centre, owner);
                }
                return false;
            }
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.ticks_left > 0 && stage.level.bounds.grown(stage.scaled(256)).contains(self.at.to_pixels())
    }

    /// Returns whether something in `area` took it.
    fn strike(
        &self,
        area: Rect,
        room: &mut Room,
        heroes: &mut [&mut Hero],
        stage: &Stage,
        ledger: &mut Ledger,
    ) -> bool {
        let mut touched = heroes.iter_mut().filter(|hero| hero.body.area(&stage.movement).overlaps(area));
        let damage = match self.strength {
            Strength::Hostile => return touched.any(|hero| hero.hurt(self.owner.into(), area.centre(), stage, ledger)),
            Strength::Spark => 0,
            Strength::Plain => 1,
            Strength::Blast => 2,
        };
        // It passes a partner who has no use for it, so that players who stand together can still fight.
        let can_use = |hero: &Hero| !hero.is_full(stage.rules) && stage.rules.partner_gain > 0;
        if let Some(partner) = touched.find(|hero| u16::from(hero.id) != self.owner && can_use(hero)) {
            let (kind, count) =
                if partner.is_down() { (Kind::Revive, Count::Revives) } else { (Kind::Heal, Count::Boosts) };
            partner.gain(stage.rules.partner_gain, stage.rules);
            ledger.add(count);
            ledger.note(stage, kind, partner.body.position, partner.id);
            return true;
        }
        let switch = switch::targets(stage, ledger).find(|switch| switch.area.overlaps(area));
        switch.map(|switch| room.switches.turn_on(switch, stage, ledger)).is_some()
            || room.enemies.strike(area, damage, &mut room.drops, stage, ledger)
            || room.bosses.strike(area, damage > 0, stage, ledger)
            || room.props.strike(area, self.velocity, stage, ledger)
    }
}
