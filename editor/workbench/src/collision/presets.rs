//! The common shapes. Each rises to the right; flips give the rest.

use super::Mask;
use talus_sim::{Direction, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Empty,
    Full,
    /// The half that lies this way.
    Half(Direction),
    /// The top quarter.
    Ledge,
    /// One `part` of a slope that takes `run` tiles to rise by one.
    Slope {
        run: i32,
        part: i32,
    },
    /// The inside of a quarter circle, as in a half-pipe.
    Hollow,
    /// The outside of a quarter circle.
    Round,
}

impl Preset {
    pub const RAMP: Self = Self::Slope { run: 1, part: 0 };

    /// A slope takes its next part in each further `column` of a selection.
    pub fn mask(self, size: Size, column: i32) -> Mask {
        // In halves of a pixel times the other side, so that centres and diagonals are exact.
        let (width, height) = (i64::from(size.width), i64::from(size.height));
        let whole = 2 * width * height;
        let is_within = |x: i64, y: i64| i128::from(x).pow(2) + i128::from(y).pow(2) <= i128::from(whole).pow(2);
        Mask::from_fn(size, |at| {
            let (x, y) = ((2 * i64::from(at.x) + 1) * height, (2 * i64::from(at.y) + 1) * width);
            match self {
                Self::Empty => false,
                Self::Full => true,
                Self::Half(way) => {
                    i64::from(way.step().x) * (2 * x - whole) + i64::from(way.step().y) * (2 * y - whole) >= 0
                }
                Self::Ledge => at.y == 0 || 4 * y <= whole,
                Self::Slope { run, part } => {
                    (whole - y) * i64::from(run) <= x + whole * i64::from((part + column) % run)
                }
                Self::Hollow => !is_within(x, y),
                Self::Round => is_within(whole - x, whole - y),
            }
        })
    }
}
