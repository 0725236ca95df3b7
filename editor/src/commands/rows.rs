//! The short words in which a command's row names its keys and its action.

use crate::state::action::Action;
use crate::state::preferences::Preferences;
use eframe::egui::{Key, KeyboardShortcut, Modifiers};
use talus_workbench::Workbench;

pub(crate) const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

pub(crate) const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

pub(crate) const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

pub(crate) const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

pub(crate) fn send(action: impl Into<Action>) -> Option<Action> {
    Some(action.into())
}

pub(crate) fn call(operation: fn(&mut Workbench)) -> Option<Action> {
    Some(Action::call(operation))
}

pub(crate) fn prefer(change: fn(&mut Preferences)) -> Option<Action> {
    Some(Action::prefer(change))
}
