//! Aseprite's files, built here chunk by chunk as its specification gives them. Each picture is one row of four pixels.

use crate::*;
use std::io::Write;

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const CLEAR: [u8; 4] = [0; 4];
const VISIBLE: u16 = 1;
const REFERENCE: u16 = 64;
const IMAGE: u16 = 0;
const GROUP: u16 = 1;
const TILEMAP: u16 = 2;
const MULTIPLY: u16 = 1;

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn dwords(dwords: &[u32]) -> Vec<u8> {
    dwords.iter().flat_map(|dword| dword.to_le_bytes()).collect()
}

fn sized(parts: &[Vec<u8>]) -> Vec<u8> {
    let body = parts.concat();
    [dwords(&[body.len() as u32 + 4]), body].concat()
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn layer(flags: u16, kind: u16, depth: u16, blend: u16, opacity: u8) -> Vec<u8> {
    let tileset = if kind == TILEMAP { dwords(&[0]) } else { Vec::new() };
    sized(&[words(&[0x2004, flags, kind, depth, 0, 0, blend]), vec![opacity, 0, 0, 0], words(&[0]), tileset])
}

fn plain_layer() -> Vec<u8> {
    layer(VISIBLE, IMAGE, 0, 0, 255)
}

fn cel_header(layer: u16, opacity: u8, kind: u16, z_index: i16) -> Vec<u8> {
    [words(&[0x2005, layer, 0, 0]), vec![opacity], words(&[kind, z_index as u16]), vec![0; 5]].concat()
}

fn cel(layer: u16, opacity: u8, z_index: i16, color: [u8; 4]) -> Vec<u8> {
    sized(&[cel_header(layer, opacity, 2, z_index), words(&[4, 1]), packed(&color.repeat(4))])
}

/// With layers' and groups' opacities switched on.
fn file(bits: u16, chunks: &[Vec<u8>]) -> Vec<u8> {
    let mut header = words(&[0xa5e0, 1, 4, 1, bits, 3, 0]);
    header.resize(124, 0);
    sized(&[
        header,
        sized(&[words(&[0xf1fa, chunks.len() as u16, 100, 0]), dwords(&[chunks.len() as u32]), chunks.concat()]),
    ])
}

fn pixels(bytes: Vec<u8>) -> [[u8; 4]; 4] {
    let folder = Folder::with_level("", "");
    let project = folder.project();
    folder.write("a.aseprite", bytes);
    let image = project.image(&folder.path("a.aseprite")).unwrap();
    [0, 1, 2, 3].map(|x| image.pixel(Point::new(x, 0)))
}

#[test]
fn layers_and_cels_flatten_as_aseprite_shows_them() {
    let half_red = [255, 0, 0, 128];
    for (name, chunks, expected) in [
        ("cel opacity", vec![plain_layer(), cel(0, 128, 0, RED)], half_red),
        ("layer opacity", vec![layer(VISIBLE, IMAGE, 0, 0, 128), cel(0, 255, 0, RED)], half_red),
        ("order", vec![plain_layer(), plain_layer(), cel(0, 255, 0, GREEN), cel(1, 255, 0, RED)], RED),
        ("z-index", vec![plain_layer(), plain_layer(), cel(0, 255, 1, GREEN), cel(1, 255, 0, RED)], GREEN),
        ("reference", vec![layer(VISIBLE | REFERENCE, IMAGE, 0, 0, 255), cel(0, 255, 0, RED)], CLEAR),
        (
            "hidden group",
            vec![layer(0, GROUP, 0, 0, 255), layer(VISIBLE, IMAGE, 1, 0, 255), cel(1, 255, 0, RED)],
            CLEAR,
        ),
        (
            "group opacity",
            vec![layer(VISIBLE, GROUP, 0, 0, 128), layer(VISIBLE, IMAGE, 1, 0, 255), cel(1, 255, 0, RED)],
            half_red,
        ),
        (
            "blend mode",
            vec![
                plain_layer(),
                layer(VISIBLE, IMAGE, 0, MULTIPLY, 255),
                cel(0, 255, 0, [200, 100, 0, 255]),
                cel(1, 255, 0, [128, 255, 9, 255]),
            ],
            [100, 100, 0, 255],
        ),
    ] {
        assert_eq!(pixels(file(32, &chunks)), [expected; 4], "{name}");
    }
}

#[test]
fn a_palette_may_have_more_than_256_colours() {
    let entries: Vec<_> = (0..300_u32).flat_map(|index| [0, 0, index as u8, 7, 9, 255]).collect();
    let palette = sized(&[words(&[0x2019]), dwords(&[300, 0, 299, 0, 0]), entries]);
    let cel = sized(&[cel_header(0, 255, 0, 0), words(&[4, 1]), vec![0, 1, 40, 255]]);
    assert_eq!(
        pixels(file(8, &[palette, plain_layer(), cel])),
        [CLEAR, [1, 7, 9, 255], [40, 7, 9, 255], [255, 7, 9, 255]]
    );
}

#[test]
fn a_tilemap_layer_draws_its_tiles_with_their_flips() {
    let art = packed(&[CLEAR, CLEAR, RED, GREEN].concat());
    let tileset = sized(&[
        words(&[0x2023]),
        dwords(&[0, 2, 2]),
        words(&[2, 1, 1]),
        vec![0; 14],
        words(&[0]),
        dwords(&[art.len() as u32]),
        art,
    ]);
    let masks = dwords(&[0x1fff_ffff, 1 << 31, 1 << 30, 1 << 29]);
    let cel =
        sized(&[cel_header(0, 255, 3, 0), words(&[2, 1, 32]), masks, vec![0; 10], packed(&dwords(&[1, 1 | 1 << 31]))]);
    assert_eq!(pixels(file(32, &[tileset, layer(VISIBLE, TILEMAP, 0, 0, 255), cel])), [RED, GREEN, GREEN, RED]);
}

#[test]
fn it_can_be_a_tilesets_image_and_a_file_that_is_cut_anywhere_is_refused() {
    let whole = file(32, &[plain_layer(), cel(0, 255, 0, GREEN)]);
    let folder = Folder::with_level(
        "",
        r#"<tileset firstgid="7" name="a" tilewidth="2" tileheight="1"><image source="a.ase"/></tileset><objectgroup><object gid="8"/></objectgroup>"#,
    );
    folder.write("a.ase", &whole);
    let (image, source) = folder.baked().tiles.0[1].sheet.as_ref().unwrap().picture(1).unwrap();
    assert_eq!((source, image.pixel(source.corner())), (Rect::new(2, 0, 2, 1), GREEN));
    let project = folder.project();
    for length in 0..whole.len() {
        folder.write("a.ase", &whole[..length]);
        assert!(project.image(&folder.path("a.ase")).is_err(), "{length}");
    }
}
