//! A game's feel, paths, screens and words, made through the window alone.

use crate::driver::*;
use crate::own_game::{BLUE, GREEN, write_strip};
use crate::*;
use eframe::egui::{Key, PointerButton, vec2};
use talus_workbench::JumpShape;

fn jump_height(user: &User) -> i32 {
    JumpShape::of(&user.bench().configuration().settings.scaled_movement()).height()
}

#[test]
fn the_jump_is_typed_in_cells_or_dragged_on_the_map_while_the_game_runs() {
    let mut user = User::new();
    user.click("Game tab");
    user.choose("Preset", "precise");
    user.type_in("Jump height", "4");
    assert!((127..=129).contains(&jump_height(&user)));

    user.click("Drag its arc on the map");
    user.key(Key::F5);
    user.key(Key::F4);
    let top = user.area_of("The top of the jump").center();
    let cell = user.place_of([0.0, 32.0]).y - user.place_of([0.0, 0.0]).y;
    user.drag_points(PointerButton::Primary, &[top, top - vec2(0.0, cell), top - vec2(0.0, 2.0 * cell)]);
    let drawn = jump_height(&user);
    assert!((188..=196).contains(&drawn), "{drawn}");

    let ground = user.player(0).body.position.y;
    let mut highest = 0;
    user.harness.key_down(Key::Space);
    for _ in 0..60 {
        user.harness.step();
        highest = highest.max(ground - user.player(0).body.position.y);
    }
    assert_eq!(highest, drawn);
}

#[test]
fn a_platform_gets_a_path_whose_points_are_then_dragged() {
    let home = Home::blank();
    home.add(r#"<object id="2" type="platform" x="352" y="392" width="96" height="16"/>"#);
    home.replace(MAP, "nextobjectid=\"2\"", "nextobjectid=\"3\"");
    let mut user = User::of(home);
    user.key(Key::O);
    user.drag(&[[370.0, 400.0]]);
    user.click("Draw a path");
    user.drag(&[[592.0, 336.0], [600.0, 300.0], [640.0, 256.0]]);
    let points = user.baked().level.entities_of("platform")[0].points.clone();
    assert_eq!(Vec::from_iter(points.iter().map(|point| (point.x, point.y))), [(400, 400), (528, 400), (640, 256)]);
}

#[test]
fn a_hud_is_made_of_the_designers_pictures_and_arranged_in_its_preview() {
    let home = Home::blank();
    write_strip(home.path("heart.png"), &[GREEN]);
    write_strip(home.path("coin.png"), &[BLUE]);
    home.write("talus.toml", home.read("talus.toml") + "[rules]\nhearts = 3\n");
    let mut user = User::of(home);
    user.click("Screens tab");
    user.choose("Add a row of", "heart.png");
    user.choose("Add a picture", "coin.png");
    user.drag_in("Screen preview", &[[0.04, 0.18], [0.3, 0.4], [0.54, 0.68]]);
    let [x, y] = user.bench().configuration().plan.screens["hud"]["picture_1"].offset;
    assert!((320..=332).contains(&x) && (216..=228).contains(&y), "{x}, {y}");
    user.key(Key::F5);
    let mut colors = user.colors_in_play();
    colors.sort_unstable();
    assert_eq!(colors, [BLUE, GREEN, GREEN, GREEN]);
}

#[test]
fn a_menus_word_is_translated_in_a_new_language() {
    let mut user = User::new();
    user.click("Words tab");
    user.type_in("Name of a new language", "Русский");
    user.click("Add the language");
    user.type_in("Search the texts", "quit");
    user.type_in("In place of Quit", "Выйти");
    let media = user.bench().configuration().media.clone();
    assert_eq!([0, 1].map(|language| media.say("Quit", language)), ["Quit", "Выйти"]);
    assert!(user.sees("No problems"));
}
