//! The rules in `talus.toml` that say what the layers, tiles and objects of another game's maps are in this one.

use super::schema::{SOLID, SPAWN};
use super::table::{self, COLLISION, Declared, Owner};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use std::collections::BTreeMap;
use talus_document::Node;
use talus_sim::{Archetype, Catalogue};

pub(crate) type Values = BTreeMap<String, Json>;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Rules {
    /// By the layer's name.
    pub layers: BTreeMap<String, LayerRule>,
    /// By one of a tile's marks: see [`super::Schema::marks_of_tile`].
    pub tiles: BTreeMap<String, Values>,
    /// For objects, by their class.
    pub classes: BTreeMap<String, Alias>,
    /// For objects, by their name or by a property as `NAME=VALUE`. These come before those by class.
    pub names: BTreeMap<String, Alias>,
}

/// What a rule is about.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Subject {
    /// The tiles and shapes in the layers of this name.
    Layer(String),
    /// The tiles with this mark.
    Tiles(String),
    Class(String),
    Name(String),
    /// The objects in the layers of this name.
    ObjectsIn(String),
}

impl Subject {
    /// Its table in `talus.toml`, and its key there.
    pub fn keys(&self) -> [&str; 2] {
        match self {
            Self::Layer(name) | Self::ObjectsIn(name) => ["layers", name],
            Self::Tiles(mark) => ["tiles", mark],
            Self::Class(class) => ["classes", class],
            Self::Name(name) => ["names", name],
        }
    }

    /// The same for every way of writing it that a rule takes for the same.
    pub(crate) fn folded(&self) -> Self {
        let mut folded = self.clone();
        let (Self::Layer(key) | Self::ObjectsIn(key) | Self::Tiles(key) | Self::Class(key) | Self::Name(key)) =
            &mut folded;
        *key = key.trim().to_lowercase();
        folded
    }
}

impl std::fmt::Display for Subject {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let kind = match self {
            Self::Layer(_) => "Layer",
            Self::Tiles(_) => "Tiles with",
            Self::Class(_) => "Class",
            Self::Name(name) if name.contains('=') => "Objects with",
            Self::Name(_) => "Objects named",
            Self::ObjectsIn(_) => "Objects in",
        };
        write!(formatter, "{kind} \"{}\"", self.keys()[1])
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(expecting = "a table such as { collision = \"full\" }")]
pub struct LayerRule {
    /// What its objects are, unless their class or their name has a rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub objects: Option<Alias>,
    #[serde(flatten)]
    pub values: Values,
}

/// One of our classes, or `none` for scenery, with values for its properties.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(untagged, expecting = "expected a class in quotes, or a table such as { class = \"pickup\", kind = \"gem\" }")]
pub enum Alias {
    Plain(String),
    With {
        class: String,
        /// The objects' own properties that have the name of one of our class's, and mean something else.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        ignore: Vec<String>,
        #[serde(flatten)]
        properties: Values,
    },
}

/// An [`Alias`] as objects use it.
pub(crate) struct ObjectRule {
    pub(crate) subject: Subject,
    pub(crate) alias: Alias,
    /// As the game writes it.
    pub(crate) class: String,
    /// It has the rule's values as its properties.
    pub(crate) values: Node,
}

/// `name` without the number that tells it from others of its kind, as in `coin_12` or `Enemy #2`.
pub(crate) fn without_number(name: &str) -> &str {
    let stem = name.trim().trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ')');
    let stem = stem.trim_end_matches("n°").trim_end_matches(|letter: char| !letter.is_alphanumeric());
    if stem.is_empty() { name.trim() } else { stem }
}

fn check_value(declared: &Declared, value: &Json) -> Result<(), String> {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    if declared.choices.is_empty() || declared.choice_named(&text).is_some() {
        return Ok(());
    }
    Err(format!("`{}` is \"{text}\", which is not one of {}", declared.name, declared.listed_choices()))
}

fn check_values(values: &Values, allowed: &[&Declared]) -> Result<(), String> {
    for (name, value) in values {
        let Some(declared) = allowed.iter().find(|declared| declared.name == name) else {
            let names: Vec<_> = allowed.iter().map(|declared| declared.name).collect();
            return Err(format!("`{name}` is not one of {}", names.join(", ")));
        };
        check_value(declared, value)?;
    }
    Ok(())
}

