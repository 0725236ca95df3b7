//! Every kind of edit at random, on a project with every kind of thing in it.

use crate::*;
use fastrand::Rng;
use talus_document::{Document, Format, Node, WangColor, WangKind, WangSet};

const RICH: &str = include_str!("rich.tmx");
const TEMPLATE: &str = r#"<template><tileset firstgid="1" source="tilesets/blockout.tsx"/><object name="Ramp" gid="4" width="64" height="32"/></template>"#;

fn rich_project(seed: u64) -> Folder {
    let folder = Folder::new();
    folder.draw("big.png", 96, 40, |x, y| x % 48 + y > 30);
    folder.write("ramp.tx", TEMPLATE);
    World::create(&folder.path("game.world"), None).unwrap();
    std::fs::create_dir(folder.path("prefabs")).unwrap();
    folder.write("prefabs/piece.tmx", RICH);
    let mut map = Document::parse(RICH.into()).unwrap();
    if seed % 4 == 3 {
        map.root_mut().set("infinite", 1);
        map.root_mut().child_or_new("layer").cells_mut(None).area = None;
    }
    let text = map.converted(if seed % 3 == 2 { Format::Json } else { Format::Xml }).0.to_text();
    folder.write(MAP, if seed % 2 == 1 { text.replace('\n', "\r\n") } else { text });
    folder
}

fn any<T: Clone>(random: &mut Rng, options: &[T]) -> T {
    options[random.usize(..options.len())].clone()
}

fn use_a_tool(bench: &mut Workbench, folder: &Folder, random: &mut Rng) {
    use Tool::*;
    let baked = bench.baked().unwrap();
    let toolbox = &mut bench.toolbox;
    toolbox.tool = any(
        random,
        &[
            Stamp, Eraser, Fill, Shapes, Terrain, Slope, Collision, Select, Select, Wand, SameTile, Objects, Objects,
            Objects, Insert, Insert, Spawn,
        ],
    );
    let classes =
        [Insertable::Class("platform"), Insertable::Class("solid"), Insertable::Template(folder.path("ramp.tx"))];
    toolbox.insertable = any(
        random,
        &[
            &[Insertable::Point, Insertable::Ellipse, Insertable::Polygon, Insertable::Path, Insertable::Tile][..],
            &classes,
        ]
        .concat(),
    );
    toolbox.is_random = random.bool();
    toolbox.draws_ellipses = random.bool();
    toolbox.snaps_to_cells = random.bool();
    let kind =
        any(random, &[BrushKind::Heights, BrushKind::Line, BrushKind::Arc, BrushKind::Pencil, BrushKind::Eraser]);
    toolbox.brush = Brush { kind, side: any(random, &Direction::ALL), width: random.i32(1..9) };
    let selection = bench.tab().unwrap().selection.clone();
    for _ in 0..random.usize(1..4) {
        let selected = bench.tab().unwrap().selection.objects.clone();
        let mut starts: Vec<_> = handles(&baked, &selected, 4.0).into_iter().map(|(_, place)| place).collect();
        starts.extend(baked.objects().filter_map(|(_, placed)| placed.outline.first()));
        starts.extend(
            selection.cells.iter().take(2).map(|(cell, _)| [cell.x, cell.y].map(|at| f64::from(at) * 32.0 + 9.0)),
        );
        let mut points: Vec<_> =
            (0..random.usize(1..5)).map(|_| [random.f64() * 460.0 - 40.0, random.f64() * 330.0 - 40.0]).collect();
        points[0] = if starts.is_empty() || random.u8(..3) == 0 { points[0] } else { any(random, &starts) };
        let modifiers = Modifiers { shift: random.u8(..6) == 0, ctrl: random.u8(..6) == 0, alt: random.u8(..6) == 0 };
        let gesture = Gesture {
            points,
            button: Some(if random.u8(..6) == 0 { Button::Secondary } else { Button::Primary }),
            modifiers,
            reach: 4.0,
        };
        bench.gesture(Some(&gesture), false);
        let previewed = bench.tab().unwrap().shown.clone();
        bench.gesture(Some(&gesture), true);
        assert_eq!(previewed.map.node, bench.baked().unwrap().map.node, "what is committed is what was previewed");
    }
}

