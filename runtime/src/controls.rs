//! From keys and gamepads to two players' buttons.

use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use talus_sim::{Buttons, View};

/// What can be bound: the game's buttons in their order, and then two that the game never sees.
pub(crate) const ACTIONS: [&str; 9] = ["left", "right", "up", "down", "jump", "shoot", "action", "map", "switch"];

/// The controls of each action. A key is named by its place on a US keyboard, as the W3C names it.
type Layout = BTreeMap<String, Vec<String>>;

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

/// The first player's keys, the second player's keys, and all gamepads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bindings(pub(crate) [Layout; 3]);

impl Default for Bindings {
    fn default() -> Self {
        let layouts = [
            "ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Space KeyZ Period, KeyX Comma, KeyC Slash, KeyM, Tab",
            "KeyA, KeyD, KeyW, KeyS, KeyF, KeyG, KeyR, , ",
            "Left StickLeft, Right StickRight, Up StickUp, Down StickDown, South, West, East RightShoulder, Back, North",
        ];
        let controls = |names: &str| names.split_whitespace().map(String::from).collect();
        Self(layouts.map(|layout| ACTIONS.map(String::from).into_iter().zip(layout.split(',').map(controls)).collect()))
    }
}

impl Bindings {
    pub(crate) const GAMEPADS: usize = 2;

    /// Makes `control` the only one of `action`. An action that thereby loses its last control gets the old one, so
    /// that none is left without.
    pub(crate) fn bind(&mut self, layout: usize, action: &str, control: &str) {
        let old = self.0[layout].remove(action).unwrap_or_default();
        let sharing = if layout == Self::GAMEPADS { layout..layout + 1 } else { 0..Self::GAMEPADS };
        for controls in self.0[sharing].iter_mut().flat_map(Layout::values_mut) {
            match controls.iter().position(|other| other == control) {
                Some(_) if controls.len() == 1 => *controls = old.iter().take(1).cloned().collect(),
                Some(index) => _ = controls.remove(index),
                None => {}
            }
        }
        self.0[layout].insert(action.into(), vec![control.into()]);
    }

    /// The layout and the index in [`ACTIONS`].
    fn action_of(&self, device: Device, control: &str) -> Option<(usize, usize)> {
        let layouts = if device == Device::Keyboard { 0..Self::GAMEPADS } else { Self::GAMEPADS..Self::GAMEPADS + 1 };
        let mut all = layouts.flat_map(|layout| (0..ACTIONS.len()).map(move |action| (layout, action)));
        all.find(|(layout, action)| {
            self.0[*layout].get(ACTIONS[*action]).is_some_and(|own| own.iter().any(|own| own == control))
        })
    }
}

/// The two seats at one machine. A gamepad takes the first seat that nobody has used, on its first press.
#[derive(Default)]
pub struct Controls {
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
    pub(crate) fn new(bindings: Bindings) -> Self {
        Self { bindings, ..Self::default() }
    }

    /// The names of all the keys that do something.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.bindings.0[..Bindings::GAMEPADS].iter().flat_map(Layout::values).flatten().map(String::as_str)
    }

    fn is_taken(&self, seat: usize) -> bool {
        self.keyboard_seats.contains(&seat) || self.gamepads.values().any(|taken| *taken == seat)
    }

    pub fn apply(&mut self, Change { device, control, is_down }: Change) {
        let Some((layout, action)) = self.bindings.action_of(device, &control).filter(|_| is_down) else {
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
        let button = Buttons::NAMED.get(action).map_or(Buttons::NONE, |(_, button)| *button);
        if device == Device::Keyboard && button != Buttons::NONE {
            self.keyboard_seats.insert(seat);
        }
        if self.held.insert((device, control), (seat, button)).is_none() {
            self.tapped[seat] |= button;
            self.shows_map ^= ACTIONS[action] == "map";
            self.is_switched ^= ACTIONS[action] == "switch";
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
        (self.held, self.tapped) = Default::default();
    }

    /// Whether a second person has pressed anything, or the first has asked to play both.
    pub(crate) fn wants_two(&self) -> bool {
        self.has_switched || self.is_taken(1)
    }

    /// The view of the players at this machine. One person who plays both sees only the one that they drive.
    pub(crate) fn view<'a>(&self, players: &'a [u8], blend: i32) -> View<'a> {
        let is_alone = players.len() == 2 && self.has_switched && !self.is_taken(1);
        let local_players = if is_alone { &players[usize::from(self.is_switched)..][..1] } else { players };
        View { local_players, blend, shows_map: self.shows_map }
    }

    /// The buttons for one tick. A single player is driven from both seats.
    pub fn take(&mut self, players: usize) -> [Buttons; 2] {
        let mut seats = std::mem::take(&mut self.tapped);
        self.held.values().for_each(|(seat, button)| seats[*seat] |= *button);
        match seats {
            [first, second] if players < 2 => [first | second, Buttons::NONE],
            [first, second] if self.is_switched => [second, first],
            _ => seats,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(controls: &mut Controls, device: Device, control: &str) {
        controls.apply(Change { device, control: control.into(), is_down: true });
    }

    #[test]
    fn a_gamepad_takes_the_seat_that_is_free_and_gives_it_up_when_unplugged() {
        let mut controls = Controls::default();
        press(&mut controls, Device::Keyboard, "ArrowLeft");
        assert!(!controls.wants_two());
        press(&mut controls, Device::Gamepad(7), "South");
        assert_eq!((controls.wants_two(), controls.take(2)), (true, [Buttons::LEFT, Buttons::JUMP]));
        controls.unplug(7);
        assert_eq!(controls.take(2), [Buttons::LEFT, Buttons::NONE]);

        let mut controls = Controls::default();
        press(&mut controls, Device::Gamepad(7), "South");
        press(&mut controls, Device::Gamepad(8), "StickUp");
        controls.unplug(7);
        controls.take(2);
        press(&mut controls, Device::Gamepad(9), "West");
        assert_eq!(controls.take(2), [Buttons::SHOOT, Buttons::UP]);
    }

    #[test]
    fn tab_hands_the_keys_to_the_other_player_once_for_each_press() {
        let mut controls = Controls::default();
        for key in ["ArrowRight", "Tab", "Tab"] {
            press(&mut controls, Device::Keyboard, key);
        }
        assert_eq!(
            (controls.view(&[4, 5], 0).local_players, controls.take(2)),
            (&[5][..], [Buttons::NONE, Buttons::RIGHT])
        );
    }

    #[test]
    fn binding_a_key_that_is_in_use_swaps_the_two() {
        let mut bindings = Bindings::default();
        bindings.bind(1, "jump", "ArrowUp");
        assert_eq!(bindings.action_of(Device::Keyboard, "ArrowUp"), Some((1, 4)));
        assert_eq!(bindings.action_of(Device::Keyboard, "KeyF"), Some((0, 2)));
    }
}
