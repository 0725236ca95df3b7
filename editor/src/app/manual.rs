//! The manual, in a window of its own. The program holds its pages.

use crate::app::markdown::Page;
use crate::state::action::{Action, PanelContext};
use crate::widgets::{hint, list_row};
use anyhow::Context;
use eframe::egui::{self, CentralPanel, Panel, ScrollArea, TextEdit, Ui, vec2};

macro_rules! pages {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../../docs/", $name)))),*] };
}

/// Each file's name and text.
const PAGES: &[(&str, &str)] = pages![
    "tutorial.md",
    "editor.md",
    "workspace.md",
    "adopting.md",
    "teamwork.md",
    "shortcuts.md",
    "heightmaps.md",
    "rules.md",
    "live-design.md",
    "solver.md",
    "game.md",
    "parts.md",
    "scripts.md",
    "script-reference.md",
    "look.md",
    "levels.md",
    "movement.md",
    "code.md",
    "online.md",
    "shipping.md",
    "web.md",
    "command-line.md",
    "speed.md",
    "architecture.md",
    "../CHANGELOG.md"
];

#[derive(Default)]
pub(crate) struct Manual {
    filter: String,
    /// The link that was last followed, and its page.
    shown: Option<(String, Page)>,
}

fn title_of(text: &str) -> &str {
    text.lines().next().unwrap_or("").trim_start_matches("# ")
}

fn follow(link: String, from: &str) -> Action {
    if link.contains("://") {
        return Action::perform(move || {
            open::that_detached(&link).with_context(|| format!("No browser was found for {link}"))?;
            Ok(Action::NOTHING)
        });
    }
    let link = if link.starts_with('#') { format!("{from}{link}") } else { link.trim_start_matches("docs/").into() };
    Action::set_window(|window| window.manual = Some(link))
}

impl Manual {
    fn show_contents(&mut self, ui: &mut Ui, current: &str, context: &mut PanelContext) {
        let field = TextEdit::singleline(&mut self.filter).hint_text("Pages with the word");
        ui.add(field.desired_width(f32::INFINITY)).accessible_name("Search the manual");
        let wanted = self.filter.trim().to_lowercase();
        let pages =
            Vec::from_iter(PAGES.iter().filter(|(_, text)| wanted.is_empty() || text.to_lowercase().contains(&wanted)));
        if pages.is_empty() {
            hint(ui, "No page has that.");
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (name, text) in pages {
                if list_row(ui, title_of(text), &format!("Page {}", title_of(text)), *name == current).clicked() {
                    context.send(follow((*name).into(), current));
                }
            }
        });
    }

    pub(crate) fn show(&mut self, ui: &Ui, context: &mut PanelContext) {
        let Some(link) = &context.state.window.manual else { return };
        let (name, anchor) = link.split_once('#').unwrap_or((link, ""));
        let (name, text) = PAGES.iter().find(|(own, _)| *own == name).unwrap_or(&PAGES[0]);
        let is_new = self.shown.as_ref().is_none_or(|(shown, _)| shown != link);
        if is_new {
            self.shown = Some((link.clone(), Page::read(text)));
        }
        let mut is_open = true;
        let room = ui.ctx().content_rect().shrink(70.0);
        let size = vec2(940.0, 760.0).min(room.size());
        let window = egui::Window::new("Manual").open(&mut is_open).collapsible(false).default_size(size);
        window.default_pos(room.center() - size / 2.0).show(ui.ctx(), |ui| {
            Panel::left("contents")
                .exact_size(220.0)
                .resizable(false)
                .show(ui, |ui| self.show_contents(ui, name, context));
            CentralPanel::default_margins().show(ui, |ui| {
                ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, |ui| {
                    if let Some(link) =
                        self.shown.as_ref().and_then(|(_, page)| page.show(ui, is_new.then_some(anchor)))
                    {
                        context.send(follow(link, name));
                    }
                });
            });
        });
        let is_escaped =
            !crate::keyboard::had_popup(ui.ctx()) && ui.input(|input| input.key_pressed(egui::Key::Escape));
        if !is_open || is_escaped {
            context.send(Action::set_window(|window| window.manual = None));
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_has_every_page_of_the_docs() {
        for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs")).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            assert_eq!(super::PAGES.iter().any(|(own, _)| *own == name), name.ends_with(".md"), "{name}");
        }
    }
}