fn change_a_tileset(bench: &mut Workbench, folder: &Folder, random: &mut Rng) {
    let baked = bench.baked().unwrap();
    let sheets: Vec<_> = baked.tiles.sheets().cloned().collect();
    let Some((sheet, other)) = random.choice(&sheets).zip(random.choice(&sheets)) else {
        return drop(bench.add_tileset(&folder.path(TILESET)).unwrap());
    };
    let ids: Vec<_> = random.choose_multiple(sheet.ids(), 2);
    bench.toolbox.stamp = Stamp::of_tiles(sheet, (0..).map(|x| CellPos::new(x, 0)).zip(ids.iter().copied()));
    let Some(canvas) = bench.canvas(&baked) else { return };
    let kind = random.u8(..13);
    let tile = sheet.key_of(ids[0]);
    let mut edit = bench.edit(&format!("Tileset edit {kind}"));
    match kind {
        0 => canvas.stroke(
            &mut edit,
            &mut bench.toolbox.drafts,
            bench.toolbox.brush,
            &[Point::new(0, random.i32(0..40)), Point::new(50, 9)],
        ),
        1 => {
            let actions = [
                ShapeAction::Preset(Preset::Round),
                ShapeAction::Flip(any(random, &Flip::ALL)),
                ShapeAction::Invert,
                ShapeAction::Shift(Point::new(1, -1)),
            ];
            canvas.act(&mut edit, &mut bench.toolbox.drafts, &any(random, &actions), random.bool());
        }
        2 => {
            _ = canvas.act(
                &mut edit,
                &mut bench.toolbox.drafts,
                &ShapeAction::FromArt(Tracing { threshold: 1, smoothing: 2 }),
                false,
            )
        }
        3 => canvas.remove_heightmaps(&mut edit),
        4 => canvas.set_solidity(&mut edit, any(random, &Solidity::ALL)),
        5 => canvas.set_angle(&mut edit, Some(30.0)),
        6 => edit.set_animation(&tile, &[(ids[0], 100), (0, random.u32(1..99))]),
        7 => {
            let colors =
                vec![
                    WangColor { name: "Rock".into(), color: Color::BLACK, probability: 1.0, tile: None, element: None };
                    2
                ];
            let tiles = sheet.ids().map(|id| (id, std::array::from_fn(|_| random.u8(..3)))).collect();
            WangSet { name: "Set".into(), kind: any(random, &WangKind::ALL), colors, tiles }
                .write(edit.node(&sheet.key).unwrap(), 0);
            bench.toolbox.terrain = Some(TerrainPick { tileset: sheet.key.clone(), set: 0, color: 1 });
        }
        8 => _ = baked.replace_tile(&mut edit, &(sheets[0].clone(), 0), &(sheet.clone(), ids[0])),
        9 => _ = baked.replace_tile(&mut edit, &(other.clone(), 0), &(sheet.clone(), 0)),
        10 if random.u8(..3) == 0 => {
            baked.remove_tileset(&mut edit, baked.tiles.0[random.usize(..baked.tiles.0.len())].node.id())
        }
        _ => match sheets.iter().find(|sheet| sheet.columns() == 0) {
            Some(loose) if kind == 11 => edit = bench.project.add_images(loose, &[folder.path("big.png")]).unwrap(),
            Some(loose) if loose.id_limit() > 1 => loose.remove_tiles(&mut edit, &[loose.id_limit() - 1]),
            _ => {}
        },
    }
    bench.commit(edit);
}

