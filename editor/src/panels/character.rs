//! The hero's look: a sprite sheet, an Aseprite file or one still, with its states, timing and origin.

use crate::commands::table::CHOOSE_CHARACTER;
use crate::graphics::{Graphics, fitted};
use crate::panels::panel::Panel;
use crate::state::action::PanelContext;
use crate::state::editor::Editor;
use crate::theme::ACCENT;
use crate::widgets::{canvas, choice, flag, hint, icon_text_button, number, outline, row, small_icon, tag};
use eframe::egui::{self, Align2, Color32, Ui, vec2};
use lucide_icons::Icon;
use std::time::Duration;
use talus_sim::{Character, PIXEL, Size, TileArt};
use talus_workbench::{CharacterPlan, FileKind, Frames, Setting};

const PREVIEW_HEIGHT: f32 = 132.0;
const THUMBNAIL: f32 = 40.0;
const SMALLEST_THUMBNAIL: f32 = 24.0;
const MOST_FRAMES: i32 = 4096;

#[derive(Default)]
pub(crate) struct CharacterPanel {
    /// An index of the game's states.
    chosen: usize,
    /// The frame where a drag began.
    anchor: usize,
}

/// Keys under `[character]`, with their new values.
type Changes<'a> = Vec<(Vec<&'static str>, Setting<'a>)>;

/// The chosen state as it plays, with the body's box. A click sets the origin.
fn preview(
    ui: &mut Ui,
    graphics: &mut Graphics,
    character: &Character,
    sheet: &Frames,
    art: Option<&TileArt>,
    body: Size,
    changes: &mut Changes,
) {
    let (response, painter) = canvas(ui, "Character preview", vec2(ui.available_width(), PREVIEW_HEIGHT));
    painter.rect_filled(response.rect, 4.0, ui.visuals().extreme_bg_color);
    let Some(art) = art else { return };
    let area = fitted(response.rect.shrink(10.0), art.size);
    let zoom = area.width() / art.size.width as f32;
    if let Some(picture) = art.picture_at((ui.input(|input| input.time) * 1000.0) as u64) {
        graphics.paint_image(&painter, area, &sheet.image, picture.source);
    }
    if art.frames.len() > 1 {
        ui.ctx().request_repaint_after(Duration::from_millis(30));
    }
    let feet = area.min + vec2(character.origin.x as f32, character.origin.y as f32) * zoom;
    let body = vec2(body.width as f32, body.height as f32) * zoom * PIXEL as f32 / character.zoom as f32;
    painter.hline(response.rect.x_range(), feet.y, (1.0, ui.visuals().weak_text_color()));
    outline(&painter, Align2::CENTER_BOTTOM.anchor_size(feet, body), 1.0, ACCENT);
    painter.circle(feet, 3.0, ACCENT, (1.0, Color32::WHITE));
    if let Some(pointer) = response.interact_pointer_pos() {
        let origin = ((pointer - area.min) / zoom).round();
        changes.push((vec!["origin"], Setting::Pair([origin.x as i32, origin.y as i32])));
    }
    response.on_hover_text("The box is the body. Click where the feet stand.");
}

