//! The Solve menu.

use crate::commands::command::Command;
use crate::commands::conditions::{has_map, shows_trail};
use crate::commands::rows::{plain, send, shift};
use crate::dialogs::solver;
use crate::state::action::{Action, EditorAction};
use crate::state::shared::State;
use crate::state::solving::{Click, Settings};
use eframe::egui::Key;
use lucide_icons::Icon;
use talus_sim::Point;

pub(crate) const MENU: &[&[Command]] = &[&[
    Command::new("Show what can be reached", Icon::Radar, has_map, toggle_the_tint)
        .keys(&[plain(Key::F2)])
        .checked_if(|state| state.editor.as_ref().is_some_and(|editor| editor.solving.settings.is_on)),
    Command::new("Show me a run to the pointer", Icon::Route, has_map, show_me).keys(&[shift(Key::F2)]),
    Command::new("Measure the run's jumps", Icon::Timer, shows_trail, |state| {
        send(solver::measure_jumps(state.editor.as_ref()?)?)
    }),
    Command::new("Check the whole game", Icon::Bot, has_map, |state| {
        send(solver::check_the_game(state.editor.as_ref()?))
    }),
]];

fn toggle_the_tint(state: &State) -> Option<Action> {
    let settings = state.editor.as_ref()?.solving.settings.clone();
    change_to(Settings { is_on: !settings.is_on, ..settings })
}

/// From the menu the pointer is not over the map, so the next click names the place.
fn show_me(state: &State) -> Option<Action> {
    let editor = state.editor.as_ref()?;
    match editor.viewport.pointer {
        Some([x, y]) => send(EditorAction::ShowMe(Point::new(x.floor() as i32, y.floor() as i32))),
        None => change_to(Settings { click: Some(Click::ShowMe), ..editor.solving.settings.clone() }),
    }
}

fn change_to(settings: Settings) -> Option<Action> {
    send(Action::from(EditorAction::SetSolver(settings)).then(Action::ShowPanel("Solver")))
}
