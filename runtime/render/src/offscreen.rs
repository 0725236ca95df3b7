//! Targets that are not windows.

use crate::{GpuError, Pass, Renderer};
use talus_sim::{Color, Rect, Size};
use wgpu::TextureUsages;

/// Large pictures are drawn in squares of this side, a multiple of the row alignment that copies need.
const BLOCK: i32 = 2048;

pub(crate) fn extent(size: Size) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.width as u32, height: size.height as u32, depth_or_array_layers: 1 }
}

pub(crate) fn create_texture(device: &wgpu::Device, size: Size, usage: TextureUsages) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: extent(size),
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: Offscreen::FORMAT,
        usage,
        view_formats: &[],
    })
}

/// A texture to draw into, with premultiplied alpha.
pub struct Offscreen {
    texture: wgpu::Texture,
    pub view: wgpu::TextureView,
    pub size: Size,
}

impl Offscreen {
    pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

    pub fn new(device: &wgpu::Device, size: Size) -> Self {
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_SRC;
        let texture = create_texture(device, size, usage);
        Self { view: texture.create_view(&Default::default()), texture, size }
    }
}

/// The pass's area as rows of pixels with straight alpha. The renderer's format must be [`Offscreen::FORMAT`].
pub fn render_to_pixels(renderer: &mut Renderer, pass: &Pass) -> Result<Vec<u8>, GpuError> {
    let whole = Rect::of_size(pass.area.size());
    let block = Size::new(((whole.width + 63) & !63).clamp(64, BLOCK), whole.height.clamp(1, BLOCK));
    let target = Offscreen::new(&renderer.device, block);
    let buffer = renderer.device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: Rect::of_size(block).area() as u64 * 4,
        usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
        mapped_at_creation: false,
    });
    let mut pixels = vec![[0; 4]; whole.area() as usize];
    for corner in block.cells_under(whole).positions().map(|cell| block.corner_of(cell)) {
        let origin =
            [pass.origin[0] + f64::from(corner.x) / pass.zoom, pass.origin[1] + f64::from(corner.y) / pass.zoom];
        renderer.draw(&target.view, block, Color::CLEAR, &[Pass { area: Rect::of_size(block), origin, ..*pass }]);
        let mut encoder = renderer.device.create_command_encoder(&Default::default());
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(block.width as u32 * 4),
            rows_per_image: None,
        };
        encoder.copy_texture_to_buffer(
            target.texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            extent(block),
        );
        renderer.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        renderer
            .device
            .poll(wgpu::PollType::wait_indefinitely())
            .map_err(|error| GpuError::Readback(error.to_string()))?;
        let mapped = buffer.get_mapped_range(..).map_err(|error| GpuError::Readback(error.to_string()))?;
        let part = Rect::at(corner, block).intersection(whole);
        for (y, row) in (part.y..part.bottom()).zip(mapped.as_chunks::<4>().0.chunks(block.width as usize)) {
            let start = y as usize * whole.width as usize + part.x as usize;
            for (pixel, drawn) in pixels[start..][..part.width as usize].iter_mut().zip(row) {
                *pixel = straight(*drawn);
            }
        }
        drop(mapped);
        buffer.unmap();
    }
    Ok(pixels.into_flattened())
}

fn straight([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let divided = |channel: u8| {
        (u32::from(channel) * 255 + u32::from(alpha) / 2)
            .checked_div(alpha.into())
            .map_or(0, |value| value.min(255) as u8)
    };
    [divided(red), divided(green), divided(blue), alpha]
}
