//! An item, which all players then have: an ability or a key.

use crate::art::ART;
use crate::event::Kind;
use crate::hero::Hero;
use crate::inventory::{self, ABILITIES};
use crate::ledger::{Banner, Count, Ledger};
use crate::part::{Depth, Look, Marks, Part, Things, Tick};
use crate::stage::Numbers;
use serde::{Deserialize, Serialize};
use talus_sim::{Class, Entity, Level, Link, Quad, Scene, TextScreen};

const CLASS: &str = "item";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Items {}

impl Part for Items {
    /// The item's name.
    type Tuning = String;

    const DEPTH: Depth = Depth::Front;

    fn classes() -> Vec<Class> {
        let class = Class::new(CLASS, 24, 24, "Gives all players an ability or a key.").icon(ART.items.icon(0, 0));
        vec![
            class
                .link("item", Link::GivesItem, ABILITIES[0].0, "One of the abilities; any other name is a key")
                .skinned(),
        ]
    }

    fn tune(entity: &Entity, _: &Numbers) -> String {
        entity.text("item").into()
    }

    fn touch(&mut self, things: &Things<Self>, hero: &mut Hero, tick: &mut Tick) {
        let Tick { stage, ledger, .. } = tick;
        let Some(item) = things.touching(hero.reach(stage)).find(|item| !ledger.progress.items.contains(&item.tuning))
        else {
            return;
        };
        ledger.gain().items.insert(item.tuning.clone());
        ledger.add(Count::Items);
        // Before any achievement that it earns.
        ledger.banners.push_back(Banner::Item(item.tuning.clone()));
        ledger.note(stage, Kind::Item, item.area.centre(), item.id);
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for item in things.near(look.seen).filter(|item| !look.ledger.progress.items.contains(&item.tuning)) {
            let quad = Quad::of(item.area).moved(look.stage.bob(item.id));
            if !look.costume(things.entity(item)).draw_own(scene, quad) {
                scene
                    .sprite(ART.effects.at(look.stage.tick / 7 % 6, 3), Quad::of(item.area.grown(item.area.width / 2)));
                scene.sprite(inventory::picture(&item.tuning), quad);
            }
        }
    }

    fn chart(level: &Level, ledger: &Ledger) -> Option<Marks> {
        let untaken = level.entities_of(CLASS).iter().filter(|item| !ledger.progress.items.contains(item.text("item")));
        Some(Marks {
            label: crate::words::ITEM,
            color: TextScreen::GOLD,
            places: untaken.map(|item| item.area.centre()).collect(),
        })
    }
}
