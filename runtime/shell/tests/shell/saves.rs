//! The saved game through crashes, damage, full disks and other running copies.

use crate::*;

/// As format 1 wrote it. It must always open.
const SAVED: &str = r#"{"format":1,"data":{"checkpoint":["maps/caves.tmx",4],"items":["dash"],"signals":["boss"],
    "counts":{"gems":3},"achievements":["first"],"maps":{"maps/caves.tmx":{"objects":[9],"cells":[[7,{"y":2,"x":1}]]}}}}"#;

/// Takes the objects with these ids as gems, and writes at once.
fn collect(saved: &mut SavedGame, ids: &[u32]) {
    let mut progress = Progress::clone(saved.progress());
    progress.maps.entry("one.tmx".into()).or_default().objects.extend(ids);
    *progress.counts.entry("gems".into()).or_default() += ids.len() as u32;
    saved.keep(Arc::new(progress), Duration::ZERO);
    saved.write();
}

#[test]
fn a_save_of_format_1_opens_whole_and_keeps_the_maps_that_the_game_lacks() {
    let disk = Disk::with("save.json", &format!("\u{feff}{SAVED}\r\n"));
    collect(&mut saved_game(&disk, &content()), &[1]);
    let progress = progress_on(&disk, &content());
    let caves = MapProgress { objects: [9].into(), cells: [(7, CellPos::new(1, 2))].into() };
    assert_eq!((progress.count("gems"), &progress.maps["maps/caves.tmx"]), (4, &caves));
    assert_eq!(progress.checkpoint, Some(("maps/caves.tmx".into(), 4)));
    let names = [progress.items, progress.signals, progress.achievements].map(Vec::from_iter);
    assert_eq!(names, [["dash"], ["boss"], ["first"]]);
}

#[test]
fn a_save_that_is_cut_short_or_too_new_is_set_aside_and_announced() {
    let cut = (0..SAVED.len()).step_by(7).map(|length| (SAVED[..length].to_owned(), "is damaged"));
    let newer = (SAVED.replace("\"format\":1", "\"format\":2"), "is from a newer version of the game");
    for (text, cause) in cut.chain([newer]) {
        let disk = Disk::with("save.json", &text);
        let mut player = Player::new(&disk);
        let message = format!("save.json {cause}. It is kept as aside");
        assert_eq!((player.note(), player.shell.take_log()), (message.clone(), vec![message]));
        assert_eq!(disk.text("aside"), text);
    }
}

#[test]
fn progress_and_achievements_are_there_after_a_crash_and_achievements_outlast_starting_over() {
    let disk = Disk::default();
    let mut first = Player::new(&disk);
    first.tap("Enter");
    first.key("ArrowRight", true);
    first.wait(130);
    assert_eq!(*first.reported.borrow(), ["swift"]);

    let mut second = Player::new(&disk);
    second.tap("Enter");
    assert_eq!((second.wait(1), second.reported.borrow().len()), (vec![216], 1));
    second.tap("KeyC");
    assert!(second.wait(14)[0] > 340, "the dash was kept");

    let mut third = Player::new(&disk);
    third.tap("ArrowUp ArrowUp ArrowUp Enter ArrowDown Enter Enter");
    assert_eq!(third.wait(1), [100]);
    let progress = progress_on(&disk, &content());
    assert_eq!((progress.items.len(), progress.achievements.len()), (0, 1));
}

#[test]
fn only_the_values_that_a_game_declares_as_lasting_outlast_starting_over() {
    let disk = Disk::default();
    let saved = vec![SavedField { name: "best", is_lasting: true }, SavedField { name: "score", is_lasting: false }];
    let catalogue = Catalogue { saved, ..Catalogue::default() };
    let mut game =
        SavedGame::open(Store::new(Box::new(disk.clone())), Arc::new(content()), catalogue, Box::new(|_| {}));
    let best = ("best".to_owned(), Saved::Integer(71));
    let values = [best.clone(), ("score".into(), Saved::Text("high".into()))].into();
    game.keep(Arc::new(Progress { values, ..Progress::default() }), Duration::ZERO);
    game.write();
    assert_eq!(progress_on(&disk, &content()).values.len(), 2);
    game.start_over();
    assert_eq!(progress_on(&disk, &content()).values, [best].into());
}

#[test]
fn two_running_copies_keep_each_others_progress_and_count_a_gem_once() {
    let disk = Disk::default();
    let [mut first, mut second] = [(); 2].map(|()| saved_game(&disk, &content()));
    collect(&mut first, &[10, 11]);
    collect(&mut second, &[11, 12, 13]);
    collect(&mut first, &[13, 14]);
    collect(&mut second, &[15]);
    let progress = progress_on(&disk, &content());
    assert_eq!((progress.count("gems"), &progress.maps["one.tmx"].objects), (6, &(10..=15).collect()));

    first.start_over();
    collect(&mut second, &[16]);
    let progress = progress_on(&disk, &content());
    assert_eq!((progress.count("gems"), &progress.maps["one.tmx"].objects), (1, &[16].into()));
}

#[test]
fn a_save_that_fails_is_announced_and_tried_again_also_from_the_title() {
    let disk = Disk::default();
    disk.is_full.set(true);
    let mut player = Player::new(&disk);
    player.tap("Enter");
    player.key("ArrowRight", true);
    player.wait(130);
    player.tap("Escape");
    assert!(player.note().starts_with("save.json cannot be written"));
    player.tap("ArrowUp ArrowUp Enter");
    assert!(player.wait(200).is_empty() && disk.files.borrow().is_empty());
    disk.is_full.set(false);
    player.wait(130);
    assert_eq!(progress_on(&disk, &content()).items, ["dash".into()].into());
}

#[test]
fn a_guest_keeps_only_the_achievements_that_were_earned_while_they_played() {
    let disk = Disk::default();
    let mut guest = saved_game(&disk, &content());
    let earned = Progress { achievements: ["swift".into(), "unknown".into()].into(), ..Progress::default() };
    guest.keep_achievements(&earned, &earned, Duration::ZERO);
    assert!(disk.files.borrow().is_empty());
    guest.keep_achievements(&Progress::default(), &earned, Duration::ZERO);
    assert_eq!(progress_on(&disk, &content()).achievements, ["swift".into()].into());
}

#[test]
fn a_save_or_settings_with_any_damage_still_lets_the_game_be_played() {
    let disk = Disk::default();
    let mut first = Player::new(&disk);
    first.tap("ArrowUp ArrowUp Enter ArrowLeft Escape ArrowDown ArrowDown Enter");
    first.key("ArrowRight", true);
    first.wait(130);
    assert_eq!(disk.files.borrow().len(), 2);
    for seed in 0..400 {
        let damaged = Disk::default();
        let mut random = fastrand::Rng::with_seed(seed);
        for (name, mut text) in disk.files.borrow().clone() {
            let at = random.usize(..text.len());
            text.replace_range(at..=at, random.choice(["", "9", "4294967295", "2147483647", "-", "\"", "[]"]).unwrap());
            damaged.files.borrow_mut().insert(name, text);
        }
        let mut player = Player::new(&damaged);
        player.shell.draw(Duration::ZERO);
        player.tap("Enter");
        assert_eq!(player.wait(3).len(), 1, "seed {seed}");
    }
}
