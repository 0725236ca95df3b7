//! Sets of cells as runs along rows, and writing cells.

use std::collections::HashMap;
use talus_sim::{CellPos, CellRect, Gid, Grid};

/// A first cell, and a count of cells from there to the right.
pub(super) type Run = (CellPos, usize);

pub(super) struct Painter<'a> {
    pub(super) grid: &'a mut Grid,
    pub(super) area: CellRect,
    pub(super) selected: Option<&'a Grid>,
}

impl Painter<'_> {
    pub(super) fn allows(&self, cell: CellPos) -> bool {
        self.area.contains(cell) && self.selected.is_none_or(|selected| !selected.get(cell).is_empty())
    }

    pub(super) fn set(&mut self, cell: CellPos, gid: Gid) {
        if self.allows(cell) {
            self.grid.set(cell, gid);
        }
    }

    /// `pattern` gives `None` for a cell that stays as it is.
    pub(super) fn fill(&mut self, runs: &[Run], pattern: impl Fn(CellPos) -> Option<Gid>) {
        let mut row = Vec::new();
        for (start, length) in runs {
            row.resize(*length, Gid::EMPTY);
            self.grid.read_row(*start, &mut row);
            for (cell, gid) in (0..).map(|x| start.moved(x, 0)).zip(&mut row).filter(|(cell, _)| self.allows(*cell)) {
                *gid = pattern(cell).unwrap_or(*gid);
            }
            self.grid.write_row(*start, &row);
        }
    }
}

pub(super) fn rectangle(area: CellRect) -> Vec<Run> {
    (area.y..area.bottom()).map(|y| (CellPos::new(area.x, y), area.width as usize)).collect()
}

/// The cells whose centres are inside the ellipse that fits `area`.
pub(super) fn ellipse(area: CellRect) -> Vec<Run> {
    let rows = (0..area.height).map(|y| {
        let from_middle = (f64::from(y) + 0.5) * 2.0 / f64::from(area.height) - 1.0;
        let inset = (f64::from(area.width) / 2.0 * (1.0 - (1.0 - from_middle * from_middle).sqrt())).round() as i32;
        (area.corner().moved(inset, y), (area.width - 2 * inset).max(0) as usize)
    });
    rows.collect()
}

/// The cells of `area` that hold `gid`.
pub(super) fn matching(grid: &Grid, area: CellRect, gid: Gid) -> Vec<Run> {
    (area.y..area.bottom()).flat_map(|y| runs_in_row(grid, area, y, gid)).collect()
}

fn runs_in_row(grid: &Grid, area: CellRect, y: i32, gid: Gid) -> Vec<Run> {
    let mut row = vec![Gid::EMPTY; area.width as usize];
    let mut x = area.x;
    grid.read_row(CellPos::new(area.x, y), &mut row);
    let runs = row.chunk_by(|a, b| (*a == gid) == (*b == gid)).filter_map(|run| {
        x += run.len() as i32;
        (run[0] == gid).then_some((CellPos::new(x - run.len() as i32, y), run.len()))
    });
    runs.collect()
}

/// The cells of `area` that are joined to `start` by cells like it; `None` if there are more than `most`.
pub(super) fn flood(grid: &Grid, area: CellRect, start: CellPos, most: usize) -> Option<Vec<Run>> {
    // Each row's runs are found once, and each is marked when it has been taken.
    let (gid, mut rows) = (grid.get(start), HashMap::<i32, Vec<(Run, bool)>>::new());
    let mut found = Vec::new();
    let mut count = 0;
    let mut open = vec![(start, 1)];
    while let Some((from, length)) = open.pop() {
        if !(area.y..area.bottom()).contains(&from.y) {
            continue;
        }
        let row = rows
            .entry(from.y)
            .or_insert_with(|| runs_in_row(grid, area, from.y, gid).into_iter().map(|run| (run, false)).collect());
        let first = row.partition_point(|((start, length), _)| start.x + *length as i32 <= from.x);
        for (run, is_taken) in row[first..].iter_mut().take_while(|((start, _), _)| start.x < from.x + length as i32) {
            if !std::mem::replace(is_taken, true) {
                found.push(*run);
                open.extend([-1, 1].map(|y| (run.0.moved(0, y), run.1)));
                count += run.1;
            }
        }
        if count > most {
            return None;
        }
    }
    Some(found)
}
