//! The project's saved runs, each with what it must reach.

#![expect(clippy::result_large_err, reason = "there is one result for a whole run")]

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_runtime::{Astray, Script, ScriptError, play_script};
use talus_sim::{Content, Game, TICKS_PER_SECOND};
use talus_workbench::{FileKind, Problem, Project, guarded, list_files};

pub(crate) const FOLDER: &str = "playtests";

pub(crate) fn clock(tick: u32) -> String {
    let tenths = tick * 10 / TICKS_PER_SECOND;
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

pub(crate) fn listed(project: &Project) -> Vec<PathBuf> {
    list_files(&project.folder.join(FOLDER))
        .into_iter()
        .filter(|(_, kind)| *kind == FileKind::Inputs)
        .map(|(path, _)| path)
        .collect()
}

/// Bakes each world or map once, for all the runs in it.
pub(crate) struct Replayer {
    pub(crate) project: Project,
    contents: BTreeMap<PathBuf, Result<Arc<Content>, Problem>>,
}

impl Replayer {
    pub(crate) fn new(project: Project) -> Self {
        Self { project, contents: BTreeMap::new() }
    }

    /// The game that the project starts with, unless `map` is not in that: then `map` alone.
    pub(crate) fn content_with(&mut self, map: Option<PathBuf>) -> Result<Arc<Content>, Problem> {
        let project = &mut self.project;
        let start = project.configuration().start.map_or_else(|| project.start(), Ok)?;
        let start = map
            .filter(|map| map.is_file() && !project.maps_of(&start).is_ok_and(|maps| maps.contains(map)))
            .unwrap_or(start);
        let bake = |start: &PathBuf| match project.content(start, &Default::default()) {
            (Some(content), _) => Ok(Arc::new(content)),
            (None, problems) => Err(problems
                .into_iter()
                .find(Problem::is_error)
                .unwrap_or_else(|| Problem::error(start, "it has errors"))),
        };
        self.contents.entry(start).or_insert_with_key(bake).clone()
    }

    pub(crate) fn load(&mut self, path: &Path) -> Result<(Script, Arc<Content>), Problem> {
        let content = self.content_with(Script::map_in(path).map(|name| self.project.path_of(&name)))?;
        let at_fault = |ScriptError { path, line, cause }| Problem { line, ..Problem::error(&path, cause) };
        Ok((Script::load(path, &content, &self.project.schema.catalogue).map_err(at_fault)?, content))
    }

    /// An error is a run that cannot be played; a warning is one that misses its goal.
    pub(crate) fn replay(&mut self, game: &dyn Game, path: &Path) -> Result<(), Problem> {
        let (script, content) = self.load(path)?;
        script.goal.ok_or_else(|| {
            Problem::error(path, "a playtest needs a line `@goal X Y WIDTH HEIGHT` or `@goal ending`")
        })?;
        let outcome = guarded(|| play_script(game, &content, &script, None).unwrap_or_default());
        let outcome =
            outcome.map_err(|message| Problem::error(path, format!("the game's code panicked: {message}")))?;
        match outcome.astray {
            _ if !outcome.has_missed_goal => Ok(()),
            None => Err(Problem::warning(path, "this playtest misses its goal")),
            Some(Astray { tick, player, level, position, expected }) => {
                let (level, when) = (&content.levels[level], clock(tick));
                let place = format!(
                    "in {}, at {}, {} instead of {}, {}",
                    level.name, position.x, position.y, expected.x, expected.y
                );
                let message = format!("this playtest fails: player {} is astray by {when} {place}", player + 1);
                Err(Problem::warning(path, message)
                    .at(position, level.cell)
                    .shown_in(self.project.path_of(&level.name)))
            }
        }
    }
}
