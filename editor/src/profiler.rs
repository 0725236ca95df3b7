//! Where the processor's time goes, in the frames that the editor has drawn lately.

use crate::widgets::canvas;
use eframe::egui::{self, Color32, RichText, pos2, vec2};
use std::collections::VecDeque;
use std::time::{Duration, Instant};
use talus_reload::Laps;

const FRAMES: usize = 120;
/// The graph's top, in milliseconds: a frame at 60 Hz.
const BUDGET: f32 = 1000.0 / 60.0;

/// In the order of [`PHASES`].
#[derive(Clone, Copy)]
pub(crate) enum Phase {
    Ticks,
    Commands,
    Render,
    Panels,
}

const PHASES: [(&str, Color32); 4] = [
    ("Ticks", Color32::from_rgb(0xe8, 0x9a, 0x3c)),
    ("The game's drawing", Color32::from_rgb(0x5c, 0xb8, 0x6a)),
    ("Renderer", Color32::from_rgb(0x4a, 0x90, 0xe2)),
    ("Editor", Color32::from_rgb(0x9a, 0x86, 0xc8)),
];

#[derive(Default)]
pub(crate) struct Profiler {
    /// Milliseconds by phase.
    current: [f32; PHASES.len()],
    frames: VecDeque<[f32; PHASES.len()]>,
    /// Each with the game's own phases.
    ticks: VecDeque<(f32, Laps)>,
    /// Of the viewport's last picture.
    draw_calls: usize,
    quads: usize,
}

fn push<T>(list: &mut VecDeque<T>, value: T) {
    list.drain(..(list.len() + 1).saturating_sub(FRAMES));
    list.push_back(value);
}

fn millis(time: Duration) -> f32 {
    time.as_secs_f32() * 1000.0
}

impl Profiler {
    pub(crate) fn time_tick(&mut self, tick: impl FnOnce(&mut Laps)) {
        let before = self.current[Phase::Ticks as usize];
        let mut laps = Laps::start();
        self.time(Phase::Ticks, || tick(&mut laps));
        push(&mut self.ticks, (self.current[Phase::Ticks as usize] - before, laps));
    }

    pub(crate) fn time<T>(&mut self, phase: Phase, work: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let result = work();
        self.current[phase as usize] += millis(began.elapsed());
        result
    }

    /// `rendered` is the renderer's time, draw calls and quads.
    pub(crate) fn end_frame(&mut self, whole: Duration, rendered: (Duration, usize, usize)) {
        let (render_time, draw_calls, quads) = rendered;
        self.current[Phase::Render as usize] = millis(render_time);
        self.draw_calls = draw_calls;
        self.quads = quads;
        self.current[Phase::Panels as usize] = (millis(whole) - self.current.iter().sum::<f32>()).max(0.0);
        push(&mut self.frames, std::mem::take(&mut self.current));
    }

    fn graph(&self, ui: &mut egui::Ui) {
        let (response, painter) = canvas(ui, "Time of each frame", vec2(2.0 * FRAMES as f32, 64.0));
        let area = response.on_hover_text("The top is one frame at 60 Hz.").rect;
        painter.rect_filled(area, 2.0, ui.visuals().extreme_bg_color);
        for (x, frame) in (0..).map(|column| area.left() + 2.0 * column as f32).zip(&self.frames) {
            let mut y = area.bottom();
            for (time, (_, color)) in frame.iter().zip(PHASES) {
                let top = y - time / BUDGET * area.height();
                painter.rect_filled(egui::Rect::from_min_max(pos2(x, top), pos2(x + 2.0, y)), 0.0, color);
                y = top;
            }
        }
    }

    /// `keyframes` are those of the running game's timeline.
    pub(crate) fn show(&self, ui: &mut egui::Ui, keyframes: Option<usize>) {
        self.graph(ui);
        egui::Grid::new("times").num_columns(3).show(ui, |ui| {
            let mut times = |name: RichText, label: &str, times: Vec<f32>| {
                ui.label(name);
                let mean = times.iter().sum::<f32>() / times.len().max(1) as f32;
                let worst = times.iter().copied().fold(0.0, f32::max);
                ui.monospace(format!("{:7.3} ms", mean.abs()))
                    .on_hover_text(format!("The mean of the last {FRAMES} {label}"));
                ui.label(RichText::new(format!("worst {worst:6.3}")).monospace().weak());
                ui.end_row();
            };
            times("One tick".into(), "ticks", self.ticks.iter().map(|(time, _)| *time).collect());
            for (name, _) in self.ticks.back().iter().flat_map(|(_, laps)| &laps.times) {
                let laps = self.ticks.iter().flat_map(|(_, laps)| &laps.times).filter(|(phase, _)| phase == name);
                times(format!("  {name}").into(), "ticks", laps.map(|(_, time)| millis(*time)).collect());
            }
            times("One frame".into(), "frames", self.frames.iter().map(|frame| frame.iter().sum()).collect());
            for (phase, (name, color)) in PHASES.into_iter().enumerate() {
                times(
                    RichText::new(format!("  {name}")).color(color),
                    "frames",
                    self.frames.iter().map(|frame| frame[phase]).collect(),
                );
            }
        });
        ui.separator();
        ui.label(format!("{} draw calls, {} quads", self.draw_calls, self.quads));
        let memory =
            memory_stats::memory_stats().map(|memory| format!("{:.0} MB in memory", memory.physical_mem as f64 / 1e6));
        ui.label(
            memory
                .into_iter()
                .chain(keyframes.map(|count| format!("{count} keyframes")))
                .collect::<Vec<_>>()
                .join(", "),
        );
    }
}
