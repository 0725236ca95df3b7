//! An unbounded grid of cells in copy-on-write chunks.
//!
//! A clone shares everything, a write copies one chunk, its page of pointers and the list of pages, and comparing two
//! versions skips what they share. So the document, the undo history and the running game hold the same cells, and the
//! cost of an edit hardly depends on the size of the map. Empty chunks and pages are never stored, so equal grids have equal layouts.

use crate::{CellPos, CellRect, Gid};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::sync::Arc;

const CHUNK: i32 = 32;
const PAGE_CHUNKS: i32 = 16;
const PAGE: i32 = CHUNK * PAGE_CHUNKS;
const FEW_PAGES: usize = 8;
const EMPTY_CHUNK: Chunk = [Gid::EMPTY; (CHUNK * CHUNK) as usize];

type Chunk = [Gid; (CHUNK * CHUNK) as usize];
type Page = [Option<Arc<Chunk>>; (PAGE_CHUNKS * PAGE_CHUNKS) as usize];

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Grid {
    /// Each with its corner, in order.
    pages: Arc<Vec<(CellPos, Arc<Page>)>>,
}

#[inline]
fn page_corner(cell: CellPos) -> CellPos {
    CellPos::new(cell.x & !(PAGE - 1), cell.y & !(PAGE - 1))
}

#[inline]
fn chunk_index(cell: CellPos) -> usize {
    ((cell.y & (PAGE - 1)) / CHUNK * PAGE_CHUNKS + (cell.x & (PAGE - 1)) / CHUNK) as usize
}

#[inline]
fn cell_index(cell: CellPos) -> usize {
    ((cell.y & (CHUNK - 1)) * CHUNK + (cell.x & (CHUNK - 1))) as usize
}

fn chunk_area(page: CellPos, index: usize) -> CellRect {
    CellRect::new(
        page.x + index as i32 % PAGE_CHUNKS * CHUNK,
        page.y + index as i32 / PAGE_CHUNKS * CHUNK,
        CHUNK,
        CHUNK,
    )
}

/// Cuts `length` cells to the right of `start` at chunk edges: each piece's first cell, and its place in the row.
fn row_pieces(start: CellPos, length: usize) -> impl Iterator<Item = (CellPos, std::ops::Range<usize>)> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let cell = start.moved(done as i32, 0);
        let from = done;
        done = length.min(done + (CHUNK - (cell.x & (CHUNK - 1))) as usize);
        (from < done).then_some((cell, from..done))
    })
}

impl Grid {
    /// The index of the page that has `cell`, or else the index that such a page would get.
    #[inline]
    fn find_page(&self, cell: CellPos) -> Result<usize, usize> {
        let corner = page_corner(cell);
        // Most maps are one page, or a few.
        if self.pages.len() <= FEW_PAGES
            && let Some(index) = self.pages.iter().position(|(own, _)| *own == corner)
        {
            return Ok(index);
        }
        self.search_pages(corner)
    }

    #[inline(never)]
    fn search_pages(&self, corner: CellPos) -> Result<usize, usize> {
        self.pages.binary_search_by_key(&corner, |(own, _)| *own)
    }

    #[inline]
    fn chunk(&self, cell: CellPos) -> Option<&Chunk> {
        let (_, page) = self.pages.get(self.find_page(cell).ok()?)?;
        page[chunk_index(cell)].as_deref()
    }

    fn chunks(&self) -> impl Iterator<Item = (CellRect, &Chunk)> {
        self.pages.iter().flat_map(|(corner, page)| {
            page.iter().enumerate().filter_map(|(index, chunk)| Some((chunk_area(*corner, index), chunk.as_deref()?)))
        })
    }

    #[inline]
    pub fn get(&self, cell: CellPos) -> Gid {
        self.chunk(cell).map_or(Gid::EMPTY, |chunk| chunk[cell_index(cell)])
    }

    /// Calls `visit` for each cell of `area` that is not empty, in reading order.
    #[inline]
    pub fn visit_in(&self, area: CellRect, mut visit: impl FnMut(CellPos, Gid)) {
        for y in area.y..area.bottom() {
            for (start, range) in row_pieces(CellPos::new(area.x, y), area.width as usize) {
                let Some(chunk) = self.chunk(start) else { continue };
                for (x, gid) in (start.x..).zip(&chunk[cell_index(start)..][..range.len()]) {
                    if *gid != Gid::EMPTY {
                        visit(CellPos::new(x, y), *gid);
                    }
                }
            }
        }
    }

    pub fn set(&mut self, cell: CellPos, gid: Gid) {
        self.write_row(cell, &[gid]);
    }

    /// Fills `row` with the cells from `start` rightward.
    pub fn read_row(&self, start: CellPos, row: &mut [Gid]) {
        for (cell, range) in row_pieces(start, row.len()) {
            let source = &self.chunk(cell).unwrap_or(&EMPTY_CHUNK)[cell_index(cell)..][..range.len()];
            row[range].copy_from_slice(source);
        }
    }

