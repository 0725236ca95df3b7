//! The work behind the commands for sketches and automapping, and the dialog that chooses a theme.

use crate::dialogs::form::footer;
use crate::state::action::{Action, Dialog, Job};
use crate::state::editor::Editor;
use crate::widgets::{choice, hint, row};
use anyhow::ensure;
use std::path::{Path, PathBuf};
use talus_document::Kind;
use talus_workbench::{Edit, FileKind, Notice, Progress, Project, Redress, Workbench};

/// Makes an edit to the current map on another thread, and commits it if the map has not changed meanwhile.
fn in_the_background(
    bench: &Workbench,
    label: &'static str,
    work: impl FnOnce(&mut Project, &Path, &Progress) -> anyhow::Result<(Edit, Vec<Notice>)> + Send + 'static,
) -> Option<Action> {
    let mut snapshot = bench.snapshot();
    let map = bench.tab()?.baked.path.clone();
    Some(Action::StartJob(Job::new(label, move |progress| {
        let (edit, notices) = work(&mut snapshot, &map, progress)?;
        snapshot.bake_with(&edit, &map)?;
        Ok(Action::try_call(move |bench| {
            bench.absorb(snapshot);
            if edit.changed_files() == 0 {
                bench.notices.push(Notice::Done("The rules change nothing here".into()));
            } else {
                ensure!(bench.commit_if_current(edit), "The map changed while the rules were at work; try it again");
            }
            bench.notices.extend(notices);
            Ok(())
        }))
    })))
}

/// In the selected cells, or else everywhere.
pub(crate) fn automap(bench: &Workbench) -> Option<Action> {
    let selected = Some(bench.tab()?.selection.cells.bounds()).filter(|area| !area.is_empty());
    in_the_background(bench, "Automapping", move |project, map, progress| {
        let rules = project.rules_for(map)?;
        let mut edit = project.edit("Automap");
        let warnings = project.automap(&mut edit, (map, &rules), selected.map(|area| (area, false)), progress)?;
        let notices = warnings
            .iter()
            .take(1)
            .map(|own| Notice::Failed(format!("{}: {}", own.place(&project.folder), own.message)))
            .collect();
        Ok((project.dressed(&edit, progress), notices))
    })
}

pub(crate) fn redress(bench: &Workbench, how: Redress) -> Option<Action> {
    in_the_background(bench, "Deriving the art", move |project, map, progress| {
        let label =
            if how == Redress::KeepingDifferences { "Keep tiles as placed by hand" } else { "Derive the art afresh" };
        Ok((project.redressed(&project.edit(label), map, how, progress), Vec::new()))
    })
}

/// Goes on with an edit whose art takes too long for the window's thread.
pub(crate) fn finish_slow_edit(bench: &mut Workbench) -> Option<Action> {
    let edit = bench.take_slow_edit()?;
    in_the_background(bench, "Deriving the art", move |project, _, progress| {
        Ok((project.dressed(&edit, progress), Vec::new()))
    })
}

/// The rule maps in the project's folder `rules`.
pub(crate) fn themes(editor: &Editor) -> Vec<PathBuf> {
    let folder = editor.bench.project.folder.join("rules");
    editor.listing.of_kind(FileKind::Tiled(Kind::Map)).filter(|path| path.starts_with(&folder)).cloned().collect()
}

pub(crate) fn theme_name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// Asks for a theme, and hands it to `go_on`.
pub(crate) fn with_theme(
    editor: &Editor,
    title: &str,
    about: &'static str,
    go_on: fn(&mut Workbench, &Path) -> Result<(), talus_document::Error>,
) -> Dialog {
    let themes = themes(editor);
    let names = Vec::from_iter(themes.iter().map(|path| theme_name(path)).chain(["A new theme, without rules".into()]));
    let mut chosen = 0;
    Dialog::new(title, move |ui, _| {
        hint(ui, about);
        chosen = row(ui, "Theme", |ui| choice(ui, "Theme to use", &names[chosen], &names)).unwrap_or(chosen);
        footer(ui, "Make it", || {
            let theme = themes.get(chosen).cloned();
            let make = Action::try_call(move |bench| {
                let theme = theme.map_or_else(|| bench.write_theme("theme"), Ok)?;
                Ok(go_on(bench, &theme)?)
            });
            Ok(make.then(crate::state::action::EditorAction::ListFilesAgain).then(Action::ShowPanel("Rules")))
        })
    })
}
