//! The last run, traced again as it would go on the level as it is now.

use crate::state::local_play::Track;
use std::path::PathBuf;
use std::sync::Arc;
use talus_shell::{Goal, Script, Waypoint};
use talus_sim::{Buttons, Content, Game, Inputs, Level, Rect, Size, Start, TICKS_PER_SECOND};
use talus_workbench::{Baked, Footstep, Mark, Run, Timeline, Tracer, Waker, Workbench};

/// An hour. A longer run shows its beginning.
const MOST_TICKS: usize = 216_000;
const WAYPOINT_EVERY: usize = TICKS_PER_SECOND as usize / 2;

pub(crate) struct LastRun {
    /// The map that it starts in.
    pub(crate) map: PathBuf,
    pub(crate) start: Start,
    pub(crate) inputs: Arc<[Inputs]>,
    /// How hard its jumps are, each with the name of its map. They are forgotten at the next edit.
    pub(crate) windows: Vec<(String, talus_solver::JumpWindow)>,
    /// The player who was driven last.
    driven: usize,
    pub(crate) tracer: Tracer,
    /// What is being traced, with the path of each level.
    pub(crate) traced: Option<(Run, Vec<PathBuf>)>,
    /// The workbench's revision and the map under the brush when that was asked for.
    seen: Option<(u64, Option<Arc<Baked>>)>,
}

impl LastRun {
    pub(crate) fn new(map: PathBuf, start: Start, inputs: impl Iterator<Item = Inputs>, waker: &Waker) -> Self {
        let wake = waker.clone();
        Self {
            map,
            start,
            inputs: inputs.take(MOST_TICKS).collect(),
            windows: Vec::new(),
            driven: 0,
            tracer: Tracer::new(move || wake()),
            traced: None,
            seen: None,
        }
    }

    /// `None` if nothing was pressed, so that a quick look at the game does not cost the last real run.
    pub(crate) fn of_timeline(map: PathBuf, timeline: &Timeline, driven: usize, waker: &Waker) -> Option<Self> {
        timeline.inputs().iter().flat_map(Inputs::present).find(|(_, buttons)| *buttons != Buttons::NONE)?;
        Some(Self { driven, ..Self::new(map, timeline.start().clone(), timeline.inputs().iter().copied(), waker) })
    }

    pub(crate) fn track(&self) -> Track {
        Track { player: self.driven, inputs: self.inputs.clone() }
    }

    /// Traces the run again if anything has changed. During a drag that includes what the drag would do.
    pub(crate) fn catch_up(&mut self, bench: &mut Workbench, game: &Arc<dyn Game>, is_dragging: bool) {
        let brushed = bench.tab().map(|tab| tab.shown.clone()).filter(|_| is_dragging);
        let is_seen = |(revision, known): &(u64, Option<Arc<Baked>>)| {
            *revision == bench.revision() && known.as_ref().map(Arc::as_ptr) == brushed.as_ref().map(Arc::as_ptr)
        };
        if self.seen.as_ref().is_some_and(is_seen) {
            return;
        }
        self.seen = Some((bench.revision(), brushed.clone()));
        let Some(build) = bench.build_around(&self.map) else { return };
        let mut content = build.content.clone();
        if let Some(brushed) = brushed
            && let Some(index) = build.level_of(&brushed.path)
        {
            let Content { settings, levels, .. } = Arc::make_mut(&mut content);
            levels[index] = Level { corner: levels[index].corner, ..brushed.playable(settings).0 };
        }
        let start = Start { level: build.level_of(&self.map).unwrap_or(0), ..self.start.clone() };
        if self.traced.as_ref().is_none_or(|(run, _)| run.content != content || !Arc::ptr_eq(&run.game, game)) {
            if self.traced.is_some() {
                self.windows.clear();
            }
            let run = Run { game: game.clone(), content, start, inputs: self.inputs.clone() };
            self.tracer.trace(run.clone());
            self.traced = Some((run, build.maps.iter().map(|baked| baked.path.clone()).collect()));
        }
    }

    /// The text of a playtest that must reach where the run now ends. `None` until it has been traced.
    pub(crate) fn as_playtest(&self) -> Option<String> {
        let (run, _) = self.traced.as_ref().filter(|_| !self.tracer.is_busy())?;
        let trail = self.tracer.trail();
        let end = trail.ticks.last()?.first()?;
        let mut script = Script::starting(run.start.clone());
        for inputs in self.inputs.iter() {
            script.push(inputs);
        }
        let side = run.content.settings.scaled_movement().body_size().height;
        script.goal = Some(if trail.has_ended {
            Goal::Ending
        } else {
            Goal::Area(Rect::around(end.position, Size::new(side, side)), Some(end.level))
        });
        let waypoint = |(tick, steps): (u32, &Vec<Footstep>)| Waypoint {
            tick,
            positions: steps.iter().map(|step| step.position).collect(),
        };
        let steady = (1..)
            .zip(&trail.ticks)
            .skip(WAYPOINT_EVERY - 1)
            .step_by(WAYPOINT_EVERY)
            .filter(|(_, steps)| steps.iter().all(|step| step.mark != Mark::Death));
        script.waypoints = steady.map(waypoint).collect();
        script.waypoints.dedup_by(|a, b| a.positions == b.positions);
        Some(script.to_text(&run.content, &run.game.catalogue()))
    }
}
