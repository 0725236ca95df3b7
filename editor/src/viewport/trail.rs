//! The trail of the last run over the map, and the arcs of the jumps that start under the pointer.

use crate::camera::Lens;
use crate::state::last_run::LastRun;
use crate::theme::SHADOW;
use crate::viewport::strokes::line;
use crate::widgets::tag;
use eframe::egui::{Align2, Color32, Painter, Stroke, StrokeKind, vec2};
use std::path::Path;
use talus_sim::{Movement, PIXEL, Rect};
use talus_workbench::{Footstep, Mark};

const PLAYER_COLORS: [Color32; 2] = [Color32::from_rgb(0xff, 0xe0, 0x66), Color32::from_rgb(0x7f, 0xe0, 0xff)];
const DEATH: Color32 = Color32::from_rgb(0xff, 0x50, 0x50);
const RUNNING_JUMP: Color32 = Color32::from_rgb(0x9d, 0xff, 0x8a);

pub(crate) fn paint(painter: &Painter, lens: Lens, last_run: &LastRun, map: &Path) {
    let Some((run, paths)) = &last_run.traced else { return };
    let trail = last_run.tracer.trail();
    let movement = run.content.settings.scaled_movement();
    if let Some(level) = paths.iter().position(|path| path == map) {
        for player in (0..trail.ticks.last().map_or(0, Vec::len)).rev() {
            let steps: Vec<_> = trail.ticks.iter().filter_map(|steps| steps.get(player)).collect();
            paint_steps(painter, lens, &steps, level, &movement, PLAYER_COLORS[player % PLAYER_COLORS.len()]);
        }
    }
    let name = paths.iter().position(|path| path == map).map(|level| &run.content.levels[level].name);
    for (_, window) in last_run.windows.iter().filter(|(own, _)| Some(own) == name) {
        let (text, color) = match window.ticks {
            1 => ("1 tick".into(), DEATH),
            ticks @ 2..=3 => (format!("{ticks} ticks"), DEATH),
            ticks @ 4..=7 => (format!("{ticks} ticks"), PLAYER_COLORS[0]),
            ticks if ticks < talus_solver::JumpWindow::WIDEST => (format!("{ticks}"), RUNNING_JUMP),
            ticks => (format!("{ticks}+"), RUNNING_JUMP),
        };
        tag(painter, lens.middle_of(window.place.at) + vec2(0.0, 8.0), Align2::CENTER_TOP, &text, color);
    }
    if let Some(message) = &trail.fault {
        let text = format!("The trail is out of date: {message}");
        tag(painter, lens.area.left_bottom() + vec2(8.0, -8.0), Align2::LEFT_BOTTOM, &text, DEATH);
    }
}

/// One player's way through `level`.
fn paint_steps(painter: &Painter, lens: Lens, steps: &[&Footstep], level: usize, movement: &Movement, color: Color32) {
    // A longer step than this is a teleport, which leaves a gap in the line.
    let longest_step = 2 * movement.max_speed / PIXEL;
    let seen = lens.seen().grown(longest_step);
    let is_shown = |step: &Footstep| step.level == level && seen.contains(step.position);
    let is_joined = |from: &&Footstep, to: &&Footstep| {
        let gap = to.position - from.position;
        is_shown(from) && is_shown(to) && from.mark != Mark::Death && gap.x.abs().max(gap.y.abs()) <= longest_step
    };
    for stretch in steps.chunk_by(is_joined).filter(|stretch| stretch.len() > 1) {
        let mut points: Vec<_> = stretch.iter().map(|step| lens.middle_of(step.position)).collect();
        points.dedup_by(|a, b| a.distance(*b) < 2.0);
        line(painter, points, Stroke::new(2.0, color));
    }
    for step in steps.iter().filter(|step| step.mark != Mark::None && is_shown(step)) {
        let at = lens.middle_of(step.position);
        if step.mark == Mark::Death {
            for arm in [vec2(6.0, 6.0), vec2(-6.0, 6.0)] {
                line(painter, vec![at + arm, at - arm], Stroke::new(2.0, DEATH));
            }
        } else {
            painter.circle(at, 3.5, color, (1.5, SHADOW));
        }
    }
    if let Some(last) = steps.last().filter(|last| is_shown(last)) {
        let body = lens.rect(Rect::around(last.position, movement.body_size()));
        painter.rect(body, 4.0, color.gamma_multiply(0.3), (1.5, color), StrokeKind::Inside);
    }
}

pub(crate) fn paint_arcs(painter: &Painter, lens: Lens, arcs: &[talus_workbench::JumpArc]) {
    for arc in arcs {
        let (name, color, gap) =
            if arc.is_running { ("running", RUNNING_JUMP, 22.0) } else { ("standing", Color32::WHITE, 6.0) };
        line(painter, arc.feet.iter().map(|feet| lens.middle_of(*feet)).collect(), Stroke::new(2.0, color));
        if let (Some(first), Some(last), true) = (arc.feet.first(), arc.feet.last(), arc.has_landed) {
            let landing = lens.middle_of(*last);
            painter.circle(landing, 3.5, color, (1.5, SHADOW));
            let text = format!("{name} {} px", (last.x - first.x).abs());
            tag(painter, landing + vec2(0.0, gap), Align2::CENTER_TOP, &text, color);
        }
    }
}
