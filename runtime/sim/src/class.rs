//! A class of objects, as a game describes it to the editor.

use crate::{Archetype, Image, Rect, Size, Value};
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
    /// Any number of names, with spaces between.
    NeedsSignals,
    GivesItem,
    NeedsItem,
    /// Exactly two objects share the name.
    Pair,
}

impl Class {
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
        }
    }

    pub fn icon(self, icon: (Arc<Image>, Rect)) -> Self {
        Self { icon: Some(icon), ..self }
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

    /// Adds `travel_x`, `travel_y` and `period`.
    pub fn travels(self, across: i32) -> Self {
        Self { travel: Some(["travel_x", "travel_y"]), ..self }
            .integer("travel_x", across, "Pixels to the right at the far end")
            .integer("travel_y", 0, "Pixels down at the far end")
            .integer("period", 240, "Ticks for the way there and back")
    }
}
