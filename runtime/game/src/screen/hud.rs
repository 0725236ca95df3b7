//! What is written over the game: meters, items, signs, banners and the ending.

use super::TextScreen;
use crate::art::{ART, colors_of};
use crate::hero::Hero;
use crate::ledger::{ABILITIES, BANNER_TICKS, Banner, Count};
use crate::parts::{item, sign};
use crate::world::{WIPE_TICKS, World};
use talus_sim::{Color, Content, Picture, Point, Rect, Size, TICKS_PER_SECOND};

const MARGIN: i32 = 8;
const METER: Size = Size::new(80, 8);
const MOST_METERS: usize = 4;
const BOSS_COLORS: [Color; 3] = [Color::rgb(0xffd95a), Color::rgb(0xeda332), Color::rgb(0xb8682e)];
const INK: Color = TextScreen::INK;

/// `colors` run from light to dark.
fn bar(screen: &mut TextScreen, area: Rect, (value, most): (u32, u32), colors: [Color; 3]) {
    screen.shade(area.grown(1), INK);
    screen.shade(area, Color::rgb(0x3d3550));
    let width = (area.width as u64 * u64::from(value.min(most))).div_ceil(most.max(1).into()) as i32;
    screen.shade(Rect { width, ..area }, colors[2]);
    screen.shade(Rect { width, height: area.height - 2, ..area }, colors[1]);
    screen.shade(Rect { width, height: 2, ..area }, colors[0]);
}

fn meters(screen: &mut TextScreen, world: &World, content: &Content, local: &[&Hero]) {
    let (most, mut heroes) = (content.settings.rules.most_energy as u32, Vec::from_iter(world.present()));
    let is_local = |hero: &Hero| local.iter().any(|own| own.id == hero.id);
    heroes.sort_by_key(|hero| !is_local(hero));
    heroes.truncate(MOST_METERS);
    heroes.sort_by_key(|hero| hero.id);
    for (row, hero) in (0..).zip(heroes) {
        let (corner, energy) = (Point::new(MARGIN, MARGIN + 18 * row), u32::from(hero.energy));
        // The built-in face would be a stranger beside a project's own character.
        let has_face = content.media.character.is_none();
        if has_face {
            screen.picture(ART.hud.of_player(hero.id, hero.is_down().into(), 0), corner);
        }
        let area = Rect::at(corner + Point::new(if has_face { 20 } else { 0 }, 4), METER);
        let is_blinking = energy * 5 <= most && (world.tick / 12).is_multiple_of(2);
        bar(screen, area, (energy, most), if is_blinking { [Color::WHITE; 3] } else { colors_of(hero.id) });
        let label = if hero.is_down() { "Down! Shoot me".into() } else { energy.to_string() };
        let color = if is_local(hero) { Color::WHITE } else { TextScreen::FAINT };
        screen.write(&label, Point::new(area.right() + 5, area.y - 1), 1, color);
    }
}

fn belongings(screen: &mut TextScreen, world: &World, content: &Content) {
    let (ledger, rules, mut right) = (&world.ledger, &content.settings.rules, screen.size().width - MARGIN);
    if rules.gems == 1 && ledger.count(Count::Gems) > 0 {
        let count = ledger.count(Count::Gems).to_string();
        right -= TextScreen::width_of(&count, 1);
        screen.write(&count, Point::new(right, MARGIN + 7), 1, Color::WHITE);
        screen.picture(ART.pickups.at(0, 1), Point::new(right - 17, MARGIN + 4));
        right -= 24;
    }
    let keys = ledger.progress.items.iter().map(String::as_str).filter(|item| !ABILITIES.contains(item));
    let owned = ABILITIES.into_iter().filter(|ability| ledger.has(ability, rules)).chain(keys).take(8);
    for (place, item) in (1..).zip(owned.filter(|_| rules.items == 1)) {
        screen.picture(item::picture(item), Point::new(right - 26 * place, MARGIN));
    }
}

