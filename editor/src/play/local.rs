//! A run on this machine, which can be paused, rewound and edited.

use super::profiler::{Phase, Profiler};
use super::{Play, Run, bar, sensors};
use crate::commands::Command;
use crate::editor::Desk;
use crate::graphics::pixels_in;
use crate::viewport::{self, Lens};
use crate::widgets::canvas;
use eframe::egui::Ui;
use std::sync::Arc;
use std::time::Duration;
use talus_render::Pass;
use talus_runtime::{Controls, Seats};
use talus_sim::{Audio, Buttons, Color, Content, Frame, Game, Inputs, Pacer, Start, Stopwatch, View};
use talus_workbench::{Notice, Swap, Timeline, guarded};

/// How many times slower than life.
const SLOWNESS: [u32; 4] = [1, 2, 4, 8];
const PLAYERS: [u8; 2] = [0, 1];

/// One player's recorded buttons, while the keys drive the other.
pub(super) struct Track {
    pub(super) player: usize,
    pub(super) inputs: Arc<[Inputs]>,
}

pub(crate) struct Local {
    pub(crate) timeline: Timeline,
    pub(crate) is_paused: bool,
    /// It shows in the editor's view of the map, where the tools work.
    pub(crate) shows_map: bool,
    pub(super) slowness: u32,
    /// The message of a panic in the game's code.
    pub(super) fault: Option<String>,
    partner: Option<Track>,
    seats: Seats,
    pacer: Pacer,
    /// The game's own time, which slow motion stretches, and the real time when it was last moved on.
    clock: (Duration, Option<Duration>),
    /// The code that it was last offered, even if that panicked.
    offered: Arc<dyn Game>,
    /// The level that the view last went to.
    followed: Option<usize>,
    /// The tick at which it last went to the player. While that stays, the user may look elsewhere.
    followed_tick: Option<u32>,
}

impl Local {
    pub(super) fn new(
        game: Arc<dyn Game>,
        content: Arc<Content>,
        start: Start,
        partner: Option<Track>,
    ) -> Result<Self, String> {
        Ok(Self {
            timeline: Timeline::new(game.clone(), content, start)?,
            is_paused: false,
            shows_map: false,
            slowness: 1,
            fault: None,
            partner,
            seats: Seats::new(1),
            pacer: Pacer::default(),
            clock: (Duration::ZERO, None),
            offered: game,
            followed: None,
            followed_tick: None,
        })
    }

    /// The player whom the first seat drives.
    pub(super) fn driven(&self) -> usize {
        self.partner.as_ref().map_or(0, |track| 1 - track.player)
    }

    fn check(&mut self, outcome: Result<(), String>) {
        self.is_paused |= outcome.is_err();
        self.fault = outcome.err();
    }

    pub(super) fn seek(&mut self, tick: u32) {
        let outcome = self.timeline.seek(tick);
        self.check(outcome);
        self.is_paused = true;
    }

    /// Takes in new content and new code.
    pub(super) fn follow(&mut self, game: &Arc<dyn Game>, content: Option<&Arc<Content>>) -> Option<Notice> {
        content.into_iter().for_each(|content| self.timeline.revise(content.clone()));
        if Arc::ptr_eq(&std::mem::replace(&mut self.offered, game.clone()), game) {
            return None;
        }
        let swap = self.timeline.swap(game.clone());
        // A run that a panic paused goes on with the mended code.
        self.is_paused &= self.fault.is_none();
        self.check(swap.clone().map(drop));
        let Ok(Swap::Replayed(cause)) = swap else { return None };
        Some(Notice::Failed(format!(
            "The new code could not take over the game's state ({cause}), so the run's inputs were played again"
        )))
    }

    /// Replays a tick that has been run before, unless a button is pressed: then the player takes over.
    fn step(&mut self, controls: &mut Controls, content: &Content, stopwatch: &mut dyn Stopwatch) {
        let (tick, mut inputs) = (self.timeline.tick(), self.seats.inputs(controls, content));
        let is_pressing = inputs.present().any(|(_, buttons)| buttons != Buttons::NONE);
        if let Some(Track { player, inputs: recorded }) = &self.partner {
            let mut held = [inputs.present().fold(Buttons::NONE, |all, (_, buttons)| all | buttons); 2];
            held[*player] = recorded.get(tick as usize).and_then(|recorded| recorded.0[*player]).unwrap_or_default();
            inputs = Inputs::of(&held);
        }
        if self.timeline.is_at_end() || is_pressing {
            self.timeline.record(inputs);
        }
        let outcome = self.timeline.seek_timed(tick + 1, stopwatch);
        self.check(outcome);
    }

    pub(super) fn update(
        &mut self,
        now: Duration,
        controls: &mut Controls,
        content: &Content,
        profiler: &mut Profiler,
    ) {
        let passed = now.saturating_sub(self.clock.1.replace(now).unwrap_or(now));
        self.clock.0 += if self.is_paused { Duration::ZERO } else { passed / self.slowness };
        for _ in 0..self.pacer.due(self.clock.0) {
            if !self.is_paused {
                profiler.time_tick(|laps| self.step(controls, content, laps));
            }
        }
    }

