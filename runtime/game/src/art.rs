//! The built-in pictures, so that a bare map plays without any files of its own.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};
use talus_sim::{Color, Command, Image, ImageKey, Images, PIXEL, Picture, Point, Quad, Rect, Scene, Size, Subpixels};

/// The scarf's light, middle and dark colour, by player. The sheets are drawn with the first.
const SCARVES: [[u32; 3]; 4] = [
    [0xff6a5c, 0xd8343c, 0x8e1f35],
    [0x6cc8ff, 0x2f7fdc, 0x24408e],
    [0xffe66a, 0xeab02c, 0x9a5f1c],
    [0xd79bff, 0x9a4fd8, 0x55288a],
];

/// The rows of `parts.png`. Each has a thing at rest, and then in its other state.
pub(crate) mod row {
    pub(crate) const CRUMBLING: u32 = 0;
    pub(crate) const FALLING: u32 = 1;
    pub(crate) const TIMED: u32 = 2;
    pub(crate) const BONUS: u32 = 3;
    pub(crate) const TURRET: u32 = 4;
    pub(crate) const SPAWNER: u32 = 5;
    pub(crate) const BUMPER: u32 = 6;
    pub(crate) const REFILL: u32 = 7;
    pub(crate) const TALKER: u32 = 8;
    pub(crate) const EXIT: u32 = 9;
    pub(crate) const HEART: u32 = 10;
    pub(crate) const LIFE: u32 = 11;
    pub(crate) const SPEECH: u32 = 12;
    pub(crate) const BADGE: u32 = 13;
}

/// The size of the heart, the life and the speech bubble in the middles of their frames.
pub(crate) const SMALL: Size = Size::new(16, 16);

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
            let drawn = colors_of(0);
            let own = colors_of(player);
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

    /// The middle part of a frame.
    pub(crate) fn middle(&self, column: u32, row: u32, size: Size) -> Picture {
        let whole = self.at(column, row);
        Picture { source: Rect::around(whole.source.centre(), size), ..whole }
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
    parts "parts" 32 32 false,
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

/// The sheets with fewer pixels, for projects whose own pixels are larger.
pub(crate) struct Coarse {
    /// So many pixels across, and down, become one.
    factor: i32,
    keys: BTreeMap<ImageKey, ImageKey>,
    pub(crate) images: Arc<Images>,
}

static HALF: LazyLock<Coarse> = LazyLock::new(|| Coarse::new(2));
static QUARTER: LazyLock<Coarse> = LazyLock::new(|| Coarse::new(4));

/// The colour that most of a square has. Taking no average keeps the palette.
fn commonest(image: &Image, square: Rect) -> [u8; 4] {
    let shown: Vec<_> = square.positions().map(|at| image.pixel(at)).filter(|pixel| pixel[3] > 0).collect();
    let rank = |pixel: &&[u8; 4]| (shown.iter().filter(|other| other == pixel).count(), pixel[1]);
    shown.iter().max_by_key(rank).filter(|_| 2 * shown.len() as i64 >= square.area()).copied().unwrap_or_default()
}

impl Coarse {
    fn new(factor: i32) -> Self {
        let mut keys = BTreeMap::new();
        let mut images = Images::new();
        for image in ART.images.values() {
            let size = Size::new(image.size().width / factor, image.size().height / factor);
            let coarse = Image::from_fn(size, |at| commonest(image, Rect::at(at * factor, Size::new(factor, factor))));
            keys.insert(image.key(), coarse.key());
            images.insert(coarse.key(), Arc::new(coarse));
        }
        Self { factor, keys, images: Arc::new(images) }
    }

    /// The one whose pixels are nearest to the game's own at a `scale` in 1/256ths, unless the sheets themselves are.
    pub(crate) fn at_scale(scale: i32) -> Option<&'static Self> {
        match scale * 8 / PIXEL {
            ..=2 => Some(&QUARTER),
            3..=5 => Some(&HALF),
            _ => None,
        }
    }

    /// Makes each built-in picture of a scene a coarse one.
    pub(crate) fn apply(&self, scene: &mut Scene) {
        for command in &mut scene.commands {
            let Command::Sprite(sprite) = command else { continue };
            if let Some(key) = self.keys.get(&sprite.picture.image) {
                let Rect { x, y, width, height } = sprite.picture.source;
                let [x, y, width, height] = [x, y, width, height].map(|length| length / self.factor);
                sprite.picture = Picture { image: *key, source: Rect::new(x, y, width.max(1), height.max(1)) };
            }
        }
        scene.images.push(self.images.clone());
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
