//! A project: a folder with a `talus.toml`, or a bare map or world with the defaults.

mod blockout;
mod check;
mod content;
mod create;
mod lettering;
mod library;
mod listing;
mod media;
mod mender;
mod output;
mod packing;
mod references;
mod relocate;
mod screens;
mod scripts;
mod search;
mod setting_edits;
mod settings;
mod sprite_edits;
mod sprites;
mod starters;
mod tiled_project;
mod world;

pub use blockout::write_blockout;
pub(crate) use blockout::{Blockout, MATERIAL_COLORS};
pub use content::Build;
pub(crate) use create::FORMAT_VERSION;
pub(crate) use create::write_new_document;
pub use create::{MapPlan, TilesetPlan, write_new};
pub use lettering::{FONT_SIZES, FontPlan, Lettering, usual_font_size};
pub use library::{Library, TemplateCard};
pub use listing::{FileKind, Listing, list_files};
pub use media::{AchievementPlan, MediaPlan};
pub use references::Deletion;
pub use screens::{LARGEST_ZOOM, WidgetPlan};
pub use scripts::ProjectScript;
pub use search::{Found, MOST_FOUND, Query};
pub use setting_edits::Setting;
pub use settings::{Configuration, fresh_id, is_web_address, suggested_scale};
pub use sprites::{SpritePlan, SpriteSheets, StatePlan, Wearer};
pub use starters::{STARTERS, Starter, create_project, ensure_empty, script_examples};
pub use tiled_project::TypesDraft;
pub use world::{World, WorldMap};
pub(crate) use world::{json_error, place_in_world};

use crate::files::{Versions, absolute};
use crate::properties::TiledTypes;
use crate::{Edit, Files, Progress, Rules, Schema};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Document, Error, File, Format, Kind, Map};
use talus_sim::{Catalogue, PIXEL, Point, ScriptOutline};

pub const PROJECT_FILE: &str = "talus.toml";
const MOST_EARLIER_SCHEMAS: usize = 4;

/// A clone is cheap, and can go to another thread.
#[derive(Clone)]
pub struct Project {
    pub folder: PathBuf,
    /// The map or world that was asked for, which then comes before the project's own start.
    pub opened: Option<PathBuf>,
    /// The worlds in the folder, as far as they are known. A map that one has is played with that.
    pub worlds: Vec<PathBuf>,
    pub schema: Arc<Schema>,
    pub(crate) files: Files,
    /// The game's own. The schema's has what scripts declare too.
    game: Arc<Catalogue>,
    scripts: Arc<scripts::Scripts>,
    /// What the scripts declare, with the catalogue that this gives.
    scripted: (Vec<ScriptOutline>, Arc<Catalogue>),
    configured: Option<Configured>,
    /// A bake holds only under the very schema that it was made with. These are kept, so that a preview of other rules, or
    /// a clone's work, does not mean baking again.
    earlier_schemas: Vec<Arc<Schema>>,
    /// The scale that suits the cells of its first map, if it was opened without a settings file.
    bare_scale: Option<i32>,
    rooms: content::Rooms,
    lettered: Option<Arc<content::Lettered>>,
    /// The rule maps and the themes that were last used. Each is used again while its files stand.
    pub(crate) rule_maps: std::collections::BTreeMap<PathBuf, Arc<crate::RuleMap>>,
    pub(crate) themes: Vec<Arc<crate::sketch::Theme>>,
    pub(crate) has_read_sketched_maps: bool,
}

/// The configuration, with the version of the file that it was read from.
#[derive(Clone)]
struct Configured {
    configuration: Arc<Configuration>,
    source: Option<File>,
    outside_revision: u64,
}

/// The folder whose settings `file` takes: that of the nearest project above it, or else its own.
fn folder_of(file: &Path) -> &Path {
    let mut above = file.ancestors().skip(1);
    above.find(|folder| folder.join(PROJECT_FILE).is_file()).or(file.parent()).unwrap_or(file)
}

