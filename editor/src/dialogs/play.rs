//! Dialogs about playing: the items to start with, keeping a run, and trusting code.

use crate::dialogs::form::{ask_path, footer, unused_path};
use crate::dialogs::picker::Picker;
use crate::state::action::{Action, Dialog, EditorAction};
use crate::state::editor::Editor;
use crate::state::last_run::LastRun;
use crate::state::question::Question;
use crate::widgets::hint;
use anyhow::Context;
use std::collections::BTreeSet;
use std::path::PathBuf;
use talus_build::PLAYTEST_FOLDER;
use talus_workbench::{Notice, Progress, Workbench, file_name, write_new};

pub(crate) fn start_items(editor: &Editor) -> Option<Dialog> {
    let bench = &editor.bench;
    let build = bench.snapshot().build_around(&bench.tab()?.baked.path, &Progress::default()).ok()?;
    let all: BTreeSet<_> = bench.project.schema.catalogue.items(&build.content).into_iter().map(String::from).collect();
    let mut chosen = &editor.start_items & &all;
    Some(Dialog::new("Items to start with", move |ui, _| {
        hint(ui, "Play and Play from the pointer start with these. An exported game does not.");
        for item in &all {
            if ui.checkbox(&mut chosen.contains(item), item).changed() && !chosen.remove(item) {
                chosen.insert(item.clone());
            }
        }
        footer(ui, "Use these", || Ok(EditorAction::SetStartItems(chosen.clone()).into()))
    }))
}

pub(crate) fn save_playtest(bench: &Workbench) -> Option<Dialog> {
    let name = bench.tab()?.baked.path.file_stem()?.to_string_lossy();
    let picker = Picker::new("Playtest", &unused_path(&bench.project.folder.join(PLAYTEST_FOLDER), &name, "inputs"));
    Some(ask_path("Save the run as a playtest", "Save the playtest", picker, |state, picker| {
        let path = picker.file("inputs")?;
        let text = state.open_editor()?.last_run.as_ref().and_then(LastRun::as_playtest);
        let text = text.context("The run is still being traced; try again in a moment")?;
        Ok(Action::perform(move || {
            write_new(&path, text.as_bytes())?;
            let news = format!(
                "Saved {}; this playtest fails if a change keeps it from reaching the place where it ends now",
                file_name(&path)
            );
            Ok(Action::Notify(Notice::Done(news)).then(EditorAction::ListFilesAgain))
        }))
    }))
}

/// `project` and `code` are the folders of the project and of its crate.
pub(crate) fn trust(project: PathBuf, code: PathBuf) -> Dialog {
    let text = format!(
        "Talus will build and run the Rust code in {}, now and whenever it changes. Like any program, that code can do all that you can on this computer.",
        code.display()
    );
    let trust = Action::Trust { project, code, is_trusted: true };
    Question::new("Trust this project's code?", text, trust).answer("Trust it", |trust| trust).or("Cancel")
}
