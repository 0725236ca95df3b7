//! Writing a game as one executable.

use anyhow::{Context, ensure};
use std::path::{Path, PathBuf};
use talus_sim::Content;
use talus_workbench::{FileKind, PROJECT_FILE};

/// The player that is installed with the editor.
pub(crate) fn default_player() -> PathBuf {
    std::env::current_exe().unwrap_or_default().with_file_name(format!("talus-player{}", std::env::consts::EXE_SUFFIX))
}

/// The game's bytes. They are made from the `chosen` player, else from one built with the project's own `code`, else from
/// the `installed` one.
pub(crate) fn build(
    content: &Content,
    code: Option<&Path>,
    chosen: Option<&Path>,
    installed: &Path,
) -> anyhow::Result<Vec<u8>> {
    let built =
        code.filter(|_| chosen.is_none()).map(crate::code::build_player).transpose().map_err(crate::code::failure)?;
    let player = chosen.or(built.as_deref()).unwrap_or(installed);
    let advice = "it is built with the editor, by `cargo build --release --workspace`";
    ensure!(player.is_file(), "{}: there is no player here to make the game from; {advice}", player.display());
    let bytes =
        std::fs::read(player).map_err(|error| anyhow::anyhow!("{}: cannot be read: {error}", player.display()))?;
    talus_runtime::embed(bytes, content, code.is_some())
        .map_err(|error| anyhow::anyhow!("{}: {error}", player.display()))
}

pub(crate) fn write(game: &[u8], output: &Path, player: &Path) -> anyhow::Result<()> {
    let is_source = FileKind::of(output).is_some() || output.ends_with(PROJECT_FILE);
    ensure!(!is_source, "{}: this is a name for one of a project's files; give the game another", output.display());
    let is_same = |program: &Path| {
        output.canonicalize().is_ok_and(|output| program.canonicalize().is_ok_and(|program| program == output))
    };
    let editor = std::env::current_exe().context("the editor's own path is unknown")?;
    ensure!(
        !is_same(player) && !is_same(&editor),
        "{}: this is one of Talus's own programs; give the game another name",
        output.display()
    );
    talus_document::write_atomically(output, game, true)
        .map_err(|error| anyhow::anyhow!("{}: cannot be written: {error}", output.display()))
}
