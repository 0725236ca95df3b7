//! Designing while playing: live edits, the timeline, the trail and playtests.

use crate::driver::*;
use crate::*;
use eframe::egui::{Key, Modifiers};
use talus_sim::{Buttons, Point};
use talus_workbench::{Mark, Trail, jump_arcs};

impl User {
    fn trail(&self) -> Trail {
        self.harness.state().trail().unwrap()
    }

    fn trail_end(&self) -> Point {
        self.trail().ticks.last().unwrap()[0].position
    }

    /// Runs right from the spawn for two seconds, with one jump, and stops playing.
    fn make_a_run(&mut self) {
        self.key(Key::F5);
        self.hold(Key::Space, 3);
        self.hold(Key::ArrowRight, 120);
        self.key(Key::Escape);
    }

    fn paint_a_wall(&mut self, x: i32) {
        self.pick(0, 0);
        self.drag(&[cell(x, 14), cell(x, 17)]);
    }
}

#[test]
fn play_starts_at_the_pointer_with_the_chosen_items() {
    let mut user = User::new();
    user.menu("Play", "Items to start with…");
    user.click("dash");
    user.click("Use these");
    user.hover([800.0, 560.0]);
    user.press(SHIFT, Key::F5);
    user.hold(Key::C, 14);
    assert!((935..950).contains(&user.player(0).body.position.x));
}

#[test]
fn edits_here_and_on_disk_are_in_the_running_game_and_scrubbing_across_them_gives_the_first_hashes() {
    let mut user = User::new();
    let original = user.home.read(MAP);
    user.key(Key::F5);
    user.key(Key::F4);
    let mut hashes = std::collections::BTreeMap::new();
    let mut run = |user: &mut User, key| {
        user.harness.key_down(key);
        for _ in 0..90 {
            user.harness.step();
            hashes.insert(user.timeline().tick(), user.timeline().state().hash());
        }
        user.harness.key_up(key);
        user.player(0).body.position
    };
    user.paint_a_wall(6);
    assert_eq!(run(&mut user, Key::ArrowRight), Point::new(181, 556));
    user.drag(&[cell(5, 17)]);
    assert_eq!(run(&mut user, Key::ArrowUp), Point::new(150, 556), "a buried player is moved out");
    user.press(CTRL, Key::Z);
    user.press(CTRL, Key::Z);
    assert!(run(&mut user, Key::ArrowRight).x > 300);
    user.home.write("talus.toml", user.home.read("talus.toml") + "[movement]\ntop_speed = 0\nfriction = 4096\n");
    user.wait_until("the tuning is in", |user| {
        user.player(0).body.ground_speed == 0 && user.bench().configuration().settings.movement.top_speed == 0
    });
    assert_eq!(run(&mut user, Key::ArrowRight), run(&mut user, Key::ArrowLeft));

    user.key(Key::F6);
    let mut compared = 0;
    for share in [0.9, 0.05, 0.6, 0.2, 0.4, 0.75, 0.3, 0.12] {
        user.drag_in("Timeline", &[[share, 0.5]]);
        for key in [Key::F7, Key::F7, Key::F8] {
            user.key(key);
            compared += hashes
                .get(&user.timeline().tick())
                .inspect(|hash| assert_eq!(**hash, user.timeline().state().hash()))
                .iter()
                .count();
        }
    }
    assert!(compared >= 6, "{compared}");
    assert_eq!((user.bench().unsaved().len(), user.home.read(MAP)), (0, original));
}

#[test]
fn the_map_view_goes_to_the_player_when_paused_and_scrubbing_too() {
    let mut user = User::new();
    user.key(Key::F5);
    user.hold(Key::ArrowRight, 240);
    user.key(Key::F6);
    user.key(Key::F4);
    user.zoom_in_on([600.0, 100.0]);
    let is_in_view = |user: &mut User| {
        let Point { x, y } = user.player(0).body.position;
        user.area_of("Map").contains(user.place_of([x.into(), y.into()]))
    };
    assert!(!is_in_view(&mut user), "the user may look elsewhere");
    user.key(Key::F7);
    assert!(is_in_view(&mut user));
    user.drag_in("Timeline", &[[0.05, 0.5]]);
    assert!(is_in_view(&mut user));
}

