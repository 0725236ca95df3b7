//! What is worked out once from the content, and not on every tick: the project's numbers, each object's tuning, and the
//! ground without its cleared tiles. It only saves time, so it is no part of a state's bytes or its hash.
//!
//! The editor may swap the content between two ticks. Each piece keeps what it was made from, which is mostly pointers,
//! and is made again when that differs.

use crate::ground::Ground;
use crate::ledger::Ledger;
use crate::parts::AllThings;
use crate::script_state::PaintedCells;
use crate::scripting::compile_all;
use crate::stage::{Numbers, Stage, Time};
use std::sync::Arc;
use talus_sim::{CellRect, Content, Entity, Layer, Level, Media, Rect, RoleLayer, Settings, SolidLayer};

#[derive(Clone)]
struct PreparedGround {
    ground: Ground,
    solids: Vec<SolidLayer>,
    roles: Vec<RoleLayer>,
    /// Only if scripts have painted.
    layers: Vec<Layer>,
    cleared_count: usize,
    painted: Option<Arc<PaintedCells>>,
}

#[derive(Clone, Default)]
struct PreparedLevel {
    things: Option<(Arc<Vec<Entity>>, Arc<AllThings>)>,
    ground: Option<Arc<PreparedGround>>,
}

#[derive(Clone)]
struct Shared {
    settings: Settings,
    media: Arc<Media>,
    numbers: Arc<Numbers>,
    levels: Vec<PreparedLevel>,
}

/// A clone is one pointer. Call [`Self::follow_settings`] before anything else, and then the others for each level.
#[derive(Clone, Default)]
pub(crate) struct Prepared(Option<Arc<Shared>>);

impl std::fmt::Debug for Prepared {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("Prepared")
    }
}

/// The pixels in which two versions of a level's solid layers may differ.
fn changed_area(level: &Level, old: &[SolidLayer]) -> Rect {
    let is_alike = |(old, new): (&SolidLayer, &SolidLayer)| {
        old.colliders == new.colliders && old.offset == new.offset && old.plane == new.plane
    };
    if old.len() != level.solids.len() || !old.iter().zip(&level.solids).all(is_alike) {
        return level.bounds.grown(crate::travel::OUTSKIRTS);
    }
    let mut changed = Rect::default();
    for (old, new) in old.iter().zip(&level.solids) {
        old.cells.changed_cells(&new.cells, |cell, _, _| {
            changed =
                changed.union(level.cell.pixels_of(CellRect::spanning(cell, cell)).moved(new.offset.x, new.offset.y));
        });
    }
    changed
}

/// The pixels of the cells of the level with this index that scripts have painted in one way and not in the other.
fn repainted_area(
    level: &Level,
    index: usize,
    old: &Option<Arc<PaintedCells>>,
    new: &Option<Arc<PaintedCells>>,
) -> Rect {
    let source_in = |painted: &Option<Arc<PaintedCells>>, place| painted.as_ref()?.get(place).copied();
    let places = old.iter().chain(new).flat_map(|painted| painted.keys());
    let changed = places.filter(|place| place.0 == index && source_in(old, *place) != source_in(new, *place));
    let cells = changed.map(|(_, cell)| *cell).filter(|cell| level.cell.cells_under(level.bounds).contains(*cell));
    cells.fold(Rect::default(), |area, cell| area.union(level.cell.pixels_of(CellRect::spanning(cell, cell))))
}

impl Prepared {
    fn shared(&self) -> &Shared {
        self.0.as_ref().expect("the settings are followed first")
    }

    fn level_mut(&mut self, index: usize) -> &mut PreparedLevel {
        &mut Arc::make_mut(self.0.as_mut().expect("the settings are followed first")).levels[index]
    }

