//! All that gives properties to a project's things from outside their own files: the game's classes, the types of a
//! `.tiled-project`, and the rules in `talus.toml`.

use super::rules::{Alias, ObjectRule, Rules, Subject, without_number};
use super::table::{self, Declared};
use super::tiled_types::{EnumType, TiledTypes, property_of};
use crate::vocabulary::{self, Thing};
use crate::{Placed, file_name};
use serde_json::Value as Json;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Node, Tileset, format_number};
use talus_sim::{Catalogue, Class, Footprint, PIXEL, Role, Size, TileRole, Value};

pub(crate) const SPAWN: &str = "spawn";
pub(crate) const SOLID: &str = "solid";

/// Tiled's name for a value's type.
pub(crate) fn kind_of(value: &Value) -> &'static str {
    match value {
        Value::Flag(_) => "bool",
        Value::Integer(_) => "int",
        Value::Fraction(_) | Value::Decimal(_) => "float",
        Value::Text(_) => "string",
        Value::Sprite(_) => "file",
        Value::Object(_) => "object",
    }
}

/// Rules by their keys, which may be written in any letter case.
struct Keyed<T>(BTreeMap<String, Vec<(String, T)>>);

impl<T> Keyed<T> {
    fn new<'a>(rules: impl Iterator<Item = (&'a String, T)>) -> Self {
        let mut keyed = BTreeMap::<_, Vec<_>>::new();
        for (key, rule) in rules {
            keyed.entry(key.trim().to_lowercase()).or_default().push((key.clone(), rule));
        }
        Self(keyed)
    }

    /// With its key as that is written. One in the same letter case comes first.
    fn entry(&self, key: &str) -> Option<&(String, T)> {
        if self.0.is_empty() {
            return None;
        }
        let alike = self.0.get(&key.trim().to_lowercase())?;
        alike.iter().find(|(own, _)| own == key).or(alike.first())
    }

    fn get(&self, key: &str) -> Option<&T> {
        self.entry(key).map(|(_, rule)| rule)
    }
}

pub struct Schema {
    /// What designers can place: Talus's own two classes, then the game's.
    pub classes: Vec<Class>,
    /// For each class, a node with its default properties.
    pub defaults: BTreeMap<String, Arc<Node>>,
    pub catalogue: Arc<Catalogue>,
    pub rules: Rules,
    /// Whether there is no `talus.toml`, so that the maps may be another game's.
    pub is_bare: bool,
    pub(crate) types: Arc<TiledTypes>,
    pub(crate) settings_path: PathBuf,
    role_choices: Vec<(&'static str, &'static str)>,
    /// What a tile of each role is as an object.
    objects_by_role: Vec<Option<Arc<ObjectRule>>>,
    layer_values: Keyed<Node>,
    tile_values: Keyed<Node>,
    objects_by_layer: Keyed<Arc<ObjectRule>>,
    objects_by_class: Keyed<Arc<ObjectRule>>,
    objects_by_name: Keyed<Arc<ObjectRule>>,
}

fn own_classes() -> [Class; 2] {
    let own = |name, help, footprint| Class { footprint, ..Class::new(name, 0, 0, help) };
    [
        own(SPAWN, "Where the player's feet stand at the start.", Footprint::Point),
        own(SOLID, "Collides, in any shape, size and rotation.", Footprint::Rectangle(Size::new(96, 32))),
    ]
}

fn defaults_of_the_games(class: &Class) -> Node {
    let mut defaults = Node::new("class");
    for property in &class.properties {
        let value = match &property.default {
            Value::Flag(flag) => flag.to_string(),
            Value::Integer(integer) => integer.to_string(),
            Value::Fraction(fraction) => format_number(f64::from(*fraction) / f64::from(PIXEL)),
            Value::Decimal(number) => (*number as f64 / Value::DECIMAL_ONE as f64).to_string(),
            Value::Text(text) => text.clone(),
            Value::Sprite(_) => String::new(),
            Value::Object(id) => id.to_string(),
        };
        defaults.put_property(Node::new_property(property.name, kind_of(&property.default), &value));
    }
    defaults
}

