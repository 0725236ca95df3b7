//! Lines with a dark edge, which can be seen on any art.

use crate::theme::{ACCENT, SHADOW};
use eframe::egui::{self, Color32, Painter, Pos2, Shape, Stroke};

/// The colour of an object's outline, unless its layer has one.
pub(crate) const OBJECT: Color32 = Color32::from_rgb(0xe8, 0xec, 0xf4);

fn edge_of(stroke: Stroke) -> Stroke {
    let opacity = f32::from(stroke.color.a()) / 255.0;
    Stroke::new(stroke.width + 2.0, SHADOW.gamma_multiply(0.6 * opacity))
}

pub(crate) fn line(painter: &Painter, points: Vec<Pos2>, stroke: Stroke) {
    painter.add(Shape::line(points.clone(), edge_of(stroke)));
    painter.add(Shape::line(points, stroke));
}

pub(crate) fn closed_line(painter: &Painter, points: Vec<Pos2>, stroke: Stroke) {
    painter.add(Shape::closed_line(points.clone(), edge_of(stroke)));
    painter.add(Shape::closed_line(points, stroke));
}

pub(crate) fn frame(painter: &Painter, area: egui::Rect, stroke: Stroke) {
    closed_line(painter, vec![area.left_top(), area.right_top(), area.right_bottom(), area.left_bottom()], stroke);
}

pub(crate) fn dashed_frame(painter: &Painter, area: egui::Rect, color: Color32) {
    // Each dash is a shape, so those out of view are not made.
    let area = area.intersect(painter.clip_rect().expand(8.0));
    if area.is_positive() {
        let corners = [area.left_top(), area.right_top(), area.right_bottom(), area.left_bottom(), area.left_top()];
        painter.extend(Shape::dashed_line(&corners, (1.0, color), 6.0, 4.0));
    }
}

pub(crate) fn arrow(painter: &Painter, from: Pos2, to: Pos2) {
    let back = (from - to).normalized() * 11.0;
    let side = back.rot90() * 0.4;
    line(painter, vec![from, to], Stroke::new(1.5, ACCENT));
    painter.add(Shape::convex_polygon(vec![to, to + back + side, to + back - side], ACCENT, (1.0, SHADOW)));
}
