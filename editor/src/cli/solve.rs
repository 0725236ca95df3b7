//! The command that plays a game by itself.

use crate::cli::subject::{LoadedProject, Subject};
use anyhow::anyhow;
use serde_json::json;
use std::fmt::Write as _;
use std::io::Write as _;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;
use talus_build::solving::{describe_run, effort_of, ending_text, order_in, problems_in, stand_ins};
use talus_solver::{Finding, Kind, Purpose, Report, Run, Solver, Stage, usual_threads};
use talus_workbench::{Problem, guarded};

/// Tidying the run that is written may play so many ticks for each of its own, up to a limit.
const TIDYING: (u64, u64) = (400, 1_000_000);

#[derive(clap::Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    subject: Subject,
    /// The longest that it searches
    #[arg(long, value_name = "N", default_value_t = 60.0)]
    seconds: f64,
    /// Search for so many ticks instead, so that the answer is the same on every machine
    #[arg(long, value_name = "N", conflicts_with = "seconds")]
    ticks: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many heroes play; as many as the game is for, unless it is given
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=2))]
    players: Option<u8>,
    /// Where to write the run to the ending, as an inputs file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

fn label_of(finding: &Finding, stage: &Stage) -> String {
    let sight = &finding.sight;
    let level = &stage.content.levels[finding.sight.level];
    let cell = level.cell.cell_at(sight.area.centre());
    match &sight.kind {
        Kind::Room => format!("room {}", level.name),
        Kind::Item(item) => format!("item \"{item}\" in {}, cell {},{}", level.name, cell.x, cell.y),
        _ => format!("{} in {}, cell {},{}", sight.noun().unwrap_or(""), level.name, cell.x, cell.y),
    }
}

fn as_text(report: &Report, stage: &Stage, problems: &[Problem]) -> Result<String, std::fmt::Error> {
    let mut text = String::new();
    for finding in &report.findings {
        let verdict = match (&finding.run, finding.nearest) {
            (Some(run), _) if finding.is_reached => format!("reached {}", describe_run(run)),
            (_, Some(place)) => {
                let level = &stage.content.levels[place.level];
                let cell = level.cell.cell_at(place.at);
                format!("not found; the nearest try ended in {}, cell {},{}", level.name, cell.x, cell.y)
            }
            _ => "not found".into(),
        };
        writeln!(text, "{}: {verdict}", label_of(finding, stage))?;
    }
    if stage.content.levels.len() > 1 {
        writeln!(text, "{}", order_in(report, &stage.content).join("\n"))?;
    }
    for problem in problems {
        writeln!(text, "{problem}")?;
    }
    match &report.ending {
        Some(run) => writeln!(
            text,
            "The ending was reached {}, after a search of {}.",
            describe_run(run),
            effort_of(report.ticks)
        )?,
        None => writeln!(text, "{}", talus_build::solving::lack_of_an_ending(report))?,
    }
    Ok(text)
}

fn as_json(report: &Report, stage: &Stage, problems: &[Problem]) -> serde_json::Value {
    let levels = &stage.content.levels;
    let place = |level: usize, at| {
        let cell = levels[level].cell.cell_at(at);
        json!({"map": levels[level].name, "cell": [cell.x, cell.y]})
    };
    let finding = |Finding { sight, is_reached, run, nearest }: &Finding| {
        let mut entry = place(sight.level, sight.area.centre());
        entry["kind"] = json!(sight.noun());
        entry["item"] = if let Kind::Item(item) = &sight.kind { json!(item) } else { json!(null) };
        entry["reached"] = json!(is_reached);
        entry["stand_ins"] = json!(run.as_ref().filter(|_| *is_reached).map_or(&[][..], |run| &run.stand_ins));
        entry["nearest"] = json!(nearest.map(|own| place(own.level, own.at)));
        entry
    };
    let order = report.order.iter().map(
        |(item, rooms)| json!({"item": item, "rooms": Vec::from_iter(rooms.iter().map(|room| &levels[*room].name))}),
    );
    json!({
        "ending": report.ending.as_ref().map(|run| json!({"ticks": run.ticks.len(), "stand_ins": run.stand_ins})),
        "ticks": report.ticks,
        "sights": Vec::from_iter(report.findings.iter().map(finding)),
        "order": Vec::from_iter(order),
        "problems": Vec::from_iter(problems.iter().map(crate::cli::files::json_of)),
    })
}

/// Returns whether it found a run to the ending.
pub(crate) fn solve(options: &Solve) -> anyhow::Result<bool> {
    anyhow::ensure!(options.seconds > 0.0, "--seconds must be more than 0");
    let mut loaded = options.subject.load()?;
    let content = loaded.content()?;
    let LoadedProject { mut project, game } = loaded;
    if let Some(output) = &options.output {
        anyhow::ensure!(
            output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("inputs")) || !output.exists(),
            "{}: this file is no inputs file, so it is not replaced",
            output.display()
        );
    }
    let stand_ins = stand_ins(&mut project, &*game, &content);
    let began = Instant::now();
    let budget = |ticks: u64| {
        options.ticks.map_or_else(|| began.elapsed().as_secs_f64() / options.seconds, |most| ticks as f64 / most as f64)
    };
    let search = || {
        let stage =
            Arc::new(Stage::new(game, (*project.schema.catalogue).clone(), content, options.players.map(usize::from)));
        let solver =
            Solver { stage: stage.clone(), seed: options.seed, threads: usual_threads(), stand_ins, budget: &budget };
        let mut report = solver.solve(&Run::default());
        if let Some(run) = report.ending.take_if(|_| options.output.is_some()) {
            let ticks = TIDYING.1.min(TIDYING.0 * run.ticks.len() as u64);
            report.ending = run.tidied(&stage, &Purpose::Ending, (0, ticks), &|| true).proven(&stage, &Purpose::Ending);
        }
        (stage, report)
    };
    let (stage, report) = guarded(search).map_err(|message| anyhow!("the game's code crashed: {message}"))?;
    if let Some((output, run)) = options.output.as_ref().zip(report.ending.as_ref()) {
        crate::cli::files::write(output, ending_text(run, &stage).as_bytes())?;
    }
    let mut problems = Vec::from_iter(problems_in(&report, &stage, &project).into_iter().map(|(problem, _)| problem));
    problems.extend(project.unentered_maps(&stage.content));
    let text = if options.json {
        format!("{:#}\n", as_json(&report, &stage, &problems))
    } else {
        as_text(&report, &stage, &problems)?
    };
    // The verdict must not depend on whether anyone reads this.
    _ = std::io::stdout().write_all(text.as_bytes());
    Ok(report.ending.is_some())
}
