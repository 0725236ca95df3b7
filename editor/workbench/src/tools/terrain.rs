//! The terrain brush. It colours points of a lattice of half cells, and gives each cell that touches them the tile of a
//! Wang set that fits best. Where no tile fits, the neighbours change too, through the set's transitions.

use super::{Guide, NO_ROOM, Refusal, ToolContext, chance, line_between, weighted};
use crate::{NodeKey, Sheet};
use std::collections::{BTreeSet, HashMap, VecDeque};
use std::sync::Arc;
use talus_document::{WangKind, WangSet};
use talus_sim::{CellPos, Flip, Gid, Point, Rect, Size};

/// A tile's eight places on the lattice, clockwise from its top edge.
const PLACES: [(i32, i32); 8] = [(1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0)];
/// The distance between colours that no chain of tiles joins.
const UNJOINED: u32 = 100;
/// How many cells from the stroke a correction may spread.
const MOST_SPREAD: u32 = 8;
/// A larger shape is filled with the plain tile, since each move of the pointer fills it again.
const MOST_FILLED: usize = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TerrainPick {
    pub tileset: NodeKey,
    pub set: usize,
    /// 0 erases.
    pub color: u8,
}

fn point_of(cell: CellPos, place: usize) -> Point {
    Point::new(2 * cell.x + PLACES[place].0, 2 * cell.y + PLACES[place].1)
}

fn cells_touching(point: Point) -> impl Iterator<Item = CellPos> {
    let cell = |x: i32, y: i32| CellPos::new(x.div_euclid(2), y.div_euclid(2));
    talus_sim::CellRect::spanning(cell(point.x - 1, point.y - 1), cell(point.x, point.y)).positions()
}

fn flipped(colors: [u8; 8], flip: Flip) -> [u8; 8] {
    PLACES.map(|(x, y)| {
        let source = flip.source_pixel(Point::new(x, y), Size::new(3, 3));
        PLACES.iter().position(|place| *place == (source.x, source.y)).map_or(0, |place| colors[place])
    })
}

struct Palette<'a> {
    set: &'a WangSet,
    first_gid: u32,
    /// Each tile in each flip that the tileset allows, with its colours and its weight; and the empty cell.
    options: Vec<(Gid, [u8; 8], f64)>,
    /// The fewest transitions from one colour to another.
    distances: Vec<Vec<u32>>,
}

impl<'a> Palette<'a> {
    fn new(sheet: &Sheet, set: &'a WangSet, first_gid: u32) -> Self {
        let allows =
            |name| sheet.tileset.node.child("transformations").is_some_and(|node| node.flag(name) == Ok(Some(true)));
        let mirrors = [
            ("hflip", Flip::HORIZONTAL),
            ("vflip", Flip::VERTICAL),
            ("rotate", Flip::CLOCKWISE),
            ("rotate", Flip::CLOCKWISE),
            ("rotate", Flip::CLOCKWISE),
        ];
        let mut flips = vec![Flip::NONE];
        for (_, next) in mirrors.into_iter().filter(|(name, _)| allows(name)) {
            flips.extend(
                flips.iter().map(|flip| flip.then(next)).filter(|flip| !flips.contains(flip)).collect::<Vec<_>>(),
            );
        }
        let count = set.colors.len() + 1;
        let mut palette = Self { set, first_gid, options: Vec::new(), distances: vec![vec![UNJOINED; count]; count] };
        for id in set.tiles.keys() {
            for (gid, colors) in flips
                .iter()
                .map(|flip| Gid(first_gid + id).flipped(*flip))
                .filter_map(|gid| Some((gid, palette.colors_of(gid)?)))
                .collect::<Vec<_>>()
            {
                let of_colors: f64 = colors
                    .iter()
                    .filter_map(|color| set.colors.get(usize::from(*color).checked_sub(1)?))
                    .map(|color| color.probability)
                    .product();
                let preference = if gid.flip() != Flip::NONE && allows("preferuntransformed") { 1e-9 } else { 1.0 };
                palette.options.push((
                    gid,
                    colors,
                    sheet.tileset.tiles.get(id).map_or(1.0, |tile| tile.probability) * of_colors * preference,
                ));
                for (from, to) in
                    palette.places().flat_map(|from| palette.places().map(move |to| (from, to))).collect::<Vec<_>>()
                {
                    palette.distances[usize::from(colors[from])][usize::from(colors[to])] = 1;
                }
            }
        }
        palette.options.push((Gid::EMPTY, [0; 8], 1.0));
        for (via, from, to) in
            (0..count).flat_map(|via| (0..count).flat_map(move |from| (0..count).map(move |to| (via, from, to))))
        {
            let distances = &mut palette.distances;
            distances[from][to] =
                if from == to { 0 } else { distances[from][to].min(distances[from][via] + distances[via][to]) };
        }
        palette
    }

