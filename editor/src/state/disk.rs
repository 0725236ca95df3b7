//! Reloading, saving and answering clashes. Small files are done at once, and large ones by a job.

use crate::state::action::{Action, EditorAction, Job, JobKind};
use crate::state::shell::Shell;
use talus_document::Side;
use talus_workbench::{Answer, Conflict, Reload, Save};

/// Takes in what other programs have changed. Later changes wait in the watch while a job works on the disk.
pub(crate) fn follow_disk(shell: &mut Shell) {
    if shell.is_running(JobKind::Disk) {
        return;
    }
    let Some(editor) = &mut shell.state.editor else { return };
    let Some(touched) = editor.take_touched_files() else { return };
    if !editor.bench.is_slow_to_reload(&touched) {
        return editor.bench.reload(&touched);
    }
    let snapshot = editor.bench.snapshot();
    let job = Job::new("Merging what changed on disk", move |progress| {
        Ok(Action::TakeReload(Box::new(Reload::prepare(snapshot, &touched, progress))))
    });
    shell.start_job(job.of_kind(JobKind::Disk));
}

pub(crate) fn take_reload(shell: &mut Shell, reload: Reload) -> anyhow::Result<()> {
    let editor = shell.editor()?;
    editor.outdated_files = editor.bench.take_reload(reload);
    Ok(())
}

pub(crate) fn save(shell: &mut Shell, next: Option<Box<Action>>) -> anyhow::Result<()> {
    if shell.is_running(JobKind::Disk) {
        shell.wait_for(JobKind::Disk, Action::Save(next));
        return Ok(());
    }
    let bench = &mut shell.editor()?.bench;
    if !bench.is_slow_to_save() {
        if let (true, Some(next)) = (bench.save(), next) {
            shell.go_on_with(*next);
        }
        return Ok(());
    }
    let snapshot = bench.snapshot();
    let job = Job::new("Saving", |progress| Ok(Action::TakeSave(Box::new(Save::prepare(snapshot, progress)), next)));
    shell.start_job(job.of_kind(JobKind::Disk));
    Ok(())
}

pub(crate) fn take_save(shell: &mut Shell, save: Save, next: Option<Box<Action>>) -> anyhow::Result<()> {
    let bench = &mut shell.editor()?.bench;
    if !bench.take_save(save) {
        shell.go_on_with(Action::Save(next));
    } else if let Some(next) = next.filter(|_| bench.unsaved().is_empty()) {
        shell.go_on_with(*next);
    }
    Ok(())
}

/// An answer names its conflict, so it can never decide another one.
pub(crate) fn answer(shell: &mut Shell, conflict: Conflict, places: Vec<String>, side: Side) -> anyhow::Result<()> {
    if shell.is_running(JobKind::Disk) {
        shell.wait_for(JobKind::Disk, EditorAction::Answer { conflict, places, side }.into());
        return Ok(());
    }
    let bench = &mut shell.editor()?.bench;
    let is_open = bench.conflicts().any(|open| *open == conflict);
    anyhow::ensure!(is_open, "The clashes have changed since you chose; look at them again");
    if !bench.is_slow_to_merge(&conflict) || conflict.cause.is_about_writing() {
        bench.answer(&conflict, &places, side);
        // The question came from a save, which can now go on.
        if side == Side::Ours && conflict.cause.is_about_writing() {
            shell.go_on_with(Action::Save(None));
        }
        return Ok(());
    }
    let mut snapshot = bench.snapshot();
    let map = bench.tab().map(|tab| tab.baked.path.clone());
    let job = Job::new("Merging", move |_| {
        let Some(answer) = snapshot.prepare_answer(&conflict, &places, side, map.as_deref()) else {
            return Ok(Action::NOTHING);
        };
        let again = Box::new(EditorAction::Answer { conflict, places, side });
        let absorb = Action::from(EditorAction::Absorb(Box::new(snapshot)));
        Ok(absorb.then(EditorAction::TakeAnswer { answer: Box::new(answer), again }))
    });
    shell.start_job(job.of_kind(JobKind::Disk));
    Ok(())
}

/// `again` gives the answer once more, if the map was edited while it was being worked out.
pub(crate) fn take_answer(shell: &mut Shell, answer: Answer, again: EditorAction) -> anyhow::Result<()> {
    if !shell.editor()?.bench.take_answer(answer) {
        shell.go_on_with(again);
    }
    Ok(())
}
