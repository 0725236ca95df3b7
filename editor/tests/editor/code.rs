//! A project's own game code, really built by cargo and swapped into a running game.

use crate::driver::*;
use crate::*;
use eframe::egui::Key;
use std::sync::Arc;

const HERO: &str = "code/game/src/hero/mod.rs";
const MOVES: &str = "code/game/src/hero/moves.rs";
const TICK: &str = "let (movement, before) =";

impl User {
    /// Changes a source, and waits for the build that follows.
    fn rewrite(&mut self, changes: &[(&str, &str, &str)]) {
        changes.iter().for_each(|(file, old, new)| self.home.replace(file, old, new));
        self.wait_until("the build has begun", |user| user.sees("Building the game's code"));
        self.wait_for_the_build();
    }

    /// The clock stands still meanwhile, so that the run stays short.
    fn wait_for_the_build(&mut self) {
        while self.sees("Building the game's code") {
            std::thread::sleep(std::time::Duration::from_millis(200));
            self.harness.run_steps(2);
        }
        self.harness.run_steps(4);
    }
}

/// One test, since its steps share a build.
#[test]
fn code_is_built_only_once_trusted_and_each_kind_of_change_leaves_the_editor_working() {
    let home = Home::empty();
    succeed(talus().arg("new").arg(home.path("")).arg("--with-code"));

    home.write(
        "code/.cargo/config.toml",
        format!("build.target-dir = {:?}", concat!(env!("CARGO_TARGET_TMPDIR"), "/own-code")),
    );
    let whole_game = "run . --inputs playtests/whole-game.inputs --trace";
    let built_in = succeed(&mut home.talus(whole_game));
    home.replace(HERO, "\n\n", "\n\n\n");
    assert!(fail(&mut home.talus(whole_game)).1.contains("add --trust"));
    assert!(
        built_in == succeed(home.talus(whole_game).arg("--trust")),
        "the library plays otherwise than the static game"
    );

    std::fs::remove_dir_all(home.path("playtests")).unwrap();
    let mut user = User::of(home);
    user.key(Key::F5);
    user.hold(Key::ArrowRight, 30);
    user.harness.run_steps(60);
    let (first_game, position) = (user.timeline().game().clone(), user.player(0).body.position);
    let game_area = user.area_of("Game");
    user.click("Pause or go on");
    let picture = |user: &mut User| {
        user.harness.remove_cursor();
        user.harness.run_steps(2);
        let [x, y, width, height] =
            [game_area.left(), game_area.top(), game_area.width(), game_area.height()].map(|at| at as u32);
        image::imageops::crop_imm(&user.harness.render().unwrap(), x, y, width, height).to_image()
    };
    let drawn_by_the_static_game = picture(&mut user);
    user.click("The project's code is not running");
    assert!(Arc::ptr_eq(user.timeline().game(), &first_game));
    user.click("Trust it");
    user.wait_for_the_build();
    assert!(!Arc::ptr_eq(user.timeline().game(), &first_game));

    assert!(picture(&mut user) == drawn_by_the_static_game, "the library draws otherwise than the static game");
    user.click("Pause or go on");

    user.menu("Play", "Profiler");
    assert!(user.sees("Moving solids"), "the library times its phases");
    user.menu("Play", "Profiler");

    let drain = "self.age += 1; self.energy = 7;";
    user.rewrite(&[(HERO, "mercy: u8,", "mercy: u8, age: u32,"), (MOVES, TICK, &format!("{drain} {TICK}"))]);
    assert_eq!((user.player(0).energy, user.player(0).body.position), (7, position));
    assert!(*user.timeline().span().start() > 90, "the state was kept");

    user.rewrite(&[(MOVES, "self.energy = 7;", "self.energy = seven;")]);
    assert!(user.sees("The old code plays on. code/game/src/hero/moves.rs:") && user.sees("cannot find value `seven`"));
    user.hold(Key::ArrowLeft, 10);
    assert!(user.player(0).body.position.x < position.x);

    user.press(CTRL | SHIFT, Key::D);
    user.rewrite(&[(MOVES, "self.energy = seven;", "assert!(!self.body.jumping, \"no jumping\");")]);
    user.hold(Key::Space, 10);
    let stopped_at = user.timeline().tick();
    assert!(
        user.sees("paused at its last good tick: no jumping (game/src/hero/moves.rs:") && user.player(0).body.jumping
    );
    assert_eq!(user.bench().unsaved().len(), 1);

    let strict = "#[serde(default, deny_unknown_fields)]";
    user.rewrite(&[
        (MOVES, "self.age += 1; assert!(!self.body.jumping, \"no jumping\");", ""),
        (HERO, " age: u32,", ""),
        (HERO, "#[serde(default)]", strict),
    ]);
    assert!(
        user.sees("could not take over the game's state (unknown field `age`") && user.timeline().tick() > stopped_at
    );
    assert_eq!((*user.timeline().span().start(), user.player(0).energy), (0, 100));

    let last_good = user.timeline().game().clone();
    user.rewrite(&[("code/game/src/lib.rs", "talus_reload::export_game!(Platformer);", "mod nothing {}")]);
    assert!(user.sees("the library has no game in it"));
    user.rewrite(&[
        ("code/reload/src/wire.rs", "\n\n", "\n\n\n"),
        ("code/game/src/lib.rs", "mod nothing {}", "talus_reload::export_game!(Platformer);"),
    ]);
    assert!(
        user.sees("built with another version of Talus's engine") && Arc::ptr_eq(user.timeline().game(), &last_good)
    );
    user.press(CTRL, Key::S);
    assert_eq!(user.bench().unsaved().len(), 0);
}

#[test]
fn a_file_that_is_no_library_is_refused() {
    let home = Home::blank();
    let refusal = talus_reload::LoadedGame::load(&home.path(MAP)).err().unwrap();
    assert!(refusal.starts_with("the library cannot be loaded: "), "{refusal}");
}
