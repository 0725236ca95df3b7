//! A saw or a row of spikes. Its place is a function of the tick, so it has no state.

use crate::art::{ART, draw_in_parts};
use crate::costume::Costume;
use crate::hero::Hero;
use crate::part::{Look, Part, Thing, Things, Tick};
use crate::stage::{Numbers, Stage};
use crate::swing::Swing;
use serde::{Deserialize, Serialize};
use talus_sim::{Archetype, Class, Entity, Rect, Scene};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Hazards {}

pub(super) struct Tuning {
    damage: i32,
    swing: Swing,
}

impl Part for Hazards {
    type Tuning = Tuning;

    fn classes() -> Vec<Class> {
        let class = Class::new("hazard", 32, 32, "Hurts whoever touches it, and may travel.")
            .icon(ART.hazards.icon(0, 0))
            .choice("look", &["saw", "spikes", "none"], "Its built-in picture; none is for a zone over painted danger")
            .integer("damage", 20, "The energy that it takes")
            .travels(0)
            .standing_for(Archetype::Saw, None)
            .standing_for(Archetype::Spikes, Some(("look", "spikes")))
            .standing_for(Archetype::DangerZone, Some(("look", "none")));
        vec![class.skinned_by(&[("saw", Some(("look", "saw"))), ("spikes", Some(("look", "spikes")))])]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        Tuning { damage: entity.integer("damage"), swing: Swing::of(entity) }
    }

    fn range(entity: &Entity, tuning: &Tuning) -> Rect {
        tuning.swing.range(entity.area)
    }

    fn touch(&mut self, things: &Things<Self>, hero: &mut Hero, tick: &mut Tick) {
        let stage = tick.stage;
        for hazard in things.near(hero.reach(stage)) {
            let area = hazard.tuning.swing.area_at(hazard.area, stage.clock);
            // The picture's corners are empty.
            if area.grown(-area.width.min(area.height) / 8).overlaps(hero.reach(stage)) {
                hero.hurt(hazard.tuning.damage, area.centre(), stage, tick.ledger);
            }
        }
    }

    fn area_of(&self, thing: &Thing<Self>, stage: &Stage) -> Option<Rect> {
        Some(thing.tuning.swing.area_at(thing.area, stage.clock))
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        let stage = look.stage;
        for hazard in things.near(look.seen).filter(|hazard| !hazard.area.is_empty()) {
            let quad = look.between(hazard.tuning.swing.areas(hazard.area, stage.clock));
            let entity = things.entity(hazard);
            if Costume::new(&stage.content.media, entity, entity.text("look")).draw_own(scene, quad) {
                continue;
            }
            let spikes = ART.hazards.at(stage.beat(10), 1);
            match (entity.text("look"), hazard.area.width / stage.scaled(ART.hazards.frame.width)) {
                ("none", _) => {}
                ("saw", _) => scene.sprite(ART.hazards.at(stage.beat(2), 0), quad),
                (_, ..2) => scene.sprite(spikes, quad),
                (_, count) => draw_in_parts(scene, quad, count, |_| spikes),
            }
        }
    }
}
