//! Running the solver on a project, and putting what it found into words.

use crate::{Replayer, clock, list_playtests};
use std::path::Path;
use std::sync::Arc;
use talus_shell::{Goal, Script};
use talus_sim::{Content, Game};
use talus_solver::{Finding, Kind, Place, Report, Run, Sight, Stage, StandIn, Trouble};
use talus_workbench::{Problem, Project};

/// With at least so many gems unfound in one room, they are one problem.
const MANY_GEMS: usize = 4;

/// The project's playtests that have a line `@stand-in`, and that pass in this very game.
pub fn stand_ins(project: &mut Project, game: &dyn Game, content: &Content) -> Vec<StandIn> {
    let playtests = list_playtests(project);
    let mut replayer = Replayer::new(project);
    let mut found = Vec::new();
    for path in playtests {
        let Ok((script, own)) = replayer.load(&path) else { continue };
        if script.stands_in && *own == *content && replayer.replay(game, &path).is_ok() {
            found.push(StandIn { name: replayer.project.name_of(&path), run: Run::of_script(&script) });
        }
    }
    found
}

/// Such as `the item "dash"`.
pub fn name_of(sight: &Sight) -> String {
    match &sight.kind {
        Kind::Item(item) => format!("the item \"{item}\""),
        _ => format!("this {}", sight.noun().unwrap_or("place")),
    }
}

/// How hard a search has looked.
pub fn effort_of(ticks: u64) -> String {
    match ticks / 3600 {
        ..2 => format!("{} seconds of play", (ticks / 60).max(2)),
        minutes @ 2..120 => format!("{minutes} minutes of play"),
        minutes => format!("{} hours of play", minutes / 60),
    }
}

/// Why the report has no run to the ending.
pub fn lack_of_an_ending(report: &Report) -> String {
    if report.findings.iter().any(|finding| matches!(finding.sight.kind, Kind::Goal | Kind::Exit)) {
        format!("No run to the ending was found in {}.", effort_of(report.ticks))
    } else {
        "No run to the ending was found, and the game has no goal or level_exit; place one where it should end.".into()
    }
}

pub fn describe_run(run: &Run) -> String {
    match &run.stand_ins[..] {
        [] => format!("in {}", clock(run.ticks.len() as u32)),
        names => format!("with {} standing in for a stretch", names.join(" and ")),
    }
}

/// Each thing that is wrong, with a run that shows it.
pub fn problems_in(report: &Report, stage: &Stage, project: &Project) -> Vec<(Problem, Option<Run>)> {
    let at = |place: Place, message: String| {
        let level = &stage.content.levels[place.level];
        let map = project.path_of(&level.name);
        Problem::warning(&map, message).at(place.at, level.cell).shown_in(map)
    };
    let effort = effort_of(report.ticks);
    let mut problems = Vec::new();
    for problem in &report.problems {
        let message = match &problem.trouble {
            Trouble::KeyBehindItsGate(item) => format!(
                "the item \"{item}\" was reached only by players who had it already; it may lie behind its own gate"
            ),
            Trouble::Checkpoint => "no run to the ending was found from this checkpoint".into(),
            Trouble::Pit => "no run to the ending was found from this pit, and no way to die in it".into(),
            Trouble::Skip(item) => format!("this place is marked as needing \"{item}\", and was reached without that"),
        };
        problems.push((at(problem.place, message), problem.run.clone()));
    }
    let unfound = Vec::from_iter(report.findings.iter().filter(|finding| !finding.is_reached));
    let is_in_an_unfound_room =
        |sight: &Sight| unfound.iter().any(|own| own.sight.kind == Kind::Room && own.sight.level == sight.level);
    for Finding { sight, run, .. } in &unfound {
        let gems = Vec::from_iter(
            unfound.iter().filter(|own| sight.is_gem() && own.sight.is_gem() && own.sight.level == sight.level),
        );
        let what = match gems.len() {
            _ if sight.is_gem() && is_in_an_unfound_room(sight) => continue,
            MANY_GEMS.. if gems[0].sight != *sight => continue,
            count @ MANY_GEMS.. => format!("this gem or {} others in this room", count - 1),
            _ => name_of(sight),
        };
        problems.push((
            at(
                Place { level: sight.level, at: sight.area.centre() },
                format!("no run was found to {what} in {effort}"),
            ),
            run.clone(),
        ));
    }
    problems
}

/// The rooms by the items that they were first reached with, as lines of text.
pub fn order_in(report: &Report, content: &Content) -> Vec<String> {
    let line = |(item, rooms): &(Option<String>, Vec<usize>)| {
        let rooms = Vec::from_iter(rooms.iter().map(|room| content.levels[*room].bare_name()));
        let rooms = if rooms.is_empty() { "no new room".into() } else { rooms.join(", ") };
        format!("{}: {rooms}", item.as_ref().map_or("With no item".into(), |item| format!("With {item}")))
    };
    report.order.iter().map(line).collect()
}

/// The text of an inputs file for a run to the ending.
pub fn ending_text(run: &Run, stage: &Stage) -> String {
    let note = if run.stand_ins.is_empty() {
        String::new()
    } else {
        format!("# It begins where {} does.\n", run.stand_ins[run.stand_ins.len() - 1])
    };
    note + &run.to_script(stage, Goal::Ending).to_text(&stage.content, &stage.catalogue)
}

/// The new text of the playtest at `path`, which keeps the comments at its top.
pub fn mended_playtest(
    project: &mut Project,
    game: Arc<dyn Game>,
    path: &Path,
    goes_on: &dyn Fn() -> bool,
) -> Result<String, String> {
    let (script, content): (Script, _) = Replayer::new(project).load(path).map_err(|problem| problem.message)?;
    if script.players() > 2 {
        return Err("only a playtest of one or two players can be mended".into());
    }
    let stage = Arc::new(Stage::new(game, (*project.schema.catalogue).clone(), content, Some(script.players())));
    let mut mended = talus_solver::mended(&stage, &script, goes_on).ok_or("no way on to its goal was found")?;
    mended.stands_in = script.stands_in;
    let old = std::fs::read_to_string(path).unwrap_or_default();
    let comments = old.trim_start_matches('\u{feff}').lines().take_while(|line| line.starts_with('#'));
    Ok(String::from_iter(comments.map(|line| format!("{line}\n"))) + &mended.to_text(&stage.content, &stage.catalogue))
}
