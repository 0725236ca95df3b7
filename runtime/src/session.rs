//! A run on this machine alone, in real time.

use crate::Keyboard;
use std::time::Duration;
use talus_sim::{Buttons, Content, Frame, Game, Inputs, Pacer, Start, State, View};

pub struct Session {
    state: Box<dyn State>,
    pacer: Pacer,
    players: usize,
}

impl Session {
    /// With one player, the second drops in by pressing any of their keys.
    pub fn new(game: &dyn Game, content: &Content, start: Start, players: usize) -> Self {
        Self { state: game.start(content, start), pacer: Pacer::default(), players }
    }

    /// Runs the ticks that are due at `now`.
    pub fn update(&mut self, content: &Content, now: Duration, keyboard: &mut Keyboard) {
        for _ in 0..self.pacer.due(now) {
            let buttons = keyboard.take();
            if buttons[1] != Buttons::NONE {
                self.players = 2;
            }
            self.state.update(content, &Inputs::of(&buttons[..self.players]));
        }
    }

    /// The time until the next update does not count.
    pub fn pause(&mut self) {
        self.pacer = Pacer::default();
    }

    pub fn draw(&self, content: &Content, now: Duration) -> Frame {
        self.state.draw(content, &View { local_players: &[0, 1][..self.players], blend: self.pacer.blend(now) })
    }

    pub fn state(&self) -> &dyn State {
        &*self.state
    }
}
