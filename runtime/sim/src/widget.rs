//! The pictures and texts that a designer arranges on the HUD and on the screens around the game.

use crate::{Color, Point, Rect, Size, TextScreen, TileArt};
use serde::{Deserialize, Serialize};

/// The screens that can be arranged, each with its label.
pub const SCREENS: [(&str, &str); 6] = [
    ("hud", "HUD"),
    ("title", "Title"),
    ("pause", "Pause"),
    ("results", "Results"),
    ("game_over", "Game over"),
    ("credits", "Credits"),
];

/// In reading order.
pub const ANCHORS: [&str; 9] =
    ["top_left", "top", "top_right", "left", "centre", "right", "bottom_left", "bottom", "bottom_right"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Widget {
    pub name: String,
    /// An index of [`ANCHORS`]: the point of the screen at which the same point of the widget lies.
    pub anchor: u8,
    /// From there, in the game's pixels.
    pub offset: Point,
    /// A whole number, so that pixels stay square.
    pub zoom: i32,
    pub color: Color,
    pub kind: WidgetKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WidgetKind {
    /// `{NAME}` in it stands for one of the game's values.
    Text(String),
    Picture(TileArt),
    /// One picture for each point of a value, and `lost` for each that it lacks of its most.
    Row {
        value: String,
        art: TileArt,
        lost: Option<TileArt>,
    },
    Bar {
        value: String,
        size: Size,
    },
    /// Where a menu's rows stand.
    Menu,
}

/// One of a game's values, as widgets show it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shown {
    pub text: String,
    pub count: u32,
    pub most: u32,
}

impl Shown {
    pub fn number(count: u32, most: u32) -> Self {
        Self { text: count.to_string(), count, most }
    }

    pub fn text(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

const LONGEST_ROW: u32 = 50;

/// The names between braces in a text.
pub fn values_in(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

impl WidgetKind {
    /// The names of the values that it shows.
    pub fn values(&self) -> Vec<&str> {
        match self {
            Self::Text(text) => values_in(text).collect(),
            Self::Row { value, .. } | Self::Bar { value, .. } => vec![value],
            Self::Picture(_) | Self::Menu => Vec::new(),
        }
    }
}

impl Widget {
    pub fn is_animated(&self) -> bool {
        matches!(&self.kind, WidgetKind::Picture(art) | WidgetKind::Row { art, .. } if art.frames.len() > 1)
    }

    /// Where something of `size` lies on a `screen`, both in the game's pixels.
    pub fn place(&self, size: Size, screen: Size) -> Rect {
        let (column, row) = (i32::from(self.anchor % 3), i32::from(self.anchor / 3));
        Rect::at(
            Point::new((screen.width - size.width) * column / 2, (screen.height - size.height) * row / 2) + self.offset,
            size,
        )
    }

    /// Returns the game's pixels that it covers. A menu is drawn by its owner.
    pub fn draw(&self, screen: &mut TextScreen, millis: u64, value_of: &dyn Fn(&str) -> Shown) -> Rect {
        let whole = screen.pixels();
        let zoomed = |size: Size| Size::new(size.width * self.zoom, size.height * self.zoom);
        match &self.kind {
            WidgetKind::Text(template) => {
                let mut text = screen.say(template).to_owned();
                for name in values_in(screen.say(template)) {
                    text = text.replace(&format!("{{{name}}}"), screen.say(&value_of(name).text));
                }
                screen.block(&text, self, |size| self.place(size, whole))
            }
            WidgetKind::Picture(art) => {
                // One that is larger than the screen is made smaller, evenly.
                let size = zoomed(art.size);
                let share =
                    (256 * whole.width / size.width.max(1)).min(256 * whole.height / size.height.max(1)).min(256);
                let area = self.place(Size::new(size.width * share / 256, size.height * share / 256), whole);
                screen.art(art, millis, area, self.color);
                area
            }
            WidgetKind::Row { value, art, lost } => {
                let shown = value_of(value);
                let one = zoomed(art.size);
                let length =
                    if lost.is_some() { shown.most.max(shown.count) } else { shown.count }.min(LONGEST_ROW) as i32;
                let step = one.width + self.zoom;
                let area = self.place(Size::new((step * length - self.zoom).max(0), one.height), whole);
                for index in 0..length {
                    let art = lost.as_ref().filter(|_| index as u32 >= shown.count).unwrap_or(art);
                    screen.art(art, millis, Rect::at(area.corner() + Point::new(index * step, 0), one), self.color);
                }
                area
            }
            WidgetKind::Bar { value, size } => {
                let shown = value_of(value);
                let area = self.place(zoomed(*size), whole);
                let filled =
                    (area.width as u64 * u64::from(shown.count.min(shown.most))).div_ceil(shown.most.max(1).into());
                screen.fill_pixels(area.grown(self.zoom), TextScreen::INK);
                screen.fill_pixels(Rect { width: filled as i32, ..area }, self.color);
                area
            }
            WidgetKind::Menu => Rect::default(),
        }
    }
}
