//! What a tree means. Reading checks every value that it uses, and a fault names its line.

mod map;
mod object;
mod tileset;
mod wang;

pub use map::{BLEND_MODES, Layer, LayerKind, Look, Map, TilesetRef};
pub use object::{Object, ObjectShape, format_points};
pub use tileset::{Tile, Tileset};
pub use wang::{WangColor, WangKind, WangSet};

use crate::{Fault, Node};
use std::sync::Arc;
use talus_sim::{Color, Size};

pub const MAX_CELL_PIXELS: i32 = 512;
const MAX_IMAGE_PIXELS: i32 = 16_384;
/// Positions and sizes in pixels stay below this, so that the game's subpixels fit its integers.
const MAX_DISTANCE: f64 = 4_500_000.0;

/// `#RRGGBB` or `#AARRGGBB`, with or without the `#`.
pub fn parse_color(text: &str) -> Option<Color> {
    let digits = text.trim().trim_start_matches('#');
    let value = u32::from_str_radix(digits, 16).ok()?;
    match digits.len() {
        6 => Some(Color::rgb(value)),
        8 => Some(Color::rgb(value & 0xff_ffff).with_alpha((value >> 24) as u8)),
        _ => None,
    }
}

pub fn format_color(Color([red, green, blue, alpha]): Color) -> String {
    let alpha = if alpha == 255 { String::new() } else { format!("{alpha:02x}") };
    format!("#{alpha}{red:02x}{green:02x}{blue:02x}")
}

fn color(node: &Node, name: &str) -> Result<Option<Color>, Fault> {
    let parse = |text| {
        parse_color(text)
            .ok_or_else(|| node.fault(format!("`{name}` is \"{text}\", which is not a colour such as #20a0ff")))
    };
    node.get(name).filter(|text| !text.is_empty()).map(parse).transpose()
}

/// A position or a length in pixels; 0 if absent.
fn distance(node: &Node, name: &str) -> Result<f64, Fault> {
    match node.number(name)?.unwrap_or(0.0) {
        pixels if pixels.abs() <= MAX_DISTANCE => Ok(pixels),
        pixels => Err(node.fault(format!("`{name}` is {pixels}; the limit is 4,500,000 px"))),
    }
}

/// A length inside an image.
fn image_pixels(node: &Node, name: &str) -> Result<Option<i32>, Fault> {
    match node.unsigned(name)? {
        Some(pixels) if pixels > MAX_IMAGE_PIXELS as u32 => {
            Err(node.fault(format!("`{name}` is {pixels}; the limit for images is 16,384 px a side")))
        }
        pixels => Ok(pixels.map(|pixels| pixels as i32)),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ImageSource {
    /// A path from the file that names it.
    File(String),
    /// The `data` element that holds the image's file in base64.
    Embedded(Arc<Node>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ImageRef {
    pub source: ImageSource,
    /// Pixels of this colour are transparent.
    pub color_key: Option<Color>,
    /// The size that the image had when the file was saved.
    pub size: Option<Size>,
}

impl ImageRef {
    /// Its path, or a word for an image that has none.
    pub fn name(&self) -> &str {
        match &self.source {
            ImageSource::File(path) => path,
            ImageSource::Embedded(_) => "(embedded)",
        }
    }

    fn read(owner: &Node) -> Result<Option<Self>, Fault> {
        let Some(image) = owner.child("image") else { return Ok(None) };
        let size = image_pixels(image, "width")?
            .zip(image_pixels(image, "height")?)
            .map(|(width, height)| Size::new(width, height));
        let size = size.filter(|size| size.width > 0 && size.height > 0);
        let source =
            match (image.get("source").filter(|source| !source.is_empty()), image.children_named("data").next()) {
                (Some(path), _) => ImageSource::File(path.into()),
                (None, Some(data)) => ImageSource::Embedded(data.clone()),
                (None, None) => return Ok(None),
            };
        Ok(Some(Self { source, color_key: color(image, "trans")?, size }))
    }
}
