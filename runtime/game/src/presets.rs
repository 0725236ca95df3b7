//! The three kinds of movement that a project can start from.

use talus_sim::MovementPreset;

/// A body that keeps to floors, and takes no notice of slopes.
const UPRIGHT: [(&str, i32); 6] = [
    ("wall_running", 0),
    ("rolling", 0),
    ("slope_run", 0),
    ("slip_below", 0),
    ("air_drag_below", 0),
    ("steepest_slope", 50),
];

const PRECISE: [(&str, i32); 24] = [
    ("top_speed", 1024),
    ("run_speed", 1408),
    ("accelerate", 200),
    ("friction", 220),
    ("brake", 400),
    ("overspeed_friction", 40),
    ("air_accelerate", 140),
    ("air_friction", 130),
    ("gravity", 96),
    ("fall_gravity", 120),
    ("fall_speed", 2304),
    ("hang_below", 320),
    ("jump", 2240),
    ("jump_release", 768),
    ("double_jump", 2048),
    ("corner_correction", 12),
    ("coyote_ticks", 6),
    ("jump_buffer_ticks", 6),
    ("platform_momentum", 1),
    ("wall_jump", 2112),
    ("wall_jump_away", 1344),
    ("dash_ticks", 11),
    ("dash_rest_ticks", 6),
    ("dash_aims", 1),
];

const CLASSIC: [(&str, i32); 21] = [
    ("top_speed", 800),
    ("run_speed", 1312),
    ("accelerate", 36),
    ("friction", 44),
    ("brake", 96),
    ("overspeed_friction", 20),
    ("air_accelerate", 36),
    ("air_friction", 8),
    ("gravity", 70),
    ("fall_gravity", 170),
    ("fall_speed", 2304),
    ("jump", 2176),
    ("jump_release", 704),
    ("double_jump", 1792),
    ("corner_correction", 8),
    ("coyote_ticks", 4),
    ("jump_buffer_ticks", 5),
    ("platform_momentum", 1),
    ("wall_jump", 1920),
    ("wall_jump_ticks", 14),
    ("dash_speed", 2048),
];

fn upright(movement: &[(&'static str, i32)], abilities: &[&'static str]) -> Vec<(&'static str, &'static str, i32)> {
    let numbers = UPRIGHT.iter().chain(movement).map(|(key, value)| ("movement", *key, *value));
    numbers.chain(abilities.iter().map(|ability| ("abilities", *ability, 1))).collect()
}

/// The first is what holds without a preset.
pub(crate) fn all() -> Vec<MovementPreset> {
    vec![
        MovementPreset { name: "momentum", help: "Builds up speed, rolls, and runs round loops.", values: Vec::new() },
        MovementPreset {
            name: "classic",
            help: "Walks or runs with some weight, jumps high, and crouches.",
            values: upright(&CLASSIC, &["run", "crouch"]),
        },
        MovementPreset {
            name: "precise",
            help: "Starts and stops at once, steers freely in the air, and jumps off walls.",
            values: upright(&PRECISE, &["wall_jump"]),
        },
    ]
}
