//! A baked level: all that the game and the renderer need of one map. Cloning one copies pointers.

use crate::{
    Block, Camera, CellPos, Color, Direction, Flip, Gid, GidTable, Grid, Images, PIXEL, Picture, Plane, Point, Quad,
    Rect, Size, SolidLayer, Solids, Terrain, title_of,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The parallax factor of a layer that moves with the ground.
pub const PARALLAX_ONE: i32 = 1 << 16;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    /// The map's path inside its project.
    pub name: String,
    pub cell: Size,
    pub bounds: Rect,
    /// The index of the course that it belongs to: see [`Content::courses`](crate::Content::courses).
    pub course: usize,
    /// Where its origin lies among the maps of that course.
    pub corner: Point,
    /// Opaque.
    pub background: Color,
    /// Bottom first.
    pub layers: Vec<Layer>,
    pub solids: Vec<SolidLayer>,
    pub roles: Vec<RoleLayer>,
    /// In order of class. No two have the same id.
    pub entities: Arc<Vec<Entity>>,
    /// Where the feet stand: the top left corner of the floor pixel under the body's centre.
    pub spawn: Point,
    /// Levels share images, so a pack stores them apart.
    #[serde(skip)]
    pub images: Arc<Images>,
}

impl Level {
    /// Without its folders.
    pub fn file_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or("")
    }

    /// Without its folders and its extension.
    pub fn bare_name(&self) -> &str {
        self.file_name().rsplit_once('.').map_or(self.file_name(), |(stem, _)| stem)
    }

    /// What players see it called, before translation.
    pub fn title(&self) -> String {
        title_of(self.bare_name())
    }

    pub fn terrain<'a>(&'a self, plane: Plane, blocks: &'a [Block]) -> Terrain<'a> {
        Terrain { cell: self.cell, layers: &self.solids, blocks, plane }
    }

    /// The plane of the nearest ground under `area`, or inside it. Where both have ground as near, that is the first.
    pub fn plane_under(&self, area: Rect) -> Plane {
        if self.solids.iter().all(|solid| solid.plane != Some(Plane::B)) {
            return Plane::A;
        }
        let depth_on = |plane| {
            let hit = self.terrain(plane, &[]).cast(
                area.centre(),
                Direction::Down,
                self.bounds.bottom() - area.y,
                Solids::Both,
            );
            hit.map_or(i32::MAX, |hit| hit.distance)
        };
        if depth_on(Plane::B) < depth_on(Plane::A) { Plane::B } else { Plane::A }
    }

    /// What the camera may show while a player is at `position`: the smallest object of `class` there, or else the map,
    /// or one screen of it.
    pub fn camera_bounds(&self, class: &str, position: Point, camera: &Camera) -> Rect {
        let around = self.entities_of(class).iter().map(|entity| entity.area).filter(|area| area.contains(position));
        match around.min_by_key(|area| area.area()) {
            Some(area) => area,
            None if camera.rooms == 1 => self.screen_at(position, camera),
            None => self.bounds.grown(camera.margin),
        }
    }

    /// Screens are whole cells, counted from the map's top left corner. The last ones overlap the ones before.
    fn screen_at(&self, position: Point, camera: &Camera) -> Rect {
        let axis = |at: i32, start: i32, length: i32, screen: i32, cell: i32| {
            let side = ((screen + cell - 1) / cell * cell).min(length).max(1);
            (start + ((at - start).max(0) / side * side).min(length - side), side)
        };
        let (x, width) = axis(position.x, self.bounds.x, self.bounds.width, camera.width, self.cell.width);
        let (y, height) = axis(position.y, self.bounds.y, self.bounds.height, camera.height, self.cell.height);
        Rect::new(x, y, width, height)
    }

    pub fn entities_of(&self, class: &str) -> &[Entity] {
        let rest = &self.entities[self.entities.partition_point(|entity| *entity.class < *class)..];
        &rest[..rest.partition_point(|entity| entity.class == class)]
    }
}

/// What a tile does apart from being solid: an index of the game's [`Catalogue::roles`](crate::Catalogue::roles).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Role(pub u8);

/// A tile layer in which some tiles have a role.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoleLayer {
    /// Unique in its map.
    pub id: u32,
    pub cells: Grid,
    pub roles: Arc<GidTable<Role>>,
    pub offset: Point,
    /// Where the same cells are in the level's `layers` and `solids`.
    pub drawn: Option<usize>,
    pub solid: Option<usize>,
}

impl RoleLayer {
    #[inline]
    pub fn role_at(&self, cell: CellPos) -> Option<Role> {
        self.roles.get(self.cells.get(cell).tile()).copied()
    }
}

/// Something to draw, with its groups' settings folded in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layer {
    pub offset: Point,
    /// In units of [`PARALLAX_ONE`].
    pub parallax: Point,
    /// When the view is centred here, parallax shifts nothing.
    pub parallax_origin: Point,
    /// Its alpha holds the opacity.
    pub tint: Color,
    /// Drawn over the players.
    pub foreground: bool,
    pub blend: Blend,
    pub content: LayerContent,
}

