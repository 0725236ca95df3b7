//! The programs themselves, on an X display of their own, with real key presses.

use crate::driver::*;
use crate::*;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

struct Display {
    name: String,
    _server: Running,
}

impl Display {
    fn new() -> Self {
        let mut server = Running(
            Command::new("Xvfb")
                .args(["-noreset", "-displayfd", "1", "-screen", "0", "1440x900x24"])
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server }
    }

    fn start(&self, command: &mut Command) -> Running {
        Running(command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY").stderr(Stdio::null()).spawn().unwrap())
    }

    fn xdotool(&self, arguments: &[&str]) -> bool {
        Command::new("xdotool").env("DISPLAY", &self.name).args(arguments).output().unwrap().status.success()
    }

    /// Waits for a window with this title, and gives it the keyboard.
    fn focus(&self, title: &str) {
        wait_until(title, || self.xdotool(&["search", "--onlyvisible", "--name", title, "windowfocus", "--sync"]));
    }
}

#[test]
fn edits_come_back_after_the_editor_is_killed() {
    let home = Home::blank();
    let display = Display::new();
    let original = home.read(MAP);
    let data = home.0.path().join("talus");
    let editor = display.start(home.talus(".").env("XDG_DATA_HOME", home.0.path()));
    display.focus("^level.tmx - Talus$");
    display.xdotool(&["key", "ctrl+shift+d"]);
    display.focus(r"^\*level.tmx - Talus$");
    wait_until("the edit is in the store", || {
        data.join("recovery")
            .read_dir()
            .unwrap()
            .flatten()
            .any(|entry| entry.path().extension().is_some_and(|end| end == "journal"))
    });
    drop(editor);
    assert_eq!(home.read(MAP), original);

    std::fs::rename(data, home.0.path().join("data")).unwrap();
    let mut user = User::at(home, None);
    assert!(user.sees("Talus ended without saving changes to level.tmx"));
    user.click("Recover");
    assert_eq!((user.baked().map.layers[1].name(), user.bench().unsaved().len()), ("Ground 2", 1));
}

#[test]
fn an_exported_game_opens_a_window_and_its_arrow_keys_move_the_player() {
    let home = Home::blank();
    let display = Display::new();
    succeed(&mut home.talus("export . -o game"));
    let mut server = Running(
        home.command(home.path("game"), "--serve 127.0.0.1:0 --trace")
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap(),
    );
    let greeting = BufReader::new(server.0.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let _game = display.start(home.command(home.path("game"), "").env("XDG_DATA_HOME", home.0.path()));
    display.focus("^game$");
    display.xdotool(&["key", "Down", "Down", "Down", "Return", "type", greeting.trim_start_matches("listening on ")]);
    display.xdotool(&["key", "Return"]);
    let (sender, lines) = std::sync::mpsc::channel();
    let trace = BufReader::new(server.0.stdout.take().unwrap());
    std::thread::spawn(move || trace.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    wait_until("the game has joined", || lines.try_recv().is_ok());
    display.xdotool(&["keydown", "Right"]);
    wait_until("the player runs", || lines.try_iter().any(|line| line.contains("\"vx\":6.0")));
}

#[test]
fn an_exported_game_plays_its_music_and_effects_and_records_the_run() {
    let home = Home::blank();
    let display = Display::new();
    home.write("hum.wav", crate::own_game::tone(110.0));
    home.write("whistle.wav", crate::own_game::tone(3000.0));
    home.write(
        "talus.toml",
        home.read("talus.toml") + "[music]\ndefault = 'hum.wav'\n[sounds]\njump = 'whistle.wav'\n",
    );
    succeed(&mut home.talus("export . -o game"));
    let mut command = home.command(home.path("game"), "--record run.inputs");
    command
        .env("XDG_DATA_HOME", home.0.path())
        .env("SDL_AUDIO_DRIVER", "disk")
        .env("SDL_AUDIO_DISK_OUTPUT_FILE", "heard.raw");
    let mut game = display.start(&mut command);
    display.focus("^game$");
    // The twentieths of a second in which the left channel has this pitch in it.
    let spans_with = |hertz: f32| {
        let bytes = std::fs::read(home.path("heard.raw")).unwrap_or_default();
        let turn = std::f32::consts::TAU * hertz / 48_000.0;
        let strength = |span: &[[u8; 8]], wave: fn(f32) -> f32| {
            let left = span.iter().map(|frame| f32::from_le_bytes(*frame.first_chunk().unwrap()));
            left.enumerate().map(|(index, sample)| sample * wave(turn * index as f32)).sum::<f32>() / 1200.0
        };
        bytes
            .as_chunks()
            .0
            .chunks_exact(2400)
            .filter(|span| strength(span, f32::sin).hypot(strength(span, f32::cos)) > 0.08)
            .count()
    };
    display.xdotool(&["key", "Return"]);
    wait_until("the music has looped", || spans_with(110.0) > 30);
    assert_eq!(spans_with(3000.0), 0);
    display.xdotool(&["key", "space"]);
    wait_until("the jump is heard", || spans_with(3000.0) > 5);
    display.xdotool(&["key", "Escape", "Up", "Return"]);
    assert!(game.0.wait().unwrap().success());
    assert!(succeed(&mut home.talus("run . --inputs run.inputs --trace")).contains("\"vy\":-6.5"));
}

/// It writes each call to a file beside the game.
const STEAM_STAND_IN: &str = r#"
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
static void note(const char *call, const char *detail) {
    FILE *file = fopen("steam.log", "a");
    fprintf(file, "%s %s\n", call, detail);
    fclose(file);
}
static int stats;
int SteamAPI_InitFlat(char (*message)[1024]) { note("init", getenv("SteamAppId")); return 0; }
void *SteamAPI_SteamUserStats_v013(void) { return &stats; }
bool SteamAPI_ISteamUserStats_SetAchievement(void *self, const char *name) { note("set", name); return self == &stats; }
bool SteamAPI_ISteamUserStats_StoreStats(void *self) { note("store", "stats"); return true; }
void SteamAPI_RunCallbacks(void) {}
void SteamAPI_Shutdown(void) { note("shut", "down"); }
"#;

#[test]
fn achievements_reach_steams_library_once_it_is_there_also_those_from_before() {
    let home = Home::blank();
    let display = Display::new();
    home.add(r#"<object id="9" type="item" x="96" y="544" width="32" height="32"/>"#);
    let achievement = "[achievements.springy]\ntitle = 'Springy'\ndescription = ''\nwhen = 'item double_jump'\n";
    home.write("talus.toml", format!("steam_app_id = 480\n{}{achievement}", home.read("talus.toml")));
    succeed(&mut home.talus("export . -o game"));
    let play = || {
        let mut game = display.start(home.command("sh", "-c").arg("exec ./game 2>said"));
        display.focus("^game$");
        display.xdotool(&["key", "Return"]);
        wait_until("it is earned", || home.read("said").contains("achievement: springy"));
        display.xdotool(&["key", "Escape", "Up", "Return"]);
        assert!(game.0.wait().unwrap().success());
    };
    play();
    home.write("steam.c", STEAM_STAND_IN);
    succeed(&mut home.command("cc", "-shared -fPIC steam.c -o libsteam_api.so"));
    play();
    assert_eq!(home.read("steam.log"), "init 480\nset springy\nstore stats\nshut down\n");
}
