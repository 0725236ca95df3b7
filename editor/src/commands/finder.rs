//! Finding a command, or a map, by name.

use crate::commands::command::{Command, Menu};
use crate::dialogs::open::open_path;
use crate::state::action::{Dialog, Reply};
use crate::state::shared::State;
use crate::widgets::{hint, with_icon};
use eframe::egui::{Button, Key, TextEdit, vec2};
use lucide_icons::Icon;
use std::path::Path;

const MOST_SHOWN: usize = 12;

enum Found<'a> {
    Command(Command),
    Map(&'a Path),
}

/// The commands and the maps whose names have every word of `query`, each with its name.
fn search<'a>(state: &'a State, menus: &[Menu], query: &str) -> Vec<(String, Found<'a>)> {
    let commands = menus.iter().flat_map(Menu::commands).filter(|command| command.is_enabled(state));
    let mut found: Vec<_> = commands.map(|command| (command.label.to_owned(), Found::Command(*command))).collect();
    if let Some(editor) = &state.editor {
        found.extend(
            editor.listing.maps_and_worlds().map(|path| (editor.bench.project.name_of(path), Found::Map(path))),
        );
    }
    let query = query.to_lowercase();
    found.retain(|(name, _)| query.split_whitespace().all(|word| name.to_lowercase().contains(word)));
    found.sort_by_key(|(name, _)| !name.to_lowercase().starts_with(&query));
    found.truncate(MOST_SHOWN);
    found
}

pub(crate) fn find_command(menus: &'static [Menu]) -> Dialog {
    let mut query = String::new();
    let mut chosen = 0_usize;
    Dialog::new("Find a command", move |ui, context| {
        let field = TextEdit::singleline(&mut query).hint_text("A command or a map").desired_width(f32::INFINITY);
        let field = ui.add(field).accessible_name("Search");
        field.request_focus();
        let found = search(context.state, menus, &query);
        let pressed = |key| ui.input(|input| input.key_pressed(key));
        let step = isize::from(pressed(Key::ArrowDown)) - isize::from(pressed(Key::ArrowUp));
        chosen =
            if field.changed() { 0 } else { chosen.saturating_add_signed(step).min(found.len().saturating_sub(1)) };
        let mut taken = found.get(chosen).filter(|_| pressed(Key::Enter));

        ui.spacing_mut().item_spacing.y = 1.0;
        for (index, entry @ (name, what)) in found.iter().enumerate() {
            let (icon, shortcut) = match what {
                Found::Command(command) => (command.icon, command.shortcut_text(context.state, ui.ctx())),
                Found::Map(_) => (Icon::Map, String::new()),
            };
            let button = Button::selectable(index == chosen, with_icon(icon, name)).shortcut_text(shortcut);
            if ui
                .add(button.min_size(vec2(ui.available_width(), 24.0)))
                .accessible_name(format!("Run {name}"))
                .clicked()
            {
                taken = Some(entry);
            }
        }
        if found.is_empty() {
            hint(ui, "Nothing has that in its name.");
        }
        match taken {
            Some((_, Found::Command(command))) => context.send(command.deferred()),
            Some((_, Found::Map(path))) => context.send(open_path(context.state, path)),
            None => return Ok(Reply::StayOpen),
        }
        Ok(Reply::Close)
    })
}
