//! Solid pixels, before they are reduced to heightmaps.

use talus_sim::{Flip, Point, Rect, Size};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mask {
    size: Size,
    solid: Vec<bool>,
}

impl Mask {
    pub fn from_fn(size: Size, solid: impl FnMut(Point) -> bool) -> Self {
        Self { size, solid: Rect::of_size(size).positions().map(solid).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    fn index(&self, at: Point) -> Option<usize> {
        Rect::of_size(self.size).contains(at).then(|| (at.y * self.size.width + at.x) as usize)
    }

    /// Nothing outside is solid.
    pub fn get(&self, at: Point) -> bool {
        self.index(at).is_some_and(|index| self.solid[index])
    }

    pub(crate) fn set(&mut self, at: Point, is_solid: bool) {
        if let Some(index) = self.index(at) {
            self.solid[index] = is_solid;
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        !self.solid.contains(&true)
    }

    /// The count of pixels that are solid in only one of two masks of one size.
    pub fn difference(&self, other: &Self) -> usize {
        self.solid.iter().zip(&other.solid).filter(|(own, other)| own != other).count()
    }

    pub(crate) fn part(&self, area: Rect) -> Self {
        Self::from_fn(area.size(), |at| self.get(at + area.corner()))
    }

    pub(crate) fn flipped(&self, flip: Flip) -> Self {
        let shown = flip.size(self.size);
        Self::from_fn(shown, |at| self.get(flip.source_pixel(at, shown)))
    }

    /// The inverse of [`Self::flipped`].
    pub(crate) fn unflipped(&self, flip: Flip) -> Self {
        self.flipped(Flip::ALL.into_iter().find(|back| flip.then(*back) == Flip::NONE).unwrap_or(flip))
    }

    pub(crate) fn resized(&self, size: Size) -> Self {
        Self::from_fn(size, |at| self.get(rescaled(at, size, self.size)))
    }

    /// For each column, from the bottom edge to the top of its highest solid pixel.
    pub(crate) fn top_heights(&self) -> Vec<i32> {
        let height = self.size.height;
        (0..self.size.width)
            .map(|x| (0..height).find(|y| self.get(Point::new(x, *y))).map_or(0, |y| height - y))
            .collect()
    }
}

/// The pixel of a picture of size `to` that is under the centre of `pixel` in one of size `from`.
pub(crate) fn rescaled(pixel: Point, from: Size, to: Size) -> Point {
    let axis =
        |at: i32, from: i32, to: i32| ((2 * i64::from(at) + 1) * i64::from(to)).div_euclid(2 * i64::from(from)) as i32;
    Point::new(axis(pixel.x, from.width, to.width), axis(pixel.y, from.height, to.height))
}
