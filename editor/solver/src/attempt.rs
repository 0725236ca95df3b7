//! One try: random moves from a state that has been kept, noting each situation that is new. Tries run on any thread.

use crate::chart::Distances;
use crate::era::{Gains, mix};
use crate::moves::{Footing, Style};
use crate::sights::Sight;
use crate::{Held, Place, Stage};
use fastrand::Rng;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::Arc;
use talus_sim::{Buttons, Direction, PIXEL, PlayerReport, Progress, Solids, State};

/// The most ticks between two looks at the state.
const BEAT: u32 = 4;
const LONGEST_TRY: u32 = 480;
const LONGEST_INTERLUDE: u32 = 1200;
/// In ticks: what a change of buttons counts as, and how much shorter a way must be to replace another.
const COST_OF_A_CHANGE: u32 = 3;
const WORTH_REPLACING: i64 = 40;
/// What one more fifth of health outweighs.
const WORTH_OF_HEALTH: i64 = 1 << 24;

/// For keys that are hashes already.
#[derive(Default)]
pub(crate) struct Unhashed(u64);

impl Hasher for Unhashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |key, byte| key.rotate_left(8) ^ u64::from(*byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

pub(crate) type ByKey<T> = HashMap<u64, T, BuildHasherDefault<Unhashed>>;

/// A few ticks of one try, with where they left the heroes.
#[derive(Clone, Copy)]
pub(crate) struct Beat {
    pub(crate) ticks: u16,
    pub(crate) held: Held,
    pub(crate) places: [Place; 2],
    pub(crate) is_grounded: bool,
}

/// A coarse situation: a *spot*, which is a place together with one fact about the world, and a way of moving there.
#[derive(Clone, Copy)]
pub(crate) struct Situation {
    pub(crate) key: u64,
    pub(crate) spot: u64,
    /// 0 if there is none.
    pub(crate) fact: u64,
    pub(crate) headway: u8,
}

/// What is known of a state that is kept, apart from the state itself.
#[derive(Clone)]
pub(crate) struct Standing {
    pub(crate) gains: Arc<Gains>,
    /// The hero who was last moved.
    pub(crate) mover: usize,
    pub(crate) place: Place,
    pub(crate) is_grounded: bool,
    pub(crate) is_apart: bool,
    pub(crate) held: Held,
    pub(crate) ticks: u32,
    pub(crate) cost: u32,
    pub(crate) worth: i64,
}

pub(crate) struct Find {
    pub(crate) state: Box<dyn State>,
    pub(crate) standing: Standing,
    /// The count of the try's beats that lead to it.
    pub(crate) beats: usize,
    pub(crate) situations: Vec<Situation>,
    /// The indexes of the sights that it is the first to reach.
    pub(crate) reached: Vec<usize>,
    pub(crate) has_ended: bool,
}

#[derive(Default)]
pub(crate) struct Outcome {
    pub(crate) beats: Vec<Beat>,
    pub(crate) finds: Vec<Find>,
    pub(crate) ticks: u32,
    pub(crate) has_died: bool,
}

/// What all the tries of one round may read.
#[derive(Clone, Copy)]
pub(crate) struct Knowledge<'a> {
    pub(crate) stage: &'a Stage,
    /// The worth of the state that is kept for each situation.
    pub(crate) worths: &'a ByKey<i64>,
    pub(crate) sights: &'a [Sight],
    /// For each level, the indexes of its sights that have not been reached.
    pub(crate) wanted: &'a [Vec<usize>],
    pub(crate) distances: Option<&'a Distances>,
    pub(crate) full_health: i32,
    pub(crate) may_recall: bool,
    /// The level that tries stay in, if they do.
    pub(crate) room: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Company {
    /// Both hold the same buttons, and so move as one.
    Together,
    /// The other waits.
    Alone,
    /// The other makes a move of their own first.
    Both,
}

pub(crate) struct Attempt<'a> {
    known: Knowledge<'a>,
    state: Box<dyn State>,
    standing: Standing,
    random: Rng,
    players: Vec<PlayerReport>,
    progress: Arc<Progress>,
    outcome: Outcome,
    /// The situations that this try has noted, and the sights.
    noted: Vec<u64>,
    reached: Vec<usize>,
    ticks_since_news: u32,
    is_over: bool,
}

