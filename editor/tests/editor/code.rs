//! A project's own game code, really built by cargo and swapped into a running game.

use crate::driver::*;
use crate::tiny_game::TinyGame;
use crate::*;
use eframe::egui::Key;
use std::sync::Arc;
use std::time::{Duration, Instant};
use talus_game::Platformer;
use talus_reload::LoadedGame;
use talus_render::{Gpu, Offscreen, Pass, Renderer, render_to_pixels};
use talus_shell::play_script;
use talus_sim::{Game, State, Stopwatch, View};
use talus_workbench::Project;

const SOURCE: &str = "code/game/src/lib.rs";
const TICK: &str = "let buttons =";
const EXPORT: &str = "talus_reload::export_game!(TinyGame);";
const TINY_MANIFEST: &str = r#"
[package]
name = "talus-game"
version.workspace = true
edition.workspace = true

[features]
reload = []

[dependencies]
serde.workspace = true
serde_json.workspace = true
talus-reload.workspace = true
talus-sim.workspace = true
"#;
/// The first build compiles the engine and serde.
const LONGEST_BUILD: Duration = Duration::from_secs(600);

impl User {
    /// Changes a source, and waits for the build that follows.
    fn rewrite(&mut self, changes: &[(&str, &str, &str)]) {
        for (file, old, new) in changes {
            self.home.replace(file, old, new);
        }
        self.wait_until("the build has begun", |user| user.sees("Building the game's code"));
        self.wait_for_the_build();
    }

    /// The clock hardly moves meanwhile, so that the run stays short.
    fn wait_for_the_build(&mut self) {
        let began = Instant::now();
        while self.sees("Building the game's code") {
            assert!(began.elapsed() < LONGEST_BUILD, "the build never ended");
            std::thread::sleep(Duration::from_millis(200));
            self.harness.run_steps(2);
        }
        self.harness.run_steps(4);
    }
}

/// A project with the engine's sources as `talus new` writes them, and with the tiny game in place of the built-in one.
fn project_with_the_tiny_game() -> Home {
    let home = Home::empty();
    succeed(talus().arg("new").arg(home.path("")).args(["--blank", "--with-code"]));
    // The workspace as it is written names every crate and feature that the built-in game needs.
    let tree = succeed(home.command("cargo", "tree --features reload").current_dir(home.path("code/game")));
    assert!(tree.contains("talus-reload") && tree.contains("rapier2d"), "{tree}");

    home.write("code/game/Cargo.toml", TINY_MANIFEST);
    home.write(SOURCE, format!("{}{EXPORT}", include_str!("tiny_game.rs")));
    let target = concat!(env!("CARGO_TARGET_TMPDIR"), "/own-code");
    let unoptimised = "opt-level = 0\npackage.\"*\".opt-level = 0\npackage.talus-sim.opt-level = 0";
    home.write("code/.cargo/config.toml", format!("build.target-dir = {target:?}\n[profile.dev]\n{unoptimised}"));
    home
}

fn trace_of_the_tiny_game(home: &Home) -> String {
    let mut project = Project::open(&home.path(""), TinyGame.catalogue()).unwrap();
    let content = project.checked_content(&home.path(MAP), &Default::default()).0.unwrap().content;
    let script = talus_runtime::load_script(&home.path("run.inputs"), &content, &TinyGame.catalogue()).unwrap();
    let mut trace = Vec::new();
    play_script(&TinyGame, &content, &script, Some(&mut trace), |_| {}).unwrap();
    String::from_utf8(trace).unwrap()
}

