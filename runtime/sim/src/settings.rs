//! A project's numbers. One table describes them all, for the project file and for the panel that edits it.

use crate::geometry::scaled;
use crate::{PIXEL, Size};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub title: String,
    /// In 1/256ths. Multiplies the body and the movement, and the defaults of the camera.
    pub scale: i32,
    /// At a scale of 1.
    pub movement: Movement,
    pub camera: Camera,
    pub rules: Rules,
}

impl Settings {
    pub const SCALES: RangeInclusive<i32> = PIXEL / 4..=PIXEL * 8;

    /// The defaults at `scale`.
    pub fn new(title: String, scale: i32) -> Self {
        Self { title, scale, movement: Movement::DEFAULT, camera: Camera::DEFAULT.scaled(scale), rules: Rules::DEFAULT }
    }

    /// The movement that the game uses.
    pub fn scaled_movement(&self) -> Movement {
        self.movement.scaled(self.scale)
    }
}

/// One number of the settings.
pub struct Knob {
    pub section: &'static str,
    pub key: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    pub range: RangeInclusive<i32>,
    pub get: fn(&Settings) -> i32,
    pub set: fn(&mut Settings, i32),
}

impl Knob {
    /// Whether it is `true` or `false` in the project file, and 1 or 0 here.
    pub fn is_flag(&self) -> bool {
        self.unit == FLAG
    }
}

const FLAG: &str = "true or false";
const ENERGY: &str = "energy";
const PLAYERS: &str = "players";
const SPEED: &str = "1/256 px a tick";
const PIXELS: &str = "px";
const TICKS: &str = "ticks";

macro_rules! knobs {
    ($($group:ident in $field:ident {
        $($section:literal $key:ident = $default:literal $unit:ident, $range:expr, $label:literal;)*
    })*) => {
        $(
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
            pub struct $group {
                $(#[doc = $label] pub $key: i32,)*
            }

            impl $group {
                pub const DEFAULT: Self = Self { $($key: $default,)* };

                /// Lengths and speeds times `scale`/256; none that was positive becomes 0.
                pub fn scaled(&self, scale: i32) -> Self {
                    let times = |value: i32, unit| {
                        if [SPEED, PIXELS].contains(&unit) { scaled(value, scale, PIXEL).max(value.min(1)) } else { value }
                    };
                    Self { $($key: times(self.$key, $unit),)* }
                }
            }
        )*

        pub const KNOBS: &[Knob] = &[$($(Knob {
            section: $section,
            key: stringify!($key),
            label: $label,
            unit: $unit,
            range: $range,
            get: |settings| settings.$field.$key,
            set: |settings, value| settings.$field.$key = value,
        },)*)*];
    };
}

knobs! {
    Movement in movement {
        "movement" accelerate = 12 SPEED, 0..=4096, "Accelerate";
        "movement" friction = 12 SPEED, 0..=4096, "Friction";
        "movement" brake = 128 SPEED, 0..=4096, "Brake";
        "movement" top_speed = 1536 SPEED, 0..=16384, "Top speed";
        "movement" air_accelerate = 24 SPEED, 0..=4096, "Accelerate in the air";
        "movement" gravity = 56 SPEED, 0..=4096, "Gravity";
        "movement" jump = 1664 SPEED, 0..=16384, "Jump";
        "movement" jump_release = 1024 SPEED, 0..=16384, "Rise after release";
        "movement" air_drag_below = 1024 SPEED, 0..=16384, "Air drag while rising below";
        "movement" slope_run = 32 SPEED, 0..=4096, "Slope force, running";
        "movement" slope_roll_up = 20 SPEED, 0..=4096, "Slope force, rolling up";
        "movement" slope_roll_down = 80 SPEED, 0..=4096, "Slope force, rolling down";
        "movement" roll_friction = 6 SPEED, 0..=4096, "Rolling friction";
        "movement" roll_brake = 32 SPEED, 0..=4096, "Rolling brake";
        "movement" roll_above = 128 SPEED, 1..=32768, "Roll above";
        "movement" slip_below = 640 SPEED, 0..=16384, "Slip below";
        "movement" slip_ticks = 30 TICKS, 0..=600, "Control lock after a slip";
        "movement" max_speed = 16384 SPEED, 256..=32768, "Speed limit";
        "movement" coyote_ticks = 0 TICKS, 0..=60, "Coyote time";
        "movement" jump_buffer_ticks = 0 TICKS, 0..=60, "Jump buffer";
        "movement" double_jump = 1536 SPEED, 0..=16384, "Second jump";
        "movement" dash_speed = 2560 SPEED, 0..=16384, "Dash speed";
        "movement" dash_ticks = 14 TICKS, 1..=120, "Dash time";
        "movement" climb_speed = 512 SPEED, 256..=4096, "Climbing speed";
        "movement" push_speed = 320 SPEED, 0..=2048, "Pushing speed";
        "movement" shot_speed = 2304 SPEED, 256..=16384, "Shot speed";
        "body" half_width = 9 PIXELS, 1..=64, "Centre to side";
        "body" half_height = 19 PIXELS, 1..=64, "Centre to feet";
        "body" step_height = 11 PIXELS, 0..=64, "Highest step";
        "body" snap_extra = 4 PIXELS, 0..=64, "Snap down: speed plus";
        "body" snap_limit = 14 PIXELS, 0..=64, "Snap down: at most";
    }
    Camera in camera {
        "camera" width = 640 PIXELS, 64..=8192, "Screen width";
        "camera" height = 360 PIXELS, 64..=8192, "Screen height";
        "camera" dead_zone_width = 32 PIXELS, 0..=8192, "Dead zone width";
        "camera" dead_zone_height = 64 PIXELS, 0..=8192, "Dead zone height";
        "camera" margin = 0 PIXELS, 0..=8192, "Show past the map's edges";
    }
    Rules in rules {
        "rules" players = 2 PLAYERS, 1..=2, "Players";
        "rules" shooting = 1 FLAG, 0..=1, "Shooting";
        "rules" stomping = 1 FLAG, 0..=1, "Landing on enemies hurts them";
        "rules" most_energy = 100 ENERGY, 1..=1000, "Full meter";
        "rules" start_energy = 100 ENERGY, 1..=1000, "Energy at the start";
        "rules" shot_cost = 4 ENERGY, 0..=1000, "A shot costs";
        "rules" partner_gain = 10 ENERGY, 0..=1000, "A partner's shot gives";
        "rules" hazard_damage = 20 ENERGY, 0..=1000, "A hazard tile takes";
        "rules" gem_energy = 1 ENERGY, 0..=1000, "A gem gives";
        "abilities" double_jump = 0 FLAG, 0..=1, "Start with the double jump";
        "abilities" dash = 0 FLAG, 0..=1, "Start with the dash";
        "abilities" blast = 0 FLAG, 0..=1, "Start with the blast";
        "hud" energy = 1 FLAG, 0..=1, "Show energy";
        "hud" items = 1 FLAG, 0..=1, "Show items";
        "hud" gems = 1 FLAG, 0..=1, "Show gems";
        "hud" map = 1 FLAG, 0..=1, "Map screen";
    }
}

impl Movement {
    /// The upright box that never overlaps anything solid.
    pub fn body_size(&self) -> Size {
        Size::new(2 * self.half_width + 1, 2 * self.half_height + 1)
    }
}

impl Camera {
    pub fn screen(&self) -> Size {
        Size::new(self.width, self.height)
    }
}
