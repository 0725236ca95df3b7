//! The tiles that act when they are touched: hazards and gems.

use crate::drops::Prize;
use crate::ground::{Ground, Tile};
use crate::hero::Hero;
use crate::part::{Part, Things, Tick};
use crate::rules::{HAZARD, PICKUP};
use crate::stage::Numbers;
use serde::{Deserialize, Serialize};
use talus_sim::{Class, Entity, Rect};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Tiles {}

/// A solid hazard hurts whoever touches its shape, and any other whoever is well inside its cell.
fn hurts(tile: &Tile, body: Rect, ground: &Ground) -> bool {
    let Some((_, shape, flip)) = tile.layer.solid.and_then(|solid| ground.solids[solid].collider(tile.cell)) else {
        return tile.area.grown(-ground.cell.width.min(ground.cell.height) / 4).overlaps(body);
    };
    // The body's wall sensors keep it one pixel further from walls than from floors.
    let touched = Rect::new(body.x - 2, body.y - 1, body.width + 4, body.height + 2).intersection(tile.area);
    touched.positions().any(|at| shape.contains(flip.source_pixel(at - tile.area.corner(), ground.cell)))
}

impl Part for Tiles {
    type Tuning = ();

    const IS_EVERYWHERE: bool = true;

    fn classes() -> Vec<Class> {
        Vec::new()
    }

    fn tune(_: &Entity, _: &Numbers) {}

    fn touch(&mut self, _: &Things<Self>, hero: &mut Hero, tick: &mut Tick) {
        let stage = tick.stage;
        let reach = hero.reach(stage);
        let body = hero.area(stage);
        if reach.is_empty() {
            return;
        }
        stage.ground.tiles_in(reach.grown(2), &[HAZARD, PICKUP], |tile| {
            if tile.role == HAZARD && hurts(&tile, body, stage.ground) {
                hero.hurt(stage.rules.hazard_damage, tile.area.centre(), stage, tick.ledger);
            } else if tile.role == PICKUP && tile.area.overlaps(reach) && tick.ledger.clear(stage, &tile) {
                Prize::Gem.give(hero, tile.area.centre(), stage, tick.ledger);
            }
        });
    }
}
