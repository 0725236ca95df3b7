//! Tiled's global tile ids, with the flips packed into their top bits.

use crate::{Direction, Point, Size};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One of the eight ways to lay a tile. The diagonal flip applies first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Flip {
    pub horizontal: bool,
    pub vertical: bool,
    pub diagonal: bool,
}

impl Flip {
    pub const NONE: Self = Self::from_bits(0);
    pub const DIAGONAL: Self = Self::from_bits(1);
    pub const VERTICAL: Self = Self::from_bits(2);
    pub const HORIZONTAL: Self = Self::from_bits(4);
    pub const CLOCKWISE: Self = Self::from_bits(5);
    pub const ANTICLOCKWISE: Self = Self::from_bits(3);
    pub const ALL: [Self; 8] = {
        let mut all = [Self::NONE; 8];
        let mut bits = 0;
        while bits < 8 {
            all[bits] = Self::from_bits(bits as u32);
            bits += 1;
        }
        all
    };

    const fn from_bits(bits: u32) -> Self {
        Self { horizontal: bits & 4 != 0, vertical: bits & 2 != 0, diagonal: bits & 1 != 0 }
    }

    fn bits(self) -> u32 {
        u32::from(self.horizontal) << 2 | u32::from(self.vertical) << 1 | u32::from(self.diagonal)
    }

    /// This flip followed by `next`.
    pub fn then(self, next: Self) -> Self {
        let (horizontal, vertical) =
            if next.diagonal { (self.vertical, self.horizontal) } else { (self.horizontal, self.vertical) };
        Self::from_bits(Self { horizontal, vertical, ..self }.bits() ^ next.bits())
    }

    /// The size of a tile of size `source` once flipped.
    pub fn size(self, source: Size) -> Size {
        if self.diagonal { source.transposed() } else { source }
    }

    /// The pixel of the unflipped tile that shows at `pixel` of the flipped one, whose size is `shown`.
    #[inline]
    pub fn source_pixel(self, pixel: Point, shown: Size) -> Point {
        let x = if self.horizontal { shown.width - 1 - pixel.x } else { pixel.x };
        let y = if self.vertical { shown.height - 1 - pixel.y } else { pixel.y };
        if self.diagonal { Point::new(y, x) } else { Point::new(x, y) }
    }

    /// The direction in the unflipped tile that shows as `direction`.
    #[inline]
    pub(crate) fn source_direction(self, direction: Direction) -> Direction {
        let mirrored = if direction.is_vertical() { self.vertical } else { self.horizontal };
        let direction = if mirrored { direction.opposite() } else { direction };
        // Down and right, and up and left, are neighbours in `Direction::ALL`.
        Direction::ALL[direction as usize ^ usize::from(self.diagonal)]
    }
}

/// A cell's value as Tiled stores it. Zero is an empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Gid(pub u32);

impl Gid {
    pub const EMPTY: Self = Self(0);
    /// The highest tile number; the bit above it turns hexagonal tiles, and means nothing on other maps.
    pub const MAX_TILE: u32 = (1 << 28) - 1;

    /// The global tile number without flags.
    pub fn tile(self) -> u32 {
        self.0 & Self::MAX_TILE
    }

    pub fn is_empty(self) -> bool {
        self.tile() == 0
    }

    #[inline]
    pub fn flip(self) -> Flip {
        Flip::from_bits(self.0 >> 29)
    }

    /// The same tile with `flip` applied on top of the flips it has.
    pub fn flipped(self, flip: Flip) -> Self {
        if self.is_empty() { self } else { Self(self.0 & !(7 << 29) | self.flip().then(flip).bits() << 29) }
    }

    /// Another tile with the same flags.
    pub fn with_tile(self, tile: u32) -> Self {
        Self(self.0 & !Self::MAX_TILE | tile)
    }
}

/// A map from tile numbers that is an array for the usual small ones, and stays small when a file uses huge ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GidTable<T> {
    dense: Vec<Option<T>>,
    sparse: BTreeMap<u32, T>,
}

impl<T> Default for GidTable<T> {
    fn default() -> Self {
        Self { dense: Vec::new(), sparse: BTreeMap::new() }
    }
}

impl<T> GidTable<T> {
    const DENSE: u32 = 1 << 16;

    #[inline]
    pub fn get(&self, tile: u32) -> Option<&T> {
        match self.dense.get(tile as usize) {
            Some(slot) => slot.as_ref(),
            None => self.sparse.get(&tile),
        }
    }

    pub fn get_or_insert_with(&mut self, tile: u32, make: impl FnOnce() -> T) -> &mut T {
        if tile >= Self::DENSE {
            return self.sparse.entry(tile).or_insert_with(make);
        }
        if self.dense.len() <= tile as usize {
            self.dense.resize_with(tile as usize + 1, || None);
        }
        self.dense[tile as usize].get_or_insert_with(make)
    }

    /// In order of tile number.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        let dense = (0..).zip(&self.dense).filter_map(|(tile, slot)| Some((tile, slot.as_ref()?)));
        dense.chain(self.sparse.iter().map(|(tile, value)| (*tile, value)))
    }

    pub fn is_empty(&self) -> bool {
        self.dense.is_empty() && self.sparse.is_empty()
    }
}

impl<T> FromIterator<(u32, T)> for GidTable<T> {
    fn from_iter<I: IntoIterator<Item = (u32, T)>>(entries: I) -> Self {
        let mut table = Self::default();
        for (tile, value) in entries {
            table.get_or_insert_with(tile, || value);
        }
        table
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn combined_flips_move_pixels_as_one_after_the_other() {
        let pixel = Point::new(1, 2);
        let shown = Size::new(9, 7);
        for (first, second) in Flip::ALL.into_iter().flat_map(|a| Flip::ALL.map(|b| (a, b))) {
            let in_turn = first.source_pixel(second.source_pixel(pixel, shown), second.size(shown));
            assert_eq!(first.then(second).source_pixel(pixel, shown), in_turn);
        }
    }

    #[test]
    fn a_clockwise_turn_shows_the_bottom_left_corner_at_the_top_left() {
        assert_eq!(Flip::CLOCKWISE.source_pixel(Point::ZERO, Size::new(8, 8)), Point::new(0, 7));
        assert_eq!(Flip::CLOCKWISE.then(Flip::ANTICLOCKWISE), Flip::NONE);
    }
}
