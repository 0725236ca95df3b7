//! The project's files, as a tree.

use crate::dialogs::open::open_path;
use crate::panels::panel::Panel;
use crate::state::action::PanelContext;
use crate::state::editor::Editor;
use crate::widgets::{hint, list_row, with_icon};
use eframe::egui::{CollapsingHeader, Ui};
use lucide_icons::Icon;
use std::path::{Path, PathBuf};
use talus_document::Kind;
use talus_workbench::{FileKind, file_name};

/// A folder with more files than this starts with its own folders closed.
const MOST_UNFOLDED: usize = 200;

#[derive(Default)]
pub(crate) struct Files;

impl Panel for Files {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        ui.spacing_mut().item_spacing.y = 1.0;
        if editor.listing.files.is_empty() {
            hint(ui, "This folder has no maps yet. Start with File > New map.");
        }
        folder(ui, editor, context, &editor.bench.project.folder, &editor.listing.files);
    }
}

/// `files` is all that is under `path`, with each folder's files together.
fn folder(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, path: &Path, files: &[(PathBuf, FileKind)]) {
    let depth = path.iter().count();
    for group in files.chunk_by(|(a, _), (b, _)| a.iter().nth(depth) == b.iter().nth(depth)) {
        let (first, kind) = &group[0];
        let child = path.join(first.iter().nth(depth).unwrap_or_default());
        if child == *first {
            file(ui, editor, context, first, *kind);
            continue;
        }
        let has_maps = group.iter().any(|(_, kind)| *kind == FileKind::Tiled(Kind::Map));
        CollapsingHeader::new(file_name(&child))
            .id_salt(&child)
            .default_open(has_maps && files.len() < MOST_UNFOLDED)
            .show(ui, |ui| folder(ui, editor, context, &child, group));
    }
}

fn file(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, path: &PathBuf, kind: FileKind) {
    let (icon, help) = match kind {
        FileKind::Tiled(Kind::Map) => (Icon::Map, "Click to open"),
        FileKind::World => (Icon::Globe, "Click to open"),
        FileKind::Tiled(Kind::Tileset) => (Icon::LayoutGrid, "Double-click to use it in this map"),
        FileKind::Tiled(Kind::Template) => (Icon::FileBox, "Click to place it"),
        FileKind::Aseprite => (Icon::PersonStanding, "Use it in the Sprites tab"),
        FileKind::Inputs => (Icon::Footprints, "Click to show it as a trail"),
        FileKind::Script => (Icon::FileCode, "Click to edit"),
        FileKind::Font => (Icon::Type, "Use it as the font in the Words tab"),
        FileKind::Sound => (Icon::Music, "Use it under Music or Sounds in the Game tab"),
        FileKind::Image => (Icon::Image, "Double-click to make a tileset of it"),
    };
    let name = file_name(path);
    let mark = if editor.bench.unsaved().contains(path) { " *" } else { "" };
    let is_current = editor.bench.tab().is_some_and(|tab| tab.baked.path == *path);
    let response = list_row(ui, with_icon(icon, &format!("{name}{mark}")), &name, is_current).on_hover_text(help);
    let needs_double_click = matches!(kind, FileKind::Image | FileKind::Tiled(Kind::Tileset));
    if response.double_clicked() || (response.clicked() && !needs_double_click) {
        context.send(open_path(context.state, path));
    }
}
