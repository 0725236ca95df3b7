//! The Edit menu.

use crate::commands::command::Command;
use crate::commands::conditions::{can_paste, has_cells, has_map, has_project, has_selection};
use crate::commands::rows::{call, ctrl, ctrl_shift, plain, send, shift};
use crate::dialogs::{files, types};
use crate::state::action::{Action, EditorAction};
use crate::state::shared::State;
use eframe::egui::{Event, Key};
use lucide_icons::Icon;
use talus_sim::Flip;
use talus_workbench::Workbench;

pub(crate) const MENU: &[&[Command]] = &[
    &[UNDO, REDO],
    &[
        CUT,
        COPY,
        Command::new("Paste", Icon::ClipboardPaste, can_paste, |_| send(EditorAction::Paste))
            .keys(&[ctrl(Key::V)])
            .on_event(|event| matches!(event, Event::Paste(_) | Event::PasteImage(_))),
        Command::new("Paste in place", Icon::ClipboardPaste, can_paste, |_| call(Workbench::paste_in_place))
            .keys(&[shift(Key::V)]),
        DELETE,
    ],
    &[
        SELECT_ALL,
        Command::new("Select none", Icon::SquareX, has_selection, |_| call(Workbench::select_none))
            .keys(&[ctrl_shift(Key::A)]),
        Command::new("Invert the selection", Icon::SquareSlash, has_map, |_| call(Workbench::invert_selection))
            .keys(&[ctrl(Key::I)]),
        SAVE_PREFAB,
    ],
    &[FLIP_ACROSS, FLIP_OVER, ROTATE_RIGHT, ROTATE_LEFT, RANDOM],
    &[
        Command::new("Search the project", Icon::Search, has_project, |_| {
            send(Action::ShowPanel("Search").then(Action::set_window(|window| window.search_requests += 1)))
        })
        .keys(&[ctrl_shift(Key::F)])
        .while_typing(),
        Command::new("Classes and enums…", Icon::ListTree, has_project, |_| {
            send(Action::Plan(Box::new(|state| Ok(types::edit_types(&state.open_editor()?.bench)?.into()))))
        }),
    ],
];

pub(crate) const SELECT_ALL: Command =
    Command::new("Select all", Icon::SquareDashed, has_map, select_all).keys(&[ctrl(Key::A)]);

pub(crate) const SAVE_PREFAB: Command =
    Command::new("Save the selection as a prefab…", Icon::Boxes, has_cells, |state| {
        send(files::save_prefab(state.bench()?))
    });

pub(crate) const UNDO: Command = Command::new(
    "Undo",
    Icon::Undo2,
    |state| state.bench().is_some_and(Workbench::can_undo),
    |_| call(Workbench::undo),
)
.keys(&[ctrl(Key::Z)]);

pub(crate) const REDO: Command = Command::new(
    "Redo",
    Icon::Redo2,
    |state| state.bench().is_some_and(Workbench::can_redo),
    |_| call(Workbench::redo),
)
.keys(&[ctrl(Key::Y), ctrl_shift(Key::Z)]);

pub(crate) const CUT: Command =
    Command::new("Cut", Icon::Scissors, has_selection, |_| send(EditorAction::Copy { cuts: true }))
        .keys(&[ctrl(Key::X)])
        .on_event(|event| *event == Event::Cut);

pub(crate) const COPY: Command =
    Command::new("Copy", Icon::Copy, has_selection, |_| send(EditorAction::Copy { cuts: false }))
        .keys(&[ctrl(Key::C)])
        .on_event(|event| *event == Event::Copy);

pub(crate) const DELETE: Command = Command::new("Delete", Icon::Trash2, has_selection, |_| call(Workbench::delete))
    .keys(&[plain(Key::Delete), plain(Key::Backspace)]);

pub(crate) const FLIP_ACROSS: Command =
    Command::new("Flip horizontally", Icon::FlipVertical2, has_map, |_| flip(Flip::HORIZONTAL)).keys(&[plain(Key::X)]);

pub(crate) const FLIP_OVER: Command =
    Command::new("Flip vertically", Icon::FlipHorizontal2, has_map, |_| flip(Flip::VERTICAL)).keys(&[plain(Key::Y)]);

pub(crate) const ROTATE_RIGHT: Command =
    Command::new("Rotate right", Icon::RotateCw, has_map, |_| flip(Flip::CLOCKWISE)).keys(&[plain(Key::Z)]);

pub(crate) const ROTATE_LEFT: Command =
    Command::new("Rotate left", Icon::RotateCcw, has_map, |_| flip(Flip::ANTICLOCKWISE)).keys(&[shift(Key::Z)]);

pub(crate) const RANDOM: Command =
    Command::new("Random mode", Icon::Dices, has_map, |_| call(|bench| bench.toolbox.is_random ^= true))
        .keys(&[plain(Key::D)])
        .checked_if(|state| state.bench().is_some_and(|bench| bench.toolbox.is_random));

fn flip(flip: Flip) -> Option<Action> {
    Some(Action::call(move |bench| bench.flip(flip)))
}

/// While the Outline shows with a filter, only what that lists.
fn select_all(state: &State) -> Option<Action> {
    let editor = state.editor.as_ref()?;
    if !state.shows_panel("Outline") || editor.outline_filter.trim().is_empty() {
        return call(Workbench::select_all);
    }
    let listed = editor.outlined_objects().filter(|(layer, _)| !layer.look.locked);
    send(EditorAction::SelectObjects { objects: listed.map(|(_, placed)| placed.id()).collect(), seen: None })
}
