//! Turns commands into textured parallelograms, leaving out what the camera does not see.

use crate::Pass;
use crate::overview::Overviews;
use crate::textures::{Texture, Textures, premultiplied};
use std::ops::Range;
use talus_sim::{
    Blend, CellPos, Color, Command, Flip, Gid, Image, Layer, LayerContent, PIXEL, Picture, Quad, Rect, Size, Subpixels,
    TileLayer,
};

/// A layer is drawn from its overview when more cells than this show, and each is smaller than `SMALL_CELL` pixels.
const MANY_CELLS: i64 = 40_000;
const SMALL_CELL: f64 = 8.0;
/// A repeating image that would need more copies than this is too small to make out.
const MOST_REPEATS: i64 = 1 << 20;

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Instance {
    /// The corner, the top edge and the left edge, in the target's pixels.
    outline: [[f32; 2]; 3],
    source: [u16; 4],
    tint: [u8; 4],
}

/// A parallelogram in the target's pixels.
#[derive(Clone, Copy)]
struct Outline([[f64; 2]; 3]);

impl Outline {
    /// With its edges on whole pixels, so that neighbours meet without a seam at any zoom.
    fn of_rect(pass: &Pass, area: Rect, flip: Flip) -> Self {
        let [mut left, mut top] = pass.place(area.x.into(), area.y.into()).map(f64::round);
        let [mut right, mut bottom] = pass.place(area.right().into(), area.bottom().into()).map(f64::round);
        if flip.horizontal {
            (left, right) = (right, left);
        }
        if flip.vertical {
            (top, bottom) = (bottom, top);
        }
        let (across, down) = ([right - left, 0.0], [0.0, bottom - top]);
        Self(if flip.diagonal { [[left, top], down, across] } else { [[left, top], across, down] })
    }

    fn of_quad(pass: &Pass, quad: Quad) -> Self {
        let pixels = |point: Subpixels| [point.x, point.y].map(|subpixels| f64::from(subpixels) / f64::from(PIXEL));
        let [x, y] = pixels(quad.corner);
        let edge = |edge: Subpixels| pixels(edge).map(|length| length * pass.zoom);
        Self([pass.place(x, y), edge(quad.across), edge(quad.down)])
    }

    /// What shows `part` of a picture whose `whole` fills this outline.
    fn part(self, part: Rect, whole: Rect) -> Self {
        let [corner, across, down] = self.0;
        let share = |edge: [f64; 2], length: i32, of: i32| edge.map(|value| value * f64::from(length) / f64::from(of));
        let right = share(across, part.x - whole.x, whole.width);
        let lower = share(down, part.y - whole.y, whole.height);
        let corner = [0, 1].map(|axis| corner[axis] + right[axis] + lower[axis]);
        Self([corner, share(across, part.width, whole.width), share(down, part.height, whole.height)])
    }

    fn touches(self, area: Rect) -> bool {
        let [corner, across, down] = self.0;
        [(area.x, area.right()), (area.y, area.bottom())].into_iter().enumerate().all(|(axis, (start, end))| {
            corner[axis] + across[axis].max(0.0) + down[axis].max(0.0) > start.into()
                && corner[axis] + across[axis].min(0.0) + down[axis].min(0.0) < end.into()
        })
    }
}

/// One draw call.
pub(crate) struct Run {
    pub(crate) clip: Rect,
    pub(crate) texture: Texture,
    pub(crate) instances: Range<u32>,
    /// For a layer that is not drawn normally: its mode, and a number that no other layer of the picture has.
    pub(crate) blended: Option<(Blend, usize)>,
}

#[derive(Default)]
pub(crate) struct Batch {
    pub(crate) instances: Vec<Instance>,
    pub(crate) runs: Vec<Run>,
    /// Of the layer that is being added.
    blended: Option<(Blend, usize)>,
}

impl Batch {
    /// Adds a run that draws all of `texture` at the target's corner.
    pub(crate) fn push_copy(&mut self, texture: &Texture, size: Size) {
        let outline = Outline([[0.0; 2], [size.width.into(), 0.0], [0.0, size.height.into()]]);
        self.push(Rect::of_size(size), texture, Rect::of_size(size), outline, [255; 4]);
    }

    fn push(&mut self, clip: Rect, texture: &Texture, source: Rect, outline: Outline, tint: [u8; 4]) {
        let index = self.instances.len() as u32;
        match self.runs.last_mut() {
            Some(run) if run.clip == clip && run.texture.binding == texture.binding && run.blended == self.blended => {
                run.instances.end += 1
            }
            _ => self.runs.push(Run {
                clip,
                texture: texture.clone(),
                instances: index..index + 1,
                blended: self.blended,
            }),
        }
        let source = [source.x, source.y, source.width, source.height].map(|value| value as u16);
        self.instances.push(Instance { outline: outline.0.map(|point| point.map(|value| value as f32)), source, tint });
    }
}

pub(crate) struct Batcher<'a> {
    pub(crate) batch: &'a mut Batch,
    pub(crate) textures: &'a mut Textures,
    pub(crate) overviews: &'a mut Overviews,
}

