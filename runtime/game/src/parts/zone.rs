//! A rectangle that changes how players move in it or on it.

use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::medium::Medium;
use crate::part::{Depth, Look, Part, Thing, Things};
use crate::rules::changes_in;
use crate::rules::{ICE, MUD, WATER};
use crate::signals::Condition;
use crate::stage::{Numbers, Stage};
use serde::{Deserialize, Serialize};
use talus_sim::{
    Class, Color, Command, Direction, Entity, Link, MovementChanges, PIXEL, Point, Quad, Rect, Scene, Subpixels, Value,
};

/// In the order of [`Kind`].
const KINDS: [&str; 6] = ["water", "ice", "mud", "wind", "conveyor", "plain"];
/// At a scale of 1: the distance between the streaks that show wind and conveyors.
const STREAK_GAP: i32 = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Water,
    Ice,
    Mud,
    Wind,
    Conveyor,
    Plain,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Zones {}

pub(super) struct Tuning {
    kind: Kind,
    changes: MovementChanges,
    /// Of wind or a conveyor.
    push: Subpixels,
    condition: Condition,
}

/// Short lines that drift as the zone pushes.
fn draw_streaks(zone: &Thing<Zones>, scene: &mut Scene, look: &Look) {
    let stage = look.stage;
    let push = zone.tuning.push;
    let gap = stage.scaled(STREAK_GAP);
    let shown = zone.area.intersection(look.seen);
    let drifted =
        |speed: i32| (i64::from(speed) * i64::from(stage.clock) / i64::from(PIXEL)).rem_euclid(gap.into()) as i32;
    let thin = stage.scaled(1).max(1);
    let size = if push.y == 0 { Point::new(gap / 4, thin) } else { Point::new(thin, gap / 4) };
    let first = shown.corner() - zone.area.corner();
    let grid = Rect::new(first.x / gap - 2, first.y / gap - 2, shown.width / gap + 4, shown.height / gap + 4);
    for place in grid.positions() {
        // Every other line is out of step.
        let stagger =
            if push.y == 0 { Point::new(place.y % 2 * gap / 2, 0) } else { Point::new(0, place.x % 2 * gap / 2) };
        let corner = zone.area.corner() + place * gap + stagger + Point::new(drifted(push.x), drifted(push.y));
        let streak = Rect::new(corner.x, corner.y, size.x, size.y).intersection(shown);
        if !streak.is_empty() {
            scene.fill(streak, Color::WHITE.with_alpha(130));
        }
    }
}

impl Part for Zones {
    type Tuning = Tuning;

    const DEPTH: Depth = Depth::Over;

    fn classes() -> Vec<Class> {
        let help = "Changes how players move. Ice, mud and a conveyor act on whoever stands in it or on it.";
        let class = Class::new("movement_zone", 160, 96, help)
            .choice("kind", &KINDS, "What it is; plain makes only its own changes")
            .link("changes", Link::Changes, "", "Any numbers of [movement], as in gravity=20 jump=150%")
            .choice("direction", &["right", "left", "up", "down"], "Of wind or a conveyor")
            .property("speed", Value::Fraction(2 * PIXEL), "Of wind or a conveyor, in pixels a tick at a scale of 1")
            .flag("tinted", true, "It shows as a colour, unless it has a sprite")
            .link("signal", Link::NeedsSignals, "", "It acts only while these signals are on")
            .stretchy()
            .skinned();
        vec![class]
    }

    fn tune(entity: &Entity, numbers: &Numbers) -> Tuning {
        let index = KINDS.iter().position(|kind| *kind == entity.text("kind")).unwrap_or(0);
        let direction = Direction::named(entity.text("direction")).unwrap_or(Direction::Right);
        let speed = numbers.scaled(entity.fraction("speed")).clamp(0, numbers.movement.max_speed);
        Tuning {
            kind: [Kind::Water, Kind::Ice, Kind::Mud, Kind::Wind, Kind::Conveyor, Kind::Plain][index],
            changes: changes_in(entity.text("changes")),
            push: Subpixels::pointing(direction, speed),
            condition: Condition::of(entity),
        }
    }

    fn surround(&self, things: &Things<Self>, hero: &Hero, stage: &Stage, ledger: &Ledger, medium: &mut Medium) {
        let body = hero.area(stage);
        let feet = Rect { y: body.bottom() - 1, height: 2 * i32::from(hero.body.grounded), ..body };
        for zone in things.touching(body.grown(1)).filter(|zone| ledger.allows(&zone.tuning.condition, stage.rules)) {
            let Tuning { kind, ref changes, push, .. } = zone.tuning;
            let is_ground = matches!(kind, Kind::Ice | Kind::Mud | Kind::Conveyor);
            let is_felt = if is_ground { zone.area.overlaps(feet) } else { zone.area.contains(body.centre()) };
            if !is_felt {
                continue;
            }
            match kind {
                Kind::Water => medium.add_role(WATER, stage),
                Kind::Ice => medium.add_role(ICE, stage),
                Kind::Mud => medium.add_role(MUD, stage),
                Kind::Wind => medium.add_push(push, false),
                Kind::Conveyor => medium.add_push(Subpixels::new(push.x, 0), true),
                Kind::Plain => {}
            }
            medium.change(changes, stage);
        }
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        let stage = look.stage;
        for zone in things.touching(look.seen).filter(|zone| look.ledger.allows(&zone.tuning.condition, stage.rules)) {
            let entity = things.entity(zone);
            let first = scene.commands.len();
            if look.costume(entity).draw_own(scene, Quad::of(zone.area)) {
                // It is drawn over whoever is inside, who must still be seen.
                for command in &mut scene.commands[first..] {
                    if let Command::Sprite(sprite) = command {
                        sprite.tint = sprite.tint.times(Color::WHITE.with_alpha(160));
                    }
                }
                continue;
            }
            if !entity.flag("tinted") {
                continue;
            }
            let surface = Rect { height: stage.scaled(2).max(1).min(zone.area.height), ..zone.area };
            match zone.tuning.kind {
                Kind::Water => {
                    scene.fill(zone.area, Color::rgb(0x2f7fdc).with_alpha(110));
                    scene.fill(surface, Color::rgb(0xd5f2ff).with_alpha(200));
                }
                Kind::Ice => scene.fill(zone.area, Color::rgb(0xc8f0ff).with_alpha(110)),
                Kind::Mud => scene.fill(zone.area, Color::rgb(0x4a2c17).with_alpha(150)),
                Kind::Wind | Kind::Conveyor => draw_streaks(zone, scene, look),
                Kind::Plain => scene.fill(zone.area, Color::rgb(0xd79bff).with_alpha(50)),
            }
        }
    }
}
