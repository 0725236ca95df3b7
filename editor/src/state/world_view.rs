//! The world that shows in place of a map: its maps, baked on another thread.

use crate::camera::Camera;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;
use talus_document::Error;
use talus_sim::Rect;
use talus_workbench::{Baked, Project, Task, Waker, Workbench, WorldMap};

/// Stands for a map that is loading, or cannot be read.
const UNKNOWN_AREA: Rect = Rect::new(0, 0, 640, 360);

type Bakes = BTreeMap<PathBuf, Result<Arc<Baked>, Error>>;

pub(crate) struct WorldView {
    pub(crate) path: PathBuf,
    /// `None` until the world has been fitted into the window.
    pub(crate) camera: Option<Camera>,
    pub(crate) maps: Result<Vec<WorldMap>, Error>,
    pub(crate) bakes: Bakes,
    /// The maps with their side at every clash, while the world has clashes.
    pub(crate) theirs: Option<Vec<WorldMap>>,
    baking: Option<Task<(Bakes, Project)>>,
    /// The workbench's revision when the maps were last read, and when they last began to be baked.
    read_at: Option<u64>,
    baked_at: Option<u64>,
}

impl WorldView {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self {
            path,
            camera: None,
            maps: Ok(Vec::new()),
            bakes: Bakes::new(),
            theirs: None,
            baking: None,
            read_at: None,
            baked_at: None,
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.baking.is_some()
    }

    pub(crate) fn baked(&self, map: &WorldMap) -> Option<&Arc<Baked>> {
        self.bakes.get(&map.path)?.as_ref().ok()
    }

    pub(crate) fn area_of(&self, map: &WorldMap) -> Rect {
        self.baked(map).map_or(UNKNOWN_AREA, |baked| baked.level.bounds).moved(map.corner.x, map.corner.y)
    }

    /// What all of its maps cover.
    pub(crate) fn area(&self) -> Rect {
        self.maps.iter().flatten().map(|map| self.area_of(map)).fold(Rect::default(), Rect::union)
    }

    pub(crate) fn catch_up(&mut self, bench: &mut Workbench, waker: &Waker) {
        if let Some(outcome) = self.baking.as_ref().and_then(Task::poll) {
            self.baking = None;
            if let Ok((bakes, snapshot)) = outcome {
                self.bakes = bakes;
                bench.absorb(snapshot);
            }
        }
        let revision = Some(bench.revision());
        if self.read_at != revision {
            self.read_at = revision;
            self.maps = bench.project.world(&self.path).map(|world| world.maps);
            let conflicts: Vec<_> = bench.conflicts().filter(|conflict| conflict.path == self.path).cloned().collect();
            let theirs = if conflicts.is_empty() { None } else { bench.snapshot().as_theirs(&conflicts) };
            self.theirs = theirs.and_then(|mut project| Some(project.world(&self.path).ok()?.maps));
        }
        if self.baking.is_none() && self.baked_at != revision {
            self.baked_at = revision;
            let maps = self.maps.iter().chain(&self.theirs).flatten();
            let paths: BTreeSet<_> = maps.map(|map| map.path.clone()).collect();
            let mut snapshot = bench.snapshot();
            self.baking = Some(Task::spawn(waker, move || {
                let bakes = paths.into_iter().map(|path| (path.clone(), snapshot.bake(&path))).collect();
                (bakes, snapshot)
            }));
        }
    }
}
