//! The state that every panel, dialog and command can read.

use crate::state::editor::Editor;
use crate::state::local_play::LocalPlay;
use crate::state::messages::Messages;
use crate::state::preferences::{Preferences, Workspace};
use anyhow::Context;
use std::path::PathBuf;
use talus_workbench::{Tab, Workbench};

pub(crate) const PROJECT_IS_CLOSED: &str = "The project has been closed";

/// What the editor takes from the machine that it runs on.
pub struct Environment {
    /// For the recovery store.
    pub data_folder: PathBuf,
    /// Where new projects go.
    pub documents_folder: PathBuf,
    pub player: PathBuf,
    /// Whether play may use the sound card and gamepads.
    pub has_devices: bool,
}

pub(crate) struct State {
    pub(crate) environment: Environment,
    pub(crate) preferences: Preferences,
    pub(crate) editor: Option<Editor>,
    pub(crate) messages: Messages,
    pub(crate) window: WindowState,
}

/// What is not kept when the window closes.
#[derive(Default)]
pub(crate) struct WindowState {
    pub(crate) shows_only_the_map: bool,
    /// The name of the panel that each dock shows.
    pub(crate) panels_in_front: Vec<&'static str>,
    /// They count the times that the keyboard was to go to the menus, to the next panel, and to the search.
    pub(crate) menu_requests: u64,
    pub(crate) panel_requests: u64,
    pub(crate) search_requests: u64,
    /// The link that was last followed in the manual, while that is open.
    pub(crate) manual: Option<String>,
}

impl State {
    pub(crate) fn bench(&self) -> Option<&Workbench> {
        self.editor.as_ref().map(|editor| &editor.bench)
    }

    /// The map that shows. There is none while a world does.
    pub(crate) fn tab(&self) -> Option<&Tab> {
        self.bench().filter(|bench| bench.shown_world().is_none())?.tab()
    }

    pub(crate) fn shows_panel(&self, name: &str) -> bool {
        self.window.panels_in_front.contains(&name)
    }

    /// Notes how the open project is, for when it is next opened.
    pub(crate) fn remember_workspace(&mut self) {
        if let Some(Editor { bench, viewport, .. }) = &self.editor {
            let workspace = Workspace { bench: bench.remembered(), cameras: viewport.cameras.clone() };
            self.preferences.keep_workspace(&bench.project.folder, workspace);
        }
    }

    pub(crate) fn local_play(&self) -> Option<&LocalPlay> {
        self.editor.as_ref()?.local_play()
    }

    /// For a dialog, which may outlive the project that it was opened for.
    pub(crate) fn open_editor(&self) -> anyhow::Result<&Editor> {
        self.editor.as_ref().context(PROJECT_IS_CLOSED)
    }

    /// The project's game crate, if it has one that the user has trusted.
    pub(crate) fn trusted_code(&self) -> Option<PathBuf> {
        self.preferences.trusted_code(self.bench()?)
    }
}
