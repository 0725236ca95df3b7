//! The built-in HUD: meters or hearts on the left, the time in the middle, and belongings on the right.

use super::values::Status;
use crate::art::{ART, SMALL, colors_of, row};
use crate::hero::Hero;
use crate::inventory::{self, ABILITIES, PICTURED};
use crate::ledger::Count;
use crate::words;
use talus_sim::{Color, Picture, Point, Rect, Size, TextScreen, time_of, title_of};

const MOST_METERS: usize = 4;
const MOST_ITEMS: usize = 8;

/// A length that is made for a large screen, which is half as long on a small one.
pub(super) fn fitted(screen: &TextScreen, length: i32) -> i32 {
    length * screen.large() / 2
}

pub(super) fn margin(screen: &TextScreen) -> i32 {
    fitted(screen, 8)
}

/// Draws a built-in picture at the screen's size for those. Returns its area.
pub(super) fn icon(screen: &mut TextScreen, picture: Picture, corner: Point) -> Rect {
    let size = picture.source.size();
    let area = Rect::at(corner, Size::new(fitted(screen, size.width), fitted(screen, size.height)));
    screen.picture_in(picture, area);
    area
}

/// `colors` run from light to dark.
pub(super) fn bar(screen: &mut TextScreen, area: Rect, (value, most): (u32, u32), colors: [Color; 3]) {
    screen.shade(area.grown(1), TextScreen::INK);
    screen.shade(area, Color::rgb(0x3d3550));
    let width = (area.width as u64 * u64::from(value.min(most))).div_ceil(most.max(1).into()) as i32;
    screen.shade(Rect { width, ..area }, colors[2]);
    screen.shade(Rect { width, height: area.height * 3 / 4, ..area }, colors[1]);
    screen.shade(Rect { width, height: area.height / 4, ..area }, colors[0]);
}

/// Writes a line whose middle is level with that of `beside`, to the right of that.
fn label(screen: &mut TextScreen, text: &str, beside: Rect, color: Color) {
    let top = beside.centre().y - screen.line_height(1) / 2 + 1;
    screen.write(text, Point::new(beside.right() + fitted(screen, 5), top), 1, color);
}

fn row_height(screen: &TextScreen) -> i32 {
    fitted(screen, 18).max(screen.line_height(1))
}

fn meter(screen: &mut TextScreen, status: &Status, hero: &Hero, mut corner: Point) {
    let rules = &status.numbers.rules;
    let energy = u32::from(hero.energy);
    let most = rules.most_energy as u32;
    let has_partner = status.world.present().nth(1).is_some();
    // The built-in face would be a stranger beside a project's own character.
    if status.content.media.character.is_none() && (rules.hearts == 0 || has_partner) {
        corner.x =
            icon(screen, ART.hud.of_player(hero.id, hero.is_down().into(), 0), corner).right() + fitted(screen, 4);
    }
    if rules.hearts > 0 {
        // One heart would say nothing.
        for heart in (0..most).filter(|_| most > 1) {
            corner.x = icon(screen, ART.parts.middle((heart >= energy).into(), row::HEART, SMALL), corner).right();
        }
        return;
    }
    let area = Rect::new(corner.x, corner.y + fitted(screen, 4), fitted(screen, 80), fitted(screen, 8));
    let is_blinking = energy * 5 <= most && (status.world.tick / 12).is_multiple_of(2);
    bar(screen, area, (energy, most), if is_blinking { [Color::WHITE; 3] } else { colors_of(hero.id) });
    let asks_for_help = hero.is_down() && has_partner && rules.shooting == 1;
    let text = if asks_for_help { screen.say(words::DOWN).into() } else { energy.to_string() };
    let is_local = status.local.iter().any(|own| own.id == hero.id);
    label(screen, &text, area, if is_local { Color::WHITE } else { TextScreen::FAINT });
}

