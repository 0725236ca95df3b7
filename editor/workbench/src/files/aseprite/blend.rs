//! Aseprite's blend modes: those of the W3C's compositing specification, and three of plain arithmetic.

use super::read::Rgba;

type Rgb = [f32; 3];

/// `mode` is the number that the file gives it. Colours are not premultiplied.
pub(super) fn blended(below: Rgba, above: Rgba, opacity: u8, mode: u16) -> Rgba {
    if above[3] == 0 || opacity == 0 {
        return below;
    }
    let split = |[red, green, blue, alpha]: Rgba| {
        ([red, green, blue].map(|value| f32::from(value) / 255.0), f32::from(alpha) / 255.0)
    };
    let (below, below_alpha) = split(below);
    let (above, above_alpha) = split(above);
    let above_alpha = above_alpha * f32::from(opacity) / 255.0;
    let mixed = mixed(below, above, mode);
    let alpha = above_alpha + below_alpha * (1.0 - above_alpha);
    let [red, green, blue] = [0, 1, 2].map(|channel| {
        let own = above[channel] * (1.0 - below_alpha) + mixed[channel] * below_alpha;
        (own * above_alpha + below[channel] * below_alpha * (1.0 - above_alpha)) / alpha
    });
    [red, green, blue, alpha].map(|value| (value * 255.0).round() as u8)
}

fn mixed(below: Rgb, above: Rgb, mode: u16) -> Rgb {
    let of_channels: fn(f32, f32) -> f32 = match mode {
        1 => |below, above| below * above,
        2 => |below, above| below + above - below * above,
        3 => |below, above| hard_light(above, below),
        4 => f32::min,
        5 => f32::max,
        6 => |below, above| quotient(below, 1.0 - above),
        7 => |below, above| 1.0 - quotient(1.0 - below, above),
        8 => hard_light,
        9 => soft_light,
        10 => |below, above| (below - above).abs(),
        11 => |below, above| below + above - 2.0 * below * above,
        12 => return with_luminosity(with_saturation(above, saturation(below)), luminosity(below)),
        13 => return with_luminosity(with_saturation(below, saturation(above)), luminosity(below)),
        14 => return with_luminosity(above, luminosity(below)),
        15 => return with_luminosity(below, luminosity(above)),
        16 => |below, above| (below + above).min(1.0),
        17 => |below, above| (below - above).max(0.0),
        18 => quotient,
        _ => return above,
    };
    [0, 1, 2].map(|channel| of_channels(below[channel], above[channel]))
}

fn quotient(dividend: f32, divisor: f32) -> f32 {
    if dividend == 0.0 { 0.0 } else { (dividend / divisor).min(1.0) }
}

fn hard_light(below: f32, above: f32) -> f32 {
    if above <= 0.5 { 2.0 * below * above } else { 1.0 - 2.0 * (1.0 - below) * (1.0 - above) }
}

fn soft_light(below: f32, above: f32) -> f32 {
    if above <= 0.5 {
        return below - (1.0 - 2.0 * above) * below * (1.0 - below);
    }
    let lifted = if below <= 0.25 { ((16.0 * below - 12.0) * below + 4.0) * below } else { below.sqrt() };
    below + (2.0 * above - 1.0) * (lifted - below)
}

fn luminosity([red, green, blue]: Rgb) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

fn extremes([red, green, blue]: Rgb) -> (f32, f32) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

fn saturation(color: Rgb) -> f32 {
    let (least, most) = extremes(color);
    most - least
}

fn with_saturation(color: Rgb, wanted: f32) -> Rgb {
    let (least, most) = extremes(color);
    color.map(|channel| if most > least { (channel - least) * wanted / (most - least) } else { 0.0 })
}

/// A channel that this pushes out of range draws all three towards grey.
fn with_luminosity(color: Rgb, wanted: f32) -> Rgb {
    let shifted = color.map(|channel| channel + wanted - luminosity(color));
    let (least, most) = extremes(shifted);
    let share = if least < 0.0 {
        wanted / (wanted - least)
    } else if most > 1.0 {
        (1.0 - wanted) / (most - wanted)
    } else {
        1.0
    };
    shifted.map(|channel| wanted + (channel - wanted) * share)
}
