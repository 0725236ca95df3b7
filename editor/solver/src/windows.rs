//! How hard each jump of a run is: for how many ticks its press could come sooner or later, and still work.

use crate::{Place, Run, Stage};
use talus_sim::{Buttons, Direction, PlayerReport, Point, Solids, State};

/// A press is moved by no more than so many ticks either way.
const FURTHEST: usize = 12;
const LONGEST_FLIGHT: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JumpWindow {
    /// The index of the tick with the press.
    pub tick: usize,
    pub place: Place,
    /// The count of ticks on which the press works. [`Self::WIDEST`] stands for that many or more.
    pub ticks: usize,
}

impl JumpWindow {
    pub const WIDEST: usize = FURTHEST + 1;
}

struct Jump<'a> {
    stage: &'a Stage,
    run: &'a Run,
    hero: usize,
    /// The ticks on which the button is held.
    press: std::ops::Range<usize>,
    /// The state before the tick `first`.
    before: &'a dyn State,
    first: usize,
}

impl Jump<'_> {
    /// Where the hero first stands after the jump, with the press on the ticks `press`. `None` if they are hurt or lost.
    fn landing(&self, press: std::ops::Range<usize>, earliest: usize) -> Option<(usize, PlayerReport)> {
        let mut state = self.before.fork();
        let start = state.players().get(self.hero)?.clone();
        let mut has_flown = false;
        for tick in self.first..self.press.start + LONGEST_FLIGHT {
            let mut held = self.run.ticks[tick.min(self.run.ticks.len() - 1)];
            // Heroes who hold the same buttons move as one.
            let moves_as_one = self.run.ticks[self.press.start][0] == self.run.ticks[self.press.start][1];
            for own in
                held.iter_mut().enumerate().filter(|(hero, _)| moves_as_one || *hero == self.hero).map(|(_, own)| own)
            {
                if press.contains(&tick) {
                    *own |= Buttons::JUMP;
                } else if self.press.contains(&tick) {
                    *own = own.without(Buttons::JUMP);
                }
            }
            self.stage.tick(&mut *state, held);
            let player = state.players().get(self.hero)?.clone();
            if player.deaths > start.deaths || player.is_down {
                return None;
            }
            has_flown |= !player.body.grounded && tick >= press.start;
            if player.body.grounded && (has_flown || press.is_empty()) && tick >= earliest {
                return Some((tick, player));
            }
        }
        None
    }

    /// Whether a hero could walk from one landing to the other.
    fn is_same_ground(&self, first: &PlayerReport, second: &PlayerReport) -> bool {
        let stride = self.stage.stride();
        let Some(gap) = self.stage.gap(Place::of(first), Place::of(second)) else { return false };
        let terrain = self.stage.content.levels[first.level].terrain(first.body.plane, &[]);
        let steps = gap.x.abs() / stride;
        let has_a_floor = |step: i32| {
            let at = first.body.position + Point::new(gap.x * step / (steps + 1), gap.y * step / (steps + 1));
            terrain.cast(at, Direction::Down, 2 * stride, Solids::Both).is_some_and(|hit| hit.distance > 0)
        };
        // A wall may be thinner than a stride, and have a floor on each side.
        let is_in_a_wall = |x: i32| {
            let at = first.body.position + Point::new(x * gap.x.signum(), gap.y * x / gap.x.abs());
            terrain.is_solid(at, Solids::Hard)
        };
        gap.y.abs() <= stride / 2 + gap.x.abs() / 2
            && !(0..gap.x.abs()).any(is_in_a_wall)
            && (steps < 3 || (1..=steps).all(has_a_floor))
    }

    /// `None` if the jump goes nowhere, or is not needed.
    fn window(&self) -> Option<usize> {
        let (landed_at, landing) = self.landing(self.press.clone(), 0)?;
        if self.landing(0..0, landed_at).is_some_and(|(_, walked)| self.is_same_ground(&landing, &walked)) {
            return None;
        }
        let works = |start: &usize| {
            self.landing(*start..start + self.press.len(), 0)
                .is_some_and(|(_, own)| self.is_same_ground(&landing, &own))
        };
        let sooner = (self.first..self.press.start).rev().take_while(works).count();
        let later = (self.press.start + 1..).take(FURTHEST - sooner).take_while(works).count();
        Some(sooner + 1 + later)
    }
}

impl Run {
    /// A press works if the hero lands unhurt on the same ground, with all other buttons as they were. It stops early once
    /// `goes_on` says no.
    pub fn jump_windows(&self, stage: &Stage, goes_on: &dyn Fn() -> bool) -> Vec<JumpWindow> {
        let mut windows = Vec::new();
        let mut recent = std::collections::VecDeque::new();
        self.play(stage, |tick, state| {
            recent.push_back(state.fork());
            if recent.len() > FURTHEST + 1 {
                recent.pop_front();
            }
            let holds =
                |hero: usize, tick: usize| self.ticks.get(tick).is_some_and(|held| held[hero].has(Buttons::JUMP));
            if let Some(hero) = (0..stage.heroes).find(|hero| holds(*hero, tick) && !holds(*hero, tick - 1)) {
                let press = tick..(tick..).find(|end| !holds(hero, *end)).unwrap_or(tick);
                let jump = Jump { stage, run: self, hero, press, before: &*recent[0], first: tick + 1 - recent.len() };
                if let Some((ticks, player)) = jump.window().zip(state.players().get(hero)) {
                    windows.push(JumpWindow { tick, place: Place::of(player), ticks });
                }
            }
            goes_on()
        });
        windows
    }
}
