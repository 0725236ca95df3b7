//! Moving, copying and deleting files, with all that names them.

use crate::*;
use talus_document::Kind;

fn errors(folder: &Folder) -> Vec<String> {
    folder.problems().into_iter().filter(|problem| problem.contains(": error: ")).collect()
}

#[test]
fn any_file_or_folder_of_a_starter_moves_without_breaking_it_and_undo_gives_the_same_bytes() {
    for (seed, starter) in [(1, "co-op"), (2, "classic")] {
        let folder = Folder::from(Starter::Game(starter));
        let original = bytes_under(folder.0.path());
        let mut bench = folder.open();
        let mut random = fastrand::Rng::with_seed(seed);
        let mut moves = vec![("maps".to_owned(), "a/b".to_owned()), ("art".into(), "Grafik ü".into())];
        for (kind, count) in [
            (FileKind::Tiled(Kind::Map), 2),
            (FileKind::Tiled(Kind::Tileset), 1),
            (FileKind::Sound, 2),
            (FileKind::Script, 2),
        ] {
            let listing = list_files(folder.0.path(), &Progress::default());
            for path in random.choose_multiple(listing.of_kind(kind), count) {
                let name = bench.project.name_of(path);
                moves.insert(0, (name.clone(), name.replace('.', "_new.")));
            }
        }
        for (from, to) in moves.iter().filter(|(from, _)| folder.path(from).exists()) {
            bench.move_file(&folder.path(from), &folder.path(to)).unwrap();
        }
        assert_eq!(
            (folder.problems(), bench.problems(), bench.unsaved().len(), &*failures(&mut bench)),
            (vec![], vec![], 0, "")
        );
        for playtest in list_files(folder.0.path(), &Progress::default()).of_kind(FileKind::Inputs) {
            let text = std::fs::read_to_string(playtest).unwrap();
            assert!(!text.contains(" maps/"), "{}", playtest.display());
        }
        bench.travel_to(None);
        let differing = Vec::from_iter(
            bytes_under(folder.0.path()).into_iter().filter(|own| !original.contains(own)).map(|(path, _)| path),
        );
        assert_eq!(differing, Vec::<PathBuf>::new());
    }
}

#[test]
fn unsaved_edits_follow_a_renamed_map_stay_unsaved_and_can_be_undone_after_the_renaming_is() {
    let folder = Folder::with_two_maps();
    folder.add_objects(OTHER_MAP, r#"<object id="9" type="exit" x="9" y="9"><properties><property name="level" value="Level"/></properties></object>"#);
    folder.replace(OTHER_MAP, "blockout.tsx", "Blockout.TSX");
    let mut bench = folder.open_on(MAP);
    paint(&mut bench, RAMP, 3, 3);
    bench.move_file(&folder.path(TILESET), &folder.path("tilesets/rock.tsx")).unwrap();
    bench.move_file(&folder.path(MAP), &folder.path("first.tmx")).unwrap();
    assert_eq!((tile_at(&bench, 3, 3), bench.unsaved()), (4, &[folder.path("first.tmx")][..]));
    assert_eq!((tile_at(&folder.open(), 3, 3), errors(&folder)), (0, vec![]));
    assert!(folder.read(OTHER_MAP).contains(r#"value="first""#));
    paint(&mut bench, RAMP, 4, 3);
    assert_eq!(bench.baked().unwrap().tiles.0.len(), 1);
    bench.travel_to(None);
    assert_eq!((tile_at(&bench, 3, 3), bench.unsaved().len(), &*failures(&mut bench)), (0, 0, ""));
}

#[test]
fn nothing_is_replaced_and_undo_never_deletes_a_copy_that_has_been_worked_on() {
    let folder = Folder::with_two_maps();
    let mut bench = folder.open_on(MAP);
    for (to, said) in [(OTHER_MAP, "of this name already"), ("maps/level.tmj", "must end as level.tmx does")] {
        assert!(bench.move_file(&folder.path(MAP), &folder.path(to)).unwrap_err().cause.contains(said));
    }
    bench.duplicate_file(&folder.path(MAP), &folder.path("copy.tmx")).unwrap();
    bench.open_map(&folder.path("copy.tmx")).unwrap();
    paint(&mut bench, RAMP, 3, 3);
    bench.open_map(&folder.path(MAP)).unwrap();
    bench.undo();
    assert!(failures(&mut bench).contains("it has been changed since") && bench.save());
    assert_eq!((tile_at(&folder.open_on("copy.tmx"), 3, 3), errors(&folder)), (4, vec![]));
}

#[test]
fn a_deleted_template_leaves_its_instances_whole_and_a_deleted_map_comes_back_with_its_edits() {
    let folder = Folder::with_two_maps();
    folder.write("bat.tx", r#"<template><object type="enemy" width="32" height="32"/></template>"#);
    folder.add_objects(OTHER_MAP, r#"<object id="9" template="../bat.tx" x="300" y="9"/>"#);
    let mut bench = folder.open_on(MAP);
    paint(&mut bench, RAMP, 3, 3);
    for name in ["bat.tx", MAP] {
        let deletion = bench.project.plan_deletion(&folder.path(name));
        assert_eq!((deletion.mended.len(), deletion.left.len()), (1, 0));
        bench.delete_file(deletion).unwrap();
    }
    assert_eq!((folder.content().levels[0].entities_of("enemy").len(), bench.unsaved()), (1, &[][..]));
    assert_eq!(bench.project.plan_deletion(&folder.path("tilesets/blockout.png")).left, [folder.path(TILESET)]);
    bench.undo();
    bench.open_map(&folder.path(MAP)).unwrap();
    assert_eq!((tile_at(&bench, 3, 3), bench.unsaved().len()), (4, 1));
}
