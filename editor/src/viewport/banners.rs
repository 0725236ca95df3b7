//! The message over a map that lacks a file, whose art is stale, or in which the player would fall for ever.

use crate::commands::menus::map::ADOPT;
use crate::dialogs::files::locate;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::widgets::{banner, small_icon};
use eframe::egui::{self, Ui};
use lucide_icons::Icon;
use talus_workbench::{Redress, Tab, file_name};

pub(crate) fn show(ui: &Ui, area: egui::Rect, editor: &Editor, context: &mut PanelContext) {
    let Some(tab) = editor.bench.tab().filter(|tab| !editor.quiet_maps.contains(&tab.baked.path)) else { return };
    if context.previews_collision || editor.play.is_some() {
        return;
    }
    if editor.has_stale_art() {
        return offer_to_derive(ui, area, editor, context);
    }
    let errors = tab.baked.problems.iter().filter(|problem| problem.is_error());
    let missing = errors.filter_map(|problem| problem.missing.as_ref()).next();
    let Some(text) =
        missing.map(|path| format!("{} is missing.", file_name(path))).or_else(|| lack_of_floor(editor, tab))
    else {
        return;
    };
    banner(ui, area, "map message", ui.visuals().warn_fg_color, |ui| {
        ui.label(text);
        match missing {
            Some(path) if ui.button("Locate…").clicked() => context.send(locate(path)),
            None if !editor.spawn().is_some_and(|spawn| spawn.is_buried) && ui.button("Adopt the maps").clicked() => {
                context.send(ADOPT.deferred())
            }
            _ => {}
        }
        if small_icon(ui, Icon::X, "Hide this message") {
            context.send(EditorAction::HideBanner);
        }
    });
}

fn offer_to_derive(ui: &Ui, area: egui::Rect, editor: &Editor, context: &mut PanelContext) {
    banner(ui, area, "stale art", ui.visuals().warn_fg_color, |ui| {
        ui.label("Some art differs from what the rules give.");
        for (label, how) in
            [("Follow the rules", Redress::Stale), ("Keep it as placed by hand", Redress::KeepingDifferences)]
        {
            if ui.button(label).clicked()
                && let Some(action) = crate::dialogs::rules::redress(&editor.bench, how)
            {
                context.send(action);
            }
        }
        if small_icon(ui, Icon::X, "Hide this message") {
            context.send(EditorAction::HideBanner);
        }
    });
}

fn lack_of_floor(editor: &Editor, tab: &Tab) -> Option<String> {
    let spawn = editor.spawn().filter(|_| tab.baked.has_tiles_or_shapes() && tab.baked.map.node.is_level())?;
    let text = match (spawn.is_placed, spawn.has_floor) {
        (true, true) => return None,
        (true, false) if spawn.is_buried => "The spawn is inside a wall or the ground.",
        (true, false) => "The spawn has no floor.",
        (false, false) => "This map has no spawn and no floor.",
        // A room that is walked into needs none.
        (false, true) if editor.rooms().len() > 1 || !editor.bench.project.schema.is_bare => return None,
        (false, true) => "This map has no spawn, and its floor may not be solid.",
    };
    Some(text.into())
}
