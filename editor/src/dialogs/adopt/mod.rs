//! The dialog that proposes how to play another game's maps. The map shows the result before it is accepted.

mod marks;
mod rows;

use crate::dialogs::plan::Plan;
use crate::state::action::{Action, Dialog, DialogKind, EditorAction, Job, PanelContext, Reply};
use crate::state::editor::Editor;
use crate::state::play::PlayMode;
use crate::widgets::{button_row, choice, dialog_button, hint, main_button, number, plural, row};
use eframe::egui::{self, Key, Ui};
use marks::Marks;
use talus_document::Kind;
use talus_sim::PIXEL;
use talus_workbench::{Adoption, FileKind, Project};

/// What the dialog's other rows take of the window's height.
const OTHER_ROWS_HEIGHT: f32 = 370.0;

/// Reads every map, and then opens the dialog. One that was not `asked_for` opens only if it has something to change.
pub(crate) fn survey(mut snapshot: Project, is_asked_for: bool) -> Action {
    Action::StartJob(Job::new("Working out how to play the maps", move |progress| {
        let adoption = match Adoption::propose(&mut snapshot, progress) {
            // The banner offers to locate what is missing, and the guesses need its art.
            Ok(adoption) if is_asked_for || (adoption.changes_the_game() && adoption.missing_files == 0) => adoption,
            Err(error) if is_asked_for => return Err(error.into()),
            _ => return Ok(Action::NOTHING),
        };
        adoption.edit(&mut snapshot)?;
        let first = snapshot.build(&adoption.start, progress)?.maps[0].path.clone();
        Ok(Action::Plan(Box::new(move |state| {
            let editor = state.open_editor()?;
            let mut actions = vec![EditorAction::Absorb(Box::new(snapshot)).into()];
            if !is_asked_for || state.tab().is_none() {
                actions.push(EditorAction::OpenMap(first).into());
            }
            actions.push(dialog(editor.id, adoption).into());
            Ok(Action::All(actions))
        })))
    }))
}

fn dialog(editor_id: u64, mut adoption: Adoption) -> Dialog {
    let mut plan = Plan::default();
    let mut marks = Marks::default();
    let dialog = Dialog::new("Adopt the maps", move |ui, context| {
        let Some(editor) = context.state.editor.as_ref().filter(|editor| editor.id == editor_id) else {
            return Ok(Reply::Close);
        };
        let bench = &editor.bench;
        // Enter takes the focus from a field before the end of this frame.
        let was_typing = ui.ctx().text_edit_focused();
        hint(ui, "This is how Talus would play them. The choices go into talus.toml, and no map changes.");
        if adoption.missing_files > 0 {
            let missing = plural(adoption.missing_files, "file");
            ui.colored_label(
                ui.visuals().warn_fg_color,
                format!("The maps lack {missing}, so some guesses are blind. Choose Not now, and locate them first."),
            );
        }
        show_start_and_scale(ui, editor, context, &mut adoption);
        ui.separator();
        let height = (ui.ctx().content_rect().height() - OTHER_ROWS_HEIGHT).max(120.0);
        let list =
            egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]);
        let pointed =
            list.show(ui, |ui| rows::show(ui, &bench.project.schema, &mut adoption.guesses, marks.pointed)).inner;
        marks.paint(ui.ctx(), editor, &adoption.guesses, pointed);
        ui.separator();

        let start = || adoption.edit(&mut bench.snapshot()).unwrap_or_else(|_| bench.edit(""));
        plan.preview(context, bench, adoption.clone(), start, |_, _| ());
        match plan.get().map(|planned| planned.has_floor) {
            Some(true) => _ = ui.label("In this map the player starts over a floor."),
            Some(false) => {
                _ = ui.colored_label(ui.visuals().warn_fg_color, "In this map the player has no floor to start on.")
            }
            None => plan.show_progress(ui),
        }
        let [plays, accepts, declines] = button_row(ui, |ui| {
            [main_button("Accept and play"), dialog_button("Accept"), dialog_button("Not now")]
                .map(|button| ui.add(button).clicked())
        });
        let plays = plays || (!was_typing && ui.input(|input| input.key_pressed(Key::Enter)));
        Ok(if plays || accepts {
            Reply::Confirm(accept(editor, &adoption, plays)?)
        } else if declines {
            Reply::Close
        } else {
            Reply::StayOpen
        })
    });
    dialog.of_kind(DialogKind::CollisionPreview)
}

fn show_start_and_scale(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, adoption: &mut Adoption) {
    let project = &editor.bench.project;
    let maps = || editor.listing.of_kind(FileKind::Tiled(Kind::Map));
    let shown = editor.bench.tab().map(|tab| project.name_of(&tab.baked.path)).unwrap_or_default();
    if maps().nth(1).is_some()
        && let Some(index) =
            row(ui, "Show", |ui| choice(ui, "Map to show", &shown, maps().map(|map| project.name_of(map))))
        && let Some(map) = maps().nth(index)
    {
        context.send(EditorAction::OpenMap(map.clone()));
    }
    let names = editor.listing.maps_and_worlds().map(|path| project.name_of(path));
    let chosen =
        ui.scope(|ui| row(ui, "Start in", |ui| choice(ui, "Start in", &project.name_of(&adoption.start), names)));
    chosen.response.on_hover_text(rows::sentence(&adoption.start_reason));
    if let Some(start) = chosen.inner.and_then(|index| editor.listing.maps_and_worlds().nth(index)) {
        adoption.start.clone_from(start);
        adoption.start_reason = rows::BY_HAND.into();
        if let Some(first) = editor.bench.snapshot().maps_of(start).ok().and_then(|maps| maps.into_iter().next()) {
            context.send(EditorAction::OpenMap(first));
        }
    }
    row(ui, "Scale", |ui| {
        let mut factor = f64::from(adoption.scale) / f64::from(PIXEL);
        if number(ui, "Scale of the player", &mut factor, 0.25..=8.0, 0.01) {
            adoption.scale = (factor * f64::from(PIXEL)).round() as i32;
            adoption.scale_reason = rows::BY_HAND.into();
        }
        hint(ui, &rows::sentence(&adoption.scale_reason));
    });
    if let Some(cells) = &mut adoption.jump_cells {
        row(ui, "Jump, in cells", |ui| {
            if number(ui, "Cells that a jump clears", cells, 1..=12, 0.03) {
                adoption.jump_reason = rows::BY_HAND.into();
            }
            hint(ui, &rows::sentence(&adoption.jump_reason));
        });
    }
}

/// It saves the choices, unless that would save other edits too.
fn accept(editor: &Editor, adoption: &Adoption, plays: bool) -> anyhow::Result<Action> {
    let bench = &editor.bench;
    let mut actions = vec![EditorAction::CommitStep(adoption.edit(&mut bench.snapshot())?).into()];
    if bench.unsaved().iter().all(|path| *path == bench.project.settings_path()) {
        actions.push(Action::Save(None));
    }
    if plays && editor.play.is_none() {
        actions.push(EditorAction::TogglePlay(PlayMode::FromSpawn).into());
    }
    Ok(Action::All(actions))
}
