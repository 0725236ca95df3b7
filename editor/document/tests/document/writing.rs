//! Replacing files on disk.

use std::fs;
use std::time::{Duration, SystemTime};
use talus_document::{remove_abandoned_temporary_files, stage, write_atomically};

fn names_in(folder: &tempfile::TempDir) -> Vec<String> {
    let entries = folder.path().read_dir().expect("it is a folder").flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    names.sort();
    names
}

#[test]
fn every_name_of_a_hard_linked_file_gets_the_new_content() {
    let folder = tempfile::tempdir().unwrap();
    let [map, link] = ["map.tmx", "twin.tmx"].map(|name| folder.path().join(name));
    fs::write(&map, "old").unwrap();
    fs::hard_link(&map, &link).unwrap();
    for text in ["much longer than before", "short"] {
        write_atomically(&map, text.as_bytes(), false).unwrap();
        assert_eq!([&map, &link].map(|path| fs::read_to_string(path).unwrap()), [text; 2]);
    }
    assert_eq!(names_in(&folder), ["map.tmx", "twin.tmx"]);
}

/// Forgetting the staged file stands for a kill, since neither runs its destructor.
#[cfg(target_os = "linux")]
#[test]
fn a_write_that_is_killed_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    std::mem::forget(stage(&folder.path().join("map.tmx"), b"new", false).unwrap());
    assert_eq!(names_in(&folder), [""; 0]);
}

#[test]
fn only_abandoned_temporary_files_are_cleared_away() {
    let folder = tempfile::tempdir().unwrap();
    let old_file = |name: &str| {
        let file = fs::File::create(folder.path().join(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(60)).unwrap();
        file
    };
    old_file(".talus-Dead01");
    old_file(".talus-notes.txt");
    let in_use = old_file(".talus-Live01");
    in_use.lock().unwrap();
    remove_abandoned_temporary_files(folder.path());
    assert_eq!(names_in(&folder), [".talus-Live01", ".talus-notes.txt"]);
}
