//! The search. It keeps one exact state for each coarse situation, and goes on at random from those that have been
//! tried least and seem nearest to something that it wants.
//!
//! It works in rounds. The tries of a round read what earlier rounds have found, and their finds are taken in in a fixed
//! order, so the answer does not depend on the count of threads.

use crate::archive::{Archive, Node, Way, ticks_of};
use crate::attempt::{Attempt, Find, Knowledge, Outcome, Standing};
use crate::chart::Distances;
use crate::era::{Gains, mix};
use crate::leads::{Leads, Wants};
use crate::sights::{Kind, Sight};
use crate::{Held, Place, Purpose, Run, Stage};
use fastrand::Rng;
use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};
use talus_sim::{Buttons, State};

const SPOTS_A_ROUND: usize = 8;
const TRIES_A_SPOT: usize = 2;
/// In squares of the chart: how much further away each try makes a spot seem, and each try of its fact.
const COST_OF_A_TRY: f32 = 1.5;
const COST_OF_A_FACT: f32 = 0.08;
/// The most memory that a search keeps, by its own estimate.
pub(crate) const MEMORY_BYTES: usize = 1 << 30;
/// A state takes about this much, and so many times the length of its bytes.
const STATE_BYTES: (usize, usize) = (4 << 10, 9);

pub struct Search {
    pub stage: Arc<Stage>,
    /// The stage's, and then any other that it has been asked to focus on.
    pub sights: Vec<Sight>,
    /// The ticks that it has played.
    pub ticks: u64,
    /// The count of ticks when it last found new ground or a sight.
    pub ticks_at_news: u64,
    pub threads: usize,
    pub memory_bytes: usize,
    pub(crate) curiosity: f32,
    /// Whether the heroes may use the buttons that bring them to the checkpoint.
    pub(crate) may_recall: bool,
    /// See [`Wants`].
    pub(crate) alternatives: usize,
    pub(crate) focus: Option<usize>,
    pub(crate) room: Option<usize>,
    /// The runs that it goes on from.
    pub(crate) starts: Vec<Run>,
    pub(crate) archive: Archive,
    /// For each sight, the first state that reached it.
    pub(crate) reached: Vec<Option<Rc<Node>>>,
    pub(crate) ending: Option<Rc<Node>>,
    pub(crate) has_died: bool,
    /// Each step from one patch of ground to another that a try has made. A death leads to `None`.
    pub(crate) steps: HashSet<(u64, Option<u64>)>,
    pub(crate) leads: Leads,
    wanted: Vec<Vec<usize>>,
    ground: HashSet<u64>,
    full_health: i32,
    random: Rng,
}

/// Every core but one.
pub fn usual_threads() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1).max(1)
}

impl Search {
    /// It goes on from the end of `from`.
    pub fn new(stage: Arc<Stage>, from: &Run, seed: u64) -> Self {
        let mut search = Self::without_a_start(stage, seed);
        search.add_start(from.clone(), None);
        search
    }

    pub(crate) fn without_a_start(stage: Arc<Stage>, seed: u64) -> Self {
        let mut search = Self {
            sights: stage.sights.clone(),
            reached: vec![None; stage.sights.len()],
            stage,
            ticks: 0,
            ticks_at_news: 0,
            threads: usual_threads(),
            memory_bytes: MEMORY_BYTES,
            curiosity: 0.5,
            may_recall: true,
            alternatives: 0,
            focus: None,
            room: None,
            starts: Vec::new(),
            archive: Archive::default(),
            ending: None,
            has_died: false,
            steps: HashSet::new(),
            leads: Leads::default(),
            wanted: Vec::new(),
            ground: HashSet::new(),
            full_health: 0,
            random: Rng::with_seed(seed),
        };
        search.list_wanted();
        search
    }

    /// It wants any one of these sights, and only goes by the others where they may open a way.
    pub(crate) fn wanting_only(stage: Arc<Stage>, sights: Vec<Sight>, seed: u64) -> Self {
        let mut search = Self::without_a_start(stage, seed);
        search.sights.retain(|sight| matches!(sight.kind, Kind::Item(_) | Kind::Sender(_) | Kind::Exit));
        search.alternatives = sights.len();
        search.sights.splice(..0, sights);
        search.reached = vec![None; search.sights.len()];
        search.list_wanted();
        search
    }

