//! What this game adds to the engine: its settings, its buttons and its tile roles.

use talus_sim::{Archetype, Button, Buttons, MovementChanges, Role, Settings, TileRole, parameters};

parameters! {
    pub struct Rules {
        "rules" shooting = 1, Flag, 0..=1, "Shooting";
        "rules" stomping = 1, Flag, 0..=1, "Landing on enemies hurts them";
        "rules" rolling_hurts = 0, Flag, 0..=1, "Rolling hurts enemies and blocks";
        "rules" heads_break_blocks = 0, Flag, 0..=1, "Jumps break blocks overhead";
        "rules" hearts = 0, Of("hearts"), 0..=50, "Hearts; 0 is an energy meter";
        "rules" lives = 0, Of("lives"), 0..=99, "Lives; 0 is endless";
        "rules" deadly_falls = 0, Flag, 0..=1, "Falling off the map kills";
        "rules" retry_ticks = 90, Ticks, 1..=600, "From a death to the retry";
        "rules" retry_button = 0, Flag, 0..=1, "A button retries at once";
        "rules" fresh_levels = 0, Flag, 0..=1, "Levels reset when they begin";
        "rules" ghost = 0, Flag, 0..=1, "Race the best run's ghost";
        "rules" gem_score = 0, Of("points"), 0..=100_000, "Score for a gem";
        "rules" enemy_score = 0, Of("points"), 0..=100_000, "Score for an enemy";
        "rules" gems_for_a_life = 0, Of("gems"), 0..=1000, "Gems that give a life";
        "rules" most_energy = 100, Of("energy"), 1..=1000, "Full meter";
        "rules" start_energy = 100, Of("energy"), 1..=1000, "Energy at the start";
        "rules" shot_cost = 4, Of("energy"), 0..=1000, "A shot costs";
        "rules" partner_gain = 10, Of("energy"), 0..=1000, "A partner's shot gives";
        "rules" hazard_damage = 20, Of("energy"), 0..=1000, "A hazard tile takes";
        "rules" crush_damage = 20, Of("energy"), 0..=1000, "Being crushed takes";
        "rules" gem_energy = 1, Of("energy"), 0..=1000, "A gem gives";
        "abilities" double_jump = 0, Flag, 0..=1, "Jump in the air";
        "abilities" dash = 0, Flag, 0..=1, "Dash";
        "abilities" blast = 0, Flag, 0..=1, "Blast";
        "abilities" wall_jump = 0, Flag, 0..=1, "Wall slide and jump";
        "abilities" ledge_grab = 0, Flag, 0..=1, "Grab ledges";
        "abilities" crouch = 0, Flag, 0..=1, "Crouch";
        "abilities" run = 0, Flag, 0..=1, "Run button";
        "abilities" glide = 0, Flag, 0..=1, "Glide";
        "abilities" ground_pound = 0, Flag, 0..=1, "Ground pound";
        "abilities" spin_dash = 0, Flag, 0..=1, "Spin dash";
        "abilities" swim = 1, Flag, 0..=1, "Swim";
        "hud" energy = 1, Flag, 0..=1, "Show energy or hearts";
        "hud" items = 1, Flag, 0..=1, "Show items";
        "hud" gems = 1, Flag, 0..=1, "Show gems";
        "hud" timer = 0, Flag, 0..=1, "Show the time";
        "hud" deaths = 0, Flag, 0..=1, "Show deaths";
    }
}

parameters! {
    /// What a hero can do beyond the body's running and jumping.
    pub struct Moves {
        "movement" platform_momentum = 0, Flag, 0..=1, "Jumps keep a platform's speed";
        "movement" run_speed = 2304, Speed, 0..=16384, "Top speed with the run button";
        "movement" crawl_speed = 384, Speed, 0..=16384, "Top speed while crouching";
        "movement" double_jump = 1536, Speed, 0..=16384, "Jump in the air";
        "movement" air_jumps = 1, Of("jumps"), 1..=99, "Jumps in the air";
        "movement" wall_slide = 512, Speed, 0..=16384, "Wall slide";
        "movement" wall_jump = 1664, Speed, 0..=16384, "Wall jump, upward";
        "movement" wall_jump_away = 1024, Speed, 0..=16384, "Wall jump, outward";
        "movement" wall_jump_ticks = 9, Ticks, 0..=120, "Control lock after a wall jump";
        "movement" dash_speed = 2560, Speed, 0..=16384, "Dash speed";
        "movement" dash_ticks = 14, Ticks, 1..=120, "Dash time";
        "movement" dash_rest_ticks = 18, Ticks, 0..=240, "Rest between dashes";
        "movement" dash_aims = 0, Flag, 0..=1, "Dash in eight directions";
        "movement" dash_charges = 1, Of("dashes"), 1..=99, "Dashes before landing";
        "movement" glide_speed = 320, Speed, 0..=16384, "Sinking while gliding";
        "movement" pound_speed = 3072, Speed, 256..=16384, "Ground pound";
        "movement" spin_dash_speed = 2816, Speed, 256..=16384, "Spin dash, fully charged";
        "movement" swim_stroke = 768, Speed, 0..=16384, "Swimming stroke";
        "movement" conveyor_speed = 384, Speed, 0..=16384, "Conveyor tiles";
        "movement" wind_speed = 512, Speed, 0..=16384, "Wind tiles";
        "movement" climb_speed = 512, Speed, 256..=4096, "Climbing speed";
        "movement" push_speed = 320, Speed, 0..=2048, "Pushing speed";
        "movement" shot_speed = 2304, Speed, 256..=16384, "Shot speed";
    }
}

