//! Edits to a tileset that are not about collision.

use crate::{Baked, Edit, FileKind, Progress, Project, Sheet, TileKey, Tiles, TilesetPlan, list_files};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use talus_document::{Error, Kind, Node, change_gids, change_tile_ids, relative_path};
use talus_sim::Size;

impl Edit {
    /// Each frame is a tile's id and a time in milliseconds.
    pub fn set_animation(&mut self, tile: &TileKey, frames: &[(u32, u32)]) {
        self.change_tile(tile, |tile| {
            tile.remove_children("animation");
            for (id, millis) in frames {
                tile.child_or_new("animation").add(Node::new("frame").with("tileid", id).with("duration", millis));
            }
        });
    }
}

/// The element by which `file` names an image.
pub(crate) fn image_node(file: &Path, image: &Path, size: Size) -> Node {
    Node::new("image").with("source", relative_path(file, image)).with("width", size.width).with("height", size.height)
}

fn recount(collection: &mut Node) {
    collection.set("tilecount", collection.children_named("tile").count());
}

impl Sheet {
    /// Of a collection. The other tiles keep their ids.
    pub fn remove_tiles(&self, edit: &mut Edit, ids: &[u32]) {
        if let Some(node) = edit.node(&self.key) {
            node.children.retain(|child| {
                child.tag() != "tile" || child.unsigned("id").ok().flatten().is_none_or(|id| !ids.contains(&id))
            });
            recount(node);
        }
    }

    /// Takes the image's new size as right, and leaves the tiles' numbers as they are.
    pub fn accept_image_size(&self, edit: &mut Edit) {
        if let Some((node, size)) = edit.node(&self.key).zip(self.image_size()) {
            node.set("tilecount", self.id_limit());
            node.set("columns", self.columns());
            node.child_or_new("image").set("width", size.width);
            node.child_or_new("image").set("height", size.height);
        }
    }

    /// How its image is cut. `None` for a collection.
    pub fn cutting(&self) -> Option<TilesetPlan> {
        let tileset = &self.tileset;
        let key = tileset.node.child("image")?.get("trans");
        Some(TilesetPlan {
            image: Some(talus_document::resolve_path(&self.key.file, tileset.image.as_ref()?.name())),
            tile: tileset.tile_size,
            margin: tileset.margin,
            spacing: tileset.spacing,
            color_key: key.and_then(talus_document::parse_color),
        })
    }

    /// Gives it another image, or cuts that another way. Every cell keeps its tile's number.
    pub fn recut(&self, edit: &mut Edit, plan: &TilesetPlan) -> Result<(), Error> {
        let new = plan.node(&self.key.file)?;
        let (Some(node), Some(image)) = (edit.node(&self.key), new.child("image")) else { return Ok(()) };
        let copy = |to: &mut Node, from: &Node, names: &[&str]| {
            for name in names {
                to.set_unless(name, from.get(name).unwrap_or(""), "");
            }
        };
        let is_cut_as_before = self
            .cutting()
            .is_some_and(|old| (old.tile, old.margin, old.spacing) == (plan.tile, plan.margin, plan.spacing));
        // The old count of columns is what makes the editor offer to renumber the tiles of a wider image.
        if !is_cut_as_before {
            copy(node, &new, &["columns"]);
        } else if node.get("columns").is_none() {
            node.set("columns", self.columns());
        }
        copy(node, &new, &["tilewidth", "tileheight", "margin", "spacing", "tilecount"]);
        let old_image = node.child_or_new("image");
        old_image.remove_children("data");
        copy(old_image, image, &["source", "trans", "width", "height", "format"]);
        Ok(())
    }
}

impl Baked {
    /// Puts a copy of a tileset's file into this map, in place of the file.
    pub fn embed_tileset(&self, edit: &mut Edit, sheet: &Sheet) -> Option<()> {
        let slot = &self.tiles.0[self.tiles.index_of(sheet)?];
        let mut copy = sheet.tileset.node.duplicate().with("firstgid", slot.first_gid);
        copy.unset("version");
        copy.unset("tiledversion");
        copy.rebase_paths(&sheet.key.file, &self.path);
        let (parent, index) = edit.root(&self.path)?.parent_mut(slot.node.id())?;
        parent.children[index] = copy.into();
        Some(())
    }

