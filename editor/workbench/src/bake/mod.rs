//! From a map's files to the level that the game plays.
//!
//! Baking is a function of the files. A [`Baker`] only remembers its last results, and finds what changed by comparing
//! pointers, so the cost of an edit does not depend on the size of the map.

mod entity;
mod object_layer;
mod pieces;
mod placed;
mod spawn;
mod tile_layer;

pub use placed::Placed;
pub(crate) use placed::{corners, extent_of};
pub use spawn::Spawn;

use crate::collision::{LayerRules, ROLE, role_of};
use crate::files::placeholder;
use crate::sheet::load_image;
use crate::{NodeKey, Problem, Project, Tiles};
use object_layer::ObjectLayerBaker;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use talus_document::{Error, Kind, LayerKind, Map, NodeId, Property};
use talus_sim::{CellRect, Color, GidTable, Images, Layer, LayerContent, Level, PARALLAX_ONE, Point, Rect, Size};
use tile_layer::TileLayerBaker;

/// Tiled frames an infinite map in chunks of this many cells.
const CHUNK: Size = Size::new(16, 16);

/// Behind a map that has no background colour.
const SKY: Color = Color::rgb(0x5b7fa6);

/// One version of a map, with all that the editor and the game need of it.
pub struct Baked {
    pub path: PathBuf,
    pub map: Map,
    pub tiles: Tiles,
    /// Its spawn is not yet set: see [`Self::playable`].
    pub level: Level,
    /// The visible layers as Tiled draws them, which includes the tile objects that the game draws in its own way.
    pub layers: Vec<(NodeId, Layer)>,
    pub problems: Vec<Problem>,
    pub(crate) paintable: CellRect,
    objects: BTreeMap<NodeId, Arc<Vec<Arc<Placed>>>>,
    uses: BTreeMap<NodeId, Arc<GidTable<u64>>>,
    /// Every frame asks for it, and a map may have tens of thousands of objects.
    spawn_object: OnceLock<Option<Arc<Placed>>>,
}

impl Baked {
    pub fn key(&self, node: NodeId) -> NodeKey {
        NodeKey { file: self.path.clone(), node }
    }

    /// In the order that they are drawn.
    pub(crate) fn objects_in(&self, layer: NodeId) -> &[Arc<Placed>] {
        self.objects.get(&layer).map_or(&[], |objects| objects)
    }

    /// Each with its layer, bottom first.
    pub fn objects(&self) -> impl DoubleEndedIterator<Item = (&talus_document::Layer, &Arc<Placed>)> {
        self.map.layers.iter().flat_map(|layer| self.objects_in(layer.id()).iter().map(move |placed| (layer, placed)))
    }

    /// The tile numbers that a tile layer uses, each with its count of cells.
    pub(crate) fn uses_in(&self, layer: NodeId) -> Vec<(u32, u64)> {
        self.uses
            .get(&layer)
            .iter()
            .flat_map(|uses| uses.iter())
            .filter(|(tile, count)| *tile > 0 && **count > 0)
            .map(|(tile, count)| (tile, *count))
            .collect()
    }

    /// What a picture of the map covers: its cells, with room for every layer's offset, as in Tiled 1.8.
    pub fn frame(&self) -> Rect {
        // Tiled frames an empty infinite map as one cell.
        let is_void =
            self.map.is_infinite && self.map.layers.iter().filter_map(|layer| layer.grid()).all(|grid| grid.is_empty());
        let bounds = if is_void { Rect::of_size(self.map.cell) } else { self.level.bounds };
        let offsets = self
            .map
            .layers
            .iter()
            .filter(|layer| !matches!(layer.kind, LayerKind::Group))
            .map(|layer| layer.look.offset);
        let shifts = offsets.flat_map(|offset| [offset.map(f64::floor), offset.map(f64::ceil)]).map(rounded);
        shifts.fold(bounds, |frame, shift| frame.union(bounds.moved(shift.x, shift.y)))
    }
}

/// What every layer of one bake reads.
struct Context<'a> {
    path: &'a Path,
    map: &'a Map,
    tiles: &'a Tiles,
    /// Whether tiles may look or collide otherwise than in the last bake.
    tiles_changed: bool,
}

#[derive(Default)]
pub struct Baker {
    tiles: Tiles,
    cell: Size,
    tile_layers: BTreeMap<NodeId, TileLayerBaker>,
    object_layers: BTreeMap<NodeId, ObjectLayerBaker>,
}

pub(crate) fn rounded([x, y]: [f64; 2]) -> Point {
    Point::new(x.round() as i32, y.round() as i32)
}

fn drawn(map: &Map, layer: &talus_document::Layer, content: LayerContent) -> Layer {
    let look = layer.look;
    Layer {
        offset: rounded(look.offset),
        parallax: rounded(look.parallax.map(|factor| factor.clamp(-1000.0, 1000.0) * f64::from(PARALLAX_ONE))),
        parallax_origin: rounded(map.parallax_origin),
        tint: look.tint.times(Color::WHITE.with_alpha((look.opacity * 255.0).round() as u8)),
        foreground: layer.inherited_property("foreground").is_some_and(Property::is_true),
        content,
    }
}

