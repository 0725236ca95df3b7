//! The properties that Talus reads on Tiled's own things. Baking, the inspector, `talus check`, the classes written for
//! Tiled and the manual's table all go by this.

use talus_sim::Catalogue;

/// What a property can be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    Map,
    Tileset,
    Tile,
    /// One of the collision shapes that a tile has from Tiled.
    TileShape,
    Object,
    TileLayer,
    ObjectLayer,
    ImageLayer,
    Group,
}

impl Owner {
    pub fn name(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Tileset => "tileset",
            Self::Tile => "tile",
            Self::TileShape => "tile's shape",
            Self::Object => "object",
            Self::TileLayer => "tile layer",
            Self::ObjectLayer => "object layer",
            Self::ImageLayer => "image layer",
            Self::Group => "group",
        }
    }

    pub fn of_layer(layer: &talus_document::Node) -> Self {
        match layer.tag() {
            "layer" => Self::TileLayer,
            "objectgroup" => Self::ObjectLayer,
            "imagelayer" => Self::ImageLayer,
            _ => Self::Group,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Declared<'a> {
    pub name: &'static str,
    pub label: &'static str,
    pub owners: &'static [Owner],
    /// Tiled's name for its type.
    pub kind: &'static str,
    /// Each value that it may have, with its label. The first is the default. Empty allows any.
    pub choices: &'a [(&'static str, &'static str)],
    /// Other words for some of those values, which other games use.
    pub synonyms: &'static [(&'static str, &'static str)],
    pub help: &'static str,
}

impl Declared<'_> {
    const fn new(
        name: &'static str,
        label: &'static str,
        owners: &'static [Owner],
        kind: &'static str,
        help: &'static str,
    ) -> Self {
        Self { name, label, owners, kind, choices: &[], synonyms: &[], help }
    }

    const fn one_of(self, choices: &'static [(&'static str, &'static str)]) -> Self {
        Self { choices, ..self }
    }

    const fn also(self, synonyms: &'static [(&'static str, &'static str)]) -> Self {
        Self { synonyms, ..self }
    }

    /// The index of the choice that `text` names. Letter case, spaces, hyphens and underscores do not matter.
    pub fn choice_named(&self, text: &str) -> Option<usize> {
        let letters = |word: &str| word.to_ascii_lowercase().replace([' ', '-', '_'], "");
        let text = letters(text);
        let synonym = self.synonyms.iter().find(|(word, _)| *word == text);
        let text = synonym.map_or(text, |(_, meant)| letters(meant));
        self.choices.iter().position(|(word, _)| letters(word) == text)
    }

    /// The words of its choices, for a message.
    pub fn listed_choices(&self) -> String {
        self.choices.iter().map(|(word, _)| *word).collect::<Vec<_>>().join(", ")
    }
}

use Owner::{Group, ImageLayer, Map, Object, ObjectLayer, Tile, TileLayer, TileShape, Tileset};

const FLAG_WORDS: &[(&str, &str)] = &[("1", "true"), ("yes", "true"), ("0", "false"), ("no", "false")];

pub const COLLISION: Declared = Declared::new(
    "collision",
    "Collision",
    &[TileLayer, ObjectLayer, Group],
    "string",
    "What of its tiles and shapes is solid",
)
.one_of(&[
    ("shapes", "Tiles' shapes"),
    ("shapes_or_full", "Shapes, else full"),
    ("shapes_or_art", "Shapes, else outlines"),
    ("art", "Pixels of the art"),
    ("full", "Whole cells"),
    ("none", "None"),
])
.also(&[("true", "shapes_or_full"), ("false", "none")]);

pub const SOLID: Declared = Declared::new(
    "solid",
    "Solid",
    &[TileLayer, ObjectLayer, Group],
    "bool",
    "`true` means `collision = shapes_or_full`",
)
.one_of(&[("false", "No"), ("true", "Yes")])
.also(FLAG_WORDS);

pub const SOLIDITY: Declared = Declared::new(
    "solidity",
    "Solidity",
    &[TileShape, Tile, Object, TileLayer, ObjectLayer, Group],
    "string",
    "Whether its shape stops the player from every side, only from above, or not at all",
)
.one_of(&[("solid", "Solid"), ("one_way", "One-way"), ("none", "None")]);

/// Its choices are the game's: see [`Schema::completed`](super::Schema::completed).
pub const ROLE: Declared =
    Declared::new("role", "Role", &[Tile, TileLayer, Group], "string", "What its tiles do in the game");

/// No role, and then the game's roles in their order.
pub(super) fn role_choices(catalogue: &Catalogue) -> Vec<(&'static str, &'static str)> {
    [("none", "None")].into_iter().chain(catalogue.roles.iter().map(|role| (role.name, role.label))).collect()
}

pub const PLANE: Declared = Declared::new(
    "plane",
    "Plane",
    &[TileLayer, ObjectLayer, Group],
    "string",
    "The plane that it is solid on. Players start on `a`",
)
.one_of(&[("both", "Both"), ("a", "A"), ("b", "B")]);

pub const FOREGROUND: Declared = Declared::new(
    "foreground",
    "Drawn",
    &[TileLayer, ObjectLayer, ImageLayer, Group],
    "bool",
    "`true` draws it over the players",
)
.one_of(&[("false", "Behind players"), ("true", "Over players")])
.also(FLAG_WORDS);

pub const ANGLE: Declared = Declared::new(
    "angle",
    "Own angle",
    &[Tile],
    "float",
    "Degrees, in place of the angle derived from the shape. It follows flips",
);

pub const COLLISION_IMAGE: Declared = Declared::new(
    "collision_image",
    "Collision image",
    &[Tileset],
    "file",
    "A picture laid out like the tileset, whose alpha gives shapes",
);

pub const SOLID_PROPERTY: Declared = Declared::new(
    "solid_property",
    "Solid property",
    &[Map],
    "string",
    "Names a tile property. Tiles that have it set, and no shape, are full blocks",
);

pub const HEIGHTMAPS: [Declared; 4] = [
    Declared::new("heightmap.top", "Top", &[Tile], "string", "Its shape, seen from above"),
    Declared::new("heightmap.bottom", "Bottom", &[Tile], "string", "Its shape, seen from below"),
    Declared::new("heightmap.left", "Left", &[Tile], "string", "Its shape, seen from the left"),
    Declared::new("heightmap.right", "Right", &[Tile], "string", "Its shape, seen from the right"),
];

pub const ALL: &[&Declared] = &[
    &COLLISION,
    &SOLID,
    &SOLIDITY,
    &ROLE,
    &PLANE,
    &FOREGROUND,
    &HEIGHTMAPS[0],
    &HEIGHTMAPS[1],
    &HEIGHTMAPS[2],
    &HEIGHTMAPS[3],
    &ANGLE,
    &COLLISION_IMAGE,
    &SOLID_PROPERTY,
];

/// In any letter case.
pub fn named(name: &str) -> Option<&'static Declared<'static>> {
    ALL.iter().copied().find(|declared| declared.name.eq_ignore_ascii_case(name.trim()))
}

pub fn of_owner(owner: Owner) -> impl Iterator<Item = &'static Declared<'static>> {
    ALL.iter().copied().filter(move |declared| declared.owners.contains(&owner))
}
