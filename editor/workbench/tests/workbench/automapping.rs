//! Tiled's automapping, point by point from its manual. Maps are written as rows of letters.

use crate::*;

/// `a` to `z` are tiles, `.` is an empty cell, and `!`, `_`, `#`, `0` and `?` are Negate, Ignore, NonEmpty, Empty and Other.
/// `A` is `a` flipped across.
const SPECIAL: &str = "!_#0?";

fn layer(name: &str, rows: &str, properties: &str) -> String {
    let gid = |letter: char| match letter {
        '.' => 0,
        'a'..='z' => letter as u32 - 'a' as u32 + 1,
        'A' => 1 << 31 | 1,
        _ => 100 + SPECIAL.find(letter).unwrap() as u32,
    };
    let cells = Vec::from_iter(rows.chars().filter(|letter| *letter != '/').map(|letter| gid(letter).to_string()));
    let (width, height) = (rows.split('/').next().unwrap().len(), rows.split('/').count());
    let data = format!(r#"<data encoding="csv">{}</data>"#, cells.join(","));
    format!(r#"<layer name="{name}" width="{width}" height="{height}">{}{data}</layer>"#, set(properties))
}

fn set(properties: &str) -> String {
    let pairs = properties.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    let list = String::from_iter(pairs.map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#)));
    format!("<properties>{list}</properties>")
}

fn map_of(layers: &[(&str, &str)], properties: &str, more: &str) -> String {
    let width = layers[0].1.split('/').next().unwrap().len();
    let height = layers[0].1.split('/').count();
    let layers = String::from_iter(layers.iter().map(|(name, rows)| {
        let (name, properties) = name.split_once(' ').unwrap_or((name, ""));
        layer(name, rows, properties)
    }));
    format!(
        r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="32" tileheight="32">
{}<tileset firstgid="1" source="../{TILESET}"/><tileset firstgid="100" source=":/automap-tiles.tsx"/>{layers}{more}</map>"#,
        set(properties)
    )
}

fn rows_of(bench: &Workbench, name: &str) -> String {
    let baked = bench.baked().unwrap();
    let Some(cells) = baked.map.layers.iter().find(|layer| layer.name() == name).and_then(|layer| layer.grid()) else {
        return String::new();
    };
    let letter = |x, y| match cells.get(CellPos::new(x, y)).tile() {
        0 => '.',
        tile => char::from(b'a' + tile as u8 - 1),
    };
    Vec::from_iter(
        (0..baked.map.area.height).map(|y| String::from_iter((0..baked.map.area.width).map(|x| letter(x, y)))),
    )
    .join("/")
}

fn automap(folder: &Folder) -> Result<Workbench, String> {
    let mut bench = folder.open();
    let map = folder.path(MAP);
    let mut edit = bench.edit("Automap");
    let rules = bench.project.rules_for(&map).map_err(|error| error.to_string())?;
    bench.project.automap(&mut edit, (&map, &rules), None, &Progress::default()).map_err(|error| error.to_string())?;
    bench.commit(edit);
    Ok(bench)
}

fn with_rules(map: &str, rules: &str) -> Folder {
    let folder = Folder::new();
    folder.write(MAP, map);
    folder.write("maps/rules.tmx", rules);
    folder.write("maps/rules.txt", "rules.tmx\n");
    folder
}

/// The layer `g` after the rules.
fn result(map: &str, rules: &[(&str, &str)], properties: &str) -> String {
    rows_of(&automap(&with_rules(&map_of(&[("g", map)], "", ""), &map_of(rules, properties, ""))).unwrap(), "g")
}

#[test]
fn inputs_match_as_the_manual_says() {
    let out = ("output_g", "z.");
    assert_eq!(result("ab.ac.ad", &[("input_g", "ab"), ("input_g", ".c"), out], ""), "zb.zc.ad");
    assert_eq!(result("ab.ac.a.", &[("input_g", "a."), ("inputnot_g", ".b"), out], ""), "ab.zc.z.");
    assert_eq!(result("ab.cd.ad", &[("input1_g", "ab"), ("input2_g", "cd"), out], ""), "zb.zd.ad");
    assert_eq!(result("ab.a.", &[("input_g", "a0"), out], ""), "ab.z.");
    assert_eq!(result("ab.a.", &[("input_g", "a#"), out], ""), "zb.a.");
    assert_eq!(result("aa.ab.a.", &[("input_g", "a?"), out], ""), "az.zb.z.");
    assert_eq!(result("ab.ac", &[("input_g", "ab"), ("input_g", ".!"), out], ""), "ab.zc");
    assert_eq!(result("ab.a.", &[("input_g AutoEmpty=true", "a."), ("input_other", "._"), out], ""), "ab.z.");
    assert_eq!(result("Aa.", &[("input_g", "a."), out], ""), "az.");
    assert_eq!(result("Aa.", &[("INPUT_g IgnoreHorizontalFlip=true", "a."), out], ""), "zz.");
    // An index that has nothing in a rule does not make that match everywhere.
    assert_eq!(result("ac", &[("input1_g", "a.."), ("input2_g", "..b"), ("output_g", "y.z")], ""), "yc");
}

#[test]
fn rules_see_the_map_as_it_was_unless_they_match_in_order() {
    let rules = [("input_g", "a.b"), ("output_g", "b.c")];
    assert_eq!(result("ab", &rules, ""), "bc");
    assert_eq!(result("ab", &rules, "MatchInOrder=true"), "cc");
    assert_eq!(result("aaaaa", &[("input_g", "aa"), ("output_g", "bc")], ""), "bbbbc");
    assert_eq!(result("aaaaa", &[("input_g", "aa"), ("output_g", "bc")], "NoOverlappingOutput=true"), "bcbca");
}

#[test]
fn borders_are_closed_empty_overflowing_or_wrapped() {
    let rules = |neighbour| [("input_g", neighbour), ("output_g", ".z")];
    assert_eq!(result("a.b", &rules("0a"), ""), "a.b");
    assert_eq!(result("a.b", &rules("0a"), "MatchOutsideMap=true"), "z.b");
    assert_eq!(result("a.b", &rules("aa"), "OverflowBorder=true"), "z.b");
    assert_eq!(result("a.b", &rules("ba"), "OverflowBorder=true WrapBorder=true"), "z.b");
}

#[test]
fn old_rule_maps_with_regions_behave_as_they_did() {
    let rules = [("regions", "aa"), ("input_g", "a."), ("output_g", "z.")];
    assert_eq!(result("aa.ab.a.", &rules, ""), "aa.zb.a.");
}

#[test]
fn chance_and_weights_hold_and_repeat() {
    let map = "a".repeat(2000);
    let rules = [("input_g", "a"), ("output1_g Probability=3", "b"), ("output2_g", "c"), ("output3_g", ".")];
    let first = result(&map, &rules, "Probability=0.5");
    let count = |letter| first.matches(letter).count();
    assert!((900..1100).contains(&count('a')) && (670..830).contains(&count('b')), "{} {}", count('a'), count('b'));
    assert_eq!(first, result(&map, &rules, "Probability=0.5"));
}

#[test]
fn a_rectangle_gives_options_to_the_rules_inside_it() {
    let options = format!(
        r#"<objectgroup name="rule_options"><object x="0" y="0" width="32" height="32">{}</object></objectgroup>"#,
        set("modX=3 OffsetX=1")
    );
    let rules = map_of(&[("input_g", "a.b"), ("output_g", "y.z")], "", &options);
    let bench = automap(&with_rules(&map_of(&[("g", "aaaaaa/bbbbbb")], "", ""), &rules)).unwrap();
    assert_eq!(rows_of(&bench, "g"), "aayaay/zzzzzz");
}

#[test]
fn objects_are_put_down_with_ids_and_deleted_with_the_tiles() {
    let object = r#"<objectgroup name="output_things"><object id="7" type="gem" x="8" y="8" width="8" height="8"/></objectgroup>"#;
    let rules = map_of(&[("input_g", "a"), ("output_new kind=made", "b")], "DeleteTiles=true", object);
    let folder = with_rules(&map_of(&[("g", "a.a")], "", ""), &rules);
    for _ in 0..2 {
        let mut bench = automap(&folder).unwrap();
        let baked = bench.baked().unwrap();
        assert_eq!(
            Vec::from_iter(baked.objects().map(|(_, placed)| placed.object.position)),
            [[8.0, 8.0], [72.0, 8.0]]
        );
        assert_eq!(
            baked.objects().map(|(_, placed)| placed.object.id).collect::<std::collections::BTreeSet<_>>().len(),
            2
        );
        assert_eq!(rows_of(&bench, "new"), "b.b");
        assert_eq!(baked.map.layers[1].node.property("kind").unwrap().value(), "made");
        assert!(bench.save());
    }
}

#[test]
fn a_locked_layer_is_changed_only_by_a_rule_that_ignores_the_lock() {
    let map = map_of(&[("g", "a")], "", "").replace("<layer ", "<layer locked=\"1\" ");
    for (properties, expected) in [("", "a"), ("IgnoreLock=true", "b")] {
        let folder = with_rules(&map, &map_of(&[("input_g", "a"), ("output_g", "b")], properties, ""));
        assert_eq!(rows_of(&automap(&folder).unwrap(), "g"), expected);
    }
}

#[test]
fn lists_nest_filter_and_come_from_the_tiled_project_as_people_save_them() {
    let folder = with_rules(&map_of(&[("g", "a")], "", ""), &map_of(&[("input_g", "a"), ("output_g", "b")], "", ""));
    std::fs::remove_file(folder.path("maps/rules.txt")).unwrap();
    folder.write("maps/next.tmx", map_of(&[("input_g", "b"), ("output_g", "c")], "", ""));
    folder.write("game.tiled-project", r#"{"automappingRulesFile": "all.txt"}"#);
    folder.write(
        "all.txt",
        "\u{feff}# First\r\n[town*]\r\nmissing.tmx\r\n[LEV*]\r\nmaps\\inner.txt\r\n// Last\r\nmaps/Next.tmx\r\n",
    );
    folder.write("maps/inner.txt", "rules.tmx\n[nothing]\n");
    assert_eq!(rows_of(&automap(&folder).unwrap(), "g"), "c");
}

#[test]
fn what_is_broken_is_named_with_its_file_and_place() {
    let good = [("input_g", "a"), ("output_g", "b")];
    let fault = |list: &str, rules: String| {
        let folder = with_rules(&map_of(&[("g", "a")], "", ""), &rules);
        folder.write("maps/rules.txt", list);
        folder.write("maps/other.txt", "\n../maps/rules.txt");
        automap(&folder).err().unwrap()
    };
    assert!(
        fault("other.txt", map_of(&good, "", ""))
            .ends_with("other.txt:2: \"../maps/rules.txt\" is being read already, so this list includes itself")
    );
    assert!(
        fault("\ngone.tmx", map_of(&good, "", ""))
            .ends_with("rules.txt:2: \"gone.tmx\" cannot be used: there is no such file")
    );
    assert!(fault("rules.tmx", map_of(&good, "ModX=0", "")).contains("rules.tmx:2: `ModX` is \"0\""));
    assert!(fault("rules.tmx", map_of(&[("input", "a"), good[1]], "", "")).contains("must be named like input_Ground"));
    let folder =
        with_rules(&map_of(&[("g", "a")], "", ""), &map_of(&[("input_g", "a.."), ("output_g", "..b")], "", ""));
    assert!(
        folder
            .problems()
            .iter()
            .any(|own| own.starts_with("maps/rules.tmx, cell 2,0: warning: this rule has no input"))
    );
}

#[test]
fn while_drawing_the_rules_act_near_the_stroke_in_its_step() {
    let folder = with_rules(
        &map_of(&[("g", "a...a.")], "", ""),
        &map_of(&[("input_g", "a"), ("output_g", "b")], "AutomappingRadius=1", ""),
    );
    let mut bench = folder.open();
    bench.toolbox.automaps = true;
    paint(&mut bench, 0, 3, 0);
    assert_eq!(rows_of(&bench, "g"), "a..bb.");
    bench.undo();
    assert_eq!(rows_of(&bench, "g"), "a...a.");
}

#[test]
fn renaming_a_rule_map_mends_its_list() {
    let folder = with_rules(&map_of(&[("g", "a")], "", ""), &map_of(&[("input_g", "a"), ("output_g", "b")], "", ""));
    folder.open().move_file(&folder.path("maps/rules.tmx"), &folder.path("rules/first.tmx")).unwrap();
    assert_eq!(folder.read("maps/rules.txt"), "../rules/first.tmx\n");
    assert_eq!(rows_of(&automap(&folder).unwrap(), "g"), "b");
}
