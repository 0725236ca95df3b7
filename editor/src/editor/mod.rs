//! An open project: its workbench, and what the window remembers about showing it.

mod layout;
mod task;

pub(crate) use task::Task;

use crate::app::{Preferences, Request};
use crate::commands::TOOLS;
use crate::graphics::Graphics;
use crate::panels::{Panels, WorldView};
use crate::play::Play;
use crate::viewport::Viewport;
use eframe::egui::{self, Event, Key};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use talus_document::Node;
use talus_workbench::{
    Edit, FileKind, Findings, NodeKey, Notice, Problem, Recovery, Spawn, Tool, Watch, Workbench, lint, list_files,
};

type Listing = Vec<(PathBuf, FileKind)>;

pub(crate) struct Editor {
    pub(crate) bench: Workbench,
    pub(crate) viewport: Viewport,
    pub(crate) panels: Panels,
    pub(crate) play: Option<Play>,
    pub(crate) world: Option<WorldView>,
    /// Of the current map, the errors first.
    pub(crate) problems: Vec<Problem>,
    pub(crate) listing: Listing,
    pub(crate) is_listing_stale: bool,
    watch: Option<Watch>,
    findings: Option<(PathBuf, Findings)>,
    linting: Option<Task<(PathBuf, Findings)>>,
    lister: Option<Task<Listing>>,
    /// The workbench's revision when each was last brought up to date.
    seen_revision: Option<u64>,
    linted_revision: Option<u64>,
}

/// What a panel works with for one frame.
pub(crate) struct Desk<'a> {
    pub(crate) editor: &'a mut Editor,
    pub(crate) graphics: &'a mut Graphics,
    pub(crate) preferences: &'a mut Preferences,
    pub(crate) requests: &'a mut Vec<Request>,
    pub(crate) interaction: u64,
}

impl Desk<'_> {
    /// Edits that come from one press, as in a drag or in typing, undo together.
    pub(crate) fn commit(&mut self, edit: Edit) {
        self.editor.bench.commit_in(edit, Some(self.interaction));
    }

    pub(crate) fn change(&mut self, label: &str, change: impl FnOnce(&mut Edit)) {
        let mut edit = self.editor.bench.edit(label);
        change(&mut edit);
        self.commit(edit);
    }

    pub(crate) fn change_node(&mut self, label: &str, key: &NodeKey, change: impl FnOnce(&mut Node)) {
        self.change(label, |edit| edit.node(key).map(change).unwrap_or_default());
    }
}

impl Editor {
    pub(crate) fn new(mut bench: Workbench, context: &egui::Context) -> Self {
        let waker = context.clone();
        let watch = Watch::new(move || waker.request_repaint());
        bench.notices.extend(
            watch
                .as_ref()
                .err()
                .map(|error| Notice::Failed(format!("Changes by other programs will not be noticed: {error}"))),
        );
        let world =
            bench.project.opened.clone().filter(|path| FileKind::of(path) == Some(FileKind::World)).map(WorldView::new);
        let (viewport, panels, play, problems, listing, findings, linting, lister, seen_revision, linted_revision) =
            Default::default();
        Self {
            bench,
            watch: watch.ok(),
            world,
            is_listing_stale: true,
            viewport,
            panels,
            play,
            problems,
            listing,
            findings,
            linting,
            lister,
            seen_revision,
            linted_revision,
        }
    }

    /// Whether the file belongs in this project's tabs rather than in a project of its own.
    pub(crate) fn owns(&self, path: &Path) -> bool {
        path.starts_with(&self.bench.project.folder)
            || !path.ancestors().any(|folder| folder.join(talus_workbench::PROJECT_FILE).is_file())
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.linting.is_some() || self.lister.is_some() || self.world.as_ref().is_some_and(WorldView::is_busy)
    }

    /// Of the current map, once it has been looked for.
    pub(crate) fn spawn(&self) -> Option<Spawn> {
        self.current_findings().map(|findings| findings.spawn)
    }

    fn current_findings(&self) -> Option<&Findings> {
        self.findings
            .as_ref()
            .filter(|(path, _)| self.bench.tab().is_some_and(|tab| tab.baked.path == *path))
            .map(|(_, findings)| findings)
    }