impl Schema {
    pub(crate) fn new(
        catalogue: Arc<Catalogue>,
        types: Arc<TiledTypes>,
        rules: Rules,
        settings_path: &Path,
        is_bare: bool,
    ) -> Self {
        let classes: Vec<_> = own_classes().into_iter().chain(catalogue.classes.iter().cloned()).collect();
        let mut defaults: BTreeMap<_, _> =
            catalogue.classes.iter().map(|class| (class.name.to_owned(), defaults_of_the_games(class))).collect();
        for (name, members) in &types.classes {
            let class = defaults.entry(name.clone()).or_insert_with(|| Node::new("class"));
            for member in members.properties() {
                class.put_property(member.0.clone());
            }
        }

        let node_of = |values: &mut dyn Iterator<Item = (&String, &Json)>, class: Option<&Class>| {
            let mut node = Node::new("rule");
            for (name, value) in values {
                let declared = class.and_then(|class| class.properties.iter().find(|declared| declared.name == name));
                let kind = declared.map_or("string", |declared| kind_of(&declared.default));
                node.put_property(property_of(name, kind, value, settings_path));
            }
            node
        };
        let rule_of = |subject: Subject, alias: &Alias| {
            let class = classes.iter().find(|class| class.name.eq_ignore_ascii_case(alias.class()));
            let values = node_of(&mut alias.properties(), class);
            let name = class.map_or(Alias::SCENERY, |class| class.name);
            Arc::new(ObjectRule { subject, alias: alias.clone(), class: name.into(), values })
        };
        let rule_of_role = |role: &TileRole| {
            let alias = Alias::standing_in(&catalogue, role.as_object?)?;
            Some(rule_of(Subject::Tiles(format!("{}={}", table::ROLE.name, role.name)), &alias))
        };
        Self {
            role_choices: table::role_choices(&catalogue),
            objects_by_role: catalogue.roles.iter().map(rule_of_role).collect(),
            layer_values: Keyed::new(
                rules.layers.iter().map(|(name, rule)| (name, node_of(&mut rule.values.iter(), None))),
            ),
            tile_values: Keyed::new(rules.tiles.iter().map(|(mark, values)| (mark, node_of(&mut values.iter(), None)))),
            objects_by_layer: Keyed::new(rules.layers.iter().filter_map(|(name, rule)| {
                Some((name, rule_of(Subject::ObjectsIn(name.clone()), rule.objects.as_ref()?)))
            })),
            objects_by_class: Keyed::new(
                rules.classes.iter().map(|(class, alias)| (class, rule_of(Subject::Class(class.clone()), alias))),
            ),
            objects_by_name: Keyed::new(
                rules.names.iter().map(|(name, alias)| (name, rule_of(Subject::Name(name.clone()), alias))),
            ),
            defaults: defaults.into_iter().map(|(name, node)| (name, Arc::new(node))).collect(),
            settings_path: settings_path.into(),
            classes,
            catalogue,
            rules,
            is_bare,
            types,
        }
    }

    /// In any letter case.
    pub fn class(&self, name: &str) -> Option<&Class> {
        self.classes.iter().find(|class| class.name.eq_ignore_ascii_case(name.trim()))
    }

    /// A property of the table, with its choices if it is the game that declares those.
    pub fn completed<'a>(&'a self, declared: &Declared<'a>) -> Declared<'a> {
        if declared.name == table::ROLE.name {
            Declared { choices: &self.role_choices, ..*declared }
        } else {
            *declared
        }
    }

    /// The rule for a tile of this role that is placed as an object, if the game has a class for that.
    pub(crate) fn rule_of_role(&self, role: Role) -> Option<&Arc<ObjectRule>> {
        self.objects_by_role.get(usize::from(role.0))?.as_ref()
    }

    pub fn enum_names(&self) -> impl Iterator<Item = &String> {
        self.types.enums.keys()
    }

    pub fn enum_named(&self, name: &str) -> Option<&EnumType> {
        self.types.enums.get(name)
    }

    pub fn defaults_of(&self, class: &str) -> Option<&Arc<Node>> {
        self.defaults.get(class).or_else(|| self.defaults.get(self.class(class)?.name))
    }

    pub(super) fn rule_of_layer(&self, layer: &Node) -> Option<&Node> {
        self.layer_values.get(layer.get("name")?)
    }

    pub(super) fn rule_of_mark(&self, mark: &str) -> Option<&Node> {
        self.tile_values.get(mark)
    }

