//! A tile layer shares its cells with the document. Only the tables of the tiles that it uses are baked, and the pieces
//! of the tiles that do not fit their cell.

use super::Context;
use super::pieces::{Pieces, cut_pixels};
use crate::collision::{LayerCollision, LayerRules, ROLE, Solidity, Surface, rescaled, role_of};
use crate::sheet::TileShape;
use crate::{Problem, ShapeSource, Sheet};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;
use talus_document::{Layer, Map};
use talus_sim::{
    CellPos, CellRect, Collider, Gid, GidTable, Grid, LayerContent, Point, Rect, Role, RoleLayer, Shape, Size,
    SolidLayer, TileArt, TileLayer,
};

/// A tile that is cut into pieces, in some flips or in all.
#[derive(Clone, PartialEq)]
struct Misfit {
    shape: Arc<TileShape>,
    surface: Surface,
    /// The size and offset that it is drawn with; `None` fills the cell however it is turned.
    art: Option<(Size, Point)>,
    only_when_turned: bool,
    breaks: bool,
}

#[derive(Clone, Default)]
pub(super) struct TileLayerBaker {
    cells: Grid,
    cell: Size,
    rules: LayerRules,
    /// The count of cells for each tile number.
    pub(super) uses: Arc<GidTable<u64>>,
    /// Of an infinite map's cells.
    pub(super) bounds: CellRect,
    art: Arc<GidTable<TileArt>>,
    overhang: i32,
    colliders: Arc<GidTable<Collider>>,
    roles: Arc<GidTable<Role>>,
    misfits: BTreeMap<u32, Misfit>,
    cuts: HashMap<Gid, Vec<(CellPos, Gid)>>,
    pieces: Pieces,
    /// Cells whose breakable tile was cut into pieces, which no shot takes away.
    unbreakable: BTreeSet<CellPos>,
    warnings: Vec<Problem>,
    /// A cell whose tile no tileset has.
    stray: Option<(CellPos, u32)>,
}

/// A warning, if heightmaps could not hold the tile's shape.
pub(super) fn filled_in_warning(sheet: &Sheet, id: u32, shape: &TileShape) -> Option<Problem> {
    let source = match shape.source {
        _ if shape.filled_in == 0 => return None,
        ShapeSource::Art => "art",
        ShapeSource::CollisionImage => "collision image",
        _ => "collision shapes",
    };
    let message = format!(
        "tile {id} of \"{}\": heightmaps cannot hold the holes in its {source}, so {} px are filled in",
        sheet.tileset.name(),
        shape.filled_in
    );
    Some(
        Problem::warning(&sheet.key.file, message)
            .on(sheet.tileset.tiles.get(&id).map_or(&sheet.tileset.node, |tile| &tile.node))
            .about(sheet.key_of(id)),
    )
}

impl TileLayerBaker {
    pub(super) fn update(&mut self, context: &Context, cells: &Grid, rules: LayerRules) {
        let mut old = std::mem::replace(&mut self.cells, cells.clone());
        let (has_changed, has_other_tiles) = self.count_uses(&old);
        if has_changed || !context.map.is_infinite || self.bounds.is_empty() {
            self.bounds = if context.map.is_infinite { cells.bounds() } else { CellRect::default() };
        }
        let may_be_reshaped = context.tiles_changed || rules != self.rules;
        if has_other_tiles || may_be_reshaped {
            self.rules = rules;
            let known = std::mem::take(&mut self.misfits);
            self.make_tables(context);
            if may_be_reshaped && (known != self.misfits || context.map.cell != self.cell) {
                (self.pieces, self.cuts, self.unbreakable, old) = Default::default();
            } else if may_be_reshaped {
                self.cuts.retain(|gid, _| known.contains_key(&gid.tile()));
            }
        }
        self.cell = context.map.cell;
        if !self.misfits.is_empty() || !self.cuts.is_empty() {
            old.changed_cells(cells, |cell, old, new| self.replace_pieces(cell, old, new));
        }
        if self.stray.is_some_and(|(cell, tile)| cells.get(cell).tile() != tile) {
            self.find_stray(context);
        }
    }

