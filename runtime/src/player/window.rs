//! The event loop of an exported game.

use super::display::Display;
use super::keyboard;
use crate::Gamepads;
use anyhow::anyhow;
use std::time::{Duration, Instant};
use talus_shell::{Change, Device, Shell};
use talus_sim::Point;
use winit::application::ApplicationHandler;
use winit::event::{ElementState, KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::PhysicalKey;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::WindowId;

/// A hidden window gets no frames, and a match must go on all the same.
const WAKE_EVERY: Duration = Duration::from_millis(4);
/// Gamepads wake nobody, so a menu asks them this often.
const POLL_EVERY: Duration = Duration::from_millis(16);

struct App {
    shell: Shell,
    gamepads: Option<Gamepads>,
    display: Option<Display>,
    epoch: Instant,
    /// In the window's pixels.
    mouse: Point,
    /// Whether Ctrl or Command is held.
    is_commanding: bool,
    failure: Option<anyhow::Error>,
}

impl App {
    /// The layout may have changed while another program had the keyboard.
    fn label_keys(&mut self) {
        for (key, printed) in keyboard::labels() {
            self.shell.label_key(&key, printed);
        }
    }

    fn key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(code) = event.physical_key else { return };
        let key = keyboard::name_of(code);
        if let winit::keyboard::Key::Character(printed) = event.key_without_modifiers()
            && let Ok(printed) = printed.parse()
        {
            self.shell.label_key(&key, printed);
        }
        if self.is_commanding && self.shell.shows_a_menu() && event.key_without_modifiers() == "v" {
            if event.state.is_pressed() {
                self.shell.paste(None);
            }
            return;
        }
        match (key.as_str(), event.state.is_pressed()) {
            ("F11" | "Escape" | "Enter", true) if event.repeat => {}
            ("F11", true) => self.shell.change_preferences(|preferences| preferences.full_screen ^= true),
            (_, is_down) => {
                let change = Change { device: Device::Keyboard, control: key, is_down };
                self.shell.control(change, event.text.as_deref().unwrap_or(""));
            }
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.label_keys();
        match Display::open(event_loop, &self.shell.program.content) {
            Ok(display) => self.display = Some(display),
            Err(error) => self.failure = Some(error),
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(display) = &mut self.display else { return };
        match event {
            WindowEvent::CloseRequested => self.shell.wants_to_quit = true,
            WindowEvent::Focused(has_focus) => {
                display.window.request_redraw();
                self.shell.set_focus(has_focus);
                if has_focus {
                    self.label_keys();
                }
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                display.window.request_redraw();
                self.key(&event);
            }
            WindowEvent::ModifiersChanged(held) => {
                self.is_commanding = held.state().control_key() || held.state().super_key()
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = Point::new(position.x as i32, position.y as i32);
                self.shell.point_in(display.picture, self.mouse, false);
                display.window.request_redraw();
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, button: MouseButton::Left, .. } => {
                self.shell.point_in(display.picture, self.mouse, true);
                display.window.request_redraw();
            }
            WindowEvent::RedrawRequested => {
                let now = self.epoch.elapsed();
                self.shell.update(now);
                if let Err(error) = display.show(&self.shell.draw(now), self.shell.preferences().whole_pixels) {
                    self.failure = Some(error);
                }
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.shell.wants_to_quit || self.failure.is_some() {
            return event_loop.exit();
        }
        let events = self.gamepads.as_mut().map(Gamepads::poll).unwrap_or_default();
        let has_changed = !events.is_empty() || self.shell.is_moving();
        for event in events {
            self.shell.gamepad(event);
        }
        self.shell.update(self.epoch.elapsed());
        if let Some(gamepads) = &mut self.gamepads {
            gamepads.rumble(self.shell.take_rumble());
        }
        print_log(&mut self.shell);
        event_loop.set_control_flow(ControlFlow::wait_duration(if self.shell.is_moving() {
            WAKE_EVERY
        } else {
            POLL_EVERY
        }));
        let Some(display) = &mut self.display else { return };
        display.set_full_screen(self.shell.preferences().full_screen);
        if has_changed || display.is_lost() {
            display.window.request_redraw();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go before the connection to the display does.
        self.display = None;
    }
}

fn print_log(shell: &mut Shell) {
    for line in shell.take_log() {
        eprintln!("{line}");
    }
}

/// Gives the shell back when the player has quit.
pub(super) fn run(shell: Shell) -> anyhow::Result<Shell> {
    let event_loop = EventLoop::new()
        .map_err(|_| anyhow!("there is no display to open a window on; --serve and --headless need none"))?;
    let mut app = App {
        shell,
        gamepads: Gamepads::open(),
        display: None,
        epoch: Instant::now(),
        mouse: Point::ZERO,
        is_commanding: false,
        failure: None,
    };
    let outcome = event_loop.run_app(&mut app);
    app.shell.end_run();
    print_log(&mut app.shell);
    outcome?;
    app.failure.map_or(Ok(app.shell), Err)
}
