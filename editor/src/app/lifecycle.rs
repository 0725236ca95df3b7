//! Starting, opening and closing, none of which may lose unsaved work.

use super::Shell;
use crate::dialogs::{self, Question};
use crate::editor::Editor;
use crate::panels::RightTab;
use crate::play::Ghost;
use crate::playtests::Replayer;
use crate::widgets::plural;
use eframe::egui::ViewportCommand;
use std::path::{Path, PathBuf};
use talus_document::Kind;
use talus_workbench::{
    FileKind, Insertable, Leftover, Notice, PROJECT_FILE, Recovery, Starter, Tab, Tool, Workbench, absolute, file_name,
};

fn listed<'a>(paths: impl Iterator<Item = &'a Path>) -> String {
    let names: Vec<_> = paths.map(file_name).collect();
    let more =
        names.len().checked_sub(8).filter(|more| *more > 0).map(|more| format!(" and {}", plural(more, "more file")));
    names[..names.len().min(8)].join(", ") + &more.unwrap_or_default()
}

impl Shell {
    pub(super) fn start(&mut self, path: Option<PathBuf>) {
        let folder = self.environment.data_folder.join("recovery");
        let leftover = Leftover::find_in(&folder)
            .into_iter()
            .max_by_key(|leftover| Some(leftover.project()) == path.as_deref().map(absolute).as_deref());
        match Recovery::start(&folder) {
            Ok(recovery) => self.recovery = Some(recovery),
            Err(error) => self.notify(Notice::Failed(format!(
                "{}: unsaved edits cannot be kept for recovery: {error}",
                folder.display()
            ))),
        }
        if let Some(path) = path.or_else(|| self.preferences.recent.first().filter(|last| last.exists()).cloned()) {
            self.open(&path);
        }
        leftover.into_iter().for_each(|leftover| self.offer(leftover));
    }

    fn offer(&mut self, leftover: Leftover) {
        let text = format!(
            "Talus ended without saving changes to {} in {}.",
            listed(leftover.paths()),
            leftover.project().display()
        );
        let question = Question::new("Recover unsaved edits?", text, leftover).answer("Recover", |shell, leftover| {
            // The project's own map may be the file that has gone.
            let project =
                leftover.project().ancestors().find(|path| path.exists()).unwrap_or(leftover.project()).to_owned();
            shell.load_project(project, Some(leftover));
            Ok(())
        });
        let question = question.answer("Discard", |_, leftover| {
            leftover.discard();
            Ok(())
        });
        self.ask(question.or("Not now"));
    }

    /// Whatever `path` is: a project, or something for the open one.
    pub(crate) fn open(&mut self, path: &Path) {
        let path = absolute(path);
        let (kind, editor) = (FileKind::of(&path), self.editor.as_mut());
        let has_map = editor.as_ref().is_some_and(|editor| editor.bench.tab().is_some());
        match (kind, editor) {
            (Some(FileKind::Tiled(Kind::Map)), Some(editor)) if editor.owns(&path) => self.open_map(path),
            (Some(FileKind::World), Some(editor)) if editor.owns(&path) => editor.show_world(path),
            (Some(FileKind::Tiled(Kind::Tileset)), Some(editor)) if has_map => {
                let added = editor.bench.add_tileset(&path);
                self.report(added.map(drop).map_err(Into::into));
            }
            (Some(FileKind::Tiled(Kind::Template)), Some(editor)) if has_map => {
                (editor.bench.toolbox.insertable, editor.bench.toolbox.tool) =
                    (Insertable::Template(path), Tool::Insert);
            }
            (Some(FileKind::Image), Some(editor)) if has_map => {
                let dialog = dialogs::new_tileset(&editor.bench, Some(&path));
                self.ask(dialog);
            }
            (Some(FileKind::Inputs), Some(_)) => self.open_trail(path),
            (Some(FileKind::Aseprite | FileKind::Sound), _) => {
                self.preferences.right_tab =
                    if kind == Some(FileKind::Sound) { RightTab::Game } else { RightTab::Character };
            }
            (Some(FileKind::Image | FileKind::Inputs | FileKind::Tiled(Kind::Tileset | Kind::Template)), _) => {
                self.notify(Notice::Failed(format!(
                    "{} goes into a map: open a map or start a project first",
                    file_name(&path)
                )));
            }
            _ if path.is_dir() && !path.join(PROJECT_FILE).exists() => {
                self.ask(dialogs::new_project(&path, Starter::Adopt))
            }
            _ => self.leave_project(|shell| shell.load_project(path, None)),
        }
    }

