//! Inputs files: a run as readable text.

use std::path::{Path, PathBuf};
use talus_sim::{Buttons, Content, Inputs, MAX_PLAYERS, Point, Rect, Start};

/// A day of play.
const MOST_TICKS: u64 = 24 * 60 * 60 * 60;

#[derive(Debug, thiserror::Error)]
#[error("{}{}: {cause}", path.display(), line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct ScriptError {
    path: PathBuf,
    line: Option<usize>,
    cause: String,
}

#[derive(Debug, Default, PartialEq)]
pub struct Script {
    pub start: Start,
    /// The first player's centre must enter it.
    pub goal: Option<Rect>,
    stretches: Vec<(u32, Vec<Buttons>)>,
}

fn numbers<const N: usize>(text: &str, example: &str) -> Result<[i32; N], String> {
    let number = |word: &str| word.parse::<i32>().ok().filter(|number| number.unsigned_abs() <= 4_500_000);
    let numbers: Option<Vec<_>> = text.split_whitespace().map(number).collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(|| format!("this line needs {N} whole numbers of pixels: `{example}`"))
}

fn buttons(column: &str) -> Result<Buttons, String> {
    column.split_whitespace().try_fold(Buttons::NONE, |held, word| {
        let known = Buttons::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        let names = || Buttons::NAMED.map(|(name, _)| name).join(" ");
        known
            .map(|(_, button)| held | *button)
            .ok_or_else(|| format!("{word:?} is not a button; the buttons are {}", names()))
    })
}

impl Script {
    pub fn load(path: &Path, content: &Content) -> Result<Self, ScriptError> {
        let error = |line, cause| ScriptError { path: path.into(), line, cause };
        let text = std::fs::read_to_string(path).map_err(|cause| error(None, format!("cannot be read: {cause}")))?;
        let (mut script, mut ticks) = (Self::default(), 0);
        for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            if line.trim().contains('\r') {
                return Err(error(
                    Some(number),
                    "lines end with a bare carriage return; save the file with LF or CRLF".into(),
                ));
            }
            let line = line.split('#').next().unwrap_or("").trim();
            ticks += u64::from(script.read_line(line, content).map_err(|cause| error(Some(number), cause))?);
            if ticks > MOST_TICKS {
                return Err(error(Some(number), "the run is too long; the limit is a day, 5,184,000 ticks".into()));
            }
        }
        Ok(script)
    }

    /// Returns the ticks that the line adds.
    fn read_line(&mut self, line: &str, content: &Content) -> Result<u32, String> {
        let (word, rest) =
            line.split_at(line.find(|letter: char| letter.is_whitespace() || letter == '|').unwrap_or(line.len()));
        match word.to_ascii_lowercase().as_str() {
            _ if line.is_empty() => {}
            "@map" => {
                let name = rest.trim().replace('\\', "/");
                let index = content.levels.iter().position(|level| level.name == name);
                self.start.level = index.ok_or_else(|| format!("the game has no map {name:?}"))?;
            }
            "@start" => self.start.feet = Some(numbers(rest, "@start X Y").map(|[x, y]| Point::new(x, y))?),
            "@goal" => {
                self.goal = Some(
                    numbers(rest, "@goal X Y WIDTH HEIGHT")
                        .map(|[x, y, width, height]| Rect::new(x, y, width, height))?,
                )
            }
            "@item" => return Err(format!("the game has no item {:?}", rest.trim())),
            _ if word.starts_with('@') => return Err(format!("{word:?} is not one of @map, @start, @item and @goal")),
            _ => {
                let ticks = word.parse().map_err(|_| format!("a line starts with a count of ticks, not {word:?}"))?;
                let mut held = rest.split('|').take(MAX_PLAYERS + 1).map(buttons).collect::<Result<Vec<_>, _>>()?;
                if held.len() > MAX_PLAYERS {
                    return Err("this line has too many columns; the limit is 32 players".into());
                }
                // A player who has joined stays.
                held.resize(held.len().max(self.players()), Buttons::NONE);
                self.stretches.push((ticks, held));
                return Ok(ticks);
            }
        }
        Ok(0)
    }

    pub(crate) fn players(&self) -> usize {
        self.stretches.last().map_or(1, |(_, held)| held.len())
    }

    pub fn inputs(&self) -> impl Iterator<Item = Inputs> {
        self.stretches.iter().flat_map(|(ticks, held)| std::iter::repeat_n(Inputs::of(held), *ticks as usize))
    }
}
