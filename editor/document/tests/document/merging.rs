use crate::*;

fn with_object(document: &Document, name: &str) -> Document {
    let mut document = document.clone();
    let id = document.root_mut().claim_id("object");
    let with_it = changed(&document, "Things", |layer| {
        _ = layer.add(Node::new("object").with("id", id).with("name", name).with("x", 0).with("y", 0))
    });
    changed(&with_it, "Door", |door| door.set_property(name, "object", &id.to_string()))
}

#[test]
fn changes_to_different_cells_and_attributes_merge() {
    for base in [parse(ODD), as_json(&parse(ODD))] {
        let ours = changed(&painted(&base, 0, 0, 5), "Door", |door| door.set("x", 1));
        let theirs = parse(&changed(&painted(&base, 1, 0, 6), "Door", |door| door.set("y", 2)).to_text());
        let merged = merge(&base, &ours, &theirs, Side::Ours);
        assert_eq!(merged.conflicts, [""; 0]);
        assert_eq!(
            merged.document.to_text(),
            changed(&painted(&ours, 1, 0, 6), "Door", |door| door.set("y", 2)).to_text()
        );
    }
}

#[test]
fn the_winner_decides_only_where_both_changed() {
    let base = parse(ODD);
    let (ours, theirs) = (painted(&painted(&base, 0, 0, 5), 1, 0, 5), painted(&painted(&base, 1, 0, 6), 2, 0, 6));
    for (winner, middle) in [(Side::Ours, 5), (Side::Theirs, 6)] {
        let merged = merge(&base, &ours, &theirs, winner);
        assert_eq!(merged.conflicts, ["layer \"Ground\", cell 1,0"]);
        assert_eq!([0, 1, 2].map(|x| ground(&merged.document).get(CellPos::new(x, 0)).0), [5, middle, 6]);
    }
}

#[test]
fn objects_that_both_sides_added_under_one_id_are_both_kept_with_their_references() {
    let base = parse(ODD);
    let merged = merge(&base, &with_object(&base, "Key"), &with_object(&base, "Lever"), Side::Ours);
    assert_eq!((merged.conflicts.len(), merged.document.root().get("nextobjectid")), (0, Some("5")));
    let mut numbers = Vec::new();
    merged.document.root().walk(&mut |node| {
        numbers.extend(
            node.get("name").filter(|name| ["Key", "Lever"].contains(name)).zip(node.get("id").or(node.get("value"))),
        )
    });
    numbers.sort_unstable();
    assert_eq!(numbers, [("Key", "4"), ("Key", "4"), ("Lever", "3"), ("Lever", "3")]);
}

#[test]
fn deleting_what_the_other_side_changed_is_a_conflict() {
    let base = parse(ODD);
    let ours = changed(&base, "Things", |layer| layer.children.retain(|object| object.get("name") != Some("Door")));
    let merged = merge(&base, &ours, &changed(&base, "Door", |door| door.set("x", 1)), Side::Theirs);
    assert_eq!(merged.conflicts, ["layer \"Group\", layer \"Things\", object \"Door\""]);
    assert!(merged.document.to_text().contains("name=\"Door\" x=\"1\""));
}
