//! Marking, in the palette, which corners and edges of each tile have which terrain.

use crate::sheet_grid::SheetGrid;
use crate::state::action::PanelContext;
use crate::state::editor::Editor;
use crate::theme::to_egui;
use crate::widgets::outline;
use eframe::egui::{Color32, Painter, Pos2, Rect, Response, vec2};
use talus_document::WangKind;

/// The middle of each of a tile's places, in halves of its size, clockwise from the top edge.
const PLACES: [(f32, f32); 8] =
    [(1.0, 0.0), (2.0, 0.0), (2.0, 1.0), (2.0, 2.0), (1.0, 2.0), (0.0, 2.0), (0.0, 1.0), (0.0, 0.0)];

fn place_area(tile: Rect, place: usize, kind: WangKind) -> Rect {
    let (x, y) = PLACES[place];
    let side = |half: f32| match kind {
        _ if half == 1.0 => 0.34,
        WangKind::Corner => 0.9,
        WangKind::Edge | WangKind::Mixed => 0.64,
    };
    Rect::from_center_size(tile.min + tile.size() * vec2(x, y) / 2.0, tile.size() * vec2(side(x), side(y)))
        .intersect(tile)
}

/// Shows the marks, and lets the left button set them and the right one clear them.
pub(crate) fn show(
    editor: &Editor,
    context: &mut PanelContext,
    grid: &SheetGrid,
    response: &Response,
    painter: &Painter,
) {
    let pick = editor.terrain_in(grid.sheet);
    let Some(set) = grid.sheet.tileset.wang_sets.get(pick.set) else { return };
    let places = || (0..8).filter(|place| set.kind.uses(*place));
    for (id, area) in grid.seen(painter) {
        let Some(numbers) = set.tiles.get(&id) else { continue };
        for place in places() {
            if let Some(terrain) = usize::from(numbers[place]).checked_sub(1).and_then(|index| set.colors.get(index)) {
                painter.rect_filled(place_area(area, place, set.kind), 0.0, to_egui(terrain.color).gamma_multiply(0.6));
            }
        }
    }
    // The tile under a point, the place of it that is nearest, and the tile's area.
    let spot_at = |point: Pos2| {
        let cell = grid.cell_at(point);
        let id = grid.id_in(cell).filter(|_| response.rect.contains(point))?;
        let area = grid.area_of(cell);
        let distance = |place: &usize| place_area(area, *place, set.kind).center().distance(point);
        Some((id, places().min_by(|a, b| distance(a).total_cmp(&distance(b)))?, area))
    };
    if let Some((_, place, area)) = response.hover_pos().and_then(spot_at) {
        outline(painter, place_area(area, place, set.kind), 1.0, Color32::WHITE);
    }
    let Some(pointer) = response.interact_pointer_pos() else { return };
    let clears = response.secondary_clicked() || response.ctx.input(|input| input.pointer.secondary_down());
    let number = if clears { 0 } else { pick.color.min(set.colors.len() as u8) };
    let mut marked = set.clone();
    // Back along this frame's movement, so that a quick drag skips nothing.
    let moved = response.drag_delta();
    for back in 0..=moved.length() as u32 {
        if let Some((id, place, _)) = spot_at(pointer - moved.normalized() * back as f32) {
            marked.tiles.entry(id).or_default()[place] = number;
        }
    }
    if marked != *set {
        context.change_node("Mark terrain", &grid.sheet.key, |tileset| marked.write(tileset, pick.set));
    }
}
