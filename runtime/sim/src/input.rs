//! All that players can tell the game.

use crate::Button;
use serde::{Deserialize, Serialize};
use std::ops::{BitOr, BitOrAssign};

pub const MAX_PLAYERS: usize = 32;
pub const TICKS_PER_SECOND: u32 = 60;

/// Minutes, seconds and hundredths.
pub fn time_of(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}.{:02}", seconds / 60, seconds % 60, ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND)
}

/// The buttons that one player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Buttons(pub u16);

impl Buttons {
    pub const NONE: Self = Self(0);
    pub const LEFT: Self = Self(1);
    pub const RIGHT: Self = Self(2);
    pub const UP: Self = Self(4);
    pub const DOWN: Self = Self(8);
    pub const JUMP: Self = Self(16);
    /// How many a game can declare.
    pub const MOST_DECLARED: usize = 11;
    /// The five above, in the order of their bits.
    pub const OF_MOVEMENT: &[Button] = &[
        Button { name: "left", controls: ["ArrowLeft", "KeyA", "Left StickLeft"], needs: None },
        Button { name: "right", controls: ["ArrowRight", "KeyD", "Right StickRight"], needs: None },
        Button { name: "up", controls: ["ArrowUp", "KeyW", "Up StickUp"], needs: None },
        Button { name: "down", controls: ["ArrowDown", "KeyS", "Down StickDown"], needs: None },
        Button { name: "jump", controls: ["Space KeyZ Period", "KeyF", "South"], needs: None },
    ];

    /// The button at this index of a game's [`Catalogue::buttons`](crate::Catalogue::buttons).
    pub const fn declared(index: usize) -> Self {
        Self(1 << (Self::OF_MOVEMENT.len() + index))
    }

    pub fn has(self, button: Self) -> bool {
        self.0 & button.0 != 0
    }

    pub fn without(self, buttons: Self) -> Self {
        Self(self.0 & !buttons.0)
    }

    /// -1 for left, 1 for right, 0 for neither or both.
    pub fn sideways(self) -> i32 {
        i32::from(self.has(Self::RIGHT)) - i32::from(self.has(Self::LEFT))
    }

    /// -1 for up, 1 for down, 0 for neither or both.
    pub fn downward(self) -> i32 {
        i32::from(self.has(Self::DOWN)) - i32::from(self.has(Self::UP))
    }
}

impl BitOr for Buttons {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Buttons {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// One tick's input, by player id. `None` is an absent player, so joining and leaving are inputs too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inputs(pub [Option<Buttons>; MAX_PLAYERS]);

impl Inputs {
    /// Players 0, 1 and so on, holding these buttons.
    pub fn of(players: &[Buttons]) -> Self {
        Self(std::array::from_fn(|id| players.get(id).copied()))
    }

    pub fn present(&self) -> impl Iterator<Item = (u8, Buttons)> {
        (0..).zip(self.0).filter_map(|(id, buttons)| Some((id, buttons?)))
    }
}
