//! Renaming and deleting files, repairing tilesets, searching, and choosing paths.

use crate::driver::*;
use crate::*;
use eframe::egui::{Event, Key};

const IMAGE: &str = "tilesets/blockout.png";

#[test]
fn files_are_renamed_moved_duplicated_and_deleted_each_in_one_step() {
    let mut user = User::new();
    user.click("Files tab");
    user.click("tilesets");
    user.right_click("blockout.png");
    user.click("Rename or move…");
    user.type_in("New name or place path", "rock");
    user.click("Move it");
    assert!(user.home.read(TILESET).contains("\"rock.png\"") && user.home.path("tilesets/rock.png").is_file());

    let folder = user.area_of("maps").center();
    user.drag_onto("blockout.tsx", folder);
    assert!(
        user.home.read(MAP).contains("\"blockout.tsx\"")
            && user.home.read("maps/blockout.tsx").contains("../tilesets/rock.png")
    );
    user.right_click("level.tmx");
    user.click("Duplicate…");
    user.click("Duplicate");
    user.right_click("level.tmx");
    user.click("Delete…");
    assert!(user.sees("talus.toml"));
    user.click("Delete it");
    assert!(
        !user.home.path(MAP).exists() && user.home.path("maps/level-2.tmx").is_file() && user.bench().tab().is_none()
    );
    succeed(&mut user.home.talus("check ."));

    for _ in 0..4 {
        user.press(CTRL, Key::Z);
    }
    assert!(user.home.path(IMAGE).is_file() && user.home.path(MAP).is_file() && !user.sees("level-2.tmx"));
    assert_eq!(succeed(&mut user.home.talus("check . --json")).trim(), "[]");
}

#[test]
fn a_tileset_gets_another_image_and_cut_and_is_embedded_and_exported() {
    let mut user = User::new();
    own_game::write_strip(user.home.path("strip.png"), &[own_game::RED, own_game::GREEN]);
    user.menu("Map", "Change the tileset's image or cut…");
    user.type_in("Image path", user.home.path("strip.png").to_str().unwrap());
    user.type_in("Margin", "4");
    user.type_in("Spacing", "8");
    user.click("Change it");
    let sheet = |user: &User| user.baked().tiles.sheets().next().unwrap().clone();
    assert_eq!((sheet(&user).columns(), sheet(&user).picture(1).unwrap().1.x), (2, 44));

    user.menu("Map", "Embed the tileset in the map");
    assert_eq!((sheet(&user).is_embedded(), user.color_at(cell(20, 19))), (true, own_game::RED));
    user.menu("Map", "Export the tileset to a file…");
    user.click("Export");
    assert_eq!(
        (&sheet(&user).key.file, user.color_at(cell(20, 19))),
        (&user.home.path("maps/blockout.tsx"), own_game::RED)
    );
    assert_eq!(user.save_and_read_back().tilesets()[0].spacing, 8);
}

#[test]
fn a_search_finds_signals_and_tiles_in_every_map_and_goes_there() {
    let home = Home::blank();
    let gate = r#"<object id="5" type="gate" x="900" y="512" width="32" height="64"><properties><property name="signal" value="Drawbridge"/></properties></object>"#;
    home.write("maps/other.tmx", home.read(MAP).replace("</objectgroup>", &format!("{gate}</objectgroup>")));
    let mut user = User::of(home);
    user.pick(3, 3);
    user.drag(&[cell(7, 9)]);
    user.press(CTRL | SHIFT, Key::F);
    user.at_once([Event::Text("drawb".into())]);
    user.key(Key::Enter);
    user.click("maps/other.tmx: 5 gate at 916, 576: signal = Drawbridge");
    assert_eq!((user.selected().object.id, user.sees("1 result")), (5, true));
    user.click("Find the picked tiles");
    assert!(user.sees("maps/level.tmx: Ground, cell 7, 9") && user.sees("1 result"));
}

#[test]
fn a_picker_has_pictures_remembers_its_folder_and_takes_a_pasted_path() {
    let mut user = User::new();
    user.menu("Layer", "New image layer…");
    user.click("Choose tilesets");
    user.wait_until("it has a picture", |user| user.sees("Picture of blockout.png"));
    user.key(Key::Escape);
    user.menu("Layer", "New image layer…");
    assert!(user.sees("Choose blockout.png") && user.sees("The system's file dialog"));
    user.at_once([Event::Paste(format!("\"{}\"", user.home.path(IMAGE).display()))]);
    user.key(Key::Enter);
    assert!(user.sees("Layer blockout"));
}
