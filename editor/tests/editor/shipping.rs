//! Exports, the limits on input, and what an installed Talus offers.

use crate::driver::*;
use crate::*;

fn noise(path: PathBuf) {
    let mut random = fastrand::Rng::with_seed(1);
    image::RgbaImage::from_fn(256, 256, |_, _| image::Rgba(random.u32(..).to_le_bytes())).save(path).unwrap();
}

fn exported(home: &Home) -> (Vec<u8>, String) {
    let (code, said) = fail(&mut home.talus("export . -o ../exported"));
    assert_eq!(code, 0, "{said}");
    (std::fs::read(home.path("../exported")).unwrap(), said)
}

#[test]
fn an_export_is_the_same_anywhere_holds_only_what_is_used_and_lists_what_comes_from_outside() {
    let home = Home::blank();
    let twin = Home::blank();
    let (plain, _) = exported(&home);
    assert!(exported(&twin).0 != plain, "each new project has an id of its own");
    twin.write("talus.toml", home.read("talus.toml"));
    assert!(exported(&twin).0 == plain);
    noise(home.path("../private.png"));
    let tileset = r#"<tileset firstgid="100" name="p" tilewidth="32" tileheight="32" tilecount="64" columns="8"><image source="../../private.png" width="256" height="256"/></tileset><layer "#;
    home.replace(MAP, "<layer ", tileset);
    assert!(exported(&home) == (plain.clone(), String::new()), "an unused tileset is left out");
    home.replace(MAP, "0,0,", "0,100,");
    let (game, said) = exported(&home);
    assert!(
        game.len() > plain.len() + 200_000
            && said.contains("private.png: note: this is in the game, and not in the project's folder"),
        "{said}"
    );

    home.write("../private.png", "a password");
    assert!(fail(&mut home.talus("export . -o other")).1.contains("this is not a whole PNG"));
    twin.write("maps/unfinished.tmx", "<map");
    assert!(exported(&twin).0 == plain, "a broken map that the game cannot enter does not block it");
}

#[test]
fn a_damaged_game_says_so() {
    let home = Home::blank();
    let (mut game, _) = exported(&home);
    let pack = game.windows(9).rposition(|window| window == b"TALUSPAK\x01").unwrap();
    game[pack + 100] ^= 1;
    home.write("../exported", game);
    // Another test's new process may still hold the file open for writing.
    wait_until("it can be started", || home.command(home.path("../exported"), "--version").output().is_ok());
    let (code, said) = fail(&mut home.command(home.path("../exported"), ""));
    assert!(code == 1 && said.contains("the game inside this file is damaged"), "{said}");
}

#[test]
fn the_dialog_sets_the_title_and_the_icon_and_explains_a_missing_player() {
    let home = Home::blank();
    noise(home.path("icon.png"));
    let mut user = User::of(home);
    let title = user.bench().configuration().settings.title.clone();
    user.menu("File", "Export…");
    user.type_in("Title of the game", "Second thoughts");
    user.choose("Icon", "icon.png");
    user.click("Cancel");
    let configuration = user.bench().configuration();
    assert_eq!((&configuration.settings.title, &configuration.plan.icon), (&title, &None));

    user.menu("File", "Export…");
    user.type_in("Title of the game", "Pebbles");
    user.choose("Icon", "icon.png");
    let [host, other] = if cfg!(target_os = "macos") {
        ["macOS", "Linux"]
    } else {
        [if cfg!(windows) { "Windows" } else { "Linux" }, "macOS"]
    };
    user.choose("System", other);
    assert!(
        user.sees(&format!("There is no player for {other} at")) && user.sees("Copy it from that system's archive")
    );
    user.choose("System", host);
    user.type_in("Game path", "first-try");
    user.click("Export the game");
    assert!(user.sees("is all that a player on") && user.sees("Show in folder") && user.sees("Run"));
    let configuration = user.bench().configuration();
    assert_eq!(
        (&*configuration.settings.title, configuration.media.icon.as_ref().unwrap().size().width),
        ("Pebbles", 256)
    );

    user.click("Close");
    user.menu("File", "Export…");
    assert!(user.sees("first-try") && user.sees("is there already"), "it offers the last export again");
}

#[test]
fn help_has_examples_and_completions_know_the_commands() {
    assert!(succeed(talus().arg("--help")).contains("talus export my-game"));
    assert!(succeed(talus().arg("--version")).starts_with(concat!("talus ", env!("CARGO_PKG_VERSION"))));
    assert!(succeed(talus().args(["completions", "bash"])).contains("--with-code"));
}

#[cfg(target_os = "linux")]
#[test]
fn input_past_each_limit_is_refused_in_200_mb() {
    let home = Home::blank();
    let map = |size: &str, cell: i32, inside: &str| {
        format!(r#"<map orientation="orthogonal" {size} tilewidth="{cell}" tileheight="8">{inside}</map>"#)
    };
    let small = r#"width="2" height="2""#;
    let largest = r#"width="16384" height="16384""#;
    let shell = |script: &str| succeed(home.command("sh", "-c").arg(script));
    let zeros = shell("head -c 1073741824 /dev/zero | gzip -1 | base64");
    let layer =
        |size: &str| format!(r#"<layer {size}><data encoding="base64" compression="gzip">{zeros}</data></layer>"#);
    let header = [
        b"BM",
        &[0; 8][..],
        [54, 40, 20_000, 20_000, 0x0018_0001, 0, 0, 0, 0, 0, 0].map(u32::to_le_bytes).as_flattened(),
    ]
    .concat();
    home.write("vast.bmp", header);
    home.write("crowd.inputs", format!("1{}", " |".repeat(32)));
    for (text, limit) in [
        (map(r#"width="16385" height="2""#, 8, ""), "16,384 cells a side"),
        (map(largest, 8, &layer(largest).repeat(2)), "2^28"),
        (map(small, 513, ""), "512"),
        (map(small, 8, r#"<imagelayer><image source="vast.bmp"/></imagelayer>"#), "16,384 px a side"),
        (map(small, 8, &["<group>".repeat(100_000), "</group>".repeat(100_000)].concat()), "64 levels"),
        (map(small, 8, &layer(small)), "more than the 2x2 cells"),
        (home.read(MAP).replace("../", ""), "32 players"),
    ] {
        home.write("past.tmx", text);
        let said = shell(&format!(
            "ulimit -d 200000; {:?} run past.tmx --inputs crowd.inputs 2>&1; echo exit $?",
            env!("CARGO_BIN_EXE_talus")
        ));
        assert!(said.contains(limit) && said.ends_with("exit 1\n"), "{limit}: {said}");
    }
}
