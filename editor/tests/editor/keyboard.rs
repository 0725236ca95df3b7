//! Working by keys, on other layouts, and in slow frames.

use crate::driver::*;
use crate::*;
use eframe::egui::{Event, Key, Modifiers, PointerButton};
use talus_workbench::Tool;

fn key_at(key: Key, physical_key: Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key { key, physical_key: Some(physical_key), pressed, repeat: false, modifiers })
}

fn with_a_selected(class: &str) -> User {
    let home = Home::blank();
    home.add(&format!(r#"<object id="5" type="{class}" x="300" y="300" width="64" height="32" rotation="10"/>"#));
    let mut user = User::of(home);
    user.key(Key::O);
    user.drag(&[[330.0, 320.0]]);
    user
}

#[test]
fn tab_goes_down_a_column_of_numbers_even_within_one_frame() {
    let mut user = with_a_selected("timed_block");
    user.click("head_start");
    user.press(CTRL, Key::A);
    let typed = ["11", "22", "33"]
        .map(|text| [vec![Event::Text(text.into())], key_at(Key::Tab, Key::Tab, Modifiers::NONE).into()].concat());
    user.at_once(typed.concat());
    let level = &user.baked().level;
    assert_eq!(
        ["head_start", "off_ticks", "on_ticks"].map(|name| level.entities_of("timed_block")[0].integer(name)),
        [11, 22, 33]
    );
}

#[test]
fn enter_answers_a_question_and_escape_in_a_list_leaves_its_dialog_open() {
    let mut user = User::new();
    user.press(CTRL, Key::E);
    user.click("System");
    user.key(Key::Escape);
    assert!(user.sees("Export the game") && !user.sees("macOS"));
    user.key(Key::Enter);
    user.wait_until("it is exported", |user| user.sees("Exported"));
    assert_eq!(user.home.read("export/.gitignore"), "*\n");
    user.click("Close");

    user.pick(0, 0);
    user.drag(&[cell(5, 5)]);
    let old = user.home.read(MAP);
    user.menu("File", "Close project");
    user.harness.run_steps(20);
    user.key(Key::Enter);
    assert!(user.home.read(MAP) != old && user.harness.state().workbench().is_none());
}

#[test]
fn menus_panels_and_lists_are_reached_by_keys() {
    let mut user = User::new();
    for key in [Key::F10, Key::ArrowRight, Key::ArrowRight, Key::ArrowDown, Key::ArrowDown, Key::Enter] {
        user.key(key);
    }
    assert_eq!((user.bench().toolbox.tool, user.sees("Tools: Fill")), (Tool::Eraser, false));

    user.press(CTRL, Key::F6);
    for key in [Key::ArrowDown, Key::ArrowDown, Key::Enter] {
        user.key(key);
    }
    let layer = user.bench().tab().unwrap().selection.layer.unwrap();
    assert_eq!(user.baked().map.layer(layer).unwrap().name(), "Things");

    user.click("Blend");
    for key in [Key::ArrowDown, Key::ArrowDown, Key::Enter] {
        user.key(key);
    }
    assert_eq!(user.baked().map.layer(layer).unwrap().node.get("mode"), Some("add"));
}

#[test]
fn on_a_german_layout_the_games_keys_stay_the_games_and_a_shifted_sign_works() {
    let mut user = with_a_selected("crate");
    let fitted = user.place_of(cell(0, 0));
    user.zoom_in_on(cell(9, 9));
    user.at_once(key_at(Key::Slash, Key::Num7, SHIFT));
    assert_eq!(user.place_of(cell(0, 0)), fitted);
    user.key(Key::F5);
    user.key(Key::F4);
    user.at_once(key_at(Key::Y, Key::Z, Modifiers::NONE));
    assert_eq!(user.steps_done(), 0);
}

#[test]
fn two_quick_strokes_in_one_frame_change_every_column_that_they_cross() {
    let mut user = User::new();
    user.pick(0, 0);
    let area = user.area_of("Shape");
    let stroke = |from: f32, to: f32, height: f32| {
        let [from, to] = [from, to].map(|share| area.lerp_inside([share, height]));
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        [Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)]
    };
    user.at_once([stroke(0.01, 0.4, 0.26), stroke(0.6, 0.99, 0.51)].concat());
    assert_eq!(
        ([2, 11, 16, 21, 30].map(|x| user.surface(x).unwrap() - 576), user.steps_done()),
        ([8, 8, 0, 16, 16], 2)
    );
}
