//! The rows of the Game panel that say which levels the game has, and in what order.

use crate::state::action::PanelContext;
use crate::state::editor::Editor;
use crate::widgets::{choice, hint, row, small_icon};
use eframe::egui::{self, Ui};
use lucide_icons::Icon;
use std::path::PathBuf;

pub(crate) fn show(ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
    let project = &editor.bench.project;
    let configuration = editor.bench.configuration();
    let start = configuration.start.as_ref().or(project.opened.as_ref());
    let old: Vec<PathBuf> = start.into_iter().chain(&configuration.levels).cloned().collect();
    let mut levels = old.clone();

    let current = start.map_or("The first map".into(), |start| project.name_of(start));
    let all: Vec<_> = editor.listing.maps_and_worlds().collect();
    if let Some(index) =
        row(ui, "Starts in", |ui| choice(ui, "Starts in", &current, all.iter().map(|path| project.name_of(path))))
    {
        // A level that was further on changes places with the start.
        match levels.iter().position(|level| level == all[index]) {
            Some(place) => levels.swap(0, place),
            None => _ = levels.splice(..levels.len().min(1), [all[index].clone()]),
        }
    }
    for (index, level) in old.iter().enumerate().skip(1) {
        let name = project.name_of(level);
        row(ui, format!("Level {}", index + 1), |ui| {
            if small_icon(ui, Icon::ArrowUp, &format!("Play {name} earlier")) {
                levels.swap(index - 1, index);
            }
            if small_icon(ui, Icon::X, &format!("Leave {name} out")) {
                levels.remove(index);
            }
            ui.add(egui::Label::new(&name).truncate());
        });
    }
    let is_in_the_game = |path: &PathBuf| {
        let is_a_room =
            editor.rooms().iter().any(|room| project.path_of(&room.name) == *path) && editor.rooms().len() > 1;
        old.contains(path) || is_a_room
    };
    let others: Vec<_> = all.iter().filter(|path| !is_in_the_game(path)).collect();
    if start.is_some() && !others.is_empty() {
        let names = others.iter().map(|path| project.name_of(path));
        if let Some(index) = row(ui, "Then", |ui| choice(ui, "Add a level", "Add a level", names)) {
            levels.push((*others[index]).clone());
        }
    }
    if old.len() > 1
        && !editor
            .rooms()
            .iter()
            .any(|room| project.schema.catalogue.links(room, talus_sim::Link::Level).next().is_some())
    {
        hint(ui, "Place an exit from the Objects tab to lead from each level to the next.");
    }
    if levels != old {
        context.commit(project.set_levels(&levels));
    }
}
