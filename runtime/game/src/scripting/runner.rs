//! Giving scripts their turns in one room on one tick: which handlers run, within which limits, and what a failure does.

use super::actor::{Actor, Solidity};
use super::call::{Call, Notices};
use super::interface::text_of;
use super::interpreter::{SharedCall, describe, engine_for};
use super::word::Player;
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::{Count, Ledger};
use crate::number::{self, Number, ONE};
use crate::part::{Blocks, Tick};
use crate::program::{Function, Handler, Program, Subject};
use crate::rules::ACTION;
use crate::script_state::{Instance, LONGEST_TEXT, Variable};
use crate::stage::Time;
use rhai::{CallFnOptions, Dynamic, Engine, Scope};
use smallvec::SmallVec;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use talus_sim::{Rect, RunningScript, ScriptMessage, Subpixels};

/// For all scripts in all rooms.
const MOST_OPERATIONS_A_TICK: u64 = 400_000;
/// What any call counts as, so that a host of empty handlers has a limit too.
const OPERATIONS_OF_A_CALL: u64 = 20;
/// Of a roll or a ground pound, in plain shots.
const ATTACK_DAMAGE: Number = 2 * ONE;
/// At a scale of 1: how far beside an object the action button works.
const ACTION_REACH: i32 = 16;

fn dynamic_of(variable: &Variable) -> Dynamic {
    match variable {
        Variable::Number(number) => (*number).into(),
        Variable::Flag(flag) => (*flag).into(),
        Variable::Text(text) => text.into(),
        Variable::Player(id) => Dynamic::from(Player(*id)),
    }
}

fn variable_of(value: &Dynamic) -> Option<Variable> {
    if let Ok(number) = value.as_int() {
        Some(Variable::Number(number))
    } else if let Ok(flag) = value.as_bool() {
        Some(Variable::Flag(flag))
    } else if let Ok(text) = value.as_immutable_string_ref() {
        (text.len() <= LONGEST_TEXT).then(|| Variable::Text(text.to_string()))
    } else {
        value.read_lock::<Player>().map(|player| Variable::Player(player.0))
    }
}

/// Makes an instance fit its script, which may have been edited. A variable keeps its value by its name, and one that had
/// stopped gets another chance.
fn follow_script(instance: &mut Instance, program: &Program) {
    let keys = instance.variables.iter().map(|(key, _)| *key);
    if instance.version == program.version && keys.eq(program.variables.iter().map(|own| own.key)) {
        return;
    }
    let old = std::mem::take(&mut instance.variables);
    for declared in &program.variables {
        let kept = old.iter().find(|(key, _)| *key == declared.key).map(|(_, value)| value);
        instance.variables.push((declared.key, kept.unwrap_or(&declared.initial).clone()));
    }
    if program.state(instance.state).is_none() {
        instance.state = program.states.first().map_or(0, |first| first.key);
    }
    instance.version = program.version;
    instance.is_stopped = false;
}

/// An instance's state and variables, for the editor.
pub(crate) fn inspected(actor: &Actor, program: &Program, area: Option<Rect>) -> RunningScript {
    let mut instance = actor.instance.clone();
    follow_script(&mut instance, program);
    let mut values = Vec::from_iter(program.state(instance.state).map(|state| ("state".into(), state.name.clone())));

    values.push(("timer".into(), number::format_in_hundredths(number::of_ticks(instance.timer))));
    if program.subject == Subject::Object {
        let centre = actor.centre();
        values.push(("x".into(), number::format_in_hundredths(number::of_subpixels(centre.x))));
        values.push(("y".into(), number::format_in_hundredths(number::of_subpixels(centre.y))));
        values.push(("health".into(), number::format(actor.health)));
    }
    for (declared, (_, value)) in program.variables.iter().zip(&instance.variables) {
        let text = if let Variable::Text(text) = value { format!("{text:?}") } else { text_of(&dynamic_of(value)) };
        values.push((declared.name.clone(), text));
    }
    RunningScript { file: program.file.clone(), id: instance.id, area, is_stopped: instance.is_stopped, values }
}

/// One handler that is to run.
struct Due<'a> {
    function: &'a Function,
    concerned: Option<u8>,
    argument: Dynamic,
}

