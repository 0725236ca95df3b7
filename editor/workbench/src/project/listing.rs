//! Which files a project has, and of what kinds.

use crate::files::{ASEPRITE, FONT, SOUND, has_extension};
use crate::{Problem, Progress};
use std::collections::HashSet;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use talus_document::Kind;
use walkdir::{DirEntry, WalkDir};

/// So much is read at each end of a `.json` file to tell what it holds.
const SNIFFED_BYTES: u32 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Tiled(Kind),
    World,
    Image,
    Aseprite,
    Sound,
    Font,
    Inputs,
    Script,
    Ldtk,
}

impl FileKind {
    pub const PICTURES: [Self; 2] = [Self::Image, Self::Aseprite];

    /// By its extension, or for `.json` by the members near its start and end, where Tiled writes them.
    pub fn of(path: &Path) -> Option<Self> {
        match Kind::of_path(path) {
            Some(kind) => Some(Self::Tiled(kind)),
            None if has_extension(path, &["json"]) && path.is_file() => json_kind(path).map(Self::Tiled),
            None if has_extension(path, &["world"]) => Some(Self::World),
            None if has_extension(path, &ASEPRITE) => Some(Self::Aseprite),
            None if has_extension(path, &["ldtk"]) => Some(Self::Ldtk),
            None if has_extension(path, &["inputs"]) => Some(Self::Inputs),
            None if has_extension(path, &[talus_sim::ScriptFile::EXTENSION]) => Some(Self::Script),
            None if has_extension(path, &FONT) => Some(Self::Font),
            None if has_extension(path, &SOUND) => Some(Self::Sound),
            None => has_extension(path, &["png", "jpg", "jpeg", "gif", "bmp", "webp"]).then_some(Self::Image),
        }
    }
}

fn json_kind(path: &Path) -> Option<Kind> {
    let mut file = std::fs::File::open(path).ok()?;
    let mut ends = Vec::new();
    file.by_ref().take(SNIFFED_BYTES.into()).read_to_end(&mut ends).ok()?;
    _ = file.seek(SeekFrom::End(-i64::from(SNIFFED_BYTES)));
    file.read_to_end(&mut ends).ok()?;
    let ends: String = String::from_utf8_lossy(&ends).split_whitespace().collect();
    let has = |member: &str| ends.contains(&format!("\"{member}"));
    // Other programs' files have layers too, such as Aseprite's sheets.
    if has("type\":\"map\"") || (has("layers\":[") && (has("tilewidth\":") || has("orientation\":"))) {
        Some(Kind::Map)
    } else if has("type\":\"template\"") {
        Some(Kind::Template)
    } else {
        has("tilewidth\":").then_some(Kind::Tileset)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// In order of name, with each folder's files together.
    pub files: Vec<(PathBuf, FileKind)>,
    /// An error for each folder that could not be read, and so may hide files.
    pub problems: Vec<Problem>,
}

impl Listing {
    pub fn of_kind(&self, kind: FileKind) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().filter(move |(_, own)| *own == kind).map(|(path, _)| path)
    }

    pub fn maps_and_worlds(&self) -> impl Iterator<Item = &PathBuf> {
        let files = self.files.iter().filter(|(_, kind)| matches!(kind, FileKind::Tiled(Kind::Map) | FileKind::World));
        files.map(|(path, _)| path)
    }
}

/// The files of any known kind under a folder, and under the folders that it links to. Hidden folders, those of build
/// tools, and projects inside a project are left out. It ends early if `progress` is cancelled.
pub fn list_files(folder: &Path, progress: &Progress) -> Listing {
    let real_folder = dunce::canonicalize(folder).unwrap_or_else(|_| folder.into());
    let mut linked = HashSet::from([real_folder]);
    let is_project = |folder: &Path| folder.join(super::PROJECT_FILE).is_file();
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        if entry.depth() == 0 || !entry.file_type().is_dir() {
            return entry.depth() == 0 || !name.starts_with('.');
        }
        let is_clutter = name.starts_with('.') || name == "node_modules" || entry.path().join("CACHEDIR.TAG").exists();
        let is_other_project = is_project(entry.path()) && is_project(folder);
        !is_clutter && !is_other_project && is_first_way_there(entry, &mut linked)
    };
    let mut listing = Listing::default();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        if progress.is_cancelled() {
            break;
        }
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => listing.files.extend(FileKind::of(entry.path()).map(|kind| (entry.into_path(), kind))),
            // A link that leads nowhere or round in a ring hides nothing.
            Err(error) => {
                if let (Some(path), Some(cause)) = (error.path().filter(|path| path.is_dir()), error.io_error()) {
                    listing.problems.push(Problem::error(path, format!("this folder cannot be read: {cause}")));
                }
            }
        }
    }
    listing
}

/// Whether a folder is not listed under another name as well. `roots` are the real folders that are listed whole.
fn is_first_way_there(folder: &DirEntry, roots: &mut HashSet<PathBuf>) -> bool {
    if !folder.path_is_symlink() && roots.len() == 1 {
        return true;
    }
    let Ok(real) = dunce::canonicalize(folder.path()) else { return true };
    if !folder.path_is_symlink() {
        return !roots.contains(&real);
    }
    !real.ancestors().any(|above| roots.contains(above)) && roots.insert(real)
}
