//! Aseprite files, and sprite sheets, as one picture with frames in it.

use aseprite_loader::binary::chunks::tags::AnimationDirection;
use aseprite_loader::loader::{AsepriteFile, LayerSelection};
use std::sync::Arc;
use talus_sim::{Image, Point, Rect, Size, TileArt};

/// Of a frame that has no time of its own.
const USUAL_MILLIS: u32 = 100;
const SMALLEST_GUESS: usize = 8;
const MOST_FRAMES: i64 = 4096;
const MOST_PIXELS: i64 = 1 << 26;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frames {
    pub image: Arc<Image>,
    /// Each with its time in milliseconds. Never empty.
    pub frames: Vec<(Rect, u32)>,
    /// Each with its frames in the order that they play.
    pub tags: Vec<(String, Vec<usize>)>,
}

impl Frames {
    /// In reading order. Without a `frame`, a row of squares or else one still.
    pub(crate) fn of_sheet(image: Arc<Image>, frame: Option<Size>) -> Result<Self, String> {
        let whole = image.size();
        let frame = frame.unwrap_or(if whole.width % whole.height == 0 {
            Size::new(whole.height, whole.height)
        } else {
            whole
        });
        let grid = Rect::new(0, 0, whole.width / frame.width.max(1), whole.height / frame.height.max(1));
        if Rect::of_size(frame).is_empty() || !(1..=MOST_FRAMES).contains(&grid.area()) {
            let (Size { width, height }, limit) = (frame, "there must be 1 to 4,096");
            return Err(format!(
                "frames of {width}x{height} px do not fit an image of {}x{} px; {limit}",
                whole.width, whole.height
            ));
        }
        let frames = grid
            .positions()
            .map(|at| (Rect::at(Point::new(at.x * frame.width, at.y * frame.height), frame), USUAL_MILLIS));
        Ok(Self { image, frames: frames.collect(), tags: Vec::new() })
    }

    /// The finest grid that cuts through no figure and leaves no column or row empty, if there is one.
    pub(crate) fn frame_between_figures(image: &Image) -> Option<Size> {
        let whole = image.size();
        let (mut columns, mut rows) = (vec![false; whole.width as usize], vec![false; whole.height as usize]);
        for at in Rect::of_size(whole).positions().filter(|at| image.pixel(*at)[3] > 0) {
            (columns[at.x as usize], rows[at.y as usize]) = (true, true);
        }
        let [width, height] = [columns, rows].map(|used| {
            let fits = |side: &usize| {
                used.len().is_multiple_of(*side)
                    && used.chunks(*side).all(|part| part.contains(&true))
                    && (*side..used.len()).step_by(*side).all(|line| !(used[line - 1] && used[line]))
            };
            (SMALLEST_GUESS.max(used.len() / 64)..used.len()).find(fits).unwrap_or(used.len()) as i32
        });
        Some(Size::new(width, height)).filter(|frame| *frame != whole)
    }

    /// With the visible layers flattened.
    pub(super) fn of_aseprite(bytes: &[u8]) -> Result<Self, String> {
        // The crate panics on some damaged files.
        std::panic::catch_unwind(|| flatten(bytes)).unwrap_or_else(|_| Err("this Aseprite file is damaged".into()))
    }

    /// `millis` replaces the frames' own times. `None` if a frame does not exist.
    pub(crate) fn art(&self, frames: impl IntoIterator<Item = usize>, millis: Option<u32>) -> Option<TileArt> {
        let mut end = 0;
        let timed = frames.into_iter().map(|index| {
            let (source, own) = self.frames.get(index)?;
            end += millis.unwrap_or(*own);
            Some((self.image.part(*source), end))
        });
        let frames = timed.collect::<Option<Vec<_>>>().filter(|frames| !frames.is_empty())?;
        Some(TileArt { frames, size: self.frames[0].0.size(), offset: Point::ZERO })
    }

    /// The first tag, or else all frames.
    pub(crate) fn main_loop(&self) -> Option<TileArt> {
        self.art(
            self.tags.first().map_or_else(|| Vec::from_iter(0..self.frames.len()), |(_, frames)| frames.clone()),
            None,
        )
    }
}

fn flatten(bytes: &[u8]) -> Result<Frames, String> {
    let file = AsepriteFile::load(bytes).map_err(|_| "this is not a whole Aseprite file, or it has a tilemap layer")?;
    let (frame, count) = (Size::new(file.size().0.into(), file.size().1.into()), file.frames().len() as i64);
    let largest_cel = file.images.iter().map(|cel| i64::from(cel.width) * i64::from(cel.height)).max().unwrap_or(0);
    let columns = (count.isqrt() as i32).max(1);
    let whole = Size::new(
        frame.width.saturating_mul(columns),
        frame.height.saturating_mul((count as i32 + columns - 1) / columns),
    );
    if count > MOST_FRAMES
        || !(1..=MOST_PIXELS).contains(&Rect::of_size(whole).area())
        || largest_cel > MOST_PIXELS
        || whole.width.max(whole.height) > 16_384
    {
        return Err(
            "this Aseprite file is empty or too large; the limits are 4,096 frames and 67,108,864 pixels in all".into(),
        );
    }
    // The crate draws the layers inside a hidden group.
    let mut hidden_depth = None;
    let shown = file.layers.iter().zip(&file.file.layers).map(|(layer, raw)| {
        hidden_depth =
            hidden_depth.filter(|depth| raw.child_level > *depth).or((!layer.visible).then_some(raw.child_level));
        hidden_depth.is_none()
    });
    let layers = LayerSelection::Mask(shown.collect());
    let mut pictures = vec![vec![0; Rect::of_size(frame).area() as usize * 4]; count as usize];
    for (index, picture) in pictures.iter_mut().enumerate() {
        file.render_frame(index, picture, &layers)
            .map_err(|error| format!("this Aseprite file cannot be drawn: {error}"))?;
    }
    let image = Image::from_fn(whole, |at| {
        let (cell, inside) = (frame.cell_at(at), at.y % frame.height * frame.width + at.x % frame.width);
        pictures
            .get((cell.y * columns + cell.x) as usize)
            .map_or([0; 4], |picture| picture.as_chunks().0[inside as usize])
    });
    let mut sheet = Frames::of_sheet(Arc::new(image), Some(frame))?;
    sheet.frames =
        sheet.frames.iter().zip(file.frames()).map(|((area, _), frame)| (*area, frame.duration.into())).collect();
    for tag in file.tags() {
        let mut frames = Vec::from_iter(tag.range.clone().map(usize::from));
        if matches!(tag.direction, AnimationDirection::Reverse | AnimationDirection::PingPongReverse) {
            frames.reverse();
        }
        if matches!(tag.direction, AnimationDirection::PingPong | AnimationDirection::PingPongReverse) {
            frames.extend(Vec::from_iter(frames.iter().skip(1).rev().skip(1).copied()));
        }
        sheet.tags.push((tag.name.clone(), frames));
    }
    Ok(sheet)
}
