//! Guessing how to play another game's maps, and the rules that come of it.

use crate::foreign::*;
use crate::*;

impl Folder {
    fn proposal(&self) -> Adoption {
        Adoption::propose(&mut self.project(), &Progress::default()).unwrap()
    }

    /// Accepts the guesses, and returns them as the command prints them, without their reasons.
    fn adopt(&self) -> Vec<String> {
        let adoption = self.proposal();
        self.accept(&adoption);
        adoption.guesses.iter().map(|guess| format!("{}: {}", guess.subject, guess.meaning)).collect()
    }

    fn accept(&self, adoption: &Adoption) {
        let others =
            || Vec::from_iter(bytes_under(self.0.path()).into_iter().filter(|(path, _)| !path.ends_with(PROJECT_FILE)));
        let before = others();
        let mut bench = self.open();
        bench.commit(adoption.edit(&mut bench.snapshot()).unwrap());
        assert!(bench.save());
        assert!(others() == before, "only talus.toml may change");
        assert_eq!(self.project().configuration().problems, []);
    }

    fn classes(&self) -> Vec<String> {
        self.baked().objects().map(|(_, placed)| placed.class().to_owned()).collect()
    }

    fn spawn(&self) -> Point {
        self.baked().playable(&self.project().configuration().settings).1.feet
    }
}

#[test]
fn layers_get_their_meanings_from_their_names_and_slopes_stay_slopes() {
    let layers = [
        tile_layer("BG details", "/BBBB"),
        tile_layer("Terrain", "///////// .r#f/ ############"),
        tile_layer("jumpThrough", "////// ==="),
        tile_layer("Spikes", "///////// ......r"),
        tile_layer("ladders", "///////// ........B"),
        tile_layer("COINS", "///////// .........B"),
    ];
    let folder = Folder::with_level("", &layers.concat());
    assert_eq!(solidity_at(&folder.baked(), &[(8, 168)]), ".");
    folder.adopt();
    let baked = folder.baked();
    let floor = (8, 168);
    let under_the_slope = (28, 156);
    let over_the_slope = (19, 147);
    let flower = (56, 158);
    let ledge = (8, 97);
    let backdrop = (8, 24);
    assert_eq!(solidity_at(&baked, &[floor, under_the_slope, over_the_slope, flower, ledge, backdrop]), "##..-.");
    assert_eq!([6, 8, 9].map(|x| role_at(&baked, x, 9)), [HAZARD, LADDER, PICKUP].map(Some));
}

#[test]
fn tiles_properties_choose_what_collides_where_the_other_game_has_them() {
    let tiles = [
        tile(0, &[("collides", "true")]),
        tile(1, &[("collides", "false"), ("isSpike", "true")]),
        tile(2, &[("type", "OneWay")]),
    ];
    let folder = Folder::with_level(&tiles.concat(), &tile_layer("Tile Layer 1", "////// == /// ..B.r/ ############"));
    folder.adopt();
    let baked = folder.baked();
    assert_eq!(solidity_at(&baked, &[(8, 168), (8, 97), (40, 152), (78, 158)]), "#-..");
    assert_eq!(role_at(&baked, 4, 9), Some(HAZARD));
}

#[test]
fn tiles_that_are_said_not_to_be_solid_are_left_out_of_ground() {
    let folder =
        Folder::with_level(&tile(4, &[("solid", "false")]), &tile_layer("walls", "///////// BB/ ############"));
    folder.adopt();
    assert_eq!(solidity_at(&folder.baked(), &[(8, 168), (8, 152)]), "#.");
}

#[test]
fn with_names_that_say_nothing_the_ground_is_found_by_its_looks() {
    let backdrop = ["BBBBBBBBBBBB"; 12].join("/");
    let layers =
        [tile_layer("Himmel", &backdrop), tile_layer("Boden", FLOOR), tile_layer("Blumen", "///////// f.f.f.f")];
    let folder = Folder::with_level("", &layers.concat());
    assert_eq!(folder.adopt()[0], "Layer \"Boden\": solid (shapes, else full)");
    assert_eq!(solidity_at(&folder.baked(), &[(8, 168), (8, 100), (8, 158)]), "#..");
}

#[test]
fn a_layer_with_no_empty_cell_has_its_commonest_tile_for_air() {
    let rows = [["BBBBBBBBBBBB"; 10].as_slice(), &["############"; 2]].concat().join("/");
    let folder = Folder::with_level("", &tile_layer("Tile Layer 1", &rows));
    folder.adopt();
    assert_eq!(solidity_at(&folder.baked(), &[(8, 168), (8, 100)]), "#.");
}