type Dues<'a> = SmallVec<[Due<'a>; 4]>;

/// It lasts for one phase of one tick.
pub(crate) struct Runner {
    engine: Engine,
    shared: SharedCall,
    /// The interpreter's operations in the call that is running.
    progress: Arc<AtomicU64>,
    /// The signals that have come on, and the players who have gone down, since the last tick's turn.
    risen: Vec<String>,
    fallen: Vec<u8>,
    /// The questions that have just been answered: who had asked, who has answered, and what.
    answers: Vec<((u32, u32), u8, String)>,
}

impl Runner {
    /// `blocks` are the solid things that scripts can feel.
    pub(crate) fn new(
        heroes: &[&mut Hero],
        tick: &Tick,
        blocks: Blocks,
        mut notices: Notices,
        room_for_spawns: usize,
    ) -> Self {
        let stage = tick.stage;
        let answered = notices.questions.extract_if(.., |question| question.is_answered);
        let answers = answered.map(|mut question| {
            let choice = question.page.choices.get_mut(question.chosen).map(|(text, _)| std::mem::take(text));
            (question.asker, question.hero, choice.unwrap_or_default())
        });
        let answers = answers.collect();
        let call = Call {
            program: stage.numbers.programs.all[0].clone(),
            properties: Arc::default(),
            actor: Actor::default(),
            concerned: None,
            ledger: Ledger::default(),
            notices,
            deferred: Vec::new(),
            spawned: Vec::new(),
            room_for_spawns,
            operations: 0,
            line: 0,
            heroes: heroes.iter().map(|hero| Hero::clone(hero)).collect(),
            programs: stage.numbers.programs.clone(),
            ground: stage.ground.clone(),
            blocks,
            level: stage.index,
            bounds: stage.level.bounds,
            time: Time { tick: stage.tick, clock: stage.clock },
            scale: stage.numbers.scale,
            movement: *stage.movement,
            rules: *stage.rules,
        };
        let shared = SharedCall(Arc::new(Mutex::new(call)));
        let mut engine = engine_for(&shared);
        let progress = Arc::new(AtomicU64::new(0));
        let counter = progress.clone();
        engine.on_progress(move |operations| {
            counter.store(operations, Ordering::Relaxed);
            None
        });
        let has_fallen = |id: &u8| tick.ledger.age(stage, Kind::Down, *id) == Some(1);
        let fallen = heroes.iter().map(|hero| hero.id).filter(has_fallen).collect();
        Self { engine, shared, progress, risen: tick.ledger.risen.clone(), fallen, answers }
    }

    /// Returns the room's notices, and the objects that have been spawned.
    pub(crate) fn finish(self) -> (Notices, Vec<Actor>) {
        let mut call = self.shared.lock();
        (std::mem::take(&mut call.notices), std::mem::take(&mut call.spawned))
    }

