//! The tilesets of a map or a template, and the numbers that their tiles have there.

use crate::files::placeholder;
use crate::{Files, NodeKey, Problem, Sheet};
use std::path::Path;
use std::sync::Arc;
use talus_document::{Error, Node, TilesetRef};
use talus_sim::{Size, TileArt};

#[derive(Clone)]
pub struct Slot {
    pub first_gid: u32,
    /// The `tileset` element in the map.
    pub node: Arc<Node>,
    /// `None` if it could not be read.
    pub sheet: Option<Arc<Sheet>>,
}

impl Slot {
    pub fn name(&self) -> &str {
        self.sheet
            .as_ref()
            .map(|sheet| sheet.tileset.name())
            .filter(|name| !name.is_empty())
            .or(self.node.get("source"))
            .unwrap_or("tileset")
    }
}

/// In order of first gid.
#[derive(Clone, Default)]
pub struct Tiles(pub Vec<Slot>);

impl Tiles {
    /// `older` sheets are reused as far as they still hold.
    pub(crate) fn load(
        files: &mut Files,
        file: &Path,
        references: &[TilesetRef],
        older: &Self,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let slots = references.iter().map(|TilesetRef { first_gid, node }| {
            let known = problems.len();
            let sheet = match node.get("source").filter(|source| !source.is_empty()) {
                Some(source) => {
                    let path = files.find(file, source, problems);
                    Sheet::of_file(files, &path, older.sheets().find(|sheet| sheet.key.file == path)).map_err(|error| {
                        match error.line {
                            Some(_) => error,
                            None => Error {
                                cause: format!("the tileset \"{source}\" cannot be used: {}", error.cause),
                                ..node.fault("").in_file(file)
                            },
                        }
                    })
                }
                None => Sheet::of_node(files, file, node, older.sheets().find(|sheet| sheet.key.node == node.id())),
            };
            problems[known..].iter_mut().for_each(|problem| problem.line = node.line());
            problems
                .extend(sheet.as_ref().map_or_else(|error| vec![error.clone().into()], |sheet| sheet.problems.clone()));
            Slot { first_gid: *first_gid, node: node.clone(), sheet: sheet.ok() }
        });
        Self(slots.collect())
    }

    /// One tileset alone, numbered from 1.
    pub(crate) fn of_sheet(sheet: Arc<Sheet>) -> Self {
        Self(vec![Slot { first_gid: 1, node: sheet.tileset.node.clone(), sheet: Some(sheet) }])
    }

    /// Whether every tile has the same number, art and shape in both.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let identity = |slot: &Slot| (slot.first_gid, slot.sheet.as_ref().map(Arc::as_ptr));
        self.0.iter().map(identity).eq(other.0.iter().map(identity))
    }

    pub fn sheets(&self) -> impl Iterator<Item = &Arc<Sheet>> {
        self.0.iter().filter_map(|slot| slot.sheet.as_ref())
    }

    pub fn sheet(&self, key: &NodeKey) -> Option<&Arc<Sheet>> {
        self.sheets().find(|sheet| sheet.key == *key)
    }

    pub(crate) fn slot_of(&self, tile: u32) -> Option<&Slot> {
        self.0[..self.0.partition_point(|slot| slot.first_gid <= tile)].last()
    }

    /// The tileset of a tile number, and the tile's id in it.
    pub fn find(&self, tile: u32) -> Option<(&Arc<Sheet>, u32)> {
        self.slot_of(tile).and_then(|slot| Some((slot.sheet.as_ref()?, tile - slot.first_gid)))
    }

    pub(crate) fn art(&self, tile: u32, cell: Size) -> TileArt {
        self.find(tile).map_or_else(
            || TileArt { size: cell, ..TileArt::still(placeholder().whole()) },
            |(sheet, id)| sheet.art(id, cell),
        )
    }

    /// Whether no tileset has a tile of this number. Those of a missing tileset or image are given the benefit of the
    /// doubt.
    pub(crate) fn lacks(&self, tile: u32) -> bool {
        let is_past_the_end = |(sheet, id): (&Arc<Sheet>, u32)| {
            sheet.size_of(id).is_none() && sheet.tileset.tiles.get(&id).is_none_or(|tile| tile.image.is_none())
        };
        self.slot_of(tile).is_none() || self.find(tile).is_some_and(is_past_the_end)
    }
}
