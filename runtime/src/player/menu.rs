//! A list of choices and text fields, worked with the keyboard.

use talus_game::TextScreen;
use talus_sim::{Color, Frame, Rect};

const PLAIN: Color = Color::rgb(0xe9e4f2);
const CHOSEN: Color = Color::rgb(0xffd84a);
const WRONG: Color = Color::rgb(0xff9a8a);
const SHADE: Color = Color::rgb(0x140f1e).with_alpha(170);
const LONGEST_FIELD: usize = 255;
/// A longer text shows its end.
const SHOWN_LETTERS: usize = 34;

/// A key going down.
pub(super) struct Press<'a> {
    /// Its place, as in [`crate::KEYS`].
    pub(super) key: &'a str,
    /// What it types.
    pub(super) text: &'a str,
}

#[derive(Clone)]
#[cfg_attr(not(feature = "net"), expect(dead_code))]
pub(super) enum Row<A> {
    Action(&'static str, A),
    Field {
        label: &'static str,
        text: String,
        is_secret: bool,
    },
    /// How many play at this keyboard.
    Players(usize),
}

#[derive(Clone)]
pub(super) struct Menu<A> {
    heading: String,
    /// What went wrong, in large letters.
    pub(super) reason: String,
    pub(super) note: String,
    pub(super) rows: Vec<Row<A>>,
    chosen: usize,
    on_escape: A,
}

impl<A: Copy> Menu<A> {
    pub(super) fn new(heading: &str, rows: Vec<Row<A>>, on_escape: A) -> Self {
        Self { heading: heading.into(), reason: String::new(), note: String::new(), rows, chosen: 0, on_escape }
    }

    /// Enter in a field takes the first action, as in any form.
    pub(super) fn press(&mut self, press: &Press) -> Option<A> {
        let count = self.rows.len();
        match (press.key, &mut self.rows[self.chosen]) {
            ("Escape", _) => return Some(self.on_escape),
            ("ArrowDown" | "Tab", _) => self.chosen = (self.chosen + 1) % count,
            ("ArrowUp", _) => self.chosen = (self.chosen + count - 1) % count,
            ("Enter" | "NumpadEnter" | "Space" | "KeyZ", Row::Action(_, action)) => return Some(*action),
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
                text.extend(press.text.chars().filter(|letter| !letter.is_control()))
            }
            _ => {}
        }
        None
    }

    pub(super) fn draw_over(&self, frame: &mut Frame) {
        let mut screen = TextScreen::over(frame);
        screen.shade(Rect::of_size(screen.size()).grown(1), SHADE);
        let fitting_size = screen.size().width / (6 * (self.heading.chars().count() as i32 + 5));
        screen.centred(&self.heading, 52, fitting_size.clamp(2, 5), PLAIN);
        for (index, row) in self.rows.iter().enumerate() {
            let is_chosen = index == self.chosen;
            let label = match row {
                Row::Action(label, _) if is_chosen => format!("> {label} <"),
                Row::Action(label, _) => (*label).to_owned(),
                Row::Players(players) => format!("Players here: < {players} >"),
                Row::Field { label, text, is_secret } => {
                    let shown = text.chars().skip(text.chars().count().saturating_sub(SHOWN_LETTERS));
                    let shown: String = shown.map(|letter| if *is_secret { '*' } else { letter }).collect();
                    format!("{label}: {shown}{}", if is_chosen { "_" } else { "" })
                }
            };
            screen.centred(&label, 136 + 28 * index as i32, 2, if is_chosen { CHOSEN } else { PLAIN });
        }
        match self.reason.split_at_checked(1) {
            Some((first, rest)) => {
                screen.centred(&format!("{}{rest}.", first.to_uppercase()), 148 + 28 * self.rows.len() as i32, 2, WRONG)
            }
            None => screen.centred(&self.note, 310, 1, PLAIN),
        }
        frame.scenes.push(screen.finish());
    }
}
