//! A TrueType or OpenType font: shaping a word with it, and drawing that into pixels.

use std::sync::Arc;
use talus_sim::{Image, Point, Rect};

pub(crate) const FONT: [&str; 3] = ["ttf", "otf", "ttc"];
const UNREADABLE: &str = "this is not a whole TrueType or OpenType font";
/// In pixels. A longer word is left to its single letters.
const WIDEST_WORD: i32 = 4096;

pub struct Typeface {
    bytes: Arc<Vec<u8>>,
    outlines: fontdue::Font,
    shaper: harfrust::Font,
}

/// White pixels, whose alpha says how much of each the letters cover.
pub(crate) struct Lettered {
    pub(crate) image: Image,
    /// From the pen, which is on the baseline, to the image's top left corner.
    pub(crate) offset: Point,
    pub(crate) advance: i32,
    pub(crate) is_reversed: bool,
}

impl PartialEq for Typeface {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl std::fmt::Debug for Typeface {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Typeface({:?})", self.outlines.name())
    }
}

impl Typeface {
    pub(crate) fn new(bytes: Vec<u8>) -> Result<Self, String> {
        let outlines = fontdue::Font::from_bytes(&*bytes, fontdue::FontSettings::default()).or(Err(UNREADABLE))?;
        let bytes = Arc::new(bytes);
        let shared: Arc<dyn AsRef<[u8]> + Send + Sync> = bytes.clone();
        let shaper = harfrust::Font::new(harfrust::font::Blob::from(shared), 0).ok_or(UNREADABLE)?;
        Ok(Self { bytes, outlines, shaper })
    }

    pub fn bytes(&self) -> &Arc<Vec<u8>> {
        &self.bytes
    }

    pub(crate) fn has(&self, letter: char) -> bool {
        self.outlines.has_glyph(letter)
    }

    /// How far letters of this size reach above the baseline, and the height of a line.
    pub(crate) fn line(&self, size: f32) -> (i32, i32) {
        let metrics = self.outlines.horizontal_line_metrics(size);
        let (ascent, descent) = metrics.map_or((size, 0.0), |metrics| (metrics.ascent, -metrics.descent));
        let [ascent, descent] = [ascent, descent].map(|length| length.clamp(0.0, 2.0 * size).round() as i32);
        (ascent, (ascent + descent).max(1))
    }

    fn shaped(&self, word: &str) -> Option<harfrust::Buffer> {
        let mut buffer = harfrust::Buffer::new();
        buffer.push_str(word);
        buffer.guess_segment_properties();
        harfrust::shape(&harfrust::ShaperFont::new(&self.shaper), &mut buffer, harfrust::ShapeOptions::new()).ok()?;
        buffer.glyph_infos().iter().all(|glyph| glyph.glyph_id != 0).then_some(buffer)
    }

    /// Whether its letters join, change places or carry marks, so that it must be drawn as a whole.
    pub(crate) fn is_more_than_its_letters(&self, word: &str) -> bool {
        let Some(shaped) = self.shaped(word) else { return false };
        let plain = word.chars().map(|letter| u32::from(self.outlines.lookup_glyph_index(letter)));
        !shaped.glyph_infos().iter().map(|glyph| glyph.glyph_id).eq(plain)
            || shaped.glyph_positions().iter().any(|place| place.x_advance == 0 || place.y_offset != 0)
    }

    /// `None` if the font lacks a letter of it. Without `is_smooth`, each pixel is either covered or not.
    pub(crate) fn draw(&self, word: &str, size: f32, is_smooth: bool) -> Option<Lettered> {
        let shaped = self.shaped(word)?;
        let pixels = |units: i32| (units as f32 * self.outlines.scale_factor(size)).clamp(-1e4, 1e4);
        let mut pen = 0.0;
        let mut glyphs = Vec::new();
        for (glyph, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let index = u16::try_from(glyph.glyph_id).ok().filter(|index| *index < self.outlines.glyph_count())?;
            let metrics = self.outlines.metrics_indexed(index, size);
            if metrics.width.max(metrics.height) > 8 * size as usize || pen > WIDEST_WORD as f32 {
                return None;
            }
            let x = (pen + pixels(place.x_offset)).round() as i32 + metrics.xmin;
            let y = -(pixels(place.y_offset).round() as i32 + metrics.ymin + metrics.height as i32);
            let area = Rect::new(x, y, metrics.width as i32, metrics.height as i32);
            glyphs.push((area, self.outlines.rasterize_indexed(index, size).1));
            pen += pixels(place.x_advance);
        }
        let inked = glyphs.iter().fold(Rect::default(), |all, (area, _)| all.union(*area));
        let whole = Rect { width: inked.width.clamp(1, WIDEST_WORD), height: inked.height.clamp(1, 1024), ..inked };
        let image = Image::from_fn(whole.size(), |at| {
            let at = at + whole.corner();
            let covering = glyphs.iter().filter(|(area, _)| area.contains(at));
            let values = covering.map(|(area, values)| values[((at.y - area.y) * area.width + at.x - area.x) as usize]);
            let alpha = values.fold(0, u8::saturating_add);
            [255, 255, 255, if is_smooth { alpha } else { 255 * u8::from(alpha >= 112) }]
        });
        let is_reversed =
            shaped.direction() == harfrust::Direction::RightToLeft && word.chars().any(char::is_alphabetic);
        Some(Lettered { image, offset: whole.corner(), advance: pen.round() as i32, is_reversed })
    }
}
