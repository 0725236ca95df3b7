//! Each player's sensors, what they hit, the mode and the speeds.

use crate::camera::Lens;
use crate::theme::to_egui;
use crate::widgets::{outline, tag};
use eframe::egui::{Align2, Color32, Painter, vec2};
use talus_sim::{Body, Color, Content, PIXEL, State};

/// The feet, the head and the walls; each left, then right.
const COLORS: [u32; 6] = [0x4dff88, 0x38ffd9, 0x55aaff, 0xfff04d, 0xff66ff, 0xff8a4d];
/// The points between one player's text and the next.
const TEXT_HEIGHT: f32 = 80.0;

pub(crate) fn paint(painter: &Painter, lens: Lens, state: &dyn State, content: &Content, level: usize) {
    let painter = painter.with_clip_rect(lens.area);
    let movement = content.settings.scaled_movement();
    let blocks = state.blocks(content, level);
    for (row, player) in state.players().into_iter().filter(|player| player.level == level).enumerate() {
        let body = &player.body;
        outline(&painter, lens.rect(body.area(&movement)), 1.0, Color32::from_white_alpha(90));
        let terrain = content.levels[level].terrain(body.plane, &blocks);
        for (reading, hex) in body.sensor_readings(&terrain, &movement).into_iter().zip(COLORS) {
            let color = to_egui(Color::rgb(hex));
            painter.line_segment([lens.middle_of(reading.from), lens.middle_of(reading.tip)], (2.0, color));
            if let Some(hit) = reading.hit {
                painter.circle(lens.middle_of(hit), 3.0, color, (1.0, Color32::BLACK));
            }
        }
        let corner = lens.area.left_bottom() + vec2(8.0, -8.0 - TEXT_HEIGHT * row as f32);
        tag(&painter, corner, Align2::LEFT_BOTTOM, &describe(body), Color32::WHITE);
    }
}

fn describe(body: &Body) -> String {
    let pixels = |subpixels: i32| f64::from(subpixels) / f64::from(PIXEL);
    let stance = match (body.grounded, body.rolling) {
        (false, _) => "Air".into(),
        (true, false) => format!("{:?}", body.mode),
        (true, true) => format!("{:?}, rolling", body.mode),
    };
    let mut lines = vec![
        format!("{stance}, plane {:?}", body.plane),
        format!("Angle {}°", body.angle.quarter_degrees() / 4),
        format!("Ground speed {:.2}", pixels(body.ground_speed)),
        format!("Speed {:.2}, {:.2}", pixels(body.velocity.x), pixels(body.velocity.y)),
        format!("At {}, {}", body.position.x, body.position.y),
    ];
    if body.control_lock > 0 {
        lines.push(format!("Control locked for {} ticks", body.control_lock));
    }
    lines.join("\n")
}