impl Baker {
    pub fn bake(&mut self, project: &mut Project, path: &Path) -> Result<Baked, Error> {
        let map = Map::read(project.files.document(path, Kind::Map)?.root()).map_err(|fault| fault.in_file(path))?;
        let mut problems = Vec::new();
        let tiles = Tiles::load(&mut project.files, path, &map.tilesets, &self.tiles, &mut problems);
        let context = Context {
            path,
            map: &map,
            tiles: &tiles,
            tiles_changed: !tiles.is_same(&self.tiles) || map.cell != self.cell,
        };
        let mut images: Images = tiles
            .sheets()
            .flat_map(|sheet| sheet.images())
            .cloned()
            .chain([placeholder()])
            .map(|image| (image.key(), image))
            .collect();
        let mut level = Level {
            name: project.name_of(path),
            cell: map.cell,
            background: map.background.unwrap_or(SKY).with_alpha(255),
            ..Level::default()
        };
        let (mut layers, mut entities, mut painted) = (Vec::new(), Vec::new(), CellRect::default());
        let (mut old_tile_layers, mut old_object_layers) =
            (std::mem::take(&mut self.tile_layers), std::mem::take(&mut self.object_layers));

        for layer in &map.layers {
            let mut rules = LayerRules::read(&map, layer)
                .map_err(|fault| problems.push(fault.in_file(path).into()))
                .unwrap_or_default();
            let (in_editor, in_game) = match &layer.kind {
                LayerKind::Group => continue,
                LayerKind::Tiles(grid) => {
                    let baker = self
                        .tile_layers
                        .entry(layer.id())
                        .or_insert(old_tile_layers.remove(&layer.id()).unwrap_or_default());
                    rules.role = role_of(layer.inherited_property(ROLE), path, &mut problems);
                    baker.update(&context, grid, rules);
                    let (offset, drawn) =
                        (rounded(layer.look.offset), layer.look.visible.then_some(level.layers.len()));
                    // Old maps' layers have no ids.
                    let id = layer
                        .node
                        .unsigned("id")
                        .ok()
                        .flatten()
                        .filter(|id| level.roles.iter().all(|other| other.id != *id));
                    let id = id.unwrap_or(u32::MAX - level.roles.len() as u32);
                    level.roles.extend(
                        baker.roles(id, offset, drawn, level.solids.len()).filter(|_| !layer.look.has_parallax()),
                    );
                    level.solids.extend(baker.solids(offset));
                    problems.extend(baker.problems(&context, layer));
                    painted = painted.union(baker.bounds);
                    (baker.content(&map), None)
                }
                LayerKind::Objects { is_sorted_by_y } => {
                    let baker = self
                        .object_layers
                        .entry(layer.id())
                        .or_insert(old_object_layers.remove(&layer.id()).unwrap_or_default());
                    baker.update(&context, project, layer, *is_sorted_by_y, rules);
                    level.solids.extend(baker.baked.solids.iter().cloned());
                    problems.extend(baker.baked.problems.iter().cloned());
                    entities.extend(baker.baked.entities.iter().cloned());
                    images.extend(baker.images().map(|image| (image.key(), image.clone())));
                    (baker.content(true), Some(baker.content(false)))
                }
                LayerKind::Image { image: None, .. } => continue,
                LayerKind::Image { image: Some(reference), repeat_x, repeat_y } => {
                    let image = load_image(&mut project.files, path, &layer.node, reference, &mut problems)
                        .unwrap_or_else(placeholder);
                    images.insert(image.key(), image.clone());
                    (LayerContent::Image { picture: image.whole(), repeat_x: *repeat_x, repeat_y: *repeat_y }, None)
                }
            };
            if layer.look.visible {
                level.layers.push(drawn(&map, layer, in_game.unwrap_or_else(|| in_editor.clone())));
                layers.push((layer.id(), drawn(&map, layer, in_editor)));
            }
        }
        let chunks = CHUNK.pixels_of(CHUNK.cells_under(Rect::new(painted.x, painted.y, painted.width, painted.height)));
        let cells =
            if painted.is_empty() { map.area } else { CellRect::new(chunks.x, chunks.y, chunks.width, chunks.height) };
        entity::arrange(&mut entities);
        (level.bounds, level.entities, level.images) =
            (map.cell.pixels_of(cells), Arc::new(entities), Arc::new(images));
        (self.tiles, self.cell) = (tiles.clone(), map.cell);
        let mut seen = std::collections::HashSet::new();
        problems.retain(|problem: &Problem| {
            seen.insert((problem.file.clone(), problem.line, problem.spot, problem.message.clone()))
        });
        let objects = self.object_layers.iter().map(|(id, baker)| (*id, baker.baked.objects.clone())).collect();
        let uses = self.tile_layers.iter().map(|(id, baker)| (*id, baker.uses.clone())).collect();
        Ok(Baked {
            path: path.into(),
            paintable: map.paintable(),
            map,
            tiles,
            level,
            layers,
            problems,
            objects,
            uses,
            spawn_object: OnceLock::new(),
        })
    }
}
