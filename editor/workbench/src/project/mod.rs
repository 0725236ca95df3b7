//! A project: a folder with a `talus.toml`, or a bare map or world with the defaults.

mod blockout;
mod create;
mod media;
mod packing;
mod setting_edits;
mod settings;
mod tiled_project;
mod types;
mod world;

pub use blockout::write_blockout;
pub use create::write_new;
pub(crate) use create::write_new_document;
pub use create::{MapPlan, Starter, TilesetPlan, create_project};
pub use media::{AchievementPlan, CharacterPlan, MediaPlan, StatePlan};
pub use setting_edits::Setting;
pub use settings::{Configuration, suggested_scale};
pub use types::{Alias, EnumType, Schema};
pub(crate) use types::{SOLID, SPAWN};
pub use world::{World, WorldMap};

use crate::files::{ASEPRITE, SOUND, absolute, has_extension};
use crate::{Baker, Files, Problem, Progress, lint};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Error, Kind};
use talus_sim::{Catalogue, Content, Level, Point};

pub const PROJECT_FILE: &str = "talus.toml";
/// A bare map may lie in a folder as large as a home.
const MOST_ENTRIES: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Tiled(Kind),
    World,
    Image,
    Aseprite,
    Sound,
    Inputs,
}

impl FileKind {
    /// By its extension, or for `.json` by the members near its start and end, where Tiled writes them.
    pub fn of(path: &Path) -> Option<Self> {
        let json_kind = || {
            let (mut file, mut ends) = (std::fs::File::open(path).ok()?, Vec::new());
            file.by_ref().take(4096).read_to_end(&mut ends).ok()?;
            _ = std::io::Seek::seek(&mut file, std::io::SeekFrom::End(-4096));
            file.read_to_end(&mut ends).ok()?;
            let ends: String = String::from_utf8_lossy(&ends).split_whitespace().collect();
            let marks = [
                ("\"type\":\"map\"", Kind::Map),
                ("\"layers\":[", Kind::Map),
                ("\"type\":\"template\"", Kind::Template),
                ("\"tilewidth\":", Kind::Tileset),
            ];
            marks.into_iter().find(|(mark, _)| ends.contains(mark)).map(|(_, kind)| kind)
        };
        match Kind::of_path(path) {
            Some(kind) => Some(Self::Tiled(kind)),
            None if has_extension(path, &["json"]) && path.is_file() => json_kind().map(Self::Tiled),
            None if has_extension(path, &["world"]) => Some(Self::World),
            None if has_extension(path, &ASEPRITE) => Some(Self::Aseprite),
            None if has_extension(path, &["inputs"]) => Some(Self::Inputs),
            None if has_extension(path, &SOUND) => Some(Self::Sound),
            None => has_extension(path, &["png", "jpg", "jpeg", "gif", "bmp", "webp"]).then_some(Self::Image),
        }
    }
}

/// The files of any known kind under a folder, in order of name.
pub fn list_files(folder: &Path) -> Vec<(PathBuf, FileKind)> {
    let is_wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0
            || !(name.starts_with('.') || name == "node_modules" || entry.path().join("CACHEDIR.TAG").exists())
    };
    let entries = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_wanted)
        .flatten()
        .take(MOST_ENTRIES);
    entries
        .filter(|entry| !entry.file_type().is_dir())
        .filter_map(|entry| Some((entry.path().into(), FileKind::of(entry.path())?)))
        .collect()
}

/// A clone is cheap, and can go to another thread.
#[derive(Clone)]
pub struct Project {
    pub folder: PathBuf,
    /// The map or world that was asked for, which then comes before the project's own start.
    pub opened: Option<PathBuf>,
    pub schema: Arc<Schema>,
    pub(crate) files: Files,
}

impl Project {
    /// A map or world takes the settings of the nearest project above it.
    pub fn open(path: &Path, catalogue: Catalogue) -> Result<Self, Error> {
        let path = absolute(path);
        let (folder, opened) = if path.is_dir() {
            if !path.join(PROJECT_FILE).exists() {
                return Err(Error::new(
                    &path,
                    "this folder has no talus.toml; name a map in it, or make it a project in the editor",
                ));
            }
            (path, None)
        } else {
            std::fs::metadata(&path).map_err(|_| Error::new(&path, "there is no such file or folder"))?;
            let above = path.ancestors().skip(1).find(|folder| folder.join(PROJECT_FILE).is_file());
            (
                above.or(path.parent()).unwrap_or(&path).to_owned(),
                Some(path.clone()).filter(|path| !path.ends_with(PROJECT_FILE)),
            )
        };
        let mut files = Files::default();
        files.allow_missing(&folder.join(PROJECT_FILE));
        let schema = Arc::new(Schema::load(catalogue, Default::default(), &folder, &mut files));
        let mut project = Self { folder, opened, schema, files };
        project.configuration();
        Ok(project)
    }

    pub(crate) fn reload_schema(&mut self) {
        self.set_catalogue(self.schema.catalogue.clone());
    }

    /// What opens this project again.
    pub fn path(&self) -> &Path {
        self.opened.as_deref().unwrap_or(&self.folder)
    }

    pub(crate) fn settings_path(&self) -> PathBuf {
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
    }

