//! The further searches that follow the main one: for keys behind their own gates, and for checkpoints and pits with no
//! way on.

use crate::archive::Node;
use crate::era::Gains;
use crate::search::MEMORY_BYTES;
use crate::sights::{Kind, Sight};
use crate::{Place, Problem, Purpose, Report, Run, Search, Solver, Trouble};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use talus_sim::{Progress, Rect, Size};

/// For each search that asks one further question.
const TICKS_A_QUESTION: u64 = 150_000;
/// The main search keeps its states meanwhile.
const MEMORY_A_QUESTION: usize = MEMORY_BYTES / 4;
const MOST_PITS: usize = 40;
const TICKS_BETWEEN_FOOTHOLDS: usize = 4;

/// A place where the run to the ending stands, with what it has gained by then.
struct Foothold {
    place: Place,
    gains: Arc<Gains>,
}

/// A state from which there may be no way on.
struct Suspect<'a> {
    trouble: Trouble,
    place: Place,
    node: &'a Node,
}

pub(crate) struct Inquiry<'a> {
    pub(crate) solver: &'a Solver<'a>,
    /// The main search, which has ended.
    pub(crate) search: &'a Search,
    pub(crate) report: &'a mut Report,
}

impl<'a> Inquiry<'a> {
    /// A search for any one of `sights`, which has no start yet.
    fn search_for(&self, sights: Vec<Sight>) -> Search {
        let mut search = Search::wanting_only(self.solver.stage.clone(), sights, self.solver.seed);
        search.threads = self.solver.threads;
        search.memory_bytes = MEMORY_A_QUESTION;
        search
    }

    /// Whether the search has got to what it wants, or found another way out, within `most_ticks`. `None` if the budget
    /// ran out first.
    fn pursue(&mut self, search: &mut Search, most_ticks: u64) -> Option<bool> {
        let is_answered = |search: &Search| {
            // A death leads to the checkpoint, so it is a way out wherever recalling is not tried.
            let has_escaped = !search.may_recall && search.has_died;
            search.ending.is_some() || has_escaped || (0..search.alternatives).any(|sight| search.has_reached(sight))
        };
        let mut is_cut_short = false;
        while !is_answered(search) && search.ticks < most_ticks {
            is_cut_short = (self.solver.budget)(self.report.ticks + search.ticks) >= 1.0;
            if is_cut_short || !search.round() {
                break;
            }
        }
        self.report.ticks += search.ticks;
        if is_cut_short { None } else { Some(is_answered(search)) }
    }

    pub(crate) fn find_keys_behind_their_gates(&mut self, from: &Run) {
        let stage = &self.solver.stage;
        let unfound = self.report.findings.iter().filter(|finding| !finding.is_reached);
        let unfound = Vec::from_iter(unfound.map(|finding| finding.sight.clone()));
        let most_ticks = (self.report.ticks / 4).max(TICKS_A_QUESTION);
        for sight in unfound {
            let Kind::Item(item) = &sight.kind else { continue };
            let mut given = Run::from(from.start.clone());
            Arc::make_mut(&mut given.start.progress).items.insert(item.clone());
            let its_place = Sight::place(sight.level, sight.area.grown(stage.stride() / 2));
            let mut search = self.search_for(vec![its_place.clone()]);
            search.add_start(given, None);
            self.pursue(&mut search, most_ticks);
            if let Some(run) = search.run_to(0).and_then(|run| run.proven(stage, &Purpose::Sight(its_place))) {
                let trouble = Trouble::KeyBehindItsGate(item.clone());
                let place = Place { level: sight.level, at: sight.area.centre() };
                self.report.problems.push(Problem { trouble, place, run: Some(run) });
            }
        }
    }

    fn footholds_of(&self, ending: &Run) -> Vec<Foothold> {
        let stage = &self.solver.stage;
        let mut footholds = Vec::new();
        // Gains are worked out again only when the progress or the level has changed.
        let mut known: Option<(Arc<Progress>, usize, Arc<Gains>)> = None;
        ending.play(stage, |tick, state| {
            if tick % TICKS_BETWEEN_FOOTHOLDS != 0 {
                return true;
            }
            let progress = state.progress();
            for player in state.players().iter().filter(|player| player.body.grounded) {
                let gains = match known.take() {
                    Some((old, level, gains)) if old == progress && level == player.level => gains,
                    _ => Arc::new(Gains::of(stage, &progress, player.level)),
                };
                known = Some((progress.clone(), player.level, gains.clone()));
                footholds.push(Foothold { place: Place::of(player), gains });
            }
            true
        });
        footholds
    }

