//! The HUD and the screens around the game, arranged from the project's own pictures and texts.

use crate::controls::FileChoice;
use crate::panels::panel::Panel;
use crate::panels::screen_preview::{Handled, ScreenPreview};
use crate::state::action::PanelContext;
use crate::state::editor::Editor;
use crate::widgets::{choice, color, hint, number, pair, row, small_icon, text};
use eframe::egui::{self, Ui};
use lucide_icons::Icon;
use talus_document::{format_color, parse_color};
use talus_sim::{ANCHORS, Color, SCREENS};
use talus_workbench::{FileKind, LARGEST_ZOOM, Setting, WidgetPlan};

/// In the game's pixels: how far from the screen's edge a widget is put.
const MARGIN: i32 = 6;

#[derive(Default)]
pub(crate) struct Screens {
    /// An index of [`SCREENS`].
    screen: usize,
    /// The name of the widget whose rows show.
    widget: String,
    preview: ScreenPreview,
}

/// Keys of one widget, with their new values.
type Changes<'a> = Vec<(&'static str, Setting<'a>)>;

/// The changes that put a widget at an anchor, a little inside the screen.
fn anchored(anchor: usize) -> Changes<'static> {
    let inward = |third: usize| MARGIN * (1 - third as i32);
    vec![
        ("anchor", Setting::Text(ANCHORS[anchor])),
        ("offset", Setting::Pair([inward(anchor % 3), inward(anchor / 3)])),
    ]
}

fn set(screen: &str, widget: &str, changes: &[(&str, Setting)], editor: &Editor, context: &mut PanelContext) {
    let keys: Vec<_> = changes.iter().map(|(key, _)| ["screens", screen, widget, key]).collect();
    let changes: Vec<_> = keys.iter().zip(changes).map(|(keys, (_, setting))| (&keys[..], setting.clone())).collect();
    context.commit(editor.bench.project.set("Arrange a screen", &changes));
}

fn widget_rows(
    ui: &mut Ui,
    (screen, name): (&str, &str),
    plan: &WidgetPlan,
    editor: &Editor,
    context: &mut PanelContext,
) {
    let project = &editor.bench.project;
    let values = project.schema.catalogue.values_on(screen);
    let mut words = plan.text.clone().unwrap_or_default();
    let mut tint = plan.color.as_deref().and_then(parse_color).unwrap_or(Color::WHITE);
    let tint_text;
    let mut changes = Changes::new();
    if plan.text.is_some() {
        let mut has_changed = row(ui, "Text", |ui| text(ui, "Text of the widget", &mut words));
        if let Some(index) = row(ui, "", |ui| choice(ui, "Add a value", "Add a value", &values)) {
            words += &format!("{{{}}}", values[index]);
            has_changed = true;
        }
        if has_changed {
            changes.push(("text", Setting::Text(&words)));
        }
    }
    for (key, value) in [("row", &plan.row), ("bar", &plan.bar)] {
        if let Some(index) = value.as_ref().and_then(|value| row(ui, "Shows", |ui| choice(ui, "Value", value, &values)))
        {
            changes.push((key, Setting::Text(values[index])));
        }
    }
    if plan.picture.is_some() {
        let picture =
            FileChoice { label: "Picture", none: "", current: plan.picture.as_ref(), kinds: &FileKind::PICTURES };
        changes.extend(picture.show(ui, project, &editor.listing).map(|file| ("picture", file)));
    }
    if plan.row.is_some() {
        let lost =
            FileChoice { label: "When lost", none: "Nothing", current: plan.lost.as_ref(), kinds: &FileKind::PICTURES };
        changes.extend(lost.show(ui, project, &editor.listing).map(|file| ("lost", file)));
    }
    if plan.bar.is_some() {
        let size =
            pair(ui, "Size", ["width", "height"], plan.size.unwrap_or(WidgetPlan::USUAL_BAR).map(i32::from), 1..=8192);
        changes.extend(size.map(|size| ("size", Setting::Pair(size))));
    }
    let anchor = plan.anchor.as_deref().unwrap_or(ANCHORS[0]);
    if let Some(index) = row(ui, "Anchor", |ui| choice(ui, "Anchor", anchor, ANCHORS)) {
        changes.extend(anchored(index));
    }
    if let Some(offset) = pair(ui, "Offset", ["x", "y"], plan.offset.map(i32::from), -8192..=8192) {
        changes.push(("offset", Setting::Pair(offset)));
    }
    let mut zoom = plan.zoom.unwrap_or(1);
    if row(ui, "Zoom", |ui| number(ui, "Widget zoom", &mut zoom, 1..=LARGEST_ZOOM, 0.03)) {
        changes.push(("zoom", Setting::Integer(zoom)));
    }
    if !plan.menu && row(ui, "Colour", |ui| color(ui, "Widget colour", &mut tint)) {
        tint_text = format_color(tint);
        changes.push(("color", Setting::Text(&tint_text)));
    }
    if !changes.is_empty() {
        set(screen, name, &changes, editor, context);
    }
}

