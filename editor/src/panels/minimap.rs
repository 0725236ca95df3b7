//! The whole map, small, with the part that the viewport shows.

use crate::camera::{Camera, Lens};
use crate::graphics::{commands_of, pixels_in};
use crate::panels::panel::Panel;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::theme::{MARK, from_egui};
use crate::widgets::{canvas, outline};
use eframe::egui::{Color32, Ui};
use talus_sim::Color;

#[derive(Default)]
pub(crate) struct Minimap {
    /// The workbench's revision, the lens and the background that it was last rendered with.
    rendered: Option<(u64, Lens, Color32)>,
}

impl Panel for Minimap {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let (response, painter) = canvas(ui, "Minimap", ui.available_size());
        let Some(baked) = editor.bench.baked() else { return };
        let camera = Camera::fitting(baked.level.bounds, pixels_in(ui.ctx(), response.rect));
        let lens = camera.lens(ui.ctx(), response.rect);
        let background = ui.visuals().panel_fill;
        let wanted = Some((editor.bench.revision(), lens, background));
        if self.rendered != wanted {
            self.rendered = wanted;
            let commands = commands_of(&baked, |_| Color::WHITE);
            let pass = lens.pass(std::slice::from_ref(&baked.level.images), &commands).within(baked.level.bounds);
            context.graphics.minimap.render(lens.size, from_egui(background), &[pass]);
        }
        context.graphics.minimap.paint(&painter, response.rect);
        if let Some(view) = editor.viewport.lens.filter(|_| editor.play.is_none()) {
            outline(&painter, lens.rect(view.seen()).expand(1.0).intersect(response.rect), 1.0, MARK);
        }
        if let Some(pointer) = response.interact_pointer_pos() {
            context.send(EditorAction::CentreOn(lens.to_map(response.rect.clamp(pointer))));
        }
    }
}
