//! Where the player starts, and whether that is a place to stand.

use super::{Baked, Placed};
use crate::Problem;
use std::sync::Arc;
use talus_sim::{Body, Direction, Level, Movement, Plane, Point, Rect, Settings, Solids, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    pub feet: Point,
    /// Whether the map has a spawn object.
    pub is_placed: bool,
    pub has_floor: bool,
    pub is_buried: bool,
}

impl Spawn {
    /// A warning if the map has no spawn. That is no fault in a room that is walked into.
    pub fn missing(&self, baked: &Baked) -> Option<Problem> {
        let message = if self.has_floor {
            "the map has no object of class `spawn`, so the player starts on the first free ground"
        } else {
            "the map has no spawn, and no ground to start on"
        };
        (!self.is_placed).then(|| Problem::warning(&baked.path, message).at(self.feet, baked.map.cell))
    }

    /// A warning if its spawn is no place to stand.
    pub(crate) fn misplaced(&self, baked: &Baked) -> Option<Problem> {
        let message = match (self.is_placed, self.has_floor) {
            (true, _) if self.is_buried => "the spawn is inside a wall or the ground; move it into the open",
            (true, false) => "the spawn has no floor under it, so the player falls out of the map",

            _ => return None,
        };
        Some(Problem::warning(&baked.path, message).at(self.feet, baked.map.cell))
    }
}

/// From the left, and then from the top: the first floor inside the map with room for the body.
fn first_free_ground(level: &Level, terrain: &Terrain, movement: &Movement) -> Option<Point> {
    let extents = level
        .solids
        .iter()
        .map(|solid| level.cell.pixels_of(solid.cells.extent()).moved(solid.offset.x, solid.offset.y));
    let solid = extents.fold(Rect::default(), Rect::union).intersection(level.bounds);
    let size = movement.body_size();
    let columns = (solid.x + level.cell.width / 2..solid.right()).step_by(level.cell.width as usize);
    let mut surfaces = columns
        .filter(|x| (level.bounds.x + movement.half_width..level.bounds.right() - movement.half_width).contains(x))
        .flat_map(|x| {
            let mut y = solid.y.max(level.bounds.y + size.height) - 1;
            std::iter::from_fn(move || {
                // A gap that the body fits in is never stepped over.
                y = (y..solid.bottom())
                    .step_by(size.height as usize)
                    .find(|y| !terrain.is_solid(Point::new(x, *y), Solids::Both))?;
                y += terrain.cast(Point::new(x, y), Direction::Down, solid.bottom() - y, Solids::Both)?.distance;
                Some(Point::new(x, y))
            })
        });
    surfaces.find(|feet| {
        terrain.is_clear(Rect::new(feet.x - movement.half_width, feet.y - size.height, size.width, size.height))
    })
}

impl Baked {
    /// One of our own class comes before one that a rule has made a spawn.
    pub fn spawn_object(&self) -> Option<&Arc<Placed>> {
        let spawns = self.map.layers.iter().filter_map(|layer| self.objects.get(&layer.id())?.spawn.as_ref());
        spawns.min_by_key(|placed| placed.rule.is_some())
    }

    /// The level with its spawn set. Without a spawn object this searches the map; with one it only copies pointers.
    pub fn playable(&self, settings: &Settings) -> (Level, Spawn) {
        let movement = settings.scaled_movement();
        let terrain = self.level.terrain(Plane::A, &[]);
        let bounds = self.level.bounds;
        let placed = self.spawn_object().map(|placed| placed.feet());
        let feet = placed.or_else(|| first_free_ground(&self.level, &terrain, &movement)).unwrap_or(bounds.centre());
        let feet = Point::new(feet.x.clamp(-4_500_000, 4_500_000), feet.y.clamp(-4_500_000, 4_500_000));
        let body = Body::standing(feet, &terrain, &movement);
        let area = body.area(&movement);
        let shift = body.position - feet + Point::new(0, movement.half_height + 1);
        let has_floor = (area.x..area.right()).any(|x| {
            terrain
                .cast(Point::new(x, area.bottom()), Direction::Down, bounds.bottom() - area.bottom(), Solids::Both)
                .is_some()
        });
        // On a slope the box rests a little above the feet.
        let is_buried = !terrain.is_clear(area)
            || shift.x.abs().max(shift.y.abs()) > movement.half_width + movement.step_height / 2;
        let bounds = if self.map.is_infinite { bounds.union(area) } else { bounds };
        (
            Level { spawn: feet, bounds, ..self.level.clone() },
            Spawn { feet, is_placed: placed.is_some(), has_floor, is_buried },
        )
    }
}
