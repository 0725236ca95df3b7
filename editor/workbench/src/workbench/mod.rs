//! The open maps of a project, and the one way that anything in it changes: by a step in the history.

mod clipboard;
mod conflicts;
mod current;
mod disk;
mod file_operations;
mod gestures;
mod remembered;
mod reshaping;
mod sketches;
mod steps;
mod tab;
mod templates;

pub use disk::{Recovered, Reload, Save};
pub use remembered::Remembered;
pub use tab::Tab;

use crate::files::Versions;
use crate::history::History;
use crate::{
    Baked, Build, Configuration, Edit, Guide, NodeKey, Problem, Progress, Project, Selection, Sheet, Tool, Toolbox,
};
use clipboard::Clipboard;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Error, Prefer};
use talus_sim::Catalogue;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Done(String),
    Failed(String),
    /// Why a click did nothing.
    Advice(String),
}

pub struct Workbench {
    pub project: Project,
    pub toolbox: Toolbox,
    /// What the gesture under way would select.
    pub previewed_selection: Option<Selection>,
    /// What the gesture under way draws over the map.
    pub guides: Vec<Guide>,
    /// Why the tool would do nothing.
    pub advice: Option<&'static str>,
    /// For the user, to be taken by whoever shows them.
    pub notices: Vec<Notice>,
    /// Whether an edit whose art takes long to derive is left for [`Self::take_slow_edit`].
    pub defers_slow_edits: bool,
    slow_edit: Option<Edit>,
    /// By the names of the current map's sketches.
    themes: BTreeMap<String, Result<Arc<crate::sketch::Theme>, Error>>,
    configuration: Arc<Configuration>,
    tabs: Vec<Tab>,
    current: usize,
    /// The world that shows in place of the current map.
    world: Option<PathBuf>,
    history: History,
    /// Whether the history has a step to undo and one to redo in what shows. Every frame asks.
    has_done_step: bool,
    has_undone_step: bool,
    clipboard: Option<Clipboard>,
    unsaved: Vec<PathBuf>,
    /// The saved maps that the second reader has yet to check.
    written_maps: Vec<crate::WrittenMap>,
    /// What the second reader found in each map, with the copy of the version before.
    objections: BTreeMap<PathBuf, (Problem, Option<PathBuf>)>,
    revision: u64,
}

impl Workbench {
    /// Opens the project's first map, or leaves a notice that says why not. It bakes the rest of that map's world too,
    /// so that Play never waits for it.
    pub fn open(mut project: Project, progress: &Progress) -> Self {
        let mut bench = Self {
            configuration: project.configuration(),
            project,
            toolbox: Toolbox::default(),
            previewed_selection: None,
            guides: Vec::new(),
            advice: None,
            notices: Vec::new(),
            defers_slow_edits: false,
            slow_edit: None,
            themes: BTreeMap::new(),
            tabs: Vec::new(),
            current: 0,
            world: None,
            history: History::default(),
            has_done_step: false,
            has_undone_step: false,
            clipboard: None,
            unsaved: Vec::new(),
            written_maps: Vec::new(),
            objections: BTreeMap::new(),
            revision: 0,
        };
        if let Err(error) = bench.open_first_map(progress) {
            bench.notices.push(Notice::Failed(error.to_string()));
        }
        if bench.baked().is_some_and(|baked| baked.map.layers.iter().all(|layer| layer.grid().is_none())) {
            bench.toolbox.tool = Tool::Objects;
        }
        bench
    }

    fn open_first_map(&mut self, progress: &Progress) -> Result<(), Error> {
        let start = self.project.start()?;
        let first = self.project.build(&start, progress)?.maps[0].path.clone();
        self.project.build_around(&first, progress)?;
        self.open_map(&first)
    }

    pub fn configuration(&self) -> &Arc<Configuration> {
        &self.configuration
    }

    pub fn set_worlds(&mut self, worlds: Vec<PathBuf>) {
        if self.project.worlds != worlds {
            self.project.worlds = worlds;
            self.revision += 1;
        }
    }

    /// For when the game's code has changed.
    pub fn set_catalogue(&mut self, catalogue: Catalogue) {
        self.project.set_catalogue(catalogue);
        self.refresh();
    }

