//! What all rooms share: progress, signals, events and banners.

use crate::event::{Event, Kind, REMEMBERED};
use crate::ground::{LayerCell, Tile};
use crate::inventory::ABILITIES;
use crate::rules::Rules;
use crate::stage::{Stage, is_near_origin};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use talus_sim::{Content, Entity, Feat, Level, MapProgress, Point, Progress, Rect};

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

/// The names in an object's `signal`.
#[derive(Debug)]
pub(crate) struct Signals(Vec<String>);

impl Signals {
    pub(crate) fn of(entity: &Entity) -> Self {
        Self(entity.text("signal").split_whitespace().map(String::from).collect())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// What an object's `signal` and `item` ask for.
#[derive(Debug)]
pub(crate) struct Condition {
    pub(crate) signals: Signals,
    pub(crate) item: Option<String>,
}

impl Condition {
    pub(crate) fn of(entity: &Entity) -> Self {
        Self {
            signals: Signals::of(entity),
            item: Some(entity.text("item").to_owned()).filter(|item| !item.is_empty()),
        }
    }
}

/// A signal that is on for a while.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Held {
    ticks_left: u32,
    /// Whether it was on when this tick began. Things go by that, so that the order of rooms and things does not matter.
    is_heard: bool,
}

/// A tile that has been collected or broken.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cleared {
    pub(crate) level: usize,
    pub(crate) cell: LayerCell,
    pub(crate) area: Rect,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ledger {
    /// Shared between forks, since few ticks change it.
    pub(crate) progress: Arc<Progress>,
    held: BTreeMap<String, Held>,
    pub(crate) events: Vec<Event>,
    /// The first is showing, and has been for `banner_age` ticks.
    pub(crate) banners: VecDeque<Banner>,
    pub(crate) banner_age: u16,
    /// The tick on which the goal was reached.
    pub(crate) ended_at: Option<u32>,
    /// The heading of the ending.
    pub(crate) last_words: String,
    /// The tiles that are in the progress, and have yet to leave their level's ground.
    #[serde(skip)]
    pub(crate) cleared: Vec<Cleared>,
    /// Grows whenever a condition may have come true or false. It only saves looking at what cannot have changed.
    #[serde(skip)]
    revision: u64,
    #[serde(skip)]
    awarded_at: Option<u64>,
}

impl Ledger {
    pub(crate) fn new(progress: Arc<Progress>) -> Self {
        Self { progress, ..Self::default() }
    }

    pub(crate) fn is_plausible(&self, tick: u32) -> bool {
        let mut cells = self.progress.maps.values().flat_map(|map| &map.cells);
        self.events.iter().all(|event| event.tick <= tick && is_near_origin(event.at))
            && self.ended_at.is_none_or(|ended| ended <= tick)
            && self.banner_age <= BANNER_TICKS
            && cells.all(|(_, cell)| is_near_origin(Point::new(cell.x, cell.y)))
    }

    pub(crate) fn begin_tick(&mut self, tick: u32) {
        self.events.retain(|event| tick - event.tick < REMEMBERED);
        self.held.retain(|_, held| {
            let is_on = held.ticks_left > 0;
            self.revision += u64::from(is_on != held.is_heard);
            held.is_heard = is_on;
            held.ticks_left = held.ticks_left.saturating_sub(1);
            is_on
        });
        self.banner_age += u16::from(!self.banners.is_empty());
        if self.banner_age >= BANNER_TICKS {
            self.banners.pop_front();
            self.banner_age = 0;
        }
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// For when the content has been edited.
    pub(crate) fn revise(&mut self) {
        self.revision += 1;
    }

    pub(crate) fn gain(&mut self) -> &mut Progress {
        self.revise();
        Arc::make_mut(&mut self.progress)
    }

    fn gain_in(&mut self, level: &Level) -> &mut MapProgress {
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

    /// Whether the object with this id has been taken, opened or beaten for good.
    pub(crate) fn is_done(&self, level: &Level, id: u32) -> bool {
        self.progress.maps.get(&level.name).is_some_and(|map| map.objects.contains(&id))
    }

    pub(crate) fn finish(&mut self, level: &Level, id: u32) {
        self.gain_in(level).objects.insert(id);
    }

    /// Takes a tile away for good. Returns whether it was still there.
    pub(crate) fn clear(&mut self, stage: &Stage, tile: &Tile) -> bool {
        let cell = (tile.layer.id, tile.cell);
        let is_new = self.gain_in(stage.level).cells.insert(cell);
        if is_new {
            self.cleared.push(Cleared { level: stage.index, cell, area: tile.area });
        }
        is_new
    }

    pub(crate) fn has(&self, item: &str, rules: &Rules) -> bool {
        let from_the_start = ABILITIES.into_iter().zip([rules.double_jump, rules.dash, rules.blast]);
        self.progress.items.contains(item) || from_the_start.into_iter().any(|ability| ability == (item, 1))
    }

    /// Turns them on for `ticks`, or for good.
    pub(crate) fn send(&mut self, signals: &Signals, ticks: Option<u32>) {
        for signal in &signals.0 {
            match (ticks, self.held.get_mut(signal)) {
                (Some(ticks), Some(held)) => held.ticks_left = held.ticks_left.max(ticks),
                (Some(ticks), None) => {
                    _ = self.held.insert(signal.clone(), Held { ticks_left: ticks, is_heard: false })
                }
                (None, _) => _ = self.gain().signals.insert(signal.clone()),
            }
        }
    }

    fn is_on(&self, signal: &str) -> bool {
        self.held.get(signal).is_some_and(|held| held.is_heard) || self.progress.signals.contains(signal)
    }

    pub(crate) fn allows(&self, condition: &Condition, rules: &Rules) -> bool {
        condition.signals.0.iter().all(|signal| self.is_on(signal))
            && condition.item.as_ref().is_none_or(|item| self.has(item, rules))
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
        if self.awarded_at == Some(self.revision) {
            return;
        }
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
        self.awarded_at = Some(self.revision);
    }
}

/// The things of one part that wait for conditions, and must be looked at on this tick. Those that have come to rest are
/// left alone until a condition may have changed, so thousands of them cost nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Restless {
    /// The ledger's revision when all were last looked at.
    revision: Option<u64>,
    indexes: Vec<usize>,
}

impl Restless {
    /// `update` moves the thing with an index below `count`, and returns whether it may move on the next tick too.
    pub(crate) fn update(&mut self, count: usize, revision: u64, mut update: impl FnMut(usize) -> bool) {
        if self.revision.replace(revision) == Some(revision) {
            self.indexes.retain(|index| update(*index));
        } else {
            self.indexes.clear();
            self.indexes.extend((0..count).filter(|index| update(*index)));
        }
    }
}
