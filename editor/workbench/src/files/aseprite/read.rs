//! The chunks of an Aseprite file that decide how it looks. All numbers in it are little-endian.

use super::{MOST_FRAMES, MOST_PIXELS, TOO_LARGE};
use std::collections::BTreeMap;
use std::io::Read;
use std::sync::Arc;
use talus_sim::{Flip, Point, Size};

const DAMAGED: &str = "this is not a whole Aseprite file";
const DEEPEST_GROUP: usize = 64;

type Result<T> = std::result::Result<T, &'static str>;
pub(super) type Rgba = [u8; 4];

#[derive(Default)]
pub(super) struct Sprite {
    pub(super) size: Size,
    /// 4 for RGBA, 2 for grey with alpha, and 1 for indexes into a palette.
    pub(super) pixel_bytes: usize,
    pub(super) transparent_index: u8,
    /// Whether a group is drawn by itself first, and then with its own opacity and blend mode.
    pub(super) composes_groups: bool,
    /// Bottom first; a group comes before what it holds.
    pub(super) layers: Vec<Layer>,
    pub(super) tilesets: BTreeMap<u32, Tileset>,
    pub(super) frames: Vec<Frame>,
    /// Each with its frames in the order that they play.
    pub(super) tags: Vec<(String, Vec<usize>)>,
    has_layer_opacity: bool,
    unpacked_bytes: usize,
}

pub(super) struct Layer {
    /// It is false for a reference layer too, which Aseprite never exports.
    pub(super) is_shown: bool,
    pub(super) is_background: bool,
    pub(super) is_group: bool,
    pub(super) depth: usize,
    pub(super) blend_mode: u16,
    pub(super) opacity: u8,
    pub(super) tileset: Option<u32>,
}

/// Its tiles' pixels, one tile after another.
pub(super) struct Tileset {
    pub(super) tile: Size,
    pub(super) pixels: Vec<u8>,
}

pub(super) struct Frame {
    pub(super) millis: u32,
    pub(super) palette: Arc<[Rgba; 256]>,
    /// By the index of their layer.
    pub(super) cels: BTreeMap<usize, Cel>,
}

pub(super) struct Cel {
    pub(super) corner: Point,
    pub(super) opacity: u8,
    /// By how many layers it is raised in this frame.
    pub(super) z_index: i32,
    pub(super) content: Arc<CelContent>,
}

pub(super) enum CelContent {
    Pixels(Size, Vec<u8>),
    Tiles(Size, Vec<(u32, Flip)>),
}

struct Bytes<'a>(&'a [u8]);

impl<'a> Bytes<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).ok_or(DAMAGED)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        self.take(N)?.try_into().or(Err(DAMAGED))
    }

    fn byte(&mut self) -> Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    fn word(&mut self) -> Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    fn short(&mut self) -> Result<i32> {
        self.array().map(i16::from_le_bytes).map(i32::from)
    }

    fn dword(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    fn size(&mut self) -> Result<Size> {
        Ok(Size::new(self.word()?.into(), self.word()?.into()))
    }

    fn text(&mut self) -> Result<String> {
        let length = self.word()?;
        Ok(String::from_utf8_lossy(self.take(length.into())?).into())
    }

    /// A frame or a chunk, which starts with its length.
    fn block(&mut self) -> Result<Self> {
        let length = (self.dword()? as usize).checked_sub(4).ok_or(DAMAGED)?;
        self.take(length).map(Self)
    }

    fn expect(&mut self, magic: u16) -> Result<()> {
        if self.word()? == magic { Ok(()) } else { Err(DAMAGED) }
    }
}

fn area_of(size: Size) -> usize {
    size.width as usize * size.height as usize
}

