//! The whole state of a run, and the order of a tick.

use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::parts::{checkpoint, door};
use crate::room::Room;
use crate::stage::{Stage, is_near_origin};
use crate::{screen, travel};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;
use talus_sim::{
    Audio, Block, Buttons, Content, Frame, Inputs, MAX_PLAYERS, PlayerReport, Point, Progress, Start, State, Stopwatch,
    View,
};

/// Ticks from when the last player goes down until all return to the checkpoint.
pub(crate) const WIPE_TICKS: u16 = 90;

/// Where feet stand.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Spot {
    pub(crate) level: usize,
    /// `None` is the level's spawn.
    pub(crate) feet: Option<Point>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct World {
    pub(crate) tick: u32,
    start: Spot,
    /// In order of id.
    pub(crate) heroes: Vec<Hero>,
    /// Only the levels that a player is in. Leaving one resets it.
    pub(crate) rooms: BTreeMap<usize, Room>,
    pub(crate) ledger: Ledger,
    /// Ticks since the last player went down.
    pub(crate) wipe: u16,
}

impl World {
    pub(crate) fn new(start: &Start) -> Self {
        let (start, ledger) = (Spot { level: start.level, feet: start.feet }, Ledger::new(start.progress.clone()));
        Self { start, ledger, ..Self::default() }
    }

    pub(crate) fn is_plausible(&self, content: &Content) -> bool {
        let is_level = |level: usize| level < content.levels.len();
        is_level(self.start.level)
            && self.tick < 1 << 30
            && self.wipe <= WIPE_TICKS
            && self.start.feet.is_none_or(is_near_origin)
            && self.heroes.is_sorted_by(|a, b| a.id < b.id)
            && self
                .heroes
                .iter()
                .all(|hero| usize::from(hero.id) < MAX_PLAYERS && is_level(hero.level) && hero.is_plausible())
            && self.rooms.iter().all(|(level, room)| is_level(*level) && room.is_plausible())
            && self.ledger.is_plausible(self.tick)
    }

