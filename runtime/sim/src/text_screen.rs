//! Text and pictures over the game, for its HUD and its menus.

use crate::{
    Color, Command, Font, Frame, Images, Media, PIXEL, Picture, Point, Quad, Rect, Scene, Size, Sprite, Subpixels,
    TileArt, Widget,
};
use std::sync::Arc;

/// The height in units that layouts are made for.
const USUAL_HEIGHT: i32 = 360;
/// A screen of fewer pixels than this has units that are smaller than its pixels.
const LEAST_HEIGHT: i32 = 160;
const MOST_LINES: usize = 40;

/// A scene that covers the screen. Positions are in *units*. A unit is a whole number of the game's pixels, so that what is
/// drawn here matches the game's own art, and the screen is 160 to 540 units high.
pub struct TextScreen<'a> {
    scene: Scene,
    /// In subpixels.
    unit: i32,
    font: Option<&'a Font>,
    media: &'a Media,
    language: usize,
}

impl<'a> TextScreen<'a> {
    pub const INK: Color = Color::rgb(0x1c1626);
    pub const GOLD: Color = Color::rgb(0xffd95a);
    pub const FAINT: Color = Color::rgb(0xb5a8c4);

    /// The alpha of a veil over title art, which needs little darkening.
    pub const FAINT_VEIL: u8 = 60;

    /// `language` is an index of the media's languages.
    pub fn over(frame: &Frame, media: &'a Media, language: usize) -> Self {
        let font = media.font.as_deref();
        let mut images = vec![Font::built_in().images.clone(), media.images.clone()];
        images.extend(font.map(|font| font.images.clone()));
        let height = frame.size.height;
        let unit = if height < LEAST_HEIGHT {
            height * PIXEL / LEAST_HEIGHT
        } else {
            ((height + USUAL_HEIGHT / 2) / USUAL_HEIGHT).max(1) * PIXEL
        };
        Self {
            scene: Scene { screen: Rect::of_size(frame.size), images, ..Scene::default() },
            unit: unit.max(1),
            font,
            media,
            language,
        }
    }

    /// Lets [`Self::picture`] show parts of these images.
    pub fn with_images(mut self, images: Arc<Images>) -> Self {
        self.scene.images.push(images);
        self
    }

