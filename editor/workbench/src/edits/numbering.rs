//! The numbers that tiles have in a map, which change when its tilesets do.

use crate::{Baked, Edit, Sheet, Slot, Tiles};
use std::sync::Arc;
use talus_document::{Node, NodeId, ObjectShape, change_gids, relative_path, resolve_path};
use talus_sim::Gid;

impl Tiles {
    /// Moves the tilesets after the one with `index` up, if its first `count` tiles would reach into them.
    pub(crate) fn make_room(&mut self, root: &mut Node, index: usize, count: u32) -> Option<()> {
        let Some(next) = self.0.get(index + 1).map(|next| next.first_gid) else { return Some(()) };
        let lack = (self.0[index].first_gid + count).saturating_sub(next);
        if lack > 0 {
            change_gids(root, |gid| {
                if gid.tile() >= next { gid.with_tile((gid.tile() + lack).min(Gid::MAX_TILE)) } else { gid }
            });
            for slot in &mut self.0[index + 1..] {
                slot.first_gid += lack;
                root.find_mut(slot.node.id())?.set("firstgid", slot.first_gid);
            }
        }
        Some(())
    }

    /// The number of a tile in the map `root`, which is the file `path`. Its tileset gets a slot here if it has none.
    pub(crate) fn number(&mut self, sheet: &Arc<Sheet>, id: u32, (path, root): (&std::path::Path, &Node)) -> Gid {
        let index = self.index_of(sheet).unwrap_or_else(|| {
            let first_gid = self.first_free_gid(root);
            self.0.push(Slot::of(first_gid, Arc::new(sheet.reference_in(path, first_gid)), sheet.clone()));
            self.0.len() - 1
        });
        Gid(self.0[index].first_gid + id)
    }

    /// The slot of this tileset, or of a copy that another map embeds.
    pub(crate) fn index_of(&self, sheet: &Sheet) -> Option<usize> {
        let look = |sheet: &Sheet| {
            let image = sheet.tileset.image.as_ref().map(|image| resolve_path(&sheet.key.file, image.name()));
            (
                sheet.tileset.name().to_owned(),
                image,
                sheet.tileset.tile_size,
                sheet.tileset.margin,
                sheet.tileset.spacing,
                sheet.id_limit(),
            )
        };
        let position =
            |is_it: &dyn Fn(&Sheet) -> bool| self.0.iter().position(|slot| slot.sheet.as_deref().is_some_and(is_it));
        position(&|own| own.key == sheet.key)
            .or_else(|| position(&|own| own.is_embedded() && sheet.is_embedded() && look(own) == look(sheet)))
    }
}

impl Sheet {
    pub fn is_embedded(&self) -> bool {
        self.tileset.node.get("firstgid").is_some()
            && talus_document::Kind::of_path(&self.key.file) != Some(talus_document::Kind::Tileset)
    }

    /// The element by which `file` uses this tileset.
    pub(crate) fn reference_in(&self, file: &std::path::Path, first_gid: u32) -> Node {
        if !self.is_embedded() {
            return Node::new("tileset")
                .with("firstgid", first_gid)
                .with("source", relative_path(file, &self.key.file));
        }
        let mut copy = self.tileset.node.duplicate().with("firstgid", first_gid);
        copy.rebase_paths(&self.key.file, file);
        copy
    }
}

impl Baked {
    /// Makes sure that the map has these tilesets, each with room for a count of tiles, and returns their first gids.
    /// This may renumber the map, so do it first, and then read cells from the edit.
    pub(crate) fn adopt(&self, edit: &mut Edit, wanted: &[(Arc<Sheet>, u32)]) -> Option<Vec<u32>> {
        let root = edit.root(&self.path)?;
        let mut tiles = self.tiles.clone();
        let mut indices = Vec::new();
        for (sheet, count) in wanted {
            let index = tiles.index_of(sheet).unwrap_or_else(|| {
                let first_gid = self.first_free_gid(&tiles);
                let place = root.add(sheet.reference_in(&self.path, first_gid));
                tiles.0.push(Slot::of(first_gid, root.children[place].clone(), sheet.clone()));
                tiles.0.len() - 1
            });
            tiles.make_room(root, index, *count)?;
            indices.push(index);
        }
        indices
            .into_iter()
            .zip(wanted)
            .map(|(index, (_, count))| Some(tiles.0[index].first_gid).filter(|first| first + count <= Gid::MAX_TILE))
            .collect()
    }

    /// Also above the cells of a tileset that is missing.
    fn first_free_gid(&self, tiles: &Tiles) -> u32 {
        let cells = self.map.layers.iter().flat_map(|layer| self.uses_in(layer.id())).map(|(tile, _)| tile);
        let objects = self.objects().filter_map(|(_, placed)| {
            if let ObjectShape::Tile(gid) = placed.object.shape { Some(gid.tile()) } else { None }
        });
        let ends =
            tiles.0.iter().map(|slot| slot.first_gid + slot.sheet.as_ref().map_or(1, |sheet| sheet.id_limit().max(1)));
        cells.chain(objects).map(|tile| tile + 1).chain(ends).max().unwrap_or(1)
    }

    /// With every cell and object that uses it. `slot` names the map's `tileset` element.
    pub fn remove_tileset(&self, edit: &mut Edit, slot: NodeId) {
        if let Some(root) = edit.root(&self.path) {
            change_gids(root, |gid| {
                if self.tiles.slot_of(gid.tile()).is_some_and(|own| own.node.id() == slot) { Gid::EMPTY } else { gid }
            });
            root.take(slot);
        }
    }
}