    /// The schema follows its `[classes]`.
    pub fn configuration(&mut self) -> Configuration {
        let configuration =
            Configuration::read(&self.settings_path(), self.opened.as_deref(), &mut self.files, &self.schema.catalogue);
        if configuration.plan.classes != self.schema.aliases {
            let (catalogue, aliases) = (self.schema.catalogue.clone(), configuration.plan.classes.clone());
            self.schema = Arc::new(Schema::load(catalogue, aliases, &self.folder, &mut self.files));
        }
        configuration
    }

    /// The map or world that the game starts in.
    pub fn start(&mut self) -> Result<PathBuf, Error> {
        let configuration = self.configuration();
        let first_map = || {
            list_files(&self.folder)
                .into_iter()
                .find(|(_, kind)| *kind == FileKind::Tiled(Kind::Map))
                .map(|(path, _)| path)
        };
        self.opened
            .clone()
            .or(configuration.start)
            .or_else(first_map)
            .ok_or_else(|| Error::new(&self.settings_path(), "this project has no maps"))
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
        Some(self.world(path)?.maps)
            .filter(|maps| !maps.is_empty())
            .ok_or_else(|| Error::new(path, "this world has no maps"))
    }

    /// The map itself, or the maps of a world.
    pub fn maps_of(&mut self, path: &Path) -> Result<Vec<PathBuf>, Error> {
        Ok(self.placed_maps(path)?.into_iter().map(|map| map.path).collect())
    }

    /// The game that starts in `start`, with what is wrong with it. With an error among the problems there is no game.
    pub fn content(&mut self, start: &Path, progress: &Progress) -> (Option<Content>, Vec<Problem>) {
        let Configuration { settings, media, mut problems, .. } = self.configuration();
        let mut levels = Vec::new();
        let maps = self.placed_maps(start).map_err(|error| problems.push(error.into())).unwrap_or_default();
        for map in progress.through(maps) {
            match Baker::default().bake(self, &map.path) {
                Ok(baked) => {
                    let (level, spawn) = baked.playable(&settings);
                    problems.extend(
                        baked.problems.iter().cloned().chain(spawn.problem(&baked).filter(|_| levels.is_empty())),
                    );
                    levels.push(Level { corner: map.corner, ..level });
                }
                Err(error) => problems.push(error.into()),
            }
        }
        let content = (!problems.iter().any(Problem::is_error)).then_some(Content { settings, levels, media });
        (content, problems)
    }

    /// All that is wrong with what was opened: one file, a world's maps, or everything in a project's folder.
    pub fn check(&mut self) -> Vec<Problem> {
        self.problems(true)
    }

    /// The errors among those, which are quicker to find.
    pub fn errors(&mut self) -> Vec<Problem> {
        self.problems(false).into_iter().filter(Problem::is_error).collect()
    }

    /// With `advice`, also what is allowed but looks like a mistake under those settings.
    pub fn problems_in_map(&mut self, path: &Path, advice: Option<&talus_sim::Settings>) -> Vec<Problem> {
        match Baker::default().bake(self, path) {
            Ok(baked) => {
                let advice = advice.into_iter().flat_map(|settings| lint(&baked, settings).problems);
                baked.problems.iter().cloned().chain(advice).collect()
            }
            Err(error) => vec![error.into()],
        }
    }

    fn problems(&mut self, with_advice: bool) -> Vec<Problem> {
        let Configuration { settings, mut problems, .. } = self.configuration();
        problems.extend(self.schema.problems.iter().cloned());
        let start = self.start().map_err(|error| problems.push(error.into())).ok();
        if let Some(start) = start
            .as_ref()
            .filter(|start| with_advice && (self.opened.is_none() || FileKind::of(start) == Some(FileKind::World)))
        {
            let content = self.clone().content(start, &Progress::default()).0;
            problems.extend(content.iter().flat_map(|content| self.loose_ends(content)));
        }
        let listed = if self.opened.is_none() { list_files(&self.folder) } else { Vec::new() };
        let mut paths: Vec<_> = start
            .into_iter()
            .chain(
                listed
                    .into_iter()
                    .filter(|(_, kind)| matches!(kind, FileKind::Tiled(_) | FileKind::World))
                    .map(|(path, _)| path),
            )
            .collect();
        let mut seen = std::collections::BTreeSet::new();
        while let Some(path) = paths.pop() {
            if !seen.insert(path.clone()) {
                continue;
            }
            // Each map is read into a copy, so that only one is in memory at a time.
            let mut copy = self.clone();
            let found = match copy.files.get(&path).map(|file| file.document().map(talus_document::Document::kind)) {
                Err(error) => Err(error),
                Ok(None) => copy.world(&path).map(|world| {
                    paths.extend(world.maps.into_iter().map(|map| map.path));
                    world.problems
                }),
                Ok(Some(Kind::Map)) => Ok(copy.problems_in_map(&path, with_advice.then_some(&settings))),
                Ok(Some(Kind::Tileset)) => {
                    crate::Sheet::of_file(&mut copy.files, &path, None).map(|sheet| sheet.problems.clone())
                }
                Ok(Some(Kind::Template)) => Ok(Vec::new()),
            };
            problems.extend(found.unwrap_or_else(|error| vec![error.into()]));
        }
        problems
            .sort_by_cached_key(|problem| (problem.severity, problem.file.clone(), problem.line, problem.to_string()));
        problems.dedup_by_key(|problem| problem.to_string());
        problems
    }
}
