//! Reading an inputs file from disk.

use std::path::{Path, PathBuf};
use talus_shell::{LineError, Script};
use talus_sim::{Catalogue, Content};

#[derive(Debug, thiserror::Error)]
#[error("{}{}: {cause}", path.display(), line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct ScriptError {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
}

/// What the file's `@map` line names, to choose the content that it is then loaded with.
pub fn map_of_script(path: &Path) -> Option<String> {
    Script::map_in(&std::fs::read_to_string(path).ok()?)
}

pub fn load_script(path: &Path, content: &Content, catalogue: &Catalogue) -> Result<Script, ScriptError> {
    let error = |line, cause| ScriptError { path: path.into(), line, cause };
    let text = std::fs::read_to_string(path).map_err(|cause| error(None, format!("cannot be read: {cause}")))?;
    Script::parse(&text, content, catalogue).map_err(|LineError { line, cause }| error(Some(line), cause))
}
