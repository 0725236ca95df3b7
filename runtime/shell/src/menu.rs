//! A list of choices and text fields, worked with keys, a gamepad or the mouse.

use crate::words;
use crate::{Change, Device};
use talus_sim::TextScreen;

const LONGEST_FIELD: usize = 1024;
/// A longer text shows its end.
const SHOWN_LETTERS: usize = 34;

#[derive(Clone)]
pub(crate) enum Row<A> {
    Action(&'static str, A),
    /// A label and its value, with what left and right do.
    Value(&'static str, String, [A; 2]),
    /// A line of a table, and what choosing it does, if anything.
    Entry(String, String, Option<A>),
    Field {
        label: &'static str,
        text: String,
        is_secret: bool,
    },
    /// How many play at this keyboard.
    Players(usize),
}

impl<A> Row<A> {
    /// In the language of `screen`.
    pub(crate) fn text(&self, screen: &TextScreen) -> String {
        match self {
            Self::Action(label, _) => screen.say(label).to_owned(),
            Self::Value(label, value, _) => format!("{}: < {} >", screen.say(label), screen.say(value)),
            Self::Entry(name, text, _) => format!("{}: {}", screen.say(name), screen.say(text)),
            Self::Field { label, text, is_secret } => {
                let shown = text.chars().skip(text.chars().count().saturating_sub(SHOWN_LETTERS));
                let shown: String = shown.map(|letter| if *is_secret { '*' } else { letter }).collect();
                format!("{}: {shown}", screen.say(label))
            }
            Self::Players(players) => format!("{}: < {players} >", screen.say(words::PLAYERS_HERE)),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Menu<A> {
    pub(crate) heading: String,
    /// The name of the screen that stands in for the heading, if the project has arranged that.
    pub(crate) screen: Option<&'static str>,
    /// What went wrong. It shows in place of the note.
    pub(crate) reason: String,
    note: &'static str,
    /// A line under the note, which is not translated.
    pub(crate) detail: String,
    /// Actions, each with its first key, which show in place of a note.
    pub(crate) keys: Vec<(String, String)>,
    pub(crate) rows: Vec<Row<A>>,
    pub(crate) chosen: usize,
    /// Whether it must be made again when a key gets another label.
    pub(crate) names_keys: bool,
    on_escape: A,
}

/// The key that a gamepad's control stands for in menus.
pub(crate) fn menu_key(press: &Change) -> &str {
    match press.control.trim_start_matches("Stick") {
        _ if press.device == Device::Keyboard => &press.control,
        "Up" => "ArrowUp",
        "Down" => "ArrowDown",
        "Left" => "ArrowLeft",
        "Right" => "ArrowRight",
        "South" => "Enter",
        "East" | "Start" => "Escape",
        _ => "",
    }
}

impl<A: Copy> Menu<A> {
    pub(crate) fn new(heading: &str, rows: Vec<Row<A>>, on_escape: A) -> Self {
        Self {
            heading: heading.into(),
            reason: String::new(),
            screen: None,
            note: "",
            detail: String::new(),
            keys: Vec::new(),
            rows,
            chosen: 0,
            names_keys: false,
            on_escape,
        }
    }

    pub(crate) fn noting(self, note: &'static str) -> Self {
        Self { note, ..self }
    }

    pub(crate) fn on_screen(self, name: &'static str) -> Self {
        Self { screen: Some(name), ..self }
    }

    pub(crate) fn note_in(&self, screen: &TextScreen) -> String {
        if self.keys.is_empty() {
            return format!("{}\n{}", screen.say(self.note), self.detail).trim_end().into();
        }
        Vec::from_iter(self.keys.iter().map(|(action, key)| format!("{}: {key}", screen.say(action)))).join("    ")
    }

    /// The text of the field with this label; empty if there is none.
    pub(crate) fn field(&self, wanted: &str) -> &str {
        let mut texts = self.rows.iter().filter_map(|row| match row {
            Row::Field { label, text, .. } if *label == wanted => Some(text.as_str()),
            _ => None,
        });
        texts.next().unwrap_or("")
    }

    pub(crate) fn players(&self) -> usize {
        self.rows.iter().find_map(|row| if let Row::Players(count) = row { Some(*count) } else { None }).unwrap_or(1)
    }

    /// Replaces the text of the chosen row, if that is a field.
    pub(crate) fn paste(&mut self, pasted: &str) {
        if let Row::Field { text, .. } = &mut self.rows[self.chosen] {
            *text = pasted.trim().chars().filter(|letter| !letter.is_control()).take(LONGEST_FIELD).collect();
        }
    }

    pub(crate) fn naming_keys(self) -> Self {
        Self { names_keys: true, ..self }
    }

    /// `typed` is what the key writes. Enter in a field takes the first action, as in any form.
    pub(crate) fn press(&mut self, key: &str, typed: &str) -> Option<A> {
        let count = self.rows.len();
        match (key, &mut self.rows[self.chosen]) {
            ("Escape", _) => return Some(self.on_escape),
            ("ArrowDown" | "Tab", _) => self.chosen = (self.chosen + 1) % count,
            ("ArrowUp", _) => self.chosen = (self.chosen + count - 1) % count,
            ("ArrowLeft", Row::Value(.., [action, _])) | ("ArrowRight", Row::Value(.., [_, action])) => {
                return Some(*action);
            }
            ("Enter" | "NumpadEnter" | "Space" | "KeyZ", Row::Action(_, action) | Row::Value(.., [_, action])) => {
                return Some(*action);
            }
            ("Enter" | "NumpadEnter" | "Space" | "KeyZ", Row::Entry(.., action)) => return *action,
            ("Enter" | "NumpadEnter" | "Space" | "ArrowLeft" | "ArrowRight", Row::Players(players)) => {
                *players = 3 - *players
            }
            ("Enter" | "NumpadEnter", _) => {
                return self
                    .rows
                    .iter()
                    .find_map(|row| if let Row::Action(_, action) = row { Some(*action) } else { None });
            }
            ("Backspace", Row::Field { text, .. }) => _ = text.pop(),
            (_, Row::Field { text, .. }) if text.len() < LONGEST_FIELD => {
                text.extend(typed.chars().filter(|letter| !letter.is_control()))
            }
            _ => {}
        }
        None
    }
}
