//! The way out of a level, to the next or to a named one.

use crate::art::{ART, row};
use crate::costume::Act;
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::Departure;
use crate::part::{Depth, Look, Part, Things, Tick};
use crate::signals::Condition;
use crate::stage::Numbers;
use crate::words;
use serde::{Deserialize, Serialize};
use talus_sim::{Class, Entity, Link, Quad, Scene};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Exits {}

impl Part for Exits {
    type Tuning = Condition;

    const DEPTH: Depth = Depth::Back;

    fn classes() -> Vec<Class> {
        let help = "Touching it ends the level. After the last level, it ends the game.";
        let class = Class::new("level_exit", 64, 64, help)
            .icon(ART.parts.icon(1, row::EXIT))
            .link("level", Link::Level, "", "The map that it leads to. Without one, it leads to the next level")
            .flag("results", true, "The results screen shows first")
            .link("signal", Link::NeedsSignals, "", "It is shut until these signals are on")
            .link("item", Link::NeedsItem, "", "It is shut until the players have this item")
            .skinned();
        vec![class]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Condition {
        Condition::of(entity)
    }

    fn touch(&mut self, things: &Things<Self>, hero: &mut Hero, tick: &mut Tick) {
        let Tick { stage, ledger, .. } = tick;
        for exit in things.touching(hero.reach(stage)) {
            if ledger.departure.is_some() || ledger.ended_at.is_some() || !ledger.allows(&exit.tuning, stage.rules) {
                continue;
            }
            let entity = things.entity(exit);
            let to = stage.content.level_after(stage.index, entity.text("level"));
            ledger.departure = Some(Departure { from: stage.index, to, shows_results: entity.flag("results") });
            ledger.last_words = words::THE_END.into();
            ledger.note(stage, Kind::Victory, exit.area.centre(), exit.id);
        }
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for exit in things.near(look.seen) {
            let is_open = look.ledger.allows(&exit.tuning, look.stage.rules);
            let costume = look.costume(things.entity(exit)).acting(Act::ACTIVE.when(is_open));
            costume.draw(scene, ART.parts.at(is_open.into(), row::EXIT), Quad::of(exit.area));
        }
    }
}
