//! The pipeline, and one picture's trip through it.

use crate::Pass;
use crate::batch::{Batch, Batcher, Instance};
use crate::overview::Overviews;
use crate::textures::{Textures, premultiplied};
use talus_sim::{Color, Rect, Size};
use wgpu::BufferUsages;

/// Instances in one buffer, which keeps it under every adapter's limit.
const BUFFER_INSTANCES: u32 = 1 << 16;

pub struct Renderer {
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    pipeline: wgpu::RenderPipeline,
    screen: (wgpu::Buffer, wgpu::BindGroup),
    buffers: Vec<wgpu::Buffer>,
    textures: Textures,
    overviews: Overviews,
    batch: Batch,
}

fn create_buffer(device: &wgpu::Device, size: usize, usage: BufferUsages) -> wgpu::Buffer {
    let usage = usage | BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: None, size: size as u64, usage, mapped_at_creation: false })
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
        let module = &device.create_shader_module(wgpu::include_wgsl!("quads.wgsl"));
        let instance = wgpu::VertexBufferLayout {
            array_stride: size_of::<Instance>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Uint16x4, 4 => Unorm8x4],
        };
        let target =
            wgpu::ColorTargetState { blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..format.into() };
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some("quads"),
            layout: Some(&device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(&layout), Some(&textures.layout)],
                ..Default::default()
            })),
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[Some(instance)],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(target)],
            }),
            primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        let (buffers, overviews, batch) = Default::default();
        Self {
            device: device.clone(),
            queue: queue.clone(),
            pipeline,
            screen: (screen, binding),
            buffers,
            textures,
            overviews,
            batch,
        }
    }

    /// Clears `target` to `background`, and draws the passes on it in order.
    pub fn draw(&mut self, target: &wgpu::TextureView, size: Size, background: Color, passes: &[Pass]) {
        self.prepare(size, passes);
        let [r, g, b, a] = premultiplied(background.0).map(|channel| f64::from(channel) / 255.0);
        let ops =
            wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }), store: wgpu::StoreOp::Store };
        let attachment = wgpu::RenderPassColorAttachment { view: target, depth_slice: None, resolve_target: None, ops };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.screen.1, &[]);
        for run in &self.batch.runs {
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
        drop(pass);
        self.queue.submit([encoder.finish()]);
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
        passes.iter().for_each(|pass| batcher.add(pass));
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
