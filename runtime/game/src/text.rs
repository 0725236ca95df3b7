//! Text over the game, in the built-in font, for menus and messages.

use crate::art::ART;
use talus_sim::{Color, Command, Frame, Point, Quad, Rect, Scene, Size, Sprite};

const GLYPH: Size = Size::new(6, 10);
const GLYPHS_IN_A_ROW: i32 = 16;
/// The height of the screen at which a font pixel is one game pixel.
const NATURAL_HEIGHT: i32 = 360;

/// A scene that covers the screen. Positions are in font pixels, which grow with the game's resolution.
pub struct TextScreen {
    scene: Scene,
    /// Subpixels in a font pixel.
    unit: i32,
}

impl TextScreen {
    pub fn over(frame: &Frame) -> Self {
        let scene = Scene { screen: Rect::of_size(frame.size), images: vec![ART.images.clone()], ..Scene::default() };
        Self { scene, unit: (frame.size.height * talus_sim::PIXEL / NATURAL_HEIGHT).max(1) }
    }

    pub fn size(&self) -> Size {
        Size::new(self.scene.screen.width * talus_sim::PIXEL / self.unit, NATURAL_HEIGHT)
    }

    fn quad(&self, area: Rect) -> Quad {
        let (across, down) = (Point::new(area.width * self.unit, 0), Point::new(0, area.height * self.unit));
        Quad { corner: area.corner() * self.unit, across, down }
    }

    pub fn shade(&mut self, area: Rect, color: Color) {
        self.scene.commands.push(Command::Fill(self.quad(area), color));
    }

    /// One line with a shadow, from its top left corner. The font has only ASCII; other letters show as `?`.
    pub fn write(&mut self, text: &str, corner: Point, size: i32, color: Color) {
        for (shift, tint) in [(size, Color::rgb(0x1c1626)), (0, color)] {
            for (column, letter) in (0..).zip(text.chars()) {
                let index = if (' '..='~').contains(&letter) { letter } else { '?' } as i32 - ' ' as i32;
                let source = Point::new(index % GLYPHS_IN_A_ROW * GLYPH.width, index / GLYPHS_IN_A_ROW * GLYPH.height);
                let at = corner + Point::new(column * GLYPH.width * size + shift, shift);
                let quad = self.quad(Rect::at(at, Size::new(GLYPH.width * size, GLYPH.height * size)));
                self.scene.commands.push(Command::Sprite(Sprite {
                    picture: ART.font.part(Rect::at(source, GLYPH)),
                    quad,
                    tint,
                }));
            }
        }
    }

    /// Centred lines from `top` down, broken between words to fit the screen.
    pub fn centred(&mut self, text: &str, top: i32, size: i32, color: Color) {
        let (width, advance) = (self.size().width, GLYPH.width * size);
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if (line.chars().count() + word.chars().count() + 5) as i32 * advance <= width => {
                    *line += &format!(" {word}")
                }
                _ => lines.push(word.into()),
            }
        }
        for (row, line) in (0..).zip(lines) {
            let corner =
                Point::new((width - line.chars().count() as i32 * advance) / 2, top + row * (GLYPH.height + 2) * size);
            self.write(&line, corner, size, color);
        }
    }

    pub fn finish(self) -> Scene {
        self.scene
    }
}
