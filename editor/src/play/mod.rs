//! The game running in the viewport, on the levels as they are in the editor.

mod bar;
mod ghost;
mod local;
mod online;
mod profiler;
mod sensors;

pub(crate) use ghost::{Ghost, paint_arcs};
pub(crate) use local::Local;
pub(crate) use profiler::Profiler;

use crate::commands::Command;
use crate::editor::{Desk, Editor};
use eframe::egui::{self, Event, Key, Ui};
use online::OnlineTest;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use talus_runtime::{Change, Controls, Device, GamepadEvent, Gamepads, Speaker};
use talus_sim::{Content, Point, Progress, Start};
use talus_workbench::{Notice, guarded};

enum Run {
    Local(Box<Local>),
    Online(OnlineTest),
}

pub(crate) struct Play {
    /// The map that it began in.
    map: PathBuf,
    /// Of each level.
    paths: Vec<PathBuf>,
    content: Arc<Content>,
    /// The workbench's, when the content was taken.
    revision: u64,
    controls: Controls,
    /// They are slow to open, so they wait until the first frame has been shown.
    devices: Option<(Option<Speaker>, Option<Gamepads>)>,
    frames: u64,
    run: Run,
}

fn key_named(name: &str) -> Option<Key> {
    Key::from_name(name.trim_start_matches("Key"))
}

impl Editor {
    /// The last run stays as a trail.
    pub(crate) fn stop(&mut self, context: &egui::Context) {
        if let Some(Play { map, run: Run::Local(local), .. }) = self.play.take() {
            self.ghost = Ghost::of_timeline(map, &local.timeline, local.driven(), context).or(self.ghost.take());
        }
    }

    pub(crate) fn toggle_play(&mut self, command: Command, context: &egui::Context) {
        let was_playing = self.play.is_some();
        self.stop(context);
        if was_playing && matches!(command, Command::Play | Command::PlayHere) {
            return;
        }
        self.world = None;
        self.viewport.cancel_drag();
        self.bench.gesture(None, false);
        context.memory_mut(egui::Memory::stop_text_input);
        let partner = self.ghost.as_ref().filter(|_| command == Command::PlayOther);
        let Some(map) = partner.map(|ghost| ghost.map.clone()).or(self.bench.baked().map(|baked| baked.path.clone()))
        else {
            return;
        };
        let Some((content, paths)) = self.bench.content_with(&map) else { return };
        let level = paths.iter().position(|path| *path == map).unwrap_or(0);
        let pointer = self.viewport.pointer.map(|[x, y]| Point::new(x as i32, y as i32));
        let feet = pointer.filter(|feet| command == Command::PlayHere && content.levels[level].bounds.contains(*feet));
        if command == Command::PlayHere && feet.is_none() {
            return self.bench.notices.push(Notice::Advice("Point at a place in the map, and press Shift+F5".into()));
        }
        let progress = Arc::new(Progress { items: self.start_items.clone(), ..Progress::default() });
        let start = partner.map_or(Start { level, feet, progress }, |ghost| Start { level, ..ghost.start.clone() });
        let game = self.code.game.clone();
        let run = match command {
            Command::OnlineTest => {
                guarded(|| OnlineTest::start(game, &content, start, 2).map_err(|error| error.to_string()))
                    .flatten()
                    .map(Run::Online)
            }
            _ => Local::new(game, content.clone(), start, partner.map(Ghost::track))
                .map(|local| Run::Local(Box::new(local))),
        };
        let (revision, controls) = (self.bench.revision(), Controls::default());
        match run {
            Ok(run) => {
                self.play = Some(Play { map, paths, content, revision, controls, devices: None, frames: 0, run })
            }
            Err(error) => self.bench.notices.push(Notice::Failed(format!("The game did not start: {error}"))),
        }
    }

    pub(crate) fn local(&self) -> Option<&Local> {
        if let Run::Local(local) = &self.play.as_ref()?.run { Some(local) } else { None }
    }

    /// Pausing, stepping and the like.
    pub(crate) fn control_play(&mut self, command: Command) {
        if let Some(Play { run: Run::Local(local), controls, content, .. }) = &mut self.play {
            local.carry_out(command, controls, content);
        }
    }

    /// Whether a key is the running game's rather than the editor's.
    pub(crate) fn game_takes(&self, key: Key) -> bool {
        let is_bound = |play: &Play| play.controls.keys().any(|name| key_named(name) == Some(key));
        self.play.as_ref().is_some_and(|play| self.local().is_none_or(|local| !local.shows_map) || is_bound(play))
    }