impl<'a> Attempt<'a> {
    pub(crate) fn new(known: Knowledge<'a>, state: Box<dyn State>, standing: Standing, seed: u64) -> Self {
        let players = state.players();
        let progress = state.progress();
        let outcome = Outcome::default();
        let random = Rng::with_seed(seed);
        Self {
            known,
            state,
            standing,
            random,
            players,
            progress,
            outcome,
            noted: Vec::new(),
            reached: Vec::new(),
            ticks_since_news: 0,
            is_over: false,
        }
    }

    /// Only notes the state that it was given.
    pub(crate) fn look_around(mut self) -> Outcome {
        self.look(true);
        self.outcome
    }

    fn partner(&self) -> Option<&PlayerReport> {
        self.players.get(1 - self.standing.mover).filter(|_| self.known.stage.heroes == 2)
    }

    /// Whether a hero who waits there may help the other: by a plate, say, or on a lift.
    fn is_at_a_post(&self, player: &PlayerReport) -> bool {
        let stage = self.known.stage;
        let terrain = stage.content.levels[player.level].terrain(player.body.plane, &[]);
        let stands_on_a_thing =
            || terrain.cast(player.body.position, Direction::Down, stage.stride(), Solids::Both).is_none();
        player.body.grounded && (stage.chart.is_a_post(stage.chart.square_at(Place::of(player))) || stands_on_a_thing())
    }

    /// The fact of where the partner waits, unless they are together.
    fn partner_fact(&self) -> Option<u64> {
        let stage = self.known.stage;
        let partner = self.partner()?;
        let gap = stage.gap(self.standing.place, Place::of(partner));
        if gap.is_some_and(|gap| 2 * gap.x.abs().max(gap.y.abs()) <= stage.stride()) {
            return None;
        }
        let [x, y] =
            [partner.body.position.x, partner.body.position.y].map(|at| at.div_euclid(3 * stage.stride()) as u64);
        Some(if self.is_at_a_post(partner) { mix([partner.level as u64, x, y]) } else { 1 })
    }

    fn situations(&self, partner: Option<u64>, clues: &[talus_sim::Clue]) -> Vec<Situation> {
        let stride = self.known.stage.stride();
        let body = &self.players[self.standing.mover].body;
        let situation = |fact: u64, headway: u8, strides: i32, motion: u64| {
            let [x, y] = [body.position.x, body.position.y].map(|at| at.div_euclid(strides * stride) as u64);
            let spot =
                mix([self.standing.gains.key, fact, self.standing.place.level as u64, x, y, u64::from(body.grounded)]);
            Situation { key: mix([spot, motion]), spot, fact, headway }
        };
        // Speeds are in twelfths of a stride a tick. On the ground they are told apart finely, so that a run-up counts as news.
        let unit = stride * PIXEL / 12;
        let across = if body.grounded { body.ground_speed * 3 / (2 * unit) } else { body.velocity.x / (2 * unit) };
        let motion = mix([across as u64, u64::from(!body.grounded && body.velocity.y < 0), body.plane as u64]);
        let company = partner.unwrap_or(0);
        let mut situations = vec![situation(company, 0, 1, motion)];
        for clue in clues {
            situations.push(situation(
                mix([clue.key, u64::from(company > 1) * company]),
                clue.headway,
                clue.reach.into(),
                0,
            ));
        }
        situations
    }

    fn sights_reached(&mut self, has_gained: bool, is_leaving: bool) -> Vec<usize> {
        let Knowledge { stage, sights, wanted, .. } = self.known;
        let mut reached = Vec::new();
        for index in self.players.iter().flat_map(|player| &wanted[player.level]) {
            let sight = &sights[*index];
            if (has_gained || sight.is_a_place())
                && sight.is_reached(&stage.content, &self.progress, &self.players, (is_leaving, 3 * stage.stride()))
                && !self.reached.contains(index)
            {
                self.reached.push(*index);
                reached.push(*index);
            }
        }
        reached
    }

