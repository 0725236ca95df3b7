//! An open project: its workbench, and what the window remembers about showing it.

mod checks;
mod layout;
mod task;

pub(crate) use task::Task;

use crate::app::{Preferences, Request};
use crate::code::Code;
use crate::commands::TOOLS;
use crate::graphics::Graphics;
use crate::panels::{Panels, WorldView};
use crate::play::{Ghost, Play, Profiler};
use crate::viewport::Viewport;
use checks::Checks;
use eframe::egui::{self, Event, Key};
use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use talus_document::Node;
use talus_workbench::{Edit, FileKind, NodeKey, Notice, Problem, Recovery, Spawn, Tool, Watch, Workbench, list_files};

type Listing = Vec<(PathBuf, FileKind)>;

pub(crate) struct Editor {
    pub(crate) bench: Workbench,
    pub(crate) viewport: Viewport,
    pub(crate) panels: Panels,
    pub(crate) play: Option<Play>,
    pub(crate) ghost: Option<Ghost>,
    pub(crate) start_items: BTreeSet<String>,
    pub(crate) code: Code,
    pub(crate) profiler: Profiler,
    pub(crate) world: Option<WorldView>,
    /// Of the current map and the rest of the game, the errors first.
    pub(crate) problems: Vec<Problem>,
    pub(crate) listing: Listing,
    pub(crate) is_listing_stale: bool,
    pub(crate) watch: Option<Watch>,
    checks: Checks,
    lister: Option<Task<Listing>>,
    /// The workbench's, when it was last caught up with.
    seen_revision: Option<u64>,
}

/// What a panel works with for one frame.
pub(crate) struct Desk<'a> {
    pub(crate) editor: &'a mut Editor,
    pub(crate) graphics: &'a mut Graphics,
    pub(crate) preferences: &'a mut Preferences,
    pub(crate) requests: &'a mut Vec<Request>,
    pub(crate) interaction: u64,
    pub(crate) has_devices: bool,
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
        let (viewport, panels, play, ghost, start_items, code, profiler) = Default::default();
        let (problems, listing, checks, lister, seen_revision) = Default::default();
        Self {
            bench,
            watch: watch.ok(),
            world,
            is_listing_stale: true,
            viewport,
            panels,
            play,
            ghost,
            start_items,
            code,
            profiler,
            problems,
            listing,
            checks,
            lister,
            seen_revision,
        }
    }

    /// Whether the file belongs in this project's tabs rather than in a project of its own.
    pub(crate) fn owns(&self, path: &Path) -> bool {
        path.starts_with(&self.bench.project.folder)
            || !path.ancestors().any(|folder| folder.join(talus_workbench::PROJECT_FILE).is_file())
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.checks.is_busy()
            || self.code.is_building()
            || self.ghost.as_ref().is_some_and(|ghost| self.play.is_none() && ghost.tracer.is_busy())
            || self.lister.is_some()
            || self.world.as_ref().is_some_and(WorldView::is_busy)
    }

    /// Of the current map, once it has been looked for.
    pub(crate) fn spawn(&self) -> Option<Spawn> {
        self.checks.findings(&self.bench).map(|findings| findings.spawn)
    }

    /// The levels of the current map's world, as of a moment ago.
    pub(crate) fn rooms(&self) -> &[talus_sim::Level] {
        self.checks.content().map_or(&[], |content| &content.levels)
    }

    /// Brings what is derived from the workbench up to date.
    pub(crate) fn catch_up(&mut self, context: &egui::Context, recovery: Option<&Recovery>, preferences: &Preferences) {
        if let Some(listing) = self.lister.as_ref().and_then(Task::poll) {
            (self.listing, self.lister) = (listing.unwrap_or_default(), None);
            self.checks.see_playtests(&self.listing);
        }
        if self.lister.is_none() && std::mem::take(&mut self.is_listing_stale) {
            let folder = self.bench.project.folder.clone();
            self.lister = Some(Task::spawn(context, move || list_files(&folder)));
        }
        let was_built = self.code.catch_up(preferences.trusted_code(&self.bench).as_deref(), &mut self.bench, context);
        let was_checked = self.checks.catch_up(&self.bench, &self.code.game, context);
        let has_changed = self.seen_revision.replace(self.bench.revision()) != Some(self.bench.revision());
        if has_changed {
            recovery.into_iter().for_each(|recovery| recovery.keep(self.bench.unsaved_versions()));
        }
        if has_changed || was_built || was_checked {
            self.problems =
                [self.code.problems.clone(), self.bench.problems(), self.checks.problems(&self.bench)].concat();
            // Rooms that share a tileset each report its faults.
            let mut seen = BTreeSet::new();
            self.problems.retain(|problem| seen.insert((problem.place(Path::new("")), problem.message.clone())));
            self.problems.sort_by_key(|problem| problem.severity);
            context.request_repaint();
        }
        if let Some(ghost) = self.ghost.as_mut().filter(|_| self.play.is_none()) {
            ghost.catch_up(&mut self.bench, &self.code.game, self.viewport.is_dragging());
        }
    }

    /// The keys that are not commands: Escape, stored stamps, and nudging objects.
    pub(crate) fn take_key(&mut self, event: &Event, interaction: u64, context: &egui::Context) {
        let Event::Key { key, physical_key, pressed: true, modifiers, .. } = event else { return };
        if self.play.is_some() && *key == Key::Escape && !self.viewport.cancel_drag() {
            self.stop(context);
            return;
        }
        if self.game_takes(*key) || self.world.is_some() {
            return;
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
    pub(crate) fn help(&self) -> String {
        let (rules, is_local) = (&self.bench.configuration().settings.rules, i32::from(self.local().is_some()));
        let keys = [
            ("Arrows move", 1),
            ("Space jumps", 1),
            ("X shoots", rules.shooting),
            ("C acts", 1),
            ("M shows the map", rules.map),
            ("Tab plays the other hero", (rules.players - 1) * is_local),
            ("F4 edits", is_local),
            ("Esc stops", 1),
        ];
        match () {
            () if self.play.is_some() && self.local().is_none_or(|local| !local.shows_map) => {
                keys.iter().filter(|(_, is_used)| *is_used == 1).map(|(key, _)| *key).collect::<Vec<_>>().join(". ")
                    + "."
            }
            () if self.world.is_some() => {
                "Drag a map to place it, and double-click to open it. Ctrl moves by pixels instead of cells.".into()
            }
            () => TOOLS
                .iter()
                .find(|(_, tool, _)| *tool == self.bench.toolbox.tool && self.bench.tab().is_some())
                .map_or("", |(.., help)| help)
                .into(),
        }
    }
}
