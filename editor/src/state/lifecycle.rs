//! Opening and closing projects, and recovering a dead editor's edits. None of it may lose unsaved work.

use crate::dialogs::adopt;
use crate::state::action::{Action, DialogKind, Job, JobKind};
use crate::state::editor::Editor;
use crate::state::question::Question;
use crate::state::shell::Shell;
use crate::widgets::plural;
use anyhow::ensure;
use eframe::egui::ViewportCommand;
use std::path::{Path, PathBuf};
use talus_build::built_in_game;
use talus_workbench::{Leftover, Notice, Project, Recovered, Recovery, Workbench, file_name};

const MOST_NAMED_FILES: usize = 8;

fn listed<'a>(paths: impl Iterator<Item = &'a Path>) -> String {
    let mut names: Vec<_> = paths.map(file_name).collect();
    if names.len() <= MOST_NAMED_FILES {
        return names.join(", ");
    }
    let more = names.split_off(MOST_NAMED_FILES);
    format!("{} and {}", names.join(", "), plural(more.len(), "more file"))
}

fn recovery_store(shell: &Shell) -> PathBuf {
    shell.state.environment.data_folder.join("recovery")
}

pub(crate) fn start_journal(shell: &mut Shell) {
    let store = recovery_store(shell);
    match Recovery::start(&store) {
        Ok(recovery) => shell.recovery = Some(recovery),
        Err(error) => shell
            .notify(Notice::Failed(format!("{}: unsaved edits cannot be kept for recovery: {error}", store.display()))),
    }
}

pub(crate) fn leave_project(shell: &mut Shell, next: Action) {
    let unsaved = shell.state.bench().map_or(&[][..], Workbench::unsaved);
    if unsaved.is_empty() {
        return shell.go_on_with(next);
    }
    if shell.dialogs.iter().any(|dialog| dialog.kind == DialogKind::Leaving) {
        return;
    }
    let text = format!("There are unsaved changes to {}.", listed(unsaved.iter().map(PathBuf::as_path)));
    let question = Question::new("Save your changes?", text, next)
        .answer("Save and go on", |next| Action::Save(Some(Box::new(next))))
        .answer("Discard changes", |next| next);
    shell.dialogs.push(question.or("Cancel").of_kind(DialogKind::Leaving));
}

pub(crate) fn load_project(shell: &mut Shell, path: PathBuf, is_reopened: bool) {
    // Nothing can be edited while it loads, so nothing can be lost when it arrives.
    close_project(shell);
    let workspaces = shell.state.preferences.workspaces.clone();
    let job = Job::new(format!("Opening {}", file_name(&path)), move |progress| {
        let catalogue = built_in_game().catalogue();
        let project = if is_reopened { Project::reopen(&path, catalogue) } else { Project::open(&path, catalogue)? };
        let mut bench = Workbench::open(project, progress);
        if let Some(workspace) = workspaces.get(&bench.project.folder) {
            bench.restore(&workspace.bench, progress);
        }
        let may_be_foreign = bench.project.schema.is_bare && !is_reopened;
        let adopt = if may_be_foreign { adopt::survey(bench.snapshot(), false) } else { Action::NOTHING };
        Ok(Action::TakeProject(Box::new(bench)).then(adopt))
    });
    shell.start_job(job.of_kind(JobKind::OpeningProject));
}

pub(crate) fn take_project(shell: &mut Shell, bench: Workbench) {
    shell.state.preferences.remember(bench.project.path());
    let mut editor = Editor::new(bench, &shell.waker);
    if let Some(workspace) = shell.state.preferences.workspaces.get(&editor.bench.project.folder) {
        editor.viewport.cameras.clone_from(&workspace.cameras);
    }
    shell.state.editor = Some(editor);
}

/// Returns whether there is something that the user has yet to read about the last save.
pub(crate) fn close_project(shell: &mut Shell) -> bool {
    shell.cancel_jobs();
    shell.state.remember_workspace();
    if let Some(recovery) = &shell.recovery {
        recovery.clear();
    }
    let notices = shell.state.editor.take().map(Editor::close).unwrap_or_default();
    let has_failures = notices.iter().any(|notice| matches!(notice, Notice::Failed(_)));
    for notice in notices {
        shell.notify(notice);
    }
    has_failures
}

