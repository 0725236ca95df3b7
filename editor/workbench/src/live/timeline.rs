//! A run that can be rewound: its inputs, the revisions of its levels, and keyframes to start again from.
//!
//! Going to a tick runs the same inputs on the same revisions as the first time, so it gives the same state.

use super::guarded;
use std::collections::BTreeMap;
use std::sync::Arc;
use talus_sim::{Content, Game, Inputs, Start, State, Stopwatch};

/// The most ticks that a scrub runs, as long as the keyframes have not been thinned.
const KEYFRAME_EVERY: u32 = 20;
/// With more, the older half is thinned to every second one. So the last eleven minutes always have all of theirs.
const MOST_KEYFRAMES: usize = 4000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Swap {
    StateKept,
    /// With why the new code did not take the state.
    Replayed(String),
}

pub struct Timeline {
    game: Arc<dyn Game>,
    start: Start,
    inputs: Vec<Inputs>,
    /// Each content, by the count of ticks that had run when it came into use.
    revisions: BTreeMap<u32, Arc<Content>>,
    /// What new ticks run on.
    newest: Arc<Content>,
    /// By tick. Never empty.
    keyframes: BTreeMap<u32, Box<dyn State>>,
    state: Box<dyn State>,
    tick: u32,
}

/// An error is the message of a panic in the game's code. The timeline is then at the last good tick.
impl Timeline {
    pub fn new(game: Arc<dyn Game>, content: Arc<Content>, start: Start) -> Result<Self, String> {
        let (keyframe, state) =
            guarded(|| game.start(&content, &start)).and_then(|state| Ok((guarded(|| state.fork())?, state)))?;
        let revisions = [(0, content.clone())].into();
        let keyframes = [(0, keyframe)].into();
        Ok(Self { game, start, inputs: Vec::new(), revisions, newest: content, keyframes, state, tick: 0 })
    }

    pub fn state(&self) -> &dyn State {
        &*self.state
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The ticks that can be gone to.
    pub fn span(&self) -> std::ops::RangeInclusive<u32> {
        self.keyframes.keys().next().copied().unwrap_or(0)..=self.inputs.len() as u32
    }

    pub fn is_at_end(&self) -> bool {
        self.tick as usize == self.inputs.len()
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub fn inputs(&self) -> &[Inputs] {
        &self.inputs
    }

    pub fn keyframe_count(&self) -> usize {
        self.keyframes.len()
    }

    /// What the tick after `tick` ran on.
    fn revision_after(&self, tick: u32) -> &Arc<Content> {
        self.revisions.range(..=tick).next_back().map_or(&self.newest, |(_, content)| content)
    }

    /// The levels as they were at this tick, or at the end as they are now.
    pub fn content(&self) -> &Arc<Content> {
        if self.is_at_end() { &self.newest } else { self.revision_after(self.tick.saturating_sub(1)) }
    }

    /// `content` must have the same levels in the same order. It is used from the next new tick. One with
    /// other scripts is used at once, also by the inputs that lie ahead, so that a mended script can be tried on the same run.
    pub fn revise(&mut self, content: Arc<Content>) {
        if content.media.scripts != self.newest.media.scripts && !self.is_at_end() {
            self.keyframes.split_off(&(self.tick + 1));
            self.revisions.split_off(&self.tick.max(1));
            self.revisions.insert(self.tick, content.clone());
        }
        self.newest = content;
    }

    fn replay_to(&mut self, tick: u32, stopwatch: &mut dyn Stopwatch) {
        while self.tick < tick {
            let content = self.revision_after(self.tick).clone();
            self.state.update_in_phases(&content, &self.inputs[self.tick as usize], stopwatch);
            self.tick += 1;
            if self.tick.is_multiple_of(KEYFRAME_EVERY) && self.keyframes.keys().next_back() < Some(&self.tick) {
                self.keyframes.insert(self.tick, self.state.fork());
                self.thin();
            }
        }
    }

    fn thin(&mut self) {
        if self.keyframes.len() > MOST_KEYFRAMES {
            let mut places = 0..;
            self.keyframes
                .retain(|_, _| places.next().is_some_and(|place| place % 2 == 0 || place >= MOST_KEYFRAMES / 2));
        }
    }

    fn rewind_to(&mut self, tick: u32, may_go_on: bool, stopwatch: &mut dyn Stopwatch) {
        if let Some((at, keyframe)) = self
            .keyframes
            .range(..=tick)
            .next_back()
            .filter(|(at, _)| !may_go_on || !(**at..=tick).contains(&self.tick))
        {
            self.state = keyframe.fork();
            self.tick = *at;
        }
        self.replay_to(tick, stopwatch);
    }

    pub fn seek(&mut self, tick: u32) -> Result<(), String> {
        self.seek_timed(tick, &mut ())
    }

    pub fn seek_timed(&mut self, tick: u32, stopwatch: &mut dyn Stopwatch) -> Result<(), String> {
        let tick = tick.clamp(*self.span().start(), *self.span().end());
        guarded(|| self.rewind_to(tick, true, stopwatch)).inspect_err(|_| {
            // The panic may have left the state half changed.
            let last_good = self.tick;
            _ = guarded(|| self.rewind_to(last_good, false, &mut ()));
            self.take_over();
        })
    }

    /// Puts a run ahead of this tick, to be watched or taken over.
    pub fn queue(&mut self, inputs: &[Inputs]) {
        self.take_over();
        self.inputs.extend(inputs);
    }

    /// Forgets all that comes after this tick.
    pub fn take_over(&mut self) {
        self.inputs.truncate(self.tick as usize);
        self.keyframes.split_off(&(self.tick + 1));
        self.revisions.split_off(&self.tick.max(1));
    }

    /// Runs a new tick from this one, on the newest content.
    pub fn advance(&mut self, inputs: Inputs) -> Result<(), String> {
        self.record(inputs);
        self.seek(self.tick + 1)
    }

    /// Makes the next tick a new one, without running it.
    pub fn record(&mut self, inputs: Inputs) {
        self.take_over();
        if !Arc::ptr_eq(self.revision_after(self.tick), &self.newest) {
            self.revisions.insert(self.tick, self.newest.clone());
        }
        self.inputs.push(inputs);
    }

    /// Goes on from this tick with other code. If that takes the state, the timeline begins here; if not, it plays all
    /// the inputs again.
    pub fn swap(&mut self, game: Arc<dyn Game>) -> Result<Swap, String> {
        self.take_over();
        let tick = self.tick;
        let adopted = guarded(|| game.adopt(&self.newest, &self.state.describe()).map_err(|error| error.0)).flatten();
        let (first, state, swap) = match adopted {
            Ok(state) => (tick, state, Swap::StateKept),
            Err(cause) => (0, guarded(|| game.start(self.revision_after(0), &self.start))?, Swap::Replayed(cause)),
        };
        self.keyframes = [(first, guarded(|| state.fork())?)].into();
        self.game = game;
        self.state = state;
        self.tick = first;
        self.seek(tick).map(|()| swap)
    }

    pub fn game(&self) -> &Arc<dyn Game> {
        &self.game
    }
}
