//! The pipelines that draw quads. Those of the blend modes are made when they are first needed.

use crate::Offscreen;
use crate::batch::Instance;
use std::collections::HashMap;
use talus_sim::Blend;

pub(crate) struct Pipelines {
    device: wgpu::Device,
    module: wgpu::ShaderModule,
    /// The screen's size, the picture, and the copy of what lies below.
    layouts: [wgpu::BindGroupLayout; 3],
    known: HashMap<(Blend, wgpu::TextureFormat), wgpu::RenderPipeline>,
}

impl Pipelines {
    pub(crate) fn new(device: &wgpu::Device, screen: &wgpu::BindGroupLayout, texture: &wgpu::BindGroupLayout) -> Self {
        let source =
            wgpu::ShaderSource::Wgsl(concat!(include_str!("quads.wgsl"), include_str!("blending.wgsl")).into());
        Self {
            device: device.clone(),
            module: device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some("quads"), source }),
            layouts: [screen, texture, texture].map(Clone::clone),
            known: HashMap::new(),
        }
    }

    /// Only [`Blend::Normal`] is ever needed for a format other than [`Offscreen::FORMAT`].
    pub(crate) fn get(&mut self, blend: Blend, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
        debug_assert!(blend == Blend::Normal || format == Offscreen::FORMAT);
        if !self.known.contains_key(&(blend, format)) {
            self.known.insert((blend, format), self.create(blend, format));
        }
        self.known[&(blend, format)].clone()
    }

    fn create(&self, blend: Blend, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
        let (entry_point, groups, blending) = match blend {
            Blend::Normal => ("fragment", 2, Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING)),
            _ => ("blended", 3, None),
        };
        let constants = &[("mode", f64::from(blend as u8))];
        let options = wgpu::PipelineCompilationOptions { constants, ..Default::default() };
        let layout = self.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &self.layouts.each_ref().map(Some)[..groups],
            ..Default::default()
        });
        let instance = wgpu::VertexBufferLayout {
            array_stride: size_of::<Instance>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Uint16x4, 4 => Unorm8x4],
        };
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some("quads"),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &self.module,
                entry_point: None,
                compilation_options: options.clone(),
                buffers: &[Some(instance)],
            },
            fragment: Some(wgpu::FragmentState {
                module: &self.module,
                entry_point: Some(entry_point),
                compilation_options: options,
                targets: &[Some(wgpu::ColorTargetState { blend: blending, ..format.into() })],
            }),
            primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}