pub(crate) fn close_window(shell: &mut Shell) {
    if !close_project(shell) {
        shell.may_close = true;
        shell.context.send_viewport_cmd(ViewportCommand::Close);
    }
}

fn how_long_ago(seconds: u64) -> String {
    match seconds as usize / 60 {
        0 => "a moment ago".into(),
        minutes @ ..120 => format!("{} ago", plural(minutes, "minute")),
        minutes @ ..2880 => format!("{} ago", plural(minutes / 60, "hour")),
        minutes => format!("{} ago", plural(minutes / 1440, "day")),
    }
}

/// It is offer `number` of `count`.
fn offer(leftover: Leftover, number: usize, count: usize) -> Action {
    let files = listed(leftover.paths());
    let mut text = format!("Talus ended without saving changes to {files} in {}.", leftover.project().display());
    if let Some(age) = leftover.last_edited().and_then(|time| time.elapsed().ok()) {
        text += &format!(" The last of them was made {}.", how_long_ago(age.as_secs()));
    }
    let mut title = "Recover unsaved edits?".to_owned();
    if count > 1 {
        title += &format!(" ({number} of {count})");
    }
    let discard = |leftover: Leftover| {
        Action::perform(|| {
            leftover.discard();
            Ok(Action::NOTHING)
        })
    };
    let question = Question::new(&title, text, leftover);
    question.answer("Recover", Action::Recover).answer("Discard", discard).or("Not now").into()
}

pub(crate) fn offer_recovery(shell: &mut Shell, says_if_none: bool) {
    let store = recovery_store(shell);
    shell.start_job(Job::new("Looking for unsaved edits", move |_| {
        let leftovers = Leftover::find_in(&store);
        if leftovers.is_empty() && says_if_none {
            return Ok(Action::Notify(Notice::Done("There are no unsaved edits to recover".into())));
        }
        // The dialog that is opened last is in front, so the newest edits are offered first.
        let count = leftovers.len();
        let offers = leftovers.into_iter().enumerate().map(|(index, leftover)| offer(leftover, count - index, count));
        Ok(Action::All(offers.collect()))
    }));
}

fn is_open(shell: &Shell, leftover: &Leftover) -> bool {
    let path = leftover.project();
    shell
        .state
        .bench()
        .is_some_and(|bench| bench.project.folder == path || (!path.is_dir() && bench.project.governs(path)))
}

pub(crate) fn recover(shell: &mut Shell, leftover: Leftover) {
    let busy = [JobKind::OpeningProject, JobKind::Disk].into_iter().find(|kind| shell.is_running(*kind));
    if let Some(kind) = busy {
        shell.wait_for(kind, Action::Recover(leftover));
    } else if is_open(shell, &leftover) {
        shell.go_on_with(Action::RecoverHere(leftover));
    } else {
        let reopen = Action::ReopenProject(leftover.project().into());
        leave_project(shell, reopen.then(Action::RecoverHere(leftover)));
    }
}

pub(crate) fn recover_here(shell: &mut Shell, leftover: Leftover) -> anyhow::Result<()> {
    if shell.is_running(JobKind::OpeningProject) {
        shell.wait_for(JobKind::OpeningProject, Action::RecoverHere(leftover));
        return Ok(());
    }
    ensure!(is_open(shell, &leftover), "The edits were not recovered. File > Recover unsaved edits offers them again.");
    let snapshot = shell.editor()?.bench.snapshot();
    let job = Job::new("Recovering unsaved edits", move |progress| {
        let recovered = Recovered::prepare(snapshot, &leftover, progress)?;
        Ok(Action::TakeRecovered(Box::new(recovered), leftover))
    });
    shell.start_job(job.of_kind(JobKind::Disk));
    Ok(())
}

pub(crate) fn take_recovered(shell: &mut Shell, recovered: Recovered, leftover: Leftover) -> anyhow::Result<()> {
    let bench = &mut shell.editor()?.bench;
    bench.take_recovered(recovered)?;
    let unsaved = bench.unsaved_edits();
    if let Some(recovery) = &shell.recovery {
        recovery.take_over(unsaved, leftover);
    }
    Ok(())
}
