//! Each player's sensors, what they hit, the mode and the speeds.

use crate::viewport::Lens;
use crate::widgets::{outline, tag};
use eframe::egui::{Align2, Color32, Painter, vec2};
use talus_sim::{Content, PIXEL, Point, State};

/// The feet, the head and the walls; each left, then right.
const COLORS: [u32; 6] = [0x4dff88, 0x38ffd9, 0x55aaff, 0xfff04d, 0xff66ff, 0xff8a4d];

pub(super) fn paint(painter: &Painter, lens: Lens, state: &dyn State, content: &Content, level: usize) {
    let (painter, movement) = (painter.with_clip_rect(lens.area), content.settings.scaled_movement());
    let middle = |pixel: Point| lens.to_screen([f64::from(pixel.x) + 0.5, f64::from(pixel.y) + 0.5]);
    for (row, player) in state.players().into_iter().filter(|player| player.level == level).enumerate() {
        let (body, pixels) = (&player.body, |subpixels: i32| f64::from(subpixels) / f64::from(PIXEL));
        let blocks = state.blocks(content, player.level);
        outline(&painter, lens.rect(body.area(&movement)), 1.0, Color32::from_white_alpha(90));
        for (reading, hex) in body
            .sensor_readings(&content.levels[player.level].terrain(body.plane, &blocks), &movement)
            .into_iter()
            .zip(COLORS)
        {
            let color = crate::theme::to_egui(talus_sim::Color::rgb(hex));
            painter.line_segment([middle(reading.from), middle(reading.tip)], (2.0, color));
            reading.hit.into_iter().for_each(|hit| _ = painter.circle(middle(hit), 3.0, color, (1.0, Color32::BLACK)));
        }
        let stance = match (body.grounded, body.rolling) {
            (false, _) => "Air".into(),
            (true, is_rolling) => format!("{:?}{}", body.mode, if is_rolling { ", rolling" } else { "" }),
        };
        let lock = if body.control_lock > 0 {
            format!("\nControl locked for {} ticks", body.control_lock)
        } else {
            String::new()
        };
        let text = format!(
            "{stance}, plane {:?}\nAngle {}°\nGround speed {:.2}\nSpeed {:.2}, {:.2}\nAt {}, {}{lock}",
            body.plane,
            body.angle.quarter_degrees() / 4,
            pixels(body.ground_speed),
            pixels(body.velocity.x),
            pixels(body.velocity.y),
            body.position.x,
            body.position.y,
        );
        tag(
            &painter,
            lens.area.min + vec2(8.0, lens.area.height() - 8.0 - 80.0 * row as f32),
            Align2::LEFT_BOTTOM,
            &text,
            Color32::WHITE,
        );
    }
}
