//! The look of the hero and of everything else: a sprite's files, states, timing, origin and hitbox.

use crate::dialogs::files::choose_sprite;
use crate::panels::panel::Panel;
use crate::panels::sprite_canvases::{frames, preview};
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::widgets::{choice, flag, hint, icon_text_button, number, pair, row, small_icon};
use eframe::egui::{self, RichText, Ui};
use lucide_icons::Icon;
use talus_sim::{Character, Size};
use talus_workbench::{FileKind, Frames, Setting, SpritePlan, SpriteSheets, Wearer};

const MOST_FRAMES: i32 = 4096;

#[derive(Default)]
pub(crate) struct Sprites {
    /// An index of the wearer's states.
    state: usize,
    /// The frame where a drag began.
    anchor: usize,
    new_skin: String,
}

/// Keys under the sprite's table, with their new values.
type Changes<'a> = Vec<(Vec<&'static str>, Setting<'a>)>;

/// One sprite that could be read.
#[derive(Clone, Copy)]
struct Shown<'a> {
    wearer: &'a Wearer,
    plan: &'a SpritePlan,
    sprite: &'a Character,
    sheets: &'a SpriteSheets,
}

fn label_of(wearer: &Wearer, editor: &Editor) -> String {
    let name = if let Wearer::Named(name) = wearer { name } else { "The hero" };
    if editor.bench.configuration().plan.sprite(wearer).is_some() { format!("{name} •") } else { name.into() }
}

fn switch(ui: &mut Ui, label: &str, key: &'static str, mut is_on: bool, changes: &mut Changes) {
    if row(ui, label, |ui| flag(ui, label, &mut is_on)) {
        changes.push((vec![key], if is_on { Setting::Flag(true) } else { Setting::Unset }));
    }
}

/// Returns a new size for the frames of a sheet, which `name` is the file of.
fn frame_size(ui: &mut Ui, name: &str, sheet: &Frames) -> Option<Setting<'static>> {
    if FileKind::of(name.as_ref()) != Some(FileKind::Image) || name.contains('*') {
        return None;
    }
    let frame = sheet.frames[0].0.size();
    let whole = sheet.image.size();
    let [width, height] = pair(ui, "Frame", ["width", "height"], [frame.width, frame.height], 1..=16_384)?;
    (1..=MOST_FRAMES)
        .contains(&((whole.width / width) * (whole.height / height)))
        .then_some(Setting::Pair([width, height]))
}

fn placement(ui: &mut Ui, shown: Shown, editor: &Editor, context: &mut PanelContext, changes: &mut Changes) {
    let Shown { wearer, plan, sprite, .. } = shown;
    let configuration = editor.bench.configuration();
    if *wearer != Wearer::Hero {
        switch(ui, "Repeats", "repeats", plan.repeats, changes);
    }
    switch(ui, "Faces left", "faces_left", plan.faces_left, changes);
    row(ui, "Zoom", |ui| {
        let mut zoom = plan.zoom.unwrap_or(1.0);
        if number(ui, "Sprite zoom", &mut zoom, 0.02..=16.0, 0.01) {
            changes.push((vec!["zoom"], Setting::Number(zoom)));
        }
        if *wearer == Wearer::Hero
            && ui.button("Fit the body").on_hover_text("Makes the art as tall as the body").clicked()
        {
            let body = configuration.settings.scaled_movement().body_size();
            let zoom = f64::from(body.height) / f64::from(sprite.origin.y.max(1));
            changes.push((vec!["zoom"], Setting::Number(zoom.clamp(0.02, 16.0))));
        }
    });
    if plan.repeats {
        return hint(ui, "It is repeated to fill each object's rectangle.");
    }
    if let Some(origin) = pair(ui, "Origin", ["x", "y"], [sprite.origin.x, sprite.origin.y], -16_384..=16_384) {
        changes.push((vec!["origin"], Setting::Pair(origin)));
    }
    if let Some(size) = plan.hitbox.and_then(|size| pair(ui, "Hitbox", ["width", "height"], size, 1..=4096)) {
        changes.push((vec!["hitbox"], Setting::Pair(size)));
    }
    row(ui, "", |ui| {
        if ui.button("Fit the hitbox to the art").clicked() {
            context.commit(editor.bench.project.fit_hitbox(wearer, configuration));
        }
        if plan.hitbox.is_some() && small_icon(ui, Icon::RotateCcw, "Use each object's own rectangle") {
            changes.push((vec!["hitbox"], Setting::Unset));
        }
    });
}

