//! What one map shows about its objects.

use super::survey::Survey;
use crate::properties::without_number;
use crate::vocabulary::{Thing, thing_in, words_of};
use crate::{Alias, Baked, Placed, Schema, Subject};
use std::collections::{BTreeMap, BTreeSet};
use talus_document::Property;
use talus_sim::{Rect, Size};

/// So many objects of one subject are remembered in each map.
const MOST_AREAS: usize = 256;

/// The subject whose rule should decide what an object is, and what the words about the object suggest.
pub(super) struct Reading {
    pub(super) subject: Subject,
    pub(super) thing: Option<Thing>,
}

/// Of all the objects of one subject.
pub(super) struct ObjectFacts {
    pub(super) reading: Reading,
    /// What a rule of the project makes them.
    pub(super) rule: Option<Alias>,
    /// Whether they would be taken for one of our classes if no rule said otherwise.
    pub(super) has_our_class: bool,
    pub(super) count: u64,
    /// Of those that have a picture, and of those that are only points.
    pub(super) pictures: u64,
    pub(super) points: u64,
    /// By the index of their map.
    pub(super) areas: BTreeMap<usize, Vec<Rect>>,
    /// In lower case.
    pub(super) property_names: BTreeSet<String>,
    /// Their classes and their layers.
    pub(super) fallbacks: BTreeSet<Subject>,
}

/// What a property says that its object is: `type = coin`, or `isEnemy = true`.
fn thing_in_property(schema: &Schema, property: Property, says_what_it_is: bool) -> Option<Thing> {
    if property.value().trim().eq_ignore_ascii_case("true") || property.kind() == "class" {
        // A flag such as `platform` or `flying` more often tells how an object behaves than what it is.
        return thing_in(property.name()).filter(|thing| {
            !matches!(thing, Thing::Ledge | Thing::Scenery) || property.name().to_lowercase().contains("way")
        });
    }
    let is_kind =
        ["type", "kind", "class", "entity", "tag"].iter().any(|word| property.name().to_lowercase().ends_with(word));
    thing_in(&schema.text_of(property)).filter(|_| is_kind || says_what_it_is)
}

/// Whether `particular`, from an object's name or a property, tells more than `general` does, from its class.
fn refines(general: Thing, particular: Thing) -> bool {
    match general {
        Thing::Start { names_the_player: false } => particular != general,
        Thing::Enemy { flies: false } => particular == Thing::Enemy { flies: true },
        Thing::Collectible => particular == Thing::Health,
        Thing::Solid => particular == Thing::Ledge,
        _ => false,
    }
}

/// By its class, its name and its properties. `None` if it has no class and no name.
fn own_reading_of(schema: &Schema, placed: &Placed) -> Option<Reading> {
    let class = placed.written_class();
    let name = placed.name_for_rules();
    let name = without_number(&name);
    let mut readings = Vec::new();
    if !class.is_empty() {
        readings.push(Reading { subject: Subject::Class(class.into()), thing: thing_in(class) });
    }
    if !name.is_empty() {
        // Beside a class, a long name such as `ExitToCellarLamp` tells where an object is more often than what it is.
        let is_telling =
            |thing: &Thing| class.is_empty() || words_of(name).len() == 1 || matches!(thing, Thing::Start { .. });
        let is_for_a_spawner = matches!(thing_in(class), Some(Thing::Start { .. }));
        let thing = thing_in(name).filter(|thing| is_for_a_spawner || is_telling(thing));
        readings.push(Reading { subject: Subject::Name(name.into()), thing });
    }
    let is_spawner = readings.iter().any(|reading| reading.thing == Some(Thing::Start { names_the_player: false }));
    for property in placed.object.node.properties() {
        if let thing @ Some(_) = thing_in_property(schema, property, is_spawner) {
            readings.push(Reading { subject: Subject::Name(schema.mark_of(property)), thing });
        }
    }
    readings.into_iter().reduce(|best, next| match (best.thing, next.thing) {
        (None, Some(_)) => next,
        (Some(general), Some(particular)) if refines(general, particular) => next,
        _ => best,
    })
}

