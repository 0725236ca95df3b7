//! Importing an LDtk project.

use crate::dialogs::form::ask_path;
use crate::dialogs::picker::Picker;
use crate::state::action::{Action, Dialog, Job, Reply};
use crate::widgets::{button_row, main_button};
use eframe::egui::ScrollArea;
use std::path::{Path, PathBuf};
use talus_workbench::{file_name, import_ldtk};

/// Lists what was left out, and then opens the new project.
fn report(notes: Vec<String>, folder: PathBuf) -> Action {
    let open = move || Action::LeaveProject(Box::new(Action::LoadProject(folder.clone())));
    if notes.is_empty() {
        return open();
    }
    Action::Ask(Dialog::new("What did not come along", move |ui, _| {
        ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
            for note in &notes {
                ui.label(format!("{note}."));
            }
        });
        let is_accepted = button_row(ui, |ui| ui.add(main_button("Open the project")).clicked());
        Ok(if is_accepted || crate::keyboard::is_confirmed_by_key(ui) {
            Reply::Confirm(open())
        } else {
            Reply::StayOpen
        })
    }))
}

pub(crate) fn import(source: &Path) -> Dialog {
    let source = source.to_owned();
    let stem = source.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let names =
        (1..).map(|number| if number == 1 { format!("{stem}-talus") } else { format!("{stem}-talus-{number}") });
    let folder = names.map(|name| source.with_file_name(name)).find(|folder| !folder.exists()).unwrap_or_default();
    let picker = Picker::new("A folder for the new project. LDtk's files stay as they are", &folder);
    ask_path("Import an LDtk project", "Import", picker, move |_, picker| {
        let source = source.clone();
        let folder = picker.path();
        talus_workbench::ensure_empty(&folder)?;
        Ok(Action::StartJob(Job::new(format!("Importing {}", file_name(&source)), move |progress| {
            Ok(report(import_ldtk(&source, &folder, progress)?, folder))
        })))
    })
}
