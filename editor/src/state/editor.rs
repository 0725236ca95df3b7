//! An open project: its workbench, and what the window remembers about showing it.

use crate::state::comparison::Comparison;
use crate::state::last_run::LastRun;
use crate::state::library::LibraryView;
use crate::state::local_play::LocalPlay;
use crate::state::play::{Play, Session};
use crate::state::viewport::Viewport;
use crate::state::world_view::WorldView;
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use talus_build::{Checks, Code};
use talus_document::{Layer, NodeId, remove_abandoned_temporary_files};
use talus_shell::Mixer;
use talus_sim::{Content, Level, Point, ScriptMessage, Size};
use talus_workbench::{
    FileKind, Listing, NodeKey, Notice, Placed, Problem, Progress, ProjectScript, Recovery, Sheet, Slot, Spawn, Task,
    TerrainPick, Tracing, Waker, Watch, Wearer, Workbench, guarded, list_files,
};

/// Whose properties the inspector shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Inspected {
    Object,
    #[default]
    Layer,
    Map,
    Tile,
    Tileset,
}

/// What the second reader found in a map, with the copy of the version before.
type Objection = Option<(Problem, Option<PathBuf>)>;

pub(crate) struct Editor {
    /// No other project that this window opens has the same.
    pub(crate) id: u64,
    pub(crate) bench: Workbench,
    pub(crate) viewport: Viewport,
    pub(crate) world: Option<WorldView>,
    pub(crate) comparison: Comparison,
    pub(crate) play: Option<Play>,
    /// A match with invited friends, which goes on while the designer is back in the editor.
    pub(crate) waiting_match: Option<Box<crate::state::online_test::OnlineTest>>,
    pub(crate) last_run: Option<LastRun>,
    pub(crate) solving: crate::state::solving::Solving,
    pub(crate) start_items: BTreeSet<String>,
    /// Whose look the Sprites panel shows.
    pub(crate) wearer: Wearer,
    /// The index of the language that is being edited, which the game here then speaks.
    pub(crate) language: usize,
    /// The script that is open for editing.
    pub(crate) script: Option<PathBuf>,
    /// The count of requests to show a script, with the line that the last one named.
    pub(crate) script_line: (u64, Option<u32>),
    /// The file and the id of the running script whose variables show.
    pub(crate) watched: Option<(String, u32)>,
    /// Whether a script has printed or stopped in this run. The list of that then stays, also while rewinding.
    pub(crate) has_console: bool,
    /// For hearing a sound outside the game. It is opened for the first.
    pub(crate) mixer: Option<Mixer>,
    pub(crate) code: Code,
    /// Of the current map and the rest of the game, the errors first.
    pub(crate) problems: Vec<Problem>,
    pub(crate) listing: Listing,
    pub(crate) is_listing_stale: bool,
    /// The files that changed in the editor while a job read them, and so must be read again.
    pub(crate) outdated_files: BTreeSet<PathBuf>,
    pub(crate) inspected: Inspected,
    /// The template that the inspector shows in place of the selected objects.
    pub(crate) template: Option<PathBuf>,
    pub(crate) library: LibraryView,
    /// What the objects in the Outline must have in their descriptions.
    pub(crate) outline_filter: String,
    /// What the Export dialog offers again.
    pub(crate) last_export: Option<(talus_build::Target, PathBuf)>,
    /// The workbench's count of those when the files were last listed.
    seen_file_operations: usize,
    /// Counts the double-clicks that ask to rename the current layer.
    pub(crate) rename_requests: u64,
    pub(crate) is_marking_terrain: bool,
    /// `None` until the user has changed an option for tracing.
    pub(crate) tracing: Option<Tracing>,
    /// The maps whose message about a missing floor or file was dismissed.
    pub(crate) quiet_maps: HashSet<PathBuf>,
    /// The tilesets whose new width has been asked about, with their columns.
    pub(crate) asked_widths: HashSet<(NodeKey, u32)>,
    /// The objects that were selected when the inspector last followed the selection.
    inspected_objects: BTreeSet<NodeId>,
    watch: Watch,
    /// The watches' failures that the user has been told of.
    watch_failures: Vec<String>,
    checks: Checks,
    lister: Option<Task<Listing>>,
    /// Cancels the listing when the project is closed.
    listing_progress: Progress,
    verifying: Option<(PathBuf, Task<Objection>)>,
    /// The workbench's revision when the journal and the problems were last brought up to date.
    seen_revision: Option<u64>,
}

