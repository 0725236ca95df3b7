//! What each round of a search goes after. A *lead* is one sight in one era. The search stays with a lead while it
//! gets nearer, and otherwise shares its time among them all.

use crate::Stage;
use crate::archive::Era;
use crate::chart::Distances;
use crate::sights::{Kind, Sight};
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

/// So many tables of distances are remembered.
const MOST_REMEMBERED: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Aim {
    /// By its index.
    Sight(usize),
    /// The nearest that is left of the gems, or of the places that are as good as each other.
    Gems,
    /// Whatever has been tried least.
    Anywhere,
}

#[derive(Clone, Copy, Default)]
struct Effort {
    /// The rounds since it last got nearer.
    rounds: f32,
    nearest: Option<u16>,
}

#[derive(Default)]
pub(crate) struct Leads {
    efforts: HashMap<(usize, Aim), Effort>,
    /// The latest is last.
    distances: Vec<(Aim, BTreeSet<String>, Rc<Distances>)>,
}

/// What a search wants, as far as leads go.
pub(crate) struct Wants<'a> {
    pub(crate) sights: &'a [Sight],
    pub(crate) is_wanted: &'a dyn Fn(usize) -> bool,
    pub(crate) has_ending: bool,
    /// So many of the first sights are places of which any will do.
    pub(crate) alternatives: usize,
    /// The sight that comes before all others.
    pub(crate) focus: Option<usize>,
    /// The only level that it cares about, if there is one.
    pub(crate) room: Option<usize>,
    /// How much of the time goes into looking around: 1 is as much as one sight gets.
    pub(crate) curiosity: f32,
}

impl Wants<'_> {
    fn is_in_the_crowd(&self, index: usize) -> bool {
        index < self.alternatives || self.sights[index].is_gem()
    }

    /// How many rounds of other leads a round of this one counts as. `None` if it is no lead in this era.
    fn weight_of(&self, index: usize, era: &Era) -> Option<f32> {
        let is_wanted = (self.is_wanted)(index);
        match &self.sights[index].kind {
            _ if self.focus == Some(index) && is_wanted => Some(0.1),
            _ if self.room.is_some_and(|room| room != self.sights[index].level) => None,
            Kind::Place(_) if is_wanted => Some(0.3),
            Kind::Checkpoint if is_wanted && self.has_ending => Some(2.0),
            Kind::Goal | Kind::Exit | Kind::Room if is_wanted => Some(1.0),
            Kind::Item(item) if !era.gains.items.contains(item) => {
                Some(if is_wanted || !self.has_ending { 1.0 } else { 4.0 })
            }
            Kind::Sender(signals) if signals.iter().any(|signal| !era.gains.signals.contains(signal)) => {
                Some(if self.has_ending { 6.0 } else { 2.0 })
            }
            Kind::Skip(item) if is_wanted && !era.gains.items.contains(item) => {
                Some(if self.has_ending { 1.0 } else { 4.0 })
            }
            _ => None,
        }
    }
}

impl Leads {
    pub(crate) fn distances(&mut self, stage: &Stage, wants: &Wants, era: &Era, aim: Aim) -> Option<Rc<Distances>> {
        let keys = stage.chart.keys_among(&era.gains.items);
        let entry = match self.distances.iter().position(|(own, own_keys, _)| *own == aim && *own_keys == keys) {
            Some(index) => self.distances.remove(index),
            None => {
                let is_meant = |index: &usize| match aim {
                    Aim::Sight(own) => own == *index,
                    _ => wants.is_in_the_crowd(*index) && (wants.is_wanted)(*index),
                };
                let sights = (0..wants.sights.len()).filter(is_meant).map(|index| &wants.sights[index]);
                let distances = (aim != Aim::Anywhere).then(|| stage.chart.distances_to(sights, &keys))?;
                (aim, keys, Rc::new(distances))
            }
        };
        let distances = entry.2.clone();
        self.distances.push(entry);
        if self.distances.len() > MOST_REMEMBERED {
            self.distances.remove(0);
        }
        Some(distances)
    }

    /// The index of an era, and what to go after in it.
    pub(crate) fn choose(&self, stage: &Stage, wants: &Wants, eras: &[Era]) -> Option<(usize, Aim)> {
        let top_rank = eras.iter().map(|era| era.gains.rank).max()?;
        let course_of = |sight: &Sight| stage.content.levels[sight.level].course;
        let (gems, others): (Vec<_>, Vec<_>) =
            (0..wants.sights.len()).partition(|index| wants.is_in_the_crowd(*index) && wants.focus != Some(*index));
        let courses_with_gems = BTreeSet::from_iter(
            gems.into_iter().filter(|index| (wants.is_wanted)(*index)).map(|index| course_of(&wants.sights[index])),
        );
        let mut best = None;
        for (index, era) in
            eras.iter().enumerate().filter(|(_, era)| era.spots.iter().any(|spot| !spot.nodes.is_empty()))
        {
            // Until the ending is found, the eras that are furthest along matter most. After that, each course's does.
            let is_a_peer = |other: &&Era| other.gains.course == era.gains.course;
            let rank = if wants.has_ending {
                eras.iter().filter(is_a_peer).map(|other| other.gains.rank).max()?
            } else {
                top_rank
            };
            let lag = 1.0 + (rank - era.gains.rank) as f32 * if wants.has_ending { 0.5 } else { 4.0 };
            let here = others.iter().filter(|sight| course_of(&wants.sights[**sight]) == era.gains.course);
            let sights = here.filter_map(|sight| Some((Aim::Sight(*sight), wants.weight_of(*sight, era)?)));
            let gems = courses_with_gems
                .contains(&era.gains.course)
                .then_some((Aim::Gems, if wants.has_ending || wants.alternatives > 0 { 0.4 } else { 12.0 }));
            for (aim, weight) in sights.chain(gems).chain([(Aim::Anywhere, 1.0 / wants.curiosity)]) {
                let effort = self.efforts.get(&(index, aim)).copied().unwrap_or_default();
                let remoteness = effort.nearest.map_or(0.0, |nearest| f32::from(nearest).sqrt() / 2.0);
                let turn = (effort.rounds + 1.0 + remoteness) * weight * lag;
                if best.is_none_or(|(least, _)| turn < least) {
                    best = Some((turn, (index, aim)));
                }
            }
        }
        best.map(|(_, lead)| lead)
    }

    /// Notes a round of a lead, from which its sight was so far. `has_news` is whether it found new ground.
    pub(crate) fn note(&mut self, lead: (usize, Aim), nearest: Option<u16>, has_news: bool) {
        let effort = self.efforts.entry(lead).or_default();
        if nearest.is_some_and(|nearest| effort.nearest.is_none_or(|old| nearest < old)) {
            *effort = Effort { rounds: effort.rounds / 4.0, nearest };
        } else {
            effort.rounds += if has_news { 0.4 } else { 1.0 };
        }
    }

    /// For when a gem has been taken, so that the nearest is another.
    pub(crate) fn forget_gems(&mut self) {
        self.distances.retain(|(aim, ..)| *aim != Aim::Gems);
        for ((_, aim), effort) in &mut self.efforts {
            if *aim == Aim::Gems {
                *effort = Effort { rounds: effort.rounds / 2.0, nearest: None };
            }
        }
    }
}
