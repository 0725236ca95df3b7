//! What a search has reached, as cells to tint; and carrying a search over an edit.

use crate::Kind;
use crate::leads::Leads;
use crate::sights::Sight;
use crate::{Place, Search, Stage};
use std::sync::Arc;
use talus_sim::{CellPos, CellRect, Content, Direction, Gid, Grid, Level, Plane, Point, Rect, Solids};

/// The cells that heroes have been in. A cell's number is 1 if they needed no item for it, and otherwise 2 more than the
/// index of the last item that they needed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reach {
    pub items: Vec<String>,
    /// For each level: the cells that a hero has covered, and those that one has stood on.
    pub levels: Vec<[Grid; 2]>,
}

/// Around all cells and objects that differ. `None` if that cannot be told from those.
fn changed_areas(old: &Level, new: &Level) -> Option<Vec<Rect>> {
    let is_framed_alike =
        (old.bounds, old.corner, old.cell, old.spawn) == (new.bounds, new.corner, new.cell, new.spawn);
    if !is_framed_alike
        || old.name != new.name
        || old.solids.len() != new.solids.len()
        || old.roles.len() != new.roles.len()
    {
        return None;
    }
    let mut areas = Vec::new();
    let mut compare = |old: &Grid, cells: &Grid, offset: Point| {
        old.changed_chunks(cells, |chunk, was, is| {
            let changed = chunk.positions().zip(was.iter().zip(is)).filter(|(_, (was, is))| was != is);
            let area = changed.fold(CellRect::default(), |area, (cell, _)| area.union(CellRect::spanning(cell, cell)));
            if !area.is_empty() {
                areas.push(new.cell.pixels_of(area).moved(offset.x, offset.y));
            }
        });
    };
    for (old, new) in old.solids.iter().zip(&new.solids) {
        // A table gains and loses tiles as they are painted. Any other change to it may be a change to every cell.
        let is_kept = |(tile, collider)| new.colliders.get(tile).is_none_or(|own| own == collider);
        if old.offset != new.offset || old.plane != new.plane || !old.colliders.iter().all(is_kept) {
            return None;
        }
        compare(&old.cells, &new.cells, new.offset);
    }
    for (old, new) in old.roles.iter().zip(&new.roles) {
        let is_kept = |(tile, role)| new.roles.get(tile).is_none_or(|own| own == role);
        if old.offset != new.offset || !old.roles.iter().all(is_kept) {
            return None;
        }
        compare(&old.cells, &new.cells, new.offset);
    }
    // An object may send a signal to anywhere.
    (old.entities == new.entities).then_some(areas)
}

/// For each level, where two versions of a game differ. `None` if they may differ anywhere.
pub(crate) fn changes_between(old: &Content, new: &Content) -> Option<Vec<Vec<Rect>>> {
    let is_alike =
        old.settings == new.settings && old.media.scripts == new.media.scripts && old.levels.len() == new.levels.len();
    if !is_alike {
        return None;
    }
    old.levels.iter().zip(&new.levels).map(|(old, new)| changed_areas(old, new)).collect()
}

