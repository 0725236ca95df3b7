//! The screens that end a level, a game's last life, and the game.

use super::values::Status;
use crate::course::Interlude;
use crate::ledger::Count;
use crate::words;
use talus_sim::{Color, TICKS_PER_SECOND, TextScreen, time_of};

const DARKEST: u32 = 170;
/// Between one line's coming and the next one's.
const LINE_TICKS: u32 = 20;

/// A heading, and the lines that have come under it `age` ticks after it did. Together they stand in the middle.
fn heading_and_lines(screen: &mut TextScreen, heading: &str, lines: &[String], age: u32) {
    let size = screen.large();
    let step = screen.line_height(size) * 5 / 4;
    let height = screen.line_height(size + 1) + step * (lines.len() as i32 + 1);
    let mut top = screen.centred(heading, (screen.size().height - height) / 2, size + 1, TextScreen::GOLD) + step;
    for line in lines.iter().take((age / LINE_TICKS) as usize) {
        top = screen.centred(line, top, size, Color::WHITE) + step - screen.line_height(size);
    }
}

/// A line for each count that is not 0.
fn counted(screen: &TextScreen, counts: [(&str, u32); 3]) -> Vec<String> {
    counts.iter().filter(|(_, count)| *count > 0).map(|(words, count)| screen.say_with(words, &[count])).collect()
}

pub(super) fn interlude(screen: &mut TextScreen, status: &Status, interlude: Interlude) {
    let ledger = &status.world.ledger;
    let course = &status.world.course;
    let age = u32::from(course.interlude_age);
    screen.veil((age * 12).min(DARKEST) as u8);
    if interlude == Interlude::GameOver {
        screen.veil(255);
        if !status.draw_arranged(screen, "game_over") {
            heading_and_lines(screen, screen.say(words::GAME_OVER), &[], age);
        }
    } else if !status.draw_arranged(screen, "results") {
        let mut lines = vec![screen.say_with(words::TIME, &[&time_of(course.ticks)])];
        match status.best_time() {
            _ if course.is_best => lines.push(screen.say(words::NEW_BEST).into()),
            Some(best) => lines.push(screen.say_with(words::BEST, &[&time_of(best)])),
            None => {}
        }
        let gems = (words::GEMS, ledger.count_in_level(Count::Gems));
        let deaths = (words::DEATHS, ledger.count_in_level(Count::Deaths));
        lines.extend(counted(screen, [gems, deaths, (words::SCORE, ledger.count(Count::Score))]));
        heading_and_lines(screen, screen.say(&status.first_map().title()), &lines, age);
    }
}

pub(super) fn ending(screen: &mut TextScreen, status: &Status, ended_at: u32) {
    let ledger = &status.world.ledger;
    let content = status.content;
    // In a game of one level, the goal is left in sight for a moment.
    let delay = if content.ends_for_good() { 0 } else { 2 * TICKS_PER_SECOND };
    let Some(age) = (status.world.tick - ended_at).checked_sub(delay) else { return };
    screen.veil(if delay == 0 { 210 } else { (age * 4).min(DARKEST) as u8 });
    if status.draw_arranged(screen, "credits") {
        return;
    }
    let mut lines = Vec::new();
    if !content.has_many_courses() {
        lines.push(screen.say_with(words::TIME, &[&time_of(status.world.course.ticks)]));
    }
    let deaths = ledger.count(Count::Deaths) * status.numbers.rules.deaths as u32;
    let gems = (words::GEMS, ledger.count(Count::Gems));
    lines.extend(counted(screen, [gems, (words::DEATHS, deaths), (words::SCORE, ledger.count(Count::Score))]));
    let all = &content.media.achievements;
    if !all.is_empty() {
        let earned = all.iter().filter(|achievement| ledger.progress.achievements.contains(&achievement.id)).count();
        lines.push(screen.say_with(words::ACHIEVEMENTS, &[&earned, &all.len()]));
    }
    lines.push(screen.say(words::THANKS).into());
    heading_and_lines(screen, screen.say(&ledger.last_words), &lines, age / 2);
}
