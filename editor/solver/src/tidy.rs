//! Making a found run look like play: without needless presses, waits and detours.
//!
//! It tries a plainer version of each stretch, from the end backward, and keeps it if the run still meets its purpose.

use crate::{Held, Place, Purpose, Run, Stage};
use talus_sim::{Buttons, State};

/// In ticks, the long ones first.
const STRETCHES: [usize; 4] = [384, 96, 24, 8];
const KEYFRAME_EVERY: usize = 32;
/// A version that has left the old run's way by so many strides is given up.
const MOST_ASTRAY: i32 = 5;
/// A version may meet the purpose so many ticks late.
const SLACK: usize = 8;

struct Tidier<'a> {
    stage: &'a Stage,
    purpose: &'a Purpose,
    ticks: Vec<Held>,
    /// After each tick.
    places: Vec<Place>,
    /// The state before every so many ticks, as far as the run has not changed.
    keyframes: Vec<Box<dyn State>>,
    budget: i64,
}

/// The stretch cut out, with the buttons from before it held on, without jumps, and without any other button.
fn plainer_versions(stretch: &[Held], before: Held) -> [Vec<Held>; 4] {
    let only = |kept: Buttons| Vec::from_iter(stretch.iter().map(|held| held.map(|own| Buttons(own.0 & kept.0))));
    let sideways = Buttons::LEFT | Buttons::RIGHT;
    [Vec::new(), vec![before; stretch.len()], only(sideways), only(sideways | Buttons::JUMP)]
}

/// Each change of buttons counts for more than each tick on which any but Left and Right is held.
fn busyness_of(ticks: &[Held]) -> usize {
    let changes = ticks.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let is_busy = |held: &&Held| held.iter().any(|own| own.without(Buttons::LEFT | Buttons::RIGHT) != Buttons::NONE);
    4 * changes + ticks.iter().filter(is_busy).count()
}

impl Tidier<'_> {
    /// Puts `version` in place of the ticks `from..to`, if the run then still meets its purpose.
    fn try_version(&mut self, from: usize, to: usize, version: &[Held]) -> bool {
        let first = from / KEYFRAME_EVERY * KEYFRAME_EVERY;
        let mut state = self.keyframes[from / KEYFRAME_EVERY].fork();
        let ticks = [&self.ticks[..from], version, &self.ticks[to..]].concat();
        let last = ticks.last().copied().unwrap_or_default();
        let shift = to - from - version.len();
        let mut places = Vec::new();
        for (tick, held) in ticks.iter().copied().chain([last; SLACK]).enumerate().skip(first) {
            self.stage.tick(&mut *state, held);
            self.budget -= 1;
            let Some(place) = state.players().first().map(Place::of) else { return false };
            places.push(place);
            if tick < from {
                continue;
            }
            if tick + SLACK >= ticks.len() && self.purpose.is_met(self.stage, &*state) {
                self.ticks = ticks;
                self.ticks.resize(tick + 1, last);
                self.places.splice(first.., places);
                self.keyframes.truncate(from / KEYFRAME_EVERY + 1);
                return true;
            }
            let expected = self.places.get(tick + shift).filter(|_| tick + 1 >= from + version.len());
            if expected.is_some_and(|expected| !self.stage.is_near(place, *expected, MOST_ASTRAY)) {
                return false;
            }
        }
        false
    }

    fn make_keyframes(&mut self) {
        let known = self.keyframes.len() - 1;
        let mut state = self.keyframes[known].fork();
        self.places.truncate(known * KEYFRAME_EVERY);
        for (tick, held) in self.ticks.iter().enumerate().skip(known * KEYFRAME_EVERY) {
            self.stage.tick(&mut *state, *held);
            self.places.push(state.players().first().map(Place::of).unwrap_or_default());
            if (tick + 1) % KEYFRAME_EVERY == 0 {
                self.keyframes.push(state.fork());
            }
        }
    }
}

impl Run {
    /// A run that meets the same purpose, and is no longer and no busier. It plays about `budget` ticks, and stops early
    /// once `goes_on` says no. `self` must end on the tick that meets the purpose, and its first `fixed` ticks stay.
    pub fn tidied(
        self,
        stage: &Stage,
        purpose: &Purpose,
        (fixed, budget): (usize, u64),
        goes_on: &dyn Fn() -> bool,
    ) -> Self {
        let keyframes = vec![stage.game.start(&stage.content, &self.start)];
        let mut tidier =
            Tidier { stage, purpose, ticks: self.ticks.clone(), places: Vec::new(), keyframes, budget: budget as i64 };
        for length in STRETCHES {
            tidier.make_keyframes();
            let mut to = tidier.ticks.len();
            while to > fixed.max(1) && tidier.budget > 0 && goes_on() {
                let from = to.saturating_sub(length).max(fixed.max(1));
                let old = tidier.ticks[from - 1..to].to_vec();
                for version in plainer_versions(&old[1..], old[0]) {
                    let is_plainer =
                        version.is_empty() || busyness_of(&[&old[..1], &version].concat()) < busyness_of(&old);
                    if is_plainer && tidier.try_version(from, to, &version) {
                        break;
                    }
                }
                to = from.min(tidier.ticks.len());
            }
        }
        Self { ticks: tidier.ticks, ..self }
    }
}
