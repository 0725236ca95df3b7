//! The picked tiles enlarged, with their mask over the art and one heightmap along each side.

use crate::graphics::{Graphics, fitted};
use crate::state::action::{EditorAction, PanelContext};
use crate::theme::{ACCENT, MARK};
use crate::widgets::outline;
use eframe::egui::{
    self, Color32, Event, Painter, PointerButton, Pos2, Rect, Response, RichText, Sense, Ui, Vec2, vec2,
};
use talus_sim::{Color, Direction, Point, Size};
use talus_workbench::{Brush, BrushKind, Canvas, Drafts, Heightmaps, Mask, Solidity, Workbench, overlay_color};

const STRIP: f32 = 30.0;
const GAP: f32 = 4.0;
/// In the order of [`Heightmaps::sides`].
const SIDES: [(Direction, &str); 4] =
    [(Direction::Up, "Top"), (Direction::Down, "Bottom"), (Direction::Left, "Left"), (Direction::Right, "Right")];
const FILLED_IN: Color = Color::rgb(0xff9a1f);

fn strip_beside(area: Rect, side: Direction) -> Rect {
    match side {
        Direction::Up => Rect::from_x_y_ranges(area.x_range(), area.top() - GAP - STRIP..=area.top() - GAP),
        Direction::Down => Rect::from_x_y_ranges(area.x_range(), area.bottom() + GAP..=area.bottom() + GAP + STRIP),
        Direction::Left => Rect::from_x_y_ranges(area.left() - GAP - STRIP..=area.left() - GAP, area.y_range()),
        Direction::Right => Rect::from_x_y_ranges(area.right() + GAP..=area.right() + GAP + STRIP, area.y_range()),
    }
}

/// Along a strip as along the canvas, and across it the whole canvas squeezed.
fn pixel_at(area: Rect, size: Size, point: Pos2) -> Point {
    let share = (point - area.min) / area.size();
    let axis = |share: f32, length: i32| ((share * length as f32).floor() as i32).clamp(-4 * length, 5 * length);
    Point::new(axis(share.x, size.width), axis(share.y, size.height))
}

fn part_of(area: Rect, size: Size, pixels: talus_sim::Rect) -> Rect {
    let scale = area.size() / vec2(size.width as f32, size.height as f32);
    Rect::from_min_size(
        area.min + vec2(pixels.x as f32, pixels.y as f32) * scale,
        vec2(pixels.width as f32, pixels.height as f32) * scale,
    )
}

fn paint_strip(painter: &Painter, area: Rect, side: Direction, heights: &[i32], size: Size, color: Color32) {
    painter.rect_filled(area, 0.0, painter.ctx().global_style().visuals.extreme_bg_color);
    // A mesh has no soft edges, which would show as stripes between the bars.
    let mut bars = egui::Mesh::default();
    let mut start = 0;
    for run in heights.chunk_by(|a, b| a == b) {
        let length = run.len() as i32;
        let height = run[0];
        let bar = match side {
            Direction::Up => talus_sim::Rect::new(start, size.height - height, length, height),
            Direction::Down => talus_sim::Rect::new(start, 0, length, height),
            Direction::Left => talus_sim::Rect::new(size.width - height, start, height, length),
            Direction::Right => talus_sim::Rect::new(0, start, height, length),
        };
        bars.add_colored_rect(part_of(area, size, bar), color);
        start += length;
    }
    painter.add(bars);
}

/// Adds this frame's pointer events to the stroke. Returns whether it has ended.
fn follow(response: &Response, size: Size, brush: Brush, stroke: &mut Option<(Brush, Vec<Point>)>) -> bool {
    if !(response.is_pointer_button_down_on()
        || response.drag_stopped()
        || response.clicked()
        || response.secondary_clicked())
    {
        return false;
    }
    for event in response.ctx.input(|input| input.events.clone()) {
        match (event, &mut *stroke) {
            (Event::PointerButton { pos, button, pressed: true, .. }, None) => {
                let kind = if button == PointerButton::Secondary { BrushKind::Eraser } else { brush.kind };
                *stroke = Some((Brush { kind, ..brush }, vec![pixel_at(response.rect, size, pos)]));
            }
            (Event::PointerMoved(pos), Some((_, points))) => points.push(pixel_at(response.rect, size, pos)),
            (Event::PointerButton { pressed: false, .. }, Some(_)) => return true,
            _ => {}
        }
    }
    false
}

#[derive(Default)]
pub(crate) struct ShapeCanvas {
    /// The stroke under way: its brush, and the pixels that it has passed.
    stroke: Option<(Brush, Vec<Point>)>,
}

/// Takes room for a canvas of `size` with its strips, and returns the canvas's own area.
fn allocate(ui: &mut Ui, size: Size, most_height: f32) -> Rect {
    let margin = Vec2::splat(2.0 * (STRIP + GAP));
    let largest = fitted(Rect::from_min_size(Pos2::ZERO, vec2(ui.available_width(), most_height) - margin), size);
    // Whole points to a pixel where there is room, so that every pixel is as wide as the next.
    let fit = largest.width() / size.width as f32;
    let extent = vec2(size.width as f32, size.height as f32) * if fit >= 3.0 { fit.floor() } else { fit };
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), extent.y + margin.y), Sense::hover());
    let area = Rect::from_center_size(room.center(), extent);
    area.translate(area.min.round() - area.min)
}

