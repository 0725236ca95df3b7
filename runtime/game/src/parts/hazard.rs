//! A saw or a row of spikes. Its place is a function of the tick, so it has no state.

use super::platform::swung;
use crate::art::{ART, draw_in_parts, draw_own};
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::stage::Stage;
use talus_sim::{Class, PIXEL, Quad, Rect, Scene};

const CLASS: &str = "hazard";

pub(crate) fn class() -> Class {
    Class::new(CLASS, 32, 32, "Hurts whoever touches it, and may move to and fro.")
        .icon(ART.hazards.icon(0, 0))
        .choice("look", &["saw", "spikes", "none"], "Its built-in picture; none is for a zone over painted danger")
        .integer("damage", 20, "The energy that it takes")
        .travels(0)
}

pub(crate) fn touch(hero: &mut Hero, stage: &Stage, ledger: &mut Ledger) {
    for hazard in stage.level.entities_of(CLASS) {
        let area = swung(hazard, stage.tick);
        // The picture's corners are empty.
        if area.grown(-area.width.min(area.height) / 8).overlaps(hero.reach(stage)) {
            hero.hurt(hazard.integer("damage"), area.centre(), stage, ledger);
        }
    }
}

pub(crate) fn draw(scene: &mut Scene, stage: &Stage, blend: i32) {
    for hazard in stage.level.entities_of(CLASS).iter().filter(|hazard| !hazard.area.is_empty()) {
        let [was, is] = [stage.tick.saturating_sub(1), stage.tick].map(|tick| swung(hazard, tick).corner() * PIXEL);
        let quad = Quad::of(Rect::of_size(hazard.area.size())).moved(was.toward(is, blend));
        match (hazard.text("look"), hazard.area.width / stage.scaled(ART.hazards.frame.width)) {
            _ if draw_own(scene, hazard, quad) => {}
            ("none", _) => {}
            ("saw", _) => scene.sprite(ART.hazards.at(stage.beat(2), 0), quad),
            (_, ..2) => scene.sprite(ART.hazards.at(stage.beat(10), 1), quad),
            (_, count) => draw_in_parts(scene, quad, count, |_| ART.hazards.at(stage.beat(10), 1)),
        }
    }
}
