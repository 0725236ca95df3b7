//! What a search has found: one exact state for each coarse situation, and the way to each.

use crate::attempt::{Beat, ByKey, Situation, Standing};
use crate::era::{Gains, mix};
use crate::{Held, Place, Stage};
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use talus_sim::State;

/// How a state was come to: the first so many beats of a leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Way {
    pub(crate) leg: usize,
    pub(crate) beats: usize,
}

/// A try that found something.
pub(crate) struct Leg {
    /// `None` if it begins at one of the search's starts.
    pub(crate) from: Option<Way>,
    /// The index of the start that it goes back to.
    pub(crate) start: usize,
    pub(crate) beats: Vec<Beat>,
}

pub(crate) struct Node {
    pub(crate) state: Box<dyn State>,
    pub(crate) standing: Standing,
    pub(crate) way: Way,
    _charge: Charge,
}

/// The memory of one state, which counts toward a total for as long as the state is kept.
struct Charge {
    bytes: usize,
    total: Rc<Cell<usize>>,
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.total.set(self.total.get() - self.bytes);
    }
}

pub(crate) struct Spot {
    pub(crate) place: Place,
    pub(crate) square: usize,
    pub(crate) is_grounded: bool,
    /// An index of [`Archive::fact_tries`], which is 0 for no fact.
    pub(crate) fact: usize,
    /// What it counts as further away or nearer, in squares.
    pub(crate) bias: f32,
    pub(crate) tries: f32,
    /// It stays so when its states are forgotten to save memory, and not when an edit has made them wrong.
    pub(crate) is_reached: bool,
    /// Each with the key of its situation. The newest is last.
    pub(crate) nodes: Vec<(u64, Rc<Node>)>,
}

pub(crate) struct Era {
    pub(crate) gains: Arc<Gains>,
    /// The item whose taking began it, or else that of the era before.
    pub(crate) newest_item: Option<String>,
    pub(crate) spots: Vec<Spot>,
}

#[derive(Default)]
pub(crate) struct Archive {
    pub(crate) legs: Vec<Leg>,
    pub(crate) eras: Vec<Era>,
    pub(crate) worths: ByKey<i64>,
    /// How often the spots of each fact have been tried, so that a fact with many spots does not take all the time.
    pub(crate) fact_tries: Vec<f32>,
    /// Indexes of eras, of an era's spots, and of facts.
    era_indexes: ByKey<usize>,
    spot_indexes: ByKey<usize>,
    fact_indexes: ByKey<usize>,
    state_bytes: Rc<Cell<usize>>,
    beats: usize,
}

impl Archive {
    pub(crate) fn add_leg(&mut self, from: Option<Way>, start: usize, beats: &[Beat]) -> usize {
        self.beats += beats.len();
        self.legs.push(Leg { from, start, beats: beats.into() });
        self.legs.len() - 1
    }

    /// The memory that it takes, by its own estimate.
    pub(crate) fn bytes(&self) -> usize {
        let ways = self.beats * size_of::<Beat>() + self.legs.len() * 2 * size_of::<Leg>();
        let places = self.worths.len() * 64 + self.spot_indexes.len() * 3 * size_of::<Spot>();
        self.state_bytes.get() + ways + places
    }

    /// `bytes` is the memory that the state takes.
    pub(crate) fn node_of(&self, state: Box<dyn State>, standing: Standing, way: Way, bytes: usize) -> Rc<Node> {
        self.state_bytes.set(self.state_bytes.get() + bytes);
        Rc::new(Node { state, standing, way, _charge: Charge { bytes, total: self.state_bytes.clone() } })
    }

    /// Forgets states until it takes no more than `most_bytes`, beginning with those that are least likely to be missed.
    pub(crate) fn make_room(&mut self, most_bytes: usize) {
        let is_outdone = |era: &Era| {
            self.eras.iter().any(|other| other.gains.course == era.gains.course && other.gains.rank > era.gains.rank)
        };
        let outdone = Vec::from_iter(self.eras.iter().map(is_outdone));
        for step in 0..16_u32 {
            if self.bytes() <= most_bytes {
                return;
            }
            self.forget(false, |era, spot, index, node| {
                let is_plain = spot.is_grounded && spot.fact == 0;
                match step {
                    0 => outdone[era] && !is_plain,
                    1 => index + 1 < spot.nodes.len() && (outdone[era] || !is_plain),
                    2 => !spot.is_grounded,
                    3 => index + 1 < spot.nodes.len(),
                    // Each further step takes half of what is left, by lot.
                    _ => (step >= 8 || !is_plain) && mix([node.way.leg as u64, step.into()]).is_multiple_of(2),
                }
            });
        }
    }

