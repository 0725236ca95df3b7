//! The objects that a project's scripts drive, and the turns of its scripts for the heroes and for the whole game.

use crate::costume::{Act, Costume};
use crate::drops::Drops;
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::medium::Medium;
use crate::part::{Blocks, Caption, Depth, Look, Obstacles, Part, Surroundings, Things, Tick};
use crate::program::{Handler, Program, Subject};
use crate::rules::changes_in;
use crate::script_state::Instance;
use crate::scripting::{Actor, Notices, Runner, Solidity, inspected};
use crate::shots::Hit;
use crate::stage::{Numbers, Stage, is_near_origin};
use crate::swing::Swing;
use rhai::Dynamic;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use talus_sim::{Block, Buttons, Class, Clue, Color, Entity, Flip, Point, Quad, Rect, RunningScript, Scene, Subpixels};

/// In one room at once.
const MOST_SPAWNED: usize = 256;
/// The ids of spawned objects count up from here, far above those of a map.
const FIRST_SPAWNED_ID: u32 = 1 << 31;
/// It holds every level.
const EVERYWHERE: Rect = Rect::new(-6_000_000, -6_000_000, 12_000_000, 12_000_000);

/// An actor that is solid.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Solid {
    id: u32,
    /// A tick ago, and now.
    areas: [Rect; 2],
    one_way: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Scripted {
    /// Those that a player has come near and those that have been spawned, in order of id.
    actors: Vec<Actor>,
    /// Kept apart, since everything that moves asks for them.
    solids: Vec<Solid>,
    spawned_so_far: u32,
    notices: Notices,
}

pub(super) struct Tuning {
    /// `None` if its script has an error.
    program: Option<Arc<Program>>,
    properties: Arc<[Dynamic]>,
    path: Option<Swing>,
    /// If it has one, it is awake while a player is near any of this, wherever it is itself.
    range: Option<Rect>,
}

fn is_awake(actor: &Actor, tuning: Option<&Tuning>, program: &Program, heroes: &[&mut Hero], stage: &Stage) -> bool {
    let area = tuning.and_then(|tuning| tuning.range).unwrap_or(actor.area().grown(1));
    program.is_always_awake || heroes.iter().any(|hero| stage.surroundings(hero.body.position).overlaps(area))
}

/// Its script, and its tuning unless it was spawned.
fn script_of<'a>(
    actor: &Actor,
    things: &'a Things<Scripted>,
    stage: &'a Stage,
) -> Option<(&'a Arc<Program>, Option<&'a Tuning>)> {
    if actor.is_spawned {
        return Some((stage.numbers.programs.with_key(actor.instance.class)?, None));
    }
    let tuning = &things.with_id(actor.id())?.tuning;
    Some((tuning.program.as_ref()?, Some(tuning)))
}

/// What stands in for an object's art until the project has a sprite for it: a box of its class's own colour, with an eye.
fn draw_stand_in(scene: &mut Scene, program: &Program, quad: Quad) {
    const COLORS: [u32; 6] = [0xe0654d, 0xe0a33d, 0x6dbb5a, 0x4fb0c6, 0x8d7be0, 0xdb6fae];
    const INK: Color = Color::rgb(0x201a2e);
    let part = |left: i32, top: i32, width: i32, height: i32| {
        let share =
            |side: Subpixels, sixteenths: i32| Subpixels::new(side.x / 16 * sixteenths, side.y / 16 * sixteenths);
        let corner = quad.corner + share(quad.across, left) + share(quad.down, top);
        Quad { corner, across: share(quad.across, width), down: share(quad.down, height) }
    };
    let color = Color::rgb(COLORS[program.key as usize % COLORS.len()]);
    let parts = [(quad, INK), (part(1, 1, 14, 14), color), (part(9, 4, 4, 4), Color::WHITE), (part(11, 5, 2, 2), INK)];
    scene.commands.extend(parts.map(|(quad, color)| talus_sim::Command::Fill(quad, color)));
}