    /// The handlers for what has happened in the room, whatever the script is for.
    fn dues_of_anything<'a>(&self, actor: &Actor, program: &'a Program, own: Option<u8>, dues: &mut Dues<'a>) {
        let mut add = |handler: Handler, concerned: Option<u8>, argument: &dyn Fn() -> Dynamic| {
            if let Some(function) = program.handler(handler) {
                dues.push(Due { function, concerned: concerned.or(own), argument: argument() });
            }
        };
        for signal in &self.risen {
            add(Handler::Signal, None, &|| signal.into());
        }
        for (_, hero, choice) in self.answers.iter().filter(|(asker, ..)| *asker == (program.key, actor.id())) {
            add(Handler::Answer, Some(*hero), &|| choice.into());
        }
        for hero in self.fallen.iter().filter(|hero| own.is_none_or(|own| own == **hero)) {
            add(Handler::Died, Some(*hero), &|| Dynamic::UNIT);
        }
    }

    /// The handler for a hero who touches an object, if any is due. A stomp makes the hero bounce.
    fn due_of_touch<'a>(actor: &Actor, program: &'a Program, hero: &mut Hero, tick: &Tick) -> Option<Due<'a>> {
        let stage = tick.stage;
        let area = actor.area();
        if !area.grown(i32::from(actor.solidity != Solidity::None)).overlaps(hero.reach(stage)) {
            return None;
        }
        let concerned = Some(hero.id);
        let due = |function, argument| Some(Due { function, concerned, argument });
        let is_own = program.subject == Subject::Object;
        if let Some(hit) = program.handler(Handler::Hit).filter(|_| is_own && hero.is_attacking(stage.rules)) {
            return due(hit, ATTACK_DAMAGE.into()).filter(|_| actor.reeling == 0);
        }
        let is_from_above = hero.last_area(stage).bottom() <= area.centre().y && hero.body.velocity.y > 0;
        let has_landed_on_it = hero.impact > 0 && hero.area(stage).bottom() == area.y;
        let stomps = (is_from_above && !hero.body.grounded) || has_landed_on_it;
        if let Some(stomp) = program.handler(Handler::Stomp).filter(|_| stomps && hero.can_act()) {
            hero.throw(Subpixels::new(hero.body.velocity.x, -stage.movement.jump * 2 / 3), stage);
            return due(stomp, Dynamic::UNIT);
        }
        // One who has just bounced off it is still inside it.
        let is_leaving = program.handler(Handler::Stomp).is_some()
            && hero.body.velocity.y < 0
            && hero.area(stage).bottom() <= area.centre().y + area.height / 4;
        due(program.handler(Handler::Touch)?, Dynamic::UNIT).filter(|_| actor.reeling == 0 && !is_leaving)
    }

    /// The handlers for what the players have done to it.
    fn dues_of_players<'a>(
        actor: &mut Actor,
        program: &'a Program,
        heroes: &mut [&mut Hero],
        tick: &Tick,
        dues: &mut Dues<'a>,
    ) {
        let stage = tick.stage;
        let is_an_object = program.outline.is_placed;
        if let (Some(damage), Some(function)) = (actor.struck.take(), program.handler(Handler::Hit)) {
            dues.push(Due { function, concerned: None, argument: number::of_whole(damage).into() });
        }
        for hero in heroes {
            if is_an_object {
                dues.extend(Self::due_of_touch(actor, program, hero, tick));
            }
            let is_in_reach = || match program.subject {
                Subject::Hero => u32::from(hero.id) == actor.id(),
                Subject::Game => true,
                _ => actor.area().grown(stage.scaled(ACTION_REACH)).overlaps(hero.area(stage)),
            };
            if let Some(function) = program.handler(Handler::Action)
                && hero.pressed.has(ACTION)
                && hero.can_act()
                && is_in_reach()
            {
                dues.push(Due { function, concerned: Some(hero.id), argument: Dynamic::UNIT });
            }
        }
    }

    /// Runs all the handlers that are due to one object, to one hero's script, or to one of the game's.
    pub(crate) fn turn(
        &mut self,
        actor: &mut Actor,
        (program, properties): (&Arc<Program>, &Arc<[Dynamic]>),
        heroes: &mut [&mut Hero],
        tick: &mut Tick,
    ) {
        if actor.instance.has_started && actor.instance.version != program.version {
            let programs = &tick.stage.numbers.programs.all;
            tick.ledger
                .scripts
                .shown
                .retain(|shown| programs.iter().any(|program| program.outline.values.contains(&shown.name)));
        }
        follow_script(&mut actor.instance, program);
        if actor.instance.is_stopped || tick.ledger.scripts.operations > MOST_OPERATIONS_A_TICK {
            return;
        }
        let own = (program.subject == Subject::Hero).then_some(actor.id() as u8);
        let plain = |function| Due { function, concerned: own, argument: Dynamic::UNIT };
        let mut dues = Dues::new();
        if !std::mem::replace(&mut actor.instance.has_started, true) {
            dues.extend(program.handler(Handler::Start).map(plain));
        }
        self.dues_of_anything(actor, program, own, &mut dues);
        Self::dues_of_players(actor, program, heroes, tick, &mut dues);
        dues.extend(program.handler(Handler::Tick).map(plain));

        let mut scope = program.scope.clone();
        for (declared, (_, value)) in program.variables.iter().zip(&actor.instance.variables) {
            scope.set_value(declared.inner_name.as_str(), dynamic_of(value));
        }
        let mut call = |actor: &mut Actor, due: Due, tick: &mut Tick| {
            if !actor.instance.is_stopped && !actor.is_gone {
                self.call(actor, (program, properties), due, &mut scope, heroes, tick);
            }
        };
        for due in dues {
            if actor.health > 0 {
                call(actor, due, tick);
            }
        }
        actor.instance.has_just_entered = false;
        if let Some(state) = program.state(actor.instance.state).filter(|_| actor.health > 0) {
            call(actor, plain(&state.function), tick);
        }
        if !actor.instance.has_just_entered {
            actor.instance.timer = (actor.instance.timer + 1).min((1 << 30) - 1);
        }
        if actor.health <= 0 && !actor.is_gone {
            if let Some(function) = program.handler(Handler::Defeated) {
                call(actor, plain(function), tick);
            }
            defeat(actor, program, tick);
        }
        keep_variables(actor, program, &scope, tick);
    }

    fn call(
        &mut self,
        actor: &mut Actor,
        (program, properties): (&Arc<Program>, &Arc<[Dynamic]>),
        Due { function, concerned, argument }: Due,
        scope: &mut Scope<'static>,
        heroes: &mut [&mut Hero],
        tick: &mut Tick,
    ) {
        let mut call = self.shared.lock();
        call.program.clone_from(program);
        call.properties.clone_from(properties);
        call.concerned = concerned;
        call.operations = 0;
        if concerned.is_some() {
            call.copy_heroes(heroes);
        }
        std::mem::swap(&mut call.actor, actor);
        std::mem::swap(&mut call.ledger, tick.ledger);
        drop(call);

        let options = CallFnOptions::new().eval_ast(false);
        let arguments = Vec::from_iter(function.has_a_parameter.then_some(argument));
        let outcome =
            self.engine.call_fn_with_options::<Dynamic>(options, scope, &program.ast, &function.name, arguments);

        let mut call = self.shared.lock();
        std::mem::swap(&mut call.actor, actor);
        std::mem::swap(&mut call.ledger, tick.ledger);
        if !call.deferred.is_empty() {
            for action in call.deferred.drain(..) {
                action(heroes, tick);
            }
            call.copy_heroes(heroes);
        }
        let operations = &mut tick.ledger.scripts.operations;
        *operations += OPERATIONS_OF_A_CALL + call.operations + self.progress.swap(0, Ordering::Relaxed);
        if let Err(error) = outcome {
            let (line, cause) = describe(&error);
            stop(actor, program, line.unwrap_or(function.line), cause, tick);
        } else if *operations > MOST_OPERATIONS_A_TICK {
            let cause = format!("all scripts together took more than {MOST_OPERATIONS_A_TICK} operations in one tick");
            stop(actor, program, function.line, cause, tick);
        }
    }
}

