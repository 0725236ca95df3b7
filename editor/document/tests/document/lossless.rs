use crate::*;
use std::path::Path;

fn differing_lines(old: &str, new: &str) -> usize {
    assert_eq!(old.lines().count(), new.lines().count(), "{new}");
    old.split_inclusive('\n').zip(new.split_inclusive('\n')).filter(|(old, new)| old != new).count()
}

fn as_people_save_it(text: &str) -> [String; 4] {
    [text.into(), text.replace('\n', "\r\n"), format!("\u{feff}{text}"), text.trim_end().into()]
}

#[test]
fn one_painted_cell_changes_one_line_and_painting_it_back_changes_none() {
    for text in [ODD, &parse(ODD).converted(Format::Json).0.to_text()].into_iter().flat_map(as_people_save_it) {
        let document = parse(&text);
        assert_eq!(document.to_text(), text);
        assert_eq!(ground(&document), ground(&parse(ODD)));
        let edited = painted(&document, 2, 0, 7).to_text();
        assert_eq!(differing_lines(&text, &edited), 1);
        assert_eq!(ground(&parse(&edited)).get(CellPos::new(2, 0)), Gid(7));
        assert_eq!(painted(&parse(&edited), 2, 0, 0).to_text(), text);
    }
}

#[test]
fn a_changed_attribute_leaves_its_neighbours_as_they_were_written() {
    let edited = changed(&parse(ODD), "Door", |door| door.set("y", 32)).to_text();
    assert_eq!(edited, ODD.replace(r#"x="8.50" y="16""#, r#"x="8.50" y="32""#));
}

#[test]
fn users_text_stays_text_in_both_formats() {
    for value in ["<a href=\"x\">&amp; 'q' \\ \u{1f600}</a>", " two\n lines ]]> ", "tab\there", ""] {
        for document in [parse(ODD), as_json(&parse(ODD))] {
            let edited = changed(&document, "Door", |door| door.set_property(value, "string", value));
            let mut read = Vec::new();
            parse(&edited.to_text())
                .root()
                .walk(&mut |node| read.extend(node.property(value).map(|property| property.value().to_owned())));
            assert_eq!(read, [value]);
        }
    }
}

#[test]
fn unknown_json_members_survive_an_edit_and_are_named_when_xml_cannot_hold_them() {
    let text = as_json(&parse(ODD)).to_text().replacen(
        "\"orientation\"",
        "\"plugin\": {\"keep\": [1, 2.50]},\n \"orientation\"",
        1,
    );
    let edited = changed(&painted(&parse(&text), 0, 0, 3), "Door", |door| door.set("name", "Gate"));
    assert!(edited.to_text().contains("\"plugin\": {\"keep\": [1, 2.50]}"));
    assert_eq!(edited.converted(Format::Xml).1, ["the member \"plugin\" has no place in XML"]);
    assert_eq!(
        parse(ODD).converted(Format::Json).1[..2],
        ["comments have no place in JSON", "the element <future> has no place in JSON"]
    );
}

/// As the `tiled` crate reads them.
fn cells_by_the_peer(text: &str, places: &[(i32, i32)]) -> Vec<Option<(u32, bool)>> {
    let text = text.to_owned();
    let reader = move |_: &Path| std::io::Result::Ok(std::io::Cursor::new(text.clone()));
    let map = tiled::Loader::with_reader(reader).load_tmx_map("map.tmx").expect("the peer reads it");
    let layer = map.get_layer(0).and_then(|layer| layer.as_tile_layer()).expect("the first layer has tiles");
    places.iter().map(|(x, y)| layer.get_tile(*x, *y).map(|tile| (tile.id(), tile.flip_h))).collect()
}

#[test]
fn every_encoding_is_written_in_kind_and_read_by_another_reader() {
    let csv = &ODD[ODD.find("<data").unwrap()..ODD.find("</data>").unwrap()];
    let forms = [
        r#"<data encoding="base64">AAAAAAAAAAAAAAAAAAAAAAAAAAACAACAAAAAAAAAAAABAAAAAQAAAAEAAAABAAAA"#,
        r#"<data encoding="base64" compression="zlib">eJxjYMAETAwMDTA2IxoGAA0QAIc="#,
        r#"<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NgwARMDAwNMDYjGgYAGcISHTAAAAA="#,
        r#"<data encoding="base64" compression="zstd">KLUv/SAwgQEAAAAAAAAAAAAAAAAAAAAAAAAAAAACAACAAAAAAAAAAAABAAAAAQAAAAEAAAABAAAA"#,
    ];
    for form in forms {
        let document = parse(&ODD.replace(csv, form));
        assert_eq!(ground(&document), ground(&parse(ODD)));
        let edited = painted(&document, 3, 0, 5);
        assert!(edited.to_text().contains(form.split_inclusive('>').next().unwrap()));
        assert_eq!(
            cells_by_the_peer(&edited.to_text(), &[(0, 0), (3, 0), (1, 1)]),
            [None, Some((4, false)), Some((1, true))]
        );
        assert_eq!(ground(&as_json(&edited)), ground(&edited));
    }
    let elements = format!(
        "<data>{}<tile gid=\"2147483650\"/><tile/><tile gid=\"0\"/>{}",
        "<tile/>".repeat(5),
        "<tile gid=\"1\"/>".repeat(4)
    );
    let edited = painted(&parse(&ODD.replace(csv, &elements)), 3, 0, 5).to_text();
    assert!(edited.contains("<tile gid=\"5\"/>"));
    assert_eq!(ground(&parse(&edited)), ground(&painted(&parse(ODD), 3, 0, 5)));
}

#[test]
fn an_infinite_map_grows_by_chunks_in_any_direction() {
    let csv = &ODD[ODD.find("<data").unwrap()..ODD.find("</data>").unwrap()];
    let text = ODD.replace(csv, "<data encoding=\"csv\">\n").replace("studio=", "infinite=\"1\" studio=");
    let edited = painted(&painted(&parse(&text), -17, -1, 2), 40, 3, 3);
    assert_eq!(
        cells_by_the_peer(&edited.to_text(), &[(-17, -1), (40, 3), (0, 0)]),
        [Some((1, false)), Some((2, false)), None]
    );
    assert_eq!(ground(&as_json(&edited)), ground(&edited));
    assert_eq!(differing_lines(&edited.to_text(), &painted(&parse(&edited.to_text()), 41, 3, 3).to_text()), 1);
}

#[test]
fn json_from_before_tiled_1_2_means_the_same() {
    let old = r#"{"version":1,"orientation":"orthogonal","width":2,"height":1,"tilewidth":16,"tileheight":16,
        "properties":{"gravity":"9"},
        "tilesets":[{"firstgid":1,"name":"t","image":"t.png","imagewidth":32,"imageheight":16,"tilewidth":16,"tileheight":16,
            "tileproperties":{"1":{"solidity":"one_way"}}}],
        "layers":[{"name":"Ground","type":"tilelayer","width":2,"height":1,"x":0,"y":0,"data":[0,2]}]}"#;
    let edited = parse(&painted(&parse(old), 0, 0, 1).to_text());
    let map = map_of(&edited);
    let tileset = Tileset::read(&map_of(&edited).tilesets[0].node).unwrap();
    assert_eq!(map.node.property("gravity").unwrap().value(), "9");
    assert_eq!(tileset.tiles[&1].node.property("solidity").unwrap().value(), "one_way");
    assert_eq!(ground(&edited).iter().map(|(_, gid)| gid.0).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn a_tint_without_its_hash_is_ignored_as_in_tiled() {
    let tint =
        |value| map_of(&changed(&parse(ODD), "Ground", |layer| layer.set("tintcolor", value))).layers[0].look.tint.0;
    assert_eq!((tint("#80123456"), tint("123456")), ([0x12, 0x34, 0x56, 0x80], [255; 4]));
}
