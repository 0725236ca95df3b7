//! Fonts as pictures. The editor shapes and draws a project's words when it builds the game, so a game needs no font
//! library, and its text is the same everywhere.

use crate::{CellPos, Image, Images, Picture, Point, Rect, Size};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Font {
    /// From one line's top to the next one's.
    pub line_height: i32,
    /// The width of a space.
    pub space: i32,
    pub has_outline: bool,
    /// Single letters, and whole words, whose letters may join or change places.
    pub glyphs: BTreeMap<String, Glyph>,
    pub images: Arc<Images>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glyph {
    pub picture: Picture,
    /// From the pen, which is at the top of the line, to the picture's top left corner.
    pub offset: Point,
    pub advance: i32,
    /// Whether its script runs from right to left.
    pub is_reversed: bool,
}

/// It has Latin-1, and shows typographic marks as their plain cousins.
static BUILT_IN: LazyLock<Font> = LazyLock::new(|| {
    const CELL: Size = Size::new(6, 10);
    const COLUMNS: i32 = 16;
    let image = Arc::new(Image::from_png(include_bytes!("../font.png")));
    let mut glyphs = BTreeMap::new();
    for (index, letter) in (0..).zip((' '..='\u{7f}').chain('\u{a0}'..='\u{ff}')) {
        let picture = image.part(Rect::at(CELL.corner_of(CellPos::new(index % COLUMNS, index / COLUMNS)), CELL));
        glyphs.insert(
            letter.to_string(),
            Glyph { picture, offset: Point::ZERO, advance: CELL.width, is_reversed: false },
        );
    }
    for (mark, plain) in [("‘", "'"), ("’", "'"), ("“", "\""), ("”", "\""), ("–", "-"), ("—", "-")] {
        glyphs.insert(mark.into(), glyphs[plain]);
    }
    Font {
        line_height: CELL.height + 2,
        space: CELL.width,
        has_outline: true,
        glyphs,
        images: Arc::new([(image.key(), image)].into()),
    }
});

impl Font {
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    pub fn letter(&self, letter: char) -> Option<&Glyph> {
        self.glyphs.get(&*letter.encode_utf8(&mut [0; 4]))
    }

    /// What lies between spaces, line ends and the values that are filled in.
    pub fn words_in(text: &str) -> impl Iterator<Item = &str> {
        let fixed_parts = text.split('{').map(|part| part.split_once('}').map_or(part, |(_, rest)| rest));
        fixed_parts.flat_map(|part| part.split([' ', '\n', '\r', '\t'])).filter(|word| !word.is_empty())
    }

    pub fn lacking_in<'a>(&'a self, text: &'a str) -> impl Iterator<Item = char> + 'a {
        let spelt_out = Self::words_in(text).filter(|word| !self.glyphs.contains_key(*word));
        spelt_out.flat_map(str::chars).filter(|letter| self.letter(*letter).is_none() && !letter.is_whitespace())
    }

    /// A word as one glyph if the font has that, and else letter by letter. The editor reports the letters that are missing.
    fn glyphs_of<'a>(&'a self, word: &'a str) -> impl Iterator<Item = &'a Glyph> {
        // A number or a colon may have been put before or after it while the game ran.
        let is_added = |letter: char| letter.is_ascii_digit() || letter.is_ascii_punctuation();
        let core = if self.glyphs.contains_key(word) { word } else { word.trim_matches(is_added) };
        let (before, whole, after) = match (self.glyphs.get(core), word.split_once(core)) {
            (Some(whole), Some((before, after))) if whole.is_reversed => (after, Some(whole), before),
            (Some(whole), Some((before, after))) => (before, Some(whole), after),
            _ => (word, None, ""),
        };
        let stand_in =
            |letter: char| BUILT_IN.letter(if letter.is_whitespace() { ' ' } else { letter }).or(BUILT_IN.letter('?'));
        let letters = move |part: &'a str| {
            part.chars().filter_map(move |letter| self.letter(letter).or_else(|| stand_in(letter)))
        };
        letters(before).chain(whole).chain(letters(after))
    }

    pub(crate) fn width_of(&self, line: &str) -> i32 {
        let width_of_word =
            |word| self.glyphs_of(word).map(|glyph| glyph.advance).fold(self.space, i32::saturating_add);
        line.split(' ').map(width_of_word).fold(-self.space, i32::saturating_add).min(1 << 20)
    }

    /// The line's glyphs from left to right, each with its distance from the line's left end.
    pub(crate) fn lay_out<'a>(&'a self, line: &'a str) -> Vec<(i32, &'a Glyph)> {
        let is_reversed = |word: &&str| self.glyphs_of(word).any(|glyph| glyph.is_reversed);
        let mut words: Vec<_> = line.split(' ').collect();
        let runs_leftward = words.iter().find(|word| word.chars().any(char::is_alphabetic)).is_some_and(is_reversed);
        // Each run of words in the other direction is turned round within the line.
        for run in words.chunk_by_mut(|a, b| is_reversed(a) == is_reversed(b)) {
            if is_reversed(&run[0]) != runs_leftward {
                run.reverse();
            }
        }
        if runs_leftward {
            words.reverse();
        }
        let mut placed = Vec::new();
        let mut pen = 0_i32;
        for word in words {
            for glyph in self.glyphs_of(word) {
                placed.push((pen, glyph));
                pen = pen.saturating_add(glyph.advance);
            }
            pen = pen.saturating_add(self.space);
        }
        placed
    }
}
