//! Making someone else's game from the same parts, without code.

use crate::driver::*;
use crate::*;
use eframe::egui::Key;
use talus_sim::{Command, Sprite, View};

pub(crate) const RED: [u8; 4] = [255, 0, 0, 255];
pub(crate) const GREEN: [u8; 4] = [0, 255, 0, 255];
pub(crate) const BLUE: [u8; 4] = [0, 0, 255, 255];

/// Half a second, as a WAV file.
pub(crate) fn tone(hertz: f32) -> Vec<u8> {
    let sample = |index: u16| {
        (((f32::from(index) * std::f32::consts::TAU * hertz / 48_000.0).sin() * 20_000.0) as i16).to_le_bytes()
    };
    let format = [16, 0x0001_0001, 48_000, 96_000, 0x0010_0002].map(u32::to_le_bytes);
    let samples: Vec<_> = (0..24_000).flat_map(sample).collect();
    [
        b"RIFF",
        &48_036_u32.to_le_bytes()[..],
        b"WAVEfmt ",
        format.as_flattened(),
        b"data",
        &48_000_u32.to_le_bytes(),
        &samples,
    ]
    .concat()
}

/// Frames of 40 px, each of one colour.
pub(crate) fn write_strip(path: PathBuf, colors: &[[u8; 4]]) {
    image::RgbaImage::from_fn(40 * colors.len() as u32, 40, |x, _| image::Rgba(colors[x as usize / 40]))
        .save(path)
        .unwrap();
}

/// Frames of 2x2 px, each of one colour and with its milliseconds, and tags with their first and last frame and their
/// direction. A hidden layer in black lies on top.
fn aseprite(frames: &[([u8; 4], u16)], tags: &[(&str, u16, u16, u8)]) -> Vec<u8> {
    let words = |words: &[u16]| Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
    let sized = |body: Vec<u8>| [&(body.len() as u32 + 4).to_le_bytes()[..], &body].concat();
    let named = |name: &str| [&words(&[name.len() as u16]), name.as_bytes()].concat();
    let layer = |flags| sized([words(&[0x2004, flags, 0, 0, 0, 0, 0]), vec![255, 0, 0, 0], named("Layer")].concat());
    let cel = |layer, color: [u8; 4]| {
        sized([words(&[0x2005, layer, 0, 0]), vec![255], vec![0; 9], words(&[2, 2]), color.repeat(4)].concat())
    };
    let tag = |(name, first, last, way): &(&str, u16, u16, u8)| {
        [words(&[*first, *last]), vec![*way], vec![0; 12], named(name)].concat()
    };
    let list = sized([words(&[0x2018, tags.len() as u16]), vec![0; 8], tags.iter().flat_map(tag).collect()].concat());
    let frame = |(index, (color, millis)): (usize, &([u8; 4], u16))| {
        let chunks = &[layer(1), layer(0), list.clone(), cel(0, *color), cel(1, [0, 0, 0, 255])]
            [if index == 0 { 0 } else { 3 }..];
        sized([words(&[0xf1fa, chunks.len() as u16, *millis, 0, chunks.len() as u16, 0]), chunks.concat()].concat())
    };
    let mut header = words(&[0xa5e0, frames.len() as u16, 2, 2, 32, 1, 0]);
    header.resize(124, 0);
    sized([header, frames.iter().enumerate().flat_map(frame).collect()].concat())
}

impl User {
    /// Of the running game's sprites that are pure red, green or blue.
    pub(crate) fn colors_in_play(&self) -> Vec<[u8; 4]> {
        let view = View { local_players: &[0], ..View::default() };
        let frame = self.timeline().state().draw(self.timeline().content(), &view);
        let mut colors = Vec::new();
        for scene in &frame.scenes {
            for command in &scene.commands {
                if let Command::Sprite(Sprite { picture, .. }) = command {
                    let image = scene.images.iter().find_map(|images| images.get(&picture.image)).unwrap();
                    colors.push(image.pixel(picture.source.centre()));
                }
            }
        }
        colors.retain(|color| [RED, GREEN, BLUE].contains(color));
        colors
    }

