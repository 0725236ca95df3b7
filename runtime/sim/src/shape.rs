//! The collision of one cell: four heightmaps, with a height for each column and row.
//!
//! A pixel is solid when it lies inside both its column's span and its row's span. A flip only changes which heightmap
//! a sensor reads, so one shape serves all eight.

use crate::{Direction, Point, Rect, Size};
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shape {
    width: u16,
    height: u16,
    /// The top, bottom, left and right heightmaps, one after another.
    heights: Box<[u16]>,
}

impl Shape {
    /// The smallest shape that holds every solid pixel.
    ///
    /// # Panics
    /// If a side is longer than 65,535 pixels.
    pub fn from_fn(size: Size, mut solid: impl FnMut(Point) -> bool) -> Self {
        let [width, height] = [size.width, size.height].map(|side| u16::try_from(side).expect("cells are far smaller"));
        let mut heights = vec![0; 2 * (usize::from(width) + usize::from(height))];
        let (columns, rows) = heights.split_at_mut(2 * usize::from(width));
        let ((top, bottom), (left, right)) = (columns.split_at_mut(width.into()), rows.split_at_mut(height.into()));
        for pixel in Rect::of_size(size).positions().filter(|pixel| solid(*pixel)) {
            let (x, y) = (pixel.x as usize, pixel.y as usize);
            top[x] = top[x].max(height - y as u16);
            bottom[x] = y as u16 + 1;
            left[y] = left[y].max(width - x as u16);
            right[y] = x as u16 + 1;
        }
        Self { width, height, heights: heights.into() }
    }

    pub fn size(&self) -> Size {
        Size::new(self.width.into(), self.height.into())
    }

    /// The top, bottom, left and right heightmaps, one after another.
    pub fn heights(&self) -> &[u16] {
        &self.heights
    }

    pub fn is_empty(&self) -> bool {
        self.heights.iter().all(|height| *height == 0)
    }

    pub fn is_full(&self) -> bool {
        let (columns, rows) = self.heights.split_at(2 * usize::from(self.width));
        columns.iter().all(|height| *height == self.height) && rows.iter().all(|width| *width == self.width)
    }

    fn column(&self, x: i32) -> Range<i32> {
        let x = x as usize;
        i32::from(self.height) - i32::from(self.heights[x])..self.heights[usize::from(self.width) + x].into()
    }

    fn row(&self, y: i32) -> Range<i32> {
        let index = 2 * usize::from(self.width) + y as usize;
        i32::from(self.width) - i32::from(self.heights[index])..self.heights[usize::from(self.height) + index].into()
    }

    /// `pixel` must be inside the cell.
    pub fn contains(&self, pixel: Point) -> bool {
        self.column(pixel.x).contains(&pixel.y) && self.row(pixel.y).contains(&pixel.x)
    }

    /// Whether any pixel of `part`, which is inside the cell, is solid.
    pub(crate) fn touches(&self, part: Rect) -> bool {
        (part.x..part.right()).any(|x| {
            let span = self.column(x);
            (span.start.max(part.y)..span.end.min(part.bottom())).any(|y| self.row(y).contains(&x))
        })
    }

    /// The distance from `from`, which is inside the cell, to the first solid pixel.
    pub(crate) fn cast(&self, from: Point, direction: Direction) -> Option<i32> {
        // A span's ends are solid, so a sensor from outside stops at once; only one that starts inside may search.
        let in_row = |y: &i32| self.row(*y).contains(&from.x);
        let in_column = |x: &i32| self.column(*x).contains(&from.y);
        let span = if direction.is_vertical() { self.column(from.x) } else { self.row(from.y) };
        match direction {
            Direction::Down => (span.start.max(from.y)..span.end).find(in_row).map(|y| y - from.y),
            Direction::Up => (span.start..span.end.min(from.y + 1)).rfind(in_row).map(|y| from.y - y),
            Direction::Right => (span.start.max(from.x)..span.end).find(in_column).map(|x| x - from.x),
            Direction::Left => (span.start..span.end.min(from.x + 1)).rfind(in_column).map(|x| from.x - x),
        }
    }
}
