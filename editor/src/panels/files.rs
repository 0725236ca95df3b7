//! The project's files, as a tree.

use crate::dialogs::file_operations;
use crate::dialogs::open::open_path;
use crate::panels::panel::Panel;
use crate::state::action::{Action, EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::theme::ACCENT;
use crate::widgets::{hint, icon_text_button, list_row, outline, with_icon};
use eframe::egui::{CollapsingHeader, Response, Sense, Ui};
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
        let header = CollapsingHeader::new(file_name(&child))
            .id_salt(&child)
            .default_open(has_maps && files.len() < MOST_UNFOLDED)
            .show(ui, |ui| folder(ui, editor, context, &child, group))
            .header_response;
        file_menu(&header, editor, context, &child);
        if header.dnd_hover_payload::<PathBuf>().is_some() {
            outline(ui.painter(), header.rect, 1.5, ACCENT);
        }
        if let Some(dragged) = header.dnd_release_payload::<PathBuf>() {
            context.send(file_operations::move_to(dragged.to_path_buf(), child.join(file_name(&dragged))));
        }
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
        FileKind::Ldtk => (Icon::Import, "Click to import"),
        FileKind::Script => (Icon::FileCode, "Click to edit"),
        FileKind::Font => (Icon::Type, "Use it as the font in the Words tab"),
        FileKind::Sound => (Icon::Music, "Use it under Music or Sounds in the Game tab"),
        FileKind::Image => (Icon::Image, "Double-click to make a tileset of it"),
    };
    let name = file_name(path);
    let mark = if editor.bench.unsaved().contains(path) { " *" } else { "" };
    let is_current = editor.bench.tab().is_some_and(|tab| tab.baked.path == *path);
    let response = list_row(ui, with_icon(icon, &format!("{name}{mark}")), &name, is_current).on_hover_text(help);
    let response = response.interact(Sense::DRAG);
    response.dnd_set_drag_payload(path.clone());
    file_menu(&response, editor, context, path);
    let needs_double_click = matches!(kind, FileKind::Image | FileKind::Tiled(Kind::Tileset));
    if response.double_clicked() || (response.clicked() && !needs_double_click) {
        context.send(open_path(context.state, path));
    }
}

/// The menu of a file or a folder, wherever that is listed.
pub(super) fn file_menu(response: &Response, editor: &Editor, context: &mut PanelContext, path: &Path) {
    response.context_menu(|ui| {
        let kind = FileKind::of(path);
        let mut offer = |icon, label: &str, action: &dyn Fn() -> Option<Action>| {
            if icon_text_button(ui, icon, label).clicked()
                && let Some(action) = action()
            {
                context.send(action);
            }
        };
        if kind == Some(FileKind::Tiled(Kind::Map)) {
            offer(Icon::Map, "Open as a map", &|| Some(EditorAction::OpenMap(path.into()).into()));
        }
        if kind == Some(FileKind::Tiled(Kind::Template)) {
            let own = || path.to_owned();
            offer(Icon::FilePen, "Edit the template", &|| Some(EditorAction::OpenTemplate(Some(own())).into()));
            offer(Icon::Group, "Select all instances", &|| {
                let path = own();
                Some(Action::call(move |bench| bench.select_instances(&path)))
            });
            if editor.bench.tab().is_some_and(|tab| !tab.selection.objects.is_empty()) {
                offer(Icon::Link, "Link the selected objects, as they are", &|| {
                    let path = own();
                    Some(Action::try_call(move |bench| Ok(bench.link_to_template(&path)?)))
                });
                offer(Icon::Replace, "Replace the selected objects", &|| {
                    let path = own();
                    Some(Action::try_call(move |bench| Ok(bench.replace_with_template(&path)?)))
                });
            }
        }
        offer(Icon::TextCursorInput, "Rename or move…", &|| Some(file_operations::rename(path).into()));
        if path.is_file() {
            offer(Icon::CopyPlus, "Duplicate…", &|| file_operations::duplicate(path).map(Action::from));
            offer(Icon::Trash2, "Delete…", &|| Some(file_operations::delete(&editor.bench, path)));
        }
    });
}