impl Project {
    /// A map or world takes the settings of the nearest project above it. A folder of maps needs no settings.
    pub fn open(path: &Path, catalogue: Catalogue) -> Result<Self, Error> {
        let path = absolute(path);
        if !path.exists() {
            return Err(Error::new(&path, "there is no such file or folder"));
        }
        if !path.is_dir() {
            let opened = Some(path.clone()).filter(|path| !path.ends_with(PROJECT_FILE));
            return Ok(Self::in_folder(folder_of(&path).into(), opened, catalogue));
        }
        let mut project = Self::in_folder(path, None, catalogue);
        if project.schema.is_bare && project.start().is_err() {
            return Err(Error::new(&project.folder, "this folder has no talus.toml, and no orthogonal Tiled maps"));
        }
        Ok(project)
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

    fn with_schema(folder: PathBuf, opened: Option<PathBuf>, schema: Arc<Schema>, files: Files) -> Self {
        Self {
            folder,
            opened,
            game: schema.catalogue.clone(),
            worlds: Vec::new(),
            scripts: Arc::default(),
            scripted: (Vec::new(), schema.catalogue.clone()),
            schema,
            files,
            configured: None,
            earlier_schemas: Vec::new(),
            bare_scale: None,
            rooms: Default::default(),
            lettered: None,
            rule_maps: Default::default(),
            themes: Vec::new(),
            has_read_sketched_maps: false,
        }
    }

    fn in_folder(folder: PathBuf, opened: Option<PathBuf>, catalogue: Catalogue) -> Self {
        let mut files = Files::default();
        let settings_path = folder.join(PROJECT_FILE);
        files.allow_missing(&settings_path);
        let is_bare = !settings_path.exists();
        let types = Arc::new(TiledTypes::load(&folder, &mut files));
        let schema = Arc::new(Schema::new(Arc::new(catalogue), types, Rules::default(), &settings_path, is_bare));
        let mut project = Self::with_schema(folder, opened, schema, files);
        if is_bare {
            project.bare_scale = Some(project.first_cell().map_or(PIXEL, suggested_scale));
            project.configured = None;
        }
        project.configuration();
        project
    }

    /// The size of the cells of the map that the game starts in, or of its world's first.
    fn first_cell(&mut self) -> Option<talus_sim::Size> {
        let start = self.start().ok()?;
        let first = self.maps_of(&start).ok()?.swap_remove(0);
        Some(Map::read(self.files.document(&first, Kind::Map).ok()?.root()).ok()?.cell)
    }

    /// What opens this project again.
    pub fn path(&self) -> &Path {
        self.opened.as_deref().unwrap_or(&self.folder)
    }

    /// Whether `file` takes this project's settings. Any other is a project of its own, unless a world here has it.
    pub fn governs(&self, file: &Path) -> bool {
        let folder = folder_of(file);
        let is_bare = !folder.join(PROJECT_FILE).is_file();
        let lies_in_another = self.folder.starts_with(folder) && file.starts_with(&self.folder);
        folder == self.folder
            || (is_bare && folder.starts_with(&self.folder))
            || lies_in_another
            || self.rooms.contains_key(file)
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
        self.game = Arc::new(catalogue);
        self.scripted = (Vec::new(), self.game.clone());
        self.configured = None;
        self.configuration();
    }

    /// Reads the scripts, and returns the catalogue with what they declare. While that stays, so does the catalogue.
    fn follow_scripts(&mut self) -> Arc<Catalogue> {
        self.scripts = Arc::new(self.scripts.read_again(&self.folder, &mut self.files, &self.game));
        let outlines = self.scripts.outlines();
        if outlines != self.scripted.0 {
            let catalogue = scripts::with_scripts(&self.game, &outlines);
            self.scripted = (outlines, catalogue);
        }
        self.scripted.1.clone()
    }

    /// The settings as they are shown. The schema follows their rules, and the Tiled project's types.
    pub fn configuration(&mut self) -> Arc<Configuration> {
        let path = self.settings_path();
        let mut types = self.schema.types.clone();
        if types.path.as_ref().is_some_and(|path| self.files.shown(path) != types.source.as_ref()) {
            types = Arc::new(TiledTypes::load(&self.folder, &mut self.files));
        } else if let Some(known) = &self.configured
            && known.source.as_ref() == self.files.shown(&path)
            && self.scripts.is_current(&self.files)
            && known.outside_revision == self.files.outside_revision
        {
            return known.configuration.clone();
        }
        let is_bare = self.files.get(&path).is_ok_and(|file| file.to_text().is_empty()) && self.is_bare_if_empty();
        let bare_scale = is_bare.then_some(self.bare_scale.unwrap_or(PIXEL));
        let catalogue = self.follow_scripts();
        let mut configuration =
            Configuration::read(&path, self.opened.as_deref(), bare_scale, &mut self.files, &catalogue);
        configuration.problems.extend(types.error.clone().map(Into::into));
        configuration.problems.extend(self.scripts.problems.iter().cloned());
        configuration.problems.extend(self.scripts.silent_sounds(&configuration.media));
        configuration.scripts.clone_from(&self.scripts.shown);
        Arc::make_mut(&mut configuration.media).scripts =
            self.scripts.working.values().map(|(file, _)| file.clone()).collect();
        self.choose_schema(types, &configuration.rules, is_bare);
        let configuration = Arc::new(configuration);
        let source = self.files.shown(&path).cloned();
        self.configured = Some(Configured {
            configuration: configuration.clone(),
            source,
            outside_revision: self.files.outside_revision,
        });
        configuration
    }

    /// A project that was opened without a settings file is bare again when undoing has emptied the one that it got.
    fn is_bare_if_empty(&self) -> bool {
        self.bare_scale.is_some() || !self.files.is_on_disk(&self.settings_path())
    }

    /// As of the last call of [`Self::configuration`].
    pub(crate) fn scale(&self) -> i32 {
        self.configured.as_ref().map_or(PIXEL, |known| known.configuration.settings.scale)
    }

    fn choose_schema(&mut self, types: Arc<TiledTypes>, rules: &Rules, is_bare: bool) {
        let catalogue = self.scripted.1.clone();
        let fits = |schema: &Arc<Schema>| {
            Arc::ptr_eq(&schema.catalogue, &catalogue)
                && schema.types.source == types.source
                && schema.rules == *rules
                && schema.is_bare == is_bare
        };
        if fits(&self.schema) {
            return;
        }
        let next = match self.earlier_schemas.iter().position(fits) {
            Some(index) => self.earlier_schemas.remove(index),
            None => Arc::new(Schema::new(catalogue.clone(), types, rules.clone(), &self.settings_path(), is_bare)),
        };
        let old = std::mem::replace(&mut self.schema, next);
        self.remember_schema(old);
    }

    fn remember_schema(&mut self, schema: Arc<Schema>) {
        self.earlier_schemas.retain(|known| !Arc::ptr_eq(known, &schema));
        self.earlier_schemas.insert(0, schema);
        self.earlier_schemas.truncate(MOST_EARLIER_SCHEMAS);
    }

    /// Takes over the files that a clone has read and the maps that it has baked.
    pub fn absorb(&mut self, clone: Self) {
        // The clone may know files by names that they no longer have.
        if clone.files.operations != self.files.operations {
            return;
        }
        self.files.absorb(clone.files);
        self.remember_schema(clone.schema);
        if Arc::ptr_eq(&self.game, &clone.game) && self.scripted.0 != clone.scripted.0 {
            // If the clone has read newer scripts, its bakes hold under the very catalogue that it made of them.
            if self.scripts.read_again(&self.folder, &mut self.files, &self.game).outlines() == clone.scripted.0 {
                self.scripted = clone.scripted;
            }
        }
        self.configuration();
        self.absorb_rooms(clone.rooms);
    }

    /// `document`, which is the file `from`, as it must be written to the file `to` to mean the same. Also gives a note for
    /// each kind of thing that `format` cannot hold.
    pub fn converted(&self, document: &Document, from: &Path, to: &Path, format: Format) -> (Document, Vec<String>) {
        let (mut converted, lost) = document.converted(format);
        if document.format() == Format::Json && (format == Format::Xml || from.parent() != to.parent()) {
            self.schema.types.type_members(converted.root_mut());
        }
        converted.root_mut().rebase_paths(from, to);
        (converted, lost)
    }

    /// Only what [`Self::converted`] needs of the project that `file` lies in.
    pub fn for_converting(file: &Path) -> Self {
        let mut files = Files::default();
        let folder = folder_of(file).to_owned();
        let types = Arc::new(TiledTypes::load(&folder, &mut files));
        let schema = Arc::new(Schema::new(Arc::default(), types, Rules::default(), &folder.join(PROJECT_FILE), true));
        Self::with_schema(folder, None, schema, files)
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
        let is_level = |path: &&PathBuf| {
            let map = self.files.clone().document(path, Kind::Map);
            map.is_ok_and(|map| Map::read(map.root()).is_ok() && map.root().is_level())
        };
        let maps: Vec<_> = listing.of_kind(FileKind::Tiled(Kind::Map)).collect();
        // In a project, a first map that is broken is still the start, so that what is wrong with it is told.
        let fallback = maps.first().copied().filter(|_| !self.schema.is_bare);
        let first_map = maps.iter().copied().find(is_level).or(fallback).cloned();
        first_map.ok_or_else(|| Error::new(&self.settings_path(), "this project has no maps"))
    }

    /// A file that has been read, with all committed edits.
    pub fn version(&self, path: &Path) -> Option<&File> {
        self.files.version(path)
    }

    /// The tilesets of a version of the map at `path`.
    pub(crate) fn tiles_of(&mut self, root: &talus_document::Node, path: &Path) -> crate::Tiles {
        let older =
            self.baked_maps().find(|baked| baked.path == path).map(|baked| baked.tiles.clone()).unwrap_or_default();
        crate::Tiles::load(&mut self.files, &self.schema, path, &crate::tiles::references_in(root), &older)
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

    /// The maps and worlds that the game which starts in `start` is played through: that, and the project's further levels if
    /// it is the project's own start.
    pub fn courses_from(&mut self, start: &Path) -> Vec<PathBuf> {
        let configuration = self.configuration();
        let further = configuration.levels.iter().filter(|_| configuration.start.as_deref() == Some(start));
        std::iter::once(start.into()).chain(further.cloned()).collect()
    }

    /// The maps of all those that can be read.
    pub fn maps_from(&mut self, start: &Path) -> Vec<PathBuf> {
        self.courses_from(start).iter().flat_map(|course| self.maps_of(course).unwrap_or_default()).collect()
    }

    /// The map itself, or the maps of a world.
    pub fn maps_of(&mut self, path: &Path) -> Result<Vec<PathBuf>, Error> {
        Ok(self.placed_maps(path)?.into_iter().map(|map| map.path).collect())
    }
}
