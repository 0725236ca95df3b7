//! From keys and gamepads to buttons.

use crate::*;
use talus_game::SHOOT;

fn controls() -> Controls {
    Controls::new(&Platformer.catalogue())
}

fn press(controls: &mut Controls, device: Device, control: &str) {
    controls.apply(Change { device, control: control.into(), is_down: true });
}

#[test]
fn a_gamepad_takes_the_seat_that_is_free_and_gives_it_up_when_unplugged() {
    let mut controls = controls();
    press(&mut controls, Device::Keyboard, "ArrowLeft");
    assert!(!controls.wants_two());
    press(&mut controls, Device::Gamepad(7), "South");
    assert_eq!((controls.wants_two(), controls.take(2)), (true, [Buttons::LEFT, Buttons::JUMP]));
    controls.unplug(7);
    assert_eq!(controls.take(2), [Buttons::LEFT, Buttons::NONE]);

    let mut controls = controls.unused();
    press(&mut controls, Device::Gamepad(7), "South");
    press(&mut controls, Device::Gamepad(8), "StickUp");
    controls.unplug(7);
    controls.take(2);
    press(&mut controls, Device::Gamepad(9), "West");
    assert_eq!(controls.take(2), [SHOOT, Buttons::UP]);
}

#[test]
fn tab_hands_the_keys_to_the_other_player_once_for_each_press() {
    let mut controls = controls();
    for key in ["ArrowRight", "Tab", "Tab"] {
        press(&mut controls, Device::Keyboard, key);
    }
    assert_eq!(
        (controls.view(&[4, 5], 0).local_players, controls.take(2)),
        (&[5][..], [Buttons::NONE, Buttons::RIGHT])
    );
}

#[test]
fn a_button_that_a_game_declares_gets_its_free_keys_and_its_word_in_inputs_files() {
    let mut catalogue = Platformer.catalogue();
    let mut controls = Controls::new(&catalogue);
    catalogue.buttons.push(Button { name: "hook", controls: ["KeyX KeyV", "", ""], needs: None });
    controls.follow(&catalogue);
    press(&mut controls, Device::Keyboard, "KeyX");
    assert_eq!(controls.take(1)[0], SHOOT);
    press(&mut controls, Device::Keyboard, "KeyV");
    assert_eq!(controls.take(1)[0], SHOOT | Buttons::declared(2));

    let script = Script::parse("3 Hook left", &content(), &catalogue).unwrap();
    assert_eq!(script.to_text(&content(), &catalogue), "@map one.tmx\n3 left hook\n");
}
