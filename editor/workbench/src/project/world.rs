//! Tiled's worlds: maps laid out side by side.

use crate::files::has_extension;
use crate::{Baked, Edit, FileKind, Files, Problem, Project};
use serde::Deserialize;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use talus_document::{Error, Fault, File, Kind, json_text, relative_path};
use talus_sim::{Point, Rect};

const FARTHEST: i64 = 1 << 29;

#[derive(Deserialize)]
struct WorldFile {
    #[serde(default)]
    maps: Vec<Listed>,
    #[serde(default)]
    patterns: Vec<Pattern>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Listed {
    file_name: String,
    #[serde(default)]
    x: i32,
    #[serde(default)]
    y: i32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pattern {
    regexp: String,
    multiplier_x: Option<i32>,
    multiplier_y: Option<i32>,
    #[serde(default)]
    offset_x: i32,
    #[serde(default)]
    offset_y: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorldMap {
    pub path: PathBuf,
    pub corner: Point,
    /// Its index in the file's list; `None` if a pattern places it, so that it cannot be moved.
    pub entry: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct World {
    pub maps: Vec<WorldMap>,
    pub problems: Vec<Problem>,
}

pub(crate) fn json_error(path: &Path, error: &serde_json::Error) -> Error {
    let cause = error.to_string();
    Fault { line: Some(error.line()), cause: cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause).into() }
        .in_file(path)
}

fn entry(world: &Path, map: &Path, area: Rect) -> Value {
    json!({"fileName": relative_path(world, map), "height": area.height, "width": area.width, "x": area.x, "y": area.y})
}

impl World {
    /// Writes a new world, which holds `first` if there is one.
    pub fn create(path: &Path, first: Option<&Baked>) -> Result<(), Error> {
        if !has_extension(path, &["world"]) {
            return Err(Error::new(path, "a world's name must end in .world"));
        }
        let maps =
            Vec::from_iter(first.map(|baked| entry(path, &baked.path, Rect::of_size(baked.level.bounds.size()))));
        super::write_new(
            path,
            json_text(&json!({"maps": maps, "onlyShowAdjacentMaps": false, "type": "world"})).as_bytes(),
        )
    }

    pub(super) fn read(path: &Path, files: &mut Files) -> Result<Self, Error> {
        let file: WorldFile = serde_json::from_str(&files.text(path)?).map_err(|error| json_error(path, &error))?;
        let mut maps = Vec::new();
        let mut problems = Vec::new();
        let corner = |x: i64, y: i64| match [x, y].iter().all(|at| at.abs() <= FARTHEST) {
            true => Ok(Point::new(x as i32, y as i32)),
            false => Err(Error::new(path, format!("a map is at {x}, {y}; the limit is {FARTHEST} px from the origin"))),
        };
        for (entry, map) in file.maps.iter().enumerate() {
            maps.push(WorldMap {
                path: files.find(path, &map.file_name, &mut problems),
                corner: corner(map.x.into(), map.y.into())?,
                entry: Some(entry),
            });
        }
        let mut neighbours: Vec<_> = path
            .parent()
            .filter(|_| !file.patterns.is_empty())
            .and_then(|folder| folder.read_dir().ok())
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect();
        // A pattern that does not end in `$` also fits copies such as `room.tmx.damaged-1`.
        neighbours.retain(|neighbour| FileKind::of(neighbour) == Some(FileKind::Tiled(Kind::Map)));
        neighbours.sort();
        for pattern in &file.patterns {
            let regex = regex_lite::Regex::new(&pattern.regexp).ok().filter(|regex| regex.captures_len() == 3);
            let regex = regex.ok_or_else(|| {
                Error::new(
                    path,
                    format!("the pattern \"{}\" is not a regular expression with two groups", pattern.regexp),
                )
            })?;
            for neighbour in &neighbours {
                let name = crate::file_name(neighbour);
                let place = |group, multiplier: Option<i32>, offset: i32| {
                    Some(
                        i64::from(regex.captures(&name)?.get(group)?.as_str().parse::<i32>().ok()?)
                            * i64::from(multiplier.unwrap_or(1))
                            + i64::from(offset),
                    )
                };
                if let Some((x, y)) = place(1, pattern.multiplier_x, pattern.offset_x).zip(place(
                    2,
                    pattern.multiplier_y,
                    pattern.offset_y,
                )) {
                    maps.push(WorldMap { path: neighbour.clone(), corner: corner(x, y)?, entry: None });
                }
            }
        }
        Ok(Self { maps, problems })
    }
}

/// Changes the list of maps in the world at `path`.
fn change_maps(edit: &mut Edit, path: &Path, change: impl FnOnce(&mut Vec<Value>) -> Option<()>) -> Option<()> {
    let old = edit.file(path)?.to_text();
    let mut world: Value = serde_json::from_str(old.trim_start_matches('\u{feff}')).ok()?;
    change(world.as_object_mut()?.entry("maps").or_insert(json!([])).as_array_mut()?)?;
    edit.replace(path, File::text_like(&old, &json_text(&world)));
    Some(())
}

pub(super) fn remove_map(edit: &mut Edit, world: &Path, map: &Path) {
    let is_it =
        |entry: &Value| entry["fileName"].as_str().is_some_and(|name| talus_document::resolve_path(world, name) == map);
    change_maps(edit, world, |maps| {
        maps.retain(|entry| !is_it(entry));
        Some(())
    });
}

/// Gives the map that is the world's `entry` a new area.
pub(crate) fn place_in_world(edit: &mut Edit, world: &Path, entry: usize, area: Rect) -> Option<()> {
    change_maps(edit, world, |maps| {
        let map = maps.get_mut(entry)?.as_object_mut()?;
        for (key, value) in [("height", area.height), ("width", area.width), ("x", area.x), ("y", area.y)] {
            map.insert(key.into(), value.into());
        }
        Some(())
    })
}

impl Project {
    pub fn add_to_world(&self, world: &Path, map: &Path, area: Rect) -> Option<Edit> {
        let mut edit = self.edit("Add a map to the world");
        change_maps(&mut edit, world, |maps| {
            maps.push(entry(world, map, area));
            Some(())
        })?;
        Some(edit)
    }

    pub fn move_in_world(&self, world: &Path, entry: usize, corner: Point) -> Option<Edit> {
        let mut edit = self.edit("Move a map in the world");
        change_maps(&mut edit, world, |maps| {
            let map = maps.get_mut(entry)?.as_object_mut()?;
            map.insert("x".into(), corner.x.into());
            map.insert("y".into(), corner.y.into());
            Some(())
        })?;
        Some(edit)
    }

    pub fn remove_from_world(&self, world: &Path, entry: usize) -> Option<Edit> {
        let mut edit = self.edit("Remove a map from the world");
        change_maps(&mut edit, world, |maps| (entry < maps.len()).then(|| _ = maps.remove(entry)))?;
        Some(edit)
    }
}
