//! Exporting the game, and what to do with it then.

use super::picker::Picker;
use super::{Dialog, Question, footer};
use crate::app::Shell;
use crate::export::{Export, Exported, Target};
use crate::panels::file_choice;
use crate::widgets::{choice, hint, plural, row, text};
use anyhow::Context;
use std::path::{Path, PathBuf};
use talus_workbench::{FileKind, Setting, Workbench, file_name};

const MOST_LISTED: usize = 8;

fn exported(export: &Export, Exported { game, outside, .. }: Exported) -> Dialog {
    let mut text = format!(
        "{} is {:.1} MB, and is all that a player on {} needs.",
        export.output.display(),
        game.len() as f64 / 1e6,
        export.target.name()
    );
    if !outside.is_empty() {
        text += "\n\nIt holds these files from outside the project's folder:";
        text.extend(outside.iter().take(MOST_LISTED).map(|path| format!("\n    {}", path.display())));
        text.extend(
            (outside.len() > MOST_LISTED)
                .then(|| format!("\n    and {} more, which `talus export` lists", outside.len() - MOST_LISTED)),
        );
    }
    let run = |_: &mut Shell, game: PathBuf| {
        let mut child = std::process::Command::new(&game)
            .spawn()
            .with_context(|| format!("{} cannot be started", game.display()))?;
        std::thread::spawn(move || child.wait());
        Ok(())
    };
    let reveal = |_: &mut Shell, game: PathBuf| {
        open::that_detached(game.parent().unwrap_or(Path::new("."))).context("No program for showing folders was found")
    };
    let question = Question::new("Exported", text, export.output.clone());
    if export.target == Target::HOST { question.answer("Run", run) } else { question }
        .answer("Show in folder", reveal)
        .or("Close")
}

/// Sets those that differ from the project's, in one step.
fn set_title_and_icon(bench: &mut Workbench, title: &str, icon: Option<&String>) {
    let (now, icon_path) = (bench.configuration(), icon.map(|name| bench.project.folder.join(name)));
    let changes: Vec<(&[&str], _)> = [
        (title != now.settings.title).then_some((&["title"][..], Setting::Text(title))),
        (icon != now.plan.icon.as_ref())
            .then(|| (&["icon"][..], icon_path.as_deref().map_or(Setting::Unset, Setting::File))),
    ]
    .into_iter()
    .flatten()
    .collect();
    if !changes.is_empty()
        && let Some(edit) = bench.project.set("Set the title and the icon", &changes)
    {
        bench.commit(edit);
    }
}

pub(super) fn export(bench: &Workbench) -> Dialog {
    let (mut title, mut icon) = (bench.configuration().settings.title.clone(), bench.configuration().plan.icon.clone());
    let name: String =
        title.to_lowercase().chars().map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect();
    // The ending keeps it apart from the project's folders.
    let name = format!("{}-game", name.trim_end_matches("-game"));
    let mut output = Picker::new("Game", &bench.project.folder.join(name).with_extension(Target::HOST.extension()));
    let current = bench.tab().map(|tab| tab.baked.path.clone());
    let mut starts: Vec<_> =
        [bench.configuration().start.clone(), bench.project.opened.clone(), current].into_iter().flatten().collect();
    starts.dedup();
    let (mut start, mut target) = (0, Target::HOST);
    Dialog::new("Export", move |ui, shell| {
        let installed = shell.environment.player.clone();
        let desk = shell.desk().context("The project has been closed")?;
        let bench = &desk.editor.bench;
        hint(
            ui,
            "One file that plays the game as it is in the editor now, unsaved edits included. It needs nothing installed.",
        );
        row(ui, "Title", |ui| text(ui, "Title of the game", &mut title));
        if let Some(chosen) = file_choice(ui, desk.editor, ("Icon", "Talus's own"), icon.as_ref(), FileKind::Image) {
            icon = if let Setting::File(path) = chosen { Some(bench.project.name_of(path)) } else { None };
        }
        let names: Vec<_> = starts.iter().map(|path| bench.project.name_of(path)).collect();
        start = row(ui, "Starts in", |ui| {
            choice(ui, "Start of the game", names.get(start).map_or("", |name| name), &names)
        })
        .unwrap_or(start);
        if let Some(index) = row(ui, "For", |ui| choice(ui, "System", target.name(), Target::ALL.map(Target::name))) {
            let (old, path) = (std::mem::replace(&mut target, Target::ALL[index]), output.path());
            if path.extension().unwrap_or_default() == old.extension() {
                output.set(&path.with_extension(target.extension()));
            }
        }
        output.show(ui);
        let replaced = output
            .path()
            .is_file()
            .then(|| format!("{} is there already, and will be replaced.", file_name(&output.path())));
        let missing = target.player(&installed).err().map(|error| error.to_string());
        let count = desk.editor.problems.len();
        let problems = (count > 0).then(|| format!("The Problems panel lists {}.", plural(count, "problem")));
        missing
            .or(replaced)
            .into_iter()
            .chain(problems)
            .for_each(|warning| _ = ui.colored_label(ui.visuals().warn_fg_color, warning));

        footer(ui, "Export the game", || {
            let bench = &mut shell.editor.as_mut().context("The project has been closed")?.bench;
            let code = crate::code::own_code(bench.configuration(), shell.preferences.trusted_code(bench).is_some());
            let code =
                code.context("Choose Play > Trust the project's code first, since the game is built from that")?;
            if code.is_none() {
                target.player(&installed).context("Choose a system that has a player")?;
            }
            let (start, output) =
                (starts.get(start).context("Open a map first")?.clone(), output.file(target.extension())?);
            set_title_and_icon(bench, &title, icon.as_ref());
            let (export, project) = (Export { start, output, target, installed, chosen: None, code }, bench.snapshot());
            let build = move |progress: &_| match export.build(project, progress) {
                Ok(done) => Ok((export, done)),
                Err(error) => Err(anyhow::anyhow!("The game was not exported. {error}")),
            };
            shell.start_job("Exporting".into(), build, |shell, (export, done)| {
                export.write(&done.game)?;
                shell.ask(exported(&export, done));
                Ok(())
            });
            Ok(())
        })
    })
}
