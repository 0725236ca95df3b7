//! The whole state of a run, and the order of a tick.

use crate::course::{self, Course, Interlude};
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::{Count, Departure, Ledger};
use crate::part::Surroundings;
use crate::parts::Parts;
use crate::prepared::Prepared;
use crate::room::Room;
use crate::rules::RETRY;
use crate::stage::{Spot, Time, is_near_origin};
use crate::travel;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use std::collections::BTreeMap;
use talus_sim::{Buttons, Content, Inputs, MAX_PLAYERS, PIXEL, Rect, Settings, Start, Stopwatch, TICKS_PER_SECOND};

/// For this long after the goal the ending shows and the heroes stand still. Then, in a game of one level, they may
/// roam on.
const ENDING_TICKS: u32 = 12 * TICKS_PER_SECOND;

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
    pub(crate) course: Course,
    /// The tick from which [`Time::clock`] counts.
    clock_start: u32,
    #[serde(skip)]
    prepared: Prepared,
}

impl World {
    pub(crate) fn new(start: &Start) -> Self {
        Self {
            start: Spot { level: start.level, feet: start.feet },
            ledger: Ledger::new(start.progress.clone()),
            ..Self::default()
        }
    }

    pub(crate) fn is_plausible(&self, content: &Content) -> bool {
        let is_level = |level: usize| level < content.levels.len();
        let is_hero = |hero: &Hero| usize::from(hero.id) < MAX_PLAYERS && is_level(hero.level) && hero.is_plausible();
        is_level(self.start.level)
            && self.tick < 1 << 30
            && self.wipe < 1 << 15
            && self.clock_start <= self.tick
            && self.course.is_plausible(content)
            && self.start.feet.is_none_or(is_near_origin)
            && self.heroes.is_sorted_by(|a, b| a.id < b.id)
            && self.heroes.iter().all(is_hero)
            && self.rooms.iter().all(|(level, room)| is_level(*level) && room.is_plausible())
            && self.ledger.is_plausible(self.tick)
    }

    pub(crate) fn present(&self) -> impl DoubleEndedIterator<Item = &Hero> + Clone {
        self.heroes.iter().filter(|hero| hero.present)
    }

    pub(crate) fn time(&self) -> Time {
        Time { tick: self.tick, clock: self.tick - self.clock_start }
    }

    /// The map whose spawn stands in for a checkpoint, since a level has begun there.
    fn entrance(&self, content: &Content) -> Option<usize> {
        let (map, _) = self.ledger.progress.checkpoint.as_ref().filter(|(_, id)| *id == 0)?;
        content.levels.iter().position(|level| level.name == *map)
    }

    /// The checkpoint, or else the start. A checkpoint that an edit has removed leaves the start of its level.
    pub(crate) fn home(&self, content: &Content) -> Spot {
        let progress = &self.ledger.progress;
        let start_of_its_level = || {
            let (map, _) = progress.checkpoint.as_ref()?;
            let level = content.levels.iter().position(|level| level.name == *map)?;
            Some(content.start_of_course(level)).filter(|first| *first != content.start_of_course(self.start.level))
        };
        let spawn = || self.entrance(content).or_else(start_of_its_level).map(|level| Spot { level, feet: None });
        Parts::home(content, progress).or_else(spawn).unwrap_or(self.start)
    }

    pub(crate) fn shows_ending(&self, content: &Content) -> bool {
        self.ledger.ended_at.is_some_and(|ended| self.tick - ended < ENDING_TICKS || content.ends_for_good())
    }

    /// What is needed to look at these levels. It is worked out here only if the content has changed since the last tick.
    pub(crate) fn prepared_for(&self, content: &Content, levels: impl IntoIterator<Item = usize>) -> Prepared {
        let mut prepared = self.prepared.clone();
        prepared.follow_settings(content);
        for level in levels {
            prepared.follow_things(content, level);
            prepared.follow_ground(content, level, &self.ledger);
        }
        prepared
    }

    fn follow_ground(&mut self, content: &Content, level: usize) {
        let edited = self.prepared.follow_ground(content, level, &self.ledger);
        self.ledger.cleared.retain(|tile| tile.level != level);
        if let (Some(area), Some(room)) = (edited, self.rooms.get_mut(&level)) {
            room.parts.follow_ground(area);
        }
    }

    /// Makes sure that the level has a room, and that the room has taken in any edits.
    fn open_room(&mut self, content: &Content, level: usize) {
        self.follow_ground(content, level);
        let has_new_things = self.prepared.follow_things(content, level);
        if has_new_things {
            self.ledger.revise();
        }
        let stage = self.prepared.stage(content, level, self.time());
        let things = self.prepared.things(level);
        match self.rooms.get_mut(&level) {
            Some(room) if has_new_things => room.parts.follow_edits(things, &stage),
            Some(_) => {}
            None => _ = self.rooms.insert(level, Room::new(things, &stage, &self.ledger)),
        }
    }

