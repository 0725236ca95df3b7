//! The built-in pictures, so that a bare map plays without any files of its own.

use std::sync::{Arc, LazyLock};
use talus_sim::{Color, Entity, Image, Images, Picture, Point, Quad, Rect, Scene, Size, Subpixels};

/// The scarf's light, middle and dark colour, by player. The sheets are drawn with the first.
const SCARVES: [[u32; 3]; 4] = [
    [0xff6a5c, 0xd8343c, 0x8e1f35],
    [0x6cc8ff, 0x2f7fdc, 0x24408e],
    [0xffe66a, 0xeab02c, 0x9a5f1c],
    [0xd79bff, 0x9a4fd8, 0x55288a],
];

/// Light, middle and dark.
pub(crate) fn colors_of(player: u8) -> [Color; 3] {
    SCARVES[usize::from(player) % SCARVES.len()].map(Color::rgb)
}

/// Frames of one size, in rows.
pub(crate) struct Sheet {
    /// One for each player's colours, or one for all.
    images: Vec<Arc<Image>>,
    pub(crate) frame: Size,
}

impl Sheet {
    fn new(png: &[u8], frame: Size, has_scarf: bool) -> Self {
        let image = Image::from_png(png);
        let recoloured = |player| {
            let (drawn, own) = (colors_of(0), colors_of(player));
            Arc::new(Image::from_fn(image.size(), |at| {
                let pixel = image.pixel(at);
                drawn.iter().position(|color| color.0 == pixel).map_or(pixel, |shade| own[shade].0)
            }))
        };
        Self { images: (0..if has_scarf { SCARVES.len() as u8 } else { 1 }).map(recoloured).collect(), frame }
    }

    pub(crate) fn of_player(&self, player: u8, column: u32, row: u32) -> Picture {
        let corner = Point::new(column as i32 * self.frame.width, row as i32 * self.frame.height);
        self.images[usize::from(player) % self.images.len()].part(Rect::at(corner, self.frame))
    }

    pub(crate) fn at(&self, column: u32, row: u32) -> Picture {
        self.of_player(0, column, row)
    }

    pub(crate) fn icon(&self, column: u32, row: u32) -> (Arc<Image>, Rect) {
        (self.images[0].clone(), self.at(column, row).source)
    }

    pub(crate) fn whole_icon(&self) -> (Arc<Image>, Rect) {
        (self.images[0].clone(), self.images[0].whole().source)
    }
}

macro_rules! art {
    ($($name:ident $file:literal $width:literal $height:literal $has_scarf:literal,)*) => {
        pub(crate) struct Art {
            $(pub(crate) $name: Sheet,)*
            pub(crate) images: Arc<Images>,
        }

        /// A constant: only drawing reads it.
        pub(crate) static ART: LazyLock<Art> = LazyLock::new(|| {
            $(
                let png = include_bytes!(concat!("../art/", $file, ".png"));
                let $name = Sheet::new(png, Size::new($width, $height), $has_scarf);
            )*
            let images = [$(&$name),*].into_iter().flat_map(|sheet| &sheet.images);
            let images = Arc::new(images.map(|image| (image.key(), image.clone())).collect());
            Art { $($name,)* images }
        });
    };
}

art! {
    ball "ball" 32 32 false,
    boss "boss" 96 96 false,
    checkpoint "checkpoint" 32 64 false,
    crates "crate" 32 32 false,
    door "door" 48 64 false,
    effects "effects" 32 32 false,
    enemies "enemies" 32 32 false,
    gate "gate" 32 32 false,
    goal "goal" 64 96 false,
    hazards "hazards" 32 32 false,
    hero "hero" 48 48 true,
    hud "hud" 16 16 true,
    items "items" 24 24 false,
    pickups "pickups" 16 16 false,
    pivot "pivot" 32 32 false,
    plank "plank" 16 8 false,
    plate "plate" 48 8 false,
    platform "platform" 16 16 false,
    shots "shots" 16 16 true,
    sign "sign" 32 32 false,
    spring "spring" 32 32 false,
    switch "switch" 24 24 false,
}

/// Draws the entity with the designer's own picture, if it has one. Returns whether it has.
pub(crate) fn draw_own(scene: &mut Scene, entity: &Entity, quad: Quad) -> bool {
    let own = entity.sprite().and_then(|(art, flip)| Some((art.picture_at(scene.millis)?, flip)));
    if let Some((picture, flip)) = own {
        scene.sprite(picture, quad.flipped(flip));
    }
    own.is_some()
}

/// Draws the entity with the designer's own picture, or else with `built_in`.
pub(crate) fn draw(scene: &mut Scene, entity: &Entity, built_in: Picture, quad: Quad) {
    if !draw_own(scene, entity, quad) {
        scene.sprite(built_in, quad);
    }
}

/// Fills `quad` from its left to its right with `count` pictures. `part` is given 0 for the first, 2 for the last and
/// 1 for those between.
pub(crate) fn draw_in_parts(scene: &mut Scene, quad: Quad, count: i32, part: impl Fn(u32) -> Picture) {
    let count = count.clamp(2, 256);
    let edge = |index: i32| {
        let [x, y] = [quad.across.x, quad.across.y].map(|whole| i64::from(whole) * i64::from(index) / i64::from(count));
        Subpixels::new(x as i32, y as i32)
    };
    for index in 0..count {
        let piece = Quad { corner: quad.corner + edge(index), across: edge(index + 1) - edge(index), ..quad };
        scene.sprite(part(u32::from(index > 0) + u32::from(index == count - 1)), piece);
    }
}
