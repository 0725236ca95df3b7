//! The project's saved runs, each with what it must reach.

#![expect(clippy::result_large_err, reason = "there is one result for a whole run")]

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_runtime::ScriptError;
use talus_shell::{Astray, Outcome, Script, play_script};
use talus_sim::{Content, Game, TICKS_PER_SECOND};
use talus_workbench::{FileKind, Problem, Progress, Project, guarded, list_files};

pub const PLAYTEST_FOLDER: &str = "playtests";

/// A tick as minutes, seconds and tenths.
pub fn clock(tick: u32) -> String {
    let tenths = tick * 10 / TICKS_PER_SECOND;
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

pub fn list_playtests(project: &Project) -> Vec<PathBuf> {
    let listing = list_files(&project.folder.join(PLAYTEST_FOLDER), &Progress::default());
    listing.of_kind(FileKind::Inputs).cloned().collect()
}

/// Finds the game that each run is played in, and plays it.
pub struct Replayer<'a> {
    pub project: &'a mut Project,
    /// By the map or the world that each starts in.
    contents: BTreeMap<PathBuf, Result<Arc<Content>, Problem>>,
}

impl<'a> Replayer<'a> {
    pub fn new(project: &'a mut Project) -> Self {
        Self { project, contents: BTreeMap::new() }
    }

    /// The game that starts in this map or world, or else where the project does.
    pub fn content_from(&mut self, start: Option<PathBuf>) -> Result<Arc<Content>, Problem> {
        let project = &mut *self.project;
        let start = match start.or_else(|| project.configuration().start.clone()) {
            Some(start) => start,
            None => project.start()?,
        };
        let build = |start: &PathBuf| match project.checked_content(start, &Progress::default()) {
            (Some(build), _) => Ok(build.content),
            (None, problems) => Err(problems
                .into_iter()
                .find(Problem::is_error)
                .unwrap_or_else(|| Problem::error(start, "it has errors"))),
        };
        self.contents.entry(start).or_insert_with_key(build).clone()
    }

    /// The game that the project starts with, unless `map` is not in that: then `map` alone.
    pub fn content_with(&mut self, map: Option<PathBuf>) -> Result<Arc<Content>, Problem> {
        let start = match self.project.configuration().start.clone() {
            Some(start) => start,
            None => self.project.start()?,
        };
        let apart = map.filter(|map| map.is_file() && !self.project.maps_from(&start).contains(map));
        self.content_from(apart.or(Some(start)))
    }

    pub fn load(&mut self, path: &Path) -> Result<(Script, Arc<Content>), Problem> {
        let map = talus_runtime::map_of_script(path).map(|name| self.project.path_of(&name));
        let content = self.content_with(map)?;
        let at_fault = |ScriptError { path, line, cause }| Problem { line, ..Problem::error(&path, cause) };
        Ok((talus_runtime::load_script(path, &content, &self.project.schema.catalogue).map_err(at_fault)?, content))
    }

    /// An error is a run that cannot be played; a warning is one that misses its goal.
    pub fn replay(&mut self, game: &dyn Game, path: &Path) -> Result<(), Problem> {
        let (script, content) = self.load(path)?;
        self.play(game, path, &script, &content).0
    }

    /// The verdict on a run that has been loaded, and the levels that its players came into, if it was played.
    pub(crate) fn play(
        &self,
        game: &dyn Game,
        path: &Path,
        script: &Script,
        content: &Content,
    ) -> (Result<(), Problem>, Option<BTreeSet<usize>>) {
        if script.goal.is_none() {
            let message = "a playtest needs a line `@goal X Y WIDTH HEIGHT` or `@goal ending`";
            return (Err(Problem::error(path, message)), Some(BTreeSet::new()));
        }
        match guarded(|| play_script(game, content, script, None, |_| {}).unwrap_or_default()) {
            Ok(outcome) => (self.verdict(path, content, &outcome), Some(outcome.visited_levels)),
            Err(message) => (Err(Problem::error(path, format!("the game's code crashed: {message}"))), None),
        }
    }

    fn verdict(&self, path: &Path, content: &Content, outcome: &Outcome) -> Result<(), Problem> {
        if let Some(failure) = &outcome.script_failure {
            return Err(Problem::warning(path, format!("in this playtest, {failure}")));
        }
        if !outcome.has_missed_goal {
            return Ok(());
        }
        let Some(Astray { tick, player, level, position, expected }) = outcome.astray else {
            return Err(Problem::warning(path, "this playtest misses its goal"));
        };
        let level = &content.levels[level];
        let place =
            format!("in {}, at {}, {} instead of {}, {}", level.name, position.x, position.y, expected.x, expected.y);
        let message = format!("this playtest fails: at {}, player {} is {place}", clock(tick), player + 1);
        Err(Problem::warning(path, message).at(position, level.cell).shown_in(self.project.path_of(&level.name)))
    }
}
