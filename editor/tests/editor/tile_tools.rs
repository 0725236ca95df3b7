use crate::driver::*;
use eframe::egui::PointerButton::Secondary;
use eframe::egui::{Key, Modifiers};

const MIRRORED: u32 = 0x8000_0000;

#[test]
fn the_stamp_previews_paints_blocks_and_draws_lines() {
    let mut user = User::new();
    user.pick(8, 9);
    let sky = user.color_at([5.0 * 32.0 + 24.0, 5.0 * 32.0 + 26.0]);
    user.hover(cell(5, 5));
    assert!(user.color_at([5.0 * 32.0 + 24.0, 5.0 * 32.0 + 26.0]) != sky && user.bench().unsaved().is_empty());
    user.drag(&[cell(5, 5)]);
    assert_eq!(user.row(5, 3..7), [0, 9, 10, 0]);
    user.pick(0, 0);
    user.drag(&[cell(10, 2)]);
    user.holding(SHIFT).drag(&[cell(13, 5)]);
    user.holding(SHIFT).drag(&[cell(20, 3), cell(21, 9), cell(22, 3)]);
    assert_eq!(
        (user.row(3, 10..13), user.row(4, 11..14), user.row(3, 19..24), user.row(9, 21..22)),
        (vec![0, 1, 0], vec![0, 1, 0], vec![0, 1, 1, 1, 0], vec![0])
    );
    assert_eq!(user.steps_done(), 4);
    user.save_and_read_back();
}

#[test]
fn stamps_are_captured_flipped_turned_and_stored() {
    let mut user = User::new();
    user.pick(8, 9);
    user.drag(&[cell(5, 5)]);
    user.pick(0, 0);
    user.drag_with(Secondary, &[cell(4, 5), cell(5, 5)]);
    user.press(CTRL, Key::Num3);
    user.key(Key::X);
    user.drag(&[cell(5, 7)]);
    assert_eq!(user.row(7, 4..6), [10 | MIRRORED, 9 | MIRRORED]);
    user.key(Key::Num3);
    user.key(Key::Z);
    user.drag(&[cell(9, 9)]);
    assert_eq!([user.row(8, 9..10), user.row(9, 9..10)], [[0xa000_0009], [0xa000_000a]]);
    user.drag_with(Secondary, &[cell(9, 19)]);
    user.key(Key::Y);
    user.drag(&[cell(1, 1)]);
    assert_eq!(user.row(1, 0..3), [0, 0x4000_0001, 0]);
    user.save_and_read_back();
}

#[test]
fn the_eraser_the_fill_and_random_mode() {
    let mut user = User::new();
    user.key(Key::E);
    user.drag(&[cell(2, 19), cell(4, 19)]);
    assert_eq!(user.row(19, 1..6), [1, 0, 0, 0, 1]);
    user.pick(1, 1);
    user.key(Key::F);
    user.drag(&[cell(3, 19)]);
    assert_eq!((user.row(19, 1..6), user.row(17, 3..4)), (vec![1, 2, 2, 2, 1], vec![0]));
    user.pick(2, 3);
    user.key(Key::D);
    user.drag(&[cell(3, 3)]);
    let row = user.row(0, 0..60);
    assert!(
        row.iter().all(|gid| [3, 4].contains(gid)) && row.windows(3).any(|three| three == [3; 3]) && row.contains(&4)
    );
}

#[test]
fn shapes_are_rectangles_or_ellipses() {
    let mut user = User::new();
    user.pick(0, 0);
    user.key(Key::P);
    user.drag(&[cell(4, 3), cell(2, 2)]);
    assert_eq!([1, 2, 3, 4].map(|y| user.row(y, 1..6)), [[0; 5], [0, 1, 1, 1, 0], [0, 1, 1, 1, 0], [0; 5]]);
    user.click("Ellipses");
    user.drag(&[cell(10, 2), cell(14, 6)]);
    assert_eq!([2, 4, 6].map(|y| user.row(y, 10..15)), [[0, 1, 1, 1, 0], [1; 5], [0, 1, 1, 1, 0]]);
}

