//! The frames around the objects that scripts drive, on which a click shows their variables.

use crate::camera::Lens;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::theme::MARK;
use crate::viewport::strokes::{OBJECT, frame};
use eframe::egui::{self, CursorIcon, Painter, Sense, Stroke, Ui};
use talus_workbench::file_name;

/// While the game is paused all have a frame. While it runs only the watched one has, and any that has stopped.
pub(crate) fn show(ui: &Ui, painter: &Painter, lens: Lens, editor: &Editor, context: &mut PanelContext) {
    let Some(local) = editor.local_play() else { return };
    for own in editor.running_scripts() {
        let Some(area) = own.area.map(|area| lens.rect(area).expand(2.0)).filter(|area| area.intersects(lens.area))
        else {
            continue;
        };
        let key = (own.file, own.id);
        if editor.watched.as_ref() == Some(&key) {
            frame(painter, area, Stroke::new(2.0, MARK));
        } else if own.is_stopped {
            frame(painter, area, Stroke::new(2.0, ui.visuals().error_fg_color));
        } else if local.is_paused {
            frame(painter, area, Stroke::new(1.0, OBJECT));
        }
        // Over the map, the clicks are the tools' until the game is paused.
        if local.is_paused || !local.shows_map {
            let response = ui.interact(area.intersect(lens.area), ui.scope_id().with(&key), Sense::CLICK);
            let label = format!("Watch {} {}", file_name(key.0.as_ref()), key.1);
            response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &label));
            if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                context.send(EditorAction::Watch(Some(key)));
            }
        }
    }
}
