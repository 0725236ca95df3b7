//! A project: a folder with a `talus.toml`, or a bare map or world with the defaults.

mod blockout;
mod check;
mod content;
mod create;
mod listing;
mod media;
mod output;
mod packing;
mod setting_edits;
mod settings;
mod tiled_project;
mod types;
mod world;

pub use blockout::write_blockout;
pub use content::Build;
pub(crate) use create::write_new_document;
pub use create::{MapPlan, Starter, TilesetPlan, create_project, write_new};
pub use listing::{FileKind, Listing, list_files};
pub use media::{AchievementPlan, CharacterPlan, MediaPlan, StatePlan};
pub use setting_edits::Setting;
pub use settings::{Configuration, suggested_scale};
pub use types::{Alias, EnumType, Schema};
pub(crate) use types::{SOLID, SPAWN};
pub(crate) use world::place_in_world;
pub use world::{World, WorldMap};

use crate::files::{Versions, absolute};
use crate::{Edit, Files, Progress};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Error, Kind};
use talus_sim::{Catalogue, Point};

pub const PROJECT_FILE: &str = "talus.toml";

/// A clone is cheap, and can go to another thread.
#[derive(Clone)]
pub struct Project {
    pub folder: PathBuf,
    /// The map or world that was asked for, which then comes before the project's own start.
    pub opened: Option<PathBuf>,
    pub schema: Arc<Schema>,
    pub(crate) files: Files,
    configured: Option<Configured>,
    /// Counts the changes of the game's code.
    catalogue_revision: u64,
    rooms: content::Rooms,
}

/// The configuration, with the versions of the files that it and the schema were read from.
#[derive(Clone)]
struct Configured {
    configuration: Arc<Configuration>,
    sources: Versions,
    outside_revision: u64,
}

/// The folder whose settings `file` takes: that of the nearest project above it, or else its own.
fn folder_of(file: &Path) -> &Path {
    let mut above = file.ancestors().skip(1);
    above.find(|folder| folder.join(PROJECT_FILE).is_file()).or(file.parent()).unwrap_or(file)
}

impl Project {
    /// A map or world takes the settings of the nearest project above it.
    pub fn open(path: &Path, catalogue: Catalogue) -> Result<Self, Error> {
        let path = absolute(path);
        if !path.exists() {
            return Err(Error::new(&path, "there is no such file or folder"));
        }
        if !path.is_dir() {
            let opened = Some(path.clone()).filter(|path| !path.ends_with(PROJECT_FILE));
            return Ok(Self::in_folder(folder_of(&path).into(), opened, catalogue));
        }
        if !path.join(PROJECT_FILE).exists() {
            let advice = "this folder has no talus.toml; name a map in it, or make it a project in the editor";
            return Err(Error::new(&path, advice));
        }
        Ok(Self::in_folder(path, None, catalogue))
    }

    /// As [`Self::open`], for what an editor that died was opened on. That may be gone, with only the journal left.
    pub fn reopen(path: &Path, catalogue: Catalogue) -> Self {
        let is_file = path.is_file() || (!path.exists() && FileKind::of(path).is_some());
        if is_file {
            Self::in_folder(folder_of(path).into(), Some(path.into()), catalogue)
        } else {
            Self::in_folder(path.into(), None, catalogue)
        }
    }

    fn in_folder(folder: PathBuf, opened: Option<PathBuf>, catalogue: Catalogue) -> Self {
        let mut files = Files::default();
        files.allow_missing(&folder.join(PROJECT_FILE));
        let schema = Arc::new(Schema::load(catalogue, Default::default(), &folder, &mut files));
        let mut project =
            Self { folder, opened, schema, files, configured: None, catalogue_revision: 0, rooms: Default::default() };
        project.configuration();
        project
    }

    /// What opens this project again.
    pub fn path(&self) -> &Path {
        self.opened.as_deref().unwrap_or(&self.folder)
    }

    /// Whether `file` takes this project's settings. Any other is a project of its own, unless a world here has it.
    pub fn governs(&self, file: &Path) -> bool {
        let folder = folder_of(file);
        let is_bare = !folder.join(PROJECT_FILE).is_file();
        folder == self.folder || (is_bare && folder.starts_with(&self.folder)) || self.rooms.contains_key(file)
    }

    pub fn settings_path(&self) -> PathBuf {
        self.folder.join(PROJECT_FILE)
    }

    /// A file's path inside the project.
    pub fn name_of(&self, path: &Path) -> String {
        talus_document::relative_path(&self.settings_path(), path)
    }

    /// The inverse of [`Self::name_of`].
    pub fn path_of(&self, name: &str) -> PathBuf {
        talus_document::resolve_path(&self.settings_path(), name)
    }

