use super::super::menu::Row;
use super::super::storage::Storage;
use super::*;
use crate::Gamepads;
use crate::devices::VirtualGamepad;
use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use talus_sim::*;

/// A flat floor with a checkpoint and then an item, which earns an achievement.
fn content() -> Content {
    let cell = Size::new(32, 32);
    let full = Collider { shape: Arc::new(Shape::from_fn(cell, |_| true)), one_way: false, angle: None };
    let cells = (0..100).map(|x| (CellPos::new(x, 10), Gid(1))).collect();
    let floor =
        SolidLayer { cells, colliders: Arc::new([(1, full)].into_iter().collect()), offset: Point::ZERO, plane: None };
    let entity = |id, class: &str, x| {
        let properties = [("item".into(), Value::Text("dash".into()))].into();
        Entity { id, class: class.into(), area: Rect::new(x, 288, 32, 32), properties, art: None }
    };
    let (entities, bounds) =
        (Arc::new(vec![entity(1, "checkpoint", 200), entity(2, "item", 300)]), Rect::new(0, 0, 3200, 352));
    let level = Level { cell, bounds, solids: vec![floor], entities, spawn: Point::new(100, 320), ..Level::default() };
    let earned_by = Feat::Item("dash".into());
    let achievements =
        vec![Achievement { id: "swift".into(), title: "Swift".into(), description: String::new(), earned_by }];
    Content {
        settings: Settings::new("Test".into(), PIXEL),
        levels: vec![level],
        media: Arc::new(Media { achievements, ..Media::default() }),
    }
}

struct Player {
    shell: Shell,
    now: Duration,
    reported: Rc<RefCell<Vec<String>>>,
}

impl Player {
    fn new(folder: &Path) -> Self {
        let (content, reported) = (Arc::new(content()), Rc::new(RefCell::new(Vec::new())));
        let store = reported.clone();
        let hook = Box::new(move |achievement: &Achievement| store.borrow_mut().push(achievement.id.clone()));
        let keeper = Keeper::new(Storage::in_folder(Some(folder.into())), hook, &content);
        let program = Program { game: Arc::new(talus_game::Platformer), content, checksum: 0 };
        Self { shell: Shell::new(program, keeper, None), now: Duration::ZERO, reported }
    }

    fn key(&mut self, key: &str, is_down: bool) {
        self.shell.control(Change { device: Device::Keyboard, control: key.into(), is_down }, "");
    }

    fn tap(&mut self, keys: &str) {
        keys.split(' ').for_each(|key| [true, false].into_iter().for_each(|is_down| self.key(key, is_down)));
    }

    /// Returns how far right each player then is.
    fn wait(&mut self, ticks: u32) -> Vec<i32> {
        for _ in 0..ticks {
            self.shell.update(self.now);
            self.now += Duration::from_secs(1) / TICKS_PER_SECOND;
        }
        self.shell.seen(self.now).unwrap().0.players().iter().map(|player| player.body.position.x).collect()
    }
}

#[test]
fn a_gamepad_that_is_plugged_in_during_play_drives_the_second_player_and_pauses_when_pulled() {
    let folder = tempfile::tempdir().unwrap();
    let (mut player, mut gamepads) = (Player::new(folder.path()), Gamepads::open().unwrap());
    let mut poll = |player: &mut Player| gamepads.poll().into_iter().for_each(|event| player.shell.gamepad(event));
    player.tap("Enter Space");
    poll(&mut player);
    assert_eq!(player.wait(60), [100]);
    let gamepad = VirtualGamepad::plug_in();
    poll(&mut player);
    gamepad.set("StickRight", true);
    poll(&mut player);
    assert_eq!(player.wait(60), [100, 186]);
    drop(gamepad);
    poll(&mut player);
    assert!(player.shell.menu.is_some());

    let gamepad = VirtualGamepad::plug_in();
    poll(&mut player);
    gamepad.set("South", true);
    poll(&mut player);
    assert!(player.shell.menu.is_none());
}

#[test]
fn progress_and_achievements_are_there_after_a_crash_and_achievements_outlast_starting_over() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Player::new(folder.path());
    first.tap("Enter");
    first.key("ArrowRight", true);
    first.wait(130);
    assert_eq!(*first.reported.borrow(), ["swift"]);

    let mut second = Player::new(folder.path());
    second.tap("Enter");
    assert_eq!((second.wait(1), second.reported.borrow().len()), (vec![216], 1));
    second.tap("KeyC");
    assert!(second.wait(14)[0] > 340, "the dash was kept");

    let mut third = Player::new(folder.path());
    third.tap("ArrowUp ArrowUp ArrowUp Enter ArrowDown Enter Enter");
    assert_eq!(third.wait(1), [100]);
    let progress = Player::new(folder.path()).shell.keeper.progress;
    assert_eq!((progress.items.len(), progress.achievements.len()), (0, 1));
}

#[test]
fn a_guest_keeps_only_the_achievements_that_were_earned_while_they_played() {
    let folder = tempfile::tempdir().unwrap();
    let mut guest = Player::new(folder.path());
    let earned = Progress { achievements: ["swift".into(), "unknown".into()].into(), ..Progress::default() };
    guest.shell.keeper.keep_achievements(&earned, &earned, &content(), Duration::ZERO);
    assert!(guest.reported.borrow().is_empty());
    guest.shell.keeper.keep_achievements(&Progress::default(), &earned, &content(), Duration::ZERO);
    assert_eq!(Player::new(folder.path()).shell.keeper.progress.achievements, ["swift".into()].into());
}