fn act_of(actor: &Actor, tick: u32) -> Act {
    match actor.animation {
        Some((state, since)) => Act::chosen(state.into(), tick.saturating_sub(since)),
        None if actor.is_airborne() => Act::JUMP,
        None => Act::WALK.when(actor.feet != actor.previous),
    }
}

impl Scripted {
    fn place_of(&self, id: u32) -> Result<usize, usize> {
        self.actors.binary_search_by_key(&id, Actor::id)
    }

    /// Gives an actor to each object that a player has come near for the first time.
    fn meet(&mut self, things: &Things<Self>, heroes: &[&mut Hero], tick: &Tick) {
        for thing in things.around(heroes, tick.stage) {
            let (Some(program), Err(place)) = (&thing.tuning.program, self.place_of(thing.id)) else { continue };
            let instance = Instance { class: program.key, id: thing.id, ..Instance::default() };
            let mut actor = Actor::new(instance, thing.area, tick.stage.level.plane_under(thing.area));
            actor.is_gone = tick.ledger.is_done(tick.stage.level, thing.id);
            self.actors.insert(place, actor);
        }
    }

    fn list_solids(&mut self) {
        let solid = self.actors.iter().filter(|actor| actor.solidity != Solidity::None && !actor.is_gone);
        self.solids.clear();
        self.solids.extend(solid.map(|actor| Solid {
            id: actor.id(),
            areas: actor.areas(),
            one_way: actor.solidity == Solidity::OneWay,
        }));
    }

    /// Lets the players who have been asked something choose and answer.
    fn follow_questions(&mut self, heroes: &mut [&mut Hero], tick: &mut Tick) {
        self.notices.questions.retain_mut(|question| {
            let Some(hero) = heroes.iter_mut().find(|hero| hero.id == question.hero && hero.is_listening()) else {
                return false;
            };
            let count = question.page.choices.len().max(1);
            question.chosen = (question.chosen + count).saturating_add_signed(hero.pressed.downward() as isize) % count;
            question.is_answered = hero.pressed.has(Buttons::JUMP);
            if question.is_answered {
                tick.ledger.note(tick.stage, Kind::Talk, hero.body.position, hero.id);
            } else {
                hero.listen();
            }
            true
        });
    }

    fn admit(&mut self, spawned: Vec<Actor>) {
        for mut actor in spawned {
            let place = loop {
                self.spawned_so_far = self.spawned_so_far.wrapping_add(1);
                actor.instance.id = FIRST_SPAWNED_ID | self.spawned_so_far;
                if let Err(place) = self.place_of(actor.id()) {
                    break place;
                }
            };
            self.actors.insert(place, actor);
        }
    }
}

/// The turn of one script that has no object. It stands where the hero with the index `place` does.
fn turn_without_object(
    runner: &mut Runner,
    program: &Arc<Program>,
    place: usize,
    heroes: &mut [&mut Hero],
    tick: &mut Tick,
) {
    let hero = &heroes[place];
    let is_heros = program.subject == Subject::Hero;
    let id = if is_heros { hero.id.into() } else { 0 };
    let scripts = &mut tick.ledger.scripts;
    let instances = if is_heros { &mut scripts.of_heroes } else { &mut scripts.of_the_game };
    let index = instances.iter().position(|own| (own.class, own.id) == (program.key, id)).unwrap_or_else(|| {
        instances.push(Instance { class: program.key, id, ..Instance::default() });
        instances.len() - 1
    });
    let mut actor = Actor::of_hero(std::mem::take(&mut instances[index]), &hero.body, tick.stage.movement);
    runner.turn(&mut actor, (program, &program.defaults), heroes, tick);
    let scripts = &mut tick.ledger.scripts;
    let instances = if is_heros { &mut scripts.of_heroes } else { &mut scripts.of_the_game };
    instances[index] = actor.instance;
}

