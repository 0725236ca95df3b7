//! The menus of an exported game, and what their rows ask for.

use crate::bindings::{Bindings, KeyLabels, SWITCH};
use crate::menu::{Menu, Row};
use crate::mixer::FULL_VOLUME;
use crate::online::Form;
use crate::{Controls, Preferences};
use talus_sim::{Button, Buttons, Catalogue, Content, Progress};

const LAYOUTS: [&str; 3] = ["First player's keys", "Second player's keys", "Gamepads"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    /// The title, or the pause menu during a run.
    Top,
    StartOver,
    Settings,
    /// With the index of a layout.
    Controls(usize),
    Achievements,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Show(Page),
    Play(usize),
    StartOver,
    Open(Form),
    Submit(Form),
    Change(Change),
    /// Waits for the new control of an action in a layout.
    Rebind(usize, usize),
    Resume,
    Title,
    Nothing,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Change {
    Effects(i8),
    Music(i8),
    FullScreen,
    Scaling,
    ResetControls,
}

impl Change {
    pub(crate) fn apply(self, preferences: &mut Preferences) {
        let stepped = |volume: &mut u8, step| *volume = volume.saturating_add_signed(step).min(FULL_VOLUME);
        match self {
            Self::Effects(step) => stepped(&mut preferences.effects_volume, step),
            Self::Music(step) => stepped(&mut preferences.music_volume, step),
            Self::FullScreen => preferences.full_screen ^= true,
            Self::Scaling => preferences.whole_pixels ^= true,
            Self::ResetControls => preferences.bindings = Bindings::default(),
        }
    }
}

/// What the menus need to tell a player about the controls.
pub(crate) struct Legend<'a> {
    pub(crate) content: &'a Content,
    pub(crate) catalogue: &'a Catalogue,
    pub(crate) controls: &'a Controls,
    pub(crate) labels: &'a KeyLabels,
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Legend<'_> {
    /// The first `most` controls of an action, as people call them.
    fn controls_of(&self, layout: usize, action: &str, most: usize) -> String {
        let controls = self.controls.bindings.controls_of(layout, action).iter().take(most);
        Vec::from_iter(controls.map(|control| self.labels.label(control))).join(", ")
    }

    /// The actions that do something in this game, each with its index among all.
    fn actions(&self) -> impl Iterator<Item = (usize, &Button)> {
        let settings = &self.content.settings;
        let all = self.controls.actions().iter().map(|(action, _)| action).enumerate();
        all.filter(move |(_, action)| {
            self.catalogue.is_offered(action, settings) && (action.name != SWITCH || settings.menus.players > 1)
        })
    }

    /// The first key of each action but the four directions.
    fn first_keys(&self) -> String {
        let directions = Buttons::OF_MOVEMENT.len() - 1;
        let keys = self.actions().skip(directions).map(|(_, action)| {
            let label = if action.name == SWITCH { "Play both".into() } else { capitalised(action.name) };
            format!("{label}: {}", self.controls_of(0, action.name, 1))
        });
        Vec::from_iter(keys).join("    ")
    }
}

fn further_rows(content: &Content) -> impl Iterator<Item = Row<Action>> {
    let achievements = (!content.media.achievements.is_empty())
        .then_some(Row::Action("Achievements", Action::Show(Page::Achievements)));
    [Row::Action("Settings", Action::Show(Page::Settings))].into_iter().chain(achievements)
}

pub(crate) fn title(legend: &Legend, has_game: bool) -> Menu<Action> {
    let content = legend.content;
    let mut rows = match content.settings.menus.players {
        1 => vec![Row::Action(if has_game { "Continue" } else { "Play" }, Action::Play(1))],
        _ => vec![
            Row::Action(if has_game { "Continue, one player" } else { "One player" }, Action::Play(1)),
            Row::Action(if has_game { "Continue, two players" } else { "Two players" }, Action::Play(2)),
            Row::Action("Host a match", Action::Open(Form::Host)),
            Row::Action("Join a match", Action::Open(Form::Join)),
        ],
    };
    rows.extend(has_game.then_some(Row::Action("Start over", Action::Show(Page::StartOver))));
    rows.extend([Row::Action("Settings", Action::Show(Page::Settings)), Row::Action("Quit", Action::Quit)]);
    Menu::new(&content.settings.title, rows, Action::Nothing).noting(&legend.first_keys()).naming_keys()
}

