//! What `render` and `convert` make of the less usual parts of Tiled's format.

use crate::*;
use image::{Rgba, RgbaImage};

fn home_with(images: &[(&str, u32, u32, [u8; 4])]) -> Home {
    let home = Home::empty();
    std::fs::create_dir_all(home.path("sub")).unwrap();
    for (name, width, height, color) in images {
        RgbaImage::from_pixel(*width, *height, Rgba(*color)).save(home.path(name)).unwrap();
    }
    home
}

fn map_of(cell: u32, inside: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="2" height="1" tilewidth="{cell}" tileheight="{cell}">{inside}</map>"#
    )
}

impl Home {
    fn rendered(&self, map: &str) -> RgbaImage {
        succeed(&mut self.talus(&format!("render {map} -o ../out.png")));
        image::open(self.path("../out.png")).unwrap().into_rgba8()
    }
}

/// The least and the greatest coordinates of the pixels that show.
fn inked(picture: &RgbaImage) -> [u32; 4] {
    let shown = picture.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0);
    shown.fold([u32::MAX, u32::MAX, 0, 0], |[left, top, right, bottom], (x, y, _)| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    })
}

#[test]
fn each_blend_mode_mixes_a_layer_with_what_lies_below() {
    let modes = [
        ("normal", [153, 51]),
        ("add", [204, 255]),
        ("multiply", [31, 41]),
        ("screen", [173, 214]),
        ("overlay", [61, 173]),
        ("darken", [51, 51]),
        ("lighten", [153, 204]),
        ("color-dodge", [128, 255]),
        ("color-burn", [0, 0]),
        ("hard-light", [92, 82]),
        ("soft-light", [64, 180]),
        ("difference", [102, 153]),
        ("exclusion", [143, 173]),
    ];
    let home = home_with(&[("below.png", 64, 32, [51, 204, 0, 255]), ("above.png", 4, 32, [153, 51, 0, 255])]);
    let mut layers = r#"<imagelayer><image source="below.png"/></imagelayer>"#.to_owned();
    for (index, (mode, _)) in modes.iter().enumerate() {
        layers +=
            &format!(r#"<imagelayer mode="{mode}" offsetx="{}"><image source="above.png"/></imagelayer>"#, 4 * index);
    }
    home.write("m.tmx", map_of(32, &layers));
    let picture = home.rendered("m.tmx");
    for (index, (mode, expected)) in (0..).zip(modes) {
        let found = picture.get_pixel(4 * index + 2, 9).0;
        assert!((0..2).all(|channel| found[channel].abs_diff(expected[channel]) <= 1), "{mode}: {found:?}");
    }
    assert_eq!(picture.get_pixel(60, 9).0, [51, 204, 0, 255]);
}

#[test]
fn a_text_is_drawn_in_its_colour_and_alignment_and_is_in_the_game() {
    let home = home_with(&[]);
    let text = |style: &str| {
        let object = format!(
            r##"<object x="8" y="8" width="112" height="48"><text pixelsize="20" color="#ff0000" {style}>HH</text></object>"##
        );
        home.write("m.tmx", map_of(64, &format!("<objectgroup>{object}</objectgroup>")));
        home.rendered("m.tmx --texts")
    };
    let plain = text("");
    assert!(home.rendered("m.tmx").pixels().all(|pixel| pixel[3] == 0), "`render` draws texts only when asked");
    let [left, top, right, bottom] = inked(&plain);
    assert!(
        (8..12).contains(&left) && (8..16).contains(&top) && (11..16).contains(&(bottom - top)),
        "{:?}",
        inked(&plain)
    );
    assert!(plain.pixels().all(|pixel| pixel[3] == 0 || pixel.0[..3] == [255, 0, 0]));
    let [far_left, _, far_right, far_bottom] = inked(&text(r#"halign="right" valign="bottom""#));
    assert!(
        (116..120).contains(&far_right)
            && (48..56).contains(&far_bottom)
            && (far_right - far_left).abs_diff(right - left) <= 1
    );

    let user = crate::driver::User::of(home);
    let has_a_prop = |layer: &talus_sim::Layer| matches!(&layer.content, talus_sim::LayerContent::Props { props, .. } if props.len() == 1);
    assert!(user.baked().level.layers.iter().any(has_a_prop));
}

#[test]
fn an_embedded_image_cells_of_512_px_and_cells_written_with_a_point_open() {
    let home = home_with(&[("big.png", 512, 512, [1, 2, 3, 255])]);
    let data = succeed(&mut home.command("base64", "big.png"));
    let tileset = format!(
        r#"<tileset firstgid="1" name="t" tilewidth="512" tileheight="512"><image format="png"><data encoding="base64">{data}</data></image></tileset>"#
    );
    home.write(
        "m.tmx",
        map_of(512, &format!(r#"{tileset}<layer width="2" height="1"><data encoding="csv">0,1</data></layer>"#)),
    );
    assert_eq!(inked(&home.rendered("m.tmx")), [512, 0, 1023, 511]);

    let tileset = r#"{"firstgid": 1, "name": "t", "tilewidth": 512, "tileheight": 512, "image": "big.png"}"#;
    let map = |cells: &str| {
        let layer = format!(r#"{{"type": "tilelayer", "name": "l", "width": 2, "height": 1, "data": [{cells}]}}"#);
        format!(
            r#"{{"type": "map", "width": 2, "height": 1, "tilewidth": 512, "tileheight": 512, "tilesets": [{tileset}], "layers": [{layer}]}}"#
        )
    };
    home.write("m.tmj", map("1.0, 0.0"));
    assert_eq!(inked(&home.rendered("m.tmj")), [0, 0, 511, 511]);
    home.write("m.tmj", map("1.5, 0"));
    assert_eq!(fail(&mut home.talus("check m.tmj")).0, 1);
}

#[test]
fn converting_keeps_paths_old_offsets_and_the_types_of_class_members() {
    let home = home_with(&[("sky.png", 8, 8, [1, 2, 3, 255])]);
    home.write("old.tmx", map_of(32, r#"<imagelayer name="sky" x="40" y="24"><image source="sky.png"/></imagelayer>"#));
    for name in ["sub/copy.tmx", "sub/copy.tmj"] {
        succeed(&mut home.talus(&format!("convert old.tmx {name}")));
        assert_eq!(inked(&home.rendered(name)), inked(&home.rendered("old.tmx")), "{name}");
    }
    let json: serde_json::Value = serde_json::from_str(&home.read("sub/copy.tmj")).unwrap();
    assert_eq!(
        (json["layers"][0]["offsetx"].as_f64(), json["layers"][0]["offsety"].as_f64()),
        (Some(40.0), Some(24.0))
    );

    let members = r#"[{"name": "art", "type": "file"}, {"name": "speed", "type": "float"}, {"name": "friend", "type": "object"}]"#;
    home.write(
        "game.tiled-project",
        format!(r#"{{"propertyTypes": [{{"name": "Pet", "type": "class", "members": {members}}}]}}"#),
    );
    let pet = r#"{"name": "pet", "type": "class", "propertytype": "Pet", "value": {"art": "sky.png", "speed": 2, "friend": 7}}"#;
    home.write("m.tmj", format!(r#"{{"type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [], "properties": [{pet}]}}"#));
    succeed(&mut home.talus("convert m.tmj sub/m.tmx"));
    let document = talus_document::Document::load(&home.path("sub/m.tmx")).unwrap();
    let members = document.root().property("pet").unwrap().0.properties();
    let members: Vec<_> = members.map(|member| [member.name(), member.kind(), member.value()]).collect();
    assert_eq!(members, [["art", "file", "../sky.png"], ["speed", "float", "2"], ["friend", "object", "7"]]);
}

#[test]
fn a_turned_tile_that_is_fitted_to_the_grid_is_placed_as_tiled_places_it() {
    let home = home_with(&[("wide.png", 64, 32, [1, 2, 3, 255])]);
    let tileset = r#"<tileset firstgid="1" name="t" tilewidth="64" tileheight="32" tilerendersize="grid" fillmode="preserve-aspect-fit"><image source="wide.png"/></tileset>"#;
    let drawn = |gid: u32| {
        home.write(
            "m.tmx",
            map_of(32, &format!(r#"{tileset}<layer width="2" height="1"><data encoding="csv">0,{gid}</data></layer>"#)),
        );
        inked(&home.rendered("m.tmx"))
    };
    assert_eq!((drawn(1), drawn(1 | 1 << 29)), ([32, 8, 63, 23], [40, 0, 55, 31]));
}
