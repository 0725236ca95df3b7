//! Saving and reloading. Each test really causes its fault.

use crate::*;
use std::fs;

#[test]
fn unsaved_edits_merge_with_outside_ones_also_when_only_saving_finds_them() {
    let folder = Folder::new();
    let mut bench = folder.open();
    paint(&mut bench, HALF, 2, 2);
    folder.paint_outside(MAP, 20, 1, 1);
    assert!(bench.save());
    assert_eq!([tile_at(&folder.open(), 1, 1), tile_at(&folder.open(), 2, 2)], [21, 2]);
}

#[test]
fn a_save_that_takes_a_while_keeps_what_happens_meanwhile_here_and_on_disk() {
    let folder = Folder::new();
    let mut bench = folder.open();
    let on_disk = || [1, 2, 3].map(|x| tile_at(&folder.open(), x, 1));
    paint(&mut bench, HALF, 1, 1);
    let save = Save::prepare(bench.snapshot(), &Progress::default());
    paint(&mut bench, HALF, 2, 1);
    assert_eq!((bench.take_save(save), on_disk(), bench.unsaved().len()), (true, [2, 0, 0], 1));
    let save = Save::prepare(bench.snapshot(), &Progress::default());
    folder.paint_outside(MAP, 20, 3, 1);
    assert_eq!((bench.take_save(save), on_disk()), (false, [2, 0, 21]));
    assert_eq!((bench.save(), on_disk()), (true, [2, 2, 21]));
}

#[test]
fn a_reload_that_takes_a_while_keeps_what_is_edited_and_saved_meanwhile() {
    let folder = Folder::new();
    let mut bench = folder.open();
    let row = |bench: &Workbench| [1, 2, 3, 4].map(|x| tile_at(bench, x, 1));
    let prepare = |bench: &Workbench| Reload::prepare(bench.snapshot(), &Default::default(), &Progress::default());
    folder.paint_outside(MAP, 20, 1, 1);
    let slow = prepare(&bench);
    paint(&mut bench, HALF, 2, 1);
    let outdated = bench.take_reload(slow);
    assert_eq!(outdated, [folder.path(MAP)].into());
    bench.reload(&outdated);
    assert_eq!((row(&bench), bench.unsaved().len()), ([21, 2, 0, 0], 1));

    folder.paint_outside(MAP, 20, 3, 1);
    let slow = prepare(&bench);
    paint(&mut bench, HALF, 4, 1);
    assert!(bench.save());
    bench.take_reload(slow);
    assert_eq!([row(&bench), row(&folder.open())], [[21, 2, 21, 2]; 2]);
}

#[test]
fn a_cancelled_save_leaves_the_folder_as_it_was() {
    let folder = Folder::new();
    let mut bench = folder.open();
    let before = bytes_under(folder.0.path());
    paint(&mut bench, HALF, 1, 1);
    drop(Save::prepare(bench.snapshot(), &Progress::default()));
    assert!(bytes_under(folder.0.path()) == before && bench.unsaved().len() == 1);
}

#[test]
fn half_written_and_deleted_files_leave_the_last_good_version_showing() {
    let folder = Folder::new();
    let mut bench = folder.open();
    let original = bytes_under(folder.0.path());
    let level = bench.baked().unwrap().level.clone();
    for damage in [
        |path: &Path, bytes: &[u8]| fs::write(path, &bytes[..bytes.len() / 2 + 3]).unwrap(),
        |path: &Path, _: &[u8]| fs::remove_file(path).unwrap(),
    ] {
        for (path, bytes) in original.iter().filter(|(path, _)| !path.ends_with(PROJECT_FILE)) {
            damage(path, bytes);
        }
        reload(&mut bench);
        assert_eq!((&bench.baked().unwrap().level, bench.problems().len()), (&level, 3));
    }

    for (path, bytes) in &original {
        fs::write(path, bytes).unwrap();
    }
    reload(&mut bench);
    assert_eq!((bench.problems().len(), bench.unsaved().len(), bench.history().len()), (0, 0, 0));
}

#[test]
fn saving_does_not_bring_back_a_file_that_was_deleted_or_renamed_and_never_edited() {
    let folder = Folder::with_two_maps();
    let mut bench = folder.open_on(OTHER_MAP);
    bench.open_map(&folder.path(MAP)).unwrap();
    paint(&mut bench, HALF, 2, 2);
    fs::remove_file(folder.path(OTHER_MAP)).unwrap();
    fs::rename(folder.path(TILESET), folder.path("tilesets/renamed.tsx")).unwrap();
    reload(&mut bench);
    assert!(bench.save());
    assert!(!folder.path(OTHER_MAP).exists() && !folder.path(TILESET).exists());
}

