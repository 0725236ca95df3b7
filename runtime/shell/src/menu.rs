//! A list of choices and text fields, worked with keys, a gamepad or the mouse.

use crate::{Change, Device};
use std::ops::Range;
use talus_sim::{Color, Frame, Point, Rect, TextScreen};

const PLAIN: Color = Color::rgb(0xe9e4f2);
const WRONG: Color = Color::rgb(0xff9a8a);
/// Over title art, which needs little darkening.
pub(crate) const FAINT_VEIL: u8 = 60;
const LONGEST_FIELD: usize = 255;
/// A longer text shows its end.
const SHOWN_LETTERS: usize = 34;
/// A longer list is written small.
const MOST_LARGE_ROWS: usize = 7;
/// How far to each side of the middle the mouse is on a row.
const HALF_ROW: i32 = 170;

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
    pub(crate) fn text(&self) -> String {
        match self {
            Self::Action(label, _) => (*label).to_owned(),
            Self::Value(label, value, _) => format!("{label}: < {value} >"),
            Self::Entry(name, text, _) => format!("{name}: {text}"),
            Self::Field { label, text, is_secret } => {
                let shown = text.chars().skip(text.chars().count().saturating_sub(SHOWN_LETTERS));
                let shown: String = shown.map(|letter| if *is_secret { '*' } else { letter }).collect();
                format!("{label}: {shown}")
            }
            Self::Players(players) => format!("Players here: < {players} >"),
        }
    }
}

/// Where the rows are, in font pixels.
struct Layout {
    text_size: i32,
    top: i32,
    step: i32,
    shown: Range<usize>,
}

#[derive(Clone)]
pub(crate) struct Menu<A> {
    heading: String,
    /// What went wrong, in large letters.
    pub(crate) reason: String,
    pub(crate) note: String,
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
            note: String::new(),
            rows,
            chosen: 0,
            names_keys: false,
            on_escape,
        }
    }

    pub(crate) fn noting(self, note: &str) -> Self {
        Self { note: note.into(), ..self }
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

    fn is_table(&self) -> bool {
        self.rows.iter().any(|row| matches!(row, Row::Entry(..)))
    }

    fn layout(&self) -> Layout {
        let is_small = self.is_table() || self.rows.len() > MOST_LARGE_ROWS;
        let (text_size, top, step, most_shown) =
            if is_small { (1, 100, 16, 13) } else { (2, 124, 26, MOST_LARGE_ROWS) };
        let first = self.chosen.saturating_sub(most_shown / 2).min(self.rows.len().saturating_sub(most_shown));
        Layout { text_size, top, step, shown: first..self.rows.len().min(first + most_shown) }
    }

    /// Chooses the row at `place`, which is in font pixels from the middle of the screen's top edge. Returns the key
    /// that a click there stands for.
    pub(crate) fn point(&mut self, place: Point) -> Option<&'static str> {
        let Layout { top, step, shown, .. } = self.layout();
        let row = usize::try_from((place.y - top + 3).div_euclid(step)).ok().filter(|_| place.x.abs() < HALF_ROW)?;
        self.chosen = shown.into_iter().nth(row)?;
        match &self.rows[self.chosen] {
            Row::Field { .. } => None,
            // The text is centred, and its arrows lie on each side of the value.
            Row::Value(label, ..)
                if place.x < TextScreen::width_of(&format!("{label}: "), self.layout().text_size) / 2 =>
            {
                Some("ArrowLeft")
            }
            _ => Some("Enter"),
        }
    }

    /// `darkness` is the alpha of the veil over what is behind it.
    pub(crate) fn draw_over(&self, frame: &mut Frame, darkness: u8) {
        let mut screen = TextScreen::over(frame);
        let (width, is_table) = (screen.size().width, self.is_table());
        screen.shade(
            Rect::of_size(screen.size()).grown(1),
            TextScreen::INK.with_alpha(if is_table { darkness.max(200) } else { darkness }),
        );
        if darkness > FAINT_VEIL {
            // The game's signs are written where the note is.
            screen.shade(Rect::new(-1, 300, width + 2, screen.size().height), TextScreen::INK);
        }
        let Layout { text_size: size, top, step, shown } = self.layout();
        let fitting_size = width / (6 * (self.heading.chars().count() as i32 + 5));
        screen.centred(&self.heading, 44, fitting_size.clamp(2, if size == 1 { 3 } else { 5 }), PLAIN);
        for (y, (index, row)) in (top..).step_by(step as usize).zip(shown.clone().zip(&self.rows[shown])) {
            let is_chosen = index == self.chosen;
            let color = if is_chosen { TextScreen::GOLD } else { PLAIN };
            let label = match row {
                Row::Action(label, _) if is_chosen => format!("> {label} <"),
                Row::Field { .. } if is_chosen => row.text() + "_",
                Row::Entry(name, text, _) => {
                    let middle = width * 5 / 12;
                    screen.write(name, Point::new(middle - 8 - TextScreen::width_of(name, size), y), size, color);
                    screen.write(
                        text,
                        Point::new(middle + 8, y),
                        size,
                        if is_chosen { color } else { TextScreen::FAINT },
                    );
                    continue;
                }
                _ => row.text(),
            };
            screen.centred(&label, y, size, color);
        }
        let mut letters = self.reason.chars();
        match letters.next() {
            Some(first) => {
                let (below, size) = (top + 12 + step * self.rows.len() as i32, if self.rows.len() > 4 { 1 } else { 2 });
                screen.centred(&format!("{}{}.", first.to_uppercase(), letters.as_str()), below.min(312), size, WRONG)
            }
            None => screen.centred(&self.note, 320, 1, PLAIN),
        }
        frame.scenes.push(screen.finish());
    }
}
