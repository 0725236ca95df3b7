//! Enemies. All about one is a property, so a template makes a new kind. Those on foot are bodies as the heroes are.

use crate::art::{self, ART};
use crate::drops::Drops;
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::{Count, Ledger};
use crate::part::{Depth, Look, Part, Surroundings, Thing, Things, Tick};
use crate::shots::Hit;
use crate::stage::{Numbers, Stage, is_near_origin};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use std::collections::BTreeMap;
use talus_sim::{
    Angle, Archetype, Body, Buttons, Class, Direction, Entity, Flip, Movement, PIXEL, Point, Quad, Rect, Scene, Size, Solids,
    Subpixels, Terrain, Value,
};

/// In the order of [`Behaviour`]. Each has the look in the same place, after `auto`.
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Behaviour {
    Walk,
    Hop,
    Fly,
    Shoot,
}

pub(super) struct Tuning {
    behaviour: Behaviour,
    /// The behaviour whose picture it has.
    look: Behaviour,
    health: i32,
    damage: i32,
    range: i32,
    /// Whether what it leaves is a gem; `None` if it leaves nothing.
    drops_gem: Option<bool>,
    movement: Movement,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Enemy {
    /// Where its object was. If an edit moves that, it starts again.
    home: Rect,
    body: Body,
    /// The centre a tick ago.
    previous: Subpixels,
    /// A flyer's body has only whole pixels, so this is kept apart.
    centre: Subpixels,
    wounds: u32,
    clock: u16,
    is_gone: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Enemies {
    /// Those that a player has come near, by id.
    met: BTreeMap<u32, Enemy>,
}

fn movement_of(entity: &Entity, behaviour: Behaviour, numbers: &Numbers) -> Movement {
    let of_heroes = numbers.movement;
    let speed = numbers.scaled(entity.fraction("speed")).clamp(0, of_heroes.max_speed / 4);
    let top_speed = if behaviour == Behaviour::Hop { 2 * speed } else { speed };
    // Narrower than its picture, as a hero is, and at least 5 px a side for the sensors.
    let half_height = ((entity.area.height - 1) / 2).clamp(2, LARGEST);
    Movement {
        top_speed,
        accelerate: top_speed,
        air_accelerate: top_speed,
        brake: top_speed.max(PIXEL),
        friction: top_speed.max(PIXEL),
        half_width: (entity.area.width * 3 / 8).clamp(2, LARGEST),
        half_height,
        jump: of_heroes.jump * 3 / 4,
        jump_release: of_heroes.jump * 3 / 4,
        step_height: of_heroes.step_height.min(half_height),
        slope_run: 0,
        slip_below: 0,
        air_drag_below: 0,
        coyote_ticks: 0,
        jump_buffer_ticks: 0,
        ..of_heroes
    }
}

impl Enemy {
    fn new(thing: &Thing<Enemies>, stage: &Stage) -> Self {
        let terrain = stage.ground.terrain(stage.level.plane_under(thing.area), &[]);
        let mut body = Body::standing(thing.area.feet(), &terrain, &thing.tuning.movement);
        body.faces_left = true;
        Self { home: thing.area, previous: body.smooth_position(), centre: body.smooth_position(), body, ..Self::default() }
    }

    /// As it is drawn before anyone has come near.
    fn at_home(home: Rect) -> Self {
        let mut body = Body::default();
        body.position = home.centre() - Point::new(0, 1);
        body.faces_left = true;
        Self { home, previous: body.smooth_position(), centre: body.smooth_position(), body, ..Self::default() }
    }

    /// What hurts and can be hit.
    fn area(&self) -> Rect {
        let Size { width, height } = self.home.size();
        let centre = self.body.position;
        Rect::new(centre.x - width * 3 / 8, centre.y - height / 4, width * 3 / 4, height / 4 + height / 2)
    }

    fn forward(&self) -> Buttons {
        if self.body.faces_left { Buttons::LEFT } else { Buttons::RIGHT }
    }

    /// Whether there is ground `distance` ahead that it could walk back from.
    fn has_ground_ahead(&self, distance: i32, terrain: &Terrain, movement: &Movement) -> bool {
        let ahead = self.body.position + Point::new(self.forward().sideways() * distance, 0);
        let depth = movement.half_height + distance + movement.half_width + 3;
        terrain.cast(ahead, Direction::Down, depth, Solids::Both).is_some()
    }

    fn walk(&mut self, range: i32, terrain: &Terrain, movement: &Movement) {
        let side = self.forward().sideways();
        let is_steep = self.body.angle.steepness() > Angle::degrees(47) && self.body.angle.signed().signum() == side;
        let has_strayed = (self.body.position.x - self.home.centre().x) * side >= range.max(1);
        if self.body.grounded && (is_steep || has_strayed || !self.has_ground_ahead(movement.half_width + 2, terrain, movement)) {
            self.body.faces_left ^= true;
            self.body.ground_speed = 0;
        }
        self.body.tick(if self.body.grounded { self.forward() } else { Buttons::NONE }, terrain, movement);
        self.body.faces_left ^= self.body.grounded && self.body.ground_speed == 0 && movement.top_speed > 0;
    }

    fn hop(&mut self, prey: Option<Point>, terrain: &Terrain, movement: &Movement) {
        self.clock = if self.body.grounded { self.clock.saturating_add(1) } else { 0 };
        let mut buttons = Buttons::NONE;
        if let Some(prey) = prey.filter(|_| self.clock >= HOP_EVERY) {
            self.body.faces_left = prey.x < self.body.position.x;
            // It hops on the spot rather than into a pit.
            let span = 2 * movement.jump / movement.gravity.max(1) * movement.top_speed / PIXEL;
            let is_safe = self.has_ground_ahead(span.min(4 * LARGEST), terrain, movement);
            self.body.velocity.x = self.forward().sideways() * movement.top_speed * i32::from(is_safe);
            buttons = Buttons::JUMP;
        }
        self.body.tick(buttons, terrain, movement);
    }

    fn fly(&mut self, prey: Option<Point>, terrain: &Terrain, movement: &Movement) {
        let is_swooping = prey.is_some() || self.clock > 0;
        self.clock = if is_swooping { self.clock.wrapping_add(1) % (SWOOP_TICKS + SWOOP_REST) } else { 0 };
        let gap = prey.filter(|_| self.clock < SWOOP_TICKS).unwrap_or(self.home.centre()) - self.body.position;
        let speed = movement.top_speed * 3 / 2;
        let step = gap.at_speed(speed.min((gap.x.abs() + gap.y.abs()).min(speed) * PIXEL));
        let is_clear = |centre| terrain.is_clear(Rect::around(centre, Size::new(movement.half_width, movement.half_height)));
        for step in [Subpixels::new(step.x, 0), Subpixels::new(0, step.y)] {
            let position = (self.centre + step).to_pixels();
            if position == self.body.position || is_clear(position) || !is_clear(self.body.position) {
                self.centre += step;
                self.body.position = position;
            }
        }
        if gap.x.abs() > 2 {
            self.body.faces_left = gap.x < 0;
        }
    }

    /// Returns where it spits at.
    fn aim(&mut self, prey: Option<Point>, terrain: &Terrain, movement: &Movement) -> Option<Point> {
        self.body.tick(Buttons::NONE, terrain, movement);
        self.clock = if prey.is_some() { self.clock.wrapping_add(1) % SPIT_EVERY } else { 0 };
        self.body.faces_left = prey?.x < self.body.position.x;
        prey.filter(|_| self.clock == SPIT_EVERY / 2)
    }

    fn act(&mut self, thing: &Thing<Enemies>, heroes: &[&mut Hero], others: &dyn Surroundings, tick: &mut Tick) {
        let Tuning { behaviour, range, damage, ref movement, .. } = thing.tuning;
        let stage = tick.stage;
        let at = self.body.position;
        let blocks = others.blocks_in(self.body.area(movement).grown(4 * movement.half_height + movement.max_speed / PIXEL));
        let terrain = stage.ground.terrain(self.body.plane, &blocks);
        let noticed = Rect::spanning(at, at).grown(range);
        let standing = heroes.iter().filter(|hero| !hero.is_down()).map(|hero| hero.body.position);
        let prey = standing.filter(|hero| noticed.contains(*hero)).min_by_key(|hero| (hero.x - at.x).abs() + (hero.y - at.y).abs());

        self.previous = self.centre;
        match behaviour {
            Behaviour::Walk => self.walk(range, &terrain, movement),
            Behaviour::Hop => self.hop(prey, &terrain, movement),
            Behaviour::Fly => self.fly(prey, &terrain, movement),
            Behaviour::Shoot => {
                if let Some(prey) = self.aim(prey, &terrain, movement) {
                    let velocity = (prey - at).at_speed(movement.top_speed.max(PIXEL / 4) * 5 / 2);
                    tick.shots.spit(at, velocity, self.body.plane, damage);
                    tick.ledger.note(stage, Kind::Spit, at, thing.id);
                }
            }
        }
        if behaviour != Behaviour::Fly {
            self.centre = self.body.smooth_position();
        }
        self.is_gone = !stage.level.bounds.grown(4 * LARGEST).contains(self.body.position);
    }

    fn wound(&mut self, thing: &Thing<Enemies>, damage: u32, stage: &Stage, ledger: &mut Ledger, drops: &mut Drops) {
        self.wounds = self.wounds.saturating_add(damage);
        self.is_gone = damage > 0 && i64::from(self.wounds) >= thing.tuning.health.into();
        let kind = if self.is_gone {
            Kind::Defeat
        } else if damage > 0 {
            Kind::Hit
        } else {
            Kind::Thud
        };
        ledger.note(stage, kind, self.body.position, thing.id);
        if self.is_gone {
            ledger.add(Count::Enemies);
            if let Some(is_gem) = thing.tuning.drops_gem {
                drops.add(self.body.position, self.body.plane, is_gem);
            }
        }
    }

    fn meet(&mut self, thing: &Thing<Enemies>, hero: &mut Hero, tick: &mut Tick) {
        let stage = tick.stage;
        let area = self.area();
        if self.is_gone || !area.overlaps(hero.reach(stage)) {
            return;
        }
        let is_from_above = hero.last_area(stage).bottom() <= area.centre().y && hero.body.velocity.y > 0;
        if stage.rules.stomping == 1 && is_from_above && !hero.body.grounded && hero.can_act() {
            hero.throw(Subpixels::new(hero.body.velocity.x, -stage.movement.jump * 2 / 3), stage);
            self.wound(thing, 1, stage, tick.ledger, tick.drops);
        } else if tick.ledger.age(stage, Kind::Hit, thing.id).is_none_or(|age| age > FLASH_TICKS) {
            hero.hurt(thing.tuning.damage, area.centre(), stage, tick.ledger);
        }
    }

    fn frame(&self, tuning: &Tuning, stage: &Stage) -> u32 {
        let spits = tuning.behaviour == Behaviour::Shoot;
        match tuning.look {
            Behaviour::Hop if !self.body.grounded && tuning.behaviour != Behaviour::Fly => 2 + u32::from(self.body.velocity.y > 0),
            Behaviour::Shoot if spits && (SPIT_EVERY / 2 - SWELL_TICKS..SPIT_EVERY / 2).contains(&self.clock) => 2,
            Behaviour::Shoot if spits && (SPIT_EVERY / 2..SPIT_EVERY / 2 + 12).contains(&self.clock) => 3,
            Behaviour::Hop | Behaviour::Shoot => stage.beat(20) % 2,
            Behaviour::Walk | Behaviour::Fly => stage.beat(7),
        }
    }

    fn draw(&self, thing: &Thing<Enemies>, entity: &Entity, scene: &mut Scene, look: &Look) {
        let stage = look.stage;
        let is_flashing = look.ledger.age(stage, Kind::Hit, thing.id).is_some_and(|age| age < FLASH_TICKS && age / 2 % 2 == 0);
        if self.is_gone || is_flashing {
            return;
        }
        let size = thing.area.size();
        let angle = if self.body.grounded { self.body.angle } else { Angle::FLAT };
        let sink = angle.steepness().sin(size.width * 3 / 8 * PIXEL) + size.height % 2 * PIXEL / 2;
        let flutter = if thing.tuning.behaviour == Behaviour::Fly { stage.bob(thing.id) } else { Subpixels::ZERO };
        let centre = self.previous.toward(self.centre, look.blend) + Subpixels::new(0, sink) + flutter;
        let flip = if self.body.faces_left { Flip::HORIZONTAL } else { Flip::NONE };
        let picture = ART.enemies.at(self.frame(&thing.tuning, stage), thing.tuning.look as u32);
        art::draw(scene, entity, picture, Quad::centred(centre, size.to_subpixels(), angle).flipped(flip));
    }
}

impl Enemies {
    /// The indexes of those that start in `area` or have come into it, in order.
    fn indexes_in(&self, things: &Things<Self>, area: Rect) -> SmallVec<[u32; 32]> {
        let mut indexes = things.indexes_near(area);
        let visitors = self.met.iter().filter(|(_, enemy)| !enemy.is_gone && area.contains(enemy.body.position));
        indexes.extend(visitors.filter_map(|(id, _)| things.index_of(*id)));
        indexes.sort_unstable();
        indexes.dedup();
        indexes
    }
}

impl Part for Enemies {
    type Tuning = Tuning;

    const DEPTH: Depth = Depth::Front;

    fn classes() -> Vec<Class> {
        let class = Class::new("enemy", 32, 32, "Hurts whoever touches it. It is as large as its rectangle.")
            .icon(ART.enemies.icon(0, 0))
            .choice("behaviour", BEHAVIOURS, "Walks and turns at edges, hops at players, swoops at them, or stands and spits")
            .choice("look", LOOKS, "Its built-in picture; auto suits its behaviour")
            .property("sprite", Value::Sprite(None), "Its own picture, facing right: a still, square frames in a row, or an Aseprite file")
            .integer("health", 2, "The shots that it takes")
            .property("speed", Value::Fraction(PIXEL), "Pixels a tick, at a scale of 1")
            .integer("damage", 15, "The energy that it takes")
            .integer("range", 160, "How many pixels away it notices a player, or how far it walks to each side")
            .choice("drops", &["energy", "gem", "none"], "What it leaves")
            .standing_for(Archetype::Walker, None)
            .standing_for(Archetype::Flyer, Some(("behaviour", "fly")));
        vec![class]
    }

    fn tune(entity: &Entity, numbers: &Numbers) -> Tuning {
        let named = |names: &[&str], property| {
            let index = names.iter().position(|name| *name == entity.text(property))?;
            Some([Behaviour::Walk, Behaviour::Hop, Behaviour::Fly, Behaviour::Shoot][index])
        };
        let behaviour = named(BEHAVIOURS, "behaviour").unwrap_or(Behaviour::Walk);
        Tuning {
            behaviour,
            look: named(&LOOKS[1..], "look").unwrap_or(behaviour),
            health: entity.integer("health"),
            damage: entity.integer("damage"),
            range: entity.integer("range"),
            drops_gem: (entity.text("drops") != "none").then(|| entity.text("drops") == "gem"),
            movement: movement_of(entity, behaviour, numbers),
        }
    }

    fn is_plausible(&self) -> bool {
        self.met.values().all(|enemy| enemy.body.is_plausible() && [enemy.previous, enemy.centre].iter().all(|at| is_near_origin(at.to_pixels())))
    }

    fn follow_edits(&mut self, things: &Things<Self>, _: &Stage) {
        self.met.retain(|id, enemy| things.with_id(*id).is_some_and(|thing| thing.area == enemy.home));
    }

    /// Those that nobody can see stand still, so a large map costs no more than a small one.
    fn tick(&mut self, things: &Things<Self>, heroes: &mut [&mut Hero], others: &dyn Surroundings, tick: &mut Tick) {
        let stage = tick.stage;
        let mut indexes = SmallVec::<[u32; 32]>::new();
        for hero in heroes.iter() {
            indexes.extend(self.indexes_in(things, stage.surroundings(hero.body.position)));
            indexes.sort_unstable();
            indexes.dedup();
        }
        for thing in indexes.into_iter().map(|index| &things.all[index as usize]) {
            let known = self.met.get(&thing.id);
            let at = known.map_or(thing.area.centre(), |enemy| enemy.body.position);
            let is_watched = heroes.iter().any(|hero| stage.surroundings(hero.body.position).contains(at));
            if !is_watched || known.is_some_and(|enemy| enemy.is_gone) {
                continue;
            }
            let enemy = self.met.entry(thing.id).or_insert_with(|| Enemy::new(thing, stage));
            enemy.act(thing, heroes, others, tick);
            for hero in heroes.iter_mut() {
                enemy.meet(thing, hero, tick);
            }
        }
    }

    fn strike(&mut self, things: &Things<Self>, hit: &Hit, stage: &Stage, ledger: &mut Ledger, drops: &mut Drops) -> bool {
        let struck = self.met.iter_mut().filter(|(_, enemy)| !enemy.is_gone && enemy.area().overlaps(hit.area));
        let first = struck.filter_map(|(id, enemy)| Some((things.index_of(*id)?, enemy))).min_by_key(|(index, _)| *index);
        let Some((index, enemy)) = first else { return false };
        enemy.wound(&things.all[index as usize], hit.damage, stage, ledger, drops);
        true
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for thing in self.indexes_in(things, look.seen).into_iter().map(|index| &things.all[index as usize]) {
            match self.met.get(&thing.id) {
                Some(enemy) => enemy.draw(thing, things.entity(thing), scene, look),
                None => Enemy::at_home(thing.area).draw(thing, things.entity(thing), scene, look),
            }
        }
    }
}