    /// Gives the run the edits since the last frame. Returns whether there were any.
    fn revise_play(&mut self, context: &egui::Context) -> bool {
        let revision = self.bench.revision();
        let Some(play) = self.play.as_mut().filter(|play| play.revision != revision) else { return false };
        play.revision = revision;
        match self.bench.content_with(&play.map) {
            Some((content, paths)) if paths == play.paths => {
                *content != *std::mem::replace(&mut play.content, content.clone())
            }
            _ => {
                self.bench
                    .notices
                    .push(Notice::Advice("The game stopped, because its world has other maps now".into()));
                self.stop(context);
                false
            }
        }
    }
}

impl Play {
    fn take_keys(&mut self, ui: &Ui) {
        if ui.ctx().text_edit_focused() || ui.input(|input| input.events.contains(&Event::WindowFocused(false))) {
            return self.controls.release_all();
        }
        // Space must not press a button that has the focus, and Tab must not give one the focus.
        ui.memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
        for event in ui.input(|input| input.events.clone()) {
            let Event::Key { key, physical_key, pressed, modifiers, .. } = event else { continue };
            let name = self
                .controls
                .keys()
                .find(|name| key_named(name) == Some(physical_key.unwrap_or(key)))
                .map(String::from);
            name.into_iter().for_each(|control| {
                self.controls.apply(Change {
                    device: Device::Keyboard,
                    control,
                    is_down: pressed && !modifiers.command,
                })
            });
        }
    }

    fn take_gamepads(&mut self) {
        for event in self.devices.iter_mut().filter_map(|(_, gamepads)| gamepads.as_mut()).flat_map(Gamepads::poll) {
            match event {
                GamepadEvent::Change(change) => self.controls.apply(change),
                GamepadEvent::Unplugged(id) => _ = self.controls.unplug(id),
            }
        }
    }
}

/// Runs the ticks that are due. It comes before the panels, since it needs the keys that they would take.
pub(crate) fn advance(ui: &Ui, desk: &mut Desk) {
    let editor = &mut *desk.editor;
    if editor.world.is_some() || editor.bench.tab().is_none() {
        return editor.stop(ui.ctx());
    }
    let has_changed = editor.revise_play(ui.ctx());
    let Some(play) = &mut editor.play else { return };
    ui.ctx().request_repaint();
    play.frames += 1;
    if play.frames == 2 && desk.has_devices {
        play.devices = Some((Speaker::open(&editor.bench.project.schema.catalogue.sounds), Gamepads::open()));
    }
    play.take_keys(ui);
    play.take_gamepads();
    let (now, game) = (Duration::from_secs_f64(ui.input(|input| input.time)), &editor.code.game);
    let audio = match &mut play.run {
        Run::Local(local) => {
            editor.bench.notices.extend(local.follow(game, has_changed.then_some(&play.content)));
            local.update(now, &mut play.controls, &play.content, &mut editor.profiler);
            let entered = local
                .entered_level(&play.controls)
                .filter(|_| local.shows_map)
                .map(|level| editor.bench.open_map(&play.paths[level]));
            editor.bench.notices.extend(entered.and_then(Result::err).map(|error| Notice::Failed(error.to_string())));
            local.audio(&play.controls)
        }
        Run::Online(test) => match guarded(|| {
            test.update(game, has_changed.then_some(&play.content), now, &mut play.controls)
                .map_err(|error| error.to_string())
        })
        .flatten()
        {
            Ok(audio) => audio,
            Err(error) => {
                editor.bench.notices.push(Notice::Failed(format!("The online test ended: {error}")));
                return editor.stop(ui.ctx());
            }
        },
    };
    match (&mut play.devices, audio.filter(|_| !desk.preferences.is_muted)) {
        (Some((Some(speaker), _)), Some(audio)) => speaker.play(audio, &play.content.media),
        (Some((Some(speaker), _)), None) => speaker.hush(),
        _ => {}
    }
}

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) {
    let Some(Play { run: Run::Online(test), controls, .. }) = &mut desk.editor.play else {
        return local::show(ui, desk);
    };
    if let Err(error) = guarded(|| test.show(ui, &mut desk.graphics.viewport, controls)) {
        desk.editor.bench.notices.push(Notice::Failed(format!("The online test ended: {error}")));
        desk.editor.play = None;
    }
}