    /// For when the game's code has changed.
    pub fn set_catalogue(&mut self, catalogue: Catalogue) {
        self.schema = Arc::new(Schema::load(catalogue, self.schema.aliases.clone(), &self.folder, &mut self.files));
        self.configured = None;
        self.catalogue_revision += 1;
    }

    /// The settings as they are shown. The schema follows their `[classes]`, and the Tiled project's types.
    pub fn configuration(&mut self) -> Arc<Configuration> {
        let old = self.configured.take();
        let is_unchanged = |path: &Path| {
            let known = old.as_ref().and_then(|old| old.sources.get(path));
            known == self.files.shown(path)
        };
        let types_are_unchanged = old.is_none() || self.schema.tiled_project.as_deref().is_none_or(is_unchanged);
        let is_current = types_are_unchanged && is_unchanged(&self.settings_path());
        if let Some(old) = old.filter(|old| is_current && old.outside_revision == self.files.outside_revision) {
            return self.configured.insert(old).configuration.clone();
        }
        let path = self.settings_path();
        let configuration = Configuration::read(&path, self.opened.as_deref(), &mut self.files, &self.schema.catalogue);
        if configuration.plan.classes != self.schema.aliases || !types_are_unchanged {
            let aliases = configuration.plan.classes.clone();
            self.schema = Arc::new(Schema::load(self.schema.catalogue.clone(), aliases, &self.folder, &mut self.files));
        }
        let paths = [Some(path), self.schema.tiled_project.clone()].into_iter().flatten();
        let sources = paths.filter_map(|path| Some((path.clone(), self.files.shown(&path)?.clone()))).collect();
        let outside_revision = self.files.outside_revision;
        self.configured
            .insert(Configured { configuration: Arc::new(configuration), sources, outside_revision })
            .configuration
            .clone()
    }

    /// Takes over the files that a clone has read and the maps that it has baked.
    pub fn absorb(&mut self, clone: Self) {
        self.files.absorb(clone.files);
        self.absorb_rooms(clone.rooms);
    }

    /// As [`Self::absorb`], for a clone that has taken in the same changes to the files as this has.
    pub(crate) fn absorb_bakes(&mut self, clone: Self) {
        // The clone's bakes name its schema, which is a new one if the settings or the types were among the changes.
        let is_alike = |configured: &Configured| {
            configured.outside_revision == self.files.outside_revision
                && configured.sources.iter().all(|(path, file)| self.files.shown(path) == Some(file))
        };
        if clone.catalogue_revision == self.catalogue_revision && clone.configured.as_ref().is_some_and(is_alike) {
            self.schema = clone.schema.clone();
            self.configured = clone.configured.clone();
        }
        self.absorb(clone);
    }

    /// An empty edit, to be filled and then previewed or committed.
    pub fn edit(&self, label: &str) -> Edit {
        self.files.edit(label)
    }

    /// Bakes `map` as `edit` would leave it. A project that absorbs this one then shows or commits the edit at once.
    pub fn bake_with(&mut self, edit: &Edit, map: &Path) -> Result<Arc<crate::Baked>, Error> {
        self.files.set_preview(edit.changes().into_iter().map(|(path, change)| (path, change.after)).collect());
        let baked = self.bake(map);
        self.files.set_preview(Versions::new());
        baked
    }

    /// The map or world that the game starts in.
    pub fn start(&mut self) -> Result<PathBuf, Error> {
        if let Some(start) = self.opened.clone().or(self.configuration().start.clone()) {
            return Ok(start);
        }
        let listing = list_files(&self.folder, &Progress::default());
        let first_map = listing.of_kind(FileKind::Tiled(Kind::Map)).next().cloned();
        first_map.ok_or_else(|| Error::new(&self.settings_path(), "this project has no maps"))
    }

    /// Reads an image without keeping it.
    pub fn image(&self, path: &Path) -> Result<Arc<talus_sim::Image>, Error> {
        Files::default().image(path, None)
    }

    pub fn world(&mut self, path: &Path) -> Result<World, Error> {
        World::read(path, &mut self.files)
    }

    /// The map itself, or the maps of a world. Never empty.
    pub(crate) fn placed_maps(&mut self, path: &Path) -> Result<Vec<WorldMap>, Error> {
        if FileKind::of(path) != Some(FileKind::World) {
            return Ok(vec![WorldMap { path: path.into(), corner: Point::ZERO, entry: None }]);
        }
        let maps = self.world(path)?.maps;
        if maps.is_empty() { Err(Error::new(path, "this world has no maps")) } else { Ok(maps) }
    }

    /// The map itself, or the maps of a world.
    pub fn maps_of(&mut self, path: &Path) -> Result<Vec<PathBuf>, Error> {
        Ok(self.placed_maps(path)?.into_iter().map(|map| map.path).collect())
    }
}
