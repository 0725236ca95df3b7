use crate::*;
use serde_json::Value;

fn first_player(trace: &str) -> Vec<Value> {
    trace.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["players"][0].clone()).collect()
}

#[test]
fn recorded_runs_pass_the_samples_loop_half_pipe_and_ledges() {
    assert!(succeed(talus().args(["test", SAMPLE])).contains("playtests/whole-game.inputs: passed"));
    let run = |name: &str| {
        first_player(&succeed(talus().args([
            "run",
            SAMPLE,
            "--trace",
            "--inputs",
            &format!("{SAMPLE}/playtests/{name}.inputs"),
        ])))
    };
    let sides = |name: &str| {
        let path = run(name);
        let mut sides: Vec<_> = path
            .iter()
            .filter(|tick| tick["grounded"] == true)
            .map(|tick| (tick["angle"].as_f64().unwrap() / 90.0).round() as i32 % 4)
            .collect();
        sides.dedup();
        sides
    };
    assert_eq!((sides("loop"), sides("half-pipe")), (vec![0, 1, 2, 3, 0], vec![0, 3, 0, 1, 0]));
    assert!(
        [492, 428, 364]
            .iter()
            .all(|height| run("ledges").iter().any(|tick| tick["grounded"] == true && tick["y"] == f64::from(*height)))
    );
}

#[test]
fn a_playtest_that_no_longer_reaches_its_goal_fails() {
    let home = Home::empty();
    succeed(talus().arg("new").arg(home.path("")));
    home.replace("talus.toml", "[movement]", "[movement]\njump = 800");
    let (code, said) = fail(&mut home.talus("test ."));
    assert!(code == 1 && said.contains("ledges.inputs: FAILED") && said.contains("loop.inputs: passed"), "{said}");
}

#[test]
fn platforms_carry_and_springs_throw() {
    let home = Home::blank();
    let things = r#"<object id="2" type="platform" x="200" y="400" width="96" height="16"/><object id="3" type="spring" x="600" y="560" width="32" height="16"/></objectgroup>"#;
    home.replace(MAP, "</objectgroup>", things);
    let run = |inputs: &str| {
        (home.write("run.inputs", inputs), first_player(&succeed(&mut home.talus("run . --inputs run.inputs --trace"))))
            .1
    };
    let ride = run("@start 240 400\n120\n");
    assert!(ride.iter().all(|tick| tick["grounded"] == true && tick["y"] == 380.0) && ride[119]["x"] == 368.0);
    let peak = run("@start 616 500\n90\n").iter().map(|tick| tick["y"].as_f64().unwrap()).fold(f64::MAX, f64::min);
    assert!((305.0..315.0).contains(&peak), "{peak}");
}

#[test]
fn an_inputs_file_means_the_same_however_it_was_saved_or_is_refused_by_line() {
    let home = Home::blank();
    let run =
        |inputs: &str| (home.write("run.inputs", inputs), fail(&mut home.talus("run . --inputs run.inputs --trace"))).1;
    let clean = run("5\n10 right jump | left\n3\n");
    assert!(clean.0 == 0 && clean.1.lines().count() == 18 && clean.1.matches("\"id\":1").count() == 13);
    assert_eq!(run("\u{feff}# A run\r\n\r\n 5 \r\n10\tRight  JUMP|left # both\r\n3"), clean);
    for (inputs, cause) in [
        ("5\n10 rihgt", "run.inputs:2: \"rihgt\" is not a button"),
        ("right", "run.inputs:1: a line starts with a count"),
        ("4000000000\n", "the limit is a day"),
        ("@map other.tmx", "no map"),
    ] {
        assert!(run(inputs).0 == 1 && run(inputs).1.contains(cause), "{inputs}");
    }
}

