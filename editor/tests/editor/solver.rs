//! The solver: what it gets past, each kind of problem, and its panel.

use crate::driver::{CTRL, SHIFT, User, cell};
use crate::*;
use eframe::egui::{Key, Shape, epaint::ClippedShape};
use serde_json::Value;
use std::sync::Arc;
use talus_game::Platformer;
use talus_sim::{Game, Point, Rect, Start};
use talus_solver::{Purpose, Run, Search, Sight, Stage};
use talus_workbench::Project;

/// A blank project in which `is_solid` says where the ground is, by column and row. It has a ceiling.
fn course(is_solid: impl Fn(i32, i32) -> bool, objects: &[(&str, i32, i32, &str)]) -> Home {
    let home = Home::blank();
    let cells = (0..20 * 60).map(|index| if index < 60 || is_solid(index % 60, index / 60) { "1" } else { "0" });
    let map = home.read(MAP);
    let (before, rest) = map.split_once(r#"<data encoding="csv">"#).unwrap();
    let after = rest.split_once("</data>").unwrap().1;
    home.write(MAP, format!(r#"{before}<data encoding="csv">{}</data>{after}"#, Vec::from_iter(cells).join(",")));
    for (id, (class, column, row, values)) in (10..).zip(objects) {
        let values = Vec::from_iter(values.split_whitespace().map(|pair| pair.split_once('=').unwrap()));
        let cells = |name| values.iter().find(|(own, _)| *own == name).map_or(1, |(_, value)| value.parse().unwrap());
        let properties = values.iter().filter(|(name, _)| !["columns", "rows"].contains(name));
        let properties =
            String::from_iter(properties.map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#)));
        let [x, y, width, height] = [*column, *row, cells("columns"), cells("rows")].map(|cells| cells * 32);
        home.add(&format!(
            r#"<object id="{id}" type="{class}" x="{x}" y="{y}" width="{width}" height="{height}"><properties>{properties}</properties></object>"#
        ));
    }
    home
}

fn floor(_: i32, row: i32) -> bool {
    row >= 18
}

const GOAL: (&str, i32, i32, &str) = ("goal", 56, 17, "");

fn report(home: &Home, ticks: u32) -> Value {
    let output = home.talus(&format!("solve . --json --ticks {ticks}")).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!(output.status.success(), !report["ending"].is_null());
    report
}

fn problems(report: &Value) -> Vec<String> {
    let text = |problem: &Value| format!("{} {}", problem["cell"], problem["message"].as_str().unwrap());
    report["problems"].as_array().unwrap().iter().map(text).collect()
}

#[track_caller]
fn assert_problems(report: &Value, beginnings: &[&str]) {
    let found = problems(report);
    let is_each_there = found.iter().zip(beginnings).all(|(problem, part)| problem.contains(part));
    assert!(found.len() == beginnings.len() && is_each_there, "{found:#?}");
}

fn has_an_ending(home: &Home) -> bool {
    !report(home, 150_000)["ending"].is_null()
}

fn stage_of(path: &Path, heroes: usize) -> Arc<Stage> {
    let mut project = Project::open(path, Platformer.catalogue()).unwrap();
    let start = project.start().unwrap();
    let content = project.checked_content(&start, &Default::default()).0.unwrap().content;
    Arc::new(Stage::new(Arc::new(Platformer), (*project.schema.catalogue).clone(), content, Some(heroes)))
}

/// How many ticks a search plays until it has a run to the sight, which is then replayed.
pub(crate) fn ticks_to_reach(stage: &Arc<Stage>, start: Start, sight: Sight, patience: u64) -> Option<u64> {
    let mut search = Search::new(stage.clone(), &Run::from(start), 0);
    let index = search.focus_on(sight.clone());
    while !search.has_reached(index) && search.ticks < patience && search.round() {}
    assert!(search.run_to(index)?.proven(stage, &Purpose::Sight(sight)).is_some());
    Some(search.ticks)
}

#[test]
fn the_run_that_is_written_is_a_playtest_and_a_blocked_course_has_none() {
    let home = course(|x, y| floor(x, y) && !(20..23).contains(&x), &[GOAL, ("pickup", 30, 15, "kind=gem")]);
    std::fs::create_dir_all(home.path("playtests")).unwrap();
    let said = succeed(&mut home.talus("solve . --ticks 300000 -o playtests/found.inputs"));
    assert!(
        said.contains("gem in maps/level.tmx, cell 30,15: reached") && said.contains("The ending was reached"),
        "{said}"
    );
    succeed(&mut home.talus("test ."));
    // A player holds Right, and jumps for the gap. Noise has a jump every second.
    let run = home.read("playtests/found.inputs");
    let jumping = Vec::from_iter(run.lines().filter(|line| !line.starts_with('@')).map(|line| line.contains("jump")));
    assert!(
        jumping.windows(2).filter(|pair| pair == &[false, true]).count() <= 3 && !jumping[jumping.len() - 1],
        "{run}"
    );

    let home = course(|x, y| floor(x, y) && !(20..45).contains(&x), &[GOAL]);
    let (code, said) = fail(&mut home.talus("solve . --ticks 60000 -o found.inputs"));
    assert!(code == 1 && said.contains("goal in maps/level.tmx, cell 56,17: not found; the nearest try"), "{said}");
    assert!(!said.contains("impossible") && !home.path("found.inputs").exists());
}

#[test]
fn a_gem_out_of_reach_is_a_problem() {
    let home = course(floor, &[GOAL, ("pickup", 30, 3, "kind=gem"), ("pickup", 20, 16, "kind=gem")]);
    assert_problems(&report(&home, 100_000), &["[30,3] no run was found to this gem"]);
}

#[test]
fn a_key_behind_its_own_gate_is_a_problem() {
    let gate = ("gate", 30, 1, "item=key rows=17");
    let found = problems(&report(&course(floor, &[GOAL, gate, ("item", 40, 17, "item=key")]), 150_000));
    assert!(found[0].starts_with("[40,17]") && found[0].contains("behind its own gate"), "{found:?}");
    assert_problems(&report(&course(floor, &[GOAL, gate, ("item", 1, 17, "item=key")]), 300_000), &[]);
}

#[test]
fn a_pit_and_a_checkpoint_with_no_way_out_are_problems() {
    let plateau = |x: i32, y: i32| y >= 19 || (y >= 8 && !(20..23).contains(&x));
    let with = |objects: &[_]| {
        let home = course(plateau, &[&[("goal", 56, 7, "")], objects].concat());
        home.replace(MAP, r#"x="112" y="576""#, r#"x="112" y="256""#);
        report(&home, 2_000_000)
    };
    assert_problems(&with(&[]), &["from this pit"]);
    assert_problems(&with(&[("hazard", 20, 18, "damage=100 columns=3")]), &[]);
    let found = problems(&with(&[("checkpoint", 21, 18, "")]));
    assert!(found[0].contains("[21,18] no run to the ending was found from this checkpoint"), "{found:?}");
}

#[test]
fn a_place_that_is_reached_without_its_item_is_a_skip() {
    let with_a_ledge_at = |top: i32| {
        let objects =
            [GOAL, ("item", 10, 17, "item=double_jump"), ("needs_item", 1, top - 2, "item=double_jump rows=2")];
        report(&course(|x, y| floor(x, y) || (x < 2 && y >= top), &objects), 150_000)
    };
    assert_problems(&with_a_ledge_at(16), &[r#"marked as needing "double_jump", and was reached without"#]);
    assert_problems(&with_a_ledge_at(10), &[]);
}

#[test]
fn it_climbs_a_shaft_only_with_wall_jumps() {
    let shaft = |x: i32, y: i32| floor(x, y) || (x >= 13 && y >= 5) || (x == 9 && y < 15);
    let home = course(shaft, &[("goal", 20, 4, "")]);
    assert!(!has_an_ending(&home));
    home.write("talus.toml", home.read("talus.toml") + "[movement]\npreset = \"precise\"\n");
    assert!(has_an_ending(&home));
}

#[test]
fn it_waits_for_a_platform_and_rides_it() {
    let gap = |x: i32, y: i32| floor(x, y) && !(12..44).contains(&x);
    let ferry = ("platform", 12, 18, "columns=3 travel_x=928 period=900 head_start=40");
    assert!(has_an_ending(&course(gap, &[GOAL, ferry])));
    assert!(!has_an_ending(&course(gap, &[GOAL])));
}

#[test]
fn it_uses_a_scripted_part_with_no_hint() {
    let home = course(|x, y| floor(x, y) || (x >= 30 && y >= 8), &[("goal", 56, 7, ""), ("geyser", 27, 17, "")]);
    std::fs::create_dir_all(home.path("scripts")).unwrap();
    home.write("scripts/geyser.rhai", "fn touch() { }");
    assert!(!has_an_ending(&home));
    home.write("scripts/geyser.rhai", "fn touch() { player.launch(0, -28.cells); }");
    assert!(has_an_ending(&home));
}

#[test]
fn one_hero_waits_on_a_plate_while_the_other_goes_through() {
    let home = course(floor, &[GOAL, ("plate", 6, 17, "signal=open"), ("gate", 40, 1, "signal=open rows=17")]);
    succeed(&mut home.talus("solve . --ticks 400000 --players 2"));
    assert_eq!(fail(&mut home.talus("solve . --ticks 100000 --players 1")).0, 1);
}

#[test]
fn it_backs_away_from_a_loop_to_get_a_run_up() {
    let stage = stage_of(SAMPLE.as_ref(), 1);
    let start = Start { feet: Some(Point::new(2350, 576)), ..Start::default() };
    let beyond = Rect::new(2560, 540, 96, 32);
    let sight = Sight::place(0, beyond);
    let only_right = Run { ticks: vec![[talus_sim::Buttons::RIGHT; 2]; 600], ..Run::from(start.clone()) };
    assert_eq!(only_right.proven(&stage, &Purpose::Sight(sight.clone())), None);
    assert!(ticks_to_reach(&stage, start, sight, 300_000).is_some());
}

#[test]
fn it_shoots_downward_to_break_a_floor() {
    let stage = stage_of(SAMPLE.as_ref(), 1);
    let level = stage.content.levels.iter().position(|level| level.name.ends_with("pass.tmx")).unwrap();
    let start = Start { level, feet: Some(Point::new(128 * 32, 17 * 32)), ..Start::default() };
    let pocket = Sight::place(level, Rect::new(129 * 32, 18 * 32, 64, 64));
    assert!(ticks_to_reach(&stage, start, pocket, 300_000).is_some());
}

#[test]
fn the_answer_repeats_with_any_count_of_threads_and_within_any_memory() {
    let stage = stage_of(SAMPLE.as_ref(), 2);
    let reach = |threads, seed| {
        let mut search = Search::new(stage.clone(), &Run::default(), seed);
        search.threads = threads;
        search.memory_bytes = 4 << 20;
        while search.ticks < 40_000 {
            assert!(search.round() && search.bytes() <= 4 << 20);
        }
        (search.ticks, search.reach())
    };
    assert!(reach(1, 5) == reach(3, 5) && reach(1, 5) != reach(1, 6));
}

#[test]
fn a_playtest_stands_in_for_what_the_search_cannot_pass_and_the_report_says_so() {
    // Nothing that the search can see changes while a player stands still.
    let home =
        course(floor, &[GOAL, ("sage", 8, 17, "columns=3"), ("gate", 40, 1, "signal=wise rows=17 stays_open=true")]);
    for folder in ["scripts", "playtests"] {
        std::fs::create_dir_all(home.path(folder)).unwrap();
    }
    home.write("scripts/sage.rhai", "let waited = 0;\nfn tick() { waited -= 1; if waited < 0 { waited = 0; } }\nfn touch() { waited += 2; if waited > 2000 { send(\"wise\"); } }");
    let playtest = "@start 304 576\n@goal 1400 500 64 76\n2100\n300 right\n";
    home.write("playtests/sage.inputs", playtest);
    succeed(&mut home.talus("test ."));
    assert!(report(&home, 250_000)["ending"].is_null());
    home.write("playtests/sage.inputs", format!("@stand-in\n{playtest}"));
    assert_eq!(report(&home, 1_000_000)["ending"]["stand_ins"], serde_json::json!(["playtests/sage.inputs"]));
}

#[test]
fn the_starters_can_be_finished_and_have_no_problems() {
    for starter in ["precise", "classic", "momentum"] {
        let home = Home::empty();
        succeed(talus().arg("new").arg(home.path("")).args(["--starter", starter]));
        let report = report(&home, 6_000_000);
        assert!(!report["ending"].is_null(), "{starter}");
        assert_eq!(problems(&report), [""; 0], "{starter}");
    }
}

#[test]
fn a_longer_jump_has_a_narrower_window() {
    let window = |gap: i32| {
        let home = course(|x, y| floor(x, y) && !(30..30 + gap).contains(&x), &[GOAL]);
        let stage = stage_of(&home.path(""), 1);
        let right = talus_sim::Buttons::RIGHT;
        let jump = talus_sim::Buttons::JUMP;
        let pressing_at = |tick: usize| Run {
            ticks: (0..700)
                .map(|own| [if (tick..tick + 40).contains(&own) { right | jump } else { right }; 2])
                .collect(),
            ..Run::default()
        };
        let working =
            Vec::from_iter((100..260).map(pressing_at).filter_map(|run| run.proven(&stage, &Purpose::Ending)));
        let windows = working.first()?.jump_windows(&stage, &|| true);
        assert_eq!(windows[0].ticks, working.len().min(talus_solver::JumpWindow::WIDEST));
        Some(windows[0].ticks)
    };
    let windows = Vec::from_iter((6..16).map_while(window));
    assert!(windows.is_sorted_by(|a, b| a >= b) && windows.first() > windows.last(), "{windows:?}");
}

#[test]
fn a_jump_over_a_thin_wall_has_a_window() {
    let home = course(|x, y| floor(x, y) || (x == 8 && y >= 16), &[]);
    home.write("talus.toml", "scale = 2\n[movement]\npreset = \"precise\"\njump = 1300\n");
    let stage = stage_of(&home.path(""), 1);
    let right = talus_sim::Buttons::RIGHT;
    let held = |tick| [if (100..120).contains(&tick) { right | talus_sim::Buttons::JUMP } else { right }; 2];
    let mut run = Run { ticks: (0..200).map(held).collect(), ..Run::default() };
    // It stops as soon as it is past the wall.
    let mut past = 0;
    run.play(&stage, |tick, state| {
        past = tick;
        state.players()[0].body.position.x < 9 * 32 + 8
    });
    run.ticks[past..].fill(Default::default());
    assert!(past < 199);
    assert_eq!(Vec::from_iter(run.jump_windows(&stage, &|| true).iter().map(|window| window.tick)), [100]);
}

#[test]
fn a_players_own_run_is_measured_and_only_the_jump_that_it_needs_counts() {
    let home = course(|x, y| floor(x, y) && !(30..33).contains(&x), &[]);
    home.write("own.inputs", "5\n5 jump\n90\n200 right\n30 right jump\n60 right\n");
    let end = succeed(&mut home.talus("run . --inputs own.inputs --trace"));
    let end: Value = serde_json::from_str(end.lines().last().unwrap()).unwrap();
    assert!(end["players"][0]["x"].as_f64().unwrap() > 33.0 * 32.0, "{end}");
    let mut user = User::of(home);
    user.click("Files tab");
    user.click("own.inputs");
    user.menu("Solve", "Measure the run's jumps");
    assert_eq!(user.label_with("The run needs"), "The run needs 1 jump");
}

#[test]
fn a_run_of_an_outdated_report_has_no_windows() {
    let mut user = User::of(course(|x, y| floor(x, y) && !(30..33).contains(&x), &[GOAL]));
    let windows_of_the_ending = |user: &mut User| {
        user.click(&user.label_with("The ending was reached"));
        let map = user.area_of("Map");
        let is_a_window = |shape: &&ClippedShape| match &shape.shape {
            Shape::Text(text) => map.contains(text.pos) && text.galley.text().starts_with(char::is_numeric),
            _ => false,
        };
        user.harness.output().shapes.iter().filter(is_a_window).count()
    };
    user.pick(0, 0);
    user.menu("Solve", "Check the whole game");
    assert!(windows_of_the_ending(&mut user) > 0);
    user.drag(&[cell(30, 18)]);
    assert_eq!(windows_of_the_ending(&mut user), 0);
}

#[test]
fn each_request_for_a_run_takes_the_place_of_the_last() {
    let stage = stage_of(&course(floor, &[GOAL]).path(""), 1);
    let place = |column: i32, row: i32| Sight::place(0, Rect::new(column * 32, row * 32, 32, 32));
    let mut search = Search::new(stage.clone(), &Run::default(), 0);
    let mut ask = |sight: Sight| {
        let index = search.focus_on(sight.clone());
        let end = search.ticks + 30_000;
        while !search.has_reached(index) && search.ticks < end && search.round() {}
        search.run_to(index).and_then(|run| run.proven(&stage, &Purpose::Sight(sight)))
    };
    let goal = stage.sights.iter().find(|sight| sight.kind == talus_solver::Kind::Goal).unwrap();
    assert!(ask(place(50, 2)).is_none());
    assert!(ask(goal.clone()).is_some());
    assert!(ask(place(50, 2)).is_none());
    let mut furthest = 0;
    ask(place(20, 17)).unwrap().play(&stage, |_, state| {
        furthest = furthest.max(state.players()[0].body.position.x);
        true
    });
    assert!(furthest < 22 * 32, "it went on towards the earlier place, as far as {furthest}");
}

#[test]
fn the_overlay_follows_an_edit_and_show_me_gives_a_run_that_can_be_saved() {
    let home = course(|x, y| floor(x, y) || (x == 30 && y < 16), &[GOAL]);
    home.write("talus.toml", home.read("talus.toml") + "[rules]\nplayers = 1\n");
    let mut user = User::of(home);
    user.pick(0, 0);
    let beyond = cell(40, 18);
    let plain = user.color_at(beyond);
    user.key(Key::F2);
    let tinted = user.color_at(beyond);
    assert!(tinted[1] > plain[1], "{plain:?} {tinted:?}");

    user.drag(&[cell(30, 16), cell(30, 17)]);
    let dimmed = user.color_at(beyond);
    assert!(dimmed[1] < plain[1], "{plain:?} {dimmed:?}");
    user.hover(cell(40, 17));
    user.press(SHIFT, Key::F2);
    user.label_with("No run was found");

    user.press(CTRL, Key::Z);
    assert_eq!(user.color_at(beyond), tinted);
    user.menu("Solve", "Show me a run to the pointer");
    assert!(user.sees("Click in the map."));
    user.click("Show me a run to…");
    assert!(!user.sees("Click in the map."));
    user.click("Show me a run to…");
    user.drag(&[cell(40, 17)]);

    user.menu("Play", "Save the run as a playtest…");
    user.key(Key::Enter);
    succeed(&mut user.home.talus("test ."));
    let saved = std::fs::read_dir(user.home.path("playtests")).unwrap().next().unwrap().unwrap().path();
    let trace = succeed(user.home.talus("run . --trace --inputs").arg(saved));
    let end: Value = serde_json::from_str(trace.lines().last().unwrap()).unwrap();
    assert!((end["players"][0]["x"].as_f64().unwrap() - beyond[0]).abs() < 32.0, "{end}");

    user.click("Check the whole game");
    user.label_with("The ending was reached");
}

#[test]
fn show_me_works_while_the_tint_is_off() {
    let mut user = User::of(course(floor, &[GOAL]));
    user.menu("Solve", "Show me a run to the pointer");
    user.drag(&[cell(20, 17)]);
    user.label_with("Watch the last run plays it");
    assert!(!user.sees("Click in the map."));
}

#[test]
fn one_click_mends_a_playtest_that_an_edit_has_broken() {
    let home = course(floor, &[GOAL]);
    std::fs::create_dir_all(home.path("playtests")).unwrap();
    succeed(&mut home.talus("solve . --ticks 100000 -o playtests/walk.inputs"));
    let old = home.read("playtests/walk.inputs");
    let mut user = User::of(home);
    user.pick(0, 0);
    user.drag(&[cell(40, 15), cell(40, 17)]);
    user.press(CTRL, Key::S);
    assert_eq!(fail(&mut user.home.talus("test .")).0, 1);
    user.menu("View", "Problems");
    user.click("Mend walk.inputs");
    succeed(&mut user.home.talus("test ."));
    assert_eq!(user.home.read("playtests/walk.inputs.old"), old);
    let beginning =
        |text: &str| Vec::from_iter(text.lines().filter(|line| line.starts_with("@at")).take(3).map(String::from));
    assert_eq!(beginning(&user.home.read("playtests/walk.inputs")), beginning(&old));
}
