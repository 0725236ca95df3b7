//! The View menu.

use crate::camera::Zoom;
use crate::commands::command::Command;
use crate::commands::conditions::{always, has_map, has_project, has_view, shows_world};
use crate::commands::rows::{ctrl, ctrl_shift, plain, prefer, send, shift};
use crate::dialogs::create;
use crate::state::action::{Action, EditorAction};
use crate::state::shared::State;
use eframe::egui::Key;
use lucide_icons::Icon;

pub(crate) const MENU: &[&[Command]] = &[
    &[
        Command::new("Zoom in", Icon::ZoomIn, has_view, |_| send(EditorAction::Zoom(Zoom::In))).keys(&[
            plain(Key::Plus),
            plain(Key::Equals),
            shift(Key::Plus),
            shift(Key::Equals),
        ]),
        Command::new("Zoom out", Icon::ZoomOut, has_view, |_| send(EditorAction::Zoom(Zoom::Out)))
            .keys(&[plain(Key::Minus)]),
        Command::new("Actual size", Icon::Scan, has_view, |_| send(EditorAction::Zoom(Zoom::ActualSize)))
            .keys(&[plain(Key::Num0)]),
        FIT,
        Command::new("Reset the panels", Icon::PanelsTopLeft, always, |_| {
            send(Action::prefer(|own| own.panels.reset()))
        }),
    ],
    &[
        SHOW_GRID,
        SHOW_COLLISION,
        Command::new("Show angles", Icon::DraftingCompass, has_map, |_| prefer(|own| own.angles ^= true))
            .keys(&[shift(Key::Q)])
            .checked_if(|state| state.preferences.angles),
        Command::new("Show the camera and the body", Icon::Video, has_map, |_| prefer(|own| own.camera ^= true))
            .checked_if(|state| state.preferences.camera),
        Command::new("Show neighbouring rooms", Icon::LayoutDashboard, has_map, |_| {
            prefer(|own| own.neighbours ^= true)
        })
        .checked_if(|state| state.preferences.neighbours),
        SHOW_PARALLAX,
        Command::new("Animate tiles", Icon::Clapperboard, has_map, |_| prefer(|own| own.animation ^= true))
            .checked_if(|state| state.preferences.animation),
        Command::new("Dim the other layers", Icon::Contrast, has_map, |_| prefer(|own| own.dims_others ^= true))
            .keys(&[plain(Key::H)])
            .checked_if(|state| state.preferences.dims_others),
    ],
    &[
        SHOW_PROBLEMS,
        SHOW_WORLD,
        Command::new("Next map", Icon::ArrowRightToLine, has_map, next_map).keys(&[ctrl(Key::Tab)]),
    ],
    &[ONLY_THE_MAP],
];

pub(crate) const ONLY_THE_MAP: Command = Command::new("Show only the map", Icon::Fullscreen, has_project, |_| {
    send(Action::set_window(|window| window.shows_only_the_map ^= true))
})
.keys(&[plain(Key::F11)])
.while_playing()
.checked_if(|state| state.window.shows_only_the_map);

pub(crate) const FIT: Command =
    Command::new("Fit the map", Icon::Maximize, has_view, |_| send(EditorAction::Zoom(Zoom::Fit)))
        .keys(&[plain(Key::Slash)]);

pub(crate) const SHOW_GRID: Command =
    Command::new("Show the grid", Icon::Grid3x3, has_map, |_| prefer(|own| own.grid ^= true))
        .keys(&[ctrl(Key::G)])
        .checked_if(|state| state.preferences.grid);

pub(crate) const SHOW_COLLISION: Command =
    Command::new("Show collision", Icon::Layers2, has_map, |_| prefer(|own| own.collision ^= true))
        .keys(&[plain(Key::Q)])
        .checked_if(|state| state.preferences.collision);

pub(crate) const SHOW_PARALLAX: Command =
    Command::new("Preview parallax", Icon::GalleryHorizontalEnd, has_map, |_| prefer(|own| own.parallax ^= true))
        .checked_if(|state| state.preferences.parallax);

pub(crate) const SHOW_PROBLEMS: Command = Command::new("Problems", Icon::TriangleAlert, has_project, toggle_problems)
    .keys(&[ctrl_shift(Key::M)])
    .checked_if(|state| state.shows_panel("Problems"));

pub(crate) const SHOW_WORLD: Command = Command::new("World view", Icon::Globe, has_project, toggle_world)
    .keys(&[ctrl_shift(Key::W)])
    .checked_if(shows_world);

fn toggle_problems(state: &State) -> Option<Action> {
    if state.shows_panel("Problems") {
        prefer(|own| own.panels.hide("Problems"))
    } else {
        send(Action::ShowPanel("Problems"))
    }
}

fn next_map(state: &State) -> Option<Action> {
    let tabs = state.bench()?.tabs();
    let current = state.tab()?;
    let index = tabs.iter().position(|tab| tab.baked.path == current.baked.path)?;
    send(EditorAction::OpenMap(tabs[(index + 1) % tabs.len()].baked.path.clone()))
}

fn toggle_world(state: &State) -> Option<Action> {
    let editor = state.editor.as_ref()?;
    match editor.known_world() {
        _ if shows_world(state) => send(EditorAction::ShowWorld(None)),
        Some(world) => send(EditorAction::ShowWorld(Some(world))),
        None => send(create::new_world(&editor.bench)),
    }
}
