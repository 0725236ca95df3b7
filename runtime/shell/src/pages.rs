//! The menus of an exported game, and what their rows ask for.

use crate::bindings::{Bindings, KeyLabels, SWITCH, actions_of};
use crate::menu::{Menu, Row};
use crate::mixer::FULL_VOLUME;
use crate::online::Form;
use crate::{Controls, Preferences, words};
use talus_sim::{Button, Buttons, Catalogue, Content, Progress, TextScreen, time_of, title_of};

const LAYOUTS: [&str; 3] = [words::FIRST_KEYS, words::SECOND_KEYS, words::GAMEPADS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    /// The title, or the pause menu during a run.
    Top,
    Levels,
    Credits,
    StartOver,
    Settings,
    /// With the index of a layout.
    Controls(usize),
    Achievements,
    Invitation,
    Players,
}

impl Page {
    /// The pages of the controls count as one.
    pub(crate) fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Show(Page),
    /// With so many players.
    Play(usize),
    /// Begins the level that starts in the map with this index.
    PlayLevel(usize),
    Restart,
    StartOver,
    Open(Form),
    /// Hosts a match at an address if it `listens`, and otherwise by invitation.
    Host {
        listens: bool,
    },
    Join,
    PasteAndJoin,
    /// Gets an invitation if there is none, and copies it.
    Invite,
    Lock(bool),
    Remove(talus_lockstep::PeerId),
    Download,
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
    /// To the one with this index.
    Language(usize),
    Shake,
    HitPause,
    Squash,
    Rumble,
    ResetControls,
}

impl Change {
    pub(crate) fn apply(self, preferences: &mut Preferences, content: &Content) {
        let stepped = |volume: &mut u8, step| *volume = volume.saturating_add_signed(step).min(FULL_VOLUME);
        match self {
            Self::Effects(step) => stepped(&mut preferences.effects_volume, step),
            Self::Music(step) => stepped(&mut preferences.music_volume, step),
            Self::FullScreen => preferences.full_screen ^= true,
            Self::Scaling => preferences.whole_pixels ^= true,
            Self::Language(index) => preferences.language.clone_from(&content.media.languages[index].name),
            Self::Shake => preferences.comforts.shake ^= true,
            Self::HitPause => preferences.comforts.hit_pause ^= true,
            Self::Squash => preferences.comforts.squash ^= true,
            Self::Rumble => preferences.comforts.rumble ^= true,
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
    pub(crate) has_keyboard: bool,
    pub(crate) language: usize,
    /// A web page cannot quit, and offers a run as a download.
    pub(crate) is_a_page: bool,
}

/// What kind of run has been paused.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pause {
    Local,
    /// An inputs file cannot hold a restart.
    Recorded,
    Guest,
    Host,
}

/// All the texts that the menus of a game with these buttons can show, apart from those of its content.
pub fn menu_words(catalogue: &Catalogue) -> Vec<String> {
    let mut texts: Vec<_> = words::ALL.iter().map(|text| (*text).to_owned()).collect();
    let actions = actions_of(catalogue);
    texts.extend(actions.iter().map(|(action, _)| title_of(action.name)));
    let controls = actions.iter().flat_map(|(action, _)| action.controls).flat_map(str::split_whitespace);
    texts.extend(controls.map(|control| KeyLabels::default().label(control)).filter(|label| label.len() > 1));
    texts
}

impl Legend<'_> {
    /// The first `most` controls of an action, as people call them.
    fn controls_of(&self, layout: usize, action: &str, most: usize) -> String {
        let controls = self.controls.bindings.controls_of(layout, action).iter().take(most);
        let said = |control: &String| self.content.media.say(&self.labels.label(control), self.language).to_owned();
        Vec::from_iter(controls.map(said)).join(", ")
    }

    /// The actions that do something in this game, each with its index among all.
    pub(crate) fn actions(&self) -> impl Iterator<Item = (usize, &Button)> {
        let settings = &self.content.settings;
        let all = self.controls.actions().iter().map(|(action, _)| action).enumerate();
        all.filter(move |(_, action)| {
            self.catalogue.is_offered(action, self.content) && (action.name != SWITCH || settings.menus.players > 1)
        })
    }

    /// The first key of each action but the four directions.
    fn first_keys(&self) -> Vec<(String, String)> {
        let directions = Buttons::OF_MOVEMENT.len() - 1;
        let keys = self.actions().skip(directions).map(|(_, action)| {
            let label = if action.name == SWITCH { words::PLAY_BOTH.into() } else { title_of(action.name) };
            (label, self.controls_of(0, action.name, 1))
        });
        keys.collect()
    }

