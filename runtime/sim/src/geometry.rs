//! Integer points and rectangles. `y` grows downward, and a rectangle excludes its right and bottom edges.

use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

/// One pixel in subpixels, the unit of speeds and of smooth positions.
pub const PIXEL: i32 = 256;

macro_rules! vector {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub struct $name {
            pub x: i32,
            pub y: i32,
        }

        impl $name {
            pub const ZERO: Self = Self::new(0, 0);

            #[inline]
            pub const fn new(x: i32, y: i32) -> Self {
                Self { x, y }
            }

            /// `length` in `direction`.
            #[inline]
            pub fn pointing(direction: Direction, length: i32) -> Self {
                match direction {
                    Direction::Down => Self::new(0, length),
                    Direction::Right => Self::new(length, 0),
                    Direction::Up => Self::new(0, -length),
                    Direction::Left => Self::new(-length, 0),
                }
            }

            /// How far it goes in `direction`.
            #[inline]
            pub fn along(self, direction: Direction) -> i32 {
                match direction {
                    Direction::Down => self.y,
                    Direction::Right => self.x,
                    Direction::Up => -self.y,
                    Direction::Left => -self.x,
                }
            }

            /// `blend`/256 of the way to `other`.
            pub fn toward(self, other: Self, blend: i32) -> Self {
                let axis = |from: i32, to: i32| i64::from(from) + (i64::from(to) - i64::from(from)) * i64::from(blend) / 256;
                Self::new(axis(self.x, other.x) as i32, axis(self.y, other.y) as i32)
            }
        }

        impl Add for $name {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self {
                Self::new(self.x + other.x, self.y + other.y)
            }
        }

        impl AddAssign for $name {
            #[inline]
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl Sub for $name {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self::new(self.x - other.x, self.y - other.y)
            }
        }

        impl Neg for $name {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self {
                Self::new(-self.x, -self.y)
            }
        }

        impl Mul<i32> for $name {
            type Output = Self;
            #[inline]
            fn mul(self, factor: i32) -> Self {
                Self::new(self.x * factor, self.y * factor)
            }
        }
    };
}

vector! {
    /// A position or an offset in whole pixels.
    Point
}

vector! {
    /// A smooth position, an offset or a velocity, in 1/256ths of a pixel.
    Subpixels
}

impl Point {
    /// The top left corner of this pixel.
    #[inline]
    pub fn to_subpixels(self) -> Subpixels {
        Subpixels::new(self.x * PIXEL, self.y * PIXEL)
    }

    /// The velocity that goes this way at `speed`; zero stays zero.
    pub fn at_speed(self, speed: i32) -> Subpixels {
        let [x, y] = [self.x, self.y].map(i64::from);
        let length = (x * x + y * y).isqrt().max(1);
        Subpixels::new((x * i64::from(speed) / length) as i32, (y * i64::from(speed) / length) as i32)
    }

    #[inline]
    pub fn dot(self, other: Self) -> i32 {
        self.x * other.x + self.y * other.y
    }
}

impl Subpixels {
    /// The pixel that holds this position.
    #[inline]
    pub fn to_pixels(self) -> Point {
        Point::new(self.x.div_euclid(PIXEL), self.y.div_euclid(PIXEL))
    }

    /// The pixel whose corner is nearest.
    #[inline]
    pub fn rounded(self) -> Point {
        (self + Self::new(PIXEL / 2, PIXEL / 2)).to_pixels()
    }
}

/// An extent in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub fn to_subpixels(self) -> Subpixels {
        Subpixels::new(self.width * PIXEL, self.height * PIXEL)
    }

    pub fn transposed(self) -> Self {
        Self::new(self.height, self.width)
    }

    /// The cell that holds `pixel`, in a grid of cells of this size.
    #[inline(always)]
    pub fn cell_at(self, pixel: Point) -> CellPos {
        // Every sensor asks this, division is slow, and most cells have such sizes.
        if (self.width as u32).is_power_of_two() && (self.height as u32).is_power_of_two() {
            return CellPos::new(pixel.x >> self.width.trailing_zeros(), pixel.y >> self.height.trailing_zeros());
        }
        CellPos::new(pixel.x.div_euclid(self.width), pixel.y.div_euclid(self.height))
    }

    /// The top left pixel of `cell`, in a grid of cells of this size.
    #[inline]
    pub fn corner_of(self, cell: CellPos) -> Point {
        Point::new(cell.x * self.width, cell.y * self.height)
    }

    /// The cells that `pixels` touches.
    #[inline]
    pub fn cells_under(self, pixels: Rect) -> CellRect {
        CellRect::spanning(
            self.cell_at(pixels.corner()),
            self.cell_at(Point::new(pixels.right() - 1, pixels.bottom() - 1)),
        )
    }

    #[inline]
    pub fn pixels_of(self, cells: CellRect) -> Rect {
        Rect::new(cells.x * self.width, cells.y * self.height, cells.width * self.width, cells.height * self.height)
    }
}

/// A column and a row of a map. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CellPos {
    pub y: i32,
    pub x: i32,
}

