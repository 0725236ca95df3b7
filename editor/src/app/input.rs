//! Turns a frame's keys and dropped files into actions.

use crate::commands::command::{Command, KeyScope};
use crate::commands::table::MENUS;
use crate::dialogs::open::open_path;
use crate::state::action::{Action, EditorAction};
use crate::state::editor::Editor;
use crate::state::preferences::Preferences;
use crate::state::shell::Shell;
use eframe::egui::{Event, Key, Modifiers};
use talus_workbench::Workbench;

/// `was_keyboard_taken` says that a control had the keyboard in the last frame. Escape and Enter are then
/// meant for that, although egui has closed it by now.
pub(crate) fn take_input(shell: &mut Shell, was_keyboard_taken: bool) {
    let events = shell.context.input(|input| input.events.clone());
    shell.interaction += events.iter().filter(|event| begins_an_undo_step(event)).count() as u64;
    if !shell.dialogs.is_empty() {
        return;
    }
    let dropped: Vec<_> =
        shell.context.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
    for path in dropped {
        shell.queue.push_back(Action::Plan(Box::new(move |state| Ok(open_path(state, &path)))));
    }
    let editor = shell.state.editor.as_ref();
    let is_typing = shell.context.text_edit_focused();
    for event in &events {
        let is_for_the_game = match (event, editor) {
            (Event::Key { key, physical_key, modifiers, .. }, Some(editor)) => {
                !modifiers.command && game_takes(editor, physical_key.unwrap_or(*key))
            }
            _ => false,
        };
        let is_in_scope = |command: &&Command| match command.scope {
            KeyScope::Editing => !is_typing && !is_for_the_game,
            KeyScope::Typing => !is_for_the_game,
            KeyScope::Everywhere => true,
        };
        if let Some(command) = command_for(event, &shell.state.preferences) {
            if is_in_scope(&command) {
                shell.queue.push_back(command.deferred());
            }
            continue;
        }
        if let Event::Key { key, physical_key, pressed: true, modifiers, .. } = *event
            && let Some(editor) = editor.filter(|_| !is_typing && !was_keyboard_taken)
            && let Some(action) = action_of_key(editor, key, physical_key.unwrap_or(key), modifiers)
        {
            shell.queue.push_back(action);
        }
    }
}

/// Some layouts need Shift for a sign or a digit, so there it is ignored unless a command asks for it.
fn command_for(event: &Event, preferences: &Preferences) -> Option<&'static Command> {
    let find = |event: &Event| {
        MENUS.iter().flat_map(|menu| menu.commands()).find(|command| command.is_asked_for_by(event, preferences))
    };
    let mut unshifted = event.clone();
    if let Event::Key { key, modifiers, .. } = &mut unshifted
        && let [sign] = key.symbol_or_name().as_bytes()
        && !sign.is_ascii_alphabetic()
    {
        modifiers.shift = false;
    }
    find(event).or_else(|| find(&unshifted))
}

fn begins_an_undo_step(event: &Event) -> bool {
    matches!(
        event,
        Event::PointerButton { pressed: true, .. }
            | Event::Key { key: Key::Enter | Key::Tab | Key::Escape, pressed: true, .. }
    )
}

fn game_takes(editor: &Editor, key: Key) -> bool {
    editor.play.as_ref().is_some_and(|play| play.takes(key))
}

/// The keys that work on the map and are in no menu. Digits go by `physical_key`, since some layouts need Shift for them.
fn action_of_key(editor: &Editor, key: Key, physical_key: Key, modifiers: Modifiers) -> Option<Action> {
    if key == Key::Escape {
        return Some(EditorAction::Escape.into());
    }
    if game_takes(editor, physical_key) || editor.world.is_some() {
        return None;
    }
    let slots = editor.bench.toolbox.stored_stamps.len();
    if let Some(digit) = physical_key.name().parse::<usize>().ok().filter(|digit| (1..=slots).contains(digit)) {
        let slot = digit - 1;
        let action = if modifiers.command { EditorAction::StoreStamp(slot) } else { EditorAction::UseStamp(slot) };
        return Some(action.into());
    }
    let (x, y) = match key {
        Key::Enter => return Some(Action::call(Workbench::finish_polygon)),
        _ if modifiers.command => return None,
        Key::ArrowLeft => (-1, 0),
        Key::ArrowRight => (1, 0),
        Key::ArrowUp => (0, -1),
        Key::ArrowDown => (0, 1),
        _ => return None,
    };
    Some(EditorAction::Nudge { x, y, by_cells: modifiers.shift }.into())
}
