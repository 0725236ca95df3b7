//! Only what the game uses can stop it, and what has moved can be found again.

use crate::foreign::*;
use crate::*;

fn playable_level() -> String {
    layer_with(r#"name="l""#, &[("collision", "full")], FLOOR)
        + &object_layer("o", &[object(r#"type="spawn""#, 16, &[])])
}

impl Folder {
    fn errors(&self) -> Vec<String> {
        self.problems().into_iter().filter(|problem| problem.contains(": error: ")).collect()
    }

    fn game(&self, start: &str) -> Option<Build> {
        self.project().checked_content(&self.path(start), &Progress::default()).0
    }
}

#[test]
fn a_missing_file_is_an_error_only_while_something_shows_it() {
    let collection = r#"<tileset firstgid="7" name="c"><tile id="0"><image source="art.png"/></tile><tile id="1"><image source="gone.png"/></tile></tileset>"#;
    let unused = format!(
        r#"{collection}<tileset firstgid="9" source="gone.tsx"/><imagelayer visible="0"><image source="lost.png"/></imagelayer>"#
    );
    for (gid, is_fine) in [(7, true), (8, false), (9, false)] {
        let folder = Folder::with_level(
            "",
            &format!(r#"{unused}{}<objectgroup><object gid="{gid}"/></objectgroup>"#, playable_level()),
        );
        assert_eq!(
            (folder.game(LEVEL).is_some(), folder.errors().is_empty()),
            (is_fine, is_fine),
            "{:#?}",
            folder.problems()
        );
        assert_eq!(folder.problems().len(), 3, "{:#?}", folder.problems());
    }
}

#[test]
fn other_programs_files_rule_maps_and_damaged_copies_are_not_levels() {
    let folder = Folder::foreign();
    folder.write_map("room-1-0.tmx", "", &playable_level());
    folder.write_map("room-0-0.tmx", "", &layer_with("", &[("collision", "full")], FLOOR));
    folder.write("room-2-0.tmx.damaged-1", "<map");
    folder.write("all.world", r#"{"patterns": [{"regexp": "room-(\\d+)-(\\d+)\\.tmx", "multiplierX": 192}]}"#);
    folder.write("hero.json", r#"{"frames": [], "meta": {"app": "aseprite", "layers": [{"name": "Layer 1"}]}}"#);
    let rules =
        layer_with(r#"name="input_Ground""#, &[("collision", "whatever")], "#") + &tile_layer("output_Ground", "r");
    folder.write_map("a-rule.tmx", "", &rules);
    assert_eq!(folder.problems(), [""; 0], "a room that is walked into needs no spawn either");
    let names = Vec::from_iter(folder.game("all.world").unwrap().content.levels.iter().map(|level| level.name.clone()));
    assert_eq!(names, ["room-1-0.tmx", "room-0-0.tmx"]);
    assert_eq!(folder.project().start().unwrap(), folder.path("room-0-0.tmx"));
}

#[test]
fn checking_one_map_lists_the_names_that_lead_nowhere() {
    let folder = Folder::with_level(
        "",
        &(playable_level() + &object_layer("p", &[object(r#"type="door""#, 80, &[("link", "cellar")])])),
    );
    let problems = Project::open(&folder.path(LEVEL), Platformer.catalogue()).unwrap().check();
    assert!(problems.len() == 1 && problems[0].message.contains("cellar"), "{problems:#?}");
}

#[test]
fn locating_one_file_mends_every_path_that_moved_with_it_and_no_other() {
    let folder = Folder::foreign();
    for moved in ["gfx/tiles/a.png", "gfx/sky/b.png", "gfx/icon.png", "other/c.png"] {
        std::fs::create_dir_all(folder.path(moved).parent().unwrap()).unwrap();
        folder.draw(moved, 16, 16, |_, _| true);
    }
    folder.write(
        "set.tsx",
        r#"<tileset name="s" tilewidth="16" tileheight="16"><image source="images/tiles/a.png"/></tileset>"#,
    );
    let image = |source: &str| format!(r#"<imagelayer><image source="{source}"/></imagelayer>"#);
    let first = format!(r#"<tileset firstgid="7" source="set.tsx"/>{}{}"#, playable_level(), image("elsewhere/c.png"));
    folder.write_map(LEVEL, "", &first);
    folder.write_map("more/two.tmx", "", &(playable_level() + &image("../images/sky/b.png")));
    folder.write(PROJECT_FILE, "icon = \"images/icon.png\" # small\n");
    let before = bytes_under(folder.0.path());

    let mut bench = folder.open();
    let mut locate = |missing: &str, found: &str| {
        assert!(bench.problems().iter().any(|problem| problem.missing == Some(folder.path(missing))), "{missing}");
        let mut snapshot = bench.snapshot();
        let edit = snapshot.relocate(&folder.path(missing), &folder.path(found), &Progress::default());
        bench.absorb(snapshot);
        bench.commit(edit);
        assert!(bench.save());
    };
    locate("images/tiles/a.png", "gfx/tiles/a.png");
    assert!(
        folder.problems().len() == 1 && folder.problems()[0].contains("elsewhere/c.png"),
        "{:#?}",
        folder.problems()
    );
    assert_eq!(folder.read(PROJECT_FILE), "icon = \"gfx/icon.png\" # small\n");
    locate("elsewhere/c.png", "other/c.png");
    assert_eq!(folder.problems(), [""; 0]);

    bench.undo();
    bench.undo();
    assert!(bench.save());
    let changed = Vec::from_iter(
        bytes_under(folder.0.path()).into_iter().filter(|file| !before.contains(file)).map(|(path, _)| path),
    );
    assert_eq!(changed, Vec::<PathBuf>::new());
}

/// `declared` is the count of frames in its header, and `present` the count that follow.
fn wav(channels: u32, declared: u32, present: u32) -> Vec<u8> {
    let frame = 2 * channels;
    let format = [16, 1 | channels << 16, 8000, 8000 * frame, frame | 16 << 16].map(u32::to_le_bytes);
    let [whole, data] = [36 + declared * frame, declared * frame].map(u32::to_le_bytes);
    [b"RIFF", &whole[..], b"WAVEfmt ", format.as_flattened(), b"data", &data, &vec![1; (present * frame) as usize]]
        .concat()
}

#[test]
fn a_sound_that_cannot_play_is_an_error() {
    let sample = Folder::from(Starter::SAMPLE);
    let music = bytes_under(sample.0.path())
        .into_iter()
        .find(|(path, _)| path.extension().is_some_and(|end| end == "ogg"))
        .unwrap()
        .1;
    for (bytes, cause) in [
        (wav(2, 8000, 8000), None),
        (music.clone(), None),
        (wav(6, 8000, 8000), Some("has 6 channels")),
        (wav(1, 8000, 3000), Some("is cut short")),
        (music[..music.len() / 2].to_vec(), Some("is cut short")),
        (b"RIFF, but no more".to_vec(), Some("not a whole WAV")),
    ] {
        let folder = Folder::with_level("", &playable_level());
        folder.write("sound.wav", bytes);
        folder.write(PROJECT_FILE, "[music]\ndefault = \"sound.wav\"");
        let errors = folder.errors();
        assert!(
            cause.map_or(errors.is_empty(), |cause| errors.len() == 1 && errors[0].contains(cause)),
            "{cause:?}: {errors:?}"
        );
    }
}
