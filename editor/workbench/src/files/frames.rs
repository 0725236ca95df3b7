//! Aseprite files, and sprite sheets, as one picture with frames in it.

use std::sync::Arc;
use talus_sim::{Image, Point, Rect, Size, TileArt};

/// Of a frame that has no time of its own.
const USUAL_MILLIS: u32 = 100;
const SMALLEST_GUESS: usize = 8;
const SMALLEST_LOOSE_GUESS: usize = 12;
const MOST_FRAMES: i64 = 4096;
const LONGEST_SIDE: i32 = 16_384;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frames {
    pub image: Arc<Image>,
    /// Each with its time in milliseconds. Never empty.
    pub frames: Vec<(Rect, u32)>,
    /// Each with its frames in the order that they play.
    pub tags: Vec<(String, Vec<usize>)>,
}

/// The shortest side that cuts a sheet evenly, only at seams, and leaves no part empty. `used` says which lines have art.
fn finest_side(used: &[bool], least: usize, is_a_seam: impl Fn(usize) -> bool) -> i32 {
    let fits = |side: &usize| {
        used.len().is_multiple_of(*side)
            && used.chunks(*side).all(|part| part.contains(&true))
            && (*side..used.len()).step_by(*side).all(&is_a_seam)
    };
    (least.max(used.len() / 64)..used.len()).find(fits).unwrap_or(used.len()) as i32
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
            let Size { width, height } = frame;
            let limit = "it must hold 1 to 4,096 frames";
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

    /// Each stands on the middle of the bottom edge of a frame that fits the largest.
    pub(crate) fn of_images(images: &[Arc<Image>]) -> Result<Self, String> {
        let frame = images.iter().fold(Rect::default(), |all, image| all.union(Rect::of_size(image.size()))).size();
        if !(1..=MOST_FRAMES).contains(&(images.len() as i64)) {
            return Err(format!("there are {} images; there must be 1 to 4,096", images.len()));
        }
        let columns = (images.len() as i32).min(LONGEST_SIDE / frame.width).max(1);
        let rows = (images.len() as i32 + columns - 1) / columns;
        if rows * frame.height > LONGEST_SIDE {
            return Err("together these frames are larger than an image of 16,384 px a side".into());
        }
        let image = Image::from_fn(Size::new(columns * frame.width, rows * frame.height), |at| {
            let place = frame.cell_at(at);
            let Some(own) = images.get((place.y * columns + place.x) as usize) else { return [0; 4] };
            let inset = Point::new(frame.width / 2 - own.size().width / 2, frame.height - own.size().height);
            own.pixel(at - frame.corner_of(place) - inset)
        });
        let mut sheet = Self::of_sheet(Arc::new(image), Some(frame)).map_err(|_| "there are too many frames")?;
        sheet.frames.truncate(images.len());
        Ok(sheet)
    }

    /// The finest grid that cuts through no figure and leaves no column or row empty, if there is one.
    pub(crate) fn frame_between_figures(image: &Image) -> Option<Size> {
        let whole = image.size();
        let (mut columns, mut rows) = (vec![false; whole.width as usize], vec![false; whole.height as usize]);
        for at in Rect::of_size(whole).positions().filter(|at| image.pixel(*at)[3] > 0) {
            columns[at.x as usize] = true;
            rows[at.y as usize] = true;
        }
        let [width, height] =
            [columns, rows].map(|used| finest_side(&used, SMALLEST_GUESS, |line| !(used[line - 1] && used[line])));
        Some(Size::new(width, height)).filter(|frame| *frame != whole)
    }

    /// A guess to offer the user. It also fits a sheet whose figures touch their neighbours with a hand or a tail.
    pub(crate) fn likely_frame(image: &Image) -> Option<Size> {
        let whole = image.size();
        let side_along = |length: i32, breadth: i32, point: fn(i32, i32) -> Point| {
            let is_drawn = |along, across| image.pixel(point(along, across))[3] > 0;
            let drawn =
                Vec::from_iter((0..length).map(|along| (0..breadth).filter(|across| is_drawn(along, *across)).count()));
            let thickest = drawn.iter().copied().max().unwrap_or(0);
            let is_a_seam = |line: usize| {
                let is_joined = |across: &i32| is_drawn(line as i32 - 1, *across) && is_drawn(line as i32, *across);
                8 * (0..breadth).filter(is_joined).count() <= thickest
            };
            finest_side(&Vec::from_iter(drawn.iter().map(|count| *count > 0)), SMALLEST_LOOSE_GUESS, is_a_seam)
        };
        let strict = Self::frame_between_figures(image).unwrap_or(whole);
        let width = side_along(whole.width, whole.height, Point::new).min(strict.width);
        let height = side_along(whole.height, whole.width, |y, x| Point::new(x, y)).min(strict.height);
        // Square frames are so common that they settle the doubt. A waist or a neck could be taken for a seam.
        let frame = if width == height { Size::new(width, height) } else { strict };
        Some(frame).filter(|frame| *frame != whole)
    }

    /// The picture of the first frame alone.
    pub(super) fn first(&self) -> Arc<Image> {
        let (area, _) = self.frames[0];
        if area.size() == self.image.size() {
            return self.image.clone();
        }
        Arc::new(Image::from_fn(area.size(), |at| self.image.pixel(at + area.corner())))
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
        Some(TileArt { frames, size: self.frames[0].0.size(), offset: Point::ZERO, inset: Point::ZERO })
    }

    /// Those of the first tag, or else all.
    pub(crate) fn main_frames(&self) -> Vec<usize> {
        self.tags.first().map_or_else(|| Vec::from_iter(0..self.frames.len()), |(_, frames)| frames.clone())
    }

    pub(crate) fn main_loop(&self) -> Option<TileArt> {
        self.art(self.main_frames(), None)
    }
}
