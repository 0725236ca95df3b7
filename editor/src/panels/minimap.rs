//! The whole map, small, with the part that the viewport shows.

use crate::editor::Desk;
use crate::graphics::pixels_in;
use crate::theme::{MARK, from_egui};
use crate::viewport::{Camera, Lens, commands_of};
use crate::widgets::{canvas, outline};
use eframe::egui::{Color32, Ui};
use talus_sim::Color;

/// What it was last rendered for.
#[derive(Default)]
pub(super) struct State(Option<(u64, Lens, Color32)>);

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) {
    let (response, painter) = canvas(ui, "Minimap", ui.available_size());
    let Some(baked) = desk.editor.bench.baked() else { return };
    let (lens, fill) = (
        Camera::fitting(baked.level.bounds, pixels_in(ui.ctx(), response.rect)).lens(ui.ctx(), response.rect),
        ui.visuals().panel_fill,
    );
    let wanted = (desk.editor.bench.revision(), lens, fill);
    if desk.editor.panels.minimap.0.replace(wanted) != Some(wanted) {
        let commands = commands_of(&baked, |_| Color::WHITE);
        desk.graphics.minimap.render(
            lens.size,
            from_egui(fill),
            &[lens.pass(std::slice::from_ref(&baked.level.images), &commands).within(baked.level.bounds)],
        );
    }
    desk.graphics.minimap.paint(&painter, response.rect);
    if let Some(view) = desk.editor.viewport.lens.filter(|_| desk.editor.play.is_none() && desk.editor.world.is_none())
    {
        outline(&painter, lens.rect(view.seen()).expand(1.0).intersect(response.rect), 1.0, MARK);
    }
    if let Some(pointer) = response.interact_pointer_pos() {
        desk.editor.viewport.centre_on(&baked.path, lens.to_map(response.rect.clamp(pointer)));
    }
}
