//! Work follows the change. What has not been made again is still the very same allocation.

use crate::*;

#[test]
fn a_dab_and_a_tab_switch_bake_no_other_room() {
    let folder = Folder::from(Starter::SAMPLE);
    let mut bench = folder.open();
    let first = bench.baked().unwrap().path.clone();
    let before = bench.build_around(&first).unwrap().maps;
    paint(&mut bench, 0, 1, 1);
    bench.open_map(&before[1].path).unwrap();
    bench.open_map(&first).unwrap();
    let after = bench.build_around(&first).unwrap().maps;
    let rebaked: Vec<_> =
        before.iter().zip(&after).filter(|(old, new)| !Arc::ptr_eq(old, new)).map(|(map, _)| &map.path).collect();
    assert!(before.len() > 2);
    assert_eq!(rebaked, [&first]);
}

#[test]
fn a_dab_bakes_no_object_again() {
    let mut bench = Folder::new().open();
    let before = bench.baked().unwrap();
    paint(&mut bench, HALF, 1, 1);
    let after = bench.baked().unwrap();
    assert!(!Arc::ptr_eq(&before, &after) && after.has_same_objects(&before));
    assert!(Arc::ptr_eq(&before.level.entities, &after.level.entities));
    drag(&mut bench, Tool::Spawn, &[[400.0, 500.0]]);
    assert!(!bench.baked().unwrap().has_same_objects(&after));
}
