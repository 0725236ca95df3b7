//! Mending a playtest that an edit has broken: searching on from its last good moment, and rejoining it.

use crate::sights::Sight;
use crate::{Place, Purpose, Run, Search, Stage};
use std::sync::Arc;
use talus_shell::{Goal, Script};
use talus_sim::{Rect, Size, State};

/// The ticks that a search for one later moment may play, and how many moments are passed over between two that are tried.
const TICKS_A_MOMENT: u64 = 40_000;
const MOMENTS_APART: usize = 2;
const MOST_MOMENTS: usize = 12;
const TICKS_FOR_THE_GOAL: u64 = 3_000_000;

/// A tick of the old run, with where the first hero should then be.
#[derive(Clone, Copy)]
struct Moment {
    tick: usize,
    at: talus_sim::Point,
}

struct Mender<'a> {
    stage: &'a Arc<Stage>,
    old: Run,
    moments: Vec<Moment>,
    purpose: Purpose,
    goes_on: &'a dyn Fn() -> bool,
}

impl Mender<'_> {
    /// Goes on from `run` with the old run's ticks after `from`, for as long as that keeps to the old way. Returns the
    /// tick of the old run that it has got to, or `None` if it has met the purpose.
    fn follow(&self, run: &mut Run, from: usize) -> Option<usize> {
        let mut state = run.play(self.stage, |_, _| true);
        let mut good = from;
        let mut moments = self.moments.iter().filter(|moment| moment.tick > from).peekable();
        for tick in from..self.old.ticks.len() {
            self.stage.tick(&mut *state, self.old.ticks[tick]);
            if self.purpose.is_met(self.stage, &*state) {
                run.ticks.extend(&self.old.ticks[from..=tick]);
                return None;
            }
            if let Some(moment) = moments.next_if(|moment| moment.tick <= tick + 1) {
                let player = state.players().into_iter().next()?;
                if player.is_down
                    || !self.stage.is_near(Place::of(&player), Place { level: player.level, at: moment.at }, 1)
                {
                    break;
                }
                good = if player.body.grounded { tick + 1 } else { good };
            }
        }
        run.ticks.extend(&self.old.ticks[from..good]);
        Some(good)
    }

    fn search(&self, from: &Run, sights: Vec<Sight>, ticks: u64, seed: u64) -> Option<Run> {
        let count = sights.len();
        let mut search = if count == 0 {
            Search::without_a_start(self.stage.clone(), seed)
        } else {
            Search::wanting_only(self.stage.clone(), sights, seed)
        };
        search.add_start(from.clone(), None);
        let found = |search: &Search| {
            if count == 0 { search.run_to_the_ending() } else { (0..count).find_map(|sight| search.run_to(sight)) }
        };
        while search.ticks < ticks && (self.goes_on)() && found(&search).is_none() && search.round() {}
        found(&search)
    }

    /// A playtest does not say which room a moment is in, so it may be in any that is near.
    fn places_of(&self, moment: Moment, state: &dyn State) -> Vec<Sight> {
        let levels = &self.stage.content.levels;
        let Some(here) = state.players().first().map(|player| &levels[player.level]) else { return Vec::new() };
        let in_world = |level: &talus_sim::Level| level.bounds.moved(level.corner.x, level.corner.y);
        let near = levels
            .iter()
            .enumerate()
            .filter(|(_, level)| level.course == here.course && in_world(level).overlaps(in_world(here).grown(1)));
        let area = Rect::around(moment.at, Size::new(self.stage.stride(), self.stage.stride()));
        near.filter(|(_, level)| level.bounds.contains(moment.at)).map(|(level, _)| Sight::place(level, area)).collect()
    }
}

/// The playtest with new ticks where it went astray. It keeps its start and its goal, and has been replayed to that.
pub fn mended(stage: &Arc<Stage>, script: &Script, goes_on: &dyn Fn() -> bool) -> Option<Script> {
    let goal = script.goal?;
    let moments =
        script.waypoints.iter().filter_map(|own| Some(Moment { tick: own.tick as usize, at: *own.positions.first()? }));
    let (purpose, last_sights) = match goal {
        Goal::Ending => (Purpose::Ending, Vec::new()),
        Goal::Area(area, level) => {
            let sight = Sight::place(level.unwrap_or(script.start.level), area);
            (Purpose::Sight(sight.clone()), vec![sight])
        }
    };
    let mender = Mender { stage, old: Run::of_script(script), moments: moments.collect(), purpose, goes_on };
    let mut run = Run::from(script.start.clone());
    let mut progress = mender.follow(&mut run, 0);
    let kept = run.ticks.len();
    while let Some(good) = progress {
        let state = run.play(stage, |_, _| true);
        let later =
            mender.moments.iter().filter(|moment| moment.tick > good).step_by(MOMENTS_APART).skip(1).take(MOST_MOMENTS);
        let rejoined = later.into_iter().find_map(|moment| {
            let places = Some(mender.places_of(*moment, &*state)).filter(|places| !places.is_empty())?;
            Some((mender.search(&run, places, TICKS_A_MOMENT, moment.tick as u64)?, moment.tick))
        });
        progress = match rejoined {
            Some((longer, tick)) => {
                run = longer;
                mender.follow(&mut run, tick)
            }
            None => {
                run = mender.search(&run, last_sights.clone(), TICKS_FOR_THE_GOAL, 0)?;
                None
            }
        };
    }
    let run = run.proven(stage, &mender.purpose)?.tidied(stage, &mender.purpose, (kept, 200_000), goes_on);
    let script = run.to_script(stage, goal);
    let mut has_passed = false;
    run.play(stage, |_, state| {
        has_passed |= goal.is_reached(state);
        true
    });
    has_passed.then_some(script)
}