impl Part for Scripted {
    type Tuning = Tuning;

    const DEPTH: Depth = Depth::Front;
    const RUNS_SCRIPTS: bool = true;

    /// The editor makes a class of each script.
    fn classes() -> Vec<Class> {
        Vec::new()
    }

    fn tune(entity: &Entity, numbers: &Numbers) -> Tuning {
        let program = numbers.programs.named(entity.text(Class::SCRIPT)).filter(|own| own.outline.is_placed).cloned();
        let path = Some(Swing::of(entity)).filter(|path| !path.is_still());
        let is_always_awake = program.as_ref().is_some_and(|program| program.is_always_awake);
        Tuning {
            properties: program.as_ref().map(|program| program.properties_of(entity)).unwrap_or_default(),
            range: if is_always_awake { Some(EVERYWHERE) } else { path.as_ref().map(|path| path.range(entity.area)) },
            program,
            path,
        }
    }

    fn range(entity: &Entity, tuning: &Tuning) -> Rect {
        tuning.range.unwrap_or(entity.area)
    }

    fn is_plausible(&self) -> bool {
        let is_area = |area: &Rect| is_near_origin(area.corner()) && (area.width | area.height) >> 21 == 0;
        self.actors.is_sorted_by(|a, b| a.id() < b.id())
            && self.actors.iter().all(Actor::is_plausible)
            && self.actors.iter().filter(|actor| actor.is_spawned).count() <= MOST_SPAWNED
            && self.solids.iter().flat_map(|solid| &solid.areas).all(is_area)
            && self.notices.is_plausible()
    }

    fn follow_edits(&mut self, things: &Things<Self>, stage: &Stage) {
        let count = self.actors.len();
        self.actors.retain(|actor| {
            let is_in_its_place =
                actor.is_spawned || things.with_id(actor.id()).is_some_and(|thing| thing.area == actor.home);
            is_in_its_place
                && script_of(actor, things, stage).is_some_and(|(program, _)| program.key == actor.instance.class)
        });
        if self.actors.len() < count {
            self.list_solids();
        }
    }

    fn move_solids(
        &mut self,
        things: &Things<Self>,
        heroes: &mut [&mut Hero],
        others: &dyn Surroundings,
        tick: &mut Tick,
    ) {
        let stage = tick.stage;
        for actor in self.actors.iter_mut().filter(|actor| !actor.is_gone) {
            let Some((program, tuning)) = script_of(actor, things, stage) else { continue };
            if program.subject == Subject::Extension {
                continue;
            }
            if actor.instance.is_stopped || !is_awake(actor, tuning, program, heroes, stage) {
                actor.previous = actor.feet;
                actor.is_gone = actor.is_spawned && !actor.instance.is_stopped;
                continue;
            }
            let id = actor.id();
            actor.step(tuning.and_then(|tuning| tuning.path.as_ref()), stage, |area| {
                let mut blocks = others.blocks_in(area);
                add_blocks(self.solids.iter().filter(|solid| solid.id != id), area, &mut blocks);
                blocks
            });
        }
        self.list_solids();
    }

    fn carry(&self, _: &Things<Self>, hero: &Hero, stage: &Stage) -> Option<Point> {
        let near = hero.area(stage).grown(1);
        let mut solids = self.solids.iter().filter(|solid| solid.areas.iter().any(|area| area.overlaps(near)));
        solids.find_map(|solid| hero.carried_by_area(solid.areas, stage))
    }

    fn blocks_in(&self, _: &Things<Self>, area: Rect, _: &Stage, blocks: &mut Blocks) {
        add_blocks(&self.solids, area, blocks);
    }

    fn obstacles_in(&self, _: &Things<Self>, area: Rect, _: &Stage, found: &mut Obstacles) {
        found.extend(self.solids.iter().map(|solid| solid.areas).filter(|areas| areas[1].overlaps(area)));
    }

