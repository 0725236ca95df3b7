//! A check on what Talus writes, by the `tiled` crate, which shares no code with Talus's own reader and writer.

use crate::numbering::gid_of_object;
use crate::resize::number;
use crate::{Document, Format, Kind, Layer, Map, Node};
use std::io::Cursor;
use std::path::Path;
use talus_sim::{CellPos, Flip, Gid, Grid};

/// The crate takes about 24 bytes for each cell, so a map with more is not checked.
const MOST_CELLS: i64 = 1 << 26;
const MAP_NAME: &str = "map.tmx";
/// Stand-ins for the files that a map names. The check is of the map alone, which git hands over without the others.
const ANY_TILESET: &[u8] = br#"<tileset name="" tilewidth="1" tileheight="1" tilecount="0" columns="0"></tileset>"#;
const ANY_TEMPLATE: &[u8] = br#"<template><object x="0" y="0"></object></template>"#;

/// What the second reader finds wrong with `text`, which was written from `document`.
///
/// It does not know all of Tiled's format. So it has no say about a map whose version `before` it could not read
/// either, or read otherwise than Talus does; and without such a version, only what it reads wrongly counts.
pub fn second_reader_objection(document: &Document, text: &[u8], before: Option<&[u8]>) -> Option<String> {
    let objection = compare(document, text).err()?;
    let before = before.and_then(|text| Some((Document::parse(text.into()).ok()?, text)));
    match (before.filter(|(document, _)| document.format() == Format::Xml), objection) {
        (Some((document, text)), _) if compare(&document, text).is_err() => None,
        (Some(_), Objection::Unreadable(cause)) => Some(format!("the `tiled` library can no longer read it: {cause}")),
        (None, Objection::Unreadable(_)) => None,
        (_, Objection::Differs(what)) => Some(format!("the `tiled` library finds other {what} in it than Talus wrote")),
    }
}

enum Objection {
    Unreadable(String),
    Differs(String),
}

fn compare(document: &Document, text: &[u8]) -> Result<(), Objection> {
    let is_xml_map = document.kind() == Kind::Map && document.format() == Format::Xml;
    let Some(map) = Map::read(document.root()).ok().filter(|_| is_xml_map) else { return Ok(()) };
    let areas = map.layers.iter().filter_map(|layer| layer.node.child("data")?.cells.as_ref());
    if areas.map(|cells| cells.area.unwrap_or_else(|| cells.grid.extent()).area()).sum::<i64>() > MOST_CELLS {
        return Ok(());
    }
    let theirs = read(&map, text).map_err(Objection::Unreadable)?;
    let mut their_layers = Vec::new();
    flatten(theirs.layers(), &mut their_layers);
    if their_layers.len() != map.layers.len() {
        return Err(Objection::Differs("layers".into()));
    }
    let first_gids: Vec<_> = map.node.children_named("tileset").map(|node| number(node, "firstgid") as u32).collect();
    for (ours, theirs) in map.layers.iter().zip(their_layers) {
        let (is_same, what) = match theirs.layer_type() {
            tiled::LayerType::Tiles(tiles) => (has_same_cells(ours, &tiles, &first_gids), "cells"),
            tiled::LayerType::Objects(objects) => (has_same_objects(&ours.node, &objects), "objects"),
            tiled::LayerType::Image(_) | tiled::LayerType::Group(_) => continue,
        };
        if !is_same {
            return Err(Objection::Differs(format!("{what} in layer \"{}\"", ours.name())));
        }
    }
    Ok(())
}

fn read(map: &Map, text: &[u8]) -> Result<tiled::Map, String> {
    let tilesets: Vec<_> =
        map.tilesets.iter().filter_map(|tileset| tileset.node.get("source")).map(Path::new).collect();
    let files = |path: &Path| {
        let is_tileset = tilesets.contains(&path);
        let stand_in = if is_tileset { ANY_TILESET } else { ANY_TEMPLATE };
        Ok::<_, std::io::Error>(Cursor::new(if path == Path::new(MAP_NAME) { text } else { stand_in }))
    };
    let load = || tiled::Loader::with_reader(files).load_tmx_map(MAP_NAME).map_err(|error| error.to_string());
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(load)).unwrap_or_else(|_| Err("it gave up".into()))
}

/// In the order of [`Map::layers`].
fn flatten<'a>(layers: impl Iterator<Item = tiled::Layer<'a>>, all: &mut Vec<tiled::Layer<'a>>) {
    for layer in layers {
        all.push(layer);
        if let Some(group) = layer.as_group_layer() {
            flatten(group.layers().collect::<Vec<_>>().into_iter(), all);
        }
    }
}

fn has_same_cells(ours: &Layer, theirs: &tiled::TileLayer, first_gids: &[u32]) -> bool {
    let gid_of = |tile: &tiled::LayerTileData| {
        let flip = Flip { horizontal: tile.flip_h, vertical: tile.flip_v, diagonal: tile.flip_d };
        (first_gids.get(tile.tileset_index()).map_or(0, |first| first.saturating_add(tile.id())), flip)
    };
    let empty = Grid::default();
    let grid = ours.grid().unwrap_or(&empty);
    let mut count = 0;
    let mut agrees = |x: i32, y: i32, tile: Option<&tiled::LayerTileData>| {
        let Some(tile) = tile else { return true };
        let gid: Gid = grid.get(CellPos::new(x, y));
        count += 1;
        gid_of(tile) == (gid.tile(), gid.flip())
    };
    let all_agree = match theirs {
        tiled::TileLayer::Finite(layer) => (0..layer.height() as i32)
            .all(|y| (0..layer.width() as i32).all(|x| agrees(x, y, layer.get_tile_data(x, y)))),
        tiled::TileLayer::Infinite(layer) => layer.chunk_data().all(|((column, row), chunk)| {
            let (width, height) = (tiled::ChunkData::WIDTH as i32, tiled::ChunkData::HEIGHT as i32);
            (0..height)
                .all(|y| (0..width).all(|x| agrees(column * width + x, row * height + y, chunk.get_tile_data(x, y))))
        }),
    };
    all_agree && count == grid.iter().filter(|(_, gid)| !gid.is_empty()).count()
}

fn has_same_objects(ours: &Node, theirs: &tiled::ObjectLayer) -> bool {
    let is_same = |(ours, theirs): (&std::sync::Arc<Node>, &tiled::ObjectData)| {
        // The crate reads positions as 32-bit floats.
        let is_near = |name, position: f32| (number(ours, name) - f64::from(position)).abs() <= 0.5;
        f64::from(theirs.id()) == number(ours, "id")
            && theirs.name == ours.get("name").unwrap_or("")
            && is_near("x", theirs.x)
            && is_near("y", theirs.y)
            && theirs.tile_data().is_some() == gid_of_object(ours).is_some()
    };
    let theirs = theirs.object_data();
    ours.children_named("object").count() == theirs.len() && ours.children_named("object").zip(theirs).all(is_same)
}
