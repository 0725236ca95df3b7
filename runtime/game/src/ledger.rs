//! What all rooms share: progress, signals, events and banners.

use crate::event::{Event, Kind, REMEMBERED};
use crate::ground::{LayerCell, Tile};
use crate::inventory::Abilities;
use crate::rules::{BREAKABLE, Rules, TOUGH};
use crate::script_state::ScriptState;
use crate::signals::{Condition, Signals, Test};
use crate::stage::{Stage, is_near_origin};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use talus_sim::{Content, Feat, Level, MapProgress, Point, Progress, Rect, Saved};

pub(crate) const BANNER_TICKS: u16 = 240;

/// In the order of [`Count`].
pub(crate) const COUNTS: [&str; 12] = [
    "gems", "enemies", "bosses", "blocks", "boosts", "revives", "items", "rooms", "endings", "levels", "deaths",
    "score",
];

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
    Levels,
    Deaths,
    Score,
}

impl Count {
    /// The saved field with its value when the level began, for the counts that have one.
    pub(crate) fn field_at_start(self) -> &'static str {
        match self {
            Self::Gems => "at_start:gems",
            Self::Enemies => "at_start:enemies",
            Self::Deaths => "at_start:deaths",
            _ => "",
        }
    }
}

/// The saved field of the lives that are left, once one has been lost or won.
pub(crate) const LIVES: &str = "lives";
const MOST_LIVES: i64 = 99;

