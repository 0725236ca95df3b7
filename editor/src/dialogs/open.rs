//! Opening a path, whatever it is: a project, or something for the open one.

use crate::dialogs::create::new_tileset;
use crate::dialogs::form::ask_path;
use crate::dialogs::new_project::new_project;
use crate::dialogs::picker::Picker;
use crate::state::action::{Action, Dialog, EditorAction};
use crate::state::shared::State;
use anyhow::ensure;
use std::path::Path;
use talus_document::Kind;
use talus_workbench::{FileKind, Insertable, Notice, absolute, file_name};

pub(crate) fn open_path(state: &State, path: &Path) -> Action {
    let path = absolute(path);
    let bench = state.bench();
    let is_ours = bench.is_some_and(|bench| bench.project.governs(&path));
    let with_map = bench.filter(|bench| bench.tab().is_some());
    match (FileKind::of(&path), with_map) {
        (Some(FileKind::Tiled(Kind::Map)), _) if is_ours => EditorAction::OpenMap(path).into(),
        (Some(FileKind::World), _) if is_ours => EditorAction::ShowWorld(Some(path)).into(),
        (Some(FileKind::Tiled(Kind::Tileset)), Some(_)) => {
            Action::try_call(move |bench| Ok(bench.add_tileset(&path).map(drop)?))
        }
        (Some(FileKind::Tiled(Kind::Template)), Some(_)) => {
            EditorAction::ChooseInsertable(Insertable::Template(path)).into()
        }
        (Some(FileKind::Image), Some(bench)) => new_tileset(bench, Some(&path)).into(),
        (Some(FileKind::Inputs), _) if bench.is_some() => EditorAction::OpenTrail(path).into(),
        (Some(FileKind::Aseprite), _) => Action::ShowPanel("Sprites"),
        (Some(FileKind::Script), _) if bench.is_some() => EditorAction::ShowScript(Some((path, None))).into(),
        (Some(FileKind::Ldtk), _) => crate::dialogs::import::import(&path).into(),
        (Some(FileKind::Font), _) => Action::ShowPanel("Words"),
        (Some(FileKind::Sound), _) => Action::ShowPanel("Game"),
        (Some(FileKind::Image | FileKind::Inputs | FileKind::Tiled(Kind::Tileset | Kind::Template)), _) => {
            Action::Notify(Notice::Failed(format!(
                "{} goes into a map: open a map or start a project first",
                file_name(&path)
            )))
        }
        _ if path.read_dir().is_ok_and(|mut entries| entries.next().is_none()) => new_project(&path).into(),
        _ => Action::LeaveProject(Box::new(Action::LoadProject(path))),
    }
}

pub(crate) fn ask_what_to_open(state: &State) -> Dialog {
    let folder = state.bench().map_or(&state.environment.documents_folder, |bench| &bench.project.folder);
    let can_be_opened = |kind| matches!(kind, FileKind::Tiled(Kind::Map) | FileKind::World | FileKind::Ldtk);
    let picker = Picker::existing("A project's folder, a map, a world or an LDtk project", folder, can_be_opened);
    ask_path("Open", "Open it", picker, |state, picker| {
        ensure!(picker.path().exists(), "{}: there is no such file or folder", picker.path().display());
        Ok(open_path(state, &picker.path()))
    })
}