impl ShapeCanvas {
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        bench: &Workbench,
        context: &mut PanelContext,
        canvas: &Canvas,
        most_height: f32,
        caption: &str,
    ) {
        let size = canvas.size;
        let area = allocate(ui, size, most_height);
        let (hovered, drafts) = self.follow_pointer(ui, bench, context, canvas, area);
        let previewed = bench.tab().and_then(|tab| bench.canvas(&tab.shown)).filter(|shown| shown.size == size);
        let shown = previewed.as_ref().unwrap_or(canvas);
        let stored = shown.stored();
        let drawn = shown.drawn(&drafts);
        let heightmaps = Heightmaps::of(&stored);
        paint_shape(ui.painter(), context.graphics, area, shown, &stored, &drawn);
        let brush = bench.toolbox.brush;
        for ((side, _), heights) in SIDES.into_iter().zip(&heightmaps.sides) {
            let is_active = side == brush.side && !matches!(brush.kind, BrushKind::Pencil | BrushKind::Eraser);
            let color = if is_active { ACCENT } else { ui.visuals().weak_text_color() };
            paint_strip(ui.painter(), strip_beside(area, side), side, heights, size, color);
        }
        if let Some(Point { x, y }) = hovered {
            outline(ui.painter(), part_of(area, size, talus_sim::Rect::new(x, y, 1, 1)).expand(1.0), 1.0, MARK);
        }

        let collides = canvas.tiles.iter().any(|(id, _)| canvas.sheet.solidity(*id) != Solidity::None);
        let filled_in = if collides { stored.difference(&drawn) } else { 0 };
        let text = if filled_in > 0 {
            RichText::new(format!("Heightmaps cannot hold this hole: {filled_in} px stay solid"))
                .color(ui.visuals().warn_fg_color)
        } else if let Some(Point { x, y }) = hovered {
            let [top, bottom, left, right] = &heightmaps.sides;
            let (column, row) = (x as usize, y as usize);
            let heights = format!("x {x}: top {}, bottom {}", top[column], bottom[column]);
            RichText::new(format!("{heights}     y {y}: left {}, right {}", left[row], right[row]))
        } else {
            RichText::new(caption).weak()
        };
        ui.vertical_centered(|ui| ui.add(egui::Label::new(text).truncate()));
    }

    /// Previews or commits the stroke. Returns the pixel under the pointer, and the drafts that the stroke leaves.
    fn follow_pointer(
        &mut self,
        ui: &Ui,
        bench: &Workbench,
        context: &mut PanelContext,
        canvas: &Canvas,
        area: Rect,
    ) -> (Option<Point>, Drafts) {
        let strips = SIDES.map(|(side, name)| {
            (format!("{name} heightmap"), strip_beside(area, side), Brush { kind: BrushKind::Heights, side, width: 1 })
        });
        let mut has_ended = !ui.input(|input| input.pointer.any_down());
        let mut hovered = None;
        for (name, part, brush) in strips.into_iter().chain([("Shape".into(), area, bench.toolbox.brush)]) {
            let response = ui.interact(part, ui.scope_id().with(&name), Sense::CLICK | Sense::DRAG);
            let response = response.on_hover_cursor(egui::CursorIcon::Crosshair);
            response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, &name));
            has_ended |= follow(&response, canvas.size, brush, &mut self.stroke);
            if let Some(point) = response.hover_pos() {
                hovered = Some(pixel_at(part, canvas.size, point));
            }
        }
        let mut drafts = bench.toolbox.drafts.clone();
        if let Some((brush, points)) = &self.stroke {
            let mut edit = bench.edit("Draw a shape");
            canvas.stroke(&mut edit, &mut drafts, *brush, points);
            if has_ended {
                self.stroke = None;
                context.send(EditorAction::CommitShapes(edit, drafts.clone()));
            } else {
                context.send(EditorAction::Preview(Some(edit)));
            }
        }
        (hovered.filter(|pixel| talus_sim::Rect::of_size(canvas.size).contains(*pixel)), drafts)
    }
}

/// The tiles' art, with what is `stored` over it. What is stored but was not `drawn` has been filled in.
fn paint_shape(painter: &Painter, graphics: &mut Graphics, area: Rect, canvas: &Canvas, stored: &Mask, drawn: &Mask) {
    let size = canvas.size;
    for (id, pixels) in &canvas.tiles {
        painter.rect_filled(part_of(area, size, *pixels), 0.0, Color32::from_gray(58));
        graphics.paint_tile(painter, part_of(area, size, *pixels), &canvas.sheet, *id);
    }
    let color = match canvas.sheet.solidity(canvas.tiles[0].0) {
        Solidity::None => Color::rgb(0x9aa0aa),
        solidity => overlay_color(None, solidity == Solidity::OneWay),
    };
    let is_open = |at: Point| talus_sim::Rect::of_size(size).contains(at) && !stored.get(at);
    let is_edge = |at: Point| Direction::ALL.iter().any(|way| is_open(at + way.step()));
    graphics.paint_pixels(painter, area, (stored, drawn, color), size, |at| match (stored.get(at), drawn.get(at)) {
        (false, _) => Color::CLEAR,
        (true, false) => FILLED_IN.with_alpha(if (at.x + at.y) % 2 == 0 { 255 } else { 170 }),
        (true, true) => color.with_alpha(if is_edge(at) { 200 } else { 90 }),
    });
    let per_pixel = area.width() / size.width as f32;
    if per_pixel >= 5.0 {
        let stroke = (1.0 / painter.pixels_per_point(), Color32::from_black_alpha(36));
        for x in 1..size.width {
            painter.vline(area.left() + x as f32 * per_pixel, area.y_range(), stroke);
        }
        for y in 1..size.height {
            painter.hline(area.x_range(), area.top() + y as f32 * per_pixel, stroke);
        }
    }
    for (_, pixels) in &canvas.tiles {
        outline(painter, part_of(area, size, *pixels), 0.5, Color32::from_white_alpha(110));
    }
}
