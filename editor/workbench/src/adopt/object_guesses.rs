//! Guessing which of another game's objects are the start, coins, enemies, springs, exits or scenery.

use super::guess::{Guess, Meaning};
use super::object_survey::ObjectFacts;
use super::survey::Survey;
use crate::properties::{SOLID, SPAWN};
use crate::vocabulary::Thing;
use crate::{Alias, Schema, Solidity, Subject, table};
use std::collections::{BTreeMap, BTreeSet};
use talus_sim::{Archetype, Catalogue, Rect};

/// A map with more markers of one kind spawns something else at them.
const MOST_STARTS: usize = 4;
/// A map with more doors has them lead to each other.
const MOST_EXITS: usize = 2;
/// So many kinds of object that suggest nothing are listed, for the user to say what they are.
const MOST_UNKNOWNS: usize = 30;
/// Our classes that do no harm if another game's object of the same name is taken for one.
const HARMLESS: [&str; 3] = ["sign", "crate", "ball"];

/// One of our classes, a value for one of its properties, and the reason.
struct Verdict {
    class: &'static str,
    property: Option<(&'static str, &'static str)>,
    reason: String,
}

impl Verdict {
    fn scenery(reason: impl Into<String>) -> Self {
        Self { class: Alias::SCENERY, property: None, reason: reason.into() }
    }
}

fn source_of(subject: &Subject) -> &'static str {
    match subject {
        Subject::Class(_) => "their class",
        Subject::Name(name) if name.contains('=') => "this property",
        Subject::Name(_) => "their name",
        _ => "their layer's name",
    }
}

/// Chooses the markers that the player starts at, and notes in the survey which maps have one.
fn choose_starts(survey: &mut Survey) -> BTreeSet<Subject> {
    let mut candidates = Vec::new();
    for (subject, facts) in survey.objects.iter().filter(|(_, facts)| facts.rule.is_none()) {
        if let Some(Thing::Start { names_the_player }) = facts.reading.thing
            && (names_the_player || facts.areas.values().all(|areas| areas.len() <= MOST_STARTS))
        {
            let is_by_layer = matches!(subject, Subject::ObjectsIn(_));
            candidates.push(((is_by_layer, !names_the_player, usize::MAX - facts.areas.len()), subject, facts));
        }
    }
    candidates.sort_by_key(|(rank, ..)| *rank);
    let mut chosen = BTreeSet::new();
    for (_, subject, facts) in candidates {
        let needing = facts.areas.keys().filter(|map| !survey.maps[**map].has_start).count();
        if 2 * needing <= facts.areas.len() {
            continue;
        }
        chosen.insert(subject.clone());
        for (map, areas) in &facts.areas {
            survey.maps[*map].has_start = true;
            // A plain square is only a marker.
            if facts.pictures > 0 || areas[0].height > areas[0].width {
                survey.maps[*map].player_height.get_or_insert(areas[0].height);
            }
        }
    }
    chosen
}

/// `starts` are the areas of the start markers in each map.
fn verdict_of(
    facts: &ObjectFacts,
    thing: Thing,
    is_start: bool,
    starts: &BTreeMap<usize, Vec<Rect>>,
    catalogue: &Catalogue,
) -> Verdict {
    let source = source_of(&facts.reading.subject);
    let says = |class, property, noun: &str| Verdict { class, property, reason: format!("{source} suggests {noun}") };
    let stands_in = |archetype, noun: &str| match catalogue.stand_in(archetype) {
        Some((class, property)) => says(class.name, property, noun),
        None => Verdict::scenery(format!("{source} suggests {noun}, and the game has no class for that")),
    };
    let maps_where_it_touches_the_start = facts.areas.iter().filter(|(map, areas)| {
        starts
            .get(map)
            .into_iter()
            .flatten()
            .any(|start| areas.iter().any(|area| area.grown(1).overlaps(start.grown(1))))
    });
    let is_at_the_start = 2 * maps_where_it_touches_the_start.count() > facts.areas.len();
    let key = facts.reading.subject.keys()[1].to_lowercase();
    let all_areas = || facts.areas.values().flatten();
    let is_long = |area: &&Rect| area.width.max(area.height) > 3 * area.width.min(area.height).max(1);
    let are_routes = facts.pictures == 0 && 4 * all_areas().filter(is_long).count() >= all_areas().count();
    let route = || Verdict::scenery("they are long and thin, so they are probably the routes of things that move");
    match thing {
        Thing::Enemy { .. } if are_routes => route(),
        Thing::Hazard if are_routes && key.contains("saw") => route(),
        Thing::Start { .. } if is_start => says(SPAWN, None, "the player's start"),
        Thing::Start { .. } if matches!(facts.reading.subject, Subject::ObjectsIn(_)) => {
            Verdict::scenery("only their layer's name says that something starts here, and not what")
        }
        Thing::Start { .. } => {
            Verdict::scenery("another marker is more likely the start, or there are too many of these")
        }
        Thing::Exit | Thing::Hazard if is_at_the_start => Verdict::scenery("the player starts in one of them"),
        Thing::Exit if facts.areas.values().any(|areas| areas.len() > MOST_EXITS) => {
            Verdict::scenery("one map has too many of them for each to end the game")
        }
        Thing::Exit => stands_in(Archetype::Exit, "the way out"),
        Thing::Hazard if key.contains("saw") => stands_in(Archetype::Saw, "danger"),
        Thing::Hazard if key.contains("spike") || facts.pictures + facts.points > 0 => {
            stands_in(Archetype::Spikes, "danger")
        }
        // A plain rectangle is a zone over danger that the tiles show.
        Thing::Hazard => stands_in(Archetype::DangerZone, "danger"),
        Thing::Checkpoint => stands_in(Archetype::Checkpoint, "a checkpoint"),
        Thing::Spring => stands_in(Archetype::Spring, "a spring"),
        Thing::Enemy { flies: true } => stands_in(Archetype::Flyer, "an enemy that flies"),
        Thing::Enemy { flies: false } => stands_in(Archetype::Walker, "an enemy"),
        Thing::Health => stands_in(Archetype::Health, "health"),
        Thing::Collectible => stands_in(Archetype::Collectible, "something to collect"),
        Thing::CameraBounds => match catalogue.classes.iter().find(|class| class.confines_camera) {
            Some(class) if facts.points == 0 => says(class.name, None, "the limits of the camera"),
            _ => Verdict::scenery(format!("{source} suggests a marker for the camera")),
        },
        Thing::Lock => Verdict::scenery(format!("{source} suggests a lock, and nothing says what opens it")),
        Thing::Ladder => Verdict::scenery(format!("{source} suggests a ladder, and only tiles can be climbed")),
        Thing::Solid | Thing::Ledge if facts.points == facts.count => {
            Verdict::scenery("they are only points, so they cannot be stood on")
        }
        Thing::Solid => says(SOLID, None, "ground"),
        Thing::Ledge => says(
            SOLID,
            Some((table::SOLIDITY.name, Solidity::OneWay.word())),
            if key.contains("mov") {
                "a moving ledge, but nothing says where to, so it stands still"
            } else {
                "a ledge, and nothing says that it moves"
            },
        ),
        Thing::Scenery => Verdict::scenery(format!("{source} suggests decoration or a marker")),
    }
}