#[test]
fn selections_add_subtract_and_limit_painting() {
    let mut user = User::new();
    user.key(Key::R);
    user.drag(&[cell(2, 2), cell(5, 3)]);
    user.holding(SHIFT).drag(&[cell(10, 2), cell(11, 2)]);
    user.holding(CTRL).drag(&[cell(3, 2), cell(4, 2)]);
    assert_eq!(user.selected_cells(), 8);
    user.pick(0, 0);
    user.drag(&[cell(0, 2), cell(12, 2)]);
    assert_eq!(user.row(2, 1..13), [0, 1, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0]);
    user.key(Key::Escape);
    user.key(Key::W);
    user.drag(&[cell(10, 2)]);
    assert_eq!(user.selected_cells(), 2);
    user.key(Key::S);
    user.drag(&[cell(2, 2)]);
    assert_eq!(user.selected_cells(), 124);
    user.key(Key::Delete);
    assert_eq!(user.row(18, 0..3), [0; 3]);
}

#[test]
fn a_selection_is_dragged_or_copied_by_dragging() {
    let mut user = User::new();
    user.key(Key::R);
    user.drag(&[cell(10, 18), cell(11, 18)]);
    user.drag(&[cell(10, 18), cell(12, 10)]);
    assert_eq!((user.row(18, 9..13), user.row(10, 11..15)), (vec![1, 0, 0, 1], vec![0, 1, 1, 0]));
    user.holding(Modifiers::ALT).drag(&[cell(13, 10), cell(-1, 10)]);
    assert_eq!((user.row(10, 0..3), user.row(10, 12..14)), (vec![1, 1, 0], vec![1, 1]), "it stops at the map's edge");
    user.press(CTRL, Key::Z);
    assert_eq!(user.bench().tab().unwrap().selection.cells.bounds(), talus_sim::CellRect::new(12, 10, 2, 1));
}

#[test]
fn tiles_are_cut_and_pasted_into_a_map_that_lacks_their_tileset() {
    let mut user = User::new();
    user.key(Key::R);
    user.drag(&[cell(10, 18), cell(12, 18)]);
    user.harness.event(eframe::egui::Event::Cut);
    user.settle();
    assert_eq!(user.row(18, 9..14), [1, 0, 0, 0, 1]);
    user.press(CTRL, Key::N);
    user.click("Use the tilesets of the open map");
    user.click("Create");
    user.menu("File", "New blockout tileset…");
    user.click("Create");
    user.menu("Edit", "Paste");
    user.drag(&[cell(5, 5)]);
    assert_eq!(user.row(5, 3..8), [0, 57, 57, 57, 0]);
    assert_eq!(user.save_and_read_back().tilesets().len(), 2);
}

#[test]
fn a_tile_is_replaced_everywhere() {
    let mut user = User::new();
    user.pick(0, 0);
    user.key(Key::X);
    user.drag(&[cell(1, 1)]);
    user.menu("Map", "Replace a tile everywhere…");
    user.pick_in("With tile", 5, 5);
    user.click("Replace all");
    assert_eq!((user.row(19, 0..2), user.row(1, 1..2)), (vec![6, 6], vec![6 | MIRRORED]));
}

#[test]
fn terrain_is_marked_and_then_painted() {
    let mut user = User::new();
    user.click("Terrain tab");
    user.click("New terrain set");
    // Tiles 0 to 3 get the bottom right, bottom left, top right and top left corner.
    for (id, [x, y]) in (0..4_u8).zip([[0.8, 0.8], [0.2, 0.8], [0.8, 0.2], [0.2, 0.2]]) {
        user.drag_in("Tiles", &[[(f32::from(id) + x) / 8.0, y / 7.0]]);
    }
    user.click("Paint terrain 1");
    user.drag(&[[320.0, 160.0]]);
    assert_eq!([user.row(4, 8..12), user.row(5, 8..12)], [[0, 1, 2, 0], [0, 3, 4, 0]]);
    assert_eq!(user.save_and_read_back().tilesets()[0].wang_sets[0].wang_tiles[&1].wang_id.0, [0, 0, 0, 0, 0, 1, 0, 0]);
    user.click("No terrain");
    user.drag(&[[320.0, 160.0]]);
    assert_eq!(user.row(4, 8..12), [0; 4]);
}

#[test]
fn the_slope_brush() {
    let mut user = User::new();
    user.key(Key::L);
    user.holding(SHIFT).drag(&[[322.0, 575.0], [400.0, 100.0], [446.0, 512.0]]);
    assert_eq!([user.row(16, 9..15), user.row(17, 9..15)], [[0, 0, 0, 9, 10, 0], [0, 9, 10, 1, 1, 0]]);
}
