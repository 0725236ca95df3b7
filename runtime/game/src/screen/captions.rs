//! The boxes of text that come and go: signs, speech, a boss's health, and banners for items and achievements.

use super::hud::{bar, fitted, icon, margin};
use super::values::Status;
use crate::art::ART;
use crate::costume::{self, millis_of};
use crate::inventory;
use crate::ledger::{BANNER_TICKS, Banner};
use crate::part::Caption;
use talus_sim::{Class, Color, DialoguePage, Picture, Point, Rect, Size, Subpixels, TextScreen, title_of};

const BOSS_COLORS: [Color; 3] = [Color::rgb(0xffd95a), Color::rgb(0xeda332), Color::rgb(0xb8682e)];
/// In units, as is the next.
const WIDEST_BOX: i32 = 440;
const PADDING: i32 = 7;
const SLIDE_TICKS: i32 = 12;

/// The frame of one of the project's sprites that shows now, with its size in units.
fn own_picture(screen: &TextScreen, status: &Status, name: &str) -> Option<(Picture, Size)> {
    let sprite = status.content.media.sprites.get(name)?;
    let picture = sprite.art("idle", &costume::STATES)?.picture_at(millis_of(status.world.tick))?;
    let size = screen.to_units((Subpixels::new(picture.source.width, picture.source.height) * sprite.zoom).rounded());
    // One that is too large is made smaller by a whole number.
    let divisor = (size.x.max(size.y) - 1) / (screen.size().height / 3).max(1) + 1;
    Some((picture, Size::new(size.x / divisor, size.y / divisor)))
}

/// Returns the top of the line that would come next.
fn write_lines(screen: &mut TextScreen, lines: &[String], mut corner: Point, color: Color) -> i32 {
    for line in lines {
        screen.write(line, corner, 1, color);
        corner.y += screen.line_height(1);
    }
    corner.y
}

fn widest(screen: &TextScreen, lines: &[String]) -> i32 {
    lines.iter().map(|line| screen.width_of(line, 1)).max().unwrap_or(0)
}

/// Draws a box of this size inside its padding, at the bottom of the screen. Returns that inner area.
fn bottom_box(screen: &mut TextScreen, inner: Size) -> Rect {
    let size = screen.size();
    let top = size.height - inner.height - PADDING - margin(screen);
    let area = Rect::at(Point::new((size.width - inner.width) / 2, top), inner);
    screen.panel(area.grown(PADDING));
    area
}

fn room_for_text(screen: &TextScreen) -> i32 {
    (screen.size().width - 2 * (PADDING + margin(screen))).min(WIDEST_BOX)
}

/// In the player's language, and with each `{NAME}` that a script has shown filled in.
fn told(screen: &TextScreen, status: &Status, text: &str) -> String {
    let mut text = screen.say(text).to_owned();
    for value in &status.world.ledger.scripts.shown {
        text = text.replacen(&format!("{{{}}}", value.name), &value.text, 1);
    }
    text
}

fn sign(screen: &mut TextScreen, status: &Status, text: &str) {
    let lines = screen.wrapped(&told(screen, status, text), room_for_text(screen), 1);
    let area = bottom_box(screen, Size::new(widest(screen, &lines), screen.line_height(1) * lines.len() as i32));
    for (row, line) in (0..).zip(&lines) {
        let corner = Point::new(area.centre().x - screen.width_of(line, 1) / 2, area.y + row * screen.line_height(1));
        screen.write(line, corner, 1, Color::WHITE);
    }
}

