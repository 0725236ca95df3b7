//! What the names that level designers give to layers, properties and objects usually mean.

/// What a layer or a kind of tile is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Scenery,
    /// In front of the player, or the ground itself: games use the word both ways.
    Foreground,
    OneWay,
    Hazard,
    Ladder,
    Pickup,
    Slope,
    /// Made only to be collided with.
    Collision,
    /// Ground in some games, and ledges to jump through in others.
    Platform,
    Ground,
}

/// What an object is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thing {
    /// A route, a target or a piece of decoration.
    Scenery,
    CameraBounds,
    /// A door that needs something, and so is not the way out.
    Lock,
    Ladder,
    Hazard,
    Checkpoint,
    Spring,
    Enemy {
        flies: bool,
    },
    Health,
    Collectible,
    Exit,
    Start {
        names_the_player: bool,
    },
    Solid,
    Ledge,
}

/// The lower-case words of a name such as `isOneWay`, `floor_spike` or `BG details 2`.
pub(crate) fn words_of(name: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut follows_lower_case = false;
    for letter in name.chars() {
        if !letter.is_alphabetic() || (letter.is_uppercase() && follows_lower_case) {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| letter.is_alphabetic()) {
            word.extend(letter.to_lowercase());
        }
        follows_lower_case = letter.is_lowercase();
    }
    words.retain(|word| !word.is_empty());
    words
}

/// Whether one of `words`, or two in a row, is in `list`. That has words with spaces between; one that ends in `*` is
/// the start of a word, and any other may be in the plural.
fn has_any(words: &[String], list: &str) -> bool {
    let pairs = words.windows(2).map(<[String]>::concat);
    words.iter().cloned().chain(pairs).any(|word| {
        list.split(' ').any(|known| match known.strip_suffix('*') {
            Some(start) => word.starts_with(start),
            None => word.strip_prefix(known).is_some_and(|ending| ["", "s", "es"].contains(&ending)),
        })
    })
}

const DECORATION: &str = "background* bg back backdrop behind decor* deco detail sky cloud parallax shadow shading light lighting \
    overlay scenery prop foliage fringe nocolli* noncolli* nonsolid notsolid";
const HAZARDS: &str = "spike* lava hazard* danger* kill* death deadly lethal acid trap damag* hurt* harm* saw sawblade thorn poison* fire";
const COLLECTIBLES: &str = "coin gem collect* pickup item star ring fruit diamond gold silver jewel treasure loot money cherry cherries apple \
    banana crystal ruby emerald bonus powerup key";
const ONE_WAY: &str = "oneway* jumpthr* passthr* dropthr* fallthr* semisolid* toponly";
const COLLISION: &str = "colli* solid* hitbox physics obstacle blocked blocker blocking impassable";
const GROUND: &str = "ground wall block terrain floor";

/// The first that fits wins, so that a `background wall` is scenery and a `floor spike` a hazard.
const PURPOSES: &[(Purpose, &str)] = &[
    (Purpose::OneWay, ONE_WAY),
    (Purpose::Scenery, DECORATION),
    (Purpose::Hazard, HAZARDS),
    (Purpose::Ladder, "ladder climb* vine rope"),
    (Purpose::Slope, "slope* ramp"),
    (Purpose::Collision, COLLISION),
    (Purpose::Pickup, "coin gem collect* pickup item fruit diamond treasure"),
    (Purpose::Platform, "platform* ledge bridge"),
    (Purpose::Foreground, "foreground* fg front"),
    (Purpose::Ground, GROUND),
    (Purpose::Ground, "main level world land static geometry midground middle brick pipe"),
    (Purpose::Scenery, "water tree plant grass above over"),
];

const THINGS: &[(Thing, &str)] = &[
    (Thing::CameraBounds, "camerabound* cameralimit*"),
    (
        Thing::Scenery,
        "route path patrol waypoint target destination node camera limit bound boundary marker text label sound music",
    ),
    (Thing::Scenery, DECORATION),
    (Thing::Hazard, HAZARDS),
    (Thing::Scenery, "zone area region"),
    (Thing::Lock, "locked"),
    (Thing::Ladder, "ladder"),
    (Thing::Checkpoint, "checkpoint savepoint respawn*"),
    (Thing::Spring, "spring* trampoline bouncer bouncepad jumppad jumper"),
    (Thing::Enemy { flies: true }, "bat bee fly flyer flying bird ghost wasp drone"),
    (
        Thing::Enemy { flies: false },
        "enemy enemies monster mob foe baddie badguy boss slime blob goomba koopa zombie skeleton spider snail crab snake rat goblin \
        orc robot walker crawler turret",
    ),
    (Thing::Health, "health heart potion medkit life energy"),
    (Thing::Collectible, COLLECTIBLES),
    (Thing::Start { names_the_player: false }, "start* entrance entry begin*"),
    (Thing::Exit, "exit goal finish* end flag flagpole door portal nextlevel"),
    (Thing::Start { names_the_player: true }, "player* hero protagonist avatar"),
    (Thing::Start { names_the_player: false }, "spawn spawnpoint spawnposition character"),
    (Thing::Ledge, ONE_WAY),
    (Thing::Solid, COLLISION),
    (Thing::Ledge, "platform ledge"),
    (Thing::Solid, GROUND),
];

fn meaning_of<T: Copy>(name: &str, table: &[(T, &str)]) -> Option<T> {
    let words = words_of(name);
    table.iter().find(|(_, list)| has_any(&words, list)).map(|(meaning, _)| *meaning)
}

pub(crate) fn purpose_in(name: &str) -> Option<Purpose> {
    meaning_of(name, PURPOSES)
}

pub(crate) fn thing_in(name: &str) -> Option<Thing> {
    match meaning_of(name, THINGS)? {
        Thing::Start { .. } => {
            Some(Thing::Start { names_the_player: has_any(&words_of(name), "player* hero protagonist avatar") })
        }
        thing => Some(thing),
    }
}
