//! Invitations, through a relay on loopback. These programs are built to refuse any other.

use crate::driver::*;
use crate::*;
use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;
use talus_invite::TestRelay;

/// A blank project that names the relay, and its export `game.exe`.
pub(crate) fn game_with(relay: &TestRelay) -> Home {
    let home = Home::blank();
    home.write("talus.toml", format!("relay = {:?}\n{}", relay.address, home.read("talus.toml")));
    home.write("short.inputs", "30 right\n30 jump\n");
    home.write("long.inputs", "100000 left\n");
    succeed(&mut home.talus("export . -o game.exe"));
    home
}

#[test]
fn friends_join_by_the_printed_invitation_and_agree_with_the_host() {
    let relay = TestRelay::start();
    let home = game_with(&relay);
    let game = |arguments: &str| home.command(home.path("game.exe"), arguments);
    let mut host = game("--invite --headless --inputs long.inputs --trace");
    let mut host = Running(
        host.stdout(std::fs::File::create(home.path("host.trace")).unwrap()).stderr(Stdio::piped()).spawn().unwrap(),
    );
    let invitation = BufReader::new(host.0.stderr.as_mut().unwrap().by_ref()).lines().next().unwrap().unwrap();
    for _ in 0..2 {
        let seen = succeed(&mut game(&format!("--join {invitation} --headless --inputs short.inputs --trace")));
        assert!(seen.lines().count() >= 60 && seen.lines().last().unwrap().matches("\"id\"").count() == 2, "{seen}");
        wait_until("the host has the same ticks", || home.read("host.trace").contains(&seen));
    }
    let mut guessed = talus_shell::Invitation::parse(&invitation).unwrap().unwrap();
    guessed.password = "guess".into();
    let said = fail(&mut game(&format!("--join {} --headless --inputs short.inputs", guessed.to_text(""))));
    assert_eq!(said, (1, "error: the password is wrong\n".into()));
    let (code, said) = fail(&mut game("--invite --relay relay.example --headless --inputs short.inputs"));
    assert!(code == 1 && said.contains("must begin with https://"), "{said}");
}

#[test]
fn a_bare_player_joins_the_editors_unsaved_level_and_can_be_removed() {
    let relay = TestRelay::start();
    let mut user = User::of(game_with(&relay));
    user.pick(0, 0);
    user.drag(&[cell(2, 16), cell(2, 17)]);
    user.menu("Play", "Invite to this playtest");
    user.wait_until("it has an invitation", |user| user.sees("Copy the invitation"));
    let arguments = format!("--join {} --headless --inputs long.inputs --trace", user.label_with("talus"));
    let trace = std::fs::File::create(user.home.path("friend.trace")).unwrap();
    let mut friend =
        Running(user.home.command(player(), &arguments).stdout(trace).stderr(Stdio::piped()).spawn().unwrap());
    user.wait_until("the friend has played", |user| user.home.read("friend.trace").lines().count() > 40);
    let tick: serde_json::Value =
        serde_json::from_str(user.home.read("friend.trace").lines().nth(39).unwrap()).unwrap();
    assert!(
        (96.0..111.0).contains(&tick["players"][1]["x"].as_f64().unwrap()),
        "the unsaved wall stops the friend: {tick}"
    );

    // A second edit reaches the friend by the same invitation.
    user.key(eframe::egui::Key::F5);
    user.press(CTRL, eframe::egui::Key::Z);
    user.menu("Play", "Invite to this playtest");
    user.wait_until("the friend has walked where the wall was", |user| {
        let trace = user.home.read("friend.trace");
        let tick: serde_json::Value = serde_json::from_str(trace.lines().nth_back(1).unwrap()).unwrap();
        tick["players"].as_array().unwrap().iter().any(|player| player["x"].as_f64().unwrap() < 90.0)
    });
    user.click("Remove player 2");
    let said = std::io::read_to_string(friend.0.stderr.take().unwrap()).unwrap();
    assert_eq!(said, "error: the host has removed this player\n");
    user.menu("Play", "End the invitation");
    assert!(!user.sees("Copy the invitation"));
}

#[test]
fn the_dialog_sets_the_addresses_and_wrong_ones_are_named() {
    let mut user = User::new();
    user.menu("Play", "Relay, web address and Steam…");
    user.type_in("Web address", "example.com");
    user.click("Use these");
    user.label_with("must begin with https://");
    user.type_in("Web address", "https://example.com/game.html");
    user.type_in("Steam app id", "480");
    user.click("Use these");
    let settings = &user.bench().configuration().settings;
    assert_eq!(
        (&*settings.relay, &*settings.web_address, settings.steam_app_id),
        ("", "https://example.com/game.html", Some(480))
    );
    user.home.write("talus.toml", "steam_app_id = '480'\nrelay = 'here'\n");
    let (_, said) = fail(&mut user.home.talus("check ."));
    assert!(said.contains("talus.toml:1") && said.contains("`relay` must be an address"), "{said}");
}