impl Rules {
    /// Hearts are a meter of so many points, which only harm and healing change.
    pub(crate) fn with_hearts(self) -> Self {
        if self.hearts == 0 {
            return self;
        }
        Self {
            most_energy: self.hearts,
            start_energy: self.hearts,
            shot_cost: 0,
            partner_gain: self.partner_gain.min(1),
            gem_energy: 0,
            ..self
        }
    }
}

pub const SHOOT: Buttons = Buttons::declared(0);
pub const ACTION: Buttons = Buttons::declared(1);
pub const RUN: Buttons = Buttons::declared(2);
pub const RETRY: Buttons = Buttons::declared(3);

/// In the order of the constants above.
pub(crate) const BUTTONS: &[Button] = &[
    Button { name: "shoot", controls: ["KeyX Comma", "KeyG", "West"], needs: Some("shooting") },
    Button { name: "action", controls: ["KeyC Slash", "KeyR", "East RightShoulder"], needs: Some("dash") },
    Button { name: "run", controls: ["ShiftLeft ShiftRight", "KeyV", "RightTrigger"], needs: Some("run") },
    Button { name: "retry", controls: ["Backspace", "Digit1", "LeftShoulder"], needs: Some("retry_button") },
];

pub const HAZARD: Role = Role(0);
pub const LADDER: Role = Role(1);
pub const PICKUP: Role = Role(2);
pub const BREAKABLE: Role = Role(3);
/// Only stronger shots break it.
pub const TOUGH: Role = Role(4);
pub(crate) const ICE: Role = Role(5);
pub(crate) const MUD: Role = Role(6);
pub(crate) const CONVEYOR_LEFT: Role = Role(7);
pub(crate) const CONVEYOR_RIGHT: Role = Role(8);
pub(crate) const WATER: Role = Role(9);
pub(crate) const WIND_LEFT: Role = Role(10);
pub(crate) const WIND_RIGHT: Role = Role(11);
pub(crate) const WIND_UP: Role = Role(12);

const fn ground(name: &'static str, label: &'static str) -> TileRole {
    TileRole { name, label, is_solid: true, is_removable: false, as_object: None }
}

const fn air(name: &'static str, label: &'static str) -> TileRole {
    TileRole { is_solid: false, ..ground(name, label) }
}

/// In the order of the constants above.
pub(crate) const ROLES: &[TileRole] = &[
    TileRole { as_object: Some(Archetype::Spikes), ..ground("hazard", "Hazard") },
    air("ladder", "Ladder"),
    TileRole { is_removable: true, as_object: Some(Archetype::Collectible), ..air("pickup", "Gem to collect") },
    TileRole { is_removable: true, ..ground("breakable", "Breakable") },
    TileRole { is_removable: true, ..ground("tough", "Breaks with the blast") },
    ground("ice", "Ice"),
    ground("mud", "Mud"),
    ground("conveyor_left", "Conveyor to the left"),
    ground("conveyor_right", "Conveyor to the right"),
    air("water", "Water"),
    air("wind_left", "Wind to the left"),
    air("wind_right", "Wind to the right"),
    air("wind_up", "Updraught"),
    ground("special_ground", "Special ground"),
    air("special_air", "Special air"),
];

/// Whether tiles of this role change how a hero moves.
pub(crate) fn is_surface(role: Role) -> bool {
    (usize::from(ICE.0)..ROLES.len()).contains(&usize::from(role.0))
}

/// What each role changes unless the project says otherwise.
pub(crate) const SURFACES: [(&str, &str); 10] = [
    ("ice", "accelerate=8 friction=2 brake=12 overspeed_friction=0"),
    ("mud", "top_speed=40% run_speed=40% jump=70% friction=400% overspeed_friction=160"),
    (
        "water",
        "gravity=20 fall_gravity=100 fall_speed=448 jump=55% top_speed=65% run_speed=55% air_accelerate=32 air_friction=16 \
         overspeed_friction=64",
    ),
    ("conveyor_left", ""),
    ("conveyor_right", ""),
    ("wind_left", ""),
    ("wind_right", ""),
    ("wind_up", ""),
    ("special_ground", ""),
    ("special_air", ""),
];

/// A text with a fault changes nothing. The editor reports the fault.
pub(crate) fn changes_in(text: &str) -> MovementChanges {
    MovementChanges::parse(text, Moves::PARAMETERS).unwrap_or_default()
}

/// By role.
pub(crate) fn changes_of_roles(settings: &Settings) -> Vec<MovementChanges> {
    let text_of = |role: &str| {
        let built_in = SURFACES.iter().find(|(name, _)| *name == role).map_or("", |(_, text)| text);
        settings.surfaces.get(role).map_or(built_in, String::as_str)
    };
    ROLES.iter().map(|role| changes_in(text_of(role.name))).collect()
}
