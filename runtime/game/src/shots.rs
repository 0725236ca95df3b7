//! Shots. A player's costs energy, hurts enemies, and gives a partner more than it cost.

use crate::art::ART;
use crate::costume::{self, Act};
use crate::event::Kind;
use crate::hero::Hero;
use crate::inventory::Ability;
use crate::ledger::{Count, Ledger};
use crate::rules::SHOOT;
use crate::stage::{Stage, is_near_origin};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use talus_sim::{Angle, Block, Buttons, PIXEL, Plane, Point, Quad, Rect, Scene, Size, Solids, Subpixels};

/// The names of a project's own sprites for players' shots, and for those that hurt players.
pub(crate) const SPRITES: [&str; 2] = ["shot", "enemy_shot"];
const MOST_FOR_SCRIPTS: usize = 512;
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
    at: Subpixels,
    velocity: Subpixels,
    plane: Plane,
    strength: Strength,
    /// The id of the player who fired it.
    owner: u8,
    /// The energy that a hostile shot takes.
    damage: u16,
    ticks_left: u8,
}

/// A player's shot, as the things that it meets know it.
#[derive(Clone, Debug)]
pub(crate) struct Hit {
    pub(crate) area: Rect,
    pub(crate) velocity: Subpixels,
    /// In plain shots.
    pub(crate) damage: u32,
}

/// All that a shot can meet, apart from heroes and tiles.
pub(crate) trait Targets {
    fn blocks_in(&self, area: Rect) -> SmallVec<[Block; 16]>;

    /// Returns whether something took it.
    fn strike(&mut self, hit: &Hit, ledger: &mut Ledger) -> bool;
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Shots {
    flying: Vec<Shot>,
    /// The attacks of scripts, which strike at once and are gone by the end of the tick.
    #[serde(skip)]
    pub(crate) blows: Vec<Hit>,
}

impl Shots {
    pub(crate) fn is_plausible(&self) -> bool {
        let is_slow = |shot: &Shot| shot.velocity.x.unsigned_abs().max(shot.velocity.y.unsigned_abs()) <= 1 << 21;
        self.flying.iter().all(|shot| is_near_origin(shot.at.to_pixels()) && is_slow(shot))
    }

    pub(crate) fn fire(&mut self, hero: &mut Hero, stage: &Stage, ledger: &mut Ledger) {
        if stage.rules.shooting == 0 || !hero.held.has(SHOOT) || hero.reload > 0 || !hero.can_act() {
            return;
        }
        // A shot never spends the last point.
        let cost = (stage.rules.shot_cost as u16).min(hero.energy - 1);
        let strength = if cost == 0 && stage.rules.shot_cost > 0 {
            Strength::Spark
        } else if ledger.abilities(stage.rules).has(Ability::Blast) {
            Strength::Blast
        } else {
            Strength::Plain
        };
        hero.energy -= cost;
        hero.reload = Hero::RELOAD_TICKS;
        let body = &hero.body;
        let speed = stage.moves.shot_speed;
        let velocity = if hero.held.has(Buttons::UP) {
            Subpixels::new(0, -speed)
        } else if hero.held.has(Buttons::DOWN) && !body.grounded {
            Subpixels::new(0, speed + body.velocity.y.max(0))
        } else {
            // A running player does not overtake their own shot.
            Subpixels::new(hero.facing() * (speed + (hero.facing() * body.velocity.x).max(0) / 2), 0)
        };
        let at = body.smooth_position();
        self.flying.push(Shot {
            at,
            velocity,
            plane: body.plane,
            strength,
            owner: hero.id,
            damage: 0,
            ticks_left: FLIGHT_TICKS,
        });
        ledger.note(stage, if strength == Strength::Spark { Kind::Spark } else { Kind::Shoot }, body.position, hero.id);
    }

    /// Whether scripts may fire no more.
    pub(crate) fn is_crowded(&self) -> bool {
        self.flying.len() >= MOST_FOR_SCRIPTS
    }

    /// Fires a player's shot, which costs nothing.
    pub(crate) fn throw(&mut self, from: Point, velocity: Subpixels, plane: Plane, owner: u8) {
        self.flying.push(Shot {
            at: from.to_subpixels(),
            velocity,
            plane,
            owner,
            ticks_left: FLIGHT_TICKS,
            ..Shot::default()
        });
    }

    /// Fires a shot that hurts players.
    pub(crate) fn spit(&mut self, from: Point, velocity: Subpixels, plane: Plane, damage: i32) {
        self.flying.push(Shot {
            at: from.to_subpixels(),
            velocity,
            plane,
            strength: Strength::Hostile,
            owner: 0,
            damage: damage.clamp(0, u16::MAX.into()) as u16,
            ticks_left: HOSTILE_FLIGHT_TICKS,
        });
    }

