//! Neighbouring rooms, and what is wrong where they meet.

use crate::driver::*;
use crate::*;
use eframe::egui::{Key, PointerButton, vec2};

/// The blank map, and a copy of it at this place in a world that the game does not start in.
fn two_rooms(x: i32, y: i32) -> Home {
    let home = Home::blank();
    home.write("maps/east.tmx", home.read(MAP));
    let maps = serde_json::json!([{"fileName": "maps/level.tmx", "x": 0, "y": 0}, {"fileName": "maps/east.tmx", "x": x, "y": y}]);
    home.write("game.world", serde_json::json!({"maps": maps}).to_string());
    home
}

#[test]
fn a_neighbour_shows_around_the_map_and_a_click_enters_it_without_painting() {
    let mut user = User::of(two_rooms(1920, 0));
    user.pick(0, 0);
    user.zoom_in_on([1900.0, 500.0]);
    let own = user.color_at(cell(58, 19));
    let other = user.color_at(cell(61, 19));
    assert!((i32::from(own[0]) - 2 * i32::from(other[0])).abs() < 4, "{own:?} {other:?}");
    let place = user.place_of(cell(62, 15));
    user.drag(&[cell(62, 15)]);
    assert!(
        user.baked().path.ends_with("east.tmx") && user.sees("The room level.tmx") && user.bench().unsaved().is_empty()
    );
    assert_eq!(user.place_of(cell(2, 15)), place);
}

#[test]
fn a_gap_and_a_floor_that_does_not_go_on_are_problems_and_a_dragged_room_snaps_to_the_edge() {
    let said = |x, y| succeed(&mut two_rooms(x, y).talus("check ."));
    assert!(said(1920, -32).contains("cell 59,18: warning: this floor goes on 32 px higher in east.tmx"));
    assert!(said(0, 650).contains("a gap of 10 px keeps players from crossing to east.tmx"));
    assert_eq!(said(1920, 0) + &*said(3000, 0) + &*said(1920, 320), "");

    let mut user = User::of(two_rooms(1950, 0));
    user.press(CTRL | SHIFT, Key::M);
    assert!(user.sees("a gap of 30 px"));
    user.press(CTRL | SHIFT, Key::W);
    let middle = user.area_of("east.tmx in the world").center();
    user.drag_points(PointerButton::Primary, &[middle, middle + vec2(0.0, 40.0), middle + vec2(3.0, 4.0)]);
    user.press(CTRL, Key::S);
    let world: serde_json::Value = serde_json::from_str(&user.home.read("game.world")).unwrap();
    assert_eq!(
        (&world["maps"][1]["x"], &world["maps"][1]["y"], user.sees("a gap of")),
        (&1920.into(), &0.into(), false)
    );
    user.click("Use in the game");
    assert_eq!(user.bench().configuration().start, Some(user.home.path("game.world")));
}

#[test]
fn ground_on_plane_b_is_a_problem_until_a_switch_leads_there() {
    let mut user = User::new();
    user.menu("Layer", "New tile layer");
    user.choose("Plane", "B");
    user.pick(0, 0);
    user.drag(&[cell(20, 15), cell(22, 15)]);
    user.press(CTRL | SHIFT, Key::M);
    assert!(user.sees("no plane_switch near it"));
    user.click("Objects tab");
    user.click("Insert plane_switch");
    user.drag(&[cell(18, 17)]);
    assert!(!user.sees("no plane_switch near it"));
}
