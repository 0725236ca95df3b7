//! From keys and gamepads to two players' buttons.

use crate::bindings::{Bindings, MAP, SWITCH, actions_of};
use std::collections::{BTreeMap, BTreeSet};
use talus_sim::{Button, Buttons, Catalogue, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    Keyboard,
    /// With an id that lasts while it is plugged in.
    Gamepad(u32),
}

/// A key or a gamepad's control going down or up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub device: Device,
    pub control: String,
    pub is_down: bool,
}

pub enum GamepadEvent {
    Change(Change),
    Unplugged(u32),
}

/// The two seats at one machine. A gamepad takes the first seat that nobody has used, on its first press.
#[derive(Default)]
pub struct Controls {
    actions: Vec<(Button, Buttons)>,
    pub(crate) bindings: Bindings,
    /// Each control that is down, with its seat and button.
    held: BTreeMap<(Device, String), (usize, Buttons)>,
    /// Pressed since the last tick, so that a tap between two ticks counts.
    tapped: [Buttons; 2],
    gamepads: BTreeMap<u32, usize>,
    keyboard_seats: BTreeSet<usize>,
    /// The first seat drives the second player, and the other way round.
    is_switched: bool,
    has_switched: bool,
    pub(crate) shows_map: bool,
}

impl Controls {
    /// With the game's default controls.
    pub fn new(catalogue: &Catalogue) -> Self {
        let mut controls = Self::default();
        controls.follow(catalogue);
        controls
    }

    /// For when the game's code may have other buttons.
    pub fn follow(&mut self, catalogue: &Catalogue) {
        self.actions = actions_of(catalogue);
        self.bindings.complete(&self.actions);
    }

    /// The same actions and bindings, with nothing pressed and both seats free.
    pub fn unused(&self) -> Self {
        Self { actions: self.actions.clone(), bindings: self.bindings.clone(), ..Self::default() }
    }

    pub(crate) fn actions(&self) -> &[(Button, Buttons)] {
        &self.actions
    }

    /// The names of all the keys that do something.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.bindings.keys()
    }

    fn is_taken(&self, seat: usize) -> bool {
        self.keyboard_seats.contains(&seat) || self.gamepads.values().any(|taken| *taken == seat)
    }

    pub fn apply(&mut self, Change { device, control, is_down }: Change) {
        let bound = self.bindings.action_of(device, &control).filter(|_| is_down).and_then(|(layout, name)| {
            let (action, button) = self.actions.iter().find(|(action, _)| action.name == name)?;
            Some((layout, action.name, *button))
        });
        let Some((layout, action, button)) = bound else {
            self.held.remove(&(device, control));
            return;
        };
        let seat = match device {
            Device::Keyboard => layout,
            Device::Gamepad(id) => {
                let free = usize::from(self.is_taken(0));
                *self.gamepads.entry(id).or_insert(free)
            }
        };

        if device == Device::Keyboard && button != Buttons::NONE {
            self.keyboard_seats.insert(seat);
        }
        if self.held.insert((device, control), (seat, button)).is_none() {
            self.tapped[seat] |= button;
            self.shows_map ^= action == MAP;
            self.is_switched ^= action == SWITCH;
            self.has_switched |= self.is_switched;
        }
    }

    /// Frees its seat for the next gamepad, which may be itself. Returns whether it had one.
    pub fn unplug(&mut self, gamepad: u32) -> bool {
        self.held.retain(|(device, _), _| *device != Device::Gamepad(gamepad));
        self.gamepads.remove(&gamepad).is_some()
    }

    /// For when the keys go elsewhere, and their releases will not be seen.
    pub fn release_all(&mut self) {
        self.held.clear();
        self.tapped = [Buttons::NONE; 2];
    }

    /// Whether a second person has pressed anything, or the first has asked to play both.
    pub fn wants_two(&self) -> bool {
        self.has_switched || self.is_taken(1)
    }

    /// The view of the players at this machine. One person who plays both sees only the one that they drive.
    pub fn view<'a>(&self, players: &'a [u8], blend: i32) -> View<'a> {
        let is_alone = players.len() == 2 && self.has_switched && !self.is_taken(1);
        let local_players = if is_alone { &players[usize::from(self.is_switched)..][..1] } else { players };
        View { local_players, blend, shows_map: self.shows_map, ..View::default() }
    }

    /// The buttons for one tick. A single player is driven from both seats.
    pub fn take(&mut self, players: usize) -> [Buttons; 2] {
        let mut seats = std::mem::take(&mut self.tapped);
        for (seat, button) in self.held.values() {
            seats[*seat] |= *button;
        }
        match seats {
            [first, second] if players < 2 => [first | second, Buttons::NONE],
            [first, second] if self.is_switched => [second, first],
            _ => seats,
        }
    }
}
