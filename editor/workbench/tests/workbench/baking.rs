//! What collides, checked pixel by pixel against the rule that says so.

use crate::*;

/// A 4x4 map of 8 px cells, with a sheet of two tiles of size `tile`: a triangle's art, and a ring's.
fn level_of(tile: (u32, u32), tileset: &str, layers: &str) -> (Folder, Level) {
    let folder = Folder::new();
    folder.draw("maps/art.png", tile.0 * 2, tile.1, |x, y| {
        if x < tile.0 { x + y >= tile.1 - 1 } else { x == tile.0 || y == 0 || x == 2 * tile.0 - 1 || y == tile.1 - 1 }
    });
    folder.draw("maps/shapes.png", tile.0 * 2, tile.1, |_, y| y >= 6);
    let sheet = format!(
        r#"<tileset firstgid="1" name="t" tilewidth="{}" tileheight="{}"><image source="art.png"/>{tileset}</tileset>"#,
        tile.0, tile.1
    );
    folder.write(
        MAP,
        format!(
            r#"<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8">{sheet}{layers}</map>"#
        ),
    );
    let level = folder.open().baked().unwrap().level.clone();
    (folder, level)
}

fn properties(pairs: &[(&str, &str)]) -> String {
    format!(
        "<properties>{}</properties>",
        pairs.iter().map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#)).collect::<String>()
    )
}

/// With `gid` in cell 1,2, whose pixels start at 8,16.
fn layer(attributes: &str, pairs: &[(&str, &str)], gid: u32) -> String {
    format!(
        r#"<layer name="l" width="4" height="4" {attributes}>{}<data encoding="csv">0,0,0,0,0,0,0,0,0,{gid},0,0,0,0,0,0</data></layer>"#,
        properties(pairs)
    )
}

