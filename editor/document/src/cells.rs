//! A tile layer's cells, and the encodings that Tiled stores them in.

use crate::{Fault, Node};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use std::collections::BTreeSet;
use std::io::{self, Read, Write};
use std::sync::Arc;
use talus_sim::{CellPos, CellRect, Gid, Grid};

pub const MAX_CELLS_A_SIDE: i32 = 16_384;
const MAX_CELLS_IN_A_MAP: i64 = 1 << 28;
/// The side of the chunks that Tiled writes.
const CHUNK: i32 = 16;

#[derive(Clone, Debug)]
pub struct Cells {
    pub grid: Grid,
    /// `None` on an infinite map.
    pub area: Option<CellRect>,
    /// The chunks that an infinite map's file had. They are written again, so that a diff stays small.
    pub(crate) chunks: Arc<Vec<CellRect>>,
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.area == other.area && self.grid == other.grid
    }
}

impl Cells {
    pub fn new(area: Option<CellRect>) -> Self {
        Self { grid: Grid::default(), area, chunks: Arc::default() }
    }

    /// Whether a map may have so many tile layers of this size. One that had more could be saved, but not opened again.
    pub fn check_size(area: CellRect, layers: usize) -> Result<(), Fault> {
        let layer = Node::new("map").with("width", area.width).with("height", area.height);
        let mut budget = Budget::default();
        (0..layers.max(1)).try_for_each(|_| budget.spend(&layer).map(drop))
    }

    /// The rectangles to write: the whole layer, or the old chunks and then any new ones.
    pub(crate) fn blocks(&self) -> Vec<CellRect> {
        if let Some(area) = self.area {
            return vec![area];
        }
        let mut uncovered = self.grid.clone();
        for chunk in self.chunks.iter() {
            let blank = vec![Gid::EMPTY; chunk.width as usize];
            for y in chunk.y..chunk.bottom() {
                uncovered.write_row(CellPos::new(chunk.x, y), &blank);
            }
        }
        let corners: BTreeSet<_> =
            uncovered.iter().map(|(cell, _)| CellPos::new(cell.x & -CHUNK, cell.y & -CHUNK)).collect();
        let new = corners.into_iter().map(|corner| CellRect::new(corner.x, corner.y, CHUNK, CHUNK));
        self.chunks.iter().copied().chain(new).collect()
    }
}

/// Holds a map to the limits on its size, before its cells are decoded.
#[derive(Default)]
pub(crate) struct Budget {
    cells: i64,
    extent: CellRect,
}

impl Budget {
    /// The rectangle that the attributes of a map, a layer or a chunk give.
    pub(crate) fn area_of(node: &Node) -> Result<CellRect, Fault> {
        let [width, height] = ["width", "height"].map(|name| node.require(name, Node::unsigned));
        let (width, height) = (width?, height?);
        if width.max(height) > MAX_CELLS_A_SIDE as u32 {
            return Err(
                node.fault(format!("this {} is {width}x{height} cells; the limit is 16,384 cells a side", node.tag()))
            );
        }
        let corner = |name| if node.tag() == "chunk" { node.require(name, Node::integer) } else { Ok(0) };
        let (x, y) = (corner("x")?, corner("y")?);
        if x.abs().max(y.abs()) > MAX_CELLS_A_SIDE {
            return Err(node.fault(format!("this chunk is at {x}, {y}; the limit is 16,384 cells from the origin")));
        }
        Ok(CellRect::new(x, y, width as i32, height as i32))
    }

    pub(crate) fn spend(&mut self, node: &Node) -> Result<CellRect, Fault> {
        let area = Self::area_of(node)?;
        self.cells += area.area();
        self.extent = self.extent.union(area);
        if self.extent.width.max(self.extent.height) > MAX_CELLS_A_SIDE {
            return Err(node.fault("the chunks are too far apart; the limit is 16,384 cells a side"));
        }
        if self.cells > MAX_CELLS_IN_A_MAP {
            return Err(node.fault("the layers have too many cells; the limit is 2^28 (268,435,456) cells in a map"));
        }
        Ok(area)
    }
}

/// Takes cells in reading order and puts them in a rectangle of a grid.
pub(crate) struct Filler<'a> {
    grid: &'a mut Grid,
    area: CellRect,
    row: Vec<Gid>,
    count: i64,
}

impl<'a> Filler<'a> {
    pub(crate) fn new(grid: &'a mut Grid, area: CellRect) -> Self {
        Self { grid, area, row: Vec::with_capacity(area.width as usize), count: 0 }
    }

    #[inline]
    pub(crate) fn push(&mut self, gid: u32) {
        self.count += 1;
        if self.count <= self.area.area() {
            self.row.push(Gid(gid));
            if self.row.len() == self.area.width as usize {
                let y = self.area.y + ((self.count - 1) / i64::from(self.area.width)) as i32;
                self.grid.write_row(CellPos::new(self.area.x, y), &self.row);
                self.row.clear();
            }
        }
    }

    pub(crate) fn finish(self) -> Result<(), String> {
        let CellRect { width, height, .. } = self.area;
        if self.count == self.area.area() {
            return Ok(());
        }
        Err(format!("the data has {} cells, but {width}x{height} needs {}", self.count, self.area.area()))
    }

