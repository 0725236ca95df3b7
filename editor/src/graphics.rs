//! Getting the game's pictures onto egui's screen: whole views through the renderer, and single tiles as textures.

use eframe::egui::{self, Color32, ColorImage, Painter, TextureHandle, TextureId, TextureOptions, pos2};
use eframe::egui_wgpu::RenderState;
use eframe::wgpu::FilterMode;
use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};
use std::time::{Duration, Instant};
use talus_document::NodeId;
use talus_render::{Offscreen, Pass, Renderer};
use talus_sim::{Color, Command, Image, Layer, Point, Quad, Rect, Size};
use talus_workbench::{Baked, Sheet, Solidity, overlay_color};

const WHOLE: egui::Rect = egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
const CRISP: TextureOptions = TextureOptions { magnification: egui::TextureFilter::Nearest, ..TextureOptions::LINEAR };
/// A texture that this many frames in a row did not use is freed.
const KEEP_FRAMES: u64 = 30;

/// A part of the window that the renderer draws.
pub(crate) struct Surface {
    state: RenderState,
    renderer: Renderer,
    target: Option<(Offscreen, TextureId)>,
    /// On drawing, since the profiler last asked.
    spent: Duration,
    /// For when it is shown at another size than it was drawn.
    filter: FilterMode,
}

/// The screen pixels in `area`.
pub(crate) fn pixels_in(context: &egui::Context, area: egui::Rect) -> Size {
    let size = (area.size() * context.pixels_per_point()).round();
    let largest = context.input(|input| input.max_texture_side) as i32;
    Size::new((size.x as i32).clamp(1, largest), (size.y as i32).clamp(1, largest))
}

impl Surface {
    fn new(state: &RenderState) -> Self {
        Self {
            state: state.clone(),
            renderer: Renderer::new(&state.device, &state.queue, Offscreen::FORMAT),
            target: None,
            spent: Duration::ZERO,
            filter: FilterMode::Nearest,
        }
    }

    pub(crate) fn render(&mut self, size: Size, background: Color, passes: &[Pass]) {
        self.render_filtered(size, background, passes, FilterMode::Nearest);
    }

    /// For a picture that is to be shown smaller than it is.
    pub(crate) fn render_to_shrink(&mut self, size: Size, background: Color, passes: &[Pass]) {
        self.render_filtered(size, background, passes, FilterMode::Linear);
    }

    fn render_filtered(&mut self, size: Size, background: Color, passes: &[Pass], filter: FilterMode) {
        let has_other_filter = std::mem::replace(&mut self.filter, filter) != filter;
        if let Some((_, id)) = self.target.take_if(|(target, _)| target.size != size || has_other_filter) {
            self.state.renderer.write().free_texture(&id);
        }
        let (target, _) = self.target.get_or_insert_with(|| {
            let target = Offscreen::new(&self.state.device, size);
            let id = self.state.renderer.write().register_native_texture(&self.state.device, &target.view, self.filter);
            (target, id)
        });
        let began = Instant::now();
        self.renderer.draw(&target.view, size, background, passes);
        self.spent += began.elapsed();
    }

    /// The time since the last call, and the last picture's draw calls and quads.
    pub(crate) fn take_costs(&mut self) -> (Duration, usize, usize) {
        let (draw_calls, quads) = self.renderer.counts();
        (std::mem::take(&mut self.spent), draw_calls, quads)
    }

    /// Shows what was last rendered.
    pub(crate) fn paint(&self, painter: &Painter, area: egui::Rect) {
        if let Some((_, id)) = &self.target {
            painter.image(*id, area, WHOLE, Color32::WHITE);
        }
    }
}

pub(crate) struct Graphics {
    pub(crate) viewport: Surface,
    pub(crate) minimap: Surface,
    /// Of the Screens panel.
    pub(crate) preview: Surface,
    textures: HashMap<u64, (TextureHandle, u64)>,
}

impl Graphics {
    pub(crate) fn new(state: &RenderState) -> Self {
        Self {
            viewport: Surface::new(state),
            minimap: Surface::new(state),
            preview: Surface::new(state),
            textures: HashMap::new(),
        }
    }