    /// `text` in the player's language.
    pub fn say<'t>(&self, text: &'t str) -> &'t str
    where
        'a: 't,
    {
        self.media.say(text, self.language)
    }

    /// The same, with each `{}` replaced by the next value.
    pub fn say_with(&self, text: &str, values: &[&dyn ToString]) -> String {
        let mut parts = self.say(text).split("{}");
        let mut said = parts.next().unwrap_or("").to_owned();
        for (index, part) in parts.enumerate() {
            said.extend(values.get(index).map(|value| value.to_string()));
            said += part;
        }
        said
    }

    /// In the game's pixels.
    pub fn pixels(&self) -> Size {
        self.scene.screen.size()
    }

    pub fn size(&self) -> Size {
        let size = self.to_units(Point::new(self.pixels().width, self.pixels().height));
        Size::new(size.x, size.y)
    }

    pub fn to_units(&self, pixels: Point) -> Point {
        Point::new(pixels.x * PIXEL / self.unit, pixels.y * PIXEL / self.unit)
    }

    /// The size of text that stands out: 2, or 1 on a screen that has no room for that.
    pub fn large(&self) -> i32 {
        if self.size().height >= 300 { 2 } else { 1 }
    }

    fn quad(&self, area: Rect) -> Quad {
        let across = Subpixels::new(area.width * self.unit, 0);
        let down = Subpixels::new(0, area.height * self.unit);
        Quad { corner: Subpixels::new(area.x, area.y) * self.unit, across, down }
    }

    pub fn shade(&mut self, area: Rect, color: Color) {
        self.scene.commands.push(Command::Fill(self.quad(area), color));
    }

    /// Shades the whole screen.
    pub fn veil(&mut self, alpha: u8) {
        self.shade(Rect::of_size(self.size()).grown(1), Self::INK.with_alpha(alpha));
    }

    pub fn outline(&mut self, area: Rect, color: Color) {
        for edge in [
            Rect { height: 1, ..area },
            Rect { y: area.bottom() - 1, height: 1, ..area },
            Rect { width: 1, ..area },
            Rect { x: area.right() - 1, width: 1, ..area },
        ] {
            self.shade(edge, color);
        }
    }

    /// A framed box to write on.
    pub fn panel(&mut self, area: Rect) {
        self.shade(area, Self::INK.with_alpha(225));
        self.outline(area.grown(-2), Color::rgb(0x8c8289));
    }

    /// With a unit for each of its pixels, from its top left corner.
    pub fn picture(&mut self, picture: Picture, corner: Point) {
        self.picture_in(picture, Rect::at(corner, picture.source.size()));
    }

    pub fn picture_in(&mut self, picture: Picture, area: Rect) {
        self.scene.sprite(picture, self.quad(area));
    }

    pub(crate) fn fill_pixels(&mut self, pixels: Rect, color: Color) {
        self.scene.fill(pixels, color);
    }

    /// In the game's pixels, and not in units.
    pub fn art(&mut self, art: &TileArt, millis: u64, pixels: Rect, tint: Color) {
        if let Some(picture) = art.picture_at(millis) {
            self.scene.commands.push(Command::Sprite(Sprite { picture, quad: Quad::of(pixels), tint }));
        }
    }

    fn font(&self) -> &'a Font {
        self.font.unwrap_or(Font::built_in())
    }

    /// The subpixels for each pixel of the font. A project's own font is enlarged by the whole number that comes nearest
    /// to the built-in font at `size`.
    fn dot(&self, size: i32) -> i32 {
        let Some(font) = self.font else { return size * self.unit };
        let wanted = size * Font::built_in().line_height * self.unit;
        let own = font.line_height.max(1) * PIXEL;
        ((wanted + own / 3) / own).max(1) * PIXEL
    }

    fn dots_to_units(&self, dots: i32, size: i32) -> i32 {
        ((i64::from(dots) * i64::from(self.dot(size)) + i64::from(self.unit) - 1) / i64::from(self.unit)).min(1 << 20)
            as i32
    }

    pub fn width_of(&self, line: &str, size: i32) -> i32 {
        self.dots_to_units(self.font().width_of(line), size)
    }

    pub fn line_height(&self, size: i32) -> i32 {
        self.dots_to_units(self.font().line_height, size)
    }

    fn write_at(&mut self, line: &str, corner: Subpixels, dot: i32, color: Color) {
        let font = self.font();
        let mut glyphs = font.lay_out(line);
        glyphs.retain(|(x, _)| i64::from(*x) * i64::from(dot) < i64::from(2 * self.pixels().width * PIXEL));
        let around = [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1)].into_iter().filter(|_| font.has_outline);
        let outline = around.map(|(x, y)| (Subpixels::new(x, y) * dot.min(2 * self.unit), Self::INK));
        for (shift, tint) in outline.chain([(Subpixels::ZERO, color)]) {
            for (x, glyph) in &glyphs {
                let size = glyph.picture.source.size();
                let corner = corner + shift + Subpixels::new(x + glyph.offset.x, glyph.offset.y) * dot;
                let quad = Quad {
                    corner,
                    across: Subpixels::new(size.width * dot, 0),
                    down: Subpixels::new(0, size.height * dot),
                };
                self.scene.commands.push(Command::Sprite(Sprite { picture: glyph.picture, quad, tint }));
            }
        }
    }

    /// One line, from its top left corner.
    pub fn write(&mut self, line: &str, corner: Point, size: i32, color: Color) {
        self.write_at(line, Subpixels::new(corner.x, corner.y) * self.unit, self.dot(size), color);
    }

    /// A widget's lines. `place` gives their area from their size, both in the game's pixels.
    pub(crate) fn block(&mut self, text: &str, widget: &Widget, place: impl Fn(Size) -> Rect) -> Rect {
        let font = self.font();
        let dot = widget.zoom * if self.font.is_some() { PIXEL } else { self.unit };
        let lines = broken(text, self.pixels().width * PIXEL / dot, font);
        let width = lines.iter().map(|line| font.width_of(line)).max().unwrap_or(0);
        let area = place(Size::new(width * dot / PIXEL, lines.len() as i32 * font.line_height * dot / PIXEL));
        for (row, line) in (0..).zip(&lines) {
            let indent = (width - font.width_of(line)) * i32::from(widget.anchor % 3) / 2;
            self.write_at(
                line,
                area.corner().to_subpixels() + Subpixels::new(indent, row * font.line_height) * dot,
                dot,
                widget.color,
            );
        }
        area
    }

    /// Broken to fit `width`.
    pub fn wrapped(&self, text: &str, width: i32, size: i32) -> Vec<String> {
        broken(text, width * self.unit / self.dot(size), self.font())
    }

    /// Centred lines from `top` down. Returns the top of the line that would come next.
    pub fn centred(&mut self, text: &str, top: i32, size: i32, color: Color) -> i32 {
        let width = self.size().width;
        let mut y = top;
        for line in self.wrapped(text, width - 12 * size, size) {
            self.write(&line, Point::new((width - self.width_of(&line, size)) / 2, y), size, color);
            y += self.line_height(size);
        }
        y
    }

    pub fn finish(self) -> Scene {
        self.scene
    }
}

/// Lines of at most `width` pixels of the font. A word that is wider than that, as a sentence in Japanese may be, is broken
/// between its letters.
fn broken(text: &str, width: i32, font: &Font) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in text.lines() {
        for (index, word) in paragraph.split(' ').enumerate() {
            match lines.last_mut() {
                Some(line) if index > 0 && font.width_of(&format!("{line} {word}")) <= width => {
                    *line += &format!(" {word}")
                }
                _ if font.width_of(word) <= width => lines.push(word.into()),
                _ => break_word(word, width, font, &mut lines),
            }
            if lines.len() >= MOST_LINES {
                lines.truncate(MOST_LINES);
                return lines;
            }
        }
    }
    lines
}

fn break_word(word: &str, width: i32, font: &Font, lines: &mut Vec<String>) {
    let mut room = 0;
    for letter in word.chars() {
        let advance = font.width_of(letter.encode_utf8(&mut [0; 4])).max(1);
        match lines.last_mut() {
            Some(line) if advance <= room => line.push(letter),
            _ => {
                lines.push(letter.into());
                room = width;
            }
        }
        room -= advance;
    }
}
