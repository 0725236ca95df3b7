//! The solver: what the overlay asks, and the report on the whole game.

use crate::commands::buttons::menu_item;
use crate::commands::menus::play::WATCH_RUN;
use crate::dialogs::solver::{check_the_game, show_run};
use crate::panels::panel::Panel;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::state::solving::{Checked, Click, Origin, Settings};
use crate::viewport::reach::color_of;
use crate::widgets::{choice, hint, icon_text_button, number, row, with_icon};
use eframe::egui::{Button, RichText, Ui};
use lucide_icons::Icon;
use talus_build::solving::{describe_run, effort_of, order_in};
use talus_solver::{Kind, Purpose};

#[derive(Default)]
pub(crate) struct Solver;

fn question(ui: &mut Ui, editor: &Editor, settings: &mut Settings) {
    let origins = ["This room's spawn", "The game's start", "A place that I click"];
    let current = match settings.origin {
        Origin::ThisRoom => 0,
        Origin::TheGame => 1,
        Origin::Place(..) => 2,
    };
    match row(ui, "From", |ui| choice(ui, "Reach from", origins[current], origins)) {
        Some(0) => settings.origin = Origin::ThisRoom,
        Some(1) => settings.origin = Origin::TheGame,
        Some(_) => settings.click = Some(Click::StartHere),
        None => {}
    }
    let Some((question, _)) = &editor.solving.asked else { return };
    ui.horizontal_wrapped(|ui| {
        if question.content.levels.len() > 1 && settings.origin != Origin::TheGame {
            ui.checkbox(&mut settings.stays_in_the_room, "Only that room");
        }
        if question.content.settings.menus.players > 1 {
            ui.checkbox(&mut settings.is_alone, "One player");
        }
    });
    let placed =
        question.content.levels.iter().flat_map(|level| question.catalogue.links(level, talus_sim::Link::GivesItem));
    let items = std::collections::BTreeSet::from_iter(
        placed.map(|(item, _)| item).chain(question.catalogue.given_items.iter().copied()),
    );
    if !items.is_empty() {
        row(ui, "Starting with", |ui| {
            ui.horizontal_wrapped(|ui| {
                for item in items {
                    let has_it = settings.items.contains(item);
                    if ui.selectable_label(has_it, item).accessible_name(format!("Start with {item}")).clicked()
                        && !settings.items.remove(item)
                    {
                        settings.items.insert(item.into());
                    }
                }
            });
        });
    }
}

fn status(ui: &mut Ui, editor: &Editor) {
    let Some(scout) = &editor.solving.scout else { return };
    let is_current = scout.is_current();
    let sighting = scout.sighting();
    if let Some(message) = &sighting.fault {
        ui.colored_label(ui.visuals().error_fg_color, format!("The game's code crashed: {message}"));
    }
    ui.horizontal_wrapped(|ui| {
        let names =
            ["Reached".to_owned()].into_iter().chain(sighting.reach.items.iter().map(|item| format!("With {item}")));
        for (number, name) in (1..).zip(names) {
            ui.label(RichText::new(with_icon(Icon::Square, &name)).color(color_of(number)));
        }
    });
    let doing = match (sighting.is_looking_for_a_run, sighting.is_settled && is_current) {
        (true, _) => "Looking for a run",
        (_, true) => "Dim places were not found",
        _ => "Searching",
    };
    hint(ui, &format!("{doing}, after {}.", effort_of(sighting.ticks)));
}

fn show_me(ui: &mut Ui, settings: &mut Settings) {
    let is_armed = settings.click == Some(Click::ShowMe);
    if ui
        .add(Button::new(with_icon(Icon::Footprints, "Show me a run to…")).selected(is_armed))
        .accessible_name("Show me a run to…")
        .clicked()
    {
        settings.click = Some(Click::ShowMe).filter(|_| !is_armed);
    }
    if settings.click.is_some() {
        hint(ui, "Click in the map.");
    }
}

fn report(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, checked: &Checked) {
    let Checked { stage, report, problems, revision } = checked;
    if *revision != editor.bench.revision() {
        hint(ui, "This is about the game as it was when it was checked.");
    }
    match &report.ending {
        Some(run) => {
            if ui.link(format!("The ending was reached {}", describe_run(run))).clicked() {
                context.send(show_run(checked, run, Some(Purpose::Ending)));
            }
        }
        None => _ = ui.colored_label(ui.visuals().warn_fg_color, talus_build::solving::lack_of_an_ending(report)),
    }
    for noun in ["room", "exit", "item", "gem"] {
        let all = Vec::from_iter(report.findings.iter().filter(|finding| finding.sight.noun() == Some(noun)));
        if !all.is_empty() {
            ui.label(format!(
                "{} of {} reached",
                all.iter().filter(|finding| finding.is_reached).count(),
                crate::widgets::plural(all.len(), noun)
            ));
        }
    }
    for (problem, run) in problems {
        let text = RichText::new(format!("{}: {}", problem.place(&editor.bench.project.folder), problem.message))
            .color(ui.visuals().warn_fg_color);
        if ui.add(Button::new(text).frame(false).wrap()).accessible_name(format!("Show: {}", problem.message)).clicked()
        {
            context.send(EditorAction::GoToProblem(problem.clone()));
            if let Some(run) = run {
                context.send(show_run(checked, run, None));
            }
        }
    }
    if stage.content.levels.len() > 1
        || report.findings.iter().any(|finding| matches!(finding.sight.kind, Kind::Item(_)))
    {
        ui.strong("The order in which the game opens");
        for line in order_in(report, &stage.content) {
            ui.label(line);
        }
    }
}

impl Panel for Solver {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let mut settings = editor.solving.settings.clone();
        ui.checkbox(&mut settings.is_on, "Tint what can be reached");
        if settings.is_on {
            question(ui, editor, &mut settings);
            status(ui, editor);
        }
        show_me(ui, &mut settings);
        if editor.last_run.is_some() {
            menu_item(ui, context, WATCH_RUN, "Solver");
        }
        ui.separator();
        ui.horizontal(|ui| {
            if icon_text_button(ui, Icon::Bot, "Check the whole game").clicked() {
                context.send(check_the_game(editor));
            }
            number(ui, "Seconds to search", &mut settings.seconds, 1..=3600, 0.5);
            ui.weak("seconds");
        });
        if settings != editor.solving.settings {
            context.send(EditorAction::SetSolver(settings));
        }
        if let Some(checked) = &editor.solving.checked {
            report(ui, editor, context, checked);
        }
    }
}
