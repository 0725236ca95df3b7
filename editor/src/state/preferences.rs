//! What the editor remembers for one user. It is kept in their data folder, never in a project.

use crate::camera::Camera;
use crate::state::docks::Arrangement;
use eframe::egui::KeyboardShortcut;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use talus_workbench::Remembered;
use talus_workbench::Workbench;

const MOST_RECENT: usize = 10;

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    /// The newest first.
    pub(crate) recent: Vec<PathBuf>,
    pub(crate) is_light: bool,
    pub(crate) grid: bool,
    pub(crate) collision: bool,
    pub(crate) angles: bool,
    pub(crate) camera: bool,
    pub(crate) parallax: bool,
    pub(crate) animation: bool,
    pub(crate) dims_others: bool,
    pub(crate) neighbours: bool,
    /// Whether a sketch shows over its art while it is the current layer.
    pub(crate) sketches: bool,
    pub(crate) sensors: bool,
    pub(crate) is_muted: bool,
    pub(crate) arcs: bool,
    /// Whether the jump's arc shows with its handle.
    pub(crate) shapes_jump: bool,
    pub(crate) profiler: bool,
    /// Each project whose code may be built and run, with the folder of that code.
    pub(crate) trusted: BTreeSet<(PathBuf, PathBuf)>,
    pub(crate) palette_shapes: bool,
    pub(crate) panels: Arrangement,
    /// Whether the panels make way while the game has the keyboard.
    pub(crate) plays_in_whole_window: bool,
    pub(crate) plays_in_whole_pixels: bool,
    /// By the labels of the commands whose keys the user has changed.
    pub(crate) keys: BTreeMap<String, Vec<KeyboardShortcut>>,
    /// By the projects' folders.
    pub(crate) workspaces: BTreeMap<PathBuf, Workspace>,
}

/// How a project was left.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Workspace {
    pub(crate) bench: Remembered,
    pub(crate) cameras: HashMap<PathBuf, Camera>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            recent: Vec::new(),
            is_light: false,
            grid: true,
            collision: false,
            angles: true,
            camera: true,
            parallax: false,
            animation: false,
            dims_others: false,
            neighbours: true,
            sketches: false,
            sensors: false,
            is_muted: false,
            arcs: false,
            shapes_jump: false,
            profiler: false,
            trusted: BTreeSet::new(),
            palette_shapes: false,
            panels: Arrangement::default(),
            plays_in_whole_window: false,
            plays_in_whole_pixels: false,
            keys: BTreeMap::new(),
            workspaces: BTreeMap::new(),
        }
    }
}

impl Preferences {
    pub(crate) fn remember(&mut self, project: &Path) {
        self.recent.retain(|known| known != project);
        self.recent.insert(0, project.into());
        self.recent.truncate(MOST_RECENT);
    }

    /// The project's game crate, if it has one that the user has trusted.
    pub(crate) fn trusted_code(&self, bench: &Workbench) -> Option<PathBuf> {
        bench
            .configuration()
            .code
            .clone()
            .filter(|code| self.trusted.contains(&(bench.project.folder.clone(), code.clone())))
    }

    /// Only the recent projects' are kept.
    pub(crate) fn keep_workspace(&mut self, folder: &Path, workspace: Workspace) {
        self.workspaces.insert(folder.into(), workspace);
        self.workspaces.retain(|folder, _| self.recent.iter().any(|recent| recent.starts_with(folder)));
    }
}
