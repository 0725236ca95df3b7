//! Whose changes undo takes back, and what the history may cost.

use crate::*;

fn labels(bench: &Workbench) -> Vec<&str> {
    bench.history().iter().map(|entry| entry.label).collect()
}

#[test]
fn undo_passes_over_another_programs_change_and_saving_keeps_that() {
    let folder = Folder::new();
    let mut bench = folder.open();
    let layer = bench.tab().unwrap().selection.layer;
    paint(&mut bench, HALF, 2, 2);
    assert!(bench.save());
    folder.paint_outside(MAP, 20, 1, 1);
    reload(&mut bench);
    assert_eq!(
        (labels(&bench), bench.tab().unwrap().selection.layer),
        (vec!["Paint", "level.tmx changed on disk"], layer)
    );
    bench.undo();
    assert!(!bench.can_undo());
    bench.undo();
    assert!(bench.save());
    assert_eq!([tile_at(&folder.open(), 1, 1), tile_at(&folder.open(), 2, 2)], [21, 0]);
}

#[test]
fn undo_leaves_a_place_that_another_program_has_changed_since() {
    let folder = Folder::new();
    let mut bench = folder.open();
    pick(&mut bench, &[HALF]);
    drag(&mut bench, Tool::Stamp, &[[48.0, 48.0], [80.0, 48.0]]);
    assert!(bench.save());
    folder.paint_outside(MAP, 20, 1, 1);
    reload(&mut bench);
    bench.undo();
    assert_eq!([1, 2].map(|x| tile_at(&bench, x, 1)), [21, 0]);
    assert!(failures(&mut bench).contains("cell 1,1"));
    bench.redo();
    assert_eq!([1, 2].map(|x| tile_at(&bench, x, 1)), [21, 2]);
}

#[test]
fn another_programs_change_is_taken_back_only_by_reverting_it_which_can_be_undone() {
    let folder = Folder::new();
    let mut bench = folder.open();
    folder.paint_outside(MAP, 20, 1, 1);
    reload(&mut bench);
    paint(&mut bench, HALF, 2, 1);
    bench.revert_step(bench.history()[0].id);
    assert_eq!([1, 2].map(|x| tile_at(&bench, x, 1)), [0, 2]);
    bench.undo();
    assert_eq!([1, 2].map(|x| tile_at(&bench, x, 1)), [21, 2]);
}

#[test]
fn reverting_to_the_saved_version_can_be_undone() {
    let mut bench = Folder::new().open();
    paint(&mut bench, HALF, 2, 1);
    bench.revert_files(&bench.unsaved_in_view());
    assert_eq!((tile_at(&bench, 2, 1), bench.unsaved().len()), (0, 0));
    bench.undo();
    assert_eq!(tile_at(&bench, 2, 1), 2);
}

#[test]
fn each_map_undoes_its_own_steps_and_those_of_its_tilesets() {
    let folder = Folder::with_two_maps();
    let mut bench = folder.open();
    paint(&mut bench, HALF, 1, 1);
    let tileset = sheet(&bench).key.clone();
    bench.change("Rename", |_, edit| edit.node(&tileset).unwrap().set("name", "renamed"));
    bench.open_map(&folder.path(OTHER_MAP)).unwrap();
    paint(&mut bench, HALF, 2, 2);
    assert_eq!(labels(&bench), ["Rename", "Paint"]);

    bench.open_map(&folder.path(MAP)).unwrap();
    for _ in 0..3 {
        bench.undo();
    }
    assert_eq!((tile_at(&bench, 1, 1), sheet(&bench).tileset.name()), (0, "blockout"));
    assert_eq!(bench.unsaved(), [folder.path(OTHER_MAP)]);
}

#[test]
fn the_oldest_steps_are_forgotten_when_the_history_passes_its_budget() {
    let mut bench = Folder::new().open();
    paint(&mut bench, HALF, 0, 1);
    let budget = 10 * bench.history_bytes();
    bench.set_history_budget(budget);
    for x in 1..50 {
        paint(&mut bench, HALF, x, 1);
        assert!(bench.history_bytes() <= budget);
    }
    let kept = steps_done(&bench) as i32;
    assert!((2..50).contains(&kept), "{kept}");
    bench.travel_to(None);
    assert_eq!([49 - kept, 50 - kept].map(|x| tile_at(&bench, x, 1)), [2, 0]);
}
