//! The other rooms of the map's world, dimmed around it. A click enters one.

use crate::camera::Lens;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::theme::MARK;
use crate::widgets::{outline, tag};
use eframe::egui::{self, Align2, Color32, CursorIcon, Painter, Response, Sense, Ui, vec2};
use talus_sim::{Color, Command, Layer, Level, Point, Quad, Rect};

const DIMMED: Color = Color::rgb(0x808080);

pub(crate) struct Neighbour<'a> {
    /// In the current map.
    pub(crate) corner: Point,
    pub(crate) level: &'a Level,
}

impl<'a> Neighbour<'a> {
    pub(crate) fn all_in_view(editor: &'a Editor, lens: Lens) -> Vec<Self> {
        let all = editor.neighbours().into_iter().map(|(corner, level)| Self { corner, level });
        all.filter(|room| room.area().overlaps(lens.seen())).collect()
    }

    fn area(&self) -> Rect {
        self.level.bounds.moved(self.corner.x, self.corner.y)
    }

    pub(crate) fn commands(&self) -> Vec<Command> {
        let layers = self
            .level
            .layers
            .iter()
            .map(|layer| Command::Layer(Layer { tint: layer.tint.times(DIMMED), ..layer.clone() }));
        [Command::Fill(Quad::of(self.level.bounds), self.level.background.times(DIMMED))]
            .into_iter()
            .chain(layers)
            .collect()
    }
}

/// The room under the pointer, unless that is over the map itself, which covers `own`.
pub(crate) fn pointed_at<'a, 'b>(
    rooms: &'a [Neighbour<'b>],
    response: &Response,
    lens: Lens,
    own: Rect,
) -> Option<&'a Neighbour<'b>> {
    let pointer = response.hover_pos().filter(|pointer| !lens.rect(own).contains(*pointer))?;
    rooms.iter().find(|room| lens.rect(room.area()).contains(pointer))
}

pub(crate) fn show_names(ui: &Ui, painter: &Painter, lens: Lens, rooms: &[Neighbour]) {
    for room in rooms {
        let seen = lens.rect(room.area()).intersect(lens.area);
        let name = room.level.file_name();
        tag(&painter.with_clip_rect(seen), seen.min + vec2(4.0, 4.0), Align2::LEFT_TOP, name, Color32::LIGHT_GRAY);
        let spot = ui.interact(seen, ui.scope_id().with(&room.level.name), Sense::hover());
        spot.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, format!("The room {name}")));
    }
}

pub(crate) fn offer_to_enter(
    response: &Response,
    painter: &Painter,
    lens: Lens,
    room: &Neighbour,
    editor: &Editor,
    context: &mut PanelContext,
) {
    outline(painter, lens.rect(room.area()), 1.5, MARK);
    response.ctx.set_cursor_icon(CursorIcon::PointingHand);
    if response.clicked() {
        context.send(EditorAction::EnterRoom(editor.bench.project.path_of(&room.level.name), room.corner));
    }
}
