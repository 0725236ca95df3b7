//! The menus of a game of several levels, in its own words and with its own effects.

use crate::*;

/// Two levels for one player. In each a checkpoint comes before the exit.
fn two_levels() -> Content {
    let mut content = content();
    let exit = Entity { properties: Default::default(), ..entity(2, "level_exit", 300) };
    content.levels[0].entities = Arc::new(vec![entity(1, "checkpoint", 200), exit]);
    content.levels.push(Level { name: "two.tmx".into(), course: 1, ..content.levels[0].clone() });
    content.settings.menus.players = 1;
    content
}

impl Player {
    fn run_right(&mut self, ticks: u32) -> (usize, i32) {
        self.key("ArrowRight", true);
        self.wait(ticks);
        self.key("ArrowRight", false);
        let player = self.shell.seen(self.now).unwrap().0.players().remove(0);
        (player.level, player.body.position.x)
    }

    fn rows(&self) -> Vec<String> {
        let mut rows = self.shell.menu_text().unwrap();
        rows.pop();
        rows
    }

    /// The area of the text of the chosen row, which alone is golden.
    pub(crate) fn chosen_row(&self) -> Rect {
        let frame = self.shell.draw(self.now);
        let mut area = Rect::default();
        for command in &frame.scenes.last().unwrap().commands {
            if let Command::Sprite(Sprite { quad, tint: TextScreen::GOLD, .. }) = command {
                area = area.union(Rect::spanning(
                    quad.corner.to_pixels(),
                    (quad.corner + quad.across + quad.down).to_pixels(),
                ));
            }
        }
        area
    }
}

#[test]
fn the_level_select_has_the_levels_that_were_reached_with_their_best_times_which_outlast_starting_over() {
    let disk = Disk::default();
    let mut player = Player::of(&disk, two_levels());
    assert_eq!(player.rows(), ["Play", "Settings", "Quit"]);
    player.tap("Enter");
    assert_eq!(player.run_right(95).0, 1);

    let mut later = Player::of(&disk, two_levels());
    later.tap("ArrowDown Enter");
    assert_eq!(later.rows(), ["One: 0:01.50", "Two: -", "Back"]);
    later.tap("Enter");
    assert_eq!(later.run_right(1), (0, 100));
    later.tap("Escape ArrowUp ArrowUp Enter ArrowDown ArrowDown Enter ArrowDown Enter");
    let progress = progress_on(&disk, &two_levels());
    assert_eq!((progress.maps.len(), progress.best_time("one.tmx")), (0, Some(90)));
}

#[test]
fn a_restart_goes_to_the_start_of_the_current_level_and_not_to_its_checkpoint() {
    let mut player = Player::of(&Disk::default(), two_levels());
    player.tap("Enter");
    assert!(matches!(player.run_right(90 + 75), (1, 210..)));
    player.tap("Escape ArrowDown");
    assert_eq!(player.rows()[1], "Restart the level");
    player.tap("Enter");
    assert_eq!(player.run_right(1), (1, 100));
}

#[test]
fn after_the_last_level_a_press_leads_back_to_the_title() {
    let mut player = Player::of(&Disk::default(), two_levels());
    player.tap("Enter");
    player.run_right(200);
    player.tap("Space");
    assert!(player.shell.menu_text().is_none(), "a jump that was meant for the level does not");
    player.wait(200);
    player.tap("Space");
    assert_eq!(player.rows()[..2], ["Continue", "Levels"]);
}

#[test]
fn a_language_is_chosen_and_kept_and_falls_back_on_the_projects_own_wording() {
    let disk = Disk::default();
    let mut content = two_levels();
    let language = |name: &str, words: &[(&str, &str)]| Language {
        name: name.into(),
        words: words.iter().map(|(text, said)| ((*text).into(), (*said).into())).collect(),
    };
    Arc::make_mut(&mut content.media).languages =
        vec![language("English", &[("Play", "Begin"), ("Quit", "Leave")]), language("Polski", &[("Play", "Graj")])];
    let mut player = Player::of(&disk, content.clone());
    assert_eq!(player.rows(), ["Begin", "Settings", "Leave"]);
    player.tap("ArrowDown Enter ArrowRight");
    assert_eq!(player.rows()[0], "Language: < Polski >");
    assert_eq!(Player::of(&disk, content).rows(), ["Graj", "Settings", "Leave"]);
}

#[test]
fn a_hit_pauses_and_rumbles_unless_the_player_has_turned_that_off() {
    let felt = |keys: &str| {
        let mut content = two_levels();
        let saw = Entity { properties: [("damage".into(), Value::Integer(5))].into(), ..entity(1, "hazard", 84) };
        content.levels[0].entities = Arc::new(vec![saw]);
        content.settings.effects = Effects { hit_pause: 1, rumble: 1, ..Effects::DEFAULT };
        let mut player = Player::of(&Disk::default(), content);
        player.tap(keys);
        (player.wait(6), player.shell.take_rumble())
    };
    assert_eq!(felt("Enter"), (vec![100], 70));
    let (places, rumble) = felt("ArrowDown Enter ArrowUp ArrowUp ArrowUp Enter ArrowUp Enter Escape Enter");
    assert!(places != [100] && rumble == 0, "{places:?} {rumble}");
}

#[test]
fn every_row_of_every_menu_is_on_a_small_screen_and_clear_of_the_logo() {
    let mut content = content();
    (content.settings.camera.width, content.settings.camera.height) = (320, 180);
    let logo = Image::from_fn(Size::new(200, 60), |_| [255; 4]);
    let kind = WidgetKind::Picture(TileArt::still(logo.whole()));
    let widget =
        Widget { name: "logo".into(), anchor: 1, offset: Point::new(0, 10), zoom: 1, color: Color::WHITE, kind };
    Arc::make_mut(&mut content.media).screens.insert("title".into(), vec![widget]);
    let mut player = Player::of(&Disk::default(), content);
    for (keys, top) in [("ArrowDown", 70), ("ArrowUp ArrowUp ArrowUp Enter", 0), ("ArrowUp ArrowUp Enter", 0)] {
        player.tap(keys);
        for _ in player.rows() {
            let row = player.chosen_row();
            assert!(!row.is_empty() && Rect::new(0, top, 320, 180 - top).holds(row), "{row:?} of {:?}", player.rows());
            player.tap("ArrowDown");
        }
    }
}
