//! Working menus, lists and dialogs by keys, and taking the events of a slow frame in their order.

use eframe::egui::{self, Context, Event, FocusDirection, Id, Key, Modifiers, RawInput, Response, Ui};
use std::collections::VecDeque;

/// Up and Down move the keyboard through the `rows` of a menu or a list that has dropped down.
pub(crate) fn walk(ui: &Ui, rows: &[Response]) {
    let rows = Vec::from_iter(rows.iter().filter(|row| row.enabled()));
    let is_pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let Some(last) = rows.len().checked_sub(1) else { return };
    let current = rows.iter().position(|row| row.has_focus());
    let next = if is_pressed(Key::ArrowDown) {
        current.filter(|index| *index < last).map_or(0, |index| index + 1)
    } else if is_pressed(Key::ArrowUp) {
        current.and_then(|index| index.checked_sub(1)).unwrap_or(last)
    } else {
        return;
    };
    focus(rows[next]);
}

/// egui would also move the keyboard by the arrows, to whatever lies nearest.
pub(crate) fn focus(control: &Response) {
    control.ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    control.request_focus();
    control.scroll_to_me(None);
}

/// Whether a menu or a list was open when the last frame ended. By now, egui may have closed it for this frame's key.
pub(crate) fn had_popup(context: &Context) -> bool {
    context.data(|data| data.get_temp(Id::unique("had a popup"))).unwrap_or(false)
}

/// Whether Enter has been pressed for a dialog as a whole, and not for one of its buttons or lists.
pub(crate) fn is_confirmed_by_key(ui: &Ui) -> bool {
    let is_enter = |event: &Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. });
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    let is_for_a_button = focused.is_some_and(|control| control.clicked() && !ui.ctx().text_edit_focused());
    ui.input(|input| input.events.iter().any(is_enter)) && !had_popup(ui.ctx()) && !is_for_a_button
}

/// How many of the first `events` one frame can take without their order being lost. egui sees only where a frame's pointer
/// ends, and gives all of its text to one field.
fn events_of_one_frame(events: &[Event]) -> usize {
    let is_typing =
        |event: &Event| matches!(event, Event::Key { pressed: true, .. } | Event::Text(_) | Event::Paste(_));
    let is_a_move = |event: &Event| matches!(event, Event::PointerMoved(_));
    for (index, event) in events.iter().enumerate() {
        let earlier = &events[..index];
        match event {
            Event::PointerButton { .. }
            | Event::Key { key: Key::Tab | Key::Enter | Key::Escape, pressed: true, .. }
                if earlier.iter().any(is_typing) =>
            {
                return index;
            }
            Event::PointerButton { pressed: false, .. } if earlier.iter().any(is_a_move) => return index,
            // A click stays whole, so that slow frames do not part a double-click.
            Event::PointerButton { pressed: true, .. }
                if matches!(events.get(index + 1), Some(Event::PointerButton { pressed: false, .. })) =>
            {
                return index + 2;
            }
            Event::PointerButton { .. }
            | Event::Key { key: Key::Tab | Key::Enter | Key::Escape, pressed: true, .. } => return index + 1,
            _ => {}
        }
    }
    events.len()
}

/// Holds back the events that must wait for another frame.
#[derive(Default)]
pub(crate) struct Pacer {
    held: VecDeque<Event>,
}

impl egui::Plugin for Pacer {
    fn debug_name(&self) -> &'static str {
        "Pacer"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.held.extend(input.events.drain(..));
        let count = events_of_one_frame(self.held.make_contiguous());
        input.events.extend(self.held.drain(..count));
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let has_popup = ui.ctx().any_popup_open();
        ui.data_mut(|data| data.insert_temp(Id::unique("had a popup"), has_popup));
        if !self.held.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
