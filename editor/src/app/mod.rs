//! What the window shows, and the order of a frame: catch up, take input, draw, and apply the actions that were sent.

mod docking;
mod input;
mod layout;
mod manual;
mod markdown;
mod menus;
mod modal;
mod status;
mod welcome;

use crate::commands::menus::file::QUIT;
use crate::dialogs::map::offer_to_renumber;
use crate::dialogs::open::open_path;
use crate::graphics::Graphics;
use crate::profiler::Profiler;
use crate::state::action::{Action, DialogKind, PanelContext, Reply};
use crate::state::apply::apply_queued;
use crate::state::messages::Messages;
use crate::state::preferences::Preferences;
use crate::state::shared::{Environment, State};
use crate::state::shell::Shell;
use crate::state::{disk, lifecycle, playing};
use eframe::egui::{self, Theme, Ui, ViewportCommand};
use layout::Layout;
use std::path::PathBuf;
use std::time::Instant;
use talus_workbench::{Notice, Recovery, Timeline, Trail, Workbench, file_name};

pub(crate) const NAME: &str = "Talus";

pub struct App {
    shell: Shell,
    graphics: Graphics,
    profiler: Profiler,
    /// `None` while no project is open.
    layout: Option<Layout>,
    /// Whether a control had the keyboard at the end of the last frame.
    was_keyboard_taken: bool,
    title: String,
    menu_bar: menus::MenuBar,
    manual: manual::Manual,
}

impl App {
    /// Opens `path`, or else the last project.
    pub fn new(creation: &eframe::CreationContext, environment: Environment, path: Option<PathBuf>) -> Self {
        let stored = creation.storage.and_then(|storage| eframe::get_value::<Preferences>(storage, eframe::APP_KEY));
        let preferences = stored.unwrap_or_default();
        let last_project = preferences.recent.first().filter(|last| last.exists()).cloned();
        let state =
            State { environment, preferences, editor: None, messages: Messages::default(), window: Default::default() };
        let mut shell = Shell::new(state, &creation.egui_ctx);
        lifecycle::start_journal(&mut shell);
        if let Some(path) = path.or(last_project) {
            shell.queue.push_back(open_path(&shell.state, &path));
        }
        shell.queue.push_back(Action::OfferRecovery(false));
        apply_queued(&mut shell);
        Self::around(creation, shell)
    }

    /// A new window for a shell that may have had another.
    pub(crate) fn around(creation: &eframe::CreationContext, mut shell: Shell) -> Self {
        crate::theme::install(&creation.egui_ctx);
        creation.egui_ctx.add_plugin(crate::keyboard::Pacer::default());
        shell.move_to(&creation.egui_ctx);
        Self {
            shell,
            graphics: Graphics::new(creation.wgpu_render_state.as_ref().expect("eframe is built with wgpu only")),
            profiler: Profiler::default(),
            layout: None,
            was_keyboard_taken: false,
            title: String::new(),
            menu_bar: Default::default(),
            manual: Default::default(),
        }
    }

    pub(crate) fn into_shell(self) -> Shell {
        self.shell
    }

    pub fn workbench(&self) -> Option<&Workbench> {
        self.shell.state.bench()
    }

    /// The run that is playing in the viewport.
    pub fn playing(&self) -> Option<&dyn talus_sim::State> {
        Some(self.timeline()?.state())
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        Some(&self.shell.state.local_play()?.timeline)
    }

    pub fn trail(&self) -> Option<Trail> {
        Some(self.shell.state.editor.as_ref()?.last_run.as_ref()?.tracer.trail().clone())
    }

    /// Where a pixel of the current map is in the window.
    pub fn place_of(&self, pixel: [f64; 2]) -> Option<egui::Pos2> {
        Some(self.shell.state.editor.as_ref()?.viewport.lens?.to_screen(pixel))
    }

    /// Whether another thread is still working for it.
    pub fn is_busy(&self) -> bool {
        !self.shell.jobs.is_empty() || self.shell.state.editor.as_ref().is_some_and(|editor| editor.is_busy())
    }

