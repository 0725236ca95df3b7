//! The beacon that ends the game.

use crate::art::ART;
use crate::costume::Act;
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::Departure;
use crate::part::{Depth, Look, Part, Things, Tick};
use crate::signals::Condition;
use crate::stage::Numbers;
use crate::words;
use serde::{Deserialize, Serialize};
use talus_sim::{Archetype, Class, Entity, Link, Quad, Scene};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Goals {}

pub(super) struct Tuning {
    condition: Condition,
    text: String,
}

impl Part for Goals {
    type Tuning = Tuning;

    const DEPTH: Depth = Depth::Back;

    fn classes() -> Vec<Class> {
        let class = Class::new("goal", 64, 96, "Touching it ends the game.")
            .icon(ART.goal.icon(1, 0))
            .link("signal", Link::NeedsSignals, "", "It does nothing until these signals are all on")
            .link("text", Link::Words, words::THE_END, "The heading of the ending")
            .standing_for(Archetype::Exit, None);
        vec![class.skinned()]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        Tuning { condition: Condition::of(entity), text: entity.text("text").into() }
    }

    fn touch(&mut self, things: &Things<Self>, hero: &mut Hero, tick: &mut Tick) {
        let Tick { stage, ledger, .. } = tick;
        for goal in things.touching(hero.reach(stage)) {
            if ledger.ended_at.is_none()
                && ledger.departure.is_none()
                && ledger.allows(&goal.tuning.condition, stage.rules)
            {
                ledger.departure = Some(Departure { from: stage.index, to: None, shows_results: false });
                ledger.last_words.clone_from(&goal.tuning.text);
                ledger.finish(stage.level, goal.id);

                ledger.note(stage, Kind::Victory, goal.area.centre(), goal.id);
            }
        }
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for goal in things.near(look.seen) {
            let frame = if look.ledger.is_done(look.stage.level, goal.id) { 1 + look.stage.beat(6) } else { 0 };
            look.costume(things.entity(goal)).acting(Act::ACTIVE.when(frame > 0)).draw(
                scene,
                ART.goal.at(frame, 0),
                Quad::of(goal.area),
            );
        }
    }
}
