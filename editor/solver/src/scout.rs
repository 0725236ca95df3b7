//! A search that runs beside the editor. It follows the edits, shows what it has reached, and finds runs on request.

use crate::reach::{Reach, changes_between};
use crate::sights::Sight;
use crate::{JumpWindow, Purpose, Run, Search, Stage};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use talus_sim::{Catalogue, Content, Game, Rect, Size, Start};

/// It rests once it has found no new ground for so many ticks, and for a third of all that it has played since the last edit.
const TICKS_TO_SETTLE: u64 = 120_000;
/// It gives up a request when it has found no new ground for so many ticks.
const TICKS_FOR_A_REQUEST: u64 = 250_000;
const TICKS_TO_TIDY: u64 = 120_000;
const SHOWN_EVERY: Duration = Duration::from_millis(60);

/// What is searched.
#[derive(Clone)]
pub struct Question {
    pub game: Arc<dyn Game>,
    pub catalogue: Arc<Catalogue>,
    pub content: Arc<Content>,
    pub start: Start,
    pub heroes: Option<usize>,
    /// Whether the search keeps to the level that it starts in.
    pub stays_in_the_room: bool,
}

impl Question {
    fn fresh_search(&self, stage: Arc<Stage>) -> Search {
        let mut search = Search::new(stage, &Run::from(self.start.clone()), 0);
        search.curiosity = 6.0;
        search.room = self.stays_in_the_room.then_some(self.start.level);
        search
    }
}

/// A run that was asked for.
pub struct Shown {
    pub stage: Arc<Stage>,
    pub run: Run,
    /// Otherwise it is the nearest try.
    pub is_reached: bool,
    pub windows: Vec<JumpWindow>,
}

#[derive(Default)]
pub struct Sighting {
    pub reach: Arc<Reach>,
    /// The count of questions that it has begun on.
    pub answered: u64,
    pub ticks: u64,
    pub is_settled: bool,
    /// For the editor to take.
    pub shown: Option<Shown>,
    pub is_looking_for_a_run: bool,
    /// The message of a panic in the game's code.
    pub fault: Option<String>,
}

enum Request {
    Ask(Box<Question>),
    Show(Sight),
}

/// Dropping it ends its thread within a few milliseconds.
pub struct Scout {
    requests: Sender<Request>,
    sighting: Arc<Mutex<Sighting>>,
    asked: u64,
    /// Grows with each request, so that long work for an earlier one stops.
    generation: Arc<AtomicU64>,
}

struct Worker {
    inbox: Receiver<Request>,
    sighting: Arc<Mutex<Sighting>>,
    generation: Arc<AtomicU64>,
    wake: Box<dyn Fn() + Send>,
    search: Option<(Question, Search)>,
    /// The sight that a run is wanted to, and the count of ticks when that was asked for.
    wanted: Option<(usize, u64)>,
    answered: u64,
    /// The search's count of ticks when the game last changed.
    ticks_at_edit: u64,
    shown_at: Instant,
}

fn lock(sighting: &Mutex<Sighting>) -> MutexGuard<'_, Sighting> {
    sighting.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The run that came nearest to a sight, tidied as a run to where it ends.
fn nearest_try(search: &Search, sight: &Sight, goes_on: &dyn Fn() -> bool) -> Run {
    let Some(node) = search.nearest_to(sight) else { return search.starts[0].clone() };
    let place = node.standing.place;
    let side = search.stage.stride() / 2;
    let purpose = Purpose::Sight(Sight::place(place.level, Rect::around(place.at, Size::new(side, side))));
    let run = search.run_of(node.way);
    match run.clone().proven(&search.stage, &purpose) {
        Some(proven) => proven.tidied(&search.stage, &purpose, (0, TICKS_TO_TIDY), goes_on),
        None => run,
    }
}

impl Scout {
    /// `wake` is called from the other thread when there is more to show.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let (requests, inbox) = mpsc::channel();
        let scout = Self { requests, sighting: Arc::default(), asked: 0, generation: Arc::default() };
        let sighting = scout.sighting.clone();
        let generation = scout.generation.clone();
        std::thread::spawn(move || {
            Worker {
                inbox,
                sighting,
                generation,
                wake: Box::new(wake),
                search: None,
                wanted: None,
                answered: 0,
                ticks_at_edit: 0,
                shown_at: Instant::now(),
            }
            .serve()
        });
        scout
    }

    fn send(&self, request: Request) {
        self.generation.fetch_add(1, Relaxed);
        _ = self.requests.send(request);
    }

    pub fn ask(&mut self, question: Question) {
        self.asked += 1;
        self.send(Request::Ask(Box::new(question)));
    }

    /// Asks for a run to a sight of the last question's game, or to any place in it.
    pub fn show(&self, sight: Sight) {
        self.sighting().is_looking_for_a_run = true;
        self.send(Request::Show(sight));
    }

    pub fn sighting(&self) -> MutexGuard<'_, Sighting> {
        lock(&self.sighting)
    }

    /// Whether what shows is about the last question.
    pub fn is_current(&self) -> bool {
        self.sighting().answered == self.asked
    }
}

impl Drop for Scout {
    fn drop(&mut self) {
        self.generation.fetch_add(1, Relaxed);
    }
}

