//! Searching a whole game, and saying what was reached and what seems wrong. Every "reached" has been replayed.

use crate::archive::Node;
use crate::sights::{Kind, Sight};
use crate::traps::Inquiry;
use crate::{Place, Purpose, Run, Search, Stage};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;

/// Once the ending is found, a search ends when it has found nothing new for so many ticks and for half its length.
const TICKS_WITHOUT_NEWS: u64 = 400_000;
/// With every sight reached it looks around for so many ticks more, since a pit has none.
const TICKS_FOR_PITS: u64 = 30_000;
/// The search has at least so many ticks for its own try before a playtest stands in.
const TICKS_BEFORE_A_STAND_IN: u64 = 150_000;
/// The part of the budget that the main search may take.
const MAIN_SHARE: f64 = 0.8;

/// A playtest that may stand in for a stretch that the search does not pass.
#[derive(Clone)]
pub struct StandIn {
    pub name: String,
    pub run: Run,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub sight: Sight,
    pub is_reached: bool,
    /// The run that reaches it, or else the try that came nearest.
    pub run: Option<Run>,
    /// Where that try ends.
    pub nearest: Option<Place>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// The item was reached only by heroes who were given it beforehand.
    KeyBehindItsGate(String),
    /// No way on was found from a checkpoint, or from a pit.
    Checkpoint,
    Pit,
    /// A place that is marked as needing this item was reached without it.
    Skip(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub trouble: Trouble,
    pub place: Place,
    /// It leads there.
    pub run: Option<Run>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// One for each goal, exit, item, gem and room.
    pub findings: Vec<Finding>,
    pub ending: Option<Run>,
    pub problems: Vec<Problem>,
    /// The rooms that open at first, and then each item with the rooms that were first reached once it was held.
    pub order: Vec<(Option<String>, Vec<usize>)>,
    /// How many ticks were played in all.
    pub ticks: u64,
}

/// Given the ticks so far, the part of the budget that has been used. At 1 the work ends.
pub type Budget<'a> = &'a dyn Fn(u64) -> f64;

pub struct Solver<'a> {
    pub stage: Arc<Stage>,
    pub seed: u64,
    pub threads: usize,
    pub stand_ins: Vec<StandIn>,
    pub budget: Budget<'a>,
}

impl Search {
    /// Whether a hero has been where a playtest starts, with all the items that it starts with.
    fn has_come_to(&self, stand_in: &StandIn) -> Option<Vec<String>> {
        let start = &stand_in.run.start;
        let place =
            Place { level: start.level, at: start.feet.unwrap_or(self.stage.content.levels[start.level].spawn) };
        let is_there = |node: &&Rc<Node>| {
            let standing = &node.standing;
            self.stage.is_near(standing.place, place, 3) && standing.gains.items.is_superset(&start.progress.items)
        };
        let node = self.nodes().find(is_there)?;
        Some(self.starts[self.archive.legs[node.way.leg].start].stand_ins.clone())
    }

    fn has_all(&self) -> bool {
        let is_asked_for =
            |sight: &Sight| sight.noun().is_some() || matches!(sight.kind, Kind::Skip(_) | Kind::Checkpoint);
        (0..self.sights.len()).all(|index| self.has_reached(index) || !is_asked_for(&self.sights[index]))
    }
}

impl Solver<'_> {
    fn explore(&self, from: &Run) -> Search {
        let mut search = Search::new(self.stage.clone(), from, self.seed);
        search.threads = self.threads;
        let mut waiting = self.stand_ins.clone();
        let mut next_look = 0;
        let has_an_end = search.sights.iter().any(|sight| matches!(sight.kind, Kind::Goal | Kind::Exit));
        while (self.budget)(search.ticks) < MAIN_SHARE && search.round() {
            let idle = search.ticks - search.ticks_at_news;
            if (search.ending.is_some() || !has_an_end)
                && (idle > TICKS_WITHOUT_NEWS.max(search.ticks / 3)
                    || (has_an_end && idle > TICKS_FOR_PITS && search.has_all()))
            {
                break;
            }
            if search.ending.is_none() && search.ticks >= next_look && !waiting.is_empty() {
                next_look = search.ticks + TICKS_BEFORE_A_STAND_IN;
                self.let_stand_in(&mut search, &mut waiting);
            }
        }
        search
    }

    /// A playtest is let in at the second look that finds the search at its start, so that the search has had its own try.
    fn let_stand_in(&self, search: &mut Search, waiting: &mut Vec<StandIn>) {
        waiting.retain_mut(|stand_in| {
            let Some(mut before) = search.has_come_to(stand_in) else { return true };
            if stand_in.run.stand_ins.is_empty() {
                before.push(stand_in.name.clone());
                stand_in.run.stand_ins = before;
                return true;
            }
            search.add_start(stand_in.run.clone(), None);
            false
        });
    }

    fn findings(&self, search: &Search, report: &mut Report) {
        let replayed = search.replayed();
        let mut nearest_by_level = HashMap::new();
        for (index, sight) in search.sights.iter().enumerate() {
            let run = search.run_to(index).filter(|_| replayed.contains(&index));
            if let (Kind::Skip(item), Some(_)) = (&sight.kind, &run) {
                let place = Place { level: sight.level, at: sight.area.centre() };
                report.problems.push(Problem { trouble: Trouble::Skip(item.clone()), place, run });
            } else if sight.noun().is_some() {
                // Gems come in hundreds, and those that lie together have one nearest try.
                let group = sight.is_gem().then(|| {
                    (sight.level, sight.area.x / (8 * self.stage.stride()), sight.area.y / (8 * self.stage.stride()))
                });
                let nearest = match group {
                    _ if run.is_some() => None,
                    Some(group) => nearest_by_level.entry(group).or_insert_with(|| search.nearest_to(sight)).clone(),
                    None => search.nearest_to(sight),
                };
                let is_reached = run.is_some();
                let tried = nearest.as_ref().map(|node| search.run_of(node.way));
                report.findings.push(Finding {
                    sight: sight.clone(),
                    is_reached,
                    run: run.or(tried),
                    nearest: nearest.map(|node| node.standing.place),
                });
            }
        }
    }

    pub fn solve(&self, from: &Run) -> Report {
        let search = self.explore(from);
        let mut report = Report { ticks: search.ticks, order: order_in(&search), ..Report::default() };
        report.ending = search.run_to_the_ending().and_then(|run| run.proven(&self.stage, &Purpose::Ending));
        self.findings(&search, &mut report);
        let mut inquiry = Inquiry { solver: self, search: &search, report: &mut report };
        inquiry.find_keys_behind_their_gates(from);
        inquiry.find_dead_ends();
        report
    }
}

/// Each room under the item that is the last of the fewest with which it was reached.
fn order_in(search: &Search) -> Vec<(Option<String>, Vec<usize>)> {
    let mut eras = Vec::from_iter(&search.archive.eras);
    eras.sort_by_key(|era| era.gains.items.len());
    let mut order = Vec::<(Option<String>, Vec<usize>)>::new();
    let mut seen = HashSet::new();
    for era in eras {
        let place = order.iter().position(|(item, _)| *item == era.newest_item).unwrap_or(order.len());
        if place == order.len() {
            order.push((era.newest_item.clone(), Vec::new()));
        }
        order[place].1.extend(era.spots.iter().map(|spot| spot.place.level).filter(|level| seen.insert(*level)));
    }
    order
}
