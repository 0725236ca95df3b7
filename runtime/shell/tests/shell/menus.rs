//! The menus, and the runs that they lead to.

use crate::*;

const TO_THE_CONTROLS: &str = "ArrowUp ArrowUp Enter ArrowUp ArrowUp Enter";

#[test]
fn a_gamepad_that_is_used_during_play_drives_the_second_player_and_pauses_when_pulled() {
    let mut player = Player::new(&Disk::default());
    player.tap("Enter Space");
    assert_eq!(player.wait(60), [100]);
    player.pad("StickRight");
    assert_eq!(player.wait(60), [100, 186]);
    player.shell.gamepad(GamepadEvent::Unplugged(1));
    assert!(player.shell.menu_text().is_some());
    player.pad("South");
    assert!(player.shell.menu_text().is_none());
}

#[test]
fn a_game_without_the_focus_ignores_gamepads() {
    let mut player = Player::new(&Disk::default());
    player.shell.set_focus(false);
    player.pad("South");
    assert!(player.shell.menu_text().is_some());
    player.shell.set_focus(true);
    player.pad("South");
    player.shell.set_focus(false);
    player.pad("StickRight");
    assert_eq!(player.wait(60), [100]);
}

#[test]
fn a_second_player_drops_in_on_a_match_and_the_first_keeps_their_place() {
    let mut player = Player::new(&Disk::default());
    player.tap("ArrowDown ArrowDown Enter Enter Enter");
    player.key("ArrowRight", true);
    let before = player.wait(60);
    assert!(matches!(before[..], [first] if first > 130), "{before:?}");
    player.key("ArrowRight", false);
    player.key("KeyD", true);
    let after = player.wait(200);
    assert!(matches!(after[..], [first, second] if first >= before[0] && second > first), "{after:?}");
}

#[test]
fn the_mouse_works_the_menus_and_escape_closes_the_map_before_it_pauses() {
    let mut player = Player::new(&Disk::default());
    let second_row = |player: &mut Player| {
        player.tap("ArrowDown");
        let row = player.chosen_row();
        player.tap("ArrowUp");
        row
    };
    let row = second_row(&mut player);
    player.shell.point(Point::new(320, 10), true);
    player.shell.point(Point::new(10, row.centre().y), true);
    player.shell.point(row.centre(), true);
    assert_eq!(player.wait(1).len(), 2);
    player.tap("KeyM Escape");
    assert!(player.shell.menu_text().is_none() && !player.shell.seen(player.now).unwrap().1.shows_map);
    player.tap("Escape");
    let volume = player.shell.preferences().music_volume;
    let settings = second_row(&mut player);
    player.shell.point(settings.centre(), true);
    let music = second_row(&mut player);
    for x in [music.x, music.centre().x, music.right() - 4] {
        player.shell.point(Point::new(x, music.centre().y), true);
    }
    assert_eq!(player.shell.preferences().music_volume, volume - 1 - 1 + 1);
}

#[test]
fn a_game_for_one_without_shooting_offers_no_controls_for_the_rest() {
    let mut content = content();
    content.settings.menus.players = 1;
    content.settings.set(Platformer.catalogue().parameters.iter().find(|own| own.key == "shooting").unwrap(), 0);
    let mut player = Player::of(&Disk::default(), content);
    assert_eq!(player.note(), "Jump: Space    Action: C    Map: M");
    player.tap(TO_THE_CONTROLS);
    player.tap("ArrowLeft");
    let rows = player.shell.menu_text().unwrap();
    assert_eq!(rows[5..9], ["Jump: South", "Action: East, Right shoulder", "Map: Back", "Reset all controls"]);
}

#[test]
fn keys_are_named_by_what_the_layout_has_on_them() {
    let mut player = Player::new(&Disk::default());
    player.tap("ArrowDown");
    for (key, printed) in [("KeyM", ','), ("KeyZ", 'w'), ("Period", ':'), ("KeyC", 'с')] {
        player.shell.label_key(key, printed);
    }
    assert_eq!(player.note(), "Jump: Space    Shoot: X    Action: C    Map: Comma    Play both: Tab");
    player.tap("ArrowUp");
    player.tap(TO_THE_CONTROLS);
    assert_eq!(player.shell.menu_text().unwrap()[5], "Jump: Space, W, :");
}

#[test]
fn binding_a_key_that_is_in_use_swaps_the_two() {
    let mut player = Player::new(&Disk::default());
    player.tap(TO_THE_CONTROLS);
    player.tap("ArrowDown Enter KeyF");
    assert_eq!(player.shell.menu_text().unwrap()[1], "Left: F");
    player.tap("ArrowUp ArrowRight");
    assert_eq!(player.shell.menu_text().unwrap()[5], "Jump: Left");
}

#[test]
fn a_rebound_key_and_a_volume_are_kept() {
    let disk = Disk::default();
    Player::new(&disk).tap("ArrowUp ArrowUp Enter ArrowLeft ArrowUp ArrowUp Enter ArrowDown ArrowDown Enter KeyL");
    let mut second = Player::new(&disk);
    assert_eq!(second.shell.preferences().effects_volume, 7);
    second.tap("Enter");
    second.key("ArrowRight", true);
    assert_eq!(second.wait(60), [100]);
    second.key("KeyL", true);
    assert_eq!(second.wait(60), [186]);
}

/// As format 1 wrote them. They must always open.
#[test]
fn settings_of_format_1_open_whole() {
    let data = r#"{"effects_volume":3,"music_volume":0,"full_screen":true,"whole_pixels":false,"bindings":[{"right":["KeyL"]},{},{}]}"#;
    let mut player = Player::new(&Disk::with("settings.json", &format!(r#"{{"format":1,"data":{data}}}"#)));
    let Preferences { effects_volume, music_volume, full_screen, whole_pixels, .. } = *player.shell.preferences();
    assert_eq!((effects_volume, music_volume, full_screen, whole_pixels), (3, 0, true, false));
    player.tap("Enter");
    player.key("KeyL", true);
    assert_eq!(player.wait(60), [186]);
}
