//! Sketch layers. A *sketch* says what the ground is and collides; rules derive the art from it, into ordinary layers.
//!
//! The art of a cell is a function of the sketch near it, the seed and the cell's place. So dressing only what an edit
//! is near gives the same as dressing the whole map afresh.

mod dress;
mod follow;
mod layouts;
mod learn;
mod materials;
mod shapes;
mod slope_art;
mod theme;
mod wizard;

pub use follow::{ArtCheck, Redress};
pub(crate) use follow::{Dressing, TooSlow};
pub use layouts::Layout;
pub use materials::{Material, materials_of};
pub use theme::Maker;
pub(crate) use theme::Theme;
pub use wizard::ThemeDraft;
pub(crate) use wizard::blank_theme;

use talus_document::{Layer, Map, Node};
use talus_sim::Grid;

/// The properties of a sketch layer. Its name is what the layers of its art know it by.
pub(crate) const NAME: &str = "sketch.name";
pub(crate) const RULES: &str = "sketch.rules";
pub(crate) const SEED: &str = "sketch.seed";
/// Set while its art is another program's, which is then replaced only near what is painted.
pub(crate) const KEEPS_ART: &str = "sketch.keeps_art";
/// On a layer of art: the sketch's name, a slash, and the name of the rules' output.
pub(crate) const OUTPUT: &str = Node::DERIVED;
/// The same, on a layer of tiles that are placed by hand in place of that art.
pub(crate) const BY_HAND: &str = "sketch.by_hand";

#[derive(Clone)]
pub struct Sketch {
    pub layer: Layer,
    pub name: String,
    /// The path of its rule map or list, from the map.
    pub rules: Option<String>,
    pub seed: i32,
    pub keeps_art: bool,
}

fn value_of<'a>(layer: &'a Layer, property: &str) -> Option<&'a str> {
    layer.grid()?;
    Some(layer.node.property(property)?.value()).filter(|value| !value.is_empty())
}

impl Sketch {
    pub fn all_in(map: &Map) -> Vec<Self> {
        let read = |layer: &Layer| {
            Some(Self {
                name: value_of(layer, NAME)?.into(),
                rules: value_of(layer, RULES).map(String::from),
                seed: value_of(layer, SEED).and_then(|seed| seed.trim().parse().ok()).unwrap_or(0),
                keeps_art: layer.node.property(KEEPS_ART).is_some_and(|property| property.is_true()),
                layer: layer.clone(),
            })
        };
        map.layers.iter().filter_map(read).collect()
    }

    pub(crate) fn cells(&self) -> Grid {
        self.layer.grid().cloned().unwrap_or_default()
    }

    /// The output that `layer` is for, if it has `property` with this sketch's name.
    fn output_of<'a>(&self, layer: &'a Layer, property: &str) -> Option<&'a str> {
        value_of(layer, property)?.strip_prefix(&self.name)?.strip_prefix('/')
    }

    /// Whether `layer` is this sketch, or holds its art.
    pub fn owns(&self, layer: &Layer) -> bool {
        layer.id() == self.layer.id()
            || [OUTPUT, BY_HAND].iter().any(|property| self.output_of(layer, property).is_some())
    }

    pub fn set_seed(layer: &mut Node, seed: i32) {
        layer.set_property(SEED, "int", &seed.to_string());
    }
}

/// Whether a map or a group has a layer that is a sketch or its art. It does not look at any object.
fn has_sketch_layers(parent: &Node) -> bool {
    parent.children.iter().any(|child| match child.tag() {
        "group" => has_sketch_layers(child),
        "layer" => child.property(NAME).is_some() || child.property(OUTPUT).is_some(),
        _ => false,
    })
}
