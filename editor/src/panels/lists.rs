//! The project's files, the map's objects, the undo history and the problems.

use super::RightTab;
use crate::app::Request;
use crate::editor::Desk;
use crate::widgets::{hint, with_icon};
use eframe::egui::{self, Atom, Button, Response, RichText, ScrollArea, Ui, vec2};
use lucide_icons::Icon;
use std::path::{Path, PathBuf};
use talus_document::Kind;
use talus_sim::CellPos;
use talus_workbench::{FileKind, Problem, Stamp, Tool, file_name};

fn line(ui: &mut Ui, text: impl Into<RichText>, name: &str, is_chosen: bool) -> Response {
    ui.add(
        Button::selectable(is_chosen, (text.into(), Atom::grow())).truncate().min_size(vec2(ui.available_width(), 0.0)),
    )
    .accessible_name(name)
}

pub(crate) fn files(ui: &mut Ui, desk: &mut Desk) {
    ui.spacing_mut().item_spacing.y = 1.0;
    if desk.editor.listing.is_empty() {
        hint(ui, "This folder has no maps yet. Start with File > New map.");
    }
    folder(ui, desk.editor, desk.requests, &desk.editor.bench.project.folder, &desk.editor.listing);
}

/// `listing` is all that is under `path`, with each folder's files together.
fn folder(
    ui: &mut Ui,
    editor: &crate::editor::Editor,
    requests: &mut Vec<Request>,
    path: &Path,
    listing: &[(PathBuf, FileKind)],
) {
    let child_of =
        |file: &Path| file.strip_prefix(path).ok().and_then(|rest| rest.iter().next()).map(|name| path.join(name));
    for group in listing.chunk_by(|a, b| child_of(&a.0) == child_of(&b.0)) {
        let (file, kind) = &group[0];
        if let Some(child) = child_of(file).filter(|child| child != file) {
            let has_maps = group.iter().any(|(_, kind)| *kind == FileKind::Tiled(Kind::Map));
            egui::CollapsingHeader::new(file_name(&child))
                .id_salt(&child)
                .default_open(has_maps && listing.len() < 200)
                .show(ui, |ui| folder(ui, editor, requests, &child, group));
            continue;
        }
        let (icon, help) = match kind {
            FileKind::Tiled(Kind::Map) => (Icon::Map, "Click to open"),
            FileKind::World => (Icon::Globe, "Click to open"),
            FileKind::Tiled(Kind::Tileset) => (Icon::LayoutGrid, "Double-click to use it in this map"),
            FileKind::Tiled(Kind::Template) => (Icon::FileBox, "Click to place it"),
            FileKind::Aseprite => (Icon::PersonStanding, "Use it in the Character tab, or as an enemy's sprite"),
            FileKind::Inputs => (Icon::Footprints, "Click to show it as a trail"),
            FileKind::Sound => (Icon::Music, "Use it under Music or Sounds in the Game tab"),
            FileKind::Image => (Icon::Image, "Double-click to make a tileset of it"),
        };
        let (name, mark) = (file_name(file), if editor.bench.unsaved().contains(file) { " *" } else { "" });
        let response = line(
            ui,
            with_icon(icon, &format!("{name}{mark}")),
            &name,
            editor.bench.tab().is_some_and(|tab| tab.baked.path == *file),
        )
        .on_hover_text(help);
        if response.double_clicked()
            || response.clicked() && !matches!(kind, FileKind::Image | FileKind::Tiled(Kind::Tileset))
        {
            requests.push(Request::Open(file.clone()));
        }
    }
}

pub(crate) fn outline(ui: &mut Ui, desk: &mut Desk) {
    let Some(tab) = desk.editor.bench.tab() else { return hint(ui, "Open a map to see its objects.") };
    let (baked, filter) = (tab.baked.clone(), &mut desk.editor.panels.outline_filter);
    ui.add(egui::TextEdit::singleline(filter).hint_text("Find an object").desired_width(f32::INFINITY))
        .accessible_name("Find an object");
    let wanted = filter.trim().to_lowercase();
    let objects: Vec<_> = baked
        .objects()
        .rev()
        .filter(|(_, placed)| wanted.is_empty() || placed.description().to_lowercase().contains(&wanted))
        .collect();
    if objects.is_empty() {
        hint(
            ui,
            if wanted.is_empty() {
                "This map has no objects. Place some from the Objects tab."
            } else {
                "No object has that in its name or class."
            },
        );
    }
    ui.spacing_mut().item_spacing.y = 1.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ui.spacing().interact_size.y, objects.len(), |ui, rows| {
        for (layer, placed) in &objects[rows] {
            let Some(selection) = desk.editor.bench.tab_mut().map(|tab| &mut tab.selection) else { return };
            let (name, is_shown) = (placed.description(), placed.object.visible && layer.look.visible);
            let text = if is_shown { RichText::new(&name) } else { RichText::new(&name).weak() };
            let row = ui.add_enabled_ui(!layer.look.locked, |ui| {
                line(ui, text, &name, selection.objects.contains(&placed.id()))
            });
            if row.inner.on_hover_text(format!("In layer \"{}\"", layer.name())).clicked() {
                selection.objects.retain(|_| ui.input(|input| input.modifiers.shift || input.modifiers.command));
                selection.objects.insert(placed.id());
                desk.editor.bench.choose_tool(Tool::Objects);
                let centre = placed.area().centre();
                if desk.editor.viewport.lens.is_some_and(|lens| !lens.seen().contains(centre)) {
                    desk.editor.viewport.centre_on(&baked.path, [centre.x.into(), centre.y.into()]);
                }
            }
        }
    });
}

