//! Things that have just happened. They are all that sounds and particles are made from, so neither has any state.

use crate::art::ART;
use crate::costume::{self, Act};
use serde::{Deserialize, Serialize};
use talus_sim::{Angle, Content, Cue, Point, Quad, Scene, Subpixels};

/// Ticks for which an event is remembered. A rollback that reaches further back loses its sounds.
pub(crate) const REMEMBERED: u32 = 30;
/// The names of a project's own sprites for the rows of `effects.png`.
pub(crate) const EFFECT_NAMES: [&str; 7] = ["dust", "hit", "burst", "sparkle", "glow", "debris", "ring"];
const EFFECT_FRAMES: u32 = 6;
const TICKS_A_FRAME: u32 = 4;
const SHAKE_TICKS: u32 = 16;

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
    WallJump "wall_jump" Some((0, 24)),
    Pound "pound" Some((0, 64)),
    Splash "splash" Some((6, 48)),
    Crumble "crumble" None,
    Bump "bump" None,
    Refill "refill" Some((3, 48)),
    Talk "talk" None,
    Spin "spin" Some((0, 24)),
    Life "life" Some((4, 48)),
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

/// How hard an event is felt.
#[derive(Clone, Copy, Default)]
struct Force {
    /// In pixels at a scale of 1.
    shake: i32,
    pause_ticks: u8,
    /// In percent.
    rumble: u8,
}

impl Kind {
    fn force(self) -> Force {
        let force = |shake, pause_ticks, rumble| Force { shake, pause_ticks, rumble };
        match self {
            Self::Down => force(8, 8, 100),
            Self::Hurt => force(6, 5, 70),
            Self::Pound | Self::Slam | Self::Roar => force(4, 0, 70),
            Self::Defeat => force(2, 3, 40),
            Self::Dash | Self::Refill => force(2, 2, 30),
            Self::Break | Self::Bump | Self::Hit => force(2, 0, 30),
            Self::Land | Self::Spring => force(0, 0, 20),
            _ => Force::default(),
        }
    }
}

impl Event {
    pub(crate) fn cue(&self, pan: i32, content: &Content) -> Cue {
        let force = self.kind.force();
        let effects = content.settings.effects;
        Cue {
            sound: SOUNDS[self.kind as usize].0.into(),
            tick: self.tick,
            source: self.source,
            pan,
            pause: if effects.hit_pause == 1 { force.pause_ticks } else { 0 },
            rumble: if effects.rumble == 1 { force.rumble } else { 0 },
        }
    }

    /// How far it shakes the screen on this tick, in subpixels. A boss shakes it in any game.
    pub(crate) fn shake(&self, tick: u32, content: &Content) -> i32 {
        if content.settings.effects.shake == 0 && !matches!(self.kind, Kind::Slam | Kind::Roar) {
            return 0;
        }
        shake_after(tick - self.tick, self.kind.force().shake * content.settings.scale)
    }

    pub(crate) fn draw(&self, scene: &mut Scene, tick: u32, content: &Content) {
        if let Some((row, side)) = EFFECTS[self.kind as usize] {
            draw_effect(scene, row, side, self.at, tick - self.tick, content);
        }
    }
}

/// How far a shake that began `age` ticks ago with so many `subpixels` moves the screen now.
pub(crate) fn shake_after(age: u32, subpixels: i32) -> i32 {
    let age = age.min(SHAKE_TICKS) as i32;
    let fading = subpixels * (SHAKE_TICKS as i32 - age) / SHAKE_TICKS as i32;
    if age / 2 % 2 == 0 { -fading } else { fading }
}

/// `row` is an index of [`EFFECT_NAMES`], and `side` is in pixels at a scale of 1.
pub(crate) fn draw_effect(scene: &mut Scene, row: u32, side: i32, at: Point, age: u32, content: &Content) {
    let Some(name) = EFFECT_NAMES.get(row as usize).filter(|_| age < EFFECT_FRAMES * TICKS_A_FRAME) else { return };
    let quad = Quad::centred(at.to_subpixels(), Subpixels::new(side, side) * content.settings.scale, Angle::FLAT);
    if !costume::draw_centred(scene, &content.media, name, Act::IDLE.since(Some(age)), quad) {
        scene.sprite(ART.effects.at(age / TICKS_A_FRAME, row), quad);
    }
}