/// All frames, with the state's marked. A click or a drag chooses them.
fn frames(
    ui: &mut Ui,
    graphics: &mut Graphics,
    panel: &mut CharacterPanel,
    state: &'static str,
    character: &Character,
    sheet: &Frames,
    changes: &mut Changes,
) {
    let count = sheet.frames.len();
    // The sheet's own rows usually are its states, so they are kept where they fit.
    let (width, in_a_row) = (ui.available_width(), sheet.frames.iter().take_while(|(frame, _)| frame.y == 0).count());
    let columns =
        if in_a_row as f32 * SMALLEST_THUMBNAIL <= width { in_a_row } else { (width / THUMBNAIL) as usize }.max(1);
    let side = THUMBNAIL.min(width / columns as f32);
    let (response, painter) =
        canvas(ui, "Frames of the character", vec2(columns as f32, count.div_ceil(columns) as f32) * side);
    for (index, (source, _)) in sheet.frames.iter().enumerate() {
        let corner = response.rect.min + vec2((index % columns) as f32, (index / columns) as f32) * side;
        let room = egui::Rect::from_min_size(corner, vec2(side, side)).shrink(1.0);
        if ui.is_rect_visible(room) {
            painter.rect_filled(room, 2.0, ui.visuals().extreme_bg_color);
            graphics.paint_image(&painter, fitted(room, source.size()), &sheet.image, *source);
            if character
                .states
                .get(state)
                .is_some_and(|art| art.frames.iter().any(|(picture, _)| picture.source == *source))
            {
                outline(&painter, room, 2.0, ACCENT);
                tag(&painter, room.min, Align2::LEFT_TOP, &index.to_string(), Color32::WHITE);
            }
        }
    }
    let Some(pointer) = response.interact_pointer_pos() else { return };
    let place = (pointer - response.rect.min) / side;
    let index = ((place.y as usize) * columns + (place.x as usize).min(columns - 1)).min(count - 1);
    if ui.input(|input| input.pointer.any_pressed()) {
        panel.anchor = index;
    }
    let ends = [("first", index.min(panel.anchor)), ("last", index.max(panel.anchor))];
    changes.extend(ends.map(|(key, frame)| (vec!["states", state, key], Setting::Integer(frame as i32))));
    changes.push((vec!["states", state, "tag"], Setting::Unset));
}

fn pair(ui: &mut Ui, label: &str, names: [&str; 2], mut values: [i32; 2], least: i32) -> Option<Setting<'static>> {
    let has_changed = row(ui, label, |ui| {
        [0, 1].map(|axis| number(ui, &format!("{label} {}", names[axis]), &mut values[axis], least..=16_384, 0.2))
    });
    has_changed.contains(&true).then_some(Setting::Pair(values))
}

fn fit(ui: &mut Ui, plan: &CharacterPlan, character: &Character, body: Size, changes: &mut Changes) {
    let origin = pair(ui, "Origin", ["x", "y"], [character.origin.x, character.origin.y], -16_384);
    changes.extend(origin.map(|origin| (vec!["origin"], origin)));
    row(ui, "Zoom", |ui| {
        let mut zoom = plan.zoom.unwrap_or(1.0);
        let is_typed = number(ui, "Character zoom", &mut zoom, 0.02..=16.0, 0.01);
        let fitting = ui
            .button("Fit the body")
            .clicked()
            .then(|| (f64::from(body.height) / f64::from(character.origin.y.max(1))).clamp(0.02, 16.0));
        changes.extend(fitting.or(is_typed.then_some(zoom)).map(|zoom| (vec!["zoom"], Setting::Number(zoom))));
    });
    if row(ui, "Faces left", |ui| flag(ui, "The art faces left", &mut plan.faces_left.clone())) {
        changes.push((vec!["faces_left"], if plan.faces_left { Setting::Unset } else { Setting::Flag(true) }));
    }
}

/// Returns the index of a tag that was chosen for the state.
fn state(
    ui: &mut Ui,
    states: &[(&'static str, &'static str)],
    chosen: &mut usize,
    plan: &CharacterPlan,
    character: &Character,
    sheet: &Frames,
    changes: &mut Changes,
) -> Option<usize> {
    ui.horizontal_wrapped(|ui| {
        for (index, (name, _)) in states.iter().copied().enumerate() {
            let text = if character.states.contains_key(name) {
                egui::RichText::new(name).strong()
            } else {
                egui::RichText::new(name).weak()
            };
            ui.selectable_value(chosen, index, text).accessible_name(format!("State {name}"));
        }
    });
    let (name, stand_in) = states[*chosen];
    let own = plan.states.get(name).cloned().unwrap_or_default();
    match character.states.get(name) {
        Some(art) => row(ui, "A frame lasts", |ui| {
            let mut millis = art.millis() / art.frames.len() as u32;
            if number(ui, "Milliseconds a frame", &mut millis, 1..=10_000, 1.0) {
                changes.push((vec!["states", name, "millis"], Setting::Integer(millis as i32)));
            }
            ui.weak(if own.millis.is_none() && !sheet.tags.is_empty() { "ms, as in the file" } else { "ms" });
            if plan.states.contains_key(name) && small_icon(ui, Icon::RotateCcw, &format!("Reset {name}")) {
                changes.push((vec!["states", name], Setting::Unset));
            }
        }),
        None => hint(ui, &format!("It shows as {stand_in}. Drag over its frames below.")),
    }
    let tags = sheet.tags.iter().map(|(tag, _)| tag);
    (!sheet.tags.is_empty())
        .then(|| row(ui, "Tag", |ui| choice(ui, "Tag", own.tag.as_deref().unwrap_or("By its name"), tags)))?
}

