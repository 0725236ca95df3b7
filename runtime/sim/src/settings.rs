//! A project's numbers. The engine has a few groups of its own, and a game declares the rest with [`parameters!`].

use crate::{Catalogue, MovementPreset, PIXEL, Rect, Size, Subpixels};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub title: String,
    /// What tells this game's saves from every other's. It may be empty.
    pub id: String,
    /// The address of the relay for invitations. Empty stands for the public ones.
    pub relay: String,
    /// Where the web export is published. It may be empty.
    pub web_address: String,
    pub steam_app_id: Option<u32>,
    /// The name of the game's preset that its values start from. It may be empty.
    pub preset: String,
    /// In 1/256ths. Multiplies the body and the movement, and the defaults of the camera.
    pub scale: i32,
    /// At a scale of 1.
    pub movement: Movement,
    pub camera: Camera,
    pub menus: Menus,
    pub effects: Effects,
    /// The project's own changes for the game's [`Catalogue::surfaces`], by role.
    pub surfaces: Arc<BTreeMap<String, String>>,
    /// The values that the project gives to the game's own parameters, by section and then by key.
    declared: Arc<BTreeMap<String, BTreeMap<String, i32>>>,
}

impl Settings {
    pub const SCALES: RangeInclusive<i32> = PIXEL / 4..=PIXEL * 8;

    /// The engine's own.
    pub(crate) const PARAMETERS: [&[Parameter]; 4] =
        [Menus::PARAMETERS, Movement::PARAMETERS, Camera::PARAMETERS, Effects::PARAMETERS];

    /// The defaults at `scale`.
    pub fn new(title: String, scale: i32) -> Self {
        Self {
            title,
            id: String::new(),
            relay: String::new(),
            web_address: String::new(),
            steam_app_id: None,
            preset: String::new(),
            scale,
            movement: Movement::DEFAULT,
            camera: Camera::DEFAULT.scaled(scale),
            menus: Menus::DEFAULT,
            effects: Effects::DEFAULT,
            surfaces: Arc::default(),
            declared: Arc::default(),
        }
    }

    /// Sets all that the preset names.
    pub fn take_preset(&mut self, preset: &MovementPreset, catalogue: &Catalogue) {
        self.preset = preset.name.into();
        for (section, key, value) in &preset.values {
            if let Some(parameter) = catalogue.parameter(section, key) {
                self.set(parameter, *value);
            }
        }
    }

    /// What each value would be if the project's file did not set it.
    pub fn defaults(&self, catalogue: &Catalogue) -> Self {
        let mut defaults = Self::new(String::new(), self.scale);
        if let Some(preset) = catalogue.presets.iter().find(|preset| preset.name == self.preset) {
            defaults.take_preset(preset, catalogue);
        }
        defaults
    }

    /// The movement that the game uses.
    pub fn scaled_movement(&self) -> Movement {
        self.movement.scaled(self.scale)
    }

    /// Its value as the project's file has it, or else its default.
    pub fn get(&self, parameter: &Parameter) -> i32 {
        let Parameter { section, key, .. } = *parameter;
        let own = self.movement.get(section, key).or(self.camera.get(section, key)).or(self.menus.get(section, key));
        own.or(self.effects.get(section, key))
            .or_else(|| self.declared.get(section)?.get(key).copied())
            .unwrap_or(parameter.default)
    }

    pub fn set(&mut self, parameter: &Parameter, value: i32) {
        let Parameter { section, key, .. } = *parameter;
        let own = self
            .movement
            .get_mut(section, key)
            .or(self.camera.get_mut(section, key))
            .or(self.menus.get_mut(section, key))
            .or(self.effects.get_mut(section, key));
        match own {
            Some(own) => *own = value,
            None => _ = Arc::make_mut(&mut self.declared).entry(section.into()).or_default().insert(key.into(), value),
        }
    }
}

/// What a parameter measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unit {
    /// `true` or `false` in the project's file, and 1 or 0 here.
    Flag,
    /// The project's scale multiplies this and the next two.
    Pixels,
    Speed,
    Acceleration,
    Ticks,
    /// A count of something, in the plural.
    Of(&'static str),
}

