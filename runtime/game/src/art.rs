//! The built-in pictures, so that a bare map plays without any files of its own.

use std::sync::{Arc, LazyLock};
use talus_sim::{Image, Images, Size};

/// The scarf's light, middle and dark colour, by player. The sheet is drawn with the first.
const SCARVES: [[u32; 3]; 4] = [
    [0xff6a5c, 0xd8343c, 0x8e1f35],
    [0x6cc8ff, 0x2f7fdc, 0x24408e],
    [0xffe66a, 0xeab02c, 0x9a5f1c],
    [0xd79bff, 0x9a4fd8, 0x55288a],
];

pub(crate) struct Art {
    pub(crate) heroes: [Arc<Image>; SCARVES.len()],
    pub(crate) spring: Arc<Image>,
    pub(crate) platform: Arc<Image>,
    pub(crate) font: Arc<Image>,
    pub(crate) images: Arc<Images>,
}

/// A constant: only drawing reads it.
pub(crate) static ART: LazyLock<Art> = LazyLock::new(|| {
    let hero = decode(include_bytes!("../art/hero.png"));
    let heroes = SCARVES.map(|scarf| {
        let rgba = |hex: u32| talus_sim::Color::rgb(hex).0;
        Arc::new(Image::from_fn(hero.size(), |at| {
            let pixel = hero.pixel(at);
            SCARVES[0].iter().position(|hex| rgba(*hex) == pixel).map_or(pixel, |shade| rgba(scarf[shade]))
        }))
    });
    let spring = decode(include_bytes!("../art/spring.png"));
    let platform = decode(include_bytes!("../art/platform.png"));
    let font = decode(include_bytes!("../art/font.png"));
    let images = heroes.iter().chain([&spring, &platform, &font]).map(|image| (image.key(), image.clone())).collect();
    Art { heroes, spring, platform, font, images: Arc::new(images) }
});

fn decode(png: &[u8]) -> Arc<Image> {
    let pixels = image::load_from_memory(png).expect("the built-in art is valid").into_rgba8();
    Arc::new(Image::new(Size::new(pixels.width() as i32, pixels.height() as i32), pixels.into_raw()))
}
