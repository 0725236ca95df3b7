//! Sketches, rules and imports through the window and the command line.

use crate::driver::{CTRL, User};
use crate::{fail, succeed};
use eframe::egui::Key;
use talus_sim::CellPos;

#[test]
fn a_blockout_becomes_a_sketch_whose_rules_are_made_and_edited_in_the_panel() {
    let mut user = User::new();
    user.menu("Map", "Make a sketch of this layer…");
    user.click("Make it");
    let art = |user: &User, x, y| {
        let baked = user.bench().baked().unwrap();
        let cells = baked.map.layers.iter().find(|layer| layer.name() == "Art").unwrap().grid().unwrap();
        baked.tiles.find(cells.get(CellPos::new(x, y)).tile()).map(|(sheet, id)| (sheet.tileset.name().to_owned(), id))
    };
    assert_eq!(art(&user, 5, 18), Some(("sketch-32x32".into(), 0)));

    user.choose("Tileset", "blockout");
    user.pick(1, 1);
    user.click("New rule");
    assert_eq!([art(&user, 5, 18), art(&user, 5, 19)], [Some(("blockout".into(), 1)), Some(("blockout".into(), 1))]);
    // Twice on the cell above the centre: anything but ground.
    for _ in 0..2 {
        user.drag_in("Pattern", &[[0.5, 0.3]]);
    }
    assert_eq!(
        [art(&user, 5, 18), art(&user, 5, 19)],
        [Some(("blockout".into(), 1)), Some(("sketch-32x32".into(), 0))]
    );
    user.hover([176.0, 592.0]);
    user.label_with("Cell 5,18: rule 1, New rule");

    user.press(CTRL, Key::Z);
    user.press(CTRL, Key::S);
    assert!(
        user.home.read("rules/theme.tmx").contains("input_Sketch")
            && !user.home.read("rules/theme.tmx").contains("inputnot")
    );
    succeed(&mut user.home.talus("check ."));
}

#[test]
fn automapping_runs_from_the_menu_and_the_command_line_alike() {
    let mut user = User::new();
    let layer = |name, cells| {
        format!(r#"<layer name="{name}" width="1" height="2"><data encoding="csv">{cells}</data></layer>"#)
    };
    let rules = format!(
        r#"<map width="1" height="2" tilewidth="32" tileheight="32"><tileset firstgid="1" source="../tilesets/blockout.tsx"/>
<tileset firstgid="90" source=":/automap-tiles.tsx"/>{}{}</map>"#,
        layer("input_Ground", "93,1"),
        layer("output_Ground", "2,0"),
    );
    user.home.write("maps/top.tmx", rules);
    user.home.write("maps/rules.txt", "top.tmx");
    succeed(&mut user.home.talus("automap maps/level.tmx -o maps/out.tmx"));
    user.menu("Map", "Automap");
    assert_eq!([user.row(16, 0..2), user.row(17, 0..2)], [[0, 0], [2, 2]]);
    user.press(CTRL, Key::S);
    assert_eq!(user.home.read("maps/out.tmx"), user.home.read("maps/level.tmx"));
}

#[test]
fn an_ldtk_file_is_imported_by_opening_it_and_by_the_command() {
    let mut user = User::new();
    user.home.write(
        "old.ldtk",
        r##"{"defaultGridSize": 16, "defs": {"layers": [{"uid": 1, "identifier": "Collisions", "type": "IntGrid", "gridSize": 16,
            "intGridValues": [{"value": 1, "color": "#808080"}]}]}, "levels": [{"identifier": "Cave", "pxWid": 32, "pxHei": 80,
            "layerInstances": [{"layerDefUid": 1, "__cWid": 2, "intGridCsv": [0,0,0,0,0,0,0,0,1,1]}]}]}"##,
    );
    assert!(succeed(&mut user.home.talus("import old.ldtk made")).contains("Collisions"));
    assert!(user.home.read("made/talus.toml").contains("shapes_or_full"));
    assert!(fail(&mut user.home.talus("import old.ldtk made")).1.contains("this folder is not empty"));

    user.click("Files tab");
    user.click(&user.label_with("old.ldtk"));
    user.click("Import");
    assert!(user.bench().baked().unwrap().path.ends_with("old-talus/maps/Cave.tmx"));
    user.label_with("Collisions");
}
