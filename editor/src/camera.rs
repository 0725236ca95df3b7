//! Which part of a map shows, and the mapping between its pixels and the window's points.

use crate::graphics::pixels_in;
use eframe::egui::{self, Key, PointerButton, Pos2, Response, vec2};
use std::sync::Arc;
use talus_render::Pass;
use talus_sim::{Command, Images, Point, Rect, Size};

const ZOOMS: std::ops::RangeInclusive<f64> = 1.0 / 8192.0..=64.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zoom {
    In,
    Out,
    ActualSize,
    Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Camera {
    pub(crate) centre: [f64; 2],
    /// Screen pixels to a map pixel, so that whole values are crisp on any display.
    pub(crate) zoom: f64,
}

/// A camera in its place in the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lens {
    pub(crate) camera: Camera,
    pub(crate) area: egui::Rect,
    pub(crate) size: Size,
    origin: [f64; 2],
    /// Points to a map pixel.
    pub(crate) scale: f64,
}

impl Camera {
    pub(crate) fn fitting(map: Rect, screen: Size) -> Self {
        let zoom = (f64::from(screen.width) / f64::from(map.width.max(1)))
            .min(f64::from(screen.height) / f64::from(map.height.max(1)))
            * 0.96;
        let centre = [f64::from(map.x) + f64::from(map.width) / 2.0, f64::from(map.y) + f64::from(map.height) / 2.0];
        Self { centre, zoom: if zoom > 1.0 { zoom.floor() } else { zoom }.clamp(*ZOOMS.start(), 8.0) }
    }

    pub(crate) fn lens(self, context: &egui::Context, area: egui::Rect) -> Lens {
        let size = pixels_in(context, area);
        // On a screen pixel, as the renderer puts it.
        let origin = [(0, size.width), (1, size.height)]
            .map(|(axis, length)| (self.centre[axis] * self.zoom - f64::from(length) / 2.0).round() / self.zoom);
        Lens { camera: self, area, size, origin, scale: self.zoom / f64::from(context.pixels_per_point()) }
    }

    /// The map's pixel `fixed` stays where it is on screen.
    fn zoom_to(&mut self, zoom: f64, fixed: [f64; 2]) {
        let zoom = zoom.clamp(*ZOOMS.start(), *ZOOMS.end());
        self.centre = [0, 1].map(|axis| fixed[axis] + (self.centre[axis] - fixed[axis]) * self.zoom / zoom);
        self.zoom = zoom;
    }

    /// The map's pixel `fixed` stays where it is on screen. `None` is a camera that must be fitted anew.
    pub(crate) fn zoomed(mut self, zoom: Zoom, fixed: [f64; 2]) -> Option<Self> {
        let zoom = match zoom {
            Zoom::ActualSize => 1.0,
            Zoom::In => self.next_zoom(true),
            Zoom::Out => self.next_zoom(false),
            Zoom::Fit => return None,
        };
        self.zoom_to(zoom, fixed);
        Some(self)
    }

    /// The next of 1, 2, 3, 4, 6, 8… or of their inverses.
    fn next_zoom(self, is_in: bool) -> f64 {
        let steps = (0..14)
            .flat_map(|power| [1.0, 1.5].map(|step| step * f64::from(1 << power)))
            .filter(|step| *step != 1.5)
            .flat_map(|step| [step, 1.0 / step]);
        let ahead = steps.filter(|step| if is_in { *step > self.zoom * 1.01 } else { *step < self.zoom * 0.99 });
        ahead.reduce(if is_in { f64::min } else { f64::max }).unwrap_or(self.zoom)
    }

