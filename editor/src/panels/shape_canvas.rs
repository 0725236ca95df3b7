//! The picked tiles enlarged, with their mask over the art and one heightmap along each side.

use crate::editor::Desk;
use crate::graphics::fitted;
use crate::theme::{ACCENT, MARK};
use crate::widgets::outline;
use eframe::egui::{
    self, Color32, Event, Painter, PointerButton, Pos2, Rect, Response, RichText, Sense, Ui, Vec2, vec2,
};
use talus_sim::{Color, Direction, Point, Size};
use talus_workbench::{Brush, BrushKind, Canvas, Heightmaps, Solidity, overlay_color};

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
    let (mut bars, mut start) = (egui::Mesh::default(), 0);
    for run in heights.chunk_by(|a, b| a == b) {
        let (length, height) = (run.len() as i32, run[0]);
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

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, canvas: &Canvas, most_height: f32, caption: &str) {
    let (size, margin) = (canvas.size, Vec2::splat(2.0 * (STRIP + GAP)));
    let largest =
        fitted(Rect::from_min_size(Pos2::ZERO, vec2(ui.available_width(), most_height) - margin), size).size();
    // Whole points to a pixel where there is room, so that every pixel is as wide as the next.
    let fit = largest.x / size.width as f32;
    let per_pixel = if fit >= 3.0 { fit.floor() } else { fit };
    let (room, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), size.height as f32 * per_pixel + margin.y), Sense::hover());
    let area = Rect::from_center_size(room.center(), vec2(size.width as f32, size.height as f32) * per_pixel);
    let area = area.translate(area.min.round() - area.min);
    let (bench, state) = (&mut desk.editor.bench, &mut desk.editor.panels.heightmap);

    let strips = SIDES.map(|(side, name)| {
        (format!("{name} heightmap"), strip_beside(area, side), Brush { kind: BrushKind::Heights, side, width: 1 })
    });
    let (mut has_ended, mut hovered) = (false, None);
    for (name, part, brush) in strips.into_iter().chain([("Shape".into(), area, bench.toolbox.brush)]) {
        let response = ui
            .interact(part, ui.scope_id().with(&name), Sense::CLICK | Sense::DRAG)
            .on_hover_cursor(egui::CursorIcon::Crosshair);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, &name));
        has_ended |= follow(&response, size, brush, &mut state.stroke);
        hovered = hovered.or(response.hover_pos().map(|point| pixel_at(part, size, point)));
    }
    let mut drafts = bench.toolbox.drafts.clone();
    if let Some((brush, points)) = &state.stroke {
        let mut edit = bench.edit("Draw a shape");
        canvas.stroke(&mut edit, &mut drafts, *brush, points);
        if has_ended || !ui.input(|input| input.pointer.any_down()) {
            state.stroke = None;
            bench.commit_shapes(edit, drafts.clone());
            ui.ctx().request_repaint();
        } else {
            bench.preview(Some(edit));
        }
    }

    let shown = bench
        .tab()
        .and_then(|tab| bench.canvas(&tab.shown))
        .filter(|shown| shown.size == size)
        .unwrap_or(canvas.clone());
    let (painter, stored, drawn) = (ui.painter(), shown.stored(), shown.drawn(&drafts));
    let (maps, solidity) = (Heightmaps::of(&stored), shown.sheet.solidity(shown.tiles[0].0));
    let color = if solidity == Solidity::None {
        Color::rgb(0x9aa0aa)
    } else {
        overlay_color(None, solidity == Solidity::OneWay)
    };
    for (id, pixels) in &shown.tiles {
        painter.rect_filled(part_of(area, size, *pixels), 0.0, Color32::from_gray(58));
        desk.graphics.paint_tile(painter, part_of(area, size, *pixels), &shown.sheet, *id);
    }
    let is_edge = |at: Point| {
        Direction::ALL
            .iter()
            .map(|way| at + way.step())
            .any(|near| talus_sim::Rect::of_size(size).contains(near) && !stored.get(near))
    };
    desk.graphics.paint_pixels(painter, area, (&stored, &drawn, color), size, |at| {
        match (stored.get(at), drawn.get(at)) {
            (false, _) => Color::CLEAR,
            (true, false) => FILLED_IN.with_alpha(if (at.x + at.y) % 2 == 0 { 255 } else { 170 }),
            (true, true) => color.with_alpha(if is_edge(at) { 200 } else { 90 }),
        }
    });
    if per_pixel >= 5.0 {
        let stroke = (1.0 / ui.ctx().pixels_per_point(), Color32::from_black_alpha(36));
        (1..size.width).for_each(|x| _ = painter.vline(area.left() + x as f32 * per_pixel, area.y_range(), stroke));
        (1..size.height).for_each(|y| _ = painter.hline(area.x_range(), area.top() + y as f32 * per_pixel, stroke));
    }
    shown
        .tiles
        .iter()
        .for_each(|(_, pixels)| outline(painter, part_of(area, size, *pixels), 0.5, Color32::from_white_alpha(110)));
    for ((side, _), heights) in SIDES.into_iter().zip(&maps.sides) {
        let is_active = side == bench.toolbox.brush.side
            && !matches!(bench.toolbox.brush.kind, BrushKind::Pencil | BrushKind::Eraser);
        paint_strip(
            painter,
            strip_beside(area, side),
            side,
            heights,
            size,
            if is_active { ACCENT } else { ui.visuals().weak_text_color() },
        );
    }

    let hovered = hovered.filter(|pixel| talus_sim::Rect::of_size(size).contains(*pixel));
    hovered.into_iter().for_each(|pixel| {
        outline(painter, part_of(area, size, talus_sim::Rect::new(pixel.x, pixel.y, 1, 1)).expand(1.0), 1.0, MARK)
    });
    let collides = canvas.tiles.iter().any(|(id, _)| canvas.sheet.solidity(*id) != talus_workbench::Solidity::None);
    let text = match (if collides { stored.difference(&drawn) } else { 0 }, hovered) {
        (0, None) => RichText::new(caption).weak(),
        (0, Some(Point { x, y })) => {
            let [top, bottom, left, right] =
                [(0, x), (1, x), (2, y), (3, y)].map(|(side, line)| maps.sides[side][line as usize]);
            RichText::new(format!("x {x}: top {top}, bottom {bottom}     y {y}: left {left}, right {right}"))
        }
        (filled, _) => RichText::new(format!("Heightmaps cannot hold this hole: {filled} px stay solid"))
            .color(ui.visuals().warn_fg_color),
    };
    ui.vertical_centered(|ui| ui.add(egui::Label::new(text).truncate()));
}
