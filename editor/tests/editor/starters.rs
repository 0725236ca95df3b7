//! The finished games that a new project can start from.

use crate::driver::*;
use crate::*;
use eframe::egui::Key;
use std::collections::BTreeSet;
use talus_game::Platformer;
use talus_sim::{Content, Game};
use talus_workbench::{Project, STARTERS};

fn copy_of(starter: &str) -> (Home, std::sync::Arc<Content>) {
    let home = Home::empty();
    succeed(talus().arg("new").arg(home.path("")).args(["--starter", starter]));
    let mut project = Project::open(&home.path(""), Platformer.catalogue()).unwrap();
    let start = project.start().unwrap();
    let content = project.checked_content(&start, &Default::default()).0.unwrap().content;
    (home, content)
}

#[test]
fn each_small_starter_has_no_problem_and_is_played_to_its_ending_though_restored_on_every_tick() {
    let mut cells = BTreeSet::new();
    for starter in ["precise", "classic", "momentum"] {
        let (home, content) = copy_of(starter);
        assert_eq!(succeed(&mut home.talus("check . --json")).trim(), "[]", "{starter}");
        succeed(&mut home.talus("test ."));
        assert_eq!((content.courses().count(), &*content.settings.preset), (3, starter));
        assert!(cells.insert(content.levels[0].cell.width));

        let inputs = home.path("playtests/whole-game.inputs");
        let script = talus_runtime::load_script(&inputs, &content, &Platformer.catalogue()).unwrap();
        let mut state = Platformer.start(&content, &script.start);
        let mut restored = state.fork();
        for inputs in script.inputs() {
            restored = Platformer.restore(&content, &restored.to_bytes()).unwrap();
            restored.update(&content, &inputs);
            state.update(&content, &inputs);
        }
        assert!(state.has_ended() && state.hash() == restored.hash(), "{starter}");
    }
}

#[test]
fn together_the_starters_use_every_class_and_every_ability() {
    let catalogue = Platformer.catalogue();
    let mut unused: BTreeSet<_> = catalogue.classes.iter().map(|class| class.name).chain(catalogue.abilities).collect();
    for (starter, _) in STARTERS {
        let (_, content) = copy_of(starter);
        let rules = talus_game::Rules::read(&content.settings);
        unused.retain(|name| rules.get("abilities", name) != Some(1));
        for level in &content.levels {
            let is_given = |name| level.entities_of("item").iter().any(|item| item.text("item") == name);
            unused.retain(|name| level.entities_of(name).is_empty() && !is_given(*name));
        }
    }
    assert_eq!(unused, BTreeSet::new());
}

#[test]
fn new_project_copies_the_starter_whose_picture_was_clicked_or_asks_for_the_kind_of_game() {
    let mut user = User::new();
    for (choice, title, preset) in
        [("Starter classic", "Pip's Orchard", "classic"), ("Kind precise", "second", "precise")]
    {
        let folder = user.home.0.path().join(if preset == "classic" { "first" } else { "second" });
        user.press(CTRL | SHIFT, Key::N);
        user.click(choice);
        user.type_in("Folder path", folder.to_str().unwrap());
        user.click("Create");
        user.wait_until("it is open", |user| user.bench().project.folder == folder);
        let settings = &user.bench().configuration().settings;
        assert_eq!((&*settings.title, &*settings.preset, settings.menus.players), (title, preset, 1));
    }
}
