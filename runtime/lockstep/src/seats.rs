//! Who plays which character, and what each one's buttons are on a tick.

use crate::wire::{LocalButtons, QUIET_TICKS};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use talus_sim::{Buttons, MAX_PLAYERS};

/// A missing input repeats the last for this many ticks, and is then neutral.
const REPEAT_TICKS: u32 = QUIET_TICKS + 14;

/// Gives its holder the same characters again after a lost connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub(crate) [u8; 16]);

/// Who last had each player id, and since when it has been free.
#[derive(Default)]
pub(crate) struct Seats([Option<(Ticket, Option<u32>)>; MAX_PLAYERS]);

impl Seats {
    /// The ticket's old ids first, then unused ones, then those that were left longest ago.
    pub(crate) fn take(&mut self, count: usize, old: Option<Ticket>, new: Ticket) -> Option<Vec<u8>> {
        let rank = |seat: Option<(Ticket, Option<u32>)>| match seat {
            None => Some((1, 0)),
            Some((holder, left)) => Some((if Some(holder) == old { 0 } else { 2 }, left?)),
        };
        let mut free: Vec<_> = (0..).zip(self.0).filter_map(|(id, seat)| Some((rank(seat)?, id))).collect();
        free.sort_unstable();
        let ids: Vec<u8> = free.get(..count)?.iter().map(|(_, id)| *id).collect();
        for id in &ids {
            self.0[usize::from(*id)] = Some((new, None));
        }
        Some(ids)
    }

    pub(crate) fn knows(&self, ticket: Ticket) -> bool {
        self.0.iter().flatten().any(|(holder, _)| *holder == ticket)
    }

    pub(crate) fn revoke(&mut self, ticket: Ticket) {
        for (holder, _) in self.0.iter_mut().flatten().filter(|(holder, _)| *holder == ticket) {
            *holder = Ticket(crate::random_bytes());
        }
    }

    pub(crate) fn leave(&mut self, ticket: Ticket, tick: u32) {
        for (_, left) in self.0.iter_mut().flatten().filter(|(holder, _)| *holder == ticket) {
            *left = Some(tick);
        }
    }
}

/// One connection's buttons. It never waits for them, so lag never piles up.
#[derive(Default)]
pub(crate) struct InputQueue {
    early: VecDeque<(u32, LocalButtons)>,
    /// The last input that came, and its tick.
    pub(crate) newest: (u32, LocalButtons),
    held: LocalButtons,
    late_presses: LocalButtons,
    missing_for: u32,
}

impl InputQueue {
    /// `tick` is above the newest one. `done` is the last tick that the server has run.
    pub(crate) fn push(&mut self, tick: u32, buttons: LocalButtons, done: u32) {
        if tick > done {
            self.early.push_back((tick, buttons));
        } else {
            for (player, presses) in self.late_presses.iter_mut().enumerate() {
                *presses |= buttons[player].without(self.newest.1[player]);
            }
            self.held = buttons;
            self.missing_for = 0;
        }
        self.newest = (tick, buttons);
    }

    pub(crate) fn pop(&mut self, tick: u32) -> LocalButtons {
        match self.early.pop_front_if(|(due, _)| *due == tick) {
            Some((_, buttons)) => (self.held, self.missing_for) = (buttons, 0),
            None if self.missing_for < REPEAT_TICKS => self.missing_for += 1,
            None => self.held = [Buttons::NONE; _],
        }
        let presses = std::mem::take(&mut self.late_presses);
        std::array::from_fn(|player| self.held[player] | presses[player])
    }
}
