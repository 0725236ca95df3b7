//! Decoded pictures, named by their content so that equal ones are stored and uploaded once.

use crate::{Point, Rect, Size};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ImageKey(pub u64);

pub type Images = BTreeMap<ImageKey, Arc<Image>>;

/// sRGB pixels with straight alpha, in reading order.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub struct Image {
    key: ImageKey,
    size: Size,
    rgba: Vec<u8>,
}

impl Image {
    /// # Panics
    /// If `rgba` is not four bytes for each pixel.
    pub fn new(size: Size, rgba: Vec<u8>) -> Self {
        assert_eq!(rgba.len() as i64, Rect::of_size(size).area() * 4);
        Self { key: ImageKey(xxhash_rust::xxh3::xxh3_64_with_seed(&rgba, size.width as u64)), size, rgba }
    }

    /// For pictures that are built into a program.
    ///
    /// # Panics
    /// If `bytes` are not a whole PNG file.
    pub fn from_png(bytes: &[u8]) -> Self {
        // Naming the decoder keeps those of the editor's other formats out of exported games.
        let decoder = image::codecs::png::PngDecoder::new(std::io::Cursor::new(bytes));
        let pixels =
            decoder.and_then(image::DynamicImage::from_decoder).expect("built-in pictures are whole").into_rgba8();
        Self::new(Size::new(pixels.width() as i32, pixels.height() as i32), pixels.into_raw())
    }

    pub fn from_fn(size: Size, pixel: impl FnMut(Point) -> [u8; 4]) -> Self {
        Self::new(size, Rect::of_size(size).positions().flat_map(pixel).collect())
    }

    pub fn key(&self) -> ImageKey {
        self.key
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    /// Transparent outside the image.
    pub fn pixel(&self, at: Point) -> [u8; 4] {
        if !Rect::of_size(self.size).contains(at) {
            return [0; 4];
        }
        self.rgba.as_chunks().0[at.y as usize * self.size.width as usize + at.x as usize]
    }

    pub fn whole(&self) -> Picture {
        self.part(Rect::of_size(self.size))
    }

    pub fn part(&self, source: Rect) -> Picture {
        Picture { image: self.key, source }
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Image({}x{}, {:x})", self.size.width, self.size.height, self.key.0)
    }
}

/// A rectangle of an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Picture {
    pub image: ImageKey,
    pub source: Rect,
}
