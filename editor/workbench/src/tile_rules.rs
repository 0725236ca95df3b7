//! What one tile says about its collision and its role, with all that it inherits.

use crate::collision::{Heightmaps, LayerCollision, Solidity, angle_in, role_in};
use crate::files::Versions;
use crate::{Files, Problem, Schema, Scope};
use std::path::Path;
use std::sync::Arc;
use talus_document::{Error, Kind, Object, Tileset};
use talus_sim::{Angle, Role, Size};

/// One of a tile's collision shapes from Tiled, with its template filled in.
#[derive(Clone)]
pub(crate) struct Outline {
    pub(crate) object: Object,
    pub(crate) solidity: Option<Solidity>,
}

#[derive(Clone, Default)]
pub(crate) struct TileRules {
    pub(crate) solidity: Option<Solidity>,
    pub(crate) angle: Option<Angle>,
    pub(crate) role: Option<Role>,
    /// About a role that Talus does not know.
    pub(crate) warning: Option<Problem>,
    /// In place of its layer's. Only a rule of the project gives a tile one.
    pub(crate) collision: Option<LayerCollision>,
    pub(crate) heightmaps: Option<Heightmaps>,
    pub(crate) outlines: Vec<Outline>,
}

/// Reads the tiles of one tileset.
pub(crate) struct TileReader<'a> {
    pub(crate) files: &'a mut Files,
    pub(crate) schema: &'a Schema,
    pub(crate) tileset: &'a Tileset,
    pub(crate) file: &'a Path,
    /// The templates that tiles' shapes are instances of.
    pub(crate) templates: Versions,
}

impl TileReader<'_> {
    /// `size` is the tile's, if that is known.
    pub(crate) fn read(&mut self, id: u32, size: Option<Size>) -> Result<TileRules, Error> {
        let scope = Scope::of_tile(self.schema, self.tileset, id, self.file);
        let role = role_in(&scope);
        let mut rules = TileRules {
            solidity: Solidity::read(&scope)?,
            angle: angle_in(&scope)?,
            role: role.as_ref().ok().copied().flatten(),
            warning: role.err().map(|problem| *problem),
            collision: LayerCollision::read(&scope.only_rules())?,
            ..TileRules::default()
        };
        let Some(tile) = self.tileset.tiles.get(&id) else { return Ok(rules) };
        if let Some(size) = size {
            // A class can give all of its tiles one shape.
            let of_class = self.schema.defaults_of(tile.node.class());
            for node in [&tile.node].into_iter().chain(of_class) {
                let read = Heightmaps::read(node, size).map_err(|fault| fault.in_file(self.file))?;
                rules.heightmaps = rules.heightmaps.or(read);
            }
        }
        for shape in &tile.shapes {
            let object = self.filled_in(shape)?;
            let solidity = Solidity::read(&Scope::of_node(self.schema, &object.node, self.file))?;
            rules.outlines.push(Outline { object, solidity });
        }
        Ok(rules)
    }

    fn filled_in(&mut self, shape: &Object) -> Result<Object, Error> {
        let Some(source) = shape.node.get("template").filter(|source| !source.is_empty()) else {
            return Ok(shape.clone());
        };
        let path = self.files.find(self.file, source, &mut Vec::new());
        let unusable = |cause: &str| {
            shape.node.fault(format!("the template \"{source}\" cannot be used: {cause}")).in_file(self.file)
        };
        let template = self.files.document(&path, Kind::Template).map_err(|error| unusable(&error.cause))?;
        self.templates.insert(path, talus_document::File::Tiled(template.clone()));
        let object = template.root().child("object").ok_or_else(|| unusable("it has no object"))?;
        Object::read(&Arc::new(shape.node.filled_from(object))).map_err(|fault| fault.in_file(self.file))
    }
}
