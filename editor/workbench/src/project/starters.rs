//! New projects: a copy of a small finished game, or one blank map.

use super::{MapPlan, PROJECT_FILE, fresh_id, suggested_scale, write_blockout, write_new};
use crate::files::absolute;
use include_dir::{Dir, DirEntry, include_dir};
use std::path::Path;
use talus_document::{Error, relative_path};
use talus_sim::{Gid, PIXEL, ScriptFile, Size};
use toml_edit::{DocumentMut, value};

/// Each finished game's name, and what it is.
pub const STARTERS: [(&str, &str); 4] = [
    ("precise", "Night Climb: wall jumps, a dash and instant retries, in 8 px cells."),
    ("classic", "Pip's Orchard: running, stomping, hearts and lives, in 16 px cells."),
    ("momentum", "Dune Rush: slopes, loops and a race with your ghost, in 24 px cells."),
    (SAMPLE, "Highland: a world of eight rooms for two players, in 32 px cells."),
];
const SAMPLE: &str = "co-op";

static GAMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/starters");
static SAMPLE_FOLDERS: [(&str, Dir); 7] = [
    ("maps", include_dir!("$CARGO_MANIFEST_DIR/../../assets/maps")),
    ("tilesets", include_dir!("$CARGO_MANIFEST_DIR/../../assets/tilesets")),
    ("rules", include_dir!("$CARGO_MANIFEST_DIR/../../assets/rules")),
    ("templates", include_dir!("$CARGO_MANIFEST_DIR/../../assets/templates")),
    ("backgrounds", include_dir!("$CARGO_MANIFEST_DIR/../../assets/backgrounds")),
    ("music", include_dir!("$CARGO_MANIFEST_DIR/../../assets/music")),
    ("playtests", include_dir!("$CARGO_MANIFEST_DIR/../../assets/playtests")),
];
const SAMPLE_SETTINGS: &str = include_str!("../../../../assets/talus.toml");

/// The rules that a blank project of each kind begins with, after `players`. The default kind needs no preset and no rules.
const BLANK_RULES: [(&str, &str); 2] = [
    (
        "classic",
        "shooting = false\nhearts = 3\nlives = 3\ndeadly_falls = true\nfresh_levels = true\n\n[hud]\nmap = false\n",
    ),
    (
        "precise",
        "shooting = false\nhearts = 1\ndeadly_falls = true\nretry_ticks = 36\nretry_button = true\nfresh_levels = true\n\n\
         [hud]\nmap = false\n",
    ),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    /// By one of the names in [`STARTERS`].
    Game(&'static str),
    /// One small map, and a blockout tileset.
    Blank { cell: Size, preset: &'static str },
}

impl Starter {
    pub const SAMPLE: Self = Self::Game(SAMPLE);
}

/// The scripts that a new one can start from: three that are nearly empty, and then those of the starters.
pub fn script_examples() -> Vec<ScriptFile> {
    static OUTLINES: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");
    let example_of = |file: &include_dir::File| {
        Some(ScriptFile { name: file.path().file_name()?.to_str()?.into(), source: file.contents_utf8()?.into() })
    };
    let folders = GAMES.dirs().filter_map(|game| game.get_dir(game.path().join(ScriptFile::FOLDER)));
    let mut examples: Vec<_> = folders.flat_map(Dir::files).filter_map(example_of).collect();
    examples.sort_by(|a, b| a.name.cmp(&b.name));
    let outlines = ["object.rhai", "move.rhai", "rule.rhai"].into_iter().filter_map(|name| OUTLINES.get_file(name));
    outlines.filter_map(example_of).chain(examples).collect()
}

/// Writes all but a settings file.
fn copy_folder(source: &Dir, target: &Path) -> Result<(), Error> {
    for entry in source.entries() {
        let path = target.join(entry.path().file_name().unwrap_or_default());
        match entry {
            DirEntry::Dir(inner) => copy_folder(inner, &path)?,
            DirEntry::File(_) if path.ends_with(PROJECT_FILE) => {}
            DirEntry::File(file) => write_new(&path, file.contents())?,
        }
    }
    Ok(())
}

/// Returns its settings.
fn copy_game(name: &str, folder: &Path) -> Result<DocumentMut, Error> {
    let settings = if name == SAMPLE {
        for (name, files) in &SAMPLE_FOLDERS {
            copy_folder(files, &folder.join(name))?;
        }
        SAMPLE_SETTINGS
    } else {
        let settings = GAMES.get_file(format!("{name}/{PROJECT_FILE}")).and_then(|file| file.contents_utf8());
        let (files, settings) =
            GAMES.get_dir(name).zip(settings).ok_or_else(|| Error::new(folder, "there is no such starter"))?;
        copy_folder(files, folder)?;
        settings
    };
    let mut settings: DocumentMut = settings.parse().expect("a starter's settings are TOML");
    // The crate that the sample names is in Talus's checkout.
    settings.remove("code");
    Ok(settings)
}

/// Returns its settings.
fn write_blank(folder: &Path, cell: Size, preset: &str) -> Result<DocumentMut, Error> {
    let map = folder.join("maps/level.tmx");
    let tileset = folder.join("tilesets/blockout.tsx");
    write_blockout(&tileset, cell)?;
    MapPlan { columns: 60, rows: 20, cell, is_infinite: false, tilesets: vec![tileset], floor: Gid(1) }.write(&map)?;
    let rules = BLANK_RULES.iter().find(|(kind, _)| *kind == preset).map(|(_, rules)| rules);
    let text = match rules {
        Some(rules) => format!("\n[movement]\npreset = \"{preset}\"\n\n[rules]\nplayers = 1\n{rules}"),
        None => "\n[rules]\nplayers = 1\n".into(),
    };
    let mut settings: DocumentMut = text.parse().expect("this is TOML");
    settings["title"] = value(crate::file_name(folder));
    settings["start"] = value(relative_path(&folder.join(PROJECT_FILE), &map));
    settings["scale"] = value(f64::from(suggested_scale(cell)) / f64::from(PIXEL));
    Ok(settings)
}

/// Fails if a folder holds more than hidden files.
pub fn ensure_empty(folder: &Path) -> Result<(), Error> {
    let mut entries = folder.read_dir().into_iter().flatten().flatten();
    if entries.any(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        return Err(Error::new(folder, "this folder is not empty; name a new or an empty one"));
    }
    Ok(())
}

pub fn create_project(folder: &Path, starter: Starter) -> Result<(), Error> {
    let folder = &absolute(folder);
    ensure_empty(folder)?;
    let mut settings = match starter {
        Starter::Game(name) => copy_game(name, folder)?,
        Starter::Blank { cell, preset } => write_blank(folder, cell, preset)?,
    };
    settings["id"] = value(fresh_id());
    write_new(&folder.join(PROJECT_FILE), settings.to_string().as_bytes())
}