    /// Returns whether any cell changed, and whether a tile came into or out of use.
    fn count_uses(&mut self, old: &Grid) -> (bool, bool) {
        let (before, mut has_changed) = (self.uses.clone(), false);
        old.changed_chunks(&self.cells, |_, old, new| {
            has_changed = true;
            let uses = Arc::make_mut(&mut self.uses);
            for (cells, sign) in [(new, 1), (old, -1)] {
                for run in cells.chunk_by(|a, b| a == b).filter(|run| !run[0].is_empty()) {
                    let count = uses.get_or_insert_with(run[0].tile(), || 0);
                    *count = count.saturating_add_signed(sign * run.len() as i64);
                }
            }
        });
        (
            has_changed,
            has_changed
                && self
                    .uses
                    .iter()
                    .any(|(tile, count)| (*count > 0) != before.get(tile).is_some_and(|count| *count > 0)),
        )
    }

    fn used(&self) -> impl Iterator<Item = u32> {
        self.uses.iter().filter(|(_, count)| **count > 0).map(|(tile, _)| tile)
    }

    fn make_tables(&mut self, context: &Context) {
        let (cell, mut colliders, mut roles, mut full) = (context.map.cell, Vec::new(), Vec::new(), None);
        let art: GidTable<_> = self.used().map(|tile| (tile, context.tiles.art(tile, cell))).collect();
        self.warnings.clear();
        for (tile, art) in art.iter() {
            let found = context.tiles.find(tile);
            let surface = found.map(|(sheet, id)| sheet.surface(id)).unwrap_or_default();
            let collider =
                |shape| (tile, Collider { shape, one_way: surface.solidity == Solidity::OneWay, angle: surface.angle });
            let own_role = found.and_then(|(sheet, id)| {
                role_of(sheet.tileset.tiles.get(&id)?.node.property(ROLE), &sheet.key.file, &mut self.warnings)
            });
            let role = own_role.or(self.rules.role);
            roles.extend(role.map(|role| (tile, role)));
            if surface.solidity == Solidity::None || matches!(role, Some(Role::Ladder | Role::Pickup)) {
                continue;
            }
            let shape = found.and_then(|(sheet, id)| sheet.shape_under(id, &self.rules));
            // Pieces in other cells could not go when the tile breaks, so such a tile is its whole cell.
            let breaks =
                matches!(role, Some(Role::Breakable | Role::Tough)) && self.rules.collision != LayerCollision::None;
            let is_plain = art.size == cell
                && art.offset == Point::ZERO
                && shape.as_ref().is_some_and(|shape| shape.heightmaps.size() == cell);
            let is_whole_cell = self.rules.collision == LayerCollision::Full || (breaks && !is_plain);
            let Some(shape) = (if is_whole_cell {
                Some(Arc::clone(full.get_or_insert_with(|| Arc::new(TileShape::full(cell)))))
            } else {
                shape
            }) else {
                continue;
            };
            self.warnings.extend(found.and_then(|(sheet, id)| filled_in_warning(sheet, id, &shape)));
            let fits = is_whole_cell || is_plain;
            colliders
                .extend(shape.as_cell.clone().filter(|shape: &Arc<Shape>| fits && !shape.is_empty()).map(collider));
            if !fits || cell.width != cell.height {
                let art = if is_whole_cell { None } else { Some((art.size, art.offset)) };
                self.misfits.insert(tile, Misfit { shape, surface, art, only_when_turned: fits, breaks });
            }
        }
        let reach = |art: &TileArt| {
            art.offset.x.abs().max(art.offset.y.abs())
                + (art.size.width.max(art.size.height) - cell.width.min(cell.height)).max(0)
        };
        self.overhang = art.iter().map(|(_, art)| reach(art)).max().unwrap_or(0);
        (self.art, self.colliders) = (Arc::new(art), Arc::new(colliders.into_iter().collect()));
        self.roles = Arc::new(roles.into_iter().collect());
        self.find_stray(context);
    }

