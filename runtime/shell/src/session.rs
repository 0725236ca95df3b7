//! A run on this machine alone, in real time.

use crate::{Controls, Impacts, Script};
use std::time::Duration;
use talus_sim::{Comforts, Content, Game, Inputs, Pacer, Start, State, View};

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
    pub(crate) ticks: u32,
    /// The ticks since the game ended.
    pub(crate) ended_for: u32,
    is_pausing: bool,
    /// All that has been pressed, if it is to be kept.
    pub(crate) recording: Option<Script>,
}

impl Session {
    pub(crate) fn new(game: &dyn Game, content: &Content, start: &Start, players: usize) -> Self {
        Self {
            state: game.start(content, start),
            pacer: Pacer::default(),
            seats: Seats::new(players),
            ticks: 0,
            ended_for: 0,
            is_pausing: false,
            recording: None,
        }
    }

    /// Runs the ticks that are due at `now`.
    pub(crate) fn update(
        &mut self,
        content: &Content,
        now: Duration,
        controls: &mut Controls,
        impacts: &mut Impacts,
        comforts: Comforts,
    ) {
        for _ in 0..self.pacer.due(now) {
            self.is_pausing = impacts.holds_back();
            if self.is_pausing {
                continue;
            }
            let inputs = self.seats.inputs(controls, content);
            self.state.update(content, &inputs);
            self.ticks += 1;
            self.ended_for += u32::from(self.state.has_ended());
            impacts.feel(&*self.state, content, &View { comforts, ..self.seats.view(controls, 256) });
            if let Some(recording) = &mut self.recording {
                recording.push(&inputs);
            }
        }
    }

    pub(crate) fn state(&self) -> &dyn State {
        &*self.state
    }

    /// The time until the next update does not count.
    pub(crate) fn pause(&mut self) {
        self.pacer = Pacer::default();
    }

    pub(crate) fn seen(&self, now: Duration, controls: &Controls) -> (&dyn State, View<'static>) {
        (&*self.state, self.seats.view(controls, if self.is_pausing { 256 } else { self.pacer.blend(now) }))
    }
}
