//! A pressure plate.

use crate::art::{self, ART};
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::rigid::Props;
use crate::stage::Stage;
use talus_sim::{Class, Link, Quad, Scene};

const CLASS: &str = "plate";

pub(crate) fn class() -> Class {
    Class::new(CLASS, 48, 8, "Its signal is on while a player, a crate or a ball is on it.")
        .icon(ART.plate.icon(0, 0))
        .link("signal", Link::SendsSignal, "", "A name that gates, doors and platforms wait for")
        .flag("heavy", false, "Only crates and balls press it")
}

/// `pressed` holds the ids of the plates that are down.
pub(crate) fn update(pressed: &mut Vec<u32>, heroes: &[&mut Hero], props: &Props, stage: &Stage, ledger: &mut Ledger) {
    let were_pressed = std::mem::take(pressed);
    for plate in stage.level.entities_of(CLASS) {
        let standing = heroes.iter().filter(|hero| hero.body.grounded && !plate.flag("heavy"));
        let mut weights = standing.map(|hero| hero.body.area(&stage.movement)).chain(props.areas());
        if weights.any(|weight| weight.overlaps(plate.area)) {
            pressed.push(plate.id);
            ledger.send(plate, Some(1));
            if !were_pressed.contains(&plate.id) {
                ledger.note(stage, Kind::Plate, plate.area.centre(), plate.id);
            }
        }
    }
}

pub(crate) fn draw(scene: &mut Scene, stage: &Stage, pressed: &[u32]) {
    for plate in stage.level.entities_of(CLASS) {
        art::draw(scene, plate, ART.plate.at(pressed.contains(&plate.id).into(), 0), Quad::of(plate.area));
    }
}
