//! The message over a map in which the player would fall for ever.

use crate::commands::table::CHOOSE_SOLID;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::widgets::{banner, small_icon};
use eframe::egui::{self, Ui};
use lucide_icons::Icon;

pub(crate) fn show(ui: &Ui, area: egui::Rect, editor: &Editor, context: &mut PanelContext) {
    let (Some(tab), Some(spawn)) = (editor.bench.tab(), editor.spawn()) else { return };
    let text = match (spawn.is_placed, spawn.has_floor) {
        (true, true) => return,
        (true, false) => "The spawn has no floor.",
        (false, false) => "This map has no spawn and no floor.",
        (false, true) => "This map has no spawn, and its floor may not be solid.",
    };
    if editor.quiet_maps.contains(&tab.baked.path) || !tab.baked.has_anything_solid_to_choose() {
        return;
    }
    banner(ui, area, "no floor", ui.visuals().warn_fg_color, |ui| {
        ui.label(text);
        if ui.button("Choose what is solid").clicked() {
            context.send(CHOOSE_SOLID.deferred());
        }
        if small_icon(ui, Icon::X, "Hide this message") {
            context.send(EditorAction::HideFloorWarning);
        }
    });
}
