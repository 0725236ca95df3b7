//! Text over the game, in the built-in font, for menus and messages.

use crate::{Color, Command, Frame, Image, Images, PIXEL, Picture, Point, Quad, Rect, Scene, Size, Sprite, Subpixels};
use std::sync::{Arc, LazyLock};

static FONT: LazyLock<Arc<Image>> = LazyLock::new(|| Arc::new(Image::from_png(include_bytes!("../font.png"))));
static FONT_IMAGES: LazyLock<Arc<Images>> = LazyLock::new(|| Arc::new([(FONT.key(), FONT.clone())].into()));

const GLYPH: Size = Size::new(6, 10);
const GLYPHS_IN_A_ROW: u32 = 16;

/// A scene that covers the screen. Positions are in font pixels, which grow with the game's resolution.
pub struct TextScreen {
    scene: Scene,
    /// Subpixels in a font pixel.
    unit: i32,
}

/// The font has Latin-1. Typographic marks show as their plain cousins, and other letters as `?`.
fn glyph(letter: char) -> Picture {
    let index = match letter {
        ' '..='~' => u32::from(letter) - 0x20,
        '\u{a0}'..='\u{ff}' => u32::from(letter) - 0x40,
        '‘' | '’' => return glyph('\''),
        '“' | '”' => return glyph('"'),
        '–' | '—' => return glyph('-'),
        _ => return glyph('?'),
    };
    let cell = crate::CellPos::new((index % GLYPHS_IN_A_ROW) as i32, (index / GLYPHS_IN_A_ROW) as i32);
    FONT.part(Rect::at(GLYPH.corner_of(cell), GLYPH))
}

impl TextScreen {
    /// In font pixels, at any resolution.
    pub const HEIGHT: i32 = 360;
    pub const INK: Color = Color::rgb(0x1c1626);
    pub const GOLD: Color = Color::rgb(0xffd95a);
    pub const FAINT: Color = Color::rgb(0xb5a8c4);

    pub fn over(frame: &Frame) -> Self {
        let scene = Scene { screen: Rect::of_size(frame.size), images: vec![FONT_IMAGES.clone()], ..Scene::default() };
        Self { scene, unit: (frame.size.height * PIXEL / Self::HEIGHT).max(1) }
    }

    /// Lets [`Self::picture`] show parts of these images.
    pub fn with_images(mut self, images: Arc<Images>) -> Self {
        self.scene.images.push(images);
        self
    }

    pub fn size(&self) -> Size {
        Size::new(self.scene.screen.width * PIXEL / self.unit, Self::HEIGHT)
    }

    fn quad(&self, area: Rect) -> Quad {
        let (across, down) = (Subpixels::new(area.width * self.unit, 0), Subpixels::new(0, area.height * self.unit));
        Quad { corner: Subpixels::new(area.x, area.y) * self.unit, across, down }
    }

    pub fn shade(&mut self, area: Rect, color: Color) {
        self.scene.commands.push(Command::Fill(self.quad(area), color));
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

    /// At its own size, from its top left corner.
    pub fn picture(&mut self, picture: Picture, corner: Point) {
        self.scene.sprite(picture, self.quad(Rect::at(corner, picture.source.size())));
    }

    pub fn width_of(text: &str, size: i32) -> i32 {
        text.chars().take(1 << 16).count() as i32 * GLYPH.width * size
    }

    /// One outlined line, from its top left corner.
    pub fn write(&mut self, text: &str, corner: Point, size: i32, color: Color) {
        let fitting = (self.size().width / GLYPH.width) as usize;
        let outline =
            [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1)].map(|(x, y)| (Point::new(x, y) * size.min(2), Self::INK));
        for (shift, tint) in outline.into_iter().chain([(Point::ZERO, color)]) {
            for (column, letter) in (0..).zip(text.chars().take(fitting)) {
                let at = corner + Point::new(column * GLYPH.width * size, 0) + shift;
                let quad = self.quad(Rect::at(at, Size::new(GLYPH.width * size, GLYPH.height * size)));
                self.scene.commands.push(Command::Sprite(Sprite { picture: glyph(letter), quad, tint }));
            }
        }
    }

    /// Broken between words to fit `width`, as many lines as a screen holds.
    pub fn wrapped(text: &str, width: i32, size: i32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for paragraph in text.lines() {
            for (index, word) in paragraph.split(' ').enumerate() {
                match lines.last_mut() {
                    Some(line) if index > 0 && Self::width_of(&format!("{line} {word}"), size) <= width => {
                        *line += &format!(" {word}")
                    }
                    _ => lines.push(word.into()),
                }
            }
        }
        lines.truncate((Self::HEIGHT / (GLYPH.height + 2)) as usize - 4);
        lines
    }

    /// Centred lines from `top` down.
    pub fn centred(&mut self, text: &str, top: i32, size: i32, color: Color) {
        let width = self.size().width;
        for (row, line) in (0..).zip(Self::wrapped(text, width - 4 * GLYPH.width * size, size)) {
            let corner = Point::new((width - Self::width_of(&line, size)) / 2, top + row * (GLYPH.height + 2) * size);
            self.write(&line, corner, size, color);
        }
    }

    pub fn finish(self) -> Scene {
        self.scene
    }
}