impl Rules {
    /// Takes out the rule with this table and key.
    pub(crate) fn remove(&mut self, [table, key]: [&str; 2]) {
        match table {
            "layers" => _ = self.layers.remove(key),
            "tiles" => _ = self.tiles.remove(key),
            "classes" => _ = self.classes.remove(key),
            _ => _ = self.names.remove(key),
        }
    }

    /// What is wrong with them, each with its table and its key.
    pub(crate) fn faults(&self, catalogue: &Catalogue) -> Vec<([&str; 2], String)> {
        let roles = table::role_choices(catalogue);
        let role = Declared { choices: &roles, ..table::ROLE };
        let of_layers: Vec<_> = table::of_owner(Owner::TileLayer)
            .map(|declared| if declared.name == role.name { &role } else { declared })
            .collect();
        let of_tiles = [&COLLISION, &table::SOLIDITY, &role, &table::ANGLE];
        let mut outcomes = Vec::new();
        for (name, rule) in &self.layers {
            outcomes.push((["layers", name], check_values(&rule.values, &of_layers)));
            outcomes.extend(rule.objects.iter().map(|alias| (["layers", name], alias.check(catalogue))));
        }
        for (mark, values) in &self.tiles {
            outcomes.push((["tiles", mark], check_values(values, &of_tiles)));
        }
        for (section, aliases) in [("classes", &self.classes), ("names", &self.names)] {
            outcomes.extend(aliases.iter().map(|(key, alias)| ([section, key], alias.check(catalogue))));
        }
        outcomes.into_iter().filter_map(|(keys, outcome)| Some((keys, outcome.err()?))).collect()
    }
}

impl Alias {
    pub const SCENERY: &str = "none";

    pub(crate) fn new(class: &str, ignore: Vec<String>, properties: Values) -> Self {
        if ignore.is_empty() && properties.is_empty() {
            Self::Plain(class.into())
        } else {
            Self::With { class: class.into(), ignore, properties }
        }
    }

    /// The game's class for such a thing, if it has one.
    pub(super) fn standing_in(catalogue: &Catalogue, archetype: Archetype) -> Option<Self> {
        let (class, property) = catalogue.stand_in(archetype)?;
        let properties = property.map(|(name, value)| (name.into(), value.into())).into_iter().collect();
        Some(Self::new(class.name, Vec::new(), properties))
    }

    /// `None` takes the value out, so that the class's default holds.
    pub fn with(&self, name: &str, value: Option<Json>) -> Self {
        let mut properties: Values = self.properties().map(|(name, value)| (name.clone(), value.clone())).collect();
        match value {
            Some(value) => properties.insert(name.into(), value),
            None => properties.remove(name),
        };
        Self::new(self.class(), self.ignored().into(), properties)
    }

    pub fn class(&self) -> &str {
        let (Self::Plain(class) | Self::With { class, .. }) = self;
        class
    }

    pub fn properties(&self) -> impl Iterator<Item = (&String, &Json)> {
        if let Self::With { properties, .. } = self { Some(properties) } else { None }.into_iter().flatten()
    }

    pub(crate) fn ignored(&self) -> &[String] {
        if let Self::With { ignore, .. } = self { ignore } else { &[] }
    }

    fn check(&self, catalogue: &Catalogue) -> Result<(), String> {
        let name = self.class();
        let known: Vec<_> =
            [Self::SCENERY, SPAWN, SOLID].into_iter().chain(catalogue.classes.iter().map(|class| class.name)).collect();
        if !known.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            return Err(format!("\"{name}\" is not one of {}", known.join(", ")));
        }
        let class = catalogue.classes.iter().find(|class| class.name.eq_ignore_ascii_case(name));
        for (property, value) in self.properties() {
            if name.eq_ignore_ascii_case(SOLID) && property == table::SOLIDITY.name {
                check_value(&table::SOLIDITY, value)?;
            } else if !class.is_some_and(|class| class.properties.iter().any(|declared| declared.name == property)) {
                return Err(format!("`{name}` has no property `{property}`"));
            }
        }
        Ok(())
    }
}