pub(super) fn sprite(file: &[u8]) -> Result<Sprite> {
    let mut bytes = Bytes(file);
    let mut header = Bytes(bytes.take(128)?);
    header.take(4)?;
    header.expect(0xa5e0)?;
    let frame_count = usize::from(header.word()?);
    let size = header.size()?;
    let depth = header.word()?;
    let flags = header.dword()?;
    header.take(10)?;
    if ![8, 16, 32].contains(&depth) {
        return Err(DAMAGED);
    }
    if frame_count > MOST_FRAMES || frame_count * area_of(size) > MOST_PIXELS {
        return Err(TOO_LARGE);
    }
    let mut sprite = Sprite {
        size,
        pixel_bytes: usize::from(depth / 8),
        transparent_index: header.byte()?,
        has_layer_opacity: flags & 1 != 0,
        composes_groups: flags & 2 != 0,
        ..Sprite::default()
    };
    for _ in 0..frame_count {
        let frame = sprite.read_frame(bytes.block()?)?;
        sprite.frames.push(frame);
    }
    sprite.tags.retain(|(_, frames)| frames.iter().all(|frame| *frame < frame_count));
    Ok(sprite)
}

impl Sprite {
    fn read_frame(&mut self, mut bytes: Bytes) -> Result<Frame> {
        bytes.expect(0xf1fa)?;
        bytes.take(2)?;
        let millis = bytes.word()?.into();
        bytes.take(6)?;
        let palette = self.frames.last().map_or_else(|| Arc::new([[0; 4]; 256]), |last| last.palette.clone());
        let mut frame = Frame { millis, palette, cels: BTreeMap::new() };
        // Files have the palette in the old form too, without alpha, for old readers.
        let mut has_new_palette = false;
        while !bytes.0.is_empty() {
            let mut chunk = bytes.block()?;
            match chunk.word()? {
                0x0004 if !has_new_palette => read_old_palette(chunk, 255, Arc::make_mut(&mut frame.palette))?,
                0x0011 if !has_new_palette => read_old_palette(chunk, 63, Arc::make_mut(&mut frame.palette))?,
                0x2004 => self.read_layer(chunk)?,
                0x2005 => self.read_cel(chunk, &mut frame)?,
                0x2018 => self.read_tags(chunk)?,
                0x2019 => {
                    has_new_palette = true;
                    read_palette(chunk, Arc::make_mut(&mut frame.palette))?;
                }
                0x2023 => self.read_tileset(chunk)?,
                _ => {}
            }
        }
        Ok(frame)
    }

    fn unpack(&mut self, packed: &[u8], length: usize) -> Result<Vec<u8>> {
        self.unpacked_bytes = self.unpacked_bytes.saturating_add(length);
        if self.unpacked_bytes > 4 * MOST_PIXELS {
            return Err(TOO_LARGE);
        }
        let mut bytes = vec![0; length];
        flate2::bufread::ZlibDecoder::new(packed).read_exact(&mut bytes).or(Err(DAMAGED))?;
        Ok(bytes)
    }

    fn read_layer(&mut self, mut chunk: Bytes) -> Result<()> {
        const VISIBLE: u16 = 1;
        const BACKGROUND: u16 = 8;
        const REFERENCE: u16 = 64;
        let flags = chunk.word()?;
        let kind = chunk.word()?;
        let depth = usize::from(chunk.word()?);
        chunk.take(4)?;
        let blend_mode = chunk.word()?;
        let [opacity, ..] = chunk.array::<4>()?;
        chunk.text()?;
        if depth > DEEPEST_GROUP {
            return Err("this Aseprite file's groups are nested too deeply; the limit is 64 levels");
        }
        self.layers.push(Layer {
            is_shown: flags & (VISIBLE | REFERENCE) == VISIBLE,
            is_background: flags & BACKGROUND != 0,
            is_group: kind == 1,
            depth,
            blend_mode,
            opacity: if self.has_layer_opacity { opacity } else { 255 },
            tileset: if kind == 2 { Some(chunk.dword()?) } else { None },
        });
        Ok(())
    }

    fn read_cel(&mut self, mut chunk: Bytes, frame: &mut Frame) -> Result<()> {
        let layer = usize::from(chunk.word()?);
        let corner = Point::new(chunk.short()?, chunk.short()?);
        let opacity = chunk.byte()?;
        let kind = chunk.word()?;
        let z_index = chunk.short()?;
        chunk.take(5)?;
        let content = match kind {
            0 => {
                let size = chunk.size()?;
                Arc::new(CelContent::Pixels(size, chunk.take(area_of(size) * self.pixel_bytes)?.into()))
            }
            1 => {
                let linked = self.frames.get(usize::from(chunk.word()?)).and_then(|frame| frame.cels.get(&layer));
                linked.ok_or(DAMAGED)?.content.clone()
            }
            2 => {
                let size = chunk.size()?;
                Arc::new(CelContent::Pixels(size, self.unpack(chunk.0, area_of(size) * self.pixel_bytes)?))
            }
            3 => Arc::new(self.read_tiles(chunk)?),
            _ => return Err("this Aseprite file has a kind of cel that Talus does not know"),
        };
        frame.cels.insert(layer, Cel { corner, opacity, z_index, content });
        Ok(())
    }

