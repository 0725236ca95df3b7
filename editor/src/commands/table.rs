//! The table of all commands, menu by menu. The rows that list the commands themselves are here too.

use crate::commands::command::{Command, Menu, Submenu};
use crate::commands::conditions::{always, has_project};
use crate::commands::finder::find_command;
use crate::commands::menus::{edit, file, layer, map, objects, play, solve, view};
use crate::commands::preferences::preferences;
use crate::commands::rows::{ctrl, ctrl_shift, plain, send};
use crate::state::action::Action;
use eframe::egui::Key;
use lucide_icons::Icon;
use std::sync::LazyLock;
use talus_workbench::Tool;

pub(crate) static MENUS: LazyLock<Vec<Menu>> = LazyLock::new(|| {
    let mut edit = Menu::new("Edit", edit::MENU);
    edit.groups.push(vec![PREFERENCES]);
    vec![
        Menu { submenu: Some((1, Submenu::RecentProjects)), ..Menu::new("File", file::MENU) },
        edit,
        Menu { groups: TOOLS.clone(), ..Menu::new("Tools", &[]) },
        Menu::new("Objects", objects::MENU),
        Menu::new("Map", map::MENU),
        Menu::new("Layer", layer::MENU),
        Menu { submenu: Some((3, Submenu::Panels)), ..Menu::new("View", view::MENU) },
        Menu::new("Play", play::MENU),
        Menu::new("Solve", solve::MENU),
        Menu::new("Help", HELP),
    ]
});

/// The workbench's tools, in their groups.
pub(crate) static TOOLS: LazyLock<Vec<Vec<Command>>> = LazyLock::new(|| {
    let groups = Tool::ALL.chunk_by(|a, b| a.info().group == b.info().group);
    groups.map(|group| group.iter().copied().map(Command::of_tool).collect()).collect()
});

const PREFERENCES: Command = Command::new("Preferences…", Icon::Settings, always, |_| send(preferences(&MENUS)))
    .keys(&[ctrl(Key::Comma)])
    .while_typing();

const HELP: &[&[Command]] = &[
    &[
        Command::new("Manual", Icon::BookOpen, always, |_| manual("editor.md")).keys(&[plain(Key::F1)]).while_playing(),
        Command::new("Tutorial", Icon::GraduationCap, always, |_| manual("tutorial.md")),
        Command::new("Shortcuts", Icon::Keyboard, always, |_| manual("shortcuts.md")),
    ],
    &[
        Command::new("Find a command…", Icon::Search, always, |_| send(find_command(&MENUS)))
            .keys(&[ctrl_shift(Key::P), ctrl(Key::K)])
            .while_typing(),
        Command::new("Go to the menus", Icon::Menu, always, |_| {
            send(Action::set_window(|window| window.menu_requests += 1))
        })
        .keys(&[plain(Key::F10)])
        .while_typing(),
        Command::new("Go to the next panel", Icon::PanelRight, has_project, |_| {
            send(Action::set_window(|window| window.panel_requests += 1))
        })
        .keys(&[ctrl(Key::F6)])
        .while_typing(),
    ],
];

fn manual(page: &'static str) -> Option<Action> {
    send(Action::set_window(|window| window.manual = Some(page.into())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn commands() -> Vec<&'static Command> {
        MENUS.iter().flat_map(Menu::commands).collect()
    }

    #[test]
    fn no_two_commands_share_a_shortcut_or_a_label() {
        let commands = commands();
        for (index, command) in commands.iter().enumerate() {
            for other in &commands[..index] {
                assert_ne!(command.label, other.label);
                assert!(!command.keys.iter().any(|shortcut| other.keys.contains(shortcut)), "{}", command.label);
            }
        }
    }

    #[test]
    fn the_manual_lists_every_shortcut() {
        let manual = include_str!("../../../docs/shortcuts.md");
        let rows = commands().into_iter().filter_map(|command| {
            let keys = command.keys.first()?.format(&eframe::egui::ModifierNames::NAMES, false);
            Some(format!("| {} | `{keys}` |", command.label.trim_end_matches('…')))
        });
        let missing: Vec<_> = rows.filter(|row| !manual.contains(row)).collect();
        assert!(missing.is_empty(), "docs/shortcuts.md lacks:\n{}", missing.join("\n"));
    }
}
