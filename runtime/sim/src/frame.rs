//! The command buffer that a game fills and the renderer draws.

use crate::{Angle, Flip, Images, Layer, PIXEL, Picture, Rect, Size, Subpixels};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// sRGB red, green and blue, and straight alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Self = Self([255; 4]);
    pub const BLACK: Self = Self::rgb(0);
    pub const CLEAR: Self = Self([0; 4]);

    pub const fn rgb(hex: u32) -> Self {
        Self((hex << 8 | 255).to_be_bytes())
    }

    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self([self.0[0], self.0[1], self.0[2], alpha])
    }

    pub fn times(self, other: Self) -> Self {
        Self(std::array::from_fn(|channel| {
            ((u32::from(self.0[channel]) * u32::from(other.0[channel]) + 127) / 255) as u8
        }))
    }
}

/// A parallelogram: a picture's top left corner, and its top and left edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quad {
    pub corner: Subpixels,
    pub across: Subpixels,
    pub down: Subpixels,
}

impl Quad {
    pub fn of(pixels: Rect) -> Self {
        let across = Subpixels::new(pixels.width * PIXEL, 0);
        let down = Subpixels::new(0, pixels.height * PIXEL);
        Self { corner: pixels.corner().to_subpixels(), across, down }
    }

    /// Turned anticlockwise about its centre.
    pub fn centred(centre: Subpixels, size: Subpixels, angle: Angle) -> Self {
        let across = Subpixels::new(angle.cos(size.x / 2), -angle.sin(size.x / 2));
        let down = Subpixels::new(angle.sin(size.y / 2), angle.cos(size.y / 2));
        Self { corner: centre - across - down, across: across * 2, down: down * 2 }
    }

    pub fn moved(self, by: Subpixels) -> Self {
        Self { corner: self.corner + by, ..self }
    }

    /// The same area, showing its picture flipped.
    pub fn flipped(mut self, flip: Flip) -> Self {
        if flip.horizontal {
            self = Self { corner: self.corner + self.across, across: -self.across, ..self };
        }
        if flip.vertical {
            self = Self { corner: self.corner + self.down, down: -self.down, ..self };
        }
        if flip.diagonal { Self { across: self.down, down: self.across, ..self } } else { self }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sprite {
    pub picture: Picture,
    pub quad: Quad,
    pub tint: Color,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Command {
    Layer(Layer),
    Sprite(Sprite),
    Fill(Quad, Color),
}

/// What one camera sees.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Scene {
    /// Where on the game's screen it is drawn.
    pub screen: Rect,
    /// The world position at the top left corner of `screen`.
    pub origin: Subpixels,
    /// Where the commands' pictures are found.
    pub images: Vec<Arc<Images>>,
    /// The time that tile animations show.
    pub millis: u64,
    /// Back to front.
    pub commands: Vec<Command>,
}

impl Scene {
    pub fn sprite(&mut self, picture: Picture, quad: Quad) {
        self.commands.push(Command::Sprite(Sprite { picture, quad, tint: Color::WHITE }));
    }

    pub fn fill(&mut self, pixels: Rect, color: Color) {
        self.commands.push(Command::Fill(Quad::of(pixels), color));
    }
}

/// One picture of a game. The platform scales it to the window.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Frame {
    pub size: Size,
    /// Back to front.
    pub scenes: Vec<Scene>,
}
