//! A run: where it starts, and what is held on each tick.

use crate::sights::Sight;
use crate::{Held, Place, Stage};
use talus_shell::{Goal, Script, Waypoint};
use talus_sim::{Buttons, Inputs, Start, State, TICKS_PER_SECOND};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Run {
    pub start: Start,
    pub ticks: Vec<Held>,
    /// The names of the playtests that stand in for a stretch before or at its beginning.
    pub stand_ins: Vec<String>,
}

/// What a run is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Ending,
    Sight(Sight),
}

impl Purpose {
    pub(crate) fn is_met(&self, stage: &Stage, state: &dyn State) -> bool {
        let Self::Sight(sight) = self else { return state.has_ended() };
        let players = state.players();
        let is_here = players.iter().any(|player| player.level == sight.level);
        let is_leaving = || sight.is_a_place() && (state.has_ended() || state.clues(&stage.content).is_leaving);
        is_here && sight.is_reached(&stage.content, &state.progress(), &players, (is_leaving(), 3 * stage.stride()))
    }
}

impl Run {
    pub fn from(start: Start) -> Self {
        Self { start, ..Self::default() }
    }

    pub fn of_script(script: &Script) -> Self {
        Self::of_inputs(script.start.clone(), script.inputs())
    }

    /// The first two players' part of a run.
    pub fn of_inputs(start: Start, inputs: impl Iterator<Item = Inputs>) -> Self {
        let ticks = inputs.map(|inputs| [0, 1].map(|hero| inputs.0[hero].unwrap_or(Buttons::NONE)));
        Self { ticks: ticks.collect(), ..Self::from(start) }
    }

    /// Plays it from a new game. `goes_on` sees each state with its count of ticks, and can stop it.
    pub fn play(&self, stage: &Stage, mut goes_on: impl FnMut(usize, &dyn State) -> bool) -> Box<dyn State> {
        let mut state = stage.game.start(&stage.content, &self.start);
        for (tick, held) in (1..).zip(&self.ticks) {
            stage.tick(&mut *state, *held);
            if !goes_on(tick, &*state) {
                break;
            }
        }
        state
    }

    /// Replays it, and returns it as far as the tick on which its purpose is met, if that happens.
    pub fn proven(mut self, stage: &Stage, purpose: &Purpose) -> Option<Self> {
        let mut end = None;
        self.play(stage, |tick, state| {
            end = purpose.is_met(stage, state).then_some(tick);
            end.is_none()
        });
        self.ticks.truncate(end?);
        Some(self)
    }

    /// Where the first hero is at its end.
    pub fn last_place(&self, stage: &Stage) -> Option<Place> {
        self.play(stage, |_, _| true).players().first().map(Place::of)
    }

    /// As a playtest, with where the heroes are every half second.
    pub fn to_script(&self, stage: &Stage, goal: Goal) -> Script {
        let mut script = Script::starting(self.start.clone());
        script.goal = Some(goal);
        self.play(stage, |tick, state| {
            script.push(&stage.inputs(self.ticks[tick - 1]));
            if tick % (TICKS_PER_SECOND as usize / 2) == 0 {
                script.waypoints.push(Waypoint {
                    tick: tick as u32,
                    positions: state.players().iter().map(|player| player.body.position).collect(),
                });
            }
            true
        });
        script.waypoints.dedup_by(|a, b| a.positions == b.positions);
        script
    }
}
