//! From a map's files to the level that the game plays.
//!
//! Baking is a function of the files. A [`Baker`] only remembers its last results, and finds what changed by comparing
//! pointers, so the cost of an edit does not depend on the size of the map.

mod entity;
mod object_collision;
mod object_layer;
mod pieces;
mod placed;
mod spawn;
mod text;
mod tile_layer;

pub use placed::Placed;
pub(crate) use placed::{corners, extent_of};
pub use spawn::Spawn;

use crate::collision::{LayerCollision, LayerRules, role_in};
use crate::files::{Versions, placeholder};
use crate::properties::table::{FOREGROUND, SOLID_PROPERTY};
use crate::sheet::load_image;
use crate::{Findings, NodeKey, Problem, Project, Schema, Scope, Tiles};
use object_layer::{BakedObjects, ObjectLayerBaker};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use talus_document::{Error, File, Kind, LayerKind, Map, Node, NodeId};
use talus_sim::{
    CellRect, Color, Entity, GidTable, Images, Layer, LayerContent, Level, PARALLAX_ONE, Point, Rect, Settings, Size,
};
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
    objects: BTreeMap<NodeId, Arc<BakedObjects>>,
    uses: BTreeMap<NodeId, Arc<GidTable<u64>>>,
    rules: BTreeMap<NodeId, LayerRules>,
    solid_property: Option<String>,
    /// The version of each file that it was made from.
    sources: Versions,
    outside_revision: u64,
    scale: i32,
    schema: Arc<Schema>,
    /// What the lint found, and under which settings.
    pub(crate) findings: Mutex<Option<(Settings, Arc<Findings>)>>,
}

impl Baked {
    /// Whether baking the map again would give the same.
    pub(crate) fn is_current(&self, project: &Project) -> bool {
        let files = &project.files;
        self.outside_revision == files.outside_revision
            && self.scale == project.scale()
            && Arc::ptr_eq(&self.schema, &project.schema)
            && self.sources.iter().all(|(path, old)| files.shown(path).is_some_and(|new| new.is_same_version(old)))
    }

    /// Whether two bakes have the very same objects, in layers that are shown and locked alike. It takes no time,
    /// however many objects there are.
    pub fn has_same_objects(&self, other: &Self) -> bool {
        self.object_layer_marks().eq(other.object_layer_marks())
    }

    fn object_layer_marks(&self) -> impl Iterator<Item = (*const BakedObjects, talus_document::Look)> {
        self.map.layers.iter().filter_map(|layer| Some((Arc::as_ptr(self.objects.get(&layer.id())?), layer.look)))
    }

    /// The same as `layers`, without text objects.
    pub fn layers_without_texts(&self) -> Vec<(NodeId, Layer)> {
        let mut layers = self.layers.clone();
        for (id, layer) in &mut layers {
            if let (LayerContent::Props { props, .. }, Some(objects)) = (&mut layer.content, self.objects.get(id)) {
                *props = objects.tile_props.clone();
            }
        }
        layers
    }

    pub fn schema(&self) -> &Schema {
        &self.schema
    }

    /// The tile property that makes a tile without a shape wholly solid.
    pub(crate) fn solid_property(&self) -> Option<&str> {
        self.solid_property.as_deref()
    }

    /// # Panics
    /// If the layer is not one of this map's.
    pub(crate) fn rules_of(&self, layer: NodeId) -> &LayerRules {
        &self.rules[&layer]
    }

    /// # Panics
    /// If the layer is not one of this map's.
    pub fn collision_of(&self, layer: NodeId) -> LayerCollision {
        self.rules_of(layer).collision
    }

    /// The layer's name, if it has tiles and drawing their heightmaps would change nothing in it.
    pub fn layer_that_ignores_shapes(&self, layer: NodeId) -> Option<&str> {
        let layer = self.map.layer(layer).filter(|layer| layer.grid().is_some())?;
        (!self.rules_of(layer.id()).collision.uses_shapes()).then(|| layer.name())
    }

