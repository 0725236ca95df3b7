//! Where properties come from, and all that Tiled can draw as a shape.

use crate::foreign::*;
use crate::*;

const TYPES: &str = r#"{"propertyTypes": [
    {"name": "Side", "type": "enum", "storageType": "int", "values": ["solid", "one_way", "none"]},
    {"name": "Ledge", "type": "class", "members": [{"name": "solidity", "type": "int", "propertyType": "Side", "value": 1}]},
    {"name": "Walls", "type": "class", "members": [{"name": "collision", "type": "string", "value": "full"}]},
    {"name": "Cave", "type": "class", "members": [{"name": "solid_property", "type": "string", "value": "rock"}]},
    {"name": "enemy", "type": "class", "members": [{"name": "sprite", "type": "file", "value": "art.png"}]}
]}"#;
const ON_THE_FLOOR: [(i32, i32); 1] = [(8, 168)];

fn with_types(tiles: &str, layers: &str) -> Folder {
    let folder = Folder::with_level(tiles, layers);
    folder.write("game.tiled-project", TYPES);
    folder
}

#[test]
fn tiles_layers_groups_and_maps_inherit_from_their_classes() {
    let walls = layer_with(r#"name="l" class="Walls""#, &[], FLOOR);
    let plain = tile_layer("l", FLOOR);
    let by_number = r#"<tile id="0"><properties><property name="solidity" type="int" propertytype="Side" value="2"/></properties></tile>"#;
    for (tiles, layers, expected) in [
        ("", plain.clone(), "."),
        ("", walls.clone(), "#"),
        ("", format!(r#"<group class="Walls">{plain}</group>"#), "#"),
        ("", layer_with(r#"name="l" class="Walls""#, &[("collision", "none")], FLOOR), "."),
        (r#"<tile id="0" type="Ledge"/>"#, walls.clone(), "-"),
        (by_number, walls.clone(), "."),
        ("", format!(r#"<group class="Ledge">{walls}</group>"#), "-"),
        (&tile(0, &[("solidity", "solid")]), format!(r#"<group class="Ledge">{walls}</group>"#), "#"),
    ] {
        assert_eq!(solidity_at(&with_types(tiles, &layers).baked(), &ON_THE_FLOOR), expected, "{tiles} {layers}");
    }
    let folder = with_types(&tile(0, &[("rock", "true")]), &plain);
    folder.replace(LEVEL, "<map ", "<map class=\"Cave\" ");
    assert_eq!(solidity_at(&folder.baked(), &ON_THE_FLOOR), "#");
}

#[test]
fn a_path_in_a_class_starts_from_the_tiled_project() {
    let folder = with_types("", "");
    folder.write_map("deep/down.tmx", "", &object_layer("o", &[object(r#"type="enemy""#, 16, &[])]));
    let baked = folder.project().bake(&folder.path("deep/down.tmx")).unwrap();
    assert_eq!(baked.problems, []);
    assert_eq!(baked.level.entities_of("enemy")[0].sprite().unwrap().0.frames.len(), 6);
}

#[test]
fn each_of_a_tiles_shapes_has_its_own_solidity() {
    let one_way = properties(&[("solidity", "one_way")]);
    let shapes = format!(
        r#"<object x="0" y="0" width="8" height="16"/><object x="8" y="0" width="8" height="4">{one_way}</object>"#
    );
    let folder = Folder::with_level(
        &format!(r#"<tile id="0"><objectgroup>{shapes}</objectgroup></tile>"#),
        &tile_layer("l", FLOOR),
    );
    assert_eq!(solidity_at(&folder.baked(), &[(4, 170), (12, 162), (12, 170)]), "#-.");
}

#[test]
fn polylines_and_template_instances_collide_as_objects_and_as_tiles_shapes() {
    let closed = r#"<object x="0" y="0"><polyline points="0,0 16,0 16,16 0,16 0,0"/></object>"#;
    let open = r#"<object x="0" y="4"><polyline points="0,0 16,0"/></object>"#;
    let instance = r#"<object template="half.tx" x="0" y="8"/>"#;
    for (shape, expected) in [(closed, "####"), (open, ".#.."), (instance, "...#")] {
        let as_tile = (format!(r#"<tile id="0"><objectgroup>{shape}</objectgroup></tile>"#), tile_layer("l", "#"));
        let as_object =
            (String::new(), format!(r#"<objectgroup>{}{shape}</objectgroup>"#, properties(&[("collision", "full")])));
        for (tiles, layers) in [as_tile, as_object] {
            let folder = Folder::with_level(&tiles, &layers);
            folder.write("half.tx", r#"<template><object width="16" height="8"/></template>"#);
            assert_eq!(solidity_at(&folder.baked(), &[(8, 3), (8, 4), (8, 7), (8, 12)]), expected, "{tiles} {layers}");
        }
    }
}

#[test]
fn a_point_is_as_large_as_the_projects_scale_makes_it() {
    let folder = Folder::with_level(
        "",
        &object_layer("o", &[r#"<object type="enemy" x="50" y="160"><point/></object>"#.into()]),
    );
    folder.write(PROJECT_FILE, "scale = 2");
    let mut bench = folder.open();
    let area = |bench: &Workbench| bench.baked().unwrap().level.entities_of("enemy")[0].area;
    assert_eq!(area(&bench), Rect::new(18, 96, 64, 64));
    bench.commit(bench.project.set_scale(PIXEL / 2).unwrap());
    assert_eq!(area(&bench), Rect::new(42, 144, 16, 16));
}

#[test]
fn a_property_or_a_heightmap_that_has_no_effect_is_a_warning() {
    let solid = [("collision", "full")];
    let heights = tile(0, &[("heightmap.top", &["8"; 16].join(" "))]);
    for (tiles, layers, expected) in [
        (
            tile(0, &[("plane", "b")]),
            layer_with("", &solid, FLOOR),
            "`plane` has no effect on a tile; it belongs on a tile layer",
        ),
        (
            String::new(),
            layer_with(r#"parallaxx="0.5""#, &solid, FLOOR),
            "`collision` has no effect on a layer with parallax",
        ),
        (
            String::new(),
            object_layer("o", &[object("", 8, &[("role", "hazard")])]),
            "`role` has no effect on an object",
        ),
        (
            heights,
            layer_with(r#"name="l""#, &solid, FLOOR),
            "layer \"l\" has `collision = full`, so it ignores the heightmaps of tile 0",
        ),
        (
            String::new(),
            tile_layer("ground", FLOOR),
            "layer \"ground\" looks like ground, but 100% of its surface is not solid",
        ),
    ] {
        let problems = Folder::with_level(&tiles, &layers).problems();
        assert!(
            problems.iter().any(|problem| problem.contains(&format!("warning: {expected}"))),
            "{expected}: {problems:#?}"
        );
    }
    // Another game's word of the same spelling is left alone, and so are bushes on solid ground.
    let shaped = r#"<tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile>"#;
    let objects = object_layer("o", &[object(r#"type="spawn""#, 8, &[]), object("", 40, &[("role", "merchant")])]);
    let folder = Folder::with_level(shaped, &(tile_layer("ground", "///////// ..rrrrrrrrrr/ ############") + &objects));
    assert_eq!(folder.problems(), [""; 0]);
}

#[test]
fn the_manual_lists_every_property_with_its_owners_and_choices() {
    let manual = include_str!("../../../../docs/levels.md");
    for declared in table::ALL {
        let is_its_row =
            |line: &&str| line.split('|').nth(1).is_some_and(|names| names.contains(&format!("`{}`", declared.name)));
        let row = manual.lines().find(is_its_row).unwrap_or_else(|| panic!("no row has {}", declared.name));
        let owners: Vec<_> = declared.owners.iter().map(|owner| owner.name()).collect();
        assert_eq!(row.split('|').nth(2).unwrap().trim(), owners.join(", "));
        for (word, _) in declared.choices.iter().filter(|_| declared.kind == "string") {
            assert!(manual.contains(&format!("`{word}`")), "{word}");
        }
    }
}