impl Unit {
    pub fn name(self) -> &'static str {
        match self {
            Self::Flag => "true or false",
            Self::Pixels => "px",
            Self::Speed => "1/256 px a tick",
            Self::Acceleration => "1/256 px a tick, on each tick",
            Self::Ticks => "ticks",
            Self::Of(name) => name,
        }
    }

    /// `value` at a `scale` in 1/256ths. None that was positive becomes 0.
    pub fn scaled(self, value: i32, scale: i32) -> i32 {
        match self {
            Self::Pixels | Self::Speed | Self::Acceleration => {
                crate::geometry::scaled(value, scale, PIXEL).max(value.min(1))
            }
            Self::Flag | Self::Ticks | Self::Of(_) => value,
        }
    }
}

/// One number of `talus.toml`, as the file and the Game tab know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parameter {
    pub section: &'static str,
    pub key: &'static str,
    pub label: &'static str,
    pub unit: Unit,
    pub range: RangeInclusive<i32>,
    pub default: i32,
}

/// Declares a struct of whole numbers that a project can set. Each line has a section of `talus.toml`, a key, the default,
/// a [`Unit`], the range and a label. Put the struct's `PARAMETERS` in the game's catalogue, and get their values with `read`.
#[macro_export]
macro_rules! parameters {
    ($(#[$attribute:meta])* $visibility:vis struct $group:ident {
        $($section:literal $key:ident = $default:literal, $unit:expr, $range:expr, $label:literal;)*
    }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility struct $group {
            $(#[doc = $label] $visibility $key: i32,)*
        }

        #[allow(dead_code, reason = "a group need not be used in every way")]
        impl $group {
            $visibility const DEFAULT: Self = Self { $($key: $default,)* };

            $visibility const PARAMETERS: &[$crate::Parameter] = &[$($crate::Parameter {
                section: $section,
                key: stringify!($key),
                label: $label,
                unit: { use $crate::Unit::*; $unit },
                range: $range,
                default: $default,
            },)*];

            /// The project's values, with lengths and speeds at its scale.
            $visibility fn read(settings: &$crate::Settings) -> Self {
                let mut values = Self::PARAMETERS.iter().map(|parameter| settings.get(parameter));
                Self { $($key: values.next().unwrap_or($default),)* }.scaled(settings.scale)
            }

            /// With lengths and speeds at a `scale` in 1/256ths.
            $visibility fn scaled(&self, scale: i32) -> Self {
                Self { $($key: { use $crate::Unit::*; $unit }.scaled(self.$key, scale),)* }
            }

            $visibility fn get(mut self, section: &str, key: &str) -> Option<i32> {
                self.get_mut(section, key).copied()
            }

            $visibility fn get_mut(&mut self, section: &str, key: &str) -> Option<&mut i32> {
                match (section, key) {
                    $(($section, stringify!($key)) => Some(&mut self.$key),)*
                    _ => None,
                }
            }
        }
    };
}

parameters! {
    /// What a [`Body`](crate::Body) moves by.
    #[derive(Serialize, Deserialize)]
    pub struct Movement {
        "movement" accelerate = 12, Acceleration, 0..=4096, "Accelerate";
        "movement" friction = 12, Acceleration, 0..=4096, "Friction";
        "movement" brake = 128, Acceleration, 0..=4096, "Brake";
        "movement" top_speed = 1536, Speed, 0..=16384, "Top speed";
        "movement" overspeed_friction = 0, Acceleration, 0..=4096, "Slowing above top speed";
        "movement" air_accelerate = 24, Acceleration, 0..=4096, "Accelerate in the air";
        "movement" air_friction = 0, Acceleration, 0..=4096, "Friction in the air";
        "movement" gravity = 56, Acceleration, 0..=4096, "Gravity";
        "movement" fall_gravity = 100, Of("%"), 0..=1000, "Gravity while falling, in %";
        "movement" fall_speed = 32768, Speed, 0..=32768, "Top speed of falling";
        "movement" hang_below = 0, Speed, 0..=4096, "Hang at the top, slower than";
        "movement" hang_gravity = 50, Of("%"), 0..=100, "Gravity while hanging, in %";
        "movement" jump = 1664, Speed, 0..=16384, "Jump";
        "movement" jump_release = 1024, Speed, 0..=16384, "Rise after release";
        "movement" air_drag_below = 1024, Speed, 0..=16384, "Air drag while rising below";
        "movement" corner_correction = 0, Pixels, 0..=32, "Slip round corners overhead";
        "movement" steepest_slope = 90, Of("degrees"), 0..=90, "Steepest walkable slope, in °";
        "movement" wall_running = 1, Flag, 0..=1, "Run on walls and ceilings";
        "movement" rolling = 1, Flag, 0..=1, "Down rolls";
        "movement" slope_run = 32, Acceleration, 0..=4096, "Slope force, running";
        "movement" slope_roll_up = 20, Acceleration, 0..=4096, "Slope force, rolling up";
        "movement" slope_roll_down = 80, Acceleration, 0..=4096, "Slope force, rolling down";
        "movement" roll_friction = 6, Acceleration, 0..=4096, "Rolling friction";
        "movement" roll_brake = 32, Acceleration, 0..=4096, "Rolling brake";
        "movement" roll_above = 128, Speed, 1..=32768, "Roll above";
        "movement" slip_below = 640, Speed, 0..=16384, "Slip below";
        "movement" slip_ticks = 30, Ticks, 0..=600, "Control lock after a slip";
        "movement" max_speed = 16384, Speed, 256..=32768, "Speed limit";
        "movement" coyote_ticks = 0, Ticks, 0..=60, "Coyote time";
        "movement" jump_buffer_ticks = 0, Ticks, 0..=60, "Jump buffer";
        "body" half_width = 9, Pixels, 1..=64, "Centre to side";
        "body" half_height = 19, Pixels, 1..=64, "Centre to feet";
        "body" step_height = 11, Pixels, 0..=64, "Highest step";
        "body" snap_extra = 4, Pixels, 0..=64, "Snap down: speed plus";
        "body" snap_limit = 14, Pixels, 0..=64, "Snap down: at most";
    }
}

parameters! {
    /// In the game's pixels. Only its defaults follow the project's scale.
    #[derive(Serialize, Deserialize)]
    pub struct Camera {
        "camera" width = 640, Pixels, 64..=8192, "Screen width";
        "camera" height = 360, Pixels, 64..=8192, "Screen height";
        "camera" dead_zone_width = 32, Pixels, 0..=8192, "Dead zone width";
        "camera" dead_zone_height = 64, Pixels, 0..=8192, "Dead zone height";
        "camera" margin = 0, Pixels, 0..=8192, "Show past the map's edges";
        "camera" look_ahead = 0, Pixels, 0..=4096, "Look ahead";
        "camera" smoothing = 0, Ticks, 0..=120, "Smoothing";
        "camera" rooms = 0, Flag, 0..=1, "Move screen by screen";
    }
}

parameters! {
    /// What an exported game's menus and controls offer.
    #[derive(Serialize, Deserialize)]
    pub struct Menus {
        "rules" players = 2, Of("players"), 1..=2, "Players";
        "rules" level_select = 1, Flag, 0..=1, "Level select";
        "rules" restart = 0, Flag, 0..=1, "Restart, with only one level";
        "hud" map = 1, Flag, 0..=1, "Map screen";
    }
}

parameters! {
    /// What makes hits felt. A player can turn each off: see [`Comforts`](crate::Comforts).
    #[derive(Serialize, Deserialize)]
    pub struct Effects {
        "effects" shake = 0, Flag, 0..=1, "Screen shake";
        "effects" hit_pause = 0, Flag, 0..=1, "Hit pause";
        "effects" squash = 0, Flag, 0..=1, "Squash and stretch";
        "effects" rumble = 0, Flag, 0..=1, "Rumble";
    }
}

impl Movement {
    /// The upright box that never overlaps anything solid.
    pub fn body_size(&self) -> Size {
        Size::new(2 * self.half_width + 1, 2 * self.half_height + 1)
    }
}

impl Camera {
    /// It looks this share of the screen above the player, since there is more to see there than under the ground.
    const LIFT_DIVISOR: i32 = 12;

    pub fn screen(&self) -> Size {
        Size::new(self.width, self.height)
    }

    /// How far above its focus the centre of such a screen is, in subpixels.
    pub fn lift(screen: Size) -> i32 {
        screen.height * (PIXEL / Self::LIFT_DIVISOR)
    }

    /// The centre of a `screen` that looks at `focus`, and stays inside `bounds`.
    pub fn centre_within(focus: Subpixels, bounds: Rect, screen: Size) -> Subpixels {
        let axis = |focus: i32, start: i32, length: i32, screen: i32| {
            let slack = (length - screen).max(0) * (PIXEL / 2);
            let middle = start * PIXEL + length * (PIXEL / 2);
            focus.clamp(middle - slack, middle + slack)
        };
        let lifted = focus.y - Self::lift(screen);
        Subpixels::new(
            axis(focus.x, bounds.x, bounds.width, screen.width),
            axis(lifted, bounds.y, bounds.height, screen.height),
        )
    }
}
