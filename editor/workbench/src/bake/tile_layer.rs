//! A tile layer shares its cells with the document. Only the tables of the tiles that it uses are baked, and the pieces
//! of the tiles that do not fit their cell.

use super::Context;
use super::pieces::{Pieces, cut_pixels};
use crate::collision::{LayerCollision, LayerRules, Solidity, Surface, rescaled};
use crate::sheet::TileShape;
use crate::{Problem, ShapeSource, Sheet};
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use talus_document::{Layer, Map};
use talus_sim::{
    CellPos, CellRect, Collider, Gid, GidTable, Grid, LayerContent, Point, Rect, Role, RoleLayer, Shape, Size,
    SolidLayer, TileArt, TileLayer,
};

/// A tile that is cut into pieces, in some flips or in all.
#[derive(Clone, PartialEq)]
struct Misfit {
    parts: Vec<(Arc<TileShape>, Surface)>,
    /// How it is drawn, without its pictures; `None` fills the cell however it is turned.
    art: Option<TileArt>,
    only_when_turned: bool,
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
                self.pieces = Pieces::default();
                self.cuts.clear();
                old = Grid::default();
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
        let before = self.uses.clone();
        let mut has_changed = false;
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

    pub(super) fn used(&self) -> impl Iterator<Item = u32> {
        self.uses.iter().filter(|(_, count)| **count > 0).map(|(tile, _)| tile)
    }

    fn make_tables(&mut self, context: &Context) {
        let cell = context.map.cell;
        let mut colliders = Vec::new();
        let mut roles = Vec::new();
        let mut full = None;
        let art: GidTable<_> = self.used().map(|tile| (tile, context.tiles.art(tile, cell))).collect();
        self.warnings.clear();
        for (tile, art) in art.iter() {
            let found = context.tiles.find(tile);
            let own = found.and_then(|(sheet, id)| sheet.rules_of(id));
            self.warnings.extend(own.and_then(|own| own.warning.clone()));
            let role = own.and_then(|own| own.role).filter(|_| !self.rules.is_derived).or(self.rules.role);
            roles.extend(role.map(|role| (tile, role)));
            let role = role.and_then(|role| context.catalogue.role(role));
            if role.is_some_and(|role| !role.is_solid) {
                continue;
            }
            let of_layer = Surface { solidity: self.rules.solidity, angle: None };
            let surface = found.map_or(of_layer, |(sheet, id)| sheet.surface_under(id, &self.rules));
            let collision = found.map_or(self.rules.collision, |(sheet, id)| sheet.collision_under(id, &self.rules));
            let mut parts = found.map(|(sheet, id)| sheet.parts_under(id, &self.rules, surface)).unwrap_or_default();
            let is_plain = art.size == cell
                && art.offset == Point::ZERO
                && matches!(&parts[..], [(shape, _)] if shape.heightmaps.size() == cell);
            // Pieces in other cells could not go when the tile breaks, so such a tile is its whole cell.
            let breaks = role.is_some_and(|role| role.is_removable) && collision != LayerCollision::None;
            let is_whole_cell =
                (collision == LayerCollision::Full || (breaks && !is_plain)) && surface.solidity != Solidity::None;
            if is_whole_cell {
                parts = vec![(Arc::clone(full.get_or_insert_with(|| Arc::new(TileShape::full(cell)))), surface)];
            }
            let Some((shape, surface)) = parts.first() else { continue };
            self.warnings.extend(found.and_then(|(sheet, id)| filled_in_warning(sheet, id, shape)));
            let fits = is_whole_cell || is_plain;
            if let Some(shape) = shape.as_cell.clone().filter(|shape: &Arc<Shape>| fits && !shape.is_empty()) {
                let when_rotated = breaks.then(|| Arc::new(Shape::from_fn(cell, |_| true)));
                let one_way = surface.solidity == Solidity::OneWay;
                colliders.push((tile, Collider { shape, one_way, angle: surface.angle, when_rotated }));
            }
            if !breaks && (!fits || cell.width != cell.height) {
                let art = (!is_whole_cell).then(|| TileArt { frames: Vec::new(), ..art.clone() });
                self.misfits.insert(tile, Misfit { parts, art, only_when_turned: fits });
            }
        }
        let reach = |art: &TileArt| {
            art.offset.x.abs().max(art.offset.y.abs())
                + (art.inset.x - art.inset.y).abs()
                + (art.size.width.max(art.size.height) - cell.width.min(cell.height)).max(0)
        };
        self.overhang = art.iter().map(|(_, art)| reach(art)).max().unwrap_or(0);
        self.art = Arc::new(art);
        self.colliders = Arc::new(colliders.into_iter().collect());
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
        let flip = new.flip();
        let size = self.cell;
        let Some(misfit) = self.misfits.get(&new.tile()).filter(|misfit| flip.diagonal || !misfit.only_when_turned)
        else {
            return;
        };
        let pieces = self.cuts.entry(new).or_insert_with(|| {
            let area = misfit.art.as_ref().map_or(Rect::of_size(size), |art| art.area(new, size));
            let unflipped = flip.size(area.size());
            let mut pieces = Vec::new();
            for (shape, surface) in &misfit.parts {
                let surface = Surface { angle: surface.angle.map(|angle| angle.flipped(flip)), ..*surface };
                let is_solid = |at: Point| {
                    let source = flip.source_pixel(at - area.corner(), area.size());
                    shape.heightmaps.contains(rescaled(source, unflipped, shape.heightmaps.size()))
                };
                for (place, collider) in cut_pixels(area, size, surface, is_solid) {
                    pieces.push((place, self.pieces.number(&collider)));
                }
            }
            pieces
        });
        for (place, piece) in pieces.iter() {
            self.pieces.add(cell.moved(place.x, place.y), *piece);
        }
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
        self.warnings.iter().cloned().chain(stray)
    }
}