    fn places(&self) -> impl Iterator<Item = usize> + use<> {
        let kind = self.set.kind;
        (0..8).filter(move |place| kind.uses(*place))
    }

    /// `None` for a tile that is not in the set.
    fn colors_of(&self, gid: Gid) -> Option<[u8; 8]> {
        let colors = self.set.tiles.get(&gid.tile().checked_sub(self.first_gid)?)?;
        let known = std::array::from_fn(|place| {
            Some(colors[place])
                .filter(|color| usize::from(*color) <= self.set.colors.len() && self.set.kind.uses(place))
                .unwrap_or(0)
        });
        Some(flipped(known, gid.flip())).filter(|colors| *colors != [0; 8])
    }

    /// The tiles that have every `fixed` colour, and are nearest to the `wished` ones, and then to the `brush`'s.
    fn best(&self, fixed: [Option<u8>; 8], wished: [u8; 8], brush: u8) -> Vec<((Gid, [u8; 8]), f64)> {
        let cost = |colors: &[u8; 8]| {
            let distance = |place: usize, to: u8| self.distances[usize::from(colors[place])][usize::from(to)];
            let missed =
                self.places().filter(|place| fixed[*place].is_some_and(|color| color != colors[*place])).count();
            let free = || self.places().filter(|place| fixed[*place].is_none());
            (
                missed,
                free().map(|place| distance(place, wished[place])).sum::<u32>(),
                free().map(|place| distance(place, brush)).sum::<u32>(),
            )
        };
        let least = self.options.iter().map(|(_, colors, _)| cost(colors)).min();
        self.options
            .iter()
            .filter(|(_, colors, _)| Some(cost(colors)) == least)
            .map(|(gid, colors, weight)| ((*gid, *colors), *weight))
            .collect()
    }
}

/// Whether a set has tiles that border on nothing.
fn has_edges(set: &WangSet) -> bool {
    set.tiles.values().any(|colors| (0..8).any(|place| set.kind.uses(place) && colors[place] == 0))
}

impl<'a> ToolContext<'a> {
    /// The nearest point that the set colours; with Ctrl, the middle of the cell.
    fn lattice_point(&self, kind: WangKind, at: [f64; 2]) -> Point {
        let pixel = self.pixel_at(at);
        let size = self.baked.map.cell;
        let cell = size.cell_at(pixel);
        let inside = pixel - size.corner_of(cell);
        let distance = |place: &usize| {
            (2 * inside.x + 1 - PLACES[*place].0 * size.width).pow(2)
                + (2 * inside.y + 1 - PLACES[*place].1 * size.height).pow(2)
        };
        let nearest = (0..8).filter(|place| kind.uses(*place) && !self.gesture.modifiers.ctrl).min_by_key(distance);
        nearest.map_or(Point::new(2 * cell.x + 1, 2 * cell.y + 1), |place| point_of(cell, place))
    }

    fn painted_points(&mut self, kind: WangKind) -> BTreeSet<(i32, i32)> {
        let ends = [self.gesture.first(), self.gesture.last()];
        let corners: Vec<_> = if self.gesture.modifiers.shift { &ends[..] } else { &self.gesture.points }
            .iter()
            .map(|at| self.pixel_at(*at))
            .collect();
        let offset = self.layer_offset();
        let size = self.baked.map.cell;
        let passed = corners
            .windows(2)
            .flat_map(|pair| line_between(pair[0], pair[1]).step_by((size.width.min(size.height) as usize / 4).max(1)));
        let points: Vec<_> = passed
            .chain(corners.last().copied())
            .map(|pixel| self.lattice_point(kind, [pixel.x + offset.x, pixel.y + offset.y].map(f64::from)))
            .collect();
        let around = |point: &Point| Rect::new(point.x, point.y, 1, 1).grown(i32::from(self.gesture.modifiers.ctrl));
        let marker = points
            .last()
            .map(|point| Point::new((point.x - 1) * size.width / 2, (point.y - 1) * size.height / 2) + offset);
        let painted =
            points.iter().flat_map(|point| around(point).positions()).map(|point| (point.x, point.y)).collect();
        self.guides.extend(marker.map(|corner| Guide::Frame(Rect::at(corner, size))));
        painted
    }