    /// The footholds that a hero with `gains` could go on from as the run to the ending does, one for each patch of ground.
    fn places_to_rejoin(&self, footholds: &[Foothold], gains: &Gains) -> Vec<Sight> {
        let side = 2 * self.solver.stage.stride();
        let mut patches = HashSet::new();
        let mut sights = Vec::new();
        for Foothold { place, gains: needed } in footholds {
            let fits = needed.course == gains.course && needed.items.is_subset(&gains.items);
            if fits && patches.insert(self.search.patch_of(*place)) {
                let area = Rect::around(place.at, Size::new(side, side));
                sights.push(Sight { kind: Kind::Place(true), ..Sight::place(place.level, area) });
            }
        }
        sights
    }

    /// The checkpoints that are off the way, and then every place where the heroes have stood together.
    fn suspects(&self, footholds: &[Foothold]) -> Vec<Suspect<'a>> {
        let search = self.search;
        let stage = &search.stage;
        let mut suspects = Vec::new();
        for (sight, first) in search.sights.iter().zip(&search.reached) {
            let place = Place { level: sight.level, at: sight.area.centre() };
            if sight.kind != Kind::Checkpoint || footholds.iter().any(|own| stage.is_near(own.place, place, 3)) {
                continue;
            }
            // A partner who is still outside could finish alone, and that would hide the trap.
            let with_both_there = search.nodes().find(|node| {
                let is_there = !node.standing.is_apart && stage.is_near(node.standing.place, place, 2);
                is_there && Purpose::Sight(sight.clone()).is_met(stage, &*node.state)
            });
            if let Some(node) = with_both_there.or(first.as_ref()) {
                suspects.push(Suspect { trouble: Trouble::Checkpoint, place, node });
            }
        }
        for node in search.nodes().filter(|node| node.standing.is_grounded && !node.standing.is_apart) {
            suspects.push(Suspect { trouble: Trouble::Pit, place: node.standing.place, node });
        }
        // A run that begins with a playtest says nothing of what comes before that.
        let start_of = |node: &Node| search.archive.legs[node.way.leg].start;
        suspects.retain(|suspect| Some(start_of(suspect.node)) == search.ending.as_deref().map(start_of));
        suspects
    }

    /// Looks for checkpoints and pits from which the run to the ending cannot be rejoined.
    pub(crate) fn find_dead_ends(&mut self) {
        let Some(ending) = &self.report.ending else { return };
        let footholds = self.footholds_of(ending);
        let mut steps = self.search.steps.clone();
        let mut safe = HashSet::from_iter(footholds.iter().map(|foothold| self.search.patch_of(foothold.place)));
        spread_safety(&mut safe, &steps);
        let mut explored = HashSet::new();
        let mut pits_tried = 0;
        for Suspect { trouble, place, node } in self.suspects(&footholds) {
            let patch = self.search.patch_of(place);
            if trouble == Trouble::Pit {
                if safe.contains(&patch) || !explored.insert(patch) || pits_tried >= MOST_PITS {
                    continue;
                }
                pits_tried += 1;
            }
            let run = self.search.run_of(node.way);
            let mut way_out = self.search_for(self.places_to_rejoin(&footholds, &node.standing.gains));
            way_out.may_recall = trouble != Trouble::Pit;
            way_out.add_start(run.clone(), Some(node.state.fork()));
            let Some(is_found) = self.pursue(&mut way_out, TICKS_A_QUESTION) else { return };
            steps.extend(&way_out.steps);
            if is_found {
                safe.insert(patch);
                spread_safety(&mut safe, &steps);
            } else {
                explored.extend(way_out.nodes().map(|node| self.search.patch_of(node.standing.place)));
                self.report.problems.push(Problem { trouble, place, run: Some(run) });
            }
        }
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
        for source in sources.remove(&patch).unwrap_or_default() {
            if safe.insert(source) {
                pending.push(Some(source));
            }
        }
    }
}