fn change_the_map(bench: &mut Workbench, folder: &Folder, random: &mut Rng) {
    let baked = bench.baked().unwrap();
    let selection = bench.tab().unwrap().selection.clone();
    let kind = random.u8(..32);
    let mut edit = bench.edit(&format!("Map edit {kind}"));
    let world = folder.path("game.world");
    let instance = baked.objects().map(|(_, placed)| placed).find(|placed| placed.template.is_some());
    match kind {
        0 => bench.add_layer(&any(
            random,
            &[
                NewLayer::Tiles,
                NewLayer::Objects,
                NewLayer::Group,
                NewLayer::Image(folder.path("big.png"), Size::new(96, 40)),
            ],
        )),
        1 => bench.duplicate_layer(),
        2 => bench.shift_layer(random.bool()),
        3 if baked.map.layers.len() > 4 => bench.remove_layer(),
        4 => bench.flip(any(random, &[Flip::HORIZONTAL, Flip::VERTICAL, Flip::CLOCKWISE])),
        5 => bench.cut(),
        6 => (bench.copy(), bench.paste([100.0, 100.0])).1,
        7 => bench.duplicate(),
        8 => baked.restack_objects(&mut edit, &selection.objects, random.bool()),
        9 => baked
            .resize(
                &mut edit,
                CellRect::new(random.i32(-2..2), random.i32(-2..2), random.i32(10..15), random.i32(7..10)),
            )
            .unwrap(),
        10 => {
            let mut snapshot = bench.snapshot();
            let mut adoption = Adoption::propose(&mut snapshot, &Progress::default()).unwrap();
            for guess in adoption.guesses.iter_mut().filter(|guess| guess.is_about_cells) {
                guess.meaning = Meaning::Tiles(any(random, &TileKind::ALL), any(random, &LayerCollision::ALL));
            }
            edit = adoption.edit(&mut snapshot).unwrap();
        }
        11 => baked.detach_templates(&mut edit, &Vec::from_iter(instance.cloned())),
        12 => {
            let parameters = Vec::from_iter(bench.project.schema.catalogue.all_parameters());
            edit =
                bench.project.set_parameter(random.choice(parameters).unwrap(), random.bool().then_some(64)).unwrap();
        }
        13 => edit = bench.project.set_scale(random.i32(64..512)).unwrap(),
        14 => edit = bench.project.add_to_world(&world, &baked.path, baked.level.bounds).unwrap(),
        15 => edit = bench.project.move_in_world(&world, 0, Point::new(random.i32(0..99), 0)).unwrap_or(edit),
        16 => selection
            .layer
            .and_then(|layer| edit.node(&baked.key(layer)))
            .into_iter()
            .for_each(|layer| layer.set("offsety", random.i32(-9..9))),
        17 => {
            let layer: Option<&mut Node> = selection.layer.and_then(|layer| edit.node(&baked.key(layer)));
            if let Some(layer) = layer {
                layer.set_property("collision", "string", any(random, &LayerCollision::ALL).word());
            }
        }
        18 | 19 => bench.toggle_all_layers(),
        20 => (bench.copy(), bench.paste_in_place()).1,
        21 => bench.invert_selection(),
        22 => bench.merge_down(),
        23 => {
            baked.offset_layers(&mut edit, &selection, Size::new(random.i32(-3..3), random.i32(-3..3)), random.bool())
        }
        24 => {
            _ = random
                .choice(&baked.map.layers)
                .map(|layer| baked.move_objects_to_layer(&mut edit, &selection.objects, layer.id()))
        }
        25 => _ = instance.map(|placed| baked.apply_to_template(&mut edit, placed)),
        26 => bench.replace_with_template(&folder.path("ramp.tx")).unwrap(),
        27 => {
            _ = baked
                .tiles
                .sheets()
                .find(|sheet| !sheet.is_embedded())
                .map(|sheet| baked.embed_tileset(&mut edit, sheet))
        }
        28 => bench.pick_prefab(&folder.path("prefabs/piece.tmx")).unwrap(),
        29 => {
            let mut places = ["tilesets/blockout.png", "moved/blockout.png"].map(|name| folder.path(name));
            places.sort_by_key(|place| !place.exists());
            bench.move_file(&places[0], &places[1]).unwrap();
        }
        _ => {
            bench.select_none();
            bench.choose_layer(baked.map.layers.iter().find(|layer| layer.grid().is_some()).map(|layer| layer.id()));
        }
    }
    bench.commit(edit);
}

fn assert_recovers(bench: &Workbench, folder: &Folder, leftover: Leftover) {
    let mut next = folder.open();
    next.recover(&leftover).unwrap();
    // JSON stores the extent of an infinite layer's chunks as its size, so that may differ from what an edit gave it.
    let map_of = |bench: &Workbench| {
        let map = &bench.baked().unwrap().map;
        let mut root = talus_document::Node::clone(&map.node);
        root.change_all(&|node| map.is_infinite && node.tag() == "layer", &mut |layer| {
            layer.unset("width");
            layer.unset("height");
        });
        root
    };
    assert_eq!((next.unsaved(), map_of(&next)), (bench.unsaved(), map_of(bench)));
    leftover.discard();
}

fn assert_reads_back(bench: &mut Workbench, folder: &Folder) {
    assert!(bench.save(), "{}", failures(bench));
    let baked = bench.baked().unwrap();
    let fresh = folder.open().baked().unwrap();
    let frame = baked.level.bounds.intersection(Rect::new(-64, -64, 640, 448));
    let outlines = |baked: &Baked| Vec::from_iter(baked.objects().map(|(_, placed)| placed.outline.clone()));
    assert!(
        collision_pixels(&baked.level, frame) == collision_pixels(&fresh.level, frame),
        "baking by steps and afresh differ"
    );
    assert_eq!(
        (&baked.level.layers, &baked.level.entities, outlines(&baked)),
        (&fresh.level.layers, &fresh.level.entities, outlines(&fresh))
    );
    while let Some(written) = bench.next_written_map() {
        assert_eq!(written.verify().map(|(problem, _)| problem.message), None);
    }
    if folder.read(MAP).starts_with('<') {
        tiled::Loader::new().load_tmx_map(folder.path(MAP)).unwrap();
    }
}

