//! One guess: what a layer, some tiles or some objects of another game are in this one.

use super::object_survey::reading_of;
use crate::properties::Values;
use crate::properties::table::{COLLISION, Declared, ROLE, SOLIDITY};
use crate::{Alias, Baked, LayerCollision, Rules, Schema, Solidity, Subject};
use serde_json::Value as Json;
use std::collections::BTreeSet;
use std::fmt;
use talus_sim::{CellRect, GidTable, Rect};

/// So many places of one subject are shown on a map.
const MOST_PLACES: usize = 4000;

/// What tiles or shapes are to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileKind {
    Scenery,
    Solid,
    OneWay,
    Hazard,
    Ladder,
    Pickup,
}

impl TileKind {
    pub const ALL: [Self; 6] = [Self::Scenery, Self::Solid, Self::OneWay, Self::Hazard, Self::Ladder, Self::Pickup];

    pub fn label(self) -> &'static str {
        ["Scenery", "Solid", "One-way", "Hazard", "Ladder", "Pickups"][self as usize]
    }

    /// Whether the player stands on it.
    pub fn is_ground(self) -> bool {
        matches!(self, Self::Solid | Self::OneWay)
    }

    fn role(self) -> Option<&'static str> {
        match self {
            Self::Hazard => Some("hazard"),
            Self::Ladder => Some("ladder"),
            Self::Pickup => Some("pickup"),
            Self::Scenery | Self::Solid | Self::OneWay => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    /// With what of it collides.
    Tiles(TileKind, LayerCollision),
    Object(Alias),
}

impl Meaning {
    pub(super) const SCENERY: Self = Self::passable(TileKind::Scenery);

    pub const fn passable(kind: TileKind) -> Self {
        Self::Tiles(kind, LayerCollision::None)
    }

    /// Of the values of a rule for a layer or for tiles.
    pub(super) fn of_values(values: &Values) -> Self {
        let index_of = |declared: &Declared| {
            let value = values.get(declared.name)?;
            declared.choice_named(&value.as_str().map_or_else(|| value.to_string(), str::to_owned))
        };
        let collision = index_of(&COLLISION).map(|index| LayerCollision::ALL[index]).unwrap_or_default();
        let role = values.get(ROLE.name).and_then(Json::as_str).map(str::to_lowercase);
        let with_role = TileKind::ALL.into_iter().find(|kind| role.is_some() && kind.role() == role.as_deref());
        let kind = match (with_role, index_of(&SOLIDITY).map(|index| Solidity::ALL[index])) {
            (Some(kind), _) => kind,
            _ if collision == LayerCollision::None => TileKind::Scenery,
            (_, Some(Solidity::None)) => TileKind::Scenery,
            (_, Some(Solidity::OneWay)) => TileKind::OneWay,
            _ => TileKind::Solid,
        };
        Self::Tiles(kind, collision)
    }

    /// One word for it.
    pub fn name(&self) -> String {
        match self {
            _ if self.is_scenery() => "scenery".into(),
            Self::Tiles(kind, _) => kind.label().to_lowercase(),
            Self::Object(alias) => {
                let kind = alias.properties().find(|(name, _)| *name == "kind").and_then(|(_, kind)| kind.as_str());
                kind.unwrap_or(alias.class()).into()
            }
        }
    }

