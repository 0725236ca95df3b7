//! Where a menu's heading, rows and note stand on a screen of any size, in any font.

use crate::menu::{Menu, Row};
use std::ops::Range;
use talus_sim::{Color, Content, Frame, Point, Progress, Rect, Shown, Size, TextScreen, Widget, WidgetKind};

const PLAIN: Color = Color::rgb(0xe9e4f2);
const WRONG: Color = Color::rgb(0xff9a8a);
/// A longer list is written small.
const MOST_LARGE_ROWS: usize = 7;
const LARGEST_HEADING: i32 = 5;

/// What a menu is drawn with.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub(crate) content: &'a Content,
    /// For the counts that widgets show.
    pub(crate) progress: &'a Progress,
    pub(crate) language: usize,
    /// The alpha of the veil over what is behind the menu.
    pub(crate) darkness: u8,
    pub(crate) millis: u64,
}

/// Where the rows are, in units.
struct Layout {
    text_size: i32,
    /// Around those that show.
    area: Rect,
    step: i32,
    shown: Range<usize>,
}

impl Setting<'_> {
    fn value(&self, name: &str) -> Shown {
        match name {
            "title" => Shown::text(self.content.settings.title.clone()),
            count => Shown::number(self.progress.count(count), self.progress.count(count)),
        }
    }

    /// Draws them. Returns the part of `free` that none of them is in, apart from any that lies behind it all.
    fn draw_widgets(&self, widgets: &[Widget], screen: &mut TextScreen, mut free: Rect) -> Rect {
        let size = screen.size();
        for widget in widgets {
            let pixels = widget.draw(screen, self.millis, &|name| self.value(name));
            let [corner, end] =
                [pixels.corner(), Point::new(pixels.right(), pixels.bottom())].map(|at| screen.to_units(at));
            let is_aside = end.x < size.width / 3 || corner.x > size.width * 2 / 3;
            if pixels.is_empty() || is_aside || end.y - corner.y > size.height * 2 / 3 {
                continue;
            }
            let is_above = corner.y < size.height * 3 / 4;
            let (top, bottom) =
                if is_above { (free.y.max(end.y), free.bottom()) } else { (free.y, free.bottom().min(corner.y)) };
            free = Rect { y: top, height: bottom - top, ..free };
        }
        free
    }
}

impl<A: Copy> Menu<A> {
    fn is_table(&self) -> bool {
        self.rows.iter().any(|row| matches!(row, Row::Entry(..)))
    }

    /// Returns its top.
    fn draw_footer(&self, screen: &mut TextScreen) -> i32 {
        let size = screen.size();
        let mut letters = self.reason.chars();
        let (text, color) = match letters.next() {
            Some(first) => (format!("{}{}.", first.to_uppercase(), letters.as_str()), WRONG),
            None => (self.note_in(screen), PLAIN),
        };
        let lines = screen.wrapped(&text, size.width - 12, 1).len() as i32;
        let top = size.height - lines * screen.line_height(1) - size.height / 36;
        screen.centred(&text, top, 1, color);
        top - 4
    }

    /// Returns its bottom.
    fn draw_heading(&self, screen: &mut TextScreen) -> i32 {
        let Size { width, height } = screen.size();
        let heading = screen.say(&self.heading);
        let is_crowded = self.is_table() || self.rows.len() > MOST_LARGE_ROWS;
        let largest = (if is_crowded { 3 } else { LARGEST_HEADING } * screen.large() / 2).max(2);
        let size =
            (2..=largest).rfind(|size| screen.width_of(heading, *size) <= width * 7 / 8).unwrap_or(screen.large());
        screen.centred(heading, height / if is_crowded { 16 } else { 8 }, size, PLAIN)
    }

    fn layout(&self, screen: &TextScreen, free: Rect, widget: Option<&Widget>) -> Layout {
        let step_at = |size: i32| screen.line_height(size) + if size == 1 { screen.large() * 2 - 2 } else { 2 };
        let width_at = |size: i32| {
            let widths = self.rows.iter().map(|row| screen.width_of(&format!("> {} <", row.text(screen)), size));
            widths.max().unwrap_or(0)
        };
        let count = self.rows.len();
        let fits = |size: &i32| step_at(*size) * count as i32 <= free.height && width_at(*size) <= free.width;
        let wanted = widget.map_or(screen.large(), |widget| widget.zoom);
        let is_plain_list = !self.is_table() && count <= MOST_LARGE_ROWS;
        let text_size = (2..=wanted).rfind(fits).filter(|_| is_plain_list).unwrap_or(1);
        let step = step_at(text_size);
        let most_shown = ((free.height / step).max(1) as usize).min(count);
        let first = self.chosen.saturating_sub(most_shown / 2).min(count - most_shown);
        let size = Size::new(width_at(text_size), step * most_shown as i32);
        let area = match widget {
            Some(widget) => {
                Widget { offset: screen.to_units(widget.offset), ..widget.clone() }.place(size, screen.size())
            }
            None => Rect::around(free.centre(), size),
        };
        Layout { text_size, area, step, shown: first..first + most_shown }
    }

