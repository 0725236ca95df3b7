//! The order of a game's levels, the paths in them, and the jump that a designer draws.

use crate::*;

fn exit_to(level: &str) -> String {
    let properties = format!(r#"<properties><property name="level" value="{level}"/></properties>"#);
    format!(r#"<object id="2" type="level_exit" x="320" y="512" width="64" height="64">{properties}</object>"#)
}

fn names_of(content: &Content) -> Vec<&str> {
    content.levels.iter().map(|level| level.name.as_str()).collect()
}

#[test]
fn a_map_is_in_the_game_once_it_is_listed_and_an_exit_leads_to_it_and_any_other_is_reported() {
    let folder = Folder::with_two_maps();
    folder.write("maps/secret.tmx", folder.read(MAP));
    let unentered = |folder: &Folder| {
        let problems = folder.project().unentered_maps(&folder.content());
        Vec::from_iter(problems.iter().map(|problem| problem.place(folder.0.path())))
    };
    assert_eq!(unentered(&folder), [OTHER_MAP, "maps/secret.tmx"]);

    folder.replace(PROJECT_FILE, "scale", "levels = ['maps/other.tmx', 'maps/secret.tmx']\nscale");
    folder.add_objects(MAP, &exit_to(""));
    assert_eq!(unentered(&folder), ["maps/secret.tmx"]);

    folder.add_objects(MAP, &exit_to("Secret").replace("id=\"2\"", "id=\"3\""));
    assert_eq!(names_of(&folder.content()), [MAP, OTHER_MAP, "maps/secret.tmx"]);
    assert_eq!(unentered(&folder), [""; 0]);
}

#[test]
fn an_exit_to_a_map_that_is_not_there_is_a_problem() {
    let folder = Folder::new();
    folder.add_objects(MAP, &exit_to("attic"));
    let problems = folder.problems();
    assert!(problems.len() == 1 && problems[0].starts_with(MAP) && problems[0].contains("attic"), "{problems:?}");
}

#[test]
fn a_platform_gets_the_points_of_its_path_and_a_path_that_is_gone_is_a_problem() {
    let folder = Folder::new();
    let follows = r#"<properties><property name="follows" type="object" value="3"/></properties>"#;
    let path = r#"<object id="3" x="400" y="300"><polygon points="0,0 100,0 100,-50"/></object>"#;
    folder.add_objects(
        MAP,
        &format!(r#"<object id="2" type="platform" x="0" y="0" width="96" height="16">{follows}</object>{path}"#),
    );
    let corners = [(400, 300), (500, 300), (500, 250), (400, 300)].map(|(x, y)| Point::new(x, y));
    assert_eq!(folder.content().levels[0].entities_of("platform")[0].points, corners);
    folder.replace(MAP, path, "");
    let problems = folder.problems();
    assert!(problems.len() == 1 && problems[0].contains("follows"), "{problems:?}");
}

#[test]
fn a_jump_is_as_high_and_as_quick_as_it_was_drawn_with_any_preset_and_scale() {
    for (preset, side) in [("momentum", 32), ("classic", 16), ("precise", 8), ("precise", 64)] {
        let folder = Folder::from(Starter::Blank { cell: Size::new(side, side), preset });
        let mut bench = folder.open();
        for (cells, ticks) in [(2.5, 16), (4.0, 24), (6.25, 40)] {
            let height = cells * f64::from(side);
            let edit = bench.project.set_jump(&bench.configuration().settings, height, ticks.into()).unwrap();
            assert!(bench.commit(edit));
            let shape = JumpShape::of(&bench.configuration().settings.scaled_movement());
            let misses = ((f64::from(shape.height()) - height).abs(), (shape.top as i32 - ticks).abs());
            assert!(misses.0 <= 1.0 + height / 50.0 && misses.1 <= 2, "{preset} at {side} px misses by {misses:?}");
        }
    }
}

#[test]
fn a_project_inside_anothers_folder_is_no_part_of_it() {
    let folder = Folder::new();
    create_project(&folder.path("other-game"), Starter::Blank { cell: CELL, preset: "classic" }).unwrap();
    folder.write("other-game/maps/level.tmx", "broken");
    assert_eq!(folder.problems(), [""; 0]);
}