pub(crate) fn pause(legend: &Legend, is_online: bool) -> Menu<Action> {
    let last = [Row::Action("Back to the title", Action::Title), Row::Action("Quit", Action::Quit)];
    let rows =
        [Row::Action("Resume", Action::Resume)].into_iter().chain(further_rows(legend.content)).chain(last).collect();
    Menu::new(if is_online { "The match goes on" } else { "Paused" }, rows, Action::Resume)
        .noting(&legend.first_keys())
        .naming_keys()
}

const BACK: Action = Action::Show(Page::Top);

pub(crate) fn start_over() -> Menu<Action> {
    let rows = vec![Row::Action("Keep my game", BACK), Row::Action("Start over", Action::StartOver)];
    Menu::new("Start over?", rows, BACK).noting("The saved game will be lost. Achievements are kept.")
}

pub(crate) fn settings(preferences: &Preferences) -> Menu<Action> {
    let volume = |label, volume: u8, change: fn(i8) -> Change| {
        Row::Value(label, volume.to_string(), [-1, 1].map(|step| Action::Change(change(step))))
    };
    let switch = |label, value: &str, change| Row::Value(label, value.into(), [Action::Change(change); 2]);
    let rows = vec![
        volume("Effects", preferences.effects_volume, Change::Effects),
        volume("Music", preferences.music_volume, Change::Music),
        switch("Full screen", if preferences.full_screen { "on" } else { "off" }, Change::FullScreen),
        switch("Scaling", if preferences.whole_pixels { "crisp" } else { "fill" }, Change::Scaling),
        Row::Action("Controls", Action::Show(Page::Controls(0))),
        Row::Action("Back", BACK),
    ];
    Menu::new("Settings", rows, BACK).noting("Left and Right change a value. F11 also fills the screen.")
}

/// `waiting` is the action whose new control is being asked for.
pub(crate) fn controls(legend: &Legend, layout: usize, waiting: Option<usize>) -> Menu<Action> {
    let players = legend.content.settings.menus.players;
    let others = match players {
        1 => [Bindings::GAMEPADS - layout; 2],
        _ => [LAYOUTS.len() - 1, 1].map(|step| (layout + step) % LAYOUTS.len()),
    };
    let others = others.map(|other| Action::Show(Page::Controls(other)));
    let device = if players == 1 && layout == 0 { "Keyboard" } else { LAYOUTS[layout] };
    let entries = legend.actions().map(|(index, action)| {
        let controls = if waiting == Some(index) {
            "Press it now...".into()
        } else {
            legend.controls_of(layout, action.name, usize::MAX)
        };
        Row::Entry(capitalised(action.name), controls, Some(Action::Rebind(layout, index)))
    });
    let back = Action::Show(Page::Settings);
    let last = [Row::Action("Reset all controls", Action::Change(Change::ResetControls)), Row::Action("Back", back)];
    let rows = [Row::Value("Device", device.into(), others)].into_iter().chain(entries).chain(last).collect();
    Menu::new("Controls", rows, back)
        .noting("Choose a line, and press its new key or button. Escape or Start leaves it as it is.")
        .naming_keys()
}

pub(crate) fn achievements(content: &Content, progress: &Progress) -> Menu<Action> {
    let entries = content.media.achievements.iter().map(|achievement| {
        let mark = if progress.achievements.contains(&achievement.id) { "[x]" } else { "[ ]" };
        Row::Entry(format!("{} {mark}", achievement.title), achievement.description.clone(), None)
    });
    Menu::new("Achievements", entries.chain([Row::Action("Back", BACK)]).collect(), BACK)
}