/// One test, since its steps share a build.
#[test]
fn code_is_built_only_once_trusted_and_each_kind_of_change_leaves_the_editor_working() {
    let home = project_with_the_tiny_game();
    home.write("run.inputs", "40 right\n30 right jump\n");
    let run = "run . --inputs run.inputs --trace";
    assert!(fail(&mut home.talus(run)).1.contains("add --trust"));
    assert_eq!(succeed(home.talus(run).arg("--trust")), trace_of_the_tiny_game(&home));

    let mut user = User::of(home);
    user.key(Key::F5);
    let built_in = user.timeline().game().clone();
    user.click("The project's code is not running");
    assert!(Arc::ptr_eq(user.timeline().game(), &built_in));
    user.click("Trust it");
    user.wait_for_the_build();
    assert!(!Arc::ptr_eq(user.timeline().game(), &built_in));
    user.hold(Key::ArrowRight, 30);
    user.harness.run_steps(60);
    let position = user.player(0).body.position;

    let drain = format!("self.age += 1; self.energy = 7; {TICK}");
    user.rewrite(&[(SOURCE, "energy: i32,", "energy: i32, age: u32,"), (SOURCE, TICK, &drain)]);
    assert_eq!((user.player(0).meters[0], user.player(0).body.position), (7, position));
    assert!(*user.timeline().span().start() > 90, "the state was kept");

    user.rewrite(&[(SOURCE, "self.energy = 7;", "self.energy = seven;")]);
    assert!(user.sees("The old code plays on. code/game/src/lib.rs:") && user.sees("cannot find value `seven`"));
    user.hold(Key::ArrowLeft, 10);
    assert!(user.player(0).body.position.x < position.x);

    user.press(CTRL | SHIFT, Key::D);
    user.rewrite(&[(SOURCE, "self.energy = seven;", "assert!(!self.body.jumping, \"no jumping\");")]);
    user.hold(Key::Space, 10);
    let stopped_at = user.timeline().tick();
    assert!(user.sees("paused at its last good tick: no jumping (game/src/lib.rs:") && user.player(0).body.jumping);
    assert_eq!(user.bench().unsaved().len(), 1);

    user.rewrite(&[
        (SOURCE, "self.age += 1; assert!(!self.body.jumping, \"no jumping\");", ""),
        (SOURCE, " age: u32,", ""),
        (SOURCE, "#[serde(default)]", "#[serde(default, deny_unknown_fields)]"),
    ]);
    assert!(user.sees("could not take over the game's state (unknown field `age`"));
    assert!(user.timeline().tick() > stopped_at);
    assert_eq!((*user.timeline().span().start(), user.player(0).meters[0]), (0, 100));

    let last_good = user.timeline().game().clone();
    user.rewrite(&[(SOURCE, EXPORT, "mod nothing {}")]);
    assert!(user.sees("the library has no game in it"));
    user.rewrite(&[("code/reload/src/wire.rs", "\n\n", "\n\n\n"), (SOURCE, "mod nothing {}", EXPORT)]);
    assert!(user.sees("built with another version of Talus's engine"));
    assert!(Arc::ptr_eq(user.timeline().game(), &last_good));
    user.press(CTRL, Key::S);
    assert_eq!(user.bench().unsaved().len(), 0);
}

#[derive(Default)]
struct PhaseNames(Vec<String>);

impl Stopwatch for PhaseNames {
    fn add(&mut self, phase: &str, _: Duration) {
        self.0.push(phase.into());
    }
}

/// `cargo test` builds the library, since it is an example of this crate.
#[test]
fn the_built_in_game_as_a_library_plays_and_draws_the_whole_sample_alike_and_times_its_phases() {
    let name = format!("examples/{}game_library{}", std::env::consts::DLL_PREFIX, std::env::consts::DLL_SUFFIX);
    let library = LoadedGame::load(&player().with_file_name(name)).unwrap();
    let (content, script) = crate::sample::sample();
    let gpu = Gpu::without_display().unwrap();
    let mut renderer = Renderer::new(&gpu.device, &gpu.queue, Offscreen::FORMAT);
    let mut pictures_of = |state: &dyn State| {
        let frame = state
            .draw(&content, &View { local_players: &[0], blend: 128, shows_map: false, ..talus_sim::View::default() });
        Vec::from_iter(
            Pass::of_frame(&frame, frame.size).iter().map(|pass| render_to_pixels(&mut renderer, pass).unwrap()),
        )
    };
    let mut linked = Platformer.start(&content, &script.start);
    let mut loaded = library.start(&content, &script.start);
    let mut phases = PhaseNames::default();
    for (tick, inputs) in script.inputs().enumerate() {
        linked.update(&content, &inputs);
        loaded.update_in_phases(&content, &inputs, &mut phases);
        assert_eq!(loaded.hash(), linked.hash(), "at tick {tick}");
        if tick % 5000 == 100 {
            assert!(pictures_of(&*loaded) == pictures_of(&*linked), "the pictures differ at tick {tick}");
        }
    }
    assert!(loaded.has_ended() && phases.0.iter().any(|phase| phase == "Moving solids"));
}

#[test]
fn a_file_that_is_no_library_is_refused() {
    let home = Home::blank();
    let refusal = LoadedGame::load(&home.path(MAP)).err().unwrap();
    assert!(refusal.starts_with("the library cannot be loaded: "), "{refusal}");
}

#[test]
fn a_project_whose_only_change_is_to_the_players_main_does_not_export_the_stock_player() {
    let home = Home::blank();
    succeed(&mut home.talus("new ../coded --blank --with-code"));
    succeed(&mut home.talus("export ../coded -o ../plain"));
    home.replace("../coded/code/src/main.rs", "achievement: {}", "for the store: {}");
    succeed(&mut home.talus("test ../coded"));
    let (code, said) = fail(&mut home.talus("export ../coded -o ../changed"));
    assert!(code == 1 && said.contains("add --trust"), "{said}");
}