    /// Whether the map has anything that could be made its ground.
    pub fn has_tiles_or_shapes(&self) -> bool {
        let has_any = |layer: &talus_document::Layer| {
            layer.grid().is_some_and(|grid| !grid.is_empty()) || self.objects_in(layer.id()).len() > 1
        };
        self.map.layers.iter().any(has_any)
    }

    pub fn key(&self, node: NodeId) -> NodeKey {
        NodeKey { file: self.path.clone(), node }
    }

    /// In the order that they are drawn.
    pub(crate) fn objects_in(&self, layer: NodeId) -> &[Arc<Placed>] {
        self.objects.get(&layer).map_or(&[], |layer| &layer.objects)
    }

    pub fn object(&self, id: NodeId) -> Option<&Arc<Placed>> {
        self.objects.values().find_map(|layer| Some(&layer.objects[*layer.places.get(&id)?]))
    }

    pub fn layer_of(&self, object: NodeId) -> Option<&talus_document::Layer> {
        let (layer, _) = self.objects.iter().find(|(_, layer)| layer.places.contains_key(&object))?;
        self.map.layer(*layer)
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
    catalogue: &'a talus_sim::Catalogue,
    solid_property: Option<&'a str>,
    /// Whether tiles may look or collide otherwise than in the last bake.
    tiles_changed: bool,
}

/// A clone is cheap.
#[derive(Clone, Default)]
pub(crate) struct Baker {
    tiles: Tiles,
    cell: Size,
    tile_layers: BTreeMap<NodeId, Arc<TileLayerBaker>>,
    object_layers: BTreeMap<NodeId, ObjectLayerBaker>,
    /// Each layer, and the same without its objects.
    own_parts: BTreeMap<NodeId, (Arc<Node>, Arc<Node>)>,
    /// The entities of the last bake, and the object layers that they came from.
    entities: Arc<Vec<Entity>>,
    entity_layers: Vec<Arc<BakedObjects>>,
    /// The place and the cause of each path that one of those cannot follow.
    path_faults: Vec<(Point, String)>,
}

pub(crate) fn rounded([x, y]: [f64; 2]) -> Point {
    Point::new(x.round() as i32, y.round() as i32)
}

fn drawn(map: &Map, layer: &talus_document::Layer, scope: &Scope, content: LayerContent) -> Layer {
    let look = layer.look;
    Layer {
        offset: rounded(look.offset),
        parallax: rounded(look.parallax.map(|factor| factor.clamp(-1000.0, 1000.0) * f64::from(PARALLAX_ONE))),
        parallax_origin: rounded(map.parallax_origin),
        tint: look.tint.times(Color::WHITE.with_alpha((look.opacity * 255.0).round() as u8)),
        foreground: scope.is_set(&FOREGROUND),
        blend: look.blend,
        content,
    }
}

/// A bake under way.
#[derive(Default)]
struct Output {
    level: Level,
    layers: Vec<(NodeId, Layer)>,
    images: Images,
    problems: Vec<Problem>,
    object_layers: Vec<Arc<BakedObjects>>,
    rules: BTreeMap<NodeId, LayerRules>,
    /// The cells that an infinite map has tiles in.
    painted: CellRect,
}

impl Output {
    fn draw(
        &mut self,
        map: &Map,
        layer: &talus_document::Layer,
        scope: &Scope,
        in_editor: LayerContent,
        in_game: LayerContent,
    ) {
        if layer.look.visible {
            self.level.layers.push(drawn(map, layer, scope, in_game));
            self.layers.push((layer.id(), drawn(map, layer, scope, in_editor)));
        }
    }

    fn add_image(&mut self, image: &Arc<talus_sim::Image>) {
        self.images.insert(image.key(), image.clone());
    }