#[test]
fn saving_asks_before_it_brings_back_a_deleted_file_that_has_edits() {
    for side in [Side::Ours, Side::Theirs] {
        let folder = Folder::new();
        let mut bench = folder.open();
        paint(&mut bench, HALF, 2, 2);
        fs::remove_file(folder.path(MAP)).unwrap();
        assert!(!bench.save() && !folder.path(MAP).exists());
        answer_all(&mut bench, MAP, side);
        assert!(bench.save());
        assert_eq!(folder.path(MAP).exists(), side == Side::Ours);
    }
}

#[test]
fn saving_asks_before_it_replaces_conflict_markers_and_then_keeps_a_copy() {
    let folder = Folder::new();
    let mut bench = folder.open();
    paint(&mut bench, HALF, 2, 2);
    bench.commit(bench.project.set_title("Mine").unwrap());
    let marked = "<<<<<<< HEAD\none side's work\n=======\nthe other's\n>>>>>>> branch\n";
    folder.write(MAP, marked);
    folder.write(PROJECT_FILE, marked);
    assert!(!bench.save());
    assert_eq!([folder.read(MAP), folder.read(PROJECT_FILE)], [marked; 2]);
    assert_eq!(clashes(&bench), ["level.tmx: the whole file", "talus.toml: the whole file"]);

    answer_all(&mut bench, MAP, Side::Ours);
    assert!(!bench.save());
    assert_eq!([folder.read("maps/level.tmx.damaged-1"), folder.read(PROJECT_FILE)], [marked; 2]);
    assert!(folder.read(MAP).contains("\n0,0,2,"));
}

#[test]
fn a_saved_map_passes_the_second_reader_and_nothing_is_left_beside_it() {
    let folder = Folder::new();
    let mut bench = folder.open();
    paint(&mut bench, HALF, 2, 2);
    assert!(bench.save());
    assert!(bench.next_written_map().unwrap().verify().is_none());
    assert_eq!(bytes_under(&folder.path("maps")).len(), 1);
}

#[test]
fn a_save_that_the_second_reader_cannot_read_is_a_problem_and_the_version_before_is_kept_once() {
    let folder = Folder::new();
    let mut bench = folder.open();
    let original = folder.read(MAP);
    // Talus keeps a property of any type, and the `tiled` crate refuses one that it does not know.
    bench.change("Add", |baked, edit| {
        edit.node(&baked.key(baked.map.node.id())).unwrap().set_property("a", "newer", "1")
    });
    for x in [1, 2] {
        paint(&mut bench, HALF, x, 2);
        assert!(bench.save());
        let verdict = bench.next_written_map().unwrap().verify();
        bench.take_verdict(&folder.path(MAP), verdict);
        assert!(
            bench.problems().iter().any(|problem| problem.is_error() && problem.message.contains("level.tmx.before-1"))
        );
    }
    assert_eq!((folder.read("maps/level.tmx.before-1"), bytes_under(&folder.path("maps")).len()), (original, 2));
}

#[test]
fn a_missing_tileset_keeps_its_cells_and_comes_back_with_its_file() {
    let folder = Folder::new();
    let tileset = folder.read(TILESET);
    fs::remove_file(folder.path(TILESET)).unwrap();
    let mut bench = folder.open();
    drag(&mut bench, Tool::Eraser, &[[5.0, 630.0]]);
    assert!(bench.problems()[0].is_error() && bench.save());
    let LayerContent::Tiles(tiles) = &bench.baked().unwrap().level.layers[0].content.clone() else { panic!() };
    assert_eq!(
        (tiles.art.get(1).unwrap().size, ground(&folder.open()).iter().filter(|(_, gid)| gid.0 == 1).count()),
        (CELL, 119)
    );
    folder.write(TILESET, tileset);
    reload(&mut bench);
    assert_eq!((surface(&bench, 100), bench.problems().len()), (Some(576), 0));
}

#[cfg(unix)]
#[test]
fn saving_keeps_links_and_permissions_and_respects_a_read_only_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    fs::rename(folder.path(MAP), folder.path("maps/real.tmx")).unwrap();
    symlink("real.tmx", folder.path(MAP)).unwrap();
    let mut bench = folder.open();
    let original = folder.read(MAP);
    paint(&mut bench, HALF, 2, 2);
    fs::set_permissions(folder.path(MAP), PermissionsExt::from_mode(0o440)).unwrap();
    assert!(!bench.save() && failures(&mut bench).ends_with("level.tmx: was not saved: the file is read-only"));
    assert_eq!((folder.read(MAP), bench.unsaved().len()), (original, 1));
    fs::set_permissions(folder.path(MAP), PermissionsExt::from_mode(0o640)).unwrap();
    assert!(bench.save() && folder.path(MAP).is_symlink());
    assert_eq!(
        (tile_at(&folder.open(), 2, 2), fs::metadata(folder.path(MAP)).unwrap().permissions().mode() & 0o777),
        (2, 0o640)
    );
}

