//! Deriving the art of a block of cells from a sketch.
//!
//! Rules are tried from the last to the first, and a cell keeps the first tile that it gets. That gives what Tiled's
//! order gives, and lets most rules pass over most cells.

use super::Sketch;
use super::shapes::Seen;
use super::theme::{Part, Theme, matches_the_void};
use crate::automap::{Border, Condition, Variant};
use std::collections::{BTreeMap, HashMap};
use std::sync::PoisonError;
use talus_document::Map;
use talus_sim::{CellPos, CellRect, Gid, Grid};

/// One cell of one output.
#[derive(Clone, Copy, Default)]
pub(super) struct Art {
    pub(super) gid: Gid,
    /// The indexes of the part and of the variant that put it there.
    pub(super) maker: Option<(u16, u32)>,
}

fn index_in(area: CellRect, cell: CellPos) -> usize {
    ((cell.y - area.y) * area.width + cell.x - area.x) as usize
}

/// The sketch around a block, as one rule map sees it.
struct Window {
    area: CellRect,
    cells: Vec<Seen>,
    /// The map's area, if it is finite.
    inside: Option<CellRect>,
    border: Border,
}

impl Window {
    /// `outside` is what the rule sees past the map's edge, if it says so itself.
    #[inline]
    fn passes(&self, condition: &Condition, centre: CellPos, outside: Option<Seen>) -> bool {
        let cell = centre.moved(condition.at.x, condition.at.y);
        let mut seen = self.cells[index_in(self.area, cell)];
        if self.inside.is_some_and(|inside| !inside.contains(cell)) {
            match outside {
                Some(own) => seen = own,
                None if self.border == Border::Closed => return false,
                None => {}
            }
        }
        condition.accepts(seen.gid, || seen.sides)
    }
}

/// A block that is being dressed.
struct Block {
    area: CellRect,
    /// For each output.
    art: Vec<Vec<Art>>,
    seed: u64,
}

/// Keeps those of a rule's matches that overlap none with a higher roll. Taking them in reading order, as Tiled does,
/// would let one stroke shift a whole row of them.
fn without_overlaps(variant: &Variant, seed: u64, matches: &[CellPos]) -> Vec<CellPos> {
    let cells_of = |centre: CellPos| {
        let puts = variant.outputs(seed, centre).flat_map(|output| &output.tiles);
        puts.map(move |put| (put.output, centre.moved(put.at.x, put.at.y)))
    };
    let mut highest = HashMap::new();
    for centre in matches {
        for cell in cells_of(*centre) {
            let roll: &mut f64 = highest.entry(cell).or_default();
            *roll = roll.max(variant.roll(seed, 2, *centre));
        }
    }
    let wins = |centre: &CellPos| cells_of(*centre).all(|cell| highest[&cell] == variant.roll(seed, 2, *centre));
    matches.iter().copied().filter(wins).collect()
}

