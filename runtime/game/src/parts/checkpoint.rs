//! A lantern that players return to.

use crate::art::ART;
use crate::costume::Act;
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::part::{Depth, Look, Marks, Part, Things, Tick};
use crate::stage::{Numbers, Spot};
use serde::{Deserialize, Serialize};
use talus_sim::{Archetype, Class, Color, Content, Entity, Level, Progress, Quad, Scene};

const CLASS: &str = "checkpoint";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Checkpoints {
    /// A bit for each hero who touched one on the last tick, by id.
    visitors: u32,
}

pub(super) struct Tuning {
    refills: bool,
}

fn is_lit(level: &Level, id: u32, progress: &Progress) -> bool {
    progress.checkpoint.as_ref().is_some_and(|(map, lit)| *lit == id && *map == level.name)
}

impl Part for Checkpoints {
    type Tuning = Tuning;

    const DEPTH: Depth = Depth::Back;

    fn classes() -> Vec<Class> {
        let class = Class::new(CLASS, 32, 64, "Players return here after a fall, or when all are down.")
            .icon(ART.checkpoint.icon(1, 0))
            .flag("refills", true, "Gives whoever touches it their starting energy back")
            .standing_for(Archetype::Checkpoint, None);
        vec![class.skinned()]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        Tuning { refills: entity.flag("refills") }
    }

    fn touch(&mut self, things: &Things<Self>, hero: &mut Hero, tick: &mut Tick) {
        let Tick { stage, ledger, .. } = tick;
        let visitor = 1 << hero.id;
        let was_there = self.visitors & visitor != 0;
        self.visitors &= !visitor;
        let Some(checkpoint) = things.touching(hero.reach(stage)).next() else { return };
        self.visitors |= visitor;
        if checkpoint.tuning.refills {
            hero.energy = hero.energy.max(Hero::start_energy(stage.rules));
        }
        // Only arriving lights it: two players who stand at two checkpoints would take turns for ever.
        let has_arrived =
            !was_there || !checkpoint.area.overlaps(hero.last_area(stage)) || ledger.progress.checkpoint.is_none();
        if has_arrived && !is_lit(stage.level, checkpoint.id, &ledger.progress) {
            ledger.gain().checkpoint = Some((stage.level.name.clone(), checkpoint.id));
            ledger.note(stage, Kind::Checkpoint, checkpoint.area.centre(), checkpoint.id);
        }
    }

    /// `None` also if an edit has removed the one that is lit.
    fn home(content: &Content, progress: &Progress) -> Option<Spot> {
        content.levels.iter().enumerate().find_map(|(index, level)| {
            let lit = level.entities_of(CLASS).iter().find(|checkpoint| is_lit(level, checkpoint.id, progress))?;
            Some(Spot { level: index, feet: Some(lit.area.feet()) })
        })
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for checkpoint in things.near(look.seen) {
            let frame =
                if is_lit(look.stage.level, checkpoint.id, &look.ledger.progress) { 1 + look.stage.beat(8) } else { 0 };
            look.costume(things.entity(checkpoint)).acting(Act::ACTIVE.when(frame > 0)).draw(
                scene,
                ART.checkpoint.at(frame, 0),
                Quad::of(checkpoint.area),
            );
        }
    }

    fn chart(level: &Level, _: &Ledger) -> Option<Marks> {
        let places = level.entities_of(CLASS).iter().map(|checkpoint| checkpoint.area.centre()).collect();
        Some(Marks { label: crate::words::CHECKPOINT, color: Color::rgb(0x87cb4b), places })
    }
}
