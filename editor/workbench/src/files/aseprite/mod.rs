//! Aseprite's files, flattened as Aseprite shows them.
//!
//! The crates for this format refuse tilemap layers and large palettes, and ignore the order and opacity of cels.

mod blend;
mod flatten;
mod read;

use super::Frames;
use std::sync::Arc;
use talus_sim::{Image, Rect, Size};

const MOST_FRAMES: usize = 4096;
/// Of all frames together, and of all that the file holds unpacked.
const MOST_PIXELS: usize = 1 << 26;
const LONGEST_SIDE: i32 = 16_384;
const TOO_LARGE: &str =
    "this Aseprite file is empty or too large; the limits are 4,096 frames and 67,108,864 pixels in all";

/// The frames side by side in one picture.
pub(super) fn frames_of(bytes: &[u8]) -> Result<Frames, String> {
    let sprite = read::sprite(bytes)?;
    let count = sprite.frames.len() as i32;
    let columns = count.isqrt().max(1);
    let rows = (count + columns - 1) / columns;
    let whole = Size::new(sprite.size.width * columns, sprite.size.height * rows);
    if !(1..=MOST_PIXELS as i64).contains(&Rect::of_size(whole).area()) || whole.width.max(whole.height) > LONGEST_SIDE
    {
        return Err(TOO_LARGE.into());
    }
    let pictures: Vec<_> = sprite.frames.iter().map(|frame| flatten::frame(&sprite, frame)).collect();
    let image = Image::from_fn(whole, |at| {
        let cell = sprite.size.cell_at(at);
        let inside = at - sprite.size.corner_of(cell);
        let picture = pictures.get((cell.y * columns + cell.x) as usize);
        picture.map_or([0; 4], |pixels| pixels[(inside.y * sprite.size.width + inside.x) as usize])
    });
    let places = Rect::new(0, 0, columns, rows).positions();
    let area_at =
        |at: talus_sim::Point| Rect::of_size(sprite.size).moved(at.x * sprite.size.width, at.y * sprite.size.height);
    let frames = places.zip(&sprite.frames).map(|(at, frame)| (area_at(at), frame.millis)).collect();
    Ok(Frames { image: Arc::new(image), frames, tags: sprite.tags })
}
