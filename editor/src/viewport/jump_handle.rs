//! The arc of a full running jump, with a handle at its top that reshapes it.

use crate::camera::Lens;
use crate::state::action::PanelContext;
use crate::state::editor::Editor;
use crate::theme::SHADOW;
use crate::viewport::strokes::line;
use crate::widgets::tag;
use eframe::egui::{self, Align2, Color32, CursorIcon, Painter, Sense, Stroke, Ui, vec2};
use talus_sim::{PIXEL, PlayerReport, Point, TICKS_PER_SECOND};
use talus_workbench::JumpShape;

const ARC: Color32 = Color32::from_rgb(0x9d, 0xff, 0x8a);

#[derive(Default)]
pub(crate) struct JumpHandle {
    /// Where the player last stood, and 1 or -1 for the way that they faced.
    take_off: Option<(Point, i32)>,
    is_dragged: bool,
}

impl JumpHandle {
    /// The arc starts at the feet of `player`, or without one at the spawn. It stays where it is while it is dragged.
    pub(crate) fn show(
        &mut self,
        ui: &Ui,
        (painter, lens): (&Painter, Lens),
        player: Option<PlayerReport>,
        editor: &Editor,
        context: &mut PanelContext,
    ) {
        let Some(tab) = editor.bench.tab().filter(|_| context.state.preferences.shapes_jump) else { return };
        let settings = &editor.bench.configuration().settings;
        let movement = settings.scaled_movement();
        match player {
            _ if self.is_dragged => {}
            Some(player) if !player.body.grounded && self.take_off.is_some() => {}
            Some(PlayerReport { body, .. }) => {
                self.take_off = Some((body.area(&movement).feet(), if body.faces_left { -1 } else { 1 }));
            }
            None => self.take_off = editor.spawn().map(|spawn| (spawn.feet, 1)),
        }
        let Some((feet, facing)) = self.take_off else { return };
        let shape = JumpShape::of(&movement);
        let points: Vec<_> =
            shape.feet.iter().map(|at| lens.middle_of(feet + Point::new(at.x * facing, at.y))).collect();
        let top = points[shape.top];
        line(painter, points, Stroke::new(2.0, ARC));

        let grip = egui::Rect::from_center_size(top, vec2(20.0, 20.0)).intersect(lens.area);
        let response = ui.interact(grip, ui.scope_id().with("jump"), Sense::DRAG).on_hover_cursor(CursorIcon::Grab);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, "The top of the jump"));
        painter.circle(top, if response.hovered() { 7.0 } else { 5.5 }, ARC, (2.0, SHADOW));
        let cell = tab.baked.map.cell;
        let text = format!(
            "{:.1} cells high after {:.2} s, {:.1} cells long",
            f64::from(shape.height()) / f64::from(cell.height),
            shape.top as f64 / f64::from(TICKS_PER_SECOND),
            f64::from(shape.length()) / f64::from(cell.width),
        );
        tag(painter, top - vec2(0.0, 12.0), Align2::CENTER_BOTTOM, &text, ARC);

        self.is_dragged = response.dragged();
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.drag_delta() != egui::Vec2::ZERO) {
            let [x, y] = lens.to_map(pointer);
            let ahead = (x - f64::from(feet.x)) * f64::from(facing);
            let ticks = ahead * f64::from(PIXEL) / f64::from(movement.top_speed.max(1));
            context.commit(editor.bench.project.set_jump(settings, f64::from(feet.y) - y, ticks));
        }
    }
}
