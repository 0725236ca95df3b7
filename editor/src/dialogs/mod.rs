//! Dialogs. Each is a title and a function that owns its state.

mod collision;
mod create;
mod export;
mod files;
mod map;
mod palette;
mod picker;
mod play;

pub(crate) use create::{new_project, new_tileset};
pub(crate) use files::{add_images, conflict, open};
pub(crate) use map::{remove_tiles, renumber};
pub(crate) use palette::palette;
pub(crate) use play::trust;

use crate::app::Shell;
use crate::commands::Command;
use crate::editor::Editor;
use anyhow::Context;
use eframe::egui::{self, Align, Button, Color32, Key, Layout, RichText, Ui};
use std::sync::{Arc, OnceLock};
use talus_workbench::Workbench;

const WIDTH: f32 = 480.0;

/// Returns whether it is finished. An error shows in the dialog, which stays.
type Body = Box<dyn FnMut(&mut Ui, &mut Shell) -> anyhow::Result<bool>>;

pub(crate) struct Dialog {
    pub(crate) title: String,
    /// It stands aside, since what it does shows in the map.
    is_preview: bool,
    error: Option<String>,
    body: Body,
}

impl Dialog {
    fn new(title: &str, body: impl FnMut(&mut Ui, &mut Shell) -> anyhow::Result<bool> + 'static) -> Self {
        Self { title: title.into(), is_preview: false, error: None, body: Box::new(body) }
    }

    fn previewing(self) -> Self {
        Self { is_preview: true, ..self }
    }
}

impl Shell {
    fn editor(&mut self) -> anyhow::Result<&mut Editor> {
        self.editor.as_mut().context("The project has been closed")
    }

    pub(crate) fn bench(&mut self) -> anyhow::Result<&mut Workbench> {
        Ok(&mut self.editor()?.bench)
    }
}

/// A preview, which is made again only when what it depends on changes.
struct Plan<K, V>(Option<(K, V)>);

impl<K: PartialEq, V> Plan<K, V> {
    fn for_options(&mut self, options: K, make: impl FnOnce() -> V) -> &V {
        self.0.take_if(|(known, _)| *known != options);
        &self.0.get_or_insert_with(|| (options, make())).1
    }
}

impl<K: PartialEq, V: Send + Sync + 'static> Plan<K, Arc<OnceLock<V>>> {
    /// For a preview that takes as long as the map is large: a job makes it, and it is `None` until then.
    fn by_job(&mut self, options: K, shell: &mut Shell, make: impl FnOnce() -> V + Send + 'static) -> Option<&V> {
        let start = || {
            let made = Arc::new(OnceLock::new());
            let shared = made.clone();
            shell.start_job("Making the preview".into(), move |_| Ok(_ = shared.set(make())), |_, ()| Ok(()));
            made
        };
        self.for_options(options, start).get()
    }
}

fn main_button(label: &str) -> Button<'_> {
    Button::new(RichText::new(label).color(Color32::WHITE))
        .fill(Color32::from_rgb(0x2f, 0x6f, 0xd0))
        .min_size(egui::vec2(72.0, 26.0))
}

fn buttons<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(8.0);
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), add).inner).inner
}

/// The last row of a form. `act` runs on its main button or on Enter. Returns whether the dialog is finished.
fn footer(ui: &mut Ui, verb: &str, act: impl FnOnce() -> anyhow::Result<()>) -> anyhow::Result<bool> {
    let (is_accepted, is_cancelled) = buttons(ui, |ui| {
        (ui.add(main_button(verb)).clicked(), ui.add(Button::new("Cancel").min_size(egui::vec2(72.0, 26.0))).clicked())
    });
    if is_accepted || (!is_cancelled && ui.input(|input| input.key_pressed(Key::Enter))) {
        act().map(|()| true)
    } else {
        Ok(is_cancelled)
    }
}

type Answer<T> = Box<dyn Fn(&mut Shell, T) -> anyhow::Result<()>>;

/// A text and a choice of answers, one of which gets `subject`. No key chooses, so that typing cannot answer by
/// accident.
pub(crate) struct Question<T> {
    title: &'static str,
    text: String,
    subject: Option<T>,
    answers: Vec<(&'static str, Answer<T>)>,
}

impl<T: 'static> Question<T> {
    pub(crate) fn new(title: &'static str, text: String, subject: T) -> Self {
        Self { title, text, subject: Some(subject), answers: Vec::new() }
    }

