use crate::driver::*;
use crate::*;
use eframe::egui::{self, Event, Key};

fn with_an_edit() -> User {
    let mut user = User::new();
    user.pick(1, 1);
    user.drag(&[cell(0, 0)]);
    user
}

#[test]
fn the_welcome_screen_offers_the_sample_a_blank_project_and_adoption() {
    let mut user = User::at(Home::blank(), None);
    user.click("Open the sample");
    assert_eq!(user.bench().configuration().settings.title, "Highland");
    user.menu("File", "Close project");
    user.click("New project…");
    user.type_in("Cell width", "16");
    user.type_in("Cell height", "16");
    user.click("Create");
    assert_eq!((user.surface(9), user.bench().configuration().settings.scale), (Some(288), 128));

    std::fs::remove_file(user.home.path("talus.toml")).unwrap();
    user.press(CTRL | SHIFT, Key::N);
    user.type_in("Folder path", "game");
    user.click("Create");
    assert!(user.sees("this folder is not empty"));
    user.click("Cancel");
    user.press(CTRL, Key::O);
    user.type_in(
        "A project's folder, a map, a world or an LDtk project path",
        &user.home.path("").display().to_string(),
    );
    user.click("Open it");
    assert_eq!(user.baked().path, user.home.path(MAP));
    user.menu("File", "Close project");
    user.click("talus-sample");
    assert_eq!(user.bench().configuration().settings.title, "Highland");
}

#[test]
fn a_large_map_is_saved_and_reloaded_by_jobs() {
    let home = Home::blank();
    home.replace(MAP, "</map>", &format!("<!--{}--></map>", " ".repeat(3 << 20)));
    let mut user = User::of(home);
    user.pick(0, 0);
    user.drag(&[cell(5, 5)]);
    let before = user.home.read(MAP);
    assert!(user.bench().is_slow_to_save());
    user.press(CTRL, Key::S);
    assert!(user.bench().unsaved().is_empty() && user.home.read(MAP) != before);
    user.home.replace(MAP, "\n0,0,", "\n0,7,");
    assert!(user.bench().is_slow_to_reload(&[user.home.path(MAP)].into()));
    user.wait_until("it is reloaded", |user| user.row(0, 0..2) == [0, 7]);
}

#[test]
fn closing_with_unsaved_work_asks() {
    let mut user = with_an_edit();
    let original = user.home.read(MAP);
    user.harness
        .input_mut()
        .viewports
        .entry(egui::ViewportId::ROOT)
        .or_default()
        .events
        .push(egui::ViewportEvent::Close);
    user.harness.step();
    assert!(
        user.harness.output().viewport_output[&egui::ViewportId::ROOT]
            .commands
            .contains(&egui::ViewportCommand::CancelClose)
    );
    user.settle();
    assert!(user.sees("There are unsaved changes to level.tmx."));
    user.click("Cancel");
    assert_eq!((user.bench().unsaved().len(), user.home.read(MAP)), (1, original.clone()));
    user.menu("File", "Close project");
    user.click("Save and go on");
    assert!(user.sees("Open the sample") && user.home.read(MAP) != original);
}

#[test]
fn an_outside_change_shows_by_itself_and_a_conflict_asks() {
    let mut user = with_an_edit();
    user.home.replace(MAP, "\n0,0,", "\n0,7,");
    user.wait_until("the change is merged", |user| user.row(0, 0..2) == [2, 7]);
    user.home.replace(MAP, "\n0,7,", "\n9,7,");
    user.wait_until("it asks", |user| user.sees("cell 0,0"));
    user.click("Take theirs at layer \"Ground\", cell 0,0 in maps/level.tmx");
    assert_eq!((user.row(0, 0..2), user.bench().unsaved().len()), (vec![9, 7], 0));
}

#[test]
fn a_wider_image_brings_an_offer_to_renumber() {
    let mut user = User::new();
    user.pick(9, 9);
    user.drag(&[cell(0, 0)]);
    image::RgbaImage::new(320, 224).save(user.home.path("tilesets/blockout.png")).unwrap();
    user.wait_until("it asks", |user| user.sees("now has 10 columns of tiles, not 8"));
    user.click("Renumber");
    assert_eq!((user.row(0, 0..1), user.surface(31)), (vec![12], Some(0)));
}

