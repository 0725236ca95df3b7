//! The ground that a tile's art seems to show, for tiles that nobody has given a shape.

use super::{Mask, Tracing};
use talus_sim::{Image, Rect};

/// What a tile looks like, as far as that hints at how it should collide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Silhouette {
    /// Nothing, or a speck such as a flower.
    Blank,
    /// It fills its cell, give or take rounded corners and a fringe of grass.
    Block,
    /// A wide strip at the top of its cell.
    Ledge,
    /// A slope, a half block or anything else.
    Partial,
}

/// The pixels that are at least half as opaque as the most opaque. Marker tiles are often translucent all over.
fn threshold_of(image: &Image, source: Rect) -> u8 {
    source.positions().map(|at| image.pixel(at)[3]).max().unwrap_or(0).div_ceil(2)
}

impl Silhouette {
    pub(crate) fn of(image: &Image, source: Rect) -> Self {
        let mask = Tracing { threshold: threshold_of(image, source), smoothing: 0 }.mask(image, source);
        let whole = Rect::of_size(source.size());
        let percent_of =
            |part: Rect| 100 * part.positions().filter(|at| mask.get(*at)).count() as i64 / part.area().max(1);
        let rows = |from: i32, to: i32| {
            Rect::new(0, whole.height * from / 8, whole.width, (whole.height * (to - from) / 8).max(1))
        };
        if percent_of(whole) < 4 {
            Self::Blank
        } else if percent_of(whole) >= 80 && percent_of(rows(1, 2)) >= 75 {
            Self::Block
        } else if percent_of(rows(5, 8)) < 20 && percent_of(rows(0, 3)) >= 25 {
            Self::Ledge
        } else {
            Self::Partial
        }
    }

    /// The shape of the art at `source`: a block is full, and anything else is traced without its tufts.
    pub(crate) fn mask(image: &Image, source: Rect) -> Option<Mask> {
        let tracing = Tracing { threshold: threshold_of(image, source), smoothing: (source.width / 8).clamp(1, 16) };
        match Self::of(image, source) {
            Self::Blank => None,
            Self::Block => Some(Mask::from_fn(source.size(), |_| true)),
            Self::Ledge | Self::Partial => Some(tracing.mask(image, source)).filter(|mask| !mask.is_empty()),
        }
    }
}
