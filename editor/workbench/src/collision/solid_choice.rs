//! The ways in which someone else's map may mark what is solid, and taking one up.

use super::SOLID_PROPERTY;
use crate::{Baked, Edit};
use std::collections::BTreeMap;
use talus_document::{LayerKind, NodeId};

const TELLING_WORDS: [&str; 8] = ["colli", "solid", "ground", "wall", "block", "platform", "terrain", "floor"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SolidMeaning {
    /// Tiles that have this property set.
    Property(String),
    Layer(NodeId),
}

#[derive(Clone, Debug)]
pub struct SolidChoice {
    pub meaning: SolidMeaning,
    pub name: String,
    /// How many cells or objects it covers.
    pub count: u64,
    pub is_objects: bool,
}

impl Baked {
    pub fn has_anything_solid_to_choose(&self) -> bool {
        self.map
            .layers
            .iter()
            .any(|layer| layer.grid().is_some_and(|grid| !grid.is_empty()) || self.objects_in(layer.id()).len() > 1)
    }

    /// The likeliest first.
    pub fn solid_choices(&self) -> Vec<SolidChoice> {
        let (mut choices, mut properties) = (Vec::new(), BTreeMap::<String, u64>::new());
        for layer in self.map.layers.iter().filter(|layer| !layer.look.has_parallax()) {
            let uses = self.uses_in(layer.id());
            for (tile, count) in &uses {
                let node = self.tiles.find(*tile).and_then(|(sheet, id)| sheet.tileset.tiles.get(&id));
                for property in node
                    .iter()
                    .flat_map(|tile| tile.node.properties())
                    .filter(|property| property.is_true() && property.kind() != "int")
                {
                    *properties.entry(property.name().into()).or_default() += count;
                }
            }
            let is_objects = matches!(layer.kind, LayerKind::Objects { .. });
            let areas = self.objects_in(layer.id()).iter().filter(|placed| placed.object.encloses_area());
            let count = uses.iter().map(|(_, count)| count).sum::<u64>() + areas.count() as u64;
            if count > 0 {
                choices.push(SolidChoice {
                    meaning: SolidMeaning::Layer(layer.id()),
                    name: layer.name().into(),
                    count,
                    is_objects,
                });
            }
        }
        let properties = properties.into_iter().map(|(name, count)| SolidChoice {
            meaning: SolidMeaning::Property(name.clone()),
            name,
            count,
            is_objects: false,
        });
        choices.splice(0..0, properties);
        choices.sort_by_key(|choice| {
            let name = choice.name.to_lowercase().replace("background", "").replace("foreground", "");
            TELLING_WORDS.iter().position(|word| name.contains(word)).unwrap_or(TELLING_WORDS.len())
        });
        choices
    }

    /// Tiles that have a shape keep it; the others that `meaning` names become full.
    pub fn make_solid(&self, edit: &mut Edit, meaning: &SolidMeaning) {
        let Some(root) = edit.root(&self.path) else { return };
        match meaning {
            SolidMeaning::Property(name) => root.set_property(SOLID_PROPERTY, "string", name),
            SolidMeaning::Layer(id) => root
                .find_mut(*id)
                .into_iter()
                .for_each(|layer| layer.set_property("collision", "string", "shapes_or_full")),
        }
    }
}