    /// Writes an embedded tileset to a new file, and makes this map use that.
    pub fn export_tileset(&self, edit: &mut Edit, sheet: &Sheet, path: &Path) -> Result<(), Error> {
        let Some(slot) = self.tiles.index_of(sheet).map(|index| &self.tiles.0[index]) else { return Ok(()) };
        let mut copy = sheet.tileset.node.duplicate().with("version", crate::project::FORMAT_VERSION);
        copy.unset("firstgid");
        copy.rebase_paths(&self.path, path);
        crate::project::write_new_document(path, copy)?;
        if let Some((parent, index)) = edit.root(&self.path).and_then(|root| root.parent_mut(slot.node.id())) {
            let reference = Node::new("tileset").with("firstgid", slot.first_gid);
            parent.children[index] = reference.with("source", relative_path(&self.path, path)).into();
        }
        Ok(())
    }
}

impl Project {
    /// To a collection of images.
    pub fn add_images(&mut self, sheet: &Sheet, images: &[PathBuf]) -> Result<Edit, Error> {
        let mut edit = self.files.edit("Add images");
        for (id, path) in (sheet.id_limit()..).zip(images) {
            let size = self.files.image(path, None)?.size();
            let Some(node) = edit.node(&sheet.key) else { break };
            node.change_tile(id, |tile| _ = tile.add(image_node(&sheet.key.file, path, size)));
            for (name, side) in [("tilewidth", size.width), ("tileheight", size.height)] {
                node.set(name, side.max(node.integer(name).ok().flatten().unwrap_or(0)));
            }
            recount(node);
        }
        Ok(edit)
    }

    /// Reads the maps and templates that may use a tileset, and returns their paths. A file that cannot be read stops it.
    fn read_users_of(&mut self, sheet: &Sheet, progress: &Progress) -> Result<Vec<PathBuf>, Error> {
        if sheet.is_embedded() {
            return Ok(vec![sheet.key.file.clone()]);
        }
        let known = self.files.paths().filter(|path| path.exists()).cloned();
        let listing = list_files(&self.folder, progress);
        if let Some(problem) = listing.problems.first() {
            return Err(Error::new(&problem.file, &problem.message));
        }
        let paths: BTreeSet<_> = listing.files.into_iter().map(|(path, _)| path).chain(known).collect();
        let may_use = |path: &PathBuf| matches!(FileKind::of(path), Some(FileKind::Tiled(Kind::Map | Kind::Template)));
        progress
            .through(paths.into_iter().filter(may_use).collect())
            .map(|path| self.files.get(&path).map(|_| path))
            .collect()
    }

    /// After the tileset's image has changed width: gives its tiles their new numbers, in it and in all that uses it.
    pub fn renumber(&mut self, sheet: &Sheet, progress: &Progress) -> Result<Edit, Error> {
        let (old, new) = (sheet.old_columns().unwrap_or(sheet.columns()).max(1), sheet.columns());
        // Tiles that a narrower image has lost get numbers past its end, and then show as problems.
        let moved = |id: u32| if id % old < new { id / old * new + id % old } else { sheet.id_limit() + id };
        let mut users = Vec::new();
        for path in self.read_users_of(sheet, progress)? {
            let root = self.files.get(&path)?.document().map(|document| document.root().clone());
            let references = root.map(|root| crate::tiles::references_in(&root)).unwrap_or_default();
            let tiles = Tiles::load(&mut self.files, &self.schema, &path, &references, &Tiles::default());
            users.extend(tiles.index_of(sheet).map(|index| (path, tiles, index)));
        }
        let mut edit = self.files.edit("Renumber tiles");
        for (path, mut tiles, index) in progress.through(users) {
            let Some(root) = edit.root(&path) else { continue };
            let first = tiles.0[index].first_gid;
            let end = tiles.0.get(index + 1).map_or(u32::MAX, |next| next.first_gid);
            tiles.make_room(
                root,
                index,
                if new < old { (end - first).saturating_add(sheet.id_limit()).min(1 << 24) } else { sheet.id_limit() },
            );
            change_gids(root, |gid| {
                if (first..end).contains(&gid.tile()) { gid.with_tile(first + moved(gid.tile() - first)) } else { gid }
            });
        }
        if let Some(node) = edit.node(&sheet.key) {
            change_tile_ids(node, moved);
        }
        sheet.accept_image_size(&mut edit);
        Ok(edit)
    }
}
