//! A project's own pictures: sprites as packs of art really come, and the screens around the game.

use crate::*;

impl Folder {
    /// A row of figures that are 20x24 px, each at the bottom centre of its frame but for 2 px.
    fn draw_figures(&self, name: &str, count: u32, [width, height]: [u32; 2]) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        let (columns, rows) = (width / 2 - 10..width / 2 + 10, height - 26..height - 2);
        self.draw(name, count * width, height, |x, y| columns.contains(&(x % width)) && rows.contains(&y));
    }

    fn choose_sprite(&self, wearer: &Wearer, file: &str) -> Workbench {
        let mut bench = self.open();
        let edit = bench.project.set_sprite(wearer, &self.path(file), bench.configuration()).unwrap();
        assert!(bench.commit(edit));
        assert_eq!(bench.configuration().problems, []);
        bench
    }
}

fn crab() -> Wearer {
    Wearer::Named("enemy".into())
}

/// Each state with the count of its frames.
fn states_of(bench: &Workbench, wearer: &Wearer) -> String {
    let states = &bench.configuration().sprite(wearer).unwrap().states;
    Vec::from_iter(states.iter().map(|(state, art)| format!("{state} {}", art.frames.len()))).join(", ")
}

#[test]
fn a_strip_of_frames_that_are_not_square_is_cut_between_its_figures() {
    let folder = Folder::new();
    folder.draw_figures("crab.png", 6, [52, 34]);
    let bench = folder.choose_sprite(&crab(), "crab.png");
    let sprite = bench.configuration().sprite(&crab()).unwrap();
    assert_eq!((sprite.states["idle"].size, sprite.origin), (Size::new(52, 34), Point::new(26, 32)));
    assert_eq!(states_of(&bench, &crab()), "idle 6");
}

#[test]
fn a_sheet_whose_figures_touch_is_cut_into_squares() {
    let folder = Folder::new();
    let is_body = |x: u32, y: u32| (4..20).contains(&(x % 24)) && y % 24 >= 4;
    folder.draw("hero.png", 96, 48, |x, y| is_body(x, y) || y == 10);
    let bench = folder.choose_sprite(&Wearer::Hero, "hero.png");
    assert_eq!(bench.configuration().sprite(&Wearer::Hero).unwrap().states["idle"].size, Size::new(24, 24));
}

#[test]
fn one_animations_file_brings_the_others_of_the_same_figure() {
    let folder = Folder::new();
    for (name, count) in [("Idle", 4), ("Run", 6), ("Jump", 1), ("Hit", 2)] {
        folder.draw_figures(&format!("art/Knight {name} (32x32).png"), count, [32, 32]);
    }
    folder.draw_figures("art/Wizard Fall (32x32).png", 3, [32, 32]);
    let bench = folder.choose_sprite(&Wearer::Hero, "art/Knight Run (32x32).png");
    assert_eq!(states_of(&bench, &Wearer::Hero), "hurt 2, idle 4, jump 1, run 6");
}

#[test]
fn a_file_for_each_frame_plays_in_the_order_of_the_numbers() {
    let folder = Folder::new();
    for (state, count) in [("idle", 11), ("run", 3)] {
        std::fs::create_dir_all(folder.path(&format!("hero/{state}"))).unwrap();
        for number in 1..=count {
            // Each frame's figure is as wide as its number.
            folder.draw(&format!("hero/{state}/{number}.png"), 16, 16, |x, _| x < number);
        }
    }
    let bench = folder.choose_sprite(&Wearer::Hero, "hero/run/2.png");
    assert_eq!(states_of(&bench, &Wearer::Hero), "idle 11, run 3");
    let media = &bench.configuration().media;
    let width_of = |(picture, _): &(Picture, u32)| {
        picture.source.positions().filter(|at| media.images[&picture.image].pixel(*at)[3] > 0).count() / 16
    };
    let frames = &media.character.as_ref().unwrap().states["idle"].frames;
    assert_eq!(Vec::from_iter(frames.iter().map(width_of)), Vec::from_iter(1..=11));
}

