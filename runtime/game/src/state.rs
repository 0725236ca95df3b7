//! The game as the platform sees it.

use crate::part::Surroundings;
use crate::parts::Parts;
use crate::rules::{BUTTONS, Moves, ROLES, Rules, SURFACES};
use crate::world::World;
use crate::{costume, course, event, hero, inventory, ledger, presets, screen, scripting, shots, travel, words};
use std::sync::Arc;
use talus_sim::{
    Audio, Block, Catalogue, Content, Frame, Game, Inputs, PlayerReport, Progress, RestoreError, RunningScript,
    ScriptMessage, Start, State, Stopwatch, View,
};

pub struct Platformer;

impl Game for Platformer {
    fn catalogue(&self) -> Catalogue {
        Catalogue {
            classes: Parts::classes(),
            parameters: [Rules::PARAMETERS, Moves::PARAMETERS].concat(),
            roles: ROLES.into(),
            buttons: BUTTONS.into(),
            saved: course::SAVED.into(),
            counts: ledger::COUNTS.into(),
            meters: vec!["energy"],
            abilities: inventory::ABILITIES.map(|(name, _)| name).into(),
            sounds: event::SOUNDS.into(),
            occasions: screen::OCCASIONS.into(),
            character_states: hero::STATES.into(),
            sprite_states: costume::STATES.into(),
            sprites: [&shots::SPRITES[..], &event::EFFECT_NAMES, &[costume::SPEECH, "achievement"]].concat(),
            surfaces: SURFACES.into(),
            presets: presets::all(),
            values: screen::VALUES.into(),
            words: words::ALL.into(),
            recall: Some((talus_sim::Buttons::DOWN | crate::ACTION, hero::RETURN_TICKS.into())),
            script_words: scripting::catalogue_words(),
            script_reader: Some(Arc::new(scripting::Reader)),
            ..Catalogue::default()
        }
    }

    fn start(&self, _: &Content, start: &Start) -> Box<dyn State> {
        Box::new(World::new(start))
    }

    fn restore(&self, content: &Content, bytes: &[u8]) -> Result<Box<dyn State>, RestoreError> {
        checked(postcard::from_bytes(bytes), content)
    }

    fn adopt(&self, content: &Content, description: &[u8]) -> Result<Box<dyn State>, RestoreError> {
        checked(rmp_serde::from_slice(description), content)
    }
}

fn checked(world: Result<World, impl ToString>, content: &Content) -> Result<Box<dyn State>, RestoreError> {
    let world = world.map_err(|error| RestoreError(error.to_string()))?;
    if world.is_plausible(content) { Ok(Box::new(world)) } else { Err(RestoreError("a value is out of range".into())) }
}

impl State for World {
    fn update(&mut self, content: &Content, inputs: &Inputs) {
        World::update(self, content, inputs, &mut ());
    }

    fn update_in_phases(&mut self, content: &Content, inputs: &Inputs, stopwatch: &mut dyn Stopwatch) {
        World::update(self, content, inputs, stopwatch);
    }

    fn draw(&self, content: &Content, view: &View) -> Frame {
        screen::draw(self, content, view)
    }

    fn audio(&self, content: &Content, view: &View) -> Audio {
        screen::audio(self, content, view)
    }

    fn progress(&self) -> Arc<Progress> {
        self.ledger.progress.clone()
    }

    fn has_ended(&self) -> bool {
        self.ledger.ended_at.is_some()
    }

    fn players(&self) -> Vec<PlayerReport> {
        let report = |hero: &hero::Hero| PlayerReport {
            id: hero.id,
            level: hero.level,
            body: hero.body.clone(),
            meters: [hero.energy.into(), 0, 0, 0],
            is_down: hero.is_down(),
            deaths: hero.deaths,
        };
        self.present().map(report).collect()
    }

    fn blocks(&self, content: &Content, level: usize) -> Vec<Block> {
        let Some(room) = self.rooms.get(&level) else { return Vec::new() };
        let prepared = self.prepared_for(content, [level]);
        let stage = prepared.stage(content, level, self.time());
        room.placed(prepared.things(level), &stage).blocks_in(stage.level.bounds.grown(travel::OUTSKIRTS)).into_vec()
    }

    fn messages_since(&self, tick: u32) -> Vec<ScriptMessage> {
        self.ledger.scripts.messages_since(tick)
    }

    fn inspect(&self, content: &Content, level: usize) -> Vec<RunningScript> {
        let Some(room) = self.rooms.get(&level) else { return Vec::new() };
        let prepared = self.prepared_for(content, [level]);
        let stage = prepared.stage(content, level, self.time());
        let mut found = Vec::new();
        let scripts = &self.ledger.scripts;
        let of_heroes = scripts.of_heroes.iter().filter_map(|instance| {
            let hero = self.present().find(|hero| u32::from(hero.id) == instance.id && hero.level == level)?;
            Some((instance, Some(hero.area(&stage))))
        });
        for (instance, area) in scripts.of_the_game.iter().map(|instance| (instance, None)).chain(of_heroes) {
            if let Some(program) = stage.numbers.programs.with_key(instance.class) {
                let actor = scripting::Actor::new(instance.clone(), Default::default(), Default::default());
                found.push(scripting::inspected(&actor, program, area));
            }
        }
        room.placed(prepared.things(level), &stage).inspect(&mut found);
        found
    }

    fn clues(&self, content: &Content) -> talus_sim::Clues {
        let mut facts = Vec::new();
        self.ledger.clues(&mut facts);
        for instance in &self.ledger.scripts.of_heroes {
            facts.push(talus_sim::Clue::new("move", [instance.class as i32, instance.state as i32]));
        }
        for (level, room) in &self.rooms {
            let prepared = self.prepared_for(content, [*level]);
            let stage = prepared.stage(content, *level, self.time());
            for hero in self.present().filter(|hero| hero.level == *level) {
                room.placed(prepared.things(*level), &stage).clues(hero.area(&stage), &mut facts);
            }
        }
        talus_sim::Clues { is_leaving: matches!(self.course.interlude, Some(course::Interlude::Results(_))), facts }
    }

    fn fork(&self) -> Box<dyn State> {
        Box::new(self.clone())
    }

    fn describe(&self) -> Vec<u8> {
        rmp_serde::to_vec_named(self).expect("plain data always serialises")
    }

    fn to_bytes(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("plain data always serialises")
    }
}
