//! Edits that must keep what belongs to the thing that they change.

use crate::*;
use talus_document::{Document, Tileset};

#[test]
fn a_map_that_is_resized_keeps_its_tiles_where_they_were_in_its_world() {
    let folder = Folder::new();
    let world = folder.path("game.world");
    folder
        .write("game.world", format!(r#"{{"maps":[{{"fileName":"{MAP}","x":640,"y":0,"width":1920,"height":640}}]}}"#));
    let mut bench = folder.open();
    bench.resize_map(CellRect::new(-2, -3, 62, 23), std::slice::from_ref(&world)).unwrap();
    assert!(bench.save());
    let placed = &tiled::Loader::new().load_world(&world).unwrap().maps[0];
    assert_eq!((placed.x, placed.y, placed.width, placed.height), (576, -96, Some(1984), Some(736)));
    bench.undo();
    assert_eq!(bench.project.world(&world).unwrap().maps[0].corner, Point::new(640, 0));

    // With someone's work in the new rows the map cannot shrink again, so it must not move back either.
    bench.redo();
    folder.paint_outside(MAP, 20, 0, 0);
    reload(&mut bench);
    bench.undo();
    assert_eq!((tile_at(&bench, 0, 0), bench.unsaved().len()), (21, 0));
}

#[test]
fn resizing_one_side_of_a_templates_instance_writes_both_sides_as_tiled_needs() {
    let folder = Folder::new();
    folder.write("maps/slab.tx", r#"<template><object name="slab" width="64" height="32"/></template>"#);
    folder.replace(MAP, "</objectgroup>", r#"<object id="2" template="slab.tx" x="320" y="320"/></objectgroup>"#);
    let mut bench = folder.open();
    drag(&mut bench, Tool::Objects, &[[340.0, 330.0]]);
    drag(&mut bench, Tool::Objects, &[[384.0, 336.0], [448.0, 336.0]]);
    assert!(bench.save());
    assert!(folder.read(MAP).contains(r#"x="320" y="320" width="128" height="32""#), "{}", folder.read(MAP));
}

#[test]
fn removing_a_terrain_leaves_the_others_their_classes_and_properties() {
    let color = |name: &str| {
        let properties = format!(r#"<properties><property name="sound" value="{name}"/></properties>"#);
        format!(
            r##"<wangcolor name="{name}" class="{name}" color="#102030" tile="-1" probability="1">{properties}</wangcolor>"##
        )
    };
    let tileset = |colors: &str, number: u8| {
        let tile = format!(r#"<wangtile tileid="0" wangid="0,{number},0,0,0,0,0,0"/>"#);
        let sets =
            format!(r#"<wangsets><wangset name="Land" type="corner" tile="-1">{colors}{tile}</wangset></wangsets>"#);
        Document::parse(
            format!(r#"<tileset name="a" tilewidth="16" tileheight="16" tilecount="1" columns="1">{sets}</tileset>"#)
                .into(),
        )
        .unwrap()
    };
    let mut document = tileset(&(color("Grass") + &color("Ice")), 2);
    let mut set = Tileset::read(document.root()).unwrap().wang_sets.remove(0);
    set.remove_color(1);
    set.write(document.root_mut(), 0);
    assert_eq!(document, tileset(&color("Ice"), 1));
}

#[test]
fn tracing_a_json_tileset_from_before_tiled_1_2_keeps_its_tile_properties() {
    let folder = Folder::new();
    let old = serde_json::json!({
        "name": "old", "tilewidth": 32, "tileheight": 32, "tilecount": 56, "columns": 8,
        "image": "blockout.png", "imagewidth": 256, "imageheight": 224,
        "tileproperties": {"3": {"sound": "gravel"}}, "tilepropertytypes": {"3": {"sound": "string"}},
    });
    folder.write("tilesets/old.json", old.to_string());
    folder.replace(MAP, "blockout.tsx", "old.json");
    let mut bench = folder.open();
    pick(&mut bench, &[RAMP]);
    let canvas = bench.canvas(&bench.baked().unwrap()).unwrap();
    let mut edit = bench.edit("Trace");
    canvas.act(
        &mut edit,
        &mut bench.toolbox.drafts,
        &ShapeAction::FromArt(Tracing { threshold: 128, smoothing: 2 }),
        false,
    );
    assert!(bench.commit(edit) && bench.save());
    let saved: serde_json::Value = serde_json::from_str(&folder.read("tilesets/old.json")).unwrap();
    let properties = saved["tileproperties"]["3"].as_object().unwrap();
    assert!(properties["sound"] == "gravel" && properties.len() > 1, "{saved}");
}
