//! The promises that no work is lost. Each test really causes its fault.

use crate::*;
use std::fs;
use std::time::Duration;
use talus_document::Side;

fn reload(bench: &mut Workbench) {
    bench.reload(&Default::default());
}

/// As another editor would.
fn paint_outside(folder: &Folder, id: u32, x: i32, y: i32) {
    let mut other = folder.open();
    paint(&mut other, id, x, y);
    assert!(other.save());
}

#[test]
fn an_outside_change_to_a_clean_map_is_one_undo_step() {
    let folder = Folder::new();
    let (mut bench, original) = (folder.open(), folder.read(MAP));
    let layer = bench.tab().unwrap().selection.layer;
    paint_outside(&folder, 20, 1, 1);
    reload(&mut bench);
    assert_eq!(
        (tile_at(&bench, 1, 1), bench.history().done(), bench.unsaved().len(), bench.tab().unwrap().selection.layer),
        (21, 1, 0, layer)
    );
    bench.undo();
    assert!(bench.unsaved().len() == 1 && bench.save());
    assert_eq!(folder.read(MAP), original);
}

#[test]
fn unsaved_edits_merge_with_outside_ones_also_when_only_saving_finds_them() {
    let folder = Folder::new();
    let mut bench = folder.open();
    paint(&mut bench, HALF, 2, 2);
    paint_outside(&folder, 20, 1, 1);
    assert!(bench.save());
    assert_eq!([tile_at(&folder.open(), 1, 1), tile_at(&folder.open(), 2, 2)], [21, 2]);
}

#[test]
fn a_save_that_takes_a_while_keeps_what_happens_meanwhile_here_and_on_disk() {
    let folder = Folder::new();
    let (mut bench, on_disk) = (folder.open(), || [1, 2, 3].map(|x| tile_at(&folder.open(), x, 1)));
    paint(&mut bench, HALF, 1, 1);
    let texts = bench.snapshot().save_texts();
    paint(&mut bench, HALF, 2, 1);
    assert_eq!((bench.save_with(texts), on_disk()), (false, [2, 0, 0]));
    let texts = bench.snapshot().save_texts();
    paint_outside(&folder, 20, 3, 1);
    assert_eq!((bench.save_with(texts), on_disk()), (true, [2, 2, 21]));
}

#[test]
fn a_reload_that_takes_a_while_keeps_what_is_edited_and_saved_meanwhile() {
    let folder = Folder::new();
    let (mut bench, row) = (folder.open(), |bench: &Workbench| [1, 2, 3, 4].map(|x| tile_at(bench, x, 1)));
    paint_outside(&folder, 20, 1, 1);
    let readings = bench.snapshot().read_changes(&Default::default());
    paint(&mut bench, HALF, 2, 1);
    bench.reload_with(readings);
    assert_eq!((row(&bench), bench.unsaved().len()), ([21, 2, 0, 0], 1));
    paint_outside(&folder, 20, 3, 1);
    let readings = bench.snapshot().read_changes(&Default::default());
    paint(&mut bench, HALF, 4, 1);
    assert!(bench.save());
    bench.reload_with(readings);
    assert_eq!([row(&bench), row(&folder.open())], [[21, 2, 21, 2]; 2]);
}

#[test]
fn a_cancelled_save_leaves_the_folder_as_it_was() {
    let folder = Folder::new();
    let (mut bench, before) = (folder.open(), bytes_under(folder.0.path()));
    paint(&mut bench, HALF, 1, 1);
    drop(bench.snapshot().save_texts());
    assert!(bytes_under(folder.0.path()) == before && bench.unsaved().len() == 1);
}

#[test]
fn a_true_conflict_is_not_saved_over_until_the_user_chooses() {
    for (winner, tile) in [(Side::Ours, 2), (Side::Theirs, 21)] {
        let folder = Folder::new();
        let mut bench = folder.open();
        [1, 2].into_iter().for_each(|x| paint(&mut bench, HALF, x, 1));
        [2, 3].into_iter().for_each(|x| paint_outside(&folder, 20, x, 1));
        let theirs = folder.read(MAP);
        assert!(!bench.save());
        assert_eq!(
            (&bench.conflict().unwrap().places[..], folder.read(MAP)),
            (&["layer \"Ground\", cell 2,1".to_owned()][..], theirs)
        );
        bench.resolve_conflict(winner);
        assert!(bench.save());
        assert_eq!([1, 2, 3].map(|x| tile_at(&folder.open(), x, 1)), [2, tile, 21]);
    }
}

