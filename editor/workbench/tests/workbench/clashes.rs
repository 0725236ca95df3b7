//! Places that the user and someone else have both changed.

use crate::*;
use talus_document::GitMerge;

fn row(bench: &Workbench) -> [u32; 4] {
    [1, 3, 5, 7].map(|x| tile_at(bench, x, 1))
}

#[test]
fn a_clash_is_not_saved_over_until_the_user_chooses_and_each_place_has_its_own_answer() {
    let folder = Folder::new();
    let mut bench = folder.open();
    for x in [1, 3, 5] {
        paint(&mut bench, HALF, x, 1);
        folder.paint_outside(MAP, 20, x + 2, 1);
    }
    let theirs = folder.read(MAP);
    assert!(!bench.save() && folder.read(MAP) == theirs);
    assert_eq!(clashes(&bench), ["level.tmx: layer \"Ground\", cell 3,1", "level.tmx: layer \"Ground\", cell 5,1"]);

    for side in [Side::Theirs, Side::Ours] {
        assert!(!bench.save());
        let conflict = bench.conflicts().next().unwrap().clone();
        assert!(bench.answer(&conflict, &conflict.places()[..1], side));
    }
    assert!(bench.save());
    assert_eq!(row(&folder.open()), [2, 21, 2, 21]);
}

#[test]
fn an_answer_decides_only_its_own_file_and_giving_it_twice_decides_nothing_more() {
    let folder = Folder::with_two_maps();
    let mut bench = folder.open();
    for map in [MAP, OTHER_MAP] {
        bench.open_map(&folder.path(map)).unwrap();
        paint(&mut bench, HALF, 1, 1);
        folder.paint_outside(map, 20, 1, 1);
        folder.paint_outside(map, 20, 3, 1);
    }
    reload(&mut bench);
    let first = bench.conflicts().next().unwrap().clone();
    assert!(bench.answer(&first, &first.places(), Side::Ours));
    assert!(!bench.answer(&first, &first.places(), Side::Ours));
    reload(&mut bench);
    assert_eq!(clashes(&bench), ["other.tmx: layer \"Ground\", cell 1,1"]);

    answer_all(&mut bench, OTHER_MAP, Side::Theirs);
    assert!(bench.save());
    assert_eq!([row(&folder.open()), row(&folder.open_on(OTHER_MAP))], [[2, 21, 0, 0], [21, 21, 0, 0]]);
}

#[test]
fn what_both_changed_alike_follows_the_disk_while_another_place_still_clashes() {
    let folder = Folder::new();
    let mut bench = folder.open();
    paint(&mut bench, HALF, 1, 1);
    paint(&mut bench, HALF, 3, 1);
    folder.paint_outside(MAP, 20, 1, 1);
    folder.paint_outside(MAP, HALF, 3, 1);
    reload(&mut bench);
    folder.replace(MAP, "\n0,21,0,2,0,", "\n0,21,0,0,0,");
    bench.reload(&[folder.path(MAP)].into());
    assert_eq!((row(&bench), clashes(&bench).len()), ([2, 0, 0, 0], 1));
}

/// The user has painted cell 1,1, and another program has saved another tile there.
fn with_a_clash() -> (Folder, Workbench) {
    let folder = Folder::new();
    let mut bench = folder.open();
    paint(&mut bench, HALF, 1, 1);
    folder.paint_outside(MAP, 20, 1, 1);
    reload(&mut bench);
    (folder, bench)
}

#[test]
fn a_question_comes_back_with_the_edit_that_caused_it() {
    let ways: [[fn(&mut Workbench); 2]; 3] = [
        [Workbench::undo, Workbench::redo],
        [|bench| answer_all(bench, MAP, Side::Theirs), Workbench::undo],
        [|bench| bench.revert_files(&bench.unsaved_in_view()), Workbench::undo],
    ];
    for [take_mine_away, bring_it_back] in ways {
        let (_folder, mut bench) = with_a_clash();
        take_mine_away(&mut bench);
        assert_eq!((tile_at(&bench, 1, 1), clashes(&bench).len(), bench.save()), (21, 0, true));
        bring_it_back(&mut bench);
        assert_eq!((tile_at(&bench, 1, 1), clashes(&bench).len(), bench.save()), (2, 1, false));
    }
}

#[test]
fn undoing_everything_leaves_their_side_whatever_the_answer_was() {
    for side in [Side::Ours, Side::Theirs] {
        let (folder, mut bench) = with_a_clash();
        answer_all(&mut bench, MAP, side);
        assert!(bench.save());
        bench.travel_to(None);
        assert!(bench.save());
        assert_eq!(tile_at(&folder.open(), 1, 1), 21);
    }
}