    pub(super) fn paint_terrain(&mut self) -> Result<(), Refusal> {
        self.label("Paint terrain");
        self.tile_layer()?;
        let pick = self.toolbox.terrain.clone().and_then(|pick| {
            let sheet = self.baked.tiles.sheet(&pick.tileset)?;
            Some((
                sheet,
                sheet.tileset.wang_sets.get(pick.set).filter(|set| usize::from(pick.color) <= set.colors.len())?,
                pick.color,
            ))
        });
        let (sheet, set, brush) = pick.ok_or("Choose a terrain in the Terrain panel")?;
        if brush > 0 && !set.tiles.values().any(|colors| colors.contains(&brush)) {
            return Err("No tile has this terrain yet: mark some in the Terrain panel");
        }
        let points = self.painted_points(set.kind);
        self.color_points((sheet, set), brush, &points)
    }

    /// The terrain set that has a tile, if the pointer does not hold Alt, with the tile's colours.
    fn terrain_of(&self, sheet: &'a Arc<Sheet>, id: u32) -> Option<(&'a WangSet, [u8; 8])> {
        let sets = sheet.tileset.wang_sets.iter().filter(|_| !self.gesture.modifiers.alt);
        sets.into_iter().find_map(|set| Some((set, *set.tiles.get(&id)?)))
    }

    /// Gives the terrain around `erased` cells its edges again, where its set has tiles for those.
    pub(super) fn mend_terrain_around(&mut self, erased: &[CellPos]) -> Result<(), Refusal> {
        let (_, cells) = self.tile_layer()?;
        let found = |cell: &CellPos| self.baked.tiles.find(cells.get(*cell).tile());
        let first =
            erased.iter().filter_map(found).find_map(|(sheet, id)| Some((sheet, self.terrain_of(sheet, id)?.0)));
        let Some((sheet, set)) = first.filter(|(_, set)| has_edges(set)) else { return Ok(()) };
        let is_of_the_set =
            |cell: &&CellPos| found(cell).is_some_and(|(own, id)| own.key == sheet.key && set.tiles.contains_key(&id));
        let points = erased.iter().filter(is_of_the_set).flat_map(|cell| (0..8).map(|place| point_of(*cell, place)));
        let points = points.map(|point| (point.x, point.y)).collect();
        self.color_points((sheet, set), 0, &points)
    }

    /// Fills `shape` with terrain if the stamp is the middle tile of one. Returns whether it did.
    pub(super) fn fill_with_terrain(&mut self, shape: &[super::region::Run]) -> Result<bool, Refusal> {
        let (_, cells) = self.tile_layer()?;
        let stamp =
            self.toolbox.stamp.as_ref().filter(|stamp| stamp.area.area() == 1).and_then(|stamp| stamp.first_tile());
        let Some((sheet, id)) = stamp.and_then(|(sheet, id, _)| Some((self.baked.tiles.sheet(&sheet.key)?, id))) else {
            return Ok(false);
        };
        let Some((set, colors)) = self.terrain_of(sheet, id) else { return Ok(false) };
        let used = BTreeSet::from_iter((0..8).filter(|place| set.kind.uses(*place)).map(|place| colors[place]));
        let is_small_enough = shape.iter().map(|(_, length)| length).sum::<usize>() <= MOST_FILLED;
        let Some(color) = used.first().copied().filter(|color| used.len() == 1 && *color > 0 && is_small_enough) else {
            return Ok(false);
        };
        let inside = BTreeSet::from_iter(
            shape.iter().flat_map(|(start, length)| (0..*length as i32).map(|x| start.moved(x, 0))),
        );
        let has_the_color = |cell: CellPos| {
            let found = self.baked.tiles.find(cells.get(cell).tile()).filter(|(own, _)| own.key == sheet.key);
            found.and_then(|(_, id)| set.tiles.get(&id)).is_some_and(|colors| colors.contains(&color))
        };
        // The edges lie inside the shape, except where it joins more of the same terrain or the map ends.
        let is_inner = |point: &Point| {
            cells_touching(*point)
                .all(|cell| inside.contains(&cell) || has_the_color(cell) || !self.paintable().contains(cell))
        };
        let points = inside
            .iter()
            .flat_map(|cell| (0..8).filter(|place| set.kind.uses(*place)).map(|place| point_of(*cell, place)));
        let points = BTreeSet::from_iter(points.filter(is_inner).map(|point| (point.x, point.y)));
        if !points.is_empty() {
            self.color_points((sheet, set), color, &points)?;
        }
        Ok(!points.is_empty())
    }

