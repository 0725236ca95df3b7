//! Noticing what other programs do to the files.

use crate::*;
use std::fs;
use std::time::Duration;

/// Follows the disk each time the watch wakes, until `is_done`.
fn follow_until(
    bench: &mut Workbench,
    (watch, wakes): &mut (Watch, std::sync::mpsc::Receiver<()>),
    is_done: impl Fn(&Workbench) -> bool,
) {
    while !is_done(bench) {
        wakes.recv_timeout(Duration::from_secs(20)).expect("the watch wakes");
        if let Some(touched) = bench.follow_disk(watch) {
            bench.reload(&touched);
        }
    }
}

fn watching(bench: &mut Workbench) -> (Watch, std::sync::mpsc::Receiver<()>) {
    let (sender, wakes) = std::sync::mpsc::channel();
    let mut watch = Watch::new(&(Arc::new(move || _ = sender.send(())) as Waker));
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
    assert_eq!(bench.history().len(), 1);
    folder.replace(TILESET, "name=\"blockout\"", "name=\"blockade\"");
    follow_until(&mut bench, watch, |bench| sheet(bench).tileset.name() == "blockade");
}

#[test]
fn a_checkout_that_replaces_folders_of_hundreds_of_files_never_blanks_the_editor() {
    let folder = Folder::new();
    let mut bench = folder.open();
    let watch = &mut watching(&mut bench);
    for round in 2..5 {
        let map = folder.read(MAP);
        let files = bytes_under(&folder.path("tilesets"));
        for name in ["maps", "tilesets"] {
            fs::remove_dir_all(folder.path(name)).unwrap();
            reload(&mut bench);
            assert_eq!(surface(&bench, 100), Some(576));
            fs::create_dir(folder.path(name)).unwrap();
        }
        for other in 0..300 {
            folder.write(&format!("maps/{other}.tmx"), &map);
        }
        for (path, bytes) in &files {
            fs::write(path, bytes).unwrap();
        }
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

/// The system refuses to watch a folder that cannot be listed, although its files can still be read.
#[cfg(target_os = "linux")]
#[test]
fn a_watch_that_fails_is_reported_and_tried_again_and_changes_arrive_meanwhile() {
    use std::os::unix::fs::PermissionsExt;
    if !is_restricted(BOUND_BY_PERMISSIONS) {
        return;
    }
    let folder = Folder::new();
    let mut bench = folder.open();
    fs::set_permissions(folder.path("maps"), PermissionsExt::from_mode(0o311)).unwrap();
    let watch = &mut watching(&mut bench);
    assert!(watch.0.failure().is_some_and(|failure| failure.contains("maps")));

    folder.replace(MAP, "\n0,", "\n7,");
    follow_until(&mut bench, watch, |bench| tile_at(bench, 0, 0) == 7);
    assert!(watch.0.failure().is_some());

    fs::set_permissions(folder.path("maps"), PermissionsExt::from_mode(0o755)).unwrap();
    folder.replace(MAP, "\n7,", "\n18,");
    follow_until(&mut bench, watch, |bench| tile_at(bench, 0, 0) == 18);
    assert_eq!(watch.0.failure(), None);
}
