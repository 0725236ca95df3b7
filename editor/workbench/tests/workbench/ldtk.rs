//! Importing LDtk projects. The project here is made up, with one of each thing.

use crate::*;
use serde_json::{Value, json};

fn rule(uid: i32, pattern: &[i32], tile: i32, more: Value) -> Value {
    let mut rule = json!({"uid": uid, "active": true, "size": pattern.len().isqrt(), "pattern": pattern, "tileRectsIds": [[tile]], "chance": 1,
        "breakOnMatch": true, "xModulo": 1, "yModulo": 1, "checker": "None", "tileMode": "Single"});
    rule.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    rule
}

fn tile(x: i32, y: i32, id: i32, rule: i32, opacity: f64) -> Value {
    json!({"px": [x, y], "src": [id * 16, 0], "f": 0, "a": opacity, "d": [rule, 0]})
}

fn level(name: &str, x: i32) -> Value {
    let entity = |iid: &str, fields: Value| json!({"__identifier": "Lever", "iid": format!("{name}{iid}"), "__pivot": [0.5, 1], "px": [24, 32], "width": 16, "height": 16, "fieldInstances": fields});
    let field = |name: &str, kind: &str, value: Value| json!({"__identifier": name, "__type": kind, "__value": value});
    let fields = json!([
        field("opens", "EntityRef", json!({"entityIid": format!("{name}b")})),
        field("far", "EntityRef", json!({"entityIid": "Eastb"})),
        field("holds", "Array<LocalEnum.Loot>", json!(["Gold", "Key"])),
        field("note", "Multilines", json!("<a>\n& \"b\"")),
        field("walk", "Array<Point>", json!([{"cx": 3, "cy": 1}])),
    ]);
    json!({"identifier": name, "pxWid": 64, "pxHei": 64, "worldX": x, "worldY": 0, "__bgColor": "#102030", "layerInstances": [
        {"layerDefUid": 3, "__cWid": 4, "entityInstances": [entity("a", fields), entity("b", json!([]))]},
        {"layerDefUid": 2, "__cWid": 4, "__tilesetDefUid": 9, "gridTiles": [tile(0, 0, 0, 0, 1.0), tile(0, 0, 3, 0, 1.0), tile(5, 3, 1, 0, 1.0), tile(32, 0, 1, 0, 0.5)]},
        {"layerDefUid": 1, "__cWid": 4, "__tilesetDefUid": 9, "seed": 5, "intGridCsv": [0,0,0,0, 0,0,0,0, 1,1,0,0, 1,1,0,0], "autoLayerTiles": [
            tile(0, 48, 0, 13, 1.0), tile(16, 48, 2, 13, 1.0), tile(0, 32, 1, 12, 1.0), tile(16, 32, 1, 12, 1.0), tile(16, 32, 3, 11, 0.5), tile(16, 48, 3, 11, 0.5)]},
    ]})
}

fn project() -> Value {
    let rules = [
        rule(11, &[0, 0, 0, 0, 1, -1_000_001, 0, 0, 0], 3, json!({"breakOnMatch": false, "alpha": 0.5})),
        rule(12, &[0, -1, 0, 0, 1, 0, 0, 0, 0], 1, json!({"tileRandomXMax": 2})),
        rule(13, &[1], 0, json!({})),
    ];
    json!({"defaultGridSize": 16, "worldLayout": "Free", "defs": {
        "layers": [
            {"uid": 3, "identifier": "Things", "type": "Entities", "gridSize": 16},
            {"uid": 2, "identifier": "Props", "type": "Tiles", "gridSize": 16},
            {"uid": 1, "identifier": "Walls", "type": "IntGrid", "gridSize": 16, "intGridValues": [{"value": 1, "identifier": "rock", "color": "#ff0000"}],
             "autoRuleGroups": [{"uid": 10, "name": "Rock", "active": true, "rules": rules}]}],
        "tilesets": [{"uid": 9, "identifier": "Atlas", "relPath": "art/Atlas.png", "tileGridSize": 16, "pxWid": 64}],
        "entities": [{"identifier": "Lever", "fieldDefs": []}],
        "enums": [{"identifier": "Loot", "values": [{"id": "Gold"}, {"id": "Key"}]}]},
        "levels": [level("West", 0), {"identifier": "East", "pxWid": 64, "pxHei": 64, "externalRelPath": "levels/East.ldtkl"}]})
}

fn source(project: &Value) -> Folder {
    let folder = Folder(tempfile::tempdir().unwrap());
    for name in ["art", "levels"] {
        std::fs::create_dir(folder.path(name)).unwrap();
    }
    folder.draw("art/atlas.png", 64, 16, |x, _| x < 56);
    folder.write("game.ldtk", format!("\u{feff}{project:#}").replace('\n', "\r\n"));
    folder.write("levels/East.ldtkl", level("East", 64).to_string());
    folder
}

fn import(source: &Folder) -> (Folder, Result<Vec<String>, talus_document::Error>) {
    let target = Folder(tempfile::tempdir().unwrap());
    let outcome = import_ldtk(&source.path("game.ldtk"), target.0.path(), &Progress::default());
    (target, outcome)
}