    fn color_points(
        &mut self,
        (sheet, set): (&Arc<Sheet>, &WangSet),
        brush: u8,
        points: &BTreeSet<(i32, i32)>,
    ) -> Result<(), Refusal> {
        let count = set.tiles.keys().next_back().map_or(0, |last| last.saturating_add(1));
        let palette =
            Palette::new(sheet, set, self.baked.adopt(&mut self.edit, &[(sheet.clone(), count)]).ok_or(NO_ROOM)?[0]);
        let mut fixed: HashMap<_, _> = points.iter().map(|(x, y)| (Point::new(*x, *y), brush)).collect();
        let mut open: VecDeque<_> = points
            .iter()
            .flat_map(|(x, y)| cells_touching(Point::new(*x, *y)))
            .collect::<BTreeSet<_>>()
            .into_iter()
            .map(|cell| (cell, 0))
            .collect();
        let seed = self.toolbox.seed;
        let mut painter = self.painter()?;
        let before = painter.grid.clone();
        let mut done = BTreeSet::new();
        while let Some((cell, spread)) = open.pop_front() {
            let own = palette.colors_of(before.get(cell));
            let needed = std::array::from_fn(|place| fixed.get(&point_of(cell, place)).copied());
            let is_right =
                palette.places().all(|place| needed[place].is_none_or(|color| color == own.unwrap_or_default()[place]));
            if !painter.allows(cell) || is_right || !done.insert(cell) {
                continue;
            }
            let from_neighbours = |place: usize| {
                let point = point_of(cell, place);
                let color_in = |other: CellPos| {
                    palette.colors_of(before.get(other)).zip((0..8).find(|place| point_of(other, *place) == point))
                };
                cells_touching(point).find_map(color_in).map_or(0, |(colors, place)| colors[place])
            };
            let wished = own.unwrap_or_else(|| std::array::from_fn(from_neighbours));
            let Some((gid, colors)) = weighted(&palette.best(needed, wished, brush), chance(seed, cell)).copied()
            else {
                continue;
            };
            painter.set(cell, gid);
            for place in palette.places().filter(|place| needed[*place].is_none()) {
                fixed.insert(point_of(cell, place), colors[place]);
                if colors[place] != wished[place] && spread < MOST_SPREAD {
                    let neighbours = cells_touching(point_of(cell, place))
                        .filter(|other| palette.colors_of(before.get(*other)).is_some());
                    open.extend(neighbours.map(|other| (other, spread + 1)));
                }
            }
        }
        Ok(())
    }

    pub(super) fn pick_terrain(&mut self) -> Result<(), Refusal> {
        let (_, grid) = self.tile_layer()?;
        let at = self.gesture.last();
        let cell = self.cell_at(at);
        let gid = grid.get(self.cell_at(at));
        let found = self.baked.tiles.find(gid.tile()).and_then(|(sheet, id)| {
            let (set, wang_set) =
                sheet.tileset.wang_sets.iter().enumerate().find(|(_, set)| set.tiles.contains_key(&id))?;
            let place = (0..8).find(|place| point_of(cell, *place) == self.lattice_point(wang_set.kind, at))?;
            Some(TerrainPick {
                tileset: sheet.key.clone(),
                set,
                color: flipped(wang_set.tiles[&id], gid.flip())[place],
            })
        });
        let pick = found.ok_or("There is no terrain here to pick")?;
        self.toolbox.tileset = Some(pick.tileset.clone());
        self.toolbox.terrain = Some(pick);
        Ok(())
    }
}