    /// `state` is the one at the run's end, if that is at hand.
    pub(crate) fn add_start(&mut self, mut run: Run, state: Option<Box<dyn State>>) {
        // The heroes arrive on the first tick.
        if run.ticks.is_empty() {
            run.ticks.push([Buttons::NONE; 2]);
        }
        let state = state.unwrap_or_else(|| run.play(&self.stage, |_, _| true));
        let players = state.players();
        self.full_health = self.full_health.max(players.iter().map(|player| player.meters[0]).sum());

        let ticks = run.ticks.len() as u32;
        let standing = Standing {
            gains: Arc::new(Gains::of(&self.stage, &state.progress(), players[0].level)),
            mover: 0,
            place: Place::of(&players[0]),
            is_grounded: false,
            is_apart: false,
            held: run.ticks[run.ticks.len() - 1],
            ticks,
            cost: ticks,
            worth: 0,
        };
        self.starts.push(run);
        let outcome = Attempt::new(self.knowledge(None), state, standing, 0).look_around();
        self.take(outcome, None, self.starts.len() - 1);
    }

    /// Makes it go after a sight before all others, in place of any earlier one, and returns that sight's index.
    pub fn focus_on(&mut self, sight: Sight) -> usize {
        self.sights.truncate(self.stage.sights.len());
        self.reached.truncate(self.stage.sights.len());
        // Leads know sights by their indexes, and this one may get the index of the last.
        self.leads = Leads::default();
        // What was tried in vain for other ends may well lead to this one.
        for spot in self.archive.eras.iter_mut().flat_map(|era| &mut era.spots) {
            spot.tries = spot.tries.min(2.0);
        }
        let index = self.sights.iter().position(|own| *own == sight).unwrap_or_else(|| self.want(sight));
        self.list_wanted();
        self.focus = Some(index);
        index
    }

    fn want(&mut self, sight: Sight) -> usize {
        let purpose = Purpose::Sight(sight.clone());
        let is_there =
            |node: &&Rc<Node>| sight.area.contains(node.standing.place.at) && purpose.is_met(&self.stage, &*node.state);
        let known = self.nodes().filter(is_there).min_by_key(|node| node.standing.cost).cloned();
        self.sights.push(sight);
        self.reached.push(known);
        self.sights.len() - 1
    }

    pub(crate) fn list_wanted(&mut self) {
        self.wanted = vec![Vec::new(); self.stage.content.levels.len()];
        for (index, sight) in self.sights.iter().enumerate().filter(|(index, _)| self.reached[*index].is_none()) {
            self.wanted[sight.level].push(index);
        }
    }

    fn knowledge<'a>(&'a self, distances: Option<&'a Distances>) -> Knowledge<'a> {
        let worths = &self.archive.worths;
        let full_health = self.full_health;
        let may_recall = self.may_recall;
        Knowledge {
            stage: &self.stage,
            worths,
            sights: &self.sights,
            wanted: &self.wanted,
            distances,
            full_health,
            may_recall,
            room: self.room,
        }
    }

    /// Makes the ground that has no state any more news again.
    pub(crate) fn forget_ground(&mut self) {
        let standing = self.nodes().map(|node| &node.standing).filter(|standing| standing.is_grounded);
        self.ground = standing.map(|standing| mix([standing.gains.key, self.patch_of(standing.place)])).collect();
    }

    /// The key of the patch of ground at a place.
    pub(crate) fn patch_of(&self, place: Place) -> u64 {
        let [x, y] = [place.at.x, place.at.y].map(|at| at.div_euclid(2 * self.stage.stride()) as u64);
        mix([place.level as u64, x, y])
    }