impl Sprites {
    fn choose_wearer(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let slots: Vec<_> = editor.bench.project.schema.catalogue.sprite_slots().collect();
        let skins =
            editor.bench.configuration().plan.sprites.keys().map(String::as_str).filter(|name| !slots.contains(name));
        let named = skins.chain(slots.iter().copied()).map(|name| Wearer::Named(name.into()));
        let wearers: Vec<_> = std::iter::once(Wearer::Hero).chain(named).collect();
        let labels = wearers.iter().map(|wearer| label_of(wearer, editor));
        let mut chosen = row(ui, "For", |ui| choice(ui, "Whose sprite", &label_of(&editor.wearer, editor), labels))
            .map(|index| wearers[index].clone());
        row(ui, "Or a new skin", |ui| {
            let field = egui::TextEdit::singleline(&mut self.new_skin).hint_text("Its name").desired_width(120.0);
            ui.add(field).accessible_name("Name of a new skin");
            let add = ui.add_enabled(!self.new_skin.trim().is_empty(), egui::Button::new("Add…"));
            if add.accessible_name("Add the skin").on_hover_text("Any object can wear it as its `skin`").clicked() {
                let wearer = Wearer::Named(std::mem::take(&mut self.new_skin).trim().into());
                context.send(choose_sprite(&editor.bench, wearer.clone(), None));
                chosen = Some(wearer);
            }
        });
        if let Some(wearer) = chosen {
            self.state = 0;
            context.send(EditorAction::ChooseWearer(wearer));
        }
    }

