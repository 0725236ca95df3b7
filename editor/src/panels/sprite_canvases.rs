//! The two pictures of the Sprites panel: a state as it plays, and all the frames that it can choose from.

use crate::graphics::{Graphics, fitted};
use crate::theme::ACCENT;
use crate::widgets::{canvas, outline, tag};
use eframe::egui::{self, Align2, Color32, Ui, vec2};
use std::time::Duration;
use talus_sim::{Character, PIXEL, Point, Size, TileArt};
use talus_workbench::{Frames, SpriteSheets};

const PREVIEW_HEIGHT: f32 = 132.0;
const THUMBNAIL: f32 = 40.0;
const SMALLEST_THUMBNAIL: f32 = 24.0;

/// Shows `art` with its hitbox. Returns the origin that a click asks for.
pub(crate) fn preview(
    ui: &mut Ui,
    graphics: &mut Graphics,
    sprite: &Character,
    sheets: &SpriteSheets,
    art: &TileArt,
    hitbox: Option<Size>,
) -> Option<Point> {
    let (response, painter) = canvas(ui, "Sprite preview", vec2(ui.available_width(), PREVIEW_HEIGHT));
    painter.rect_filled(response.rect, 4.0, ui.visuals().extreme_bg_color);
    let area = fitted(response.rect.shrink(10.0), art.size);
    let zoom = area.width() / art.size.width as f32;
    if let Some(picture) = art.picture_at((ui.input(|input| input.time) * 1000.0) as u64)
        && let Some(sheet) = sheets.all().find(|sheet| sheet.image.key() == picture.image)
    {
        graphics.paint_image(&painter, area, &sheet.image, picture.source);
    }
    if art.frames.len() > 1 {
        ui.ctx().request_repaint_after(Duration::from_millis(30));
    }
    if sprite.repeats {
        return None;
    }
    let origin = sprite.origin_in(art.size);
    let feet = area.min + vec2(origin.x as f32, origin.y as f32) * zoom;
    painter.hline(response.rect.x_range(), feet.y, (1.0, ui.visuals().weak_text_color()));
    if let Some(hitbox) = hitbox {
        let size = vec2(hitbox.width as f32, hitbox.height as f32) * zoom * PIXEL as f32 / sprite.zoom as f32;
        outline(&painter, Align2::CENTER_BOTTOM.anchor_size(feet, size), 1.0, ACCENT);
    }
    painter.circle(feet, 3.0, ACCENT, (1.0, Color32::WHITE));
    let pointer =
        response.on_hover_text("The box is the hitbox. Click where the feet stand.").interact_pointer_pos()?;
    let clicked = ((pointer - area.min) / zoom).round();
    Some(Point::new(clicked.x as i32, clicked.y as i32) + sprite.origin - origin)
}

/// Shows all frames, with those of `art` marked. Returns the first and the last that a click or a drag chooses. `anchor` is
/// the frame where that drag began.
pub(crate) fn frames(
    ui: &mut Ui,
    graphics: &mut Graphics,
    sheet: &Frames,
    art: Option<&TileArt>,
    anchor: &mut usize,
) -> Option<[usize; 2]> {
    let count = sheet.frames.len();
    // The sheet's own rows usually are its states, so they are kept where they fit.
    let width = ui.available_width();
    let in_a_row = sheet.frames.iter().take_while(|(frame, _)| frame.y == 0).count();
    let columns =
        if in_a_row as f32 * SMALLEST_THUMBNAIL <= width { in_a_row } else { (width / THUMBNAIL) as usize }.max(1);
    let side = THUMBNAIL.min(width / columns as f32);
    let (response, painter) =
        canvas(ui, "Frames of the sprite", vec2(columns as f32, count.div_ceil(columns) as f32) * side);
    for (index, (source, _)) in sheet.frames.iter().enumerate() {
        let corner = response.rect.min + vec2((index % columns) as f32, (index / columns) as f32) * side;
        let room = egui::Rect::from_min_size(corner, vec2(side, side)).shrink(1.0);
        if !ui.is_rect_visible(room) {
            continue;
        }
        painter.rect_filled(room, 2.0, ui.visuals().extreme_bg_color);
        graphics.paint_image(&painter, fitted(room, source.size()), &sheet.image, *source);
        if art.is_some_and(|art| art.frames.iter().any(|(picture, _)| *picture == sheet.image.part(*source))) {
            outline(&painter, room, 2.0, ACCENT);
            tag(&painter, room.min, Align2::LEFT_TOP, &index.to_string(), Color32::WHITE);
        }
    }
    let place = (response.interact_pointer_pos()? - response.rect.min) / side;
    let index = ((place.y as usize) * columns + (place.x as usize).min(columns - 1)).min(count - 1);
    if ui.input(|input| input.pointer.any_pressed()) {
        *anchor = index;
    }
    Some([index.min(*anchor), index.max(*anchor).min(count - 1)])
}
