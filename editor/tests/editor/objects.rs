use crate::driver::*;
use crate::*;
use eframe::egui::{Event, Key, PointerButton};
use egui_kittest::kittest::Queryable;
use talus_document::ObjectShape;
use talus_sim::{Point, Rect};

fn near_the_middle() -> User {
    let mut user = User::new();
    user.zoom_in_on([400.0, 400.0]);
    user.click("Objects tab");
    user
}

#[test]
fn the_spawn_and_the_games_classes_stand_on_the_ground() {
    let mut user = near_the_middle();
    user.key(Key::N);
    user.drag(&[[300.0, 570.0]]);
    assert_eq!(user.baked().spawn_object().unwrap().feet(), Point::new(300, 576));
    user.click("Insert spring");
    user.drag(&[[400.0, 580.0]]);
    user.type_in("power", "12.5");
    user.choose("direction", "left");
    let spring = user.baked().level.entities[0].clone();
    assert_eq!(
        (spring.area, spring.fraction("power"), spring.text("direction")),
        (Rect::new(384, 560, 32, 16), 3200, "left")
    );
    user.click("Reset power");
    assert_eq!(user.baked().level.entities[0].fraction("power"), 2560);
}

#[test]
fn a_file_is_chosen_from_a_list_and_a_right_click_opens_the_objects_menu() {
    let mut user = near_the_middle();
    user.click("Insert enemy");
    user.drag(&[[400.0, 580.0]]);
    user.choose("Files for sprite", "../tilesets/blockout.png");
    assert!(user.sees("No problems") && user.selected().raw.property("sprite").is_some());
    user.key(Key::O);
    user.key(Key::Escape);
    user.drag_with(PointerButton::Secondary, &[[400.0, 570.0]]);
    user.click("Object: Duplicate objects");
    assert_eq!(user.baked().level.entities_of("enemy").len(), 2);
}

#[test]
fn every_shape_is_inserted() {
    let mut user = near_the_middle();
    for (kind, points) in [
        ("Point", &[[200.0, 200.0]][..]),
        ("Rectangle", &[[260.0, 240.0], [220.0, 200.0]]),
        ("Ellipse", &[[300.0, 200.0], [360.0, 230.0]]),
    ] {
        user.click(&format!("Insert {kind}"));
        user.drag(points);
    }
    user.click("Insert Polygon");
    for point in [[200.0, 300.0], [260.0, 300.0], [260.0, 350.0], [201.0, 301.0]] {
        user.drag(&[point]);
    }
    user.click("Insert Path");
    for point in [[300.0, 300.0], [340.0, 320.0], [500.0, 500.0]] {
        user.drag(&[point]);
    }
    user.press(CTRL, Key::Z);
    user.key(Key::Enter);
    user.pick(3, 3);
    user.click("Insert Tile");
    user.drag(&[[416.0, 416.0]]);
    let map = user.save_and_read_back();
    let objects: Vec<_> = map
        .get_layer(1)
        .unwrap()
        .as_object_layer()
        .unwrap()
        .objects()
        .skip(1)
        .map(|object| format!("{} {} {:?}", object.x, object.y, object.shape))
        .collect();
    let expected = [
        "200 200 Point(200.0, 200.0)",
        "220 200 Rect { width: 40.0, height: 40.0 }",
        "300 200 Ellipse { width: 60.0, height: 30.0 }",
        "200 300 Polygon { points: [(0.0, 0.0), (60.0, 0.0), (60.0, 50.0)] }",
        "300 300 Polyline { points: [(0.0, 0.0), (40.0, 20.0)] }",
        "400 432 Rect { width: 32.0, height: 32.0 }",
    ];
    assert_eq!(objects, expected);
    user.key(Key::O);
    user.drag(&[[250.0, 310.0]]);
    user.drag(&[[230.0, 300.0], [230.0, 270.0]]);
    user.drag_with(PointerButton::Secondary, &[[260.0, 300.0]]);
    assert_eq!(user.selected().object.shape, ObjectShape::Polygon(vec![[0.0, 0.0], [30.0, -30.0], [60.0, 50.0]]));
}

#[test]
fn objects_are_moved_resized_turned_snapped_and_duplicated() {
    let mut user = near_the_middle();
    user.click("Insert solid");
    user.drag(&[[200.0, 200.0], [300.0, 240.0]]);
    user.key(Key::O);
    user.drag(&[[250.0, 220.0], [260.0, 225.0]]);
    user.drag(&[[210.0, 205.0], [190.0, 185.0]]);
    user.key(Key::ArrowRight);
    assert_eq!((user.selected().area(), user.surface(191)), (Rect::new(191, 185, 120, 60), Some(185)));
    user.drag(&[[251.0, 164.0], [400.0, 215.0]]);
    assert_eq!((user.selected().object.rotation, user.selected().area()), (90.0, Rect::new(221, 155, 60, 120)));
    user.click("Snap objects to cells");
    user.drag(&[[251.0, 215.0], [290.0, 250.0]]);
    assert_eq!(user.selected().object.position, [320.0, 192.0]);
    user.press(CTRL, Key::D);
    user.drag(&[[100.0, 100.0], [500.0, 400.0]]);
    assert_eq!(Vec::from_iter(user.bench().selected_objects().iter().map(|placed| placed.object.id)), [2, 3]);
    user.key(Key::Delete);
    assert_eq!(user.baked().objects().count(), 1);
}

