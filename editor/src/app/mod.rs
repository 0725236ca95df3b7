//! The window: a short list of parts, and the order in which a frame visits them.

mod chrome;
mod dispatch;
mod lifecycle;
mod preferences;
mod shell;
mod welcome;

pub(crate) use chrome::command_button;
pub(crate) use preferences::Preferences;
pub(crate) use shell::{Request, Shell};

use crate::dialogs::{self, Dialog};
use eframe::egui::{self, Ui};
use std::path::PathBuf;
use talus_workbench::{Timeline, Trail, Workbench};

const NAME: &str = "Talus";

/// What the editor takes from the machine that it runs on.
pub struct Environment {
    /// For the recovery store.
    pub data_folder: PathBuf,
    /// Where new projects go.
    pub documents_folder: PathBuf,
    pub player: PathBuf,
    /// Whether play may use the sound card and gamepads.
    pub has_devices: bool,
}

pub struct App {
    shell: Shell,
    /// The last is showing.
    dialogs: Vec<Dialog>,
}

impl App {
    /// Opens `path`, or else the last project.
    pub fn new(creation: &eframe::CreationContext, environment: Environment, path: Option<PathBuf>) -> Self {
        crate::theme::install(&creation.egui_ctx);
        let preferences: Preferences =
            creation.storage.and_then(|storage| eframe::get_value(storage, eframe::APP_KEY)).unwrap_or_default();
        let state = creation.wgpu_render_state.as_ref().expect("eframe is built with wgpu only");
        let mut shell =
            Shell::new(creation.egui_ctx.clone(), crate::graphics::Graphics::new(state), preferences, environment);
        shell.start(path);
        Self { shell, dialogs: Vec::new() }
    }

    pub fn workbench(&self) -> Option<&Workbench> {
        self.shell.editor.as_ref().map(|editor| &editor.bench)
    }

    /// The run that is playing in the viewport.
    pub fn playing(&self) -> Option<&dyn talus_sim::State> {
        Some(self.timeline()?.state())
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        Some(&self.shell.editor.as_ref()?.local()?.timeline)
    }

    pub fn trail(&self) -> Option<Trail> {
        Some(self.shell.editor.as_ref()?.ghost.as_ref()?.tracer.trail().clone())
    }

    /// Where a pixel of the current map is in the window.
    pub fn place_of(&self, pixel: [f64; 2]) -> Option<egui::Pos2> {
        Some(self.shell.editor.as_ref()?.viewport.lens?.to_screen(pixel))
    }

    /// Whether another thread is still working for it.
    pub fn is_busy(&self) -> bool {
        !self.shell.jobs.is_empty() || self.shell.editor.as_ref().is_some_and(crate::editor::Editor::is_busy)
    }
}

impl eframe::App for App {
    /// Runs also while the window is hidden.
    fn logic(&mut self, _: &egui::Context, _: &mut eframe::Frame) {
        self.shell.catch_up();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let (shell, began) = (&mut self.shell, std::time::Instant::now());
        shell.take_input(!self.dialogs.is_empty());
        chrome::bars(ui, shell);
        match shell.desk() {
            Some(mut desk) => desk.show(ui),
            None => welcome::show(ui, shell),
        }
        chrome::failures(ui, shell);
        dialogs::show(ui.ctx(), &mut self.dialogs, shell);
        while !shell.requests.is_empty() {
            match shell.requests.remove(0) {
                Request::Command(command) => shell.carry_out(command),
                Request::Open(path) => shell.open(&path),
                Request::Dialog(dialog) if self.dialogs.iter().any(|open| open.title == dialog.title) => {}
                Request::Dialog(dialog) => self.dialogs.push(dialog),
            }
            ui.ctx().request_repaint();
        }
        shell.end_frame();
        shell
            .editor
            .iter_mut()
            .for_each(|editor| editor.profiler.end_frame(began.elapsed(), shell.graphics.viewport.take_costs()));
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        eframe::set_value(storage, eframe::APP_KEY, &self.shell.preferences);
    }
}

pub(crate) fn run(path: Option<PathBuf>) -> anyhow::Result<()> {
    // A mistyped name should fail in the terminal, where it was typed.
    if let Some(path) = path.as_ref().filter(|path| !path.exists()) {
        anyhow::bail!("{}: there is no such file or folder", path.display());
    }
    let user = directories::UserDirs::new();
    let environment = Environment {
        data_folder: eframe::storage_dir(NAME).unwrap_or_else(|| std::env::temp_dir().join(NAME)),
        documents_folder: user
            .as_ref()
            .map(|user| user.document_dir().unwrap_or(user.home_dir()).to_owned())
            .unwrap_or_default(),
        player: crate::export::default_player(),
        has_devices: true,
    };
    let icon = eframe::icon_data::from_png_bytes(crate::export::ICON).unwrap_or_default();
    let viewport = egui::ViewportBuilder::default().with_title(NAME).with_app_id(NAME).with_icon(icon);
    let options = eframe::NativeOptions {
        viewport: viewport.with_inner_size([1440.0, 900.0]).with_min_inner_size([900.0, 560.0]),
        ..Default::default()
    };
    eframe::run_native(NAME, options, Box::new(|creation| Ok(Box::new(App::new(creation, environment, path))))).map_err(
        |error| match error {
            eframe::Error::Wgpu(_) => talus_render::GpuError::NoAdapter.into(),
            error => anyhow::anyhow!("the editor's window cannot be opened: {error}"),
        },
    )
}