#[test]
fn an_export_plays_as_run_does_and_only_a_bare_player_of_this_build_is_used() {
    let home = Home::blank();
    home.write("run.inputs", "40 right\n30 right jump\n");
    let expected = succeed(&mut home.talus("run . --inputs run.inputs --trace"));
    succeed(&mut home.talus("export . -o game.exe"));
    let mut other = std::fs::read(player()).unwrap();
    let places: Vec<_> = other
        .windows(13)
        .enumerate()
        .filter(|(_, window)| window == b"player build ")
        .map(|(start, _)| start + 13)
        .collect();
    for place in places {
        other[place] ^= 1;
    }
    home.write("other", other);
    for (arguments, cause) in [
        ("--player other", "other sources"),
        ("--player game.exe", "an exported game"),
        ("--player run.inputs", "not a talus-player"),
        ("--player none", "no player here"),
    ] {
        let (code, said) = fail(&mut home.talus(&format!("export . -o second {arguments}")));
        assert!(code == 1 && said.contains(cause) && !home.path("second").exists(), "{said}");
    }
    assert_eq!(fail(&mut home.talus(&format!("export . -o {MAP}"))).0, 1);
    for folder in ["maps", "tilesets"] {
        std::fs::remove_dir_all(home.path(folder)).unwrap();
    }
    assert_eq!(succeed(&mut home.command(home.path("game.exe"), "--headless --inputs run.inputs --trace")), expected);
}

