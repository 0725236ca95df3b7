//! The one builder of a game's content, for Play, the trail, playtests and export.
//!
//! It keeps each map's last bake with the versions of the files that it was made from, so a map is baked again only
//! when one of those has changed.

use super::{Configuration, FileKind, Project, WorldMap};
use crate::bake::Baker;
use crate::words::{as_shown, source_texts, texts_in};
use crate::{Baked, Problem, Progress, Spawn};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::Error;
use talus_sim::{Catalogue, Class, Content, Entity, Level, Media, Point, Rect, Settings};

/// What is remembered of one map. A clone is cheap.
#[derive(Clone, Default)]
pub(super) struct Room {
    baker: Baker,
    committed: Option<Arc<Baked>>,
    /// A bake of versions that were not committed when it was made.
    previewed: Option<Arc<Baked>>,
    playable: Option<Arc<Playable>>,
    fitted: Option<Fitted>,
}

/// A map's objects with the hitboxes of their sprites, and what that was made from.
#[derive(Clone)]
struct Fitted {
    placed: Arc<Vec<Entity>>,
    media: Arc<Media>,
    entities: Arc<Vec<Entity>>,
}

/// The media with the font for a game's texts, and what that was made from.
pub(super) struct Lettered {
    configuration: Arc<Configuration>,
    texts_of_levels: BTreeSet<String>,
    media: Arc<Media>,
}