    fn choose_sprite(&mut self, name: &str) {
        self.click("Sprites tab");
        self.click("Choose a sprite…");
        self.type_in("A sheet, an Aseprite file, a still or a numbered frame path", name);
        self.click("Use it");
    }
}

#[test]
fn a_new_sprite_replaces_the_hero_through_the_panel_alone_and_reloads_when_it_is_redrawn() {
    let mut user = User::new();
    write_strip(user.home.path("knight.png"), &[RED, GREEN, BLUE]);
    user.choose_sprite("knight.png");
    assert_eq!(user.color_at([112.0, 560.0]), RED);
    user.click("State walk");
    user.drag_in("Frames of the sprite", &[[0.5, 0.5], [0.9, 0.5]]);
    user.type_in("Milliseconds a frame", "500");
    user.type_in("Origin x", "10");
    user.press(CTRL, Key::S);
    let expected = "[character]\nsprite = \"knight.png\"\norigin = [10, 40]\n\n[character.states.walk]\nfirst = 1\nlast = 2\nmillis = 500\n";
    assert!(user.home.read("talus.toml").ends_with(expected), "{}", user.home.read("talus.toml"));

    user.key(Key::F5);
    assert_eq!(user.colors_in_play(), [RED]);
    user.hold(Key::ArrowRight, 20);
    assert_eq!(user.colors_in_play(), [GREEN]);
    user.hold(Key::ArrowRight, 20);
    assert_eq!(user.colors_in_play(), [BLUE]);
    write_strip(user.home.path("knight.png"), &[GREEN, RED, RED]);
    user.wait_until("the new idle frame shows", |user| {
        user.player(0).body.ground_speed == 0 && user.colors_in_play() == [GREEN]
    });
}

#[test]
fn a_redrawn_sheet_keeps_its_states_a_huge_still_is_fitted_and_a_grid_is_found() {
    let mut user = User::new();
    for name in ["a.png", "b.png"] {
        write_strip(user.home.path(name), &[RED, GREEN, BLUE]);
    }
    image::RgbaImage::from_pixel(300, 390, image::Rgba(RED)).save(user.home.path("giant.png")).unwrap();
    user.choose_sprite("a.png");
    user.click("State walk");
    user.drag_in("Frames of the sprite", &[[0.5, 0.5], [0.9, 0.5]]);
    user.choose_sprite("b.png");
    let plan = user.bench().configuration().plan.character.clone().unwrap();
    assert_eq!((&*plan.sprite, plan.states.len(), plan.zoom), ("b.png", 1, None));
    user.choose_sprite("giant.png");
    let plan = user.bench().configuration().plan.character.clone().unwrap();
    assert_eq!((plan.states.len(), plan.zoom), (0, Some(0.1)));
    let figures =
        |x, y| image::Rgba(if (3..29).contains(&(x % 32)) && (2..46).contains(&(y % 48)) { RED } else { [0; 4] });
    image::RgbaImage::from_fn(192, 192, figures).save(user.home.path("grid.png")).unwrap();
    user.choose_sprite("grid.png");
    user.press(CTRL, Key::S);
    assert!(user.home.read("talus.toml").ends_with("sprite = \"grid.png\"\nframe = [32, 48]\norigin = [16, 46]\n"));
}

