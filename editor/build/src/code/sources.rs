//! The runtime's sources, which the editor carries so that a project can have a game crate of its own.

use anyhow::Context;
use include_dir::{Dir, DirEntry, include_dir};
use std::path::Path;
use toml_edit::{Array, DocumentMut, value};

static RUNTIME: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../runtime");
const WORKSPACE: &str = include_str!("../../../../Cargo.toml");
const LOCK: &str = include_str!("../../../../Cargo.lock");
const BESIDE: [(&str, &str); 5] = [
    (".cargo/config.toml", include_str!("../../../../.cargo/config.toml")),
    ("rustfmt.toml", include_str!("../../../../rustfmt.toml")),
    ("LICENSE-MIT", include_str!("../../../../LICENSE-MIT")),
    ("LICENSE-APACHE", include_str!("../../../../LICENSE-APACHE")),
    (".gitignore", "/target\n"),
];

/// A project's game is built to be played, where Talus's own debug builds are made to be quick to compile.
const DEV_PROFILE: &str = r#"
[profile.dev]
opt-level = 1
debug = "line-tables-only"

[profile.dev.package."*"]
opt-level = 2
debug = false

[profile.dev.package.talus-sim]
opt-level = 2
"#;

/// Whether a path inside a crate can matter to its build.
pub(super) fn is_source(inside: &Path) -> bool {
    let is_scratch = |name: &str| {
        name.starts_with(['.', '#']) || name.ends_with('~') || ["target", "tests", "Cargo.lock"].contains(&name)
    };
    !inside.iter().any(|name| is_scratch(&name.to_string_lossy()))
}

fn files_in(folder: &'static Dir) -> Vec<&'static include_dir::File<'static>> {
    let under = |entry: &'static DirEntry| entry.as_dir().map_or_else(|| Vec::from_iter(entry.as_file()), files_in);
    folder.entries().iter().flat_map(under).collect()
}

fn is_same(own: &Path, stock: &[u8]) -> bool {
    let without_returns = |bytes: &[u8]| Vec::from_iter(bytes.iter().copied().filter(|byte| *byte != b'\r'));
    std::fs::read(own).is_ok_and(|own| without_returns(&own) == without_returns(stock))
}

/// Whether the crate is still the built-in game, file for file, so that nothing needs building.
pub(super) fn is_built_in(folder: &Path) -> bool {
    // A new file has no effect until an old one names it.
    files_in(&RUNTIME).into_iter().all(|file| match file.path().strip_prefix("game") {
        Ok(inside) if is_source(inside) => is_same(&folder.join(inside), file.contents()),
        _ => true,
    })
}

/// Whether all else that goes into the player is as Talus wrote it, in the workspace around the game's `folder`. That
/// includes `src/main.rs`, where a store's library is called.
pub(super) fn has_stock_platform(folder: &Path) -> bool {
    let Some(workspace) = folder.parent().filter(|workspace| workspace.join("src").is_dir()) else { return true };
    files_in(&RUNTIME).into_iter().filter(|file| is_source(file.path()) && !file.path().starts_with("game")).all(
        |file| {
            let own = workspace.join(file.path());
            let is_own_manifest =
                || file.path() == "Cargo.toml" && manifest().is_ok_and(|text| is_same(&own, text.as_bytes()));
            is_same(&own, file.contents()) || is_own_manifest()
        },
    )
}

/// The runtime's own manifest, made the root of a workspace of the runtime's crates.
fn manifest() -> anyhow::Result<String> {
    let mut root: DocumentMut = WORKSPACE.parse()?;
    let inside = |path: Option<&str>| Some(path?.strip_prefix("runtime")?.strip_prefix('/').unwrap_or(".").to_owned());
    let members =
        root["workspace"]["members"].as_array().into_iter().flatten().filter_map(|member| inside(member.as_str()));
    root["workspace"]["members"] = value(members.collect::<Array>());
    root["workspace"]["dependencies"].as_table_mut().context("it has no dependencies")?.retain(|_, dependency| {
        let Some(path) = dependency.get("path").map(|path| inside(path.as_str())) else { return true };
        path.map(|path| dependency["path"] = value(path)).is_some()
    });
    root["profile"].as_table_mut().context("it has no profiles")?.remove("dev");
    let own =
        RUNTIME.get_file("Cargo.toml").and_then(|file| file.contents_utf8()).context("the runtime has no manifest")?;
    Ok(format!("{own}\n{root}{DEV_PROFILE}"))
}

/// Gives a new project the game in `code/game`, with the rest of the runtime round it.
pub fn write_code(project: &Path) -> anyhow::Result<()> {
    let folder = project.join("code");
    let settings = project.join(talus_workbench::PROJECT_FILE);
    let manifest = manifest()?;
    let mut document: DocumentMut = std::fs::read_to_string(&settings)?.parse()?;
    document["code"] = value("code/game");
    talus_document::write_atomically(&settings, document.to_string().as_bytes(), false)?;
    let made = BESIDE
        .into_iter()
        .chain([("Cargo.toml", &*manifest), ("Cargo.lock", LOCK)])
        .map(|(name, text)| (Path::new(name), text.as_bytes()));
    let copied = files_in(&RUNTIME)
        .into_iter()
        .map(|file| (file.path(), file.contents()))
        .filter(|(name, _)| *name != "Cargo.toml");
    Ok(copied.chain(made).try_for_each(|(name, bytes)| talus_workbench::write_new(&folder.join(name), bytes))?)
}