    pub(crate) fn update(
        &mut self,
        heroes: &mut [&mut Hero],
        targets: &mut impl Targets,
        stage: &Stage,
        ledger: &mut Ledger,
    ) {
        for blow in self.blows.drain(..) {
            targets.strike(&blow, ledger);
        }
        self.flying.retain_mut(|shot| shot.fly(heroes, targets, stage, ledger));
    }

    pub(crate) fn draw(&self, scene: &mut Scene, stage: &Stage, blend: i32) {
        let side = stage.scaled(ART.shots.frame.width * PIXEL);
        for shot in &self.flying {
            let degrees = match (shot.velocity.x.signum(), shot.velocity.y.signum()) {
                _ if shot.strength == Strength::Hostile => 0,
                (0, down) => -90 * down,
                (across, _) => 90 - 90 * across,
            };
            let centre = (shot.at - shot.velocity).toward(shot.at, blend);
            let picture = ART.shots.of_player(shot.owner, stage.beat(3), shot.strength as u32);
            let quad = Quad::centred(centre, Subpixels::new(side, side), Angle::degrees(degrees));
            let name = SPRITES[usize::from(shot.strength == Strength::Hostile)];
            if !costume::draw_centred(scene, &stage.content.media, name, Act::IDLE, quad) {
                scene.sprite(picture, quad);
            }
        }
    }
}

impl Shot {
    /// Returns whether it flies on.
    fn fly(
        &mut self,
        heroes: &mut [&mut Hero],
        targets: &mut impl Targets,
        stage: &Stage,
        ledger: &mut Ledger,
    ) -> bool {
        let from = self.at;
        let side = stage.scaled(SIDE).max(2);
        let path = Rect::spanning(from.to_pixels(), (from + self.velocity).to_pixels());
        let blocks = targets.blocks_in(path);
        let terrain = stage.ground.terrain(self.plane, &blocks);
        let is_path_clear = terrain.is_clear(path);
        let steps = (self.velocity.x.abs().max(self.velocity.y.abs()) / PIXEL + 1).min(1024);
        // Every pixel of the way is tried against the ground, and every few against what is larger.
        for step in 1..=steps {
            let tries_targets = step == steps || step % side == 0;
            if is_path_clear && !tries_targets {
                continue;
            }
            self.at = from + Subpixels::new(self.velocity.x * step / steps, self.velocity.y * step / steps);
            let centre = self.at.to_pixels();
            let is_stopped = !is_path_clear && terrain.is_solid(centre, Solids::Hard);
            if (is_stopped || tries_targets)
                && self.strike(Rect::around(centre, Size::new(side, side)), heroes, targets, stage, ledger)
            {
                return false;
            }
            if is_stopped {
                if !self.break_blocks(centre, stage, ledger) {
                    ledger.note(stage, Kind::Thud, centre, self.owner);
                }
                return false;
            }
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.ticks_left > 0 && stage.level.bounds.grown(stage.scaled(256)).contains(self.at.to_pixels())
    }

    /// Returns whether there was one.
    fn break_blocks(&self, centre: Point, stage: &Stage, ledger: &mut Ledger) -> bool {
        // As large as a body, so that one shot opens a way through.
        let body = stage.movement.body_size();
        let hole = if self.velocity.x == 0 { Size::new(body.width, 1) } else { Size::new(1, body.height) };
        self.strength != Strength::Hostile
            && ledger.break_tiles(stage, Rect::around(centre, hole), self.strength == Strength::Blast)
    }

    /// Returns whether something in `area` took it.
    fn strike(
        &self,
        area: Rect,
        heroes: &mut [&mut Hero],
        targets: &mut impl Targets,
        stage: &Stage,
        ledger: &mut Ledger,
    ) -> bool {
        let mut touched = heroes.iter_mut().filter(|hero| hero.area(stage).overlaps(area));
        let damage = match self.strength {
            Strength::Hostile => {
                return touched.any(|hero| hero.hurt(self.damage.into(), area.centre(), stage, ledger));
            }
            Strength::Spark => 0,
            Strength::Plain => 1,
            Strength::Blast => 2,
        };
        // It passes a partner who has no use for it, so that players who stand together can still fight.
        let can_use = |hero: &Hero| !hero.is_full(stage.rules) && stage.rules.partner_gain > 0;
        if let Some(partner) = touched.find(|hero| hero.id != self.owner && can_use(hero)) {
            let (kind, count) =
                if partner.is_down() { (Kind::Revive, Count::Revives) } else { (Kind::Heal, Count::Boosts) };
            partner.gain(stage.rules.partner_gain, stage.rules);
            ledger.add(count);
            ledger.note(stage, kind, partner.body.position, partner.id);
            return true;
        }
        targets.strike(&Hit { area, velocity: self.velocity, damage }, ledger)
    }
}