    /// The first is the main one.
    pub(crate) fn answer(
        mut self,
        label: &'static str,
        act: impl Fn(&mut Shell, T) -> anyhow::Result<()> + 'static,
    ) -> Self {
        self.answers.push((label, Box::new(act)));
        self
    }

    /// With a last answer that does nothing.
    pub(crate) fn or(self, label: &'static str) -> Dialog {
        self.answer(label, |_, _| Ok(())).dialog()
    }

    fn dialog(mut self) -> Dialog {
        Dialog::new(self.title, move |ui, shell| {
            ui.label(&self.text);
            let button = |index: usize, label| {
                if index == 0 { main_button(label) } else { Button::new(label).min_size(egui::vec2(72.0, 26.0)) }
            };
            let chosen = buttons(ui, |ui| {
                self.answers
                    .iter()
                    .enumerate()
                    .filter(|(index, (label, _))| ui.add(button(*index, *label)).clicked())
                    .last()
            });
            if let Some(((_, (_, act)), subject)) = chosen.and_then(|answer| Some((answer, self.subject.take()?))) {
                let outcome = act(shell, subject);
                shell.report(outcome);
            }
            Ok(self.subject.is_none())
        })
    }
}

/// For the commands of an open project that ask something first.
pub(crate) fn for_command(command: Command, editor: &mut Editor) -> Option<Dialog> {
    let bench = &editor.bench;
    match command {
        Command::NewMap => Some(create::new_map(bench)),
        Command::NewTileset => Some(new_tileset(bench, None)),
        Command::NewBlockout => create::new_blockout(bench),
        Command::NewWorld => Some(create::new_world(bench)),
        Command::ShowWorld if editor.world.is_none() && editor.known_world().is_none() => {
            Some(create::new_world(bench))
        }
        Command::SaveCopy => files::save_copy(bench),
        Command::Export => Some(export::export(bench)),
        Command::ChooseCharacter => Some(files::choose_character(bench)),
        Command::AddTileset => Some(files::add_tileset(bench)),
        Command::NewImageLayer => Some(files::new_image_layer(bench)),
        Command::CreateTemplate => files::create_template(bench),
        Command::StartItems => play::start_items(editor),
        Command::SavePlaytest => play::save_playtest(bench),
        Command::Resize => map::resize(bench),
        Command::ReplaceTile => Some(map::replace_tile(editor)),
        Command::SwapTileset => Some(map::swap_tileset()),
        Command::RemoveTileset => map::remove_tileset(editor),
        Command::ChooseSolid => collision::choose_solid(bench),
        Command::TraceTileset => collision::trace_tileset(editor),
        _ => None,
    }
}

pub(crate) fn show(context: &egui::Context, dialogs: &mut Vec<Dialog>, shell: &mut Shell) {
    let Some(dialog) = dialogs.last_mut() else { return };
    let id = egui::Id::unique(&dialog.title);
    let modal = egui::Modal::new(id).frame(egui::Frame::popup(&context.global_style()).inner_margin(16));
    // In the foreground, where egui puts it, a click would raise it over its own drop-down lists.
    let area = egui::Modal::default_area(id).order(egui::Order::Middle);
    let modal = match dialog.is_preview {
        true => {
            modal.area(area.anchor(egui::Align2::RIGHT_TOP, [-6.0, 64.0])).backdrop_color(Color32::from_black_alpha(20))
        }
        false => modal.area(
            area.anchor(egui::Align2::CENTER_TOP, [0.0, (context.content_rect().height() - 560.0).clamp(8.0, 120.0)]),
        ),
    };
    let had_popup = context.any_popup_open();
    let shown = modal.show(context, |ui| {
        ui.set_width(if dialog.is_preview { 340.0 } else { WIDTH });
        ui.heading(&dialog.title);
        ui.add_space(6.0);
        let outcome = (dialog.body)(ui, shell);
        dialog.error = outcome.as_ref().err().map(anyhow::Error::to_string).or(dialog.error.take());
        dialog.error.iter().for_each(|error| _ = ui.colored_label(ui.visuals().error_fg_color, error));
        outcome.unwrap_or(false)
    });
    if shown.inner || (!had_popup && context.input(|input| input.key_pressed(Key::Escape))) {
        shell.editor.iter_mut().filter(|_| dialog.is_preview).for_each(|editor| editor.bench.preview(None));
        dialogs.pop();
        context.request_repaint();
    }
}
