//! The edges of maps. A map that touches another in their world leads into it; any other side is a wall, and any other
//! bottom a fall.

use smallvec::SmallVec;
use talus_sim::{Block, Content, Level, Point, Rect};

/// How far above and below the map the walls at its sides reach, and how far outside it a player may be.
pub(crate) const OUTSKIRTS: i32 = 8192;

/// The indexes of the other maps that touch `area`, each with the offset of its origin from this map's.
pub(crate) fn neighbours(content: &Content, index: usize, area: Rect) -> impl Iterator<Item = (usize, Point)> {
    let Level { corner, course, .. } = content.levels[index];
    let in_world = area.moved(corner.x, corner.y);
    let touches = move |(other, level): &(usize, &Level)| {
        *other != index
            && level.course == course
            && level.bounds.moved(level.corner.x, level.corner.y).overlaps(in_world)
    };
    content.levels.iter().enumerate().filter(touches).map(move |(other, level)| (other, level.corner - corner))
}

/// The map that a pixel outside this one belongs to, and what to add to a position here to get its own.
pub(crate) fn map_at(content: &Content, index: usize, pixel: Point) -> Option<(usize, Point)> {
    if content.levels[index].bounds.contains(pixel) {
        return None;
    }
    neighbours(content, index, Rect::spanning(pixel, pixel)).next().map(|(other, offset)| (other, -offset))
}

/// The map's left and right edges, whole.
pub(crate) fn sides(level: &Level) -> [Rect; 2] {
    let bounds = level.bounds;
    [bounds.x - 1, bounds.right()].map(|x| Rect::new(x, bounds.y - OUTSKIRTS, 1, bounds.height + 2 * OUTSKIRTS))
}

/// Gives `found` the parts of the sides that lead nowhere, if they touch `area`.
pub(crate) fn walls_in(content: &Content, index: usize, area: Rect, mut found: impl FnMut(Block)) {
    for side in sides(&content.levels[index]).into_iter().filter(|side| side.overlaps(area)) {
        let mut openings = SmallVec::<[(i32, i32); 8]>::new();
        for (other, offset) in neighbours(content, index, side) {
            let bounds = content.levels[other].bounds;
            openings.push((bounds.y + offset.y, bounds.bottom() + offset.y));
        }
        openings.sort_unstable();
        let mut y = side.y;
        for (top, bottom) in openings.into_iter().chain([(side.bottom(), side.bottom())]) {
            let wall = Rect { y, height: top - y, ..side };
            if wall.overlaps(area) {
                found(Block { area: wall, one_way: false, moves: false });
            }
            y = y.max(bottom);
        }
    }
}