    /// `arrival` is the event that it makes.
    fn put(&mut self, content: &Content, hero: usize, spot: Spot, arrival: Option<Kind>) {
        self.open_room(content, spot.level);
        let stage = self.prepared.stage(content, spot.level, self.time());
        let feet = spot.feet.unwrap_or(stage.level.spawn);
        // As far as a buried body looks for its way out.
        let around = Rect::spanning(feet, feet).grown(20 * stage.movement.body_size().height);
        let blocks = self.rooms[&spot.level].placed(self.prepared.things(spot.level), &stage).blocks_in(around);
        let hero = &mut self.heroes[hero];
        hero.stand_at(feet, &stage, &blocks);
        self.ledger.scripts.of_heroes.retain(|instance| instance.id != hero.id.into());
        if let Some(kind) = arrival {
            self.ledger.note(&stage, kind, hero.body.position, hero.id);
        }
    }

    fn admit(&mut self, content: &Content, inputs: &Inputs) {
        for (id, _) in inputs.present() {
            if let Err(place) = self.heroes.binary_search_by_key(&id, |hero| hero.id) {
                self.heroes.insert(place, Hero::new(id, &self.prepared.numbers().rules));
                self.put(content, place, self.home(content), None);
            }
        }
        let are_held_still = self.shows_ending(content) || self.course.interlude.is_some();
        for hero in &mut self.heroes {
            let buttons = inputs.0[usize::from(hero.id)];
            hero.present = buttons.is_some();
            hero.take_buttons(buttons.filter(|_| !are_held_still).unwrap_or(Buttons::NONE));
        }
    }

    fn update_room(&mut self, content: &Content, level: usize, stopwatch: &mut dyn Stopwatch) {
        self.ledger.visit(&content.levels[level]);
        self.open_room(content, level);

        // A hero may be carried some way before it moves.
        let numbers = self.prepared.numbers();
        let margin = 2 * numbers.movement.max_speed / PIXEL + numbers.movement.snap_limit;
        let here = self.present().filter(|hero| hero.level == level);
        let felt = here.fold(Rect::default(), |felt, hero| felt.union(hero.nearby(numbers).grown(margin)));
        for (other, _) in travel::neighbours(content, level, felt) {
            self.follow_ground(content, other);
        }

        let stage = self.prepared.stage(content, level, self.time());
        let here = self.heroes.iter_mut().filter(|hero| hero.present && hero.level == level);
        let mut heroes: SmallVec<[&mut Hero; MAX_PLAYERS]> = here.collect();
        if let Some(room) = self.rooms.get_mut(&level) {
            room.update(&mut heroes, &self.prepared, &stage, &mut self.ledger, stopwatch);
        }
    }

    /// Takes a hero through a door, across an edge, or back to the checkpoint.
    fn move_on(&mut self, content: &Content, index: usize) {
        let time = self.time();
        let is_last_standing = self.present().all(|other| other.id == self.heroes[index].id || other.is_down());
        let hero = &mut self.heroes[index];
        let stage = self.prepared.stage(content, hero.level, time);
        let bounds = stage.level.bounds;
        let has_fallen = hero.body.area(stage.movement).y > bounds.bottom() + stage.settings.camera.margin
            || !bounds.grown(travel::OUTSKIRTS).contains(hero.body.position)
            || hero.is_left_behind;
        let is_fall_deadly = stage.rules.deadly_falls == 1 || stage.rules.lives > 0 || hero.is_left_behind;
        if let Some(spot) = self.prepared.things(hero.level).exit(hero, &stage, &self.ledger) {
            self.put(content, index, spot, Some(Kind::Door));
        } else if let Some((level, shift)) = travel::map_at(content, hero.level, hero.body.position) {
            hero.cross(level, shift, content);
        } else if hero.wants_to_return() {
            self.put(content, index, self.home(content), Some(Kind::Warp));
        } else if has_fallen && is_fall_deadly && is_last_standing {
            hero.go_down(&stage, &mut self.ledger);
        } else if has_fallen {
            hero.deaths = hero.deaths.saturating_add(1);
            self.ledger.add(Count::Deaths);
            self.put(content, index, self.home(content), Some(Kind::Warp));
        }
    }

    /// Puts everyone at the checkpoint, in rooms that start afresh.
    fn gather(&mut self, content: &Content) {
        self.wipe = 0;
        self.rooms.clear();
        self.ledger.scripts.painted = None;
        for index in 0..self.heroes.len() {
            self.heroes[index].recover(&self.prepared.numbers().rules);
            self.put(content, index, self.home(content), Some(Kind::Warp));
        }
    }

    fn retry_if_all_are_down(&mut self, content: &Content) {
        let rules = self.prepared.numbers().rules;
        let are_down = self.present().next().is_some() && self.present().all(Hero::is_down);
        self.wipe = if are_down { self.wipe + 1 } else { 0 };
        let is_asked_for = rules.retry_button == 1 && self.present().any(|hero| hero.pressed.has(RETRY));
        if i32::from(self.wipe) < rules.retry_ticks && !is_asked_for {
            return;
        }
        for hero in &mut self.heroes {
            hero.deaths = hero.deaths.saturating_add(1);
        }
        self.ledger.add(Count::Deaths);
        match self.ledger.lives(&rules) {
            0 => {}
            1 => return self.end_the_last_life(content),
            lives => self.ledger.set_lives(lives - 1),
        }
        if rules.fresh_levels == 1 {
            self.clock_start = self.tick;
            self.ledger.silence();
        }
        self.gather(content);
    }

