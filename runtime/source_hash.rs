//! Names sources by a hash, for the build scripts. Programs from other sources may play differently, so they refuse
//! each other.

use std::path::Path;
use std::{fs, io};

fn add(path: &Path, contents: &mut Vec<u8>) -> io::Result<()> {
    if path.is_dir() {
        let mut entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        entries.sort();
        return entries.iter().try_for_each(|entry| add(entry, contents));
    }
    if path.extension().is_some_and(|extension| extension == "rs") {
        // A checkout on Windows may have other line ends.
        contents.extend(fs::read(path)?.into_iter().filter(|byte| *byte != b'\r'));
    }
    Ok(())
}

/// Gives the crate the variable `name`, of eight hexadecimal digits.
pub(crate) fn define(name: &str, folders: &[&str]) -> io::Result<()> {
    let mut contents = Vec::new();
    for folder in folders {
        println!("cargo::rerun-if-changed={folder}");
        add(Path::new(folder), &mut contents)?;
    }
    println!("cargo::rustc-env={name}={:08x}", xxhash_rust::xxh3::xxh3_64(&contents) >> 32);
    Ok(())
}

/// Defines the two halves of a build's name, which the desktop and the web player share. `runtime` is the way to that folder.
#[allow(dead_code, reason = "not every build script that shares this file calls it")]
pub(crate) fn define_build(runtime: &str) -> io::Result<()> {
    // Not all of `src`: a project may change `main.rs`, and add modules beside it.
    let engine = ["src/net", "src/player", "sim/src", "lockstep/src", "shell/src", "invite/src"]
        .map(|folder| format!("{runtime}/{folder}"));
    define("TALUS_ENGINE", &engine.each_ref().map(String::as_str))?;
    define("TALUS_GAME", &[&format!("{runtime}/game/src")])
}