    fn surround(&self, _: &Things<Self>, hero: &Hero, stage: &Stage, ledger: &Ledger, medium: &mut Medium) {
        for tweak in ledger.scripts.tweaks.iter().filter(|tweak| tweak.hero == hero.id) {
            medium.change(&changes_in(&tweak.change), stage);
        }
    }

    fn tick(&mut self, things: &Things<Self>, heroes: &mut [&mut Hero], others: &dyn Surroundings, tick: &mut Tick) {
        let stage = tick.stage;
        tick.ledger.scripts.tweaks.retain(|tweak| heroes.iter().all(|hero| hero.id != tweak.hero));
        self.notices.bar = None;
        self.notices.saying = self.notices.saying.take().and_then(|(text, ticks)| Some((text, ticks.checked_sub(1)?)));
        self.follow_questions(heroes, tick);
        self.meet(things, heroes, tick);

        let room_for_spawns = MOST_SPAWNED - self.actors.iter().filter(|actor| actor.is_spawned).count();
        // It is made only if a script has a turn, so that objects far from every player cost nothing.
        let mut runner = None;
        let mut make_runner = |heroes: &[&mut Hero], tick: &Tick| {
            let around = heroes.iter().map(|hero| stage.surroundings(hero.body.position));
            let blocks = others.blocks_in(around.fold(Rect::default(), Rect::union));
            Runner::new(heroes, tick, blocks, std::mem::take(&mut self.notices), room_for_spawns)
        };
        let is_games_turn = !std::mem::replace(&mut tick.ledger.scripts.has_game_run, true);
        for program in &stage.numbers.programs.all {
            let count = match program.subject {
                Subject::Hero => heroes.len(),
                Subject::Game => usize::from(is_games_turn),
                Subject::Object | Subject::Extension => 0,
            };
            for place in 0..count {
                turn_without_object(
                    runner.get_or_insert_with(|| make_runner(heroes, tick)),
                    program,
                    place,
                    heroes,
                    tick,
                );
            }
        }
        for actor in self.actors.iter_mut().filter(|actor| !actor.is_gone) {
            let Some((program, tuning)) = script_of(actor, things, stage) else { continue };
            if !is_awake(actor, tuning, program, heroes, stage) {
                continue;
            }
            if program.subject == Subject::Extension {
                let area = others.area_of(actor.id()).filter(|_| !tick.ledger.is_done(stage.level, actor.id()));
                actor.follow_what_it_extends(area, tick.ledger.age(stage, Kind::Hit, actor.id()) == Some(1));
            }
            actor.reeling = actor.reeling.saturating_sub(1);
            let properties = tuning.map_or(&program.defaults, |tuning| &tuning.properties);
            runner.get_or_insert_with(|| make_runner(heroes, tick)).turn(actor, (program, properties), heroes, tick);
        }

        self.actors.retain(|actor| !(actor.is_gone && actor.is_spawned));
        if let Some(runner) = runner {
            let spawned;
            (self.notices, spawned) = runner.finish();
            self.admit(spawned);
            self.list_solids();
        }
    }

