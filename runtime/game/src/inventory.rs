//! The items that players can own: abilities, and keys.

use crate::art::{ART, row};
use crate::rules::Rules;
use crate::words;
use talus_sim::{Picture, Progress};

/// In the order of [`ABILITIES`].
#[derive(Clone, Copy)]
pub(crate) enum Ability {
    DoubleJump,
    Dash,
    Blast,
    WallJump,
    LedgeGrab,
    Crouch,
    Run,
    Glide,
    GroundPound,
    SpinDash,
    Swim,
}

/// Each one's name as an item and as a switch, and how to use it.
pub(crate) const ABILITIES: [(&str, &str); 11] = [
    ("double_jump", words::DOUBLE_JUMP_USE),
    ("dash", words::DASH_USE),
    ("blast", words::BLAST_USE),
    ("wall_jump", words::WALL_JUMP_USE),
    ("ledge_grab", words::LEDGE_GRAB_USE),
    ("crouch", words::CROUCH_USE),
    ("run", words::RUN_USE),
    ("glide", words::GLIDE_USE),
    ("ground_pound", words::GROUND_POUND_USE),
    ("spin_dash", words::SPIN_DASH_USE),
    ("swim", words::SWIM_USE),
];
/// So many of the first have a picture of their own in `items.png`. The key's comes after those.
pub(crate) const PICTURED: usize = 3;

/// A bit for each ability that the players have.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Abilities(u16);

impl Abilities {
    pub(crate) fn of(progress: &Progress, rules: &Rules) -> Self {
        let mut bits = 0;
        for (index, (name, _)) in ABILITIES.into_iter().enumerate() {
            bits |= u16::from(Self::is_switched_on(name, rules) || progress.items.contains(name)) << index;
        }
        Self(bits)
    }

    pub(crate) fn has(self, ability: Ability) -> bool {
        self.0 >> ability as u16 & 1 == 1
    }

    /// Whether the project gives this item from the start.
    pub(crate) fn is_switched_on(item: &str, rules: &Rules) -> bool {
        rules.get("abilities", item) == Some(1)
    }
}

fn index_of(item: &str) -> Option<usize> {
    ABILITIES.iter().position(|(name, _)| *name == item)
}

pub(crate) fn picture(item: &str) -> Picture {
    match index_of(item) {
        Some(PICTURED..) => ART.parts.middle(0, row::BADGE, ART.items.frame),
        index => ART.items.at(index.unwrap_or(PICTURED) as u32, 0),
    }
}

pub(crate) fn use_of(item: &str) -> &'static str {
    index_of(item).map_or(words::KEY_USE, |index| ABILITIES[index].1)
}
