//! The searches for problems that are too slow for the window's thread: the map's lint, the other rooms, and playtests.

use super::Task;
use crate::playtests::{FOLDER, Replayer};
use eframe::egui;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;
use talus_sim::{Content, Game};
use talus_workbench::{FileKind, Findings, Problem, Project, Workbench, lint};

/// Work that runs again when its subject has changed, but never twice at once.
struct Repeated<T> {
    running: Option<Task<T>>,
    /// The workbench's revision when it last began.
    began_at: Option<u64>,
    result: Option<T>,
}

impl<T> Default for Repeated<T> {
    fn default() -> Self {
        Self { running: None, began_at: None, result: None }
    }
}

impl<T: Send + 'static> Repeated<T> {
    /// Returns whether there is a new result.
    fn catch_up(&mut self, revision: u64, begin: impl FnOnce() -> Option<Task<T>>) -> bool {
        let finished = self.running.as_ref().and_then(Task::poll);
        let has_finished = finished.map(|result| (self.result, self.running) = (result.ok(), None)).is_some();
        if self.running.is_some() || self.began_at.replace(revision) == Some(revision) {
            return has_finished;
        }
        self.running = begin();
        self.result.take_if(|_| self.running.is_none()).is_some() || has_finished
    }
}

#[derive(Default)]
pub(super) struct Checks {
    lint: Repeated<(PathBuf, Findings)>,
    rooms: Repeated<Vec<Problem>>,
    game: Repeated<(Option<Arc<Content>>, Vec<Problem>)>,
    /// The inputs files, each with the time that it was written.
    runs: Vec<(PathBuf, Option<SystemTime>)>,
}

fn check_other_rooms(mut project: Project, world: &Path, current: Option<PathBuf>) -> Vec<Problem> {
    let (settings, rooms) = (project.configuration().settings, project.maps_of(world).unwrap_or_default());
    let others = rooms.into_iter().filter(|room| Some(room) != current.as_ref());
    let problems = others.flat_map(|room| {
        // Each is read into a copy, so that only one is in memory at a time.
        let problems = project.clone().problems_in_map(&room, Some(&settings));
        problems.into_iter().map(move |problem| problem.shown_in(room.clone()))
    });
    problems.collect()
}

fn check_game(
    mut replayer: Replayer,
    game: &dyn Game,
    map: Option<PathBuf>,
    playtests: &[PathBuf],
) -> (Option<Arc<Content>>, Vec<Problem>) {
    // Errors in maps are found elsewhere, and would only be repeated for each run.
    let Ok(content) = replayer.content_with(map) else { return Default::default() };
    let mut problems = replayer.project.loose_ends(&content);
    problems.extend(playtests.iter().filter_map(|path| replayer.replay(game, path).err()));
    (Some(content), problems)
}

impl Checks {
    pub(super) fn is_busy(&self) -> bool {
        self.lint.running.is_some() || self.rooms.running.is_some() || self.game.running.is_some()
    }

    /// Of the current map.
    pub(super) fn findings(&self, bench: &Workbench) -> Option<&Findings> {
        let (path, findings) = self.lint.result.as_ref()?;
        bench.tab().is_some_and(|tab| tab.baked.path == *path).then_some(findings)
    }

    /// The game that the current map is part of, as of a moment ago.
    pub(super) fn content(&self) -> Option<&Content> {
        self.game.result.as_ref()?.0.as_deref()
    }

    pub(super) fn problems(&self, bench: &Workbench) -> Vec<Problem> {
        let (of_game, of_map) = (
            self.game.result.as_ref().map(|(_, problems)| problems),
            self.findings(bench).map(|findings| &findings.problems),
        );
        let current = bench.tab().map(|tab| &tab.baked.path);
        let of_rooms = self.rooms.result.iter().flatten().filter(|problem| problem.map.as_ref() != current);
        of_game.into_iter().chain(of_map).flatten().chain(of_rooms).cloned().collect()
    }

    pub(super) fn see_playtests(&mut self, listing: &[(PathBuf, FileKind)]) {
        let written = |path: &Path| path.metadata().and_then(|metadata| metadata.modified()).ok();
        let runs = listing
            .iter()
            .filter(|(_, kind)| *kind == FileKind::Inputs)
            .map(|(path, _)| (path.clone(), written(path)))
            .collect();
        if std::mem::replace(&mut self.runs, runs) != self.runs {
            self.game.began_at = None;
        }
    }

    /// Returns whether there is a new result.
    pub(super) fn catch_up(&mut self, bench: &Workbench, game: &Arc<dyn Game>, context: &egui::Context) -> bool {
        let was_linted = self.lint.catch_up(bench.revision(), || {
            let (baked, settings) = (bench.baked()?, bench.configuration().settings.clone());
            Some(Task::spawn(context, move || (baked.path.clone(), lint(&baked, &settings))))
        });
        let were_rooms_checked = self.rooms.catch_up(bench.revision(), || {
            let world =
                bench.configuration().start.clone().filter(|start| FileKind::of(start) == Some(FileKind::World))?;
            let (project, current) = (bench.snapshot(), bench.tab().map(|tab| tab.baked.path.clone()));
            Some(Task::spawn(context, move || check_other_rooms(project, &world, current)))
        });
        let was_played = self.game.catch_up(bench.revision(), || {
            let (folder, baked) = (bench.project.folder.join(FOLDER), bench.baked());
            let playtests: Vec<_> =
                self.runs.iter().map(|(path, _)| path.clone()).filter(|path| path.starts_with(&folder)).collect();
            (!playtests.is_empty() || baked.as_ref().is_some_and(|baked| !baked.level.entities.is_empty()))
                .then_some(())?;
            let (replayer, game, map) =
                (Replayer::new(bench.snapshot()), game.clone(), baked.map(|baked| baked.path.clone()));
            Some(Task::spawn(context, move || check_game(replayer, &*game, map, &playtests)))
        });
        was_linted || were_rooms_checked || was_played
    }
}