#[test]
fn the_timeline_pauses_steps_slows_and_is_taken_over() {
    let mut user = User::new();
    user.key(Key::F5);
    user.hold(Key::ArrowRight, 200);
    user.click("Pause or go on");
    let end = user.timeline().tick();
    user.harness.run_steps(20);
    user.click("Step on");
    assert_eq!(user.timeline().tick(), end + 1);
    user.click("Step back");
    user.click("Step back");
    assert_eq!((user.timeline().tick(), *user.timeline().span().end()), (end - 1, end + 1));

    user.drag_in("Timeline", &[[0.3, 0.5]]);
    let tick = user.timeline().tick();
    let x = user.player(0).body.position.x;
    user.key(Key::F6);
    user.harness.run_steps(20);
    assert!(user.player(0).body.position.x > x + 50 && *user.timeline().span().end() == end + 1, "it replays");
    user.hold(Key::ArrowLeft, 10);
    assert!(user.timeline().is_at_end() && user.timeline().tick() < tick + 60, "a key takes over");

    user.key(Key::F9);
    user.key(Key::F9);
    let tick = user.timeline().tick();
    user.harness.run_steps(80);
    assert!((19..=21).contains(&(user.timeline().tick() - tick)));
}

#[test]
fn the_trail_marks_jumps_and_deaths_and_bends_while_the_brush_is_still_down() {
    let mut user = User::new();
    user.make_a_run();
    let free = user.trail_end();
    let marks = |user: &User| {
        Vec::from_iter(user.trail().ticks.iter().map(|steps| steps[0].mark).filter(|mark| *mark != Mark::None))
    };
    assert!(free.x > 450 && marks(&user) == [Mark::Jump]);
    let on_the_trail = user.color_at([400.0, 556.5]);
    assert!(on_the_trail[0] > 200 && on_the_trail[2] < 160, "{on_the_trail:?}");

    user.pick(0, 0);
    let place = user.place_of(cell(12, 17));
    user.harness.hover_at(place);
    user.settle();
    assert_eq!(user.trail_end(), free, "hovering is no edit");
    let button = |pressed| eframe::egui::Event::PointerButton {
        pos: place,
        button: eframe::egui::PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    user.harness.event(button(true));
    user.settle();
    assert_eq!((user.trail_end().x, user.steps_done()), (373, 0));
    user.harness.event(button(false));
    user.press(CTRL, Key::Z);
    assert_eq!(user.trail_end(), free);

    user.key(Key::E);
    for row in 18..20 {
        user.drag(&[cell(2, row), cell(5, row)]);
    }
    assert!(marks(&user).contains(&Mark::Death));
    user.menu("Play", "Clear the trail");
    assert!(user.harness.state().trail().is_none());
}

fn arcs_from(user: &User, x: i32) -> Vec<talus_workbench::JumpArc> {
    let baked = user.baked();
    jump_arcs(&baked.level, &baked.schema().catalogue, &user.bench().configuration().settings, Point::new(x, 560))
}

#[test]
fn a_jump_arc_is_thrown_by_a_spring_and_lands_on_a_platform_as_the_game_does() {
    let home = Home::blank();
    home.add(r#"<object id="5" type="spring" x="864" y="560" width="96" height="16"/>"#);
    let still = r#"<properties><property name="travel_x" type="int" value="0"/></properties>"#;
    home.add(&format!(r#"<object id="6" type="platform" x="1000" y="416" width="400" height="16">{still}</object>"#));
    home.write("jump.inputs", "@start 800 576\n200 right jump\n");
    let trace = succeed(&mut home.talus("run . --inputs jump.inputs --trace"));
    let arc = arcs_from(&User::of(home), 800).remove(2);
    let landed: serde_json::Value = serde_json::from_str(trace.lines().nth(arc.feet.len() - 1).unwrap()).unwrap();
    let end = *arc.feet.last().unwrap();
    assert_eq!((end.x, end.y), (landed["players"][0]["x"].as_f64().unwrap().round() as i32, 416));
}

#[test]
fn jump_arcs_are_the_jumps_that_the_game_makes() {
    let mut user = User::new();
    let arcs = arcs_from(&user, 800);
    let landings: Vec<_> = arcs.iter().map(|arc| arc.feet.last().unwrap().x - 800).collect();
    user.home.write("jump.inputs", "@start 800 576\n62 right jump\n");
    let trace = succeed(&mut user.home.talus("run . --inputs jump.inputs --trace"));
    let standing = serde_json::from_str::<serde_json::Value>(trace.lines().last().unwrap()).unwrap()["players"][0]["x"]
        .as_f64()
        .unwrap()
        - 800.0;
    assert_eq!(landings, [-standing.round() as i32, -342, standing.round() as i32, 342]);
    user.hover([800.0, 500.0]);
    let landing = [800.5 + 342.0, 576.5];
    let plain = user.color_at(landing);
    user.key(Key::J);
    assert_ne!(user.color_at(landing), plain);
}

#[test]
fn one_player_is_recorded_and_the_other_is_played_beside_them() {
    let mut user = User::new();
    user.make_a_run();
    let recorded = user.trail().ticks;
    user.press(CTRL | SHIFT, Key::F5);
    user.hold(Key::ArrowLeft, 100);
    assert_eq!(user.player(0).body.position, recorded[user.timeline().tick() as usize - 1][0].position);
    assert!(user.player(1).body.position.x < 20);

    user.press(CTRL | SHIFT, Key::F5);
    user.harness.run_steps(50);
    assert_eq!(
        user.timeline().inputs()[40].0[..2],
        [Some(Buttons::NONE), Some(Buttons::LEFT)],
        "the next take replaces the first"
    );
}

#[test]
fn a_saved_run_is_a_test_that_says_which_edit_broke_it_and_where() {
    let mut user = User::new();
    user.make_a_run();
    user.menu("Play", "Save the run as a playtest…");
    user.click("Save the playtest");
    assert!(user.home.read("playtests/level.inputs").starts_with("@map maps/level.tmx\n@goal "));
    assert_eq!(succeed(&mut user.home.talus("test .")), "playtests/level.inputs: passed\n");

    user.menu("Play", "Clear the trail");
    user.paint_a_wall(9);
    user.click("1 problem");
    let verdict = "this playtest fails: at 0:01.5, player 1 is in maps/level.tmx, at 277, 556 instead of";
    let label = user.label_with(verdict);
    user.click(&label);
    assert!((user.place_of([277.0, 556.0]) - user.area_of("Map").center()).length() < 2.0 && user.trail_end().x == 277);
    user.press(CTRL, Key::S);
    let (code, said) = fail(&mut user.home.talus("test ."));
    assert!(code == 1 && said.contains(verdict), "{said}");
    user.press(CTRL, Key::Z);
    assert!(user.sees("No problems"));
}

#[test]
fn the_profiler_shows_times_draw_calls_and_memory() {
    let mut user = User::new();
    user.menu("Play", "Profiler");
    user.key(Key::F5);
    user.harness.run_steps(50);
    assert!(
        ["One tick", "Moving solids", "Enemies", "Renderer", "MB in memory, 3 keyframes"]
            .iter()
            .all(|text| user.sees(text))
    );
    assert!(user.label_with("draw calls").split(' ').next().unwrap().parse::<u32>().unwrap() > 1);
}
