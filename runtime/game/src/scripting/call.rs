//! All that a script can read and change while one of its handlers runs.
//!
//! The interpreter cannot borrow, so the ledger and the actor are moved in here for each call. Whatever needs more of
//! the room is put off until the handler has ended.

use super::actor::Actor;
use crate::ground::Ground;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::part::{Blocks, Tick};
use crate::program::{Program, Programs};
use crate::rules::Rules;
use crate::script_state::{Key, LONGEST_TEXT, ScriptEvent, ScriptEventKind};
use crate::stage::Time;
use rhai::Dynamic;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use talus_sim::{DialoguePage, MAX_PLAYERS, Movement, Point, Rect, Terrain};

/// A question that a player has been asked.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Question {
    pub(crate) hero: u8,
    /// The class and the id of the instance that hears the answer.
    pub(crate) asker: (Key, u32),
    pub(crate) page: DialoguePage,
    /// An index of the answers.
    pub(crate) chosen: usize,
    pub(crate) is_answered: bool,
}

/// What scripts have written at the bottom of the screen in one room.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Notices {
    pub(crate) questions: Vec<Question>,
    /// With the ticks for which it is yet to show.
    pub(crate) saying: Option<(String, u32)>,
    /// Its title, and how much of how much is left. It shows for one tick.
    pub(crate) bar: Option<(String, u32, u32)>,
}

impl Notices {
    pub(crate) fn is_plausible(&self) -> bool {
        let is_short = |text: &String| text.len() <= LONGEST_TEXT;
        let is_question = |Question { page, chosen, .. }: &Question| {
            is_short(&page.text) && page.choices.len() <= 4 && *chosen < page.choices.len().max(1)
        };
        self.questions.len() <= MAX_PLAYERS
            && self.questions.iter().all(is_question)
            && self.saying.as_ref().is_none_or(|(text, _)| is_short(text))
            && self.bar.as_ref().is_none_or(|(title, left, most)| is_short(title) && left <= most && *most <= 1 << 20)
    }
}

/// Something that is done when the handler has ended.
pub(super) type Deferred = Box<dyn FnOnce(&mut [&mut Hero], &mut Tick) + Send + Sync>;

pub(super) struct Call {
    pub(super) program: Arc<Program>,
    pub(super) properties: Arc<[Dynamic]>,
    /// A script of a hero or of the game has one too, which stands where the player does.
    pub(super) actor: Actor,
    /// The player whom the handler is about. Without one, `player` is the nearest.
    pub(super) concerned: Option<u8>,
    pub(super) ledger: Ledger,
    pub(super) notices: Notices,
    pub(super) deferred: Vec<Deferred>,
    /// The objects that have been spawned in this phase, and how many more the room can take.
    pub(super) spawned: Vec<Actor>,
    pub(super) room_for_spawns: usize,
    /// What its calls of the interface have cost, in operations.
    pub(super) operations: u64,
    /// The line of the function that is being called.
    pub(super) line: u32,
    /// Copies of the room's heroes, as they were when the handler began. There is at least one.
    pub(super) heroes: Vec<Hero>,
    pub(super) programs: Arc<Programs>,
    pub(super) ground: Ground,
    /// The built-in solid things near the players.
    pub(super) blocks: Blocks,
    pub(super) level: usize,
    pub(super) bounds: Rect,
    pub(super) time: Time,
    pub(super) scale: i32,
    pub(super) movement: Movement,
    pub(super) rules: Rules,
}

impl Call {
    pub(super) fn hero(&self, id: u8) -> Result<&Hero, String> {
        let found = self.heroes.iter().find(|hero| hero.id == id);
        found.ok_or_else(|| format!("player {} is no longer in this room; ask `.is_here` first", id + 1))
    }

    pub(super) fn copy_heroes(&mut self, heroes: &[&mut Hero]) {
        for (copy, hero) in self.heroes.iter_mut().zip(heroes) {
            copy.clone_from(hero);
        }
    }

    /// The concerned player, or else the nearest. One who is down counts only if all are.
    pub(super) fn player(&self) -> u8 {
        let at = self.pixel();
        let remoteness = |hero: &&Hero| {
            let position = hero.body.position;
            (hero.is_down(), u64::from(position.x.abs_diff(at.x)) + u64::from(position.y.abs_diff(at.y)))
        };
        self.concerned.or(self.heroes.iter().min_by_key(remoteness).map(|hero| hero.id)).unwrap_or(0)
    }

    /// Of the actor's middle.
    pub(super) fn pixel(&self) -> Point {
        self.actor.centre().to_pixels()
    }

    pub(super) fn terrain(&self) -> Terrain<'_> {
        self.ground.terrain(self.actor.plane, &self.blocks)
    }

    pub(super) fn later(&mut self, action: impl FnOnce(&mut [&mut Hero], &mut Tick) + Send + Sync + 'static) {
        self.deferred.push(Box::new(action));
    }

    pub(super) fn later_with(
        &mut self,
        id: u8,
        action: impl FnOnce(&mut Hero, &mut Tick) + Send + Sync + 'static,
    ) -> Result<(), String> {
        self.hero(id)?;
        self.later(move |heroes, tick| {
            if let Some(hero) = heroes.iter_mut().find(|hero| hero.id == id) {
                action(hero, tick);
            }
        });
        Ok(())
    }

    pub(super) fn note(&mut self, at: Point, kind: ScriptEventKind) {
        let at = self.bounds.grown(1 << 16).nearest_to(at);
        let event = ScriptEvent { tick: self.time.tick, level: self.level, at, source: self.actor.id(), kind };
        self.ledger.scripts.note(event);
    }
}
