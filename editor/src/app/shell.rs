//! All of the application's state apart from its dialogs, and the chores of each frame.

use super::{Environment, NAME, Preferences};
use crate::commands::Command;
use crate::dialogs::{self, Dialog};
use crate::editor::{Desk, Editor, Task};
use crate::graphics::Graphics;
use eframe::egui::{self, Event, Key, ViewportCommand};
use std::path::PathBuf;
use talus_workbench::{Notice, Progress, Recovery, file_name};

const MOST_FAILURES: usize = 4;
const FAILURE_SECONDS: f64 = 15.0;
const ADVICE_SECONDS: f64 = 2.5;
const READING: &str = "Reading what changed on disk";

pub(crate) enum Request {
    Command(Command),
    /// A file or a project.
    Open(PathBuf),
    Dialog(Dialog),
}

type Sequel = Box<dyn FnOnce(&mut Shell) -> anyhow::Result<()> + Send>;

/// Long work on another thread. It changes nothing itself, so dropping it cancels it.
pub(crate) struct Job {
    pub(crate) label: String,
    pub(crate) began: f64,
    pub(crate) progress: Progress,
    task: Task<Sequel>,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

pub(crate) struct Shell {
    pub(crate) context: egui::Context,
    pub(crate) editor: Option<Editor>,
    pub(crate) graphics: Graphics,
    pub(crate) preferences: Preferences,
    pub(crate) environment: Environment,
    pub(crate) requests: Vec<Request>,
    pub(crate) jobs: Vec<Job>,
    pub(super) recovery: Option<Recovery>,
    /// The last thing that went well, with its time.
    pub(super) news: Option<(String, f64)>,
    /// Each with the time that it goes away.
    pub(super) failures: Vec<(String, f64)>,
    pub(super) may_close: bool,
    /// Grows with each press, so that one drag or one bout of typing is one undo step.
    interaction: u64,
    title: String,
    /// Whether a field or a menu had the keyboard when the last frame ended. Escape has closed it by the next.
    was_keyboard_taken: bool,
}

impl Shell {
    pub(super) fn new(
        context: egui::Context,
        graphics: Graphics,
        preferences: Preferences,
        environment: Environment,
    ) -> Self {
        let (editor, requests, jobs, recovery, news, failures, may_close, interaction, title) = Default::default();
        Self {
            context,
            editor,
            graphics,
            preferences,
            environment,
            requests,
            jobs,
            recovery,
            news,
            failures,
            may_close,
            interaction,
            title,
            was_keyboard_taken: false,
        }
    }

    pub(crate) fn desk(&mut self) -> Option<Desk<'_>> {
        let Self { graphics, preferences, requests, interaction, .. } = self;
        Some(Desk {
            editor: self.editor.as_mut()?,
            has_devices: self.environment.has_devices,
            graphics,
            preferences,
            requests,
            interaction: *interaction,
        })
    }

    pub(super) fn now(&self) -> f64 {
        self.context.input(|input| input.time)
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        let (text, seconds) = match notice {
            Notice::Done(text) => {
                self.news = Some((text, self.now()));
                return self.context.request_repaint();
            }
            Notice::Failed(text) => (text, FAILURE_SECONDS),
            Notice::Advice(text) => (text, ADVICE_SECONDS),
        };
        self.failures.retain(|(known, _)| *known != text);
        self.failures.truncate(MOST_FAILURES - 1);
        self.failures.insert(0, (text, self.now() + seconds));
        self.context.request_repaint();
    }

    pub(crate) fn report(&mut self, outcome: anyhow::Result<()>) {
        outcome.unwrap_or_else(|error| self.notify(Notice::Failed(error.to_string())));
    }

    pub(crate) fn ask(&mut self, dialog: Dialog) {
        self.requests.push(Request::Dialog(dialog));
    }