    fn open_map(&mut self, path: PathBuf) {
        let Some(editor) = &mut self.editor else { return };
        editor.world = None;
        if !editor.bench.switch_to(&path) {
            let mut snapshot = editor.bench.snapshot();
            self.start_job(
                format!("Opening {}", file_name(&path)),
                move |_| Ok((Tab::open(&mut snapshot, &path)?, snapshot)),
                |shell, (tab, snapshot)| {
                    shell.bench()?.add_tab(tab, snapshot);
                    Ok(())
                },
            );
        }
    }

    /// Shows an inputs file as the trail.
    fn open_trail(&mut self, path: PathBuf) {
        let Some(mut replayer) = self.editor.as_ref().map(|editor| Replayer::new(editor.bench.snapshot())) else {
            return;
        };
        let label = format!("Opening {}", file_name(&path));
        let load = move |_: &_| {
            let (script, content) = replayer.load(&path).map_err(|problem| {
                anyhow::anyhow!("{}: {}", problem.place(&replayer.project.folder), problem.message)
            })?;
            Ok((replayer.project.path_of(&content.levels[script.start.level].name), script))
        };
        self.start_job(label, load, |shell, (map, script)| {
            let Some(editor) = &mut shell.editor else { return Ok(()) };
            (editor.play, editor.world) = (None, None);
            let is_near = editor
                .bench
                .baked()
                .zip(editor.bench.content_with(&map))
                .is_some_and(|(shown, (_, paths))| paths.contains(&shown.path));
            if !is_near {
                editor.bench.open_map(&map)?;
            }
            editor.ghost = Some(Ghost::new(map, script.start.clone(), script.inputs(), &shell.context));
            Ok(())
        });
    }

    pub(crate) fn load_project(&mut self, path: PathBuf, leftover: Option<Leftover>) {
        // Nothing can be edited while it loads, so nothing can be lost when it arrives.
        self.close_project();
        self.start_job(
            format!("Opening {}", file_name(&path)),
            move |_| Ok(Workbench::open(crate::cli::open_project(&path)?)),
            |shell, mut bench| {
                shell.preferences.remember(bench.project.path());
                let recovered = leftover.as_ref().map_or(Ok(()), |leftover| bench.recover(leftover));
                if let (Ok(()), Some(leftover), Some(recovery)) = (&recovered, leftover, &shell.recovery) {
                    leftover.hand_to(recovery);
                }
                shell.editor = Some(Editor::new(bench, &shell.context));
                Ok(recovered?)
            },
        );
    }

    pub(super) fn close_project(&mut self) {
        (self.editor, self.jobs) = (None, Vec::new());
        self.recovery.iter().for_each(Recovery::clear);
    }

    /// Goes on once the unsaved edits have been saved or given up.
    pub(crate) fn leave_project(&mut self, go_on: impl FnOnce(&mut Self) + 'static) {
        let Some(unsaved) =
            self.editor.as_ref().map(|editor| editor.bench.unsaved()).filter(|unsaved| !unsaved.is_empty())
        else {
            return go_on(self);
        };
        let text = format!("There are unsaved changes to {}.", listed(unsaved.iter().map(PathBuf::as_path)));
        let question = Question::new("Save your changes?", text, go_on).answer("Save and go on", |shell, go_on| {
            if shell.editor.as_mut().is_none_or(|editor| editor.bench.save()) {
                go_on(shell);
            }
            Ok(())
        });
        let question = question.answer("Discard changes", |shell, go_on| {
            go_on(shell);
            Ok(())
        });
        self.ask(question.or("Cancel"));
    }

    pub(super) fn quit(&mut self) {
        self.leave_project(|shell| {
            shell.close_project();
            shell.may_close = true;
            shell.context.send_viewport_cmd(ViewportCommand::Close);
        });
    }
}