#[cfg(target_os = "linux")]
fn assert_save_fails(folder: &Folder, bench: &mut Workbench, cause: &str) {
    let original = bytes_under(folder.0.path());
    assert!(!bench.save());
    let message = failures(bench);
    assert!(message.contains("level.tmx: was not saved") && message.contains(cause), "{message}");
    assert!(bytes_under(folder.0.path()) == original && bench.unsaved().len() == 1);
}

/// A limit on file size makes the kernel cut a write short just as a full disk does, and needs no mount.
#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_fills_up_leaves_the_old_file_whole_and_the_edits_unsaved() {
    if is_restricted("trap '' XFSZ; ulimit -f 400; exec") {
        let folder = Folder::new();
        let mut bench = folder.open();
        bench.change("Grow", |baked, edit| baked.resize(edit, CellRect::new(0, 0, 1000, 1000)).unwrap());
        assert_save_fails(&folder, &mut bench, "File too large");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_read_only_folder_leaves_the_old_file_whole_and_the_edits_unsaved() {
    use std::os::unix::fs::PermissionsExt;
    if is_restricted(BOUND_BY_PERMISSIONS) {
        let folder = Folder::new();
        let mut bench = folder.open();
        paint(&mut bench, HALF, 2, 2);
        fs::set_permissions(folder.path("maps"), PermissionsExt::from_mode(0o555)).unwrap();
        assert_save_fails(&folder, &mut bench, "permission denied");
        fs::set_permissions(folder.path("maps"), PermissionsExt::from_mode(0o755)).unwrap();
        assert!(bench.save());
    }
}

#[test]
fn a_map_too_large_to_open_again_cannot_be_made() {
    let mut bench = Folder::new().open();
    bench.add_layer(&NewLayer::Tiles);
    let refusal = bench
        .change("Grow", |baked, edit| baked.resize(edit, CellRect::new(0, 0, 16_384, 16_384)))
        .unwrap()
        .unwrap_err();
    assert!(refusal.cause.contains("2^28") && steps_done(&bench) == 1);
}

#[test]
fn the_listing_has_no_end_and_follows_each_linked_folder_once() {
    let folder = Folder::new();
    let elsewhere = Folder::new();
    fs::create_dir(folder.path("clutter")).unwrap();
    for number in 0..50_001 {
        fs::hard_link(
            folder.path(if number % 2 == 0 { MAP } else { TILESET }),
            folder.path(&format!("clutter/{number}")),
        )
        .unwrap();
    }
    let mut expected = vec![folder.path(MAP)];
    #[cfg(unix)]
    {
        use std::os::unix::fs::symlink;
        symlink(elsewhere.path("maps"), folder.path("shared")).unwrap();
        symlink(elsewhere.path("maps"), folder.path("shared-again")).unwrap();
        symlink(folder.path(""), folder.path("maps/ring")).unwrap();
        expected.push(folder.path("shared/level.tmx"));
    }
    let listing = list_files(folder.0.path(), &Progress::default());
    assert_eq!(Vec::from_iter(listing.maps_and_worlds().cloned()), expected);
}

#[test]
fn renumbering_for_a_wider_image_keeps_every_maps_tiles_and_their_shapes() {
    let folder = Folder::new();
    write_blockout(&folder.path("tilesets/second.tsx"), CELL).unwrap();
    let mut bench = folder.open();
    for id in [9, 27, 50] {
        paint(&mut bench, id, id as i32, 17);
    }
    bench.toolbox.stamp =
        Stamp::of_tiles(&bench.add_tileset(&folder.path("tilesets/second.tsx")).unwrap(), [(CellPos::default(), RAMP)]);
    drag(&mut bench, Tool::Stamp, &[[200.0, 560.0]]);
    bench.save();
    folder.write("maps/closed.tmx", folder.read(MAP));
    let before = collision_pixels(&bench.baked().unwrap().level, Rect::new(0, 512, 1920, 128));

    folder.draw("tilesets/blockout.png", 320, 224, |_, _| true);
    reload(&mut bench);
    assert_eq!(sheet(&bench).old_columns(), Some(8));
    let edit = bench.project.renumber(&sheet(&bench), &Progress::default()).unwrap();
    assert!(bench.commit(edit) && bench.save());
    for map in [MAP, "maps/closed.tmx"] {
        let mut fresh = folder.open();
        fresh.open_map(&folder.path(map)).unwrap();
        assert_eq!(
            ([9, 27, 50, 6].map(|x| tile_at(&fresh, x, 17)), sheet(&fresh).old_columns()),
            ([12, 34, 63, 74], None)
        );
        assert!(collision_pixels(&fresh.baked().unwrap().level, Rect::new(0, 512, 1920, 128)) == before);
    }
}
