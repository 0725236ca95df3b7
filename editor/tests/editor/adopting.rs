//! First contact with another game's maps, in the window and on the command line.

use crate::driver::*;
use crate::*;
use eframe::egui::Key;

const THEIR_MAP: &str = "levels/one.tmx";

/// A floor at y = 576, the player at x = 100, and three coins and a barrel to its right.
fn their_game() -> Home {
    let home = Home::empty();
    for folder in ["levels", "images"] {
        std::fs::create_dir_all(home.path(folder)).unwrap();
    }
    image::RgbaImage::from_pixel(32, 32, image::Rgba([90, 160, 60, 255])).save(home.path("images/grass.png")).unwrap();
    let cells = Vec::from_iter((0..40 * 20).map(|index| if index >= 40 * 18 { "1" } else { "0" })).join(",");
    let object =
        |class: &str, x: i32| format!(r#"<object id="{x}" type="{class}" x="{x}" y="560" width="16" height="16"/>"#);
    let objects = [("Player", 92), ("Coin", 150), ("Coin", 180), ("Coin", 210), ("Barrel", 240)]
        .map(|(class, x)| object(class, x));
    let map = format!(
        r#"<map orientation="orthogonal" width="40" height="20" tilewidth="32" tileheight="32">
 <tileset firstgid="1" name="grass" tilewidth="32" tileheight="32"><image source="../images/grass.png"/></tileset>
 <layer id="1" name="Terrain" width="40" height="20"><data encoding="csv">{cells}</data></layer>
 <objectgroup id="2" name="Entities">{}</objectgroup>
</map>"#,
        objects.concat()
    );
    home.write(THEIR_MAP, map);
    home
}

#[test]
fn one_click_plays_their_level_with_their_coins() {
    let mut user = User::of(their_game());
    let map = user.home.read(THEIR_MAP);
    assert!(
        user.sees("Its name says that it is ground") && user.sees("starts over a floor") && user.surface(100).is_none()
    );
    user.harness.check_accessibility();
    user.click("Accept and play");
    user.hold(Key::ArrowRight, 100);
    assert_eq!((user.timeline().state().progress().count("gems"), user.player(0).body.grounded), (3, true));
    assert!(user.home.read("talus.toml").contains("Coin = { class = \"pickup\", kind = \"gem\" }"));
    assert_eq!((user.home.read(THEIR_MAP), user.bench().unsaved().len()), (map, 0));

    let user = User::of(user.home);
    assert!(!user.sees("Accept and play") && user.surface(100) == Some(576));
}

#[test]
fn guesses_are_corrected_in_the_dialog_a_first_and_a_second_time() {
    let mut user = User::of(their_game());
    user.choose("Layer \"Terrain\"", "Scenery");
    assert!(user.sees("no floor to start on"));
    user.choose("Layer \"Terrain\"", "One-way");
    user.choose("Class \"Barrel\"", "spring");
    user.click("Properties of Class \"Barrel\"");
    user.type_in("power of Class \"Barrel\"", "7");
    user.click("Accept");
    let power =
        |user: &User| user.baked().level.entities_of("spring").first().map(|spring| spring.fraction("power") / 256);
    assert!(power(&user) == Some(7) && user.home.read("talus.toml").contains("solidity = \"one_way\""));

    user.menu("Map", "Adopt the maps…");
    user.choose("Class \"Coin\"", "Scenery");
    user.click("Accept");
    let pickups = |user: &User| user.baked().level.entities_of("pickup").len();
    assert_eq!((power(&user), pickups(&user)), (Some(7), 0));
    user.press(CTRL, Key::Z);
    assert_eq!((power(&user), pickups(&user)), (Some(7), 3));
}

#[test]
fn declining_writes_nothing_and_the_map_offers_it_again() {
    let mut user = User::of(their_game());
    user.click("Not now");
    assert!(!user.home.path("talus.toml").exists() && user.bench().unsaved().is_empty() && user.surface(100).is_none());
    user.click("Adopt the maps");
    user.click("Accept");
    assert_eq!(user.surface(100), Some(576));
}

#[test]
fn locate_suggests_the_file_that_has_moved() {
    let home = their_game();
    succeed(&mut home.talus("adopt ."));
    std::fs::rename(home.path("images"), home.path("art")).unwrap();
    let mut user = User::of(home);
    assert!(user.sees("grass.png is missing."));
    user.click("Locate…");
    user.click("Use this file");
    user.press(CTRL, Key::S);
    assert!(!user.sees("is missing") && user.home.read(THEIR_MAP).contains("\"../art/grass.png\""));
}

#[test]
fn the_command_prints_each_guess_with_its_reason() {
    let home = their_game();
    let printed = succeed(&mut home.talus("adopt . --dry-run"));
    assert!(
        printed.contains("Class \"Player\": spawn, because their class suggests the player's start\n"),
        "{printed}"
    );
    assert!(!home.path("talus.toml").exists());
    assert_eq!(succeed(&mut home.talus("adopt .")), printed);
    assert_eq!(fail(&mut home.talus("check .")), (0, "errors: 0, warnings: 0\n".into()));

    home.write("talus.toml", "scale = ");
    assert!(fail(&mut home.talus("adopt .")).1.contains("not valid TOML") && home.read("talus.toml") == "scale = ");
    let (code, said) = fail(&mut home.talus("adopt images"));
    assert!(code == 1 && said.contains("no orthogonal Tiled maps"), "{said}");
}
