//! Arranging the window, and what it remembers.

use crate::driver::*;
use crate::*;
use eframe::egui::{Key, vec2};

#[test]
fn panels_move_stack_hide_and_are_reset() {
    let mut user = User::new();
    let map = user.area_of("Map");
    let tiles = user.area_of("Tiles tab");
    user.drag_onto("Layers tab", tiles.center() + vec2(60.0, 60.0));
    assert!(user.area_of("Layers tab").left() > map.right() && user.sees("Layer Ground") && !user.sees("Larger tiles"));
    user.drag_onto("Files tab", map.center_bottom() - vec2(0.0, 30.0));
    assert!(user.area_of("Files tab").top() > user.area_of("Map").bottom());
    user.right_click("Minimap tab");
    user.click("Hide Minimap");
    assert!(!user.sees("Minimap tab"));

    user.menu("View", "Reset the panels");
    assert_eq!((user.area_of("Map"), user.sees("Minimap tab")), (map, true));
}

#[test]
fn one_key_leaves_only_the_map_and_the_game_fills_its_room() {
    let mut user = User::new();
    user.key(Key::F11);
    assert!(user.area_of("Map").width() > 1390.0 && !user.sees("Layers tab"));
    user.key(Key::F11);
    user.key(Key::F5);
    let is_lit_at_its_edge = |user: &mut User| {
        let area = user.area_of("Game");
        user.harness.render().unwrap().get_pixel(area.left() as u32 + 2, area.center().y as u32)[2] > 100
    };
    assert!(is_lit_at_its_edge(&mut user));
    user.key(Key::F11);
    assert!(is_lit_at_its_edge(&mut user) && user.area_of("Game").width() > 1390.0);
}

#[test]
fn every_menu_and_tab_fits_a_window_of_1280x720() {
    let mut user = User::new();
    user.harness.set_size(vec2(1280.0, 660.0));
    user.settle();
    let last_entries = [
        ("File", "Quit"),
        ("Edit", "Preferences…"),
        ("View", "Show only the map"),
        ("Play", "Trust the project's code"),
    ];
    for (menu, entry) in last_entries {
        user.click(menu);
        assert!(user.area_of(&format!("{menu}: {entry}")).bottom() < 660.0, "{menu}");
        user.key(Key::Escape);
    }
    let button = user.area_of("Show only the map");
    let map = user.area_of("Map");
    assert!(button.right() < 1280.0 && map.width() >= 640.0, "{button} {map}");
}

#[test]
fn each_project_is_opened_again_with_its_tabs_views_layers_and_stamps() {
    let mut user = User::new();
    let other = Home::blank();
    user.press(CTRL, Key::N);
    user.click("Create");
    user.pick(8, 9);
    user.press(CTRL, Key::Num2);
    user.pick(3, 3);
    user.click("Layer Things");
    user.zoom_in_on(cell(30, 5));
    let place = user.place_of(cell(30, 5));
    for folder in [other.path(""), user.home.path("")] {
        user.press(CTRL, Key::O);
        user.type_in("A project's folder, a map, a world or an LDtk project path", folder.to_str().unwrap());
        user.click("Open it");
        assert_eq!(user.bench().tabs().len(), if folder == other.path("") { 1 } else { 2 });
    }
    let layer = user.bench().tab().unwrap().selection.layer.unwrap();
    assert_eq!((user.baked().map.layer(layer).unwrap().name(), user.place_of(cell(30, 5))), ("Things", place));
    user.click("Layer Ground");
    user.drag(&[cell(28, 5)]);
    user.key(Key::Num2);
    user.drag(&[cell(30, 5)]);
    assert_eq!(user.row(5, 28..31), [4, 9, 10]);
}

#[test]
fn a_key_is_given_to_another_command_and_taken_from_the_first() {
    let mut user = User::new();
    user.press(CTRL, Key::Comma);
    user.type_in("Find keys", "magic");
    user.click("Keys of Magic wand");
    user.key(Key::E);
    assert!(user.sees("no longer runs \"Eraser\""));
    user.click("Close");
    user.key(Key::W);
    assert_eq!(user.bench().toolbox.tool, talus_workbench::Tool::Stamp);
    user.key(Key::E);
    assert_eq!(user.bench().toolbox.tool, talus_workbench::Tool::Wand);
}

#[test]
fn the_manual_opens_is_searched_and_follows_its_links() {
    let mut user = User::new();
    user.key(Key::F1);
    user.type_in("Search the manual", "grappling");
    assert!(!user.sees("Page Shortcuts"));
    user.click("Page Scripts");
    user.click("reference");
    assert!(user.sees("Script reference") && user.sees("erase_tile(x, y)"));
}
