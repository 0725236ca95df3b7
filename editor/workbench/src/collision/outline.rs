//! Which pixels a polygon holds: those whose centre is inside.

use std::ops::Range;

/// The runs of pixels in row `y`, left to right, by the even-odd rule that Tiled fills with.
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
