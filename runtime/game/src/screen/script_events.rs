//! What scripts have made players see: effects, lines and the shaking of the screen.

use crate::event::{draw_effect, shake_after};
use crate::script_state::{ScriptEvent, ScriptEventKind};
use talus_sim::{Command, Content, PIXEL, Quad, Scene, Subpixels};

/// In pixels at a scale of 1.
const EFFECT_SIDE: i32 = 48;

/// In subpixels.
pub(super) fn shake(event: &ScriptEvent, tick: u32) -> i32 {
    let ScriptEventKind::Shake(pixels) = event.kind else { return 0 };
    shake_after(tick - event.tick, i32::from(pixels) * PIXEL)
}

pub(super) fn draw(event: &ScriptEvent, scene: &mut Scene, tick: u32, content: &Content) {
    match event.kind {
        ScriptEventKind::Effect(row) => {
            draw_effect(scene, row.into(), EFFECT_SIDE, event.at, tick - event.tick, content)
        }
        ScriptEventKind::Line(end, color) => {
            let way = end.to_pixels() - event.at;
            if way.x.abs().max(way.y.abs()) > 1 << 13 {
                return;
            }
            let thickness = talus_sim::Point::new(-way.y, way.x).at_speed((2 * content.settings.scale).max(PIXEL));
            let corner = event.at.to_subpixels() - Subpixels::ZERO.toward(thickness, 128);
            scene.commands.push(Command::Fill(Quad { corner, across: way.to_subpixels(), down: thickness }, color));
        }
        ScriptEventKind::Sound(_) | ScriptEventKind::Shake(_) => {}
    }
}
