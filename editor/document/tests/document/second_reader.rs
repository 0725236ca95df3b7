//! The check of written maps by the `tiled` crate. A faulty writer is played by a text that is not the document's.

use crate::*;

fn objection(text: &str, before: Option<&str>) -> Option<String> {
    second_reader_objection(&parse(ODD), text.as_bytes(), before.map(str::as_bytes))
}

#[test]
fn a_map_that_is_written_rightly_passes() {
    assert_eq!(objection(ODD, Some(ODD)), None);
}

#[test]
fn other_cells_other_objects_and_unreadable_text_are_found() {
    for (right, wrong, expected) in [
        ("2147483650", "2", "other cells in layer \"Ground\""),
        ("x=\"40\"", "x=\"41\"", "other objects in layer \"Things\""),
        ("encoding=\"csv\"", "encoding=\"cvs\"", "can no longer read it"),
    ] {
        let said = objection(&ODD.replace(right, wrong), Some(ODD));
        assert!(said.as_ref().is_some_and(|said| said.contains(expected)), "{wrong}: {said:?}");
    }
}

#[test]
fn it_has_no_say_about_a_map_that_it_could_not_read_before() {
    let beyond_it = ODD.replace("<property name=\"note\"", "<property name=\"note\" type=\"newer\"");
    assert!(objection(&beyond_it, Some(ODD)).is_some());
    assert_eq!(objection(&beyond_it, Some(&beyond_it)), None);
}