    pub(crate) fn forget_unused(&mut self, context: &egui::Context) {
        self.textures.retain(|_, (_, used)| *used + KEEP_FRAMES > context.cumulative_frame_nr());
    }

    /// `key` must cover all that `pixel` depends on. A picture that is too large for a texture is thinned out.
    fn texture(
        &mut self,
        context: &egui::Context,
        key: impl Hash,
        size: Size,
        pixel: impl Fn(Point) -> Color,
    ) -> TextureId {
        let key = self.textures.hasher().hash_one(key);
        let (texture, used) = self.textures.entry(key).or_insert_with(|| {
            let step = (size.width.max(size.height) - 1) / context.input(|input| input.max_texture_side) as i32 + 1;
            let thinned = Rect::new(0, 0, (size.width / step).max(1), (size.height / step).max(1));
            let pixels = thinned.positions().map(|at| crate::theme::to_egui(pixel(at * step))).collect();
            (
                context.load_texture(
                    "picture",
                    ColorImage::new([thinned.width as usize, thinned.height as usize], pixels),
                    CRISP,
                ),
                0,
            )
        });
        *used = context.cumulative_frame_nr();
        texture.id()
    }

    pub(crate) fn paint_pixels(
        &mut self,
        painter: &Painter,
        area: egui::Rect,
        key: impl Hash,
        size: Size,
        pixel: impl Fn(Point) -> Color,
    ) {
        painter.image(self.texture(painter.ctx(), key, size, pixel), area, WHOLE, Color32::WHITE);
    }

    pub(crate) fn paint_image(&mut self, painter: &Painter, area: egui::Rect, image: &Image, source: Rect) {
        let size = image.size();
        let texture = self.texture(painter.ctx(), image.key(), image.size(), |at| Color(image.pixel(at)));
        // A little inside, so that a neighbouring tile never shows.
        let share = |x: i32, y: i32, inset: f32| {
            pos2((x as f32 + inset) / size.width as f32, (y as f32 + inset) / size.height as f32)
        };
        painter.image(
            texture,
            area,
            egui::Rect::from_min_max(share(source.x, source.y, 0.02), share(source.right(), source.bottom(), -0.02)),
            Color32::WHITE,
        );
    }

    /// As large as fits in the middle of `room`. Returns where it is.
    pub(crate) fn paint_tile(&mut self, painter: &Painter, room: egui::Rect, sheet: &Sheet, id: u32) -> egui::Rect {
        let Some((image, source)) = sheet.picture(id) else {
            painter.text(
                room.center(),
                egui::Align2::CENTER_CENTER,
                "?",
                egui::FontId::proportional(room.height().clamp(8.0, 28.0) * 0.6),
                Color32::GRAY,
            );
            return room;
        };
        let area = fitted(room, source.size());
        self.paint_image(painter, area, &image, source);
        area
    }

    pub(crate) fn paint_shape(&mut self, painter: &Painter, area: egui::Rect, sheet: &Sheet, id: u32) {
        let (Some(shape), solidity @ (Solidity::Solid | Solidity::OneWay)) = (sheet.own_shape(id), sheet.solidity(id))
        else {
            return;
        };
        let maps = &shape.heightmaps;
        let color = overlay_color(None, solidity == Solidity::OneWay).with_alpha(150);
        self.paint_pixels(painter, area, (maps, color), maps.size(), |at| {
            if maps.contains(at) { color } else { Color::CLEAR }
        });
    }
}

/// A map's layers over its background colour. `tint` gives each layer's.
pub(crate) fn commands_of(baked: &Baked, tint: impl Fn(NodeId) -> Color) -> Vec<Command> {
    let mut commands = vec![Command::Fill(Quad::of(baked.level.bounds), baked.level.background)];
    for (id, layer) in &baked.layers {
        commands.push(Command::Layer(Layer { tint: layer.tint.times(tint(*id)), ..layer.clone() }));
    }
    commands
}

/// The largest area of this shape that fits in the middle of `room`.
pub(crate) fn fitted(room: egui::Rect, size: Size) -> egui::Rect {
    let size = egui::vec2(size.width as f32, size.height as f32);
    egui::Rect::from_center_size(room.center(), size * (room.size() / size).min_elem())
}
