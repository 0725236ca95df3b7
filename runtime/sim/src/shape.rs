//! The collision of one cell: four heightmaps, with a height for each column and row.
//!
//! A pixel is solid when it lies inside both its column's span and its row's span. A flip only changes which heightmap
//! a sensor reads, so one shape serves all eight.

use crate::{Direction, Flip, Point, Rect, Size};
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

    #[inline]
    pub(crate) fn is_square(&self) -> bool {
        self.width == self.height
    }

    #[inline]
    fn column(&self, x: i32) -> Range<i32> {
        let x = x as usize;
        i32::from(self.height) - i32::from(self.heights[x])..self.heights[usize::from(self.width) + x].into()
    }

    #[inline]
    fn row(&self, y: i32) -> Range<i32> {
        let index = 2 * usize::from(self.width) + y as usize;
        i32::from(self.width) - i32::from(self.heights[index])..self.heights[usize::from(self.height) + index].into()
    }

    /// `pixel` must be inside the cell.
    pub fn contains(&self, pixel: Point) -> bool {
        self.column(pixel.x).contains(&pixel.y) && self.row(pixel.y).contains(&pixel.x)
    }

    /// Whether any pixel of `part` is solid. That is inside a cell that shows the shape with this `flip`.
    pub(crate) fn touches(&self, part: Rect, flip: Flip) -> bool {
        let last = Point::new(part.right() - 1, part.bottom() - 1);
        let part = Rect::spanning(flip.source_pixel(part.corner(), self.size()), flip.source_pixel(last, self.size()));
        let (columns, rows) = (part.x..part.right(), part.y..part.bottom());
        let meets = |span: Range<i32>, with: &Range<i32>| span.start.max(with.start)..span.end.min(with.end);
        if part.height <= part.width {
            rows.into_iter().any(|y| meets(self.row(y), &columns).any(|x| self.column(x).contains(&y)))
        } else {
            columns.into_iter().any(|x| meets(self.column(x), &rows).any(|y| self.row(y).contains(&x)))
        }
    }

    /// The distance from `from` to the first solid pixel, in a cell that shows the shape with this `flip`.
    #[inline(always)]
    pub(crate) fn cast(&self, from: Point, direction: Direction, flip: Flip) -> Option<i32> {
        if flip == Flip::NONE { self.cast_unflipped(from, direction) } else { self.cast_flipped(from, direction, flip) }
    }

    fn cast_flipped(&self, from: Point, direction: Direction, flip: Flip) -> Option<i32> {
        self.cast_unflipped(flip.source_pixel(from, self.size()), flip.source_direction(direction))
    }

    #[inline(always)]
    fn cast_unflipped(&self, from: Point, direction: Direction) -> Option<i32> {
        // A span's ends are solid, so a sensor from outside stops at once; only one that starts inside may search.
        let in_row = |y: &i32| self.row(*y).contains(&from.x);
        let in_column = |x: &i32| self.column(*x).contains(&from.y);
        let span = if direction.is_vertical() { self.column(from.x) } else { self.row(from.y) };
        match direction {
            _ if span.is_empty() => None,
            Direction::Down if from.y <= span.start => Some(span.start - from.y),
            Direction::Right if from.x <= span.start => Some(span.start - from.x),
            Direction::Down => (span.start.max(from.y)..span.end).find(in_row).map(|y| y - from.y),
            Direction::Up => (span.start..span.end.min(from.y + 1)).rfind(in_row).map(|y| from.y - y),
            Direction::Right => (span.start.max(from.x)..span.end).find(in_column).map(|x| x - from.x),
            Direction::Left => (span.start..span.end.min(from.x + 1)).rfind(in_column).map(|x| from.x - x),
        }
    }
}
