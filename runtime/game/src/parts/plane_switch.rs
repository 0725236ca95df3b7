//! A line that moves whoever crosses it to one of the two collision planes.

use talus_sim::{Body, Class, Level, Plane, Point};

const CLASS: &str = "plane_switch";

pub(crate) fn class() -> Class {
    let help = "Crossing its middle line changes the player's collision plane. The line runs along its longer side.";
    Class::new(CLASS, 16, 128, help)
        .choice("left", &["a", "b"], "The plane on coming out to the left, or above a wide switch")
        .choice("right", &["b", "a"], "The plane on coming out to the right, or below a wide switch")
        .flag("grounded_only", false, "Ignore players in the air")
}

/// Applies the switches that the body's centre crossed on its way from `from`.
pub(crate) fn cross(body: &mut Body, from: Point, level: &Level) {
    for switch in level.entities_of(CLASS).iter().filter(|switch| body.grounded || !switch.flag("grounded_only")) {
        let (area, middle, to) = (switch.area, switch.area.centre(), body.position);
        let (was_before, is_before, is_within) = if area.height >= area.width {
            (from.x < middle.x, to.x < middle.x, (area.y..area.bottom()).contains(&to.y))
        } else {
            (from.y < middle.y, to.y < middle.y, (area.x..area.right()).contains(&to.x))
        };
        if was_before != is_before && is_within {
            body.plane = if switch.text(if is_before { "left" } else { "right" }) == "b" { Plane::B } else { Plane::A };
        }
    }
}