fn speech(screen: &mut TextScreen, status: &Status, name: &str, portrait: &str, page: &DialoguePage, chosen: usize) {
    let width = room_for_text(screen);
    let portrait = own_picture(screen, status, portrait);
    let indent = portrait.map_or(0, |(_, size)| size.width + PADDING);
    let name = screen.wrapped(screen.say(name), width - indent, 1);
    let text = screen.wrapped(&told(screen, status, &page.text), width - indent, 1);
    let cursor = screen.width_of("> ", 1) + 2;
    let wrapped = |(answer, _): &(String, String)| screen.wrapped(screen.say(answer), width - indent - cursor, 1);
    let answers: Vec<_> = page.choices.iter().map(wrapped).collect();
    let lines = name.len() + text.len() + answers.iter().map(Vec::len).sum::<usize>();
    let height = (screen.line_height(1) * lines as i32).max(portrait.map_or(0, |(_, size)| size.height));
    let area = bottom_box(screen, Size::new(width, height));
    if let Some((picture, size)) = portrait {
        screen.picture_in(picture, Rect::at(area.corner(), size));
    }
    let left = area.x + indent;
    let mut top = write_lines(screen, &name, Point::new(left, area.y), TextScreen::GOLD);
    top = write_lines(screen, &text, Point::new(left, top), Color::WHITE);
    for (index, answer) in answers.iter().enumerate() {
        let color = if index == chosen { TextScreen::GOLD } else { TextScreen::FAINT };
        if index == chosen {
            screen.write(">", Point::new(left, top), 1, color);
        }
        top = write_lines(screen, answer, Point::new(left + cursor, top), color);
    }
}

pub(super) fn caption(screen: &mut TextScreen, status: &Status, caption: Caption) {
    match caption {
        Caption::Text(text) => sign(screen, status, text),
        Caption::Speech { name, portrait, page, chosen } => {
            speech(screen, status, name, portrait, page, chosen);
        }
        Caption::Bar { title, left, most } => {
            let size = screen.size();
            let area = Rect::new(size.width / 4, size.height - fitted(screen, 19), size.width / 2, fitted(screen, 8));
            screen.centred(screen.say(title), area.y - screen.line_height(1) - 1, 1, TextScreen::GOLD);
            bar(screen, area, (left, most), BOSS_COLORS);
        }
    }
}

/// The first of those that wait slides down from the top.
pub(super) fn banner(screen: &mut TextScreen, status: &Status) {
    let ledger = &status.world.ledger;
    let (built_in, sprite, title, text) = match ledger.banners.front() {
        Some(Banner::Item(name)) => {
            (inventory::picture(name), sprite_of_item(name, status), title_of(name), inventory::use_of(name))
        }
        Some(Banner::Achievement(id)) => {
            let Some(earned) = status.content.media.achievements.iter().find(|own| own.id == *id) else { return };
            (ART.hud.at(2, 0), "achievement", earned.title.clone(), &*earned.description)
        }
        None => return,
    };
    let own = own_picture(screen, status, sprite);
    let usual = Size::new(fitted(screen, built_in.source.width), fitted(screen, built_in.source.height));
    let picture_size = own.map_or(usual, |(_, size)| size);
    let indent = picture_size.width + PADDING;
    let [title, text] = [&*title, text].map(|text| screen.wrapped(screen.say(text), room_for_text(screen) - indent, 1));
    let height = (screen.line_height(1) * (title.len() + text.len()) as i32).max(picture_size.height);
    let size = Size::new(widest(screen, &title).max(widest(screen, &text)) + indent, height);

    let age = i32::from(ledger.banner_age);
    let hidden = SLIDE_TICKS - age.min(i32::from(BANNER_TICKS) - age).min(SLIDE_TICKS);
    let top = fitted(screen, 56);
    let top = top - hidden * (top + height + PADDING) / SLIDE_TICKS;
    let area = Rect::at(Point::new((screen.size().width - size.width) / 2, top), size);
    screen.panel(area.grown(PADDING));
    let corner = Point::new(area.x, area.centre().y - picture_size.height / 2);
    match own {
        Some((picture, size)) => screen.picture_in(picture, Rect::at(corner, size)),
        None => _ = icon(screen, built_in, corner),
    }
    let below = write_lines(screen, &title, Point::new(area.x + indent, area.y), TextScreen::GOLD);
    write_lines(screen, &text, Point::new(area.x + indent, below), Color::WHITE);
}

/// The skin that the item has in the first player's map, if it has one.
fn sprite_of_item<'a>(name: &str, status: &Status<'a>) -> &'a str {
    let items = status.content.levels[status.local[0].level].entities_of("item");
    let mut skins = items.iter().filter(|item| item.text("item") == name).map(|item| item.text(Class::SKIN));
    skins.find(|skin| !skin.is_empty()).unwrap_or("item")
}
