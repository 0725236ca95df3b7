//! The beacon that ends the game.

use crate::art::{self, ART};
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::{Count, Ledger};
use crate::stage::Stage;
use talus_sim::{Class, Link, Quad, Scene};

const CLASS: &str = "goal";

pub(crate) fn class() -> Class {
    Class::new(CLASS, 64, 96, "Touching it ends the game.")
        .icon(ART.goal.icon(1, 0))
        .link("signal", Link::NeedsSignals, "", "It does nothing until these signals are all on")
        .property("text", talus_sim::Value::Text("The end".into()), "The heading of the ending")
}

pub(crate) fn touch(hero: &Hero, stage: &Stage, ledger: &mut Ledger) {
    for goal in stage.level.entities_of(CLASS) {
        if ledger.ended_at.is_none() && goal.area.overlaps(hero.reach(stage)) && ledger.allows(goal, stage.rules) {
            (ledger.ended_at, ledger.last_words) = (Some(stage.tick), goal.text("text").into());
            ledger.finish(&stage.level, goal);
            ledger.add(Count::Endings);
            ledger.note(stage, Kind::Victory, goal.area.centre(), goal.id);
        }
    }
}

pub(crate) fn draw(scene: &mut Scene, stage: &Stage, ledger: &Ledger) {
    for goal in stage.level.entities_of(CLASS) {
        let frame = if ledger.is_done(&stage.level, goal) { 1 + stage.beat(6) } else { 0 };
        art::draw(scene, goal, ART.goal.at(frame, 0), Quad::of(goal.area));
    }
}