    pub(crate) fn stage<'a>(&self, content: &'a Content, level: usize) -> Stage<'a> {
        Stage::new(content, level, &self.ledger.progress, self.tick)
    }

    pub(crate) fn present(&self) -> impl DoubleEndedIterator<Item = &Hero> + Clone {
        self.heroes.iter().filter(|hero| hero.present)
    }

    /// The checkpoint, or else the start.
    pub(crate) fn home(&self, content: &Content) -> Spot {
        checkpoint::current(content, &self.ledger.progress).unwrap_or(self.start)
    }

    fn put(&mut self, content: &Content, hero: usize, spot: Spot, kind: Option<Kind>) {
        let stage = self.stage(content, spot.level);
        let blocks = self.rooms.entry(spot.level).or_insert_with(|| Room::new(&stage, &self.ledger)).blocks(&stage);
        let hero = &mut self.heroes[hero];
        hero.stand_at(spot.feet.unwrap_or(stage.level.spawn), &stage, &blocks);
        kind.into_iter().for_each(|kind| self.ledger.note(&stage, kind, hero.body.position, hero.id));
    }

    fn admit(&mut self, content: &Content, inputs: &Inputs) {
        for (id, _) in inputs.present() {
            if let Err(place) = self.heroes.binary_search_by_key(&id, |hero| hero.id) {
                self.heroes.insert(place, Hero::new(id, &content.settings.rules));
                self.put(content, place, self.home(content), None);
            }
        }
        for hero in &mut self.heroes {
            let buttons = inputs.0[usize::from(hero.id)];
            hero.present = buttons.is_some();
            hero.take_buttons(
                buttons.filter(|_| !screen::shows_ending(&self.ledger, self.tick)).unwrap_or(Buttons::NONE),
            );
        }
    }

    fn update_rooms(&mut self, content: &Content, stopwatch: &mut dyn Stopwatch) {
        let mut left = std::mem::take(&mut self.rooms);
        let mut levels: Vec<_> = self.present().map(|hero| hero.level).collect();
        levels.sort_unstable();
        levels.dedup();
        for level in levels {
            self.ledger.visit(&content.levels[level]);
            let stage = self.stage(content, level);
            let mut room = left.remove(&level).unwrap_or_else(|| Room::new(&stage, &self.ledger));
            let mut heroes: Vec<_> =
                self.heroes.iter_mut().filter(|hero| hero.present && hero.level == level).collect();
            room.update(&mut heroes, &stage, &mut self.ledger, stopwatch);
            self.rooms.insert(level, room);
        }
    }

    /// Takes a hero through a door, across an edge, or back to the checkpoint.
    fn move_on(&mut self, content: &Content, index: usize) {
        let (hero, settings) = (&mut self.heroes[index], &content.settings);
        let (bounds, area) = (content.levels[hero.level].bounds, hero.body.area(&settings.scaled_movement()));
        if let Some(spot) = door::entered_by(hero, content, &self.ledger) {
            self.put(content, index, spot, Some(Kind::Door));
        } else if let Some((level, shift)) = travel::map_at(content, hero.level, hero.body.position) {
            hero.cross(level, shift, content);
        } else if hero.wants_to_return() {
            self.put(content, index, self.home(content), Some(Kind::Warp));
        } else if area.y > bounds.bottom() + settings.camera.margin
            || !bounds.grown(travel::OUTSKIRTS).contains(hero.body.position)
        {
            hero.deaths = hero.deaths.saturating_add(1);
            self.put(content, index, self.home(content), Some(Kind::Warp));
        }
    }

    fn return_if_all_are_down(&mut self, content: &Content) {
        let are_down = self.present().next().is_some() && self.present().all(Hero::is_down);
        self.wipe = if are_down { self.wipe + 1 } else { 0 };
        if self.wipe >= WIPE_TICKS {
            (self.wipe, self.rooms) = Default::default();
            for index in 0..self.heroes.len() {
                let hero = &mut self.heroes[index];
                (hero.energy, hero.deaths) =
                    (Hero::start_energy(&content.settings.rules), hero.deaths.saturating_add(1));
                self.put(content, index, self.home(content), Some(Kind::Warp));
            }
        }
    }
}

impl State for World {
    fn update(&mut self, content: &Content, inputs: &Inputs) {
        self.update_in_phases(content, inputs, &mut ());
    }

    fn update_in_phases(&mut self, content: &Content, inputs: &Inputs, stopwatch: &mut dyn Stopwatch) {
        self.tick += 1;
        self.ledger.begin_tick(self.tick);
        self.admit(content, inputs);
        self.update_rooms(content, stopwatch);
        for index in 0..self.heroes.len() {
            if self.heroes[index].present {
                self.move_on(content, index);
            }
        }
        self.return_if_all_are_down(content);
        crate::camera::pair_up(&mut self.heroes, &content.settings);
        self.ledger.award_achievements(content, self.tick);
        stopwatch.lap("Doors and camera");
    }

    fn draw(&self, content: &Content, view: &View) -> Frame {
        screen::draw(self, content, view)
    }

    fn audio(&self, content: &Content, view: &View) -> Audio {
        screen::audio(self, content, view)
    }

    fn progress(&self) -> Arc<Progress> {
        self.ledger.progress.clone()
    }

    fn has_ended(&self) -> bool {
        self.ledger.ended_at.is_some()
    }

    fn players(&self) -> Vec<PlayerReport> {
        let report = |hero: &Hero| PlayerReport {
            id: hero.id,
            level: hero.level,
            body: hero.body.clone(),
            energy: hero.energy.into(),
            deaths: hero.deaths,
        };
        self.present().map(report).collect()
    }

    fn blocks(&self, content: &Content, level: usize) -> Vec<Block> {
        self.rooms.get(&level).map(|room| room.blocks(&self.stage(content, level))).unwrap_or_default()
    }

    fn fork(&self) -> Box<dyn State> {
        Box::new(self.clone())
    }

    fn describe(&self) -> Vec<u8> {
        rmp_serde::to_vec_named(self).expect("plain data always serialises")
    }

    fn to_bytes(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("plain data always serialises")
    }
}
