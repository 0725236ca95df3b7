//! The tilesets of a map or a template, and the numbers that their tiles have there.

use crate::automap::SPECIAL_TILESET;
use crate::files::placeholder;
use crate::{Files, NodeKey, Problem, Schema, Sheet};
use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;
use talus_document::{Node, TilesetRef};
use talus_sim::{Size, TileArt};

#[derive(Clone)]
pub struct Slot {
    pub first_gid: u32,
    /// The `tileset` element in the map.
    pub node: Arc<Node>,
    /// `None` if it could not be read.
    pub sheet: Option<Arc<Sheet>>,
    /// About the map's reference to it.
    pub(crate) problems: Vec<Problem>,
}

/// The tilesets that a map or a template names, in order of first gid.
pub(crate) fn references_in(root: &Node) -> Vec<TilesetRef> {
    let reference =
        |node: &Arc<Node>| Some(TilesetRef { first_gid: node.unsigned("firstgid").ok()??, node: node.clone() });
    let mut references = Vec::from_iter(root.children_named("tileset").filter_map(reference));
    references.sort_by_key(|reference| reference.first_gid);
    references
}

impl Slot {
    pub(crate) fn of(first_gid: u32, node: Arc<Node>, sheet: Arc<Sheet>) -> Self {
        Self { first_gid, node, sheet: Some(sheet), problems: Vec::new() }
    }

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
        schema: &Arc<Schema>,
        file: &Path,
        references: &[TilesetRef],
        older: &Self,
    ) -> Self {
        let mut slots = Vec::new();
        for TilesetRef { first_gid, node } in references {
            let mut problems = Vec::new();
            let sheet = match node.get("source").filter(|source| !source.is_empty()) {
                Some(SPECIAL_TILESET) => {
                    let known = older.sheets().find(|sheet| sheet.key.file == Path::new(SPECIAL_TILESET));
                    Sheet::special(files, schema, known).map_err(Problem::from)
                }
                Some(source) => {
                    let path = files.find(file, source, &mut problems);
                    let known = older.sheets().find(|sheet| sheet.key.file == path);
                    Sheet::of_file(files, schema, &path, known).map_err(|error| match error.line {
                        Some(_) => error.into(),
                        None => {
                            let message = format!("the tileset \"{source}\" cannot be used: {}", error.cause);
                            Problem::error(file, message).on(node).wanting(&path)
                        }
                    })
                }
                None => {
                    let known = older.sheets().find(|sheet| sheet.key.node == node.id());
                    Sheet::of_node(files, schema, file, node, known).map_err(Problem::from)
                }
            };
            for problem in &mut problems {
                problem.line = node.line();
            }
            let sheet = sheet.map_err(|problem| problems.push(problem)).ok();
            slots.push(Slot { first_gid: *first_gid, node: node.clone(), sheet, problems });
        }
        Self(slots)
    }

    /// These tilesets alone, numbered from 1.
    pub(crate) fn of_sheets(sheets: impl IntoIterator<Item = Arc<Sheet>>) -> Self {
        let mut slots = Vec::new();
        let mut first_gid = 1;
        for sheet in sheets {
            let count = sheet.id_limit().max(1);
            slots.push(Slot { first_gid, node: sheet.tileset.node.clone(), sheet: Some(sheet), problems: Vec::new() });
            first_gid += count;
        }
        Self(slots)
    }

    /// What is wrong with the tilesets. Only what touches a tile that is used is an error; `used` gives their numbers.
    pub(crate) fn problems(&self, used: impl FnOnce() -> BTreeSet<u32>) -> Vec<Problem> {
        let used = LazyCell::new(|| {
            let mut used = used();
            for tile in used.clone() {
                let Some((sheet, id)) = self.find(tile) else { continue };
                let frames = sheet.tileset.tiles.get(&id).into_iter().flat_map(|tile| &tile.animation);
                used.extend(frames.map(|(frame, _)| (tile - id).saturating_add(*frame)));
            }
            used
        });
        let mut problems = Vec::new();
        for (index, slot) in self.0.iter().enumerate() {
            let end = self.0.get(index + 1).map_or(u32::MAX, |next| next.first_gid);
            let matters = |problem: &Problem| match &problem.tile {
                Some(tile) => used.contains(&slot.first_gid.saturating_add(tile.id)),
                None => used.range(slot.first_gid..end).next().is_some(),
            };
            for problem in slot.problems.iter().chain(slot.sheet.iter().flat_map(|sheet| &sheet.problems)) {
                problems.push(if problem.is_error() && !matters(problem) {
                    problem.clone().as_warning()
                } else {
                    problem.clone()
                });
            }
        }
        problems
    }

    /// Whether every tile has the same number, art and shape in both.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let identity = |slot: &Slot| (slot.first_gid, slot.sheet.as_ref().map(Arc::as_ptr));
        self.0.iter().map(identity).eq(other.0.iter().map(identity))
    }

    /// Above the numbers of every tileset of the map `root`, and above its cells of a tileset that is missing.
    pub(crate) fn first_free_gid(&self, root: &Node) -> u32 {
        let Some(last) = self.0.last() else { return 1 };
        let mut free = last.first_gid + last.sheet.as_ref().map_or(1, |sheet| sheet.id_limit().max(1));
        if last.sheet.is_none() {
            talus_document::visit_used_tiles(root, |tile| free = free.max(tile + 1));
        }
        free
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