#[test]
fn a_layer_of_collision_shapes_comes_before_the_art_under_it_and_hidden_drafts_are_left_out() {
    let shape = r#"<object x="0" y="164" width="192" height="12"/>"#.to_owned();
    let draft = layer_with(r#"name="ground old" visible="0""#, &[], "//// ####");
    let folder =
        Folder::with_level("", &(tile_layer("ground", FLOOR) + &draft + &object_layer("Collisions", &[shape])));
    folder.adopt();
    assert_eq!(solidity_at(&folder.baked(), &[(8, 161), (8, 168), (8, 72)]), ".#.");
}

#[test]
fn platforms_are_one_way_beside_other_ground_and_solid_without() {
    for (other_ground, expected) in [(tile_layer("ground", FLOOR), "-"), (String::new(), "#")] {
        let folder = Folder::with_level("", &(other_ground + &tile_layer("Platforms", "////// ####")));
        folder.adopt();
        assert_eq!(solidity_at(&folder.baked(), &[(8, 100)]), expected);
    }
}

#[test]
fn objects_are_known_by_class_name_property_or_layer() {
    let things = [
        object(r#"type="Player""#, 16, &[]),
        object(r#"name="coin_12""#, 40, &[]),
        object("", 60, &[("type", "trampoline")]),
        object(r#"class="Door""#, 170, &[]),
        object(r#"name="barrel""#, 80, &[]),
    ];
    let foes = [object(r#"name="tooth""#, 100, &[("speed", "200")]), object(r#"name="patrol end""#, 120, &[])];
    let layers = tile_layer("ground", FLOOR) + &object_layer("things", &things) + &object_layer("Enemies", &foes);
    let folder = Folder::with_level("", &layers);
    folder.adopt();
    assert_eq!(folder.classes(), ["spawn", "pickup", "spring", "goal", "", "enemy", "none"]);
    let level = folder.baked().level.clone();
    assert_eq!((folder.spawn(), level.entities_of("pickup")[0].text("kind")), (Point::new(24, 160), "gem"));
    assert_eq!(level.entities_of("enemy")[0].fraction("speed"), PIXEL, "their speed is in other units");
}

#[test]
fn another_games_platform_and_spawn_never_become_ours() {
    let objects = [
        object(r#"type="spawn" name="Potion""#, 20, &[]),
        object(r#"type="spawn""#, 40, &[("what", "zombie")]),
        object(r#"type="spawn" name="player""#, 60, &[]),
        object(r#"type="Platform""#, 100, &[]),
    ];
    let layers = layer_with(r#"name="l""#, &[("collision", "full")], FLOOR) + &object_layer("objects", &objects);
    let assert_not_ours = |folder: &Folder| {
        assert_eq!((folder.spawn().x, folder.baked().level.entities_of("platform").len()), (68, 0));
    };
    let folder = Folder::with_level("", &layers);
    assert_not_ours(&folder);
    assert_eq!(folder.problems().iter().filter(|problem| problem.contains("seems to be another game's")).count(), 3);
    folder.adopt();
    assert_not_ours(&folder);
    assert_eq!(folder.classes(), ["pickup", "enemy", "spawn", "solid"]);
    assert_eq!(solidity_at(&folder.baked(), &[(108, 150)]), "-");

    // Nor do they when a setting of another kind brings the file into being.
    let folder = Folder::with_level("", &layers);
    let mut bench = folder.open();
    bench.commit(bench.project.set_title("Mine").unwrap());
    assert!(bench.save());
    assert_not_ours(&folder);
    assert_eq!(folder.project().configuration().settings.scale, PIXEL / 2);
}

#[test]
fn the_marker_that_names_the_player_is_the_start_and_a_door_behind_it_ends_nothing() {
    let objects = [
        object(r#"name="spawn""#, 20, &[]),
        object(r#"name="PlayerStart""#, 60, &[]),
        object(r#"name="door""#, 62, &[]),
    ];
    let folder = Folder::with_level("", &(tile_layer("ground", FLOOR) + &object_layer("objects", &objects)));
    folder.adopt();
    assert_eq!((folder.spawn().x, folder.baked().level.entities_of("goal").len()), (68, 0));
}

#[test]
fn the_game_starts_in_the_first_map_that_can_be_played_or_in_its_world() {
    let folder = Folder::foreign();
    folder.write_map("a-title.tmx", "", &tile_layer("logo background", "BB"));
    let level = tile_layer("ground", FLOOR) + &object_layer("objects", &[object(r#"name="hero""#, 20, &[])]);
    folder.write_map("levels/one.tmx", "", &level);
    folder.write("levels/broken.tmx", "<map");
    let adoption = folder.proposal();
    assert_eq!((&adoption.start, adoption.problems.len()), (&folder.path("levels/one.tmx"), 1));
    folder.write("levels/all.world", r#"{"maps": [{"fileName": "one.tmx"}]}"#);
    assert_eq!(folder.proposal().start, folder.path("levels/all.world"));
}

#[test]
fn the_scale_follows_the_cells_and_their_players_size_unless_the_project_has_one() {
    let ground = tile_layer("ground", FLOOR);
    let folder = Folder::with_level("", &ground);
    assert_eq!((folder.project().configuration().settings.scale, folder.proposal().scale), (PIXEL / 2, PIXEL / 2));

    folder.write_map(
        LEVEL,
        "",
        &(ground + &object_layer("o", &[r#"<object type="Player" gid="5" x="16" y="160"/>"#.into()])),
    );
    folder.adopt();
    let settings = folder.project().configuration().settings.clone();
    let movement = settings.scaled_movement();
    let arc = jump_arcs(&folder.baked().level, &Platformer.catalogue(), &settings, Point::new(96, 150)).remove(0);
    let rise = 160 - arc.feet.iter().map(|feet| feet.y).min().unwrap();
    assert!(movement.body_size().height <= 17 && (48..56).contains(&rise), "{movement:?} rises {rise}");

    folder.write(PROJECT_FILE, "");
    folder.adopt();
    assert_eq!(folder.project().configuration().settings.scale, PIXEL);
}

#[test]
fn the_jump_is_the_lowest_that_gets_to_the_coins() {
    for cells_up in [2, 4, 5] {
        let ledge = format!("{}....####{}############", "/".repeat(10 - cells_up), "/".repeat(cells_up));
        let coin = format!(r#"<object name="coin" x="90" y="{}" width="8" height="8"/>"#, 16 * (10 - cells_up) - 20);
        let objects = object_layer("objects", &[object(r#"name="player""#, 8, &[]), coin]);
        let folder = Folder::with_level("", &(tile_layer("ground", &ledge) + &objects));
        assert_eq!(folder.proposal().jump_cells, Some(cells_up.max(3) as i32));
    }
}

#[test]
fn adopting_again_keeps_corrections_and_comments_and_adds_only_what_is_new() {
    let folder = Folder::with_level(
        "",
        &(tile_layer("ground", FLOOR) + &object_layer("o", &[object(r#"name="coin""#, 40, &[])])),
    );
    let mut adoption = folder.proposal();
    adoption.guesses[0].meaning = Meaning::Tiles(TileKind::OneWay, LayerCollision::Full);
    adoption.guesses[1].meaning = Meaning::Object(Alias::Plain("spring".into()).with("power", Some(7.5.into())));
    folder.accept(&adoption);
    let first = format!("# Ours\n{}", folder.read(PROJECT_FILE));
    folder.write(PROJECT_FILE, &first);
    assert!(!folder.proposal().changes_the_game());
    folder.adopt();
    assert_eq!(folder.read(PROJECT_FILE), first);

    folder.write_map("second.tmx", "", &(tile_layer("GROUND", FLOOR) + &tile_layer("Lava", "/r")));
    assert_eq!(folder.adopt().len(), 3);
    let text = folder.read(PROJECT_FILE);
    assert!(
        first.lines().all(|line| text.contains(line)) && text.lines().count() == first.lines().count() + 1,
        "{text}"
    );
    let baked = folder.baked();
    assert_eq!(
        (solidity_at(&baked, &[(8, 168)]), baked.level.entities_of("spring")[0].fraction("power")),
        ("-".into(), 15 * PIXEL / 2)
    );
}

#[test]
fn names_of_any_kind_stay_text_in_the_rules() {
    let name = "Böden &quot;floor&quot; = 1.0 [x]&#10;# end";
    let folder = Folder::with_level("", &tile_layer(name, FLOOR));
    folder.adopt();
    assert_eq!(solidity_at(&folder.baked(), &[(8, 168)]), "#");
}

#[test]
fn maps_that_were_made_for_talus_need_nothing() {
    for starter in [Starter::Blank { cell: CELL, preset: "momentum" }, Starter::SAMPLE] {
        let folder = Folder::from(starter);
        std::fs::remove_file(folder.path(PROJECT_FILE)).unwrap();
        let changes = Vec::from_iter(folder.proposal().guesses.into_iter().filter(Guess::is_change));
        assert_eq!(changes, []);
    }
}

#[test]
fn a_wrong_rule_is_an_error_on_its_line() {
    for (rule, cause) in [
        ("[layers]\nground = { collision = \"most\" }", "`collision` is \"most\", which is not one of shapes"),
        ("[tiles]\nspike = { plane = \"a\" }", "`plane` is not one of collision"),
        ("[names]\ncoin = \"money\"", "\"money\" is not one of none, spawn"),
        ("[classes]\nCoin = { class = \"pickup\", worth = 3 }", "`pickup` has no property `worth`"),
    ] {
        let folder = Folder::with_level("", &tile_layer("ground", FLOOR));
        folder.write(PROJECT_FILE, rule);
        assert!(folder.problems()[0].starts_with(&format!("talus.toml:2: error: {cause}")), "{:?}", folder.problems());
    }
}