    /// An error comes with its offset in `text`.
    pub(crate) fn csv(mut self, text: &str) -> Result<(), (usize, String)> {
        let mut value = 0_u64;
        let mut has_digits = false;
        let mut has_ended = false;
        // Programs that have only floats write tile 1 as `1.0`.
        let mut is_in_fraction = false;
        for (offset, byte) in text.bytes().enumerate() {
            match byte {
                b'0'..=b'9' if !has_ended && value * 10 + u64::from(byte - b'0') <= u32::MAX.into() => {
                    value = value * 10 + u64::from(byte - b'0');
                    has_digits = true;
                }
                b',' if has_digits => {
                    self.push(value as u32);
                    value = 0;
                    has_digits = false;
                    has_ended = false;
                    is_in_fraction = false;
                }
                b'.' if has_digits && !has_ended => (has_ended, is_in_fraction) = (true, true),
                b'0' if is_in_fraction => {}
                b' ' | b'\t' | b'\r' | b'\n' => (has_ended, is_in_fraction) = (has_digits, false),
                b'0'..=b'9' if has_ended && !is_in_fraction => {
                    return Err((offset, "a comma is missing between two cells".into()));
                }
                b',' => return Err((offset, "a cell between two commas is empty".into())),
                _ => {
                    let start = text[..offset].rfind([',', '\n']).map_or(0, |before| before + 1);
                    let word: String =
                        text[start..].trim_start().chars().take_while(|c| !",\r\n".contains(*c)).take(24).collect();
                    return Err((offset, format!("the cell \"{word}\" is not a tile number")));
                }
            }
        }
        if has_digits {
            self.push(value as u32);
        }
        self.finish().map_err(|cause| (0, cause))
    }

    pub(crate) fn base64(mut self, text: &str, compression: &str) -> Result<(), String> {
        let letters: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
        let packed = STANDARD.decode(letters).map_err(|error| format!("the cells are not valid base64: {error}"))?;
        let damaged = |error: io::Error| format!("the {compression} data of the cells is damaged: {error}");
        let reader: Box<dyn Read> = match compression {
            "" => Box::new(&packed[..]),
            "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
            "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
            "zstd" => Box::new(zstd::Decoder::with_buffer(&packed[..]).map_err(damaged)?),
            other => return Err(format!("the compression \"{other}\" is not one of gzip, zlib and zstd")),
        };
        // One byte more than is needed shows that there is too much, without expanding it all.
        let mut reader = reader.take(self.area.area() as u64 * 4 + 1);
        let mut buffer = Vec::new();
        while reader.by_ref().take(1 << 16).read_to_end(&mut buffer).map_err(damaged)? > 0 {
            let (cells, rest) = buffer.as_chunks();
            for bytes in cells {
                self.push(u32::from_le_bytes(*bytes));
            }
            if !rest.is_empty() && self.count == self.area.area() {
                return Err(format!(
                    "the data has more than the {}x{} cells that it should",
                    self.area.width, self.area.height
                ));
            }
            buffer.clear();
        }
        self.finish()
    }
}

/// A rectangle of cells to write.
#[derive(Clone, Debug)]
pub(crate) struct Block {
    pub(crate) grid: Grid,
    pub(crate) area: CellRect,
}

impl PartialEq for Block {
    fn eq(&self, other: &Self) -> bool {
        let mut own = Vec::new();
        let mut others = Vec::new();
        self.area == other.area && (0..self.area.height).all(|y| self.row(y, &mut own) == other.row(y, &mut others))
    }
}

impl Block {
    pub(crate) fn row<'a>(&self, y: i32, buffer: &'a mut Vec<Gid>) -> &'a [Gid] {
        buffer.resize(self.area.width as usize, Gid::EMPTY);
        self.grid.read_row(self.area.corner().moved(0, y), buffer);
        buffer
    }

    pub(crate) fn write_numbers(&self, between_cells: &str, between_rows: &str, out: &mut String) {
        let mut row = Vec::new();
        let mut digits = itoa::Buffer::new();
        for y in 0..self.area.height {
            for (x, gid) in self.row(y, &mut row).iter().enumerate() {
                out.push_str(if x > 0 {
                    between_cells
                } else if y > 0 {
                    between_rows
                } else {
                    ""
                });
                out.push_str(digits.format(gid.0));
            }
        }
    }

    /// Writes `old`, a list of as many numbers, with only the cells that differ replaced.
    pub(crate) fn rewrite_numbers(&self, mut old: &str, out: &mut String) {
        let mut row = Vec::new();
        let mut digits = itoa::Buffer::new();
        for y in 0..self.area.height {
            for gid in self.row(y, &mut row) {
                let (before, rest) =
                    old.split_at(old.bytes().position(|byte| byte.is_ascii_digit()).unwrap_or(old.len()));
                let (number, rest) =
                    rest.split_at(rest.bytes().position(|byte| !byte.is_ascii_digit()).unwrap_or(rest.len()));
                out.push_str(before);
                out.push_str(if number.parse() == Ok(gid.0) { number } else { digits.format(gid.0) });
                old = rest;
            }
        }
        out.push_str(old);
    }

    pub(crate) fn base64(&self, compression: &str) -> String {
        let write_to = |writer: &mut dyn Write| {
            let mut row = Vec::new();
            (0..self.area.height).try_for_each(|y| {
                writer.write_all(&self.row(y, &mut row).iter().flat_map(|gid| gid.0.to_le_bytes()).collect::<Vec<_>>())
            })
        };
        let mut packed = Vec::new();
        // Each encoder finishes its stream when it is dropped.
        let written = match compression {
            "gzip" => write_to(&mut flate2::write::GzEncoder::new(&mut packed, Default::default())),
            "zlib" => write_to(&mut flate2::write::ZlibEncoder::new(&mut packed, Default::default())),
            "zstd" => zstd::Encoder::new(&mut packed, 0).and_then(|encoder| write_to(&mut encoder.auto_finish())),
            _ => write_to(&mut packed),
        };
        written.expect("writing to memory cannot fail");
        STANDARD.encode(packed)
    }
}