#[test]
fn maps_are_arranged_in_a_world_and_opened_from_it() {
    let mut user = User::new();
    user.press(CTRL, Key::N);
    user.click("Create");
    user.menu("View", "World view");
    user.click("Create");
    user.choose("Add a map", "maps/level.tmx");
    user.wait_until("it has joined", |user| user.sees("level.tmx in the world"));
    user.drag_in("level.tmx in the world", &[[0.5, 0.5], [0.5, 0.7], [0.5, 0.9]]);
    user.press(CTRL, Key::S);
    let world = tiled::Loader::new().load_world(user.home.path("game.world")).unwrap();
    assert_eq!(
        Vec::from_iter(world.maps.iter().map(|map| (map.filename.as_str(), map.x, map.y))),
        [("maps/room.tmx", 0, 0), ("maps/level.tmx", 1280, 256)]
    );
    user.click("Files tab");
    user.click("level.tmx");
    assert_eq!((user.baked().path.clone(), user.bench().tabs().len()), (user.home.path(MAP), 2));
}

#[test]
fn the_other_rooms_of_the_world_give_their_problems_and_names_and_play_starts_from_the_world_view() {
    let home = Home::blank();
    home.add(r#"<object id="2" type="door" x="320" y="512" width="32" height="64"/>"#);
    let linked = r#"height="64"><properties><property name="link" value="cellar"/></properties></object>"#;
    let sunk = r#"<object id="3" type="enemy" x="600" y="576"><properties><property name="sprite" type="file" value="gone.png"/></properties></object></objectgroup>"#;
    let other = home.read(MAP).replace(r#"height="64"/>"#, linked);
    home.write("maps/other.tmx", other.replace("</objectgroup>", sunk));
    home.write("game.world", r#"{"type":"world","maps":[{"fileName":"maps/level.tmx","x":0,"y":0},{"fileName":"maps/other.tmx","x":1920,"y":0}]}"#);
    home.replace("talus.toml", MAP, "game.world");
    let mut user = User::of(home);
    user.menu("View", "Problems");
    assert!(user.sees("gone.png"));
    user.press(CTRL, Key::E);
    assert!(user.sees("The Problems panel lists 1 problem."));
    user.key(Key::Escape);

    user.home.write("maps/other.tmx", other);
    user.wait_until("the room is read again", |user| user.sees("give the link \"cellar\""));
    assert!(!user.sees("gone.png"));
    user.key(Key::O);
    user.drag(&[[336.0, 540.0]]);
    user.choose("Known names for link", "cellar");
    assert!(user.sees("No problems"));

    user.menu("View", "World view");
    user.key(Key::F5);
    assert!(user.sees("Stop the game"));
}

#[test]
fn the_history_the_minimap_and_the_command_palette() {
    let mut user = with_an_edit();
    user.drag(&[cell(1, 0)]);
    user.click("History tab");
    user.click("Step 0: Before my edits");
    assert_eq!((user.row(0, 0..2), user.bench().unsaved().len()), (vec![0, 0], 0));
    user.click("Step 1: Paint");
    assert_eq!(user.row(0, 0..2), [2, 0]);
    user.drag_in("Minimap", &[[0.5, 0.5], [0.02, 0.5]]);
    assert!((user.place_of([0.0, 320.0]) - user.area_of("Map").center()).length() < 8.0);
    user.press(CTRL, Key::K);
    user.harness.event(Event::Text("only map sh".into()));
    user.key(Key::Enter);
    assert!(user.area_of("Map").left() < 20.0);
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("the editor reads by path".into())
    }
}

#[test]
fn a_dropped_map_opens_and_a_broken_one_says_why_not() {
    let mut user = User::at(Home::blank(), None);
    user.home.write("maps/broken.tmx", user.home.read(MAP).replace("1,1,1\n", "1,1\n"));
    for name in [MAP, "maps/broken.tmx"] {
        user.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(user.home.path(name))));
        user.settle();
    }
    assert!(
        user.baked().path == user.home.path(MAP)
            && user.sees("broken.tmx:5: layer \"Ground\": the data has 1199 cells")
    );
}