#[test]
fn a_template_is_created_placed_overridden_and_reset() {
    let mut user = near_the_middle();
    user.click("Insert spring");
    user.drag(&[[400.0, 400.0]]);
    user.type_in("power", "7");
    user.menu("Objects", "Save as a template…");
    user.click("Create");
    user.wait_until("the template is listed", |user| user.harness.query_all_by_label("Insert spring").count() == 2);
    let template = user.harness.query_all_by_label("Insert spring").next().unwrap().rect().center();
    user.drag_points(PointerButton::Primary, &[template]);
    user.drag(&[[200.0, 200.0]]);
    let powers = |user: &User| Vec::from_iter(user.baked().level.entities.iter().map(|entity| entity.integer("power")));
    user.type_in("power", "9");
    user.type_in("Size width", "64");
    assert_eq!((powers(&user), user.selected().area().width), (vec![9, 7], 64));
    user.click("Reset Size");
    user.click("Reset power");
    assert_eq!(
        (powers(&user), user.selected().raw.attributes().count(), user.selected().raw.children.len()),
        (vec![7, 7], 4, 0)
    );
    user.save_and_read_back();
}

#[test]
fn properties_of_every_type_are_edited_with_the_projects_defaults() {
    let home = Home::blank();
    let types = r#"{"propertyTypes": [
        {"name": "Mood", "type": "enum", "storageType": "string", "values": ["calm", "angry"]},
        {"name": "Moves", "type": "enum", "storageType": "int", "valuesAsFlags": true, "values": ["walks", "flies"]},
        {"name": "Loot", "type": "class", "members": [{"name": "coins", "type": "int", "value": 3}]},
        {"name": "Beast", "type": "class", "members": [
            {"name": "mood", "type": "string", "propertyType": "Mood", "value": "calm"},
            {"name": "moves", "type": "int", "propertyType": "Moves", "value": 1},
            {"name": "loot", "type": "class", "propertyType": "Loot", "value": {}}]}]}"#;
    home.write("game.tiled-project", types);
    let path = home.path("");
    let mut user = User::at(home, Some(path));
    user.key(Key::I);
    user.drag(&[cell(20, 5)]);
    user.choose("Known classes", "Beast");
    user.choose("mood", "angry");
    user.click("flies");
    user.type_in("coins", "8");
    for kind in ["string", "int", "float", "bool", "color", "file", "object"] {
        user.type_in("Name of a new property", &format!("my {kind}"));
        user.choose("Add as", kind);
    }
    [("my string", "a \"b\""), ("my int", "-4"), ("my float", "0.25"), ("my file", "x.ogg")]
        .into_iter()
        .for_each(|(name, value)| user.type_in(name, value));
    user.click("my bool");
    user.choose("my object", "1 spawn at 112, 576");
    let map = user.save_and_read_back();
    let object = map.get_layer(1).unwrap().as_object_layer().unwrap().get_object(1).unwrap();
    let mut properties: Vec<_> = object.properties.iter().map(|(name, value)| format!("{name}: {value:?}")).collect();
    properties.sort();
    let expected = [
        r#"loot: ClassValue { property_type: "Loot", properties: {"coins": IntValue(8)} }"#,
        r#"mood: StringValue("angry")"#,
        "moves: IntValue(3)",
        "my bool: BoolValue(true)",
        "my color: ColorValue(Color { alpha: 255, red: 255, green: 255, blue: 255 })",
        r#"my file: FileValue("x.ogg")"#,
        "my float: FloatValue(0.25)",
        "my int: IntValue(-4)",
        "my object: ObjectValue(1)",
        r#"my string: StringValue("a \"b\"")"#,
    ];
    assert_eq!(properties, expected);
    user.type_in("Name of a new property", "my list");
    user.choose("Add as", "list");
    user.choose("Add an item", "int");
    user.type_in("item 1", "5");
    assert_eq!(user.selected().raw.property("my list").unwrap().0.children[0].get("value"), Some("5"));
}

#[test]
fn a_typed_value_goes_whole_to_what_was_shown_when_it_was_typed() {
    let mut user = near_the_middle();
    user.click("Offset offsetx");
    user.press(CTRL, Key::A);
    for digit in ["6", "4"] {
        user.harness.event(Event::Text(digit.into()));
    }
    user.click("Layer Things");
    assert_eq!(Vec::from_iter(user.baked().map.layers.iter().map(|layer| layer.own.offset[0])), [64.0, 0.0]);
    assert_eq!(user.steps_done(), 1);

    user.click("Insert platform");
    user.drag(&[[400.0, 400.0]]);
    user.click("period");
    user.press(CTRL, Key::A);
    for digit in ["1", "2", "3"] {
        user.harness.event(Event::Text(digit.into()));
    }
    user.press(CTRL, Key::S);
    assert!(user.home.read(MAP).contains("value=\"123\""));
    user.key(Key::Escape);
    assert_eq!(user.bench().selected_objects().len(), 1, "Escape only left the field");
}

#[test]
fn hidden_objects_are_found_in_the_outline_and_locked_ones_are_safe() {
    let mut user = User::new();
    user.click("Outline tab");
    user.click("1 spawn at 112, 576");
    user.click("Visible");
    user.key(Key::Escape);
    user.drag(&[[112.0, 576.0]]);
    assert!(!user.selected().object.visible);
    user.click("Layers tab");
    user.click("Lock Things");
    user.key(Key::Delete);
    assert_eq!(user.baked().objects().count(), 1);
    user.pick(0, 0);
    user.drag(&[cell(1, 1)]);
    assert_eq!(user.row(1, 1..2), [1], "painting goes back to the tile layer");
}
