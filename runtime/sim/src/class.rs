//! A class of objects, as a game describes it to the editor.

use crate::{Archetype, DialoguePage, Entity, Image, Level, Rect, Size, Value};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A kind of object, as the editor's palette and inspector show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    pub name: &'static str,
    pub help: &'static str,
    /// A part of an image. Things that players do not see have none.
    pub icon: Option<(Arc<Image>, Rect)>,
    pub footprint: Footprint,
    /// The two properties that say how far it moves across and down, so that the editor can show where it goes.
    pub travel: Option<[&'static str; 2]>,
    pub properties: Vec<ClassProperty>,
    /// Each kind of thing that it can be, with the value that one of its properties then needs.
    pub stands_for: Vec<(Archetype, Option<(&'static str, &'static str)>)>,
    /// Whether the camera shows nothing outside such an object while a player is inside it.
    pub confines_camera: bool,
    /// The names of the project's sprites that show its objects, each with the value that one of its properties then has.
    pub sprites: Vec<(&'static str, Option<(&'static str, &'static str)>)>,
    /// Whether its objects come in all sizes, so that a new sprite for it should be repeated to fill them.
    pub is_stretchy: bool,
    /// For a class that a script defines: the class that its objects have in a level. That is its own name, unless it
    /// extends a built-in one.
    pub scripted_as: Option<&'static str>,
    /// For one that changes a player's collision plane: the properties that name the plane on its left or upper side, and on
    /// the other.
    pub plane_sides: Option<[&'static str; 2]>,
    pub in_jumps: InJumps,
}

/// What the objects of a class are to the jump arcs that the editor draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum InJumps {
    Nothing,
    /// A floor, at each end of its straight way.
    Ledge,
    Block,
    /// Its speed is its property `power`, and its direction is `direction`.
    Spring,
}

/// What a new object of a class looks like in the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Footprint {
    Point,
    /// At a project scale of 1.
    Rectangle(Size),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassProperty {
    pub name: &'static str,
    pub help: &'static str,
    /// Also gives the type.
    pub default: Value,
    /// The values that a text may have; empty allows any.
    pub choices: Vec<&'static str>,
    pub link: Option<Link>,
}

/// How a text ties its object to others in the world, so that the editor can find a name that leads nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Link {
    SendsSignal,
    /// Any number of terms, with spaces between. A term is a name, `!name` for its absence, or several of those with `|`
    /// between for any one of them.
    NeedsSignals,
    GivesItem,
    NeedsItem,
    /// An item without which players should not get to the object. Only the solver reads it.
    KeptBehind,
    /// Exactly two objects share the name.
    Pair,
    /// One of the game's levels: see [`Content::course_named`](crate::Content::course_named).
    Level,
    /// One of the project's sprites.
    Sprite,
    /// Changes to the movement: see [`MovementChanges`](crate::MovementChanges).
    Changes,
    /// It is shown to players, and so can be translated.
    Words,
    /// It is said in [pages](crate::DialoguePage), and its answers send signals.
    Dialogue,
}

impl Link {
    /// The signals that a text of this kind names.
    pub fn signals_in(self, text: &str) -> Vec<String> {
        let names = |text: &str| {
            text.split([' ', '\t', '\n', '|', '!'])
                .filter(|name| !name.is_empty())
                .map(String::from)
                .collect::<Vec<_>>()
        };
        match self {
            Self::SendsSignal | Self::NeedsSignals => names(text),
            Self::Dialogue => DialoguePage::all_in(text)
                .iter()
                .flat_map(|page| &page.choices)
                .flat_map(|(_, sent)| names(sent))
                .collect(),
            _ => Vec::new(),
        }
    }
}

impl Class {
    pub const SKIN: &str = "skin";
    /// The property that names the object whose outline becomes [`Entity::points`].
    pub const PATH: &str = "follows";

    /// The text that the objects of a script's class get, which is the name of that class.
    pub const SCRIPT: &str = "talus.script";

    pub fn new(name: &'static str, width: i32, height: i32, help: &'static str) -> Self {
        let footprint = Footprint::Rectangle(Size::new(width, height));
        Self {
            name,
            help,
            icon: None,
            footprint,
            travel: None,
            properties: Vec::new(),
            stands_for: Vec::new(),
            confines_camera: false,
            sprites: Vec::new(),
            is_stretchy: false,
            scripted_as: None,
            plane_sides: None,
            in_jumps: InJumps::Nothing,
        }
    }

