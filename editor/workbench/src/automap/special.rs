//! The tiles that mean something other than themselves in a rule, and the tileset of them that Tiled has built in.

use crate::{Sheet, Tiles};
use base64::Engine;
use std::sync::{Arc, LazyLock};
use talus_document::Node;
use talus_sim::{Color, Gid, Image, Point, Size};

/// How a map names the built-in tileset.
pub(crate) const SPECIAL_TILESET: &str = ":/automap-tiles.tsx";
pub(crate) const MATCH_TYPE: &str = "MatchType";
const SIDE: i32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Special {
    Negate,
    Ignore,
    NonEmpty,
    Empty,
    Other,
    /// Talus's own.
    Ground,
}

impl Special {
    /// In the order of their ids.
    const BUILT_IN: [Self; 5] = [Self::Negate, Self::Ignore, Self::NonEmpty, Self::Empty, Self::Other];

    pub(crate) fn name(self) -> &'static str {
        ["Negate", "Ignore", "NonEmpty", "Empty", "Other", "Ground"][self as usize]
    }

    fn of_tile(sheet: &Sheet, id: u32) -> Option<Self> {
        let word = sheet.scope_of(id).get(MATCH_TYPE)?.text;
        Self::BUILT_IN.into_iter().chain([Self::Ground]).find(|own| own.name().eq_ignore_ascii_case(word.trim()))
    }

    pub(crate) fn of(tiles: &Tiles, gid: Gid) -> Option<Self> {
        let (sheet, id) = tiles.find(gid.tile())?;
        Self::of_tile(sheet, id)
    }

    /// The id of a tile in `sheet` that has this meaning.
    pub(crate) fn id_in(self, sheet: &Sheet) -> Option<u32> {
        sheet.tileset.tiles.keys().copied().find(|id| Self::of_tile(sheet, *id) == Some(self))
    }

    pub(crate) fn number_in(self, tiles: &Tiles) -> Option<Gid> {
        tiles.0.iter().find_map(|slot| Some(Gid(slot.first_gid + self.id_in(slot.sheet.as_ref()?)?)))
    }

    /// A pixel of its picture: a frame with a sign inside.
    pub(crate) fn pixel(self, at: Point, size: Size) -> [u8; 4] {
        let x = at.x * SIDE / size.width * 2 + 1 - SIDE;
        let y = at.y * SIDE / size.height * 2 + 1 - SIDE;
        let reach = x.abs().max(y.abs());
        let (color, is_sign) = match self {
            Self::Negate => (0xf08030, y.abs() < 5),
            Self::Ignore => (0x808890, reach < 4),
            Self::NonEmpty => (0x50c060, true),
            Self::Empty => (0xe04848, (x.abs() - y.abs()).abs() < 4),
            Self::Other => (0x50a0f0, (12..18).contains(&(x.abs() + y.abs()))),
            Self::Ground => (0xe0c050, y > -8),
        };
        if (27..31).contains(&reach) || (reach < 19 && is_sign) { Color::rgb(color).0 } else { [0; 4] }
    }
}

pub(crate) fn special_tileset() -> Arc<Node> {
    static TILESET: LazyLock<Arc<Node>> = LazyLock::new(|| {
        let count = Special::BUILT_IN.len() as i32;
        let tile = Size::new(SIDE, SIDE);
        let picture = Image::from_fn(Size::new(SIDE * count, SIDE), |at| {
            Special::BUILT_IN[(at.x / SIDE) as usize].pixel(Point::new(at.x % SIDE, at.y), tile)
        });
        let mut data = Node::new("data").with("encoding", "base64");
        data.text = base64::engine::general_purpose::STANDARD.encode(crate::encode_png(picture.size(), picture.rgba()));
        let image = Node::new("image").with("format", "png").with("width", SIDE * count).with("height", SIDE);
        let mut tileset = Node::new("tileset")
            .with("name", "Special tiles for rules")
            .with("tilewidth", SIDE)
            .with("tileheight", SIDE)
            .with("tilecount", count)
            .with("columns", count)
            .with("tilerendersize", "grid")
            .with_child(image.with_child(data));
        for (id, special) in (0..).zip(Special::BUILT_IN) {
            tileset.change_tile(id, |tile| tile.set_property(MATCH_TYPE, "string", special.name()));
        }
        Arc::new(tileset)
    });
    TILESET.clone()
}
