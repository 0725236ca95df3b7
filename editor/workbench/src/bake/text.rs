//! A text object as a picture. The fonts are built in, so that a game looks the same wherever it was exported.

use fontdue::layout::{CoordinateSystem, HorizontalAlign, Layout, LayoutSettings, TextStyle, VerticalAlign};
use fontdue::{Font, FontSettings};
use std::sync::LazyLock;
use talus_document::{Fault, Node, parse_color};
use talus_sim::{Color, Image, Point, Rect, Size};

const MOST_PIXELS: i64 = 1 << 24;
const LARGEST_LETTERS: f64 = 1024.0;
/// Pixels to the right for each pixel above the baseline.
const ITALIC_SLANT: f32 = 0.2;
const MONOSPACED_FAMILIES: [&str; 4] = ["mono", "courier", "consol", "fixed"];

fn font_of(bytes: &[u8]) -> Font {
    Font::from_bytes(bytes, FontSettings::default()).expect("the built-in fonts are whole")
}

static PROPORTIONAL: LazyLock<Font> = LazyLock::new(|| font_of(epaint_default_fonts::UBUNTU_LIGHT));
static MONOSPACED: LazyLock<Font> = LazyLock::new(|| font_of(epaint_default_fonts::HACK_REGULAR));

pub(super) struct TextPicture {
    pub(super) image: Image,
    /// Where it lies, from the object's position. Text may run over the object's edges, as it does in Tiled.
    pub(super) area: Rect,
    /// A letter of the text that the font lacks.
    pub(super) missing_letter: Option<char>,
}

/// How much of each pixel the letters cover.
struct Coverage {
    area: Rect,
    values: Vec<u8>,
}

impl Coverage {
    fn cover(&mut self, at: Point, value: u8) {
        if self.area.contains(at) {
            let own = &mut self.values[((at.y - self.area.y) * self.area.width + at.x - self.area.x) as usize];
            *own = own.saturating_add(value);
        }
    }
}

fn laid_out(text: &Node, font: &Font, height: f32, room: [f64; 2]) -> Result<Layout, Fault> {
    let mut layout = Layout::new(CoordinateSystem::PositiveYDown);
    // Without wrapping, lines are aligned in a box that none can fill, whose aligned edge is the object's.
    let wraps = text.flag("wrap")? == Some(true);
    let spare = if wraps { 0.0 } else { 65_536.0 };
    let (horizontal_align, x) = match text.get("halign") {
        Some("center") => (HorizontalAlign::Center, -spare / 2.0),
        Some("right") => (HorizontalAlign::Right, -spare),
        _ => (HorizontalAlign::Left, 0.0),
    };
    let vertical_align = match text.get("valign") {
        Some("center") => VerticalAlign::Middle,
        Some("bottom") => VerticalAlign::Bottom,
        _ => VerticalAlign::Top,
    };
    let max_width = Some(room[0] as f32 + spare);
    let max_height = Some(room[1] as f32);
    layout.reset(&LayoutSettings { x, max_width, max_height, horizontal_align, vertical_align, ..Default::default() });
    layout.append(&[font], &TextStyle::new(&text.text.replace('\t', "    ").replace('\r', ""), height, 0));
    Ok(layout)
}

/// `text` is the object's `text` element, and `room` the object's size. `None` if nothing shows.
pub(super) fn picture_of(text: &Node, room: [f64; 2]) -> Result<Option<TextPicture>, Fault> {
    let too_large =
        || Fault::new("this text is too large; the limits are letters of 1,024 px and 16,777,216 pixels in all");
    let height = text.number("pixelsize")?.unwrap_or(16.0);
    if height > LARGEST_LETTERS {
        return Err(too_large());
    }
    let height = height.max(1.0) as f32;
    let family = text.get("fontfamily").unwrap_or("").to_lowercase();
    let font = if MONOSPACED_FAMILIES.iter().any(|name| family.contains(name)) { &*MONOSPACED } else { &*PROPORTIONAL };
    let layout = laid_out(text, font, height, room)?;
    let is_set = |name| text.flag(name).map(|flag| flag == Some(true));
    let slant = if is_set("italic")? { ITALIC_SLANT } else { 0.0 };
    let thickness = (height / 16.0).ceil() as i32;
    let boldness = if is_set("bold")? { thickness } else { 0 };
    let rules = [(is_set("underline")?, 0.1), (is_set("strikeout")?, -0.3)];

    let glyphs = layout.glyphs();
    let box_of = |glyph: &fontdue::layout::GlyphPosition| {
        Rect::new(glyph.x as i32, glyph.y as i32, glyph.width as i32, glyph.height as i32)
    };
    let inked = glyphs.iter().map(box_of).fold(Rect::default(), Rect::union);
    if inked.is_empty() {
        return Ok(None);
    }
    let area = inked.grown((height / 3.0).ceil() as i32);
    if area.area() > MOST_PIXELS || area.width.max(area.height) > 16_384 {
        return Err(too_large());
    }
    let mut coverage = Coverage { area, values: vec![0; area.area() as usize] };
    for line in layout.lines().into_iter().flatten() {
        let own = glyphs.get(line.glyph_start..=line.glyph_end).unwrap_or_default();
        for glyph in own.iter().filter(|glyph| glyph.width > 0) {
            let (_, values) = font.rasterize_config(glyph.key);
            for (at, value) in box_of(glyph).positions().zip(values) {
                let lean = ((line.baseline_y - at.y as f32) * slant).round() as i32;
                for shift in lean..=lean + boldness {
                    coverage.cover(at + Point::new(shift, 0), value);
                }
            }
        }
        let span = own.iter().map(box_of).fold(Rect::default(), Rect::union);
        for (_, below_baseline) in rules.into_iter().filter(|(is_drawn, _)| *is_drawn) {
            let y = (line.baseline_y + below_baseline * height).round() as i32;
            for at in Rect::new(span.x, y, span.width, thickness).positions() {
                coverage.cover(at, 255);
            }
        }
    }

    let color = text.get("color").and_then(parse_color).unwrap_or(Color::BLACK);
    let pixels = coverage.values.iter().flat_map(|value| color.times(Color::WHITE.with_alpha(*value)).0).collect();
    let missing_letter = text.text.chars().find(|letter| !letter.is_whitespace() && !font.has_glyph(*letter));
    Ok(Some(TextPicture { image: Image::new(Size::new(area.width, area.height), pixels), area, missing_letter }))
}
