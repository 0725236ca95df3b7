//! The commands that check, convert and merge files.

use anyhow::{anyhow, bail, ensure};
use std::io::{self, Write};
use std::path::Path;
use talus_document::{Document, Error, Format, GitMerge, Kind, Side, second_reader_objection, write_atomically};
use talus_workbench::{Problem, Project, absolute, read_bytes};

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    write_atomically(path, bytes, false).map_err(|error| Error::new(path, format!("cannot be written: {error}")))
}

pub(crate) fn json_of(problem: &Problem) -> serde_json::Value {
    serde_json::json!({
        "severity": problem.severity.name(),
        "file": problem.file.to_string_lossy(),
        "line": problem.line,
        "cell": problem.spot.map(|(_, cell)| [cell.x, cell.y]),
        "message": problem.message,
    })
}

/// Returns whether there are no errors.
pub(crate) fn check(project: Result<Project, Error>, as_json: bool) -> bool {
    let problems = match project {
        Ok(mut project) => project.check(),
        Err(error) => vec![error.into()],
    };
    let text = if as_json {
        format!("{:#}\n", problems.iter().map(json_of).collect::<serde_json::Value>())
    } else {
        problems.iter().map(|problem| format!("{problem}\n")).collect()
    };
    // The verdict must not depend on whether anyone reads this.
    _ = io::stdout().write_all(text.as_bytes());
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    eprintln!("errors: {errors}, warnings: {}", problems.len() - errors);
    errors == 0
}

/// Writes `document` unless the second reader objects. `before` is the text that it was made from.
pub(crate) fn write_checked(path: &Path, document: &Document, before: Option<&[u8]>) -> anyhow::Result<()> {
    let text = document.to_text();
    if let Some(objection) = second_reader_objection(document, text.as_bytes(), before) {
        bail!("{}: nothing was written, since Talus would have damaged the map: {objection}", path.display());
    }
    Ok(write(path, text.as_bytes())?)
}

pub(crate) fn convert(input: &Path, output: &Path) -> anyhow::Result<()> {
    let format = Format::of_path(output).ok_or_else(|| {
        anyhow!("{}: the name must end in .tmx, .tsx, .tx, .xml, .tmj, .tsj, .tj or .json", output.display())
    })?;
    let document = Document::load(input)?;
    let kind = document.kind();
    let has_fitting_name = Kind::of_path(output).is_none_or(|named| named == kind);
    ensure!(
        has_fitting_name,
        "{}: this name's ending is for another kind of file, not for a {}",
        output.display(),
        kind.name()
    );
    let (from, to) = (absolute(input), absolute(output));
    let (converted, lost) = Project::for_converting(&from).converted(&document, &from, &to, format);
    let old_format = document.format();
    // Its text need not be in memory beside the new one.
    drop(document);
    for note in lost {
        eprintln!("{}: warning: {note}", input.display());
    }
    let before = if old_format == Format::Xml && format == Format::Xml { read_bytes(input).ok() } else { None };
    write_checked(output, &converted, before.as_deref())
}

/// Returns whether there is no conflict. With one, the result is still a file that opens: it has our side at each
/// clash, and a record of theirs.
pub(crate) fn merge(base: &Path, ours: &Path, theirs: &Path, name: Option<&Path>) -> anyhow::Result<bool> {
    let before = read_bytes(ours)?;
    let merged = GitMerge::of(read_bytes(base)?, before.clone(), read_bytes(theirs)?);
    let GitMerge { file, clashes } = merged.map_err(|(side, fault)| match side {
        None => fault.in_file(base),
        Some(Side::Ours) => fault.in_file(ours),
        Some(Side::Theirs) => fault.in_file(theirs),
    })?;
    // git gives the versions as temporary files, and the map's own name apart.
    let path = absolute(name.unwrap_or(ours));
    let file = if clashes.is_empty() { Project::dress_merged(&path, &before, file) } else { file };
    match file.document() {
        Some(document) => write_checked(ours, document, Some(&before))?,
        None => write(ours, file.to_text().as_bytes())?,
    }
    let prefix = name.map(|name| format!("{}: ", name.display())).unwrap_or_default();
    for clash in &clashes {
        eprintln!("{prefix}conflict: {}: ours has {}, and theirs has {}", clash.place, clash.ours, clash.theirs);
    }
    if !clashes.is_empty() {
        eprintln!("{prefix}both sides are kept in the file. Open it in Talus, choose a side at each place, and save.");
    }
    Ok(clashes.is_empty())
}
