//! Dialogs that rename, move, duplicate and delete a file.

use crate::dialogs::form::{ask_path, unused_path};
use crate::dialogs::picker::Picker;
use crate::state::action::{Action, Dialog, EditorAction, Job};
use crate::state::question::Question;
use std::path::{Path, PathBuf};
use talus_workbench::{Deletion, Project, Workbench, file_name};

const MOST_NAMED: usize = 8;

/// A folder that is there already takes the file in, and a name without an extension gets the file's.
fn destination(picker: &Picker, from: &Path) -> PathBuf {
    let path = picker.path();
    match from.extension().filter(|_| from.is_file()) {
        _ if path.is_dir() && path != from => path.join(file_name(from)),
        Some(extension) if path.extension().is_none() => path.with_extension(extension),
        _ => path,
    }
}

pub(crate) fn move_to(from: PathBuf, to: PathBuf) -> Action {
    if from == to { Action::NOTHING } else { Action::try_call(move |bench| Ok(bench.move_file(&from, &to)?)) }
}

pub(crate) fn rename(path: &Path) -> Dialog {
    let from = path.to_owned();
    let picker = Picker::new("New name or place", path);
    ask_path(&format!("Rename or move {}", file_name(path)), "Move it", picker, move |_, picker| {
        Ok(move_to(from.clone(), destination(picker, &from)))
    })
}

pub(crate) fn duplicate(path: &Path) -> Option<Dialog> {
    let from = path.to_owned();
    let copy = unused_path(path.parent()?, &path.file_stem()?.to_string_lossy(), path.extension()?.to_str()?);
    Some(ask_path(
        &format!("Duplicate {}", file_name(path)),
        "Duplicate",
        Picker::new("The copy", &copy),
        move |_, picker| {
            let (from, to) = (from.clone(), destination(picker, &from));
            Ok(Action::try_call(move |bench| Ok(bench.duplicate_file(&from, &to)?)))
        },
    ))
}

fn listed(heading: &str, paths: &[PathBuf], project: &Project) -> String {
    let mut lines =
        Vec::from_iter(paths.iter().take(MOST_NAMED).map(|path| format!("\n    {}", project.name_of(path))));
    if paths.len() > MOST_NAMED {
        lines.push(format!("\n    and {} more", paths.len() - MOST_NAMED));
    }
    if paths.is_empty() { String::new() } else { format!("\n\n{heading}{}", lines.concat()) }
}

/// Finds what names the file, and then asks.
pub(crate) fn delete(bench: &Workbench, path: &Path) -> Action {
    let mut snapshot = bench.snapshot();
    let path = path.to_owned();
    Action::StartJob(Job::new(format!("Looking for uses of {}", file_name(&path)), move |_| {
        let deletion = snapshot.plan_deletion(&path);
        let text = [
            format!("{} leaves the disk. You can undo that until you close the project.", snapshot.name_of(&path)),
            listed("It is taken out of these, with any cells that use it:", &deletion.mended, &snapshot),
            listed("These go on naming it, and will have a problem:", &deletion.left, &snapshot),
        ];
        let delete = |deletion: Deletion| Action::try_call(|bench| Ok(bench.delete_file(deletion)?));
        let question =
            Question::new("Delete the file?", text.concat(), deletion).answer("Delete it", delete).or("Cancel");
        Ok(Action::from(EditorAction::Absorb(Box::new(snapshot))).then(question))
    }))
}
