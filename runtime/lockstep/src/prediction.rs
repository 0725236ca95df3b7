//! The confirmed state, and the copy that runs ahead of it on guessed inputs.

use crate::wire::LocalButtons;
use std::collections::VecDeque;
use talus_sim::{Content, Inputs, State};

pub(crate) struct Prediction {
    pub(crate) confirmed: Box<dyn State>,
    pub(crate) confirmed_tick: u32,
    confirmed_inputs: Inputs,
    pub(crate) predicted: Box<dyn State>,
    /// The inputs that led from the confirmed state to the predicted one.
    guesses: VecDeque<Inputs>,
    was_wrong: bool,
}

impl Prediction {
    pub(crate) fn new(state: Box<dyn State>, tick: u32, inputs: Inputs) -> Self {
        let predicted = state.fork();
        Self {
            confirmed: state,
            confirmed_tick: tick,
            confirmed_inputs: inputs,
            predicted,
            guesses: VecDeque::new(),
            was_wrong: false,
        }
    }

    pub(crate) fn predicted_tick(&self) -> u32 {
        self.confirmed_tick + self.guesses.len() as u32
    }

    /// Others are guessed to hold what they held last.
    fn guess(&self, own: impl Iterator<Item = (u8, Option<talus_sim::Buttons>)>) -> Inputs {
        let mut inputs = self.confirmed_inputs;
        for (id, buttons) in own {
            inputs.0[usize::from(id)] = buttons;
        }
        inputs
    }

    pub(crate) fn predict(&mut self, content: &Content, players: &[u8], buttons: LocalButtons) {
        let inputs = self.guess(players.iter().copied().zip(buttons.map(Some)));
        self.predicted.update(content, &inputs);
        self.guesses.push_back(inputs);
    }

    /// Only a tick that has been predicted can be confirmed.
    pub(crate) fn confirm(&mut self, content: &Content, inputs: Inputs) {
        self.confirmed.update(content, &inputs);
        self.confirmed_tick += 1;
        self.confirmed_inputs = inputs;
        self.was_wrong |= self.guesses.pop_front() != Some(inputs);
    }

    /// Rolls back, if a guess was wrong.
    pub(crate) fn correct(&mut self, content: &Content, players: &[u8]) {
        if std::mem::take(&mut self.was_wrong) {
            self.predicted = self.confirmed.fork();
            for old in std::mem::take(&mut self.guesses) {
                let inputs = self.guess(players.iter().map(|id| (*id, old.0[usize::from(*id)])));
                self.predicted.update(content, &inputs);
                self.guesses.push_back(inputs);
            }
        }
    }
}