    /// Takes in what other threads and other programs have done, and brings what is derived up to date.
    fn catch_up(&mut self) {
        let shell = &mut self.shell;
        shell.collect_jobs();
        apply_queued(shell);
        if let Some(error) = shell.recovery.as_ref().and_then(Recovery::take_failure) {
            shell.notify(Notice::Failed(format!("Unsaved edits cannot be kept for recovery: {error}")));
        }
        disk::follow_disk(shell);
        let trusted_code = shell.state.trusted_code();
        let Some(editor) = &mut shell.state.editor else { return };
        if editor.catch_up(trusted_code.as_deref(), shell.recovery.as_ref(), &shell.waker) {
            shell.context.request_repaint();
        }
        shell.queue.extend(editor.bench.notices.drain(..).map(Action::Notify));
        shell.queue.extend(offer_to_renumber(editor));
        shell.queue.extend(crate::dialogs::rules::finish_slow_edit(&mut editor.bench));
        apply_queued(shell);
    }

    /// Returns the reply of the dialog that is in front. All other actions go into the queue.
    fn draw(&mut self, ui: &mut Ui) -> Reply {
        let shell = &mut self.shell;
        shell.state.window.panels_in_front = docking::panels_in_front(&shell.state, ui.available_height());
        let dialog = shell.dialogs.last_mut();
        let mut context = PanelContext {
            state: &shell.state,
            jobs: &shell.jobs,
            graphics: &mut self.graphics,
            profiler: &mut self.profiler,
            previews_collision: dialog.as_ref().is_some_and(|dialog| dialog.kind == DialogKind::CollisionPreview),
            preview_area: dialog.as_ref().and_then(|dialog| modal::preview_area(ui.ctx(), dialog)),

            actions: Vec::new(),
        };
        self.menu_bar.show(ui, &mut context);
        status::show_bar(ui, &mut context);
        let mut centre = ui.available_rect_before_wrap();
        if let Some(editor) = &shell.state.editor {
            self.layout.take_if(|layout| layout.editor_id != editor.id);
            centre = self.layout.get_or_insert_with(|| Layout::new(editor)).show(ui, editor, &mut context);
        } else {
            self.layout = None;
            welcome::show(ui, &mut context);
        }
        self.manual.show(ui, &mut context);
        status::show_failures(ui, centre, &mut context);
        let reply = dialog.map_or(Reply::StayOpen, |dialog| modal::show(ui.ctx(), dialog, &mut context));
        shell.queue.extend(context.actions);
        reply
    }

    fn end_frame(&mut self, context: &egui::Context) {
        let now = self.shell.now();
        let state = &mut self.shell.state;
        if let Some(seconds) = state.messages.expire(now) {
            context.request_repaint_after_secs(seconds as f32);
        }
        context.set_theme(if state.preferences.is_light { Theme::Light } else { Theme::Dark });
        if let Some(talus_workbench::Lettering::Outlines { typeface, .. }) =
            state.bench().map(|bench| &bench.configuration().lettering)
        {
            crate::theme::fall_back_on(typeface, context);
        }
        self.graphics.forget_unused(context);
        self.was_keyboard_taken = context.memory(|memory| memory.focused().is_some()) || context.any_popup_open();
        let title = state.bench().map_or(NAME.into(), window_title);
        if title != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

fn window_title(bench: &Workbench) -> String {
    let mark = if bench.unsaved().is_empty() { "" } else { "*" };
    let name = match bench.shown_world().or(bench.tab().map(|tab| &*tab.baked.path)) {
        Some(path) => file_name(path),
        None => bench.configuration().settings.title.clone(),
    };
    format!("{mark}{name} - {NAME}")
}

impl eframe::App for App {
    /// Runs also while the window is hidden.
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        if context.input(|input| input.viewport().close_requested()) && !self.shell.may_close {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.shell.queue.push_back(QUIT.deferred());
        }
        self.catch_up();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let began = Instant::now();
        input::take_input(&mut self.shell, self.was_keyboard_taken);
        playing::advance(&mut self.shell, &mut self.profiler);
        let front_dialog = self.shell.dialogs.len().saturating_sub(1);
        let reply = self.draw(ui);
        apply_queued(&mut self.shell);
        modal::take_reply(&mut self.shell, front_dialog, reply);
        self.catch_up();
        self.end_frame(ui.ctx());
        self.profiler.end_frame(began.elapsed(), self.graphics.viewport.take_costs());
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        self.shell.state.remember_workspace();
        eframe::set_value(storage, eframe::APP_KEY, &self.shell.state.preferences);
    }
}
