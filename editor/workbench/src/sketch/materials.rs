//! The tiles that sketches are painted with. A *material* is the class of such a tile.

use crate::automap::{MATCH_TYPE, Special};
use crate::project::{Blockout, MATERIAL_COLORS};
use crate::{Mask, Project, Sheet, Solidity};
use std::path::PathBuf;
use talus_document::Error;
use talus_sim::{Flip, Gid, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Material {
    pub name: String,
    /// The ids of its tiles. The first is its block.
    pub tiles: Vec<u32>,
}

/// A shape that a material has, with one of the tiles and flips that give it. Its gid counts from 1.
pub(super) struct Form {
    pub(super) gid: Gid,
    pub(super) mask: Mask,
    pub(super) is_one_way: bool,
}

pub(super) fn material_of(sheet: &Sheet, id: u32) -> Option<&str> {
    Some(sheet.tileset.tiles.get(&id)?.node.class()).filter(|class| !class.is_empty())
}

pub fn materials_of(sheet: &Sheet) -> Vec<Material> {
    let mut materials = Vec::<Material>::new();
    for id in sheet.tileset.tiles.keys().copied() {
        let Some(name) = material_of(sheet, id) else { continue };
        match materials.iter_mut().find(|material| material.name == name) {
            Some(material) => material.tiles.push(id),
            None => materials.push(Material { name: name.into(), tiles: vec![id] }),
        }
    }
    materials
}

impl Material {
    /// Every shape that it has, each once. Its block comes first.
    pub(super) fn forms(&self, sheet: &Sheet) -> Vec<Form> {
        let cell = sheet.tileset.tile_size;
        let mut forms =
            vec![Form { gid: Gid(self.tiles[0] + 1), mask: Mask::from_fn(cell, |_| true), is_one_way: false }];
        let flips = [Flip::NONE, Flip::HORIZONTAL].into_iter().chain(Flip::ALL);
        for flip in flips.filter(|flip| flip.size(cell) == cell) {
            for id in &self.tiles {
                let Some(shape) = sheet.own_shape(*id) else { continue };
                let mask = shape.heightmaps.to_mask().flipped(flip);
                let is_one_way = sheet.solidity(*id) == Solidity::OneWay;
                let is_upright = !flip.vertical && !flip.diagonal;
                if (is_upright || !is_one_way)
                    && !forms.iter().any(|form| form.mask == mask && form.is_one_way == is_one_way)
                {
                    forms.push(Form { gid: Gid(id + 1).flipped(flip), mask, is_one_way });
                }
            }
        }
        forms
    }
}

impl Project {
    /// The project's tileset for sketches with cells of this size. It is written if there is none.
    pub(crate) fn sketch_tileset(&self, cell: Size) -> Result<PathBuf, Error> {
        let path = self.folder.join("rules").join(format!("sketch-{}x{}.tsx", cell.width, cell.height));
        if !path.exists() {
            let mut blockout = Blockout::new(cell, &MATERIAL_COLORS);
            // The first marks a cell whose art has been erased by hand, so it must not be seen.
            let [blank, ground] = blockout.spare_tiles();
            blockout.draw(ground, |at| Special::Ground.pixel(at, cell));
            blockout.write(&path, |tileset| {
                for (id, special) in [(blank, Special::Empty), (ground, Special::Ground)] {
                    tileset.change_tile(id, |tile| tile.set_property(MATCH_TYPE, "string", special.name()));
                }
            })?;
        }
        Ok(path)
    }
}
