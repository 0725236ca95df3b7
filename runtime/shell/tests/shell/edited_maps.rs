//! A saved game meets maps that its designer has changed since.

use crate::*;
use talus_game::{BREAKABLE, LADDER, PICKUP};

const LAYER: u32 = 7;

/// One row of tiles, in which `o` is a gem, `H` a ladder and `B` breaks. The spawn and the objects begin `margin` cells
/// from the left, as the row does.
fn level(name: &str, row: &str, margin: i32) -> Level {
    let cells = (margin..).zip(row.chars()).map(|(x, letter)| (CellPos::new(x, 9), Gid(letter.into()))).collect();
    let roles = Arc::new("oHB".chars().map(u32::from).zip([PICKUP, LADDER, BREAKABLE]).collect());
    let left = margin * CELL.width;
    Level {
        name: name.into(),
        bounds: Rect::new(0, 0, left + 3200, 352),
        roles: vec![RoleLayer { id: LAYER, cells, roles, offset: Point::ZERO, drawn: None, solid: None }],
        entities: Arc::new(vec![entity(1, "checkpoint", left + 200), entity(2, "item", left + 300)]),
        spawn: Point::new(left + 100, 320),
        ..content().levels.remove(0)
    }
}

fn game_of(levels: Vec<Level>) -> Content {
    Content { levels, ..content() }
}

/// A save in which these columns of "old.tmx" are cleared. The first release's saves have no surveys.
fn save(row: &str, columns: &[i32], is_released: bool) -> Disk {
    let cells = columns.iter().map(|x| (LAYER, CellPos::new(*x, 9))).collect();
    let maps = [("old.tmx".into(), MapProgress { objects: [2].into(), cells })].into();
    let progress = Progress { checkpoint: Some(("old.tmx".into(), 1)), maps, ..Progress::default() };
    if is_released {
        return Disk::with("save.json", &serde_json::json!({"format": 1, "data": progress}).to_string());
    }
    let disk = Disk::default();
    saved_game(&disk, &game_of(vec![level("old.tmx", row, 0)])).keep(Arc::new(progress), Duration::ZERO);
    disk
}

/// The map that has the checkpoint, and its cleared columns.
fn fitted(disk: &Disk, levels: Vec<Level>) -> (String, Vec<i32>) {
    let progress = progress_on(disk, &game_of(levels));
    let (name, _) = progress.checkpoint.unwrap();
    assert_eq!((progress.maps.len(), &progress.maps[&name].objects), (1, &[2].into()));
    let columns = progress.maps[&name].cells.iter().map(|(_, cell)| cell.x).collect();
    (name, columns)
}

#[test]
fn what_is_painted_where_a_gem_was_stays() {
    let disk = save("oooo", &[0, 1, 2], false);
    assert_eq!(fitted(&disk, vec![level("old.tmx", "HBoo", 0)]), ("old.tmx".into(), vec![2]));
    assert_eq!(fitted(&save("oooo", &[0, 1], true), vec![level("old.tmx", "Hooo", 0)]).1, [1]);
}

#[test]
fn cleared_tiles_move_with_a_map_that_grows_to_the_left() {
    for margin in [1, 2, 40] {
        let found = fitted(&save("oooooo", &[2, 3], false), vec![level("old.tmx", "oooooo", margin)]);
        assert_eq!(found.1, [2 + margin, 3 + margin]);
    }
    assert_eq!(fitted(&save("o.oo..o", &[0, 2, 3], true), vec![level("old.tmx", "o.oo..o", 5)]).1, [5, 7, 8]);
}

#[test]
fn a_moved_spawn_or_a_removed_gem_moves_no_other_tile() {
    let mut lone = level("old.tmx", "oooo", 0);
    lone.entities = Arc::default();
    lone.spawn.x += CELL.width;
    assert_eq!(fitted(&save("oooo", &[1], false), vec![lone]).1, [1]);
    for is_released in [false, true] {
        assert_eq!(fitted(&save("o.o", &[0], is_released), vec![level("old.tmx", "..o", 0)]).1, [0; 0]);
    }
}

#[test]
fn a_renamed_map_is_found_among_others_also_when_it_has_grown() {
    let mut other = level("other.tmx", "..B", 0);
    other.entities = Arc::new(vec![entity(1, "enemy", 900)]);
    for (is_released, margin) in [(false, 0), (true, 0), (false, 3), (true, 3)] {
        let levels = vec![other.clone(), level("maps/new.tmx", "o.oo..o", margin)];
        let found = fitted(&save("o.oo..o", &[0, 2, 3], is_released), levels);
        assert_eq!(found, ("maps/new.tmx".into(), vec![margin, 2 + margin, 3 + margin]));
    }
    assert_eq!(fitted(&save("oo", &[0, 1], false), vec![other]), ("old.tmx".into(), vec![0, 1]));
}

#[test]
fn a_map_with_two_equal_successors_is_not_guessed_at() {
    let twins = |first| vec![level(first, "oo", 0), level("b.tmx", "oo", 0)];
    assert_eq!(fitted(&save("oo", &[0], false), twins("a.tmx")).0, "old.tmx");
    assert_eq!(fitted(&save("oo", &[0], false), twins("maps/old.tmj")).0, "maps/old.tmj");
}