    fn read_tiles(&mut self, mut chunk: Bytes) -> Result<CelContent> {
        let size = chunk.size()?;
        chunk.expect(32)?;
        let [id, across, over, diagonal] = [chunk.dword()?, chunk.dword()?, chunk.dword()?, chunk.dword()?];
        chunk.take(10)?;
        let bytes = self.unpack(chunk.0, 4 * area_of(size))?;
        let tile_of = |bits: u32| {
            (
                bits & id,
                Flip { horizontal: bits & across != 0, vertical: bits & over != 0, diagonal: bits & diagonal != 0 },
            )
        };
        Ok(CelContent::Tiles(
            size,
            bytes.as_chunks().0.iter().map(|bytes| tile_of(u32::from_le_bytes(*bytes))).collect(),
        ))
    }

    fn read_tileset(&mut self, mut chunk: Bytes) -> Result<()> {
        const IS_LINKED: u32 = 1;
        const HAS_TILES: u32 = 2;
        let [id, flags, count] = [chunk.dword()?, chunk.dword()?, chunk.dword()?];
        let tile = chunk.size()?;
        chunk.take(16)?;
        chunk.text()?;
        if flags & HAS_TILES == 0 {
            return Err("this Aseprite file keeps a tileset in another file; include the tiles in it");
        }
        chunk.take(if flags & IS_LINKED == 0 { 4 } else { 12 })?;
        let pixels = self.unpack(chunk.0, (area_of(tile) * self.pixel_bytes).saturating_mul(count as usize))?;
        self.tilesets.insert(id, Tileset { tile, pixels });
        Ok(())
    }

    fn read_tags(&mut self, mut chunk: Bytes) -> Result<()> {
        let count = chunk.word()?;
        chunk.take(8)?;
        for _ in 0..count {
            let mut frames: Vec<_> =
                (usize::from(chunk.word()?)..=usize::from(chunk.word()?).min(MOST_FRAMES)).collect();
            // Forward, reverse, ping-pong, and ping-pong in reverse.
            let direction = chunk.byte()?;
            chunk.take(12)?;
            if direction % 2 == 1 {
                frames.reverse();
            }
            if direction >= 2 {
                let way_back: Vec<_> = frames.iter().skip(1).rev().skip(1).copied().collect();
                frames.extend(way_back);
            }
            self.tags.push((chunk.text()?, frames));
        }
        Ok(())
    }
}

/// A palette may have more than 256 colours, but no pixel can name those.
fn read_palette(mut chunk: Bytes, palette: &mut [Rgba; 256]) -> Result<()> {
    let [_, first, last] = [chunk.dword()?, chunk.dword()?, chunk.dword()?];
    chunk.take(8)?;
    for index in first..=last.min(255) {
        let has_name = chunk.word()? & 1 != 0;
        palette[index as usize] = chunk.array()?;
        if has_name {
            chunk.text()?;
        }
    }
    Ok(())
}

/// `brightest` is the value that stands for a full channel.
fn read_old_palette(mut chunk: Bytes, brightest: u32, palette: &mut [Rgba; 256]) -> Result<()> {
    let mut index = 0;
    for _ in 0..chunk.word()? {
        let [skipped, count] = chunk.array()?.map(usize::from);
        index += skipped;
        for _ in 0..if count == 0 { 256 } else { count } {
            let [red, green, blue] =
                chunk.array()?.map(|channel| (u32::from(channel) * 255 / brightest).min(255) as u8);
            if let Some(color) = palette.get_mut(index) {
                *color = [red, green, blue, 255];
            }
            index += 1;
        }
    }
    Ok(())
}
