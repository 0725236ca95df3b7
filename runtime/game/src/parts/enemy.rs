//! Enemies. All about one is a property, so a template makes a new kind. Those on foot are bodies as the heroes are.

use super::pickup::Drops;
use super::shot::Shots;
use crate::art::{self, ART};
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::{Count, Ledger};
use crate::stage::{Stage, is_near_origin};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use talus_sim::{
    Angle, Block, Body, Buttons, Class, Direction, Entity, Flip, Movement, PIXEL, Plane, Point, Quad, Rect, Scene,
    Size, Solids, Terrain, Value,
};

const CLASS: &str = "enemy";
/// Each behaviour has the look in the same place, after `auto`.
const BEHAVIOURS: &[&str] = &["walk", "hop", "fly", "shoot"];
const LOOKS: &[&str] = &["auto", "beetle", "frog", "bat", "plant"];
const HOP_EVERY: u16 = 70;
const SPIT_EVERY: u16 = 130;
const SWELL_TICKS: u16 = 30;
const SWOOP_TICKS: u16 = 150;
const SWOOP_REST: u16 = 70;
const FLASH_TICKS: u32 = 6;
/// Its body is at most this many pixels from its centre to a side.
const LARGEST: i32 = 256;

pub(crate) fn class() -> Class {
    Class::new(CLASS, 32, 32, "Hurts whoever touches it. It is as large as its rectangle.")
        .icon(ART.enemies.icon(0, 0))
        .choice(
            "behaviour",
            BEHAVIOURS,
            "Walks and turns at edges, hops at players, swoops at them, or stands and spits",
        )
        .choice("look", LOOKS, "Its built-in picture; auto suits its behaviour")
        .property(
            "sprite",
            Value::Sprite(None),
            "Its own picture, facing right: a still, square frames in a row, or an Aseprite file",
        )
        .integer("health", 2, "The shots that it takes")
        .property("speed", Value::Fraction(PIXEL), "Pixels a tick, at a scale of 1")
        .integer("damage", 15, "The energy that it takes")
        .integer("range", 160, "How many pixels away it notices a player, or how far it walks to each side")
        .choice("drops", &["energy", "gem", "none"], "What it leaves")
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Enemy {
    /// Where its object was. If an edit moves that, it starts again.
    home: Rect,
    body: Body,
    /// The centre a tick ago, in subpixels.
    previous: Point,
    /// A flyer's centre, in subpixels.
    flight: Point,
    wounds: u32,
    clock: u16,
    is_gone: bool,
}

/// By id.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Enemies(BTreeMap<u32, Enemy>);

fn movement_of(entity: &Entity, stage: &Stage) -> Movement {
    let speed = stage.scaled(entity.fraction("speed")).clamp(0, stage.movement.max_speed / 4);
    let top_speed = if entity.text("behaviour") == "hop" { 2 * speed } else { speed };
    // Narrower than its picture, as a hero is, and at least 5 px a side for the sensors.
    let (half_width, half_height) =
        ((entity.area.width * 3 / 8).clamp(2, LARGEST), ((entity.area.height - 1) / 2).clamp(2, LARGEST));
    let (accelerate, air_accelerate, brake, friction) =
        (top_speed, top_speed, top_speed.max(PIXEL), top_speed.max(PIXEL));
    let (jump, step_height) = (stage.movement.jump * 3 / 4, stage.movement.step_height.min(half_height));
    Movement {
        top_speed,
        accelerate,
        air_accelerate,
        brake,
        friction,
        half_width,
        half_height,
        jump,
        step_height,
        jump_release: jump,
        slope_run: 0,
        slip_below: 0,
        air_drag_below: 0,
        coyote_ticks: 0,
        jump_buffer_ticks: 0,
        ..stage.movement
    }
}

impl Enemy {
    fn new(entity: &Entity, stage: &Stage) -> Self {
        let mut body =
            Body::standing(entity.area.feet(), &stage.level.terrain(Plane::A, &[]), &movement_of(entity, stage));
        body.faces_left = true;
        let at = body.smooth_position();
        Self { home: entity.area, body, previous: at, flight: at, ..Self::default() }
    }

    /// As it is drawn before anyone has come near.
    fn at_home(entity: &Entity) -> Self {
        let mut body = Body::default();
        (body.position, body.faces_left) = (entity.area.centre() - Point::new(0, 1), true);
        Self { previous: body.smooth_position(), flight: body.smooth_position(), body, ..Self::default() }
    }

    fn centre(&self, entity: &Entity) -> Point {
        if entity.text("behaviour") == "fly" { self.flight } else { self.body.smooth_position() }
    }

    /// What hurts and can be hit.
    fn area(&self, entity: &Entity) -> Rect {
        let size = entity.area.size();
        let (centre, top) = (self.body.position, size.height / 4);
        Rect::new(centre.x - size.width * 3 / 8, centre.y - top, size.width * 3 / 4, top + size.height / 2)
    }

    fn forward(&self) -> Buttons {
        if self.body.faces_left { Buttons::LEFT } else { Buttons::RIGHT }
    }

    /// Whether there is ground `distance` ahead that it could walk back from.
    fn has_ground_ahead(&self, distance: i32, terrain: &Terrain, movement: &Movement) -> bool {
        let ahead = self.body.position + Point::new(self.forward().sideways() * distance, 0);
        terrain
            .cast(ahead, Direction::Down, movement.half_height + distance + movement.half_width + 3, Solids::Both)
            .is_some()
    }

    fn walk(&mut self, range: i32, terrain: &Terrain, movement: &Movement) {
        let is_steep = self.body.angle.steepness() > Angle::degrees(47)
            && self.body.angle.signed().signum() == self.forward().sideways();
        let has_strayed = (self.body.position.x - self.home.centre().x) * self.forward().sideways() >= range.max(1);
        if self.body.grounded
            && (is_steep || has_strayed || !self.has_ground_ahead(movement.half_width + 2, terrain, movement))
        {
            (self.body.faces_left, self.body.ground_speed) = (!self.body.faces_left, 0);
        }
        self.body.tick(if self.body.grounded { self.forward() } else { Buttons::NONE }, terrain, movement);
        self.body.faces_left ^= self.body.grounded && self.body.ground_speed == 0 && movement.top_speed > 0;
    }

    fn hop(&mut self, prey: Option<Point>, terrain: &Terrain, movement: &Movement) {
        self.clock = if self.body.grounded { self.clock.saturating_add(1) } else { 0 };
        let buttons = match prey.filter(|_| self.clock >= HOP_EVERY) {
            Some(prey) => {
                self.body.faces_left = prey.x < self.body.position.x;
                // It hops on the spot rather than into a pit.
                let span = 2 * movement.jump / movement.gravity.max(1) * movement.top_speed / PIXEL;
                let is_safe = self.has_ground_ahead(span.min(4 * LARGEST), terrain, movement);
                self.body.velocity.x = self.forward().sideways() * movement.top_speed * i32::from(is_safe);
                Buttons::JUMP
            }
            None => Buttons::NONE,
        };
        self.body.tick(buttons, terrain, movement);
    }

    fn fly(&mut self, prey: Option<Point>, terrain: &Terrain, movement: &Movement) {
        self.clock =
            if prey.is_some() || self.clock > 0 { self.clock.wrapping_add(1) % (SWOOP_TICKS + SWOOP_REST) } else { 0 };
        let goal = prey.filter(|_| self.clock < SWOOP_TICKS).unwrap_or(self.home.centre());
        let (gap, speed) = (goal - self.body.position, movement.top_speed * 3 / 2);
        let step = gap.with_length(speed.min((gap.x.abs() + gap.y.abs()).min(speed) * PIXEL));
        for step in [Point::new(step.x, 0), Point::new(0, step.y)] {
            let centre = (self.flight + step).to_pixels();
            let is_clear =
                |centre| terrain.is_clear(Rect::around(centre, Size::new(movement.half_width, movement.half_height)));
            if is_clear(centre) || !is_clear(self.body.position) {
                (self.flight, self.body.position) = (self.flight + step, centre);
            }
        }
        self.body.faces_left = if gap.x.abs() > 2 { gap.x < 0 } else { self.body.faces_left };
    }

    /// Returns where it spits at.
    fn aim(&mut self, prey: Option<Point>, terrain: &Terrain, movement: &Movement) -> Option<Point> {
        self.body.tick(Buttons::NONE, terrain, movement);
        self.clock = if prey.is_some() { self.clock.wrapping_add(1) % SPIT_EVERY } else { 0 };
        self.body.faces_left = prey?.x < self.body.position.x;
        prey.filter(|_| self.clock == SPIT_EVERY / 2)
    }

    fn wound(&mut self, entity: &Entity, damage: u32, drops: &mut Drops, stage: &Stage, ledger: &mut Ledger) {
        self.wounds = self.wounds.saturating_add(damage);
        self.is_gone = damage > 0 && i64::from(self.wounds) >= entity.integer("health").into();
        let kind = if self.is_gone {
            Kind::Defeat
        } else if damage > 0 {
            Kind::Hit
        } else {
            Kind::Thud
        };
        ledger.note(stage, kind, self.body.position, entity.id);
        if self.is_gone {
            ledger.add(Count::Enemies);
            if entity.text("drops") != "none" {
                drops.add(self.body.position, entity.text("drops") == "gem");
            }
        }
    }

    fn meet(&mut self, entity: &Entity, hero: &mut Hero, drops: &mut Drops, stage: &Stage, ledger: &mut Ledger) {
        let area = self.area(entity);
        if self.is_gone || !area.overlaps(hero.reach(stage)) {
            return;
        }
        let is_from_above = hero.last_area(stage).bottom() <= area.centre().y && hero.body.velocity.y > 0;
        if stage.rules.stomping == 1 && is_from_above && !hero.body.grounded && hero.can_act() {
            hero.throw(Point::new(hero.body.velocity.x, -stage.movement.jump * 2 / 3), stage);
            self.wound(entity, 1, drops, stage, ledger);
        } else if ledger.age(stage, Kind::Hit, entity.id).is_none_or(|age| age > FLASH_TICKS) {
            hero.hurt(entity.integer("damage"), area.centre(), stage, ledger);
        }
    }

    fn frame(&self, entity: &Entity, row: usize, stage: &Stage) -> u32 {
        let spits = entity.text("behaviour") == "shoot";
        match BEHAVIOURS[row] {
            "hop" if !self.body.grounded && entity.text("behaviour") != "fly" => {
                2 + u32::from(self.body.velocity.y > 0)
            }
            "shoot" if spits && (SPIT_EVERY / 2 - SWELL_TICKS..SPIT_EVERY / 2).contains(&self.clock) => 2,
            "shoot" if spits && (SPIT_EVERY / 2..SPIT_EVERY / 2 + 12).contains(&self.clock) => 3,
            "hop" | "shoot" => stage.beat(20) % 2,
            _ => stage.beat(7),
        }
    }
}

impl Enemies {
    pub(crate) fn is_plausible(&self) -> bool {
        self.0.values().all(|enemy| {
            enemy.body.is_plausible() && [enemy.previous, enemy.flight].iter().all(|at| is_near_origin(at.to_pixels()))
        })
    }

    pub(crate) fn update(
        &mut self,
        heroes: &mut [&mut Hero],
        blocks: &[Block],
        shots: &mut Shots,
        drops: &mut Drops,
        stage: &Stage,
        ledger: &mut Ledger,
    ) {
        for entity in stage.level.entities_of(CLASS) {
            // Those that nobody can see stand still, so a large map costs no more than a small one.
            let is_watched = |at: Point| heroes.iter().any(|hero| stage.surroundings(hero.body.position).contains(at));
            let known = self.0.get(&entity.id).filter(|enemy| enemy.home == entity.area);
            if known.is_some_and(|enemy| enemy.is_gone)
                || !is_watched(known.map_or(entity.area.centre(), |enemy| enemy.body.position))
            {
                continue;
            }
            let mut enemy = known.cloned().unwrap_or_else(|| Enemy::new(entity, stage));
            enemy.previous = enemy.centre(entity);
            let (movement, at) = (movement_of(entity, stage), enemy.body.position);
            let near =
                enemy.body.area(&movement).grown(4 * LARGEST.min(movement.half_height) + movement.max_speed / PIXEL);
            let blocks: Vec<_> = blocks.iter().filter(|block| block.area.overlaps(near)).copied().collect();
            let terrain = stage.level.terrain(Plane::A, &blocks);
            let noticed = Rect::spanning(at, at).grown(entity.integer("range"));
            let awake = heroes.iter().filter(|hero| !hero.is_down()).map(|hero| hero.body.position);
            let prey = awake
                .filter(|hero| noticed.contains(*hero))
                .min_by_key(|hero| (hero.x - at.x).abs() + (hero.y - at.y).abs());
            match entity.text("behaviour") {
                "hop" => enemy.hop(prey, &terrain, &movement),
                "fly" => enemy.fly(prey, &terrain, &movement),
                "shoot" => {
                    if let Some(prey) = enemy.aim(prey, &terrain, &movement) {
                        shots.spit(
                            at,
                            (prey - at).with_length(movement.top_speed.max(PIXEL / 4) * 5 / 2),
                            entity.integer("damage"),
                        );
                        ledger.note(stage, Kind::Spit, at, entity.id);
                    }
                }
                _ => enemy.walk(entity.integer("range"), &terrain, &movement),
            }
            enemy.flight = enemy.centre(entity);
            enemy.is_gone = !stage.level.bounds.grown(4 * LARGEST).contains(enemy.body.position);
            heroes.iter_mut().for_each(|hero| enemy.meet(entity, hero, drops, stage, ledger));
            self.0.insert(entity.id, enemy);
        }
    }

    /// Returns whether a shot in `area` met an enemy.
    pub(crate) fn strike(
        &mut self,
        area: Rect,
        damage: u32,
        drops: &mut Drops,
        stage: &Stage,
        ledger: &mut Ledger,
    ) -> bool {
        stage.level.entities_of(CLASS).iter().any(|entity| {
            let struck = self.0.get_mut(&entity.id).filter(|enemy| !enemy.is_gone && enemy.area(entity).overlaps(area));
            struck.map(|enemy| enemy.wound(entity, damage, drops, stage, ledger)).is_some()
        })
    }

    pub(crate) fn draw(&self, scene: &mut Scene, stage: &Stage, ledger: &Ledger, blend: i32) {
        for entity in stage.level.entities_of(CLASS) {
            let unseen = std::cell::LazyCell::new(|| Enemy::at_home(entity));
            let enemy = self.0.get(&entity.id).unwrap_or_else(|| &unseen);
            if enemy.is_gone
                || ledger.age(stage, Kind::Hit, entity.id).is_some_and(|age| age < FLASH_TICKS && age / 2 % 2 == 0)
            {
                continue;
            }
            let place = |names: &[&str], property| names.iter().position(|name| *name == entity.text(property));
            let row = place(&LOOKS[1..], "look").or(place(BEHAVIOURS, "behaviour")).unwrap_or(0);
            let (size, angle) = (entity.area.size(), if enemy.body.grounded { enemy.body.angle } else { Angle::FLAT });
            let sink = angle.steepness().sin(size.width * 3 / 8 * PIXEL);
            let flutter =
                if entity.text("behaviour") == "fly" { super::item::bob(stage, entity.id) } else { Point::ZERO };
            let centre = enemy.previous.toward(enemy.centre(entity), blend)
                + Point::new(0, sink + size.height % 2 * PIXEL / 2)
                + flutter;
            let quad = Quad::centred(centre, Size::new(size.width * PIXEL, size.height * PIXEL), angle);
            let flip = if enemy.body.faces_left { Flip::HORIZONTAL } else { Flip::NONE };
            art::draw(scene, entity, ART.enemies.at(enemy.frame(entity, row, stage), row as u32), quad.flipped(flip));
        }
    }
}