impl Worker {
    fn take_question(&mut self, question: Question) {
        lock(&self.sighting).fault = None;
        let is_about_the_same = |old: &Question| {
            Arc::ptr_eq(&old.game, &question.game)
                && old.start == question.start
                && (old.heroes, old.stays_in_the_room) == (question.heroes, question.stays_in_the_room)
        };
        let known = self.search.take().filter(|(old, _)| is_about_the_same(old));
        let is_unchanged = |old: &Question| {
            changes_between(&old.content, &question.content).is_some_and(|all| all.iter().all(Vec::is_empty))
        };
        if let Some((old, _)) = &known
            && is_unchanged(old)
        {
            self.search = known;
            return;
        }
        self.wanted = None;
        let stage = Arc::new(Stage::new(
            question.game.clone(),
            (*question.catalogue).clone(),
            question.content.clone(),
            question.heroes,
        ));
        let followed = known.and_then(|(_, mut search)| search.follow_edit(stage.clone()).then_some(search));
        let search = followed.unwrap_or_else(|| question.fresh_search(stage));
        self.ticks_at_edit = search.ticks;
        self.search = Some((question, search));
    }

    fn take_request(&mut self, request: Request) {
        match request {
            Request::Ask(question) => {
                self.answered += 1;
                self.take_question(*question);
            }
            Request::Show(sight) => {
                let Some((_, search)) = &mut self.search else { return };
                let index = search.focus_on(sight);
                self.wanted = Some((index, search.ticks));
            }
        }
    }

    /// Hands over the run that is wanted, once it is found or given up.
    fn deliver(&mut self, is_exhausted: bool) {
        let (Some((index, asked_at)), Some((question, search))) = (self.wanted, &mut self.search) else { return };
        let purpose = Purpose::Sight(search.sights[index].clone());
        let found = search.run_to(index).map(|run| run.proven(&search.stage, &purpose));
        let generation = self.generation.load(Relaxed);
        let goes_on = || self.generation.load(Relaxed) == generation;
        let (run, is_reached) = match found {
            Some(Some(run)) => (run.tidied(&search.stage, &purpose, (0, TICKS_TO_TIDY), &goes_on), true),
            // An edit has changed more than where it was made, so nothing that was kept from before it can be trusted.
            Some(None) => {
                let sight = search.sights[index].clone();
                *search = question.fresh_search(search.stage.clone());
                self.ticks_at_edit = 0;
                return self.take_request(Request::Show(sight));
            }
            None if search.ticks < asked_at.max(search.ticks_at_news) + TICKS_FOR_A_REQUEST && !is_exhausted => return,
            None => (nearest_try(search, &search.sights[index], &goes_on), false),
        };
        let windows = run.jump_windows(&search.stage, &goes_on);
        lock(&self.sighting).shown = Some(Shown { stage: search.stage.clone(), run, is_reached, windows });
        search.focus = None;
        self.wanted = None;
    }

    fn publish(&mut self, is_settled: bool) {
        let (reach, ticks) = self.search.as_ref().map_or((Reach::default(), 0), |(_, search)| {
            (search.reach(), search.ticks.saturating_sub(self.ticks_at_edit))
        });
        let mut sighting = lock(&self.sighting);
        sighting.reach = Arc::new(reach);
        sighting.ticks = ticks;
        sighting.answered = self.answered;
        sighting.is_settled = is_settled;
        sighting.is_looking_for_a_run = self.wanted.is_some();
        drop(sighting);
        self.shown_at = Instant::now();
        (self.wake)();
    }

    /// One round, or a wait for the next request. Returns false when the scout is gone.
    fn step(&mut self, is_settled: &mut bool) -> bool {
        let first = if *is_settled {
            self.inbox.recv().map_err(|_| mpsc::TryRecvError::Disconnected)
        } else {
            self.inbox.try_recv()
        };
        if matches!(first, Err(mpsc::TryRecvError::Disconnected)) {
            return false;
        }
        let requests = Vec::from_iter(first.into_iter().chain(self.inbox.try_iter()));
        let last_question = requests.iter().rposition(|request| matches!(request, Request::Ask(_)));
        for (index, request) in requests.into_iter().enumerate() {
            match request {
                Request::Ask(_) if Some(index) != last_question => self.answered += 1,
                request => self.take_request(request),
            }
        }
        let is_exhausted = self.search.as_mut().is_none_or(|(_, search)| !search.round());
        self.deliver(is_exhausted);
        let is_idle = |search: &Search| {
            search.ticks - search.ticks_at_news
                > TICKS_TO_SETTLE.max(search.ticks.saturating_sub(self.ticks_at_edit) / 3)
        };
        *is_settled =
            self.wanted.is_none() && (is_exhausted || self.search.as_ref().is_some_and(|(_, search)| is_idle(search)));
        if *is_settled || self.shown_at.elapsed() >= SHOWN_EVERY {
            self.publish(*is_settled);
        }
        true
    }

    fn serve(mut self) {
        let mut is_settled = true;
        loop {
            match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| self.step(&mut is_settled))) {
                Ok(true) => {}
                Ok(false) => return,
                Err(panic) => {
                    let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
                    lock(&self.sighting).fault = Some(message.unwrap_or("a panic").into());
                    self.search = None;
                    self.wanted = None;
                    is_settled = true;
                    self.publish(true);
                }
            }
        }
    }
}
