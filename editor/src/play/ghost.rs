//! The last run, drawn over the level as it would go on the level as it is now; and the jumps from under the pointer.

use super::local::Track;
use crate::theme::SHADOW;
use crate::viewport::Lens;
use crate::widgets::tag;
use eframe::egui::{self, Align2, Color32, Painter, Pos2, Shape, vec2};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_runtime::{Goal, Script, Waypoint};
use talus_sim::{Buttons, Content, Game, Inputs, Level, Movement, Point, Rect, Size, Start, TICKS_PER_SECOND};
use talus_workbench::{Baked, Footstep, Mark, Run, Timeline, Tracer, Workbench, jump_arcs};

/// An hour. A longer run shows its beginning.
const MOST_TICKS: usize = 216_000;
const COLORS: [Color32; 2] = [Color32::from_rgb(0xff, 0xe0, 0x66), Color32::from_rgb(0x7f, 0xe0, 0xff)];
const DEATH: Color32 = Color32::from_rgb(0xff, 0x50, 0x50);
const WAYPOINT_EVERY: usize = TICKS_PER_SECOND as usize / 2;

pub(crate) struct Ghost {
    /// The map that it starts in.
    pub(super) map: PathBuf,
    pub(super) start: Start,
    inputs: Arc<[Inputs]>,
    /// The player who was driven last.
    driven: usize,
    pub(crate) tracer: Tracer,
    /// What is being traced, with the path of each level.
    traced: Option<(Run, Vec<PathBuf>)>,
    /// The workbench's revision and the map under the brush when that was asked for.
    seen: Option<(u64, Option<Arc<Baked>>)>,
}

fn line(painter: &Painter, points: Vec<Pos2>, color: Color32) {
    painter.add(Shape::line(points.clone(), (4.0, SHADOW.gamma_multiply(0.6))));
    painter.add(Shape::line(points, (2.0, color)));
}

fn on_screen(lens: Lens, at: Point) -> Pos2 {
    lens.to_screen([f64::from(at.x) + 0.5, f64::from(at.y) + 0.5])
}

impl Ghost {
    pub(crate) fn new(
        map: PathBuf,
        start: Start,
        inputs: impl Iterator<Item = Inputs>,
        context: &egui::Context,
    ) -> Self {
        let (waker, inputs) = (context.clone(), inputs.take(MOST_TICKS).collect());
        Self {
            map,
            start,
            inputs,
            driven: 0,
            tracer: Tracer::new(move || waker.request_repaint()),
            traced: None,
            seen: None,
        }
    }

    /// `None` if nothing was pressed, so that a quick look at the game does not cost the last real run.
    pub(super) fn of_timeline(
        map: PathBuf,
        timeline: &Timeline,
        driven: usize,
        context: &egui::Context,
    ) -> Option<Self> {
        timeline.inputs().iter().flat_map(Inputs::present).find(|(_, buttons)| *buttons != Buttons::NONE)?;
        Some(Self { driven, ..Self::new(map, timeline.start().clone(), timeline.inputs().iter().copied(), context) })
    }

    pub(super) fn track(&self) -> Track {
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
        let Some((mut content, paths)) = bench.content_with(&self.map) else { return };
        let place = |map: &Path| paths.iter().position(|path| path == map);
        if let Some((brushed, index)) = brushed.and_then(|brushed| place(&brushed.path).map(|index| (brushed, index))) {
            let Content { settings, levels, .. } = Arc::make_mut(&mut content);
            levels[index] = Level { corner: levels[index].corner, ..brushed.playable(settings).0 };
        }
        let start = Start { level: place(&self.map).unwrap_or(0), ..self.start.clone() };
        if self.traced.as_ref().is_none_or(|(run, _)| run.content != content || !Arc::ptr_eq(&run.game, game)) {
            let run = Run { game: game.clone(), content, start, inputs: self.inputs.clone() };
            self.tracer.trace(run.clone());
            self.traced = Some((run, paths));
        }
    }

