use crate::driver::*;
use crate::*;
use eframe::egui::Key;
use talus_workbench::Solidity;

#[test]
fn the_heightmap_panel_reshapes_the_floor() {
    let mut user = User::new();
    user.pick(0, 0);
    let floor = |user: &User| [0, 15, 31].map(|x| user.surface(x).map(|y| y - 576));
    user.click("45° slope");
    assert_eq!(floor(&user), [31, 16, 0].map(Some));
    user.click("Flip the shape horizontally");
    user.click("Copy the shape");
    user.click("Lower half");
    user.click("Shift up");
    assert_eq!(floor(&user), [Some(15); 3]);
    user.drag_in("Left heightmap", &[[0.3, 0.5], [0.3, 0.99]]);
    user.drag_in("Left heightmap", &[[0.3, 0.48], [0.3, 0.5]]);
    assert_eq!(floor(&user), [None, Some(15), Some(15)]);
    user.click("Paste the shape");
    assert_eq!(floor(&user), [0, 15, 31].map(Some));
    user.click("From the art");
    user.click("Rub out");
    user.drag_in("Shape", &[[0.5, 0.5]]);
    assert!(user.sees("Heightmaps cannot hold this hole: 1 px"));
    user.press(CTRL, Key::Z);
    assert!(!user.sees("Heightmaps cannot hold") && floor(&user) == [Some(0); 3]);
    user.choose("Solidity", "One-way");
    assert_eq!(user.baked().tiles.sheets().next().unwrap().solidity(0), Solidity::OneWay);
}

#[test]
fn collision_is_drawn_on_the_map() {
    let mut user = User::new();
    user.zoom_in_on(cell(10, 18));
    user.key(Key::C);
    user.drag(&[[320.5, 586.5], [351.5, 586.5]]);
    assert_eq!([5, 330, 1900].map(|x| user.surface(x)), [Some(586); 3]);
}

#[test]
fn a_bare_image_becomes_a_tileset_with_collision_in_one_step() {
    let mut user = User::new();
    image::RgbaImage::from_fn(64, 32, |x, y| image::Rgba([9, 9, 9, if y >= 8 + x / 32 * 8 { 255 } else { 40 }]))
        .save(user.home.path("art.png"))
        .unwrap();
    user.menu("File", "New tileset…");
    user.click("Choose art.png");
    user.click("Create");
    user.drag_in("Tiles", &[[0.25, 0.5], [0.75, 0.5]]);
    user.drag(&[cell(6, 5)]);
    user.click("Whole tileset…");
    assert!(user.sees("2 tiles will change.") && user.surface(170) == Some(576));
    user.click("Apply");
    assert_eq!((user.surface(170), user.surface(200), user.steps_done()), (Some(168), Some(176), 3));
    user.save_and_read_back();
}

#[test]
fn a_click_on_a_problem_goes_there() {
    let mut user = User::new();
    user.pick(1, 1);
    user.drag(&[cell(40, 17)]);
    user.pick(2, 2);
    user.drag(&[cell(41, 17)]);
    user.click("Lower half");
    for _ in 0..3 {
        user.click("Shift down");
    }
    user.press(CTRL | SHIFT, Key::M);
    user.click("there is a step of 3 px in the ground between two tiles");
    assert!((user.place_of([1312.0, 560.0]) - user.area_of("Map").center()).length() < 2.0);
}

#[test]
fn tuning_changes_the_running_game_and_the_project_file() {
    let mut user = User::new();
    user.click("Game tab");
    user.click("Movement");
    user.key(Key::F5);
    user.key(Key::F3);
    // In cells of 32 px a second, this is one pixel a tick.
    user.type_in("Top speed", "1.875");
    user.hold(Key::ArrowRight, 60);
    assert_eq!(user.harness.state().playing().unwrap().players()[0].body.ground_speed, 256 - 12);
    user.press(CTRL, Key::S);
    assert!(user.home.read("talus.toml").ends_with("[movement]\ntop_speed = 256\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn heightmaps_survive_tileds_own_saving() {
    let home = Home::blank();
    let heightmaps = |name: &str| {
        let document = talus_document::Document::load(&home.path(name)).unwrap();
        let tiles = talus_document::Tileset::read(document.root()).unwrap().tiles;
        Vec::from_iter(tiles.iter().flat_map(|(id, tile)| {
            tile.node.properties().map(move |property| (*id, property.name().to_owned(), property.value().to_owned()))
        }))
    };
    for (format, copy) in [("tsx", "tilesets/again.tsx"), ("json", "tilesets/again.json")] {
        succeed(&mut home.command("tiled", &format!("--export-tileset {format} {TILESET} {copy}")));
        assert!(heightmaps(copy).len() > 100 && heightmaps(copy) == heightmaps(TILESET));
    }
}
