//! Taking a shape from a tile's art.

use super::Mask;
use talus_sim::{Flip, Image, Point, Rect};

/// A bump is a tuft only if it is at most this many times as high as the smoothing is wide. A pole is not.
const TUFT_HEIGHT: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tracing {
    /// The least alpha that is solid.
    pub threshold: u8,
    /// Tufts and roots up to this many pixels wide are left out.
    pub smoothing: i32,
}

impl Tracing {
    pub(crate) const EXACT: Self = Self { threshold: 1, smoothing: 0 };

    pub(crate) fn mask(self, image: &Image, source: Rect) -> Mask {
        let mask = Mask::from_fn(source.size(), |at| image.pixel(at + source.corner())[3] >= self.threshold.max(1));
        if self.smoothing == 0 {
            mask
        } else {
            self.mown(&self.mown(&mask).flipped(Flip::VERTICAL)).flipped(Flip::VERTICAL)
        }
    }

    /// Slides a ruler along under the surface, and keeps what it reaches. Slopes, curves and steps stay as they are,
    /// also at the tile's edges, where a blur would make a step.
    fn mown(self, mask: &Mask) -> Mask {
        let heights = mask.top_heights();
        let size = mask.size();
        let length = (2 * self.smoothing as usize + 3).min(heights.len());
        let mut kept = vec![0; heights.len()];
        for (start, window) in heights.windows(length).enumerate() {
            let (middle, slope) = line_under(window);
            // The steep end of a curve climbs away from any ruler.
            let is_wall = slope.abs() > 1.0 && (window.is_sorted() || window.iter().rev().is_sorted());
            for (offset, height) in window.iter().enumerate() {
                let reached = (middle + slope * (offset as f64 - (length / 2) as f64)).ceil() as i32;
                let is_tuft = !is_wall && height - reached <= TUFT_HEIGHT * self.smoothing;
                kept[start + offset] = kept[start + offset].max(if is_tuft { reached } else { *height });
            }
        }
        Mask::from_fn(size, |Point { x, y }| mask.get(Point::new(x, y)) && size.height - y <= kept[x as usize])
    }
}

/// The line that is highest at the middle of `heights` and nowhere above them: its height there, and its slope.
fn line_under(heights: &[i32]) -> (f64, f64) {
    let middle = heights.len() / 2;
    let chords = (0..=middle).flat_map(|left| (middle.max(left + 1)..heights.len()).map(move |right| (left, right)));
    let lines = chords.map(|(left, right)| {
        let slope = f64::from(heights[right] - heights[left]) / (right - left) as f64;
        (f64::from(heights[left]) + slope * (middle - left) as f64, slope)
    });
    let is_under = |(at_middle, slope): &(f64, f64)| {
        (0..)
            .zip(heights)
            .all(|(x, height)| at_middle + slope * f64::from(x - middle as i32) <= f64::from(*height) + 1e-9)
    };
    let flattest = lines.filter(is_under).min_by(|a, b| a.1.abs().total_cmp(&b.1.abs()));
    flattest.map_or((heights[middle].into(), 0.0), |(at_middle, slope)| (at_middle - 1e-6, slope))
}
