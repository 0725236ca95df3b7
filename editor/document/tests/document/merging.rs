//! The three-way merge as git calls it, on three texts.

use crate::*;

const BASE: &str = r#"<map version="1.10" orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" nextlayerid="5" nextobjectid="3">
 <tileset firstgid="1" source="a.tsx"/>
 <layer id="1" name="Ground" width="3" height="2">
  <data encoding="csv">
1,2,3,
4,5,6
</data>
 </layer>
 <objectgroup id="2" name="A">
  <object id="1" name="door" x="10" y="0"/>
  <object id="2" name="key" x="20" y="0"/>
 </objectgroup>
 <objectgroup id="3" name="B"></objectgroup>
 <objectgroup id="4" name="C"></objectgroup>
</map>
"#;
const DOOR: &str = r#"<object id="1" name="door" x="10" y="0"/>"#;
const LAYER_B: &str = r#"<objectgroup id="3" name="B"></objectgroup>"#;
const LAYER_C: &str = r#"<objectgroup id="4" name="C"></objectgroup>"#;

fn edited(text: &str, replacements: &[(&str, &str)]) -> String {
    let mut text = text.to_owned();
    for (old, new) in replacements {
        assert!(text.contains(old), "{old} is not in {text}");
        text = text.replacen(old, new, 1);
    }
    text
}

fn git_merge(base: &str, ours: &str, theirs: &str) -> GitMerge {
    GitMerge::of(base.into(), ours.into(), theirs.into()).expect("all three can be read")
}

/// The text of a merge that must have no clash.
#[track_caller]
fn merged(base: &str, ours: &str, theirs: &str) -> String {
    let merge = git_merge(base, ours, theirs);
    assert_eq!(places(&merge.clashes), [""; 0]);
    merge.file.to_text()
}

fn places(clashes: &[Clash]) -> Vec<String> {
    clashes.iter().map(|clash| clash.place.clone()).collect()
}

/// Answers every clash in a file that `talus merge` has written, one at a time and from its text alone.
fn settled(text: &str, side: Side) -> String {
    let mut text = text.to_owned();
    loop {
        let file = File::parse_tiled(text.clone().into()).or_else(|_| File::parse_text(text.clone().into()));
        let file = file.expect("a conflicted file can be read");
        let Some(record) = ConflictRecord::all_in(&file).pop() else { return text };
        let merge = record.merge_in(&file).expect("the record can be read");
        let answered = merge.answered(&places(&merge.clashes()[..1]), side);
        let chosen = ChangeSet::between(merge.result(), answered.result()).apply_to(&file, Prefer::Change).file;
        text = record.updated_in(&chosen, &answered).expect("the record can be written").to_text();
    }
}

/// A map's layers in a line, such as `Ground[1 2/3 4] Group{A(door@10)}`.
fn outline(text: &str) -> String {
    fn of_children(parent: &Node) -> String {
        parent.children.iter().filter_map(|child| of_node(child)).collect::<Vec<_>>().join(" ")
    }
    fn of_node(node: &Node) -> Option<String> {
        let name = node.get("name").unwrap_or("");
        match node.tag() {
            "group" => Some(format!("{name}{{{}}}", of_children(node))),
            "objectgroup" => Some(format!("{name}({})", of_children(node))),
            "object" => Some(format!("{name}@{}", node.get("x")?)),
            "layer" => {
                let cells = node.child("data")?.cells.as_ref()?;
                let area = cells.area?;
                let row = |y| Vec::from_iter((0..area.width).map(|x| cells.grid.get(CellPos::new(x, y)).0.to_string()));
                Some(format!("{name}[{}]", Vec::from_iter((0..area.height).map(|y| row(y).join(" "))).join("/")))
            }
            _ => None,
        }
    }
    of_children(parse(text).root())
}

fn in_both_formats(texts: [&str; 3]) -> [[String; 3]; 2] {
    [texts.map(String::from), texts.map(|text| as_json(&parse(text)).to_text())]
}

/// Whichever side is ours, and in either format.
#[track_caller]
fn assert_merges(base: &str, one: &str, other: &str, expected: &str) {
    for [base, one, other] in in_both_formats([base, one, other]) {
        assert_eq!(outline(&merged(&base, &one, &other)), expected);
        assert_eq!(outline(&merged(&base, &other, &one)), expected);
    }
}

