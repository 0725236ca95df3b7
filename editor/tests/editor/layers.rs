use crate::driver::*;
use eframe::egui::{Key, PointerButton};

/// Bottom first, with a dash for each group that holds it.
fn names(user: &User) -> Vec<String> {
    user.baked().map.layers.iter().map(|layer| format!("{}{}", "-".repeat(layer.groups.len()), layer.name())).collect()
}

#[test]
fn layers_are_added_renamed_reordered_duplicated_and_removed() {
    let mut user = User::new();
    user.click("New group");
    user.click("New tile layer");
    user.type_in("Layer name", "Front <é>");
    let from = user.area_of("Layer Front <é>").center();
    let to = user.area_of("Layer Group").lerp_inside([0.5, 0.8]);
    user.drag_points(PointerButton::Primary, &[from, from.lerp(to, 0.6), to]);
    assert_eq!(names(&user), ["Ground", "Group", "-Front <é>", "Things"]);
    user.click("Duplicate layer");
    user.press(CTRL | SHIFT, Key::ArrowUp);
    user.click("New object layer");
    user.click("New image layer…");
    user.type_in("Image path", "tilesets/blockout.png");
    user.click("Add");
    user.click("Layer Ground");
    user.click("Remove layer");
    assert_eq!(names(&user), ["Group", "-Front <é>", "Front <é> 2", "Objects", "blockout", "Things"]);
    assert_eq!(user.save_and_read_back().layers().len(), 5);
}

#[test]
fn a_layer_is_hidden_locked_tinted_and_offset() {
    let mut user = User::new();
    let sky = user.color_at(cell(30, 5));
    let ground = user.color_at(cell(30, 19));
    user.click("Hide Ground");
    assert_eq!((user.color_at(cell(30, 19)), user.surface(9)), (sky, Some(576)));
    user.click("Show Ground");
    user.type_in("Opacity", "0.5");
    assert!(![sky, ground].contains(&user.color_at(cell(30, 19))));
    user.click("Lock Ground");
    user.key(Key::E);
    user.drag(&[cell(3, 18)]);
    assert!(user.row(18, 3..4) == [1] && user.sees("This layer is locked"));
    user.click("Unlock Ground");
    user.type_in("Offset offsety", "-64");
    user.drag(&[cell(3, 16)]);
    assert_eq!((user.row(18, 3..4), user.surface(9)), (vec![0], Some(512)));
    user.type_in("Parallax parallaxx", "0.5");
    let far_end = user.color_at(cell(2, 17));
    user.click("Preview it");
    assert_eq!((user.color_at(cell(2, 17)), user.surface(9)), (sky, None));
    let layer = user.save_and_read_back().get_layer(0).map(|layer| (layer.opacity, layer.offset_y, layer.parallax_x));
    assert!(far_end != sky && layer == Some((0.5, -64.0, 0.5)));
}

#[test]
fn resizing_keeps_objects_on_their_tiles() {
    let mut user = User::new();
    user.menu("Map", "Resize map…");
    user.type_in("Map width", "62");
    user.type_in("Map height", "25");
    user.click("The bottom right");
    user.click("Resize");
    assert_eq!(
        (user.row(23, 0..4), user.baked().spawn_object().unwrap().feet()),
        (vec![0, 0, 1, 1], talus_sim::Point::new(176, 736))
    );
    assert_eq!(user.save_and_read_back().height, 25);
}

#[test]
fn a_tile_is_animated() {
    let mut user = User::new();
    user.click("Animation tab");
    user.pick(0, 2);
    user.click("Add the picked tiles as frames");
    user.type_in("Time of frame 2", "500");
    user.click("Move frame 2 later");
    let map = user.save_and_read_back();
    let frames = map.tilesets()[0].get_tile(0).unwrap().animation.clone().unwrap();
    assert_eq!(
        Vec::from_iter(frames.iter().map(|frame| (frame.tile_id, frame.duration))),
        [(0, 120), (2, 120), (1, 500)]
    );
}

#[test]
fn a_collection_of_images_is_made_and_painted_with() {
    let mut user = User::new();
    std::fs::create_dir(user.home.path("props")).unwrap();
    for (name, side) in [("a", 20), ("b", 70)] {
        image::RgbaImage::new(side, side).save(user.home.path(&format!("props/{name}.png"))).unwrap();
    }
    user.menu("File", "New tileset…");
    user.click("A collection of images");
    user.click("Create");
    user.click("Add images…");
    user.type_in("An image, or a folder of them path", "../props");
    user.click("Add");
    user.drag_in("Tiles", &[[0.3, 0.5]]);
    user.drag(&[cell(5, 5)]);
    assert_eq!(user.row(5, 5..6), [58]);
    assert_eq!(user.save_and_read_back().tilesets()[1].get_tile(1).unwrap().image.as_ref().unwrap().width, 70);
}
