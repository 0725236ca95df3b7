//! One picture's trip to the graphics adapter.

use crate::batch::{Batch, Batcher, Instance, Run};
use crate::overview::Overviews;
use crate::pipelines::Pipelines;
use crate::textures::{Texture, Textures, premultiplied};
use crate::{Offscreen, Pass};
use talus_sim::{Blend, Color, Rect, Size};
use wgpu::{BufferUsages, LoadOp, TextureUsages};

/// Instances in one buffer, which keeps it under every adapter's limit.
const BUFFER_INSTANCES: u32 = 1 << 16;

pub struct Renderer {
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    format: wgpu::TextureFormat,
    pipelines: Pipelines,
    screen: (wgpu::Buffer, wgpu::BindGroup),
    buffers: Vec<wgpu::Buffer>,
    textures: Textures,
    overviews: Overviews,
    batch: Batch,
    /// Only while a picture has a layer with a blend mode.
    canvas: Option<Canvas>,
}

/// A blend mode must read what lies below, which a window's surface does not allow. So such a picture is drawn here
/// first.
struct Canvas {
    size: Size,
    picture: Texture,
    /// A copy of `picture` from just before the layer that is being blended.
    backdrop: Texture,
}

fn create_buffer(device: &wgpu::Device, size: usize, usage: BufferUsages) -> wgpu::Buffer {
    let usage = usage | BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: None, size: size as u64, usage, mapped_at_creation: false })
}

fn begin<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    load: LoadOp<wgpu::Color>,
    pipeline: &wgpu::RenderPipeline,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    let attachment = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(attachment)],
        ..Default::default()
    });
    pass.set_pipeline(pipeline);
    pass
}

impl Renderer {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, format: wgpu::TextureFormat) -> Self {
        let textures = Textures::new(device, queue);
        let entry = wgpu::BindGroupLayoutEntry {
            binding: 0,
            visibility: wgpu::ShaderStages::VERTEX,
            ty: wgpu::BindingType::Buffer {
                ty: wgpu::BufferBindingType::Uniform,
                has_dynamic_offset: false,
                min_binding_size: None,
            },
            count: None,
        };
        let layout =
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &[entry] });
        let screen = create_buffer(device, size_of::<[f32; 4]>(), BufferUsages::UNIFORM);
        let entries = &[wgpu::BindGroupEntry { binding: 0, resource: screen.as_entire_binding() }];
        let binding = device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout: &layout, entries });
        let mut pipelines = Pipelines::new(device, &layout, &textures.layout);
        pipelines.get(Blend::Normal, format);
        Self {
            device: device.clone(),
            queue: queue.clone(),
            format,
            pipelines,
            screen: (screen, binding),
            buffers: Vec::new(),
            textures,
            overviews: Overviews::default(),
            batch: Batch::default(),
            canvas: None,
        }
    }

    /// Clears `target` to `background`, and draws the passes on it in order.
    pub fn draw(&mut self, target: &wgpu::TextureView, size: Size, background: Color, passes: &[Pass]) {
        self.prepare(size, passes);
        let [r, g, b, a] = premultiplied(background.0).map(|channel| f64::from(channel) / 255.0);
        let clear = LoadOp::Clear(wgpu::Color { r, g, b, a });
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let runs = std::mem::take(&mut self.batch.runs);
        match (self.canvas.take(), runs.split_last()) {
            (Some(canvas), Some((copy, layers))) => {
                self.record_on_canvas(&mut encoder, &canvas, clear, layers);
                let pipeline = self.pipelines.get(Blend::Normal, self.format);
                let pass = begin(&mut encoder, target, LoadOp::Clear(wgpu::Color::TRANSPARENT), &pipeline);
                self.record(pass, size, std::slice::from_ref(copy));
                self.canvas = Some(canvas);
            }
            _ => {
                let pipeline = self.pipelines.get(Blend::Normal, self.format);
                self.record(begin(&mut encoder, target, clear, &pipeline), size, &runs);
            }
        }
        self.batch.runs = runs;
        self.queue.submit([encoder.finish()]);
    }

    fn record_on_canvas(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        canvas: &Canvas,
        clear: LoadOp<wgpu::Color>,
        runs: &[Run],
    ) {
        let picture = &canvas.picture.texture;
        let view = picture.create_view(&Default::default());
        drop(begin(encoder, &view, clear, &self.pipelines.get(Blend::Normal, Offscreen::FORMAT)));
        for runs in runs.chunk_by(|a, b| a.blended == b.blended) {
            let blend = runs[0].blended.map_or(Blend::Normal, |(blend, _)| blend);
            if blend != Blend::Normal {
                encoder.copy_texture_to_texture(
                    picture.as_image_copy(),
                    canvas.backdrop.texture.as_image_copy(),
                    picture.size(),
                );
            }
            let mut pass = begin(encoder, &view, LoadOp::Load, &self.pipelines.get(blend, Offscreen::FORMAT));
            pass.set_bind_group(2, &canvas.backdrop.binding, &[]);
            self.record(pass, canvas.size, runs);
        }
    }

    fn record(&self, mut pass: wgpu::RenderPass, size: Size, runs: &[Run]) {
        pass.set_bind_group(0, &self.screen.1, &[]);
        for run in runs {
            let clip = run.clip.intersection(Rect::of_size(size));
            if clip.is_empty() {
                continue;
            }
            pass.set_scissor_rect(clip.x as u32, clip.y as u32, clip.width as u32, clip.height as u32);
            pass.set_bind_group(1, &run.texture.binding, &[]);
            for buffer in run.instances.start / BUFFER_INSTANCES..run.instances.end.div_ceil(BUFFER_INSTANCES) {
                let first = buffer * BUFFER_INSTANCES;
                pass.set_vertex_buffer(0, self.buffers[buffer as usize].slice(..));
                pass.draw(
                    0..4,
                    run.instances.start.saturating_sub(first)..(run.instances.end - first).min(BUFFER_INSTANCES),
                );
            }
        }
    }

    /// The draw calls and the quads of the last picture.
    pub fn counts(&self) -> (usize, usize) {
        (self.batch.runs.len(), self.batch.instances.len())
    }

    /// All the processor's work for a picture, apart from recording its few draw calls.
    fn prepare(&mut self, size: Size, passes: &[Pass]) {
        self.textures.end_picture();
        self.overviews.end_picture();
        self.batch.instances.clear();
        self.batch.runs.clear();
        let mut batcher =
            Batcher { batch: &mut self.batch, textures: &mut self.textures, overviews: &mut self.overviews };
        for pass in passes {
            batcher.add(pass);
        }
        let is_blended = self.batch.runs.iter().any(|run| run.blended.is_some());
        self.canvas.take_if(|canvas| !is_blended || canvas.size != size);
        if is_blended {
            let canvas = self.canvas.get_or_insert_with(|| Canvas {
                size,
                picture: self.textures.create_for(size, TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC),
                backdrop: self.textures.create(size),
            });
            self.batch.push_copy(&canvas.picture, size);
        }
        for (index, instances) in self.batch.instances.chunks(BUFFER_INSTANCES as usize).enumerate() {
            if index == self.buffers.len() {
                self.buffers.push(create_buffer(
                    &self.device,
                    BUFFER_INSTANCES as usize * size_of::<Instance>(),
                    BufferUsages::VERTEX,
                ));
            }
            self.queue.write_buffer(&self.buffers[index], 0, bytemuck::cast_slice(instances));
        }
        self.queue.write_buffer(
            &self.screen.0,
            0,
            bytemuck::bytes_of(&[size.width as f32, size.height as f32, 0.0, 0.0]),
        );
    }
}
