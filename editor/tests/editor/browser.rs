//! Web exports in Chromium, which `browser.py` drives. `./dev test-web` builds the web player and runs these.

use crate::*;
use talus_invite::TestRelay;

fn drive(home: &Home, scenario: &str) {
    succeed(
        home.command("python3", "").arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/editor/browser.py")).arg(scenario),
    );
}

#[test]
#[ignore = "it needs the web player and Chromium"]
fn every_playtest_of_every_starter_has_the_native_hash() {
    for (starter, most_bytes) in
        [("co-op", 7_000_000), ("precise", 5_000_000), ("classic", 5_000_000), ("momentum", 5_000_000)]
    {
        let home = Home::empty();
        succeed(talus().arg("new").arg(home.path("")).args(["--starter", starter]));
        for playtest in std::fs::read_dir(home.path("playtests")).unwrap().map(|entry| entry.unwrap().path()) {
            let trace = succeed(home.talus("run . --trace --inputs").arg(&playtest));
            std::fs::write(playtest.with_extension("end"), trace.lines().last().unwrap()).unwrap();
        }
        // The second replaces the first.
        for _ in 0..2 {
            succeed(&mut home.talus("export . --target web -o game.zip"));
        }
        let archive = std::fs::File::open(home.path("game.zip")).unwrap();
        assert!(archive.metadata().unwrap().len() < most_bytes, "{starter}");
        zip::ZipArchive::new(archive).unwrap().extract(home.path("")).unwrap();
        drive(&home, "hashes");
    }
}

#[test]
#[ignore = "it needs the web player and Chromium"]
fn a_page_is_played_by_keys_and_by_touch_and_keeps_its_save_and_its_title() {
    let home = Home::blank();
    home.add(r#"<object id="9" type="checkpoint" x="200" y="512" width="32" height="64"/>"#);
    home.replace("talus.toml", "\"game\"", "'</title><script>alert(1)</script><!--parts--> & \"é\"'");
    succeed(&mut home.talus("export . --target web -o index.html"));
    drive(&home, "alone");
    let trace = succeed(&mut home.talus("run . --inputs downloaded.inputs --trace"));
    let end: serde_json::Value = serde_json::from_str(trace.lines().last().unwrap()).unwrap();
    assert_eq!(end["hash"], home.read("downloaded.hash"));
}

#[test]
#[ignore = "it needs the web player and Chromium"]
fn a_browser_and_a_desktop_player_agree_whichever_hosts() {
    let relay = TestRelay::start();
    let home = crate::invitations::game_with(&relay);
    succeed(&mut home.talus("export . --target web -o index.html"));
    drive(&home, "together");
}

#[test]
fn a_name_that_does_not_fit_its_target_is_refused() {
    let home = Home::blank();
    assert!(fail(&mut home.talus("export . --target web -o game")).1.contains("ends in .html or .zip"));
    assert!(fail(&mut home.talus("export . -o game.html")).1.contains("--target web"));
    assert!(
        fail(home.talus("export . --target web -o game.html --player").arg(player())).1.contains("not a web player")
    );
}
