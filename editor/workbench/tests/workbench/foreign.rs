//! Maps as other games make them, drawn in letters.

use crate::*;

pub(crate) const LEVEL: &str = "level.tmx";
/// Twelve cells of 16 px each way, with a floor whose top is at y = 160.
pub(crate) const FLOOR: &str = "////////// ############";

impl Folder {
    /// It has only `art.png`, whose tiles of 16 px are those of [`cells`].
    pub(crate) fn foreign() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.draw("art.png", 96, 16, |x, y| match x / 16 {
            1 => x % 16 + y >= 15,
            2 => y < 4,
            3 => x % 16 == 8 && y > 12,
            5 => false,
            _ => true,
        });
        folder
    }

    /// `tiles` goes into its tileset.
    pub(crate) fn write_map(&self, name: &str, tiles: &str, layers: &str) {
        let up = "../".repeat(name.matches('/').count());
        let tileset = format!(
            r#"<tileset firstgid="1" name="art" tilewidth="16" tileheight="16"><image source="{up}art.png"/>{tiles}</tileset>"#
        );
        let map = r#"<map orientation="orthogonal" width="12" height="12" tilewidth="16" tileheight="16">"#;
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        self.write(name, format!("{map}\n{tileset}\n{layers}</map>"));
    }

    pub(crate) fn with_level(tiles: &str, layers: &str) -> Self {
        let folder = Self::foreign();
        folder.write_map(LEVEL, tiles, layers);
        folder
    }

    pub(crate) fn baked(&self) -> Arc<Baked> {
        self.project().bake(&self.path(LEVEL)).unwrap()
    }
}

/// Rows end in `/`, and spaces are left out. `#` is a block, `r` a ramp, `=` a ledge, `f` a flower, `B` another block, `_` a
/// tile with no art, and `.` an empty cell.
pub(crate) fn cells(rows: &str) -> String {
    let mut gids = [0; 144];
    for (y, row) in rows.replace(' ', "").split('/').enumerate() {
        for (x, letter) in row.chars().enumerate() {
            gids[12 * y + x] = ".#r=fB_".find(letter).unwrap();
        }
    }
    format!(r#"<data encoding="csv">{}</data>"#, gids.map(|gid| gid.to_string()).join(","))
}

pub(crate) fn tile_layer(name: &str, rows: &str) -> String {
    layer_with(&format!(r#"name="{name}""#), &[], rows)
}

pub(crate) fn layer_with(attributes: &str, pairs: &[(&str, &str)], rows: &str) -> String {
    format!(r#"<layer {attributes} width="12" height="12">{}{}</layer>"#, properties(pairs), cells(rows))
}

pub(crate) fn object_layer(name: &str, objects: &[String]) -> String {
    format!(r#"<objectgroup name="{name}">{}</objectgroup>"#, objects.concat())
}

/// A rectangle of 16 px that stands on the floor.
pub(crate) fn object(attributes: &str, x: i32, pairs: &[(&str, &str)]) -> String {
    format!(r#"<object id="{x}" {attributes} x="{x}" y="144" width="16" height="16">{}</object>"#, properties(pairs))
}

pub(crate) fn tile(id: u32, pairs: &[(&str, &str)]) -> String {
    format!(r#"<tile id="{id}">{}</tile>"#, properties(pairs))
}

/// `true` and `false` get the type `bool`.
pub(crate) fn properties(pairs: &[(&str, &str)]) -> String {
    let property = |(name, value): &(&str, &str)| {
        let kind = if ["true", "false"].contains(value) { r#" type="bool""# } else { "" };
        format!(r#"<property name="{name}"{kind} value="{value}"/>"#)
    };
    if pairs.is_empty() {
        String::new()
    } else {
        format!("<properties>{}</properties>", pairs.iter().map(property).collect::<String>())
    }
}

/// `#` for each solid pixel of these, `-` for a one-way one and `.` for air.
pub(crate) fn solidity_at(baked: &Baked, pixels: &[(i32, i32)]) -> String {
    let terrain = baked.level.terrain(Plane::A, &[]);
    let letter = |(x, y): &(i32, i32)| match [Solids::Hard, Solids::OneWay]
        .map(|solids| terrain.is_solid(Point::new(*x, *y), solids))
    {
        [true, _] => '#',
        [_, true] => '-',
        _ => '.',
    };
    pixels.iter().map(letter).collect()
}

pub(crate) fn role_at(baked: &Baked, x: i32, y: i32) -> Option<Role> {
    baked.level.roles.iter().find_map(|layer| layer.roles.get(layer.cells.get(CellPos::new(x, y)).tile()).copied())
}