    /// Sets the cells from `start` rightward.
    pub fn write_row(&mut self, start: CellPos, row: &[Gid]) {
        for (cell, range) in row_pieces(start, row.len()) {
            let gids = &row[range];
            if self.chunk(cell).unwrap_or(&EMPTY_CHUNK)[cell_index(cell)..][..gids.len()] == *gids {
                continue;
            }
            let place = self.find_page(cell);
            let pages = Arc::make_mut(&mut self.pages);
            let index = place.unwrap_or_else(|index| {
                pages.insert(index, (page_corner(cell), Arc::new([const { None }; _])));
                index
            });
            let page = Arc::make_mut(&mut pages[index].1);
            let slot = &mut page[chunk_index(cell)];
            let chunk = Arc::make_mut(slot.get_or_insert_with(|| Arc::new(EMPTY_CHUNK)));
            chunk[cell_index(cell)..][..gids.len()].copy_from_slice(gids);
            if gids[0] == Gid::EMPTY && *chunk == EMPTY_CHUNK {
                *slot = None;
                if page.iter().all(Option::is_none) {
                    pages.remove(index);
                }
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    /// Every cell that is not empty, chunk by chunk.
    pub fn iter(&self) -> impl Iterator<Item = (CellPos, Gid)> {
        self.chunks().flat_map(|(area, chunk)| area.positions().zip(*chunk).filter(|(_, gid)| *gid != Gid::EMPTY))
    }

    /// A rectangle of whole chunks outside which every cell is empty.
    pub fn extent(&self) -> CellRect {
        self.chunks().fold(CellRect::default(), |extent, (area, _)| extent.union(area))
    }

    /// The smallest rectangle outside which every cell is empty.
    pub fn bounds(&self) -> CellRect {
        self.chunks().fold(CellRect::default(), |bounds, (area, chunk)| {
            if bounds.intersection(area) == area {
                return bounds;
            }
            let used = area.positions().zip(chunk).filter(|(_, gid)| **gid != Gid::EMPTY);
            used.fold(bounds, |bounds, (cell, _)| bounds.union(CellRect::spanning(cell, cell)))
        })
    }

    /// Calls `visit` with the area, and the cells here and in `newer`, of each chunk that the two do not share.
    pub fn changed_chunks(&self, newer: &Self, mut visit: impl FnMut(CellRect, &[Gid], &[Gid])) {
        if Arc::ptr_eq(&self.pages, &newer.pages) {
            return;
        }
        let mut lists = [self, newer].map(|grid| grid.pages.iter().peekable());
        while let Some(corner) = lists.iter_mut().filter_map(|list| Some(list.peek()?.0)).min() {
            let pages = lists.each_mut().map(|list| list.next_if(|(own, _)| *own == corner).map(|(_, page)| page));
            if matches!(pages, [Some(old), Some(new)] if Arc::ptr_eq(old, new)) {
                continue;
            }
            for index in 0..(PAGE_CHUNKS * PAGE_CHUNKS) as usize {
                let [old, new] = pages.map(|page| page.and_then(|page| page[index].as_ref()));
                if old.map(Arc::as_ptr) != new.map(Arc::as_ptr) {
                    let [old, new] = [old, new].map(|chunk| chunk.map_or(&EMPTY_CHUNK, |chunk| &**chunk));
                    visit(chunk_area(corner, index), old, new);
                }
            }
        }
    }

    /// Calls `visit` with the position, and the value here and in `newer`, of each cell that differs.
    pub fn changed_cells(&self, newer: &Self, mut visit: impl FnMut(CellPos, Gid, Gid)) {
        self.changed_chunks(newer, |area, old, new| {
            for (index, (old, new)) in (0..).zip(old.iter().zip(new)).filter(|(_, (old, new))| old != new) {
                visit(CellPos::new(area.x + index % CHUNK, area.y + index / CHUNK), *old, *new);
            }
        });
    }
}

impl FromIterator<(CellPos, Gid)> for Grid {
    fn from_iter<I: IntoIterator<Item = (CellPos, Gid)>>(cells: I) -> Self {
        let mut grid = Self::default();
        for (cell, gid) in cells {
            grid.set(cell, gid);
        }
        grid
    }
}

impl std::fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_map().entries(self.iter().map(|(cell, gid)| ((cell.x, cell.y), gid.0))).finish()
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.chunks().map(|(area, chunk)| (area.corner(), &chunk[..])).collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut grid = Self::default();
        for (corner, cells) in Vec::<(CellPos, Vec<Gid>)>::deserialize(deserializer)? {
            for (y, row) in (0..CHUNK).zip(cells.chunks(CHUNK as usize)) {
                grid.write_row(corner.moved(0, y), row);
            }
        }
        Ok(grid)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    #[test]
    fn agrees_with_a_plain_map_and_reports_what_changed() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut grid = Grid::default();
        let mut plain = BTreeMap::new();
        for _ in 0..2000 {
            let before = grid.clone();
            let cell = CellPos::new(random.i32(-6..6) * 101, random.i32(-6..6) * 31);
            let gid = Gid(random.u32(0..3));
            grid.set(cell, gid);
            let old = plain.insert(cell, gid).unwrap_or_default();
            let mut changes = Vec::new();
            before.changed_cells(&grid, |cell, old, new| changes.push((cell, old, new)));
            assert_eq!(changes, if old == gid { vec![] } else { vec![(cell, old, gid)] });
        }
        plain.retain(|_, gid| *gid != Gid::EMPTY);
        assert_eq!(grid.iter().collect::<BTreeMap<_, _>>(), plain);
        for cell in plain.keys() {
            grid.set(*cell, Gid::EMPTY);
        }
        assert_eq!(grid, Grid::default());
    }
}