/// Steps from before a file was moved are undone by merging, which never gives an id out again.
fn without_next_ids(text: &str) -> String {
    let is_in_a_value = |letter: char| letter.is_ascii_digit() || "=:\"".contains(letter);
    let without = |text: String, key| text.split(key).map(|part| part.trim_start_matches(is_in_a_value)).collect();
    ["nextlayerid", "nextobjectid"].into_iter().fold(text.into(), without)
}

#[test]
fn random_edits_read_back_as_they_were_made_and_all_undone_give_the_original_bytes() {
    let mut labels = std::collections::BTreeSet::new();
    for seed in 0..24 {
        println!("seed {seed}");
        let folder = rich_project(seed);
        let random = &mut Rng::with_seed(seed);
        let original = bytes_under(folder.0.path());
        let mut bench = folder.open();
        bench.project.world(&folder.path("game.world")).unwrap();
        let store = tempfile::tempdir().unwrap();
        let mut recovery = Recovery::start(store.path()).unwrap();
        for step in 1..=120 {
            [use_a_tool, use_a_tool, change_a_tileset, change_the_map, change_the_map][random.usize(..5)](
                &mut bench, &folder, random,
            );
            labels.extend(bench.history().iter().map(|entry| entry.label.to_owned()));
            if random.u8(..20) == 0 {
                bench.undo();
            }
            recovery.keep(bench.unsaved_edits());
            if step % 40 == 0 {
                drop(std::mem::replace(&mut recovery, Recovery::start(store.path()).unwrap()));
                assert_recovers(&bench, &folder, Leftover::find_in(store.path()).pop().unwrap());
                assert_reads_back(&mut bench, &folder);
            }
        }
        let edited = bytes_under(folder.0.path());
        let last = bench.history().iter().rfind(|entry| !entry.is_undone).map(|entry| entry.id);
        let has_moved_a_file = bench.history().iter().any(|entry| entry.label == "Move blockout.png");
        for (step, expected) in [(None, original), (last, edited)] {
            bench.travel_to(step);
            assert_reads_back(&mut bench, &folder);
            let as_text = |files: Vec<(_, Vec<u8>)>| {
                files.into_iter().map(|(path, bytes)| {
                    let text = String::from_utf8_lossy(&bytes).into_owned();
                    (path, if has_moved_a_file { without_next_ids(&text) } else { text })
                })
            };
            let found = bytes_under(folder.0.path());
            assert_eq!(found.len(), expected.len(), "at step {step:?}");
            for (found, expected) in as_text(found).zip(as_text(expected)) {
                assert_eq!(found, expected, "at step {step:?}");
            }
        }
    }
    let of_tools = [
        "Paint",
        "Erase",
        "Fill",
        "Fill a shape",
        "Paint terrain",
        "Paint a slope",
        "Draw collision",
        "Move tiles",
        "Add an object",
        "Place the spawn",
    ];
    let of_objects = [
        "Move objects",
        "Resize an object",
        "Turn objects",
        "Move a corner",
        "Flip objects",
        "Paste objects",
        "Duplicate objects",
        "Delete",
    ];
    let of_the_rest = [
        "Add a layer",
        "Duplicate a layer",
        "Move a layer",
        "Remove a layer",
        "Add images",
        "Set the scale",
        "Adopt the maps",
        "Move a map in the world",
        "Stamp a piece",
        "Merge down",
        "Replace with a template",
        "Move blockout.png",
    ];
    let numbered = (0..=10)
        .map(|kind| format!("Tileset edit {kind}"))
        .chain([8, 9, 11, 16, 17, 23, 24, 25, 27].map(|kind| format!("Map edit {kind}")));
    let missing: Vec<_> = [&of_tools[..], &of_objects, &of_the_rest]
        .concat()
        .into_iter()
        .map(String::from)
        .chain(numbered)
        .filter(|label| !labels.contains(label))
        .collect();
    assert_eq!(missing, [""; 0], "these kinds of edit never happened");
}