/// One of our classes in another letter case stays ours if it has that class's properties, or can do no harm.
fn as_our_class(facts: &ObjectFacts, schema: &Schema) -> Option<Verdict> {
    let Subject::Class(name) = &facts.reading.subject else { return None };
    let class = schema.class(name).filter(|_| matches!(facts.reading.thing, None | Some(Thing::Ledge)))?;
    let has_our_properties = !facts.property_names.is_empty()
        && facts.property_names.iter().all(|name| class.properties.iter().any(|ours| ours.name == name));
    let reason = "the game has a class of that name".into();
    (has_our_properties || HARMLESS.contains(&class.name)).then_some(Verdict {
        class: class.name,
        property: None,
        reason,
    })
}

/// The start comes first, and the scenery last.
pub(super) fn guess(survey: &mut Survey, schema: &Schema) -> Vec<Guess> {
    let chosen = choose_starts(survey);
    let mut starts = BTreeMap::<_, Vec<_>>::new();
    for (map, areas) in chosen.iter().flat_map(|subject| &survey.objects[subject].areas) {
        starts.entry(*map).or_default().extend(areas);
    }

    let scenery = Meaning::Object(Alias::Plain(Alias::SCENERY.into()));
    let mut guesses = Vec::new();
    let mut unknowns = Vec::new();
    for (subject, facts) in &survey.objects {
        let mut guess = Guess {
            subject: facts.reading.subject.clone(),
            meaning: scenery.clone(),
            reason: "nothing says what they are".into(),
            count: facts.count,
            is_about_cells: false,
            current: (!facts.has_our_class).then(|| scenery.clone()),
            property_names: facts.property_names.clone(),
            fallbacks: if facts.rule.is_none() { facts.fallbacks.clone() } else { BTreeSet::new() },
        };
        // The guess about the layer says whether its shapes are ground.
        let is_ground = matches!(subject, Subject::ObjectsIn(_))
            && matches!(facts.reading.thing, Some(Thing::Solid | Thing::Ledge));
        if let Some(alias) = &facts.rule {
            guess.meaning = Meaning::Object(alias.clone());
            guess.current = Some(guess.meaning.clone());
            guess.reason = "talus.toml says so".into();
        } else if let Some(ours) = as_our_class(facts, schema) {
            guess.meaning = Meaning::Object(Alias::Plain(ours.class.into()));
            guess.reason = ours.reason;
        } else if is_ground {
            continue;
        } else if let Some(thing) = facts.reading.thing {
            let Verdict { class, property, reason } =
                verdict_of(facts, thing, chosen.contains(subject), &starts, &schema.catalogue);
            if class != Alias::SCENERY {
                let alias = guess.as_class(schema, class);
                guess.meaning = Meaning::Object(
                    property.map_or(alias.clone(), |(name, value)| alias.with(name, Some(value.into()))),
                );
            }
            guess.reason = reason;
        } else if !guess.is_change() {
            unknowns.push(guess);
            continue;
        }
        guesses.push(guess);
    }
    guesses.sort_by_key(|guess| {
        (guess.meaning.is_scenery(), !matches!(&guess.meaning, Meaning::Object(alias) if alias.class() == SPAWN))
    });
    unknowns.sort_by_key(|guess| u64::MAX - guess.count);
    unknowns.truncate(MOST_UNKNOWNS);
    guesses.extend(unknowns);
    guesses
}