    fn note_steps(&mut self, from: Option<&Node>, outcome: &Outcome) {
        let last_ground = |node: &Node| {
            let beats = &self.archive.legs[node.way.leg].beats[..node.way.beats];
            beats.iter().rfind(|beat| beat.is_grounded).map_or(node.standing.place, |beat| beat.places[0])
        };
        let mut last = from.map(|node| self.patch_of(last_ground(node)));
        for beat in outcome.beats.iter().filter(|beat| beat.is_grounded) {
            let patch = self.patch_of(beat.places[0]);
            if let Some(last) = last.replace(patch).filter(|last| *last != patch) {
                self.steps.insert((last, Some(patch)));
            }
        }
        self.steps.extend(last.filter(|_| outcome.has_died).map(|last| (last, None)));
    }

    /// Takes in what a try has found.
    fn take(&mut self, outcome: Outcome, from: Option<(usize, &Node)>, start: usize) {
        self.ticks += u64::from(outcome.ticks);
        self.has_died |= outcome.has_died;
        self.note_steps(from.map(|(_, node)| node), &outcome);
        let Some(last) = outcome.finds.last() else { return };
        let leg = self.archive.add_leg(from.map(|(_, node)| node.way), start, &outcome.beats[..last.beats]);
        let state_bytes = STATE_BYTES.0 + STATE_BYTES.1 * last.state.to_bytes().len();
        for Find { state, standing, beats, situations, reached, has_ended } in outcome.finds {
            let node = self.archive.node_of(state, standing, Way { leg, beats }, state_bytes);
            self.archive.keep(&self.stage, &node, &situations, from.map(|(era, _)| era));
            if node.standing.is_grounded
                && self.ground.insert(mix([node.standing.gains.key, self.patch_of(node.standing.place)]))
            {
                self.ticks_at_news = self.ticks;
            }
            if has_ended && self.ending.as_ref().is_none_or(|known| node.standing.cost < known.standing.cost) {
                self.ending = Some(node.clone());
            }
            for index in reached {
                if self.reached[index].is_none() {
                    self.reached[index] = Some(node.clone());
                    self.wanted[self.sights[index].level].retain(|own| *own != index);
                    self.ticks_at_news = self.ticks;
                    if self.sights[index].is_gem() {
                        self.leads.forget_gems();
                    }
                }
            }
        }
    }

    /// The states to go on from, and how near the nearest spot is.
    fn choose_states(&mut self, era: usize, distances: Option<&Distances>) -> (Vec<Rc<Node>>, Option<u16>) {
        let Archive { eras, fact_tries, .. } = &mut self.archive;
        let spots = &mut eras[era].spots;
        let mut nearest = u16::MAX;
        let mut best = Vec::<(f32, usize)>::with_capacity(SPOTS_A_ROUND + 1);
        for (index, spot) in spots.iter().enumerate().rev().filter(|(_, spot)| !spot.nodes.is_empty()) {
            let distance = distances.map_or(0, |distances| distances.at(spot.square));
            nearest = nearest.min(distance);
            // Tries count for more and more, so that a dead end near the sight is left in good time.
            let weariness =
                COST_OF_A_TRY * spot.tries * (1.0 + spot.tries / 8.0) * if spot.is_grounded { 1.0 } else { 3.0 };
            let score = f32::from(distance) + spot.bias + weariness + COST_OF_A_FACT * fact_tries[spot.fact];
            if best.len() < SPOTS_A_ROUND || score < best[SPOTS_A_ROUND - 1].0 {
                best.insert(best.partition_point(|(own, _)| *own <= score), (score, index));
                best.truncate(SPOTS_A_ROUND);
            }
        }
        let mut nodes = Vec::new();
        for (_, index) in best {
            let spot = &mut spots[index];
            spot.tries += 1.0;
            fact_tries[spot.fact] += f32::from(spot.fact > 0);
            for _ in 0..TRIES_A_SPOT {
                let [first, second] = [(); 2].map(|()| &spot.nodes[self.random.usize(..spot.nodes.len())].1);
                nodes.push(
                    if first.standing.worth >> 22 > second.standing.worth >> 22 { first } else { second }.clone(),
                );
            }
        }
        (nodes, distances.map(|_| nearest))
    }

