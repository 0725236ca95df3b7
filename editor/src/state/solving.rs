//! The solver as the window uses it: the overlay of what can be reached, the runs that it shows, and its report.

use crate::state::last_run::LastRun;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use talus_sim::{Content, Game, Point, Progress, Rect, Size, Start};
use talus_solver::{JumpWindow, Kind, Question, Report, Run, Scout, Sight, Stage};
use talus_workbench::{Baked, Notice, Problem, Waker, Workbench};

/// Where the search for the overlay starts.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Origin {
    /// The spawn of whichever map is open.
    #[default]
    ThisRoom,
    TheGame,
    Place(PathBuf, Point),
}

/// What a click in the map does, in place of the tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Click {
    ShowMe,
    StartHere,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) is_on: bool,
    pub(crate) origin: Origin,
    pub(crate) items: BTreeSet<String>,
    pub(crate) stays_in_the_room: bool,
    pub(crate) is_alone: bool,
    pub(crate) click: Option<Click>,
    /// The longest that a check of the whole game takes.
    pub(crate) seconds: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            is_on: false,
            origin: Origin::default(),
            items: BTreeSet::new(),
            stays_in_the_room: true,
            is_alone: false,
            click: None,
            seconds: 60,
        }
    }
}

/// A search of the whole game.
pub(crate) struct Checked {
    pub(crate) stage: Arc<Stage>,
    pub(crate) report: Report,
    pub(crate) problems: Vec<(Problem, Option<Run>)>,
    /// The workbench's revision when it was made.
    pub(crate) revision: u64,
}

#[derive(Default)]
pub(crate) struct Solving {
    pub(crate) settings: Settings,
    pub(crate) scout: Option<Scout>,
    /// What the scout was last asked, with the path of each level.
    pub(crate) asked: Option<(Question, Vec<PathBuf>)>,
    pub(crate) checked: Option<Checked>,
    /// The revision, the map under the brush and the settings that were last looked at.
    seen: Option<(u64, Option<Arc<Baked>>, Settings)>,
}

/// The windows of a run's jumps, which hold only for the maps that they were measured on.
pub(crate) struct Measured {
    pub(crate) windows: Vec<(String, JumpWindow)>,
    /// The workbench's revision that had those maps.
    pub(crate) revision: u64,
}

impl Measured {
    /// `None` after an edit.
    pub(crate) fn if_current(self, bench: &Workbench) -> Option<Vec<(String, JumpWindow)>> {
        (self.revision == bench.revision()).then_some(self.windows)
    }
}

/// Each window after the name of its map, since the trail may number the levels in another way.
pub(crate) fn with_their_maps(windows: Vec<JumpWindow>, stage: &Stage) -> Vec<(String, JumpWindow)> {
    windows.into_iter().map(|window| (stage.content.levels[window.place.level].name.clone(), window)).collect()
}

/// A run of the solver's as the trail.
pub(crate) fn trail_of(
    bench: &Workbench,
    stage: &Stage,
    run: &Run,
    windows: Vec<(String, JumpWindow)>,
    waker: &Waker,
) -> LastRun {
    let map = bench.project.path_of(&stage.content.levels[run.start.level].name);
    let mut trail = LastRun::new(map, run.start.clone(), run.ticks.iter().map(|held| stage.inputs(*held)), waker);
    trail.windows = windows;
    trail
}

impl Solving {
    pub(crate) fn is_busy(&self) -> bool {
        self.scout.as_ref().is_some_and(|scout| {
            let is_current = scout.is_current();
            let sighting = scout.sighting();
            !is_current || !sighting.is_settled || sighting.is_looking_for_a_run || sighting.shown.is_some()
        })
    }

