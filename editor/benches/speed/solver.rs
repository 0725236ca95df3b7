//! The solver: the overlay beside an edit, and whole games.

use crate::{SAMPLE, middle};
use anyhow::Context;
use std::sync::Arc;
use std::time::{Duration, Instant};
use talus_build::solving::stand_ins;
use talus_game::Platformer;
use talus_sim::{CellPos, Content, Game, Start};
use talus_solver::{Question, Run, Scout, Search, Solver, Stage, usual_threads};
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
fn time_until(scout: &mut Scout, question: &Question, is_there: impl Fn(&talus_solver::Sighting) -> bool) -> Duration {
    let began = Instant::now();
    scout.ask(question.clone());
    while !(scout.is_current() && is_there(&scout.sighting())) {
        std::thread::sleep(Duration::from_millis(1));
    }
    began.elapsed()
}

fn measure_overlay(stage: &Stage) {
    for (level, room) in stage.content.levels.iter().enumerate() {
        let mut question = Question {
            game: stage.game.clone(),
            catalogue: Arc::new(stage.catalogue.clone()),
            content: stage.content.clone(),
            start: Start { level, ..Start::default() },
            heroes: None,
            stays_in_the_room: true,
        };
        let mut scout = Scout::new(|| {});
        let first = time_until(&mut scout, &question, |seen| seen.reach.levels[level][1].iter().next().is_some());
        let settled = first + time_until(&mut scout, &question, |seen| seen.is_settled);

        // Each edit takes a cell from deep under the ground, so that the right answer is the old one.
        let trodden = Vec::from_iter(scout.sighting().reach.levels[level][1].iter().map(|(cell, _)| cell));
        let cells = &room.solids[0].cells;
        let is_on_rock = |cell: &&CellPos| {
            (-1..=1).all(|x| (0..3).all(|y| !cells.get(CellPos::new(cell.x + x, cell.y + y)).is_empty()))
        };
        let places = Vec::from_iter(trodden.iter().filter(is_on_rock));
        let mut times = Vec::new();
        for cell in places.iter().step_by(places.len().div_ceil(5).max(1)) {
            let Content { levels, .. } = Arc::make_mut(&mut question.content);
            levels[level].solids[0].cells.set(CellPos::new(cell.x, cell.y + 1), Default::default());
            times.push(time_until(&mut scout, &question, |seen| {
                seen.is_settled || !seen.reach.levels[level][1].get(**cell).is_empty()
            }));
            time_until(&mut scout, &question, |seen| seen.is_settled);
        }
        let edit = (!times.is_empty()).then(|| middle(times));
        println!(
            "overlay of {}: first tint {first:.2?}, settled {settled:.2?}, right after an edit {edit:.2?}",
            room.name
        );
    }
}

pub(crate) fn measure() -> anyhow::Result<()> {
    let (mut project, highland) = open(SAMPLE)?;
    measure_overlay(&highland);
    for starter in ["precise", "classic", "momentum"] {
        let (_, stage) = open(&format!("{SAMPLE}/starters/{starter}"))?;
        let to_the_ending = |seed| {
            let (began, mut search) = (Instant::now(), Search::new(stage.clone(), &Run::default(), seed));
            while search.run_to_the_ending().is_none() && search.round() {}
            began.elapsed()
        };
        println!("{starter}, to its ending: {:.2?}", middle((0..5).map(to_the_ending).collect()));
    }
    for stand_ins in [stand_ins(&mut project, &Platformer, &highland.content), Vec::new()] {
        let (began, count) = (Instant::now(), stand_ins.len());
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