    fn menu(&self, heading: &str, rows: Vec<Row<Action>>, on_escape: Action) -> Menu<Action> {
        let mut menu = Menu::new(heading, rows, on_escape).naming_keys();
        if self.has_keyboard {
            menu.keys = self.first_keys();
        }
        menu
    }
}

/// The first map of each course that has been reached.
fn open_courses<'a>(content: &'a Content, progress: &'a Progress) -> impl Iterator<Item = usize> + 'a {
    content.courses().filter(|first| {
        let mut maps = content.levels.iter().filter(|level| level.course == content.levels[*first].course);
        let is_next = |name: &String| progress.checkpoint.as_ref().is_some_and(|(map, _)| map == name);
        *first == 0 || maps.any(|level| progress.maps.contains_key(&level.name) || is_next(&level.name))
    })
}

pub(crate) fn title(legend: &Legend, progress: &Progress) -> Menu<Action> {
    let content = legend.content;
    let has_game = !progress.maps.is_empty();
    let mut rows = match content.settings.menus.players {
        1 => vec![Row::Action(if has_game { words::CONTINUE } else { words::PLAY }, Action::Play(1))],
        _ => vec![
            Row::Action(if has_game { words::CONTINUE_ONE } else { words::ONE_PLAYER }, Action::Play(1)),
            Row::Action(if has_game { words::CONTINUE_TWO } else { words::TWO_PLAYERS }, Action::Play(2)),
            Row::Action(words::HOST, Action::Open(Form::Host)),
            Row::Action(words::JOIN_A_MATCH, Action::Open(Form::Join)),
        ],
    };
    if has_game && content.settings.menus.level_select == 1 && content.has_many_courses() {
        rows.push(Row::Action(words::LEVELS, Action::Show(Page::Levels)));
    }
    if has_game {
        rows.push(Row::Action(words::START_OVER, Action::Show(Page::StartOver)));
    }
    rows.push(Row::Action(words::SETTINGS, Action::Show(Page::Settings)));
    if content.media.screens.contains_key("credits") {
        rows.push(Row::Action(words::CREDITS, Action::Show(Page::Credits)));
    }
    if !legend.is_a_page {
        rows.push(Row::Action(words::QUIT, Action::Quit));
    }
    legend.menu(&content.settings.title, rows, Action::Nothing).on_screen("title")
}

pub(crate) fn pause(legend: &Legend, pause: Pause) -> Menu<Action> {
    let content = legend.content;
    let mut rows = vec![Row::Action(words::RESUME, Action::Resume)];
    if pause == Pause::Host {
        rows.extend([
            Row::Action(words::INVITE, Action::Invite),
            Row::Action(words::PLAYERS, Action::Show(Page::Players)),
        ]);
    }
    if pause == Pause::Local && (content.has_many_courses() || content.settings.menus.restart == 1) {
        rows.push(Row::Action(words::RESTART, Action::Restart));
    }
    rows.push(Row::Action(words::SETTINGS, Action::Show(Page::Settings)));
    if !content.media.achievements.is_empty() {
        rows.push(Row::Action(words::ACHIEVEMENTS, Action::Show(Page::Achievements)));
    }
    if legend.is_a_page && pause == Pause::Local {
        rows.push(Row::Action(words::DOWNLOAD, Action::Download));
    }
    rows.push(Row::Action(words::TO_THE_TITLE, Action::Title));
    if !legend.is_a_page {
        rows.push(Row::Action(words::QUIT, Action::Quit));
    }
    let heading = if matches!(pause, Pause::Host | Pause::Guest) { words::MATCH_GOES_ON } else { words::PAUSED };
    legend.menu(heading, rows, Action::Resume).on_screen("pause")
}

pub(crate) fn levels(content: &Content, progress: &Progress) -> Menu<Action> {
    let entries = open_courses(content, progress).map(|first| {
        let level = &content.levels[first];
        Row::Entry(
            level.title(),
            progress.best_time(&level.name).map_or("-".into(), time_of),
            Some(Action::PlayLevel(first)),
        )
    });
    Menu::new(words::LEVELS, entries.chain([Row::Action(words::BACK, BACK)]).collect(), BACK)
}

pub(crate) fn credits() -> Menu<Action> {
    Menu::new(words::CREDITS, vec![Row::Action(words::BACK, BACK)], BACK).on_screen("credits")
}

