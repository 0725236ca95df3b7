//! The window of an exported game, and the graphics device that draws in it.

use anyhow::Context;
use std::sync::Arc;
use std::time::{Duration, Instant};
use talus_render::{Gpu, GpuError, Pass, Renderer};
use talus_sim::{Color, Content, Frame, Rect, Size};
use wgpu::CurrentSurfaceTexture;
use winit::event_loop::{ActiveEventLoop, OwnedDisplayHandle};
use winit::window::{Fullscreen, Icon, Window};

const FIRST_HEIGHT: i32 = 720;
/// A driver that is being reset or updated has no device for a while.
const RECOVERY_TIME: Duration = Duration::from_secs(30);

/// All that is lost with a surface or a device.
struct Graphics {
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
    gpu: Gpu,
    renderer: Renderer,
}

pub(super) struct Display {
    graphics: Option<Graphics>,
    pub(super) window: Arc<Window>,
    connection: OwnedDisplayHandle,
    /// Since when there have been no graphics.
    lost_at: Option<Instant>,
    is_full_screen: bool,
    /// Where in the window the game was last shown.
    pub(super) picture: Rect,
}

impl Graphics {
    fn new(window: &Arc<Window>, connection: &OwnedDisplayHandle) -> anyhow::Result<Self> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(
            connection.clone(),
        )));
        let surface = instance.create_surface(window.clone()).map_err(|_| GpuError::NoAdapter)?;
        let gpu = Gpu::new(&instance, Some(&surface))?;
        let mut configuration = surface
            .get_default_config(&gpu.adapter, 0, 0)
            .context("the graphics adapter cannot draw to this window")?;
        let formats = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        if let Some(plain) =
            surface.get_capabilities(&gpu.adapter).formats.into_iter().find(|format| formats.contains(format))
        {
            configuration.format = plain;
        }
        configuration.present_mode = wgpu::PresentMode::AutoVsync;
        let renderer = Renderer::new(&gpu.device, &gpu.queue, configuration.format);
        Ok(Self { surface, configuration, gpu, renderer })
    }
}

impl Display {
    pub(super) fn open(event_loop: &ActiveEventLoop, content: &Content) -> anyhow::Result<Self> {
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
        let connection = event_loop.owned_display_handle();
        let graphics = Some(Graphics::new(&window, &connection)?);
        Ok(Self { graphics, window, connection, lost_at: None, is_full_screen: false, picture: Rect::default() })
    }

    pub(super) fn set_full_screen(&mut self, is_full_screen: bool) {
        if self.is_full_screen != is_full_screen {
            self.is_full_screen = is_full_screen;
            self.window.set_fullscreen(is_full_screen.then_some(Fullscreen::Borderless(None)));
        }
    }

    /// Whether it needs another frame to get its graphics back.
    pub(super) fn is_lost(&self) -> bool {
        self.graphics.as_ref().is_none_or(|graphics| graphics.gpu.loss.has_happened())
    }

    /// Makes the graphics again if they have been lost. It fails only when that has not worked for a long time.
    fn recover(&mut self) -> anyhow::Result<()> {
        if !self.is_lost() {
            return Ok(());
        }
        // A window can have only one surface at a time.
        self.graphics = None;
        let lost_at = *self.lost_at.get_or_insert_with(Instant::now);
        match Graphics::new(&self.window, &self.connection) {
            Ok(graphics) => {
                self.graphics = Some(graphics);
                self.lost_at = None;
                Ok(())
            }
            Err(_) if lost_at.elapsed() < RECOVERY_TIME => Ok(()),
            Err(error) => Err(error),
        }
    }

    pub(super) fn show(&mut self, frame: &Frame, whole_pixels: bool) -> anyhow::Result<()> {
        self.recover()?;
        let Some(Graphics { surface, configuration, gpu, renderer }) = &mut self.graphics else { return Ok(()) };
        let largest = gpu.device.limits().max_texture_dimension_2d;
        let width = self.window.inner_size().width.clamp(1, largest);
        let height = self.window.inner_size().height.clamp(1, largest);
        if (width, height) != (configuration.width, configuration.height) {
            configuration.width = width;
            configuration.height = height;
            surface.configure(&gpu.device, configuration);
        }
        match surface.get_current_texture() {
            CurrentSurfaceTexture::Success(target) | CurrentSurfaceTexture::Suboptimal(target) => {
                let size = Size::new(width as i32, height as i32);
                let passes = Pass::scaled(frame, size, whole_pixels);
                self.picture = passes.iter().map(|pass| pass.area).fold(Rect::default(), Rect::union);
                renderer.draw(&target.texture.create_view(&Default::default()), size, Color::BLACK, &passes);
                self.window.pre_present_notify();
                gpu.queue.present(target);
            }
            CurrentSurfaceTexture::Outdated => {
                configuration.width = 0;
                self.window.request_redraw();
            }
            CurrentSurfaceTexture::Lost => self.graphics = None,
            _ => {}
        }
        Ok(())
    }
}
