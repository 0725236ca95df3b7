//! The open maps of a project, and the one way that anything in it changes: by committing an edit.

mod clipboard;
mod content;
mod current;
mod disk;

use crate::history::Aside;
use crate::tools::Trial;
use crate::{
    Baked, Baker, Canvas, Configuration, Drafts, Edit, Gesture, Guide, History, Problem, Project, Selection, Toolbox,
};
use clipboard::Clipboard;
use content::Backstage;
use std::collections::BTreeMap;
use std::mem::{replace, swap};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Error, LayerKind, NodeId};

/// An open map.
pub struct Tab {
    /// Without any preview.
    pub baked: Arc<Baked>,
    pub shown: Arc<Baked>,
    pub selection: Selection,
    baker: Baker,
    /// The tile layer that was current before an object tool chose another.
    last_tile_layer: Option<NodeId>,
}

impl Tab {
    /// Reads and bakes a map. Slow for a large one, so call it on a clone of the project on another thread.
    pub fn open(project: &mut Project, path: &Path) -> Result<Self, Error> {
        let mut baker = Baker::default();
        let baked = Arc::new(baker.bake(project, path)?);
        let mut tab =
            Self { shown: baked.clone(), baked, selection: Selection::default(), baker, last_tile_layer: None };
        tab.mend_selection();
        Ok(tab)
    }

    /// Forgets what has gone or been locked. A map without a chosen layer gets its top tile layer, one that can be
    /// painted if possible.
    fn mend_selection(&mut self) {
        let (map, selection) = (&self.baked.map, &mut self.selection);
        let top = map
            .layers
            .iter()
            .max_by_key(|layer| (matches!(layer.kind, LayerKind::Tiles(_)), layer.look.visible && !layer.look.locked));
        selection.layer = selection.layer.filter(|id| map.layer(*id).is_some()).or(top.map(|layer| layer.id()));
        if !selection.objects.is_empty() {
            selection.objects = self
                .baked
                .objects()
                .filter(|(layer, _)| !layer.look.locked)
                .map(|(_, placed)| placed.id())
                .filter(|id| selection.objects.contains(id))
                .collect();
        }
    }
}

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
    /// What the gesture under way would select, and what it draws over the map.
    pub trial_selection: Option<Selection>,
    pub guides: Vec<Guide>,
    /// Why the tool would do nothing.
    pub advice: Option<&'static str>,
    /// For the user, to be taken by whoever shows them.
    pub notices: Vec<Notice>,
    configuration: Configuration,
    tabs: Vec<Tab>,
    backstage: BTreeMap<PathBuf, Backstage>,
    current: usize,
    history: History,
    clipboard: Option<Clipboard>,
    unsaved: Vec<PathBuf>,
    revision: u64,
}

impl Workbench {
    /// With the project's first map open, or a notice that says why not.
    pub fn open(mut project: Project) -> Self {
        let tab = project
            .start()
            .and_then(|start| project.maps_of(&start))
            .and_then(|maps| Tab::open(&mut project, &maps[0]));
        let mut bench = Self {
            backstage: BTreeMap::new(),
            notices: tab.as_ref().err().map(|error| Notice::Failed(error.to_string())).into_iter().collect(),
            tabs: tab.into_iter().collect(),
            configuration: project.configuration(),
            project,
            toolbox: Toolbox::default(),
            trial_selection: None,
            guides: Vec::new(),
            advice: None,
            current: 0,
            history: History::default(),
            clipboard: None,
            unsaved: Vec::new(),
            revision: 0,
        };
        if bench.baked().is_some_and(|baked| baked.map.layers.iter().all(|layer| layer.grid().is_none())) {
            bench.toolbox.tool = crate::Tool::Objects;
        }
        // Opening is the time to bake the rest of the world, so that Play never waits for it.
        bench.baked().map(|baked| bench.content_with(&baked.path));
        bench
    }

    pub fn configuration(&self) -> &Configuration {
        &self.configuration
    }

