//! The dialog that makes a new script from an example.

use crate::dialogs::form::footer;
use crate::state::action::{Action, Dialog, EditorAction};
use crate::widgets::{list_row, row, text};
use anyhow::ensure;
use eframe::egui::{RichText, ScrollArea};
use talus_sim::ScriptFile;
use talus_workbench::{Workbench, script_examples, write_new};

fn check_name(name: &str, bench: &Workbench) -> anyhow::Result<()> {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_-".contains(letter);
    ensure!(!name.is_empty() && name.chars().all(is_plain), "A script's name has only letters, digits, _ and -");
    ensure!(bench.project.schema.class(name).is_none(), "There is already a class `{name}`");
    Ok(())
}

pub(crate) fn new_script() -> Dialog {
    let examples = script_examples();
    let mut chosen = 0;
    let mut name = examples[chosen].class().to_owned();
    Dialog::new("New script", move |ui, context| {
        ScrollArea::vertical().max_height(ui.ctx().content_rect().height() * 0.5).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (index, example) in examples.iter().enumerate() {
                let class = example.class();
                if list_row(ui, RichText::new(class), &format!("Example {class}"), index == chosen).clicked() {
                    // A name that the user has typed stays.
                    if name == examples[chosen].class() {
                        name = class.into();
                    }
                    chosen = index;
                }
            }
        });
        let source = &examples[chosen].source;
        ui.scope(|ui| {
            ui.set_min_height(36.0);
            ui.weak(source.lines().next().unwrap_or("").trim_start_matches(['/', ' ']));
        });
        row(ui, "Name", |ui| text(ui, "Name of the script", &mut name));
        footer(ui, "Create", || {
            let bench = &context.state.open_editor()?.bench;
            check_name(name.trim(), bench)?;
            let path = bench.project.script_path(name.trim());
            let source = source.clone();
            let is_spawned = |other: &&ScriptFile| source.contains(&format!("spawn({:?}", other.class()));
            let spawned = examples
                .iter()
                .filter(is_spawned)
                .map(|other| (bench.project.script_path(other.class()), other.source.clone()));
            let spawned: Vec<_> = spawned.filter(|(other, _)| !other.exists() && *other != path).collect();
            Ok(Action::perform(move || {
                write_new(&path, source.as_bytes())?;
                for (path, source) in spawned {
                    write_new(&path, source.as_bytes())?;
                }
                let reload = Action::call(|bench| bench.reload(&Default::default()));
                Ok(reload.then(EditorAction::ListFilesAgain).then(EditorAction::ShowScript(Some((path, None)))))
            }))
        })
    })
}