impl Search {
    pub fn reach(&self) -> Reach {
        let content = &self.stage.content;
        let body = content.settings.scaled_movement().body_size();
        let mut reach = Reach { items: Vec::new(), levels: vec![Default::default(); content.levels.len()] };
        let mut eras = Vec::from_iter(&self.archive.eras);
        eras.sort_by_key(|era| era.gains.items.len());
        for era in eras {
            let index_of = |item: &String| {
                reach.items.iter().position(|own| own == item).unwrap_or_else(|| {
                    reach.items.push(item.clone());
                    reach.items.len() - 1
                })
            };
            let number = Gid(era.newest_item.as_ref().map(index_of).map_or(1, |index| index as u32 + 2));
            for spot in era.spots.iter().filter(|spot| spot.is_reached) {
                let cell = content.levels[spot.place.level].cell;
                let [covered, trodden] = &mut reach.levels[spot.place.level];
                let area = Rect::around(spot.place.at, body);
                let floor = cell.cells_under(Rect::new(area.x, area.bottom() + 1, area.width, 1));
                let mark = |cells: &mut Grid, place: CellPos| {
                    if cells.get(place).is_empty() {
                        cells.set(place, number);
                    }
                };
                for place in cell.cells_under(area.grown(1)).positions() {
                    mark(covered, place);
                }
                // A hero who stands on an edge also covers air.
                let terrain = content.levels[spot.place.level].terrain(Plane::A, &[]);
                let is_ground = |place: &CellPos| {
                    let centre = cell.pixels_of(CellRect::spanning(*place, *place)).centre();
                    let top = Point::new(centre.x, centre.y - cell.height);
                    terrain.cast(top, Direction::Down, cell.height * 3 / 2, Solids::Both).is_some()
                };
                for place in floor.positions().filter(|_| spot.is_grounded) {
                    if trodden.get(place).is_empty() && is_ground(&place) {
                        trodden.set(place, number);
                    }
                }
            }
        }
        // A run ends as it touches an exit, so no hero is ever seen inside one.
        for (sight, _) in self.sights.iter().zip(&self.reached).filter(|(_, node)| node.is_some()) {
            if matches!(sight.kind, Kind::Goal | Kind::Exit) {
                for place in content.levels[sight.level].cell.cells_under(sight.area).positions() {
                    reach.levels[sight.level][0].set(place, Gid(1));
                }
            }
        }
        reach
    }

    /// Goes on in an edited game, with what no hero was near the edit for. Returns false, and changes nothing, if the edit
    /// may have changed anything at all.
    pub fn follow_edit(&mut self, stage: Arc<Stage>) -> bool {
        let Some(changes) = changes_between(&self.stage.content, &stage.content) else { return false };
        // A hero covers a few strides between two beats.
        let margin = 3 * stage.stride();
        let is_touched = |place: &Place| changes[place.level].iter().any(|area| area.grown(margin).contains(place.at));
        // For each leg, the count of its beats that still hold, if its beginning does.
        let mut good = Vec::<Option<usize>>::with_capacity(self.archive.legs.len());
        for leg in &self.archive.legs {
            let begins_well = leg.from.is_none_or(|from| good[from.leg].is_some_and(|beats| from.beats <= beats));
            good.push(
                begins_well.then(|| leg.beats.iter().take_while(|beat| !beat.places.iter().any(is_touched)).count()),
            );
        }
        let is_lost = |node: &crate::archive::Node| good[node.way.leg].is_none_or(|beats| node.way.beats > beats);
        self.archive.forget(true, |_, _, _, node| is_lost(node));
        for spot in self.archive.eras.iter_mut().flat_map(|era| &mut era.spots) {
            spot.is_reached = !spot.nodes.is_empty();
            // What lies around the edit is tried again first, and the rest as if for the first time.
            let is_near = changes[spot.place.level].iter().any(|area| area.grown(4 * margin).contains(spot.place.at));
            spot.tries = if is_near { 0.0 } else { spot.tries.clamp(1.0, 2.0) };
        }
        self.archive.fact_tries.fill(0.0);
        let old = Vec::from_iter(std::mem::take(&mut self.sights).into_iter().zip(std::mem::take(&mut self.reached)));
        self.sights.clone_from(&stage.sights);
        let still_reached =
            |sight: &Sight| old.iter().find(|(own, _)| own == sight)?.1.clone().filter(|node| !is_lost(node));
        self.reached = if old.iter().map(|(own, _)| own).take(self.sights.len()).eq(&self.sights) {
            old.iter().take(self.sights.len()).map(|(_, node)| node.clone().filter(|node| !is_lost(node))).collect()
        } else {
            self.sights.iter().map(still_reached).collect()
        };
        self.ending.take_if(|node| is_lost(node));
        self.stage = stage;
        self.leads = Leads::default();
        self.ticks_at_news = self.ticks;
        self.forget_ground();
        self.list_wanted();
        self.focus = None;
        // An edit at the start leaves nothing to go on from.
        if self.nodes().next().is_none() {
            self.add_start(self.starts[0].clone(), None);
        }
        true
    }
}
