//! Every word that a script can use, by topic. To add one, add it to a list in one of these files.

mod class;
mod game;
mod maths;
mod moving;
mod players;
mod sensing;
mod showing;

use super::word::{OBJECTS, OWN_OBJECTS, PLACED, Receiver, Word};
use std::sync::LazyLock;
use talus_sim::ScriptWord;

pub(super) use class::DROPS;
pub(super) use maths::{Players, text_of};
pub(super) use players::{buttons, movement_keys};
pub(super) use showing::color_named;

pub(super) static WORDS: LazyLock<Vec<Word>> = LazyLock::new(|| {
    let topics = [
        ("Declarations", class::declarations()),
        ("Handlers", class::handlers()),
        ("States and time", class::states()),
        ("Place and size", moving::place()),
        ("Moving", moving::moves()),
        ("Sensing", sensing::senses()),
        ("Fighting", class::fighting()),
        ("Making and removing", class::making()),
        ("Players", players::words()),
        ("Tiles", sensing::tiles()),
        ("Signals, items and saved values", game::words()),
        ("Showing and sound", showing::words()),
        ("Numbers", maths::words()),
    ];
    topics.into_iter().flat_map(|(topic, words)| words.into_iter().map(move |word| Word { topic, ..word })).collect()
});

/// The interface, as the editor gets it.
pub(crate) fn catalogue_words() -> Vec<ScriptWord> {
    let describe = |word: &Word| ScriptWord {
        name: word.name,
        kind: word.kind,
        receiver: match word.receiver {
            Receiver::None => None,
            Receiver::Player => Some("player"),
            Receiver::Number => Some("number"),
        },
        parameters: word
            .parameters
            .iter()
            .map(|own| [own.name, if own.is_optional { "?" } else { "" }].concat())
            .collect(),
        topic: word.topic,
        help: word.help,
        only_in: match word.subjects {
            OWN_OBJECTS => Some("Own objects"),
            OBJECTS => Some("Objects"),
            PLACED => Some("Objects, hero"),
            _ => None,
        },
    };
    WORDS.iter().map(describe).collect()
}
