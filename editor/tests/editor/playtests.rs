//! Which playtests the editor replays after an edit.

use crate::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use talus_build::{Checker, GameCode, list_playtests};
use talus_game::Platformer;
use talus_sim::{Catalogue, CellPos, Content, Game, Gid, RestoreError, Start, State};
use talus_workbench::{Project, Workbench};

/// The built-in game, which counts its runs.
#[derive(Default)]
struct Counted(AtomicUsize);

impl Game for Counted {
    fn catalogue(&self) -> Catalogue {
        Platformer.catalogue()
    }

    fn start(&self, content: &Content, start: &Start) -> Box<dyn State> {
        self.0.fetch_add(1, Ordering::Relaxed);
        Platformer.start(content, start)
    }

    fn restore(&self, content: &Content, bytes: &[u8]) -> Result<Box<dyn State>, RestoreError> {
        Platformer.restore(content, bytes)
    }
}

#[test]
fn only_the_playtests_that_an_edit_can_affect_are_replayed() {
    let home = Home::blank();
    home.write("maps/far.tmx", home.read(MAP));
    home.write(
        "game.world",
        r#"{"maps":[{"fileName":"maps/level.tmx","x":0,"y":0},{"fileName":"maps/far.tmx","x":9000,"y":0}]}"#,
    );
    home.replace("talus.toml", MAP, "game.world");
    std::fs::create_dir(home.path("playtests")).unwrap();
    for name in ["level", "far"] {
        home.write(
            &format!("playtests/{name}.inputs"),
            format!("@map maps/{name}.tmx\n@goal 300 400 900 200\n200 right\n"),
        );
    }
    let mut bench =
        Workbench::open(Project::open(&home.path(""), Platformer.catalogue()).unwrap(), &Default::default());
    let game = Arc::new(Counted::default());
    let code = GameCode { game: game.clone(), is_built_in: true };
    let mut checker = Checker::default();
    // The count of runs that a check plays, and of those that fail.
    let mut check = |bench: &Workbench| {
        let playtests = list_playtests(&bench.project);
        let problems = checker.check(&mut bench.snapshot(), &code, Some(&bench.baked().unwrap().path), &playtests);
        (
            game.0.swap(0, Ordering::Relaxed),
            problems.iter().filter(|problem| problem.message.contains("playtest")).count(),
        )
    };
    assert_eq!(check(&bench), (2, 0));

    bench.open_map(&home.path("maps/far.tmx")).unwrap();
    assert_eq!(check(&bench), (0, 0));

    bench.change("Build a wall", |baked, edit| {
        let cells = edit.node(&baked.key(baked.map.layers[0].id())).unwrap().cells_mut(None);
        for y in 14..18 {
            cells.grid.set(CellPos::new(6, y), Gid(1));
        }
    });
    assert_eq!(check(&bench), (1, 1));
    assert_eq!(check(&bench), (0, 1));

    bench.commit(bench.project.set_scale(250).unwrap());
    assert_eq!(check(&bench), (2, 1));
}
