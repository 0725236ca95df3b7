//! Finding a command, or a map, by name.

use super::Dialog;
use crate::app::Request;
use crate::commands::{COMMANDS, Command};
use crate::widgets::{hint, with_icon};
use eframe::egui::{Button, Key, TextEdit, vec2};
use lucide_icons::Icon;
use talus_document::Kind;
use talus_workbench::FileKind;

const MOST_SHOWN: usize = 12;

pub(crate) fn palette() -> Dialog {
    let (mut query, mut chosen) = (String::new(), 0_usize);
    Dialog::new("Find a command", move |ui, shell| {
        let field = ui
            .add(TextEdit::singleline(&mut query).hint_text("A command or a map").desired_width(f32::INFINITY))
            .accessible_name("Search");
        field.request_focus();
        let commands = COMMANDS.iter().filter(|entry| shell.can(entry.command) && entry.command != Command::Palette);
        let commands = commands.map(|entry| {
            (entry.icon, entry.label.to_owned(), entry.command.shortcut_text(ui.ctx()), Request::Command(entry.command))
        });
        let maps = shell.editor.iter().flat_map(|editor| {
            let maps =
                editor.listing.iter().filter(|(_, kind)| matches!(kind, FileKind::Tiled(Kind::Map) | FileKind::World));
            maps.map(|(path, _)| {
                (Icon::Map, editor.bench.project.name_of(path), String::new(), Request::Open(path.clone()))
            })
        });
        let words = query.to_lowercase();
        let mut found: Vec<_> = commands
            .chain(maps)
            .filter(|(_, label, ..)| words.split_whitespace().all(|word| label.to_lowercase().contains(word)))
            .collect();
        found.sort_by_key(|(_, label, ..)| !label.to_lowercase().starts_with(&words));
        found.truncate(MOST_SHOWN);
        let pressed = |key| ui.input(|input| input.key_pressed(key));
        let step = isize::from(pressed(Key::ArrowDown)) - isize::from(pressed(Key::ArrowUp));
        chosen =
            if field.changed() { 0 } else { chosen.saturating_add_signed(step).min(found.len().saturating_sub(1)) };
        let mut taken = pressed(Key::Enter).then_some(chosen).filter(|_| !found.is_empty());
        ui.spacing_mut().item_spacing.y = 1.0;
        for (index, (icon, label, shortcut, _)) in found.iter().enumerate() {
            let button = Button::selectable(index == chosen, with_icon(*icon, label))
                .shortcut_text(shortcut)
                .min_size(vec2(ui.available_width(), 24.0));
            taken = taken.or(ui.add(button).accessible_name(format!("Run {label}")).clicked().then_some(index));
        }
        if found.is_empty() {
            hint(ui, "Nothing has that in its name.");
        }
        shell.requests.extend(taken.map(|index| found.swap_remove(index).3));
        Ok(taken.is_some())
    })
}