fn with_hitboxes(entities: &[Entity], media: &Media, catalogue: &Catalogue) -> Vec<Entity> {
    let mut entities = entities.to_vec();
    for alike in entities.chunk_by_mut(|a, b| a.class == b.class && a.text(Class::SCRIPT) == b.text(Class::SCRIPT)) {
        let Some(class) = catalogue.classes.iter().find(|class| class.is_class_of(&alike[0])) else { continue };
        let extended = catalogue.classes.iter().find(|other| Some(other.name) == class.scripted_as);
        for entity in alike {
            let sprite =
                [class].into_iter().chain(extended).find_map(|class| media.sprites.get(class.sprite_of(entity)?));
            if let Some(size) = sprite.filter(|sprite| !sprite.repeats).and_then(|sprite| sprite.hitbox) {
                entity.area = Rect::at(entity.area.feet() - Point::new(size.width / 2, size.height), size);
            }
        }
    }
    entities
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

/// Those fields of a [`Build`] under way.
#[derive(Default)]
struct BuildParts {
    maps: Vec<Arc<Baked>>,
    problems: Vec<Problem>,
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

    pub(crate) fn forget_maps(&mut self, is_gone: impl Fn(&Path) -> bool) {
        self.rooms.retain(|map, _| !is_gone(map));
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

    fn entities_of(&mut self, baked: &Baked, media: &Arc<Media>) -> Arc<Vec<Entity>> {
        let placed = &baked.level.entities;
        if media.sprites.values().all(|sprite| sprite.hitbox.is_none()) {
            return placed.clone();
        }
        let known = &mut self.rooms.entry(baked.path.clone()).or_default().fitted;
        known.take_if(|known| !Arc::ptr_eq(&known.placed, placed) || !Arc::ptr_eq(&known.media, media));
        let fit = || {
            let entities = Arc::new(with_hitboxes(placed, media, &self.schema.catalogue));
            Fitted { placed: placed.clone(), media: media.clone(), entities }
        };
        known.get_or_insert_with(fit).entities.clone()
    }

    /// The media of `content`, with a font that has its texts.
    fn lettered(&mut self, content: &Content) -> Arc<Media> {
        let configuration = self.configuration();
        let catalogue = &self.schema.catalogue;
        let of_objects = content.levels.iter().flat_map(|level| texts_in(level, catalogue)).map(|(text, _)| text);
        let texts_of_levels = of_objects.chain(content.levels.iter().map(Level::title)).collect();
        self.lettered.take_if(|known| {
            !Arc::ptr_eq(&known.configuration, &configuration) || known.texts_of_levels != texts_of_levels
        });
        let letter = || {
            let texts = source_texts(content, catalogue);
            let names = content.media.languages.iter().map(|language| language.name.as_str());
            let shown = texts.iter().flat_map(|text| as_shown(text, content)).chain(names).collect();
            let media = match configuration.lettering.font_for(&shown) {
                Some(font) => Arc::new(Media { font: Some(font), ..Media::clone(&content.media) }),
                None => content.media.clone(),
            };
            Arc::new(Lettered { configuration: configuration.clone(), texts_of_levels, media })
        };
        self.lettered.get_or_insert_with(letter).media.clone()
    }

    /// Adds one map or world to a game. Its first level is its first map that has a spawn. It fails only if no map can be read.
    fn add_course(
        &mut self,
        course: &Path,
        levels: &mut Vec<Level>,
        build: &mut BuildParts,
        progress: &Progress,
    ) -> Result<(), Error> {
        let configuration = self.configuration();
        let Configuration { settings, media, .. } = &*configuration;
        let BuildParts { maps, problems } = build;
        let count_before = levels.len();
        let index = levels.last().map_or(0, |last| last.course + 1);
        let mut first_error = None;
        for WorldMap { path, corner, .. } in progress.through(self.placed_maps(course)?) {
            if maps[..count_before].iter().any(|earlier| earlier.path == path) {
                first_error.get_or_insert(Error::new(course, "its maps are part of an earlier level too"));
                continue;
            }
            match self.bake(&path) {
                Ok(baked) => {
                    let entities = self.entities_of(&baked, media);
                    levels.push(Level {
                        course: index,
                        corner,
                        entities,
                        ..self.playable(&baked, settings).level.clone()
                    });
                    maps.push(baked);
                }
                Err(error) => {
                    problems.push(error.clone().into());
                    first_error.get_or_insert(error);
                }
            }
        }
        let levels = &mut levels[count_before..];
        let maps = &mut maps[count_before..];
        if levels.is_empty() {
            return Err(
                first_error.unwrap_or_else(|| Error::new(course, "Talus stopped before it had read any of its maps"))
            );
        }
        let first = maps.iter().position(|baked| baked.spawn_object().is_some()).unwrap_or(0);
        levels[..=first].rotate_right(1);
        maps[..=first].rotate_right(1);
        let spawn = self.playable(&maps[0], settings).spawn;
        problems.extend(spawn.missing(&maps[0]).or_else(|| spawn.misplaced(&maps[0])));
        Ok(())
    }

    /// The game that starts in `start`, a map or a world. It fails only if no map of that can be read.
    pub fn build(&mut self, start: &Path, progress: &Progress) -> Result<Build, Error> {
        let configuration = self.configuration();
        let mut levels = Vec::new();
        let mut parts = BuildParts::default();
        for course in self.courses_from(start) {
            match self.add_course(&course, &mut levels, &mut parts, progress) {
                Err(error) if levels.is_empty() => return Err(error),
                Err(error) if !parts.problems.contains(&error.clone().into()) => parts.problems.push(error.into()),
                _ => {}
            }
        }
        let mut content =
            Content { settings: configuration.settings.clone(), levels, media: configuration.media.clone() };
        content.media = self.lettered(&content);
        Ok(Build { content: Arc::new(content), maps: parts.maps, problems: parts.problems })
    }

    /// The start of the game that was opened or of the project's own, if `map` is in that; or else a world that has
    /// `map`, or `map` itself.
    pub fn start_for(&mut self, map: &Path) -> PathBuf {
        let world = self.opened.clone().filter(|opened| FileKind::of(opened) == Some(FileKind::World));
        let mut starts = [world, self.configuration().start.clone()].into_iter().flatten().chain(self.worlds.clone());
        starts.find(|start| self.maps_from(start).iter().any(|own| own == map)).unwrap_or_else(|| map.into())
    }

    /// A world that has `map`, whether or not the game plays that world.
    pub fn world_with(&mut self, map: &Path) -> Option<PathBuf> {
        self.worlds
            .clone()
            .into_iter()
            .find(|world| self.maps_of(world).is_ok_and(|maps| maps.iter().any(|own| own == map)))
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
        for world in self.courses_from(start).into_iter().filter(|course| FileKind::of(course) == Some(FileKind::World))
        {
            problems.extend(self.world(&world).map(|world| world.problems).unwrap_or_default());
        }
        problems.extend(self.files.unsettled_merges());
        (build.filter(|_| !problems.iter().any(Problem::is_error)), problems)
    }
}