    /// Changes whenever a file or the current map does, apart from previews.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn tabs(&self) -> &[Tab] {
        &self.tabs
    }

    pub fn tab(&self) -> Option<&Tab> {
        self.tabs.get(self.current)
    }

    pub fn tab_mut(&mut self) -> Option<&mut Tab> {
        self.tabs.get_mut(self.current)
    }

    /// The current map, without any preview.
    pub fn baked(&self) -> Option<Arc<Baked>> {
        self.tab().map(|tab| tab.baked.clone())
    }

    /// A tileset of the current map, without any preview.
    pub fn sheet(&self, key: &NodeKey) -> Option<Arc<Sheet>> {
        self.tab()?.baked.tiles.sheet(key).cloned()
    }

    /// The world that shows in place of the current map.
    pub fn shown_world(&self) -> Option<&Path> {
        self.world.as_deref()
    }

    pub fn show_world(&mut self, world: Option<PathBuf>) {
        if self.world != world {
            self.world = world;
            self.refresh();
        }
    }

    /// The project as it is committed, for work on another thread.
    pub fn snapshot(&self) -> Project {
        let mut snapshot = self.project.clone();
        snapshot.files.set_preview(Versions::new());
        snapshot
    }

    /// Runs `work` on the project as it is committed, whatever is being previewed.
    fn without_preview<T>(&mut self, work: impl FnOnce(&mut Project) -> T) -> T {
        let preview = self.project.files.take_preview();
        let result = work(&mut self.project);
        self.project.files.set_preview(preview);
        result
    }

    /// Keeps the files that a snapshot has read and the maps that it has baked.
    pub fn absorb(&mut self, snapshot: Project) {
        self.without_preview(|project| project.absorb(snapshot));
    }

    /// The game that `map` is part of. Maps that have not changed cost only a copy of pointers.
    pub fn build_around(&mut self, map: &Path) -> Option<Build> {
        self.without_preview(|project| project.build_around(map, &Progress::default()).ok())
    }

    /// Shows a map. That is slow for a large one, unless a snapshot that has baked it has been absorbed.
    pub fn open_map(&mut self, map: &Path) -> Result<(), Error> {
        match self.tabs.iter().position(|tab| tab.baked.path == map) {
            Some(index) => self.current = index,
            None => {
                let baked = self.without_preview(|project| project.bake(map))?;
                self.current = self.tabs.len();
                self.tabs.push(Tab::new(baked));
            }
        }
        self.world = None;
        self.refresh();
        Ok(())
    }

    /// Whether showing `map` needs no reading and no baking.
    pub fn is_ready_to_show(&mut self, map: &Path) -> bool {
        self.without_preview(|project| project.has_current_bake(map))
    }

    /// The map's unsaved edits and its history stay.
    pub fn close_tab(&mut self, map: &Path) {
        let before = self.tabs.iter().take(self.current).filter(|tab| tab.baked.path == map).count();
        self.tabs.retain(|tab| tab.baked.path != map);
        self.current = (self.current - before).min(self.tabs.len().saturating_sub(1));
        self.refresh();
    }

    fn end_gesture_preview(&mut self) {
        self.previewed_selection = None;
        self.guides.clear();
        self.advice = None;
    }

    /// Drops any preview, and brings all that is derived up to date with the files.
    fn refresh(&mut self) {
        self.project.files.set_preview(Versions::new());
        self.end_gesture_preview();
        self.configuration = self.project.configuration();
        if let Some(tab) = self.tabs.get_mut(self.current) {
            let baked = self.project.bake(&tab.baked.path).unwrap_or_else(|_| tab.baked.clone());
            tab.show(baked);
        }
        self.read_themes();
        self.unsaved = self.project.files.unsaved().cloned().collect();
        let view = self.view();
        self.has_done_step = self.history.done(&view).is_some();
        self.has_undone_step = self.history.undone(&view).is_some();
        self.revision += 1;
    }

    /// An empty edit, to be filled and then previewed or committed.
    pub fn edit(&self, label: &str) -> Edit {
        self.project.edit(label)
    }

    /// Shows the current map as `edit` would leave it. `None` ends the preview.
    pub fn preview(&mut self, edit: Option<&Edit>) {
        let changes = edit.map(Edit::changes).unwrap_or_default();
        let versions = self.versions_after(&changes, Prefer::Change).map(|(versions, _)| versions).unwrap_or_default();
        let is_dressed = edit.is_none_or(|edit| edit.is_dressed);
        let versions = if is_dressed { versions } else { self.with_art(versions.clone(), true).unwrap_or(versions) };
        let has_changed = self.project.files.set_preview(versions);
        if has_changed {
            self.configuration = self.project.configuration();
        }
        if let Some(tab) = self.tabs.get_mut(self.current).filter(|_| has_changed) {
            tab.shown = self.project.bake(&tab.baked.path).unwrap_or_else(|_| tab.baked.clone());
        }
    }

    /// What is known at once; [`crate::lint`] finds more.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = self.configuration.problems.clone();
        if let Some(tab) = self.tab() {
            problems.extend(tab.baked.problems.iter().cloned());
        }
        problems.extend(self.project.files.unsettled_merges());
        problems.extend(self.project.files.troubles());
        problems.extend(self.objections.values().map(|(problem, _)| problem.clone()));
        problems
    }
}