    fn question(
        &self,
        bench: &mut Workbench,
        game: &Arc<dyn Game>,
        brushed: Option<Arc<Baked>>,
    ) -> Option<(Question, Vec<PathBuf>)> {
        let current = bench.tab()?.baked.path.clone();
        let build = bench.build_around(&current)?;
        let mut content: Arc<Content> = build.content.clone();
        if let Some((index, brushed)) = brushed.and_then(|brushed| Some((build.level_of(&brushed.path)?, brushed))) {
            let Content { settings, levels, .. } = Arc::make_mut(&mut content);
            let level = &mut levels[index];
            let painted = brushed.playable(settings).0;
            level.solids = painted.solids;
            level.roles = painted.roles;
        }
        let (level, feet) = match &self.settings.origin {
            Origin::TheGame => (0, None),
            Origin::Place(map, feet) if build.level_of(map).is_some() => (build.level_of(map)?, Some(*feet)),
            _ => (build.level_of(&current)?, None),
        };
        let progress = Arc::new(Progress { items: self.settings.items.clone(), ..Progress::default() });
        let question = Question {
            game: game.clone(),
            catalogue: bench.project.schema.catalogue.clone(),
            content,
            start: Start { level, feet, progress },
            heroes: self.settings.is_alone.then_some(1),
            stays_in_the_room: self.settings.stays_in_the_room && self.settings.origin != Origin::TheGame,
        };
        Some((question, build.maps.iter().map(|baked| baked.path.clone()).collect()))
    }

    /// Tells the scout of any change, which during a drag includes what the drag would do. Returns a run that it has found.
    pub(crate) fn catch_up(
        &mut self,
        bench: &mut Workbench,
        game: &Arc<dyn Game>,
        is_dragging: bool,
        waker: &Waker,
    ) -> Option<LastRun> {
        if !self.settings.is_on {
            self.scout = None;
            self.asked = None;
            self.seen = None;
            return None;
        }
        let brushed = bench.tab().map(|tab| tab.shown.clone()).filter(|_| is_dragging);
        let is_seen = |(revision, known, settings): &(u64, Option<Arc<Baked>>, Settings)| {
            *revision == bench.revision()
                && known.as_ref().map(Arc::as_ptr) == brushed.as_ref().map(Arc::as_ptr)
                && *settings == self.settings
        };
        if !self.seen.as_ref().is_some_and(is_seen) {
            self.seen = Some((bench.revision(), brushed.clone(), self.settings.clone()));
            self.asked = self.question(bench, game, brushed);
            let wake = waker.clone();
            if let Some((question, _)) = &self.asked {
                self.scout.get_or_insert_with(|| Scout::new(move || wake())).ask(question.clone());
            }
        }
        let shown = self.scout.as_ref()?.sighting().shown.take()?;
        bench.notices.push(if shown.is_reached {
            Notice::Done(format!(
                "Reached {}. Play > Watch the last run plays it",
                talus_build::solving::describe_run(&shown.run)
            ))
        } else {
            Notice::Advice("No run was found. The trail shows the nearest try".into())
        });
        let windows = with_their_maps(shown.windows, &shown.stage);
        Some(trail_of(bench, &shown.stage, &shown.run, windows, waker))
    }

    /// Asks for a run to the gem, item or exit at a pixel of the current map, or else to that place.
    pub(crate) fn show_me(&self, bench: &Workbench, pixel: Point) {
        let (Some((question, paths)), Some(scout), Some(tab)) = (&self.asked, &self.scout, bench.tab()) else { return };
        let Some(level) = paths.iter().position(|path| *path == tab.baked.path) else { return };
        let is_there = |sight: &Sight| {
            sight.level == level && sight.kind != Kind::Room && sight.noun().is_some() && sight.area.contains(pixel)
        };
        let thing = talus_solver::sights_in(&question.content, &question.catalogue).into_iter().find(is_there);
        let height = question.content.settings.scaled_movement().body_size().height;
        // A click on the ground means standing on it.
        let terrain = question.content.levels[level].terrain(talus_sim::Plane::A, &[]);
        let depth = (0..height)
            .take_while(|up| terrain.is_solid(pixel - Point::new(0, *up), talus_sim::Solids::Both))
            .count() as i32;
        let centre = pixel - Point::new(0, if depth > 0 { depth + height / 2 } else { 0 });
        scout.show(thing.unwrap_or(Sight::place(level, Rect::around(centre, Size::new(height, height)))));
    }
}
