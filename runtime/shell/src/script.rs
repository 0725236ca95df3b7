//! Inputs files: a run as readable text.

use std::sync::Arc;
use talus_sim::{Buttons, Catalogue, Content, Inputs, MAX_PLAYERS, Point, Progress, Rect, Start, State};

/// A day of play.
const MOST_TICKS: u64 = 24 * 60 * 60 * 60;

/// Why a line cannot be read. Lines count from 1.
#[derive(Debug, PartialEq, Eq)]
pub struct LineError {
    pub line: usize,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The first player's centre must enter it, in the level with this index or else in any.
    Area(Rect, Option<usize>),
    Ending,
}

impl Goal {
    pub fn is_reached(self, state: &dyn State) -> bool {
        let Self::Area(area, level) = self else { return state.has_ended() };
        state
            .players()
            .first()
            .is_some_and(|first| area.contains(first.body.position) && level.is_none_or(|level| level == first.level))
    }
}

/// Where each player was after a tick, when the run was saved. It only serves to say where a run went astray.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waypoint {
    pub tick: u32,
    pub positions: Vec<Point>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    pub start: Start,
    pub goal: Option<Goal>,
    /// Whether the solver may go on from its end, once it has reached its start.
    pub stands_in: bool,
    /// In order of their ticks.
    pub waypoints: Vec<Waypoint>,
    stretches: Vec<(u32, Vec<Buttons>)>,
    ticks: u32,
}

fn numbers<const N: usize>(text: &str, example: &str) -> Result<[i32; N], String> {
    let number = |word: &str| word.parse::<i32>().ok().filter(|number| number.unsigned_abs() <= 4_500_000);
    let numbers: Option<Vec<_>> = text.split_whitespace().map(number).collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(|| format!("this line needs {N} whole numbers of pixels: `{example}`"))
}

fn buttons(column: &str, catalogue: &Catalogue) -> Result<Buttons, String> {
    let mut held = Buttons::NONE;
    for word in column.split_whitespace() {
        let Some((_, bit)) = catalogue.all_buttons().find(|(button, _)| button.name.eq_ignore_ascii_case(word)) else {
            let names: Vec<_> = catalogue.all_buttons().map(|(button, _)| button.name).collect();
            return Err(format!("{word:?} is not a button; the buttons are {}", names.join(" ")));
        };
        held |= bit;
    }
    Ok(held)
}

/// A line's first word, and the rest without its comment.
fn split(line: &str) -> (&str, &str) {
    // A name may have a `#` in it, so after one a comment needs a space before it.
    let line = line.split(if line.starts_with('@') { " #" } else { "#" }).next().unwrap_or("").trim();
    line.split_at(line.find(|letter: char| letter.is_whitespace() || letter == '|').unwrap_or(line.len()))
}

fn level_named(name: &str, content: &Content) -> Result<usize, String> {
    let name = name.trim().replace('\\', "/");
    content.levels.iter().position(|level| level.name == name).ok_or_else(|| format!("the game has no map {name:?}"))
}

fn goal(text: &str, content: &Content) -> Result<Goal, String> {
    if text.trim().eq_ignore_ascii_case("ending") {
        return Ok(Goal::Ending);
    }
    let (area, map) = text.split_once(" in ").map_or((text, None), |(area, map)| (area, Some(map)));
    let [x, y, width, height] = numbers(area, "@goal X Y WIDTH HEIGHT")?;
    Ok(Goal::Area(Rect::new(x, y, width, height), map.map(|map| level_named(map, content)).transpose()?))
}

impl Script {
    pub fn starting(start: Start) -> Self {
        Self { start, ..Self::default() }
    }

    /// What its `@map` line names, to choose the content that it is then loaded with.
    pub fn map_in(text: &str) -> Option<String> {
        let mut lines = text.trim_start_matches('\u{feff}').lines().map(|line| split(line.trim()));
        lines.rfind(|(word, _)| word.eq_ignore_ascii_case("@map")).map(|(_, name)| name.trim().replace('\\', "/"))
    }

