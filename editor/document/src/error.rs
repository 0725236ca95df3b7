//! What is wrong with a file, and where.

use crate::lines::line_at;
use std::path::{Path, PathBuf};

/// A cause and its line, before it is known which file they belong to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: Option<usize>,
    pub cause: String,
}

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    /// At byte `offset` of `text`.
    pub fn at(text: &str, offset: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line_at(text, offset)), cause: cause.into() }
    }

    /// The first of the lines that git writes around a conflict, if `text` has one.
    pub(crate) fn of_conflict_marker(text: &str) -> Option<Self> {
        let offset = if text.starts_with("<<<<<<<") { 0 } else { text.find("\n<<<<<<<")? + 1 };
        Some(Self::at(text, offset, "the file has an unresolved merge conflict"))
    }

    pub fn in_file(self, path: &Path) -> Error {
        Error { path: path.to_owned(), line: self.line, cause: self.cause }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}: {cause}", path.display(), line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct Error {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
}

impl Error {
    pub fn new(path: &Path, cause: impl std::fmt::Display) -> Self {
        Fault::new(cause.to_string()).in_file(path)
    }
}
