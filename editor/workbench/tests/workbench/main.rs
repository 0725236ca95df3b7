//! The editor's logic, on real files in temporary folders.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod baking;
mod brushes;
mod disk;
mod live;
mod problems;
mod random_edits;
mod shapes;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_game::Platformer;
use talus_sim::*;
use talus_workbench::*;

const MAP: &str = "maps/level.tmx";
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
        Self::from(Starter::Blank(CELL))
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
        Workbench::open(self.project())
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
