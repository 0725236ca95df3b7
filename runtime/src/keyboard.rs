//! Two players' buttons on one keyboard.

use talus_sim::Buttons;

/// Each key, named by its place on a US keyboard as the W3C names it, with its player and button.
pub const KEYS: [(&str, usize, Buttons); 18] = [
    ("ArrowLeft", 0, Buttons::LEFT),
    ("ArrowRight", 0, Buttons::RIGHT),
    ("ArrowUp", 0, Buttons::UP),
    ("ArrowDown", 0, Buttons::DOWN),
    ("Space", 0, Buttons::JUMP),
    ("KeyZ", 0, Buttons::JUMP),
    ("KeyX", 0, Buttons::SHOOT),
    ("KeyC", 0, Buttons::ACTION),
    ("Period", 0, Buttons::JUMP),
    ("Comma", 0, Buttons::SHOOT),
    ("KeyM", 0, Buttons::ACTION),
    ("KeyA", 1, Buttons::LEFT),
    ("KeyD", 1, Buttons::RIGHT),
    ("KeyW", 1, Buttons::UP),
    ("KeyS", 1, Buttons::DOWN),
    ("KeyF", 1, Buttons::JUMP),
    ("KeyG", 1, Buttons::SHOOT),
    ("KeyR", 1, Buttons::ACTION),
];

#[derive(Default)]
pub struct Keyboard {
    held: [bool; KEYS.len()],
    /// Pressed since the last tick, so that a tap between two ticks counts.
    tapped: [bool; KEYS.len()],
}

impl Keyboard {
    /// `key` is a name as in [`KEYS`]; others are ignored.
    pub fn set(&mut self, key: &str, is_down: bool) {
        if let Some(index) = KEYS.iter().position(|(name, ..)| *name == key) {
            self.held[index] = is_down;
            self.tapped[index] |= is_down;
        }
    }

    /// Both players' buttons for one tick.
    pub fn take(&mut self) -> [Buttons; 2] {
        let mut buttons = [Buttons::NONE; 2];
        for (index, (_, player, button)) in KEYS.into_iter().enumerate() {
            if std::mem::take(&mut self.tapped[index]) || self.held[index] {
                buttons[player] |= button;
            }
        }
        buttons
    }
}