    fn state_rows<'a>(
        &mut self,
        ui: &mut Ui,
        shown: Shown<'a>,
        editor: &Editor,
        context: &mut PanelContext,
        changes: &mut Changes<'a>,
    ) {
        let Shown { wearer, plan, sprite, sheets } = shown;
        let states = wearer.states(&editor.bench.project.schema.catalogue);
        ui.horizontal_wrapped(|ui| {
            for (index, (name, _)) in states.iter().enumerate() {
                let text = if sprite.states.contains_key(*name) {
                    RichText::new(*name).strong()
                } else {
                    RichText::new(*name).weak()
                };
                ui.selectable_value(&mut self.state, index, text).accessible_name(format!("State {name}"));
            }
        });
        let (name, stand_in) = states[self.state];
        let own = plan.states.get(name).cloned().unwrap_or_default();
        let sheet = sheets.of_state(name);
        let at = |key| vec!["states", name, key];
        row(ui, "Its file", |ui| {
            if ui.button("Choose…").accessible_name(format!("Choose a file for {name}")).clicked() {
                context.send(choose_sprite(&editor.bench, wearer.clone(), Some(name)));
            }
            if plan.states.contains_key(name) && small_icon(ui, Icon::RotateCcw, &format!("Reset {name}")) {
                changes.push((vec!["states", name], Setting::Unset));
            }
            ui.add(
                egui::Label::new(RichText::new(own.sprite.as_deref().unwrap_or("The sprite's own")).weak()).truncate(),
            );
        });
        if let Some(size) =
            own.sprite.as_ref().and_then(|file| ui.push_id(name, |ui| frame_size(ui, file, sheet)).inner)
        {
            changes.push((at("frame"), size));
        }
        match sprite.states.get(name) {
            Some(art) => row(ui, "A frame lasts", |ui| {
                let mut millis = art.millis() / art.frames.len() as u32;
                if number(ui, "Milliseconds a frame", &mut millis, 1..=10_000, 1.0) {
                    changes.push((at("millis"), Setting::Integer(millis as i32)));
                }
                ui.weak(if own.millis.is_none() && !sheet.tags.is_empty() { "ms, as in the file" } else { "ms" });
            }),
            None => hint(ui, &format!("It shows as {stand_in}. Drag over its frames below, or choose a file.")),
        }
        let tags = sheet.tags.iter().map(|(tag, _)| tag);
        if !sheet.tags.is_empty()
            && let Some(index) =
                row(ui, "Tag", |ui| choice(ui, "Tag", own.tag.as_deref().unwrap_or("By its name"), tags))
        {
            changes.extend([
                (at("tag"), Setting::Text(&sheet.tags[index].0)),
                (at("first"), Setting::Unset),
                (at("last"), Setting::Unset),
            ]);
        }
        if let Some(ends) = frames(ui, context.graphics, sheet, sprite.states.get(name), &mut self.anchor) {
            let [first, last] = ends.map(|frame| Setting::Integer(frame as i32));
            changes.extend([(at("first"), first), (at("last"), last), (at("tag"), Setting::Unset)]);
        }
    }

    fn sprite_rows<'a>(
        &mut self,
        ui: &mut Ui,
        shown: Shown<'a>,
        editor: &Editor,
        context: &mut PanelContext,
        changes: &mut Changes<'a>,
    ) {
        let Shown { wearer, plan, sprite, sheets } = shown;
        let states = wearer.states(&editor.bench.project.schema.catalogue);
        self.state = self.state.min(states.len().saturating_sub(1));
        let Some(art) = states.get(self.state).and_then(|(name, _)| sprite.art(name, states)) else {
            return hint(ui, "This game's code shows no such sprite.");
        };
        let body: Size = editor.bench.configuration().settings.scaled_movement().body_size();
        let hitbox = if *wearer == Wearer::Hero { Some(body) } else { sprite.hitbox };
        if let Some(origin) = preview(ui, context.graphics, sprite, sheets, art, hitbox) {
            changes.push((vec!["origin"], Setting::Pair([origin.x, origin.y])));
        }
        if let Some(size) = frame_size(ui, &plan.sprite, &sheets.main) {
            // The old origin may lie outside the new frame.
            changes.extend([(vec!["frame"], size), (vec!["origin"], Setting::Unset)]);
        }
        placement(ui, shown, editor, context, changes);
        ui.separator();
        self.state_rows(ui, shown, editor, context, changes);
    }
}

impl Panel for Sprites {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let configuration = editor.bench.configuration();
        let wearer = &editor.wearer;
        let plan = configuration.plan.sprite(wearer);
        let mut changes = Changes::new();
        self.choose_wearer(ui, editor, context);
        ui.horizontal(|ui| {
            if icon_text_button(ui, Icon::PersonStanding, "Choose a sprite…").clicked() {
                context.send(choose_sprite(&editor.bench, wearer.clone(), None));
            }
            if let Some(plan) = plan {
                if small_icon(ui, Icon::X, "Use the built-in picture") {
                    changes.push((Vec::new(), Setting::Unset));
                }
                ui.add(egui::Label::new(&plan.sprite).truncate());
            }
        });
        match (plan, configuration.sprite(wearer), configuration.sheets.get(wearer)) {
            (Some(plan), Some(sprite), Some(sheets)) => {
                ui.push_id(wearer, |ui| {
                    self.sprite_rows(ui, Shown { wearer, plan, sprite, sheets }, editor, context, &mut changes)
                });
            }
            (Some(_), ..) => {
                for problem in &configuration.problems {
                    ui.colored_label(ui.visuals().error_fg_color, &problem.message);
                }
            }
            (None, ..) => hint(
                ui,
                "The built-in picture shows. Choose a sheet, an Aseprite file, a still, or one of a row of numbered files. \
                 Files beside it that are named after other states are taken too.",
            ),
        }
        if !changes.is_empty() {
            context.commit(editor.bench.project.set_for("Edit a sprite", wearer, &changes).ok());
        }
    }
}
