//! The editor's logic, on real files in temporary folders.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod adoption;
mod aseprite;
mod automapping;
mod baking;
mod brushes;
mod clashes;
mod costs;
mod disk;
mod file_operations;
mod foreign;
mod history;
mod inheritance;
mod ldtk;
mod levels;
mod live;
mod problems;
mod random_edits;
mod recovery;
mod scripts;
mod shapes;
mod side_effects;
mod sketches;
mod sprites;
mod teamwork;
mod watching;
mod what_is_used;
mod words;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::Side;
use talus_game::{HAZARD, LADDER, PICKUP, Platformer};
use talus_sim::*;
use talus_workbench::{Button, Progress, *};

const MAP: &str = "maps/level.tmx";
const OTHER_MAP: &str = "maps/other.tmx";
const TILESET: &str = "tilesets/blockout.tsx";
const CELL: Size = Size::new(32, 32);
/// Ids in the blockout tileset.
const FULL: u32 = 0;
const HALF: u32 = 1;
const RAMP: u32 = 3;

struct Folder(tempfile::TempDir);

impl Folder {
    /// A blank project: 60x20 cells, with a floor from row 18 down.
    fn new() -> Self {
        Self::from(Starter::Blank { cell: CELL, preset: "momentum" })
    }

    /// Adds to the end of the settings, whose last section is `[rules]` in a blank project.
    fn add_settings(&self, text: &str) {
        self.write(PROJECT_FILE, self.read(PROJECT_FILE) + text);
    }

    fn add_objects(&self, map: &str, objects: &str) {
        self.replace(map, "</objectgroup>", &format!("{objects}</objectgroup>"));
    }

    /// The game that it starts with.
    fn content(&self) -> Arc<Content> {
        let mut project = self.project();
        let start = project.start().unwrap();
        let (build, problems) = project.checked_content(&start, &Progress::default());
        build.unwrap_or_else(|| panic!("{problems:?}")).content
    }

    /// The blank project with a copy of its map.
    fn with_two_maps() -> Self {
        let folder = Self::new();
        folder.write(OTHER_MAP, folder.read(MAP));
        folder
    }

    fn from(starter: Starter) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        create_project(folder.0.path(), starter).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), text).unwrap();
    }

    fn replace(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "{name} lacks {old}");
        self.write(name, self.read(name).replacen(old, new, 1));
    }

    fn draw(&self, name: &str, width: u32, height: u32, is_opaque: impl Fn(u32, u32) -> bool) {
        image::RgbaImage::from_fn(width, height, |x, y| {
            image::Rgba([200, 100, 50, if is_opaque(x, y) { 255 } else { 0 }])
        })
        .save(self.path(name))
        .unwrap();
    }

    fn project(&self) -> Project {
        Project::open(self.0.path(), Platformer.catalogue()).unwrap()
    }

    fn open(&self) -> Workbench {
        Workbench::open(self.project(), &Default::default())
    }

    fn open_on(&self, map: &str) -> Workbench {
        let mut bench = self.open();
        bench.open_map(&self.path(map)).unwrap();
        bench
    }

    /// Paints a cell of `map` and saves it, as another editor would.
    fn paint_outside(&self, map: &str, id: u32, x: i32, y: i32) {
        let mut other = self.open_on(map);
        paint(&mut other, id, x, y);
        assert!(other.save());
    }

    /// As `talus check` prints them.
    fn problems(&self) -> Vec<String> {
        self.project()
            .check()
            .iter()
            .map(|problem| {
                format!("{}: {}: {}", problem.place(self.0.path()), problem.severity.name(), problem.message)
            })
            .collect()
    }
}

fn sheet(bench: &Workbench) -> Arc<Sheet> {
    bench.baked().unwrap().tiles.sheets().next().unwrap().clone()
}

