//! Writing a project from an LDtk file, which is only read.
//!
//! Each level becomes a map with the very tiles that LDtk stored. Each IntGrid layer becomes a sketch, and the rules that
//! read it become its theme, so that painting goes on.

mod entities;
mod format;
mod levels;
mod rules;
mod tilesets;

use crate::project::json_error;
use crate::{Files, Progress, Rules, Schema, absolute, read_bytes, write_new};
use format::{Definitions, Level, Root, World};
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Error, MAX_CELL_PIXELS, json_text};
use talus_sim::Size;

/// What an import writes into its folder.
const WRITTEN: [&str; 3] = ["maps", "rules", "tilesets"];

struct Importer<'a> {
    source: &'a Path,
    folder: &'a Path,
    defs: &'a Definitions,
    cell: Size,
    files: Files,
    schema: Arc<Schema>,
    /// In small letters, since some systems do not tell those from capitals.
    taken_paths: BTreeSet<String>,
    /// What has been left out, or changed.
    notes: BTreeSet<String>,
    tilesets: tilesets::Tilesets,
    themes: rules::Themes,
    pictures: entities::Pictures,
    /// The map and the object id of each entity, by its iid.
    entities: HashMap<String, (PathBuf, u32)>,
}

fn read_json<T: serde::de::DeserializeOwned>(path: &Path) -> Result<T, Error> {
    let text = String::from_utf8(read_bytes(path)?)
        .map_err(|_| Error::new(path, "this is not UTF-8 text, as LDtk's files are"))?;
    serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
        let error = json_error(path, &error);
        Error { cause: format!("this is not a whole LDtk file: {}", error.cause), ..error }
    })
}

/// A map has one size of cell. It is that of most IntGrid layers, since those can only be painted on their own grid.
fn cell_of(root: &Root) -> i32 {
    let layers = &root.defs.layers;
    let count = |kind: &str, size| layers.iter().filter(|layer| layer.kind == kind && layer.grid_size == size).count();
    let rank = |size: &format::Int| (count("IntGrid", *size), count("Tiles", *size), *size == root.default_grid_size);
    layers.iter().map(|layer| layer.grid_size).chain([root.default_grid_size]).max_by_key(rank).map_or(0, |size| size.0)
}

impl Importer<'_> {
    /// A path in the folder `within` that nothing else has. Users' names cannot lead out of it.
    fn claim_path(&mut self, within: &str, name: &str, extension: &str) -> PathBuf {
        let is_safe = |letter: char| letter.is_alphanumeric() || "_- ".contains(letter);
        let stem: String =
            name.trim().chars().take(80).map(|letter| if is_safe(letter) { letter } else { '_' }).collect();
        let stem = if stem.is_empty() { "Unnamed".into() } else { stem };
        let names =
            (1..).map(
                |number| {
                    if number == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{number}.{extension}") }
                },
            );
        let name = names.into_iter().find(|name| self.taken_paths.insert(format!("{within}/{name}").to_lowercase()));
        self.folder.join(within).join(name.unwrap_or_default())
    }

    /// One world file for each depth of a world that has several levels.
    fn write_world(&mut self, world: &World, maps: &[PathBuf]) -> Result<(), Error> {
        let mut depths = BTreeMap::<i32, Vec<_>>::new();
        let mut along = 0_i64;
        for (level, map) in world.levels.iter().zip(maps) {
            let (width, height) = (level.px_wid.0, level.px_hei.0);
            let (x, y, length) = match world.world_layout.as_deref() {
                Some("LinearHorizontal") => (along, 0, width),
                Some("LinearVertical") => (0, along, height),
                _ => (level.world_x.0.into(), level.world_y.0.into(), 0),
            };
            along += i64::from(length);
            let entry = json!({"fileName": crate::file_name(map), "height": height, "width": width, "x": x, "y": y});
            depths.entry(level.world_depth.0).or_default().push(entry);
        }
        for (depth, maps) in depths.into_iter().filter(|_| world.levels.len() > 1) {
            let name =
                if depth == 0 { world.identifier.clone() } else { format!("{} depth {depth}", world.identifier) };
            let text = json_text(&json!({"maps": maps, "onlyShowAdjacentMaps": false, "type": "world"}));
            write_new(&self.claim_path("maps", &name, "world"), text.as_bytes())?;
        }
        Ok(())
    }

    fn write_all(&mut self, worlds: &[World], progress: &Progress) -> Result<(), Error> {
        let mut levels: Vec<(&Level, PathBuf)> = Vec::new();
        for world in worlds {
            let maps =
                Vec::from_iter(world.levels.iter().map(|level| self.claim_path("maps", &level.identifier, "tmx")));
            self.write_world(world, &maps)?;
            levels.extend(world.levels.iter().zip(maps));
        }
        self.survey_entities(&levels)?;
        for (level, path) in progress.through(levels) {
            self.write_level(level, &path)?;
        }
        if progress.is_cancelled() {
            return Err(Error::new(self.source, "the import was cancelled"));
        }
        self.write_types()
    }
}

/// Writes maps, tilesets, rules and types into `folder`, which must be new or empty, and returns a note for each thing that
/// was left out. It writes no settings: adopting the folder does that. If it fails, it leaves nothing behind.
pub fn import_ldtk(source: &Path, folder: &Path, progress: &Progress) -> Result<Vec<String>, Error> {
    let source = &absolute(source);
    let folder = &absolute(folder);
    crate::project::ensure_empty(folder)?;
    let mut root: Root = read_json(source)?;
    let side = cell_of(&root);
    let is_usable = |size: i32| (1..=MAX_CELL_PIXELS).contains(&size);
    if let Some(size) =
        root.defs.layers.iter().map(|layer| layer.grid_size.0).chain([side]).find(|size| !is_usable(*size))
    {
        return Err(Error::new(source, format!("a grid here is {size} px; the limit is 1 to 512 px")));
    }
    let mut worlds = std::mem::take(&mut root.worlds);
    if !root.levels.is_empty() {
        let identifier = source.file_stem().unwrap_or_default().to_string_lossy().into();
        worlds.push(World {
            identifier,
            levels: std::mem::take(&mut root.levels),
            world_layout: root.world_layout.take(),
        });
    }
    if worlds.iter().all(|world| world.levels.is_empty()) {
        return Err(Error::new(source, "this project has no levels"));
    }
    let mut files = Files::default();
    for level in worlds.iter_mut().flat_map(|world| &mut world.levels).filter(|level| level.layer_instances.is_none()) {
        if let Some(own_file) = &level.external_rel_path {
            *level = read_json(&files.find(source, own_file, &mut Vec::new()))?;
        }
    }
    let mut importer = Importer {
        source,
        folder,
        defs: &root.defs,
        cell: Size::new(side, side),
        files,
        schema: Arc::new(Schema::new(Arc::default(), Arc::default(), Rules::default(), source, false)),
        taken_paths: BTreeSet::new(),
        notes: BTreeSet::new(),
        tilesets: Default::default(),
        themes: Default::default(),
        pictures: Default::default(),
        entities: HashMap::new(),
    };
    if let Err(error) = importer.write_all(&worlds, progress) {
        for written in WRITTEN {
            _ = std::fs::remove_dir_all(folder.join(written));
        }
        return Err(error);
    }
    Ok(importer.notes.into_iter().collect())
}
