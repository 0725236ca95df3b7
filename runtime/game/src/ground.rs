//! A level's tiles as they stand, with those that scripts have painted and without those that have been collected or broken.

use crate::rules::{ROLES, is_surface};
use talus_sim::{
    Block, CellPos, CellRect, Gid, Grid, Layer, LayerContent, Level, PARALLAX_ONE, Plane, Point, Rect, Role, RoleLayer,
    Size, SolidLayer, Terrain,
};

/// A layer's id, and a cell of it.
pub(crate) type LayerCell = (u32, CellPos);

#[derive(Clone, Debug)]
pub(crate) struct Ground {
    pub(crate) cell: Size,
    pub(crate) solids: Vec<SolidLayer>,
    roles: Vec<RoleLayer>,
    /// For each of those, the roles that its tiles have.
    present: Vec<Vec<Role>>,
    /// Those among them that change how a hero moves.
    pub(crate) surfaces: Vec<Role>,
    /// The cells of each drawn layer in which scripts have painted, by its index.
    painted_layers: Vec<(usize, Grid)>,
}

/// A tile that has a role.
pub(crate) struct Tile<'a> {
    pub(crate) layer: &'a RoleLayer,
    pub(crate) cell: CellPos,
    pub(crate) role: Role,
    pub(crate) area: Rect,
}

impl Ground {
    /// `painted` has cells, each with the one whose tiles it gets, or with none to be empty.
    pub(crate) fn new(
        level: &Level,
        painted: impl Iterator<Item = (CellPos, Option<CellPos>)>,
        cleared: impl IntoIterator<Item = LayerCell>,
    ) -> Self {
        let roles_in = |layer: &RoleLayer| {
            let mut roles: Vec<_> = layer.roles.iter().map(|(_, role)| *role).collect();
            roles.sort_unstable_by_key(|role| role.0);
            roles.dedup();
            roles
        };
        let present: Vec<_> = level.roles.iter().map(roles_in).collect();
        let surfaces = present.iter().flatten().copied().filter(|role| is_surface(*role)).collect();
        let mut ground = Self {
            cell: level.cell,
            solids: level.solids.clone(),
            roles: level.roles.clone(),
            present,
            surfaces,
            painted_layers: Vec::new(),
        };
        ground.paint(level, &Vec::from_iter(painted));
        ground.clear(cleared);
        ground
    }

    fn paint(&mut self, level: &Level, cells: &[(CellPos, Option<CellPos>)]) {
        if cells.is_empty() {
            return;
        }
        let painted = |original: &Grid| {
            let mut grid = original.clone();
            for (to, from) in cells {
                grid.set(*to, from.map_or(Gid::EMPTY, |from| original.get(from)));
            }
            grid
        };
        for solid in &mut self.solids {
            solid.cells = painted(&solid.cells);
        }
        for layer in &mut self.roles {
            layer.cells = painted(&layer.cells);
        }
        for (index, layer) in level.layers.iter().enumerate() {
            if let LayerContent::Tiles(tiles) = &layer.content
                && layer.parallax == Point::new(PARALLAX_ONE, PARALLAX_ONE)
            {
                self.painted_layers.push((index, painted(&tiles.cells)));
            }
        }
    }

    /// That of the topmost tile at a pixel that has one.
    pub(crate) fn role_at(&self, pixel: Point) -> Option<Role> {
        self.roles.iter().rev().find_map(|layer| layer.role_at(self.cell.cell_at(pixel - layer.offset)))
    }

    pub(crate) fn clear(&mut self, cells: impl IntoIterator<Item = LayerCell>) {
        for (id, cell) in cells {
            let Some(layer) = self.roles.iter_mut().find(|layer| layer.id == id) else { continue };
            // A designer may since have painted something else there.
            if layer.role_at(cell).and_then(|role| ROLES.get(usize::from(role.0))).is_some_and(|role| role.is_removable)
            {
                layer.cells.set(cell, Gid::EMPTY);
            }
        }
        for layer in &self.roles {
            if let Some(solid) = layer.solid {
                self.solids[solid].cells = layer.cells.clone();
            }
        }
    }

    pub(crate) fn terrain<'a>(&'a self, plane: Plane, blocks: &'a [Block]) -> Terrain<'a> {
        Terrain { cell: self.cell, layers: &self.solids, blocks, plane }
    }

    /// Those with one of the `wanted` roles, layer by layer and in reading order.
    pub(crate) fn tiles_in(&self, area: Rect, wanted: &[Role], mut visit: impl FnMut(Tile)) {
        if area.is_empty() {
            return;
        }
        for (layer, present) in self.roles.iter().zip(&self.present) {
            if !wanted.iter().any(|role| present.contains(role)) {
                continue;
            }
            layer.cells.visit_in(self.cell.cells_under(area.moved(-layer.offset.x, -layer.offset.y)), |cell, gid| {
                if let Some(role) = layer.roles.get(gid.tile()).filter(|role| wanted.contains(role)) {
                    let area =
                        self.cell.pixels_of(CellRect::spanning(cell, cell)).moved(layer.offset.x, layer.offset.y);
                    visit(Tile { layer, cell, role: *role, area });
                }
            });
        }
    }

    /// The area of the first tile in `area` that has this role.
    pub(crate) fn find(&self, role: Role, area: Rect) -> Option<Rect> {
        let mut found = None;
        self.tiles_in(area, &[role], |tile| found = found.or(Some(tile.area)));
        found
    }

    /// The layers of `level`, which this is the ground of, as they are drawn now.
    pub(crate) fn drawn_layers(&self, level: &Level) -> Vec<Layer> {
        let mut layers = level.layers.clone();
        let painted = self.painted_layers.iter().map(|(index, cells)| (*index, cells));
        for (index, cells) in painted.chain(self.roles.iter().filter_map(|layer| Some((layer.drawn?, &layer.cells)))) {
            if let LayerContent::Tiles(tiles) = &mut layers[index].content {
                tiles.cells = cells.clone();
            }
        }
        layers
    }
}
