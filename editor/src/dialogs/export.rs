//! Exporting the game, and what to do with it then.

use crate::controls::FileChoice;
use crate::dialogs::form::footer;
use crate::dialogs::picker::Picker;
use crate::state::action::{Action, Dialog, EditorAction, Job, PanelContext, Reply};
use crate::state::editor::Editor;
use crate::state::question::Question;
use crate::state::shared::State;
use crate::widgets::{choice, hint, plural, row, text};
use anyhow::{Context, anyhow, ensure};
use eframe::egui::Ui;
use std::path::{Path, PathBuf};
use talus_build::{Export, Exported, Target, own_player};
use talus_workbench::{Edit, FileKind, Setting, Workbench, file_name, fresh_id};

const MOST_LISTED: usize = 8;
const EXPORT_FOLDER: &str = "export";

fn run(game: PathBuf) -> Action {
    Action::perform(move || {
        let started = std::process::Command::new(&game).spawn();
        let mut child = started.with_context(|| format!("{} cannot be started", game.display()))?;
        std::thread::spawn(move || child.wait());
        Ok(Action::NOTHING)
    })
}

fn open_in_the_browser(page: PathBuf) -> Action {
    Action::perform(move || {
        open::that_detached(&page).context("No web browser was found")?;
        Ok(Action::NOTHING)
    })
}

fn show_in_folder(game: PathBuf) -> Action {
    Action::perform(move || {
        open::that_detached(game.parent().unwrap_or(Path::new(".")))
            .context("No program for showing folders was found")?;
        Ok(Action::NOTHING)
    })
}

fn is_a_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

fn report(export: &Export, Exported { game, outside, .. }: &Exported) -> Dialog {
    let place =
        if export.target == Target::Web { "in a browser".into() } else { format!("on {}", export.target.name()) };
    let mut text = format!(
        "{} is {:.1} MB, and is all that a player {place} needs.",
        export.output.display(),
        game.len() as f64 / 1e6
    );
    if !outside.is_empty() {
        text += "\n\nIt holds these files from outside the project's folder:";
        text.extend(outside.iter().take(MOST_LISTED).map(|path| format!("\n    {}", path.display())));
    }
    if outside.len() > MOST_LISTED {
        text += &format!("\n    and {} more, which `talus export` lists", outside.len() - MOST_LISTED);
    }
    let mut question = Question::new("Exported", text, export.output.clone());
    if export.target == Target::HOST {
        question = question.answer("Run", run);
    } else if export.target == Target::Web && !is_a_zip(&export.output) {
        question = question.answer("Run", open_in_the_browser);
    }
    question.answer("Show in folder", show_in_folder).or("Close")
}

/// Exports the project as it is when this is applied.
fn start_export(export: Export) -> Action {
    Action::Plan(Box::new(move |state| {
        let project = state.open_editor()?.bench.snapshot();
        Ok(Action::StartJob(Job::new("Exporting", move |progress| {
            let exported =
                export.build(project, progress).map_err(|error| anyhow!("The game was not exported. {error}"))?;
            // The file is written only if the job was not cancelled.
            Ok(Action::perform(move || {
                export.write(&exported.game)?;
                Ok(report(&export, &exported).into())
            }))
        })))
    }))
}

struct ExportForm {
    title: String,
    /// By its name in the project.
    icon: Option<String>,
    starts: Vec<PathBuf>,
    start: usize,
    target: Target,
    output: Picker,
}

pub(crate) fn export(editor: &Editor) -> Dialog {
    let bench = &editor.bench;
    let configuration = bench.configuration();
    let title = configuration.settings.title.clone();
    let name = title.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "-");
    let name = Some(name.trim_matches('-')).filter(|name| !name.is_empty()).unwrap_or("game");
    let usual = bench.project.folder.join(EXPORT_FOLDER).join(name).with_extension(Target::HOST.extension());
    let (target, output) = editor.last_export.clone().unwrap_or((Target::HOST, usual));
    let output = Picker::new("Game", &output);
    let current = bench.tab().map(|tab| tab.baked.path.clone());
    let mut starts: Vec<_> =
        [configuration.start.clone(), bench.project.opened.clone(), current].into_iter().flatten().collect();
    starts.dedup();
    let mut form = ExportForm { title, icon: configuration.plan.icon.clone(), starts, start: 0, target, output };
    Dialog::new("Export", move |ui, context| form.show(ui, context))
}

