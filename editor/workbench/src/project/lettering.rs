//! Reading `[font]`, and turning that and a game's texts into the pictures that the game writes with.

use super::settings::Reader;
use crate::files::{FONT, Typeface, has_extension};
use crate::words::normalised;
use serde::Deserialize;
use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};
use talus_sim::{Font, Glyph, Image, Point, Rect, Size};

pub const FONT_SIZES: std::ops::RangeInclusive<i32> = 4..=128;
/// The size at which the font below fills the built-in font's cells, and the row of those that its letters stand on.
const SPARE_SIZE: f32 = 10.0;
const BUILT_IN_BASELINE: i32 = 8;

/// It has the letters of European languages that the built-in font lacks.
static SPARE: LazyLock<Arc<Typeface>> =
    LazyLock::new(|| Arc::new(Typeface::new(epaint_default_fonts::HACK_REGULAR.into()).expect("the font is whole")));

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FontPlan {
    pub file: String,
    /// Of a TrueType or OpenType font.
    pub size: Option<i32>,
    pub smooth: Option<bool>,
    /// Of a sheet.
    pub frame: Option<[i32; 2]>,
    pub letters: Option<String>,
    pub outline: Option<bool>,
}

/// Where a game's letters come from.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Lettering {
    #[default]
    BuiltIn,
    Sheet(Arc<Font>),
    Outlines {
        typeface: Arc<Typeface>,
        size: i32,
        is_smooth: bool,
        has_outline: bool,
    },
}

impl FontPlan {
    pub fn is_sheet(&self) -> bool {
        !has_extension(self.file.as_ref(), &FONT)
    }

    /// Unless they are given, they are the printable ones of ASCII.
    pub fn letters(&self) -> String {
        self.letters
            .as_deref()
            .map_or_else(|| (' '..='~').collect(), |letters| normalised(letters).replace(['\r', '\n'], ""))
    }

    /// Unless it is given, the sheet has 16 by 6 of them.
    pub fn frame_in(&self, sheet: Size) -> Size {
        self.frame.map_or(Size::new(sheet.width / 16, sheet.height / 6), |[width, height]| Size::new(width, height))
    }
}

/// The size that suits a screen of this height.
pub fn usual_font_size(screen_height: i32) -> i32 {
    (screen_height / 24).clamp(9, 64)
}

/// Each letter is as wide as its pixels. All digits are as wide as the widest, so that a counter stands still.
fn font_of_sheet(image: Arc<Image>, frames: &[(Rect, u32)], letters: &str, has_outline: bool) -> Font {
    let cell = frames[0].0.size();
    let mut font = Font { line_height: cell.height + 1, space: (cell.width + 1) / 2, has_outline, ..Font::default() };
    for (letter, (frame, _)) in letters.chars().zip(frames) {
        let mut columns = frame.positions().filter(|at| image.pixel(*at)[3] > 0).map(|at| at.x);
        let Some(first) = columns.next() else { continue };
        let (left, right) = columns.fold((first, first), |(left, right), x| (left.min(x), right.max(x)));
        let picture = image.part(Rect { x: left, width: right - left + 1, ..*frame });
        font.glyphs.insert(
            letter.into(),
            Glyph { picture, offset: Point::ZERO, advance: right - left + 2, is_reversed: false },
        );
    }
    let widest = ('0'..='9').filter_map(|digit| font.letter(digit)).map(|glyph| glyph.advance).max().unwrap_or(0);
    for digit in '0'..='9' {
        if let Some(glyph) = font.glyphs.get_mut(&digit.to_string()) {
            glyph.offset.x = (widest - glyph.advance) / 2;
            glyph.advance = widest;
        }
    }
    // A sheet of capitals serves for small letters too.
    for (letter, glyph) in font.glyphs.clone() {
        font.glyphs.entry(letter.to_lowercase()).or_insert(glyph);
    }
    Font { images: Arc::new([(image.key(), image)].into()), ..font }
}