#[test]
fn keeping_mine_after_a_resize_keeps_their_other_changes_and_can_be_undone() {
    let folder = Folder::new();
    let mut bench = folder.open();
    bench.resize_map(CellRect::new(0, 0, 70, 20), &[]).unwrap();
    paint(&mut bench, HALF, 1, 1);
    paint(&mut bench, HALF, 65, 1);
    folder.paint_outside(MAP, 20, 1, 1);
    folder.paint_outside(MAP, 20, 3, 1);
    reload(&mut bench);
    answer_all(&mut bench, MAP, Side::Ours);
    assert!(bench.save());
    assert_eq!((row(&folder.open()), tile_at(&folder.open(), 65, 1)), ([2, 21, 0, 0], 2));
    bench.undo();
    assert_eq!((row(&bench), tile_at(&bench, 65, 1)), ([21, 21, 0, 0], 2));
}

#[test]
fn keeping_mine_in_the_settings_keeps_their_other_keys_and_can_be_undone() {
    let folder = Folder::new();
    let mut bench = folder.open();
    let mut other = folder.open();
    let settings =
        |bench: &Workbench| (bench.configuration().settings.title.clone(), bench.configuration().settings.scale);
    bench.commit(bench.project.set_title("Mine").unwrap());
    other.commit(other.project.set_title("Theirs").unwrap());
    other.commit(other.project.set_scale(300).unwrap());
    assert!(other.save() && !bench.save());
    assert_eq!(clashes(&bench), ["talus.toml: title"]);
    answer_all(&mut bench, PROJECT_FILE, Side::Ours);
    assert!(bench.save());
    assert_eq!(settings(&folder.open()), ("Mine".into(), 300));
    bench.undo();
    assert_eq!(settings(&bench), ("Theirs".into(), 300));
}

#[test]
fn keeping_mine_in_a_world_keeps_their_other_maps_and_can_be_undone() {
    let folder = Folder::with_two_maps();
    let world = folder.path("game.world");
    folder.write(
        "game.world",
        format!(r#"{{"maps":[{{"fileName":"{MAP}","x":0,"y":0}},{{"fileName":"{OTHER_MAP}","x":1920,"y":0}}]}}"#),
    );
    let heights = |bench: &mut Workbench| {
        Vec::from_iter(bench.project.world(&world).unwrap().maps.iter().map(|map| map.corner.y))
    };
    let mut bench = folder.open();
    let mut other = folder.open();
    bench.show_world(Some(world.clone()));
    assert_eq!([heights(&mut bench), heights(&mut other)], [[0, 0]; 2]);
    bench.commit(bench.project.move_in_world(&world, 0, Point::new(0, 32)).unwrap());
    other.commit(other.project.move_in_world(&world, 0, Point::new(0, 64)).unwrap());
    other.commit(other.project.move_in_world(&world, 1, Point::new(1920, 96)).unwrap());
    assert!(other.save() && !bench.save());
    answer_all(&mut bench, "game.world", Side::Ours);
    assert!(bench.save());
    assert_eq!(heights(&mut folder.open()), [32, 96]);
    bench.undo();
    assert_eq!(heights(&mut bench), [64, 96]);
}

#[test]
fn a_conflict_from_git_is_an_error_until_it_is_answered_and_saved() {
    let folder = Folder::new();
    let base = folder.read(MAP);
    let [ours, theirs] =
        ["\n0,5,0,5,", "\n0,6,0,6,0,6,"].map(|cells| base.replacen(&"\n0,0,0,0,0,0,"[..cells.len()], cells, 1));
    folder.write(MAP, GitMerge::of(base.clone().into(), ours.into(), theirs.into()).unwrap().file.to_text());

    for (side, left) in [(Side::Theirs, 2), (Side::Ours, 1)] {
        assert!(folder.problems()[0].contains("error: a merge conflict is not settled"));
        let mut bench = folder.open();
        let conflict = bench.conflicts().next().unwrap().clone();
        assert_eq!((conflict.cause, conflict.clashes().len()), (Cause::Git, left));
        assert!(bench.answer(&conflict, &conflict.places()[..1], side));
        bench.undo();
        assert_eq!(clashes(&bench).len(), left);
        bench.redo();
        assert!(bench.save());
    }
    assert_eq!(folder.problems(), [""; 0]);
    assert_eq!(folder.read(MAP), base.replacen("\n0,0,0,0,0,0,", "\n0,6,0,5,0,6,", 1));
}

#[test]
fn the_questions_of_a_merge_that_git_has_given_up_go_away() {
    let folder = Folder::new();
    let base = folder.read(MAP);
    let [ours, theirs] = ["\n0,5,0,5,", "\n0,6,0,6,"].map(|cells| base.replacen("\n0,0,0,0,", cells, 1));
    folder.write(MAP, GitMerge::of(base.into(), ours.clone().into(), theirs.into()).unwrap().file.to_text());
    let mut bench = folder.open();
    let conflict = bench.conflicts().next().unwrap().clone();
    assert!(bench.answer(&conflict, &conflict.places()[..1], Side::Ours));
    folder.write(MAP, ours);
    reload(&mut bench);
    assert_eq!((clashes(&bench).len(), bench.unsaved().len()), (0, 0));
}
