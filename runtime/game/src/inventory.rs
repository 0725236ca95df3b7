//! The items that players can own: abilities, and keys.

use crate::art::ART;
use talus_sim::Picture;

pub(crate) const DOUBLE_JUMP: &str = "double_jump";
pub(crate) const DASH: &str = "dash";
pub(crate) const BLAST: &str = "blast";
pub(crate) const ABILITIES: [&str; 3] = [DOUBLE_JUMP, DASH, BLAST];

/// In the order of [`ABILITIES`].
const USES: [&str; 3] =
    ["Press Jump again in the air.", "Press Action to dash, also in the air.", "Your shots now break tough blocks."];

fn index_of(item: &str) -> Option<usize> {
    ABILITIES.iter().position(|ability| *ability == item)
}

pub(crate) fn picture(item: &str) -> Picture {
    ART.items.at(index_of(item).unwrap_or(ABILITIES.len()) as u32, 0)
}

/// A title, and how to use it.
pub(crate) fn description(item: &str) -> (String, &'static str) {
    let mut letters = item.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    let title = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    (title, index_of(item).map_or("It opens a way that was locked.", |ability| USES[ability]))
}
