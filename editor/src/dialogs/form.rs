//! The parts that many dialogs have.

use crate::dialogs::picker::Picker;
use crate::state::action::{Action, Dialog, Reply};
use crate::state::shared::State;
use crate::widgets::{button_row, dialog_button, main_button, number, row};
use eframe::egui::Ui;
use std::path::{Path, PathBuf};

/// The last row of a form. `confirm` gives the action of its main button, which Enter presses too.
pub(crate) fn footer(
    ui: &mut Ui,
    verb: &str,
    confirm: impl FnOnce() -> anyhow::Result<Action>,
) -> anyhow::Result<Reply> {
    let (is_accepted, is_cancelled) =
        button_row(ui, |ui| (ui.add(main_button(verb)).clicked(), ui.add(dialog_button("Cancel")).clicked()));
    if is_cancelled {
        Ok(Reply::Close)
    } else if is_accepted || crate::keyboard::is_confirmed_by_key(ui) {
        confirm().map(Reply::Confirm)
    } else {
        Ok(Reply::StayOpen)
    }
}

/// A row for a width and a height.
pub(crate) fn size_row(ui: &mut Ui, label: &str, width: &mut i32, height: &mut i32, most: i32, unit: &str) {
    row(ui, label, |ui| {
        number(ui, &format!("{label} width"), width, 1..=most, 0.2);
        ui.label("by");
        number(ui, &format!("{label} height"), height, 1..=most, 0.2);
        ui.weak(unit);
    });
}

/// A dialog that asks for one path.
pub(crate) fn ask_path(
    title: &str,
    verb: &'static str,
    mut picker: Picker,
    confirm: impl Fn(&State, &Picker) -> anyhow::Result<Action> + Send + 'static,
) -> Dialog {
    Dialog::new(title, move |ui, context| {
        if picker.show(ui) {
            return confirm(context.state, &picker).map(Reply::Confirm);
        }
        footer(ui, verb, || confirm(context.state, &picker))
    })
}

/// `stem.extension` in `folder`, or with a number if that is taken.
pub(crate) fn unused_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let numbered = (2..).map(|number| format!("{stem}-{number}.{extension}"));
    let names = std::iter::once(format!("{stem}.{extension}")).chain(numbered);
    names.map(|name| folder.join(name)).find(|path| !path.exists()).unwrap_or_default()
}