    /// The text of a playtest that must reach where the run now ends. `None` until it has been traced.
    pub(crate) fn as_playtest(&self) -> Option<String> {
        let ((run, _), trail) = (self.traced.as_ref().filter(|_| !self.tracer.is_busy())?, self.tracer.trail());
        let (mut script, end) = (Script::starting(run.start.clone()), trail.ticks.last()?.first()?);
        self.inputs.iter().for_each(|inputs| script.push(inputs));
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
        Some(script.to_text(&run.content))
    }

    pub(crate) fn paint(&self, painter: &Painter, lens: Lens, map: &Path) {
        let Some((run, paths)) = &self.traced else { return };
        let (trail, movement) = (self.tracer.trail(), run.content.settings.scaled_movement());
        let (level, leap) = (paths.iter().position(|path| path == map), 2 * movement.max_speed / talus_sim::PIXEL);
        let seen = lens.seen().grown(leap);
        for player in (0..trail.ticks.last().map_or(0, Vec::len)).rev() {
            let (steps, color) = (
                Vec::from_iter(trail.ticks.iter().filter_map(|steps| steps.get(player))),
                COLORS[player % COLORS.len()],
            );
            let is_shown = |step: &Footstep| Some(step.level) == level && seen.contains(step.position);
            let is_joined = |a: &&Footstep, b: &&Footstep| {
                let gap = b.position - a.position;
                is_shown(a) && is_shown(b) && a.mark != Mark::Death && gap.x.abs().max(gap.y.abs()) <= leap
            };
            for stretch in steps.chunk_by(is_joined).filter(|stretch| stretch.len() > 1) {
                let mut points: Vec<_> = stretch.iter().map(|step| on_screen(lens, step.position)).collect();
                points.dedup_by(|a, b| a.distance(*b) < 2.0);
                line(painter, points, color);
            }
            for step in steps.iter().filter(|step| step.mark != Mark::None && is_shown(step)) {
                let at = on_screen(lens, step.position);
                match step.mark {
                    Mark::Death => [6.0, -6.0]
                        .into_iter()
                        .for_each(|x| line(painter, vec![at + vec2(x, 6.0), at - vec2(x, 6.0)], DEATH)),
                    _ => _ = painter.circle(at, 3.5, color, (1.5, SHADOW)),
                }
            }
            if let Some(last) = steps.last().filter(|last| is_shown(last)) {
                let body = lens.rect(Rect::around(last.position, movement.body_size()));
                painter.rect(body, 4.0, color.gamma_multiply(0.3), (1.5, color), egui::StrokeKind::Inside);
            }
        }
        if let Some(message) = &trail.fault {
            tag(
                painter,
                lens.area.left_bottom() + vec2(8.0, -8.0),
                Align2::LEFT_BOTTOM,
                &format!("The trail is out of date: {message}"),
                DEATH,
            );
        }
    }
}

pub(crate) fn paint_arcs(painter: &Painter, lens: Lens, level: &Level, movement: &Movement, pointer: [f64; 2]) {
    for arc in jump_arcs(level, movement, Point::new(pointer[0].floor() as i32, pointer[1].floor() as i32)) {
        let color = if arc.is_running { Color32::from_rgb(0x9d, 0xff, 0x8a) } else { Color32::WHITE };
        line(painter, arc.feet.iter().map(|feet| on_screen(lens, *feet)).collect(), color);
        if let Some((first, last)) = arc.feet.first().zip(arc.feet.last()).filter(|_| arc.has_landed) {
            painter.circle(on_screen(lens, *last), 3.5, color, (1.5, SHADOW));
            let text =
                format!("{} {} px", if arc.is_running { "running" } else { "standing" }, (last.x - first.x).abs());
            tag(
                painter,
                on_screen(lens, *last) + vec2(0.0, if arc.is_running { 22.0 } else { 6.0 }),
                Align2::CENTER_TOP,
                &text,
                color,
            );
        }
    }
}
