//! Things that have just happened. They are all that sounds and particles are made from, so neither has any state.

use crate::art::ART;
use serde::{Deserialize, Serialize};
use talus_sim::{Angle, Cue, Point, Quad, Scene, Subpixels};

/// Ticks for which an event is remembered. A rollback that reaches further back loses its sounds.
pub(crate) const REMEMBERED: u32 = 30;
const EFFECT_FRAMES: u32 = 6;
const TICKS_A_FRAME: u32 = 4;

macro_rules! kinds {
    ($($kind:ident $sound:literal $effect:expr,)* @menus $($other:literal)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub(crate) enum Kind { #[default] $($kind,)* }

        /// In the order of [`Kind`].
        pub(crate) const SOUNDS: &[(&str, &[u8])] = &[
            $(($sound, include_bytes!(concat!("../sounds/", $sound, ".wav"))),)*
            $(($other, include_bytes!(concat!("../sounds/", $other, ".wav"))),)*
        ];

        /// The row of `effects.png` and its size in pixels, in the order of [`Kind`].
        const EFFECTS: &[Option<(u32, i32)>] = &[$($effect,)*];
    };
}

kinds! {
    Jump "jump" Some((0, 24)),
    DoubleJump "double_jump" Some((6, 32)),
    Land "land" Some((0, 32)),
    Dash "dash" Some((0, 32)),
    Spring "spring" None,
    Shoot "shoot" None,
    Spark "spark" None,
    Heal "heal" Some((4, 32)),
    Hurt "hurt" Some((1, 32)),
    Down "down" Some((1, 64)),
    Revive "revive" Some((4, 64)),
    Hit "hit" Some((1, 32)),
    Thud "thud" Some((1, 16)),
    Defeat "defeat" Some((2, 64)),
    Spit "spit" None,
    Break "break" Some((5, 64)),
    Gem "gem" Some((3, 32)),
    Energy "energy" Some((4, 32)),
    Item "item" Some((3, 96)),
    Checkpoint "checkpoint" Some((3, 64)),
    Door "door" None,
    Gate "gate" Some((0, 32)),
    Plate "plate" None,
    Switch "switch" Some((3, 64)),
    Warp "warp" Some((3, 64)),
    Roar "roar" None,
    Slam "slam" Some((5, 128)),
    Victory "victory" Some((2, 192)),
    Achievement "achievement" None,
    @menus "menu" "confirm"
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Event {
    pub(crate) kind: Kind,
    pub(crate) tick: u32,
    /// `None` is heard everywhere.
    pub(crate) level: Option<usize>,
    pub(crate) at: Point,
    /// The id of a player or of an object.
    pub(crate) source: u32,
}

impl Event {
    pub(crate) fn cue(&self, pan: i32) -> Cue {
        Cue { sound: SOUNDS[self.kind as usize].0.into(), tick: self.tick, source: self.source, pan }
    }

    pub(crate) fn draw(&self, scene: &mut Scene, tick: u32, scale: i32) {
        let frame = (tick - self.tick) / TICKS_A_FRAME;
        if let Some((row, side)) = EFFECTS[self.kind as usize].filter(|_| frame < EFFECT_FRAMES) {
            let quad = Quad::centred(self.at.to_subpixels(), Subpixels::new(side, side) * scale, Angle::FLAT);
            scene.sprite(ART.effects.at(frame, row), quad);
        }
    }
}