fn frame_size(ui: &mut Ui, sheet: &Frames, changes: &mut Changes) {
    let frame = sheet.frames[0].0.size();
    let whole = sheet.image.size();
    let Some(Setting::Pair([width, height])) = pair(ui, "Frame", ["width", "height"], [frame.width, frame.height], 1)
    else {
        return;
    };
    if (1..=MOST_FRAMES).contains(&((whole.width / width) * (whole.height / height))) {
        changes.push((vec!["frame"], Setting::Pair([width, height])));
        // The old origin may lie outside the new frame.
        changes.push((vec!["origin"], Setting::Unset));
    }
}

impl Panel for CharacterPanel {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let configuration = editor.bench.configuration();
        let mut changes = Changes::new();
        ui.horizontal(|ui| {
            if icon_text_button(ui, Icon::PersonStanding, "Choose a sprite…").clicked() {
                context.send(CHOOSE_CHARACTER.deferred());
            }
            if let Some(plan) = &configuration.plan.character {
                if small_icon(ui, Icon::X, "Use the built-in hero") {
                    changes.push((Vec::new(), Setting::Unset));
                }
                ui.add(egui::Label::new(&plan.sprite).truncate());
            }
        });
        match (&configuration.plan.character, &configuration.media.character, &configuration.frames) {
            (Some(plan), Some(character), Some(sheet)) => {
                let body = configuration.settings.scaled_movement().body_size();
                let states = &editor.bench.project.schema.catalogue.character_states;
                self.chosen = self.chosen.min(states.len().saturating_sub(1));
                let Some(&(name, _)) = states.get(self.chosen) else {
                    return hint(ui, "This game's code shows no character.");
                };
                preview(ui, context.graphics, character, sheet, character.art(name, states), body, &mut changes);
                if FileKind::of(plan.sprite.as_ref()) != Some(FileKind::Aseprite) {
                    frame_size(ui, sheet, &mut changes);
                }
                fit(ui, plan, character, body, &mut changes);
                ui.separator();
                if let Some(index) = state(ui, states, &mut self.chosen, plan, character, sheet, &mut changes) {
                    changes.push((vec!["states", name, "tag"], Setting::Text(&sheet.tags[index].0)));
                    changes.push((vec!["states", name, "first"], Setting::Unset));
                    changes.push((vec!["states", name, "last"], Setting::Unset));
                }
                frames(ui, context.graphics, self, states[self.chosen].0, character, sheet, &mut changes);
            }
            (Some(_), ..) => {
                for problem in &configuration.problems {
                    ui.colored_label(ui.visuals().error_fg_color, &problem.message);
                }
            }
            (None, ..) => hint(
                ui,
                "The built-in hero plays. Choose a sprite sheet, an Aseprite file or one still picture to replace it.",
            ),
        }
        if changes.is_empty() {
            return;
        }
        for (keys, _) in &mut changes {
            keys.insert(0, "character");
        }
        let changes: Vec<_> = changes.iter().map(|(keys, setting)| (&keys[..], setting.clone())).collect();
        context.commit(editor.bench.project.set("Edit the character", &changes));
    }
}