    /// Returns whether they have changed.
    pub(crate) fn follow_settings(&mut self, content: &Content) -> bool {
        let is_current = |shared: &Arc<Shared>| {
            shared.settings == content.settings
                && Arc::ptr_eq(&shared.media, &content.media)
                && shared.levels.len() == content.levels.len()
        };
        if self.0.as_ref().is_some_and(is_current) {
            return false;
        }
        let compiled = self.0.as_ref().map(|old| old.numbers.programs.clone());
        let compiled = compiled.filter(|programs| programs.files == content.media.scripts);
        let programs = compiled.unwrap_or_else(|| Arc::new(compile_all(&content.media.scripts)));
        let mut levels = self.0.take().map(|old| old.levels.clone()).unwrap_or_default();
        levels.resize(content.levels.len(), PreparedLevel::default());
        for level in &mut levels {
            level.things = None;
        }
        let numbers = Arc::new(Numbers::of(&content.settings, programs));
        self.0 = Some(Arc::new(Shared {
            settings: content.settings.clone(),
            media: content.media.clone(),
            numbers,
            levels,
        }));
        true
    }

    /// Returns whether the level's objects have been tuned afresh.
    pub(crate) fn follow_things(&mut self, content: &Content, index: usize) -> bool {
        let level = &content.levels[index];
        if self.shared().levels[index]
            .things
            .as_ref()
            .is_some_and(|(entities, _)| Arc::ptr_eq(entities, &level.entities))
        {
            return false;
        }
        let things = Arc::new(AllThings::new(level, self.numbers()));
        self.level_mut(index).things = Some((level.entities.clone(), things));
        true
    }

    /// Returns the area in which an edit has changed the level's solid ground since the last call, if any has.
    pub(crate) fn follow_ground(&mut self, content: &Content, index: usize, ledger: &Ledger) -> Option<Rect> {
        let level = &content.levels[index];
        let cleared = ledger.progress.maps.get(&level.name).map(|map| &map.cells);
        let cleared_count = cleared.map_or(0, |cells| cells.len());
        let painted = &ledger.scripts.painted;
        let known = self.shared().levels[index].ground.as_ref();
        let unedited = known.filter(|known| {
            let is_painted_alike = known.painted == *painted && (painted.is_none() || known.layers == level.layers);
            known.ground.cell == level.cell
                && known.solids == level.solids
                && known.roles == level.roles
                && is_painted_alike
        });
        if unedited.is_some_and(|known| known.cleared_count == cleared_count) {
            return None;
        }

        let fresh = || ledger.cleared.iter().filter(|tile| tile.level == index).map(|tile| tile.cell);
        let lacks_only_fresh = unedited.is_some_and(|known| known.cleared_count + fresh().count() == cleared_count);
        let edited = known.map(|known| {
            changed_area(level, &known.solids).union(repainted_area(level, index, &known.painted, painted))
        });
        let edited = edited.filter(|area| !area.is_empty());
        match &mut self.level_mut(index).ground {
            Some(known) if lacks_only_fresh => {
                let known = Arc::make_mut(known);
                known.ground.clear(fresh());
                known.cleared_count = cleared_count;
            }
            slot => {
                let own = painted.iter().flat_map(|all| all.iter()).filter(|((of, _), _)| *of == index);
                let ground =
                    Ground::new(level, own.map(|((_, to), from)| (*to, *from)), cleared.into_iter().flatten().copied());
                *slot = Some(Arc::new(PreparedGround {
                    ground,
                    solids: level.solids.clone(),
                    roles: level.roles.clone(),
                    layers: if painted.is_some() { level.layers.clone() } else { Vec::new() },
                    painted: painted.clone(),
                    cleared_count,
                }));
            }
        }
        edited
    }

    pub(crate) fn numbers(&self) -> &Numbers {
        &self.shared().numbers
    }

    pub(crate) fn things(&self, index: usize) -> &AllThings {
        &self.shared().levels[index].things.as_ref().expect("the level's things are followed first").1
    }

    pub(crate) fn ground(&self, index: usize) -> &Ground {
        &self.shared().levels[index].ground.as_ref().expect("the level's ground is followed first").ground
    }

    pub(crate) fn stage<'a>(&'a self, content: &'a Content, index: usize, time: Time) -> Stage<'a> {
        Stage::new(content, index, self.ground(index), self.numbers(), time)
    }
}