pub(crate) fn history(ui: &mut Ui, desk: &mut Desk) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let (history, mut chosen) = (desk.editor.bench.history(), None);
    if history.labels().len() == 0 {
        return hint(ui, "Your edits will be listed here. Click one to go back to it.");
    }
    ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show_rows(
        ui,
        ui.spacing().interact_size.y,
        history.labels().len() + 1,
        |ui, rows| {
            for (done, label) in
                std::iter::once("As opened").chain(history.labels()).enumerate().skip(rows.start).take(rows.len())
            {
                let text = if done > history.done() { RichText::new(label).weak() } else { RichText::new(label) };
                chosen = chosen.or(line(ui, text, &format!("Step {done}: {label}"), done == history.done())
                    .clicked()
                    .then_some(done));
            }
        },
    );
    chosen.into_iter().for_each(|done| desk.editor.bench.travel(done));
}

pub(crate) fn problems(ui: &mut Ui, desk: &mut Desk) {
    ui.add_space(4.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    let (editor, mut chosen) = (&*desk.editor, None);
    if editor.problems.is_empty() {
        hint(ui, "Nothing is wrong. Steps, gaps, missing files and the like would be listed here.");
    }
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        ui.spacing().interact_size.y,
        editor.problems.len(),
        |ui, rows| {
            for problem in &editor.problems[rows] {
                let (icon, color) = if problem.is_error() {
                    (Icon::CircleX, ui.visuals().error_fg_color)
                } else {
                    (Icon::TriangleAlert, ui.visuals().warn_fg_color)
                };
                let place = problem.place(&editor.bench.project.folder);
                let atoms = (
                    RichText::new(icon.unicode()).color(color),
                    egui::AtomExt::atom_shrink(&*problem.message, true),
                    Atom::grow(),
                    RichText::new(&place).weak(),
                );
                let response = ui
                    .add(Button::selectable(false, atoms).truncate().min_size(vec2(ui.available_width(), 0.0)))
                    .accessible_name(&*problem.message);
                if response.on_hover_text(format!("{place}\n{}", problem.message)).clicked() {
                    chosen = Some(problem.clone());
                }
            }
        },
    );
    chosen.into_iter().for_each(|problem| go_to(ui, desk, &problem));
}

fn go_to(ui: &Ui, desk: &mut Desk, problem: &Problem) {
    let failure = problem.map.as_ref().and_then(|map| desk.editor.bench.open_map(map).err());
    desk.editor.bench.notices.extend(failure.map(|error| talus_workbench::Notice::Failed(error.to_string())));
    let is_run = FileKind::of(&problem.file) == Some(FileKind::Inputs);
    desk.requests.extend(is_run.then(|| Request::Open(problem.file.clone())));
    let Some(baked) = desk.editor.bench.baked() else { return };
    if let Some((pixel, _)) = problem.spot {
        desk.editor.stop(ui.ctx());
        (desk.editor.world, desk.preferences.collision) =
            (None, desk.preferences.collision || problem.tile.is_some() || problem.map.is_none());
        desk.editor.viewport.reveal(&baked.path, pixel, ui.input(|input| input.time));
    }
    if let Some((sheet, id)) = problem.tile.as_ref().and_then(|tile| Some((baked.tiles.sheet(&tile.tileset)?, tile.id)))
    {
        let toolbox = &mut desk.editor.bench.toolbox;
        (toolbox.tileset, toolbox.stamp) =
            (Some(sheet.key.clone()), Stamp::of_tiles(sheet, [(CellPos::default(), id)]));
        desk.preferences.right_tab = RightTab::Collision;
    }
    ui.ctx().request_repaint();
}
