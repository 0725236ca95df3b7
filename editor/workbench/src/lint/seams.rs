//! Small steps and gaps where two tiles meet, in floors, walls and ceilings.

use crate::{Baked, Problem};
use std::collections::{BTreeMap, HashSet};
use talus_sim::{CellPos, Direction, Gid, GidTable, Level, Point, Solids, Terrain};

/// Pixels that are sampled on each side of a seam.
const REACH: i32 = 4;
const MOST_SEAMS: usize = 100;

/// A floor, a ceiling or a wall.
#[derive(Clone, Copy)]
struct Face {
    /// From the open air into it.
    inward: Direction,
}

impl Face {
    /// One pixel along it.
    fn along(self) -> Point {
        if self.inward.is_vertical() { Point::new(1, 0) } else { Point::new(0, 1) }
    }

    fn name(self) -> &'static str {
        match self.inward {
            Direction::Down => "ground",
            Direction::Up => "ceiling",
            Direction::Left | Direction::Right => "wall",
        }
    }

    fn depth(self, terrain: &Terrain, from: Point, reach: i32) -> Option<i32> {
        let solids = if self.inward == Direction::Down { Solids::Both } else { Solids::Hard };
        terrain.cast(from, self.inward, reach, solids).map(|hit| hit.distance)
    }

    /// The pixel just outside a cell on this side, and just past its seam with the next cell.
    fn seam_of(self, level: &Level, cell: CellPos) -> Point {
        let (near, far) = (level.cell.corner_of(cell), level.cell.corner_of(cell.moved(1, 1)));
        match self.inward {
            Direction::Down => Point::new(far.x, near.y - 1),
            Direction::Right => Point::new(near.x - 1, far.y),
            Direction::Up | Direction::Left => far,
        }
    }

    /// What is wrong with the surface that crosses a seam just before `at`.
    fn fault(self, terrain: &Terrain, at: Point) -> Option<String> {
        let highest_step = (terrain.cell.height / 5).clamp(3, 12);
        let outside = highest_step + 2 * REACH;
        let start = at - self.inward.step() * outside;
        let depths =
            Vec::from_iter((-REACH..REACH).map(|way| self.depth(terrain, start + self.along() * way, 2 * outside)));
        let (first, last) = (depths[0]?, depths[depths.len() - 1]?);
        if depths.contains(&Some(0)) {
            return None;
        }
        let sunken =
            depths.iter().filter(|depth| depth.is_none_or(|depth| depth > first.max(last) + highest_step)).count();
        if sunken > 0 {
            let is_a_gap = (first - last).abs() <= 2 * REACH;
            return is_a_gap.then(|| format!("there is a gap of {sunken} px in the {} between two tiles", self.name()));
        }
        let mut changes: Vec<_> = depths.windows(2).filter_map(|pair| Some(pair[1]? - pair[0]?)).collect();
        let step = changes.remove(REACH as usize - 1);
        let least = *changes.iter().min()?;
        let most = *changes.iter().max()?;
        let is_smooth_beside = least >= -2 && most <= 2;
        let is_step =
            is_smooth_beside && (2..=highest_step).contains(&step.abs()) && !(least - 1..=most + 1).contains(&step);
        is_step.then(|| format!("there is a step of {} px in the {} between two tiles", step.abs(), self.name()))
    }
}

/// One problem for each pair of tiles, however often it occurs.
pub(super) fn seams(baked: &Baked, level: &Level) -> Vec<Problem> {
    let cell = level.cell;
    let mut found = BTreeMap::<(String, Gid, Gid), (Point, u32)>::new();
    // Layers that lie on each other have the same seams.
    let mut tried = HashSet::new();
    let mut places = HashSet::new();
    for solid in level.solids.iter().filter(|_| cell.width.min(cell.height) >= 2 * REACH) {
        let plane = solid.plane.unwrap_or_default();
        let terrain = level.terrain(plane, &[]);
        let full = solid.colliders.iter().filter(|(_, collider)| collider.shape.is_full());
        let full: GidTable<_> = full.map(|(tile, _)| (tile, ())).collect();
        let is_full = |place: CellPos| full.get(solid.cells.get(place).tile()).is_some();
        for (place, gid) in solid.cells.iter().filter(|(_, gid)| solid.colliders.get(gid.tile()).is_some()) {
            for face in Direction::ALL.map(|inward| Face { inward }) {
                let inward = face.inward.step();
                let along = face.along();
                let next = place.moved(along.x, along.y);
                let seam = face.seam_of(level, place) + solid.offset;
                let is_covered = is_full(place.moved(-inward.x, -inward.y));
                if is_covered
                    || (is_full(place) && is_full(next))
                    || !tried.insert((seam, plane as u8, face.inward as u8))
                {
                    continue;
                }
                let side = if face.inward.is_vertical() { cell.height } else { cell.width };
                let Some(depth @ 1..) = face.depth(&terrain, seam - along * REACH, side + 1) else { continue };
                let at = seam + inward * depth;
                if let Some(message) =
                    face.fault(&terrain, at).filter(|_| found.len() < MOST_SEAMS && places.insert(at))
                {
                    found.entry((message, gid, solid.cells.get(next))).or_insert((at, 0)).1 += 1;
                }
            }
        }
    }
    let problems = found.into_iter().map(|((message, ..), (at, count))| {
        let more = match count {
            1 => String::new(),
            2 => ", here and in 1 more place".into(),
            _ => format!(", here and in {} more places", count - 1),
        };
        Problem::warning(&baked.path, format!("{message}{more}")).at(at, cell)
    });
    problems.collect()
}
