//! Draws Talus's command buffers with wgpu, into a window, the editor's viewport or a picture.
//!
//! Colours blend as they are stored, without a gamma step, because Tiled blends them so. Targets are therefore not
//! sRGB.

mod batch;
mod gpu;
mod offscreen;
mod overview;
mod pass;
mod pipelines;
mod renderer;
mod textures;

pub use gpu::{DeviceLoss, Gpu, GpuError};
pub use offscreen::{Offscreen, render_to_pixels};
pub use pass::Pass;
pub use renderer::Renderer;
