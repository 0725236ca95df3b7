//! Searching a whole game, and saying what was reached and what seems wrong. Every "reached" has been replayed.

use crate::archive::Node;
use crate::sights::{Kind, Sight};
use crate::{Place, Purpose, Run, Search, Stage};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;
use talus_sim::{Rect, Size};

/// Once the ending is found, a search ends when it has found nothing new for so many ticks and for half its length.
const TICKS_WITHOUT_NEWS: u64 = 400_000;
/// With every sight reached it looks around for so many ticks more, since a pit has none.
const TICKS_FOR_PITS: u64 = 30_000;
/// The search has at least so many ticks for its own try before a playtest stands in.
const TICKS_BEFORE_A_STAND_IN: u64 = 150_000;
/// For each search that asks one further question.
const TICKS_A_QUESTION: u64 = 150_000;
const MOST_PITS: usize = 40;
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

    /// Searches for any of `sights` from the end of `from`, or from `node` if that is at hand. Returns whether it got
    /// there or found another way out, unless the budget ran out first.
    fn ask(
        &self,
        ticks: &mut u64,
        sights: Vec<Sight>,
        (from, node): (Run, Option<&Node>),
        is_a_pit: bool,
        patience: u64,
    ) -> Option<(bool, Search)> {
        let count = sights.len();
        let mut search = Search::wanting_only(self.stage.clone(), sights, self.seed);
        (search.threads, search.may_recall) = (self.threads, !is_a_pit);
        search.add_start(from, node.map(|node| node.state.fork()));
        // A death leads to the checkpoint, and so out of a pit.
        let is_answered = |search: &Search| {
            search.ending.is_some()
                || (is_a_pit && search.has_died)
                || (0..count).any(|sight| search.has_reached(sight))
        };
        while !is_answered(&search) && search.ticks < patience {
            if (self.budget)(*ticks + search.ticks) >= 1.0 {
                *ticks += search.ticks;
                return None;
            }
            if !search.round() {
                break;
            }
        }
        *ticks += search.ticks;
        Some((is_answered(&search), search))
    }

    fn keys_behind_their_gates(&self, from: &Run, report: &mut Report) {
        let unfound = Vec::from_iter(report.findings.iter().filter(|own| !own.is_reached).map(|own| own.sight.clone()));
        let patience = (report.ticks / 4).max(TICKS_A_QUESTION);
        for sight in unfound {
            let Kind::Item(item) = &sight.kind else { continue };
            let mut given = Run::from(from.start.clone());
            Arc::make_mut(&mut given.start.progress).items.insert(item.clone());
            let place = Sight::place(sight.level, sight.area.grown(self.stage.stride() / 2));
            let run = self
                .ask(&mut report.ticks, vec![place.clone()], (given, None), false, patience)
                .and_then(|(_, search)| search.run_to(0));
            if let Some(run) = run.and_then(|run| run.proven(&self.stage, &Purpose::Sight(place))) {
                let place = Place { level: sight.level, at: sight.area.centre() };
                report.problems.push(Problem {
                    trouble: Trouble::KeyBehindItsGate(item.clone()),
                    place,
                    run: Some(run),
                });
            }
        }
    }

    /// Places where the run to the ending stands, and which a hero with `node`'s items could go on from as it does.
    fn places_to_rejoin(&self, search: &Search, way: &[(Place, Arc<crate::era::Gains>)], node: &Node) -> Vec<Sight> {
        let gains = &node.standing.gains;
        let mut seen = HashSet::new();
        let fitting = way.iter().filter(|(place, own)| {
            own.course == gains.course && own.items.is_subset(&gains.items) && seen.insert(search.patch_of(*place))
        });
        let side = 2 * self.stage.stride();
        fitting
            .map(|(place, _)| Sight {
                kind: Kind::Place(true),
                ..Sight::place(place.level, Rect::around(place.at, Size::new(side, side)))
            })
            .collect()
    }

    /// Each place where the run to the ending stands, with what it has gained by then.
    fn way_of(&self, ending: &Run) -> Vec<(Place, Arc<crate::era::Gains>)> {
        let (mut way, mut known) = (Vec::new(), None);
        ending.play(&self.stage, |tick, state| {
            let progress = state.progress();
            for player in state.players().iter().filter(|player| tick % 4 == 0 && player.body.grounded) {
                known.take_if(|(old, level, _)| *old != progress || *level != player.level);
                let gains = || {
                    (
                        progress.clone(),
                        player.level,
                        Arc::new(crate::era::Gains::of(&self.stage, &progress, player.level)),
                    )
                };
                way.push((Place::of(player), known.get_or_insert_with(gains).2.clone()));
            }
            true
        });
        way
    }

    /// Looks for checkpoints and pits from which the run to the ending cannot be rejoined.
    fn dead_ends(&self, search: &Search, ending: &Run, report: &mut Report) {
        let way = self.way_of(ending);
        let mut steps = search.steps.clone();
        let mut safe = HashSet::from_iter(way.iter().map(|(place, _)| search.patch_of(*place)));
        // A run that begins with a playtest says nothing of what comes before that.
        let start = search.ending.as_ref().map(|node| search.archive.legs[node.way.leg].start);
        let is_of_that_start = |node: &&Rc<Node>| Some(search.archive.legs[node.way.leg].start) == start;
        let mut suspects = Vec::new();
        for (sight, node) in
            search.sights.iter().zip(&search.reached).filter(|(sight, _)| sight.kind == Kind::Checkpoint)
        {
            let place = Place { level: sight.level, at: sight.area.centre() };
            let is_on_the_way = way.iter().any(|(own, _)| self.stage.is_near(*own, place, 3));
            // A partner who is still outside could finish alone, and that would hide the trap.
            let has_both_there = |node: &&Rc<Node>| {
                let is_there = !node.standing.is_apart && self.stage.is_near(node.standing.place, place, 2);
                is_there && Purpose::Sight(sight.clone()).is_met(&self.stage, &*node.state)
            };
            let node = search.nodes().find(has_both_there).or(node.as_ref());
            suspects.extend(
                node.filter(|node| !is_on_the_way && is_of_that_start(node))
                    .map(|node| (Trouble::Checkpoint, place, node)),
            );
        }
        let standing =
            search.nodes().filter(|node| node.standing.is_grounded && !node.standing.is_apart).filter(is_of_that_start);
        suspects.extend(standing.map(|node| (Trouble::Pit, node.standing.place, node)));
        let (mut explored, mut questions) = (HashSet::new(), 0);
        spread_safety(&mut safe, &steps);
        for (trouble, place, node) in suspects {
            let (patch, is_a_pit) = (search.patch_of(place), trouble == Trouble::Pit);
            if is_a_pit && (safe.contains(&patch) || !explored.insert(patch) || questions >= MOST_PITS) {
                continue;
            }
            questions += usize::from(is_a_pit);
            let (run, places) = (search.run_of(node.way), self.places_to_rejoin(search, &way, node));
            let Some((has_a_way_out, answer)) =
                self.ask(&mut report.ticks, places, (run.clone(), Some(node)), is_a_pit, TICKS_A_QUESTION)
            else {
                return;
            };
            steps.extend(&answer.steps);
            if has_a_way_out {
                safe.insert(patch);
                spread_safety(&mut safe, &steps);
            } else {
                explored.extend(answer.nodes().map(|node| search.patch_of(node.standing.place)));
                report.problems.push(Problem { trouble, place, run: Some(run) });
            }
        }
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
                let (is_reached, tried) = (run.is_some(), nearest.as_ref().map(|node| search.run_of(node.way)));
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
        self.keys_behind_their_gates(from, &mut report);
        if let Some(ending) = report.ending.clone() {
            self.dead_ends(&search, &ending, &mut report);
        }
        report
    }
}