impl ExportForm {
    fn show(&mut self, ui: &mut Ui, context: &PanelContext) -> anyhow::Result<Reply> {
        let editor = context.state.open_editor()?;
        let project = &editor.bench.project;
        hint(
            ui,
            "One file that plays the game as it is in the editor now, unsaved edits included. It needs nothing installed.",
        );
        row(ui, "Title", |ui| text(ui, "Title of the game", &mut self.title));
        let icon =
            FileChoice { label: "Icon", none: "Talus's own", current: self.icon.as_ref(), kinds: &[FileKind::Image] };
        match icon.show(ui, project, &editor.listing) {
            Some(Setting::File(path)) => self.icon = Some(project.name_of(path)),
            Some(_) => self.icon = None,
            None => {}
        }
        let names: Vec<_> = self.starts.iter().map(|path| project.name_of(path)).collect();
        let current = names.get(self.start).map_or("", String::as_str);
        if let Some(index) = row(ui, "Starts in", |ui| choice(ui, "Start of the game", current, &names)) {
            self.start = index;
        }
        if let Some(index) =
            row(ui, "For", |ui| choice(ui, "System", self.target.name(), Target::ALL.map(Target::name)))
        {
            self.set_target(Target::ALL[index]);
        }
        let mut is_zipped = is_a_zip(&self.output.path());
        if self.target == Target::Web
            && row(ui, "", |ui| ui.checkbox(&mut is_zipped, "As a zip, for itch.io")).changed()
        {
            self.output.set(&self.output.path().with_extension(if is_zipped { "zip" } else { "html" }));
        }
        self.output.show(ui);

        let warn = |ui: &mut Ui, warning: String| ui.colored_label(ui.visuals().warn_fg_color, warning);
        if let Err(error) = self.target.player(&context.state.environment.player) {
            warn(ui, error.to_string());
        } else if self.output.path().is_file() {
            warn(
                ui,
                format!(
                    "{} is there already. If it is an earlier export, it is replaced.",
                    file_name(&self.output.path())
                ),
            );
        }
        if !editor.problems.is_empty() {
            warn(ui, format!("The Problems panel lists {}.", plural(editor.problems.len(), "problem")));
        }
        footer(ui, "Export the game", || self.confirm(context.state))
    }

    fn set_target(&mut self, target: Target) {
        let path = self.output.path();
        if path.extension().unwrap_or_default() == self.target.extension() || is_a_zip(&path) {
            self.output.set(&path.with_extension(target.extension()));
        }
        self.target = target;
    }

    fn confirm(&self, state: &State) -> anyhow::Result<Action> {
        let bench = &state.open_editor()?.bench;
        let installed = state.environment.player.clone();
        let code = own_player(bench.configuration());
        if code.is_none() {
            self.target.player(&installed).context("Choose a system for which talus-player is installed")?;
        } else {
            let advice = "Choose Play > Trust the project's code first, since the game is built from that";
            ensure!(state.trusted_code().is_some(), advice);
        }
        let start = self.starts.get(self.start).context("Open a map first")?.clone();
        let output = self.output.file(self.target.extension())?;
        let folder = bench.project.folder.join(EXPORT_FOLDER);
        let is_new_folder = output.starts_with(&folder) && !folder.exists();
        let make_folder = Action::perform(move || {
            if is_new_folder {
                talus_workbench::write_new(&folder.join(".gitignore"), b"*\n")?;
            }
            Ok(Action::NOTHING)
        });
        let note = EditorAction::NoteExport(self.target, output.clone());
        let export = make_folder.then(Action::from(note)).then(start_export(Export {
            start,
            output,
            target: self.target,
            installed,
            chosen: None,
            code,
        }));
        Ok(match self.identity_edit(bench) {
            Some(edit) => Action::from(EditorAction::CommitStep(edit)).then(export),
            None => export,
        })
    }

    /// Sets those that differ from the project's. A game that goes out needs an id, for its players' saves.
    fn identity_edit(&self, bench: &Workbench) -> Option<Edit> {
        let configuration = bench.configuration();
        let icon = self.icon.as_ref().map(|name| bench.project.folder.join(name));
        let id = fresh_id();
        let mut changes: Vec<(&[&str], _)> = Vec::new();
        if configuration.settings.id.is_empty() && !bench.project.schema.is_bare {
            changes.push((&["id"], Setting::Text(&id)));
        }
        if self.title != configuration.settings.title {
            changes.push((&["title"], Setting::Text(&self.title)));
        }
        if self.icon != configuration.plan.icon {
            changes.push((&["icon"], icon.as_deref().map_or(Setting::Unset, Setting::File)));
        }
        if changes.is_empty() { None } else { bench.project.set("Set what the game is known by", &changes) }
    }
}