impl Batcher<'_> {
    pub(crate) fn add(&mut self, pass: &Pass) {
        let white = Image::new(Size::new(1, 1), vec![255; 4]);
        for command in pass.commands {
            match command {
                Command::Layer(layer) => {
                    self.batch.blended = (layer.blend != Blend::Normal).then_some((layer.blend, self.batch.runs.len()));
                    self.layer(&pass.inside(layer), layer);
                    self.batch.blended = None;
                }
                Command::Sprite(sprite) => {
                    self.picture(pass, sprite.picture, Outline::of_quad(pass, sprite.quad), sprite.tint)
                }
                Command::Fill(quad, color) => {
                    let (texture, source) = self.textures.find(&white, Rect::of_size(white.size()));
                    self.batch.push(pass.area, texture, source, Outline::of_quad(pass, *quad), premultiplied(color.0));
                }
            }
        }
    }

    fn picture(&mut self, pass: &Pass, picture: Picture, outline: Outline, tint: Color) {
        let Some(image) = pass.images.iter().find_map(|images| images.get(&picture.image)) else { return };
        let inside = picture.source.intersection(Rect::of_size(image.size()));
        // An image may be larger than a texture.
        let block = self.textures.largest();
        for y in (inside.y..inside.bottom()).step_by(block as usize) {
            for x in (inside.x..inside.right()).step_by(block as usize) {
                let part = Rect::new(x, y, block, block).intersection(inside);
                let outline = outline.part(part, picture.source);
                if outline.touches(pass.area) {
                    let (texture, source) = self.textures.find(image, part);
                    self.batch.push(pass.area, texture, source, outline, premultiplied(tint.0));
                }
            }
        }
    }

    fn layer(&mut self, pass: &Pass, layer: &Layer) {
        match &layer.content {
            LayerContent::Tiles(tiles) => self.tiles(pass, tiles, layer.tint),
            LayerContent::Props { props, art } => {
                let mut found = talus_sim::GidTable::default();
                for prop in props.iter() {
                    let Some(picture) = art.get(prop.gid.tile()).and_then(|art| art.picture_at(pass.millis)) else {
                        continue;
                    };
                    let outline = Outline::of_quad(pass, prop.quad.flipped(prop.gid.flip()));
                    if !outline.touches(pass.area) {
                        continue;
                    }
                    let tint = layer.tint.times(Color::WHITE.with_alpha(prop.opacity));
                    match found.get_or_insert_with(prop.gid.tile(), || self.in_one_texture(pass, picture)) {
                        Some((texture, source)) => {
                            self.batch.push(pass.area, texture, *source, outline, premultiplied(tint.0))
                        }
                        None => self.picture(pass, picture, outline, tint),
                    }
                }
            }
            LayerContent::Image { picture, repeat_x, repeat_y } => {
                let size = picture.source.size();
                let mut copies = size.cells_under(pass.seen());
                (copies.x, copies.width) = if *repeat_x { (copies.x, copies.width) } else { (0, 1) };
                (copies.y, copies.height) = if *repeat_y { (copies.y, copies.height) } else { (0, 1) };
                for copy in copies.positions().take_while(|_| copies.area() <= MOST_REPEATS) {
                    let outline = Outline::of_rect(pass, Rect::at(size.corner_of(copy), size), Flip::NONE);
                    self.picture(pass, *picture, outline, layer.tint);
                }
            }
        }
    }

    fn tiles(&mut self, pass: &Pass, layer: &TileLayer, tint: Color) {
        let mut seen = layer.cell.cells_under(pass.seen().grown(layer.overhang));
        if seen.area() > MANY_CELLS {
            seen = seen.intersection(layer.cells.extent());
        }
        if seen.area() > MANY_CELLS && f64::from(layer.cell.width.min(layer.cell.height)) * pass.zoom < SMALL_CELL {
            for (cells, page) in
                self.overviews.pages(layer, pass.images, self.textures).filter(|(cells, _)| cells.overlaps(seen))
            {
                let outline = Outline::of_rect(pass, layer.cell.pixels_of(cells), Flip::NONE);
                self.batch.push(
                    pass.area,
                    page,
                    Rect::new(0, 0, cells.width, cells.height),
                    outline,
                    premultiplied(tint.0),
                );
            }
            return;
        }
        // Most cells repeat a few tiles, so each tile's texture is looked up once.
        let mut found = talus_sim::GidTable::default();
        let mut row = vec![Gid::EMPTY; seen.width as usize];
        let premultiplied_tint = premultiplied(tint.0);
        let in_order = |index: i32, count: i32, backward: bool| if backward { count - 1 - index } else { index };
        for y in (0..seen.height).map(|index| seen.y + in_order(index, seen.height, layer.order.bottom_to_top)) {
            layer.cells.read_row(CellPos::new(seen.x, y), &mut row);
            for column in (0..seen.width).map(|index| in_order(index, seen.width, layer.order.right_to_left)) {
                let gid = row[column as usize];
                let Some(art) = layer.art.get(gid.tile()) else { continue };
                let corner = layer.cell.corner_of(CellPos::new(seen.x + column, y));
                let outline = Outline::of_rect(pass, art.area(gid, layer.cell).moved(corner.x, corner.y), gid.flip());
                match found.get_or_insert_with(gid.tile(), || self.in_one_texture(pass, art.picture_at(pass.millis)?)) {
                    Some((texture, source)) => {
                        self.batch.push(pass.area, texture, *source, outline, premultiplied_tint)
                    }
                    None => art
                        .picture_at(pass.millis)
                        .into_iter()
                        .for_each(|picture| self.picture(pass, picture, outline, tint)),
                }
            }
        }
    }

    fn in_one_texture(&mut self, pass: &Pass, picture: Picture) -> Option<(Texture, Rect)> {
        let image = pass.images.iter().find_map(|images| images.get(&picture.image))?;
        let source = picture.source;
        let fits = source.intersection(Rect::of_size(image.size())) == source
            && source.width.max(source.height) <= self.textures.largest();
        fits.then(|| self.textures.find(image, source)).map(|(texture, source)| (texture.clone(), source))
    }
}