    pub fn is_scenery(&self) -> bool {
        match self {
            Self::Tiles(kind, _) => *kind == TileKind::Scenery,
            Self::Object(alias) => alias.class().eq_ignore_ascii_case(Alias::SCENERY),
        }
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            _ if self.is_scenery() => write!(formatter, "scenery"),
            Self::Tiles(kind, LayerCollision::None) => write!(formatter, "{}", kind.label().to_lowercase()),
            Self::Tiles(kind, collision) => {
                let (_, by) = COLLISION.choices[*collision as usize];
                write!(formatter, "{} ({})", kind.label().to_lowercase(), by.to_lowercase())
            }
            Self::Object(alias) => {
                let words: Vec<_> = alias
                    .properties()
                    .filter_map(|(name, value)| Some(format!("{name} {}", value.as_str()?)))
                    .collect();
                if words.is_empty() {
                    write!(formatter, "{}", alias.class())
                } else {
                    write!(formatter, "{} ({})", alias.class(), words.join(", "))
                }
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    pub subject: Subject,
    pub meaning: Meaning,
    /// A clause that can follow "because".
    pub reason: String,
    /// Of its cells or its objects, in all maps.
    pub count: u64,
    /// Whether it is about tiles in tile layers, which alone can be hazards, ladders or pickups.
    pub is_about_cells: bool,
    /// What the subject is while nothing is written; `None` if that cannot be said, so that a rule is always needed.
    pub(super) current: Option<Meaning>,
    /// The names of the properties that its objects have.
    pub(super) property_names: BTreeSet<String>,
    /// The subjects whose rules its objects would follow if it had none.
    pub(super) fallbacks: BTreeSet<Subject>,
}

impl Guess {
    /// Whether it needs a rule that the project lacks.
    pub fn is_change(&self) -> bool {
        self.current.as_ref() != Some(&self.meaning)
    }

    /// Its objects as one of our classes. Their own properties are ignored where ours have the same names, since another
    /// game's `speed` or `damage` is in other units. Only a text means the same in every game.
    pub fn as_class(&self, schema: &Schema, class: &str) -> Alias {
        let declared = schema.class(class).into_iter().flat_map(|class| &class.properties);
        let collides = |name: &&str| *name != "text" && self.property_names.contains(*name);
        let ignore = declared.map(|property| property.name).filter(collides).map(String::from).collect();
        Alias::new(class, ignore, Values::new())
    }

    pub(super) fn write_into(&self, rules: &mut Rules) {
        let key = self.subject.keys()[1].to_owned();
        match (&self.meaning, &self.subject) {
            (Meaning::Object(alias), Subject::Class(_)) => _ = rules.classes.insert(key, alias.clone()),
            (Meaning::Object(alias), Subject::Name(_)) => _ = rules.names.insert(key, alias.clone()),
            (Meaning::Object(alias), _) => rules.layers.entry(key).or_default().objects = Some(alias.clone()),
            (Meaning::Tiles(kind, collision), subject) => {
                let values = match subject {
                    Subject::Tiles(_) => rules.tiles.entry(key).or_default(),
                    _ => &mut rules.layers.entry(key).or_default().values,
                };
                let solidity = (*kind == TileKind::OneWay).then_some(Solidity::OneWay.word());
                for (declared, word) in
                    [(&COLLISION, Some(collision.word())), (&SOLIDITY, solidity), (&ROLE, kind.role())]
                {
                    match word {
                        Some(word) => values.insert(declared.name.into(), Json::from(word)),
                        None => values.remove(declared.name),
                    };
                }
            }
        }
    }

    /// The pixels of its cells or its objects in one map.
    pub fn places_in(&self, baked: &Baked) -> Vec<Rect> {
        let subject = self.subject.folded();
        let mut places = Vec::new();
        for layer in &baked.map.layers {
            let is_the_layer = Subject::Layer(layer.name().into()).folded() == subject;
            if let Some(cells) = layer.grid() {
                let has_mark = |tile: u32| {
                    let marks =
                        baked.tiles.find(tile).map(|(sheet, id)| baked.schema().marks_of_tile(&sheet.tileset, id));
                    marks.into_iter().flatten().any(|mark| Subject::Tiles(mark).folded() == subject)
                };
                let tiles = baked.uses_in(layer.id()).into_iter().map(|(tile, _)| tile);
                let wanted: GidTable<_> =
                    tiles.filter(|tile| is_the_layer || has_mark(*tile)).map(|tile| (tile, ())).collect();
                if wanted.is_empty() {
                    continue;
                }
                let offset = crate::bake::rounded(layer.look.offset);
                let own = cells.iter().filter(|(_, gid)| wanted.get(gid.tile()).is_some()).take(MOST_PLACES);
                places.extend(own.map(|(cell, _)| {
                    baked.map.cell.pixels_of(CellRect::spanning(cell, cell)).moved(offset.x, offset.y)
                }));
            }
            for placed in baked.objects_in(layer.id()) {
                let reading = || reading_of(baked.schema(), placed, layer.name());
                if is_the_layer
                    || (!self.is_about_cells && reading().is_some_and(|reading| reading.subject.folded() == subject))
                {
                    places.push(placed.area());
                }
            }
        }
        places.truncate(MOST_PLACES);
        places
    }
}
