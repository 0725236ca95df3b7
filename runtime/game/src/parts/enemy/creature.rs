//! One enemy: how it moves, hurts and is hurt. Those on foot are bodies as the heroes are.

use crate::art::ART;
use crate::costume::{Act, Costume};
use crate::drops::Drops;
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::{Count, Ledger};
use crate::part::{Look, Surroundings, Tick};
use crate::shots::Hit;
use crate::stage::{Numbers, Stage, is_near_origin};
use crate::swing::Swing;
use serde::{Deserialize, Serialize};
use talus_sim::{
    Angle, Body, Buttons, Class, Direction, Entity, Flip, Movement, PIXEL, Point, Quad, Rect, Scene, Size, Solids,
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
/// Of a roll or a ground pound, in plain shots.
const ATTACK_DAMAGE: u32 = 2;
/// Its body is at most this many pixels from its centre to a side.
const LARGEST: i32 = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Behaviour {
    Walk,
    Hop,
    Fly,
    Shoot,
}

/// One kind of enemy.
pub(crate) struct Breed {
    /// That of its object.
    id: u32,
    behaviour: Behaviour,
    /// The behaviour whose picture it has.
    look: Behaviour,
    health: i32,
    damage: i32,
    range: i32,
    /// Whether what it leaves is a gem; `None` if it leaves nothing.
    drops_gem: Option<bool>,
    stomps_hurt_it: bool,
    movement: Movement,
    /// One that has this keeps to it, through walls and whatever its behaviour is.
    pub(super) path: Option<Swing>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Creature {
    /// Where its object was. If an edit moves that, it starts again.
    pub(crate) home: Rect,
    body: Body,
    /// The centre a tick ago.
    previous: Subpixels,
    /// A flyer's body has only whole pixels, so this is kept apart.
    centre: Subpixels,
    wounds: u32,
    clock: u16,
    pub(crate) is_gone: bool,
}

/// Adds the properties that [`Breed::of`] reads.
pub(crate) fn with_breed(class: Class) -> Class {
    class
        .choice(
            "behaviour",
            BEHAVIOURS,
            "Walks and turns at edges, hops at players, swoops at them, or stands and spits",
        )
        .choice("look", LOOKS, "Its built-in picture; auto suits its behaviour")
        .integer("health", 2, "The shots or stomps that it takes")
        .property("speed", Value::Fraction(PIXEL), "Pixels a tick, at a scale of 1")
        .integer("damage", 15, "The energy that it takes")
        .integer("range", 160, "How many pixels away it notices a player, or how far it walks to each side")
        .choice("drops", &["energy", "gem", "none"], "What it leaves")
        .flag("spiky", false, "Landing on it hurts the player")
}

impl Breed {
    pub(crate) fn of(entity: &Entity, numbers: &Numbers) -> Self {
        let named = |names: &[&str], property| {
            let index = names.iter().position(|name| *name == entity.text(property))?;
            Some([Behaviour::Walk, Behaviour::Hop, Behaviour::Fly, Behaviour::Shoot][index])
        };
        let behaviour = named(BEHAVIOURS, "behaviour").unwrap_or(Behaviour::Walk);
        Self {
            id: entity.id,
            behaviour,
            look: named(&LOOKS[1..], "look").unwrap_or(behaviour),
            health: entity.integer("health"),
            damage: entity.integer("damage"),
            range: entity.integer("range"),
            drops_gem: (entity.text("drops") != "none").then(|| entity.text("drops") == "gem"),
            stomps_hurt_it: numbers.rules.stomping == 1 && !entity.flag("spiky"),
            movement: movement_of(entity, behaviour, numbers),
            path: Some(Swing::of(entity)).filter(|swing| !swing.is_still()),
        }
    }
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
        air_friction: 0,
        corner_correction: 0,
        coyote_ticks: 0,
        jump_buffer_ticks: 0,
        ..of_heroes
    }
}

impl Creature {
    pub(crate) fn new(home: Rect, breed: &Breed, stage: &Stage) -> Self {
        if let Some(path) = &breed.path {
            return Self { home, ..Self::at_home(path.area_at(home, stage.clock)) };
        }
        let terrain = stage.ground.terrain(stage.level.plane_under(home), &[]);
        let mut body = Body::standing(home.feet(), &terrain, &breed.movement);
        body.faces_left = true;
        Self { home, previous: body.smooth_position(), centre: body.smooth_position(), body, ..Self::default() }
    }

    /// As it is drawn before anyone has come near.
    pub(super) fn at_home(home: Rect) -> Self {
        let mut body = Body::default();
        body.position = home.centre() - Point::new(0, 1);
        body.faces_left = true;
        Self { home, previous: body.smooth_position(), centre: body.smooth_position(), body, ..Self::default() }
    }

    pub(crate) fn is_plausible(&self) -> bool {
        self.body.is_plausible() && [self.previous, self.centre].iter().all(|at| is_near_origin(at.to_pixels()))
    }

    pub(super) fn position(&self) -> Point {
        self.body.position
    }

    pub(crate) fn is_watched(&self, heroes: &[&mut Hero], stage: &Stage) -> bool {
        heroes.iter().any(|hero| stage.surroundings(hero.body.position).contains(self.body.position))
    }

    pub(crate) fn is_hit_by(&self, hit: &Hit) -> bool {
        !self.is_gone && self.area().overlaps(hit.area)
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
        if self.body.grounded
            && (is_steep || has_strayed || !self.has_ground_ahead(movement.half_width + 2, terrain, movement))
        {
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
        let is_clear =
            |centre| terrain.is_clear(Rect::around(centre, Size::new(movement.half_width, movement.half_height)));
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
    fn aim(&mut self, prey: Option<Point>) -> Option<Point> {
        self.clock = if prey.is_some() { self.clock.wrapping_add(1) % SPIT_EVERY } else { 0 };
        self.body.faces_left = prey?.x < self.body.position.x;
        prey.filter(|_| self.clock == SPIT_EVERY / 2)
    }

    fn follow(&mut self, path: &Swing, clock: u32) {
        let position = path.area_at(self.home, clock).centre() - Point::new(0, 1);
        if position.x != self.body.position.x {
            self.body.faces_left = position.x < self.body.position.x;
        }
        self.body.position = position;
        self.centre = position.to_subpixels();
    }

    /// One tick.
    pub(crate) fn live(&mut self, breed: &Breed, heroes: &mut [&mut Hero], others: &dyn Surroundings, tick: &mut Tick) {
        self.act(breed, heroes, others, tick);
        for hero in heroes.iter_mut() {
            self.meet(breed, hero, tick);
        }
    }

    fn act(&mut self, breed: &Breed, heroes: &[&mut Hero], others: &dyn Surroundings, tick: &mut Tick) {
        let Breed { behaviour, range, damage, ref movement, .. } = *breed;
        let stage = tick.stage;
        let at = self.body.position;
        let blocks =
            others.blocks_in(self.body.area(movement).grown(4 * movement.half_height + movement.max_speed / PIXEL));
        let terrain = stage.ground.terrain(self.body.plane, &blocks);
        let noticed = Rect::spanning(at, at).grown(range);
        let standing = heroes.iter().filter(|hero| !hero.is_down()).map(|hero| hero.body.position);
        let prey = standing
            .filter(|hero| noticed.contains(*hero))
            .min_by_key(|hero| (hero.x - at.x).abs() + (hero.y - at.y).abs());

        self.previous = self.centre;
        match (&breed.path, behaviour) {
            (Some(path), _) => self.follow(path, stage.clock),
            (None, Behaviour::Walk) => self.walk(range, &terrain, movement),
            (None, Behaviour::Hop) => self.hop(prey, &terrain, movement),
            (None, Behaviour::Fly) => self.fly(prey, &terrain, movement),
            (None, Behaviour::Shoot) => self.body.tick(Buttons::NONE, &terrain, movement),
        }
        if behaviour == Behaviour::Shoot
            && let Some(prey) = self.aim(prey)
        {
            let velocity = (prey - at).at_speed(movement.top_speed.max(PIXEL / 4) * 5 / 2);
            tick.shots.spit(at, velocity, self.body.plane, damage);
            tick.ledger.note(stage, Kind::Spit, at, breed.id);
        }
        if behaviour != Behaviour::Fly {
            self.centre = self.body.smooth_position();
        }
        self.is_gone = breed.path.is_none() && !stage.level.bounds.grown(4 * LARGEST).contains(self.body.position);
    }

    pub(crate) fn wound(&mut self, breed: &Breed, damage: u32, stage: &Stage, ledger: &mut Ledger, drops: &mut Drops) {
        self.wounds = self.wounds.saturating_add(damage);
        self.is_gone = damage > 0 && i64::from(self.wounds) >= breed.health.into();
        let kind = if self.is_gone {
            Kind::Defeat
        } else if damage > 0 {
            Kind::Hit
        } else {
            Kind::Thud
        };
        ledger.note(stage, kind, self.body.position, breed.id);
        if self.is_gone {
            ledger.add(Count::Enemies);
            ledger.add_many(Count::Score, stage.rules.enemy_score);
            if let Some(is_gem) = breed.drops_gem {
                drops.add(self.body.position, self.body.plane, is_gem);
            }
        }
    }

    fn meet(&mut self, breed: &Breed, hero: &mut Hero, tick: &mut Tick) {
        let stage = tick.stage;
        let area = self.area();
        if self.is_gone || !area.overlaps(hero.reach(stage)) {
            return;
        }
        let is_from_above = hero.last_area(stage).bottom() <= area.centre().y && hero.body.velocity.y > 0;
        let is_reeling = tick.ledger.age(stage, Kind::Hit, breed.id).is_some_and(|age| age <= FLASH_TICKS);
        if hero.is_attacking(stage.rules) {
            if !is_reeling {
                self.wound(breed, ATTACK_DAMAGE, stage, tick.ledger, tick.drops);
            }
        } else if breed.stomps_hurt_it && is_from_above && !hero.body.grounded && hero.can_act() {
            hero.throw(Subpixels::new(hero.body.velocity.x, -stage.movement.jump * 2 / 3), stage);
            self.wound(breed, 1, stage, tick.ledger, tick.drops);
        } else if !is_reeling {
            hero.hurt(breed.damage, area.centre(), stage, tick.ledger);
        }
    }

    fn frame(&self, breed: &Breed, stage: &Stage) -> u32 {
        let spits = breed.behaviour == Behaviour::Shoot;
        match breed.look {
            Behaviour::Hop if !self.body.grounded && breed.behaviour != Behaviour::Fly => {
                2 + u32::from(self.body.velocity.y > 0)
            }
            Behaviour::Shoot if spits && (SPIT_EVERY / 2 - SWELL_TICKS..SPIT_EVERY / 2).contains(&self.clock) => 2,
            Behaviour::Shoot if spits && (SPIT_EVERY / 2..SPIT_EVERY / 2 + 12).contains(&self.clock) => 3,
            Behaviour::Hop | Behaviour::Shoot => stage.beat(20) % 2,
            Behaviour::Walk | Behaviour::Fly => stage.beat(7),
        }
    }

    fn doing(&self, breed: &Breed) -> Act {
        match breed.behaviour {
            Behaviour::Shoot => Act::ATTACK.since(
                self.clock
                    .checked_sub(SPIT_EVERY / 2 - SWELL_TICKS)
                    .filter(|age| *age < SWELL_TICKS + 12)
                    .map(u32::from),
            ),
            Behaviour::Hop if breed.path.is_none() => Act::JUMP.when(!self.body.grounded),
            _ => Act::WALK,
        }
    }

    pub(crate) fn draw(&self, breed: &Breed, costume: Costume, scene: &mut Scene, look: &Look) {
        let stage = look.stage;
        let is_flashing =
            look.ledger.age(stage, Kind::Hit, breed.id).is_some_and(|age| age < FLASH_TICKS && age / 2 % 2 == 0);
        if self.is_gone || is_flashing {
            return;
        }
        let size = self.home.size();
        let angle = if self.body.grounded { self.body.angle } else { Angle::FLAT };
        let sink = angle.steepness().sin(size.width * 3 / 8 * PIXEL) + size.height % 2 * PIXEL / 2;
        let flutter = if breed.behaviour == Behaviour::Fly { stage.bob(breed.id) } else { Subpixels::ZERO };
        let centre = self.previous.toward(self.centre, look.blend) + Subpixels::new(0, sink) + flutter;
        let flip = if self.body.faces_left { Flip::HORIZONTAL } else { Flip::NONE };
        let picture = ART.enemies.at(self.frame(breed, stage), breed.look as u32);
        costume.acting(self.doing(breed)).draw(
            scene,
            picture,
            Quad::centred(centre, size.to_subpixels(), angle).flipped(flip),
        );
    }
}
