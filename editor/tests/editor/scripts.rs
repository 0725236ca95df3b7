//! Scripts in the window, in exports and online.

use crate::driver::*;
use crate::online::serve;
use crate::*;
use eframe::egui::{Event, Key};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

const TEXT: &str = "Text of the script";
const COUNTER: &str = "let count = 0;\nfn tick() {\n    count += 1;\n    if every(0.25) { print(count); }\n}\n";

/// A blank project with a script called `thing`, and one object of it near the spawn.
fn with_thing(source: &str) -> Home {
    let home = Home::blank();
    std::fs::create_dir(home.path("scripts")).unwrap();
    home.write("scripts/thing.rhai", source);
    home.add(r#"<object id="9" type="thing" x="200" y="544" width="32" height="32"/>"#);
    home
}

impl User {
    /// One letter at a time, as the indenting and the completion need it.
    fn type_letters(&mut self, text: &str) {
        for letter in text.chars() {
            match letter {
                '\n' => self.harness.key_press(Key::Enter),
                '\t' => self.harness.key_press(Key::Tab),
                _ => self.harness.event(Event::Text(letter.into())),
            }
            self.harness.run_steps(2);
        }
        self.settle();
    }

    fn script_text(&self) -> &str {
        &self.bench().configuration().scripts[0].text
    }
}

#[test]
fn a_new_script_is_placed_typed_with_completion_and_undone() {
    let mut user = User::new();
    user.menu("File", "New script…");
    user.click("Example charger");
    user.type_in("Name of the script", "rhino");
    user.click("Create");
    user.click("Place");
    user.drag(&[cell(10, 17)]);
    assert!(user.home.read("scripts/rhino.rhai").contains("while_charging") && user.sees("charge"));

    user.click(TEXT);
    user.press(CTRL, Key::A);
    user.type_letters("fn ti\twal\t4");
    user.key(Key::End);
    user.type_letters(";\nturn(1);");
    assert_eq!(user.script_text(), "fn tick() {\n    walk(4);\n    turn(1);\n}");
    assert!(user.sees("Line 3: this must be called as `turn()`"));
    user.press(CTRL, Key::S);
    assert_eq!(user.home.read("scripts/rhino.rhai"), user.script_text());

    user.press(CTRL, Key::A);
    user.key(Key::Tab);
    assert!(user.script_text().starts_with("    fn tick() {\n        walk"));
    user.click("Close the script");
    user.press(CTRL, Key::Z);
    user.press(CTRL, Key::Z);
    assert_eq!(user.script_text(), "fn tick() {\n    walk(4);\n}", "a step of undo is a line");
}

#[test]
fn variables_and_printed_lines_rewind_and_a_change_on_disk_keeps_them() {
    let mut user = User::of(with_thing(COUNTER));
    user.key(Key::F5);
    user.wait_until("it has printed twice", |user| user.sees("Go to tick 31"));
    user.click("Go to tick 16");
    user.click("Watch thing.rhai 9");
    assert!(user.sees("count") && user.sees("0.26") && !user.sees("Go to tick 31"));

    user.home.replace("scripts/thing.rhai", "+= 1", "+= 1000");
    user.wait_until("it is read", |user| user.script_text().contains("1000"));
    user.key(Key::F6);
    user.wait_until("it prints again", |user| user.sees("Go to tick 31"));
    assert!(user.sees("15016"));
}

#[test]
fn a_script_that_fails_is_named_and_fails_a_playtest_and_one_with_an_error_is_not_exported() {
    let home = with_thing("fn tick() {\n    print(1 / (timer - 0.5));\n}");
    home.write("run.inputs", "@goal 200 500 200 100\n60 right\n");
    let output = home.talus("run . --inputs run.inputs --trace").output().unwrap();
    assert_eq!(output.stdout.lines().count(), 60);
    assert!(
        String::from_utf8_lossy(&output.stderr).ends_with("thing.rhai:2: stopped at tick 31: it divides by zero\n")
    );
    std::fs::create_dir_all(home.path("playtests")).unwrap();
    home.write("playtests/run.inputs", home.read("run.inputs"));
    assert!(fail(&mut home.talus("test .")).1.contains("it divides by zero"));

    home.write("scripts/thing.rhai", "fn tick() { wlak(); }");
    assert!(fail(&mut home.talus("export . -o game.exe")).1.contains("thing.rhai:1"));
}

#[test]
fn scripts_give_the_same_hashes_in_an_export_and_for_one_who_joins_late_and_another_script_is_refused() {
    let source = "let name = \"\"; fn tick() { walk(60); name = `${random(0, 9)}`; if every(0.2) { turn(); spawn(\"gem\", x, y); } }";
    let home = with_thing(source);
    home.write("short.inputs", "40 right\n");
    home.write("long.inputs", "20 right\n100000\n");
    let (_server, address) = serve(&home, "--serve 127.0.0.1:0");
    let game = |arguments: &str| home.command(home.path("game.exe"), &format!("--headless --trace {arguments}"));
    let in_the_export = succeed(&mut game("--inputs short.inputs"));
    assert_eq!(in_the_export, succeed(&mut home.talus("run . --inputs short.inputs --trace")));

    let mut first =
        Running(game(&format!("--join {address} --inputs long.inputs")).stdout(Stdio::piped()).spawn().unwrap());
    let mut lines = BufReader::new(first.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.nth(40).unwrap();
    let late = succeed(&mut game(&format!("--join {address} --inputs short.inputs")));
    let last = late.lines().last().unwrap();
    assert!(lines.take(3000).any(|line| line == last));

    home.replace("scripts/thing.rhai", "60", "61");
    succeed(&mut home.talus("export . -o other.exe"));
    let arguments = format!("--headless --join {address} --inputs short.inputs");
    assert!(fail(&mut home.command(home.path("other.exe"), &arguments)).1.contains("the same project, unchanged"));
}

#[test]
fn an_example_brings_what_it_spawns_and_an_extension_wears_its_own_sprite() {
    let home = with_thing("extends(\"enemy\");");
    own_game::write_strip(home.path("red.png"), &[own_game::RED]);
    home.write("talus.toml", home.read("talus.toml") + "\n[sprites.thing]\nsprite = \"red.png\"\n");
    let mut user = User::of(home);
    user.menu("File", "New script…");
    user.click("Example bomb_dropper");
    user.click("Create");
    assert_eq!((user.bench().configuration().scripts.len(), user.bench().problems()), (3, vec![]));
    user.key(Key::F5);
    assert_eq!(user.colors_in_play(), [own_game::RED]);
}