/// The two clash, and choosing one side everywhere gives that side back.
#[track_caller]
fn assert_clashes(base: &str, one: &str, other: &str) {
    for [base, one, other] in in_both_formats([base, one, other]) {
        for (ours, theirs) in [(&one, &other), (&other, &one)] {
            let merge = git_merge(&base, ours, theirs);
            assert!(!merge.clashes.is_empty(), "no clash in {}", merge.file.to_text());
            assert_eq!(outline(&settled(&merge.file.to_text(), Side::Ours)), outline(ours));
            assert_eq!(outline(&settled(&merge.file.to_text(), Side::Theirs)), outline(theirs));
        }
    }
}

fn with_door_in(layer: &str) -> String {
    edited(BASE, &[(DOOR, ""), (layer, &layer.replace("></", &format!(">{DOOR}</")))])
}

fn grouped(text: &str, name: &str) -> String {
    let start = format!(r#"<group id="5" name="{name}"><layer "#);
    edited(text, &[("<layer ", &start), ("</layer>", "</layer></group>"), (r#"nextlayerid="5""#, r#"nextlayerid="6""#)])
}

fn resized(width: &str, cells: &str) -> String {
    BASE.replace(r#" width="3""#, &format!(r#" width="{width}""#)).replace("1,2,3,\n4,5,6", cells)
}

#[test]
fn changes_to_different_cells_and_attributes_merge_and_leave_the_layout_alone() {
    for base in [parse(ODD), as_json(&parse(ODD))] {
        let ours = changed(&painted(&base, 0, 0, 5), "Door", |door| door.set("x", 1));
        let theirs = changed(&painted(&base, 1, 0, 6), "Door", |door| door.set("width", 2));
        let both = changed(&painted(&ours, 1, 0, 6), "Door", |door| door.set("width", 2));
        assert_eq!(merged(&base.to_text(), &ours.to_text(), &theirs.to_text()), both.to_text());
    }
}

#[test]
fn an_answer_decides_only_where_both_changed() {
    let ours = edited(BASE, &[("1,2,3", "7,7,3")]);
    let theirs = edited(BASE, &[("1,2,3", "1,8,8")]);
    let merge = git_merge(BASE, &ours, &theirs);
    assert_eq!(places(&merge.clashes), ["layer \"Ground\", cell 1,0"]);
    assert_eq!(settled(&merge.file.to_text(), Side::Ours), edited(BASE, &[("1,2,3", "7,7,8")]));
    assert_eq!(settled(&merge.file.to_text(), Side::Theirs), edited(BASE, &[("1,2,3", "7,8,8")]));
}

#[test]
fn objects_that_both_sides_added_under_one_id_are_both_kept_with_their_references() {
    let with_object = |name: &str| {
        let reference = r#"<property name="to" type="object" value="3"/>"#;
        let property = format!(
            r#"<property name="{name}" type="class" propertytype="Link"><properties>{reference}</properties></property>"#
        );
        let door = DOOR.replace("/>", &format!("><properties>{property}</properties></object>"));
        let added = format!(r#"{door}<object id="3" name="{name}" x="0" y="0"/>"#);
        edited(BASE, &[(DOOR, &added), (r#"nextobjectid="3""#, r#"nextobjectid="4""#)])
    };
    for [base, ours, theirs] in in_both_formats([BASE, &with_object("lamp"), &with_object("lever")]) {
        let merge = git_merge(&base, &ours, &theirs);
        // JSON does not say whether a class's member is a reference or a number, so that is asked.
        assert_eq!(merge.clashes.len(), usize::from(base.starts_with('{')));
        let result = parse(&settled(&merge.file.to_text(), Side::Ours));
        let mut numbers = Vec::new();
        result.root().walk(&mut |node| {
            let member = node.child("properties").and_then(|members| members.child("property")?.get("value"));
            if let Some(name @ ("lamp" | "lever")) = node.get("name") {
                numbers.push((name, node.get("id").or(member).expect("it is an object or a link")));
            }
        });
        numbers.sort_unstable();
        numbers.dedup();
        assert_eq!(result.root().get("nextobjectid"), Some("5"));
        assert!(numbers.len() == 2 && numbers[0].1 != numbers[1].1, "{numbers:?}");
    }
}

#[test]
fn an_object_that_is_moved_to_another_layer_keeps_the_other_sides_changes() {
    let shifted = edited(BASE, &[(r#"x="10""#, r#"x="11""#)]);
    assert_merges(BASE, &with_door_in(LAYER_B), &shifted, "Ground[1 2 3/4 5 6] A(key@20) B(door@11) C()");
}

#[test]
fn an_object_clashes_when_moved_to_two_layers_or_deleted_and_moved_or_changed() {
    let deleted = edited(BASE, &[(DOOR, "")]);
    assert_clashes(BASE, &with_door_in(LAYER_B), &with_door_in(LAYER_C));
    assert_clashes(BASE, &deleted, &with_door_in(LAYER_B));
    assert_clashes(BASE, &deleted, &edited(BASE, &[(r#"x="10""#, r#"x="11""#)]));
}

#[test]
fn an_object_that_both_sides_moved_ends_where_one_of_them_put_it() {
    let ours = edited(BASE, &[(r#"x="10" y="0""#, r#"x="11" y="0""#)]);
    let theirs = edited(BASE, &[(r#"x="10" y="0""#, r#"x="10" y="5""#)]);
    let merge = git_merge(BASE, &ours, &theirs);
    assert_eq!(places(&merge.clashes), ["object \"door\", position"]);
    assert_eq!([Side::Ours, Side::Theirs].map(|side| settled(&merge.file.to_text(), side)), [ours, theirs]);
}

#[test]
fn a_layer_that_is_grouped_or_resized_keeps_the_other_sides_painting() {
    let painted = edited(BASE, &[("4,5,6", "4,9,6")]);
    assert_merges(BASE, &grouped(BASE, "G"), &painted, "G{Ground[1 2 3/4 9 6]} A(door@10 key@20) B() C()");
    let wider = resized("4", "1,2,3,0,\n4,5,6,0");
    assert_merges(BASE, &wider, &painted, "Ground[1 2 3 0/4 9 6 0] A(door@10 key@20) B() C()");
    let wider_at_the_left =
        edited(&resized("4", "0,1,2,3,\n0,4,5,6"), &[(r#"x="10""#, r#"x="26""#), (r#"x="20""#, r#"x="36""#)]);
    assert_merges(BASE, &wider_at_the_left, &painted, "Ground[0 1 2 3/0 4 9 6] A(door@26 key@36) B() C()");
}

#[test]
fn painting_where_the_other_side_cut_the_map_off_clashes() {
    assert_clashes(BASE, &resized("2", "1,2,\n4,5"), &edited(BASE, &[("4,5,6", "4,5,9")]));
}

#[test]
fn both_sides_grouping_reordering_or_widening_in_different_ways_clashes() {
    let result = git_merge(BASE, &grouped(BASE, "G"), &grouped(BASE, "H")).file.to_text();
    assert!(outline(&settled(&result, Side::Ours)).contains("G{Ground"));
    assert!(outline(&settled(&result, Side::Theirs)).contains("H{Ground"));
    let c_first = edited(BASE, &[(LAYER_C, ""), ("<layer ", &format!("{LAYER_C}<layer "))]);
    let c_second = edited(BASE, &[(LAYER_C, ""), ("</layer>", &format!("</layer>{LAYER_C}"))]);
    assert_clashes(BASE, &c_first, &c_second);
    assert_clashes(BASE, &resized("4", "1,2,3,7,\n4,5,6,7"), &resized("4", "1,2,3,8,\n4,5,6,8"));
}

#[test]
fn both_sides_making_the_same_change_gives_it_once() {
    for text in [grouped(BASE, "G"), resized("4", "1,2,3,0,\n4,5,6,0"), with_door_in(LAYER_B)] {
        assert_merges(BASE, &text, &text, &outline(&text));
    }
}

#[test]
fn tilesets_that_both_sides_added_are_both_kept_and_each_cell_shows_its_own() {
    let with_tileset = |name: &str, cells: (&str, &str)| {
        edited(BASE, &[(" <layer ", &format!(r#" <tileset firstgid="9" source="{name}"/> <layer "#)), cells])
    };
    let result = parse(&merged(BASE, &with_tileset("b.tsx", ("1,2", "10,2")), &with_tileset("c.tsx", ("4,5", "11,5"))));
    let tile_at = |y| {
        let gid = ground(&result).get(CellPos::new(0, y)).0;
        let tilesets = map_of(&result).tilesets;
        let tileset = tilesets.iter().rfind(|tileset| tileset.first_gid <= gid).expect("a tileset has it");
        (tileset.node.get("source").map(String::from), gid - tileset.first_gid)
    };
    assert_eq!([tile_at(0), tile_at(1)], [(Some("b.tsx".into()), 1), (Some("c.tsx".into()), 2)]);
}

#[test]
fn cells_that_one_side_painted_while_the_other_renumbered_the_tiles_are_asked_about() {
    // The tileset has gone from three columns to four, so its second row has moved up by one.
    let renumbered = edited(BASE, &[("4,5,6", "5,6,7")]);
    let painted = edited(BASE, &[("1,2,3", "5,2,3")]);
    for [base, renumbered, painted] in in_both_formats([BASE, &renumbered, &painted]) {
        let result = git_merge(&base, &renumbered, &painted).file.to_text();
        assert!(outline(&settled(&result, Side::Ours)).starts_with("Ground[6 2 3/5 6 7]"));
        assert!(outline(&settled(&result, Side::Theirs)).starts_with("Ground[5 2 3/5 6 7]"));
    }
}

#[test]
fn objects_without_ids_are_told_apart() {
    let base = BASE.replace(r#"<object id="1""#, "<object").replace(r#"<object id="2""#, "<object");
    let without_door = edited(&base, &[(r#"<object name="door" x="10" y="0"/>"#, "")]);
    let key_moved = edited(&base, &[(r#"x="20""#, r#"x="21""#)]);
    assert_merges(&base, &without_door, &key_moved, "Ground[1 2 3/4 5 6] A(key@21) B() C()");
    assert_clashes(&base, &without_door, &edited(&base, &[(r#"x="10""#, r#"x="11""#)]));
}

#[test]
fn a_list_whose_items_both_sides_changed_is_never_mixed_by_position() {
    let with_list = |items: &[u32]| {
        let items: String = items.iter().map(|item| format!(r#"<item type="int" value="{item}"/>"#)).collect();
        let list =
            format!(r#"<properties><property name="list" type="list">{items}</property></properties> <tileset "#);
        edited(BASE, &[(" <tileset ", &list)])
    };
    let merge = git_merge(&with_list(&[1, 2, 3]), &with_list(&[2, 3]), &with_list(&[1, 2, 9]));
    let result = settled(&merge.file.to_text(), Side::Theirs);
    assert_eq!(result, if merge.clashes.is_empty() { with_list(&[2, 9]) } else { with_list(&[1, 2, 9]) });
}

#[test]
fn a_json_member_that_talus_does_not_know_merges_like_any_other() {
    let json = as_json(&parse(BASE)).to_text();
    let with = |owner: &str, stage: &str| {
        json.replacen('{', &format!(r#"{{"studio":{{"owner":"{owner}"}},"stage":"{stage}","#), 1)
    };
    let member = |text: &str, pointer: &str| {
        serde_json::from_str::<serde_json::Value>(text).expect("it is JSON").pointer(pointer).cloned()
    };
    let result = merged(&with("art", "draft"), &with("audio", "draft"), &with("art", "final"));
    assert_eq!(
        [member(&result, "/studio/owner"), member(&result, "/stage")],
        [Some("audio".into()), Some("final".into())]
    );
    let merge = git_merge(&with("art", "draft"), &with("audio", "draft"), &with("code", "draft"));
    assert_eq!(member(&settled(&merge.file.to_text(), Side::Theirs), "/studio/owner"), Some("code".into()));
}

/// Each tile in `marked` is all of one terrain.
fn tileset_with(terrains: &[&str], marked: &[(u32, &str)]) -> String {
    let colors: String = terrains
        .iter()
        .map(|name| format!(r##"<wangcolor name="{name}" color="#102030" tile="-1" probability="1"/>"##))
        .collect();
    let tile = |(id, terrain): &(u32, &str)| {
        let number = 1 + terrains.iter().position(|name| name == terrain).expect("it is listed");
        format!(r#"<wangtile tileid="{id}" wangid="0,{number},0,{number},0,{number},0,{number}"/>"#)
    };
    let tiles: String = marked.iter().map(tile).collect();
    let set = format!(r#"<wangsets><wangset name="Land" type="corner" tile="-1">{colors}{tiles}</wangset></wangsets>"#);
    format!(
        r#"<tileset name="a" tilewidth="16" tileheight="16" tilecount="4" columns="4"><image source="a.png" width="64" height="16"/>{set}</tileset>"#
    )
}

fn terrains_of(text: &str) -> Vec<(u32, String)> {
    let set = Tileset::read(parse(text).root()).expect("it is a tileset").wang_sets.remove(0);
    set.tiles.iter().map(|(id, colors)| (*id, set.colors[usize::from(colors[1]) - 1].name.clone())).collect()
}

#[test]
fn tiles_keep_their_terrains_when_both_sides_add_or_remove_some() {
    let base = tileset_with(&["Grass", "Sand", "Rock"], &[(0, "Rock")]);
    let sides = [
        (tileset_with(&["Grass", "Sand", "Rock", "Ice"], &[(0, "Rock"), (1, "Ice")]), Some((1, "Ice"))),
        (tileset_with(&["Grass", "Sand", "Rock", "Mud"], &[(0, "Rock"), (2, "Mud")]), Some((2, "Mud"))),
        (tileset_with(&["Sand", "Rock"], &[(0, "Rock")]), None),
        (tileset_with(&["Grass", "Rock"], &[(0, "Rock")]), None),
    ];
    for (ours, our_tile) in &sides {
        for (theirs, their_tile) in sides.iter().filter(|(theirs, _)| theirs != ours) {
            let mut expected: Vec<_> = [Some((0, "Rock")), *our_tile, *their_tile].into_iter().flatten().collect();
            expected.sort_unstable();
            let expected: Vec<_> = expected.into_iter().map(|(id, name)| (id, name.to_owned())).collect();
            assert_eq!(terrains_of(&merged(&base, ours, theirs)), expected);
        }
    }
    let uses_grass = tileset_with(&["Grass", "Sand", "Rock"], &[(0, "Rock"), (3, "Grass")]);
    let merge = git_merge(&base, &sides[2].0, &uses_grass);
    assert_eq!(terrains_of(&settled(&merge.file.to_text(), Side::Theirs)), terrains_of(&uses_grass));
    assert!(!merge.clashes.is_empty());
}

/// Git merges the two common ancestors first, and gives that result as the base.
#[test]
fn a_criss_cross_merge_shows_the_conflict_that_its_branches_settled_differently() {
    let left = edited(BASE, &[("1,2,3", "7,2,3")]);
    let right = edited(BASE, &[("1,2,3", "8,2,3")]);
    let inner = git_merge(BASE, &left, &right).file.to_text();
    assert_clashes_in_xml(&inner, &left, &right);
    assert_clashes_in_xml(&inner, &right, &left);
    assert_eq!(merged(&inner, &right, &right), right);
}

#[track_caller]
fn assert_clashes_in_xml(base: &str, ours: &str, theirs: &str) {
    let result = git_merge(base, ours, theirs).file.to_text();
    assert_eq!([settled(&result, Side::Ours), settled(&result, Side::Theirs)], [ours, theirs]);
}

#[test]
fn a_conflict_that_was_committed_unsettled_survives_the_next_merge() {
    let conflicted = git_merge(BASE, &edited(BASE, &[("1,2,3", "7,2,3")]), &edited(BASE, &[("1,2,3", "8,2,3")]));
    let next = git_merge(BASE, &conflicted.file.to_text(), &edited(BASE, &[("4,5,6", "4,5,9")]));
    assert!(outline(&settled(&next.file.to_text(), Side::Theirs)).starts_with("Ground[8 2 3/4 5 9]"));
}

#[test]
fn settings_merge_by_key_and_keep_their_comments() {
    let base = "title = \"A\"\n\n[movement]\n# Heavy.\ngravity = 50\njump = 10\n";
    let ours = edited(base, &[("jump = 10", "jump = 11"), ("\"A\"", "\"Mine\"")]);
    let theirs =
        edited(base, &[("gravity = 50", "gravity = 60"), ("\"A\"", "\"Theirs\"")]) + "\n[camera]\nwidth = 320\n";
    let merge = git_merge(base, &ours, &theirs);
    assert_eq!(places(&merge.clashes), ["title"]);
    let both = edited(&theirs, &[("jump = 10", "jump = 11")]);
    assert_eq!(settled(&merge.file.to_text(), Side::Theirs), both);
    assert_eq!(settled(&merge.file.to_text(), Side::Ours), edited(&both, &[("Theirs", "Mine")]));
}

#[test]
fn worlds_merge_by_map() {
    let world = |maps: &[(&str, i32)]| {
        let maps: Vec<_> = maps.iter().map(|(name, x)| serde_json::json!({"fileName": name, "x": x, "y": 0})).collect();
        json_text(&serde_json::json!({"maps": maps, "type": "world"}))
    };
    let base = world(&[("a.tmx", 0), ("b.tmx", 100), ("c.tmx", 200)]);
    let ours = world(&[("b.tmx", 110), ("c.tmx", 200)]);
    let theirs = world(&[("a.tmx", 0), ("b.tmx", 100), ("c.tmx", 220), ("d.tmx", 300)]);
    assert_eq!(merged(&base, &ours, &theirs), world(&[("b.tmx", 110), ("c.tmx", 220), ("d.tmx", 300)]));
    let merge = git_merge(&base, &ours, &edited(&theirs, &[("100", "120")]));
    assert_eq!(places(&merge.clashes), ["\"b.tmx\", position"]);
    assert_eq!(settled(&merge.file.to_text(), Side::Theirs), world(&[("b.tmx", 120), ("c.tmx", 220), ("d.tmx", 300)]));
}
