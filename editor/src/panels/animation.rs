//! A tile's animation.

use crate::graphics::Graphics;
use crate::panels::panel::Panel;
use crate::state::action::PanelContext;
use crate::state::editor::Editor;
use crate::widgets::{hint, icon_text_button, number, small_icon};
use eframe::egui::{Color32, Sense, Ui, Vec2};
use lucide_icons::Icon;
use std::time::Duration;
use talus_workbench::{Sheet, TileKey};

const USUAL_MILLIS: u32 = 120;

/// A tile's id, and how many milliseconds it shows.
type Frame = (u32, u32);

#[derive(Default)]
pub(crate) struct Animation {
    /// The tile that stays while others are picked as its frames.
    held: Option<TileKey>,
}

impl Panel for Animation {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let picked = editor.picked();
        self.held.take_if(|tile| editor.sheet().is_none_or(|sheet| sheet.key != tile.tileset));
        let id = self.held.as_ref().map(|tile| tile.id).or(picked.first().copied());
        let (Some(sheet), Some(id)) = (editor.sheet(), id) else {
            return hint(ui, "Pick the tile to animate, or drag over all of its frames.");
        };
        let old = sheet.tileset.tiles.get(&id).map_or(&[][..], |tile| &tile.animation);
        let mut frames = old.to_vec();
        let mut is_held = self.held.is_some();
        ui.horizontal(|ui| {
            thumbnail(ui, context.graphics, sheet, current_tile(ui, old).unwrap_or(id), 84.0);
            ui.vertical(|ui| {
                ui.strong(format!("Tile {id}"));
                let add = |ui: &mut Ui| icon_text_button(ui, Icon::Plus, "Add the picked tiles as frames");
                if ui.add_enabled_ui(!picked.is_empty(), add).inner.clicked() {
                    let millis = old.last().map_or(USUAL_MILLIS, |(_, millis)| *millis);
                    frames.extend(picked.iter().map(|id| (*id, millis)));
                    is_held = true;
                }
                ui.checkbox(&mut is_held, "Stay on this tile while picking others");
            });
        });
        for (index, (tile, _)) in old.iter().enumerate() {
            ui.push_id(index, |ui| {
                ui.horizontal(|ui| {
                    thumbnail(ui, context.graphics, sheet, *tile, 28.0);
                    frame_controls(ui, &mut frames, index);
                });
            });
        }
        if frames != old {
            context.change("Edit an animation", |edit| edit.set_animation(&sheet.key_of(id), &frames));
        }
        self.held = is_held.then(|| sheet.key_of(id));
    }
}

fn thumbnail(ui: &mut Ui, graphics: &mut Graphics, sheet: &Sheet, id: u32, side: f32) {
    let (area, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    ui.painter().rect_filled(area, 0.0, Color32::from_gray(58));
    graphics.paint_tile(ui.painter(), area, sheet, id);
}

/// The tile that shows now. It asks for a repaint when the next is due.
fn current_tile(ui: &Ui, frames: &[Frame]) -> Option<u32> {
    let length = frames.iter().map(|(_, millis)| u64::from(*millis)).sum();
    let mut time = ((ui.input(|input| input.time) * 1000.0) as u64).checked_rem(length)?;
    for (id, millis) in frames {
        let millis = u64::from(*millis);
        if time < millis {
            ui.ctx().request_repaint_after(Duration::from_millis(millis - time));
            return Some(*id);
        }
        time -= millis;
    }
    None
}

fn frame_controls(ui: &mut Ui, frames: &mut Vec<Frame>, index: usize) {
    // An earlier row may have removed its frame.
    let Some((_, millis)) = frames.get_mut(index) else { return };
    let name = format!("frame {}", index + 1);
    number(ui, &format!("Time of {name}"), millis, 1..=600_000, 2.0);
    let millis = *millis;
    ui.weak("ms");
    if small_icon(ui, Icon::ArrowUp, &format!("Move {name} earlier")) && index > 0 {
        frames.swap(index, index - 1);
    }
    if small_icon(ui, Icon::ArrowDown, &format!("Move {name} later")) && index + 1 < frames.len() {
        frames.swap(index, index + 1);
    }
    if small_icon(ui, Icon::EqualApproximately, &format!("Give every frame the time of {name}")) {
        for frame in frames.iter_mut() {
            frame.1 = millis;
        }
    }
    if small_icon(ui, Icon::Trash2, &format!("Remove {name}")) {
        frames.remove(index);
    }
}