    /// `before` is the era that the try began in.
    fn era_of(&mut self, gains: &Arc<Gains>, before: Option<usize>) -> usize {
        *self.era_indexes.entry(gains.key).or_insert_with(|| {
            // A playtest that stands in begins with the items of an era that has been reached.
            let before =
                before.map(|index| &self.eras[index]).or(self.eras.iter().find(|era| era.gains.items == gains.items));
            let newest =
                before.and_then(|era| gains.items.difference(&era.gains.items).next().or(era.newest_item.as_ref()));
            self.eras.push(Era { gains: gains.clone(), newest_item: newest.cloned(), spots: Vec::new() });
            self.eras.len() - 1
        })
    }

    /// Keeps a state for each of its situations that has none as good.
    pub(crate) fn keep(&mut self, stage: &Stage, node: &Rc<Node>, situations: &[Situation], before: Option<usize>) {
        let standing = &node.standing;
        for situation in situations {
            let known = self.worths.get(&situation.key).copied();
            if known.is_some_and(|worth| worth >= standing.worth) {
                continue;
            }
            self.worths.insert(situation.key, standing.worth);
            let era = self.era_of(&standing.gains, before);
            let spots = &mut self.eras[era].spots;
            let index = *self.spot_indexes.entry(situation.spot).or_insert_with(|| {
                let next = self.fact_indexes.len() + 1;
                let fact = if situation.fact == 0 {
                    0
                } else {
                    *self.fact_indexes.entry(mix([situation.fact, era as u64])).or_insert(next)
                };
                self.fact_tries.resize(self.fact_tries.len().max(fact + 1), 0.0);
                let bias = 2.0 * f32::from(!standing.is_grounded) + 6.0 * f32::from(standing.is_apart)
                    - 6.0 * f32::from(situation.headway);
                let place = standing.place;
                let is_grounded = standing.is_grounded;
                spots.push(Spot {
                    place,
                    square: stage.chart.square_at(place),
                    is_grounded,
                    fact,
                    bias,
                    tries: 0.0,
                    is_reached: true,
                    nodes: Vec::new(),
                });

                spots.len() - 1
            });
            let spot = &mut spots[index];
            // A new way of moving there, or better health, is a new chance.
            if known.is_none_or(|worth| standing.worth - worth > 1 << 20) {
                spot.tries *= 0.7;
            }
            spot.is_reached = true;

            spot.nodes.retain(|(key, _)| *key != situation.key);
            spot.nodes.push((situation.key, node.clone()));
        }
    }

    /// Forgets the states that `is_lost` picks. Unless they `may_return`, their situations are no news again.
    pub(crate) fn forget(&mut self, may_return: bool, mut is_lost: impl FnMut(usize, &Spot, usize, &Node) -> bool) {
        for (era, spots) in self.eras.iter_mut().map(|era| &mut era.spots).enumerate() {
            for spot in spots {
                for index in (0..spot.nodes.len()).rev() {
                    if is_lost(era, spot, index, &spot.nodes[index].1) {
                        let (key, _) = spot.nodes.remove(index);

                        if may_return {
                            self.worths.remove(&key);
                            spot.tries = 0.0;
                            spot.is_reached = !spot.nodes.is_empty();
                        }
                    }
                }
            }
        }
    }

    /// The beats from a start to the end of `way`, with the index of that start.
    pub(crate) fn beats_of(&self, way: Way) -> (usize, Vec<Beat>) {
        let ways = Vec::from_iter(std::iter::successors(Some(way), |way| self.legs[way.leg].from));
        (
            self.legs[way.leg].start,
            ways.iter().rev().flat_map(|way| &self.legs[way.leg].beats[..way.beats]).copied().collect(),
        )
    }
}

/// What is held on each tick of these beats.
pub(crate) fn ticks_of(beats: &[Beat]) -> Vec<Held> {
    beats.iter().flat_map(|beat| std::iter::repeat_n(beat.held, beat.ticks.into())).collect()
}