/// The subject of the rule that keeps another game's object from being taken for one of ours.
pub(crate) fn subject_of_foreign(schema: &Schema, placed: &Placed) -> Subject {
    own_reading_of(schema, placed)
        .map_or_else(|| Subject::Class(placed.written_class().into()), |reading| reading.subject)
}

/// `None` for an object that is one of our own.
pub(super) fn reading_of(schema: &Schema, placed: &Placed, layer: &str) -> Option<Reading> {
    if let Some(rule) = &placed.rule {
        // Its tile's role has made it one of ours.
        if matches!(rule.subject, Subject::Tiles(_)) {
            return None;
        }
        return Some(Reading { subject: rule.subject.clone(), thing: thing_in(&rule.class) });
    }
    let own = own_reading_of(schema, placed);
    if schema.class(placed.written_class()).is_some() {
        return own.filter(|_| schema.sign_of_another_game(placed).is_some());
    }
    let of_layer = Reading {
        subject: Subject::ObjectsIn(layer.into()),
        thing: thing_in(layer).filter(|_| placed.may_be_a_thing()),
    };
    let Some(own) = own else { return Some(of_layer) };
    // A flag or a star among the decoration is decoration, unless its class says otherwise.
    let is_decoration =
        of_layer.thing == Some(Thing::Scenery) && placed.tile.is_some() && !matches!(own.subject, Subject::Class(_));
    let is_told_by_layer =
        own.thing.is_none() && of_layer.thing.is_some_and(|thing| !matches!(thing, Thing::Start { .. }));
    let is_start = matches!(own.thing, Some(Thing::Start { names_the_player: true }));
    // `platform.png` in the layer of the ground is only a part of that.
    let is_named_by_its_image = placed.object.name().is_empty() && placed.written_class().is_empty();
    let is_part_of_ground = of_layer.thing == Some(Thing::Solid)
        && is_named_by_its_image
        && matches!(own.thing, Some(Thing::Solid | Thing::Ledge));
    Some(if (is_decoration && !is_start) || is_told_by_layer || is_part_of_ground { of_layer } else { own })
}

impl Survey {
    /// The map is the last of `self.maps`.
    pub(super) fn add_objects(&mut self, baked: &Baked) {
        let schema = baked.schema();
        let map = self.maps.len() - 1;
        for (layer, placed) in baked.objects().filter(|(layer, _)| !layer.look.has_parallax()) {
            let Some(reading) = reading_of(schema, placed, layer.name()) else { continue };
            let thing = reading.thing;
            let facts = self.objects.entry(reading.subject.folded()).or_insert_with(|| ObjectFacts {
                reading,
                rule: placed.rule.as_ref().map(|rule| rule.alias.clone()),
                has_our_class: false,
                count: 0,
                pictures: 0,
                points: 0,
                areas: BTreeMap::new(),
                property_names: BTreeSet::new(),
                fallbacks: BTreeSet::new(),
            });
            facts.reading.thing = facts.reading.thing.or(thing);
            facts.has_our_class |= schema.class(placed.written_class()).is_some();
            facts.fallbacks.insert(Subject::ObjectsIn(layer.name().into()).folded());
            facts.fallbacks.insert(Subject::Class(placed.written_class().into()).folded());
            facts.count += 1;
            facts.pictures += u64::from(placed.tile.is_some());
            facts.points += u64::from(placed.area().size() == Size::default());
            let areas = facts.areas.entry(map).or_default();
            if areas.len() < MOST_AREAS {
                areas.push(placed.area());
            }
            // Tiled's classes may give the objects properties as well.
            let of_class = schema.types.members_of(placed.written_class());
            for node in
                [Some(&*placed.object.node), placed.tile_node().map(|tile| &**tile), of_class].into_iter().flatten()
            {
                facts.property_names.extend(node.properties().map(|property| property.name().trim().to_lowercase()));
            }
        }
    }
}
