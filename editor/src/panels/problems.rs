//! The list of problems. A click goes to one.

use crate::dialogs::files::locate;
use crate::panels::panel::Panel;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::widgets::hint;
use eframe::egui::{Atom, AtomExt, Button, RichText, ScrollArea, Ui, vec2};
use lucide_icons::Icon;
use talus_workbench::{Problem, file_name};

#[derive(Default)]
pub(crate) struct Problems;

impl Panel for Problems {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        ui.spacing_mut().item_spacing.y = 1.0;
        if editor.problems.is_empty() {
            hint(ui, "Nothing is wrong. Steps, gaps, missing files and the like would be listed here.");
        }
        let list = ScrollArea::vertical().auto_shrink(false);
        list.show_rows(ui, ui.spacing().interact_size.y, editor.problems.len(), |ui, rows| {
            for problem in &editor.problems[rows] {
                ui.horizontal(|ui| show_problem(ui, editor, context, problem));
            }
        });
    }
}

fn show_problem(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, problem: &Problem) {
    if let Some(missing) = &problem.missing
        && ui.small_button("Locate…").accessible_name(format!("Locate {}", file_name(missing))).clicked()
    {
        context.send(locate(missing));
    }
    let is_a_failing_playtest =
        !problem.is_error() && talus_workbench::FileKind::of(&problem.file) == Some(talus_workbench::FileKind::Inputs);
    if is_a_failing_playtest
        && ui.small_button("Mend").accessible_name(format!("Mend {}", file_name(&problem.file))).clicked()
    {
        context.send(crate::dialogs::solver::mend(editor, &problem.file));
    }
    let icon = if problem.is_error() {
        RichText::new(Icon::CircleX.unicode()).color(ui.visuals().error_fg_color)
    } else {
        RichText::new(Icon::TriangleAlert.unicode()).color(ui.visuals().warn_fg_color)
    };
    let place = problem.place(&editor.bench.project.folder);
    let atoms = (icon, problem.message.as_str().atom_shrink(true), Atom::grow(), RichText::new(&place).weak());
    let button = Button::selectable(false, atoms).truncate().min_size(vec2(ui.available_width(), 0.0));
    let response = ui.add(button).accessible_name(&*problem.message);
    if response.on_hover_text(format!("{place}\n{}", problem.message)).clicked() {
        context.send(EditorAction::GoToProblem(problem.clone()));
    }
}
