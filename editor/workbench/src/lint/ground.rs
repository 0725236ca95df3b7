//! Ground that is drawn and is not solid, and shapes that a layer does not use.

use crate::collision::{LayerCollision, Silhouette};
use crate::vocabulary::{Purpose, purpose_in};
use crate::{Baked, Problem, ShapeSource};
use talus_document::Layer;
use talus_sim::{CellPos, Direction, Gid, GidTable, Grid, Plane, Point, Solids};

/// So many cells of a layer's surface are tried.
const MOST_SAMPLES: usize = 2000;
const FEWEST_SAMPLES: usize = 4;

/// Whether anything suggests that the player is meant to stand on a layer that does not say how it collides.
fn looks_like_ground(baked: &Baked, layer: &Layer, is_only_tile_layer: bool) -> bool {
    let has_shape =
        |(tile, _): &(u32, u64)| baked.tiles.find(*tile).is_some_and(|(sheet, id)| sheet.own_shape(id).is_some());
    match purpose_in(layer.name()) {
        Some(Purpose::Ground | Purpose::Platform | Purpose::Collision | Purpose::OneWay) => true,
        None | Some(Purpose::Foreground) => is_only_tile_layer || baked.uses_in(layer.id()).iter().any(has_shape),
        Some(_) => false,
    }
}

/// The top middles of the cells that show something, and have nothing above them.
fn surface_of(baked: &Baked, layer: &Layer, cells: &Grid) -> Vec<Point> {
    let is_drawn = |tile| baked.tiles.find(tile).is_some_and(|(sheet, id)| sheet.silhouette(id) != Silhouette::Blank);
    let drawn: GidTable<_> = baked.uses_in(layer.id()).into_iter().map(|(tile, _)| (tile, is_drawn(tile))).collect();
    let cell = baked.map.cell;
    let shift = crate::bake::rounded(layer.look.offset) + Point::new(cell.width / 2, 0);
    let is_surface = |(place, gid): &(CellPos, Gid)| {
        drawn.get(gid.tile()) == Some(&true)
            && cells.get(place.moved(0, -1)).is_empty()
            && (baked.map.is_infinite || place.y > 0)
    };
    cells.iter().filter(is_surface).take(MOST_SAMPLES).map(|(place, _)| cell.corner_of(place) + shift).collect()
}

pub(super) fn unsolid_ground(baked: &Baked) -> Vec<Problem> {
    let layers: Vec<_> =
        baked.map.layers.iter().filter(|layer| layer.grid().is_some() && !layer.look.has_parallax()).collect();
    let terrains = [Plane::A, Plane::B].map(|plane| baked.level.terrain(plane, &[]));
    let mut problems = Vec::new();
    for layer in &layers {
        let rules = baked.rules_of(layer.id());
        let is_open = rules.collision == LayerCollision::Shapes && rules.role.is_none();
        let Some(cells) = layer
            .grid()
            .filter(|_| is_open && layer.look.visible && looks_like_ground(baked, layer, layers.len() == 1))
        else {
            continue;
        };
        let mut surface = surface_of(baked, layer, cells);
        let count = surface.len();
        // A bush that grows on solid ground is no fault, so the cell below counts too.
        let depth = 2 * baked.map.cell.height;
        surface.retain(|top| {
            terrains.iter().all(|terrain| terrain.cast(*top, Direction::Down, depth, Solids::Both).is_none())
        });
        if count >= FEWEST_SAMPLES && 2 * surface.len() > count {
            let message = format!(
                "layer \"{}\" looks like ground, but {}% of its surface is not solid; give its tiles shapes, or set its `collision`",
                layer.name(),
                100 * surface.len() / count
            );
            problems.push(Problem::warning(&baked.path, message).at(surface[0], baked.map.cell));
        }
    }
    problems
}

/// A warning for each layer whose mode ignores heightmaps that were drawn for its tiles.
pub(super) fn ignored_heightmaps(baked: &Baked) -> Vec<Problem> {
    let mut problems = Vec::new();
    for layer in &baked.map.layers {
        let mode = baked.rules_of(layer.id()).collision;
        if mode.uses_shapes() || mode == LayerCollision::None {
            continue;
        }
        let tiles = baked.uses_in(layer.id()).into_iter().filter_map(|(tile, _)| baked.tiles.find(tile));
        let mut ignored = tiles.filter(|(sheet, id)| {
            let own = sheet.own_shape(*id).filter(|shape| shape.source == ShapeSource::Heightmaps);
            let used = sheet.shape_under(*id, baked.rules_of(layer.id()));
            own.is_some_and(|own| used.is_none_or(|used| used.heightmaps != own.heightmaps))
        });
        if let Some((sheet, id)) = ignored.next() {
            let message = format!(
                "layer \"{}\" has `collision = {}`, so it ignores the heightmaps of tile {id} of \"{}\"",
                layer.name(),
                mode.word(),
                sheet.tileset.name()
            );
            problems.push(Problem::warning(&baked.path, message).on(&layer.node).about(sheet.key_of(id)));
        }
    }
    problems
}