impl Block {
    /// `centres` is where rules are tried.
    fn apply(&mut self, part: &Part, part_index: u16, window: &Window, centres: CellRect) {
        // Most rules want one kind of tile at their centre, so each is tried only where that is.
        let mut kinds = BTreeMap::<Gid, Vec<CellPos>>::new();
        for centre in centres.positions() {
            kinds.entry(window.cells[index_in(window.area, centre)].gid).or_default().push(centre);
        }
        let mut is_claimed = vec![false; centres.area() as usize];
        let mut matches = Vec::new();
        for (index, variant) in part.variants.iter().enumerate().rev() {
            let rule = &variant.rule;
            let outside = part.outside[index];
            // An infinite map has no end of empty cells.
            if window.inside.is_none() && matches_the_void(variant) {
                continue;
            }
            let first = rule.puts().next().filter(|_| !rule.options.is_exclusive && !rule.options.avoids_overlap);
            let only_put =
                first.filter(|first| rule.puts().all(|put| (put.output, put.at) == (first.output, first.at)));
            let is_wanted = |centre: CellPos| {
                only_put.is_none_or(|put| {
                    let cell = centre.moved(put.at.x, put.at.y);
                    self.area.contains(cell)
                        && self.art[part.outputs[put.output]][index_in(self.area, cell)].maker.is_none()
                })
            };
            let fits = |centre: CellPos, is_tested: fn(&&Condition) -> bool| {
                let holds = |pattern: &Vec<Condition>| {
                    pattern.iter().filter(is_tested).all(|own| window.passes(own, centre, outside))
                };
                rule.patterns.iter().any(holds)
            };
            matches.clear();
            for cells in kinds.values().filter(|cells| fits(cells[0], |condition| condition.at == CellPos::default())) {
                for centre in cells.iter().copied() {
                    if is_wanted(centre)
                        && !is_claimed[index_in(centres, centre)]
                        && fits(centre, |_| true)
                        && variant.may_apply(self.seed, centre)
                    {
                        matches.push(centre);
                    }
                }
            }
            if rule.options.is_exclusive {
                for centre in &matches {
                    is_claimed[index_in(centres, *centre)] = true;
                }
            }
            if rule.options.avoids_overlap {
                matches = without_overlaps(variant, self.seed, &matches);
            }
            if only_put.is_none() {
                matches.sort_unstable();
            }
            for centre in matches.iter().rev() {
                self.put(part, variant, *centre, (part_index, index as u32));
            }
        }
    }

    fn put(&mut self, part: &Part, variant: &Variant, centre: CellPos, maker: (u16, u32)) {
        for put in variant.outputs(self.seed, centre).flat_map(|output| &output.tiles).rev() {
            let cell = centre.moved(put.at.x, put.at.y);
            if self.area.contains(cell) {
                let art = &mut self.art[part.outputs[put.output]][index_in(self.area, cell)];
                if art.maker.is_none() {
                    *art = Art { gid: put.gid, maker: Some(maker) };
                }
            }
        }
    }

    fn show_undressed(&mut self, output: usize, sketch: &Grid, window: &Window) {
        sketch.visit_in(self.area, |cell, gid| {
            let index = index_in(self.area, cell);
            let is_ground = !window.cells[index_in(window.area, cell)].gid.is_empty();
            if is_ground && self.art[output][index].maker.is_none() {
                self.art[output][index].gid = gid;
            }
        });
    }
}

impl Theme {
    fn window(&self, sketch: &Grid, area: CellRect, inside: Option<CellRect>, border: Border) -> Window {
        let mut shapes = self.shapes.lock().unwrap_or_else(PoisonError::into_inner);
        let mut last = (Gid::EMPTY, Seen::default());
        let mut cells = Vec::with_capacity(area.area() as usize);
        for cell in area.positions() {
            let source = inside.map_or(Some(cell), |inside| border.source(inside, cell));
            let gid = source.map_or(Gid::EMPTY, |cell| sketch.get(cell));
            if gid != last.0 {
                last = (gid, shapes.see(&self.fitting.tiles, gid));
            }
            cells.push(last.1);
        }
        Window { area, cells, inside, border }
    }

    /// For each output, the art of `area` in reading order.
    pub(super) fn dress(&self, map: &Map, sketch: &Sketch, area: CellRect) -> Vec<Vec<Art>> {
        let art = vec![vec![Art::default(); area.area() as usize]; self.outputs.len()];
        let mut block = Block { area, art, seed: sketch.seed as u64 };
        let cells = sketch.cells();
        let inside = (!map.is_infinite).then_some(map.area);
        let centres = inside.map_or(area.grown(self.sway), |inside| area.grown(self.sway).intersection(inside));
        for (index, part) in self.parts.iter().enumerate().rev() {
            let window = self.window(&cells, area.grown(self.reach()), inside, part.rules.options.border);
            block.apply(part, index as u16, &window, centres);
            if part.rules.options.shows_undressed {
                block.show_undressed(part.outputs[0], &cells, &window);
            }
        }
        block.art
    }
}
