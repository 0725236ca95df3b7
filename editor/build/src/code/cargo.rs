//! Running cargo on a project's game crate, and reading what it says.

use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use talus_reload::LoadedGame;
use talus_sim::Game;
use talus_workbench::Problem;

/// A game, or the compiler's errors.
pub(super) type Built = Result<Arc<dyn Game>, Vec<Problem>>;

pub fn build_failure(problems: Vec<Problem>) -> anyhow::Error {
    let lines: Vec<_> = problems.iter().map(Problem::to_string).collect();
    anyhow::anyhow!("the game's code cannot be built:\n{}", lines.join("\n"))
}

/// Returns cargo's messages. It runs in the crate's folder, so that the project's own toolchain and settings apply.
fn cargo(folder: &Path, command: &str, arguments: &str) -> Result<Vec<Value>, Vec<Problem>> {
    let manifest = folder.join("Cargo.toml");
    let fail = |message: String| vec![Problem::error(&manifest, message)];
    if !manifest.is_file() {
        return Err(fail("there is no such file, so `code` does not name a crate".into()));
    }
    let output = Command::new("cargo")
        .current_dir(folder)
        .args([command, "--message-format=json"])
        .args(arguments.split(' '))
        .stdin(Stdio::null())
        .output();
    let output = output.map_err(|error| {
        fail(format!("cargo cannot be run ({error}); a game with its own code needs Rust installed"))
    })?;
    let messages: Vec<Value> =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().map_while(Result::ok).collect();
    let errors: Vec<_> = messages.iter().filter_map(|message| compile_error(message, folder)).collect();
    match String::from_utf8_lossy(&output.stderr) {
        _ if output.status.success() => Ok(messages),
        _ if !errors.is_empty() => Err(errors),
        said => Err(fail(said[said.find("error").unwrap_or(0)..].lines().take(12).collect::<Vec<_>>().join(" "))),
    }
}

fn compile_error(message: &Value, folder: &Path) -> Option<Problem> {
    let error = Some(&message["message"]).filter(|error| error["level"] == "error")?;
    let span = error["spans"].as_array()?.iter().find(|span| span["is_primary"] == true)?;
    // Names start from the workspace's folder, which is the crate's or one above it.
    let name = span["file_name"].as_str()?;
    let file =
        folder.ancestors().map(|root| root.join(name)).find(|file| file.is_file()).unwrap_or_else(|| name.into());
    let text = [error["message"].as_str(), span["label"].as_str()].into_iter().flatten().collect::<Vec<_>>().join(": ");
    Some(Problem { line: span["line_start"].as_u64().map(|line| line as usize), ..Problem::error(&file, text) })
}

/// The last file of this kind that was built.
fn artifact(
    messages: &[Value],
    is_it: impl Fn(&Value) -> Option<&str>,
    folder: &Path,
) -> Result<PathBuf, Vec<Problem>> {
    let found = messages.iter().rev().filter(|message| message["reason"] == "compiler-artifact").find_map(is_it);
    found.map(PathBuf::from).ok_or_else(|| vec![Problem::error(folder, "cargo did not say what it built")])
}

pub fn build_library(folder: &Path) -> Built {
    // The link-time optimisation that is otherwise done inside the crate is half of a rebuild's time.
    let messages = cargo(folder, "rustc", "--lib --crate-type=cdylib --features=reload -- -Clto=off")?;
    let built = artifact(
        &messages,
        |message| {
            message["filenames"]
                .as_array()?
                .iter()
                .filter_map(Value::as_str)
                .find(|name| name.ends_with(std::env::consts::DLL_SUFFIX))
        },
        folder,
    )?;
    let load = || {
        // A name that has been loaded gives the old code again, and Windows locks a loaded file against the next build.
        let mut builder = tempfile::Builder::new();
        let copy = builder
            .prefix("talus-game-")
            .suffix(std::env::consts::DLL_SUFFIX)
            .tempfile_in(built.parent().unwrap_or(folder));
        let copy = copy
            .map(tempfile::NamedTempFile::into_temp_path)
            .and_then(|copy| std::fs::copy(&built, &copy).map(|_| copy));
        LoadedGame::load(&copy.map_err(|error| format!("{} cannot be copied: {error}", built.display()))?)
    };
    load().map(|game| Arc::new(game) as _).map_err(|cause| vec![Problem::error(&folder.join("Cargo.toml"), cause)])
}

/// The `talus-player` of the crate's workspace, which has the crate linked in.
pub(crate) fn build_player(folder: &Path) -> Result<PathBuf, Vec<Problem>> {
    let messages = cargo(folder, "build", "--release --package=talus-runtime --bin=talus-player")?;
    artifact(&messages, |message| message["executable"].as_str(), folder)
}
