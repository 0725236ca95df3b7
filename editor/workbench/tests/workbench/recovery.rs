//! The unsaved edits of an editor that died. Dropping a journal without clearing it stands for the death.

use crate::*;
use tempfile::TempDir;

fn kill(bench: &Workbench, store: &TempDir) -> Leftover {
    let recovery = Recovery::start(store.path()).unwrap();
    recovery.keep(bench.unsaved_edits());
    assert!(Leftover::find_in(store.path()).is_empty(), "a running editor's journal is its own");
    drop(recovery);
    Leftover::find_in(store.path()).pop().unwrap()
}

fn journal_in(store: &TempDir) -> Option<(PathBuf, Vec<u8>)> {
    bytes_under(store.path()).into_iter().find(|(path, _)| path.extension().is_some_and(|end| end == "journal"))
}

#[test]
fn recovered_edits_merge_with_what_has_changed_on_disk_since() {
    let folder = Folder::new();
    let store = tempfile::tempdir().unwrap();
    let mut bench = folder.open();
    paint(&mut bench, HALF, 2, 2);
    bench.commit(bench.project.set_title("Kept").unwrap());
    let leftover = kill(&bench, &store);
    folder.paint_outside(MAP, 20, 1, 1);

    let mut next = folder.open();
    next.recover(&leftover).unwrap();
    assert_eq!([tile_at(&next, 1, 1), tile_at(&next, 2, 2)], [21, 2]);
    assert_eq!((next.configuration().settings.title.as_str(), next.unsaved().len()), ("Kept", 2));
    leftover.discard();
    assert!(Leftover::find_in(store.path()).is_empty());
}

#[test]
fn a_recovered_edit_that_clashes_with_the_disk_is_asked_about_even_after_a_second_crash() {
    let folder = Folder::new();
    let store = tempfile::tempdir().unwrap();
    let mut bench = folder.open();
    paint(&mut bench, HALF, 1, 1);
    folder.paint_outside(MAP, 20, 1, 1);
    let theirs = folder.read(MAP);
    for x in [3, 5] {
        let leftover = kill(&bench, &store);
        bench = folder.open();
        bench.recover(&leftover).unwrap();
        leftover.discard();
        paint(&mut bench, HALF, x, 1);
        assert!(!bench.save() && folder.read(MAP) == theirs);
        assert_eq!(clashes(&bench), ["level.tmx: layer \"Ground\", cell 1,1"]);
    }
    answer_all(&mut bench, MAP, Side::Theirs);
    assert!(bench.save());
    assert_eq!([1, 3, 5].map(|x| tile_at(&folder.open(), x, 1)), [21, 2, 2]);
}

#[test]
fn each_map_undoes_its_own_recovery_and_redoing_that_asks_again() {
    let folder = Folder::with_two_maps();
    let store = tempfile::tempdir().unwrap();
    let mut bench = folder.open();
    for map in [MAP, OTHER_MAP] {
        bench.open_map(&folder.path(map)).unwrap();
        paint(&mut bench, HALF, 1, 1);
        folder.paint_outside(map, 20, 1, 1);
    }
    let mut next = folder.open();
    next.recover(&kill(&bench, &store)).unwrap();
    next.undo();
    assert_eq!((tile_at(&next, 1, 1), next.unsaved(), next.tabs().len()), (21, &[folder.path(MAP)][..], 2));
    next.redo();
    assert_eq!((tile_at(&next, 1, 1), clashes(&next).len(), next.save()), (2, 2, false));
}

#[test]
fn the_edits_of_two_crashes_are_both_recovered_unless_they_clash_with_each_other() {
    let folder = Folder::new();
    let store = tempfile::tempdir().unwrap();
    let leftovers = [(HALF, 1), (HALF, 3), (RAMP, 3)].map(|(id, x)| {
        let mut bench = folder.open();
        paint(&mut bench, id, x, 1);
        kill(&bench, &store)
    });
    folder.paint_outside(MAP, 20, 1, 1);
    let mut next = folder.open();
    next.recover(&leftovers[0]).unwrap();
    next.recover(&leftovers[1]).unwrap();
    assert!(next.recover(&leftovers[2]).unwrap_err().cause.contains("cell 3,1"));
    assert_eq!(([1, 3].map(|x| tile_at(&next, x, 1)), clashes(&next).len()), ([2, 2], 1));
}

#[test]
fn edits_to_a_map_that_is_gone_are_recovered() {
    let folder = Folder::with_two_maps();
    let store = tempfile::tempdir().unwrap();
    let mut bench = folder.open_on(OTHER_MAP);
    paint(&mut bench, HALF, 1, 1);
    let leftover = kill(&bench, &store);
    std::fs::remove_file(folder.path(OTHER_MAP)).unwrap();
    let mut next = folder.open();
    next.recover(&leftover).unwrap();
    assert_eq!((tile_at(&next, 1, 1), next.save()), (2, false));
    answer_all(&mut next, OTHER_MAP, Side::Ours);
    assert!(next.save());
    assert_eq!(tile_at(&folder.open_on(OTHER_MAP), 1, 1), 2);
}

#[test]
fn a_dab_adds_little_to_the_journal_and_one_that_is_cut_short_loses_only_that_dab() {
    let folder = Folder::new();
    let store = tempfile::tempdir().unwrap();
    let mut bench = folder.open();
    bench.resize_map(CellRect::new(0, 0, 300, 300), &[]).unwrap();
    pick(&mut bench, &Vec::from_iter(0..20));
    bench.toolbox.is_random = true;
    drag(&mut bench, Tool::Shapes, &[[0.0, 700.0], [9599.0, 9599.0]]);
    let recovery = Recovery::start(store.path()).unwrap();
    let mut lengths = vec![0];
    for x in [1, 2] {
        paint(&mut bench, HALF, x, 1);
        recovery.keep(bench.unsaved_edits());
        let length = || journal_in(&store).map_or(0, |(_, bytes)| bytes.len());
        wait_until("the journal has grown", || Some(&length()) != lengths.last());
        lengths.push(length());
    }
    drop(recovery);
    let (path, bytes) = journal_in(&store).unwrap();
    assert!(lengths[1] > 20_000 && bytes.len() - lengths[1] < 2000, "{lengths:?}");

    for (length, expected) in [(bytes.len(), [2, 2]), (bytes.len() - 1, [2, 0]), (lengths[1] + 3, [2, 0])] {
        std::fs::write(&path, &bytes[..length]).unwrap();
        let mut next = folder.open();
        next.recover(&Leftover::find_in(store.path())[0]).unwrap();
        assert_eq!([1, 2].map(|x| tile_at(&next, x, 1)), expected);
    }
}
