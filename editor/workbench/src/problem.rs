//! What is wrong with a project, and where to look.

use crate::TileKey;
use std::fmt;
use std::path::{Path, PathBuf};
use talus_document::{Error, Node};
use talus_sim::{CellPos, Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The game would not be what the files say.
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub severity: Severity,
    pub file: PathBuf,
    pub line: Option<usize>,
    /// A place in the map: its pixel, and its cell.
    pub spot: Option<(Point, CellPos)>,
    /// The map that the spot is in, unless that is the one that was being looked at.
    pub map: Option<PathBuf>,
    pub tile: Option<TileKey>,
    /// The file that is named and is not there, if that is what is wrong.
    pub missing: Option<PathBuf>,
    pub message: String,
}

impl Severity {
    pub fn name(self) -> &'static str {
        if self == Self::Error { "error" } else { "warning" }
    }
}

impl Problem {
    pub fn warning(file: &Path, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Warning,
            file: file.into(),
            line: None,
            spot: None,
            map: None,
            tile: None,
            missing: None,
            message: message.into(),
        }
    }

    pub fn error(file: &Path, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, ..Self::warning(file, message) }
    }

    #[expect(clippy::wrong_self_convention, reason = "it reads best so, among the other builders")]
    pub(crate) fn as_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// Notes the file that could not be used, if that is because it is not there.
    pub(crate) fn wanting(self, path: &Path) -> Self {
        Self { missing: (!path.exists()).then(|| path.into()), ..self }
    }

    pub(crate) fn on(self, node: &Node) -> Self {
        Self { line: node.line(), ..self }
    }

    pub fn at(self, pixel: Point, cell: Size) -> Self {
        Self { spot: Some((pixel, cell.cell_at(pixel))), ..self }
    }

    pub fn shown_in(self, map: PathBuf) -> Self {
        Self { map: Some(map), ..self }
    }

    pub(crate) fn about(self, tile: TileKey) -> Self {
        Self { tile: Some(tile), ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The file, from `folder` if it is inside it, with the line or the cell.
    pub fn place(&self, folder: &Path) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let cell = self.spot.map(|(_, cell)| format!(", cell {},{}", cell.x, cell.y)).unwrap_or_default();
        format!("{}{line}{cell}", self.file.strip_prefix(folder).unwrap_or(&self.file).display())
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self { line: error.line, ..Self::error(&error.path, error.cause) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let folder = std::env::current_dir().unwrap_or_default();
        write!(formatter, "{}: {}: {}", self.place(&folder), self.severity.name(), self.message)
    }
}
