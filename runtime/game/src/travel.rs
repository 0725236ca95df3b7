//! The edges of maps. A map that touches another in their world leads into it; any other side is a wall, and any other
//! bottom a fall.

use crate::stage::{Stage, cleared};
use std::borrow::Cow;
use talus_sim::{Block, Content, Level, Point, Progress, Rect, SolidLayer};

/// How far above and below the map the walls at its sides reach, and how far outside it a player may be.
pub(crate) const OUTSKIRTS: i32 = 8192;

/// The other maps that touch `area`, each with the offset of its origin from this map's.
fn neighbours(content: &Content, index: usize, area: Rect) -> impl Iterator<Item = (usize, &Level, Point)> {
    let corner = content.levels[index].corner;
    let others = content.levels.iter().enumerate().filter(move |(other, _)| *other != index);
    others
        .map(move |(other, level)| (other, level, level.corner - corner))
        .filter(move |(_, level, offset)| level.bounds.moved(offset.x, offset.y).overlaps(area))
}

/// The map that a pixel outside this one belongs to, and what to add to a position here to get its own.
pub(crate) fn map_at(content: &Content, index: usize, pixel: Point) -> Option<(usize, Point)> {
    let outside = (!content.levels[index].bounds.contains(pixel)).then_some(Rect::spanning(pixel, pixel))?;
    neighbours(content, index, outside).next().map(|(other, _, offset)| (other, -offset))
}

/// The map's left and right edges, whole.
pub(crate) fn sides(level: &Level) -> [Rect; 2] {
    let bounds = level.bounds;
    [bounds.x - 1, bounds.right()].map(|x| Rect::new(x, bounds.y - OUTSKIRTS, 1, bounds.height + 2 * OUTSKIRTS))
}

/// The parts of the sides that lead nowhere.
pub(crate) fn walls(stage: &Stage) -> Vec<Block> {
    let mut walls = Vec::new();
    for side in sides(&stage.level) {
        let mut openings: Vec<_> = neighbours(stage.content, stage.index, side)
            .map(|(_, level, offset)| (level.bounds.y + offset.y, level.bounds.bottom() + offset.y))
            .collect();
        openings.sort_unstable();
        let mut y = side.y;
        for (top, bottom) in openings.into_iter().chain([(side.bottom(), side.bottom())]) {
            walls.extend((top > y).then(|| Block { area: Rect { y, height: top - y, ..side }, one_way: false }));
            y = y.max(bottom);
        }
    }
    walls
}

/// The ground in `area`. At an edge that includes the next map's, so that a body halfway across meets both.
pub(crate) fn ground<'a>(stage: &'a Stage, area: Rect, progress: &Progress) -> Cow<'a, [SolidLayer]> {
    let mut layers = Cow::Borrowed(&stage.level.solids[..]);
    if stage.level.bounds.intersection(area) != area {
        let fitting =
            neighbours(stage.content, stage.index, area).filter(|(_, level, _)| level.cell == stage.level.cell);
        for (_, level, offset) in fitting {
            let moved = |solid: &SolidLayer| SolidLayer { offset: solid.offset + offset, ..solid.clone() };
            layers.to_mut().extend(cleared(level, progress).solids.iter().map(moved));
        }
    }
    layers
}