    /// Its objects in a level. Those of a built-in class are without those of the scripts that extend it.
    pub fn entities_in<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = &'a Entity> + Clone {
        level.entities_of(self.scripted_as.unwrap_or(self.name)).iter().filter(|entity| self.is_class_of(entity))
    }

    pub fn is_class_of(&self, entity: &Entity) -> bool {
        let script = entity.text(Self::SCRIPT);
        self.name == if script.is_empty() { &entity.class } else { script }
    }

    pub fn icon(self, icon: (Arc<Image>, Rect)) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn in_jumps(self, in_jumps: InJumps) -> Self {
        Self { in_jumps, ..self }
    }

    pub fn stretchy(self) -> Self {
        Self { is_stretchy: true, ..self }
    }

    pub fn standing_for(mut self, archetype: Archetype, property: Option<(&'static str, &'static str)>) -> Self {
        self.stands_for.push((archetype, property));
        self
    }

    fn with(mut self, property: ClassProperty) -> Self {
        self.properties.push(property);
        self
    }

    pub fn property(self, name: &'static str, default: Value, help: &'static str) -> Self {
        self.with(ClassProperty { name, help, default, choices: Vec::new(), link: None })
    }

    pub fn flag(self, name: &'static str, default: bool, help: &'static str) -> Self {
        self.property(name, Value::Flag(default), help)
    }

    pub fn integer(self, name: &'static str, default: i32, help: &'static str) -> Self {
        self.property(name, Value::Integer(default), help)
    }

    /// The first choice is the default.
    pub fn choice(self, name: &'static str, choices: &[&'static str], help: &'static str) -> Self {
        let default = Value::Text(choices.first().copied().unwrap_or_default().into());
        self.with(ClassProperty { name, help, default, choices: choices.into(), link: None })
    }

    pub fn link(self, name: &'static str, link: Link, default: &str, help: &'static str) -> Self {
        self.with(ClassProperty {
            name,
            help,
            default: Value::Text(default.into()),
            choices: Vec::new(),
            link: Some(link),
        })
    }

    /// For a class that is drawn: the project's sprite of the same name shows it, unless an object's `skin` names another.
    pub fn skinned(self) -> Self {
        let name = self.name;
        self.skinned_by(&[(name, None)])
    }

    /// The same, for a class whose sprite depends on one of its properties.
    pub fn skinned_by(self, sprites: &[(&'static str, Option<(&'static str, &'static str)>)]) -> Self {
        let help = "One of the project's sprites, in place of the one for its class";
        Self { sprites: sprites.into(), ..self }.link(Self::SKIN, Link::Sprite, "", help)
    }

    /// The name of the sprite that shows one of its objects, if the project has that.
    pub fn sprite_of<'a>(&self, entity: &'a Entity) -> Option<&'a str> {
        let skin = entity.text(Self::SKIN);
        if !skin.is_empty() {
            return Some(skin);
        }
        let fits = |when: Option<(&str, &str)>| when.is_none_or(|(property, value)| entity.text(property) == value);
        self.sprites.iter().find(|(_, when)| fits(*when)).map(|(name, _)| *name).filter(|_| entity.sprite().is_none())
    }

    /// Adds `follows`, `period`, `wait_ticks`, `eases` and `head_start`.
    pub fn follows_a_path(self) -> Self {
        let help = "A path that its middle follows there and back, or a polygon that it goes round";
        self.property(Self::PATH, Value::Object(0), help)
            .integer("period", 240, "Ticks for the whole way until it is back, without its waits")
            .integer("wait_ticks", 0, "How long it waits at each end, or at each point of its path")
            .flag("eases", true, "It slows down before it stops or turns back")
            .integer("head_start", 0, "How far along its way it starts, in percent")
    }

    /// Adds `travel_x` and `travel_y`, for a straight way that needs no path, and all that [`Self::follows_a_path`] does.
    pub fn travels(self, across: i32) -> Self {
        Self { travel: Some(["travel_x", "travel_y"]), ..self }
            .integer("travel_x", across, "Pixels to the right at the far end")
            .integer("travel_y", 0, "Pixels down at the far end")
            .follows_a_path()
    }
}