fn pick(bench: &mut Workbench, ids: &[u32]) {
    bench.toolbox.stamp = Stamp::of_tiles(&sheet(bench), (0..).map(|x| CellPos::new(x, 0)).zip(ids.iter().copied()));
}

fn drag(bench: &mut Workbench, tool: Tool, points: &[[f64; 2]]) {
    bench.toolbox.tool = tool;
    bench.gesture(
        Some(&Gesture {
            points: points.into(),
            button: Some(Button::Primary),
            modifiers: Modifiers::default(),
            reach: 4.0,
        }),
        true,
    );
}

fn paint(bench: &mut Workbench, id: u32, x: i32, y: i32) {
    pick(bench, &[id]);
    drag(bench, Tool::Stamp, &[[x, y].map(|cell| f64::from(cell) * 32.0 + 16.0)]);
}

fn ground(bench: &Workbench) -> Grid {
    bench.baked().unwrap().map.layers.iter().find_map(|layer| layer.grid()).unwrap().clone()
}

fn tile_at(bench: &Workbench, x: i32, y: i32) -> u32 {
    ground(bench).get(CellPos::new(x, y)).0
}

/// The top of the solid in a column of pixels.
fn surface(bench: &Workbench, x: i32) -> Option<i32> {
    bench
        .baked()?
        .level
        .terrain(Plane::A, &[])
        .cast(Point::new(x, 0), Direction::Down, 4096, Solids::Both)
        .map(|hit| hit.distance)
}

/// How many of the user's steps can be undone in the map that shows.
fn steps_done(bench: &Workbench) -> usize {
    bench.history().iter().filter(|entry| entry.author == Author::User && !entry.is_undone).count()
}

fn reload(bench: &mut Workbench) {
    bench.reload(&Default::default());
}

/// Chooses `side` at every clash of the file with this name.
fn answer_all(bench: &mut Workbench, name: &str, side: Side) {
    let conflict = bench.conflicts().find(|conflict| conflict.path.ends_with(name)).unwrap().clone();
    assert!(bench.answer(&conflict, &conflict.places(), side));
}

/// Each open clash, after the name of its file.
fn clashes(bench: &Workbench) -> Vec<String> {
    let named = |conflict: &Conflict| {
        Vec::from_iter(conflict.places().iter().map(|place| format!("{}: {place}", file_name(&conflict.path))))
    };
    bench.conflicts().flat_map(named).collect()
}

/// Runs the calling test again in a process that `wrapper` has restricted, and returns false; there it returns true.
#[cfg(target_os = "linux")]
fn is_restricted(wrapper: &str) -> bool {
    if std::env::var_os("TALUS_TEST_RESTRICTED").is_some() {
        return true;
    }
    let mut shell = std::process::Command::new("sh");
    shell
        .arg("-c")
        .arg(format!("{wrapper} \"$0\" --exact \"$1\""))
        .arg(std::env::current_exe().unwrap())
        .arg(std::thread::current().name().unwrap());
    let output = shell.env("TALUS_TEST_RESTRICTED", "1").output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
    false
}

/// The wrapper under which permissions bind even root.
#[cfg(target_os = "linux")]
const BOUND_BY_PERMISSIONS: &str =
    "[ \"$(id -u)\" = 0 ] && drop='setpriv --bounding-set -dac_override,-dac_read_search'; exec $drop";

fn failures(bench: &mut Workbench) -> String {
    bench
        .notices
        .drain(..)
        .filter_map(|notice| if let Notice::Failed(text) = notice { Some(text) } else { None })
        .collect()
}

fn bytes_under(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let files = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file());
    files.map(|entry| (entry.path().into(), std::fs::read(entry.path()).unwrap())).collect()
}

/// Waits for what another thread does, far longer than it should take.
#[track_caller]
fn wait_until(what: &str, has_happened: impl Fn() -> bool) {
    let start = std::time::Instant::now();
    while !has_happened() {
        assert!(start.elapsed().as_secs() < 90, "gave up waiting until {what}");
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
}
