//! Several layers at once, prefabs, and the edits of whole layers and maps.

use crate::driver::*;
use crate::*;
use eframe::egui::Key;
use talus_sim::CellPos;

/// A plate with its gate, and a block in a second tile layer.
fn with_a_puzzle() -> User {
    let home = Home::blank();
    let signal = r#"<properties><property name="signal" value="door"/></properties></object>"#;
    home.add(&format!(r#"<object id="5" type="plate" x="320" y="568" width="32" height="8">{signal}"#));
    home.add(&format!(r#"<object id="6" type="gate" x="384" y="512" width="32" height="64">{signal}"#));
    let mut user = User::of(home);
    user.menu("Layer", "New tile layer");
    user.pick(3, 3);
    user.drag(&[cell(11, 15)]);
    user.key(Key::R);
    user.key(Key::A);
    user.drag(&[cell(10, 15), cell(12, 18)]);
    user
}

fn tiles_at(user: &User, x: i32, y: i32) -> Vec<u32> {
    user.baked().map.layers.iter().filter_map(|layer| Some(layer.grid()?.get(CellPos::new(x, y)).0)).collect()
}

fn places(user: &User) -> Vec<(u32, i32)> {
    let mut places = Vec::from_iter(user.objects().iter().map(|placed| (placed.object.id, placed.area().x)));
    places.sort_unstable();
    // The first is the spawn.
    places.split_off(1)
}

#[test]
fn a_selection_of_all_layers_moves_and_is_deleted_with_its_objects_and_pastes_into_a_new_room() {
    let mut user = with_a_puzzle();
    user.drag(&[cell(11, 16), cell(21, 14)]);
    assert_eq!(
        (tiles_at(&user, 21, 13), tiles_at(&user, 21, 16), tiles_at(&user, 11, 18)),
        (vec![0, 4], vec![1, 0], vec![0, 0])
    );
    assert_eq!(places(&user), [(5, 640), (6, 704)]);
    user.press(CTRL, Key::X);
    assert_eq!((tiles_at(&user, 21, 13), places(&user)), (vec![0, 0], vec![]));

    user.press(CTRL, Key::N);
    user.click("Create");
    user.press(SHIFT, Key::V);
    assert_eq!(
        (tiles_at(&user, 21, 13), tiles_at(&user, 21, 16), places(&user)),
        (vec![0, 4], vec![1, 0], vec![(2, 704), (3, 640)])
    );
    assert_eq!((user.steps_done(), user.texts_of("gate", "signal")), (1, vec!["door".into()]));
    user.save_and_read_back();
}

#[test]
fn each_stamp_of_a_prefab_has_ids_and_signals_of_its_own() {
    let mut user = with_a_puzzle();
    user.menu("Edit", "Save the selection as a prefab…");
    user.click("Save the prefab");
    user.click("Stamp piece");
    assert!(user.harness.render().is_ok());
    user.drag(&[cell(21, 17)]);
    user.key(Key::X);
    user.drag(&[cell(31, 17)]);
    assert_eq!(places(&user)[2..], [(7, 704), (8, 640), (9, 960), (10, 1024)]);
    assert_eq!(user.texts_of("gate", "signal"), ["door", "door@level-7", "door@level-9"]);
    assert_eq!(user.texts_of("plate", "signal"), user.texts_of("gate", "signal"));
    user.save_and_read_back();
    assert_eq!(succeed(&mut user.home.talus("check . --json")).trim(), "[]");
}

#[test]
fn layers_are_inverted_offset_merged_cropped_and_resized() {
    let mut user = with_a_puzzle();
    user.press(CTRL, Key::I);
    assert_eq!(user.selected_cells(), 60 * 20 - 12);
    user.menu("Layer", "Offset…");
    user.type_in("Cells across", "-12");
    user.click("What leaves on one side comes in on the other");
    user.click("Offset");
    assert_eq!((tiles_at(&user, 59, 15), places(&user)), (vec![0, 4], vec![(5, 1856), (6, 0)]));

    user.click("Layer Tiles");
    user.menu("Layer", "Merge down");
    assert_eq!(tiles_at(&user, 59, 15), [4]);
    user.key(Key::Escape);
    user.drag(&[cell(50, 10), cell(59, 19)]);
    user.menu("Map", "Crop to the selection");
    assert_eq!((user.baked().map.area.width, tiles_at(&user, 9, 5)), (10, vec![4]));

    user.menu("Map", "Resize map…");
    user.type_in("Map width", "30");
    user.type_in("Offset across", "3");
    assert_eq!((user.bench().tab().unwrap().shown.map.area.width, user.baked().map.area.width), (30, 10));
    user.click("Resize");
    assert_eq!(tiles_at(&user, 12, 5), [4]);
}
