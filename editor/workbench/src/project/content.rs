//! The one builder of a game's content, for Play, the trail, playtests and export.
//!
//! It keeps each map's last bake with the versions of the files that it was made from, so a map is baked again only
//! when one of those has changed.

use super::{Configuration, FileKind, Project, WorldMap};
use crate::bake::Baker;
use crate::{Baked, Problem, Progress, Spawn};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::Error;
use talus_sim::{Content, Level, Settings};

/// What is remembered of one map. A clone is cheap.
#[derive(Clone, Default)]
pub(super) struct Room {
    baker: Baker,
    committed: Option<Arc<Baked>>,
    /// A bake of versions that were not committed when it was made.
    previewed: Option<Arc<Baked>>,
    playable: Option<Arc<Playable>>,
}

/// A level with its spawn set. Finding the spawn of a map that has none takes a search.
struct Playable {
    baked: Arc<Baked>,
    settings: Settings,
    level: Level,
    spawn: Spawn,
}

pub(super) type Rooms = BTreeMap<PathBuf, Room>;

/// A game, from the maps that could be read.
#[derive(Clone)]
pub struct Build {
    pub content: Arc<Content>,
    /// The map of each level.
    pub maps: Vec<Arc<Baked>>,
    /// Why the other maps could not be read, and what is wrong with the first one's spawn.
    pub problems: Vec<Problem>,
}

impl Build {
    pub fn level_of(&self, map: &Path) -> Option<usize> {
        self.maps.iter().position(|baked| baked.path == map)
    }

    /// Whether both have the same maps in the same order.
    pub fn has_same_maps(&self, other: &Self) -> bool {
        self.maps.iter().map(|baked| &baked.path).eq(other.maps.iter().map(|baked| &baked.path))
    }
}

impl Project {
    /// The map as it is shown. While none of its files changes, this gives the very same value again.
    pub fn bake(&mut self, map: &Path) -> Result<Arc<Baked>, Error> {
        self.configuration();
        let mut room = self.rooms.remove(map).unwrap_or_default();
        let known = [&room.committed, &room.previewed].into_iter().flatten().find(|baked| baked.is_current(self));
        let baked = match known {
            Some(baked) => baked.clone(),
            None => Arc::new(room.baker.bake(self, map)?),
        };
        if self.files.has_preview() {
            room.previewed = Some(baked.clone());
        } else {
            room.committed = Some(baked.clone());
        }
        self.rooms.insert(map.into(), room);
        Ok(baked)
    }

    pub(crate) fn has_current_bake(&mut self, map: &Path) -> bool {
        self.configuration();
        self.rooms.get(map).and_then(|room| room.committed.as_ref()).is_some_and(|baked| baked.is_current(self))
    }

    /// Bakes again each map that has been baked before and has changed since.
    pub(crate) fn bake_known_maps(&mut self, progress: &Progress) {
        for map in progress.through(self.rooms.keys().cloned().collect()) {
            _ = self.bake(&map);
        }
    }

    /// The maps that have been baked, as they were committed then.
    pub(super) fn baked_maps(&self) -> impl Iterator<Item = &Arc<Baked>> {
        self.rooms.values().filter_map(|room| room.committed.as_ref())
    }

    /// Takes over the bakes of a clone, where they are of the files as they are here and this has none.
    pub(super) fn absorb_rooms(&mut self, rooms: Rooms) {
        for (path, theirs) in rooms {
            let own = self.rooms.get(&path);
            let is_current = |room: &Room| room.committed.as_ref().is_some_and(|baked| baked.is_current(self));
            if own.is_none() || (is_current(&theirs) && !own.is_some_and(is_current)) {
                self.rooms.insert(path, theirs);
            } else if let (Some(own), Some(previewed)) = (self.rooms.get_mut(&path), theirs.previewed) {
                own.previewed = Some(previewed);
            }
        }
    }

    fn playable(&mut self, baked: &Arc<Baked>, settings: &Settings) -> Arc<Playable> {
        let room = self.rooms.entry(baked.path.clone()).or_default();
        room.playable.take_if(|known| !Arc::ptr_eq(&known.baked, baked) || known.settings != *settings);
        let make = || {
            let (level, spawn) = baked.playable(settings);
            Arc::new(Playable { baked: baked.clone(), settings: settings.clone(), level, spawn })
        };
        room.playable.get_or_insert_with(make).clone()
    }

    /// The game that starts in `start`, a map or a world. Its first level is the first map that has a spawn. It
    /// fails only if no map can be read.
    pub fn build(&mut self, start: &Path, progress: &Progress) -> Result<Build, Error> {
        let configuration = self.configuration();
        let Configuration { settings, media, .. } = &*configuration;
        let mut levels = Vec::new();
        let mut maps = Vec::new();
        let mut problems = Vec::new();
        let mut first_error = None;
        for WorldMap { path, corner, .. } in progress.through(self.placed_maps(start)?) {
            match self.bake(&path) {
                Ok(baked) => {
                    levels.push(Level { corner, ..self.playable(&baked, settings).level.clone() });
                    maps.push(baked);
                }
                Err(error) => {
                    problems.push(error.clone().into());
                    first_error.get_or_insert(error);
                }
            }
        }
        if levels.is_empty() {
            return Err(first_error.unwrap_or_else(|| Error::new(start, "it was not read to its end")));
        }
        let first = maps.iter().position(|baked| baked.spawn_object().is_some()).unwrap_or(0);
        levels[..=first].rotate_right(1);
        maps[..=first].rotate_right(1);
        let spawn = self.playable(&maps[0], settings).spawn;
        problems.extend(spawn.missing(&maps[0]).or_else(|| spawn.misplaced(&maps[0])));
        let content = Content { settings: settings.clone(), levels, media: media.clone() };
        Ok(Build { content: Arc::new(content), maps, problems })
    }

    /// The world that was opened or that the game starts in, if `map` is in it, or else `map` itself.
    pub fn start_for(&mut self, map: &Path) -> PathBuf {
        let starts = [self.opened.clone(), self.configuration().start.clone()].into_iter().flatten();
        let mut worlds = starts.filter(|start| FileKind::of(start) == Some(FileKind::World));
        let has_map = |world: &PathBuf| self.maps_of(world).is_ok_and(|maps| maps.iter().any(|own| own == map));
        worlds.find(has_map).unwrap_or_else(|| map.into())
    }

    /// The game that `map` is part of.
    pub fn build_around(&mut self, map: &Path, progress: &Progress) -> Result<Build, Error> {
        self.bake(map)?;
        let start = self.start_for(map);
        self.build(&start, progress)
    }

    /// The game that starts in `start`, with all that is wrong with it. With an error among that, there is no game.
    pub fn checked_content(&mut self, start: &Path, progress: &Progress) -> (Option<Build>, Vec<Problem>) {
        let mut problems = self.configuration().problems.clone();
        let build = self.build(start, progress).map_err(|error| problems.push(error.into())).ok();
        if let Some(build) = &build {
            problems.extend(build.maps.iter().flat_map(|baked| &baked.problems).chain(&build.problems).cloned());
        }
        if FileKind::of(start) == Some(FileKind::World) {
            problems.extend(self.world(start).map(|world| world.problems).unwrap_or_default());
        }
        problems.extend(self.files.unsettled_merges());
        (build.filter(|_| !problems.iter().any(Problem::is_error)), problems)
    }
}
