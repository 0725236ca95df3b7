//! The whole program: its window driven by labels and pointer events, its command line, and real windows under Xvfb.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod adopting;
mod as_in_tiled;
mod browser;
mod code;
mod collision;
mod command_line;
mod driver;
mod file_operations;
mod formats;
mod invitations;
mod keyboard;
mod layers;
mod live;
mod objects;
mod online;
mod own_game;
mod own_look;
mod pieces;
mod playtests;
mod project;
#[cfg(target_os = "linux")]
mod real_window;
mod rooms;
mod rules;
mod sample;
mod scripts;
mod shipping;
mod solver;
mod starters;
mod structure;
mod teamwork;
mod templates;
mod tile_tools;
mod tiny_game;
mod whole_loop;
mod workspace;

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets");
const MAP: &str = "maps/level.tmx";
const TILESET: &str = "tilesets/blockout.tsx";

fn talus() -> Command {
    Command::new(env!("CARGO_BIN_EXE_talus"))
}

/// `cargo test --workspace` builds it, because the runtime has integration tests too.
fn player() -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_talus")).with_file_name(format!("talus-player{}", std::env::consts::EXE_SUFFIX))
}

/// Its standard output.
#[track_caller]
fn succeed(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{command:?}: {}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

/// Its exit code, and all that it said.
fn fail(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// A process that ends with its test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// A temporary folder, with a project in `game`.
struct Home(tempfile::TempDir);

impl Home {
    fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// 60x20 cells of 32 px, with a floor from row 18 down and the spawn at 112, 576.
    fn blank() -> Self {
        let home = Self::empty();
        succeed(talus().arg("new").arg(home.path("")).arg("--blank"));
        // With all the default rules it has two players, and a test can add any section to its settings.
        home.replace("talus.toml", "\n[rules]\nplayers = 1\n", "");
        home
    }

    /// Adds objects to the blank map.
    fn add(&self, objects: &str) {
        self.replace(MAP, "</objectgroup>", &format!("{objects}</objectgroup>"));
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("game").join(name)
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

    /// `program`, run in the project with these space-separated arguments.
    fn command(&self, program: impl AsRef<std::ffi::OsStr>, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).args(arguments.split_whitespace()).env("QT_QPA_PLATFORM", "offscreen");
        command.env("XDG_DATA_HOME", self.0.path());
        command
    }

    fn talus(&self, arguments: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_talus"), arguments)
    }
}

/// Waits for what another thread or process does, far longer than it should take.
#[track_caller]
fn wait_until(what: &str, mut has_happened: impl FnMut() -> bool) {
    let start = std::time::Instant::now();
    while !has_happened() {
        assert!(start.elapsed().as_secs() < 90, "gave up waiting until {what}");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}
