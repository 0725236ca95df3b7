//! A shell on a platform that is all in memory.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod controls;
mod edited_maps;
mod levels;
mod matches;
mod menus;
mod mixer;
mod platform;
mod saves;

use platform::{Board, Disk, Network};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;
use talus_game::Platformer;
use talus_shell::*;
use talus_sim::*;

const CELL: Size = Size::new(32, 32);

fn entity(id: u32, class: &str, x: i32) -> Entity {
    let properties = [("item".into(), Value::Text("dash".into()))].into();
    Entity { id, class: class.into(), area: Rect::new(x, 288, 32, 32), properties, ..Entity::default() }
}

/// A flat floor with a checkpoint and then an item, which earns an achievement.
fn content() -> Content {
    let full = Collider::new(Arc::new(Shape::from_fn(CELL, |_| true)));
    let cells = (0..100).map(|x| (CellPos::new(x, 10), Gid(1))).collect();
    let floor =
        SolidLayer { cells, colliders: Arc::new([(1, full)].into_iter().collect()), offset: Point::ZERO, plane: None };
    let level = Level {
        name: "one.tmx".into(),
        cell: CELL,
        bounds: Rect::new(0, 0, 3200, 352),
        solids: vec![floor],
        entities: Arc::new(vec![entity(1, "checkpoint", 200), entity(2, "item", 300)]),
        spawn: Point::new(100, 320),
        ..Level::default()
    };
    let earned_by = Feat::Item("dash".into());
    let achievements =
        vec![Achievement { id: "swift".into(), title: "Swift".into(), description: String::new(), earned_by }];
    Content {
        settings: Settings::new("Test".into(), PIXEL),
        levels: vec![level],
        media: Arc::new(Media { achievements, ..Media::default() }),
    }
}

fn saved_game(disk: &Disk, content: &Content) -> SavedGame {
    SavedGame::open(
        Store::new(Box::new(disk.clone())),
        Arc::new(content.clone()),
        Platformer.catalogue(),
        Box::new(|_| {}),
    )
}

/// What a game that starts now would go on from.
fn progress_on(disk: &Disk, content: &Content) -> Progress {
    Progress::clone(saved_game(disk, content).progress())
}

struct Player {
    shell: Shell,
    clipboard: Board,
    now: Duration,
    reported: Rc<RefCell<Vec<String>>>,
}

impl Player {
    fn new(disk: &Disk) -> Self {
        Self::of(disk, content())
    }

    fn of(disk: &Disk, content: Content) -> Self {
        Self::on(disk, content, &Network::default(), None)
    }

    fn on(disk: &Disk, content: Content, network: &Network, download: Option<Download>) -> Self {
        let clipboard = Board::default();
        let reported = Rc::new(RefCell::new(Vec::new()));
        let store = reported.clone();
        let platform = Platform {
            storage: Box::new(disk.clone()),
            speakers: None,
            clipboard: Box::new(clipboard.clone()),
            download,
            transport: Arc::new(network.clone()),
            on_achievement: Box::new(move |achievement| store.borrow_mut().push(achievement.id.clone())),
        };
        let program = Program { game: Arc::new(Platformer), content: Arc::new(content), build: "test", checksum: 0 };
        Self { shell: Shell::new(program, platform), clipboard, now: Duration::ZERO, reported }
    }

    fn key(&mut self, key: &str, is_down: bool) {
        self.shell.control(Change { device: Device::Keyboard, control: key.into(), is_down }, "");
    }

    fn tap(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.key(key, true);
            self.key(key, false);
        }
    }

    fn pad(&mut self, control: &str) {
        self.shell.gamepad(GamepadEvent::Change(Change {
            device: Device::Gamepad(1),
            control: control.into(),
            is_down: true,
        }));
    }

    /// Returns how far right each player then is.
    fn wait(&mut self, ticks: u32) -> Vec<i32> {
        for _ in 0..ticks {
            self.shell.update(self.now);
            self.now += Duration::from_secs(1) / TICKS_PER_SECOND;
        }
        let players = self.shell.seen(self.now).map(|(state, _)| state.players()).unwrap_or_default();
        players.iter().map(|player| player.body.position.x).collect()
    }

    /// Goes down to the row that begins so, from the first, and presses Enter.
    #[track_caller]
    fn choose(&mut self, beginning: &str) {
        let rows = self.shell.menu_text().unwrap();
        let index = rows.iter().position(|row| row.starts_with(beginning)).unwrap_or_else(|| panic!("{rows:?}"));
        self.tap(&format!("{}Enter", "ArrowDown ".repeat(index)));
    }

    /// The line at the bottom of the menu.
    fn note(&self) -> String {
        self.shell.menu_text().unwrap().pop().unwrap()
    }
}