#[test]
fn a_gate_takes_its_signal_from_a_list_and_an_arrow_then_shows_the_link() {
    let home = Home::blank();
    home.add(r#"<object id="2" type="plate" x="200" y="500" width="48" height="8"><properties><property name="signal" value="sesame"/></properties></object><object id="3" type="gate" x="500" y="456" width="32" height="96"/>"#);
    let mut user = User::of(home);
    let between = [400.0, 504.0];
    user.key(Key::O);
    user.drag(&[[516.0, 470.0]]);
    let before = user.color_at(between);
    user.choose("Known names for signal", "sesame");
    assert_eq!(user.baked().level.entities_of("gate")[0].text("signal"), "sesame");
    assert_ne!(user.color_at(between), before);
}

#[test]
fn a_dialogs_list_opens_over_it_after_a_click_on_the_dialog() {
    let mut user = User::new();
    user.press(CTRL, Key::E);
    for (system, is_missing) in [("Windows", true), ("Linux", false), ("macOS", true)] {
        user.click("Title of the game");
        user.choose("System", system);
        assert_eq!(user.sees(&format!("There is no player for {system}")), is_missing, "{system}");
    }
}

#[test]
fn an_aseprite_file_keeps_its_tags_and_times() {
    let mut user = User::new();
    let file = aseprite(
        &[(RED, 70), (GREEN, 100), (BLUE, 200), (RED, 300)],
        &[("Idle", 1, 1, 0), ("Walk", 1, 3, 2), ("Leap", 2, 3, 1)],
    );
    user.home.write("knight.aseprite", &file);
    user.choose_sprite("knight.aseprite");
    user.click("State jump");
    user.choose("Tag", "Leap");
    let character = user.bench().configuration().media.character.clone().unwrap();
    let ends = |state: &str| Vec::from_iter(character.states[state].frames.iter().map(|(_, end)| *end));
    assert_eq!([ends("idle"), ends("walk"), ends("jump")], [vec![100], vec![100, 300, 600, 800], vec![300, 500]]);
    user.key(Key::F5);
    assert_eq!(user.colors_in_play(), [GREEN]);

    user.press(CTRL, Key::S);
    user.home.write("knight.aseprite", &file[..200]);
    assert!(
        fail(&mut user.home.talus("check ."))
            .1
            .contains("error: \"knight.aseprite\": this is not a whole Aseprite file")
    );
}

#[test]
fn a_template_makes_a_new_enemy_and_another_games_classes_become_ours() {
    let home = Home::blank();
    std::fs::create_dir(home.path("foes")).unwrap();
    write_strip(home.path("foes/slime.png"), &[BLUE]);
    let properties = r#"<property name="sprite" type="file" value="slime.png"/><property name="speed" value="0"/><property name="damage" value="33"/>"#;
    home.write("foes/slime.tx", format!(r#"<template><object type="enemy" width="40" height="40"><properties>{properties}</properties></object></template>"#));
    home.add(r#"<object id="2" template="../foes/slime.tx" x="300" y="536"/><object id="3" type="Coin" x="150" y="550" width="16" height="16"/><object id="4" type="Flag" x="200" y="576"/>"#);
    home.write("talus.toml", home.read("talus.toml") + "[classes]\ncoin = { class = 'pickup', kind = 'gem' }\n");
    let mut user = User::of(home);
    user.click("Game tab");
    user.click("Classes");
    user.click("Adopt the maps…");
    user.choose("Class \"Flag\"", "checkpoint");
    user.click("Accept and play");
    user.hold(Key::ArrowRight, 100);
    let progress = user.timeline().state().progress();
    assert_eq!((user.colors_in_play(), user.player(0).meters[0]), (vec![BLUE], 67));
    assert_eq!((progress.count("gems"), progress.checkpoint.clone()), (1, Some((MAP.into(), 4))));
}

#[test]
fn a_few_checkboxes_make_a_plain_game_for_one_with_music_and_an_achievement() {
    let home = Home::blank();
    home.write("tune.wav", tone(220.0));
    let mut user = User::of(home);
    user.click("Game tab");
    user.click("Rules");
    user.type_in("Players", "1");
    user.click("Shooting");
    user.click("Music");
    user.choose("This map", "tune.wav");
    user.click("Achievements");
    user.click("Add an achievement");
    user.choose("What earns achievement_1", "rooms");
    user.key(Key::F5);
    user.hold(Key::X, 20);
    user.hold(Key::D, 20);
    let state = user.timeline().state();
    let content = user.timeline().content();
    assert_eq!((state.players().len(), user.player(0).meters[0], state.progress().achievements.len()), (1, 100, 1));
    assert_eq!(state.audio(content, &View::default()).music.as_deref(), Some("tune.wav"));
}

#[test]
fn a_layer_or_a_tile_gets_its_role_in_the_inspector() {
    let mut user = User::new();
    user.pick(3, 3);
    user.drag(&[cell(5, 17)]);
    user.click("Tile tab");
    user.choose("Role", "Gem to collect");
    user.key(Key::F5);
    user.hold(Key::ArrowRight, 60);
    assert_eq!((user.timeline().state().progress().count("gems"), user.player(0).body.position.y), (1, 556));
    user.click("Layer tab");
    user.choose("Role", "Hazard");
    assert_eq!(user.player(0).meters[0], 80);
}

#[test]
fn our_classes_are_added_to_a_tiled_project_and_all_that_it_had_stays() {
    let home = Home::blank();
    let theirs = r#"{"id": 7, "name": "gate", "type": "class", "color": "red", "members": [{"name": "signal", "type": "string", "value": "x"}]}"#;
    home.write("team.tiled-project", format!(r#"{{"folders": ["maps"], "propertyTypes": [{theirs}]}}"#));
    let mut user = User::of(home);
    user.menu("File", "Write the classes for Tiled");
    user.press(CTRL, Key::S);
    let project: serde_json::Value = serde_json::from_str(&user.home.read("team.tiled-project")).unwrap();
    let named =
        |name: &str| project["propertyTypes"].as_array().unwrap().iter().find(|own| own["name"] == name).unwrap();
    assert_eq!(
        (&project["folders"][0], &named("gate")["color"], &named("gate")["members"][0]["value"]),
        (&"maps".into(), &"red".into(), &"x".into())
    );
    assert_eq!(
        (named("gate")["members"].as_array().unwrap().len(), &named("enemy_drops")["values"][1]),
        (5, &"gem".into())
    );
    user.menu("File", "Write the classes for Tiled");
    assert_eq!(user.bench().unsaved().len(), 0);
}

#[test]
fn each_mistake_in_the_games_settings_or_links_is_named_with_its_place() {
    let home = Home::blank();
    let settings = home.read("talus.toml");
    home.write("noise.ogg", "not a sound");
    write_strip(home.path("a.png"), &[RED]);
    for (text, said) in [
        ("[rules]\nshooting = 1", "6: error: `shooting` must be true or false"),
        (
            "[music]\ntitle = 'noise.ogg'",
            "6: error: \"noise.ogg\": this is not a whole WAV (PCM), Ogg Vorbis or MP3 file",
        ),
        ("[music]\ntitle = 'talus.toml'", "6: error: \"talus.toml\": a sound's name must end in .wav, .ogg or .mp3"),
        ("[sounds]\nleap = 'gone.wav'", "6: error: `leap` is not one of jump, "),
        ("[character]\nsprite = 'a.png'\nframes = 3", "7: error: unknown field `frames`"),
        (
            "[character]\nsprite = 'a.png'\nstates.run = { first = 0, last = 4 }",
            "7: error: `run` needs frames in rising order from 0 to 0",
        ),
        ("[achievements.a]\ntitle = 'A'\nwhen = 'coins'", "7: error: `when` is \"coins\""),
        ("[classes]\ncoin = { class = 'pickup', worth = 3 }", "6: error: `pickup` has no property `worth`"),
    ] {
        home.write("talus.toml", format!("{settings}{text}"));
        let (code, output) = fail(&mut home.talus("check ."));
        assert!(code == 1 && output.contains(&format!("talus.toml:{said}")), "{output}");
    }
    home.write("talus.toml", settings);
    let wishes =
        r#"<property name="link" value="a"/><property name="signal" value="b"/><property name="item" value="c"/>"#;
    home.add(&format!(r#"<object id="2" type="door" x="320" y="576"><properties>{wishes}</properties></object>"#));
    let output = succeed(&mut home.talus("check ."));
    assert_eq!(output.matches("maps/level.tmx, cell 10,17: warning: this door ").count(), 3, "{output}");
}
