//! A tile's four heightmaps, at the tile's own size, as its properties hold them.

use super::Mask;
use talus_document::{Fault, Node};
use talus_sim::{Point, Rect, Size};

const NAMES: [&str; 4] = ["heightmap.top", "heightmap.bottom", "heightmap.left", "heightmap.right"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heightmaps {
    size: Size,
    /// Top, bottom, left and right.
    pub sides: [Vec<i32>; 4],
}

impl Heightmaps {
    /// The smallest shape that holds every solid pixel.
    pub(crate) fn from_fn(size: Size, mut is_solid: impl FnMut(Point) -> bool) -> Self {
        let [mut top, mut bottom, mut left, mut right] =
            [size.width, size.width, size.height, size.height].map(|lines| vec![0; lines as usize]);
        for Point { x, y } in Rect::of_size(size).positions().filter(|pixel| is_solid(*pixel)) {
            let (column, row) = (x as usize, y as usize);
            top[column] = top[column].max(size.height - y);
            bottom[column] = y + 1;
            left[row] = left[row].max(size.width - x);
            right[row] = x + 1;
        }
        Self { size, sides: [top, bottom, left, right] }
    }

    pub fn of(mask: &Mask) -> Self {
        Self::from_fn(mask.size(), |at| mask.get(at))
    }

    pub(crate) fn full(size: Size) -> Self {
        let column = vec![size.height; size.width as usize];
        let row = vec![size.width; size.height as usize];
        Self { size, sides: [column.clone(), column, row.clone(), row] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Nothing outside is solid.
    pub fn contains(&self, at: Point) -> bool {
        let [top, bottom, left, right] = &self.sides;
        let column = at.x as usize;
        let row = at.y as usize;
        Rect::of_size(self.size).contains(at)
            && (self.size.height - top[column]..bottom[column]).contains(&at.y)
            && (self.size.width - left[row]..right[row]).contains(&at.x)
    }

    pub(crate) fn to_mask(&self) -> Mask {
        Mask::from_fn(self.size, |at| self.contains(at))
    }

    /// `None` if the tile has none. A missing side does not constrain.
    pub(crate) fn read(tile: &Node, size: Size) -> Result<Option<Self>, Fault> {
        let is_misspelt = |name: &str| {
            name.to_ascii_lowercase().starts_with("heightmap")
                && !NAMES.iter().any(|known| known.eq_ignore_ascii_case(name.trim()))
        };
        if let Some(property) = tile.properties().find(|property| is_misspelt(property.name())) {
            return Err(property.0.fault(format!("`{}` is not one of {}", property.name(), NAMES.join(", "))));
        }
        let mut maps = None;
        for (side, name, property) in
            NAMES.iter().enumerate().filter_map(|(side, name)| Some((side, name, tile.property(name)?)))
        {
            let (lines, limit, line) =
                if side < 2 { (size.width, size.height, "column") } else { (size.height, size.width, "row") };
            let height = |word: &str| {
                let height = word.parse().ok().filter(|height| (0..=limit).contains(height));
                height.ok_or_else(|| {
                    property
                        .0
                        .fault(format!("`{name}` has \"{word:.16}\", which is not a whole number from 0 to {limit}"))
                })
            };
            let heights: Vec<_> = property.value().split_whitespace().map(height).collect::<Result<_, _>>()?;
            if heights.len() != lines as usize {
                return Err(property.0.fault(format!(
                    "`{name}` has {} numbers, but the tile needs {lines}, one for each {line}",
                    heights.len()
                )));
            }
            maps.get_or_insert_with(|| Self::full(size)).sides[side] = heights;
        }
        Ok(maps)
    }

    pub(crate) fn write(&self, tile: &mut Node) {
        for (name, heights) in NAMES.iter().zip(&self.sides) {
            tile.set_property(name, "string", &heights.iter().map(i32::to_string).collect::<Vec<_>>().join(" "));
        }
    }

    pub(crate) fn remove_from(tile: &mut Node) {
        for name in &NAMES {
            tile.remove_property(name);
        }
    }
}