#[test]
fn a_hitbox_is_fitted_to_the_figure_and_every_object_then_has_it() {
    let folder = Folder::new();
    folder.draw_figures("crab.png", 2, [52, 34]);
    folder.add_objects(MAP, r#"<object id="2" type="enemy" x="300" y="512" width="64" height="64"/>"#);
    let mut bench = folder.choose_sprite(&crab(), "crab.png");
    let edit = bench.project.fit_hitbox(&crab(), bench.configuration()).unwrap();
    assert!(bench.commit(edit) && bench.save());
    assert_eq!(folder.content().levels[0].entities_of("enemy")[0].area, Rect::new(322, 552, 20, 24));
}

#[test]
fn a_logo_stands_whole_on_the_title_screen_and_a_painting_fills_it() {
    let folder = Folder::new();
    folder.replace(PROJECT_FILE, "scale", "title_art = 'title.png'\nscale");
    folder.draw("title.png", 320, 180, |_, _| true);
    let media = folder.content().media.clone();
    assert!(media.title_art.is_some() && media.screens.is_empty());

    for (width, height, shown) in [(200, 40, Size::new(200, 40)), (2304, 288, Size::new(576, 72))] {
        folder.draw("title.png", width, height, |_, _| true);
        let media = folder.content().media.clone();
        let WidgetKind::Picture(logo) = &media.screens["title"][0].kind else { panic!("it is no picture") };
        assert_eq!((logo.size, media.title_art), (shown, None));
    }
}

#[test]
fn each_mistake_in_a_sprite_a_screen_or_a_surface_is_named_on_its_line() {
    for (text, said) in [
        ("[sprites.enemy]\nsprite = 'crab_*.png'", "9: error: \"crab_*.png\": "),
        ("[sprites.enemy]\nsprite = 'a.png'\nhitbox = [0, 4]", "10: error: each side of `hitbox` must be from 1"),
        ("[sprites.enemy]\nsprite = 'a.png'\nstates.glide = {}", "10: error: `glide` is not one of idle, walk"),
        ("[screens.menu.a]\ntext = 'A'", "8: error: `menu` is not one of hud, title"),
        ("[screens.hud.a]\ntext = 'A'\nbar = 'energy'", "8: error: `a` must have exactly one of"),
        ("[screens.hud.a]\ntext = '{coins}'", "8: warning: `coins` is not one of this screen's values"),
        ("[screens.hud.a]\ntext = 'A'\nanchor = 'middle'", "10: error: `anchor` must be one of top_left"),
        ("[surfaces]\nice = 'grip=3'", "9: error: [movement] has no `grip`"),
        ("[volumes]\njump = 201", "9: error: a volume is a percentage from 0 to 200"),
        ("[movement]\npreset = 'floaty'", "9: error: `preset` must be one of momentum, classic, precise"),
    ] {
        let folder = Folder::new();
        folder.draw("a.png", 8, 8, |_, _| true);
        folder.add_settings(text);
        let problems = folder.problems();
        assert!(problems.len() == 1 && problems[0].starts_with(&format!("talus.toml:{said}")), "{problems:?}");
    }
}

#[test]
fn a_sound_may_be_an_mp3_file_or_none() {
    let folder = Folder::new();
    folder.write("tone.mp3", include_bytes!("../../../../runtime/shell/tests/shell/tone.mp3"));
    folder.add_settings("[sounds]\njump = 'tone.mp3'\nland = 'None'\n[volumes]\njump = 150\n");
    let sounds = folder.content().media.sounds.clone();
    assert_eq!(sounds["jump"], SoundChoice { file: Some("tone.mp3".into()), volume: 150 });
    assert_eq!(sounds["land"], SoundChoice { file: None, volume: 0 });
    folder.write("tone.mp3", "not a sound");
    assert!(folder.problems()[0].contains("\"tone.mp3\": this is not a whole"));
}
