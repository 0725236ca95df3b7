//! The cells of a tile layer. Those that clash are gathered into places, so that one stroke is one question.

use super::referee::Referee;
use super::sides::Sides;
use crate::{Cells, Side, Spot};
use std::collections::{BTreeSet, HashMap};
use talus_sim::{CellPos, CellRect, Gid, Grid};

/// With more places than this in a layer, those that lie near each other count as one.
const MOST_PLACES: usize = 200;
const MOST_BLOCKS: usize = 20_000;
/// A place's description names so many different tiles.
const MOST_NAMED_TILES: usize = 4;

pub(super) fn merge(referee: &mut Referee, sides: Sides<Option<&Cells>>) -> Option<Cells> {
    let (Some(ours), Some(theirs)) = (sides.ours, sides.theirs) else { return sides.theirs.or(sides.ours).cloned() };
    let base = sides.base.map(|base| base.grid.clone()).unwrap_or_default();
    let mut merged = theirs.clone();
    // A layer of an old map can have a size of its own.
    if sides.base.is_some_and(|base| base.area != ours.area) {
        merged.area = ours.area.zip(theirs.area).map(|(ours, theirs)| ours.union(theirs));
    }
    let mut clashing = Grid::default();
    base.changed_cells(&ours.grid, |cell, old, new| match theirs.grid.get(cell) {
        other if other == old => merged.grid.set(cell, new),
        other if other == new => {}
        _ => clashing.set(cell, Gid(1)),
    });
    if clashing.is_empty() {
        return Some(merged);
    }

    let places = Places::of(&clashing);
    let mut summaries = vec![Summary::default(); places.count];
    for (cell, _) in clashing.iter() {
        summaries[places.index_of(cell)].add(cell, ours.grid.get(cell), theirs.grid.get(cell));
    }
    let winners: Vec<_> = summaries.iter().map(|summary| summary.ask(referee)).collect();
    for (cell, _) in clashing.iter().filter(|(cell, _)| winners[places.index_of(*cell)] == Side::Ours) {
        merged.grid.set(cell, ours.grid.get(cell));
    }
    Some(merged)
}

/// Our version of a derived layer, without our changes to cells that they have changed too. Those need no question, since
/// they are derived again after the merge.
pub(super) fn yielding_derived(layers: Sides<&crate::Node>) -> Option<crate::Node> {
    layers.theirs.property(crate::Node::DERIVED)?;
    let base = layers.base.grid().cloned().unwrap_or_default();
    let theirs = layers.theirs.grid()?;
    let mut ours = layers.ours.clone();
    let cells = &mut ours.cells_mut(None).grid;
    base.changed_cells(layers.ours.grid()?, |cell, old, _| {
        if theirs.get(cell) != old {
            cells.set(cell, old);
        }
    });
    Some(ours)
}

/// Groups of cells that touch. When there are many, whole square blocks of cells are grouped instead.
struct Places {
    block_side: i32,
    of_block: HashMap<CellPos, usize>,
    count: usize,
}

impl Places {
    fn of(cells: &Grid) -> Self {
        let mut block_side = 1;
        loop {
            if let Some(places) = Self::of_blocks(cells, block_side) {
                return places;
            }
            block_side *= 4;
        }
    }

    fn of_blocks(cells: &Grid, block_side: i32) -> Option<Self> {
        let mut places = Self { block_side, of_block: HashMap::new(), count: 0 };
        let mut unvisited = BTreeSet::new();
        for (cell, _) in cells.iter() {
            unvisited.insert(places.block_of(cell));
            if unvisited.len() > MOST_BLOCKS {
                return None;
            }
        }
        while let Some(first) = unvisited.pop_first() {
            let mut pending = vec![first];
            while let Some(block) = pending.pop() {
                places.of_block.insert(block, places.count);
                let around = CellRect::spanning(block, block).grown(1);
                pending.extend(around.positions().filter(|near| unvisited.remove(near)));
            }
            places.count += 1;
        }
        (places.count <= MOST_PLACES).then_some(places)
    }

    fn block_of(&self, cell: CellPos) -> CellPos {
        CellPos::new(cell.x.div_euclid(self.block_side), cell.y.div_euclid(self.block_side))
    }

    fn index_of(&self, cell: CellPos) -> usize {
        self.of_block[&self.block_of(cell)]
    }
}

#[derive(Clone, Default)]
struct Summary {
    area: CellRect,
    count: usize,
    ours: Vec<Gid>,
    theirs: Vec<Gid>,
}

impl Summary {
    fn add(&mut self, cell: CellPos, ours: Gid, theirs: Gid) {
        self.area = self.area.union(CellRect::spanning(cell, cell));
        self.count += 1;
        for (tiles, gid) in [(&mut self.ours, ours), (&mut self.theirs, theirs)] {
            if tiles.len() <= MOST_NAMED_TILES && !tiles.contains(&gid) {
                tiles.push(gid);
            }
        }
    }

    fn ask(&self, referee: &mut Referee) -> Side {
        let CellRect { x, y, .. } = self.area;
        let place = match self.count {
            1 => format!("cell {x},{y}"),
            count => format!("{count} cells from {x},{y} to {},{}", self.area.right() - 1, self.area.bottom() - 1),
        };
        let spot = match referee.spot() {
            Some(Spot::Layer(layer)) => Some(Spot::Cells { layer, area: self.area }),
            _ => None,
        };
        referee.within(place, spot, |referee| referee.clash("", &describe(&self.ours), &describe(&self.theirs)))
    }
}

fn describe(tiles: &[Gid]) -> String {
    let name = |gid: &Gid| match gid.tile() {
        0 => "erased".to_owned(),
        number if number == gid.0 => format!("tile number {number}"),
        number => format!("tile number {number}, flipped"),
    };
    let mut names: Vec<_> = tiles.iter().take(MOST_NAMED_TILES).map(name).collect();
    if tiles.len() > MOST_NAMED_TILES {
        names.push("and others".into());
    }
    names.join("; ")
}
