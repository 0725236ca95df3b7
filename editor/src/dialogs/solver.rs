//! The solver's work that takes a while: checking the whole game, showing one of its runs, and mending a playtest.

use crate::state::action::{Action, EditorAction, Job};
use crate::state::editor::Editor;
use crate::state::solving::{Checked, Measured, with_their_maps};
use anyhow::{Context, anyhow};
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;
use talus_build::Replayer;
use talus_build::solving::{mended_playtest, problems_in, stand_ins};
use talus_solver::{Purpose, Run, Solver, Stage, usual_threads};
use talus_workbench::{Notice, file_name, guarded};

const TICKS_TO_TIDY: u64 = 200_000;

pub(crate) fn check_the_game(editor: &Editor) -> Action {
    let seconds = editor.solving.settings.seconds;
    let mut snapshot = editor.bench.snapshot();
    let game = editor.code.game().clone();
    let map = editor.bench.baked().map(|baked| baked.path.clone());
    let revision = editor.bench.revision();
    let heroes = editor.solving.settings.is_alone.then_some(1);
    Action::StartJob(Job::new("Playing the whole game", move |progress| {
        let content =
            Replayer::new(&mut snapshot).content_with(map).map_err(|problem| anyhow!("{}", problem.message))?;
        let began = Instant::now();
        let budget = |_| {
            progress.report(began.elapsed().as_secs() as usize, seconds as usize);
            if progress.is_cancelled() { 1.0 } else { began.elapsed().as_secs_f64() / f64::from(seconds) }
        };
        let check = || {
            let stand_ins = stand_ins(&mut snapshot, &*game, &content);
            let stage = Arc::new(Stage::new(game, (*snapshot.schema.catalogue).clone(), content, heroes));
            let report = Solver { stage: stage.clone(), seed: 0, threads: usual_threads(), stand_ins, budget: &budget }
                .solve(&Run::default());
            let mut problems = problems_in(&report, &stage, &snapshot);
            problems.extend(snapshot.unentered_maps(&stage.content).into_iter().map(|problem| (problem, None)));
            Checked { problems, stage, report, revision }
        };
        let checked = guarded(check).map_err(|message| anyhow!("The game's code crashed: {message}"))?;
        Ok(Action::from(EditorAction::TakeSolved(Box::new(checked))).then(Action::ShowPanel("Solver")))
    }))
}

/// Makes a run of the report the trail. If it has a `purpose`, it is tidied first.
pub(crate) fn show_run(checked: &Checked, run: &Run, purpose: Option<Purpose>) -> Action {
    let stage = checked.stage.clone();
    let revision = checked.revision;
    let mut run = run.clone();
    Action::StartJob(Job::new("Tidying the run", move |progress| {
        let goes_on = || !progress.is_cancelled();
        if let Some(purpose) = purpose {
            run = run.proven(&stage, &purpose).context("The run no longer gets there")?.tidied(
                &stage,
                &purpose,
                (0, TICKS_TO_TIDY),
                &goes_on,
            );
        }
        let windows = with_their_maps(run.jump_windows(&stage, &goes_on), &stage);
        Ok(EditorAction::ShowSolverRun(stage, run, Measured { windows, revision }).into())
    }))
}

/// Gives the trail the windows of its jumps, on the level as it is now.
pub(crate) fn measure_jumps(editor: &Editor) -> Option<Action> {
    let traced = editor.last_run.as_ref()?.traced.as_ref()?.0.clone();
    let catalogue = (*editor.bench.project.schema.catalogue).clone();
    let revision = editor.bench.revision();
    Some(Action::StartJob(Job::new("Measuring the jumps", move |progress| {
        let measure = || {
            let heroes = traced.inputs.iter().map(|inputs| inputs.present().count()).max();
            let stage = Stage::new(traced.game, catalogue, traced.content, heroes);
            let run = Run::of_inputs(traced.start, traced.inputs.iter().copied());
            with_their_maps(run.jump_windows(&stage, &|| !progress.is_cancelled()), &stage)
        };
        let windows = guarded(measure).map_err(|message| anyhow!("The game's code crashed: {message}"))?;
        Ok(EditorAction::ShowJumpWindows(traced.inputs, Measured { windows, revision }).into())
    })))
}

pub(crate) fn mend(editor: &Editor, playtest: &Path) -> Action {
    let mut snapshot = editor.bench.snapshot();
    let game = editor.code.game().clone();
    let path = playtest.to_owned();
    let advice =
        if editor.bench.unsaved().is_empty() { "" } else { ". It needs your unsaved edits, so save those too" };
    Action::StartJob(Job::new(format!("Mending {}", file_name(&path)), move |progress| {
        let old = talus_workbench::read_bytes(&path)?;
        let text = guarded(|| mended_playtest(&mut snapshot, game, &path, &|| !progress.is_cancelled())).flatten();
        let text = text.map_err(|cause| anyhow!("{} was not mended: {cause}", file_name(&path)))?;
        let shown = path.clone();
        let write = Action::perform(move || {
            anyhow::ensure!(
                talus_workbench::read_bytes(&path)? == old,
                "{} has changed meanwhile; mend it again",
                file_name(&path)
            );
            let copy = crate::dialogs::form::unused_path(path.parent().unwrap_or(&path), &file_name(&path), "old");
            talus_workbench::write_new(&copy, &old)?;
            talus_document::write_atomically(&path, text.as_bytes(), false)
                .with_context(|| format!("{} cannot be written", path.display()))?;
            Ok(Action::Notify(Notice::Done(format!(
                "Mended {}; the run as it was is kept as {}{advice}",
                file_name(&path),
                file_name(&copy)
            ))))
        });
        Ok(write.then(EditorAction::ListFilesAgain).then(EditorAction::OpenTrail(shown)))
    }))
}
