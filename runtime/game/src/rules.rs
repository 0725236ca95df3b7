//! What this game adds to the engine: its settings, its buttons and its tile roles.

use talus_sim::{Archetype, Button, Buttons, Role, TileRole, parameters};

parameters! {
    pub struct Rules {
        "rules" shooting = 1, Flag, 0..=1, "Shooting";
        "rules" stomping = 1, Flag, 0..=1, "Landing on enemies hurts them";
        "rules" most_energy = 100, Of("energy"), 1..=1000, "Full meter";
        "rules" start_energy = 100, Of("energy"), 1..=1000, "Energy at the start";
        "rules" shot_cost = 4, Of("energy"), 0..=1000, "A shot costs";
        "rules" partner_gain = 10, Of("energy"), 0..=1000, "A partner's shot gives";
        "rules" hazard_damage = 20, Of("energy"), 0..=1000, "A hazard tile takes";
        "rules" crush_damage = 20, Of("energy"), 0..=1000, "Being crushed takes";
        "rules" gem_energy = 1, Of("energy"), 0..=1000, "A gem gives";
        "abilities" double_jump = 0, Flag, 0..=1, "Start with the double jump";
        "abilities" dash = 0, Flag, 0..=1, "Start with the dash";
        "abilities" blast = 0, Flag, 0..=1, "Start with the blast";
        "hud" energy = 1, Flag, 0..=1, "Show energy";
        "hud" items = 1, Flag, 0..=1, "Show items";
        "hud" gems = 1, Flag, 0..=1, "Show gems";
    }
}

parameters! {
    /// What a hero can do beyond the body's running and jumping.
    pub struct Moves {
        "movement" double_jump = 1536, Speed, 0..=16384, "Second jump";
        "movement" dash_speed = 2560, Speed, 0..=16384, "Dash speed";
        "movement" dash_ticks = 14, Ticks, 1..=120, "Dash time";
        "movement" climb_speed = 512, Speed, 256..=4096, "Climbing speed";
        "movement" push_speed = 320, Speed, 0..=2048, "Pushing speed";
        "movement" shot_speed = 2304, Speed, 256..=16384, "Shot speed";
    }
}

pub const SHOOT: Buttons = Buttons::declared(0);
pub const ACTION: Buttons = Buttons::declared(1);

/// In the order of the constants above.
pub(crate) const BUTTONS: &[Button] = &[
    Button { name: "shoot", controls: ["KeyX Comma", "KeyG", "West"], needs: Some("shooting") },
    Button { name: "action", controls: ["KeyC Slash", "KeyR", "East RightShoulder"], needs: None },
];

pub const HAZARD: Role = Role(0);
pub const LADDER: Role = Role(1);
pub const PICKUP: Role = Role(2);
pub const BREAKABLE: Role = Role(3);
/// Only stronger shots break it.
pub const TOUGH: Role = Role(4);

/// In the order of the constants above.
pub(crate) const ROLES: &[TileRole] = &[
    TileRole {
        name: "hazard",
        label: "Hazard",
        is_solid: true,
        is_removable: false,
        as_object: Some(Archetype::Spikes),
    },
    TileRole { name: "ladder", label: "Ladder", is_solid: false, is_removable: false, as_object: None },
    TileRole {
        name: "pickup",
        label: "Gem to collect",
        is_solid: false,
        is_removable: true,
        as_object: Some(Archetype::Collectible),
    },
    TileRole { name: "breakable", label: "Breaks when shot", is_solid: true, is_removable: true, as_object: None },
    TileRole { name: "tough", label: "Breaks with the blast", is_solid: true, is_removable: true, as_object: None },
];