    fn strike(&mut self, things: &Things<Self>, hit: &Hit, stage: &Stage, _: &mut Ledger, _: &mut Drops) -> bool {
        let takes_hits = |actor: &Actor| {
            let program = script_of(actor, things, stage).map(|(program, _)| program);
            program.is_some_and(|program| program.subject == Subject::Object && program.handler(Handler::Hit).is_some())
        };
        let is_struck = |actor: &&mut Actor| !actor.is_gone && actor.area().overlaps(hit.area) && takes_hits(actor);
        let Some(actor) = self.actors.iter_mut().find(is_struck) else { return false };
        actor.struck = Some(actor.struck.unwrap_or(0).saturating_add(hit.damage.min(255) as u8));
        true
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        let media = &look.stage.content.media;
        let mut draw = |actor: &Actor, program: &Program, entity: Option<&Entity>| {
            let is_flashing = actor.reeling / 2 % 2 == 1;
            if actor.is_gone || actor.is_hidden || is_flashing || program.subject != Subject::Object {
                return;
            }
            let costume = match entity {
                Some(entity) if actor.skin.is_empty() => look.costume(entity),
                _ => Costume::of_sprite(media, &actor.skin, &program.outline.class),
            };
            let quad =
                look.between(actor.areas()).flipped(if actor.faces_left { Flip::HORIZONTAL } else { Flip::NONE });
            if !costume.acting(act_of(actor, look.stage.tick)).draw_own(scene, quad) {
                draw_stand_in(scene, program, quad);
            }
        };
        for thing in things.touching(look.seen).filter(|thing| self.place_of(thing.id).is_err()) {
            if let Some(program) =
                thing.tuning.program.as_ref().filter(|_| !look.ledger.is_done(look.stage.level, thing.id))
            {
                draw(
                    &Actor::new(Instance::default(), thing.area, Default::default()),
                    program,
                    Some(things.entity(thing)),
                );
            }
        }
        for actor in self.actors.iter().filter(|actor| actor.area().grown(1).overlaps(look.seen)) {
            let entity = things.with_id(actor.id()).filter(|_| !actor.is_spawned).map(|thing| things.entity(thing));
            if let Some((program, _)) = script_of(actor, things, look.stage) {
                draw(actor, program, entity);
            }
        }
    }

    fn caption<'a>(&'a self, _: &'a Things<Self>, hero: &Hero, _: &Stage) -> Option<Caption<'a>> {
        let Notices { questions, saying, bar } = &self.notices;
        if let Some(question) = questions.iter().find(|question| question.hero == hero.id) {
            return Some(Caption::Speech { name: "", portrait: "", page: &question.page, chosen: question.chosen });
        }
        let bar = bar.as_ref().map(|(title, left, most)| Caption::Bar { title, left: *left, most: *most });
        saying.as_ref().map(|(text, _)| Caption::Text(text)).or(bar)
    }

    fn music(&self) -> Option<&'static str> {
        self.notices.bar.as_ref().map(|_| "boss")
    }

    fn inspect(&self, things: &Things<Self>, stage: &Stage, found: &mut Vec<RunningScript>) {
        for actor in self.actors.iter().filter(|actor| !actor.is_gone) {
            if let Some((program, _)) = script_of(actor, things, stage) {
                found.push(inspected(actor, program, Some(actor.area())));
            }
        }
    }

    fn clues(&self, _: &Things<Self>, hero: Rect, _: &Stage, found: &mut Vec<Clue>) {
        let side = hero.height.max(1);
        for actor in self.actors.iter().filter(|actor| !actor.is_gone && !actor.is_spawned) {
            let id = actor.instance.id as i32;
            let area = actor.area();
            let wounds = (actor.most_health.saturating_sub(actor.health) / crate::number::ONE).clamp(0, 63) as u32;
            if wounds > 0 || area.overlaps(hero.grown(4 * side)) {
                // Where it is matters if it can be stood on, and how long it has been at something if it can be fought.
                let is_solid = self.solids.iter().any(|solid| solid.id == actor.instance.id);
                let [x, y] = if is_solid { [area.x / side, area.y / side] } else { [0; 2] };
                let age =
                    if actor.most_health > crate::number::ONE { (actor.instance.timer / 60).min(4) as i32 } else { 0 };
                found.push(
                    Clue::new("script", [id, actor.instance.state as i32, wounds as i32, x, y, age])
                        .with_headway(4 * wounds),
                );
            }
        }
    }
}

fn add_blocks<'a>(solids: impl IntoIterator<Item = &'a Solid>, area: Rect, blocks: &mut Blocks) {
    for Solid { areas: [_, is], one_way, .. } in solids {
        if is.overlaps(area) {
            blocks.push(Block { area: *is, one_way: *one_way, moves: true });
        }
    }
}
