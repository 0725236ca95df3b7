//! Their version of the current map, to compare with the user's while it has clashes.

use std::path::PathBuf;
use std::sync::Arc;
use talus_document::{Clash, Side, Spot};
use talus_sim::Rect;
use talus_workbench::{Baked, Conflict, Task, Waker, Workbench};

#[derive(Default)]
pub(crate) struct Comparison {
    /// Whether the user has asked to see their version in place of the map.
    pub(crate) shows_theirs: bool,
    /// Whether the pointer is over a button that would choose their side.
    pub(crate) is_peeking: bool,
    /// The file and the place of the clash that was last clicked.
    pub(crate) chosen: Option<(PathBuf, String)>,
    /// The current map with their side at every clash.
    theirs: Option<Arc<Baked>>,
    baking: Option<Task<Option<Arc<Baked>>>>,
    /// The workbench's revision when that bake began.
    began_at: Option<u64>,
}

/// Whether a conflict is in this map or in one of its tilesets.
pub(crate) fn concerns(conflict: &Conflict, baked: &Baked) -> bool {
    conflict.path == baked.path || baked.tiles.sheets().any(|sheet| sheet.key.file == conflict.path)
}

impl Comparison {
    pub(crate) fn is_busy(&self) -> bool {
        self.baking.is_some()
    }

    /// Their version of `map`, once it is ready.
    pub(crate) fn theirs_of(&self, map: &Baked) -> Option<&Arc<Baked>> {
        self.theirs.as_ref().filter(|theirs| theirs.path == map.path)
    }

    /// Their version of `map`, if that is to be drawn in its place.
    pub(crate) fn shown_instead_of(&self, map: &Baked) -> Option<&Arc<Baked>> {
        self.theirs_of(map).filter(|_| self.shows_theirs || self.is_peeking)
    }

    /// The pixels of `map` that a clash covers, on our side or else on theirs.
    pub(crate) fn area_of(&self, spot: Spot, map: &Baked) -> Option<Rect> {
        area_in(map, spot).or_else(|| area_in(self.theirs_of(map)?, spot))
    }

    pub(crate) fn is_chosen(&self, conflict: &Conflict, clash: &Clash) -> bool {
        self.chosen.as_ref().is_some_and(|(path, place)| *path == conflict.path && *place == clash.place)
    }

    pub(crate) fn show(&mut self, side: Side) {
        self.shows_theirs = side == Side::Theirs;
    }

    pub(crate) fn catch_up(&mut self, bench: &Workbench, waker: &Waker) {
        if let Some(baked) = self.baking.as_ref().and_then(Task::poll) {
            self.baking = None;
            self.theirs = baked.ok().flatten();
        }
        if self.baking.is_some() || self.began_at.replace(bench.revision()) == Some(bench.revision()) {
            return;
        }
        let Some(map) = bench.baked() else { return };
        let conflicts: Vec<_> = bench.conflicts().filter(|conflict| concerns(conflict, &map)).cloned().collect();
        if conflicts.is_empty() {
            *self = Self { chosen: self.chosen.take(), began_at: self.began_at, ..Self::default() };
            return;
        }
        let snapshot = bench.snapshot();
        self.baking = Some(Task::spawn(waker, move || snapshot.as_theirs(&conflicts)?.bake(&map.path).ok()));
    }
}

/// The pixels that a clash covers in one version of a map.
pub(crate) fn area_in(map: &Baked, spot: Spot) -> Option<Rect> {
    match spot {
        Spot::Cells { layer, area } => {
            let [x, y] = map.map.layer(layer)?.look.offset;
            Some(map.map.cell.pixels_of(area).moved(x.round() as i32, y.round() as i32))
        }
        Spot::Object(id) => map.object(id).map(|placed| placed.area()),
        Spot::Layer(_) | Spot::Tile { .. } => None,
    }
}
