//! The searches for problems that are too slow for the window's thread: the map's lint, and the whole game's playtests.

use super::Task;
use crate::playtests::{FOLDER, Replayer};
use eframe::egui;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;
use talus_sim::Game;
use talus_workbench::{FileKind, Findings, Problem, Workbench, lint};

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
    game: Repeated<Vec<Problem>>,
    /// The inputs files, each with the time that it was written.
    runs: Vec<(PathBuf, Option<SystemTime>)>,
}

fn check_game(mut replayer: Replayer, game: &dyn Game, map: Option<PathBuf>, playtests: &[PathBuf]) -> Vec<Problem> {
    // Errors in maps are found elsewhere, and would only be repeated for each run.
    let Ok(content) = replayer.content_with(map) else { return Vec::new() };
    let mut problems = replayer.project.loose_ends(&content);
    problems.extend(playtests.iter().filter_map(|path| replayer.replay(game, path).err()));
    problems
}

impl Checks {
    pub(super) fn is_busy(&self) -> bool {
        self.lint.running.is_some() || self.game.running.is_some()
    }

    /// Of the current map.
    pub(super) fn findings(&self, bench: &Workbench) -> Option<&Findings> {
        let (path, findings) = self.lint.result.as_ref()?;
        bench.tab().is_some_and(|tab| tab.baked.path == *path).then_some(findings)
    }

    pub(super) fn problems(&self, bench: &Workbench) -> Vec<Problem> {
        self.game
            .result
            .iter()
            .chain(self.findings(bench).map(|findings| &findings.problems))
            .flatten()
            .cloned()
            .collect()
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
        was_linted || was_played
    }
}