impl Reader<'_> {
    pub(super) fn lettering(&mut self, plan: &FontPlan, screen: Size) -> Option<Lettering> {
        let keys = ["font", "file"];
        let path = self.find(&plan.file);
        let has_outline = plan.outline.unwrap_or(true);
        let named = |error: talus_document::Error| format!("\"{}\": {}", plan.file, error.cause);
        if !plan.is_sheet() {
            let typeface = self.files.typeface(&path).map_err(named);
            let size =
                Some(plan.size.unwrap_or(usual_font_size(screen.height))).filter(|size| FONT_SIZES.contains(size));
            return Some(Lettering::Outlines {
                typeface: self.or_fault(&keys, typeface)?,
                size: self.or_fault(&["font", "size"], size.ok_or("`size` must be from 4 to 128 px".into()))?,
                is_smooth: plan.smooth.unwrap_or(true),
                has_outline,
            });
        }
        let image = self.files.image(&path, None).map_err(named);
        let frame = plan.frame_in(self.or_fault(&keys, image)?.size());
        let sheet = self.sheet(&["font", "frame"], &plan.file, Some(frame))?;
        let letters = plan.letters();
        if plan.letters.is_some() && letters.chars().count() > sheet.frames.len() {
            let cause = format!(
                "`letters` lists {} letters, but the picture has frames for only {}",
                letters.chars().count(),
                sheet.frames.len()
            );
            self.fault(&["font", "letters"], cause);
        }
        Some(Lettering::Sheet(Arc::new(font_of_sheet(sheet.image, &sheet.frames, &letters, has_outline))))
    }
}

/// Adds each letter of `texts` that `font` lacks and `typeface` has, and each word that is more than its letters.
fn add_glyphs(font: &mut Font, texts: &BTreeSet<&str>, typeface: &Typeface, size: f32, baseline: i32, is_smooth: bool) {
    let words: BTreeSet<_> = texts.iter().flat_map(|text| Font::words_in(text)).collect();
    let letters: BTreeSet<_> =
        words.iter().flat_map(|word| word.chars()).filter(|letter| typeface.has(*letter)).collect();
    let whole_words = words.into_iter().filter(|word| !word.is_ascii() && typeface.is_more_than_its_letters(word));
    for piece in letters.into_iter().map(String::from).chain(whole_words.map(String::from)) {
        if font.glyphs.contains_key(&piece) {
            continue;
        }
        let Some(drawn) = typeface.draw(&piece, size, is_smooth) else { continue };
        let offset = drawn.offset + Point::new(0, baseline);
        font.glyphs.insert(
            piece,
            Glyph { picture: drawn.image.whole(), offset, advance: drawn.advance, is_reversed: drawn.is_reversed },
        );
        Arc::make_mut(&mut font.images).insert(drawn.image.key(), Arc::new(drawn.image));
    }
}

impl Lettering {
    /// The font for a game that shows these texts. `None` if the built-in one has all that they need.
    pub(crate) fn font_for(&self, texts: &BTreeSet<&str>) -> Option<Arc<Font>> {
        match self {
            Self::Sheet(font) => Some(font.clone()),
            Self::BuiltIn => {
                let mut font = Font::built_in().clone();
                if texts.iter().all(|text| font.lacking_in(text).next().is_none()) {
                    return None;
                }
                add_glyphs(&mut font, texts, &SPARE, SPARE_SIZE, BUILT_IN_BASELINE, true);
                Some(Arc::new(font))
            }
            Self::Outlines { typeface, size, is_smooth, has_outline } => {
                let size = *size as f32;
                let (baseline, line_height) = typeface.line(size);
                let space = typeface.draw(" ", size, true).map_or(line_height / 3, |space| space.advance);
                let mut font =
                    Font { line_height: line_height + 1, space, has_outline: *has_outline, ..Font::default() };
                // Numbers, keys, addresses and messages are put together while the game runs.
                let ascii: String = (' '..='~').collect();
                let texts = texts.iter().copied().chain([ascii.as_str()]).collect();
                add_glyphs(&mut font, &texts, typeface, size, baseline, *is_smooth);
                Some(Arc::new(font))
            }
        }
    }
}
