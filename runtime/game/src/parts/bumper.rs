//! A round bumper, which throws whoever touches it away from its middle.

use crate::art::{ART, row};
use crate::costume::Act;
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::{Count, Ledger};
use crate::part::{Look, Part, Thing, Things};
use crate::stage::{Numbers, Stage};
use crate::swing::Swing;
use serde::{Deserialize, Serialize};
use talus_sim::{Class, Entity, PIXEL, Point, Rect, Scene, Terrain, Value};

/// It is lit for this long, and throws nobody again until then.
const LIT_TICKS: u32 = 8;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Bumpers {}

pub(super) struct Tuning {
    speed: i32,
    score: i32,
    swing: Swing,
}

fn lit_for(id: u32, stage: &Stage, ledger: &Ledger) -> Option<u32> {
    ledger.age(stage, Kind::Bump, id).filter(|age| *age < LIT_TICKS)
}

impl Part for Bumpers {
    type Tuning = Tuning;

    fn classes() -> Vec<Class> {
        let class = Class::new("round_bumper", 32, 32, "Throws a player who touches it away from its middle.")
            .icon(ART.parts.icon(0, row::BUMPER))
            .property("power", Value::Fraction(8 * PIXEL), "Pixels a tick, at a scale of 1")
            .integer("score", 0, "The points for each touch")
            .travels(0)
            .skinned();
        vec![class]
    }

    fn tune(entity: &Entity, numbers: &Numbers) -> Tuning {
        let speed = numbers.scaled(entity.fraction("power")).clamp(0, numbers.movement.max_speed);
        Tuning { speed, score: entity.integer("score"), swing: Swing::of(entity) }
    }

    fn range(entity: &Entity, tuning: &Tuning) -> Rect {
        tuning.swing.range(entity.area)
    }

    fn deflect(
        &self,
        things: &Things<Self>,
        hero: &mut Hero,
        _: Point,
        _: &Terrain,
        stage: &Stage,
        ledger: &mut Ledger,
    ) {
        let reach = hero.reach(stage);
        for bumper in things.near(reach) {
            let area = bumper.tuning.swing.area_at(bumper.area, stage.clock);
            let gap = reach.nearest_to(area.centre()) - area.centre();
            let radius = i64::from(area.width.min(area.height) / 2);
            if i64::from(gap.x).pow(2) + i64::from(gap.y).pow(2) > radius.pow(2)
                || lit_for(bumper.id, stage, ledger).is_some()
            {
                continue;
            }
            let away = hero.last_area(stage).centre() - area.centre();
            let away = if away == Point::ZERO { Point::new(0, -1) } else { away };
            hero.throw((away * 16).at_speed(bumper.tuning.speed), stage);
            ledger.add_many(Count::Score, bumper.tuning.score);
            ledger.note(stage, Kind::Bump, area.centre(), bumper.id);
        }
    }

    fn area_of(&self, thing: &Thing<Self>, stage: &Stage) -> Option<Rect> {
        Some(thing.tuning.swing.area_at(thing.area, stage.clock))
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for bumper in things.near(look.seen) {
            let lit = lit_for(bumper.id, look.stage, look.ledger);
            let quad = look.between(bumper.tuning.swing.areas(bumper.area, look.stage.clock));
            let built_in = ART.parts.at(lit.is_some().into(), row::BUMPER);
            look.costume(things.entity(bumper)).acting(Act::ACTIVE.since(lit)).draw(scene, built_in, quad);
        }
    }
}
