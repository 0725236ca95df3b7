//! Real sockets, all on loopback.

use crate::driver::*;
use crate::*;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::Stdio;

#[test]
fn the_editors_online_test_runs_two_to_four_clients() {
    let mut user = User::new();
    user.menu("Play", "Online test");
    user.wait_until("two clients play", |user| user.sees("Client 1 is playing") && user.sees("Client 2 is playing"));
    user.click("4 clients");
    user.wait_until("four clients play", |user| user.sees("Client 4 is playing"));
    user.key(eframe::egui::Key::Escape);
    assert!(!user.sees("Client"));
}

/// An exported game's server, and the address that it says it has.
pub(crate) fn serve(home: &Home, arguments: &str) -> (Running, String) {
    succeed(&mut home.talus("export . -o game.exe"));
    let mut server = Running(
        home.command(home.path("game.exe"), arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap(),
    );
    let greeting = BufReader::new(server.0.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    (server, greeting.strip_prefix("listening on ").expect(&greeting).into())
}

#[cfg(unix)]
#[test]
fn a_server_and_its_clients_print_the_same_ticks_and_it_ends_cleanly() {
    let home = Home::blank();
    home.write("two.inputs", "20 right | left\n10 jump | right\n");
    let (mut server, address) = serve(&home, "--serve 127.0.0.1:0 --password secret --trace");
    let join = |password: &str| {
        home.command(
            home.path("game.exe"),
            &format!(
                "--join {} --password {password} --headless --inputs two.inputs --trace",
                address.replace("127.0.0.1", "localhost")
            ),
        )
    };
    let refused = join("guess").output().unwrap();
    assert_eq!(
        (refused.status.code(), String::from_utf8_lossy(&refused.stderr).trim()),
        (Some(1), "error: the password is wrong")
    );
    let seen = succeed(&mut join("secret"));
    succeed(Command::new("sh").arg("-c").arg(format!("kill -TERM {}", server.0.id())));
    let mut served = String::new();
    server.0.stdout.take().unwrap().read_to_string(&mut served).unwrap();
    assert!(server.0.wait().unwrap().success());
    assert!(seen.lines().count() >= 30 && seen.contains("\"id\":1") && served.contains(&seen));
}

#[test]
fn a_client_whose_connection_is_cut_gets_its_own_character_back() {
    let home = Home::blank();
    home.write("long.inputs", "30 right\n100000\n");
    let (_server, address) = serve(&home, "--serve 127.0.0.1:0");
    let relay = TcpListener::bind("127.0.0.1:0").unwrap();
    let arguments = format!("--join {} --headless --inputs long.inputs --trace", relay.local_addr().unwrap());
    let mut client = Running(home.command(home.path("game.exe"), &arguments).stdout(Stdio::piped()).spawn().unwrap());
    let mut ticks = BufReader::new(client.0.stdout.take().unwrap())
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(&line.unwrap()).unwrap());
    for _ in 0..2 {
        let ends = [relay.accept().unwrap().0, TcpStream::connect(&address).unwrap()];
        for (mut from, mut to) in
            [(0, 1), (1, 0)].map(|(from, to)| (ends[from].try_clone().unwrap(), ends[to].try_clone().unwrap()))
        {
            std::thread::spawn(move || std::io::copy(&mut from, &mut to));
        }
        let players = ticks.nth(90).unwrap()["players"].clone();
        assert!(
            players.as_array().unwrap().len() == 1
                && players[0]["id"] == 0
                && players[0]["x"].as_f64().unwrap() > 115.0,
            "{players}"
        );
        for end in &ends {
            end.shutdown(Shutdown::Both).unwrap();
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_server_goes_on_from_its_progress_after_a_restart() {
    let home = Home::blank();
    home.add(r#"<object id="9" type="checkpoint" x="200" y="512" width="32" height="64"/>"#);
    home.write("walk.inputs", "90 right\n");
    let first_place = || {
        let (_server, address) = serve(&home, "--serve 127.0.0.1:0");
        let trace = succeed(
            &mut home
                .command(home.path("game.exe"), &format!("--join {address} --headless --inputs walk.inputs --trace")),
        );
        serde_json::from_str::<serde_json::Value>(trace.lines().next().unwrap()).unwrap()["players"][0]["x"].clone()
    };
    assert_eq!([first_place(), first_place()], [112.0, 216.0]);
}

#[test]
fn a_changed_or_replayed_byte_drops_only_that_client() {
    let home = Home::blank();
    home.write("short.inputs", "240 right\n");
    let (_server, address) = serve(&home, "--serve 127.0.0.1:0 --password secret");
    let join = |address: &str| {
        home.command(
            home.path("game.exe"),
            &format!("--join {address} --password secret --headless --inputs short.inputs"),
        )
    };
    let mut steady = Running(join(&address).spawn().unwrap());
    for replays in [false, true] {
        let link = TcpListener::bind("127.0.0.1:0").unwrap();
        let mut server = TcpStream::connect(&address).unwrap();
        let mut meddled = join(&link.local_addr().unwrap().to_string());
        std::thread::spawn(move || -> std::io::Result<()> {
            let mut client = link.accept()?.0;
            let (mut from, mut to) = (server.try_clone()?, client.try_clone()?);
            std::thread::spawn(move || std::io::copy(&mut from, &mut to));
            let mut bytes = [0; 4096];
            for count in 0..50 {
                let length = client.read(&mut bytes)?;
                bytes[length.saturating_sub(1)] ^= u8::from(count == 8 && !replays);
                server.write_all(&bytes[..length].repeat(if count == 8 && replays { 2 } else { 1 }))?;
            }
            Ok(())
        });
        assert_eq!(fail(&mut meddled), (1, "error: a message was changed on its way\n".into()));
    }
    assert!(steady.0.wait().unwrap().success());
}
