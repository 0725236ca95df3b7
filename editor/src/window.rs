//! The native window. When its graphics device is lost, another window opens, with all that was being edited.

use crate::app::{App, NAME};
use crate::state::shared::Environment;
use crate::state::shell::Shell;
use eframe::egui::{self, Ui, ViewportCommand};
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::time::Duration;
use talus_render::{DeviceLoss, GpuError};

/// A driver that is being reset or updated has no device for a while.
const REOPEN_TRIES: u32 = 30;
const REOPEN_PAUSE: Duration = Duration::from_secs(1);
/// In points: a title bar and a task bar.
const DESKTOP_BARS: f32 = 80.0;

struct Window<'a> {
    /// `None` only while it is dropped.
    app: Option<App>,
    loss: DeviceLoss,
    has_been_fitted: bool,
    /// Where the shell waits for the next window.
    survivor: &'a Cell<Option<Shell>>,
}

/// Only the desktop knows how much of a screen its own bars take, so a window that may not fit is left to that.
fn fit_the_screen(context: &egui::Context) {
    let screen = context.input(|input| input.viewport().monitor_size);
    let size = context.viewport_rect().size();
    if screen.is_some_and(|screen| size.x > screen.x || size.y + DESKTOP_BARS > screen.y) {
        context.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
}

impl eframe::App for Window<'_> {
    fn logic(&mut self, context: &egui::Context, frame: &mut eframe::Frame) {
        if self.loss.has_happened() {
            context.send_viewport_cmd(ViewportCommand::Close);
        } else if let Some(app) = &mut self.app {
            app.logic(context, frame);
        }
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        if !std::mem::replace(&mut self.has_been_fitted, true) {
            fit_the_screen(ui.ctx());
        }
        if let Some(app) = self.app.as_mut().filter(|_| !self.loss.has_happened()) {
            app.ui(ui, frame);
        }
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        if let Some(app) = &mut self.app {
            app.save(storage);
        }
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        if self.loss.has_happened() {
            self.survivor.set(self.app.take().map(App::into_shell).filter(|shell| !shell.may_close));
        }
    }
}

fn environment() -> Environment {
    let user = directories::UserDirs::new();
    let documents_folder = user.as_ref().map(|user| user.document_dir().unwrap_or(user.home_dir()).to_owned());
    Environment {
        data_folder: eframe::storage_dir(NAME).unwrap_or_else(|| std::env::temp_dir().join(NAME)),
        documents_folder: documents_folder.unwrap_or_default(),
        player: talus_build::default_player(),
        has_devices: true,
    }
}

/// Shows the survivor if there is one, and else opens `path`.
fn show(path: Option<PathBuf>, survivor: &Cell<Option<Shell>>) -> eframe::Result {
    let icon = eframe::icon_data::from_png_bytes(talus_build::ICON).unwrap_or_default();
    let viewport = egui::ViewportBuilder::default()
        .with_title(NAME)
        .with_app_id(NAME)
        .with_icon(icon)
        .with_inner_size([1440.0, 900.0])
        .with_min_inner_size([900.0, 560.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native(
        NAME,
        options,
        Box::new(|creation| {
            let loss = creation.wgpu_render_state.as_ref().map(|state| DeviceLoss::watch(&state.device));
            let app = match survivor.take() {
                Some(shell) => App::around(creation, shell),
                None => App::new(creation, environment(), path),
            };
            Ok(Box::new(Window { app: Some(app), loss: loss.unwrap_or_default(), has_been_fitted: false, survivor }))
        }),
    )
}

pub(crate) fn run(path: Option<PathBuf>) -> anyhow::Result<()> {
    // A mistyped name should fail in the terminal, where it was typed.
    if let Some(path) = path.as_ref().filter(|path| !path.exists()) {
        anyhow::bail!("{}: there is no such file or folder", path.display());
    }
    let survivor = Cell::new(None);
    let mut failures = 0;
    loop {
        // egui panics if the device is lost in the middle of its own drawing.
        let outcome = catch_unwind(AssertUnwindSafe(|| show(path.clone(), &survivor)));
        let shell = survivor.take();
        match outcome {
            Ok(Err(_)) if shell.is_some() && failures < REOPEN_TRIES => {
                failures += 1;
                std::thread::sleep(REOPEN_PAUSE);
            }
            Ok(Err(eframe::Error::Wgpu(_))) => return Err(GpuError::NoAdapter.into()),
            Ok(Err(error)) => anyhow::bail!("the editor's window cannot be opened: {error}"),
            _ if shell.is_some() => failures = 0,
            Ok(Ok(())) => return Ok(()),
            Err(panic) => resume_unwind(panic),
        }
        survivor.set(shell);
    }
}
