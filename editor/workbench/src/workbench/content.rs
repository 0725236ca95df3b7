//! The game as it is in the editor now: the current map, with the others of its world.

use super::Workbench;
use crate::{Baked, Baker, FileKind, WorldMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_sim::{Catalogue, Content, Level, Point, Settings};

/// A map that is baked for playing, whether or not it is open.
#[derive(Default)]
pub(super) struct Backstage {
    /// Unused while the map has a tab, whose baker serves instead.
    baker: Baker,
    /// A baked level and settings, and the level with its spawn set that they gave.
    playable: Option<(Level, Settings, Level)>,
}

impl Backstage {
    /// Finding the spawn of a map that has none takes a search, which is made only when the map has changed.
    fn playable(&mut self, baked: &Baked, settings: &Settings) -> Level {
        self.playable
            .take_if(|(level, known, _)| baked.spawn_object().is_some() || *level != baked.level || known != settings);
        self.playable
            .get_or_insert_with(|| (baked.level.clone(), settings.clone(), baked.playable(settings).0))
            .2
            .clone()
    }
}

impl Workbench {
    /// For when the game's code has changed.
    pub fn set_catalogue(&mut self, catalogue: Catalogue) {
        self.project.set_catalogue(catalogue);
        self.refresh();
    }

    /// The maps of the world that was opened or that the game starts in, if `map` is in it, or else `map` alone.
    fn company_of(&mut self, map: &Path) -> Vec<WorldMap> {
        let worlds = [self.project.opened.clone(), self.configuration.start.clone()].into_iter().flatten();
        let mut worlds = worlds
            .filter(|path| FileKind::of(path) == Some(FileKind::World))
            .filter_map(|path| self.project.placed_maps(&path).ok());
        let alone = || vec![WorldMap { path: map.into(), corner: Point::ZERO, entry: None }];
        worlds.find(|maps| maps.iter().any(|other| other.path == map)).unwrap_or_else(alone)
    }

    /// The game that `map` is part of, with the path of each level. It copies pointers, whatever the maps' sizes. Other
    /// maps that cannot be read are left out.
    pub fn content_with(&mut self, map: &Path) -> Option<(Arc<Content>, Vec<PathBuf>)> {
        let (settings, mut snapshot) = (self.configuration.settings.clone(), self.snapshot());
        let (mut levels, mut paths, current) = (Vec::new(), Vec::new(), self.baked());
        for WorldMap { path, corner, .. } in self.company_of(map) {
            let backstage = self.backstage.entry(path.clone()).or_default();
            let baker = self
                .tabs
                .iter_mut()
                .find(|tab| tab.baked.path == path)
                .map_or(&mut backstage.baker, |tab| &mut tab.baker);
            let baked = current
                .clone()
                .filter(|current| current.path == path)
                .or_else(|| baker.bake(&mut snapshot, &path).ok().map(Arc::new));
            if let Some(baked) = baked {
                levels.push(Level { corner, ..backstage.playable(&baked, &settings) });
                paths.push(path);
            }
        }
        self.absorb(snapshot);
        let content = Content { settings, levels, media: self.configuration.media.clone() };
        paths.iter().any(|path| path == map).then(|| (Arc::new(content), paths))
    }
}
