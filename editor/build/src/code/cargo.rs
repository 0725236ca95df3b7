//! Running cargo on a project's game crate, and reading what it says.

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::{Artifact, Message};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use talus_reload::LoadedGame;
use talus_sim::Game;
use talus_workbench::Problem;

/// Of one error's text.
const MOST_LINES: usize = 12;

/// A game, or the compiler's errors.
pub(super) type Built = Result<Arc<dyn Game>, Vec<Problem>>;

pub fn build_failure(problems: Vec<Problem>) -> anyhow::Error {
    let lines: Vec<_> = problems.iter().map(Problem::to_string).collect();
    anyhow::anyhow!("the game's code cannot be built:\n{}", lines.join("\n"))
}

/// Returns what was built. It runs in the crate's folder, so that the project's own toolchain and settings apply.
fn cargo(folder: &Path, command: &str, arguments: &str) -> Result<Vec<Artifact>, Vec<Problem>> {
    let manifest = folder.join("Cargo.toml");
    let fail = |message: String| vec![Problem::error(&manifest, message)];
    if !manifest.is_file() {
        return Err(fail(
            "there is no such file, so `code` in talus.toml does not name a folder with a game's Rust code".into(),
        ));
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
    let (artifacts, errors) = read_messages(&output.stdout, folder);
    match String::from_utf8_lossy(&output.stderr) {
        _ if output.status.success() => Ok(artifacts),
        _ if !errors.is_empty() => Err(errors),
        said => {
            Err(fail(said[said.find("error").unwrap_or(0)..].lines().take(MOST_LINES).collect::<Vec<_>>().join(" ")))
        }
    }
}

/// Macros and compiler wrappers may print lines of their own among cargo's.
fn read_messages(output: &[u8], folder: &Path) -> (Vec<Artifact>, Vec<Problem>) {
    let mut artifacts = Vec::new();
    let mut errors = Vec::new();
    for message in Message::parse_stream(String::from_utf8_lossy(output).as_bytes()).map_while(Result::ok) {
        match message {
            Message::CompilerArtifact(artifact) => artifacts.push(artifact),
            Message::CompilerMessage(said) => errors.extend(compile_error(&said.message, folder)),
            _ => {}
        }
    }
    (artifacts, errors)
}

fn compile_error(error: &Diagnostic, folder: &Path) -> Option<Problem> {
    if !matches!(error.level, DiagnosticLevel::Error | DiagnosticLevel::Ice)
        || error.message.starts_with("aborting due to")
    {
        return None;
    }
    let Some(span) = error.spans.iter().find(|span| span.is_primary) else {
        // A linker's error has no place in the sources, and its cause is in the notes that are not its command line.
        let notes = error.children.iter().map(|note| note.message.trim()).filter(|note| !note.contains("\" \"-"));
        let lines: Vec<_> =
            [error.message.as_str()].into_iter().chain(notes).flat_map(str::lines).take(MOST_LINES).collect();
        return Some(Problem::error(&folder.join("Cargo.toml"), lines.join(" ")));
    };
    // Names start from the workspace's folder, which is the crate's or one above it.
    let file = folder.ancestors().map(|root| root.join(&span.file_name)).find(|file| file.is_file());
    let text = match &span.label {
        Some(label) => format!("{}: {label}", error.message),
        None => error.message.clone(),
    };
    Some(Problem {
        line: Some(span.line_start),
        ..Problem::error(&file.unwrap_or_else(|| (&span.file_name).into()), text)
    })
}

fn nothing_built(folder: &Path) -> Vec<Problem> {
    vec![Problem::error(folder, "cargo did not say what it built")]
}

pub fn build_library(folder: &Path) -> Built {
    // The link-time optimisation that is otherwise done inside the crate is half of a rebuild's time.
    let artifacts = cargo(folder, "rustc", "--lib --crate-type=cdylib --features=reload -- -Clto=off")?;
    let mut files = artifacts.into_iter().flat_map(|artifact| artifact.filenames);
    let library = files.rfind(|file| file.as_str().ends_with(std::env::consts::DLL_SUFFIX));
    let built = PathBuf::from(library.ok_or_else(|| nothing_built(folder))?);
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
    let artifacts = cargo(folder, "build", "--release --package=talus-runtime --bin=talus-player")?;
    let player = artifacts.into_iter().rev().find_map(|artifact| artifact.executable);
    player.map(PathBuf::from).ok_or_else(|| nothing_built(folder))
}

/// The same for the web. The workspace's own tool makes it from the WebAssembly, so that their versions agree.
pub(crate) fn build_web_player(folder: &Path) -> Result<PathBuf, Vec<Problem>> {
    let artifacts = cargo(folder, "build", "--profile=web --package=talus-web --lib --target=wasm32-unknown-unknown")?;
    let code =
        artifacts.into_iter().flat_map(|artifact| artifact.filenames).rfind(|file| file.extension() == Some("wasm"));
    let artifacts = cargo(folder, "build", "--package=talus-web --bin=talus-web-player --features=assemble")?;
    let tool = artifacts.into_iter().rev().find_map(|artifact| artifact.executable);
    let (code, tool) = code.zip(tool).ok_or_else(|| nothing_built(folder))?;
    let player = PathBuf::from(code.with_extension("web"));
    match Command::new(&tool).arg(&code).arg(&player).output() {
        Ok(output) if output.status.success() => Ok(player),
        Ok(output) => Err(vec![Problem::error(tool.as_std_path(), String::from_utf8_lossy(&output.stderr))]),
        Err(error) => Err(vec![Problem::error(tool.as_std_path(), format!("cannot be run: {error}"))]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_without_a_place_is_kept_also_after_a_line_that_is_not_json() {
        let error = |text: &str, notes: &str| {
            let target = r#"{"name":"game","kind":["lib"],"src_path":"/game/src/lib.rs"}"#;
            let message = format!(r#"{{"message":"{text}","level":"error","spans":[],"children":[{notes}]}}"#);
            format!(r#"{{"reason":"compiler-message","package_id":"game","target":{target},"message":{message}}}"#)
        };
        let note = r#"{"message":"cannot find -lstore","level":"note","spans":[],"children":[]}"#;
        let lines =
            ["a macro says hello".into(), error("linking failed", note), error("aborting due to 1 previous error", "")];
        let (_, errors) = read_messages(lines.join("\n").as_bytes(), Path::new("game"));
        assert_eq!(Vec::from_iter(errors.iter().map(|error| &error.message)), ["linking failed cannot find -lstore"]);
    }
}
