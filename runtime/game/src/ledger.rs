//! What all rooms share: progress, signals, events and banners.

use crate::event::{Event, Kind, REMEMBERED};
use crate::stage::Stage;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;
use talus_sim::{Content, Entity, Feat, Level, MapProgress, Point, Progress, Rules};

pub(crate) const DOUBLE_JUMP: &str = "double_jump";
pub(crate) const DASH: &str = "dash";
pub(crate) const BLAST: &str = "blast";
pub(crate) const ABILITIES: [&str; 3] = [DOUBLE_JUMP, DASH, BLAST];
pub(crate) const BANNER_TICKS: u16 = 240;

/// In the order of [`Count`].
pub(crate) const COUNTS: [&str; 9] =
    ["gems", "enemies", "bosses", "blocks", "boosts", "revives", "items", "rooms", "endings"];

#[derive(Clone, Copy)]
pub(crate) enum Count {
    Gems,
    Enemies,
    Bosses,
    Blocks,
    Boosts,
    Revives,
    Items,
    Rooms,
    Endings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Banner {
    Item(String),
    Achievement(String),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ledger {
    /// Shared between forks, since few ticks change it.
    pub(crate) progress: Arc<Progress>,
    /// The signals that are on for now, each with the ticks that it has left.
    held: BTreeMap<String, u32>,
    /// The signals as they stood when this tick began, so that the order of rooms and things does not matter.
    heard: BTreeSet<String>,
    pub(crate) events: Vec<Event>,
    /// The first is showing, and has been for `banner_age` ticks.
    pub(crate) banners: VecDeque<Banner>,
    pub(crate) banner_age: u16,
    /// The tick on which the goal was reached.
    pub(crate) ended_at: Option<u32>,
    /// The heading of the ending.
    pub(crate) last_words: String,
}

impl Ledger {
    pub(crate) fn new(progress: Arc<Progress>) -> Self {
        Self { progress, ..Self::default() }
    }

    pub(crate) fn is_plausible(&self, tick: u32) -> bool {
        self.events.iter().all(|event| event.tick <= tick && crate::stage::is_near_origin(event.at))
            && self.ended_at.is_none_or(|ended| ended <= tick)
            && self.banner_age <= BANNER_TICKS
            && self
                .progress
                .maps
                .values()
                .flat_map(|map| &map.cells)
                .all(|(_, cell)| crate::stage::is_near_origin(Point::new(cell.x, cell.y)))
    }

    pub(crate) fn begin_tick(&mut self, tick: u32) {
        self.events.retain(|event| tick - event.tick < REMEMBERED);
        if !self.heard.iter().eq(self.held.keys()) {
            self.heard = self.held.keys().cloned().collect();
        }
        self.held.retain(|_, left| {
            *left = left.saturating_sub(1);
            *left > 0
        });
        self.banner_age += u16::from(!self.banners.is_empty());
        if self.banner_age >= BANNER_TICKS {
            self.banners.pop_front();
            self.banner_age = 0;
        }
    }

    pub(crate) fn gain(&mut self) -> &mut Progress {
        Arc::make_mut(&mut self.progress)
    }

    pub(crate) fn gain_in(&mut self, level: &Level) -> &mut MapProgress {
        self.gain().maps.entry(level.name.clone()).or_default()
    }

    pub(crate) fn visit(&mut self, level: &Level) {
        if !self.progress.maps.contains_key(&level.name) {
            self.gain_in(level);
            self.add(Count::Rooms);
        }
    }

    pub(crate) fn add(&mut self, count: Count) {
        let count = self.gain().counts.entry(COUNTS[count as usize].into()).or_default();
        *count = count.saturating_add(1);
    }

    pub(crate) fn count(&self, count: Count) -> u32 {
        self.progress.count(COUNTS[count as usize])
    }

    /// Whether the object has been taken, opened or beaten for good.
    pub(crate) fn is_done(&self, level: &Level, entity: &Entity) -> bool {
        self.progress.maps.get(&level.name).is_some_and(|map| map.objects.contains(&entity.id))
    }

    pub(crate) fn finish(&mut self, level: &Level, entity: &Entity) {
        self.gain_in(level).objects.insert(entity.id);
    }

    pub(crate) fn has(&self, item: &str, rules: &Rules) -> bool {
        let from_the_start = ABILITIES.into_iter().zip([rules.double_jump, rules.dash, rules.blast]);
        self.progress.items.contains(item) || from_the_start.into_iter().any(|ability| ability == (item, 1))
    }

    /// Turns the object's `signal` on for `ticks`, or for good.
    pub(crate) fn send(&mut self, entity: &Entity, ticks: Option<u32>) {
        for signal in entity.text("signal").split_whitespace() {
            match ticks {
                Some(ticks) => {
                    let left = self.held.entry(signal.into()).or_default();
                    *left = ticks.max(*left);
                }
                None => _ = self.gain().signals.insert(signal.into()),
            }
        }
    }

    pub(crate) fn is_on(&self, signal: &str) -> bool {
        self.heard.contains(signal) || self.progress.signals.contains(signal)
    }

    /// Whether all that the object's `signal` and `item` ask for is there.
    pub(crate) fn allows(&self, entity: &Entity, rules: &Rules) -> bool {
        let item = entity.text("item");
        entity.text("signal").split_whitespace().all(|signal| self.is_on(signal))
            && (item.is_empty() || self.has(item, rules))
    }

    pub(crate) fn note(&mut self, stage: &Stage, kind: Kind, at: Point, source: impl Into<u32>) {
        self.events.push(Event { kind, tick: stage.tick, level: Some(stage.index), at, source: source.into() });
    }

    /// The ticks since the thing caused such an event, if that was lately.
    pub(crate) fn age(&self, stage: &Stage, kind: Kind, source: impl Into<u32>) -> Option<u32> {
        let wanted = (kind, Some(stage.index), source.into());
        let latest = self.events.iter().rfind(|event| (event.kind, event.level, event.source) == wanted);
        latest.map(|event| stage.tick - event.tick)
    }

    pub(crate) fn award_achievements(&mut self, content: &Content, tick: u32) {
        for (source, achievement) in (0..).zip(&content.media.achievements) {
            let is_earned = match &achievement.earned_by {
                _ if self.progress.achievements.contains(&achievement.id) => false,
                Feat::Count { name, at_least } => self.progress.count(name) >= *at_least,
                Feat::Item(item) => self.progress.items.contains(item),
                Feat::Signal(signal) => self.is_on(signal),
            };
            if is_earned {
                self.gain().achievements.insert(achievement.id.clone());
                self.banners.push_back(Banner::Achievement(achievement.id.clone()));
                self.events.push(Event { kind: Kind::Achievement, tick, level: None, at: Point::ZERO, source });
            }
        }
    }
}
