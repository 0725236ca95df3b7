//! What is written over the game: meters, items, signs, banners and the ending.

use crate::art::{ART, colors_of};
use crate::hero::Hero;
use crate::inventory::{self, ABILITIES};
use crate::ledger::{BANNER_TICKS, Banner, Count};
use crate::part::Caption;
use crate::prepared::Prepared;
use crate::rules::Rules;
use crate::world::{WIPE_TICKS, World};
use talus_sim::{Color, Content, Picture, Point, Rect, Size, TICKS_PER_SECOND, TextScreen};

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

fn meters(screen: &mut TextScreen, world: &World, content: &Content, rules: &Rules, local: &[&Hero]) {
    let (most, mut heroes) = (rules.most_energy as u32, Vec::from_iter(world.present()));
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

fn belongings(screen: &mut TextScreen, world: &World, rules: &Rules) {
    let ledger = &world.ledger;
    let mut right = screen.size().width - MARGIN;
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
        screen.picture(inventory::picture(item), Point::new(right - 26 * place, MARGIN));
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

/// That of the first hero who has one.
fn caption(screen: &mut TextScreen, world: &World, content: &Content, prepared: &Prepared, local: &[&Hero]) {
    let size = screen.size();
    for hero in local {
        let Some(room) = world.rooms.get(&hero.level) else { continue };
        let stage = prepared.stage(content, hero.level, world.tick);
        match room.placed(prepared.things(hero.level), &stage).caption(hero) {
            Some(Caption::Bar { title, left, most }) => {
                screen.centred(title, size.height - 32, 1, TextScreen::GOLD);
                return bar(
                    screen,
                    Rect::new(size.width / 4, size.height - 19, size.width / 2, 8),
                    (left, most),
                    BOSS_COLORS,
                );
            }
            Some(Caption::Text(text)) => return sign(screen, text),
            None => {}
        }
    }
}

pub(super) fn draw(screen: &mut TextScreen, world: &World, content: &Content, prepared: &Prepared, local: &[&Hero]) {
    let ledger = &world.ledger;
    let size = screen.size();
    let rules = &prepared.numbers().rules;
    if let Some(ended_at) = ledger.ended_at.filter(|_| world.shows_ending()) {
        ending(screen, world, content, ended_at);
    } else {
        if rules.energy == 1 {
            meters(screen, world, content, rules, local);
        }
        belongings(screen, world, rules);
        caption(screen, world, content, prepared, local);
    }
    match ledger.banners.front() {
        Some(Banner::Item(name)) => {
            let (title, text) = inventory::description(name);
            banner(screen, inventory::picture(name), (&title, text), ledger.banner_age);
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