#[test]
fn a_second_player_drops_in_on_a_match_and_the_first_keeps_their_place() {
    let folder = tempfile::tempdir().unwrap();
    let (mut player, began) = (Player::new(folder.path()), std::time::Instant::now());
    let terms = super::super::online::terms(&player.shell.program, "");
    player.shell.enter(Match::host(Some("127.0.0.1:0"), terms, 1, Start::default()).unwrap());
    let play_until = |player: &mut Player, has_happened: fn(&[i32]) -> bool| loop {
        assert!(began.elapsed() < Duration::from_secs(60) && player.shell.menu.is_none());
        std::thread::sleep(Duration::from_millis(5));
        player.shell.update(began.elapsed());
        let players = player.shell.seen(began.elapsed()).map(|(state, _)| state.players()).unwrap_or_default();
        let places = Vec::from_iter(players.iter().map(|player| player.body.position.x));
        if has_happened(&places) {
            break places;
        }
    };
    player.key("ArrowRight", true);
    play_until(&mut player, |places| matches!(places, [first] if *first >= 130));
    player.key("ArrowRight", false);
    player.key("KeyD", true);
    assert!(play_until(&mut player, |places| places.len() == 2)[0] >= 120);
    play_until(&mut player, |places| matches!(places, [first, second] if second > first));
}

#[test]
fn the_mouse_works_the_menus_and_escape_closes_the_map_before_it_pauses() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(folder.path());
    player.shell.point(Point::new(0, 60), true);
    player.shell.point(Point::new(250, 160), true);
    player.shell.point(Point::new(0, 160), true);
    assert_eq!(player.wait(1).len(), 2);
    player.tap("KeyM Escape");
    assert!(player.shell.menu.is_none() && !player.shell.controls.shows_map);
    player.tap("Escape");
    let volume = player.shell.preferences.music_volume;
    [0, 30, 30, 70].into_iter().for_each(|x| player.shell.point(Point::new(x, 160), true));
    assert_eq!(player.shell.preferences.music_volume, volume - 1 - 1 + 1);
}

#[test]
fn a_game_for_one_without_shooting_offers_no_controls_for_the_rest() {
    let rules = Rules { players: 1, shooting: 0, ..content().settings.rules };
    let mut menu = pages::controls(&rules, &Bindings::default(), Bindings::GAMEPADS, None);
    let entries = menu.rows.iter().filter_map(|row| {
        if let Row::Entry(name, controls, _) = row { Some(format!("{name}: {controls}")) } else { None }
    });
    assert_eq!(Vec::from_iter(entries.skip(4)), ["Jump: South", "Action: East, Right shoulder", "Map: Back"]);
    assert!(menu.press("ArrowLeft", "") == Some(Action::Show(Page::Controls(0))));
}

#[test]
fn a_rebound_key_and_a_volume_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Player::new(folder.path());
    first.tap("ArrowUp ArrowUp Enter ArrowLeft ArrowUp ArrowUp Enter ArrowDown ArrowDown Enter KeyL");
    let mut second = Player::new(folder.path());
    assert_eq!(second.shell.preferences.effects_volume, 7);
    second.tap("Enter");
    second.key("ArrowRight", true);
    assert_eq!(second.wait(60), [100]);
    second.key("KeyL", true);
    assert_eq!(second.wait(60), [186]);
}

#[test]
fn a_damaged_save_is_announced_on_the_title() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("save.json"), [0xff; 9]).unwrap();
    assert!(Player::new(folder.path()).shell.menu.unwrap().reason.starts_with("save.json is damaged. It is kept as"));
}

#[test]
fn a_save_or_settings_with_any_damage_still_lets_the_game_be_played() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Player::new(folder.path());
    first.tap("ArrowUp ArrowUp Enter ArrowLeft Escape Enter");
    first.key("ArrowRight", true);
    first.wait(130);
    let files = ["save.json", "settings.json"].map(|name| (name, std::fs::read(folder.path().join(name)).unwrap()));
    for seed in 0..400 {
        let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(seed));
        for (name, mut bytes) in files.clone() {
            let (at, text) =
                (random.usize(..bytes.len()), random.choice(["", "9", "4294967295", "-", "\"", "[]"]).unwrap());
            bytes.splice(at..=at, text.bytes());
            std::fs::write(folder.path().join(name), bytes).unwrap();
        }
        let mut player = Player::new(folder.path());
        player.shell.draw(Duration::ZERO);
        player.tap("Enter");
        assert_eq!(player.wait(3).len(), 1, "seed {seed}");
    }
}

/// As format 1 wrote them. They must always open.
#[test]
fn settings_of_format_1_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    let data = r#"{"effects_volume":3,"music_volume":0,"full_screen":true,"whole_pixels":false,"bindings":[{"right":["KeyL"]},{},{}]}"#;
    std::fs::write(folder.path().join("settings.json"), format!(r#"{{"format":1,"data":{data}}}"#)).unwrap();
    assert_eq!(serde_json::to_string(&Player::new(folder.path()).shell.preferences).unwrap(), data);
}
