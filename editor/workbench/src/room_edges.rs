//! What is wrong where two rooms of a world meet.

use talus_sim::{Content, Level, Plane, Point, Rect, Solids};

/// Rooms that are more cells apart than this are apart on purpose.
const WIDEST_GAP: i32 = 2;
/// In pixels. A slope may climb this much from one room's last column to the next one's first.
const FLOOR_TOLERANCE: i32 = 2;

fn area_of(level: &Level) -> Rect {
    level.bounds.moved(level.corner.x, level.corner.y)
}

/// The strip between `first` and a room that lies a little to its right or below it.
fn gap_between(first: Rect, second: Rect, widest: i32) -> Option<Rect> {
    let (left, right) = (first.x.max(second.x), first.right().min(second.right()));
    let (top, bottom) = (first.y.max(second.y), first.bottom().min(second.bottom()));
    let beside = Rect::new(first.right(), top, second.x - first.right(), bottom - top);
    let below = Rect::new(left, first.bottom(), right - left, second.y - first.bottom());
    let strips = [(beside, beside.width), (below, below.height)];
    strips
        .into_iter()
        .find(|(strip, width)| strip.width > 0 && strip.height > 0 && *width <= widest)
        .map(|(strip, _)| strip)
}

/// One column of a room's pixels, by their heights in the world.
struct Column<'a> {
    level: &'a Level,
    x: i32,
}

impl Column<'_> {
    fn is_solid(&self, y: i32) -> bool {
        self.level.terrain(Plane::A, &[]).is_solid(Point::new(self.x, y - self.level.corner.y), Solids::Both)
    }

    fn floors(&self, rows: std::ops::Range<i32>) -> Vec<i32> {
        rows.skip(1).filter(|y| self.is_solid(*y) && !self.is_solid(y - 1)).collect()
    }
}

/// Each floor at the right edge of `left` that misses the one that goes on in `right`: its height, and by how much.
fn steps_between(left: &Level, right: &Level, headroom: i32) -> Vec<(i32, i32)> {
    let (first, second) = (area_of(left), area_of(right));
    let rows = first.y.max(second.y)..first.bottom().min(second.bottom());
    let columns = [Column { level: left, x: left.bounds.right() - 1 }, Column { level: right, x: right.bounds.x }];
    let others = columns[1].floors(rows.clone());
    let mut steps = Vec::new();
    for floor in columns[0].floors(rows.clone()) {
        let Some(step) = others.iter().map(|other| other - floor).min_by_key(|step| step.abs()) else { continue };
        let top = floor.min(floor + step);
        let is_open = |column: &Column| ((top - headroom).max(rows.start)..top).all(|y| !column.is_solid(y));
        if (FLOOR_TOLERANCE + 1..=left.cell.height).contains(&step.abs()) && columns.iter().all(is_open) {
            steps.push((floor, step));
        }
    }
    steps
}

/// Each with the index of a level, and a pixel of that.
pub(crate) fn faults_between_rooms(content: &Content) -> Vec<(usize, Point, String)> {
    let headroom = content.settings.scaled_movement().body_size().height;
    let mut faults = Vec::new();
    for (index, own) in content.levels.iter().enumerate() {
        let rooms = || content.levels.iter().filter(|other| other.course == own.course);
        for other in rooms() {
            let name = other.file_name();
            let (first, second) = (area_of(own), area_of(other));
            if let Some(gap) = gap_between(first, second, WIDEST_GAP * own.cell.width)
                && rooms().all(|room| !area_of(room).overlaps(gap))
            {
                let width = (second.x - first.right()).max(second.y - first.bottom());
                let message =
                    format!("a gap of {width} px keeps players from crossing to {name}; close it in the world view");
                faults.push((index, own.bounds.nearest_to(gap.centre() - own.corner), message));
            }
            if own.name < other.name && first.overlaps(second) {
                let shared = first.intersection(second);
                let message = format!(
                    "{}x{} px of this room lie in {name}; move them apart in the world view",
                    shared.width, shared.height
                );
                faults.push((index, shared.centre() - own.corner, message));
            }
            if first.right() != second.x {
                continue;
            }
            for (floor, step) in steps_between(own, other, headroom) {
                let side = if step < 0 { "higher" } else { "lower" };
                let message = format!("this floor goes on {} px {side} in {name}", step.abs());
                faults.push((index, Point::new(own.bounds.right() - 1, floor - own.corner.y), message));
            }
        }
    }
    faults
}
