//! The File menu.

use crate::commands::command::Command;
use crate::commands::conditions::{always, can_revert, has_map, has_project};
use crate::commands::rows::{call, ctrl, ctrl_shift, send};
use crate::dialogs::{create, export, file_operations, files, open};
use crate::state::action::{Action, EditorAction};
use eframe::egui::Key;
use lucide_icons::Icon;
use talus_workbench::{Notice, Workbench};

pub(crate) const MENU: &[&[Command]] = &[
    &[
        NEW_PROJECT,
        NEW_MAP,
        NEW_TILESET,
        NEW_BLOCKOUT,
        NEW_SCRIPT,
        Command::new("New world…", Icon::Globe, has_project, |state| send(create::new_world(state.bench()?))),
    ],
    &[OPEN],
    &[
        SAVE,
        Command::new("Save map as…", Icon::SaveAll, has_map, |state| send(files::save_copy(state.bench()?)?))
            .keys(&[ctrl_shift(Key::S)])
            .while_typing(),
        Command::new("Rename or move the map…", Icon::FilePen, has_map, |state| {
            send(file_operations::rename(&state.tab()?.baked.path))
        }),
        Command::new("Revert to the saved version", Icon::RotateCcw, can_revert, |_| {
            call(|bench| bench.revert_files(&bench.unsaved_in_view()))
        }),
        Command::new("Recover unsaved edits…", Icon::LifeBuoy, always, |_| send(Action::OfferRecovery(true))),
    ],
    &[
        Command::new("Export…", Icon::Package, has_project, |state| send(export::export(state.editor.as_ref()?)))
            .keys(&[ctrl(Key::E)])
            .while_typing(),
        SHARE_CLASSES,
    ],
    &[
        Command::new("Close map", Icon::X, has_map, |state| {
            send(EditorAction::CloseMap(state.tab()?.baked.path.clone()))
        })
        .keys(&[ctrl(Key::W)]),
        Command::new("Close project", Icon::FolderX, has_project, |_| leave(Action::CloseProject)),
        QUIT,
    ],
];

pub(crate) const NEW_PROJECT: Command = Command::new("New project…", Icon::FolderPlus, always, |state| {
    send(crate::dialogs::new_project::new_project(&state.environment.documents_folder.join("my-game")))
})
.keys(&[ctrl_shift(Key::N)])
.while_typing();

pub(crate) const NEW_MAP: Command =
    Command::new("New map…", Icon::FilePlus, has_project, |state| send(create::new_map(state.bench()?)))
        .keys(&[ctrl(Key::N)])
        .while_typing();

pub(crate) const NEW_TILESET: Command =
    Command::new("New tileset…", Icon::ImagePlus, has_map, |state| send(create::new_tileset(state.bench()?, None)));

pub(crate) const NEW_BLOCKOUT: Command =
    Command::new("New blockout tileset…", Icon::Blocks, has_map, |state| send(create::new_blockout(state.bench()?)?));

pub(crate) const NEW_SCRIPT: Command =
    Command::new("New script…", Icon::FileCode, has_project, |_| send(crate::dialogs::new_script::new_script()));

pub(crate) const OPEN: Command =
    Command::new("Open…", Icon::FolderOpen, always, |state| send(open::ask_what_to_open(state)))
        .keys(&[ctrl(Key::O)])
        .while_typing();

pub(crate) const SAVE: Command =
    Command::new("Save", Icon::Save, has_project, |_| send(Action::Save(None))).keys(&[ctrl(Key::S)]).while_typing();

pub(crate) const SHARE_CLASSES: Command =
    Command::new("Write the classes for Tiled", Icon::Share2, has_project, |_| send(Action::try_call(share_classes)));

pub(crate) const QUIT: Command =
    Command::new("Quit", Icon::LogOut, always, |_| leave(Action::CloseWindow)).keys(&[ctrl(Key::Q)]).while_typing();

fn leave(next: Action) -> Option<Action> {
    Some(Action::LeaveProject(Box::new(next)))
}

fn share_classes(bench: &mut Workbench) -> anyhow::Result<()> {
    let edit = bench.project.share_classes()?;
    let news = if bench.commit(edit) {
        "Save, and open the .tiled-project in Tiled"
    } else {
        "Tiled has all the classes already"
    };
    bench.notices.push(Notice::Done(news.into()));
    Ok(())
}