pub(crate) const BACK: Action = Action::Show(Page::Top);

pub(crate) fn start_over() -> Menu<Action> {
    let rows = vec![Row::Action(words::KEEP, BACK), Row::Action(words::START_OVER, Action::StartOver)];
    Menu::new(words::START_OVER_QUESTION, rows, BACK).noting(words::START_OVER_NOTE)
}

pub(crate) fn settings(preferences: &Preferences, content: &Content) -> Menu<Action> {
    let volume = |label, volume: u8, change: fn(i8) -> Change| {
        Row::Value(label, volume.to_string(), [-1, 1].map(|step| Action::Change(change(step))))
    };
    let switch = |label, value: &str, change| Row::Value(label, value.into(), [Action::Change(change); 2]);
    let toggle = |label, is_on: bool, change| switch(label, if is_on { words::ON } else { words::OFF }, change);
    let mut rows = Vec::new();
    let languages = &content.media.languages;
    if languages.len() > 1 {
        let chosen = preferences.language_in(&content.media);
        let others =
            [languages.len() - 1, 1].map(|step| Action::Change(Change::Language((chosen + step) % languages.len())));
        rows.push(Row::Value(words::LANGUAGE, languages[chosen].name.clone(), others));
    }
    rows.extend([
        volume(words::SOUNDS, preferences.effects_volume, Change::Effects),
        volume(words::MUSIC, preferences.music_volume, Change::Music),
        toggle(words::FULL_SCREEN, preferences.full_screen, Change::FullScreen),
        switch(words::SCALING, if preferences.whole_pixels { words::CRISP } else { words::FILL }, Change::Scaling),
    ]);
    let effects = content.settings.effects;
    let comforts = preferences.comforts;
    let comforts = [
        (effects.shake, toggle(words::SHAKE, comforts.shake, Change::Shake)),
        (effects.hit_pause, toggle(words::HIT_PAUSE, comforts.hit_pause, Change::HitPause)),
        (effects.squash, toggle(words::SQUASH, comforts.squash, Change::Squash)),
        (effects.rumble, toggle(words::RUMBLE, comforts.rumble, Change::Rumble)),
    ];
    rows.extend(comforts.into_iter().filter(|(is_used, _)| *is_used == 1).map(|(_, row)| row));
    rows.extend([Row::Action(words::CONTROLS, Action::Show(Page::Controls(0))), Row::Action(words::BACK, BACK)]);
    Menu::new(words::SETTINGS, rows, BACK).noting(words::SETTINGS_NOTE)
}

/// `waiting` is the action whose new control is being asked for.
pub(crate) fn controls(legend: &Legend, layout: usize, waiting: Option<usize>) -> Menu<Action> {
    let players = legend.content.settings.menus.players;
    let others = match players {
        1 => [Bindings::GAMEPADS - layout; 2],
        _ => [LAYOUTS.len() - 1, 1].map(|step| (layout + step) % LAYOUTS.len()),
    };
    let others = others.map(|other| Action::Show(Page::Controls(other)));
    let device = if players == 1 && layout == 0 { words::KEYBOARD } else { LAYOUTS[layout] };
    let entries = legend.actions().map(|(index, action)| {
        let controls = if waiting == Some(index) {
            words::PRESS_IT.into()
        } else {
            legend.controls_of(layout, action.name, usize::MAX)
        };
        Row::Entry(title_of(action.name), controls, Some(Action::Rebind(layout, index)))
    });
    let back = Action::Show(Page::Settings);
    let last =
        [Row::Action(words::RESET_CONTROLS, Action::Change(Change::ResetControls)), Row::Action(words::BACK, back)];
    let rows = [Row::Value(words::DEVICE, device.into(), others)].into_iter().chain(entries).chain(last).collect();
    Menu::new(words::CONTROLS, rows, back).noting(words::CONTROLS_NOTE).naming_keys()
}

pub(crate) fn achievements(content: &Content, progress: &Progress, screen: &TextScreen) -> Menu<Action> {
    let entries = content.media.achievements.iter().map(|achievement| {
        let mark = if progress.achievements.contains(&achievement.id) { "[x]" } else { "[ ]" };
        Row::Entry(format!("{} {mark}", screen.say(&achievement.title)), achievement.description.clone(), None)
    });
    Menu::new(words::ACHIEVEMENTS, entries.chain([Row::Action(words::BACK, BACK)]).collect(), BACK)
}
