//! Guessing how high another game's player jumps, from how much of its maps each height opens.

use std::collections::{HashSet, VecDeque};
use talus_sim::{Angle, Archetype, Body, Buttons, Catalogue, CellPos, Level, Movement, PIXEL, Plane, Rect, Terrain};

/// The heights that are tried, in cells. The first is about what the default movement gives.
const HEIGHTS: [i32; 3] = [3, 4, 5];
/// Of the default jump, in pixels at a scale of 1.
const DEFAULT_HEIGHT: f64 = 99.84;
/// The share of a cell by which a jump passes the ledge that it is meant for.
const CLEARANCE: f64 = 0.12;
/// A player who gets to this many floors is not hemmed in.
const MOST_FLOORS: usize = 400;
const LONGEST_MOVE: usize = 150;

/// The `jump` setting that clears so many `cells` of this height, at a `scale` in 1/256ths.
pub(super) fn speed_for(cells: i32, cell_height: i32, scale: i32) -> i32 {
    let height = (f64::from(cells) + CLEARANCE) * f64::from(cell_height) * f64::from(PIXEL) / f64::from(scale);
    (f64::from(Movement::DEFAULT.jump) * (height / DEFAULT_HEIGHT).sqrt()).round().min(16_384.0) as i32
}

/// One way to leave a floor.
#[derive(Clone, Copy)]
struct Move {
    side: Buttons,
    jumps: bool,
    /// In quarters of the top speed.
    run_up: i32,
    /// The tick from which it steers. A late one gets round the edge of a ledge.
    steers_from: usize,
}

struct Explorer<'a> {
    level: &'a Level,
    terrain: Terrain<'a>,
    movement: Movement,
    /// The pickups and goals that it has yet to touch.
    prizes: Vec<Rect>,
}

impl Explorer<'_> {
    /// Returns the body where it stands again, in another cell.
    fn follow(&mut self, mut body: Body, way: Move) -> Option<Body> {
        let first_cell = self.level.cell.cell_at(body.position);
        // A jump off a ramp at speed goes higher, but the other game may know nothing of that.
        let run_up = if way.jumps && body.angle != Angle::default() { 0 } else { way.run_up };
        body.ground_speed = way.side.sideways() * self.movement.top_speed * run_up / 4;
        body.velocity.x = body.ground_speed;
        // A jump needs a fresh press.
        body.tick(Buttons::NONE, &self.terrain, &self.movement);
        let mut swept = Vec::new();
        let mut landing = None;
        for tick in 0..LONGEST_MOVE {
            let steering = if tick >= way.steers_from { way.side } else { Buttons::NONE };
            body.tick(if way.jumps { steering | Buttons::JUMP } else { steering }, &self.terrain, &self.movement);
            swept.push(body.area(&self.movement));
            if !self.level.bounds.grown(self.level.cell.height).contains(body.position) {
                break;
            }
            if body.grounded && (way.jumps || self.level.cell.cell_at(body.position) != first_cell) {
                landing = Some(body).filter(|body| self.level.bounds.contains(body.position));
                break;
            }
        }
        let around = swept.iter().fold(Rect::default(), |around, area| around.union(*area));
        self.prizes.retain(|prize| !prize.overlaps(around) || !swept.iter().any(|area| area.overlaps(*prize)));
        landing
    }
}

/// How much of `level` a player can get to: its pickups and goals, or without any its floors. `None` if that is so
/// much that the search was given up.
fn reach_in(level: &Level, movement: Movement, catalogue: &Catalogue) -> Option<usize> {
    let classes = [Archetype::Collectible, Archetype::Exit].into_iter().filter_map(|prize| catalogue.stand_in(prize));
    let prizes: Vec<_> =
        classes.flat_map(|(class, _)| level.entities_of(class.name)).map(|entity| entity.area).collect();
    let prize_count = prizes.len();
    let terrain = level.terrain(Plane::A, &[]);
    let mut start = Body::standing(level.spawn, &terrain, &movement);
    // A spawn may hang in the air, from where a player cannot set off at full speed.
    for _ in 0..LONGEST_MOVE {
        start.tick(Buttons::NONE, &terrain, &movement);
    }
    let mut explorer = Explorer { level, terrain, movement, prizes };
    let mut moves = Vec::new();
    for side in [Buttons::LEFT, Buttons::RIGHT] {
        for (jumps, run_up, steers_from) in [(false, 1, 0), (true, 0, 0), (true, 0, 16), (true, 1, 0), (true, 3, 0)] {
            moves.push(Move { side, jumps, run_up, steers_from });
        }
    }

    let mut floors = HashSet::<CellPos>::new();
    let mut pending = VecDeque::from([start]);
    while let Some(body) = pending.pop_front() {
        for way in &moves {
            if let Some(landed) = explorer.follow(body.clone(), *way)
                && floors.insert(level.cell.cell_at(landed.position))
            {
                pending.push_back(landed);
            }
        }
        if floors.len() > MOST_FLOORS {
            return None;
        }
    }
    Some(if prize_count > 0 { prize_count - explorer.prizes.len() } else { floors.len() })
}

/// The lowest jump, in cells, that opens most of what the highest does. `levels` have their spawns set.
pub(super) fn height_for(levels: &[Level], scale: i32, catalogue: &Catalogue) -> i32 {
    let mut percents = [0; HEIGHTS.len()];
    for level in levels {
        let reach_with = |cells: i32| {
            let movement = Movement { jump: speed_for(cells, level.cell.height, scale), ..Movement::DEFAULT };
            reach_in(level, movement.scaled(scale), catalogue)
        };
        let reaches: Vec<_> = HEIGHTS.into_iter().map_while(reach_with).collect();
        // Every height from the one that was given up on opens all of the map.
        let most = reaches.iter().copied().max().unwrap_or(0) * if reaches.len() < HEIGHTS.len() { 2 } else { 1 };
        for (index, percent) in percents.iter_mut().enumerate() {
            *percent += reaches.get(index).filter(|_| most > 0).map_or(100, |reach| 100 * reach / most);
        }
    }
    let enough = percents.iter().position(|percent| *percent >= 75 * levels.len());
    HEIGHTS[enough.unwrap_or(HEIGHTS.len() - 1)]
}

pub(super) fn reason_for(cells: i32) -> &'static str {
    if cells == HEIGHTS[0] {
        "a higher one opens little more of the maps"
    } else {
        "a lower one leaves much of the maps out of reach"
    }
}
