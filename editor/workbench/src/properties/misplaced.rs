//! Finding Talus's properties on things where they have no effect.

use super::Schema;
use super::table::{self, ANGLE, Declared, FOREGROUND, Owner};
use crate::{Baked, Problem};
use std::collections::BTreeMap;
use std::path::Path;
use talus_document::{Node, Property};

struct Search<'a> {
    schema: &'a Schema,
    /// The tile property that the map makes solid, which therefore has an effect.
    solid_property: Option<&'a str>,
    /// By file and message: the first place, and how many there are.
    found: BTreeMap<(&'a Path, String), (Problem, usize)>,
}

impl<'a> Search<'a> {
    /// Another game may use the name too. So only a value that Talus knows counts, and not one that asks for nothing.
    fn is_meant_for_talus(&self, declared: &Declared, property: Property) -> bool {
        let text = self.schema.text_of(property);
        let declared = self.schema.completed(declared);
        match declared.choice_named(&text) {
            Some(index) => index > 0 && !text.eq_ignore_ascii_case("false"),
            None => declared.choices.is_empty() && declared.name != ANGLE.name && !text.is_empty(),
        }
    }

    /// `why_not` says why a property has no effect on `node`, if it has none.
    fn look_at(&mut self, node: &Node, file: &'a Path, why_not: impl Fn(&Declared) -> Option<String>) {
        for property in node.properties() {
            if let Some(declared) = table::named(property.name())
                && self.is_meant_for_talus(declared, property)
                && let Some(place) = why_not(declared)
            {
                let message = format!("`{}` has no effect on {place}", declared.name);
                let first = || (Problem::warning(file, &message).on(property.0), 0);
                self.found.entry((file, message.clone())).or_insert_with(first).1 += 1;
            }
        }
    }

    fn look_at_tilesets(&mut self, baked: &'a Baked) {
        let schema = self.schema;
        let solid_property = self.solid_property;
        let is_put_to_use = |declared: &Declared| {
            solid_property.is_some_and(|name| name.eq_ignore_ascii_case(declared.name))
                || schema.rule_of_mark(declared.name).is_some()
        };
        for sheet in baked.tiles.sheets() {
            let file = &sheet.key.file;
            self.look_at(&sheet.tileset.node, file, |declared| wrong_owner(declared, Owner::Tileset));
            for tile in sheet.tileset.tiles.values() {
                self.look_at(&tile.node, file, |declared| {
                    wrong_owner(declared, Owner::Tile).filter(|_| !is_put_to_use(declared))
                });
                for shape in &tile.shapes {
                    self.look_at(&shape.node, file, |declared| wrong_owner(declared, Owner::TileShape));
                }
            }
        }
    }
}

fn with_article(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['i', 'o']) { "an" } else { "a" })
}

fn wrong_owner(declared: &Declared, owner: Owner) -> Option<String> {
    let right: Vec<_> = declared.owners.iter().map(|owner| with_article(owner.name())).collect();
    (!declared.owners.contains(&owner))
        .then(|| format!("{}; it belongs on {}", with_article(owner.name()), right.join(" or ")))
}

/// One warning for each kind of mistake in each file.
pub(crate) fn misplaced_properties(baked: &Baked) -> Vec<Problem> {
    let schema = baked.schema();
    let file = &baked.path;
    let mut search = Search { schema, solid_property: baked.solid_property(), found: BTreeMap::new() };
    search.look_at(&baked.map.node, file, |declared| wrong_owner(declared, Owner::Map));
    for layer in &baked.map.layers {
        search.look_at(&layer.node, file, |declared| {
            let is_about_touching = declared.name != FOREGROUND.name;
            let for_parallax = (layer.look.has_parallax() && is_about_touching).then(|| "a layer with parallax".into());
            wrong_owner(declared, Owner::of_layer(&layer.node)).or(for_parallax)
        });
    }
    for (_, placed) in baked.objects() {
        let class = schema.catalogue.classes.iter().find(|class| class.name.eq_ignore_ascii_case(placed.class()));
        search.look_at(&placed.object.node, file, |declared| match class {
            Some(class) if class.properties.iter().any(|own| own.name == declared.name) => None,
            Some(class) => Some(format!("an object of class `{}`", class.name)),
            None => wrong_owner(declared, Owner::Object),
        });
    }
    search.look_at_tilesets(baked);
    let counted = |(mut problem, count): (Problem, usize)| {
        if count > 1 {
            problem.message += &format!(" (in this place and {} more)", count - 1);
        }
        problem
    };
    search.found.into_values().map(counted).collect()
}