    /// Follows the disk, and brings what is derived from the workbench up to date.
    pub(crate) fn catch_up(&mut self, context: &egui::Context, recovery: Option<&Recovery>) {
        self.is_listing_stale |= self.watch.as_mut().is_some_and(|watch| self.bench.follow_disk(watch));
        if let Some(listing) = self.lister.as_ref().and_then(Task::poll) {
            (self.listing, self.lister) = (listing.unwrap_or_default(), None);
        }
        if self.lister.is_none() && std::mem::take(&mut self.is_listing_stale) {
            let folder = self.bench.project.folder.clone();
            self.lister = Some(Task::spawn(context, move || list_files(&folder)));
        }
        let (revision, finished) = (Some(self.bench.revision()), self.linting.as_ref().and_then(Task::poll));
        let has_changed = std::mem::replace(&mut self.seen_revision, revision) != revision;
        if has_changed {
            recovery.into_iter().for_each(|recovery| recovery.keep(self.bench.unsaved_versions()));
        }
        if has_changed || finished.is_some() {
            finished.into_iter().for_each(|findings| (self.findings, self.linting) = (findings.ok(), None));
            self.problems = [
                self.bench.problems(),
                self.current_findings().map(|findings| findings.problems.clone()).unwrap_or_default(),
            ]
            .concat();
            self.problems.sort_by_key(|problem| problem.severity);
            context.request_repaint();
        }
        if let Some(baked) = self.bench.baked().filter(|_| self.linting.is_none() && self.linted_revision != revision) {
            let settings = self.bench.configuration().settings.clone();
            (self.linting, self.linted_revision) =
                (Some(Task::spawn(context, move || (baked.path.clone(), lint(&baked, &settings)))), revision);
        }
    }

    /// The keys that are not commands: Escape, stored stamps, and nudging objects.
    pub(crate) fn take_key(&mut self, event: &Event, interaction: u64) {
        let Event::Key { key, physical_key, pressed: true, modifiers, .. } = event else { return };
        if self.play.is_some() || self.world.is_some() {
            return self.play.take_if(|_| *key == Key::Escape).into_iter().for_each(drop);
        }
        let toolbox = &mut self.bench.toolbox;
        let slot = physical_key
            .unwrap_or(*key)
            .name()
            .parse::<usize>()
            .ok()
            .and_then(|digit| toolbox.stored_stamps.get_mut(digit.checked_sub(1)?));
        let nudge =
            [(Key::ArrowLeft, [-1, 0]), (Key::ArrowRight, [1, 0]), (Key::ArrowUp, [0, -1]), (Key::ArrowDown, [0, 1])]
                .into_iter()
                .find(|(arrow, _)| arrow == key);
        match (slot, nudge) {
            (Some(slot), _) if modifiers.command => {
                slot.clone_from(&toolbox.stamp);
                self.bench.notices.push(Notice::Done(format!("Stored the stamp; press {} to use it", key.name())));
            }
            (Some(Some(stamp)), _) => {
                toolbox.stamp = Some(stamp.clone());
                if !matches!(toolbox.tool, Tool::Fill | Tool::Shapes) {
                    self.bench.choose_tool(Tool::Stamp);
                }
            }
            (_, Some((_, [x, y]))) if !modifiers.command => {
                let Some(tab) = self.bench.tab() else { return };
                let (step, mut edit) = (
                    if modifiers.shift { tab.baked.map.cell } else { talus_sim::Size::new(1, 1) },
                    self.bench.edit("Nudge objects"),
                );
                tab.baked.move_objects(
                    &mut edit,
                    &tab.selection.objects,
                    [x * step.width, y * step.height].map(f64::from),
                );
                self.bench
                    .commit_in(edit, Some(BuildHasherDefault::<DefaultHasher>::new().hash_one((interaction, "nudge"))));
            }
            _ if *key == Key::Enter => self.bench.finish_polygon(),
            _ if *key == Key::Escape && self.viewport.cancel_drag() => {}
            _ if *key == Key::Escape && !toolbox.corners.is_empty() => toolbox.corners.clear(),
            _ if *key == Key::Escape => self.bench.select_none(),
            _ => return,
        }
        self.viewport.forget_gesture();
    }

    /// A line for the status bar.
    pub(crate) fn help(&self) -> &'static str {
        match () {
            () if self.play.is_some() => {
                "Arrows move, Space jumps and Down rolls. A second player joins with W A S D and F. F3 shows the sensors. Esc stops."
            }
            () if self.world.is_some() => {
                "Drag a map to place it, and double-click to open it. Ctrl moves by pixels instead of cells."
            }
            () => TOOLS
                .iter()
                .find(|(_, tool, _)| *tool == self.bench.toolbox.tool && self.bench.tab().is_some())
                .map_or("", |(.., help)| help),
        }
    }
}
