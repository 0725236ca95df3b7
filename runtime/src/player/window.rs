//! The window of an exported game.

use super::shell::Shell;
use crate::{Change, Device, Gamepads};
use anyhow::{Context, anyhow};
use std::sync::Arc;
use std::time::{Duration, Instant};
use talus_game::TextScreen;
use talus_render::{Gpu, GpuError, Pass, Renderer};
use talus_sim::{Color, Content, Frame, Point, Rect, Size};
use wgpu::CurrentSurfaceTexture;
use winit::application::ApplicationHandler;
use winit::event::{ElementState, KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::PhysicalKey;
use winit::window::{Fullscreen, Icon, Window, WindowId};

/// A hidden window gets no frames, and a match must go on all the same.
const WAKE_EVERY: Duration = Duration::from_millis(4);
/// Gamepads wake nobody, so a menu asks them this often.
const POLL_EVERY: Duration = Duration::from_millis(16);
const FIRST_HEIGHT: i32 = 720;

struct Display {
    window: Arc<Window>,
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
    gpu: Gpu,
    renderer: Renderer,
    is_full_screen: bool,
    /// Where in the window the game was last shown.
    picture: Rect,
}

impl Display {
    fn open(event_loop: &ActiveEventLoop, content: &Content) -> anyhow::Result<Self> {
        let screen = content.settings.camera.screen();
        let zoom = if screen.height > FIRST_HEIGHT {
            f64::from(FIRST_HEIGHT) / f64::from(screen.height)
        } else {
            f64::from(FIRST_HEIGHT / screen.height)
        };
        let size = winit::dpi::LogicalSize::new(f64::from(screen.width) * zoom, f64::from(screen.height) * zoom);
        let icon = content.media.icon.as_ref().and_then(|icon| {
            Icon::from_rgba(icon.rgba().into(), icon.size().width as u32, icon.size().height as u32).ok()
        });
        let attributes = Window::default_attributes().with_title(&content.settings.title).with_window_icon(icon);
        let window = Arc::new(event_loop.create_window(attributes.with_inner_size(size))?);
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(
            event_loop.owned_display_handle(),
        )));
        let surface = instance.create_surface(window.clone()).map_err(|_| GpuError::NoAdapter)?;
        let gpu = Gpu::new(&instance, Some(&surface))?;
        let mut configuration = surface
            .get_default_config(&gpu.adapter, 0, 0)
            .context("the graphics adapter cannot draw to this window")?;
        let formats = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let plain = surface.get_capabilities(&gpu.adapter).formats.into_iter().find(|format| formats.contains(format));
        (configuration.format, configuration.present_mode) =
            (plain.unwrap_or(configuration.format), wgpu::PresentMode::AutoVsync);
        let renderer = Renderer::new(&gpu.device, &gpu.queue, configuration.format);
        Ok(Self { window, surface, configuration, gpu, renderer, is_full_screen: false, picture: Rect::default() })
    }

    fn show(&mut self, frame: &Frame, whole_pixels: bool) {
        let largest = self.gpu.device.limits().max_texture_dimension_2d;
        let (width, height) =
            (self.window.inner_size().width.clamp(1, largest), self.window.inner_size().height.clamp(1, largest));
        if (width, height) != (self.configuration.width, self.configuration.height) {
            (self.configuration.width, self.configuration.height) = (width, height);
            self.surface.configure(&self.gpu.device, &self.configuration);
        }
        match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(target) | CurrentSurfaceTexture::Suboptimal(target) => {
                let size = Size::new(width as i32, height as i32);
                let passes = Pass::scaled(frame, size, whole_pixels);
                self.picture = passes.iter().map(|pass| pass.area).fold(Rect::default(), Rect::union);
                self.renderer.draw(&target.texture.create_view(&Default::default()), size, Color::BLACK, &passes);
                self.window.pre_present_notify();
                self.gpu.queue.present(target);
            }
            CurrentSurfaceTexture::Outdated | CurrentSurfaceTexture::Lost => {
                self.configuration.width = 0;
                self.window.request_redraw();
            }
            _ => {}
        }
    }
}

struct App {
    shell: Shell,
    gamepads: Option<Gamepads>,
    display: Option<Display>,
    epoch: Instant,
    /// As menus take it.
    mouse: Point,

    failure: Option<anyhow::Error>,
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match Display::open(event_loop, &self.shell.program.content) {
            Ok(display) => self.display = Some(display),
            Err(error) => self.failure = Some(error),
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(display) = &mut self.display else { return };
        match event {
            WindowEvent::CloseRequested => self.shell.wants_to_quit = true,
            WindowEvent::Focused(false) => self.shell.controls.release_all(),
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(code), state, text, repeat, .. },
                is_synthetic: false,
                ..
            } => {
                match (format!("{code:?}").as_str(), state.is_pressed()) {
                    ("F11" | "Escape" | "Enter", true) if repeat => {}
                    ("F11", true) => self.shell.change_preferences(|preferences| preferences.full_screen ^= true),
                    (key, is_down) => {
                        let change = Change { device: Device::Keyboard, control: key.into(), is_down };
                        self.shell.control(change, text.as_deref().unwrap_or(""));
                    }
                }
                display.window.request_redraw();
            }
            WindowEvent::CursorMoved { position, .. } => {
                let (picture, at) = (display.picture, Point::new(position.x as i32, position.y as i32));
                let Point { x, y } = (at - Point::new(picture.centre().x, picture.y)) * TextScreen::HEIGHT;
                self.mouse = Point::new(x / picture.height.max(1), y / picture.height.max(1));
                self.shell.point(self.mouse, false);
                display.window.request_redraw();
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, button: MouseButton::Left, .. } => {
                self.shell.point(self.mouse, true);
                display.window.request_redraw();
            }
            WindowEvent::RedrawRequested => {
                let now = self.epoch.elapsed();
                self.shell.update(now);
                display.show(&self.shell.draw(now), self.shell.preferences.whole_pixels);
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
        events.into_iter().for_each(|event| self.shell.gamepad(event));
        self.shell.update(self.epoch.elapsed());
        event_loop.set_control_flow(ControlFlow::wait_duration(if self.shell.is_moving() {
            WAKE_EVERY
        } else {
            POLL_EVERY
        }));
        let Some(display) = &mut self.display else { return };
        let is_full_screen = self.shell.preferences.full_screen;
        if std::mem::replace(&mut display.is_full_screen, is_full_screen) != is_full_screen {
            display.window.set_fullscreen(is_full_screen.then_some(Fullscreen::Borderless(None)));
        }
        if has_changed {
            display.window.request_redraw();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go before the connection to the display does.
        self.display = None;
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
        failure: None,
    };
    let outcome = event_loop.run_app(&mut app);
    app.shell.end_run();
    outcome?;
    app.failure.map_or(Ok(app.shell), Err)
}
