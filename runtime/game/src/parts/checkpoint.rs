//! A lantern that players return to.

use crate::art::{self, ART};
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::stage::Stage;
use crate::world::Spot;
use talus_sim::{Class, Content, Entity, Level, Progress, Quad, Scene};

const CLASS: &str = "checkpoint";

pub(crate) fn class() -> Class {
    Class::new(CLASS, 32, 64, "Players return here after a fall, or when all are down.")
        .icon(ART.checkpoint.icon(1, 0))
        .flag("refills", true, "Gives whoever touches it their starting energy back")
}

pub(crate) fn all(level: &Level) -> &[Entity] {
    level.entities_of(CLASS)
}

pub(crate) fn is_lit(level: &Level, checkpoint: &Entity, progress: &Progress) -> bool {
    progress.checkpoint.as_ref().is_some_and(|(map, id)| *id == checkpoint.id && *map == level.name)
}

/// `None` also if an edit has removed it.
pub(crate) fn current(content: &Content, progress: &Progress) -> Option<Spot> {
    content.levels.iter().enumerate().find_map(|(index, level)| {
        let lit = all(level).iter().find(|checkpoint| is_lit(level, checkpoint, progress))?;
        Some(Spot { level: index, feet: Some(lit.area.feet()) })
    })
}

pub(crate) fn touch(hero: &mut Hero, stage: &Stage, ledger: &mut Ledger) {
    let (level, reach) = (&*stage.level, hero.reach(stage));
    let Some(checkpoint) = all(level).iter().find(|checkpoint| checkpoint.area.overlaps(reach)) else { return };
    if checkpoint.flag("refills") {
        hero.energy = hero.energy.max(Hero::start_energy(stage.rules));
    }
    // Only arriving lights it: two players who stand at two checkpoints would take turns for ever.
    let has_arrived = !checkpoint.area.overlaps(hero.last_area(stage)) || ledger.progress.checkpoint.is_none();
    if has_arrived && !is_lit(level, checkpoint, &ledger.progress) {
        ledger.gain().checkpoint = Some((level.name.clone(), checkpoint.id));
        ledger.note(stage, Kind::Checkpoint, checkpoint.area.centre(), checkpoint.id);
    }
}

pub(crate) fn draw(scene: &mut Scene, stage: &Stage, ledger: &Ledger) {
    for checkpoint in all(&stage.level) {
        let frame = if is_lit(&stage.level, checkpoint, &ledger.progress) { 1 + stage.beat(8) } else { 0 };
        art::draw(scene, checkpoint, ART.checkpoint.at(frame, 0), Quad::of(checkpoint.area));
    }
}
