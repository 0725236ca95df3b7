//! The middle of the window. It shows the running game, a world or a map.

mod banners;
mod clash_marks;
mod game;
mod jump_handle;
mod map;
mod marks;
mod neighbours;
mod object_marks;
mod online;
mod picture;
pub(crate) mod reach;
mod script_marks;
mod sensors;
mod strokes;
mod timeline;
mod trail;
mod world;

use crate::commands::menus::file::NEW_MAP;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::state::play::{Play, Session};
use crate::widgets::{hint, icon_text_button};
use eframe::egui::Ui;
use lucide_icons::Icon;
use talus_workbench::guarded;

/// Like a panel, it is made afresh for each project.
#[derive(Default)]
pub(crate) struct Centre {
    map: map::MapView,
    game: game::GameView,
    world: world::WorldCanvas,
}

impl Centre {
    pub(crate) fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        if let Some(play) = &editor.play {
            self.show_play(ui, editor, play, context);
        } else if let Some(world) = &editor.world {
            self.world.show(ui, editor, world, context);
        } else if editor.bench.tab().is_some() {
            self.map.show(ui, editor, None, context);
        } else {
            ui.vertical_centered(|ui| show_no_map(ui, context));
        }
    }

    fn show_play(&mut self, ui: &mut Ui, editor: &Editor, play: &Play, context: &mut PanelContext) {
        match &play.session {
            Session::Local(local) => {
                timeline::show(ui, local, context);
                if local.shows_map {
                    let scene = game::scene_for_the_map(editor, play, local, context);
                    self.map.show(ui, editor, scene.as_ref(), context);
                } else {
                    self.game.show(ui, editor, play, local, context);
                }
            }
            Session::Online(test) => {
                if let Err(message) = guarded(|| online::show(ui, test, &play.controls, context)) {
                    context.send(EditorAction::GamePanicked(message));
                }
            }
        }
    }
}

fn show_no_map(ui: &mut Ui, context: &mut PanelContext) {
    ui.add_space(ui.available_height() / 3.0);
    hint(ui, "No map is open. Choose one under Files, or make one.");
    if icon_text_button(ui, Icon::FilePlus, "Make a map").clicked() {
        context.send(NEW_MAP.deferred());
    }
}
