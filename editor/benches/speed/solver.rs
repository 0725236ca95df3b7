//! The solver: the overlay beside an edit, and whole games.

use crate::{SAMPLE, middle};
use anyhow::Context;
use std::sync::Arc;
use std::time::{Duration, Instant};
use talus_build::solving::stand_ins;
use talus_game::Platformer;
use talus_sim::{CellPos, Content, Game, Start};
use talus_solver::{Question, Run, Scout, Search, Sighting, Solver, Stage, usual_threads};
use talus_workbench::Project;

const FOR_HIGHLAND: Duration = Duration::from_secs(300);

fn open(path: &str) -> anyhow::Result<(Project, Arc<Stage>)> {
    let mut project = Project::open(path.as_ref(), Platformer.catalogue())?;
    let start = project.start()?;
    let content = project.checked_content(&start, &Default::default()).0.context("the game has errors")?.content;
    let stage = Stage::new(Arc::new(Platformer), (*project.schema.catalogue).clone(), content, None);
    Ok((project, Arc::new(stage)))
}

/// Asks, and waits until the answer is about that question and `is_there`.
fn time_until(scout: &mut Scout, question: &Question, is_there: impl Fn(&Sighting) -> bool) -> Duration {
    let began = Instant::now();
    scout.ask(question.clone());
    while !(scout.is_current() && is_there(&scout.sighting())) {
        std::thread::sleep(Duration::from_millis(1));
    }
    began.elapsed()
}

/// The times until the first tint, until nine tenths of the ground that is ever tinted, and until the search rests.
fn time_the_tint(scout: &mut Scout, question: &Question) -> [Duration; 3] {
    let began = Instant::now();
    let mut counts = Vec::new();
    scout.ask(question.clone());
    loop {
        std::thread::sleep(Duration::from_millis(5));
        let is_current = scout.is_current();
        let seen = scout.sighting();
        if is_current {
            counts.push((began.elapsed(), seen.reach.levels[question.start.level][1].iter().count()));
            if seen.is_settled {
                break;
            }
        }
    }
    let (settled, all) = counts[counts.len() - 1];
    let time_of = |wanted: usize| counts.iter().find(|(_, count)| *count >= wanted).map_or(settled, |(time, _)| *time);
    [time_of(1), time_of(all * 9 / 10), settled]
}

/// Each edit takes a cell from under the ground, so that the right answer is the old one.
fn time_edits(scout: &mut Scout, mut question: Question) -> Option<Duration> {
    let level = question.start.level;
    let trodden = Vec::from_iter(scout.sighting().reach.levels[level][1].iter().map(|(cell, _)| cell));
    let mut places = Vec::new();
    for (layer, solid) in question.content.levels[level].solids.iter().enumerate() {
        let is_rock = |x, y| !solid.cells.get(CellPos::new(x, y)).is_empty();
        let is_on_rock =
            |cell: &&CellPos| (-1..=1).all(|x| is_rock(cell.x + x, cell.y) && is_rock(cell.x + x, cell.y + 1));
        places.extend(trodden.iter().filter(is_on_rock).map(|cell| (layer, *cell)));
    }
    let mut times = Vec::new();
    for (layer, cell) in places.iter().step_by(places.len().div_ceil(3).max(1)) {
        let Content { levels, .. } = Arc::make_mut(&mut question.content);
        levels[level].solids[*layer].cells.set(CellPos::new(cell.x, cell.y + 1), Default::default());
        let is_right = |seen: &Sighting| seen.is_settled || !seen.reach.levels[level][1].get(*cell).is_empty();
        times.push(time_until(scout, &question, is_right));
        time_until(scout, &question, |seen| seen.is_settled);
    }
    (!times.is_empty()).then(|| middle(times))
}

pub(crate) fn measure_overlay() -> anyhow::Result<()> {
    let (_, stage) = open(SAMPLE)?;
    for (level, room) in stage.content.levels.iter().enumerate() {
        let question = Question {
            game: stage.game.clone(),
            catalogue: Arc::new(stage.catalogue.clone()),
            content: stage.content.clone(),
            start: Start { level, ..Start::default() },
            heroes: None,
            stays_in_the_room: true,
        };
        let mut scout = Scout::new(|| {});
        let [first, most, settled] = time_the_tint(&mut scout, &question);
        let edit = time_edits(&mut scout, question).map_or("not tried".into(), |time| format!("{time:.2?}"));
        println!(
            "{}: first tint {first:.2?}, nine tenths {most:.2?}, settled {settled:.2?}, right after an edit {edit}",
            room.name
        );
    }
    Ok(())
}

pub(crate) fn measure() -> anyhow::Result<()> {
    let (mut project, highland) = open(SAMPLE)?;
    for starter in ["precise", "classic", "momentum"] {
        let (_, stage) = open(&format!("{SAMPLE}/starters/{starter}"))?;
        let to_the_ending = |seed| {
            let began = Instant::now();
            let mut search = Search::new(stage.clone(), &Run::default(), seed);
            while search.run_to_the_ending().is_none() && search.round() {}
            began.elapsed()
        };
        println!("{starter}, to its ending: {:.2?}", middle((0..5).map(to_the_ending).collect()));
    }
    for stand_ins in [stand_ins(&mut project, &Platformer, &highland.content), Vec::new()] {
        let began = Instant::now();
        let count = stand_ins.len();
        let budget = |_| began.elapsed().as_secs_f64() / FOR_HIGHLAND.as_secs_f64();
        let solver = Solver { stage: highland.clone(), seed: 0, threads: usual_threads(), stand_ins, budget: &budget };
        let report = solver.solve(&Run::default());
        println!(
            "Highland with {count} playtests, {:.0?}, {} ticks, ending {}",
            began.elapsed(),
            report.ticks,
            report.ending.is_some()
        );
        for noun in ["room", "item", "gem"] {
            let all = Vec::from_iter(report.findings.iter().filter(|finding| finding.sight.noun() == Some(noun)));
            println!("  {noun}: {} of {}", all.iter().filter(|finding| finding.is_reached).count(), all.len());
        }
    }
    Ok(())
}
