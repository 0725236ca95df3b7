//! The searches for problems that are too slow for the window's thread: the maps' lint, names that lead nowhere, and
//! playtests. Each is done again only when something that it depends on has changed.

use crate::code::GameCode;
use crate::playtests::Replayer;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_shell::Script;
use talus_sim::{Content, Level, Rect};
use talus_workbench::{Baked, FileKind, Findings, Problem, Project, Task, Waker, Workbench, lint};

/// A playtest's last run.
struct Verdict {
    code: GameCode,
    script: Script,
    content: Arc<Content>,
    /// `None` if the run did not get to its end.
    visited_levels: Option<BTreeSet<usize>>,
    problem: Option<Problem>,
}

fn area_in_world(level: &Level) -> Rect {
    level.bounds.moved(level.corner.x, level.corner.y)
}

/// Whether both have the same maps in the same places, with the same things in them. Their ground and art may differ.
fn has_same_things(old: &Content, new: &Content) -> bool {
    let is_same = |(old, new): (&Level, &Level)| {
        old.name == new.name
            && old.course == new.course
            && old.cell == new.cell
            && area_in_world(old) == area_in_world(new)
            && old.entities == new.entities
    };
    old.settings == new.settings
        && old.media == new.media
        && old.levels.len() == new.levels.len()
        && old.levels.iter().zip(&new.levels).all(is_same)
}

impl Verdict {
    /// Whether playing `script` again must end the same way.
    fn still_holds(&self, code: &GameCode, script: &Script, content: &Content) -> bool {
        if !Arc::ptr_eq(&self.code.game, &code.game) || self.script != *script {
            return false;
        }
        // A project's own code may look at anything.
        let Some(visited) = self.visited_levels.as_ref().filter(|_| code.is_built_in) else {
            return *self.content == *content;
        };
        // The built-in game runs only the levels that a player is in, and feels the ground of those that touch them.
        let is_felt = |level: &Level| {
            let mut visited = visited.iter().map(|own| &content.levels[*own]);
            visited.any(|own| own.course == level.course && area_in_world(own).grown(1).overlaps(area_in_world(level)))
        };
        let has_same_ground =
            |old: &Level, new: &Level| old.solids == new.solids && old.roles == new.roles && old.spawn == new.spawn;
        has_same_things(&self.content, content)
            && self
                .content
                .levels
                .iter()
                .zip(&content.levels)
                .all(|(old, new)| has_same_ground(old, new) || !is_felt(new))
    }
}

/// Checks the whole game, and remembers what it found and what that depended on.
#[derive(Default)]
pub struct Checker {
    verdicts: BTreeMap<PathBuf, Verdict>,
    loose_ends: Option<(Arc<Content>, Vec<Problem>)>,
    /// The game, or the current map's world if the game plays that map alone.
    rooms: Option<Arc<Content>>,
    art: talus_workbench::ArtCheck,
}

impl Checker {
    /// The problems of the game that the `current` map is part of, apart from that map's own.
    pub fn check(
        &mut self,
        project: &mut Project,
        code: &GameCode,
        current: Option<&Path>,
        playtests: &[PathBuf],
    ) -> Vec<Problem> {
        let mut problems = problems_of_other_rooms(project, current);
        problems.extend(current.into_iter().flat_map(|map| self.art.problems(project, map)));
        let start = current.map(|map| project.start_for(map));
        let mut replayer = Replayer::new(project);
        // Errors in maps are found above, and would only be repeated for each run.
        let Ok(content) = replayer.content_from(start) else {
            self.loose_ends = None;
            self.rooms = None;
            return problems;
        };
        let loose_ends = match self.loose_ends.take() {
            Some((old, found)) if has_same_things(&old, &content) => found,
            _ => replayer.project.loose_ends(&content),
        };
        problems.extend(loose_ends.iter().cloned());
        let rooms =
            current.and_then(|map| world_beside(&mut replayer, &content, map)).unwrap_or_else(|| content.clone());
        problems.extend(replayer.project.problems_between_rooms(&rooms));
        self.rooms = Some(rooms);
        self.loose_ends = Some((content, loose_ends));
        self.verdicts.retain(|path, _| playtests.contains(path));
        for path in playtests {
            problems.extend(self.check_playtest(&mut replayer, code, path));
        }
        problems
    }

    fn check_playtest(&mut self, replayer: &mut Replayer, code: &GameCode, path: &Path) -> Option<Problem> {
        let (script, content) = match replayer.load(path) {
            Ok(loaded) => loaded,
            Err(problem) => return Some(problem),
        };
        if let Some(verdict) = self.verdicts.get(path).filter(|verdict| verdict.still_holds(code, &script, &content)) {
            return verdict.problem.clone();
        }
        let (outcome, visited_levels) = replayer.play(&*code.game, path, &script, &content);
        let problem = outcome.err();
        let verdict = Verdict { code: code.clone(), script, content, visited_levels, problem: problem.clone() };
        self.verdicts.insert(path.into(), verdict);
        problem
    }
}

/// The world that has `map`, if `game` plays that map without it.
fn world_beside(replayer: &mut Replayer, game: &Content, map: &Path) -> Option<Arc<Content>> {
    let name = replayer.project.name_of(map);
    let own = game.levels.iter().find(|level| level.name == name)?;
    if game.levels.iter().any(|other| other.course == own.course && other.name != name) {
        return None;
    }
    let world = replayer.project.world_with(map)?;
    replayer.content_from(Some(world)).ok()
}