    /// All that a rule can know a tile by, the most particular first: `TILESET#ID`, the name of its image file, each
    /// property that is true, each other property as `NAME=VALUE`, and its class. Those that are false come last.
    pub(crate) fn marks_of_tile(&self, tileset: &Tileset, id: u32) -> Vec<String> {
        let mut marks = vec![format!("{}#{id}", tileset.name())];
        let Some(tile) = tileset.tiles.get(&id) else { return marks };
        marks.extend(tile.image.iter().map(|image| file_name(Path::new(image.name()))));
        let inherited = self.defaults_of(tile.node.class()).into_iter().flat_map(|class| class.properties());
        let inherited = inherited.filter(|member| tile.node.property(member.name()).is_none());
        let mut denials = Vec::new();
        for property in tile.node.properties().chain(inherited) {
            let is_a_shape = table::HEIGHTMAPS.iter().any(|side| side.name.eq_ignore_ascii_case(property.name()));
            if property.is_true() {
                marks.push(property.name().into());
            } else if property.value().trim().eq_ignore_ascii_case("false") {
                denials.push(self.mark_of(property));
            } else if !is_a_shape {
                marks.push(self.mark_of(property));
            }
        }
        marks.extend(Some(tile.node.class().to_owned()).filter(|class| !class.is_empty()));
        marks.extend(denials);
        marks
    }

    pub(crate) fn mark_of(&self, property: talus_document::Property) -> String {
        format!("{}={}", property.name(), self.text_of(property))
    }

    /// The key of the rule for layers of this name, as it is written.
    pub(crate) fn key_of_layer(&self, name: &str) -> Option<&str> {
        self.layer_values.entry(name).map(|(key, _)| key.as_str())
    }

    /// The key of the rule for tiles with this mark, as it is written.
    pub(crate) fn key_of_mark(&self, mark: &str) -> Option<&str> {
        self.tile_values.entry(mark).map(|(key, _)| key.as_str())
    }

    /// The tiles of `tileset` that a rule names by their ids.
    pub(crate) fn ruled_ids(&self, tileset: &Tileset) -> impl Iterator<Item = u32> {
        let named = self.rules.tiles.keys().filter_map(|mark| mark.rsplit_once('#'));
        named.filter(|(name, _)| name.eq_ignore_ascii_case(tileset.name())).filter_map(|(_, id)| id.parse().ok())
    }

    /// A property's value. An enum that is saved as a number gives its words.
    pub(crate) fn text_of(&self, property: talus_document::Property) -> String {
        let text = property.value().trim();
        let own_type = property.0.get("propertytype").and_then(|name| self.enum_named(name));
        let is_number = |own: &&EnumType| own.storage_type == "int" || property.kind() == "int";
        own_type.filter(is_number).and_then(|own| own.words_of(text.parse().ok()?)).unwrap_or_else(|| text.into())
    }

    /// The rule that says what an object in the layer of this name is.
    pub(crate) fn rule_of_object(&self, placed: &Placed, layer: &str) -> Option<&Arc<ObjectRule>> {
        let name = placed.name_for_rules();
        if let Some(rule) = self.objects_by_name.get(&name).or_else(|| self.objects_by_name.get(without_number(&name)))
        {
            return Some(rule);
        }
        if !self.rules.names.is_empty() {
            let rule_of = |property| self.objects_by_name.get(&self.mark_of(property));
            if let Some(rule) = placed.object.node.properties().find_map(rule_of) {
                return Some(rule);
            }
        }
        let class = placed.written_class();
        // A rule for another game's `Platform` must leave our own `platform` alone.
        let is_ours = self.class(class).is_some_and(|ours| ours.name == class);
        if let Some((_, rule)) = self.objects_by_class.entry(class).filter(|(key, _)| key == class || !is_ours) {
            return Some(rule);
        }
        self.objects_by_layer.get(layer).filter(|_| !is_ours && placed.may_be_a_thing())
    }

    /// Why an object seems to be another game's, although its class has the name of one of ours.
    pub(crate) fn sign_of_another_game(&self, placed: &Placed) -> Option<String> {
        let written = placed.written_class();
        let ours = self.class(written).filter(|ours| ours.name != SOLID)?;
        let properties: Vec<_> = placed.object.node.properties().collect();
        if ours.name == SPAWN {
            let said = properties.iter().flat_map(|property| [property.name(), property.value()]);
            let name = placed.name_for_rules();
            let is_something_else =
                |text: &&str| vocabulary::thing_in(text).is_some_and(|thing| !matches!(thing, Thing::Start { .. }));
            return said.chain([name.as_str()]).find(is_something_else).map(|text| format!("it is for \"{text}\""));
        }
        if ours.name != written {
            return Some(format!("Talus's class is written `{}`", ours.name));
        }
        let is_known = |name: &str| {
            ours.properties.iter().any(|declared| declared.name.eq_ignore_ascii_case(name))
                || table::named(name).is_some_and(|declared: &Declared| declared.owners.contains(&table::Owner::Object))
        };
        let first = properties.first().filter(|_| !properties.iter().any(|property| is_known(property.name())))?;
        Some(format!("it has `{}`, and none of the properties of Talus's class", first.name()))
    }
}
