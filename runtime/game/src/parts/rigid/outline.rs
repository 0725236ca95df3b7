//! The ground as lines for rigid bodies, traced from the same heightmaps that sensors read.
//!
//! Marching squares give the edge of the solid pixels, and simplifying turns each staircase into a slope. A line ends on
//! the very point where the next patch's begins, so there is no seam to snag on.

use std::collections::BTreeMap;
use talus_sim::{Direction, Point, Solids, Terrain};

/// The side of a patch, in pixels.
pub(super) const PATCH: i32 = 64;
/// How far a line may stray from the pixels' edge, in half pixels.
const TOLERANCE: i64 = 2;

/// For each of the patch's columns and one more, a bit for each row and one more.
fn solid_columns(terrain: &Terrain, corner: Point) -> Vec<u128> {
    let column = |x: i32| {
        let mut bits = 0;
        let mut y = 0;
        while let Some(hit) = terrain.cast(corner + Point::new(x, y), Direction::Down, PATCH + 1 - y, Solids::Both) {
            bits |= 1 << (y + hit.distance);
            y += hit.distance + 1;
        }
        bits
    };
    (0..=PATCH).map(column).collect()
}

/// Each little piece of the edge, from its start to its end, with the solid on its right as the screen shows it.
fn pieces(columns: &[u128]) -> BTreeMap<(i32, i32), (i32, i32)> {
    let mut pieces = BTreeMap::new();
    let has_edge = |(x, y): &(i32, i32)| {
        let [left, right] = [*x, x + 1].map(|x| columns[x as usize] >> y & 3);
        left | right != 0 && left & right != 3
    };
    for (x, y) in (0..PATCH).flat_map(|x| (0..PATCH).map(move |y| (x, y))).filter(has_edge) {
        // Clockwise round the square between four pixels' centres, with the middle of the side that follows each.
        let corners =
            [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(right, down)| columns[(x + right) as usize] >> (y + down) & 1 == 1);
        let middles = [(2, 1), (3, 2), (2, 3), (1, 2)].map(|(right, down)| (2 * x + right, 2 * y + down));
        for start in (0..4).filter(|side| corners[*side] && !corners[(side + 1) % 4]) {
            let end = (1..4).map(|step| (start + step) % 4).find(|side| corners[(side + 1) % 4]);
            pieces.extend(end.map(|end| (middles[start], middles[end])));
        }
    }
    pieces
}

/// Douglas and Peucker's method. Adds all that is kept but the first point.
fn simplify(points: &[Point], kept: &mut Vec<Point>) {
    let [first, .., last] = points[..] else { return };
    let along = last - first;
    let stray = |point: Point| {
        let from = point - first;
        // Squared, and times the chord's squared length.
        if first == last { i64::from(from.dot(from)) } else { i64::from(along.x * from.y - along.y * from.x).pow(2) }
    };
    let limit = TOLERANCE.pow(2) * i64::from(along.dot(along).max(1));
    match (1..points.len() - 1).max_by_key(|index| stray(points[*index])).filter(|index| stray(points[*index]) > limit)
    {
        Some(farthest) => {
            simplify(&points[..=farthest], kept);
            simplify(&points[farthest..], kept);
        }
        None => kept.extend((first != last).then_some(last)),
    }
}

/// The lines of the patch at `corner`, in half pixels from there. Along a floor they run to the right.
pub(super) fn trace(terrain: &Terrain, corner: Point) -> Vec<Vec<Point>> {
    let columns = solid_columns(terrain, corner);
    if [0, (1 << (PATCH + 1)) - 1].iter().any(|plain| columns.iter().all(|column| column == plain)) {
        return Vec::new();
    }
    let mut pieces = pieces(&columns);
    let is_on_border = |(x, y): &(i32, i32)| [x, y].iter().any(|at| **at == 1 || **at == 2 * PATCH + 1);
    // Lines that cross the patch first, so that what is left are closed loops.
    let mut starts: Vec<_> = pieces.keys().copied().collect();
    starts.sort_by_key(|start| !is_on_border(start));
    let lines = starts.into_iter().map(|start| {
        let chain = std::iter::successors(Some(start), |point| pieces.remove(point));
        let points = Vec::from_iter(chain.map(|(x, y)| Point::new(x, y)));
        let mut line = vec![Point::new(start.0, start.1)];
        simplify(&points, &mut line);
        line
    });
    lines.filter(|line| line.len() > 1).collect()
}
