//! A tile's animation.

use crate::editor::Desk;
use crate::widgets::{hint, icon_text_button, number, small_icon};
use eframe::egui::{Color32, Sense, Ui, Vec2};
use lucide_icons::Icon;
use talus_workbench::Sheet;

const USUAL_MILLIS: u32 = 120;

fn thumbnail(ui: &mut Ui, desk: &mut Desk, sheet: &Sheet, id: u32, side: f32) {
    let (area, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    ui.painter().rect_filled(area, 0.0, Color32::from_gray(58));
    desk.graphics.paint_tile(ui.painter(), area, sheet, id);
}

/// The frame that shows now. It asks for a repaint when the next is due.
fn current_frame(ui: &Ui, frames: &[(u32, u32)]) -> Option<u32> {
    let mut time = ((ui.input(|input| input.time) * 1000.0) as u64)
        .checked_rem(frames.iter().map(|(_, millis)| u64::from(*millis)).sum())?;
    let (id, millis) = frames
        .iter()
        .find(|(_, millis)| time.checked_sub(u64::from(*millis)).inspect(|rest| time = *rest).is_none())?;
    ui.ctx().request_repaint_after(std::time::Duration::from_millis(u64::from(*millis) - time));
    Some(*id)
}

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) {
    let (picked, sheet) = (desk.editor.picked(), desk.editor.sheet());
    let held =
        desk.editor.panels.animated.take().filter(|tile| sheet.as_ref().is_some_and(|sheet| sheet.key == tile.tileset));
    let Some((sheet, id)) = sheet.zip(held.as_ref().map(|tile| tile.id).or(picked.first().copied())) else {
        return hint(ui, "Pick the tile to animate, or drag over all of its frames.");
    };
    let old = sheet.tileset.tiles.get(&id).map(|tile| tile.animation.clone()).unwrap_or_default();
    let (mut frames, mut is_held) = (old.clone(), held.is_some());
    ui.horizontal(|ui| {
        thumbnail(ui, desk, &sheet, current_frame(ui, &frames).unwrap_or(id), 84.0);
        ui.vertical(|ui| {
            ui.strong(format!("Tile {id}"));
            if ui
                .add_enabled_ui(!picked.is_empty(), |ui| {
                    icon_text_button(ui, Icon::Plus, "Add the picked tiles as frames")
                })
                .inner
                .clicked()
            {
                let millis = frames.last().map_or(USUAL_MILLIS, |(_, millis)| *millis);
                frames.extend(picked.iter().map(|id| (*id, millis)));
                is_held = true;
            }
            ui.checkbox(&mut is_held, "Stay on this tile while picking others");
        });
    });
    for index in 0..old.len() {
        ui.push_id(index, |ui| {
            ui.horizontal(|ui| {
                let name = format!("frame {}", index + 1);
                thumbnail(ui, desk, &sheet, old[index].0, 28.0);
                frames
                    .get_mut(index)
                    .into_iter()
                    .for_each(|(_, millis)| _ = number(ui, &format!("Time of {name}"), millis, 1..=600_000, 2.0));
                ui.weak("ms");
                if small_icon(ui, Icon::ArrowUp, &format!("Move {name} earlier")) {
                    frames.swap(index, index.saturating_sub(1));
                }
                if small_icon(ui, Icon::ArrowDown, &format!("Move {name} later")) {
                    frames.swap(index, (index + 1).min(old.len() - 1));
                }
                if small_icon(ui, Icon::EqualApproximately, &format!("Give every frame the time of {name}")) {
                    frames.iter_mut().for_each(|(_, millis)| *millis = old[index].1);
                }
                if small_icon(ui, Icon::Trash2, &format!("Remove {name}")) {
                    frames.remove(index);
                }
            });
        });
    }
    if frames != old {
        desk.change("Edit an animation", |edit| edit.set_animation(&sheet.key_of(id), &frames));
    }
    desk.editor.panels.animated = is_held.then(|| sheet.key_of(id));
}
