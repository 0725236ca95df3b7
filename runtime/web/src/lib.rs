//! Talus in a browser. The page in `page` passes events and the time in, and offers storage, sound and the clipboard.

#![cfg(target_arch = "wasm32")]

mod canvas;
mod platform;

use canvas::Canvas;
use platform::Services;
use std::sync::Arc;
use std::time::Duration;
use talus_shell::{Change, Device, GamepadEvent, Pack, Program, Script, Shell, write_trace_line};
use talus_sim::{Game, Point, Size};
use wasm_bindgen::prelude::*;

const BUILD: &str = concat!(env!("CARGO_PKG_VERSION"), "-", env!("TALUS_ENGINE"), env!("TALUS_GAME"));

/// The one line that names the game.
fn game() -> Arc<dyn Game> {
    Arc::new(talus_game::Platformer)
}

/// Its methods are described for the page in `page/player.d.ts`.
#[wasm_bindgen]
pub struct Player {
    shell: Shell,
    /// The game's own, also while the shell plays one that a host has sent.
    program: Program,
    canvas: Option<Canvas>,
}

fn time_of(millis: f64) -> Duration {
    Duration::from_secs_f64(millis.max(0.0) / 1000.0)
}

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(pack: &[u8], services: Services) -> Result<Self, JsError> {
        std::panic::set_hook(Box::new(|panic| platform::show_failure(&format!("The game has crashed: {panic}"))));
        let Pack { content, checksum } =
            Pack::decode(pack, u64::MAX).ok_or(JsError::new("the game in this page is damaged"))?;
        let program = Program { game: game(), content, build: BUILD, checksum };
        let shell = Shell::new(program.clone(), platform::of(services, &program.content.settings));
        Ok(Self { shell, program, canvas: None })
    }

    /// Call it again when the browser has restored a lost context.
    pub fn attach(&mut self, element: web_sys::HtmlCanvasElement) -> Result<(), JsError> {
        self.canvas = None;
        self.canvas = Some(Canvas::new(element)?);
        Ok(())
    }

    pub fn update(&mut self, millis: f64) {
        self.shell.update(time_of(millis));
    }

    pub fn draw(&mut self, millis: f64, width: i32, height: i32) {
        if let Some(canvas) = &mut self.canvas {
            canvas.show(
                &self.shell.draw(time_of(millis)),
                Size::new(width, height),
                self.shell.preferences().whole_pixels,
            );
        }
    }

    pub fn key(&mut self, code: String, is_down: bool, typed: &str) {
        if let Some(printed) = typed.parse().ok().filter(char::is_ascii_lowercase) {
            self.shell.label_key(&code, printed);
        }
        self.shell.control(Change { device: Device::Keyboard, control: code, is_down }, typed);
    }

    pub fn label_key(&mut self, code: &str, printed: char) {
        self.shell.label_key(code, printed);
    }

    pub fn gamepad(&mut self, id: u32, control: String, is_down: bool) {
        self.shell.gamepad(GamepadEvent::Change(Change { device: Device::Gamepad(id), control, is_down }));
    }

    pub fn unplug(&mut self, id: u32) {
        self.shell.gamepad(GamepadEvent::Unplugged(id));
    }

    pub fn take_rumble(&mut self) -> u8 {
        self.shell.take_rumble()
    }

    /// In the canvas's pixels.
    pub fn point(&mut self, x: i32, y: i32, is_clicked: bool) {
        if let Some(canvas) = &self.canvas {
            self.shell.point_in(canvas.picture, Point::new(x, y), is_clicked);
        }
    }

    pub fn set_keyboard(&mut self, has_keyboard: bool) {
        self.shell.set_keyboard(has_keyboard);
    }

    pub fn touch(&mut self, action: &str, is_down: bool) {
        self.shell.touch(action, is_down);
    }

    /// Each action's name, and then its label.
    pub fn touch_buttons(&self) -> Vec<String> {
        self.shell.touch_buttons().into_iter().flat_map(|(name, label)| [name, label]).collect()
    }

    pub fn paste(&mut self, text: String) {
        self.shell.paste(Some(text));
    }

    /// Joins if the page's address has an invitation, and returns whether it has.
    pub fn follow_link(&mut self, fragment: &str) -> bool {
        let is_invited = talus_shell::Invitation::parse(fragment).is_some();
        if is_invited {
            self.shell.join(fragment);
        }
        is_invited
    }

    pub fn set_focus(&mut self, has_focus: bool) {
        self.shell.set_focus(has_focus);
    }

    pub fn hide(&mut self) {
        self.shell.hide();
    }

    pub fn leave_the_match(&mut self) {
        if self.shell.is_online() {
            self.shell.go_to_the_title();
        }
    }

    pub fn is_online(&self) -> bool {
        self.shell.is_online()
    }

    pub fn is_moving(&self) -> bool {
        self.shell.is_moving()
    }

    /// The rows of the menu that shows, and then its note.
    pub fn menu(&self) -> Vec<String> {
        self.shell.menu_text().unwrap_or_default()
    }

    pub fn shows_a_menu(&self) -> bool {
        self.shell.shows_a_menu()
    }

    pub fn wants_full_screen(&self) -> bool {
        self.shell.preferences().full_screen
    }

    pub fn set_full_screen(&mut self, is_full_screen: bool) {
        if self.wants_full_screen() != is_full_screen {
            self.shell.change_preferences(|preferences| preferences.full_screen = is_full_screen);
        }
    }

    pub fn take_log(&mut self) -> Vec<String> {
        self.shell.take_log()
    }

    /// The line of a trace for the run that shows. Online it is about the last confirmed tick.
    pub fn trace(&self) -> Result<Option<String>, JsError> {
        let traced = self.shell.confirmed().map(|(tick, state)| line_of(tick, state, &self.shell.program));
        traced.transpose()
    }

    /// Plays an inputs file without drawing, and returns the last line of its trace.
    pub fn run(&self, text: &str) -> Result<String, JsError> {
        let Program { game, content, .. } = &self.program;
        let script = Script::parse(text, content, &game.catalogue());
        let script = script.map_err(|error| JsError::new(&format!("line {}: {}", error.line, error.cause)))?;
        let mut state = game.start(content, &script.start);
        for inputs in script.inputs() {
            state.update(content, &inputs);
        }
        line_of(script.ticks(), &*state, &self.program)
    }
}

fn line_of(tick: u32, state: &dyn talus_sim::State, program: &Program) -> Result<String, JsError> {
    let mut line = Vec::new();
    write_trace_line(&mut line, tick, state, &program.content, &program.game.catalogue().meters)?;
    Ok(String::from_utf8(line)?)
}