    pub fn parse(text: &str, content: &Content, catalogue: &Catalogue) -> Result<Self, LineError> {
        let mut script = Self::default();
        for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let error = |cause| LineError { line: number, cause };
            if line.trim().contains('\r') {
                return Err(error("lines end with a bare carriage return; save the file with LF or CRLF".into()));
            }
            script.read_line(line.trim(), content, catalogue).map_err(error)?;
        }
        Ok(script)
    }

    fn read_line(&mut self, line: &str, content: &Content, catalogue: &Catalogue) -> Result<(), String> {
        let (word, rest) = split(line);
        let point = |text, example| numbers(text, example).map(|[x, y]| Point::new(x, y));
        match word.to_ascii_lowercase().as_str() {
            "" if rest.is_empty() => {}
            "@map" => self.start.level = level_named(rest, content)?,
            "@start" => self.start.feet = Some(point(rest, "@start X Y")?),
            "@goal" => self.goal = Some(goal(rest, content)?),
            "@stand-in" => self.stands_in = true,
            "@saved" => {
                let mut saved: Progress =
                    serde_json::from_str(rest).map_err(|error| format!("this is no saved game: {error}"))?;
                saved.items.extend(self.start.progress.items.iter().cloned());
                self.start.progress = Arc::new(saved);
            }
            "@at" => {
                let positions = rest.split('|').map(|place| point(place, "@at X Y")).collect::<Result<_, _>>()?;
                self.waypoints.push(Waypoint { tick: self.ticks, positions });
            }
            "@item" if catalogue.items(content).contains(rest.trim()) => {
                _ = Arc::make_mut(&mut self.start.progress).items.insert(rest.trim().into())
            }
            "@item" => return Err(format!("the game has no item {:?}", rest.trim())),
            _ if word.starts_with('@') => {
                return Err(format!("{word:?} is not one of @map, @start, @item, @saved, @goal, @stand-in and @at"));
            }
            _ => {
                let ticks: u32 =
                    word.parse().map_err(|_| format!("a line starts with a count of ticks, not {word:?}"))?;
                let mut held = rest
                    .split('|')
                    .take(MAX_PLAYERS + 1)
                    .map(|column| buttons(column, catalogue))
                    .collect::<Result<Vec<_>, _>>()?;
                if held.len() > MAX_PLAYERS {
                    return Err("this line has too many columns; the limit is 32 players".into());
                }
                if u64::from(self.ticks) + u64::from(ticks) > MOST_TICKS {
                    return Err("the run is too long; the limit is a day, 5,184,000 ticks".into());
                }
                // A player who has joined stays.
                held.resize(held.len().max(self.players()), Buttons::NONE);
                self.stretches.push((ticks, held));
                self.ticks += ticks;
            }
        }
        Ok(())
    }

    /// Adds a tick of players who are numbered from 0 without a gap.
    pub fn push(&mut self, inputs: &Inputs) {
        let held: Vec<_> = inputs.present().map(|(_, buttons)| buttons).collect();
        self.ticks += 1;
        match self.stretches.last_mut() {
            Some((ticks, last)) if *last == held => *ticks += 1,
            _ => self.stretches.push((1, held)),
        }
    }

    pub fn to_text(&self, content: &Content, catalogue: &Catalogue) -> String {
        let mut lines = vec![format!("@map {}", content.levels[self.start.level].name)];
        lines.extend(self.start.feet.map(|feet| format!("@start {} {}", feet.x, feet.y)));
        lines.extend(self.start.progress.items.iter().map(|item| format!("@item {item}")));
        let saved = Progress { items: Default::default(), ..Progress::clone(&self.start.progress) };
        if saved != Progress::default() {
            // A `#` would begin a comment.
            let json = serde_json::to_string(&saved).expect("plain data always serialises").replace('#', "\\u0023");
            lines.push(format!("@saved {json}"));
        }
        lines.extend(self.goal.map(|goal| match goal {
            Goal::Ending => "@goal ending".into(),
            Goal::Area(Rect { x, y, width, height }, level) => {
                let map = level.map(|level| format!(" in {}", content.levels[level].name));
                format!("@goal {x} {y} {width} {height}{}", map.unwrap_or_default())
            }
        }));
        if self.stands_in {
            lines.push("@stand-in".into());
        }
        let mut tick = 0;
        let mut waypoints = self.waypoints.iter().peekable();
        for (ticks, held) in &self.stretches {
            let column = |held: &Buttons| {
                catalogue
                    .all_buttons()
                    .filter(|(_, bit)| held.has(*bit))
                    .fold(String::new(), |text, (button, _)| text + " " + button.name)
            };
            let columns = Vec::from_iter(held.iter().map(column)).join(" |");
            let end = tick + ticks;
            while tick < end {
                let waypoint = waypoints.next_if(|waypoint| waypoint.tick <= end);
                let until = waypoint.map_or(end, |waypoint| waypoint.tick.max(tick));
                if until > tick {
                    lines.push(format!("{}{columns}", until - tick));
                }
                let places = |waypoint: &Waypoint| {
                    Vec::from_iter(waypoint.positions.iter().map(|at| format!("{} {}", at.x, at.y))).join(" | ")
                };
                lines.extend(waypoint.map(|waypoint| format!("@at {}", places(waypoint))));
                tick = until;
            }
        }
        lines.join("\n") + "\n"
    }

    pub fn players(&self) -> usize {
        self.stretches.last().map_or(1, |(_, held)| held.len())
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn inputs(&self) -> impl Iterator<Item = Inputs> {
        self.stretches.iter().flat_map(|(ticks, held)| std::iter::repeat_n(Inputs::of(held), *ticks as usize))
    }
}
