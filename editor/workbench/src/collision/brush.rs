//! Strokes on a mask. The same brushes work in the heightmap panel and on the map.

use super::Mask;
use crate::tools::line_between;
use talus_sim::{Direction, Flip, Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrushKind {
    /// The surface follows the pointer.
    Heights,
    Line,
    /// From the stroke's first point to its last, bent as far as the stroke bends.
    Arc,
    Pencil,
    Eraser,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    pub kind: BrushKind,
    /// The way that the surface faces: `Up` makes a floor.
    pub side: Direction,
    /// Of the pencil and the eraser, in pixels.
    pub width: i32,
}

impl Default for Brush {
    fn default() -> Self {
        Self { kind: BrushKind::Heights, side: Direction::Up, width: 1 }
    }
}

/// The circle through both ends of the stroke and its point farthest from the straight line.
fn arc(stroke: &[Point]) -> Option<Vec<Point>> {
    let (first, last) = (*stroke.first()?, *stroke.last()?);
    let from_first = |point: Point| [f64::from(point.x - first.x), f64::from(point.y - first.y)];
    let cross = |a: [f64; 2], b: [f64; 2]| a[0] * b[1] - a[1] * b[0];
    let end = from_first(last);
    let bulge = stroke
        .iter()
        .map(|point| from_first(*point))
        .max_by(|a, b| cross(*a, end).abs().total_cmp(&cross(*b, end).abs()))?;
    let area = cross(bulge, end);
    let chord = end[0].hypot(end[1]);
    if area.abs() <= chord {
        return None;
    }
    let [near, far] = [bulge, end].map(|[x, y]| x * x + y * y);
    let centre = [(end[1] * near - bulge[1] * far) / (2.0 * area), (bulge[0] * far - end[0] * near) / (2.0 * area)];
    let radius = centre[0].hypot(centre[1]);
    let start = (-centre[1]).atan2(-centre[0]);
    let turn = ((end[1] - centre[1]).atan2(end[0] - centre[0]) - start) * area.signum();
    let sweep = turn.rem_euclid(std::f64::consts::TAU) * area.signum();
    let steps = (sweep.abs() * radius).clamp(1.0, 65_536.0) as i32;
    let point = |step: i32| {
        let (sin, cos) = (start + sweep * f64::from(step) / f64::from(steps)).sin_cos();
        first + Point::new((centre[0] + radius * cos).round() as i32, (centre[1] + radius * sin).round() as i32)
    };
    Some((0..=steps).map(point).collect())
}

impl Brush {
    /// Every pixel that the brush passes over, in order.
    pub fn path(&self, stroke: &[Point]) -> Vec<Point> {
        let ends = || stroke.first().into_iter().chain(stroke.last()).copied().collect();
        let corners: Vec<_> = match self.kind {
            BrushKind::Line => ends(),
            BrushKind::Arc => arc(stroke).unwrap_or_else(ends),
            _ => stroke.to_vec(),
        };
        let rest = corners.windows(2).flat_map(|pair| line_between(pair[0], pair[1]).skip(1));
        corners.first().copied().into_iter().chain(rest).collect()
    }

    /// The pixels that the pencil covers at `point`.
    pub(crate) fn nib(&self, point: Point) -> Rect {
        let width = if matches!(self.kind, BrushKind::Pencil | BrushKind::Eraser) { self.width } else { 1 };
        Rect::new(point.x - width / 2, point.y - width / 2, width, width)
    }

    /// Draws `path` on a mask whose top left pixel is at `corner`.
    pub(crate) fn apply(&self, mask: &mut Mask, corner: Point, path: &[Point]) {
        let path = path.iter().map(|point| *point - corner);
        if matches!(self.kind, BrushKind::Pencil | BrushKind::Eraser) {
            let area = Rect::of_size(mask.size());
            for pixel in path.flat_map(|point| self.nib(point).intersection(area).positions()) {
                mask.set(pixel, self.kind == BrushKind::Pencil);
            }
            return;
        }
        // Every side is worked as the top of a turned mask.
        let turn = match self.side {
            Direction::Up => Flip::NONE,
            Direction::Down => Flip::VERTICAL,
            Direction::Left => Flip::DIAGONAL,
            Direction::Right => Flip::DIAGONAL.then(Flip::VERTICAL),
        };
        let mut turned = mask.flipped(turn);
        let size = turned.size();
        let mut surfaces = vec![None; size.width as usize];
        for Point { x, y } in path {
            let (column, depth) = if turn.diagonal { (y, x) } else { (x, y) };
            let depth = if turn.vertical { size.height - 1 - depth } else { depth };
            if let Some(surface) = usize::try_from(column).ok().and_then(|column| surfaces.get_mut(column)) {
                *surface = Some(depth);
            }
        }
        for (x, surface) in (0..).zip(surfaces).filter_map(|(x, surface)| Some((x, surface?))) {
            // The column keeps its far end, unless the surface has passed it.
            let far_end = (0..size.height)
                .rfind(|y| turned.get(Point::new(x, *y)))
                .filter(|end| *end >= surface)
                .unwrap_or(size.height);
            for y in 0..size.height {
                turned.set(Point::new(x, y), (surface..=far_end).contains(&y));
            }
        }
        *mask = turned.unflipped(turn);
    }
}