fn left_side(screen: &mut TextScreen, status: &Status) {
    let rules = &status.numbers.rules;
    let mut corner = Point::new(margin(screen), margin(screen));
    let mut heroes = Vec::from_iter(status.world.present().filter(|_| rules.energy == 1 && rules.hearts != 1));
    heroes.sort_by_key(|hero| !status.local.iter().any(|own| own.id == hero.id));
    heroes.truncate(MOST_METERS);
    heroes.sort_by_key(|hero| hero.id);
    for hero in heroes {
        meter(screen, status, hero, corner);
        corner.y += row_height(screen);
    }
    let ledger = &status.world.ledger;
    if rules.lives > 0 {
        let area = icon(screen, ART.parts.middle(0, row::LIFE, SMALL), corner);
        label(screen, &ledger.lives(rules).to_string(), area, Color::WHITE);
        corner.y += row_height(screen);
    }
    if rules.deaths == 1 {
        screen.write(&screen.say_with(words::DEATHS, &[&ledger.count(Count::Deaths)]), corner, 1, Color::WHITE);
    }
}

fn right_side(screen: &mut TextScreen, status: &Status) {
    let ledger = &status.world.ledger;
    let rules = &status.numbers.rules;
    let top = margin(screen);
    let edge = screen.size().width - top;
    let mut right = edge;
    if rules.gems == 1 && ledger.count(Count::Gems) > 0 {
        let count = ledger.count(Count::Gems).to_string();
        right -= screen.width_of(&count, 1) + fitted(screen, 21);
        let area = icon(screen, ART.pickups.at(0, 1), Point::new(right, top + fitted(screen, 4)));
        label(screen, &count, area, Color::WHITE);
        right -= fitted(screen, 4);
    }
    // Of the moves that the game begins with, only those that have pictures of their own are shown.
    let pictured = || ABILITIES[..PICTURED].iter().map(|(name, _)| *name);
    let others = ledger.progress.items.iter().map(String::as_str).filter(|item| !pictured().any(|own| own == *item));
    let owned = pictured().filter(|ability| ledger.has(ability, rules)).chain(others);
    for item in owned.take(MOST_ITEMS).filter(|_| rules.items == 1) {
        right -= fitted(screen, 26);
        icon(screen, inventory::picture(item), Point::new(right, top));
    }
    if ledger.count(Count::Score) > 0 {
        let score = screen.say_with(words::SCORE, &[&ledger.count(Count::Score)]);
        screen.write(&score, Point::new(edge - screen.width_of(&score, 1), top + fitted(screen, 28)), 1, Color::WHITE);
    }
}

/// The values that scripts show and that the project's own HUD does not, in the middle from the row `top` down.
fn values_of_scripts(screen: &mut TextScreen, status: &Status, mut top: i32) {
    let widgets = status.content.media.screens.get("hud").map_or(&[][..], Vec::as_slice);
    for value in &status.world.ledger.scripts.shown {
        if !widgets.iter().any(|widget| widget.kind.values().contains(&&*value.name)) {
            let title = title_of(&value.name);
            let Some(percent) = value.percent else {
                top = screen.centred(
                    &format!("{} {}", screen.say(&title), screen.say(&value.text)),
                    top,
                    1,
                    Color::WHITE,
                );
                continue;
            };
            top = screen.centred(screen.say(&title), top, 1, Color::WHITE);
            let size = talus_sim::Size::new(fitted(screen, 64), fitted(screen, 5));
            let area = Rect::at(Point::new((screen.size().width - size.width) / 2, top + 1), size);
            bar(screen, area, (percent.into(), 100), [0xffe9a0, 0xffc83d, 0xc98a1b].map(Color::rgb));
            top = area.bottom() + 3;
        }
    }
}

pub(super) fn draw(screen: &mut TextScreen, status: &Status) {
    let mut top = margin(screen);
    if !status.draw_arranged(screen, "hud") {
        left_side(screen, status);
        right_side(screen, status);
        if status.numbers.rules.timer == 1 {
            top = screen.centred(&time_of(status.world.course.ticks), top, 1, Color::WHITE);
        }
    }
    values_of_scripts(screen, status, top);
}