/// Adds the patches from which a step has led to a safe one, or to a death.
fn spread_safety(safe: &mut HashSet<u64>, steps: &HashSet<(u64, Option<u64>)>) {
    let mut sources = HashMap::<Option<u64>, Vec<u64>>::new();
    for (from, to) in steps {
        sources.entry(*to).or_default().push(*from);
    }
    let mut pending = Vec::from_iter(safe.iter().copied().map(Some).chain([None]));
    while let Some(patch) = pending.pop() {
        pending.extend(sources.remove(&patch).into_iter().flatten().filter(|source| safe.insert(*source)).map(Some));
    }
}

/// Each room under the item that is the last of the fewest with which it was reached.
fn order_in(search: &Search) -> Vec<(Option<String>, Vec<usize>)> {
    let mut eras = Vec::from_iter(&search.archive.eras);
    eras.sort_by_key(|era| era.gains.items.len());
    let (mut order, mut seen) = (Vec::<(Option<String>, Vec<usize>)>::new(), HashSet::new());
    for era in eras {
        let place = order.iter().position(|(item, _)| *item == era.newest_item).unwrap_or(order.len());
        if place == order.len() {
            order.push((era.newest_item.clone(), Vec::new()));
        }
        order[place].1.extend(era.spots.iter().map(|spot| spot.place.level).filter(|level| seen.insert(*level)));
    }
    order
}

impl Search {
    /// The sights that are reached when their runs are played from a new game. Runs share their beginnings, and so are
    /// played as one tree.
    fn replayed(&self) -> HashSet<usize> {
        // For each leg: after so many beats, a sight should be reached or another leg begins.
        let mut events = BTreeMap::<usize, Vec<(usize, Result<usize, usize>)>>::new();
        let (mut roots, mut is_listed) = (Vec::new(), HashSet::new());
        for (sight, node) in self.reached.iter().enumerate().filter_map(|(sight, node)| Some((sight, node.as_ref()?))) {
            events.entry(node.way.leg).or_default().push((node.way.beats, Ok(sight)));
            let mut leg = node.way.leg;
            while is_listed.insert(leg) {
                let Some(from) = self.archive.legs[leg].from else {
                    roots.push(leg);
                    break;
                };
                events.entry(from.leg).or_default().push((from.beats, Err(leg)));
                leg = from.leg;
            }
        }
        let first_state = |leg: usize| self.starts[self.archive.legs[leg].start].play(&self.stage, |_, _| true);
        let mut pending = Vec::from_iter(roots.into_iter().map(|leg| (leg, first_state(leg))));
        let mut confirmed = HashSet::new();
        while let Some((leg, mut state)) = pending.pop() {
            let mut own = events.remove(&leg).unwrap_or_default();
            own.sort_unstable();
            let mut played = 0;
            for (beats, event) in own {
                for held in crate::archive::ticks_of(&self.archive.legs[leg].beats[played..beats]) {
                    self.stage.tick(&mut *state, held);
                }
                played = beats;
                match event {
                    Ok(sight) if Purpose::Sight(self.sights[sight].clone()).is_met(&self.stage, &*state) => {
                        _ = confirmed.insert(sight)
                    }
                    Ok(_) => {}
                    Err(next) => pending.push((next, state.fork())),
                }
            }
        }
        confirmed
    }
}
