//! A door, which leads to the other door with the same link in any map of the world.

use crate::art::ART;
use crate::costume::Act;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::part::{Depth, Look, Marks, Part, Things};
use crate::rules::SHOOT;
use crate::signals::Condition;
use crate::stage::{Numbers, Spot, Stage};
use serde::{Deserialize, Serialize};
use talus_sim::{Buttons, Class, Color, Entity, Level, Link, Quad, Rect, Scene};

const CLASS: &str = "door";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Doors {}

pub(super) struct Tuning {
    link: String,
    condition: Condition,
}

impl Part for Doors {
    type Tuning = Tuning;

    const DEPTH: Depth = Depth::Back;

    fn classes() -> Vec<Class> {
        let class = Class::new(
            CLASS,
            48,
            64,
            "Pressing Up here leads to the other door with the same link, in any map of the world.",
        )
        .icon(ART.door.icon(1, 0))
        .link("link", Link::Pair, "", "A name that this door shares with one other")
        .link("signal", Link::NeedsSignals, "", "It is locked until these signals are all on")
        .link("item", Link::NeedsItem, "", "It is locked until the players have this item");
        vec![class.skinned()]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        Tuning { link: entity.text("link").into(), condition: Condition::of(entity) }
    }

    fn exit(things: &Things<Self>, hero: &Hero, stage: &Stage, ledger: &Ledger) -> Option<Spot> {
        if !hero.pressed.has(Buttons::UP) || hero.held.has(SHOOT) || !hero.body.grounded || !hero.can_act() {
            return None;
        }
        let at = hero.body.position;
        let own =
            things.touching(Rect::spanning(at, at)).find(|door| ledger.allows(&door.tuning.condition, stage.rules))?;
        let link = Some(&own.tuning.link).filter(|link| !link.is_empty())?;
        stage.content.levels.iter().enumerate().find_map(|(level, map)| {
            let is_its_pair = |door: &&Entity| door.text("link") == link && (level, door.id) != (hero.level, own.id);
            Some(Spot { level, feet: Some(map.entities_of(CLASS).iter().find(is_its_pair)?.area.feet()) })
        })
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for door in things.near(look.seen) {
            let is_open = look.ledger.allows(&door.tuning.condition, look.stage.rules);
            look.costume(things.entity(door)).acting(Act::ACTIVE.when(is_open)).draw(
                scene,
                ART.door.at(is_open.into(), 0),
                Quad::of(door.area),
            );
        }
    }

    fn chart(level: &Level, _: &Ledger) -> Option<Marks> {
        let places = level.entities_of(CLASS).iter().map(|door| door.area.centre()).collect();
        Some(Marks { label: crate::words::DOOR, color: Color::rgb(0xd9e4f5), places })
    }
}
