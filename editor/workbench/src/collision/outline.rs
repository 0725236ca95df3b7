//! Which pixels one of Tiled's shapes holds: those whose centre is inside.

use std::ops::Range;
use talus_document::{Object, ObjectShape};

/// The polygons that a shape covers.
pub(crate) struct Figure(Vec<Vec<[f64; 2]>>);

impl Figure {
    /// `outline` is the object's, as it is placed. An open line is ground of this `thickness`, which hangs below the line
    /// so that feet stand exactly on it. A point or a text covers nothing.
    pub(crate) fn of(object: &Object, outline: &[[f64; 2]], thickness: f64) -> Self {
        if object.encloses_area() {
            return Self(vec![outline.into()]);
        }
        let mut polygons = Vec::new();
        if matches!(object.shape, ObjectShape::Polyline(_)) {
            for (from, to) in outline.iter().zip(outline.iter().skip(1)) {
                let swept = |first: [f64; 2], last: [f64; 2]| {
                    let corners = [(from, first), (to, first), (to, last), (from, last)];
                    corners.map(|(end, shift)| [end[0] + shift[0], end[1] + shift[1]]).to_vec()
                };
                polygons.push(swept([0.0; 2], [0.0, thickness]));
                // Below a wall there is no room, so that is thickened to both sides.
                if (to[1] - from[1]).abs() > 2.0 * (to[0] - from[0]).abs() {
                    polygons.push(swept([-thickness / 2.0, 0.0], [thickness / 2.0, 0.0]));
                }
            }
        }
        Self(polygons)
    }

    pub(crate) fn corners(&self) -> impl Iterator<Item = [f64; 2]> {
        self.0.iter().flatten().copied()
    }

    /// The runs of pixels in row `y`, left to right.
    pub(crate) fn spans(&self, y: i32) -> Vec<Range<i32>> {
        let mut spans: Vec<_> = self.0.iter().flat_map(|polygon| spans_inside(polygon, y)).collect();
        spans.sort_by_key(|span| span.start);
        spans.dedup_by(|next, kept| {
            let overlaps = next.start <= kept.end;
            if overlaps {
                kept.end = kept.end.max(next.end);
            }
            overlaps
        });
        spans
    }
}

/// The thickness of an open line, among cells or tiles of this height.
pub(crate) fn line_thickness(cell_height: i32) -> f64 {
    (cell_height / 8).max(2).into()
}

/// By the even-odd rule that Tiled fills with.
pub(crate) fn spans_inside(polygon: &[[f64; 2]], y: i32) -> Vec<Range<i32>> {
    let centre = f64::from(y) + 0.5;
    let edges = polygon
        .iter()
        .zip(polygon.iter().cycle().skip(1))
        .filter(|(from, to)| (from[1] <= centre) != (to[1] <= centre));
    let mut crossings: Vec<_> =
        edges.map(|(from, to)| from[0] + (centre - from[1]) * (to[0] - from[0]) / (to[1] - from[1])).collect();
    crossings.sort_by(f64::total_cmp);
    // A centre on the outline counts at both ends, so that a 45° slope and its mirror image are alike.
    crossings
        .as_chunks()
        .0
        .iter()
        .map(|[left, right]| (left - 0.5).ceil() as i32..(right + 0.5).floor() as i32)
        .collect()
}
