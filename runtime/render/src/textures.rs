//! Images on the graphics adapter. Small ones share atlases, so that a layer of mixed tiles is one draw call.

use etagere::{AllocId, AtlasAllocator, size2};
use std::collections::HashMap;
use talus_sim::{Image, ImageKey, Point, Rect, Size};

const ATLAS: i32 = 2048;
const LARGEST_IN_ATLAS: i32 = 512;
/// An image that this many pictures in a row did not show is dropped.
const KEEP_FOR: u64 = 600;

#[derive(Clone, PartialEq)]
pub(crate) struct Texture {
    pub(crate) texture: wgpu::Texture,
    pub(crate) binding: wgpu::BindGroup,
}

struct Entry {
    texture: Texture,
    corner: Point,
    allocation: Option<(usize, AllocId)>,
    last_used: u64,
}

pub(crate) struct Textures {
    device: wgpu::Device,
    queue: wgpu::Queue,
    pub(crate) layout: wgpu::BindGroupLayout,
    atlases: Vec<(AtlasAllocator, Texture)>,
    entries: HashMap<(ImageKey, Rect), Entry>,
    pictures_drawn: u64,
}

pub(crate) fn premultiplied([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let times = |channel: u8| ((u32::from(channel) * u32::from(alpha) + 127) / 255) as u8;
    [times(red), times(green), times(blue), alpha]
}

impl Textures {
    pub(crate) fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let entry = wgpu::BindGroupLayoutEntry {
            binding: 0,
            visibility: wgpu::ShaderStages::FRAGMENT,
            ty: wgpu::BindingType::Texture {
                sample_type: wgpu::TextureSampleType::Float { filterable: false },
                view_dimension: wgpu::TextureViewDimension::D2,
                multisampled: false,
            },
            count: None,
        };
        let layout =
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &[entry] });
        Self {
            device: device.clone(),
            queue: queue.clone(),
            layout,
            atlases: Vec::new(),
            entries: HashMap::new(),
            pictures_drawn: 0,
        }
    }

    /// The longest side that a texture may have.
    pub(crate) fn largest(&self) -> i32 {
        self.device.limits().max_texture_dimension_2d as i32
    }

    pub(crate) fn create(&self, size: Size) -> Texture {
        self.create_for(size, wgpu::TextureUsages::COPY_DST)
    }

    pub(crate) fn create_for(&self, size: Size, usage: wgpu::TextureUsages) -> Texture {
        let usage = usage | wgpu::TextureUsages::TEXTURE_BINDING;
        let texture = crate::offscreen::create_texture(&self.device, size, usage);
        let view = texture.create_view(&Default::default());
        let entries = &[wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&view) }];
        let binding =
            self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout: &self.layout, entries });
        Texture { texture, binding }
    }

    pub(crate) fn write(&self, texture: &Texture, area: Rect, premultiplied: &[[u8; 4]]) {
        let origin = wgpu::Origin3d { x: area.x as u32, y: area.y as u32, z: 0 };
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin, ..texture.texture.as_image_copy() },
            premultiplied.as_flattened(),
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(area.width as u32 * 4), rows_per_image: None },
            crate::offscreen::extent(area.size()),
        );
    }

    /// The texture that holds `source`, and where in it. `source` is no larger than [`Self::largest`].
    pub(crate) fn find(&mut self, image: &Image, source: Rect) -> (&Texture, Rect) {
        let whole = Rect::of_size(image.size());
        let stored = if whole.width.max(whole.height) > self.largest() { source } else { whole };
        if !self.entries.contains_key(&(image.key(), stored)) {
            let entry = self.upload(image, stored);
            self.entries.insert((image.key(), stored), entry);
        }
        let entry = self.entries.get_mut(&(image.key(), stored)).expect("it was just inserted");
        entry.last_used = self.pictures_drawn;
        (&entry.texture, source.moved(entry.corner.x - stored.x, entry.corner.y - stored.y))
    }

    fn upload(&mut self, image: &Image, part: Rect) -> Entry {
        let (texture, corner, allocation) = if part.width.max(part.height) > LARGEST_IN_ATLAS {
            (self.create(part.size()), Point::ZERO, None)
        } else {
            let (index, place) = loop {
                let mut atlases = self.atlases.iter_mut().enumerate();
                match atlases
                    .find_map(|(index, (atlas, _))| Some((index, atlas.allocate(size2(part.width, part.height))?)))
                {
                    Some(found) => break found,
                    None => self
                        .atlases
                        .push((AtlasAllocator::new(size2(ATLAS, ATLAS)), self.create(Size::new(ATLAS, ATLAS)))),
                }
            };
            (
                self.atlases[index].1.clone(),
                Point::new(place.rectangle.min.x, place.rectangle.min.y),
                Some((index, place.id)),
            )
        };
        let pixels: Vec<_> = part.positions().map(|at| premultiplied(image.pixel(at))).collect();
        self.write(&texture, Rect::at(corner, part.size()), &pixels);
        Entry { texture, corner, allocation, last_used: 0 }
    }

    pub(crate) fn end_picture(&mut self) {
        self.pictures_drawn += 1;
        let unused = self.entries.extract_if(|_, entry| entry.last_used + KEEP_FOR < self.pictures_drawn);
        for (index, id) in unused.filter_map(|(_, entry)| entry.allocation) {
            self.atlases[index].0.deallocate(id);
        }
    }
}