    /// The wheel, the middle button and Space pan; Ctrl with the wheel, and pinching, zoom. Returns whether a drag is a
    /// pan. `beside` is the area of a dialog that takes all clicks, and leaves the rest of the window to be looked at.
    pub(crate) fn navigate(&mut self, response: &Response, beside: Option<egui::Rect>) -> bool {
        let context = &response.ctx;
        let lens = self.lens(&response.ctx, response.rect);
        let holds_space = context.input(|input| input.key_down(Key::Space)) && !context.text_edit_focused();
        let is_panning = response.dragged_by(PointerButton::Middle) || holds_space;
        let mut shift = if is_panning { response.drag_delta() } else { egui::Vec2::ZERO };
        let is_beside = |pointer: &Pos2| {
            beside.is_some_and(|dialog| !dialog.contains(*pointer)) && response.rect.contains(*pointer)
        };
        let free_pointer = context
            .input(|input| input.pointer.hover_pos())
            .filter(|pointer| is_beside(pointer) && !context.any_popup_open());
        if free_pointer.is_some() {
            shift += context
                .input(|input| if input.pointer.middle_down() { input.pointer.delta() } else { egui::Vec2::ZERO });
        }
        if let Some(pointer) = response.hover_pos().or(free_pointer) {
            shift += context.input(|input| input.smooth_scroll_delta());
            let factor = context.input(egui::InputState::zoom_delta);
            if factor != 1.0 {
                self.zoom_to(self.zoom * f64::from(factor), lens.to_map(pointer));
            }
            if is_panning {
                context.set_cursor_icon(if response.dragged() {
                    egui::CursorIcon::Grabbing
                } else {
                    egui::CursorIcon::Grab
                });
            }
        }
        self.centre = [0, 1].map(|axis| (self.centre[axis] - f64::from(shift[axis]) / lens.scale).clamp(-1e9, 1e9));
        is_panning
    }
}

impl Lens {
    pub(crate) fn to_screen(self, pixel: [f64; 2]) -> Pos2 {
        self.area.min
            + vec2(((pixel[0] - self.origin[0]) * self.scale) as f32, ((pixel[1] - self.origin[1]) * self.scale) as f32)
    }

    pub(crate) fn middle_of(self, pixel: Point) -> Pos2 {
        self.to_screen([f64::from(pixel.x) + 0.5, f64::from(pixel.y) + 0.5])
    }

    pub(crate) fn to_map(self, point: Pos2) -> [f64; 2] {
        [0, 1].map(|axis| self.origin[axis] + f64::from((point - self.area.min)[axis]) / self.scale)
    }

    pub(crate) fn rect(self, pixels: Rect) -> egui::Rect {
        egui::Rect::from_min_max(
            self.to_screen([pixels.x.into(), pixels.y.into()]),
            self.to_screen([pixels.right().into(), pixels.bottom().into()]),
        )
    }

    /// The map's pixels that show.
    pub(crate) fn seen(self) -> Rect {
        let [[left, top], [right, bottom]] = [self.area.min, self.area.max]
            .map(|corner| self.to_map(corner).map(|at| at.clamp(-1e9, 1e9).floor() as i32));
        Rect::new(left, top, right - left + 1, bottom - top + 1)
    }

    /// This lens for things whose own origin is at `offset` in the map.
    pub(crate) fn shifted(self, offset: [f64; 2]) -> Self {
        Self { origin: [self.origin[0] - offset[0], self.origin[1] - offset[1]], ..self }
    }

    pub(crate) fn pass<'a>(self, images: &'a [Arc<Images>], commands: &'a [Command]) -> Pass<'a> {
        Pass {
            area: Rect::of_size(self.size),
            origin: self.origin,
            zoom: self.camera.zoom,
            parallax_centre: None,
            images,
            millis: 0,
            commands,
        }
    }

    /// This lens, once its picture has been made `factor` times as large about `fixed`.
    pub(crate) fn scaled(self, factor: f32, fixed: Pos2) -> Self {
        let area = egui::Rect::from_min_size(fixed + (self.area.min - fixed) * factor, self.area.size() * factor);
        Self { area, scale: self.scale * f64::from(factor), ..self }
    }

    /// The lens of a game's pass that was drawn into `area`.
    pub(crate) fn of_pass(context: &egui::Context, area: egui::Rect, pass: &Pass) -> Self {
        let points = |x: i32, y: i32| vec2(x as f32, y as f32) / context.pixels_per_point();
        let own = egui::Rect::from_min_size(
            area.min + points(pass.area.x, pass.area.y),
            points(pass.area.width, pass.area.height),
        );
        Self {
            origin: pass.origin.map(|at| (at * pass.zoom).round() / pass.zoom),
            ..Camera { centre: pass.origin, zoom: pass.zoom }.lens(context, own)
        }
    }
}
