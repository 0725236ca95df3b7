//! Tiles with a role: hazards, ladders, pickups and blocks that break.

use super::pickup::take_gem;
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::{Count, Ledger};
use crate::stage::Stage;
use talus_sim::{Block, CellPos, CellRect, Level, Point, Rect, Role, RoleLayer};

struct Tile<'a> {
    layer: &'a RoleLayer,
    cell: CellPos,
    role: Role,
    area: Rect,
}

fn tiles_in(level: &Level, area: Rect) -> impl Iterator<Item = Tile<'_>> {
    level.roles.iter().filter(move |_| !area.is_empty()).flat_map(move |layer| {
        let cells = level.cell.cells_under(area.moved(-layer.offset.x, -layer.offset.y));
        cells.positions().filter_map(move |cell| {
            let role = *layer.roles.get(layer.cells.get(cell).tile())?;
            let area = level.cell.pixels_of(CellRect::spanning(cell, cell)).moved(layer.offset.x, layer.offset.y);
            Some(Tile { layer, cell, role, area })
        })
    })
}

fn ladders_in(level: &Level, area: Rect) -> impl Iterator<Item = Rect> {
    tiles_in(level, area).filter(|tile| tile.role == Role::Ladder).map(|tile| tile.area)
}

pub(crate) fn is_ladder(level: &Level, at: Point) -> bool {
    ladders_in(level, Rect::spanning(at, at)).next().is_some()
}

/// The middle column of a ladder under the middle of `body`.
pub(crate) fn ladder_middle(level: &Level, body: Rect) -> Option<i32> {
    ladders_in(level, Rect::spanning(body.centre(), body.feet())).next().map(|ladder| ladder.centre().x)
}

/// A ladder's top can be stood on.
pub(crate) fn ladder_tops(level: &Level, near: Rect) -> impl Iterator<Item = Block> {
    let tops = ladders_in(level, near).filter(|ladder| !is_ladder(level, ladder.corner() - Point::new(0, 1)));
    tops.map(|ladder| Block { area: Rect { height: ladder.height.min(4), ..ladder }, one_way: true })
}

pub(crate) fn cleared_count(stage: &Stage, ledger: &Ledger) -> usize {
    ledger.progress.maps.get(&stage.level.name).map_or(0, |map| map.cells.len())
}

/// A solid hazard hurts whoever touches its shape, and any other whoever is well inside its cell.
fn hurts(tile: &Tile, body: Rect, level: &Level) -> bool {
    let Some((collider, flip)) = tile.layer.solid.and_then(|solid| level.solids[solid].collider(tile.cell)) else {
        return tile.area.grown(-level.cell.width.min(level.cell.height) / 4).overlaps(body);
    };
    // The body's wall sensors keep it one pixel further from walls than from floors.
    let touched = Rect::new(body.x - 2, body.y - 1, body.width + 4, body.height + 2).intersection(tile.area);
    touched.positions().any(|at| collider.shape.contains(flip.source_pixel(at - tile.area.corner(), level.cell)))
}

pub(crate) fn touch(hero: &mut Hero, stage: &Stage, ledger: &mut Ledger) {
    let (level, reach, body) = (&*stage.level, hero.reach(stage), hero.body.area(&stage.movement));
    for tile in tiles_in(level, reach.grown(2)).filter(|_| !reach.is_empty()) {
        match tile.role {
            Role::Hazard if hurts(&tile, body, level) => {
                hero.hurt(stage.rules.hazard_damage, tile.area.centre(), stage, ledger);
            }
            Role::Pickup
                if tile.area.overlaps(reach) && ledger.gain_in(level).cells.insert((tile.layer.id, tile.cell)) =>
            {
                take_gem(hero, tile.area.centre(), stage, ledger);
            }
            _ => {}
        }
    }
}

/// Breaks the blocks in `area`. Returns whether there was one.
pub(crate) fn smash(area: Rect, is_strong: bool, stage: &Stage, ledger: &mut Ledger) -> bool {
    let gives_way = |tile: &Tile| tile.role == Role::Breakable || (is_strong && tile.role == Role::Tough);
    let mut has_broken = false;
    for tile in tiles_in(&stage.level, area).filter(gives_way) {
        if ledger.gain_in(&stage.level).cells.insert((tile.layer.id, tile.cell)) {
            ledger.add(Count::Blocks);
            ledger.note(stage, Kind::Break, tile.area.centre(), ledger.count(Count::Blocks));
            has_broken = true;
        }
    }
    has_broken
}