    /// `sequel` runs on this thread with the result of `work`, unless the job is cancelled.
    pub(crate) fn start_job<T: Send + 'static>(
        &mut self,
        label: String,
        work: impl FnOnce(&Progress) -> anyhow::Result<T> + Send + 'static,
        sequel: impl FnOnce(&mut Self, T) -> anyhow::Result<()> + Send + 'static,
    ) {
        let progress = Progress::default();
        let shared = progress.clone();
        let task = Task::spawn(&self.context, move || {
            let result = work(&shared);
            Box::new(move |shell: &mut Self| sequel(shell, result?)) as Sequel
        });
        self.jobs.push(Job { label, began: self.now(), progress, task });
    }

    /// Later changes wait in the watch while a job reads earlier ones, so that they arrive in order.
    fn follow_disk(&mut self) {
        let is_reading = self.jobs.iter().any(|job| job.label == READING);
        let Some(editor) = self.editor.as_mut().filter(|_| !is_reading) else { return };
        let Some(touched) = editor.watch.as_mut().and_then(|watch| editor.bench.follow_disk(watch)) else { return };
        editor.is_listing_stale = true;
        if !editor.bench.is_slow_to_reload(&touched) {
            return editor.bench.reload(&touched);
        }
        let project = editor.bench.snapshot();
        let take_in = |shell: &mut Self, readings| shell.bench().map(|bench| bench.reload_with(readings));
        self.start_job(READING.into(), move |_| Ok(project.read_changes(&touched)), take_in);
    }

    /// Takes in what other threads and other programs have done.
    pub(super) fn catch_up(&mut self) {
        while let Some((index, finished)) =
            self.jobs.iter().enumerate().find_map(|(index, job)| Some((index, job.task.poll()?)))
        {
            self.jobs.remove(index);
            let outcome = finished.and_then(|sequel| sequel(self));
            self.report(outcome);
        }
        if let Some(error) = self.recovery.as_ref().and_then(Recovery::take_failure) {
            self.notify(Notice::Failed(format!("Unsaved edits cannot be kept for recovery: {error}")));
        }
        self.follow_disk();
        if let Some(editor) = &mut self.editor {
            editor.catch_up(&self.context, self.recovery.as_ref(), &self.preferences);
        }
        if self.context.input(|input| input.viewport().close_requested()) && !self.may_close {
            self.context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.requests.push(Request::Command(Command::Quit));
        }
    }

    pub(super) fn take_input(&mut self, has_dialog: bool) {
        let (events, dropped) = self.context.input(|input| {
            (
                input.events.clone(),
                input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect::<Vec<_>>(),
            )
        });
        let is_press = |event: &Event| {
            matches!(
                event,
                Event::PointerButton { pressed: true, .. }
                    | Event::Key { key: Key::Enter | Key::Tab | Key::Escape, pressed: true, .. }
            )
        };
        self.interaction += events.iter().filter(|event| is_press(event)).count() as u64;
        if has_dialog {
            return;
        }
        self.requests.extend(dropped.into_iter().map(Request::Open));
        let is_typing = self.context.text_edit_focused();
        for event in &events {
            let takes = |key: &Key| self.editor.as_ref().is_some_and(|editor| editor.game_takes(*key));
            let is_the_games = matches!(event, Event::Key { key, modifiers, .. } if !modifiers.command && takes(key));
            let is_free = |command: &Command| {
                (command.works_while_typing() || !is_typing) && (command.entry().menu == "Play" || !is_the_games)
            };
            let is_repeat = |command: &Command| {
                command.entry().menu == "Play"
                    && !matches!(command, Command::StepBack | Command::StepOn)
                    && matches!(event, Event::Key { repeat: true, .. })
            };
            self.requests.extend(
                Command::of_event(event)
                    .filter(|command| is_free(command) && !is_repeat(command))
                    .map(Request::Command),
            );
            if let Some(editor) = self.editor.as_mut().filter(|_| !is_typing && !self.was_keyboard_taken) {
                editor.take_key(event, self.interaction, &self.context);
            }
        }
    }

    pub(super) fn end_frame(&mut self) {
        self.context.set_theme(if self.preferences.is_light { egui::Theme::Light } else { egui::Theme::Dark });
        self.graphics.forget_unused(&self.context);
        self.was_keyboard_taken = self.context.text_edit_focused() || self.context.any_popup_open();
        self.follow_disk();
        let mut title = NAME.to_owned();
        if let Some(editor) = &mut self.editor {
            editor.catch_up(&self.context, self.recovery.as_ref(), &self.preferences);
            let (bench, mark) = (&editor.bench, if editor.bench.unsaved().is_empty() { "" } else { "*" });
            let name = bench
                .tab()
                .map_or_else(|| bench.configuration().settings.title.clone(), |tab| file_name(&tab.baked.path));
            title = format!("{mark}{name} - {NAME}");
            let questions = [dialogs::conflict(editor), dialogs::renumber(editor)];
            std::mem::take(&mut editor.bench.notices).into_iter().for_each(|notice| self.notify(notice));
            questions.into_iter().flatten().for_each(|dialog| self.ask(dialog));
        }
        if title != self.title {
            self.context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}