    /// Draws all but the rows, and works out where those go.
    fn draw_surroundings(&self, screen: &mut TextScreen, setting: Setting) -> Layout {
        screen.veil(if self.is_table() { setting.darkness.max(200) } else { setting.darkness });
        let free = Rect { height: self.draw_footer(screen), ..Rect::of_size(screen.size()) };
        let Some(widgets) = self.screen.and_then(|name| setting.content.media.screens.get(name)) else {
            let top = self.draw_heading(screen);
            return self.layout(screen, Rect { y: top, height: free.height - top, ..free }, None);
        };
        let between = setting.draw_widgets(widgets, screen, free);
        let place = widgets.iter().find(|widget| widget.kind == WidgetKind::Menu);
        self.layout(screen, if place.is_some() { free } else { between }, place)
    }

    /// Chooses the row at a pixel of the game's screen. Returns the key that a click there stands for.
    pub(crate) fn point(&mut self, pixel: Point, setting: Setting) -> Option<&'static str> {
        let frame = Frame { size: setting.content.settings.camera.screen(), scenes: Vec::new() };
        let mut screen = TextScreen::over(&frame, &setting.content.media, setting.language);
        let Layout { text_size, area, step, shown } = self.draw_surroundings(&mut screen, setting);
        let place = screen.to_units(pixel);
        let area = if self.is_table() { Rect { x: 0, width: screen.size().width, ..area } } else { area };
        self.chosen = Some(shown.start + ((place.y - area.y) / step) as usize).filter(|_| area.contains(place))?;
        match &self.rows[self.chosen] {
            Row::Field { .. } => None,
            // The text is centred, and its arrows lie on each side of the value.
            Row::Value(label, ..) => {
                let middle_of_value =
                    area.centre().x + screen.width_of(&format!("{}: ", screen.say(label)), text_size) / 2;
                Some(if place.x < middle_of_value { "ArrowLeft" } else { "Enter" })
            }
            _ => Some("Enter"),
        }
    }

    pub(crate) fn draw_over(&self, frame: &mut Frame, setting: Setting) {
        let mut screen = TextScreen::over(frame, &setting.content.media, setting.language);
        let Layout { text_size: size, area, step, shown } = self.draw_surroundings(&mut screen, setting);
        let centre = area.centre().x;
        for (y, index) in (area.y..).step_by(step as usize).zip(shown.clone()) {
            let row = &self.rows[index];
            let is_chosen = index == self.chosen;
            let color = if is_chosen { TextScreen::GOLD } else { PLAIN };
            let label = match row {
                Row::Action(..) if is_chosen => format!("> {} <", row.text(&screen)),
                Row::Field { .. } if is_chosen => row.text(&screen) + "_",
                Row::Entry(name, text, _) => {
                    let name = screen.say(name);
                    let text = screen.say(text);
                    let middle = screen.size().width * 5 / 12;
                    screen.write(name, Point::new(middle - 8 - screen.width_of(name, size), y), size, color);
                    screen.write(
                        text,
                        Point::new(middle + 8, y),
                        size,
                        if is_chosen { color } else { TextScreen::FAINT },
                    );
                    continue;
                }
                _ => row.text(&screen),
            };
            screen.write(&label, Point::new(centre - screen.width_of(&label, size) / 2, y), size, color);
        }
        // Small arrows show that the list goes on.
        for (goes_on, y, way) in [(shown.start > 0, area.y - 1, -1), (shown.end < self.rows.len(), area.bottom(), 1)] {
            for row in (0..3).filter(|_| goes_on) {
                screen.shade(Rect::new(centre - 2 + row, y + way * row, 5 - 2 * row, 1), PLAIN);
            }
        }
        frame.scenes.push(screen.finish());
    }
}
