//! All that a game declares about itself. The editor, the project's files and the menus know a game only by this.

use crate::{
    Buttons, Class, Content, Entity, Level, Link, Media, Parameter, Role, ScriptFile, ScriptReader, ScriptWord,
    Settings,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Catalogue {
    /// The object classes that designers can place.
    pub classes: Vec<Class>,
    /// The game's own keys of `talus.toml`: see [`parameters!`](crate::parameters).
    pub parameters: Vec<Parameter>,
    /// What tiles can do. A [`Role`] is an index of this.
    pub roles: Vec<TileRole>,
    /// Those after the five that move a body. [`Buttons::declared`] gives each one's bit by its index.
    pub buttons: Vec<Button>,
    /// What the game keeps in [`Progress::values`](crate::Progress::values).
    pub saved: Vec<SavedField>,
    /// What the game counts, for achievements.
    pub counts: Vec<&'static str>,
    /// The names that traces give to [`PlayerReport::meters`](crate::PlayerReport::meters).
    pub meters: Vec<&'static str>,
    /// The items that give an ability. Any other item is a key.
    pub abilities: Vec<&'static str>,
    /// Each effect's name, and the WAV or Ogg file that plays unless the project has its own.
    pub sounds: Vec<(&'static str, &'static [u8])>,
    /// The key and the label of each time at which music plays, apart from the title and each map.
    pub occasions: Vec<(&'static str, &'static str)>,
    /// Each state of a project's own character, and the one that shows if it has no frames. The first is `idle`.
    pub character_states: Vec<(&'static str, &'static str)>,
    /// The same for a project's other sprites.
    pub sprite_states: Vec<(&'static str, &'static str)>,
    /// The names of the things that are no objects, such as shots and dust, and can have a project's own sprite.
    pub sprites: Vec<&'static str>,
    /// The roles that change how a body moves, each with the [`MovementChanges`](crate::MovementChanges) that hold unless
    /// the project gives others.
    pub surfaces: Vec<(&'static str, &'static str)>,
    /// Sets of values for `[movement] preset`.
    pub presets: Vec<MovementPreset>,
    /// The names of the values that a HUD can show.
    pub values: Vec<&'static str>,
    /// The texts that the game's code shows: see [`words!`](crate::words).
    pub words: Vec<&'static str>,
    /// The signals that are sent, and the items that are given, apart from any object's properties.
    pub signals: Vec<&'static str>,
    pub given_items: Vec<&'static str>,
    /// Buttons that bring a player to the checkpoint, if they are held for so many ticks.
    pub recall: Option<(Buttons, u32)>,
    /// The interface that it offers to scripts.
    pub script_words: Vec<ScriptWord>,
    /// A game without one runs no scripts.
    #[serde(skip)]
    pub script_reader: Option<Arc<dyn ScriptReader>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MovementPreset {
    pub name: &'static str,
    pub help: &'static str,
    /// Each with its section and its key.
    pub values: Vec<(&'static str, &'static str, i32)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileRole {
    /// The value of a tile's `role` property.
    pub name: &'static str,
    pub label: &'static str,
    /// Whether its tiles collide as others do.
    pub is_solid: bool,
    /// Whether play can take its tiles away for good.
    pub is_removable: bool,
    /// What such a tile is when it is placed as an object.
    pub as_object: Option<Archetype>,
}

/// A kind of thing that most platformers have. It says which class stands in for another game's object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Archetype {
    Checkpoint,
    Collectible,
    DangerZone,
    Exit,
    Flyer,
    Health,
    Saw,
    Spikes,
    Spring,
    Walker,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Button {
    /// One word, for inputs files.
    pub name: &'static str,
    /// For the first player's keys, the second player's, and gamepads: the controls' names, with spaces between.
    pub controls: [&'static str; 3],
    /// The key of a parameter. While that is 0, no item of that name lies in a level and no script names the button,
    /// menus leave it out.
    pub needs: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedField {
    /// It also stands for each name that goes on from it after a colon, as `best:caves.tmx` does from `best`.
    pub name: &'static str,
    /// Whether it outlasts starting over, as a best time does.
    pub is_lasting: bool,
}

impl Catalogue {
    /// The engine's, and then the game's.
    pub fn all_parameters(&self) -> impl Iterator<Item = &Parameter> {
        let engines: [&[Parameter]; 4] = Settings::PARAMETERS;
        engines.into_iter().flatten().chain(&self.parameters)
    }

    pub fn parameters_in<'a>(&'a self, section: &'a str) -> impl Iterator<Item = &'a Parameter> {
        self.all_parameters().filter(move |parameter| parameter.section == section)
    }

    pub fn parameter(&self, section: &str, key: &str) -> Option<&Parameter> {
        self.all_parameters().find(|parameter| (parameter.section, parameter.key) == (section, key))
    }

    /// The sections of `talus.toml` that have parameters: the game's in its order, and then the rest of the engine's.
    pub fn sections(&self) -> Vec<&'static str> {
        let mut sections = Vec::new();
        for parameter in self.parameters.iter().chain(self.all_parameters()) {
            if !sections.contains(&parameter.section) {
                sections.push(parameter.section);
            }
        }
        sections
    }

    /// The keys of `[music]` that are not maps, each with its label.
    pub fn all_occasions(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.occasions.iter().copied().chain([(Media::TITLE, "Title screen")])
    }

    /// The values that the screen of this name can show. The title and the pause screen are drawn outside the game.
    pub fn values_on(&self, screen: &str) -> Vec<&'static str> {
        let own = if matches!(screen, "title" | "pause") { &["title"] } else { &self.values[..] };
        [own, &self.counts].concat()
    }

    /// Each name under which a project's sprite replaces a built-in picture.
    pub fn sprite_slots(&self) -> impl Iterator<Item = &'static str> {
        let of_classes = self.classes.iter().flat_map(|class| &class.sprites).map(|(name, _)| *name);
        // A script that extends a class has that one's sprites.
        let mut seen = BTreeSet::new();
        of_classes.chain(self.sprites.iter().copied()).filter(move |name| seen.insert(*name))
    }

    /// The engine's and then the game's, each with its bit.
    pub fn all_buttons(&self) -> impl Iterator<Item = (&Button, Buttons)> {
        let declared = self.buttons.iter().take(Buttons::MOST_DECLARED);
        Buttons::OF_MOVEMENT.iter().chain(declared).zip((0..).map(|bit| Buttons(1 << bit)))
    }

    /// Whether the button does anything in this game.
    pub fn is_offered(&self, button: &Button, content: &Content) -> bool {
        let Some(needs) = button.needs else { return true };
        let mentions = [format!("\"{}\"", button.name), format!("fn {}(", button.name)];
        let is_scripted = |script: &ScriptFile| mentions.iter().any(|mention| script.source.contains(mention));
        content.media.scripts.iter().any(is_scripted)
            || self.all_parameters().any(|parameter| parameter.key == needs && content.settings.get(parameter) != 0)
            || content.levels.iter().any(|level| self.links(level, Link::GivesItem).any(|(item, _)| item == needs))
    }

    pub fn role(&self, role: Role) -> Option<&TileRole> {
        self.roles.get(usize::from(role.0))
    }

    /// In any letter case.
    pub fn role_named(&self, name: &str) -> Option<Role> {
        (0..=u8::MAX)
            .zip(&self.roles)
            .find(|(_, role)| role.name.eq_ignore_ascii_case(name))
            .map(|(index, _)| Role(index))
    }

    /// The class that stands in for such a thing, and the value that one of its properties then has.
    pub fn stand_in(&self, archetype: Archetype) -> Option<(&Class, Option<(&'static str, &'static str)>)> {
        self.classes.iter().find_map(|class| {
            let (_, property) = class.stands_for.iter().find(|(own, _)| *own == archetype)?;
            Some((class, *property))
        })
    }

    /// Each text that an object of `level` has for such a link, with that object.
    pub fn links<'a>(&'a self, level: &'a Level, link: Link) -> impl Iterator<Item = (&'a str, &'a Entity)> {
        self.classes.iter().flat_map(move |class| {
            let properties = class.properties.iter().filter(move |property| property.link == Some(link));
            properties
                .flat_map(move |property| class.entities_in(level).map(|entity| (entity.text(property.name), entity)))
        })
    }

    /// The abilities, and the keys that lie in the levels.
    pub fn items<'a>(&'a self, content: &'a Content) -> BTreeSet<&'a str> {
        let placed = content.levels.iter().flat_map(|level| self.links(level, Link::GivesItem)).map(|(item, _)| item);
        self.abilities.iter().chain(&self.given_items).copied().chain(placed).collect()
    }
}
