//! What the shell makes of keys, gamepads, the mouse and touch.

use super::{ENDING_TICKS, Run, Shell};
use crate::bindings::{Bindings, SWITCH};
use crate::menu::menu_key;
use crate::pages::{Action, Page};
use crate::{Change, Device, GamepadEvent, words};
use std::time::Duration;
use talus_sim::{Buttons, Point, Rect, title_of};

impl Shell {
    /// Gamepads reach every running program, so only the one that has the keyboard's focus obeys them.
    pub fn set_focus(&mut self, has_focus: bool) {
        self.has_focus = has_focus;
        self.controls.release_all();
    }

    /// The buttons for a touch screen, apart from the four directions: each action's name, and its label.
    pub fn touch_buttons(&self) -> Vec<(String, String)> {
        let label_of = |name| if name == SWITCH { words::PLAY_BOTH.into() } else { title_of(name) };
        let said = |name| self.program.content.media.say(&label_of(name), self.language()).to_owned();
        self.legend()
            .actions()
            .skip(Buttons::OF_MOVEMENT.len() - 1)
            .map(|(_, action)| (action.name.into(), said(action.name)))
            .collect()
    }

    /// A button on a touch screen stands for the first player's key for that action, also in menus.
    pub fn touch(&mut self, action: &str, is_down: bool) {
        if let Some(key) = self.controls.bindings.controls_of(0, action).first() {
            self.control(Change { device: Device::Keyboard, control: key.clone(), is_down }, "");
        }
    }

    /// `key` names a place on the keyboard, and `printed` is what this player's layout has there.
    pub fn label_key(&mut self, key: &str, printed: char) {
        if self.labels.learn(key, printed) {
            self.name_the_keys_anew();
        }
    }

    /// Without a keyboard, as on a phone, the title and the pause menu name no keys.
    pub fn set_keyboard(&mut self, has_keyboard: bool) {
        if self.has_keyboard != has_keyboard {
            self.has_keyboard = has_keyboard;
            self.name_the_keys_anew();
        }
    }

    fn name_the_keys_anew(&mut self) {
        if let Some(old) = self.menu.take_if(|menu| menu.names_keys) {
            self.show(self.page);
            if let Some(menu) = &mut self.menu {
                menu.chosen = old.chosen.min(menu.rows.len() - 1);
                menu.reason = old.reason;
            }
        }
    }

    pub fn gamepad(&mut self, event: GamepadEvent) {
        match event {
            GamepadEvent::Change(_) if !self.has_focus => {}
            GamepadEvent::Change(change) => self.control(change, ""),
            GamepadEvent::Unplugged(id) => {
                // Its player has lost their hands, so the game waits.
                if self.controls.unplug(id) && matches!(self.run, Run::Local(_)) && self.menu.is_none() {
                    self.show(Page::Top);
                }
            }
        }
    }

    /// `typed` is what a key writes.
    pub fn control(&mut self, change: Change, typed: &str) {
        let pauses = change.is_down && ["Escape", "Start"].contains(&change.control.as_str());
        let confirms = change.is_down && ["Enter", "Space", "KeyZ"].contains(&menu_key(&change));
        if confirms && self.menu.is_none() && self.has_ended_for(ENDING_TICKS[0]) {
            return self.act(Action::Title);
        }
        match (&mut self.menu, self.rebinding) {
            (None, _) if pauses && self.controls.shows_map && self.program.content.settings.menus.map == 1 => {
                self.controls.shows_map = false
            }
            (None, _) if pauses => self.show(Page::Top),
            (None, _) => self.controls.apply(change),
            _ if !change.is_down => {}
            (_, Some((layout, action))) => {
                let fits = (layout == Bindings::GAMEPADS) == (change.device != Device::Keyboard);
                let action = self.controls.actions()[action].0.name;
                self.rebinding.take_if(|_| fits || pauses);
                self.change_preferences(|preferences| {
                    if fits && !pauses {
                        preferences.bindings.bind(layout, action, &change.control);
                    }
                });
            }
            (Some(menu), None) => {
                let chosen = menu.chosen;
                let action = menu.press(menu_key(&change), typed);
                let sound = match action {
                    Some(action) if action != Action::Nothing => Some("confirm"),
                    _ => (menu.chosen != chosen).then_some("menu"),
                };
                if let Some(action) = action {
                    self.act(action);
                }
                if let (Some(mixer), Some(sound)) = (&mut self.mixer, sound) {
                    mixer.effect(sound, 0, &self.program.content.media);
                }
            }
        }
    }

    /// The mouse is at a pixel of a window, in which the game's screen fills `picture`.
    pub fn point_in(&mut self, picture: Rect, pixel: Point, is_clicked: bool) {
        let Point { x, y } = (pixel - picture.corner()) * self.program.content.settings.camera.height;
        self.point(Point::new(x / picture.height.max(1), y / picture.height.max(1)), is_clicked);
    }

    /// The mouse is at this pixel of the game's screen.
    pub fn point(&mut self, pixel: Point, is_clicked: bool) {
        let Some(mut menu) = self.menu.take_if(|_| self.rebinding.is_none()) else { return };
        let key = menu.point(pixel, self.menu_setting(Duration::ZERO));
        self.menu = Some(menu);
        if let Some(key) = key.filter(|_| is_clicked) {
            self.control(Change { device: Device::Keyboard, control: key.into(), is_down: true }, "");
        }
    }
}
