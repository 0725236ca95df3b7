//! The dialog that makes a new project, from a finished game or from nothing.

use crate::dialogs::form::{footer, size_row};
use crate::dialogs::picker::Picker;
use crate::graphics::{Graphics, fitted};
use crate::state::action::{Action, Dialog};
use crate::widgets::{hint, row};
use eframe::egui::{self, Align2, Button, FontId, Ui, vec2};
use std::path::Path;
use talus_document::MAX_CELL_PIXELS;
use talus_sim::{Image, Rect, Size};
use talus_workbench::{STARTERS, Starter, create_project};

/// In the order of [`STARTERS`].
const PICTURES: [&[u8]; 4] = [
    include_bytes!("../../pictures/precise.png"),
    include_bytes!("../../pictures/classic.png"),
    include_bytes!("../../pictures/momentum.png"),
    include_bytes!("../../pictures/co-op.png"),
];
const CAPTION_HEIGHT: f32 = 22.0;

/// Returns whether it was clicked.
fn card(ui: &mut Ui, graphics: &mut Graphics, name: &str, picture: &Image, width: f32, is_chosen: bool) -> bool {
    let button = Button::new("").selected(is_chosen).min_size(vec2(width, width * 9.0 / 16.0 + CAPTION_HEIGHT));
    let response = ui.add(button).accessible_name(format!("Starter {name}"));
    let room = response.rect.with_max_y(response.rect.bottom() - CAPTION_HEIGHT + 4.0).shrink(4.0);
    graphics.paint_image(ui.painter(), fitted(room, picture.size()), picture, Rect::of_size(picture.size()));
    let caption = response.rect.center_bottom() - vec2(0.0, 4.0);
    ui.painter().text(
        caption,
        Align2::CENTER_BOTTOM,
        name,
        FontId::proportional(13.0),
        ui.visuals().strong_text_color(),
    );
    response.clicked()
}

pub(crate) fn new_project(folder: &Path) -> Dialog {
    let pictures = PICTURES.map(Image::from_png);
    let presets = talus_build::built_in_game().catalogue().presets;
    let mut picker = Picker::new("Folder", folder);
    // An index of the starters, or `None` for a blank project.
    let mut game: Option<usize> = None;
    let mut preset = 0;
    let mut cell = Size::new(32, 32);
    Dialog::new("New project", move |ui, context| {
        // A low window has room for only one row of them.
        let columns = if ui.ctx().content_rect().height() >= 700.0 { 2 } else { 4 };
        let width = (ui.available_width() + 6.0) / columns as f32 - 6.0;
        egui::Grid::new("starters").spacing(vec2(6.0, 6.0)).show(ui, |ui| {
            for (index, ((name, _), picture)) in STARTERS.iter().zip(&pictures).enumerate() {
                if card(ui, context.graphics, name, picture, width, game == Some(index)) {
                    game = Some(index);
                }
                if (index + 1) % columns == 0 {
                    ui.end_row();
                }
            }
        });
        ui.radio_value(&mut game, None, "Blank, with blockout tiles to play at once");
        if let Some(index) = game {
            hint(ui, STARTERS[index].1);
        } else {
            row(ui, "Kind of game", |ui| {
                for (index, own) in presets.iter().enumerate() {
                    ui.selectable_value(&mut preset, index, own.name).accessible_name(format!("Kind {}", own.name));
                }
            });
            row(ui, "", |ui| hint(ui, presets[preset].help));
            size_row(ui, "Cell", &mut cell.width, &mut cell.height, MAX_CELL_PIXELS, "px");
        }
        picker.show(ui);
        footer(ui, "Create", || {
            let folder = picker.path();
            let starter = game.map_or(Starter::Blank { cell, preset: presets[preset].name }, |index| {
                Starter::Game(STARTERS[index].0)
            });
            Ok(Action::perform(move || {
                create_project(&folder, starter)?;
                Ok(Action::LeaveProject(Box::new(Action::LoadProject(folder))))
            }))
        })
    })
}
