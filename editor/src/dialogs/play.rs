//! Dialogs about playing: the items to start with, and keeping a run.

use super::files::{ask_path, unused};
use super::picker::Picker;
use super::{Dialog, Question, footer};
use crate::editor::Editor;
use crate::playtests::FOLDER;
use crate::widgets::hint;
use anyhow::Context;
use std::collections::BTreeSet;
use std::path::PathBuf;
use talus_workbench::{Notice, Workbench, file_name, write_new};

pub(super) fn start_items(editor: &mut Editor) -> Option<Dialog> {
    let (content, _) = editor.bench.content_with(&editor.bench.baked()?.path)?;
    let all: BTreeSet<_> =
        editor.bench.project.schema.catalogue.items(&content).into_iter().map(String::from).collect();
    let mut chosen = &editor.start_items & &all;
    Some(Dialog::new("Items to start with", move |ui, shell| {
        hint(ui, "Play and Play from the pointer start with these. An exported game does not.");
        for item in &all {
            if ui.checkbox(&mut chosen.contains(item), item).changed() && !chosen.remove(item) {
                chosen.insert(item.clone());
            }
        }
        footer(ui, "Use these", || shell.editor().map(|editor| editor.start_items = chosen.clone()))
    }))
}

pub(super) fn save_playtest(bench: &Workbench) -> Option<Dialog> {
    let name = bench.tab()?.baked.path.file_stem()?.to_string_lossy();
    let picker = Picker::new("Playtest", &unused(&bench.project.folder.join(FOLDER), &name, "inputs"));
    Some(ask_path("Save the run as a playtest", "Save the playtest", picker, |shell, picker| {
        let (editor, path) = (shell.editor()?, picker.file("inputs")?);
        let text = editor
            .ghost
            .as_ref()
            .and_then(|ghost| ghost.as_playtest())
            .context("The run is still being traced; try again in a moment")?;
        write_new(&path, text.as_bytes())?;
        editor.is_listing_stale = true;
        editor
            .bench
            .notices
            .push(Notice::Done(format!("Saved {}; it must now always reach where it ends", file_name(&path))));
        Ok(())
    }))
}

/// `pair` is the project's folder and its crate's.
pub(crate) fn trust(pair: (PathBuf, PathBuf)) -> Dialog {
    let text = format!(
        "Talus will build and run the Rust code in {}, now and whenever it changes. Like any program, that code can do all that you can on this computer.",
        pair.1.display()
    );
    let question = Question::new("Trust this project's code?", text, pair).answer("Trust it", |shell, pair| {
        shell.preferences.trusted.insert(pair);
        Ok(())
    });
    question.or("Cancel")
}
