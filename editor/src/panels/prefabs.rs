//! The project's prefabs, with their pictures.

use crate::commands::buttons::menu_item;
use crate::commands::menus::edit::SAVE_PREFAB;
use crate::panels::files::file_menu;
use crate::panels::objects::Card;
use crate::panels::panel::Panel;
use crate::state::action::{Action, PanelContext};
use crate::state::editor::Editor;
use crate::widgets::hint;
use eframe::egui::Ui;
use lucide_icons::Icon;
use talus_sim::Rect;

#[derive(Default)]
pub(crate) struct Prefabs;

impl Panel for Prefabs {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        menu_item(ui, context, SAVE_PREFAB, "Prefabs");
        let prefabs = &editor.library.shown.prefabs;
        if prefabs.is_empty() {
            hint(
                ui,
                "A prefab is a piece of level to use again. Choose its layers, select its cells (R), and save it here.",
            );
        }
        let piece = editor.bench.toolbox.stamp.as_ref().and_then(|stamp| stamp.piece.as_ref());
        ui.horizontal_wrapped(|ui| {
            for (path, picture) in prefabs {
                let card = Card {
                    name: &path.file_stem().unwrap_or_default().to_string_lossy(),
                    picture: picture.as_ref().map(|(_, image)| (&**image, Rect::of_size(image.size()))),
                    stand_in: Icon::Boxes,
                    height: 96.0,
                    is_chosen: piece.is_some_and(|piece| piece.is_prefab && piece.source == *path),
                };
                let response = card.show(ui, context.graphics, "Stamp");
                file_menu(&response, editor, context, path);
                if response.clicked() {
                    let path = path.clone();
                    context.send(Action::try_call(move |bench| Ok(bench.pick_prefab(&path)?)));
                }
            }
        });
    }
}
