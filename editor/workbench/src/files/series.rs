//! An animation that has a numbered file for each frame.

use crate::FileKind;
use std::path::{Path, PathBuf};

/// In a file's name, it stands for the frame's number.
const NUMBER: char = '*';

/// What stands before the last number in a file's name, that number, and what follows it.
fn split(path: &Path) -> Option<(&str, u64, &str)> {
    let name = path.file_name()?.to_str()?;
    let stem = path.file_stem()?.to_str()?;
    let end = stem.trim_end_matches(')').len();
    let start = stem[..end].trim_end_matches(|letter: char| letter.is_ascii_digit()).len();
    Some((&name[..start], name[start..end].parse().ok()?, &name[end..]))
}

/// The name of the series that a numbered file may belong to, as `run_*.png` is for `run_3.png`.
pub(crate) fn pattern_of(path: &Path) -> Option<PathBuf> {
    let (before, _, after) = split(path)?;
    Some(path.with_file_name(format!("{before}{NUMBER}{after}")))
}

/// Whether `path` is a folder, or a pattern such as `run_*.png`.
pub(crate) fn is_series(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().contains(NUMBER)) || path.is_dir()
}

/// In order of name.
pub(crate) fn images_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let is_shown = |path: &PathBuf| !super::file_name(path).starts_with('.');
    let mut images: Vec<_> =
        paths.filter(|path| is_shown(path) && FileKind::of(path) == Some(FileKind::Image)).collect();
    images.sort();
    images
}

/// The images in a folder, or those that fit a pattern, in the order of their numbers.
pub(crate) fn files_of(series: &Path) -> Vec<PathBuf> {
    let mut files = images_in(if series.is_dir() { series } else { series.parent().unwrap_or(series) });
    let name = super::file_name(series).to_lowercase();
    let fits = |file: &PathBuf| pattern_of(file).is_some_and(|own| super::file_name(&own).to_lowercase() == name);
    files.retain(|file| series.is_dir() || fits(file));
    files.sort_by_cached_key(|file| split(file).map(|(before, number, _)| (before.to_lowercase(), number)));
    files
}
