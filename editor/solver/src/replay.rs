//! Confirming all that a search has reached, by playing its runs from a new game. Runs share their beginnings, and so
//! are played as one tree.

use crate::archive::ticks_of;
use crate::{Purpose, Search};
use std::collections::{BTreeMap, HashSet};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    /// The sight with this index should be reached.
    Sight(usize),
    /// The leg with this index begins.
    Branch(usize),
}

#[derive(Default)]
struct Tree {
    /// The legs that begin at one of the search's starts.
    roots: Vec<usize>,
    /// For each leg, what happens after so many of its beats.
    events: BTreeMap<usize, Vec<(usize, Event)>>,
}

impl Tree {
    fn of(search: &Search) -> Self {
        let mut tree = Self::default();
        let mut listed = HashSet::new();
        for (sight, node) in search.reached.iter().enumerate() {
            let Some(node) = node else { continue };
            let mut leg = node.way.leg;
            tree.events.entry(leg).or_default().push((node.way.beats, Event::Sight(sight)));
            while listed.insert(leg) {
                let Some(from) = search.archive.legs[leg].from else {
                    tree.roots.push(leg);
                    break;
                };
                tree.events.entry(from.leg).or_default().push((from.beats, Event::Branch(leg)));
                leg = from.leg;
            }
        }
        tree
    }
}

impl Search {
    /// The indexes of the sights that their runs really reach.
    pub(crate) fn replayed(&self) -> HashSet<usize> {
        let mut tree = Tree::of(self);
        let mut pending = Vec::new();
        for leg in tree.roots {
            let start = &self.starts[self.archive.legs[leg].start];
            pending.push((leg, start.play(&self.stage, |_, _| true)));
        }
        let mut confirmed = HashSet::new();
        while let Some((leg, mut state)) = pending.pop() {
            let mut events = tree.events.remove(&leg).unwrap_or_default();
            events.sort_unstable();
            let mut played = 0;
            for (beats, event) in events {
                for held in ticks_of(&self.archive.legs[leg].beats[played..beats]) {
                    self.stage.tick(&mut *state, held);
                }
                played = beats;
                match event {
                    Event::Sight(sight) => {
                        if Purpose::Sight(self.sights[sight].clone()).is_met(&self.stage, &*state) {
                            confirmed.insert(sight);
                        }
                    }
                    Event::Branch(next) => pending.push((next, state.fork())),
                }
            }
        }
        confirmed
    }
}
