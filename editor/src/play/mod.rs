//! The game running in the viewport, on the level as it is in the editor.

mod online;
mod sensors;

use crate::commands::Command;
use crate::editor::{Desk, Editor};
use crate::graphics::pixels_in;
use crate::viewport::Lens;
use crate::widgets::canvas;
use eframe::egui::{self, Event, Key, Ui};
use online::OnlineTest;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use talus_game::Platformer;
use talus_render::Pass;
use talus_runtime::{Change, Controls, Device, Seats};
use talus_sim::{Color, Content, Point, Start, State};
use talus_workbench::{Notice, Workbench};

enum Run {
    Local(Box<dyn State>, Seats, talus_sim::Pacer),
    Online(OnlineTest),
}

pub(crate) struct Play {
    map: PathBuf,
    /// With the workbench's revision that it was taken at.
    content: (Arc<Content>, u64),
    keyboard: Controls,
    run: Run,
}

/// Copies pointers, whatever the map's size.
fn content_of(bench: &mut Workbench) -> Option<(Arc<Content>, u64)> {
    Some((bench.content_with(&bench.baked()?.path)?.0, bench.revision()))
}

impl Editor {
    pub(crate) fn toggle_play(&mut self, command: Command, context: &egui::Context) {
        if self.play.take().is_some() && command != Command::OnlineTest {
            return;
        }
        self.viewport.cancel_drag();
        self.bench.gesture(None, false);
        context.memory_mut(egui::Memory::stop_text_input);
        let Some((content, baked)) = content_of(&mut self.bench).zip(self.bench.baked()) else { return };
        let pointer = self.viewport.pointer.map(|[x, y]| Point::new(x as i32, y as i32));
        let start = Start {
            level: 0,
            progress: Default::default(),
            feet: pointer.filter(|feet| command == Command::PlayHere && baked.level.bounds.contains(*feet)),
        };
        let run = match command {
            Command::OnlineTest => OnlineTest::start(&content.0, 2).map(Run::Online),
            _ => Ok(Run::Local(
                talus_sim::Game::start(&Platformer, &content.0, &start),
                Seats::new(1),
                Default::default(),
            )),
        };
        match run {
            Ok(run) => self.play = Some(Play { map: baked.path.clone(), content, keyboard: Controls::default(), run }),
            Err(error) => self.bench.notices.push(Notice::Failed(error.to_string())),
        }
    }
}

impl Play {
    pub(crate) fn state(&self) -> Option<&dyn State> {
        if let Run::Local(state, ..) = &self.run { Some(&**state) } else { None }
    }

    fn take_keys(&mut self, ui: &Ui) {
        if ui.ctx().text_edit_focused() || ui.input(|input| input.events.contains(&Event::WindowFocused(false))) {
            self.keyboard = Controls::default();
            return;
        }
        // Space must not press a button that has the focus.
        ui.memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
        for event in ui.input(|input| input.events.clone()) {
            let Event::Key { key, physical_key, pressed, modifiers, .. } = event else { continue };
            let name = self
                .keyboard
                .keys()
                .find(|name| Key::from_name(name.trim_start_matches("Key")) == Some(physical_key.unwrap_or(key)))
                .map(String::from);
            name.into_iter().for_each(|control| {
                self.keyboard.apply(Change {
                    device: Device::Keyboard,
                    control,
                    is_down: pressed && !modifiers.command,
                })
            });
        }
    }
}

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) {
    let editor = &mut *desk.editor;
    editor
        .play
        .take_if(|play| editor.world.is_some() || editor.bench.tab().is_none_or(|tab| tab.baked.path != play.map));
    ui.ctx().request_repaint();
    let Some(play) = &mut editor.play else { return };
    let fresh = (play.content.1 != editor.bench.revision()).then(|| content_of(&mut editor.bench)).flatten();
    let has_changed = fresh.as_ref().is_some_and(|(content, _)| *content != play.content.0);
    play.content = fresh.unwrap_or(play.content.clone());
    play.take_keys(ui);
    let (now, content) = (Duration::from_secs_f64(ui.input(|input| input.time)), &play.content.0);
    match &mut play.run {
        Run::Local(state, seats, pacer) => {
            for _ in 0..pacer.due(now) {
                state.update(content, &seats.inputs(&mut play.keyboard, content));
            }
            let (response, painter) = canvas(ui, "Game", ui.available_size());
            let (size, mut frame) = (
                pixels_in(ui.ctx(), response.rect),
                state.draw(content, &seats.view(&play.keyboard, pacer.blend(now))),
            );
            if desk.preferences.sensors {
                let (layers, masks) = editor.viewport.picture.overlay.layers(&content.levels[0]);
                for scene in &mut frame.scenes {
                    scene.commands.extend(layers.iter().cloned().map(talus_sim::Command::Layer));
                    scene.images.push(masks.clone());
                }
            }
            let passes = Pass::of_frame(&frame, size);
            desk.graphics.viewport.render(size, Color::BLACK, &passes);
            desk.graphics.viewport.paint(&painter, response.rect);
            for pass in passes.iter().filter(|_| desk.preferences.sensors) {
                sensors::paint(&painter, Lens::of_pass(ui.ctx(), response.rect, pass), &**state, content);
            }
            crate::viewport::no_floor_banner(ui, response.rect, desk);
        }
        Run::Online(test) => {
            if let Err(error) =
                test.show(ui, &mut desk.graphics.viewport, (content, has_changed), now, &mut play.keyboard)
            {
                editor.bench.notices.push(Notice::Failed(format!("The online test ended: {error}")));
                editor.play = None;
            }
        }
    }
}