impl Editor {
    pub(crate) fn new(mut bench: Workbench, waker: &Waker) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        if let Some(world) = bench.project.opened.clone().filter(|path| FileKind::of(path) == Some(FileKind::World)) {
            bench.show_world(Some(world));
        }
        bench.defers_slow_edits = true;
        Self {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            bench,
            viewport: Viewport::default(),
            world: None,
            comparison: Comparison::default(),
            play: None,
            waiting_match: None,
            last_run: None,
            solving: Default::default(),
            start_items: BTreeSet::new(),
            wearer: Wearer::Hero,
            language: 0,
            script: None,
            script_line: (0, None),
            watched: None,
            has_console: false,
            mixer: None,
            code: Code::default(),
            problems: Vec::new(),
            listing: Listing::default(),
            is_listing_stale: true,
            outdated_files: BTreeSet::new(),
            inspected: Inspected::default(),
            template: None,
            library: LibraryView::default(),
            outline_filter: String::new(),
            last_export: None,
            seen_file_operations: 0,
            rename_requests: 0,
            is_marking_terrain: false,
            tracing: None,
            quiet_maps: HashSet::new(),
            asked_widths: HashSet::new(),
            inspected_objects: BTreeSet::new(),
            watch: Watch::new(waker),
            watch_failures: Vec::new(),
            checks: Checks::default(),
            lister: None,
            listing_progress: Progress::default(),
            verifying: None,
            seen_revision: None,
        }
    }

    /// Waits for the second reader to check what has been saved, and returns what is left to tell the user.
    pub(crate) fn close(mut self) -> Vec<Notice> {
        self.listing_progress.cancel();
        self.bench.notices.clear();
        if let Some((path, task)) = self.verifying.take() {
            self.bench.take_verdict(&path, task.wait().ok().flatten());
        }
        while let Some(map) = self.bench.next_written_map() {
            let path = map.path.clone();
            self.bench.take_verdict(&path, map.verify());
        }
        self.bench.notices
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.checks.is_busy()
            || self.code.is_building()
            || self.comparison.is_busy()
            || self.last_run.as_ref().is_some_and(|run| self.play.is_none() && run.tracer.is_busy())
            || self.solving.is_busy()
            || self.lister.is_some()
            || self.library.is_busy()
            || self.verifying.is_some()
            || self.world.as_ref().is_some_and(WorldView::is_busy)
    }

    /// Whether the current map's art differs from what its rules give, as of a moment ago.
    pub(crate) fn has_stale_art(&self) -> bool {
        self.checks.has_stale_art(&self.bench)
    }

    /// The current map's spawn, once it has been looked for.
    pub(crate) fn spawn(&self) -> Option<Spawn> {
        self.checks.findings(&self.bench).map(|findings| findings.spawn)
    }

    /// The game that the current map is part of, as of a moment ago.
    pub(crate) fn checked_content(&self) -> Option<&Arc<Content>> {
        self.checks.content()
    }

    /// The levels of the current map's world, as of a moment ago.
    pub(crate) fn rooms(&self) -> &[Level] {
        self.checks.rooms()
    }

    /// The other rooms of the current map's world, each with where its corner is in this map.
    pub(crate) fn neighbours(&self) -> Vec<(Point, &Level)> {
        let name = self.bench.tab().map(|tab| &tab.baked.level.name);
        let Some(own) = self.rooms().iter().find(|room| Some(&room.name) == name) else { return Vec::new() };
        let others = self.rooms().iter().filter(|room| room.course == own.course && room.name != own.name);
        others.map(|room| (room.corner - own.corner, room)).collect()
    }

    /// The objects that pass the Outline's filter, topmost first, each with its layer.
    pub(crate) fn outlined_objects(&self) -> impl Iterator<Item = (&Layer, &Arc<Placed>)> {
        let wanted = self.outline_filter.trim().to_lowercase();
        let all = self.bench.tab().into_iter().flat_map(|tab| tab.baked.objects().rev());
        all.filter(move |(_, placed)| wanted.is_empty() || placed.description().to_lowercase().contains(&wanted))
    }

    /// The project's starting world, or else its first.
    pub(crate) fn known_world(&self) -> Option<PathBuf> {
        let start =
            self.bench.configuration().start.as_ref().filter(|start| FileKind::of(start) == Some(FileKind::World));
        start.or(self.listing.of_kind(FileKind::World).next()).cloned()
    }

    /// The tileset that the palette shows, which may be missing.
    pub(crate) fn slot(&self) -> Option<&Slot> {
        let slots = &self.bench.tab()?.baked.tiles.0;
        let Some(key) = &self.bench.toolbox.tileset else { return slots.first() };
        let is_chosen =
            |slot: &&Slot| key.node == slot.node.id() || slot.sheet.as_ref().is_some_and(|sheet| sheet.key == *key);
        slots.iter().find(is_chosen).or(slots.first())
    }

    pub(crate) fn sheet(&self) -> Option<&Arc<Sheet>> {
        self.slot()?.sheet.as_ref()
    }

    /// The ids of the stamp's tiles in the palette's tileset, in reading order.
    pub(crate) fn picked(&self) -> Vec<u32> {
        let (Some(sheet), Some(stamp)) = (self.sheet(), &self.bench.toolbox.stamp) else { return Vec::new() };
        let own_tiles = stamp.tiles().filter(|(_, tile, _)| tile.tileset == sheet.key);
        let mut picked: Vec<_> = own_tiles.map(|(cell, tile, _)| (cell, tile.id)).collect();
        picked.sort_unstable();
        let mut seen = HashSet::new();
        picked.into_iter().map(|(_, id)| id).filter(|id| seen.insert(*id)).collect()
    }

    /// The chosen terrain if it is one of `sheet`'s, or else that tileset's first.
    pub(crate) fn terrain_in(&self, sheet: &Sheet) -> TerrainPick {
        let is_its_own = |pick: &TerrainPick| pick.tileset == sheet.key && pick.set < sheet.tileset.wang_sets.len();
        let first = || TerrainPick { tileset: sheet.key.clone(), set: 0, color: 1 };
        self.bench.toolbox.terrain.clone().filter(is_its_own).unwrap_or_else(first)
    }

    /// The options for tracing. At first, the smoothing suits tiles of this size.
    pub(crate) fn tracing_for(&self, tile: Size) -> Tracing {
        self.tracing.unwrap_or(Tracing { threshold: 128, smoothing: (tile.width / 8).clamp(1, 16) })
    }

    /// The game that is running on this machine, and not as an online test.
    pub(crate) fn local_play(&self) -> Option<&LocalPlay> {
        match &self.play.as_ref()?.session {
            Session::Local(local) => Some(local),
            Session::Online(_) => None,
        }
    }

    pub(crate) fn open_script(&self) -> Option<&ProjectScript> {
        self.bench.configuration().scripts.iter().find(|script| Some(&script.path) == self.script.as_ref())
    }

    pub(crate) fn show_script(&mut self, place: Option<(PathBuf, Option<u32>)>) -> anyhow::Result<()> {
        let (path, line) = place.unzip();
        self.script = path;
        self.script_line = (self.script_line.0 + 1, line.flatten());
        let is_shown = self.script.is_none() || self.open_script().is_some();
        anyhow::ensure!(
            is_shown,
            "Only a script that can be read, in the project's folder `scripts`, can be edited here"
        );
        Ok(())
    }

    /// Those in the room of the player whom the view follows.
    pub(crate) fn running_scripts(&self) -> Vec<talus_sim::RunningScript> {
        let running = self.play.as_ref().zip(self.local_play()).and_then(|(play, local)| {
            let content = Some(local.timeline.content()).filter(|content| !content.media.scripts.is_empty())?;
            let level = local.watched(&play.controls)?.level;
            guarded(|| local.timeline.state().inspect(content, level)).ok()
        });
        running.unwrap_or_default()
    }

    /// Up to the tick that shows.
    pub(crate) fn script_messages(&self) -> Vec<ScriptMessage> {
        let local = self.local_play().filter(|local| !local.timeline.content().media.scripts.is_empty());
        local.and_then(|local| guarded(|| local.timeline.state().messages_since(0)).ok()).unwrap_or_default()
    }

    /// Stops the game. Its run stays as a trail.
    pub(crate) fn stop(&mut self, waker: &Waker) {
        match self.play.take() {
            Some(Play { session: Session::Online(mut test), .. }) if test.inviting.is_some() => {
                test.guests[0].leave();
                self.waiting_match = Some(test);
                let advice = "Your friends play on. Invite to this playtest sends them your edits, and End the invitation sends them away";
                self.bench.notices.push(talus_workbench::Notice::Advice(advice.into()));
            }
            Some(Play { map, session: Session::Local(local), .. }) => {
                if let Some(run) = LastRun::of_timeline(map, &local.timeline, local.driven(), waker) {
                    self.last_run = Some(run);
                }
            }
            _ => {}
        }
    }

    /// The files that may have changed on disk since the last call; `None` if none can have.
    pub(crate) fn take_touched_files(&mut self) -> Option<BTreeSet<PathBuf>> {
        let mut outdated = std::mem::take(&mut self.outdated_files);
        let Some(touched) = self.bench.follow_disk(&mut self.watch) else {
            return Some(outdated).filter(|outdated| !outdated.is_empty());
        };
        self.is_listing_stale = true;
        outdated.extend(touched);
        Some(outdated)
    }

    /// Brings what is derived from the workbench up to date. Returns whether the window must be drawn again.
    pub(crate) fn catch_up(&mut self, trusted_code: Option<&Path>, recovery: Option<&Recovery>, waker: &Waker) -> bool {
        let mut has_news = self.catch_up_listing(waker);
        has_news |= self.code.catch_up(trusted_code, &mut self.bench, waker);
        has_news |= self.checks.catch_up(&mut self.bench, &self.code.loaded, waker);
        has_news |= self.catch_up_second_reader(waker);
        has_news |= self.report_watch_failures();
        if self.seen_revision != Some(self.bench.revision()) {
            self.seen_revision = Some(self.bench.revision());
            has_news = true;
            if let Some(recovery) = recovery {
                recovery.keep(self.bench.unsaved_edits());
            }
        }
        if has_news {
            self.gather_problems();
        }

        if self.bench.shown_world() != self.world.as_ref().map(|world| &*world.path) {
            self.world = self.bench.shown_world().map(|path| WorldView::new(path.into()));
        }
        if let Some(world) = &mut self.world {
            world.catch_up(&mut self.bench, waker);
        }
        self.has_console = self.play.is_some() && (self.has_console || !self.script_messages().is_empty());
        self.comparison.catch_up(&self.bench, waker);
        if !self.viewport.is_dragging() && self.lister.is_none() {
            self.library.catch_up(&mut self.bench, &self.listing, waker);
        }
        if let Some(found) =
            self.solving.catch_up(&mut self.bench, self.code.game(), self.viewport.is_dragging(), waker)
        {
            self.last_run = Some(found);
            has_news = true;
        }
        if let Some(run) = self.last_run.as_mut().filter(|_| self.play.is_none()) {
            run.catch_up(&mut self.bench, self.code.game(), self.viewport.is_dragging());
        }
        has_news | self.inspect_new_selection()
    }

    fn catch_up_listing(&mut self, waker: &Waker) -> bool {
        let operations = self.bench.file_operations();
        if std::mem::replace(&mut self.seen_file_operations, operations) != operations {
            self.is_listing_stale = true;
            self.play = None;
            self.last_run.take_if(|run| !run.map.exists());
            // A map that has been renamed is seen as before.
            if let Some((tab, lens)) = self.bench.tab().zip(self.viewport.lens) {
                self.viewport.cameras.entry(tab.baked.path.clone()).or_insert(lens.camera);
            }
        }
        let listed = self.lister.as_ref().and_then(Task::poll);
        let has_news = listed.is_some();
        if let Some(listing) = listed {
            self.lister = None;
            self.listing = listing.unwrap_or_default();
            self.bench.set_worlds(self.listing.of_kind(FileKind::World).cloned().collect());
            self.library.read_again();
            self.checks.check_again();
        }
        if self.lister.is_none() && self.is_listing_stale {
            self.is_listing_stale = false;
            let folder = self.bench.project.folder.clone();
            let progress = self.listing_progress.clone();
            let is_first = self.seen_revision.is_none();
            self.lister = Some(Task::spawn(waker, move || {
                let listing = list_files(&folder, &progress);
                let folders: BTreeSet<_> = listing.files.iter().filter_map(|(path, _)| path.parent()).collect();
                for folder in folders.into_iter().chain([&*folder]).filter(|_| is_first) {
                    remove_abandoned_temporary_files(folder);
                }
                listing
            }));
        }
        has_news
    }

    fn catch_up_second_reader(&mut self, waker: &Waker) -> bool {
        let mut has_news = false;
        if let Some((path, task)) = &self.verifying
            && let Some(objection) = task.poll()
        {
            self.bench.take_verdict(path, objection.ok().flatten());
            self.verifying = None;
            has_news = true;
        }
        if self.verifying.is_none() {
            let next = self.bench.next_written_map();
            self.verifying = next.map(|map| (map.path.clone(), Task::spawn(waker, move || map.verify())));
        }
        has_news
    }

    /// Returns whether a watch has failed or recovered.
    fn report_watch_failures(&mut self) -> bool {
        let failures = [
            self.watch.failure().map(|cause| {
                format!("Changes by other programs are noticed late, since Talus cannot watch the files. {cause}")
            }),
            self.code.watch_failure().map(|cause| {
                format!("Changes to the game's code are not noticed, since Talus cannot watch its files. {cause}")
            }),
        ];
        let failures: Vec<_> = failures.into_iter().flatten().collect();
        if failures == self.watch_failures {
            return false;
        }
        for failure in failures.iter().filter(|failure| !self.watch_failures.contains(failure)) {
            self.bench.notices.push(Notice::Failed(failure.clone()));
        }
        self.watch_failures = failures;
        true
    }

    pub(crate) fn gather_problems(&mut self) {
        let mut problems = self.code.problems.clone();
        problems.extend(self.bench.problems());
        problems.extend(self.checks.problems(&self.bench));
        problems.extend(self.listing.problems.iter().cloned());
        problems.extend(
            self.solving.checked.iter().flat_map(|checked| &checked.problems).map(|(problem, _)| problem.clone()),
        );
        problems
            .extend(self.watch_failures.iter().map(|failure| Problem::warning(&self.bench.project.folder, failure)));
        // Rooms that share a tileset each report its faults.
        let mut seen = BTreeSet::new();
        problems.retain(|problem| seen.insert((problem.place(Path::new("")), problem.message.clone())));
        problems.sort_by_key(|problem| problem.severity);
        self.problems = problems;
    }

    /// Returns whether other objects have been selected.
    fn inspect_new_selection(&mut self) -> bool {
        let Some(tab) = self.bench.tab().filter(|tab| tab.selection.objects != self.inspected_objects) else {
            return false;
        };
        self.inspected_objects.clone_from(&tab.selection.objects);
        self.template = None;
        let selected = self.inspected_objects.first().and_then(|id| tab.baked.object(*id));
        let sprite = selected.and_then(|placed| {
            let class = self.bench.project.schema.class(placed.class())?;
            class.sprite_of(class.entities_in(&tab.baked.level).find(|entity| entity.id == placed.object.id)?)
        });
        if let Some(name) = sprite {
            self.wearer = Wearer::Named(name.into());
        }
        self.inspected = if self.inspected_objects.is_empty() { Inspected::Layer } else { Inspected::Object };
        true
    }
}
