//! Which keys and gamepad controls do what.

use crate::Device;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Range;
use talus_sim::{Button, Buttons, Catalogue};

/// The two actions that the game never sees.
pub(crate) const MAP: &str = "map";
pub(crate) const SWITCH: &str = "switch";

/// All that can be bound: the game's buttons in their order, each with its bit, and then the shell's own.
pub(crate) fn actions_of(catalogue: &Catalogue) -> Vec<(Button, Buttons)> {
    let mut actions: Vec<_> = catalogue.all_buttons().map(|(button, bit)| (button.clone(), bit)).collect();
    actions.push((Button { name: MAP, controls: ["KeyM", "", "Back"], needs: Some("map") }, Buttons::NONE));
    actions.push((Button { name: SWITCH, controls: ["Tab", "", "North"], needs: None }, Buttons::NONE));
    actions
}

/// The controls of each action. A key is stored by its place, under the name that the W3C gives to that place.
type Layout = BTreeMap<String, Vec<String>>;

/// The first player's keys, the second player's keys, and all gamepads.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bindings([Layout; 3]);

impl Bindings {
    pub(crate) const GAMEPADS: usize = 2;

    /// The layouts whose controls are on the same device as those of `layout`.
    fn sharing(layout: usize) -> Range<usize> {
        if layout == Self::GAMEPADS { layout..layout + 1 } else { 0..Self::GAMEPADS }
    }

    /// Gives each action that is not listed yet those of its default controls that are free. A new version of a game may
    /// have a new button.
    pub(crate) fn complete(&mut self, actions: &[(Button, Buttons)]) {
        for layout in 0..self.0.len() {
            for (action, _) in actions {
                if self.0[layout].contains_key(action.name) {
                    continue;
                }
                let taken: Vec<_> = self.0[Self::sharing(layout)].iter().flat_map(Layout::values).flatten().collect();
                let defaults = action.controls[layout].split_whitespace().map(String::from);
                let free = defaults.filter(|control| !taken.contains(&control)).collect();
                self.0[layout].insert(action.name.into(), free);
            }
        }
    }

    pub(crate) fn controls_of(&self, layout: usize, action: &str) -> &[String] {
        self.0[layout].get(action).map_or(&[], Vec::as_slice)
    }

    /// The names of all the keys that do something.
    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.0[..Self::GAMEPADS].iter().flat_map(Layout::values).flatten().map(String::as_str)
    }

    /// Makes `control` the only one of `action`. An action that thereby loses its last control gets the old one, so
    /// that none is left without.
    pub(crate) fn bind(&mut self, layout: usize, action: &str, control: &str) {
        let old = self.0[layout].remove(action).unwrap_or_default();
        for controls in self.0[Self::sharing(layout)].iter_mut().flat_map(Layout::values_mut) {
            match controls.iter().position(|other| other == control) {
                Some(_) if controls.len() == 1 => *controls = old.iter().take(1).cloned().collect(),
                Some(index) => _ = controls.remove(index),
                None => {}
            }
        }
        self.0[layout].insert(action.into(), vec![control.into()]);
    }

    /// The layout in which this control does something, and the name of that action.
    pub(crate) fn action_of(&self, device: Device, control: &str) -> Option<(usize, &str)> {
        Self::sharing(if device == Device::Keyboard { 0 } else { Self::GAMEPADS }).find_map(|layout| {
            let (action, _) = self.0[layout].iter().find(|(_, controls)| controls.iter().any(|own| own == control))?;
            Some((layout, action.as_str()))
        })
    }
}

/// What is printed on this player's keys, where the platform has found out.
#[derive(Default)]
pub(crate) struct KeyLabels(BTreeMap<String, char>);

impl KeyLabels {
    /// Returns whether this is news.
    pub(crate) fn learn(&mut self, key: &str, printed: char) -> bool {
        // Keyboards for other scripts have the Latin letters printed on them too, and the font has only those.
        let is_plain_key = !key.starts_with("Digit") && !key.starts_with("Numpad");
        let label = printed.to_ascii_uppercase();
        is_plain_key && label.is_ascii_graphic() && self.0.insert(key.into(), label) != Some(label)
    }

    /// A control as people call it.
    pub(crate) fn label(&self, control: &str) -> String {
        match self.0.get(control) {
            Some(',') => return "Comma".into(),
            Some('.') => return "Period".into(),
            Some(printed) => return printed.to_string(),
            None => {}
        }
        let name = ["Key", "Arrow", "Digit"].iter().fold(control, |name, prefix| name.trim_start_matches(prefix));
        let mut label = String::new();
        for letter in name.chars() {
            if letter.is_ascii_uppercase() && !label.is_empty() {
                label.extend([' ', letter.to_ascii_lowercase()]);
            } else {
                label.push(letter);
            }
        }
        label
    }
}
