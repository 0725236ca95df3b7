//! Drawing into the page's canvas, with WebGL2.

use talus_render::{Gpu, Pass, Renderer};
use talus_sim::{Color, Frame, Rect, Size};
use wasm_bindgen::JsError;
use wgpu::CurrentSurfaceTexture;

pub(crate) struct Canvas {
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
    gpu: Gpu,
    renderer: Renderer,
    /// Where the game was last shown.
    pub(crate) picture: Rect,
}

impl Canvas {
    pub(crate) fn new(element: web_sys::HtmlCanvasElement) -> Result<Self, JsError> {
        let lacking = || JsError::new("this browser has no WebGL2, or has it turned off");
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let surface = instance.create_surface(wgpu::SurfaceTarget::Canvas(element)).map_err(|_| lacking())?;
        let gpu = Gpu::new(&instance, Some(&surface)).map_err(|_| lacking())?;
        let mut configuration = surface.get_default_config(&gpu.adapter, 0, 0).ok_or_else(lacking)?;
        configuration.format = wgpu::TextureFormat::Rgba8Unorm;
        let renderer = Renderer::new(&gpu.device, &gpu.queue, configuration.format);
        Ok(Self { surface, configuration, gpu, renderer, picture: Rect::default() })
    }

    pub(crate) fn show(&mut self, frame: &Frame, size: Size, whole_pixels: bool) {
        let largest = self.gpu.device.limits().max_texture_dimension_2d;
        let [width, height] = [size.width, size.height].map(|side| (side.max(1) as u32).min(largest));
        if (width, height) != (self.configuration.width, self.configuration.height) {
            (self.configuration.width, self.configuration.height) = (width, height);
            self.surface.configure(&self.gpu.device, &self.configuration);
        }
        let (CurrentSurfaceTexture::Success(target) | CurrentSurfaceTexture::Suboptimal(target)) =
            self.surface.get_current_texture()
        else {
            return;
        };
        let size = Size::new(width as i32, height as i32);
        // A player cannot resize a phone or a site's frame, so whole pixels give way where they would waste much of it.
        let passes = if whole_pixels { Pass::of_frame(frame, size) } else { Pass::scaled(frame, size, false) };
        self.picture = passes.iter().map(|pass| pass.area).fold(Rect::default(), Rect::union);
        self.renderer.draw(&target.texture.create_view(&Default::default()), size, Color::BLACK, &passes);
        self.gpu.queue.present(target);
    }
}