    fn find_stray(&mut self, context: &Context) {
        let tile = self.used().find(|tile| context.tiles.lacks(*tile));
        let known = self.stray.filter(|(cell, known)| Some(*known) == tile && self.cells.get(*cell).tile() == *known);
        self.stray = known.or_else(|| {
            tile.and_then(|tile| self.cells.iter().find(|(_, gid)| gid.tile() == tile).map(|(cell, _)| (cell, tile)))
        });
    }

    fn replace_pieces(&mut self, cell: CellPos, old: Gid, new: Gid) {
        for (place, piece) in self.cuts.get(&old).into_iter().flatten() {
            self.pieces.remove(cell.moved(place.x, place.y), *piece);
        }
        self.unbreakable.remove(&cell);
        let (flip, size) = (new.flip(), self.cell);
        let Some(misfit) = self.misfits.get(&new.tile()).filter(|misfit| flip.diagonal || !misfit.only_when_turned)
        else {
            return;
        };
        self.unbreakable.extend(misfit.breaks.then_some(cell));
        let pieces = self.cuts.entry(new).or_insert_with(|| {
            let area = misfit.art.map_or(Rect::of_size(size), |(drawn, offset)| {
                TileArt { frames: Vec::new(), size: drawn, offset }.area(new, size)
            });
            let (heightmaps, unflipped) = (&misfit.shape.heightmaps, flip.size(area.size()));
            let surface = Surface { angle: misfit.surface.angle.map(|angle| angle.flipped(flip)), ..misfit.surface };
            let is_solid = |at: Point| {
                heightmaps.contains(rescaled(
                    flip.source_pixel(at - area.corner(), area.size()),
                    unflipped,
                    heightmaps.size(),
                ))
            };
            cut_pixels(area, size, surface, is_solid)
                .iter()
                .map(|(place, collider)| (*place, self.pieces.number(collider)))
                .collect()
        });
        pieces.iter().for_each(|(place, piece)| self.pieces.add(cell.moved(place.x, place.y), *piece));
    }

    pub(super) fn solids(&self, offset: Point) -> impl Iterator<Item = SolidLayer> {
        let whole = SolidLayer {
            cells: self.cells.clone(),
            colliders: self.colliders.clone(),
            offset,
            plane: self.rules.plane,
        };
        Some(whole)
            .filter(|whole| !whole.colliders.is_empty())
            .into_iter()
            .chain(self.pieces.solids(offset, self.rules.plane))
    }

    /// `next_solid` is the index that the first of [`Self::solids`] is about to get.
    pub(super) fn roles(&self, id: u32, offset: Point, drawn: Option<usize>, next_solid: usize) -> Option<RoleLayer> {
        let solid = (!self.colliders.is_empty()).then_some(next_solid);
        (!self.roles.is_empty()).then(|| RoleLayer {
            id,
            cells: self.cells.clone(),
            roles: self.roles.clone(),
            offset,
            drawn,
            solid,
        })
    }

    pub(super) fn content(&self, map: &Map) -> LayerContent {
        LayerContent::Tiles(TileLayer {
            cells: self.cells.clone(),
            cell: map.cell,
            art: self.art.clone(),
            order: map.order,
            overhang: self.overhang,
        })
    }

    pub(super) fn problems(&self, context: &Context, layer: &Layer) -> impl Iterator<Item = Problem> {
        let stray = self.stray.map(|(cell, tile)| {
            let message = format!("layer \"{}\" uses tile number {tile}, which no tileset has", layer.name());
            Problem::error(context.path, message).at(context.map.cell.corner_of(cell), context.map.cell)
        });
        let unbreakable = self.unbreakable.first().map(|cell| {
            let message = format!(
                "layer \"{}\" has a breakable tile that will stay solid, since it is rotated and cells are not square",
                layer.name()
            );
            Problem::warning(context.path, message).at(context.map.cell.corner_of(*cell), context.map.cell)
        });
        self.warnings.iter().cloned().chain(stray).chain(unbreakable)
    }
}
