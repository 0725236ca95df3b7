//! Finding all that is wrong with a project, as `talus check` does.

use super::{FileKind, PROJECT_FILE, Project, folder_of, list_files, suggested_scale};
use crate::{Problem, Progress, Sheet, lint};
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use talus_document::{Error, Kind};
use talus_sim::Settings;

impl Project {
    /// All that is wrong with what was opened: one file, a world's maps, or everything in a folder.
    pub fn check(&mut self) -> Vec<Problem> {
        let configuration = self.configuration();
        let mut problems = configuration.problems.clone();
        let mut pending = Vec::new();
        match self.start() {
            Ok(start) => {
                let mut copy = self.clone();
                if let (Some(build), _) = copy.checked_content(&start, &Progress::default()) {
                    problems.extend(self.loose_ends(&build.content));
                    problems.extend(self.problems_between_rooms(&build.content));
                }
                self.files.share_media_of(copy.files);
                pending.extend(self.courses_from(&start));
            }
            Err(error) => problems.push(error.into()),
        }
        if self.opened.is_none() {
            let listing = list_files(&self.folder, &Progress::default());
            problems.extend(listing.problems);
            let checked =
                listing.files.into_iter().filter(|(_, kind)| matches!(kind, FileKind::Tiled(_) | FileKind::World));
            pending.extend(checked.map(|(path, _)| path));
        }

        let mut seen = BTreeSet::new();
        let mut rooms = Rooms::default();
        while let Some(path) = pending.pop() {
            if seen.insert(path.clone()) {
                problems.extend(self.check_file(&path, &mut pending, &mut rooms));
            }
        }
        problems.extend(rooms.missing_spawns());
        problems.extend(self.files.unsettled_merges());
        without_repeats(problems)
    }

    /// The file is read into a copy, so that only one map is in memory at a time. A world's maps are added to `pending`.
    fn check_file(&mut self, path: &Path, pending: &mut Vec<PathBuf>, rooms: &mut Rooms) -> Vec<Problem> {
        let own_folder = folder_of(path);
        if self.schema.is_bare && self.opened.is_none() && own_folder.join(PROJECT_FILE).is_file() {
            // A project inside a plain folder is checked whole, by its own settings, and once.
            let is_new = rooms.inner_projects.insert(own_folder.into());
            return if is_new { Self::reopen(own_folder, (*self.game).clone()).check() } else { Vec::new() };
        }
        let mut copy = self.clone();
        let mut problems = copy.problems_in(path, pending, rooms).unwrap_or_else(|error| vec![error.into()]);
        problems.extend(copy.files.unsettled_merges());
        self.files.share_media_of(copy.files);
        problems
    }

    fn problems_in(
        &mut self,
        path: &Path,
        pending: &mut Vec<PathBuf>,
        rooms: &mut Rooms,
    ) -> Result<Vec<Problem>, Error> {
        let file = self.files.get(path)?;
        match file.kind() {
            None => {
                let world = self.world(path)?;
                let maps: Vec<_> = world.maps.into_iter().map(|map| map.path).collect();
                pending.extend(maps.iter().cloned());
                rooms.worlds.push(maps);
                let mut problems = world.problems;
                let is_checked =
                    self.start().is_ok_and(|start| self.courses_from(&start).iter().any(|course| course == path));
                if !is_checked && let Ok(build) = self.build(path, &Progress::default()) {
                    problems.extend(self.problems_between_rooms(&build.content));
                }
                Ok(problems)
            }
            Some(Kind::Map) if file.document().is_some_and(|map| map.root().is_rule_map()) => {
                Ok(match self.rule_map(path) {
                    Ok(rules) => rules.warnings.clone(),
                    // The game does not need it.
                    Err(error) => vec![Problem::from(error).as_warning()],
                })
            }
            Some(Kind::Map) => {
                let baked = self.bake(path)?;
                if !baked.map.node.is_level() {
                    return Ok(baked.problems.clone());
                }
                let mut settings = self.configuration().settings.clone();
                if self.schema.is_bare && self.opened.is_none() {
                    settings = Settings::new(settings.title, suggested_scale(baked.map.cell));
                }
                let findings = lint(&baked, &settings);
                match findings.spawn.missing(&baked) {
                    Some(problem) => rooms.without_spawn.push(problem),
                    None => _ = rooms.with_spawn.insert(path.into()),
                }
                Ok([&baked.problems[..], &findings.problems, &crate::ArtCheck::default().problems(self, path)].concat())
            }
            // The maps that use what is wrong with it have that as an error.
            Some(Kind::Tileset) => {
                let sheet = Sheet::of_file(&mut self.files, &self.schema, path, None)?;
                Ok(sheet.problems.iter().cloned().map(Problem::as_warning).collect())
            }
            Some(Kind::Template) => Ok(Vec::new()),
        }
    }
}

/// What is known of the maps once all have been read.
#[derive(Default)]
struct Rooms {
    worlds: Vec<Vec<PathBuf>>,
    with_spawn: BTreeSet<PathBuf>,
    without_spawn: Vec<Problem>,
    inner_projects: BTreeSet<PathBuf>,
}

impl Rooms {
    /// A room that is walked into needs no spawn, so of a world's maps only the one that it starts in can lack one.
    fn missing_spawns(self) -> impl Iterator<Item = Problem> {
        let mut walked_into = BTreeSet::new();
        for maps in self.worlds {
            let has_start = maps.iter().any(|map| self.with_spawn.contains(map));
            walked_into.extend(maps.into_iter().skip(usize::from(!has_start)));
        }
        self.without_spawn.into_iter().filter(move |problem| !walked_into.contains(&problem.file))
    }
}

/// Sorted, with the errors first. Maps that share a tileset each report its faults, and not all as errors.
fn without_repeats(mut problems: Vec<Problem>) -> Vec<Problem> {
    let order = |problem: &Problem| {
        (
            problem.severity,
            problem.file.clone(),
            problem.line,
            problem.spot.map(|(_, cell)| cell),
            problem.message.clone(),
        )
    };
    problems.sort_by_cached_key(order);
    let mut seen = HashSet::new();
    problems.retain(|problem| seen.insert((problem.file.clone(), problem.line, problem.spot, problem.message.clone())));
    problems
}