fn problems_of_other_rooms(project: &mut Project, current: Option<&Path>) -> Vec<Problem> {
    let configuration = project.configuration();
    let is_more_than_a_map =
        |start: &&PathBuf| FileKind::of(start) == Some(FileKind::World) || !configuration.levels.is_empty();
    let rooms = configuration
        .start
        .as_ref()
        .filter(is_more_than_a_map)
        .map(|start| project.maps_from(start))
        .unwrap_or_default();
    let mut problems = Vec::new();
    for room in rooms.into_iter().filter(|room| Some(&**room) != current) {
        let found = match project.bake(&room) {
            Ok(baked) => [&baked.problems[..], &lint(&baked, &configuration.settings).problems].concat(),
            Err(error) => vec![error.into()],
        };
        problems.extend(found.into_iter().map(|problem| problem.shown_in(room.clone())));
    }
    problems
}

/// What one run of the [`Checker`] on another thread brings back.
struct Report {
    checker: Checker,
    snapshot: Project,
    problems: Vec<Problem>,
}

/// Keeps the checks of an open project up to date, on other threads. Each runs again when the workbench has changed,
/// but never twice at once.
#[derive(Default)]
pub struct Checks {
    linting: Option<Task<(Arc<Baked>, Arc<Findings>)>>,
    /// The workbench's revision when the current map's lint last began.
    linted_at: Option<u64>,
    findings: Option<(Arc<Baked>, Arc<Findings>)>,
    /// It is away while `checking` runs.
    checker: Checker,
    checking: Option<Task<Report>>,
    checked_at: Option<u64>,
    /// The map whose art was last found to differ from its rules.
    stale_map: Option<PathBuf>,
    problems: Vec<Problem>,
    content: Option<Arc<Content>>,
    rooms: Option<Arc<Content>>,
}

impl Checks {
    pub fn is_busy(&self) -> bool {
        self.linting.is_some() || self.checking.is_some()
    }

    /// What the lint has found in the current map.
    pub fn findings(&self, bench: &Workbench) -> Option<&Findings> {
        let (linted, findings) = self.findings.as_ref()?;
        bench.tab().is_some_and(|tab| tab.baked.path == linted.path).then_some(findings)
    }

    /// The game that the current map is part of, as of a moment ago.
    pub fn content(&self) -> Option<&Arc<Content>> {
        self.content.as_ref()
    }

    /// Levels among which are the current map and its neighbours, as of a moment ago.
    pub fn rooms(&self) -> &[Level] {
        self.rooms.as_ref().map_or(&[], |content| &content.levels)
    }

    pub fn problems(&self, bench: &Workbench) -> Vec<Problem> {
        let mut problems = self.problems.clone();
        let (Some(findings), Some(baked)) = (self.findings(bench), bench.baked()) else { return problems };
        problems.extend(findings.problems.iter().cloned());
        // A room that is walked into needs no spawn.
        if self
            .content()
            .is_none_or(|content| content.courses().any(|first| content.levels[first].name == baked.level.name))
        {
            problems.extend(findings.spawn.missing(&baked));
        }
        problems
    }

    pub fn has_stale_art(&self, bench: &Workbench) -> bool {
        bench.tab().is_some_and(|tab| Some(&tab.baked.path) == self.stale_map.as_ref())
    }

    /// For when a playtest may have been added, changed or removed.
    pub fn check_again(&mut self) {
        self.checked_at = None;
    }

    /// Returns whether there is a new result.
    pub fn catch_up(&mut self, bench: &mut Workbench, code: &GameCode, waker: &Waker) -> bool {
        let mut has_news = false;
        if let Some(linted) = self.linting.as_ref().and_then(Task::poll) {
            self.linting = None;
            self.findings = linted.ok();
            has_news = true;
        }
        if let Some(report) = self.checking.as_ref().and_then(Task::poll) {
            self.checking = None;
            has_news = true;
            if let Ok(Report { checker, snapshot, problems }) = report {
                bench.absorb(snapshot);
                self.content = checker.loose_ends.as_ref().map(|(content, _)| content.clone());
                self.rooms = checker.rooms.clone();
                self.stale_map.clone_from(&checker.art.stale_map);
                self.checker = checker;
                self.problems = problems;
            }
        }

        let revision = Some(bench.revision());
        if self.linting.is_none() && self.linted_at != revision {
            self.linted_at = revision;
            let configuration = bench.configuration().clone();
            self.linting = bench
                .baked()
                .map(|baked| Task::spawn(waker, move || (baked.clone(), lint(&baked, &configuration.settings))));
        }
        if self.checking.is_none() && self.checked_at != revision {
            self.checked_at = revision;
            let mut checker = std::mem::take(&mut self.checker);
            let mut snapshot = bench.snapshot();
            let current = bench.tab().map(|tab| tab.baked.path.clone());
            let code = code.clone();
            self.checking = Some(Task::spawn(waker, move || {
                let playtests = crate::list_playtests(&snapshot);
                let problems = checker.check(&mut snapshot, &code, current.as_deref(), &playtests);
                Report { checker, snapshot, problems }
            }));
        }
        has_news
    }
}