    pub(super) fn carry_out(&mut self, command: Command, controls: &mut Controls, content: &Content) {
        match command {
            Command::Pause => self.is_paused ^= true,
            Command::StepBack => self.seek(self.timeline.tick().saturating_sub(1)),
            Command::StepOn => {
                self.step(controls, content, &mut ());
                self.is_paused = true;
            }
            Command::SlowMotion => {
                self.slowness = SLOWNESS.into_iter().find(|slower| *slower > self.slowness).unwrap_or(1)
            }
            Command::TakeOver => {
                self.timeline.take_over();
                self.is_paused = false;
            }
            Command::LiveEdit => (self.shows_map, self.followed, self.followed_tick) = (!self.shows_map, None, None),
            _ => {}
        }
    }

    fn view(&self, controls: &Controls) -> View<'static> {
        let view = self.seats.view(controls, if self.is_paused { 256 } else { self.pacer.blend(self.clock.0) });
        if self.partner.is_some() { View { local_players: &PLAYERS[self.driven()..][..1], ..view } } else { view }
    }

    fn watched(&self, controls: &Controls) -> Option<talus_sim::PlayerReport> {
        let (players, first) =
            (guarded(|| self.timeline.state().players()).ok()?, *self.view(controls).local_players.first()?);
        players.into_iter().find(|player| player.id == first)
    }

    /// The level that the watched player has come into since the last call.
    pub(super) fn entered_level(&mut self, controls: &Controls) -> Option<usize> {
        let level = self.watched(controls)?.level;
        (self.followed.replace(level) != Some(level)).then_some(level)
    }

    pub(super) fn audio(&self, controls: &Controls) -> Option<Audio> {
        (!self.is_paused)
            .then(|| guarded(|| self.timeline.state().audio(self.timeline.content(), &self.view(controls))).ok())?
    }

    fn draw(&mut self, view: &View) -> Frame {
        guarded(|| self.timeline.state().draw(self.timeline.content(), view)).unwrap_or_else(|message| {
            self.check(Err(message));
            Frame { size: self.timeline.content().settings.camera.screen(), scenes: Vec::new() }
        })
    }
}

/// The editor's own view of the map, with the game's sprites in it. It moves when the player nears its edge.
fn show_in_map(ui: &mut Ui, desk: &mut Desk) {
    let editor = &mut *desk.editor;
    if let Some((Play { run: Run::Local(local), controls, paths, .. }, tab)) =
        editor.play.as_mut().zip(editor.bench.tab())
        && let Some(player) = local.watched(controls).filter(|player| paths[player.level] == tab.baked.path)
    {
        let view = View { local_players: &[player.id], shows_map: false, ..local.view(controls) };
        editor.viewport.picture.live =
            editor.profiler.time(Phase::Commands, || local.draw(&view)).scenes.into_iter().next();
        let tick = Some(local.timeline.tick());
        if local.followed_tick != tick && editor.viewport.keep_in_view(&tab.baked.path, player.body.position) {
            local.followed_tick = tick;
        }
    }
    viewport::show(ui, desk);
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    bar::show(ui, desk);
    let Some(Play { run: Run::Local(local), controls, .. }) = &mut desk.editor.play else { return };
    if local.shows_map {
        return show_in_map(ui, desk);
    }
    let ((response, painter), view) = (canvas(ui, "Game", ui.available_size()), local.view(controls));
    let (size, mut frame) =
        (pixels_in(ui.ctx(), response.rect), desk.editor.profiler.time(Phase::Commands, || local.draw(&view)));
    let (state, content) = (local.timeline.state(), local.timeline.content());
    let players = if desk.preferences.sensors { guarded(|| state.players()).unwrap_or_default() } else { Vec::new() };
    // The scenes show the local players in order, and then what is written over them.
    let (world_scenes, watched) =
        (frame.scenes.len().saturating_sub(1), players.iter().filter(|player| view.local_players.contains(&player.id)));
    let levels: Vec<_> = watched.map(|player| player.level).take(world_scenes).collect();
    for (scene, level) in frame.scenes.iter_mut().zip(&levels) {
        let (layers, masks) = desk.editor.viewport.picture.overlay.layers(&content.levels[*level]);
        scene.commands.extend(layers.into_iter().map(talus_sim::Command::Layer));
        scene.images.push(masks);
    }
    let passes = Pass::of_frame(&frame, size);
    desk.graphics.viewport.render(size, Color::BLACK, &passes);
    desk.graphics.viewport.paint(&painter, response.rect);
    for (pass, level) in passes.iter().zip(levels) {
        _ = guarded(|| sensors::paint(&painter, Lens::of_pass(ui.ctx(), response.rect, pass), state, content, level));
    }
    viewport::no_floor_banner(ui, response.rect, desk);
}
