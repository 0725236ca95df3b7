use crate::driver::*;
use crate::*;
use eframe::egui::Key;

#[test]
fn paint_shape_play_undo_save_and_export() {
    let mut user = User::new();
    let map = user.home.read(MAP);
    let tileset = user.home.read(TILESET);
    user.pick(1, 1);
    user.drag(&[cell(2, 17), cell(4, 17)]);
    user.drag_in("Shape", &[[0.01, 0.27], [0.99, 0.27]]);
    assert_eq!((user.row(17, 1..6), user.surface(112)), (vec![0, 2, 2, 2, 0], Some(552)));

    user.zoom_in_on(cell(5, 15));
    let before = (user.place_of([0.0; 2]), user.bench().revision(), user.bench().tab().unwrap().selection.clone());
    user.key(Key::F5);
    user.harness.run_steps(30);
    let body = |user: &User| user.harness.state().playing().unwrap().players()[0].body.clone();
    assert_eq!((body(&user).grounded, body(&user).position.y), (true, 552 - 20));
    user.hold(Key::ArrowRight, 120);
    assert_eq!((body(&user).position.x > 400, body(&user).position.y), (true, 576 - 20));
    user.key(Key::Escape);
    assert!(user.harness.state().playing().is_none());
    assert_eq!(
        (user.place_of([0.0; 2]), user.bench().revision(), user.bench().tab().unwrap().selection.clone()),
        before
    );

    user.press(CTRL, Key::Z);
    user.save_and_read_back();
    assert_eq!(user.home.read(TILESET), tileset);
    assert_eq!(user.home.read(MAP).lines().zip(map.lines()).filter(|(new, old)| new != old).count(), 1);

    user.menu("File", "Export…");
    user.type_in("Game path", "exported");
    user.click("Export the game");
    user.home.write("wait.inputs", "30\n");
    let game = user.home.path("export/exported").with_extension(std::env::consts::EXE_EXTENSION);
    let trace = succeed(&mut user.home.command(game, "--headless --inputs wait.inputs --trace"));
    assert!(trace.lines().last().unwrap().contains(r#""x":112.0,"y":540.0"#), "{trace}");
}

#[test]
fn the_view_zooms_to_the_pointer_and_shows_collision() {
    let mut user = User::new();
    let place = user.place_of(cell(9, 19));
    let plain = user.color_at(cell(20, 19));
    user.key(Key::Q);
    assert_ne!(user.color_at(cell(20, 19)), plain);
    user.hover(cell(9, 19));
    let width = |user: &User| user.place_of(cell(10, 19)).x - user.place_of(cell(9, 19)).x;
    let before = width(&user);
    user.harness.event(eframe::egui::Event::Zoom(3.0));
    user.settle();
    assert!((user.place_of(cell(9, 19)) - place).length() < 2.0 && (width(&user) / before - 3.0).abs() < 0.01);
    user.harness.key_down(Key::Space);
    user.drag_points(eframe::egui::PointerButton::Primary, &[place, place + eframe::egui::vec2(90.0, -40.0)]);
    assert!((user.place_of(cell(9, 19)) - place - eframe::egui::vec2(90.0, -40.0)).length() < 2.0);
}

#[test]
fn an_idle_editor_asks_for_no_frames_and_names_every_control() {
    let mut user = User::new();
    user.pick(3, 3);
    for tab in [
        "Terrain tab",
        "Animation tab",
        "Objects tab",
        "Sprites tab",
        "Screens tab",
        "Words tab",
        "Game tab",
        "Rules",
        "Music",
        "Achievements",
        "Files tab",
        "Map tab",
        "Tile tab",
        "Tileset tab",
        "Collision tab",
    ] {
        user.click(tab);
        user.harness.check_accessibility();
    }
    user.harness.remove_cursor();
    user.harness.run_steps(120);
    assert!(!user.harness.ctx.has_requested_repaint(), "{:?}", user.harness.ctx.repaint_causes());
}
