//! Sensors and movement, on ground that is drawn pixel by pixel.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]
#![expect(clippy::disallowed_types, reason = "floats only draw the ground and state the figures")]

mod faults;
mod numbers;
mod properties;
mod sensors;

use std::sync::Arc;
use talus_sim::*;

const CELL: Size = Size::new(32, 32);
const MOVEMENT: Movement = Movement::DEFAULT;

struct Ground {
    cell: Size,
    layers: Vec<SolidLayer>,
}

impl Ground {
    fn new(cell: Size, size: Size, is_solid: impl Fn(i32, i32) -> bool) -> Self {
        Self { cell, layers: Vec::new() }.with(size, false, is_solid)
    }

    fn with(mut self, size: Size, one_way: bool, is_solid: impl Fn(i32, i32) -> bool) -> Self {
        let pieces: Vec<_> = self.cell.cells_under(Rect::of_size(size)).positions().zip(1..).collect();
        let colliders = pieces.iter().map(|(place, tile)| {
            let corner = self.cell.corner_of(*place);
            let shape = Arc::new(Shape::from_fn(self.cell, |at| is_solid(corner.x + at.x, corner.y + at.y)));
            (*tile, Collider { one_way, ..Collider::new(shape) })
        });
        let cells = pieces.iter().map(|(place, tile)| (*place, Gid(*tile))).collect();
        self.layers.push(SolidLayer {
            cells,
            colliders: Arc::new(colliders.collect()),
            offset: Point::ZERO,
            plane: None,
        });
        self
    }

    fn terrain(&self) -> Terrain<'_> {
        Terrain { cell: self.cell, layers: &self.layers, blocks: &[], plane: Plane::A }
    }

    fn stand(&self, x: i32, y: i32) -> Body {
        Body::standing(Point::new(x, y), &self.terrain(), &MOVEMENT)
    }

    /// The body after each tick.
    fn play_with(&self, movement: &Movement, mut body: Body, stretches: &[(usize, Buttons)]) -> Vec<Body> {
        let ticks = stretches.iter().flat_map(|(ticks, buttons)| std::iter::repeat_n(*buttons, *ticks));
        ticks.map(|buttons| (body.tick(buttons, &self.terrain(), movement), body.clone()).1).collect()
    }

    fn play(&self, body: Body, stretches: &[(usize, Buttons)]) -> Vec<Body> {
        self.play_with(&MOVEMENT, body, stretches)
    }
}

fn flat() -> Ground {
    Ground::new(CELL, Size::new(2048, 512), |_, y| y >= 448)
}

/// The inside of a stadium, whose floor is at 352.
fn racetrack(cell: Size, radius: f64) -> Ground {
    let is_solid = |x: i32, y: i32| {
        (f64::from(x - x.clamp(256, 1024)) + 0.5).hypot(f64::from(y) + 0.5 - (352.0 - radius)) > radius
    };
    Ground::new(cell, Size::new(1280, 512), is_solid)
}

/// The modes in order, each once however long it lasts.
fn modes(path: &[Body]) -> Vec<Mode> {
    path.chunk_by(|a, b| a.mode == b.mode).map(|run| run[0].mode).collect()
}
