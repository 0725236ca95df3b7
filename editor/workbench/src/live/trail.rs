//! A run drawn over the level, and simulated again on another thread whenever the level changes.

use super::guarded;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use talus_sim::{CellRect, Content, Game, Grid, Inputs, Level, PlayerReport, Point, Rect, Start, State};

/// Ticks between keyframes, which is also how often the trail is shown anew while it is being made.
const STRETCH: usize = 60;

#[derive(Clone)]
pub struct Run {
    pub game: Arc<dyn Game>,
    pub content: Arc<Content>,
    pub start: Start,
    pub inputs: Arc<[Inputs]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    None,
    Jump,
    /// The player went down here, or fell and is next at the checkpoint.
    Death,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footstep {
    pub level: usize,
    /// The body's centre.
    pub position: Point,
    pub mark: Mark,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    /// For each tick, by player.
    pub ticks: Vec<Vec<Footstep>>,
    pub has_ended: bool,
    /// The message of a panic in the game's code, which cut it short.
    pub fault: Option<String>,
    /// The count of requests that it has begun to show, and that it shows whole and for certain.
    pub begun: u64,
    pub finished: u64,
}

/// Dropping it ends its thread.
pub struct Tracer {
    requests: Sender<(u64, Run)>,
    asked: u64,
    trail: Arc<Mutex<Trail>>,
}

impl Tracer {
    /// `wake` is called from the other thread when there is more to show.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let (requests, inbox) = mpsc::channel();
        let trail = Arc::<Mutex<Trail>>::default();
        let worker = Worker { inbox, trail: trail.clone(), wake: Box::new(wake), last: None, keyframes: Vec::new() };
        std::thread::spawn(move || worker.serve());
        Self { requests, asked: 0, trail }
    }

    /// Gives up whatever it was tracing.
    pub fn trace(&mut self, run: Run) {
        self.asked += 1;
        _ = self.requests.send((self.asked, run));
    }

    pub fn trail(&self) -> MutexGuard<'_, Trail> {
        self.trail.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_busy(&self) -> bool {
        self.trail().finished != self.asked
    }
}

/// Around all that differs between two versions of a level, as far as that can be told from cells and objects.
fn changed_area(old: &Level, new: &Level) -> Rect {
    let mut area = Rect::default();
    let mut compare = |old: &Grid, cells: &Grid, offset: Point| {
        old.changed_cells(cells, |cell, _, _| {
            area = area.union(new.cell.pixels_of(CellRect::spanning(cell, cell)).moved(offset.x, offset.y))
        });
    };
    for (old, new) in old.solids.iter().zip(&new.solids) {
        compare(&old.cells, &new.cells, new.offset);
    }
    if old.entities != new.entities {
        let same_start = old.entities.iter().zip(&*new.entities).take_while(|(old, new)| old == new).count();
        let [old, new] = [old, new].map(|level| &level.entities[same_start..]);
        let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
        let changed = [old, new].into_iter().flat_map(|entities| &entities[..entities.len() - same_end]);
        area = changed.fold(area, |area, entity| area.union(entity.area));
    }
    area
}

fn footsteps(before: &[PlayerReport], now: &[PlayerReport]) -> Vec<Footstep> {
    let step = |(index, now): (usize, &PlayerReport)| {
        let before = before.get(index).unwrap_or(now);
        let has_jumped =
            now.body.jumping && (!before.body.jumping || now.body.velocity.y < before.body.velocity.y.min(0));
        let has_died = !before.is_down && (now.is_down || now.deaths > before.deaths);
        let (place, mark) = if has_died {
            (before, Mark::Death)
        } else if has_jumped {
            (now, Mark::Jump)
        } else {
            (now, Mark::None)
        };
        Footstep { level: place.level, position: place.body.position, mark }
    };
    now.iter().enumerate().map(step).collect()
}

struct Worker {
    inbox: Receiver<(u64, Run)>,
    trail: Arc<Mutex<Trail>>,
    wake: Box<dyn Fn() + Send>,
    last: Option<Run>,
    /// The state before each stretch of the last run.
    keyframes: Vec<Box<dyn State>>,
}

impl Worker {
    fn trail(&self) -> MutexGuard<'_, Trail> {
        self.trail.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The first stretch in which a player comes near an edit. That is a guess, since enemies and crates feel an edit
    /// too, but it shows the likely change first.
    fn first_touched(&self, run: &Run) -> Option<usize> {
        let last = self
            .last
            .as_ref()
            .filter(|last| Arc::ptr_eq(&last.inputs, &run.inputs) && Arc::ptr_eq(&last.game, &run.game))?;
        (last.start == run.start && last.content.levels.len() == run.content.levels.len()).then_some(())?;
        let near = 3 * run.content.settings.scaled_movement().body_size().height;
        let areas: Vec<_> =
            last.content.levels.iter().zip(&run.content.levels).map(|(old, new)| changed_area(old, new)).collect();
        let is_near = |step: &Footstep| {
            areas.get(step.level).is_some_and(|area| !area.is_empty() && area.grown(near).contains(step.position))
        };
        let tick = self.trail().ticks.iter().position(|steps| steps.iter().any(is_near))?;
        Some(tick / STRETCH).filter(|stretch| (1..self.keyframes.len()).contains(stretch))
    }

    /// Writes over the trail from a stretch on. A newer request stops it, and is the error.
    fn simulate(&mut self, number: u64, run: &Run, first: usize) -> Result<(), (u64, Run)> {
        let mut state =
            if first == 0 { run.game.start(&run.content, &run.start) } else { self.keyframes[first].fork() };
        let mut players = state.players();
        for (stretch, inputs) in run.inputs.chunks(STRETCH).enumerate().skip(first) {
            let keyframe = state.fork();
            self.keyframes.splice(stretch..self.keyframes.len().min(stretch + 1), [keyframe]);
            let ticks = Vec::from_iter(inputs.iter().map(|inputs| {
                state.update(&run.content, inputs);
                let before = std::mem::replace(&mut players, state.players());
                footsteps(&before, &players)
            }));
            let mut trail = self.trail();
            let replaced = stretch * STRETCH..trail.ticks.len().min((stretch + 1) * STRETCH);
            trail.ticks.splice(replaced, ticks);
            trail.begun = number;
            trail.has_ended = state.has_ended();
            drop(trail);
            (self.wake)();
            self.inbox.try_iter().last().map_or(Ok(()), Err)?;
        }
        Ok(())
    }

    fn serve(mut self) {
        let mut next = None;
        while let Some((number, run)) = next.take().or_else(|| self.inbox.recv().ok()) {
            let guess = self.first_touched(&run);
            if self.last.replace(run.clone()).is_none_or(|last| !Arc::ptr_eq(&last.inputs, &run.inputs)) {
                self.keyframes.clear();
                self.trail().ticks.clear();
            }
            let outcome =
                guarded(|| guess.into_iter().chain([0]).try_for_each(|first| self.simulate(number, &run, first)));
            match outcome {
                Ok(Err(newer)) => next = Some(newer),
                outcome => {
                    let mut trail = self.trail();
                    trail.fault = outcome.err();
                    trail.begun = number;
                    trail.finished = number;
                    drop(trail);
                    (self.wake)();
                }
            }
        }
    }
}
