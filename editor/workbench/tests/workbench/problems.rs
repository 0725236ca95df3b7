use crate::*;

#[test]
fn well_made_levels_have_no_problems() {
    for starter in [
        Starter::SAMPLE,
        Starter::Blank { cell: CELL, preset: "momentum" },
        Starter::Blank { cell: Size::new(16, 16), preset: "momentum" },
        Starter::Blank { cell: Size::new(96, 48), preset: "momentum" },
    ] {
        assert_eq!(Folder::from(starter).problems(), [""; 0]);
    }
}

fn reshaped(bench: &mut Workbench, id: u32, shape: impl Fn(Point) -> bool) {
    pick(bench, &[id]);
    let canvas = bench.canvas(&bench.baked().unwrap()).unwrap();
    let mut edit = bench.edit("Reshape");
    canvas.act(&mut edit, &mut Drafts::default(), &ShapeAction::Paste(Mask::from_fn(CELL, shape)), false);
    bench.commit(edit);
}

#[test]
fn steps_are_found_in_walls_and_ceilings_too() {
    let folder = Folder::new();
    let mut bench = folder.open();
    for (id, x, y) in [(FULL, 10, 5), (5, 11, 5), (FULL, 20, 5), (2, 20, 6)] {
        paint(&mut bench, id, x, y);
    }
    reshaped(&mut bench, 5, |at| at.y < 29);
    reshaped(&mut bench, 2, |at| at.x >= 4);
    bench.save();
    let steps = Vec::from_iter(folder.problems().into_iter().filter(|problem| problem.contains("step")));
    assert_eq!(
        steps,
        [
            "maps/level.tmx, cell 11,5: warning: there is a step of 3 px in the ceiling between two tiles",
            "maps/level.tmx, cell 20,6: warning: there is a step of 4 px in the wall between two tiles"
        ]
    );
}

#[test]
fn a_step_a_gap_a_stray_shape_and_a_buried_spawn_are_found_where_they_are() {
    let folder = Folder::new();
    let mut bench = folder.open();
    for (id, x) in [(HALF, 10), (2, 11), (HALF, 20), (5, 21), (RAMP, 30), (FULL, 31), (FULL, 3)] {
        paint(&mut bench, id, x, 17);
    }
    reshaped(&mut bench, 2, |at| at.y >= 19);
    reshaped(&mut bench, 5, |at| at.y >= 16 && at.x >= 2);
    bench.save();
    let problems = folder.problems();
    let expected = [
        "maps/level.tmx, cell 11,17: warning: there is a step of 3 px in the ground between two tiles",
        "maps/level.tmx, cell 21,17: warning: there is a gap of 2 px in the ground between two tiles",
        "maps/level.tmx, cell 3,18: warning: the spawn is inside a wall or the ground; move it into the open",
        "tile 2 of \"blockout\": its shape's surface is more than 8 px above its art's",
        "tile 5 of \"blockout\": its shape's surface is more than 8 px below its art's",
    ];
    assert!(
        problems.len() == expected.len()
            && problems.iter().zip(expected).all(|(found, expected)| found.ends_with(expected)),
        "{problems:#?}"
    );
}

