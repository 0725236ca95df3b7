//! The one kind of number that scripts have: a whole count of millionths. Scripts speak of pixels and seconds, and this
//! turns those into the game's subpixels and ticks.

use talus_sim::{PIXEL, TICKS_PER_SECOND, Value};

pub(crate) type Number = i64;

pub(crate) const ONE: Number = Value::DECIMAL_ONE;
const DECIMALS: usize = 6;
/// In pixels. No level reaches further.
const FARTHEST: i64 = 4_600_000;
/// In subpixels a tick.
const FASTEST: i64 = 64 * PIXEL as i64;

/// From digits, with at most one point among them.
pub(crate) fn parse(text: &str) -> Option<Number> {
    let text = text.replace('_', "");
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let number: Number = format!("{whole}{fraction:0<DECIMALS$}").parse().ok()?;
    Some(number).filter(|_| fraction.len() <= DECIMALS)
}

/// With no more decimals than it needs.
pub(crate) fn format(number: Number) -> String {
    let sign = if number < 0 { "-" } else { "" };
    let whole = number.unsigned_abs() / ONE as u64;
    let fraction = number.unsigned_abs() % ONE as u64;
    format!("{sign}{whole}.{fraction:0DECIMALS$}").trim_end_matches('0').trim_end_matches('.').into()
}

/// `value * numerator / denominator`, to the nearest. A half goes away from zero, so that left and right are alike.
pub(crate) fn scaled(value: i64, numerator: i64, denominator: i64) -> Option<i64> {
    if let Some(twice) = value.checked_mul(numerator).and_then(|product| product.checked_mul(2)) {
        let twice = twice.checked_div(denominator)?;
        return Some(twice / 2 + twice % 2);
    }
    let twice = (i128::from(value) * i128::from(numerator)).checked_mul(2)?.checked_div(denominator.into())?;
    (twice / 2 + twice % 2).try_into().ok()
}

fn converted(number: Number, numerator: i64, denominator: i64, limit: i64) -> i32 {
    scaled(number, numerator, denominator).unwrap_or(0).clamp(-limit, limit) as i32
}

pub(crate) fn of_whole(whole: impl Into<i64>) -> Number {
    whole.into().saturating_mul(ONE)
}

pub(crate) fn of_subpixels(subpixels: i32) -> Number {
    i64::from(subpixels) * ONE / i64::from(PIXEL)
}

/// Pixels a second, from subpixels a tick.
pub(crate) fn of_speed(speed: i32) -> Number {
    i64::from(speed) * ONE * i64::from(TICKS_PER_SECOND) / i64::from(PIXEL)
}

/// Seconds.
pub(crate) fn of_ticks(ticks: u32) -> Number {
    i64::from(ticks) * ONE / i64::from(TICKS_PER_SECOND)
}

/// To the nearest, and within a billion.
pub(crate) fn to_whole(number: Number) -> i32 {
    converted(number, 1, ONE, 1_000_000_000)
}

pub(crate) fn to_subpixels(pixels: Number) -> i32 {
    converted(pixels, PIXEL.into(), ONE, FARTHEST * i64::from(PIXEL))
}

/// Subpixels a tick, from pixels a second.
pub(crate) fn to_speed(speed: Number) -> i32 {
    converted(speed, PIXEL.into(), ONE * i64::from(TICKS_PER_SECOND), FASTEST)
}

pub(crate) fn to_ticks(seconds: Number) -> u32 {
    converted(seconds, TICKS_PER_SECOND.into(), ONE, 1 << 28).max(0) as u32
}

pub(crate) fn format_in_hundredths(number: Number) -> String {
    format(number / (ONE / 100) * (ONE / 100))
}
