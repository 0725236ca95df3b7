//! Commands, and the camera that shows them.

use std::sync::Arc;
use talus_sim::{Command, Frame, Images, Layer, PARALLAX_ONE, PIXEL, Rect, Size};

#[derive(Clone, Copy)]
pub struct Pass<'a> {
    /// The pixels of the target that it fills.
    pub area: Rect,
    /// The world position at the top left corner of `area`.
    pub origin: [f64; 2],
    /// Target pixels to a world pixel.
    pub zoom: f64,
    /// The world position that parallax is measured from; `None` lays every layer in its place.
    pub parallax_centre: Option<[f64; 2]>,
    pub images: &'a [Arc<Images>],
    pub millis: u64,
    pub commands: &'a [Command],
}

impl<'a> Pass<'a> {
    fn fit(frame: &Frame, target: Size) -> f64 {
        (f64::from(target.width) / f64::from(frame.size.width))
            .min(f64::from(target.height) / f64::from(frame.size.height))
    }

    /// A game's picture in the middle of `target`, in whole multiples unless that would make it much smaller.
    pub fn of_frame(frame: &'a Frame, target: Size) -> Vec<Self> {
        let fit = Self::fit(frame, target);
        Self::scaled(frame, target, fit.floor() >= fit * 0.75)
    }

    /// A game's picture in the middle of `target`, as large as fits. Whole multiples keep its pixels square.
    pub fn scaled(frame: &'a Frame, target: Size, in_whole_multiples: bool) -> Vec<Self> {
        let fit = Self::fit(frame, target);
        let zoom = if in_whole_multiples && fit >= 1.0 { fit.floor() } else { fit };
        let scaled = |length: i32| (f64::from(length) * zoom).round() as i32;
        let left = (target.width - scaled(frame.size.width)) / 2;
        let top = (target.height - scaled(frame.size.height)) / 2;
        let passes = frame.scenes.iter().map(|scene| {
            let screen = scene.screen;
            let origin = [scene.origin.x, scene.origin.y].map(|at| f64::from(at) / f64::from(PIXEL));
            Self {
                area: Rect::new(
                    left + scaled(screen.x),
                    top + scaled(screen.y),
                    scaled(screen.width),
                    scaled(screen.height),
                ),
                origin,
                zoom,
                parallax_centre: Some([
                    origin[0] + f64::from(screen.width) / 2.0,
                    origin[1] + f64::from(screen.height) / 2.0,
                ]),
                images: &scene.images,
                millis: scene.millis,
                commands: &scene.commands,
            }
        });
        passes.collect()
    }

    /// This pass, drawing nothing outside a rectangle of the world.
    pub fn within(self, world: Rect) -> Self {
        let corner = |x: i32, y: i32| self.place(x.into(), y.into()).map(|at| at.clamp(-1e9, 1e9).round() as i32);
        let ([left, top], [right, bottom]) = (corner(world.x, world.y), corner(world.right(), world.bottom()));
        let area = Rect::new(left, top, right - left, bottom - top).intersection(self.area);
        let shift = [area.x - self.area.x, area.y - self.area.y].map(f64::from);
        Self { area, origin: [0, 1].map(|axis| self.origin[axis] + shift[axis] / self.zoom), ..self }
    }

    /// This pass with its origin in the layer's own coordinates.
    pub(crate) fn inside(&self, layer: &Layer) -> Self {
        let axes = [
            (layer.offset.x, layer.parallax.x, layer.parallax_origin.x),
            (layer.offset.y, layer.parallax.y, layer.parallax_origin.y),
        ];
        let origin = [0, 1].map(|axis| {
            let (offset, factor, rest) = axes[axis];
            let lag = 1.0 - f64::from(factor) / f64::from(PARALLAX_ONE);
            self.origin[axis]
                - f64::from(offset)
                - self.parallax_centre.map_or(0.0, |centre| (centre[axis] - f64::from(rest)) * lag)
        });
        Self { origin, ..*self }
    }

    /// Where a world position is in the target. The origin snaps to a target pixel, so that scrolling does not shimmer.
    pub(crate) fn place(&self, x: f64, y: f64) -> [f64; 2] {
        let axis =
            |world: f64, origin: f64, start: i32| world * self.zoom - (origin * self.zoom).round() + f64::from(start);
        [axis(x, self.origin[0], self.area.x), axis(y, self.origin[1], self.area.y)]
    }

    /// The world pixels that show.
    pub(crate) fn seen(&self) -> Rect {
        const FAR: f64 = 1e8;
        let [x, y] = self.origin.map(|at| at.clamp(-FAR, FAR).floor() as i32);
        let length = |pixels: i32| (f64::from(pixels) / self.zoom).min(FAR) as i32;
        Rect::new(x, y, length(self.area.width), length(self.area.height)).grown(2)
    }
}