fn stop(actor: &mut Actor, program: &Program, line: u32, text: String, tick: &mut Tick) {
    actor.instance.is_stopped = true;
    let message = ScriptMessage { tick: tick.stage.tick, file: program.file.clone(), line, text, is_failure: true };
    tick.ledger.scripts.log(message);
}

/// Unless its `defeated` handler has given it health again, it is gone.
fn defeat(actor: &mut Actor, program: &Program, tick: &mut Tick) {
    if actor.health > 0 {
        return;
    }
    actor.is_gone = true;
    if program.subject == Subject::Object {
        tick.ledger.note(tick.stage, Kind::Defeat, actor.area().centre(), actor.id());
        tick.ledger.add(Count::Enemies);
        tick.ledger.add_many(Count::Score, tick.stage.rules.enemy_score);
    }
}

fn keep_variables(actor: &mut Actor, program: &Program, scope: &Scope, tick: &mut Tick) {
    for (index, declared) in program.variables.iter().enumerate() {
        match scope.get(&declared.inner_name).and_then(variable_of) {
            Some(value) => actor.instance.variables[index].1 = value,
            None if actor.instance.is_stopped => {}
            None => {
                let cause = format!("`{}` can only hold a number, a text, a player, true or false", declared.name);
                stop(actor, program, declared.line, cause, tick);
            }
        }
    }
}