#[test]
fn half_written_and_deleted_files_leave_the_last_good_version_showing() {
    let folder = Folder::new();
    let (mut bench, original) = (folder.open(), bytes_under(folder.0.path()));
    let level = bench.baked().unwrap().level.clone();
    for damage in [
        |path: &Path, bytes: &[u8]| fs::write(path, &bytes[..bytes.len() / 2 + 3]).unwrap(),
        |path: &Path, _: &[u8]| fs::remove_file(path).unwrap(),
    ] {
        original.iter().filter(|(path, _)| !path.ends_with(PROJECT_FILE)).for_each(|(path, bytes)| damage(path, bytes));
        reload(&mut bench);
        assert_eq!((&bench.baked().unwrap().level, bench.problems().len()), (&level, 3));
    }
    assert_eq!(bench.unsaved().len(), 2, "the editor has the only copies of the deleted files");
    original.iter().for_each(|(path, bytes)| fs::write(path, bytes).unwrap());
    reload(&mut bench);
    assert_eq!((bench.problems().len(), bench.unsaved().len(), bench.history().done()), (0, 0, 0));
}

#[test]
fn saving_over_a_file_that_cannot_be_read_keeps_a_copy_of_it() {
    let folder = Folder::new();
    let mut bench = folder.open();
    paint(&mut bench, HALF, 2, 2);
    folder.write(MAP, "<<<<<<< HEAD\nsomeone's work");
    assert!(bench.save());
    assert_eq!(
        (tile_at(&folder.open(), 2, 2), folder.read("maps/level.tmx.damaged-1").as_str()),
        (2, "<<<<<<< HEAD\nsomeone's work")
    );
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

/// Follows the disk each time the watch wakes, until `is_done`.
fn follow_until(
    bench: &mut Workbench,
    (watch, wakes): &mut (Watch, std::sync::mpsc::Receiver<()>),
    is_done: impl Fn(&Workbench) -> bool,
) {
    while !is_done(bench) {
        wakes.recv_timeout(Duration::from_secs(20)).expect("the watch wakes");
        bench.follow_disk(watch).inspect(|touched| bench.reload(touched));
    }
}

fn watching(bench: &mut Workbench) -> (Watch, std::sync::mpsc::Receiver<()>) {
    let (sender, wakes) = std::sync::mpsc::channel();
    let mut watch = Watch::new(move || _ = sender.send(())).unwrap();
    bench.follow_disk(&mut watch);
    (watch, wakes)
}

#[test]
fn the_watch_sees_saves_by_rename_and_in_place_and_ignores_our_own() {
    let folder = Folder::new();
    let mut bench = folder.open();
    let watch = &mut watching(&mut bench);
    paint(&mut bench, HALF, 2, 2);
    bench.save();
    folder.draw("tilesets/new.png", 256, 224, |_, _| false);
    fs::rename(folder.path("tilesets/new.png"), folder.path("tilesets/blockout.png")).unwrap();
    follow_until(&mut bench, watch, |bench| sheet(bench).picture(FULL).unwrap().0.pixel(Point::new(9, 9))[3] == 0);
    assert_eq!(bench.history().done(), 1);
    folder.replace(TILESET, "name=\"blockout\"", "name=\"blockade\"");
    follow_until(&mut bench, watch, |bench| sheet(bench).tileset.name() == "blockade");
}

#[test]
fn a_checkout_that_replaces_folders_of_hundreds_of_files_never_blanks_the_editor() {
    let folder = Folder::new();
    let mut bench = folder.open();
    let watch = &mut watching(&mut bench);
    for round in 2..5 {
        let (map, files) = (folder.read(MAP), bytes_under(&folder.path("tilesets")));
        for name in ["maps", "tilesets"] {
            fs::remove_dir_all(folder.path(name)).unwrap();
            reload(&mut bench);
            assert_eq!(surface(&bench, 100), Some(576));
            fs::create_dir(folder.path(name)).unwrap();
        }
        (0..300).for_each(|other| folder.write(&format!("maps/{other}.tmx"), &map));
        files.iter().for_each(|(path, bytes)| fs::write(path, bytes).unwrap());
        folder.write(
            MAP,
            map.replacen(&format!("\n{},", if round == 2 { 0 } else { round - 1 }), &format!("\n{round},"), 1),
        );
        follow_until(&mut bench, watch, |bench| tile_at(bench, 0, 0) == round && bench.problems().is_empty());
        folder.replace(MAP, "<map ", &format!("<map round{round}=\"1\" "));
        follow_until(&mut bench, watch, |bench| {
            bench.baked().unwrap().map.node.get(&format!("round{round}")).is_some()
        });
    }
}

#[cfg(unix)]
#[test]
fn saving_keeps_links_and_permissions_and_respects_a_read_only_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    fs::rename(folder.path(MAP), folder.path("maps/real.tmx")).unwrap();
    symlink("real.tmx", folder.path(MAP)).unwrap();
    let (mut bench, original) = (folder.open(), folder.read(MAP));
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

/// Runs the calling test again in a process that `wrapper` has restricted, and returns false; there it returns true.
#[cfg(target_os = "linux")]
fn is_restricted(wrapper: &str) -> bool {
    if std::env::var_os("TALUS_TEST_RESTRICTED").is_some() {
        return true;
    }
    let mut shell = std::process::Command::new("sh");
    shell
        .arg("-c")
        .arg(format!("{wrapper} \"$0\" --exact \"$1\""))
        .arg(std::env::current_exe().unwrap())
        .arg(std::thread::current().name().unwrap());
    let output = shell.env("TALUS_TEST_RESTRICTED", "1").output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
    false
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
    // Permissions bind root only without this capability.
    if is_restricted("[ \"$(id -u)\" = 0 ] && drop='setpriv --bounding-set -dac_override'; exec $drop") {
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
    assert!(refusal.cause.contains("2^28") && bench.history().done() == 1);
}

#[test]
fn recovered_edits_merge_with_what_has_changed_on_disk_since() {
    let (folder, store) = (Folder::new(), tempfile::tempdir().unwrap());
    let (mut bench, recovery) = (folder.open(), Recovery::start(store.path()).unwrap());
    paint(&mut bench, HALF, 2, 2);
    bench.commit(bench.project.set_title("Kept").unwrap());
    recovery.keep(bench.unsaved_versions());
    assert!(Leftover::find_in(store.path()).is_empty(), "a running editor's record is its own");
    drop(recovery);
    paint_outside(&folder, 20, 1, 1);
    let (leftover, mut next) = (Leftover::find_in(store.path()).pop().unwrap(), folder.open());
    next.recover(&leftover).unwrap();
    assert_eq!(
        (
            tile_at(&next, 1, 1),
            tile_at(&next, 2, 2),
            next.configuration().settings.title.as_str(),
            next.unsaved().len()
        ),
        (21, 2, "Kept", 2)
    );
    leftover.discard();
    assert!(Leftover::find_in(store.path()).is_empty());
}

#[test]
fn renumbering_for_a_wider_image_keeps_every_maps_tiles_and_their_shapes() {
    let folder = Folder::new();
    write_blockout(&folder.path("tilesets/second.tsx"), CELL).unwrap();
    let mut bench = folder.open();
    [9, 27, 50].into_iter().for_each(|id| paint(&mut bench, id, id as i32, 17));
    bench.toolbox.stamp =
        Stamp::of_tiles(&bench.add_tileset(&folder.path("tilesets/second.tsx")).unwrap(), [(CellPos::default(), RAMP)]);
    drag(&mut bench, Tool::Stamp, &[[200.0, 560.0]]);
    bench.save();
    folder.write("maps/closed.tmx", folder.read(MAP));
    let before = collision_pixels(&bench.baked().unwrap().level, Rect::new(0, 512, 1920, 128));

    folder.draw("tilesets/blockout.png", 320, 224, |_, _| true);
    reload(&mut bench);
    assert_eq!(sheet(&bench).old_columns(), Some(8));
    let edit = bench.project.renumber(&sheet(&bench)).unwrap();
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