fn ids_in(bench: &Workbench, name: &str, cells: &[(i32, i32)]) -> Vec<Option<u32>> {
    let baked = bench.baked().unwrap();
    let grid = baked.map.layers.iter().find(|layer| layer.name() == name).unwrap().grid().unwrap();
    cells.iter().map(|(x, y)| baked.tiles.find(grid.get(CellPos::new(*x, *y)).tile()).map(|(_, id)| id)).collect()
}

#[test]
fn levels_tiles_and_entities_come_along_and_the_source_stays() {
    let source = source(&project());
    let before = bytes_under(source.0.path());
    let (folder, notes) = import(&source);
    assert_eq!(
        notes.unwrap(),
        [
            "In the layer \"Walls\", rules of the group \"Rock\" shift tiles at random. New tiles are not shifted, and those that are there are objects"
        ]
    );
    assert_eq!(bytes_under(source.0.path()), before);
    let world = folder.project().world(&folder.path("maps/game.world")).unwrap();
    assert_eq!(
        Vec::from_iter(world.maps.iter().map(|map| (file_name(&map.path), map.corner.x))),
        [("West.tmx".into(), 0), ("East.tmx".into(), 64)]
    );

    let bench = folder.open_on("maps/West.tmx");
    let baked = bench.baked().unwrap();
    let layers =
        Vec::from_iter(baked.map.layers.iter().map(|layer| format!("{} {}", layer.name(), layer.look.opacity)));
    assert_eq!(
        layers,
        ["Walls 0", "Walls art 1", "Walls art 2 0.5", "Props 1", "Props 2 1", "Props loose tiles 1", "Things 1"]
    );
    assert_eq!(ids_in(&bench, "Props 2", &[(0, 0)]), [Some(3)]);
    let objects = Vec::from_iter(baked.objects().map(|(_, placed)| (placed.area().corner(), placed.object.opacity)));
    assert_eq!(objects[..2], [(Point::new(5, 3), 1.0), (Point::new(32, 0), 0.5)]);
    let lever = baked.objects().map(|(_, placed)| placed).find(|placed| placed.object.id == 1).unwrap();
    assert_eq!(lever.area().corner(), Point::new(16, 16));
    let value = |name| lever.raw.property(name).unwrap().value();
    assert_eq!([value("opens"), value("far"), value("note")], ["2", "East.tmx#2", "<a>\n& \"b\""]);
    let holds = lever.raw.property("holds").unwrap().0;
    assert_eq!(
        Vec::from_iter(holds.children.iter().map(|item| (item.get("propertytype"), item.get("value")))),
        [(Some("Loot"), Some("Gold")), (Some("Loot"), Some("Key"))]
    );
    assert!(
        folder.read("maps/West.tmx").contains(r#"<polyline points="0,0 32,0"/>"#)
            && folder.read("game.tiled-project").contains("\"Gold\"")
    );
}

#[test]
fn painting_goes_on_by_the_rules_and_leaves_the_rest_as_it_was() {
    let (folder, _) = import(&source(&project()));
    let mut bench = folder.open_on("maps/West.tmx");
    bench.paint_with(0);
    drag(&mut bench, Tool::Stamp, &[[40.0, 8.0]]);
    // No rule would have given the tile 2, and the top row has no cell above it for a rule to test.
    assert_eq!(ids_in(&bench, "Walls art", &[(2, 0), (1, 3)]), [Some(0), Some(2)]);
    drag(&mut bench, Tool::Stamp, &[[40.0, 40.0]]);
    assert_eq!(ids_in(&bench, "Walls art", &[(2, 2), (1, 2)]), [Some(1), Some(1)]);
    assert_eq!(ids_in(&bench, "Walls art 2", &[(2, 2), (1, 2)]), [Some(3), None]);
    assert!(bench.save() && !folder.problems().concat().contains("differs"));
}

#[test]
fn a_name_cannot_lead_out_of_the_folder_or_take_the_place_of_another() {
    let mut project = project();
    project["levels"] = json!([level("../../out", 0), level("Room", 64), level("room", 128)]);
    let (folder, _) = import(&source(&project));
    assert!(["______out", "Room", "room-2"].iter().all(|name| folder.path(&format!("maps/{name}.tmx")).exists()));
}

#[test]
fn a_broken_project_is_refused_with_its_cause_and_nothing_is_left() {
    let cases: [(&str, Value, &str); 5] = [
        ("/defs/tilesets/0/relPath", json!("gone.png"), "the image \"gone.png\" cannot be used: there is no such file"),
        ("/levels/0/pxWid", json!(9_000_000), "the level \"West\" cannot be imported"),
        ("/levels/0/pxWid", json!(1e12), "is too large"),
        ("/defs/layers/0/gridSize", json!(0), "a grid here is 0 px"),
        ("/levels/1/externalRelPath", json!("gone.ldtkl"), "gone.ldtkl: there is no such file"),
    ];
    for (place, value, expected) in cases {
        let mut project = project();
        *project.pointer_mut(place).unwrap() = value;
        let (folder, outcome) = import(&source(&project));
        let error = outcome.unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
        assert_eq!(bytes_under(folder.0.path()), []);
    }
}