    /// The progress is put back at once, so that quitting during the interlude gains nothing.
    fn end_the_last_life(&mut self, content: &Content) {
        let first_map = &content.levels[content.start_of_course(self.home(content).level)];
        self.ledger.gain().checkpoint = Some((first_map.name.clone(), 0));
        self.ledger.set_lives(self.prepared.numbers().rules.lives.into());
        self.course.interlude = Some(Interlude::GameOver);
    }

    /// Begins the level whose entrance the progress names.
    fn begin_course(&mut self, content: &Content) {
        let Some(level) = self.entrance(content) else { return };
        if self.prepared.numbers().rules.fresh_levels == 1 {
            course::forget(content.levels[level].course, content, &mut self.ledger);
        }
        course::note_counts(&mut self.ledger);
        self.ledger.scripts.of_the_game.clear();
        self.ledger.scripts.shown.clear();
        self.ledger.silence();
        self.course = Course::new(content.start_of_course(level) == level);
        for hero in &mut self.heroes {
            hero.body.faces_left = false;
        }
        self.gather(content);
    }

    fn depart(&mut self, content: &Content, Departure { from, to, shows_results }: Departure) {
        self.course.finish(&content.levels[content.start_of_course(from)], &mut self.ledger);
        self.ledger.add(Count::Levels);
        course::keep_winnings(&mut self.ledger);
        if let Some(next) = to {
            self.ledger.gain().checkpoint = Some((content.levels[next].name.clone(), 0));
        }
        let interlude = Interlude::Results(to);
        if shows_results {
            self.course.interlude = Some(interlude);
        } else {
            self.go_on_after(content, interlude);
        }
    }

    fn go_on_after(&mut self, content: &Content, interlude: Interlude) {
        if interlude == Interlude::Results(None) {
            self.ledger.ended_at = Some(self.tick);
            return self.ledger.add(Count::Endings);
        }
        if interlude == Interlude::GameOver {
            self.ledger.reset(Count::Score);
        }
        self.clock_start = self.tick;
        self.begin_course(content);
    }

    /// Notes which heroes fit on one screen. They part further out than they meet, so that the split does not flicker.
    fn pair_up(&mut self, settings: &Settings) {
        let screen = settings.camera.screen();
        for own in 0..self.heroes.len() {
            let hero = &self.heroes[own];
            let fits = |other: &&Hero| {
                let gap = other.body.position - hero.body.position;
                let eighths = if hero.is_with(other) { 6 } else { 5 };
                other.level == hero.level
                    && gap.x.abs() < screen.width * eighths / 8
                    && gap.y.abs() < screen.height * (eighths - 1) / 8
            };
            self.heroes[own].company = self.heroes.iter().filter(fits).map(|other| 1 << other.id).sum();
        }
    }

    pub(crate) fn update(&mut self, content: &Content, inputs: &Inputs, stopwatch: &mut dyn Stopwatch) {
        self.tick += 1;
        self.ledger.begin_tick(self.tick);
        if self.prepared.follow_settings(content) {
            self.ledger.revise();
        }
        if self.tick == 1 {
            let is_at_a_start =
                self.start.feet.is_none() && content.start_of_course(self.start.level) == self.start.level;
            self.course = Course::new(is_at_a_start && self.ledger.progress.checkpoint.is_none());
            self.begin_course(content);
        }
        self.admit(content, inputs);
        if !self.stands_still(content) {
            self.play(content, stopwatch);
        } else if self.course.interlude.is_some()
            && let Some(interlude) = self.course.wait()
        {
            self.go_on_after(content, interlude);
        }
        self.pair_up(&content.settings);
        self.ledger.award_achievements(content, self.tick);
        stopwatch.lap("Doors and camera");
    }

    /// Whether nothing moves, because a screen shows over the level.
    pub(crate) fn stands_still(&self, content: &Content) -> bool {
        self.course.interlude.is_some() || (self.ledger.ended_at.is_some() && content.ends_for_good())
    }

    fn play(&mut self, content: &Content, stopwatch: &mut dyn Stopwatch) {
        let mut levels: SmallVec<[usize; MAX_PLAYERS]> = self.present().map(|hero| hero.level).collect();
        levels.sort_unstable();
        levels.dedup();
        self.rooms.retain(|level, _| levels.contains(level));
        for level in levels {
            self.update_room(content, level, stopwatch);
        }

        for index in 0..self.heroes.len() {
            if self.heroes[index].present {
                self.move_on(content, index);
            }
        }
        if let Some(hero) = self.heroes.iter().find(|hero| hero.present && self.ledger.ended_at.is_none()) {
            self.course.follow(hero, content, &self.prepared.numbers().rules);
        }
        match self.ledger.departure.take() {
            Some(departure) => self.depart(content, departure),
            None => self.retry_if_all_are_down(content),
        }
    }
}