/// How the players leave a level.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Departure {
    /// The map that they leave, and the one that they go to. Without that the game ends.
    pub(crate) from: usize,
    pub(crate) to: Option<usize>,
    pub(crate) shows_results: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Banner {
    Item(String),
    Achievement(String),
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
    pub(crate) scripts: ScriptState,
    /// The signals that have been turned on for good since this tick began.
    rising: Vec<String>,
    /// The signals that have come on as this tick began.
    #[serde(skip)]
    pub(crate) risen: Vec<String>,
    /// The tiles that are in the progress, and have yet to leave their level's ground.
    #[serde(skip)]
    pub(crate) cleared: Vec<Cleared>,
    /// It is carried out at the end of the tick in which it was asked for.
    #[serde(skip)]
    pub(crate) departure: Option<Departure>,
    /// With the revision that they were worked out at.
    #[serde(skip)]
    abilities: Option<(u64, Abilities)>,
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
            && self.scripts.is_plausible(tick)
            && cells.all(|(_, cell)| is_near_origin(Point::new(cell.x, cell.y)))
    }

    pub(crate) fn begin_tick(&mut self, tick: u32) {
        self.events.retain(|event| tick - event.tick < REMEMBERED);
        self.scripts.begin_tick(tick);
        self.risen.clear();
        self.risen.append(&mut self.rising);
        self.held.retain(|name, held| {
            let is_on = held.ticks_left > 0;
            if is_on && !held.is_heard {
                self.risen.push(name.clone());
            }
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
        self.add_many(count, 1);
    }

    pub(crate) fn add_many(&mut self, count: Count, more: i32) {
        if more > 0 {
            let count = self.gain().counts.entry(COUNTS[count as usize].into()).or_default();
            *count = count.saturating_add(more as u32);
        }
    }

    /// Adds to a count or takes from it. It never falls below 0.
    pub(crate) fn change(&mut self, count: Count, by: i32) {
        let changed = self.count(count).saturating_add_signed(by);
        if changed != self.count(count) {
            self.gain().counts.insert(COUNTS[count as usize].into(), changed);
        }
    }

    pub(crate) fn reset(&mut self, count: Count) {
        self.gain().counts.remove(COUNTS[count as usize]);
    }

    pub(crate) fn saved_integer(&self, field: &str) -> Option<i64> {
        match self.progress.values.get(field)? {
            Saved::Integer(value) => Some(*value),
            _ => None,
        }
    }

    /// Since the level began.
    pub(crate) fn count_in_level(&self, count: Count) -> u32 {
        let before = self.saved_integer(count.field_at_start()).and_then(|before| u32::try_from(before).ok());
        self.count(count).saturating_sub(before.unwrap_or(0))
    }

    /// With the one that is being played. It is 0 in a game without lives.
    pub(crate) fn lives(&self, rules: &Rules) -> i64 {
        let saved = self.saved_integer(LIVES).filter(|_| rules.lives > 0);
        saved.map_or(rules.lives.into(), |lives| lives.clamp(1, MOST_LIVES))
    }

    pub(crate) fn set_lives(&mut self, lives: i64) {
        self.gain().values.insert(LIVES.into(), Saved::Integer(lives.min(MOST_LIVES)));
    }

    pub(crate) fn win_life(&mut self, stage: &Stage, at: Point) {
        if stage.rules.lives > 0 {
            self.set_lives(self.lives(stage.rules) + 1);
        }
        self.note(stage, Kind::Life, at, self.lives(stage.rules) as u32);
    }

    pub(crate) fn win_gem(&mut self, stage: &Stage, at: Point) {
        self.add(Count::Gems);
        self.add_many(Count::Score, stage.rules.gem_score);
        self.note(stage, Kind::Gem, at, self.count(Count::Gems));
        if self.count(Count::Gems).is_multiple_of(stage.rules.gems_for_a_life as u32) {
            self.win_life(stage, at);
        }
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

    /// Breaks the breakable tiles in `area`, and with `is_strong` the tough ones too. Returns whether there were any.
    pub(crate) fn break_tiles(&mut self, stage: &Stage, area: Rect, is_strong: bool) -> bool {
        let mut has_broken = false;
        stage.ground.tiles_in(area, &[BREAKABLE, TOUGH], |tile| {
            if (tile.role == BREAKABLE || is_strong) && self.clear(stage, &tile) {
                self.add(Count::Blocks);
                self.note(stage, Kind::Break, tile.area.centre(), self.count(Count::Blocks));
                has_broken = true;
            }
        });
        has_broken
    }

    pub(crate) fn abilities(&mut self, rules: &Rules) -> Abilities {
        self.abilities.take_if(|(revision, _)| *revision != self.revision);
        self.abilities.get_or_insert_with(|| (self.revision, Abilities::of(&self.progress, rules))).1
    }

    pub(crate) fn has(&self, item: &str, rules: &Rules) -> bool {
        self.progress.items.contains(item) || Abilities::is_switched_on(item, rules)
    }

    /// Turns them on for `ticks`, or for good.
    pub(crate) fn send(&mut self, signals: &Signals, ticks: Option<u32>) {
        for signal in &signals.0 {
            match (ticks, self.held.get_mut(signal)) {
                (Some(ticks), Some(held)) => held.ticks_left = held.ticks_left.max(ticks),
                (Some(ticks), None) => {
                    _ = self.held.insert(signal.clone(), Held { ticks_left: ticks, is_heard: false })
                }
                (None, _) if self.progress.signals.contains(signal) => {}
                (None, _) => {
                    self.gain().signals.insert(signal.clone());
                    self.rising.push(signal.clone());
                }
            }
        }
    }

    pub(crate) fn clues(&self, found: &mut Vec<talus_sim::Clue>) {
        let mut all_held = 0;
        for name in self.held.keys() {
            all_held ^= talus_sim::Clue::new(name, []).key;
        }
        if !self.held.is_empty() {
            found.push(talus_sim::Clue { key: all_held, reach: 2, headway: self.held.len().min(255) as u8 - 1 });
        }
        if self.events.iter().any(|event| event.kind == Kind::Break) {
            found.push(talus_sim::Clue::new("broken", [self.count(Count::Blocks).min(1 << 20) as i32]));
        }
    }

    pub(crate) fn held_count(&self) -> usize {
        self.held.len()
    }

    /// Ends those that are on only for a while.
    pub(crate) fn silence(&mut self) {
        self.held.clear();
        self.revise();
    }

    pub(crate) fn passes(&self, term: &[Test]) -> bool {
        term.iter().any(|test| self.is_on(&test.signal) == test.wants_on)
    }

    fn is_on(&self, signal: &str) -> bool {
        self.held.get(signal).is_some_and(|held| held.is_heard) || self.progress.signals.contains(signal)
    }

    pub(crate) fn allows(&self, condition: &Condition, rules: &Rules) -> bool {
        condition.terms.iter().all(|term| self.passes(term))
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
