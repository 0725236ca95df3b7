//! Changing the numbers by which a file names tiles.

use crate::Node;
use std::sync::Arc;
use talus_sim::{Gid, Grid};

/// `grid` with each cell that is not empty changed. Chunks that stay as they are stay shared.
pub fn mapped_cells(grid: &Grid, change: impl Fn(Gid) -> Gid) -> Grid {
    let mut result = grid.clone();
    let mut row = Vec::new();
    Grid::default().changed_chunks(grid, |area, _, cells| {
        for (y, cells) in (0..).zip(cells.chunks(area.width as usize)) {
            row.clear();
            row.extend(cells.iter().map(|gid| if gid.is_empty() { *gid } else { change(*gid) }));
            result.write_row(area.corner().moved(0, y), &row);
        }
    });
    result
}

/// The tile that `node` shows, if it is a tile object.
pub(crate) fn gid_of_object(node: &Node) -> Option<Gid> {
    if node.tag() != "object" {
        return None;
    }
    node.unsigned("gid").ok()?.map(Gid).filter(|gid| !gid.is_empty())
}

/// Changes the cells and the tile objects of a map or a template. An object whose tile is changed to none is removed.
pub fn change_gids(root: &mut Node, change: impl Fn(Gid) -> Gid) {
    let new_gid = |node: &Node| {
        let old = gid_of_object(node)?;
        Some(change(old)).filter(|new| *new != old)
    };
    let is_emptied = |node: &Arc<Node>| new_gid(node).is_some_and(Gid::is_empty);
    root.change_all(&|node| node.children.iter().any(is_emptied), &mut |layer| {
        layer.children.retain(|child| !is_emptied(child))
    });
    root.change_all(&|node| node.cells.is_some() || new_gid(node).is_some(), &mut |node| {
        if let Some(cells) = &mut node.cells {
            cells.grid = mapped_cells(&cells.grid, &change);
        }
        if let Some(gid) = new_gid(node) {
            node.set("gid", gid.0);
        }
    });
}

/// Calls `visit` with the tile number in each cell and each tile object under `root`.
pub fn visit_used_tiles(root: &Node, mut visit: impl FnMut(u32)) {
    root.walk(&mut |node| {
        if let Some(cells) = &node.cells {
            for (_, gid) in cells.grid.iter() {
                visit(gid.tile());
            }
        }
        if let Some(gid) = gid_of_object(node) {
            visit(gid.tile());
        }
    });
}

/// The attribute by which an element of a tileset names a tile, with its value.
pub(crate) fn tile_id_in(node: &Node) -> Option<(&'static str, u32)> {
    let name = match node.tag() {
        "tile" => "id",
        "frame" | "wangtile" => "tileid",
        "terrain" | "wangset" | "wangcolor" | "wangedgecolor" | "wangcornercolor" => "tile",
        _ => return None,
    };
    Some((name, node.unsigned(name).ok()??))
}

/// Changes a tileset's own tile ids: those of its tiles, their animations and its terrains.
pub fn change_tile_ids(tileset: &mut Node, change: impl Fn(u32) -> u32) {
    tileset.change_all(&|node| tile_id_in(node).is_some(), &mut |node| {
        if let Some((name, id)) = tile_id_in(node) {
            node.set(name, change(id));
        }
    });
}