    fn attempt(&self, attempts: Vec<Attempt>) -> Vec<Outcome> {
        if self.threads <= 1 {
            return attempts.into_iter().map(Attempt::run).collect();
        }
        let helpers = self.threads.min(attempts.len());
        let waiting = Mutex::new(attempts.into_iter().enumerate());
        let work = || {
            let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
            Vec::from_iter(std::iter::from_fn(next).map(|(index, attempt)| (index, attempt.run())))
        };
        let mut outcomes = std::thread::scope(|scope| {
            let threads = Vec::from_iter((1..helpers).map(|_| scope.spawn(work)));
            let mut outcomes = work();
            for thread in threads {
                outcomes.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            outcomes
        });
        outcomes.sort_by_key(|(index, _)| *index);
        outcomes.into_iter().map(|(_, outcome)| outcome).collect()
    }

    /// A few milliseconds of work. Returns false if there is no state left to go on from.
    pub fn round(&mut self) -> bool {
        let is_wanted = |index: usize| self.reached[index].is_none();
        let wants = Wants {
            sights: &self.sights,
            is_wanted: &is_wanted,
            has_ending: self.ending.is_some(),
            curiosity: self.curiosity,
            alternatives: self.alternatives,
            focus: self.focus,
            room: self.room,
        };
        let Some(lead @ (era, aim)) = self.leads.choose(&self.stage, &wants, &self.archive.eras) else { return false };
        let distances = self.leads.distances(&self.stage, &wants, &self.archive.eras[era], aim);
        let (nodes, nearest) = self.choose_states(era, distances.as_deref());
        let seed = self.random.u64(..);
        let known = self.knowledge(distances.as_deref());
        let attempts = (0..)
            .zip(&nodes)
            .map(|(index, node)| Attempt::new(known, node.state.fork(), node.standing.clone(), mix([seed, index])));
        let outcomes = self.attempt(attempts.collect());
        let news_before = self.ticks_at_news;
        for (outcome, node) in outcomes.into_iter().zip(&nodes) {
            self.take(outcome, Some((era, node)), self.archive.legs[node.way.leg].start);
        }
        self.leads.note(lead, nearest, self.ticks_at_news != news_before);
        if self.bytes() > self.memory_bytes {
            self.archive.make_room(self.memory_bytes / 4 * 3);
        }
        self.bytes() <= self.memory_bytes
    }

    /// The memory that it takes, by its own estimate.
    pub fn bytes(&self) -> usize {
        self.archive.bytes()
    }

    pub(crate) fn run_of(&self, way: Way) -> Run {
        let (start, beats) = self.archive.beats_of(way);
        let mut run = self.starts[start].clone();
        run.ticks.extend::<Vec<Held>>(ticks_of(&beats));
        run
    }

    pub fn has_reached(&self, sight: usize) -> bool {
        self.reached[sight].is_some()
    }

    /// A run that reaches a sight, as far as the search knows. Replay it before claiming so.
    pub fn run_to(&self, sight: usize) -> Option<Run> {
        Some(self.run_of(self.reached[sight].as_ref()?.way))
    }

    pub fn run_to_the_ending(&self) -> Option<Run> {
        Some(self.run_of(self.ending.as_ref()?.way))
    }

    pub(crate) fn nodes(&self) -> impl Iterator<Item = &Rc<Node>> {
        self.archive.eras.iter().flat_map(|era| &era.spots).flat_map(|spot| &spot.nodes).map(|(_, node)| node)
    }

    /// The state that came nearest to a sight.
    pub(crate) fn nearest_to(&self, sight: &Sight) -> Option<Rc<Node>> {
        let keys = BTreeSet::from_iter(self.stage.catalogue.items(&self.stage.content).into_iter().map(String::from));
        let distances = self.stage.chart.distances_to(std::iter::once(sight), &keys);
        let spots =
            self.archive.eras.iter().flat_map(|era| &era.spots).filter(|spot| distances.at(spot.square) < u16::MAX);
        let nodes = spots.filter_map(|spot| Some((distances.at(spot.square), &spot.nodes.last()?.1)));
        nodes.min_by_key(|(distance, node)| (*distance, node.standing.cost)).map(|(_, node)| node.clone())
    }
}
