//! What users have stored. `formats/N` holds a sample of each format that is new in version N, as that release wrote
//! it, and is never changed. Saved games and the player's settings have theirs beside their reader.

use crate::driver::*;
use crate::*;
use talus_document::Side;
use talus_game::Platformer;
use talus_sim::{Game, Point, View};
use talus_workbench::{Project, Workbench};

const FILES: [&str; 6] = ["talus.toml", "all.world", "level.tmx", "playtests/run.inputs", "tiles.png", "beep.wav"];

fn stored_by(version: u32, name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/editor/formats/{version}/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn stored(name: &str) -> Vec<u8> {
    stored_by(1, name)
}

fn open(home: &Home) -> Workbench {
    Workbench::open(Project::open(&home.path(""), Platformer.catalogue()).unwrap(), &Default::default())
}

fn first_cell(bench: &Workbench) -> u32 {
    bench.baked().unwrap().map.layers.iter().find_map(|layer| layer.grid()).unwrap().get(Default::default()).0
}

fn first_format() -> Home {
    let home = Home::empty();
    std::fs::create_dir_all(home.path("playtests")).unwrap();
    for name in &FILES {
        home.write(name, stored(name));
    }
    home
}

#[test]
fn a_project_of_the_first_format_opens_whole_and_its_playtest_passes() {
    let home = first_format();
    assert_eq!(
        (succeed(&mut home.talus("check .")), succeed(&mut home.talus("test ."))),
        ("".into(), "playtests/run.inputs: passed\n".into())
    );
    let mut project = Project::open(&home.path(""), Platformer.catalogue()).unwrap();
    let content = project.checked_content(&home.path("all.world"), &Default::default()).0.unwrap().content;
    let settings = &content.settings;
    let media = &content.media;
    let character = content.media.character.as_ref().unwrap();
    assert_eq!(
        (settings.scale, settings.movement.top_speed, settings.movement.half_width, settings.camera.width),
        (128, 1024, 8, 400)
    );
    let rules = talus_game::Rules::read(settings);
    assert_eq!((rules.start_energy, rules.dash, rules.gems), (60, 1, 0));
    assert_eq!(
        (character.origin, character.zoom, character.faces_left, character.states["walk"].millis()),
        (Point::new(8, 16), 384, true, 160)
    );
    assert!(
        media.icon.is_some()
            && media.title_art.is_some()
            && media.music.get("level.tmx") == media.sounds["jump"].file.as_ref()
    );
    let script = talus_runtime::load_script(&home.path(FILES[3]), &content, &Platformer.catalogue()).unwrap();
    let mut state = Platformer.start(&content, &script.start);
    let mut angles = script
        .inputs()
        .map(|inputs| (state.update(&content, &inputs), state.players()[0].body.angle.quarter_degrees()).1);
    assert!(angles.any(|angle| angle == 160) && angles.count() > 0 && state.progress().achievements.contains("rich"));
}

#[test]
fn a_recovery_record_of_the_first_format_is_offered_back() {
    let home = first_format();
    let store = home.0.path().join("data/recovery");
    let project = home.path("talus.toml").parent().unwrap().display().to_string();
    std::fs::create_dir_all(&store).unwrap();
    let record = String::from_utf8(stored("recovery.json")).unwrap().replace("PROJECT", &project.replace('\\', "\\\\"));
    std::fs::write(store.join("1.json"), record).unwrap();
    let mut user = User::at(home, None);
    user.click("Recover");
    assert_eq!(user.bench().configuration().settings.title, "Recovered");
}

/// It was written for a copy of the first format's project in `/game`. Paths are stored in each system's own form.
#[cfg(unix)]
#[test]
fn a_journal_of_the_second_format_gives_its_edits_back() {
    let home = first_format();
    let store = home.0.path().join("recovery");
    std::fs::create_dir(&store).unwrap();
    std::fs::write(store.join("1.journal"), stored_by(2, "recovery.journal")).unwrap();
    let leftover = talus_workbench::Leftover::find_in(&store).remove(0);
    assert_eq!(Vec::from_iter(leftover.paths()), ["/game/level.tmx", "/game/talus.toml"].map(Path::new));
    let mut bench = open(&home);
    bench.recover(&leftover).unwrap();
    assert_eq!((first_cell(&bench), bench.baked().unwrap().map.layers[0].name()), (2, "Recovered"));
}

#[test]
fn the_conflict_records_of_the_second_format_give_both_sides() {
    for (side, cell, title, x) in [(Side::Ours, 1, "Ours", 16), (Side::Theirs, 2, "Theirs", 32)] {
        let home = first_format();
        for name in ["level.tmx", "talus.toml", "all.world"] {
            home.write(name, stored_by(2, name));
        }
        let mut bench = open(&home);
        for conflict in Vec::from_iter(bench.conflicts().cloned()) {
            assert!(bench.answer(&conflict, &conflict.places(), side));
        }
        assert!(bench.save());
        succeed(&mut home.talus("check ."));
        let corner = bench.project.world(&home.path("all.world")).unwrap().maps[0].corner;
        assert_eq!((first_cell(&bench), &*bench.configuration().settings.title, corner.x), (cell, title, x));
    }
}

fn mutated(bytes: &[u8], random: &mut fastrand::Rng) -> Vec<u8> {
    const NUMBERS: [&str; 12] =
        ["0", "-1", "3", "255", "70000", "999999", "-999999", "2147483647", "4294967295", "1e30", "0.001", "nan"];
    let digits: Vec<_> =
        (1..bytes.len()).filter(|at| bytes[*at].is_ascii_digit() && !bytes[at - 1].is_ascii_digit()).collect();
    let (mut bytes, at) = (bytes.to_vec(), random.usize(..bytes.len()));
    match (random.u8(..8), random.choice(digits)) {
        (0, _) => bytes.truncate(at),
        (1, _) => _ = bytes.drain(at..bytes.len().min(at + random.usize(1..40))),
        (3.., Some(start)) => {
            let length = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            bytes.splice(start..start + length, random.choice(NUMBERS).unwrap().bytes());
        }
        _ => bytes[at] = random.u8(..),
    }
    bytes
}

#[test]
fn a_damaged_file_of_any_kind_is_refused_or_plays_without_a_panic() {
    let home = first_format();
    let mut played = 0;
    let seeds = std::env::var("TALUS_SEEDS").map_or(900, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        let mut random = fastrand::Rng::with_seed(seed);
        let name = FILES[[0, 0, 1, 2, 2, 2, 2, 3, 4, 5][random.usize(..10)]];
        home.write(name, mutated(&stored(name), &mut random));
        let play = || {
            let mut project = Project::open(&home.path(""), Platformer.catalogue()).ok()?;
            project.check();
            let start = project.start().ok()?;
            let content = project.checked_content(&start, &Default::default()).0?.content;
            let script = talus_runtime::load_script(&home.path(FILES[3]), &content, &Platformer.catalogue()).ok()?;
            let mut state = Platformer.start(&content, &script.start);
            for inputs in script.inputs().take(120) {
                state.update(&content, &inputs);
            }
            Some([false, true].map(|shows_map| {
                state.draw(&content, &View { local_players: &[0, 1], blend: 9, shows_map, ..View::default() })
            }))
        };
        let outcome = talus_workbench::guarded(play);
        played += outcome
            .unwrap_or_else(|panic| {
                panic!(
                    "seed {seed}, {name}: {panic}\n{}",
                    String::from_utf8_lossy(&std::fs::read(home.path(name)).unwrap())
                )
            })
            .iter()
            .count();
        home.write(name, stored(name));
    }
    assert!(5 * played as u64 > seeds, "{played}");
}
