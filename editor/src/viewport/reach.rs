//! The overlay of what the solver has reached: ground that was stood on is tinted, and what no hero came to is dimmed.

use crate::camera::Lens;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::state::solving::{Click, Origin};
use eframe::egui::{Color32, CursorIcon, Mesh, Painter, Response};
use talus_sim::{CellPos, CellRect, Gid, Point};
use talus_workbench::Baked;

const DIM: Color32 = Color32::from_black_alpha(135);
/// For what needs no item, and then for each item in turn.
const COLORS: [Color32; 7] = [
    Color32::from_rgb(0x58, 0xf0, 0x78),
    Color32::from_rgb(0xff, 0xb0, 0x38),
    Color32::from_rgb(0x50, 0xc8, 0xff),
    Color32::from_rgb(0xff, 0x70, 0xd0),
    Color32::from_rgb(0xff, 0xf0, 0x58),
    Color32::from_rgb(0xb8, 0x90, 0xff),
    Color32::from_rgb(0xff, 0x78, 0x60),
];
/// A view of more cells is sampled in larger blocks.
const MOST_CELLS: i64 = 60_000;

/// By a cell's number in a [`talus_solver::Reach`].
pub(crate) fn color_of(number: u32) -> Color32 {
    if number <= 1 { COLORS[0] } else { COLORS[1 + (number as usize - 2) % (COLORS.len() - 1)] }
}

pub(crate) fn paint(painter: &Painter, lens: Lens, editor: &Editor, map: &Baked) {
    let (Some(scout), Some((_, paths))) = (&editor.solving.scout, &editor.solving.asked) else { return };
    let reach = scout.sighting().reach.clone();
    let Some([covered, trodden]) =
        paths.iter().position(|path| *path == map.path).and_then(|level| reach.levels.get(level))
    else {
        return;
    };
    let cell = map.map.cell;
    let seen = cell.cells_under(lens.seen().intersection(map.level.bounds));
    let step = (seen.area() / MOST_CELLS).isqrt() as i32 + 1;
    let color_at = |place: CellPos| match (trodden.get(place), covered.get(place)) {
        (Gid::EMPTY, Gid::EMPTY) => DIM,
        (Gid::EMPTY, Gid(1)) => Color32::TRANSPARENT,
        (Gid::EMPTY, Gid(number)) => color_of(number).gamma_multiply(0.12),
        (Gid(number), _) => color_of(number).gamma_multiply(0.55),
    };
    let mut mesh = Mesh::default();
    for y in (seen.y..seen.bottom()).step_by(step as usize) {
        let colors =
            Vec::from_iter((seen.x..seen.right()).step_by(step as usize).map(|x| color_at(CellPos::new(x, y))));
        let mut x = seen.x;
        for run in colors.chunk_by(|a, b| a == b) {
            let cells = CellRect::new(x, y, run.len() as i32 * step, step);
            mesh.add_colored_rect(lens.rect(cell.pixels_of(cells.intersection(seen))), run[0]);
            x = cells.right();
        }
    }
    painter.add(mesh);
}

/// Takes a click that the Solver panel is waiting for.
pub(crate) fn take_click(response: &Response, lens: Lens, editor: &Editor, context: &mut PanelContext) {
    let (Some(click), Some(tab)) = (editor.solving.settings.click, editor.bench.tab()) else { return };
    if response.hovered() {
        response.ctx.set_cursor_icon(CursorIcon::Crosshair);
    }
    let Some([x, y]) = response.interact_pointer_pos().filter(|_| response.clicked()).map(|point| lens.to_map(point))
    else {
        return;
    };
    let pixel = Point::new(x.floor() as i32, y.floor() as i32);
    if click == Click::ShowMe {
        return context.send(EditorAction::ShowMe(pixel));
    }
    let mut settings = editor.solving.settings.clone();
    settings.click = None;
    settings.origin = Origin::Place(tab.baked.path.clone(), pixel);
    context.send(EditorAction::SetSolver(settings));
}