fn tile(pairs: &[(&str, &str)], rest: &str) -> String {
    format!(r#"<tile id="0">{}{rest}</tile>"#, properties(pairs))
}

#[track_caller]
fn assert_solid(level: &Level, area: Rect, is_solid: impl Fn(i32, i32) -> bool) {
    let picture = |is_solid: &dyn Fn(Point) -> bool| {
        Rect::new(0, 0, 32, 32)
            .positions()
            .map(|at| [".", "#", ".\n", "#\n"][usize::from(is_solid(at)) + 2 * usize::from(at.x == 31)])
            .collect::<String>()
    };
    let found = picture(&|at| level.terrain(Plane::A, &[]).is_solid(at, Solids::Both));
    let expected = picture(&|at| area.contains(at) && is_solid(at.x - area.x, at.y - area.y));
    assert!(found == expected, "found:\n{found}expected:\n{expected}");
}

const ITS_CELL: Rect = Rect::new(8, 16, 8, 8);
const BOX: &str = r#"<objectgroup><object x="2" y="3" width="4" height="5"/></objectgroup>"#;

#[test]
fn heightmaps_come_before_the_collision_image_and_that_before_tileds_shapes() {
    let image = properties(&[("collision_image", "shapes.png")]);
    let heights = [("Heightmap.Top", " 1 2 3 4  4 3 0 8")];
    let solid = |tileset: String| level_of((8, 8), &tileset, &layer("", &[], 1)).1;
    assert_solid(&solid(image.clone() + &tile(&heights, BOX)), ITS_CELL, |x, y| {
        8 - y <= [1, 2, 3, 4, 4, 3, 0, 8][x as usize]
    });
    assert_solid(&solid(image + &tile(&[], BOX)), ITS_CELL, |_, y| y >= 6);
    assert_solid(&solid(tile(&[], BOX)), ITS_CELL, |x, y| (2..6).contains(&x) && y >= 3);
    assert_solid(&solid(tile(&[("solidity", "None")], BOX)), ITS_CELL, |_, _| false);
    assert_solid(&solid(String::new()), ITS_CELL, |_, _| false);
}

#[test]
fn a_layer_says_how_it_collides() {
    let solid = |attributes, pairs: &[_], gid| level_of((8, 8), &tile(&[], BOX), &layer(attributes, pairs, gid)).1;
    assert_solid(&solid("", &[("collision", "art")], 1), ITS_CELL, |x, y| x + y >= 7);
    assert_solid(&solid("", &[("collision", "art")], 0x8000_0001), ITS_CELL, |x, y| y >= x);
    assert_solid(
        &solid("visible=\"0\" offsetx=\"3\" offsety=\"-5\"", &[("collision", "FULL")], 1),
        ITS_CELL.moved(3, -5),
        |_, _| true,
    );
    assert_solid(&solid("", &[("collision", "shapes_or_full")], 2), ITS_CELL, |_, _| true);
    assert_solid(&solid("", &[("collision", "shapes_or_full")], 1), ITS_CELL, |x, y| (2..6).contains(&x) && y >= 3);
    for (attributes, pair) in
        [("", ("collision", "none")), ("parallaxx=\"0.5\"", ("collision", "full")), ("", ("plane", "b"))]
    {
        assert_solid(&solid(attributes, &[pair], 1), ITS_CELL, |_, _| false);
    }
}

#[test]
fn a_hole_that_heightmaps_cannot_hold_is_filled_with_a_warning() {
    let (folder, level) = level_of((8, 8), "", &layer("", &[("collision", "art")], 2));
    assert_solid(&level, ITS_CELL, |_, _| true);
    assert!(
        folder
            .problems()
            .iter()
            .any(|problem| problem.contains("tile 1 of \"t\"") && problem.contains("36 px are filled in"))
    );
}

#[test]
fn a_rotated_breakable_tile_on_cells_that_are_not_square_is_solid_only_in_the_layer_that_it_leaves() {
    for role in ["breakable", "tough"] {
        let (folder, _) = level_of((8, 8), &tile(&[("role", role)], BOX), &layer("", &[], 0xA000_0001));
        folder.replace(MAP, r#"tilewidth="8""#, r#"tilewidth="16""#);
        let mut level = folder.project().bake(&folder.path(MAP)).unwrap().level.clone();
        let is_clear = |level: &Level| level.terrain(Plane::A, &[]).is_clear(level.bounds.grown(16));
        assert!(!is_clear(&level));
        level.solids[level.roles[0].solid.unwrap()].cells = Grid::default();
        assert!(is_clear(&level));
    }
}

#[test]
fn a_tile_with_a_role_is_the_games_like_class_as_an_object_or_else_gets_a_warning() {
    let placed = |role: &str| {
        let object = r#"<objectgroup id="5"><object id="9" gid="1" x="8" y="16" width="8" height="8"/></objectgroup>"#;
        let (folder, _) = level_of((8, 8), &tile(&[("role", role)], ""), object);
        let baked = folder.project().bake(&folder.path(MAP)).unwrap();
        let things = baked
            .level
            .entities
            .iter()
            .map(|entity| format!("{} {}{}", entity.class, entity.text("kind"), entity.text("look")));
        (
            things.collect::<String>(),
            folder.problems().iter().any(|problem| problem.contains("has no effect on an object")),
        )
    };
    assert_eq!(placed("pickup"), ("pickup gem".into(), false));
    assert_eq!(placed("hazard"), ("hazard spikes".into(), false));
    assert_eq!(placed("ladder"), (String::new(), true));
}

#[test]
fn a_tile_that_overhangs_its_cell_collides_where_it_is_drawn() {
    let solid = |tileset, gid| level_of((20, 12), tileset, &layer("", &[("collision", "art")], gid)).1;
    assert_solid(&solid("", 1), Rect::new(8, 12, 20, 12), |x, y| x + y >= 11);
    assert_solid(&solid(r#"<tileoffset x="-3" y="2"/>"#, 0x4000_0001), Rect::new(5, 14, 20, 12), |x, y| x >= y);
    assert_solid(&solid("", 0x2000_0001), Rect::new(8, 4, 12, 20), |x, y| x + y >= 11);
}

#[test]
fn a_tile_above_255_pixels_is_cut_into_cells() {
    let heights = (0..300).map(|x| (x % 20).to_string()).collect::<Vec<_>>().join(" ");
    let (_, level) = level_of((300, 300), &tile(&[("heightmap.top", &heights)], ""), &layer("", &[], 1));
    assert_solid(&level, Rect::new(8, 0, 300, 24), |x, y| 24 - y <= x % 20);
}

#[test]
fn tile_objects_collide_scaled_flipped_and_turned() {
    let solid = |object: &str| {
        level_of((8, 8), &tile(&[], BOX), &format!("<objectgroup><object id=\"1\" {object}/></objectgroup>")).1
    };
    assert_solid(&solid(r#"gid="1" x="3" y="30" width="16" height="24""#), Rect::new(7, 15, 8, 15), |_, _| true);
    assert_solid(&solid(r#"gid="1073741825" x="3" y="30""#), Rect::new(5, 22, 4, 5), |_, _| true);
    assert_solid(&solid(r#"gid="1" x="10" y="10" rotation="90""#), Rect::new(10, 12, 5, 4), |_, _| true);
}

#[test]
fn shapes_collide_by_their_class_or_their_layers_mark() {
    let solid = |mark: &str, object: &str| {
        level_of((8, 8), "", &format!("<objectgroup {mark}<object id=\"1\" {object}</object></objectgroup>")).1
    };
    let rectangle = r#"x="3" y="5" width="20" height="9">"#;
    let area = Rect::new(3, 5, 20, 9);
    assert_solid(&solid(">", rectangle), area, |_, _| false);
    assert_solid(&solid(">", &format!("class=\"Solid\" {rectangle}")), area, |_, _| true);
    assert_solid(&solid("class=\"solid\">", rectangle), area, |_, _| true);
    assert_solid(
        &solid(&format!(">{}", properties(&[("solid", "true")])), r#"x="1" y="1"><polygon points="0,0 0,30 30,30"/>"#),
        Rect::new(1, 1, 30, 30),
        |x, y| y >= x,
    );
    assert_solid(&solid("class=\"solid\">", &format!("type=\"spring\" {rectangle}")), area, |_, _| false);
}

#[test]
fn a_tiles_own_angle_follows_its_flips() {
    let angle = |gid| {
        let (_, level) = level_of((8, 8), &tile(&[("angle", "30")], BOX), &layer("", &[], gid));
        level.terrain(Plane::A, &[]).cast(Point::new(12, 0), Direction::Down, 32, Solids::Both).unwrap().angle.unwrap()
    };
    assert_eq!([angle(1), angle(0x8000_0001)], [30, 330].map(Angle::degrees));
}

#[test]
fn the_feet_stand_at_a_point_or_under_the_middle_of_a_shape_or_else_on_the_first_free_ground() {
    let folder = Folder::new();
    let spawn = || folder.open().baked().unwrap().playable(&Settings::new(String::new(), PIXEL)).0.spawn;
    assert_eq!(spawn(), Point::new(112, 576));
    folder.replace(MAP, "<point/>", "");
    folder.replace(MAP, "y=\"576\"", "y=\"500\" width=\"20\" height=\"76\"");
    assert_eq!(spawn(), Point::new(122, 576));
    folder.replace(MAP, "\"spawn\"", "\"other\"");
    assert_eq!(spawn(), Point::new(16, 576));
    assert_eq!(
        folder.problems(),
        [
            "maps/level.tmx, cell 0,18: warning: the map has no object of class `spawn`, so the player starts on the first free ground"
        ]
    );
}

#[test]
fn a_class_takes_its_defaults_from_the_tiled_project_and_then_from_the_game() {
    let folder = Folder::new();
    folder.write("game.tiled-project", r#"{"propertyTypes": [{"name": "platform", "type": "class", "members": [{"name": "period", "type": "int", "value": 99}]}]}"#);
    let platform = format!(
        r#"<object id="2" type="platform" x="0" y="0" width="9" height="9">{}</object></objectgroup>"#,
        properties(&[("Travel_Y", "-7")])
    );
    folder.replace(MAP, "</objectgroup>", &platform);
    let entity = folder.open().baked().unwrap().level.entities[0].clone();
    assert_eq!(["travel_x", "travel_y", "period"].map(|name| entity.integer(name)), [128, -7, 99]);
}
