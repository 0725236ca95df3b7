//! A run on this machine alone, in real time.

use crate::{Controls, Script};
use std::time::Duration;
use talus_sim::{Content, Game, Inputs, Pacer, Start, State, View};

/// Who plays at this machine. With one player, the second drops in by pressing anything.
#[derive(Clone, Copy, Debug)]
pub struct Seats {
    players: usize,
}

impl Seats {
    pub fn new(players: usize) -> Self {
        Self { players }
    }

    pub fn inputs(&mut self, controls: &mut Controls, content: &Content) -> Inputs {
        if controls.wants_two() && content.settings.menus.players > 1 {
            self.players = 2;
        }
        Inputs::of(&controls.take(self.players)[..self.players])
    }

    pub fn view(&self, controls: &Controls, blend: i32) -> View<'static> {
        controls.view(&[0, 1][..self.players], blend)
    }
}

pub(crate) struct Session {
    state: Box<dyn State>,
    pacer: Pacer,
    seats: Seats,
    /// All that has been pressed, if it is to be kept.
    pub(crate) recording: Option<Script>,
}

impl Session {
    pub(crate) fn new(game: &dyn Game, content: &Content, start: &Start, players: usize) -> Self {
        Self { state: game.start(content, start), pacer: Pacer::default(), seats: Seats::new(players), recording: None }
    }

    /// Runs the ticks that are due at `now`.
    pub(crate) fn update(&mut self, content: &Content, now: Duration, controls: &mut Controls) {
        for _ in 0..self.pacer.due(now) {
            let inputs = self.seats.inputs(controls, content);
            self.state.update(content, &inputs);
            if let Some(recording) = &mut self.recording {
                recording.push(&inputs);
            }
        }
    }

    /// The time until the next update does not count.
    pub(crate) fn pause(&mut self) {
        self.pacer = Pacer::default();
    }

    pub(crate) fn seen(&self, now: Duration, controls: &Controls) -> (&dyn State, View<'static>) {
        (&*self.state, self.seats.view(controls, self.pacer.blend(now)))
    }
}