    /// The map's area. Tiled frames an infinite map in whole chunks.
    fn bounds(&self, map: &Map) -> Rect {
        let CellRect { x, y, width, height } = self.painted;
        let chunks = CHUNK.pixels_of(CHUNK.cells_under(Rect::new(x, y, width, height)));
        let cells = if self.painted.is_empty() {
            map.area
        } else {
            CellRect::new(chunks.x, chunks.y, chunks.width, chunks.height)
        };
        map.cell.pixels_of(cells)
    }
}

impl Baker {
    pub(crate) fn bake(&mut self, project: &mut Project, path: &Path) -> Result<Baked, Error> {
        let document = project.files.document(path, Kind::Map)?;
        let map = Map::read(document.root()).map_err(|fault| fault.in_file(path))?;
        project.files.start_read_log();
        let mut output = Output::default();
        let tiles = Tiles::load(&mut project.files, &project.schema, path, &map.tilesets, &self.tiles);
        let solid_property =
            Scope::of_node(&project.schema, &map.node, path).get(SOLID_PROPERTY.name).map(|found| found.text);
        let tiles_changed = !tiles.is_same(&self.tiles) || map.cell != self.cell;
        let catalogue = project.schema.catalogue.clone();
        let context = Context {
            catalogue: &catalogue,
            path,
            map: &map,
            tiles: &tiles,
            solid_property: solid_property.as_deref(),
            tiles_changed,
        };
        for image in tiles.sheets().flat_map(|sheet| sheet.images()).chain([&placeholder()]) {
            output.add_image(image);
        }
        let layer_ids: HashSet<_> = map.layers.iter().map(talus_document::Layer::id).collect();
        self.tile_layers.retain(|id, _| layer_ids.contains(id));
        self.object_layers.retain(|id, _| layer_ids.contains(id));
        self.own_parts.retain(|id, _| layer_ids.contains(id));
        for layer in &map.layers {
            self.bake_layer(&context, project, layer, &mut output);
        }
        self.tiles = tiles.clone();
        self.cell = map.cell;

        let level = Level {
            name: project.name_of(path),
            cell: map.cell,
            background: map.background.unwrap_or(SKY).with_alpha(255),
            bounds: output.bounds(&map),
            entities: self.entities_of(output.object_layers),
            images: Arc::new(output.images),
            ..output.level
        };
        let mut problems = tiles.problems(|| self.used_tiles());
        problems.extend(output.problems);
        problems.extend(
            self.path_faults.iter().map(|(place, cause)| Problem::warning(path, cause.clone()).at(*place, map.cell)),
        );
        let mut seen = HashSet::new();
        problems
            .retain(|problem| seen.insert((problem.file.clone(), problem.line, problem.spot, problem.message.clone())));
        let mut sources = project.files.take_read_log();
        sources.insert(path.into(), File::Tiled(document));
        Ok(Baked {
            path: path.into(),
            paintable: map.paintable(),
            map,
            tiles,
            level,
            layers: output.layers,
            problems,
            objects: self.object_layers.iter().map(|(id, baker)| (*id, baker.baked.clone())).collect(),
            uses: self.tile_layers.iter().map(|(id, baker)| (*id, baker.uses.clone())).collect(),
            rules: output.rules,
            solid_property,
            sources,
            outside_revision: project.files.outside_revision,
            scale: project.scale(),
            schema: project.schema.clone(),
            findings: Mutex::default(),
        })
    }

