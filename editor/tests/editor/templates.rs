//! Templates, the project's own classes, the Outline, and objects whose values differ.

use crate::driver::*;
use crate::*;
use eframe::egui::Key;
use egui_kittest::kittest::Queryable;

/// Three flyers, a walker and a spring, with the Outline in front.
fn with_enemies() -> User {
    let home = Home::blank();
    for (id, behaviour) in [(5, "fly"), (6, "fly"), (7, "fly"), (8, "walk")] {
        let property = format!(r#"<properties><property name="behaviour" value="{behaviour}"/></properties>"#);
        home.add(&format!(
            r#"<object id="{id}" type="enemy" x="{}" y="544" width="32" height="32">{property}</object>"#,
            id * 100
        ));
    }
    home.add(r#"<object id="9" type="spring" x="300" y="560" width="32" height="16"/>"#);
    let mut user = User::of(home);
    user.click("Outline tab");
    user
}

fn healths(user: &User) -> Vec<i32> {
    user.baked().level.entities_of("enemy").iter().map(|enemy| enemy.integer("health")).collect()
}

#[test]
fn the_outline_selects_by_its_filter_and_in_ranges_and_moves_objects_to_a_layer() {
    let mut user = with_enemies();
    user.type_in("Find an object", "enemy");
    user.press(CTRL, Key::A);
    assert_eq!(user.bench().selected_objects().len(), 4);
    user.choose("Mixed behaviour", "fly (3)");
    assert_eq!(user.texts_of("enemy", "behaviour"), ["fly"; 4]);

    user.menu("Layer", "New object layer");
    user.click("5 enemy at 516, 576");
    user.holding(SHIFT).click("7 enemy at 716, 576");
    user.right_click("6 enemy at 616, 576");
    user.click("Listed: Move to layer…");
    user.click("To Objects");
    let layers = |user: &User| Vec::from_iter(user.baked().objects().map(|(layer, _)| layer.name().to_owned()));
    assert_eq!(layers(&user).iter().filter(|name| *name == "Objects").count(), 3);
    let header = user.area_of("Objects of Things").center();
    user.drag_onto("6 enemy at 616, 576", header);
    assert_eq!(layers(&user), ["Things"; 6]);
    user.click("Fold Things");
    assert!(!user.sees("6 enemy"));
}

#[test]
fn objects_become_instances_that_are_retuned_through_their_template() {
    let mut user = with_enemies();
    user.type_in("Find an object", "enemy");
    user.click("Select all that are listed");
    user.menu("Objects", "Save as a template…");
    user.click("Create");
    assert_eq!(user.texts_of("enemy", "behaviour"), ["fly", "fly", "fly", "walk"]);
    user.click("Edit the template");
    user.type_in("health", "7");
    assert_eq!(healths(&user), [7; 4]);

    user.click("6 enemy at 616, 576");
    user.type_in("health", "2");
    assert_eq!(healths(&user), [7, 2, 7, 7]);
    user.click("Apply to the template");
    user.click("Detach from the template");
    user.click("Objects tab");
    user.harness.get_all_by_label("Insert enemy").next().unwrap().click_secondary();
    user.settle();
    user.click("Select all instances");
    assert_eq!((healths(&user), user.bench().selected_objects().len()), (vec![2; 4], 3));
    user.save_and_read_back();
    assert!(user.home.read("templates/enemy.tx").contains(r#"name="health" type="int" value="2""#));
}

#[test]
fn a_template_replaces_objects_where_they_stand() {
    let mut user = with_enemies();
    user.home.write("block.tx", r#"<template><tileset firstgid="1" source="tilesets/blockout.tsx"/><object gid="1" width="64" height="64"/></template>"#);
    user.click("9 spring at 316, 576");
    user.click("Objects tab");
    user.wait_until("it is listed", |user| user.sees("Insert block"));
    user.right_click("Insert block");
    user.click("Replace the selected objects");
    assert_eq!(user.selected().area(), talus_sim::Rect::new(284, 512, 64, 64));
}

#[test]
fn a_class_and_an_enum_are_made_here_and_give_their_properties_at_once() {
    let mut user = with_enemies();
    user.menu("Edit", "Classes and enums…");
    user.click("New enum");
    user.click("Add a value");
    user.type_in("Value 1", "gold");
    user.click("New class");
    user.type_in("Name of the type", "chest");
    user.click("Add a member");
    user.click("Add a member");
    user.type_in("Name of member 1", "member2");
    user.click("Keep the changes");
    assert!(user.sees("\"member2\" is there twice"));
    user.type_in("Name of member 1", "loot");
    user.choose("Type of member 1", "Enum");
    user.click("Keep the changes");
    user.click("9 spring at 316, 576");
    user.type_in("Class", "chest");
    assert!(user.sees("loot"));
    user.press(CTRL, Key::S);
    let project: serde_json::Value = serde_json::from_str(&user.home.read("game.tiled-project")).unwrap();
    assert_eq!(
        project["propertyTypes"][1]["members"][0],
        serde_json::json!({"name": "loot", "type": "string", "value": "gold", "propertyType": "Enum"})
    );
}
