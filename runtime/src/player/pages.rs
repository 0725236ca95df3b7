//! The menus of an exported game, and what their rows ask for.

use super::menu::{Menu, Row};
use super::online::Form;
use super::storage::Preferences;
use crate::controls::{ACTIONS, Bindings};
use crate::speaker::FULL_VOLUME;
use talus_sim::{Content, Progress, Rules};

const LAYOUTS: [&str; 3] = ["First player's keys", "Second player's keys", "Gamepads"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    /// The title, or the pause menu during a run.
    Top,
    StartOver,
    Settings,
    /// With the index of a layout.
    Controls(usize),
    Achievements,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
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
pub(super) enum Change {
    Effects(i8),
    Music(i8),
    FullScreen,
    Scaling,
    ResetControls,
}

impl Change {
    pub(super) fn apply(self, preferences: &mut Preferences) {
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

/// The first `most` controls of an action, as people call them.
fn controls_of(bindings: &Bindings, layout: usize, action: &str, most: usize) -> String {
    let plain = |control: &String| {
        let name =
            ["Key", "Arrow", "Digit"].iter().fold(control.as_str(), |name, prefix| name.trim_start_matches(prefix));
        let spaced = |(index, letter): (usize, char)| match index > 0 && letter.is_ascii_uppercase() {
            true => format!(" {}", letter.to_ascii_lowercase()),
            false => letter.into(),
        };
        name.char_indices().map(spaced).collect::<String>()
    };
    Vec::from_iter(bindings.0[layout].get(action).into_iter().flatten().take(most).map(plain)).join(", ")
}

fn has_action(rules: &Rules, action: &str) -> bool {
    match action {
        "shoot" => rules.shooting == 1,
        "map" => rules.map == 1,
        "switch" => rules.players > 1,
        _ => true,
    }
}

fn first_keys(content: &Content, bindings: &Bindings) -> String {
    let all = [("jump", "Jump"), ("shoot", "Shoot"), ("action", "Action"), ("map", "Map"), ("switch", "Play both")];
    let shown = all.iter().filter(|(action, _)| has_action(&content.settings.rules, action));
    Vec::from_iter(shown.map(|(action, label)| format!("{label}: {}", controls_of(bindings, 0, action, 1))))
        .join("    ")
}

fn further_rows(content: &Content) -> impl Iterator<Item = Row<Action>> {
    let achievements = (!content.media.achievements.is_empty())
        .then_some(Row::Action("Achievements", Action::Show(Page::Achievements)));
    [Row::Action("Settings", Action::Show(Page::Settings))].into_iter().chain(achievements)
}

pub(super) fn title(content: &Content, bindings: &Bindings, has_game: bool) -> Menu<Action> {
    let mut rows = match content.settings.rules.players {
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
    Menu::new(&content.settings.title, rows, Action::Nothing).noting(&first_keys(content, bindings))
}

pub(super) fn pause(content: &Content, bindings: &Bindings, is_online: bool) -> Menu<Action> {
    let last = [Row::Action("Back to the title", Action::Title), Row::Action("Quit", Action::Quit)];
    let rows = [Row::Action("Resume", Action::Resume)].into_iter().chain(further_rows(content)).chain(last).collect();
    Menu::new(if is_online { "The match goes on" } else { "Paused" }, rows, Action::Resume)
        .noting(&first_keys(content, bindings))
}

const BACK: Action = Action::Show(Page::Top);

pub(super) fn start_over() -> Menu<Action> {
    let rows = vec![Row::Action("Keep my game", BACK), Row::Action("Start over", Action::StartOver)];
    Menu::new("Start over?", rows, BACK).noting("The saved game will be lost. Achievements are kept.")
}

pub(super) fn settings(preferences: &Preferences) -> Menu<Action> {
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
pub(super) fn controls(rules: &Rules, bindings: &Bindings, layout: usize, waiting: Option<usize>) -> Menu<Action> {
    let others = match rules.players {
        1 => [Bindings::GAMEPADS - layout; 2],
        _ => [LAYOUTS.len() - 1, 1].map(|step| (layout + step) % LAYOUTS.len()),
    };
    let others = others.map(|other| Action::Show(Page::Controls(other)));
    let device = if rules.players == 1 && layout == 0 { "Keyboard" } else { LAYOUTS[layout] };
    let entries = ACTIONS.iter().enumerate().filter(|(_, action)| has_action(rules, action)).map(|(index, action)| {
        let controls = if waiting == Some(index) {
            "Press it now...".into()
        } else {
            controls_of(bindings, layout, action, usize::MAX)
        };
        Row::Entry(action[..1].to_uppercase() + &action[1..], controls, Some(Action::Rebind(layout, index)))
    });
    let back = Action::Show(Page::Settings);
    let last = [Row::Action("Reset all controls", Action::Change(Change::ResetControls)), Row::Action("Back", back)];
    let rows = [Row::Value("Device", device.into(), others)].into_iter().chain(entries).chain(last).collect();
    Menu::new("Controls", rows, back)
        .noting("Choose a line, and press its new key or button. Escape or Start leaves it as it is.")
}

pub(super) fn achievements(content: &Content, progress: &Progress) -> Menu<Action> {
    let entries = content.media.achievements.iter().map(|achievement| {
        let mark = if progress.achievements.contains(&achievement.id) { "[x]" } else { "[ ]" };
        Row::Entry(format!("{} {mark}", achievement.title), achievement.description.clone(), None)
    });
    Menu::new("Achievements", entries.chain([Row::Action("Back", BACK)]).collect(), BACK)
}
