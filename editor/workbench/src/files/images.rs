//! Image files.

use super::{Files, Stat, read_bytes};
use image::{ImageDecoder, ImageEncoder};
use std::path::Path;
use std::sync::{Arc, LazyLock};
use talus_document::Error;
use talus_sim::{Color, Image, Size};

const LONGEST_SIDE: u32 = 16_384;

#[derive(Clone)]
pub(super) struct ImageEntry {
    pub(super) stat: Stat,
    image: Result<Arc<Image>, Error>,
    /// Why the file on disk no longer gives `image`.
    pub(super) trouble: Option<Error>,
    keyed: Vec<(Color, Arc<Image>)>,
}

fn decode(path: &Path) -> Result<Arc<Image>, Error> {
    let unreadable = |error: &dyn std::fmt::Display| {
        Error::new(path, format!("this is not a whole PNG, JPEG, GIF, BMP or WebP image: {error}"))
    };
    let reader = image::ImageReader::new(std::io::Cursor::new(read_bytes(path)?));
    let decoder = reader
        .with_guessed_format()
        .map_err(|error| unreadable(&error))?
        .into_decoder()
        .map_err(|error| unreadable(&error))?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > LONGEST_SIDE || width.min(height) == 0 {
        return Err(Error::new(path, format!("the image is {width}x{height} px; the limit is 1 to 16,384 px a side")));
    }
    let pixels = image::DynamicImage::from_decoder(decoder).map_err(|error| unreadable(&error))?.into_rgba8();
    Ok(Arc::new(Image::new(Size::new(width as i32, height as i32), pixels.into_raw())))
}

pub(crate) fn encode_png(size: Size, rgba: &[u8]) -> Vec<u8> {
    let mut png = Vec::new();
    let encoder = image::codecs::png::PngEncoder::new(&mut png);
    encoder
        .write_image(rgba, size.width as u32, size.height as u32, image::ExtendedColorType::Rgba8)
        .expect("the size fits the pixels");
    png
}

/// Stands for a tile or an image that is missing.
pub(crate) fn placeholder() -> Arc<Image> {
    static IMAGE: LazyLock<Arc<Image>> = LazyLock::new(|| {
        Arc::new(Image::from_fn(Size::new(16, 16), |at| {
            let is_mark = at.x == at.y || at.x == 15 - at.y || [at.x, at.y].iter().any(|place| place % 15 == 0);
            if is_mark { [255, 64, 200, 255] } else { [60, 10, 50, 170] }
        }))
    });
    IMAGE.clone()
}

impl ImageEntry {
    /// A file that is half written or gone leaves the last good picture in place. Returns whether the picture changed.
    pub(super) fn reload(&mut self, path: &Path) -> bool {
        self.stat = Stat::of(path);
        let read = decode(path);
        self.trouble = read.clone().err().filter(|_| self.image.is_ok());
        let has_changed = self.trouble.is_none() && read != self.image;
        if has_changed {
            (self.image, self.keyed) = (read, Vec::new());
        }
        has_changed
    }
}

impl Files {
    /// With the pixels of the colour `key` made transparent.
    pub(crate) fn image(&mut self, path: &Path, key: Option<Color>) -> Result<Arc<Image>, Error> {
        let load = || ImageEntry { stat: Stat::of(path), image: decode(path), trouble: None, keyed: Vec::new() };
        let entry = self.images.entry(path.into()).or_insert_with(load);
        let (image, Some(key)) = (entry.image.clone()?, key) else { return entry.image.clone() };
        if let Some((_, keyed)) = entry.keyed.iter().find(|(color, _)| *color == key) {
            return Ok(keyed.clone());
        }
        let keyed = Arc::new(Image::from_fn(image.size(), |at| {
            Some(image.pixel(at)).filter(|pixel| *pixel != key.with_alpha(255).0).unwrap_or_default()
        }));
        entry.keyed.push((key, keyed.clone()));
        Ok(keyed)
    }
}
