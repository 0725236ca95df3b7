//! A spring that throws whoever touches it.

use crate::art::ART;
use crate::costume::Act;
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::part::{Look, Part, Things};
use crate::stage::{Numbers, Stage};
use serde::{Deserialize, Serialize};
use talus_sim::{
    Angle, Archetype, Class, Direction, Entity, InJumps, Mode, PIXEL, Point, Quad, Rect, Scene, Size, Subpixels,
    Terrain, Value,
};

/// Ticks that a spring takes to settle.
const SETTLE_TICKS: u32 = 14;
/// Ticks in which a sideways spring cannot be steered against.
const CONTROL_LOCK: u16 = 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Springs {}

pub(super) struct Tuning {
    direction: Direction,
    speed: i32,
}

impl Part for Springs {
    type Tuning = Tuning;

    fn classes() -> Vec<Class> {
        let (image, frame) = ART.spring.icon(0, 0);
        let class = Class::new("spring", 32, 16, "Throws a player who touches it.")
            .icon((image, Rect { y: frame.height / 2, height: frame.height / 2, ..frame }))
            .property("power", Value::Fraction(10 * PIXEL), "Pixels a tick, at a scale of 1")
            .choice("direction", &["up", "left", "right", "down"], "Which way it throws")
            .standing_for(Archetype::Spring, None);
        vec![class.skinned().in_jumps(InJumps::Spring)]
    }

    fn tune(entity: &Entity, numbers: &Numbers) -> Tuning {
        let direction = Direction::named(entity.text("direction")).unwrap_or(Direction::Up);
        Tuning { direction, speed: numbers.scaled(entity.fraction("power")).clamp(0, numbers.movement.max_speed) }
    }

    fn deflect(
        &self,
        things: &Things<Self>,
        hero: &mut Hero,
        from: Point,
        terrain: &Terrain,
        stage: &Stage,
        ledger: &mut Ledger,
    ) {
        let body = &mut hero.body;
        let area = body.area(stage.movement);
        let back = from - body.position;
        // A body that is still leaving is not thrown again, so the height does not depend on the spring's size.
        let is_leaving = |tuning: &Tuning| body.velocity.along(tuning.direction) > tuning.speed / 2;
        let Some(spring) =
            things.touching(area.union(area.moved(back.x, back.y))).find(|spring| !is_leaving(&spring.tuning))
        else {
            return;
        };
        let Tuning { direction, speed } = spring.tuning;
        if !direction.is_vertical() {
            body.control_lock = CONTROL_LOCK;
            body.faces_left = direction == Direction::Left;
        }
        if !direction.is_vertical() && body.grounded && body.mode == Mode::Floor {
            body.ground_speed = direction.step().x * speed;
        } else {
            let velocity = body.velocity + Subpixels::pointing(direction, speed - body.velocity.along(direction));
            body.launch(velocity, terrain, stage.movement);
        }
        hero.interrupt();
        ledger.note(stage, Kind::Spring, spring.area.centre(), spring.id);
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for spring in things.near(look.seen) {
            let area = spring.area;
            let age = look.ledger.age(look.stage, Kind::Spring, spring.id).filter(|age| *age < SETTLE_TICKS);
            let frame = age.map_or(0, |age| if (2..10).contains(&age) { 2 } else { 1 });
            // At rest the spring fills the lower half of its picture.
            let way = spring.tuning.direction;
            let size = if way.is_vertical() { area.size() } else { area.size().transposed() };
            let angle = Angle::degrees(90 * way.opposite() as i32);
            let entity = things.entity(spring);
            let middle = area.corner().to_subpixels() + Subpixels::new(area.width, area.height) * (PIXEL / 2);
            // A tile is placed as it is meant to look, and a sprite points up.
            let own = if entity.sprite().is_some() {
                Quad::of(area)
            } else {
                Quad::centred(middle, size.to_subpixels(), angle)
            };
            if look.costume(entity).acting(Act::ACTIVE.since(age)).draw_own(scene, own) {
                continue;
            }
            let to_tip =
                (Subpixels::new(area.width, area.height) + Subpixels::pointing(way, size.height)) * (PIXEL / 2);
            let whole = Size::new(size.width, 2 * size.height).to_subpixels();
            let quad = Quad::centred(area.corner().to_subpixels() + to_tip, whole, angle);
            scene.sprite(ART.spring.at(frame, 0), quad);
        }
    }
}
