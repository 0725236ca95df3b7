//! The dialog for the user's preferences, with the keys of every command.

use crate::commands::command::{Command, Menu};
use crate::state::action::{Action, Dialog, PanelContext, Reply};
use crate::state::preferences::Preferences;
use crate::widgets::{button_row, choice, dialog_button, hint, main_button, row, small_icon};
use eframe::egui::{Align, Button, Event, Key, KeyboardShortcut, Layout, Modifiers, ScrollArea, TextEdit, Ui, vec2};
use lucide_icons::Icon;

const SIZES: [f32; 6] = [0.8, 0.9, 1.0, 1.25, 1.5, 2.0];

fn switch(ui: &mut Ui, context: &mut PanelContext, label: &str, mut is_on: bool, set: fn(&mut Preferences, bool)) {
    if ui.checkbox(&mut is_on, label).changed() {
        context.send(Action::prefer(move |own| set(own, is_on)));
    }
}

/// The keys that have been pressed in this frame, unless they are only modifiers or end the dialog.
fn pressed_shortcut(ui: &Ui) -> Option<KeyboardShortcut> {
    let is_a_modifier = |key: Key| ["Shift", "Control", "Alt", "Super"].iter().any(|name| key.name().starts_with(name));
    let shortcut_of = |event: &Event| match *event {
        Event::Key { key, pressed: true, modifiers, .. } if key != Key::Escape && !is_a_modifier(key) => {
            let Modifiers { alt, shift, command, .. } = modifiers;
            Some(KeyboardShortcut::new(Modifiers { alt, shift, command, ..Modifiers::NONE }, key))
        }
        _ => None,
    };
    ui.input(|input| input.events.iter().find_map(shortcut_of))
}

struct KeyList {
    menus: &'static [Menu],
    filter: String,
    /// The label of the command that the next keys go to.
    waiting: Option<&'static str>,
    news: String,
}

impl KeyList {
    /// Gives a command these `keys`, and takes them from any other.
    fn bind(&mut self, context: &mut PanelContext, label: &'static str, keys: Vec<KeyboardShortcut>) {
        self.news.clear();
        for other in self.menus.iter().flat_map(Menu::commands).filter(|other| other.label != label) {
            let old = other.keys_in(&context.state.preferences);
            let kept = Vec::from_iter(old.iter().copied().filter(|own| !keys.contains(own)));
            if kept.len() < old.len() {
                self.news = format!("That key no longer runs \"{}\".", other.label);
                context.send(Action::prefer(move |own| _ = own.keys.insert(other.label.into(), kept)));
            }
        }
        context.send(Action::prefer(move |own| _ = own.keys.insert(label.into(), keys)));
    }

    fn row(&mut self, ui: &mut Ui, context: &mut PanelContext, command: &Command) {
        let label = command.label;
        let own = command.keys_in(&context.state.preferences);
        ui.label(label);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let is_waiting = self.waiting == Some(label);
            let text =
                if is_waiting { "Press the keys".into() } else { command.shortcut_text(context.state, ui.ctx()) };
            let button = Button::new(text).selected(is_waiting).min_size(vec2(130.0, 0.0));
            let response = ui.add(button).accessible_name(format!("Keys of {label}"));
            if response.clicked() {
                self.waiting = Some(label).filter(|_| !is_waiting);
                response.surrender_focus();
            }
            if !own.is_empty() && small_icon(ui, Icon::X, &format!("No key for {label}")) {
                self.bind(context, label, Vec::new());
            }
            if own != command.keys && small_icon(ui, Icon::RotateCcw, &format!("The usual keys for {label}")) {
                self.bind(context, label, command.keys.into());
            }
        });
    }

    fn show(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        if let Some((label, shortcut)) = self.waiting.zip(pressed_shortcut(ui)) {
            self.waiting = None;
            self.bind(context, label, vec![shortcut]);
        }
        let field = TextEdit::singleline(&mut self.filter).hint_text("Find a command to give other keys");
        ui.add(field.desired_width(f32::INFINITY)).accessible_name("Find keys");
        let wanted = self.filter.trim().to_lowercase();
        ScrollArea::vertical().max_height(260.0).min_scrolled_height(260.0).auto_shrink(false).show(ui, |ui| {
            for command in
                self.menus.iter().flat_map(Menu::commands).filter(|own| own.label.to_lowercase().contains(&wanted))
            {
                ui.horizontal(|ui| self.row(ui, context, command));
            }
        });
        hint(ui, &self.news);
    }
}

pub(crate) fn preferences(menus: &'static [Menu]) -> Dialog {
    let mut keys = KeyList { menus, filter: String::new(), waiting: None, news: String::new() };
    Dialog::new("Preferences", move |ui, context| {
        let own = &context.state.preferences;
        let percent = |size: f32| format!("{:.0}%", size * 100.0);
        let current = percent(ui.ctx().zoom_factor());
        if let Some(index) = row(ui, "Size of text", |ui| choice(ui, "Size of text", &current, SIZES.map(percent))) {
            ui.ctx().set_zoom_factor(SIZES[index]);
        }
        switch(ui, context, "Light theme", own.is_light, |own, is_on| own.is_light = is_on);
        switch(ui, context, "Play in the whole window", own.plays_in_whole_window, |own, is_on| {
            own.plays_in_whole_window = is_on
        });
        switch(ui, context, "Play at whole multiples of the game's pixels", own.plays_in_whole_pixels, |own, is_on| {
            own.plays_in_whole_pixels = is_on
        });
        ui.separator();
        keys.show(ui, context);
        let is_closed = button_row(ui, |ui| {
            let is_closed = ui.add(main_button("Close")).clicked();
            if ui.add_enabled(!own.keys.is_empty(), dialog_button("Reset all keys")).clicked() {
                context.send(Action::prefer(|own| own.keys.clear()));
            }
            is_closed
        });
        Ok(if is_closed { Reply::Close } else { Reply::StayOpen })
    })
}