#[test]
fn check_prints_json_and_exits_by_what_it_found() {
    let home = Home::blank();
    assert_eq!(succeed(&mut home.talus("check . --json")).trim(), "[]");
    home.replace(MAP, "\"spawn\"", "\"other\"");
    let warnings: Value = serde_json::from_str(&succeed(&mut home.talus("check . --json"))).unwrap();
    assert_eq!((&warnings[0]["severity"], &warnings[0]["cell"]), (&"warning".into(), &serde_json::json!([0, 18])));
    home.replace(MAP, "\n0,", "\n");
    assert_eq!(fail(&mut home.talus("check .")), (1, "maps/level.tmx:5: error: layer \"Ground\": the data has 1199 cells, but 60x20 needs 1200\nerrors: 1, warnings: 0\n".into()));
    assert_eq!([fail(&mut home.talus("check")).0, fail(&mut home.talus("new .")).0], [2, 1]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_map_is_drawn_as_tiled_draws_it_in_both_formats() {
    let home = Home::blank();
    let flips = (0..8_u32).map(|flips| format!("{},", flips << 29 | 10)).collect::<String>();
    home.replace(MAP, &"0,".repeat(8), &flips);
    home.replace(MAP, "name=\"Ground\"", "name=\"Ground\" offsetx=\"-7\" offsety=\"3\" opacity=\"0.5\"");
    let picture = r#"<imagelayer id="9" name="Picture" offsetx="1800" offsety="100"><image source="../tilesets/blockout.png" trans="bcc4d2"/></imagelayer></map>"#;
    home.replace(MAP, "</map>", picture);
    home.replace(MAP, "type=\"spawn\"", "gid=\"2147483652\" width=\"64\" height=\"96\" rotation=\"90\"");
    home.replace(MAP, "<point/>", "");
    succeed(&mut home.talus(&format!("convert {MAP} level.tmj")));
    for (program, arguments) in [
        ("tmxrasterizer", format!("--no-smoothing {MAP} 0.png")),
        ("tmxrasterizer", "--no-smoothing level.tmj 1.png".into()),
        (env!("CARGO_BIN_EXE_talus"), "render level.tmj -o 2.png".into()),
    ] {
        succeed(&mut home.command(program, &arguments));
    }
    let [by_tiled, converted, by_talus] =
        [0, 1, 2].map(|name| image::open(home.path(&format!("{name}.png"))).unwrap().into_rgba8());
    assert_eq!(by_tiled.dimensions(), by_talus.dimensions());
    assert!(by_tiled == converted);
    assert!(by_tiled.iter().zip(by_talus.iter()).all(|(a, b)| a.abs_diff(*b) <= 3));
}

#[test]
fn the_collision_picture_is_white_where_solid_and_grey_where_one_way() {
    let home = Home::blank();
    home.replace(MAP, "\n0,0,", "\n4,7,");
    succeed(&mut home.talus(&format!("render {MAP} --collision -o solid.png")));
    let picture = image::open(home.path("solid.png")).unwrap().into_rgba8();
    assert_eq!(
        [(15, 15), (16, 15), (40, 7), (40, 8)].map(|(x, y)| picture.get_pixel(x, y).0),
        [[0; 4], [255; 4], [128, 128, 128, 255], [0; 4]]
    );
}

#[cfg(unix)]
#[test]
fn git_merges_two_edits_to_one_line_through_the_driver() {
    let home = Home::blank();
    let git = |arguments: &str| {
        let mut git =
            home.command("git", "-c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false -c");
        git.arg(format!("merge.talus.driver='{}' merge %O %A %B", env!("CARGO_BIN_EXE_talus")))
            .args(arguments.split(' '));
        git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE");
        git
    };
    home.write(".gitattributes", "*.tmx merge=talus\n");
    for step in ["init -b main", "add .", "commit -m base"] {
        succeed(&mut git(step));
    }
    for (branch, row, object) in [("left", "\n5,0,", "Key"), ("right", "\n0,6,", "Lever"), ("clash", "\n7,0,", "Door")]
    {
        succeed(&mut git(&format!("checkout -b {branch} main")));
        home.replace(MAP, "\n0,0,", row);
        home.replace(
            MAP,
            " </objectgroup>",
            &format!("  <object id=\"2\" name=\"{object}\" x=\"0\" y=\"0\"/>\n </objectgroup>"),
        );
        succeed(&mut git("commit -am edit"));
    }
    for step in ["checkout left", "merge --no-edit right"] {
        succeed(&mut git(step));
    }
    assert!(
        ["\n5,6,0,", "id=\"3\" name=\"Key\"", "id=\"2\" name=\"Lever\""]
            .iter()
            .all(|part| home.read(MAP).contains(part))
    );
    let (code, said) = fail(&mut git("merge --no-edit clash"));
    assert!(code == 1 && said.contains("layer \"Ground\", cell 0,0"), "{said}");
    assert!(fail(&mut home.talus("check .")).1.contains("a merge conflict is not settled"));
}

#[test]
fn a_picture_or_a_game_never_replaces_a_projects_own_file_but_does_replace_an_earlier_one() {
    let home = Home::blank();
    home.write("game.tiled-project", "{}");
    home.write("notes.png", std::fs::read(home.path("tilesets/blockout.png")).unwrap());
    std::fs::hard_link(home.path("tilesets/blockout.png"), home.0.path().join("twin.png")).unwrap();
    std::fs::hard_link(home.path(MAP), home.0.path().join("twin")).unwrap();
    let render = format!("render {MAP} --collision -o");
    for (command, output) in [
        (&*render, "tilesets/blockout.png"),
        (&render, "../twin.png"),
        (&render, "notes.png"),
        ("export . -o", "game.tiled-project"),
        ("export . -o", "../twin"),
    ] {
        let before = std::fs::read(home.path(output)).unwrap();
        let (code, said) = fail(&mut home.talus(&format!("{command} {output}")));
        assert!(code == 1 && said.contains("give the output another name"), "{output}: {said}");
        assert!(std::fs::read(home.path(output)).unwrap() == before);
    }
    for _ in 0..2 {
        succeed(&mut home.talus(&format!("{render} picture.png")));
        succeed(&mut home.talus("export . -o game"));
    }
}

#[test]
fn a_merge_that_the_second_reader_cannot_read_leaves_ours_as_it_was() {
    let home = Home::blank();
    let ours = home.read(MAP);
    home.write("base.old", &ours);
    let unknown = r#"<properties><property name="a" type="newer" value="1"/></properties><tileset "#;
    home.write("theirs.old", ours.replacen("<tileset ", unknown, 1));
    let (code, said) = fail(&mut home.talus(&format!("merge base.old {MAP} theirs.old")));
    assert!(code == 1 && said.contains("can no longer read it") && home.read(MAP) == ours, "{said}");
}
