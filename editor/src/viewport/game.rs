//! The game that runs on this machine, as its player sees it.

use crate::camera::Lens;
use crate::graphics::pixels_in;
use crate::profiler::Phase;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::state::local_play::LocalPlay;
use crate::state::play::Play;
use crate::viewport::jump_handle::JumpHandle;
use crate::viewport::{banners, script_marks, sensors};
use crate::widgets::canvas;
use eframe::egui::{self, Ui};
use talus_render::Pass;
use talus_sim::{Color, Command, Frame, Scene, View};
use talus_workbench::{Overlay, guarded};

#[derive(Default)]
pub(crate) struct GameView {
    /// The collision that shows with the sensors.
    overlay: Overlay,
    jump: JumpHandle,
}

impl GameView {
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        editor: &Editor,
        play: &Play,
        local: &LocalPlay,
        context: &mut PanelContext,
    ) {
        let (response, painter) = canvas(ui, "Game", ui.available_size());
        let view = local.view(&play.controls);
        let mut frame = draw(local, &view, context);
        let state = local.timeline.state();
        let content = local.timeline.content();

        // The scenes show the local players in order, and then what is written over them.
        let mut sensed_levels = Vec::new();
        if context.state.preferences.sensors {
            let players = guarded(|| state.players()).unwrap_or_default();
            let watched = players.iter().filter(|player| view.local_players.contains(&player.id));
            sensed_levels.extend(watched.map(|player| player.level).take(frame.scenes.len().saturating_sub(1)));
        }
        for (scene, level) in frame.scenes.iter_mut().zip(&sensed_levels) {
            let (layers, masks) = self.overlay.layers(&content.levels[*level]);
            scene.commands.extend(layers.into_iter().map(Command::Layer));
            scene.images.push(masks);
        }

        // It is drawn at the next whole multiple and then shrunk, so that it fills the room and its pixels are all alike.
        let room = pixels_in(ui.ctx(), response.rect);
        let fit = (room.width as f32 / frame.size.width as f32).min(room.height as f32 / frame.size.height as f32);
        let shown_zoom = if context.state.preferences.plays_in_whole_pixels && fit >= 1.0 { fit.floor() } else { fit };
        let factor = if fit < 1.0 { 1.0 } else { shown_zoom / shown_zoom.ceil() };
        let own_size =
            egui::vec2(frame.size.width as f32, frame.size.height as f32) * shown_zoom / ui.pixels_per_point();
        let area = egui::Rect::from_min_size((response.rect.center() - own_size / 2.0).round(), own_size);
        let drawn_area = egui::Rect::from_min_size(area.min, own_size / factor);
        let size = pixels_in(ui.ctx(), drawn_area);
        let passes = Pass::scaled(&frame, size, false);
        let lens_of = |pass| Lens::of_pass(ui.ctx(), drawn_area, pass).scaled(factor, area.min);
        context.graphics.viewport.render_to_shrink(size, Color::BLACK, &passes);
        painter.rect_filled(response.rect, 0.0, egui::Color32::BLACK);
        context.graphics.viewport.paint(&painter, area);
        for (pass, level) in passes.iter().zip(sensed_levels) {
            let lens = lens_of(pass);
            _ = guarded(|| sensors::paint(&painter, lens, state, content, level));
        }
        if let Some(pass) = passes.first() {
            script_marks::show(ui, &painter, lens_of(pass), editor, context);
        }
        if let Some(pass) = passes.first().filter(|_| context.state.preferences.shapes_jump) {
            let lens = lens_of(pass);
            self.jump.show(ui, (&painter, lens), local.watched(&play.controls), editor, context);
        }
        banners::show(ui, response.rect, editor, context);
    }
}

/// What the watched player sees, if that player is in the map that the editor shows.
pub(crate) fn scene_for_the_map(
    editor: &Editor,
    play: &Play,
    local: &LocalPlay,
    context: &mut PanelContext,
) -> Option<Scene> {
    let player = local.watched(&play.controls)?;
    if play.build.maps[player.level].path != editor.bench.tab()?.baked.path {
        return None;
    }
    let also_draws = editor.viewport.lens.map(|lens| lens.seen()).unwrap_or_default();
    let view = View { local_players: &[player.id], shows_map: false, also_draws, ..local.view(&play.controls) };
    draw(local, &view, context).scenes.into_iter().next()
}

/// The frame is empty if the game's code panics.
fn draw(local: &LocalPlay, view: &View, context: &mut PanelContext) -> Frame {
    let content = local.timeline.content();
    let drawn = context.profiler.time(Phase::Commands, || guarded(|| local.timeline.state().draw(content, view)));
    drawn.unwrap_or_else(|message| {
        context.send(EditorAction::GamePanicked(message));
        Frame { size: content.settings.camera.screen(), scenes: Vec::new() }
    })
}