    /// Notes what is new about the state. `is_first` takes all of its progress as news.
    fn look(&mut self, is_first: bool) {
        let stage = self.known.stage;
        let progress = self.state.progress();
        let clues = self.state.clues(&stage.content);
        let has_gained = is_first || (!Arc::ptr_eq(&progress, &self.progress) && progress != self.progress);
        self.progress = progress;
        let mover = &self.players[self.standing.mover];
        self.standing.place = Place::of(mover);
        self.standing.is_grounded = mover.body.grounded;
        if has_gained || stage.content.levels[mover.level].course != self.standing.gains.course {
            self.standing.gains = Arc::new(Gains::of(stage, &self.progress, mover.level));
        }
        let has_ended = self.state.has_ended();
        let reached = self.sights_reached(has_gained, has_ended || clues.is_leaving);
        let partner = self.partner_fact();
        let health =
            self.players.iter().map(|player| player.meters[0]).sum::<i32>() * 5 / self.known.full_health.max(1);
        self.standing.is_apart = partner.is_some();
        self.standing.worth = i64::from(health) * WORTH_OF_HEALTH - i64::from(self.standing.cost);

        let has_left = self.known.room.is_some_and(|room| room != self.standing.place.level || clues.is_leaving);
        let mut situations =
            if clues.is_leaving || has_ended || has_left { Vec::new() } else { self.situations(partner, &clues.facts) };
        situations.retain(|situation| {
            let known = self.known.worths.get(&situation.key);
            let is_news = known.is_none_or(|worth| self.standing.worth > worth + WORTH_REPLACING)
                && !self.noted.contains(&situation.key);
            if is_news {
                self.noted.push(situation.key);
                self.ticks_since_news *= u32::from(known.is_some());
            }
            is_news
        });
        if !situations.is_empty() || !reached.is_empty() || has_ended {
            let state = self.state.fork();
            let standing = self.standing.clone();
            let beats = self.outcome.beats.len();
            self.outcome.finds.push(Find { state, standing, beats, situations, reached, has_ended });
        }
        self.is_over |= has_ended || has_left;
        if clues.is_leaving && !self.is_over {
            self.wait_for_the_next_level();
        }
    }

    fn wait_for_the_next_level(&mut self) {
        for _ in 0..LONGEST_INTERLUDE / BEAT {
            self.advance(BEAT, [Buttons::NONE; 2]);
            if self.state.has_ended() || !self.state.clues(&self.known.stage.content).is_leaving {
                return self.look(true);
            }
        }
        self.is_over = true;
    }

    fn advance(&mut self, ticks: u32, held: Held) {
        for _ in 0..ticks {
            self.known.stage.tick(&mut *self.state, held);
        }
        let before = std::mem::replace(&mut self.players, self.state.players());
        let has_died =
            |(now, then): (&PlayerReport, &PlayerReport)| now.deaths > then.deaths || (now.is_down && !then.is_down);
        self.outcome.has_died |= self.players.iter().zip(&before).any(has_died);
        let standing = &mut self.standing;
        standing.ticks += ticks;
        standing.cost += ticks + COST_OF_A_CHANGE * u32::from(held != standing.held);
        standing.held = held;
        self.outcome.ticks += ticks;
        self.ticks_since_news += ticks;
        let places = [standing.mover, 1 - standing.mover]
            .map(|hero| Place::of(self.players.get(hero).unwrap_or(&self.players[0])));
        let is_grounded = self.players[standing.mover].body.grounded && !self.outcome.has_died;
        self.outcome.beats.push(Beat { ticks: ticks as u16, held, places, is_grounded });
    }

    fn hold(&mut self, mut ticks: u32, held: Held) {
        while ticks > 0 && !self.is_over {
            let beat = ticks.min(BEAT);
            ticks -= beat;
            self.advance(beat, held);
            // Only a switch or a gem that is taken on the way down could be gained by dying, and that run would be no use.
            self.is_over |= self.outcome.has_died;
            if !self.is_over {
                self.look(false);
            }
        }
    }

