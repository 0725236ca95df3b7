//! Images, Aseprite files and sounds. The editor never changes them.

use super::{Files, Frames, Stat, has_extension, read_bytes};
use image::{ImageDecoder, ImageEncoder};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use talus_document::Error;
use talus_sim::{Color, Image, ImageKey, Size};

const LONGEST_SIDE: u32 = 16_384;

const LARGEST_SOUND: u64 = 256 << 20;
pub(crate) const ASEPRITE: [&str; 2] = ["aseprite", "ase"];
pub(crate) const SOUND: [&str; 3] = ["wav", "ogg", "oga"];

#[derive(Clone, PartialEq)]
enum Decoded {
    Image(Arc<Image>),
    Aseprite(Frames),
    /// As it is on disk.
    Sound(Arc<Vec<u8>>),
}

#[derive(Clone)]
pub(super) struct MediaEntry {
    pub(super) stat: Stat,
    decoded: Result<Decoded, Error>,
    /// Why the file on disk no longer gives `decoded`.
    pub(super) trouble: Option<Error>,
    keyed: Vec<(Color, Arc<Image>)>,
}

fn decode(path: &Path) -> Result<Decoded, Error> {
    if has_extension(path, &ASEPRITE) {
        Frames::of_aseprite(&read_bytes(path)?).map(Decoded::Aseprite).map_err(|cause| Error::new(path, cause))
    } else if has_extension(path, &SOUND) {
        read_sound(path).map(Decoded::Sound)
    } else {
        decode_image(path).map(Decoded::Image)
    }
}

/// The mixer's own decoder says whether it will play.
fn read_sound(path: &Path) -> Result<Arc<Vec<u8>>, Error> {
    if std::fs::metadata(path).is_ok_and(|metadata| metadata.len() > LARGEST_SOUND) {
        return Err(Error::new(path, "the sound is too large; the limit is 256 MiB"));
    }
    let bytes = read_bytes(path)?;
    let opened = kira::sound::streaming::StreamingSoundData::from_cursor(std::io::Cursor::new(bytes.clone()));
    match opened.map(|sound| sound.num_frames()) {
        Ok(0) => Err(Error::new(path, "this sound is empty")),
        Ok(_) => Ok(Arc::new(bytes)),
        Err(_) => Err(Error::new(path, "this is not a whole WAV (PCM) or Ogg Vorbis file")),
    }
}

fn decode_image(path: &Path) -> Result<Arc<Image>, Error> {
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

pub fn encode_png(size: Size, rgba: &[u8]) -> Vec<u8> {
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

impl MediaEntry {
    pub(super) fn read(path: &Path) -> Self {
        Self { stat: Stat::of(path), decoded: decode(path), trouble: None, keyed: Vec::new() }
    }

    /// A file that is half written or gone leaves its last good version in place. Returns whether that changed.
    pub(super) fn take_in(&mut self, Self { stat, decoded: read, .. }: Self) -> bool {
        self.stat = stat;
        self.trouble = read.clone().err().filter(|_| self.decoded.is_ok());
        let has_changed = self.trouble.is_none() && read != self.decoded;
        if has_changed {
            self.decoded = read;
            self.keyed.clear();
        }
        has_changed
    }
}

impl Files {
    fn entry(&mut self, path: &Path) -> &mut MediaEntry {
        self.media.entry(path.into()).or_insert_with(|| MediaEntry::read(path))
    }

    /// The files that gave these images.
    pub(crate) fn sources_of(&self, keys: &BTreeSet<ImageKey>) -> impl Iterator<Item = PathBuf> {
        let is_source = |entry: &MediaEntry| match &entry.decoded {
            Ok(Decoded::Image(image) | Decoded::Aseprite(Frames { image, .. })) => {
                entry.keyed.iter().map(|(_, keyed)| keyed).chain([image]).any(|image| keys.contains(&image.key()))
            }
            _ => false,
        };
        self.media.iter().filter(move |(_, entry)| is_source(entry)).map(|(path, _)| path.clone())
    }

    pub(crate) fn sound(&mut self, path: &Path) -> Result<Arc<Vec<u8>>, Error> {
        let decoded = has_extension(path, &SOUND).then(|| self.entry(path).decoded.clone()).transpose()?;
        let Some(Decoded::Sound(bytes)) = decoded else {
            return Err(Error::new(path, "a sound's name must end in .wav or .ogg"));
        };
        Ok(bytes)
    }

    /// An Aseprite file's, or those of a sheet with frames of this size.
    pub(crate) fn frames(&mut self, path: &Path, frame: Option<Size>) -> Result<Frames, Error> {
        match self.entry(path).decoded.clone()? {
            Decoded::Aseprite(frames) => Ok(frames),
            _ => Frames::of_sheet(self.image(path, None)?, frame).map_err(|cause| Error::new(path, cause)),
        }
    }

    /// With the pixels of the colour `key` made transparent.
    pub(crate) fn image(&mut self, path: &Path, key: Option<Color>) -> Result<Arc<Image>, Error> {
        let entry = self.entry(path);
        let Decoded::Image(image) = entry.decoded.clone()? else {
            return Err(Error::new(path, "this is not a PNG, JPEG, GIF, BMP or WebP image"));
        };
        let Some(key) = key else { return Ok(image) };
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