/// How a layer's colours combine with what lies below it. The renderer's shader knows them by their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Blend {
    #[default]
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
}

impl Layer {
    pub fn new(content: LayerContent) -> Self {
        let parallax = Point::new(PARALLAX_ONE, PARALLAX_ONE);
        Self {
            offset: Point::ZERO,
            parallax,
            parallax_origin: Point::ZERO,
            tint: Color::WHITE,
            foreground: false,
            blend: Blend::Normal,
            content,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LayerContent {
    Tiles(TileLayer),
    Props { props: Arc<Vec<Prop>>, art: Arc<GidTable<TileArt>> },
    Image { picture: Picture, repeat_x: bool, repeat_y: bool },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileLayer {
    pub cells: Grid,
    pub cell: Size,
    pub art: Arc<GidTable<TileArt>>,
    pub order: RenderOrder,
    /// How many pixels a tile may reach outside its cell.
    pub overhang: i32,
}

/// Which of two overlapping tiles is drawn first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RenderOrder {
    pub right_to_left: bool,
    pub bottom_to_top: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileArt {
    /// Each picture, with the time in milliseconds at which it ends. Never empty.
    pub frames: Vec<(Picture, u32)>,
    /// The size it is drawn at in a tile layer.
    pub size: Size,
    /// From its cell's bottom left corner to its own.
    pub offset: Point,
    /// The part of `offset` that centres it in its cell: its distance from the left and from the bottom. The two swap
    /// when it is rotated.
    pub inset: Point,
}

impl TileArt {
    pub fn still(picture: Picture) -> Self {
        Self { frames: vec![(picture, 0)], size: picture.source.size(), offset: Point::ZERO, inset: Point::ZERO }
    }

    /// Of one pass through its frames.
    pub fn millis(&self) -> u32 {
        self.frames.last().map_or(0, |(_, end)| *end)
    }

    pub fn picture_at(&self, millis: u64) -> Option<Picture> {
        let (last, length) = self.frames.last()?;
        let Some(time) = millis.checked_rem(u64::from(*length)) else { return Some(*last) };
        self.frames.iter().find(|(_, end)| time < u64::from(*end)).map(|(picture, _)| *picture)
    }

    /// What it covers, from the top left corner of its cell.
    pub fn area(&self, gid: Gid, cell: Size) -> Rect {
        let size = gid.flip().size(self.size);
        let swap = if gid.flip().diagonal { self.inset.y - self.inset.x } else { 0 };
        Rect::at(self.offset + Point::new(swap, swap + cell.height - size.height), size)
    }
}

/// A tile object that is only scenery.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prop {
    pub gid: Gid,
    pub quad: Quad,
    pub opacity: u8,
}

/// An object of one of the game's classes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entity {
    pub id: u32,
    pub class: String,
    pub area: Rect,
    /// Every property that the class declares.
    pub properties: BTreeMap<String, Value>,
    /// The tile that the designer chose to show it.
    pub art: Option<(TileArt, Gid)>,
    /// Of the path that it follows, in the map's pixels. A polygon has its first point again at the end.
    pub points: Vec<Point>,
}

impl Entity {
    /// In 1/256ths.
    pub fn fraction(&self, name: &str) -> i32 {
        match self.properties.get(name) {
            Some(Value::Fraction(value)) => *value,
            _ => 0,
        }
    }

    pub fn integer(&self, name: &str) -> i32 {
        match self.properties.get(name) {
            Some(Value::Integer(value)) => *value,
            _ => self.fraction(name) / PIXEL,
        }
    }

    pub fn flag(&self, name: &str) -> bool {
        self.properties.get(name) == Some(&Value::Flag(true))
    }

    pub fn text(&self, name: &str) -> &str {
        match self.properties.get(name) {
            Some(Value::Text(text)) => text,
            _ => "",
        }
    }

    /// The picture of its `sprite` property, else its tile.
    pub fn sprite(&self) -> Option<(&TileArt, Flip)> {
        match self.properties.get("sprite") {
            Some(Value::Sprite(Some(art))) => Some((art, Flip::NONE)),
            _ => self.art.as_ref().map(|(art, gid)| (art, gid.flip())),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    Flag(bool),
    Integer(i32),
    /// In 1/256ths.
    Fraction(i32),
    /// In units of [`Self::DECIMAL_ONE`], so that what a designer types is kept exactly.
    Decimal(i64),
    Text(String),
    /// An image file: one still, square frames in a row, or an Aseprite file.
    Sprite(Option<TileArt>),
    /// The id of another object in the map, or 0.
    Object(u32),
}

impl Value {
    pub const DECIMAL_ONE: i64 = 1_000_000;
}