    fn held_by(&self, mover: Buttons, partner: Buttons) -> Held {
        if self.standing.mover == 0 { [mover, partner] } else { [partner, mover] }
    }

    /// Walks the mover to just where the partner stands, so that they can move as one again.
    fn join_the_partner(&mut self) {
        let stage = self.known.stage;
        for _ in 0..60 {
            let gap = self.partner().and_then(|partner| stage.gap(self.standing.place, Place::of(partner)));
            let Some(gap) = gap.filter(|_| !self.is_over) else { return };
            let speed = self.players[self.standing.mover].body.velocity.x;
            // It brakes in time for where it would be in a few ticks.
            let ahead = gap.x * PIXEL - 8 * speed;
            if gap.x.abs() <= 1 && speed.abs() < PIXEL / 4 {
                return self.hold(4, [Buttons::NONE; 2]);
            }
            let side = if ahead.abs() < PIXEL {
                Buttons::NONE
            } else if ahead < 0 {
                Buttons::LEFT
            } else {
                Buttons::RIGHT
            };
            self.hold(2, self.held_by(side, Buttons::NONE));
        }
    }

    /// Decides who moves in this try, and brings the heroes together if that is what it tries.
    fn choose_company(&mut self) -> Company {
        let stage = self.known.stage;
        let Some(partner) = self.partner() else { return Company::Together };
        let is_near = stage.is_near(self.standing.place, Place::of(partner), 5);
        let is_partner_posted = self.is_at_a_post(partner);
        let is_posted = self.is_at_a_post(&self.players[self.standing.mover]);
        let roll = self.random.u32(..100);
        if !self.standing.is_apart {
            return if roll < if is_posted { 45 } else { 1 } { Company::Alone } else { Company::Together };
        }
        if is_near && self.standing.is_grounded && self.random.u32(..100) < if is_partner_posted { 15 } else { 60 } {
            self.join_the_partner();
            return Company::Together;
        }
        match (roll, stage.catalogue.recall.filter(|_| self.known.may_recall && self.standing.is_grounded)) {
            (0..8, Some((buttons, ticks))) if !is_partner_posted || roll < 2 => {
                self.hold(1, [Buttons::NONE; 2]);
                self.hold(ticks + 1, [buttons; 2]);
                Company::Together
            }
            (8..45, _) if is_posted || roll < 11 => {
                self.standing.mover = 1 - self.standing.mover;
                self.standing.place = Place::of(&self.players[self.standing.mover]);
                Company::Alone
            }
            (45..55, _) if is_partner_posted => Company::Both,
            _ => Company::Alone,
        }
    }

    fn footing(&self, hero: usize) -> Footing {
        let chart = &self.known.stage.chart;
        let player = &self.players[hero];
        let square = chart.square_at(Place::of(player));
        Footing {
            is_grounded: player.body.grounded,
            is_at_a_thing: chart.is_usable(square),
            heading: self.known.distances.map_or(0, |distances| chart.heading(distances, square)),
            held: self.standing.held[hero],
        }
    }

    pub(crate) fn run(mut self) -> Outcome {
        let extras = &self.known.stage.extras;
        let company = self.choose_company();
        let mut style = Style::new(&mut self.random, extras);
        let patience = [24, 48, 48, 110][self.random.usize(..4)];
        if company == Company::Both {
            let footing = self.footing(1 - self.standing.mover);
            for (ticks, held) in
                Style::new(&mut self.random, extras).next_move(&mut self.random, &footing, extras, true)
            {
                self.hold(ticks, self.held_by(Buttons::NONE, held));
            }
        }
        self.ticks_since_news = 0;
        let mut is_first = true;
        while !self.is_over && self.ticks_since_news < patience && self.outcome.ticks < LONGEST_TRY {
            let footing = self.footing(self.standing.mover);
            for (ticks, held) in style.next_move(&mut self.random, &footing, extras, std::mem::take(&mut is_first)) {
                self.hold(ticks, self.held_by(held, if company == Company::Together { held } else { Buttons::NONE }));
            }
        }
        self.outcome
    }
}
