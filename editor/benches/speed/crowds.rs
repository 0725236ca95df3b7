//! Ticks of levels with very many of one thing, or with one very large thing.

use crate::middle;
use std::sync::Arc;
use std::time::{Duration, Instant};
use talus_game::{BREAKABLE, PICKUP, Platformer, SHOOT};
use talus_sim::*;

const CELL: Size = Size::new(32, 32);
const FLOOR_ROW: i32 = 60;
const FLOOR: i32 = FLOOR_ROW * CELL.height;
const COLUMNS: i32 = 4000;
const GROUND: Gid = Gid(1);
const GEM: Gid = Gid(2);
const BLOCK: Gid = Gid(3);

/// One player on a long floor.
struct Course {
    content: Content,
    state: Box<dyn State>,
}

/// Objects of one class, with its default properties.
fn objects(class: &str, areas: impl Iterator<Item = Rect>) -> Vec<Entity> {
    let classes = Platformer.catalogue().classes;
    let declared = classes.iter().filter(|own| own.name == class).flat_map(|own| &own.properties);
    let properties: Vec<_> = declared.map(|property| (property.name.to_owned(), property.default.clone())).collect();
    let entity = |(id, area)| Entity {
        id,
        class: class.into(),
        area,
        properties: properties.iter().cloned().collect(),
        ..Entity::default()
    };
    (1..).zip(areas).map(entity).collect()
}

impl Course {
    /// `tiles` stand on the floor, each in its column.
    fn new(tiles: impl IntoIterator<Item = (i32, Gid)>, entities: Vec<Entity>) -> Self {
        let floor = (0..COLUMNS).map(|x| (CellPos::new(x, FLOOR_ROW), GROUND));
        let cells: Grid =
            floor.chain(tiles.into_iter().map(|(x, gid)| (CellPos::new(x, FLOOR_ROW - 1), gid))).collect();
        let full = Collider::new(Arc::new(Shape::from_fn(CELL, |_| true)));
        let colliders = Arc::new([(GROUND.0, full.clone()), (BLOCK.0, full)].into_iter().collect());
        let roles = Arc::new([(GEM.0, PICKUP), (BLOCK.0, BREAKABLE)].into_iter().collect());
        let offset = Point::ZERO;
        let level = Level {
            cell: CELL,
            bounds: CELL.pixels_of(CellRect::new(0, 0, COLUMNS, FLOOR_ROW + 1)),
            solids: vec![SolidLayer { cells: cells.clone(), colliders, offset, plane: None }],
            roles: vec![RoleLayer { id: 1, cells, roles, offset, drawn: None, solid: Some(0) }],
            entities: Arc::new(entities),
            spawn: Point::new(48, FLOOR),
            ..Level::default()
        };
        let content =
            Content { settings: Settings::new(String::new(), PIXEL), levels: vec![level], media: Arc::default() };
        Self { state: Platformer.start(&content, &Start::default()), content }
    }

    /// The time of each tick.
    fn play(&mut self, ticks: usize, buttons: Buttons) -> Vec<Duration> {
        let tick = |_| {
            let began = Instant::now();
            self.state.update(&self.content, &Inputs::of(&[buttons]));
            began.elapsed()
        };
        (0..ticks).map(tick).collect()
    }

    fn idle(&mut self) -> Duration {
        self.play(300, Buttons::NONE);
        middle(self.play(1000, Buttons::NONE))
    }
}

/// Crates that stand side by side, `gap` apart and `drop` above the floor.
fn crates(count: i32, gap: i32, drop: i32) -> Vec<Entity> {
    objects("crate", (0..count).map(|index| Rect::new(3000 + index * (32 + gap), FLOOR - 32 - drop, 32, 32)))
}

pub(crate) fn measure() -> anyhow::Result<()> {
    for gems in [0, 1000] {
        let mut course = Course::new((4..4 + gems).map(|x| (x, GEM)), Vec::new());
        course.play(5600, Buttons::RIGHT);
        println!("An idle tick after {} collected tiles: {:.2?}", course.state.progress().count("gems"), course.idle());
    }

    // They land within 20 ticks, and sleep 20 ticks after they have come to rest.
    let awake = |entities| middle(Course::new([], entities).play(40, Buttons::NONE).split_off(20));
    for count in [120, 140, 400] {
        println!(
            "{count} awake crates: {:.2?} apart, {:.2?} in a row",
            awake(crates(count, 96, 32)),
            awake(crates(count, 0, 32))
        );
    }
    let large = objects("crate", [Rect::new(3000, FLOOR - 1024 - 32, 1024, 1024)].into_iter());
    println!("One awake crate of 1,024 px: {:.2?}", awake(large));

    for count in [0, 100] {
        let mut course = Course::new((4..14).map(|x| (x, BLOCK)), crates(count, 96, 0));
        course.play(100, Buttons::NONE);
        let mut times = Vec::new();
        for _ in 0..8 {
            let shot = [course.play(1, SHOOT), course.play(59, Buttons::NONE)].concat();
            times.extend(shot.into_iter().max());
        }
        let broken = course.state.progress().count("blocks");
        println!(
            "The slowest tick of a shot, over {broken} broken blocks, with {count} crates asleep: {:.2?}",
            middle(times)
        );
    }

    for class in ["platform", "gate"] {
        let areas = (0..10_000).map(|index| Rect::new(600 + index / 10 * 120, 160 + index % 10 * 160, 64, 16));
        println!("A tick among 10,000 of the class {class}: {:.2?}", Course::new([], objects(class, areas)).idle());
    }
    Ok(())
}
