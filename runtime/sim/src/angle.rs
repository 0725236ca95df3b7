//! Angles and their trigonometry in integers. Every function is exactly symmetric under mirroring.

use crate::Flip;
use crate::geometry::scaled;
use serde::{Deserialize, Serialize};
use std::ops::{Add, Neg, Sub};

const TURN: i32 = 1440;
const QUARTER: i32 = TURN / 4;
const ONE: i32 = 1 << 16;

/// Sines of the first quarter turn, from the Taylor series.
const SINES: [i32; QUARTER as usize + 1] = {
    const UNIT: i128 = 1 << 48;
    const HALF_PI: i128 = 442_139_859_501_778;
    let mut table = [0; QUARTER as usize + 1];
    let mut index = 0;
    while index < table.len() {
        let x = HALF_PI * index as i128 / QUARTER as i128;
        let mut term = x;
        let mut sum = x;
        let mut power = 1;
        while power < 15 {
            term = -term * x / UNIT * x / UNIT / ((power + 1) * (power + 2));
            sum += term;
            power += 2;
        }
        table[index] = ((sum * ONE as i128 + UNIT / 2) / UNIT) as i32;
        index += 1;
    }
    table
};

/// The ground's direction, in quarter degrees anticlockwise: 0 is flat, 90° a wall on the right, 180° the ceiling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "i32", into = "i32")]
pub struct Angle(i32);

impl Angle {
    pub const FLAT: Self = Self(0);

    pub const fn degrees(degrees: i32) -> Self {
        Self::from_quarter_degrees(degrees * 4)
    }

    pub const fn from_quarter_degrees(quarters: i32) -> Self {
        Self(quarters.rem_euclid(TURN))
    }

    /// From 0 to 1439.
    pub fn quarter_degrees(self) -> i32 {
        self.0
    }

    /// In quarter degrees, from -719 to 720.
    #[inline]
    pub fn signed(self) -> i32 {
        if self.0 > TURN / 2 { self.0 - TURN } else { self.0 }
    }

    /// How far from flat, either way: from 0° to 180°.
    #[inline]
    pub fn steepness(self) -> Self {
        Self(self.signed().abs())
    }

    /// The angle of ground that gains `rise` over `run`, which is positive.
    pub(crate) fn of_slope(rise: i64, run: i64) -> Self {
        let excess =
            |index: usize| i64::from(SINES[index]) * run - i64::from(SINES[QUARTER as usize - index]) * rise.abs();
        let (mut low, mut high) = (0, QUARTER as usize);
        while high - low > 1 {
            let middle = (low + high) / 2;
            if excess(middle) < 0 { low = middle } else { high = middle }
        }
        let nearest = if -excess(low) <= excess(high) { low } else { high };
        Self::from_quarter_degrees(nearest as i32 * rise.signum() as i32)
    }

    /// `length` times the sine.
    #[inline]
    pub fn sin(self, length: i32) -> i32 {
        let from_flat = self.signed().abs();
        scaled(length * self.signed().signum(), SINES[from_flat.min(TURN / 2 - from_flat) as usize], ONE)
    }

    /// `length` times the cosine.
    #[inline]
    pub fn cos(self, length: i32) -> i32 {
        (self + Self(QUARTER)).sin(length)
    }

    /// The angle of the same surface on a flipped tile.
    pub fn flipped(self, flip: Flip) -> Self {
        let angle = if flip.diagonal { Self(QUARTER) - self } else { self };
        let angle = if flip.horizontal { -angle } else { angle };
        if flip.vertical { Self(TURN / 2) - angle } else { angle }
    }
}

impl From<i32> for Angle {
    fn from(quarters: i32) -> Self {
        Self::from_quarter_degrees(quarters)
    }
}

impl From<Angle> for i32 {
    fn from(angle: Angle) -> Self {
        angle.0
    }
}

impl Add for Angle {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::from_quarter_degrees(self.0 + other.0)
    }
}

impl Sub for Angle {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::from_quarter_degrees(self.0 - other.0)
    }
}

impl Neg for Angle {
    type Output = Self;
    fn neg(self) -> Self {
        Self::FLAT - self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_values() {
        assert_eq!([0, 30, 90, 150, 180, 270].map(|d| Angle::degrees(d).sin(1000)), [0, 500, 1000, 500, 0, -1000]);
        assert_eq!([0, 45, 120, 180].map(|d| Angle::degrees(d).cos(1000)), [1000, 707, -500, -1000]);
        assert_eq!(Angle::of_slope(-7, 7), Angle::degrees(315));
        assert_eq!(Angle::of_slope(1, 2).quarter_degrees(), 106);
        assert_eq!(Angle::of_slope(0, 2), Angle::FLAT);
    }

    #[test]
    fn flips_turn_a_floor_into_walls_and_ceilings() {
        let flipped = Flip::ALL.map(|flip| Angle::degrees(30).flipped(flip).quarter_degrees() / 4);
        assert_eq!(flipped, [30, 60, 150, 120, 330, 300, 210, 240]);
    }
}
