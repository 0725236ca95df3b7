//! One character running and jumping over hills, beside rapier2d's character controller on the same hills.

use crate::median;
use rapier2d::control::{CharacterAutostep, CharacterLength, KinematicCharacterController};
use rapier2d::prelude::{ColliderBuilder, Cuboid, PhysicsWorld, Pose, Vector};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::Arc;
use talus_sim::*;

const CELL: Size = Size::new(32, 32);
const COLUMNS: i32 = 2000;
const TICKS: u32 = 10_000;

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: it only counts, and leaves the work to the system's allocator.
#[expect(unsafe_code, reason = "an allocator cannot be written without")]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.realloc(pointer, layout, size) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Flats, and slopes of 1 in 4 and 1 in 2, in stretches of four cells.
fn ground_at(x: i32) -> i32 {
    let depths = [320, 320, 288, 288, 224, 288, 320, 320];
    let stretch = (x / 128) as usize;
    let along = x % 128;
    depths[stretch % 8] + (depths[(stretch + 1) % 8] - depths[stretch % 8]) * along / 128
}

fn is_jumping(tick: u32) -> bool {
    tick % 200 >= 170
}

/// Returns how far it ran.
fn ours(terrain: &Terrain) -> i32 {
    let mut body = Body::standing(Point::new(64, 320), terrain, &Movement::DEFAULT);
    for tick in 0..TICKS {
        body.tick(
            if is_jumping(tick) { Buttons::RIGHT | Buttons::JUMP } else { Buttons::RIGHT },
            terrain,
            &Movement::DEFAULT,
        );
    }
    body.position.x
}

/// In pixels, with y up, as the controller expects.
fn rapiers(world: &PhysicsWorld) -> i32 {
    let queries = world.query_pipeline();
    let shape = Cuboid::new(Vector::new(9.5, 19.5));
    let length = CharacterLength::Absolute;
    let autostep =
        Some(CharacterAutostep { max_height: length(11.0), min_width: length(4.0), include_dynamic_bodies: false });
    let controller =
        KinematicCharacterController { autostep, snap_to_ground: Some(length(14.0)), ..Default::default() };
    let mut at = Vector::new(64.0, -299.0);
    let mut rise = 0.0;
    let mut is_grounded = true;
    for tick in 0..TICKS {
        rise = if !is_grounded {
            rise - 56.0 / 256.0
        } else if is_jumping(tick) && !is_jumping(tick.saturating_sub(1)) {
            6.5
        } else {
            -0.2
        };
        let moved = controller.move_shape(
            1.0 / 60.0,
            &queries,
            &shape,
            &Pose::from_translation(at),
            Vector::new(6.0, rise),
            drop,
        );
        at += moved.translation;
        is_grounded = moved.grounded && rise < 1.0;
    }
    at.x as i32
}

pub(crate) fn measure() -> anyhow::Result<()> {
    let place = |cell: CellPos| Gid((cell.y * 32 + cell.x % 32) as u32);
    let collider = |cell: CellPos| {
        let shape = Shape::from_fn(CELL, |at| cell.y * 32 + at.y >= ground_at(cell.x * 32 + at.x));
        (!shape.is_empty()).then(|| (place(cell).0, Collider::new(Arc::new(shape))))
    };
    let colliders = Arc::new(CellRect::new(0, 6, 32, 6).positions().filter_map(collider).collect());
    let cells = CellRect::new(0, 6, COLUMNS, 6).positions().map(|cell| (cell, place(cell))).collect();
    let terrain = Terrain {
        cell: CELL,
        layers: &[SolidLayer { cells, colliders, offset: Point::ZERO, plane: None }],
        blocks: &[],
        plane: Plane::A,
    };
    let mut world = PhysicsWorld::new();
    let corners = (0..=COLUMNS).map(|column| Vector::new(column as f32 * 32.0, -ground_at(column * 32) as f32));
    world.insert_collider(ColliderBuilder::polyline(corners.collect(), None), None);
    world.step();

    let counted = |run: &dyn Fn() -> i32| {
        let before = ALLOCATIONS.get();
        let distance = run();
        let after = ALLOCATIONS.get();
        format!("{:.2?} and {} allocations over {distance} px", median(9, run) / TICKS, after - before)
    };
    println!(
        "A character's tick takes {}; rapier2d's controller takes {}",
        counted(&|| ours(&terrain)),
        counted(&|| rapiers(&world))
    );
    Ok(())
}
