//! Images, Aseprite files, fonts and sounds. The editor never changes them.

use super::sound::read_sound;
use super::{FONT, Files, Frames, Stat, Typeface, aseprite, files_of, has_extension, is_series, read_bytes};
use base64::Engine;
use image::{ImageDecoder, ImageEncoder};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use talus_document::{Error, Node};
use talus_sim::{Color, Image, ImageKey, Size};

const LONGEST_SIDE: u32 = 16_384;
const MOST_SHARED_BYTES: usize = 2 << 30;

pub(crate) const ASEPRITE: [&str; 2] = ["aseprite", "ase"];
pub(crate) const SOUND: [&str; 4] = ["wav", "ogg", "oga", "mp3"];

#[derive(Clone, PartialEq)]
enum Decoded {
    Image(Arc<Image>),
    /// With its first frame alone, which is what it is as a tileset or an image layer.
    Aseprite(Frames, Arc<Image>),
    /// As it is on disk.
    Sound(Arc<Vec<u8>>),
    Font(Arc<Typeface>),
    /// The files in a folder.
    Listing(Vec<PathBuf>),
}

/// In place of a file's name, it stands for the list of all the files in its folder.
const ALL_FILES: &str = "*";

pub(super) fn is_listing(path: &Path) -> bool {
    path.ends_with(ALL_FILES)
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
    if is_listing(path) {
        let entries = path.with_file_name("").read_dir().into_iter().flatten().flatten();
        let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        let files = BTreeSet::from_iter(shown.map(|entry| entry.path()).filter(|path| !path.is_dir()));
        Ok(Decoded::Listing(files.into_iter().collect()))
    } else if has_extension(path, &ASEPRITE) {
        let frames = aseprite::frames_of(&read_bytes(path)?).map_err(|cause| Error::new(path, cause))?;
        let first = frames.first();
        Ok(Decoded::Aseprite(frames, first))
    } else if has_extension(path, &FONT) {
        let typeface = Typeface::new(read_bytes(path)?).map_err(|cause| Error::new(path, cause))?;
        Ok(Decoded::Font(Arc::new(typeface)))
    } else if has_extension(path, &SOUND) {
        read_sound(path).map(Decoded::Sound)
    } else {
        decode_image(&read_bytes(path)?).map(Decoded::Image).map_err(|cause| Error::new(path, cause))
    }
}

fn decode_image(bytes: &[u8]) -> Result<Arc<Image>, String> {
    let unreadable =
        |error: &dyn std::fmt::Display| format!("this is not a whole PNG, JPEG, GIF, BMP or WebP image: {error}");
    let reader = image::ImageReader::new(std::io::Cursor::new(bytes))
        .with_guessed_format()
        .map_err(|error| unreadable(&error))?;
    let decoder = reader.into_decoder().map_err(|error| unreadable(&error))?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > LONGEST_SIDE || width.min(height) == 0 {
        return Err(format!("the image is {width}x{height} px; the limit is 1 to 16,384 px a side"));
    }
    let pixels = image::DynamicImage::from_decoder(decoder).map_err(|error| unreadable(&error))?.into_rgba8();
    Ok(Arc::new(Image::new(Size::new(width as i32, height as i32), pixels.into_raw())))
}

fn without_color(image: &Image, key: Color) -> Arc<Image> {
    let shown = |at| Some(image.pixel(at)).filter(|pixel| *pixel != key.with_alpha(255).0).unwrap_or_default();
    Arc::new(Image::from_fn(image.size(), shown))
}

/// An image that a Tiled file holds in itself, with the element and the transparent colour that it was made from.
#[derive(Clone)]
pub(super) struct EmbeddedImage {
    data: Arc<Node>,
    key: Option<Color>,
    image: Result<Arc<Image>, String>,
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

    /// The files in a folder, in order of name. From now on, it is noticed when one comes or goes.
    pub(crate) fn listed(&mut self, folder: &Path) -> Vec<PathBuf> {
        match &self.entry(&folder.join(ALL_FILES)).decoded {
            Ok(Decoded::Listing(files)) => files.clone(),
            _ => Vec::new(),
        }
    }