    pub fn history(&self) -> &History {
        &self.history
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

    /// The project as it is committed, for work on another thread.
    pub fn snapshot(&self) -> Project {
        Project { files: self.project.files.without_preview(), ..self.project.clone() }
    }

    /// Returns whether the map was open.
    pub fn switch_to(&mut self, map: &Path) -> bool {
        let Some(index) = self.tabs.iter().position(|tab| tab.baked.path == map) else { return false };
        self.current = index;
        self.refresh();
        true
    }

    /// Keeps the files that a snapshot has read.
    pub fn absorb(&mut self, snapshot: Project) {
        self.project.files.absorb(snapshot.files);
    }

    /// Takes in a tab that was opened on a snapshot, with the files that it read.
    pub fn add_tab(&mut self, tab: Tab, snapshot: Project) {
        self.absorb(snapshot);
        if !self.switch_to(&tab.baked.path) {
            self.current = self.tabs.len();
            self.tabs.push(tab);
            self.refresh();
        }
    }

    pub fn open_map(&mut self, map: &Path) -> Result<(), Error> {
        if !self.switch_to(map) {
            let mut snapshot = self.snapshot();
            self.add_tab(Tab::open(&mut snapshot, map)?, snapshot);
        }
        Ok(())
    }

    /// The map's unsaved edits and its history stay.
    pub fn close_tab(&mut self, map: &Path) {
        let before = self.tabs.iter().take(self.current).filter(|tab| tab.baked.path == map).count();
        self.tabs.retain(|tab| tab.baked.path != map);
        self.current = (self.current - before).min(self.tabs.len().saturating_sub(1));
        self.refresh();
    }

    /// Drops any preview, and brings all that is derived up to date with the files.
    fn refresh(&mut self) {
        self.project.files.set_preview(Default::default());
        (self.trial_selection, self.guides, self.advice) = (None, Vec::new(), None);
        self.configuration = self.project.configuration();
        if let Some(tab) = self.tabs.get_mut(self.current) {
            tab.baked = tab.baker.bake(&mut self.project, &tab.baked.path).map_or_else(|_| tab.baked.clone(), Arc::new);
            tab.shown = tab.baked.clone();
            tab.mend_selection();
        }
        self.unsaved = self.project.files.unsaved().map(|(path, ..)| path.clone()).collect();
        self.revision += 1;
    }

    /// An empty edit, to be filled and then previewed or committed.
    pub fn edit(&self, label: &str) -> Edit {
        self.project.files.edit(label)
    }

    /// Shows the current map as `edit` would leave it. `None` ends the preview.
    pub fn preview(&mut self, edit: Option<Edit>) {
        let changes = edit
            .map(Edit::into_changes)
            .filter(|changes| changes.values().all(|file| file.validate().is_ok()))
            .unwrap_or_default();
        let is_empty = changes.is_empty();
        if self.project.files.set_preview(changes)
            && let Some(tab) = self.tabs.get_mut(self.current)
        {
            let shown = (!is_empty).then(|| tab.baker.bake(&mut self.project, &tab.baked.path).ok()).flatten();
            tab.shown = shown.map_or_else(|| tab.baked.clone(), Arc::new);
        }
    }

    /// Returns whether anything changed.
    pub fn commit(&mut self, edit: Edit) -> bool {
        self.commit_in(edit, None)
    }

    /// Edits in a row that share an `interaction`, such as one drag of a slider, undo together.
    pub fn commit_in(&mut self, edit: Edit, interaction: Option<u64>) -> bool {
        let (label, changes) = (edit.label.clone(), edit.into_changes());
        let fault = changes.values().find_map(|file| file.validate().err());
        self.notices
            .extend(fault.as_ref().map(|fault| Notice::Failed(format!("{label} was refused: {}", fault.cause))));
        if changes.is_empty() || fault.is_some() {
            self.preview(None);
            return false;
        }
        let map = self.tab().map(|tab| tab.baked.path.clone()).filter(|map| changes.contains_key(map));
        self.history.commit(&mut self.project.files, label, changes, map, interaction);
        self.refresh();
        true
    }

    /// Commits an edit to shapes, with the drafts that it leaves.
    pub fn commit_shapes(&mut self, edit: Edit, drafts: Drafts) {
        let drafts = Some(replace(&mut self.toolbox.drafts, drafts)).filter(|old| *old != self.toolbox.drafts);
        self.commit_with(edit, Aside { drafts, selected_cells: None });
    }

    fn commit_with(&mut self, edit: Edit, aside: Aside) {
        let label = edit.label.clone();
        if !self.commit(edit) {
            if aside.drafts.is_none() {
                return;
            }
            // A hole that heightmaps cannot hold changes no file, and is a step to undo all the same.
            self.history.commit(&mut self.project.files, label, Default::default(), None, None);
        }
        self.history.keep_aside(aside);
    }

    /// Commits what `change` writes, given the current map.
    pub fn change<T>(&mut self, label: &str, change: impl FnOnce(&Baked, &mut Edit) -> T) -> Option<T> {
        let (baked, mut edit) = (self.baked()?, self.edit(label));
        let result = change(&baked, &mut edit);
        self.commit(edit);
        Some(result)
    }

    /// Undoes or redoes until `done` steps are done, and shows the map that changed last.
    pub fn travel(&mut self, done: usize) {
        let map = self.history.travel(&mut self.project.files, done, |map, aside| {
            let tab = self.tabs.iter_mut().find(|tab| Some(&*tab.baked.path) == map);
            tab.zip(aside.selected_cells.as_mut())
                .into_iter()
                .for_each(|(tab, cells)| swap(&mut tab.selection.cells, cells));
            aside.drafts.iter_mut().for_each(|drafts| swap(&mut self.toolbox.drafts, drafts));
        });
        self.refresh();
        let failure = map.and_then(|map| self.open_map(&map).err());
        self.notices.extend(failure.map(|error| Notice::Failed(error.to_string())));
    }

    /// While a polygon is being drawn, this takes back its last corner.
    pub fn undo(&mut self) {
        if self.toolbox.corners.pop().is_none() {
            self.travel(self.history.done().saturating_sub(1));
        }
    }

    pub fn redo(&mut self) {
        self.travel(self.history.done() + 1);
    }

    /// Previews a gesture, or carries it out if it `has_ended`. `None` is a pointer that has left, or a cancelled
    /// gesture.
    pub fn gesture(&mut self, gesture: Option<&Gesture>, has_ended: bool) {
        (self.trial_selection, self.guides, self.advice) = (None, Vec::new(), None);
        let (Some(gesture), Some(tab)) = (gesture, self.tabs.get_mut(self.current)) else { return self.preview(None) };
        let mut trial = Trial {
            baked: &tab.baked,
            schema: &self.project.schema,
            scale: self.configuration.settings.scale,
            gesture,
            edit: self.project.files.edit(""),
            toolbox: self.toolbox.clone(),
            selection: tab.selection.clone(),
            guides: Vec::new(),
        };
        let outcome = trial.run();
        let Trial { edit, toolbox, selection, guides, .. } = trial;
        match outcome {
            Ok(()) if has_ended => {
                let drafts = replace(&mut self.toolbox, toolbox).drafts;
                let before = replace(&mut tab.selection, selection);
                let was_on_tiles =
                    before.layer.filter(|id| tab.baked.map.layer(*id).is_some_and(|layer| layer.grid().is_some()));
                tab.last_tile_layer = was_on_tiles.or(tab.last_tile_layer);
                let selected_cells = Some(before.cells).filter(|cells| *cells != tab.selection.cells);
                let drafts = Some(drafts).filter(|drafts| *drafts != self.toolbox.drafts);
                self.commit_with(edit, Aside { selected_cells, drafts });
            }
            Ok(()) => {
                (self.trial_selection, self.guides) = (gesture.button.map(|_| selection), guides);
                self.preview(Some(edit));
            }
            Err(advice) => {
                (self.advice, self.guides) = (Some(advice), guides);
                self.notices.extend(has_ended.then(|| Notice::Advice(advice.into())));
                self.preview(None);
            }
        }
    }

    /// The stamp's tiles from the tileset of its first, as `baked` has that tileset.
    pub fn canvas(&self, baked: &Baked) -> Option<Canvas> {
        let stamp = self.toolbox.stamp.as_ref()?;
        let (sheet, mut seen) = (baked.tiles.sheet(&stamp.first_tile()?.0.key)?, std::collections::HashSet::new());
        let picked: Vec<_> = stamp
            .tiles()
            .filter(|(_, tile, _)| tile.tileset == sheet.key && seen.insert(tile.id))
            .map(|(cell, tile, _)| (cell, tile.id))
            .collect();
        let property = baked
            .map
            .node
            .property(crate::collision::SOLID_PROPERTY)
            .map(|property| property.value().trim().to_owned());
        Canvas::new(sheet.clone(), &picked, property)
    }

    /// What is known at once; [`crate::lint`] finds more.
    pub fn problems(&self) -> Vec<Problem> {
        let of_map = self.tab().into_iter().flat_map(|tab| &tab.baked.problems);
        self.configuration
            .problems
            .iter()
            .chain(&self.project.schema.problems)
            .chain(of_map)
            .cloned()
            .chain(self.project.files.troubles())
            .collect()
    }
}