impl Screens {
    fn add(&mut self, kind: &str, mut changes: Changes, editor: &Editor, context: &mut PanelContext) {
        let screen = SCREENS[self.screen].0;
        let others = editor.bench.configuration().plan.screens.get(screen);
        let mut names = (1..).map(|number| format!("{kind}_{number}"));
        self.widget = names.find(|name| others.is_none_or(|others| !others.contains_key(name))).unwrap_or_default();
        // Each new one stands under the last, so that none hides another.
        let height = editor.bench.configuration().settings.camera.height;
        let offset = [
            if screen == "hud" { MARGIN } else { 0 },
            MARGIN + others.map_or(0, |others| others.len() as i32 % 8) * height / 10,
        ];
        match kind {
            "menu" => changes.extend(anchored(4)),
            _ => changes.extend([
                ("anchor", Setting::Text(ANCHORS[usize::from(screen != "hud")])),
                ("offset", Setting::Pair(offset)),
            ]),
        }
        set(screen, &self.widget, &changes, editor, context);
    }

    fn adding_rows(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let project = &editor.bench.project;
        let screen = SCREENS[self.screen].0;
        let value = project.schema.catalogue.values_on(screen).first().copied().unwrap_or_default();
        let has_menu = matches!(screen, "title" | "pause" | "credits");
        row(ui, "Add", |ui| {
            if ui.button("Text").accessible_name("Add a text").clicked() {
                let words = match screen {
                    "hud" => "{gems}",
                    "results" => "{level}",
                    "title" | "credits" => "{title}",
                    _ => SCREENS[self.screen].1,
                };
                self.add("text", vec![("text", Setting::Text(words))], editor, context);
            }
            if !has_menu && ui.button("Bar").accessible_name("Add a bar").clicked() {
                self.add("bar", vec![("bar", Setting::Text(value))], editor, context);
            }
            if has_menu && ui.button("The menu's place").clicked() {
                self.add("menu", vec![("menu", Setting::Flag(true))], editor, context);
            }
        });
        let offer = |label| FileChoice { label, none: "", current: None, kinds: &FileKind::PICTURES };
        if let Some(file) = offer("Add a picture").show(ui, project, &editor.listing) {
            self.add("picture", vec![("picture", file)], editor, context);
        }
        if !has_menu && let Some(file) = offer("Add a row of").show(ui, project, &editor.listing) {
            self.add("row", vec![("row", Setting::Text(value)), ("picture", file)], editor, context);
        }
    }
}

impl Panel for Screens {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let configuration = editor.bench.configuration();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (index, (_, label)) in SCREENS.iter().enumerate() {
                ui.selectable_value(&mut self.screen, index, *label).accessible_name(format!("{label} screen"));
            }
        });
        let screen = SCREENS[self.screen].0;
        match self.preview.show(ui, (screen, &self.widget), editor, context) {
            Some(Handled::Chosen(name)) => self.widget = name,
            Some(Handled::Moved(name, offset)) => {
                let offset = [offset.x, offset.y].map(|length| length.clamp(-8192, 8192));
                set(screen, &name, &[("offset", Setting::Pair(offset))], editor, context);
            }
            None => {}
        }
        if screen == "title" {
            let art = FileChoice {
                label: "Title art",
                none: "The first map",
                current: configuration.plan.title_art.as_ref(),
                kinds: &FileKind::PICTURES,
            };
            if let Some(setting) = art.show(ui, &editor.bench.project, &editor.listing) {
                context.commit(editor.bench.project.set("Set the title art", &[(&["title_art"], setting)]));
            }
        }
        self.adding_rows(ui, editor, context);
        let Some(plans) = configuration.plan.screens.get(screen) else {
            return hint(ui, "This screen has its built-in look. What you add takes the place of that.");
        };
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            for name in plans.keys() {
                ui.selectable_value(&mut self.widget, name.clone(), name).accessible_name(format!("Widget {name}"));
            }
        });
        let Some(plan) = plans.get(&self.widget) else { return hint(ui, "Click or drag something in the picture.") };
        ui.horizontal(|ui| {
            ui.add(egui::Label::new(egui::RichText::new(&self.widget).strong()));
            if small_icon(ui, Icon::Trash2, &format!("Remove {}", self.widget)) {
                context.commit(
                    editor
                        .bench
                        .project
                        .set("Remove a widget", &[(&["screens", screen, &self.widget], Setting::Unset)]),
                );
            }
        });
        ui.push_id((screen, &self.widget), |ui| widget_rows(ui, (screen, &self.widget), plan, editor, context));
    }
}