impl CellPos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn moved(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }
}

macro_rules! rectangle {
    ($(#[$doc:meta])* $name:ident of $position:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub struct $name {
            pub x: i32,
            pub y: i32,
            pub width: i32,
            pub height: i32,
        }

        impl $name {
            pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
                Self { x, y, width, height }
            }

            /// The smallest rectangle that holds both positions.
            #[inline]
            pub fn spanning(a: $position, b: $position) -> Self {
                Self::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
            }

            #[inline]
            pub fn corner(self) -> $position {
                $position::new(self.x, self.y)
            }

            #[inline]
            pub fn centre(self) -> $position {
                $position::new(self.x + self.width / 2, self.y + self.height / 2)
            }

            #[inline]
            pub fn right(self) -> i32 {
                self.x + self.width
            }

            #[inline]
            pub fn bottom(self) -> i32 {
                self.y + self.height
            }

            #[inline]
            pub fn is_empty(self) -> bool {
                self.width <= 0 || self.height <= 0
            }

            pub fn area(self) -> i64 {
                i64::from(self.width) * i64::from(self.height)
            }

            #[inline]
            pub fn contains(self, at: $position) -> bool {
                self.x <= at.x && at.x < self.right() && self.y <= at.y && at.y < self.bottom()
            }

            #[inline]
            pub fn intersection(self, other: Self) -> Self {
                let (x, y) = (self.x.max(other.x), self.y.max(other.y));
                let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
                Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
            }

            #[inline]
            pub fn overlaps(self, other: Self) -> bool {
                self.x < other.right()
                    && other.x < self.right()
                    && self.y < other.bottom()
                    && other.y < self.bottom()
                    && !self.is_empty()
                    && !other.is_empty()
            }

            /// Whether all of `other` is inside.
            #[inline]
            pub fn holds(self, other: Self) -> bool {
                self.x <= other.x && self.y <= other.y && other.right() <= self.right() && other.bottom() <= self.bottom()
            }

            /// The smallest rectangle that holds both; an empty one adds nothing.
            #[inline]
            pub fn union(self, other: Self) -> Self {
                if self.is_empty() || other.is_empty() {
                    return if self.is_empty() { other } else { self };
                }
                let (x, y) = (self.x.min(other.x), self.y.min(other.y));
                Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
            }

            #[inline]
            pub fn moved(self, x: i32, y: i32) -> Self {
                Self { x: self.x + x, y: self.y + y, ..self }
            }

            #[inline]
            pub fn grown(self, margin: i32) -> Self {
                Self::new(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)
            }

            /// Every position inside, in reading order.
            pub fn positions(self) -> impl Iterator<Item = $position> {
                (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| $position::new(x, y)))
            }
        }
    };
}

rectangle! {
    /// A rectangle of pixels.
    Rect of Point
}

rectangle! {
    /// A rectangle of cells.
    CellRect of CellPos
}

impl Rect {
    #[inline]
    pub fn at(corner: Point, size: Size) -> Self {
        Self::new(corner.x, corner.y, size.width, size.height)
    }

    pub fn of_size(size: Size) -> Self {
        Self::at(Point::ZERO, size)
    }

    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// Its pixel that is nearest to `pixel`. It must not be empty.
    #[inline]
    pub fn nearest_to(self, pixel: Point) -> Point {
        Point::new(pixel.x.max(self.x).min(self.right() - 1), pixel.y.max(self.y).min(self.bottom() - 1))
    }

    /// The middle of its bottom edge.
    #[inline]
    pub fn feet(self) -> Point {
        Point::new(self.x + self.width / 2, self.bottom())
    }

    #[inline]
    pub fn around(centre: Point, size: Size) -> Self {
        Self::at(centre - Point::new(size.width / 2, size.height / 2), size)
    }
}

/// The way a sensor looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    Down,
    Right,
    Up,
    Left,
}

impl Direction {
    /// In the order of quarter turns anticlockwise.
    pub const ALL: [Self; 4] = [Self::Down, Self::Right, Self::Up, Self::Left];

    pub fn named(name: &str) -> Option<Self> {
        ["down", "right", "up", "left"].iter().position(|own| *own == name).map(|index| Self::ALL[index])
    }

    #[inline]
    pub fn step(self) -> Point {
        match self {
            Self::Down => Point::new(0, 1),
            Self::Right => Point::new(1, 0),
            Self::Up => Point::new(0, -1),
            Self::Left => Point::new(-1, 0),
        }
    }

    #[inline]
    pub fn turned(self, quarters_anticlockwise: i32) -> Self {
        Self::ALL[((self as i32 + quarters_anticlockwise) & 3) as usize]
    }

    #[inline]
    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    #[inline]
    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Down | Self::Up)
    }
}

/// `value * numerator / denominator`, rounded half away from zero so that mirrored inputs give mirrored results.
#[inline]
pub(crate) fn scaled(value: i32, numerator: i32, denominator: i32) -> i32 {
    let product = i64::from(value) * i64::from(numerator);
    ((product + product.signum() * i64::from(denominator / 2)) / i64::from(denominator)) as i32
}