fn banner(screen: &mut TextScreen, picture: Picture, (title, text): (&str, &str), age: u16) {
    let slide = i32::from(age.min(BANNER_TICKS - age).min(12));
    let room = screen.size().width - 4 * MARGIN - 40;
    let lines = TextScreen::wrapped(text, room, 1);
    let widest = lines.iter().map(String::as_str).chain([title]).map(|line| TextScreen::width_of(line, 1)).max();
    let size = Size::new(widest.unwrap_or(0).min(room) + 48, 24 + 12 * lines.len().max(1) as i32);
    let area =
        Rect::at(Point::new((screen.size().width - size.width) / 2, 48 - (12 - slide) * (48 + size.height) / 12), size);
    screen.panel(area);
    let icon = Rect::around(Point::new(area.x + 20, area.centre().y), picture.source.size());
    screen.picture(picture, icon.corner());
    screen.write(title, area.corner() + Point::new(38, 7), 1, TextScreen::GOLD);
    for (row, line) in (0..).zip(&lines) {
        screen.write(line, area.corner() + Point::new(38, 19 + 12 * row), 1, Color::WHITE);
    }
}

fn sign(screen: &mut TextScreen, text: &str) {
    let size = screen.size();
    let lines = TextScreen::wrapped(text, (size.width - 6 * MARGIN).min(420), 1);
    let (width, height) =
        (lines.iter().map(|line| TextScreen::width_of(line, 1)).max().unwrap_or(0), 12 * lines.len() as i32);
    let area =
        Rect::new((size.width - width) / 2 - 10, size.height - height - 14 - 2 * MARGIN, width + 20, height + 14);
    screen.panel(area);
    for (row, line) in (0..).zip(&lines) {
        screen.centred(line, area.y + 8 + 12 * row, 1, Color::WHITE);
    }
}

fn ending(screen: &mut TextScreen, world: &World, content: &Content, ended_at: u32) {
    let (age, ledger) = (world.tick - ended_at, &world.ledger);
    let Some(shown) = age.checked_sub(2 * TICKS_PER_SECOND) else { return };
    screen.shade(Rect::of_size(screen.size()).grown(1), INK.with_alpha((shown * 4).min(170) as u8));
    screen.centred(&ledger.last_words, 100, 3, TextScreen::GOLD);
    let seconds = ended_at / TICKS_PER_SECOND;
    let earned =
        content.media.achievements.iter().filter(|achievement| ledger.progress.achievements.contains(&achievement.id));
    let lines = [
        Some(format!("Time {}:{:02}", seconds / 60, seconds % 60)),
        Some(ledger.count(Count::Gems)).filter(|gems| *gems > 0).map(|gems| format!("Gems {gems}")),
        Some(content.media.achievements.len())
            .filter(|all| *all > 0)
            .map(|all| format!("Achievements {} of {all}", earned.count())),
        Some("Thank you for playing".into()),
    ];
    for (row, line) in (0..).zip(lines.iter().flatten()).filter(|(row, _)| shown > 40 * (*row as u32 + 1)) {
        screen.centred(line, 184 + 30 * row, 2, Color::WHITE);
    }
}

pub(super) fn draw(screen: &mut TextScreen, world: &World, content: &Content, local: &[&Hero]) {
    let (ledger, size) = (&world.ledger, screen.size());
    if let Some(ended_at) = ledger.ended_at.filter(|_| super::shows_ending(ledger, world.tick)) {
        ending(screen, world, content, ended_at);
    } else {
        if content.settings.rules.energy == 1 {
            meters(screen, world, content, local);
        }
        belongings(screen, world, content);
        let movement = content.settings.scaled_movement();
        let fight =
            local.iter().find_map(|hero| world.rooms.get(&hero.level)?.bosses.fighting(&content.levels[hero.level]));
        if let Some((title, left, all)) = fight {
            screen.centred(title, size.height - 32, 1, TextScreen::GOLD);
            bar(screen, Rect::new(size.width / 4, size.height - 19, size.width / 2, 8), (left, all), BOSS_COLORS);
        } else if let Some(text) =
            local.iter().find_map(|hero| sign::text_at(&content.levels[hero.level], hero.body.area(&movement)))
        {
            sign(screen, text);
        }
    }
    match ledger.banners.front() {
        Some(Banner::Item(name)) => {
            let (title, text) = item::description(name);
            banner(screen, item::picture(name), (&title, text), ledger.banner_age);
        }
        Some(Banner::Achievement(id)) => {
            for earned in content.media.achievements.iter().filter(|achievement| achievement.id == *id) {
                banner(screen, ART.hud.at(2, 0), (&earned.title, &earned.description), ledger.banner_age);
            }
        }
        None => {}
    }
    let darkness = u32::from(world.wipe.saturating_sub(WIPE_TICKS / 2)) * 510 / u32::from(WIPE_TICKS);
    if darkness > 0 {
        screen.shade(Rect::of_size(size).grown(1), INK.with_alpha(darkness as u8));
    }
}
