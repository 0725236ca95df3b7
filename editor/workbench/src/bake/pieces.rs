//! Collision that does not fill exactly one cell, cut into pieces that do. Pieces in one cell are stacked, never
//! merged.

use crate::collision::{Solidity, Surface};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;
use talus_sim::{CellPos, Collider, Gid, GidTable, Grid, Plane, Point, Rect, Shape, Size, SolidLayer};

pub(super) type Cut = Vec<(CellPos, Collider)>;

/// Cuts the pixels of `area` that `spans` gives for each row, in order from the left.
pub(super) fn cut(area: Rect, cell: Size, surface: Surface, spans: impl Fn(i32) -> Vec<Range<i32>>) -> Cut {
    if area.is_empty() || surface.solidity == Solidity::None {
        return Vec::new();
    }
    let cells = cell.cells_under(area);
    let mut full = None;
    let mut pieces = Vec::new();
    for row in cells.y..cells.bottom() {
        let lines: Vec<_> = (row * cell.height..(row + 1) * cell.height)
            .map(|y| if (area.y..area.bottom()).contains(&y) { spans(y) } else { Vec::new() })
            .collect();
        for column in cells.x..cells.right() {
            let (left, right) = (column * cell.width, (column + 1) * cell.width);
            let first_after =
                |line: &[Range<i32>], x: i32| line.get(line.partition_point(|span| span.end <= x)).cloned();
            let shape = if lines
                .iter()
                .all(|line| first_after(line, left).is_some_and(|span| span.start <= left && span.end >= right))
            {
                Arc::clone(full.get_or_insert_with(|| Arc::new(Shape::from_fn(cell, |_| true))))
            } else if lines.iter().any(|line| first_after(line, left).is_some_and(|span| span.start < right)) {
                Arc::new(Shape::from_fn(cell, |at| {
                    first_after(&lines[at.y as usize], left + at.x).is_some_and(|span| span.start <= left + at.x)
                }))
            } else {
                continue;
            };
            pieces.push((
                CellPos::new(column, row),
                Collider {
                    one_way: surface.solidity == Solidity::OneWay,
                    angle: surface.angle,
                    ..Collider::new(shape)
                },
            ));
        }
    }
    pieces
}

/// As [`cut`], for a shape that is known pixel by pixel.
pub(super) fn cut_pixels(area: Rect, cell: Size, surface: Surface, is_solid: impl Fn(Point) -> bool) -> Cut {
    cut(area, cell, surface, |y| {
        let mut spans: Vec<Range<i32>> = Vec::new();
        for x in (area.x..area.right()).filter(|x| is_solid(Point::new(*x, y))) {
            match spans.last_mut() {
                Some(span) if span.end == x => span.end += 1,
                _ => spans.push(x..x + 1),
            }
        }
        spans
    })
}

#[derive(Clone, Default)]
pub(super) struct Pieces {
    stack: Vec<Grid>,
    colliders: Arc<GidTable<Collider>>,
    numbers: HashMap<Collider, Gid>,
}

impl Pieces {
    /// Equal pieces share a number.
    pub(super) fn number(&mut self, collider: &Collider) -> Gid {
        if let Some(number) = self.numbers.get(collider) {
            return *number;
        }
        let number = Gid(self.numbers.len() as u32 + 1);
        Arc::make_mut(&mut self.colliders).get_or_insert_with(number.0, || collider.clone());
        self.numbers.insert(collider.clone(), number);
        number
    }

    pub(super) fn add(&mut self, cell: CellPos, piece: Gid) {
        match self.stack.iter_mut().find(|grid| grid.get(cell).is_empty()) {
            Some(grid) => grid.set(cell, piece),
            None => self.stack.push(Grid::from_iter([(cell, piece)])),
        }
    }

    pub(super) fn remove(&mut self, cell: CellPos, piece: Gid) {
        if let Some(grid) = self.stack.iter_mut().rfind(|grid| grid.get(cell) == piece) {
            grid.set(cell, Gid::EMPTY);
        }
        self.stack.pop_if(|grid| grid.is_empty());
    }

    pub(super) fn solids(&self, offset: Point, plane: Option<Plane>) -> impl Iterator<Item = SolidLayer> {
        self.stack.iter().map(move |cells| SolidLayer {
            cells: cells.clone(),
            colliders: self.colliders.clone(),
            offset,
            plane,
        })
    }
}
