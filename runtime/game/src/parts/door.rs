//! A door, which leads to the other door with the same link in any map of the world.

use crate::art::{self, ART};
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::stage::Stage;
use crate::world::Spot;
use talus_sim::{Buttons, Class, Content, Entity, Level, Link, Quad, Scene};

const CLASS: &str = "door";

pub(crate) fn class() -> Class {
    Class::new(CLASS, 48, 64, "Pressing Up here leads to the other door with the same link, in any map of the world.")
        .icon(ART.door.icon(1, 0))
        .link("link", Link::Pair, "", "A name that this door shares with one other")
        .link("signal", Link::NeedsSignals, "", "It is locked until these signals are all on")
        .link("item", Link::NeedsItem, "", "It is locked until the players have this item")
}

pub(crate) fn all(level: &Level) -> &[Entity] {
    level.entities_of(CLASS)
}

/// Where the hero comes out, if it goes into a door on this tick.
pub(crate) fn entered_by(hero: &Hero, content: &Content, ledger: &Ledger) -> Option<Spot> {
    let is_entering = hero.pressed.has(Buttons::UP) && !hero.held.has(Buttons::SHOOT);
    (is_entering && hero.body.grounded && hero.can_act()).then_some(())?;
    let is_open_here =
        |door: &&Entity| door.area.contains(hero.body.position) && ledger.allows(door, &content.settings.rules);
    let own = all(&content.levels[hero.level]).iter().find(is_open_here)?;
    let link = Some(own.text("link")).filter(|link| !link.is_empty())?;
    content.levels.iter().enumerate().find_map(|(level, map)| {
        let other =
            all(map).iter().find(|door| door.text("link") == link && (level, door.id) != (hero.level, own.id))?;
        Some(Spot { level, feet: Some(other.area.feet()) })
    })
}

pub(crate) fn draw(scene: &mut Scene, stage: &Stage, ledger: &Ledger) {
    for door in all(&stage.level) {
        art::draw(scene, door, ART.door.at(ledger.allows(door, stage.rules).into(), 0), Quad::of(door.area));
    }
}
