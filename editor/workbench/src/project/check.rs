//! Finding all that is wrong with a project, as `talus check` does.

use super::{FileKind, Project, list_files};
use crate::{Problem, Progress, Sheet, lint};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use talus_document::{Error, Kind};
use talus_sim::Settings;

impl Project {
    /// All that is wrong with what was opened: one file, a world's maps, or everything in a project's folder.
    pub fn check(&mut self) -> Vec<Problem> {
        self.problems(true)
    }

    /// The errors among those, which are quicker to find.
    pub fn errors(&mut self) -> Vec<Problem> {
        self.problems(false).into_iter().filter(Problem::is_error).collect()
    }

    /// With `with_advice`, also what is allowed but looks like a mistake.
    fn problems(&mut self, with_advice: bool) -> Vec<Problem> {
        let configuration = self.configuration();
        let mut problems = [&configuration.problems[..], &self.schema.problems].concat();
        let mut pending = Vec::new();
        match self.start() {
            Ok(start) => pending.push(start),
            Err(error) => problems.push(error.into()),
        }
        let is_whole_game = |start: &&PathBuf| self.opened.is_none() || FileKind::of(start) == Some(FileKind::World);
        if let Some(start) = pending.first().filter(|start| with_advice && is_whole_game(start))
            && let (Some(build), _) = self.clone().checked_content(start, &Progress::default())
        {
            problems.extend(self.loose_ends(&build.content));
        }
        if self.opened.is_none() {
            let listing = list_files(&self.folder, &Progress::default());
            problems.extend(listing.problems);
            let checked =
                listing.files.into_iter().filter(|(_, kind)| matches!(kind, FileKind::Tiled(_) | FileKind::World));
            pending.extend(checked.map(|(path, _)| path));
        }
        let mut seen = BTreeSet::new();
        while let Some(path) = pending.pop() {
            if !seen.insert(path.clone()) {
                continue;
            }
            // Each file is read into a copy, so that only one map is in memory at a time.
            let mut copy = self.clone();
            match copy.problems_in(&path, with_advice.then_some(&configuration.settings), &mut pending) {
                Ok(found) => problems.extend(found),
                Err(error) => problems.push(error.into()),
            }
            problems.extend(copy.files.unsettled_merges());
        }
        problems.extend(self.files.unsettled_merges());
        problems
            .sort_by_cached_key(|problem| (problem.severity, problem.file.clone(), problem.line, problem.to_string()));
        problems.dedup_by_key(|problem| problem.to_string());
        problems
    }

    /// The problems of one file. A world's maps are added to `pending`.
    fn problems_in(
        &mut self,
        path: &Path,
        advice: Option<&Settings>,
        pending: &mut Vec<PathBuf>,
    ) -> Result<Vec<Problem>, Error> {
        match self.files.get(path)?.kind() {
            None => {
                let world = self.world(path)?;
                pending.extend(world.maps.into_iter().map(|map| map.path));
                Ok(world.problems)
            }
            Some(Kind::Map) => {
                let baked = self.bake(path)?;
                let advice = advice.map(|settings| lint(&baked, settings).problems.clone()).unwrap_or_default();
                Ok([baked.problems.clone(), advice].concat())
            }
            Some(Kind::Tileset) => Ok(Sheet::of_file(&mut self.files, path, None)?.problems.clone()),
            Some(Kind::Template) => Ok(Vec::new()),
        }
    }
}