#[test]
fn a_wrong_value_is_an_error_on_its_line() {
    let cases = [
        (
            TILESET,
            "heightmap.top\" value=\"32 ",
            "heightmap.top\" value=\"",
            "tilesets/blockout.tsx:9: error: tile 0: `heightmap.top` has 31 numbers, but the tile needs 32",
        ),
        (
            TILESET,
            "heightmap.top\" value=\"32 ",
            "heightmap.top\" value=\"33 ",
            "has \"33\", which is not a whole number from 0 to 32",
        ),
        (TILESET, "heightmap.top", "heightmap_top", "`heightmap_top` is not one of heightmap.top"),
        (
            TILESET,
            "<properties>",
            "<properties><property name=\"solidity\" value=\"sideways\"/>",
            "`solidity` is \"sideways\", which is not one of solid, one_way, none",
        ),
        (
            TILESET,
            "blockout.png",
            "gone.png",
            "tilesets/blockout.tsx:3: error: the image \"gone.png\" cannot be used: there is no such file",
        ),
        (
            MAP,
            "blockout.tsx",
            "gone.tsx",
            "maps/level.tmx:3: error: the tileset \"../tilesets/gone.tsx\" cannot be used: there is no such file",
        ),
        (
            MAP,
            "1,1,",
            "1,99,",
            "maps/level.tmx, cell 1,18: error: layer \"Ground\" uses tile number 99, which no tileset has",
        ),
        (MAP, "type=\"spawn\"", "template=\"gone.tx\"", "the template \"gone.tx\" cannot be used"),
        (
            PROJECT_FILE,
            "[rules]\nplayers = 1",
            "[movement]\njmup = 3",
            "talus.toml:7: error: [movement] has no `jmup`; it has accelerate",
        ),
        (
            PROJECT_FILE,
            "[rules]\nplayers = 1",
            "[movement]\njump = 6.5",
            "talus.toml:7: error: `jump` must be a whole number from 0 to 16384",
        ),
        (PROJECT_FILE, "scale = 1.0", "scale = 0", "talus.toml:3: error: `scale` must be a number from 0.25 to 8"),
        (PROJECT_FILE, "scale = 1.0", "scale = ", "talus.toml:3: error: "),
    ];
    for (file, right, wrong, expected) in cases {
        let folder = Folder::new();
        folder.replace(file, right, wrong);
        assert!(folder.problems()[0].contains(expected), "{:#?}", folder.problems());
        assert!(folder.project().checked_content(&folder.path(MAP), &Default::default()).0.is_none());
    }
}

#[test]
fn a_path_in_the_wrong_letter_case_works_with_a_warning_unless_it_is_ambiguous() {
    let folder = Folder::new();
    std::fs::rename(folder.path("tilesets/blockout.png"), folder.path("tilesets/bloque\u{301}.png")).unwrap();
    folder.replace(TILESET, "blockout.png", "bloqu\u{e9}.png");
    folder.replace(MAP, "../tilesets/blockout.tsx", "..\\Tilesets\\Blockout.TSX");
    let problems = folder.problems();
    assert!(
        problems.len() == 2
            && problems.iter().all(|problem| problem.contains("warning") && problem.contains("on disk")),
        "{problems:#?}"
    );
    assert_eq!(surface(&folder.open(), 5), Some(576));
    #[cfg(target_os = "linux")]
    {
        folder.write("tilesets/BLOCKOUT.tsx", "");
        assert!(folder.problems().iter().any(|problem| problem.contains("error") && problem.contains("could be")));
    }
}

#[test]
fn settings_keep_their_comments_and_line_ends_through_an_edit() {
    let folder = Folder::new();
    let text = "\u{feff}# Ours\r\nstart = 'maps/level.tmx'\r\nscale = 2\r\n\r\n[movement]\r\njump = 1500 # floaty\r\n";
    folder.write(PROJECT_FILE, text);
    let mut bench = folder.open();
    assert_eq!(
        (bench.configuration().settings.scaled_movement().jump, bench.configuration().settings.camera.width),
        (3000, 1280)
    );
    bench.commit(
        bench
            .project
            .set_parameter(Movement::PARAMETERS.iter().find(|parameter| parameter.key == "jump").unwrap(), Some(1400))
            .unwrap(),
    );
    bench.save();
    assert_eq!(folder.read(PROJECT_FILE), text.replace("1500", "1400"));
}

#[test]
fn a_world_places_maps_by_its_list_and_its_patterns() {
    let folder = Folder::new();
    folder.write("maps/room-2-3.tmx", folder.read(MAP));
    let pattern = r#"{"regexp": "room-(\\d+)-(\\d+)\\.tmx", "multiplierX": 100, "multiplierY": 10, "offsetY": -1}"#;
    folder.write(
        "maps/all.world",
        format!(r#"{{"maps": [{{"fileName": "level.tmx", "x": -5, "y": 6}}], "patterns": [{pattern}]}}"#),
    );
    let world = folder.project().world(&folder.path("maps/all.world")).unwrap();
    assert_eq!(Vec::from_iter(world.maps.iter().map(|map| map.corner)), [Point::new(-5, 6), Point::new(200, 29)]);
    assert_eq!(
        folder.project().checked_content(&folder.path("maps/all.world"), &Default::default()).0.unwrap().content.levels
            [1]
        .name,
        "maps/room-2-3.tmx"
    );
}