    /// The files that gave these images.
    pub(crate) fn sources_of(&self, keys: &BTreeSet<ImageKey>) -> impl Iterator<Item = PathBuf> {
        let is_source = |entry: &MediaEntry| match &entry.decoded {
            Ok(Decoded::Aseprite(frames, _)) if keys.contains(&frames.image.key()) => true,
            Ok(Decoded::Image(image) | Decoded::Aseprite(_, image)) => {
                entry.keyed.iter().map(|(_, keyed)| keyed).chain([image]).any(|image| keys.contains(&image.key()))
            }
            _ => false,
        };
        self.media.iter().filter(move |(_, entry)| is_source(entry)).map(|(path, _)| path.clone())
    }

    pub(crate) fn sound(&mut self, path: &Path) -> Result<Arc<Vec<u8>>, Error> {
        let decoded = has_extension(path, &SOUND).then(|| self.entry(path).decoded.clone()).transpose()?;
        let Some(Decoded::Sound(bytes)) = decoded else {
            return Err(Error::new(path, "a sound's name must end in .wav, .ogg or .mp3"));
        };
        Ok(bytes)
    }

    pub(crate) fn typeface(&mut self, path: &Path) -> Result<Arc<Typeface>, Error> {
        match self.entry(path).decoded.clone()? {
            Decoded::Font(typeface) => Ok(typeface),
            _ => Err(Error::new(path, "a font's name must end in .ttf or .otf")),
        }
    }

    /// An Aseprite file's, a series of files', or those of a sheet with frames of this size.
    pub(crate) fn frames(&mut self, path: &Path, frame: Option<Size>) -> Result<Frames, Error> {
        if is_series(path) {
            self.listed(if path.is_dir() { path } else { path.parent().unwrap_or(path) });
            let named = |error: Error| Error::new(path, format!("{}: {}", super::file_name(&error.path), error.cause));
            let images = files_of(path)
                .iter()
                .map(|file| self.image(file, None))
                .collect::<Result<Vec<_>, _>>()
                .map_err(named)?;
            return Frames::of_images(&images).map_err(|cause| Error::new(path, cause));
        }
        match self.entry(path).decoded.clone()? {
            Decoded::Aseprite(frames, _) => Ok(frames),
            _ => Frames::of_sheet(self.image(path, None)?, frame).map_err(|cause| Error::new(path, cause)),
        }
    }

    /// With the pixels of the colour `key` made transparent.
    pub(crate) fn image(&mut self, path: &Path, key: Option<Color>) -> Result<Arc<Image>, Error> {
        let entry = self.entry(path);
        let (Decoded::Image(image) | Decoded::Aseprite(_, image)) = entry.decoded.clone()? else {
            return Err(Error::new(path, "this is not a PNG, JPEG, GIF, BMP or WebP image"));
        };
        let Some(key) = key else { return Ok(image) };
        if let Some((_, keyed)) = entry.keyed.iter().find(|(color, _)| *color == key) {
            return Ok(keyed.clone());
        }
        let keyed = without_color(&image, key);
        entry.keyed.push((key, keyed.clone()));
        Ok(keyed)
    }

    /// The image whose file the element `data` holds in base64.
    pub(crate) fn embedded_image(&mut self, data: &Arc<Node>, key: Option<Color>) -> Result<Arc<Image>, String> {
        if let Some(known) =
            self.embedded.get(&data.id()).filter(|known| Arc::ptr_eq(&known.data, data) && known.key == key)
        {
            return known.image.clone();
        }
        let letters: String = data.text.split_ascii_whitespace().collect();
        let bytes = base64::engine::general_purpose::STANDARD.decode(letters);
        let image =
            bytes.map_err(|error| format!("it is not valid base64: {error}")).and_then(|bytes| decode_image(&bytes));
        let image = image.map(|image| key.map_or(image.clone(), |key| without_color(&image, key)));
        self.embedded.insert(data.id(), EmbeddedImage { data: data.clone(), key, image: image.clone() });
        image
    }

    /// Takes over the images that a clone has decoded, as long as all of them together are not too large to keep.
    pub(crate) fn share_media_of(&mut self, other: Self) {
        let bytes_of = |entry: &MediaEntry| match &entry.decoded {
            Ok(Decoded::Image(image) | Decoded::Aseprite(Frames { image, .. }, _)) => image.rgba().len(),
            Ok(Decoded::Sound(_) | Decoded::Font(_) | Decoded::Listing(_)) | Err(_) => 0,
        };
        if other.media.values().map(bytes_of).sum::<usize>() <= MOST_SHARED_BYTES {
            self.media = other.media;
        } else {
            self.media.clear();
        }
    }
}