    fn bake_layer(
        &mut self,
        context: &Context,
        project: &mut Project,
        layer: &talus_document::Layer,
        output: &mut Output,
    ) {
        let Context { path, map, .. } = *context;
        let whole = layer;
        let layer = &talus_document::Layer { node: self.own_part(&layer.node), ..layer.clone() };
        let schema = project.schema.clone();
        let scope = Scope::of_layer(&schema, layer, path);
        let mut rules =
            LayerRules::read(layer, &scope).map_err(|error| output.problems.push(error.into())).unwrap_or_default();
        rules.solid_property = context.solid_property.map(String::from);
        if layer.grid().is_some() {
            rules.role = role_in(&scope).map_err(|warning| output.problems.push(*warning)).unwrap_or_default();
        }
        output.rules.insert(layer.id(), rules.clone());
        match &layer.kind {
            LayerKind::Tiles(grid) => {
                let baker = Arc::make_mut(self.tile_layers.entry(layer.id()).or_default());

                baker.update(context, grid, rules);
                let level = &mut output.level;
                let offset = rounded(layer.look.offset);
                if !layer.look.has_parallax() {
                    let drawn = layer.look.visible.then_some(level.layers.len());
                    level.roles.extend(baker.roles(role_layer_id(layer, level), offset, drawn, level.solids.len()));
                }
                level.solids.extend(baker.solids(offset));
                output.problems.extend(baker.problems(context, layer));
                output.painted = output.painted.union(baker.bounds);
                output.draw(map, layer, &scope, baker.content(map), baker.content(map));
            }
            LayerKind::Objects { is_sorted_by_y } => {
                let baker = self.object_layers.entry(layer.id()).or_default();
                baker.update(context, project, whole, *is_sorted_by_y, rules);
                output.level.solids.extend(baker.baked.solids.iter().cloned());
                output.problems.extend(baker.baked.problems.iter().cloned());
                output.object_layers.push(baker.baked.clone());
                for image in baker.images() {
                    output.add_image(image);
                }
                output.draw(map, layer, &scope, baker.content(true), baker.content(false));
            }
            LayerKind::Image { image: Some(reference), repeat_x, repeat_y } => {
                let mut problems = Vec::new();
                let image = load_image(&mut project.files, path, &layer.node, reference, &mut problems);
                // The game does not draw a hidden layer, so it can do without its image.
                output.problems.extend(
                    problems.into_iter().map(|problem| if layer.look.visible { problem } else { problem.as_warning() }),
                );
                let image = image.unwrap_or_else(placeholder);
                output.add_image(&image);
                let content = LayerContent::Image { picture: image.whole(), repeat_x: *repeat_x, repeat_y: *repeat_y };
                output.draw(map, layer, &scope, content.clone(), content);
            }
            LayerKind::Image { image: None, .. } | LayerKind::Group => {}
        }
    }

    fn used_tiles(&self) -> BTreeSet<u32> {
        let in_cells = self.tile_layers.values().flat_map(|baker| baker.used());
        in_cells.chain(self.object_layers.values().flat_map(|baker| baker.baked.tiles.iter().copied())).collect()
    }

    /// A layer without its objects. Looking for a property in the whole of it would go through every one of them.
    fn own_part(&mut self, layer: &Arc<Node>) -> Arc<Node> {
        if let Some((_, part)) = self.own_parts.get(&layer.id()).filter(|(whole, _)| Arc::ptr_eq(whole, layer)) {
            return part.clone();
        }
        let mut part = Node::clone(layer);
        part.children.retain(|child| child.tag() != "object");
        let part = Arc::new(part);
        self.own_parts.insert(layer.id(), (layer.clone(), part.clone()));
        part
    }

    /// The entities of all object layers, which are gathered again only when one of those has changed.
    fn entities_of(&mut self, layers: Vec<Arc<BakedObjects>>) -> Arc<Vec<Entity>> {
        if !layers.iter().map(Arc::as_ptr).eq(self.entity_layers.iter().map(Arc::as_ptr)) {
            let mut entities: Vec<_> = layers.iter().flat_map(|layer| &layer.entities).cloned().collect();
            let objects = layers.iter().flat_map(|layer| &layer.objects).map(|placed| &**placed);
            self.path_faults = entity::attach_paths(&mut entities, objects);
            entity::arrange(&mut entities);
            self.entities = Arc::new(entities);
            self.entity_layers = layers;
        }
        self.entities.clone()
    }
}

/// The layer's own id, unless it has none, as in old maps, or shares it with another.
fn role_layer_id(layer: &talus_document::Layer, level: &Level) -> u32 {
    let own = layer.node.unsigned("id").ok().flatten();
    own.filter(|id| level.roles.iter().all(|other| other.id != *id)).unwrap_or(u32::MAX - level.roles.len() as u32)
}
