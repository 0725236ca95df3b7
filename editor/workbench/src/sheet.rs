//! A tileset with its images: each tile's picture and shape.

use crate::collision::{
    Figure, Heightmaps, LayerCollision, LayerRules, Mask, Silhouette, Solidity, Surface, Tracing, line_thickness,
};
use crate::files::{Versions, placeholder};
use crate::properties::table::COLLISION_IMAGE;
use crate::tile_rules::{Outline, TileReader, TileRules};
use crate::{Edit, Files, NodeKey, Problem, Schema, Scope};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use talus_document::{Error, ImageRef, ImageSource, Kind, MAX_CELL_PIXELS, Node, Tileset};
use talus_sim::{Angle, Image, Point, Rect, Shape, Size, TileArt};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TileKey {
    pub tileset: NodeKey,
    pub id: u32,
}

impl Edit {
    pub fn change_tile(&mut self, key: &TileKey, change: impl FnOnce(&mut Node)) {
        if let Some(tileset) = self.node(&key.tileset) {
            tileset.change_tile(key.id, change);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShapeSource {
    Heightmaps,
    CollisionImage,
    TiledShapes,
    Art,
    /// The art, tidied into ground.
    Silhouette,
    Full,
}

#[derive(Debug, PartialEq, Eq)]
pub struct TileShape {
    pub heightmaps: Heightmaps,
    pub source: ShapeSource,
    /// Pixels that the source leaves open and heightmaps cannot.
    pub(crate) filled_in: usize,
    /// For a tile that is small enough to be a cell.
    pub(crate) as_cell: Option<Arc<Shape>>,
}

impl TileShape {
    fn of(mask: &Mask, source: ShapeSource) -> Self {
        let heightmaps = Heightmaps::of(mask);
        let size = mask.size();
        let as_cell =
            (size.width.max(size.height) <= MAX_CELL_PIXELS).then(|| Arc::new(Shape::from_fn(size, |at| mask.get(at))));
        // A silhouette is only a guess at the art, so holes that are filled in are no loss.
        let filled_in = if source == ShapeSource::Silhouette { 0 } else { heightmaps.to_mask().difference(mask) };
        Self { filled_in, heightmaps, source, as_cell }
    }

    pub(crate) fn full(size: Size) -> Self {
        Self::of(&Mask::from_fn(size, |_| true), ShapeSource::Full)
    }
}

/// Which of a tile's Tiled shapes count: those of the `wanted` solidity, where one that has none has the `default`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Part {
    wanted: Solidity,
    default: Solidity,
}

type Shapes = HashMap<(u32, ShapeSource, Option<Part>), Option<Arc<TileShape>>>;

pub struct Sheet {
    pub key: NodeKey,
    pub tileset: Tileset,
    pub problems: Vec<Problem>,
    image: Option<Arc<Image>>,
    collision_image: Option<Arc<Image>>,
    /// Of a collection.
    tile_images: BTreeMap<u32, Arc<Image>>,
    rules: BTreeMap<u32, TileRules>,
    schema: Arc<Schema>,
    /// The templates that tiles' shapes are instances of.
    templates: Versions,
    outside_revision: u64,
    /// Shapes are made when they are first used, and outlive edits to other tiles.
    shapes: Mutex<Shapes>,
}

/// A failure becomes a problem on the line of `owner`.
pub(crate) fn load_image(
    files: &mut Files,
    file: &Path,
    owner: &Node,
    image: &ImageRef,
    problems: &mut Vec<Problem>,
) -> Option<Arc<Image>> {
    let owner = owner.child("image").map_or(owner, |image| image);
    let known = problems.len();
    let unusable =
        |cause: &str| Problem::error(file, format!("the image \"{}\" cannot be used: {cause}", image.name()));
    let loaded = match &image.source {
        ImageSource::File(source) => {
            let path = files.find(file, source, problems);
            files.image(&path, image.color_key).map_err(|error| unusable(&error.cause).wanting(&path))
        }
        ImageSource::Embedded(data) => files.embedded_image(data, image.color_key).map_err(|cause| unusable(&cause)),
    };
    let loaded = loaded.map_err(|problem| problems.push(problem)).ok();
    for problem in &mut problems[known..] {
        problem.line = owner.line();
    }
    loaded
}

impl Sheet {
    pub(crate) fn of_file(
        files: &mut Files,
        schema: &Arc<Schema>,
        path: &Path,
        older: Option<&Arc<Self>>,
    ) -> Result<Arc<Self>, Error> {
        let document = files.document(path, Kind::Tileset)?;
        Self::of_node(files, schema, path, document.root(), older)
    }

    /// The tileset that Tiled has built in for rule maps.
    pub(crate) fn special(
        files: &mut Files,
        schema: &Arc<Schema>,
        older: Option<&Arc<Self>>,
    ) -> Result<Arc<Self>, Error> {
        Self::of_node(
            files,
            schema,
            Path::new(crate::automap::SPECIAL_TILESET),
            &crate::automap::special_tileset(),
            older,
        )
    }

    /// `older` is an earlier version, which is reused as far as it still holds.
    pub(crate) fn of_node(
        files: &mut Files,
        schema: &Arc<Schema>,
        file: &Path,
        node: &Arc<Node>,
        older: Option<&Arc<Self>>,
    ) -> Result<Arc<Self>, Error> {
        let older =
            older.filter(|older| older.outside_revision == files.outside_revision && older.has_its_templates(files));
        if let Some(older) =
            older.filter(|older| Arc::ptr_eq(&older.tileset.node, node) && Arc::ptr_eq(&older.schema, schema))
        {
            return Ok(older.clone());
        }
        let mut sheet = Self {
            key: NodeKey { file: file.into(), node: node.id() },
            tileset: Tileset::read(node).map_err(|fault| fault.in_file(file))?,
            problems: Vec::new(),
            image: None,
            collision_image: None,
            tile_images: BTreeMap::new(),
            rules: BTreeMap::new(),
            schema: schema.clone(),
            templates: Versions::new(),
            outside_revision: files.outside_revision,
            shapes: Mutex::default(),
        };
        sheet.load_images(files);
        sheet.read_rules(files);
        sheet.check_images();
        if let Some(older) = older.filter(|older| older.collision_image == sheet.collision_image) {
            sheet.shapes = Mutex::new(older.shapes_that_hold_in(&sheet));
        }
        Ok(Arc::new(sheet))
    }

    fn has_its_templates(&self, files: &mut Files) -> bool {
        self.templates.iter().all(|(path, known)| files.get(path).is_ok_and(|now| now.is_same_version(known)))
    }

    fn shapes_that_hold_in(&self, newer: &Self) -> Shapes {
        let node_of = |sheet: &Self, id| sheet.tileset.tiles.get(&id).map(|tile| Arc::as_ptr(&tile.node));
        let place_of = |sheet: &Self, id| sheet.picture(id).map(|(image, source)| image.part(source));
        let has_same_classes = Arc::ptr_eq(&self.schema.types, &newer.schema.types);
        let mut shapes = self.shapes.lock().unwrap_or_else(PoisonError::into_inner).clone();
        shapes.retain(|(id, ..), _| {
            has_same_classes
                && node_of(self, *id) == node_of(newer, *id)
                && place_of(self, *id) == place_of(newer, *id)
                && self.size_of(*id) == newer.size_of(*id)
        });
        shapes
    }

    fn load_images(&mut self, files: &mut Files) {
        let file = &self.key.file;
        let node = &self.tileset.node;
        if let Some(image) = &self.tileset.image {
            self.image = load_image(files, file, node, image, &mut self.problems);
        }
        for (id, tile) in &self.tileset.tiles {
            let Some(image) = &tile.image else { continue };
            let mut problems = Vec::new();
            self.tile_images
                .extend(load_image(files, file, &tile.node, image, &mut problems).map(|image| (*id, image)));
            let key = self.key_of(*id);
            self.problems.extend(problems.into_iter().map(|problem| problem.about(key.clone())));
        }
        let named = Scope::of_node(&self.schema, node, file).get(COLLISION_IMAGE.name);
        if let Some(named) = named.filter(|named| !named.text.is_empty()) {
            let image = ImageRef { source: ImageSource::File(named.text), color_key: None, size: None };
            self.collision_image = load_image(files, named.file, named.property.0, &image, &mut self.problems);
        }
    }

    fn read_rules(&mut self, files: &mut Files) {
        let Self { schema, tileset, key, .. } = &*self;
        let ids: BTreeSet<_> = tileset.tiles.keys().copied().chain(schema.ruled_ids(tileset)).collect();
        let mut reader = TileReader { files, schema, tileset, file: &key.file, templates: Versions::new() };
        let read: Vec<_> = ids.into_iter().map(|id| (id, reader.read(id, self.size_of(id)))).collect();
        self.templates = reader.templates;
        for (id, rules) in read {
            match rules {
                Ok(rules) => _ = self.rules.insert(id, rules),
                Err(error) => {
                    let message = format!("tile {id}: {}", error.cause);
                    self.problems.push(Problem { message, ..Problem::from(error).about(self.key_of(id)) });
                }
            }
        }
    }

    fn check_images(&mut self) {
        let file = &self.key.file;
        let node = &self.tileset.node;
        if let Some((art, shapes)) = self
            .image
            .as_ref()
            .zip(self.collision_image.as_ref())
            .map(|(art, shapes)| (art.size(), shapes.size()))
            .filter(|(art, shapes)| art != shapes)
        {
            let message = format!(
                "the collision image is {}x{} px, but the tileset's is {}x{}",
                shapes.width, shapes.height, art.width, art.height
            );
            self.problems.push(Problem::error(file, message).on(node));
        }
        if let Some(old) = self.old_columns() {
            let message = format!(
                "the image of \"{}\" now has {} columns, not {old}, so its tiles have other numbers; the editor can renumber them",
                self.tileset.name(),
                self.columns()
            );
            self.problems.push(Problem::warning(file, message).on(node));
        }
    }

    /// The columns that the file was saved with, if the image now has another count.
    pub fn old_columns(&self) -> Option<u32> {
        let declared = self.tileset.image.as_ref()?.size.map(|size| self.tileset.grid_in(size).0);
        let old = self.tileset.node.unsigned("columns").ok().flatten().filter(|columns| *columns > 0).or(declared)?;
        (self.image.is_some() && old > 0 && self.columns() > 0 && old != self.columns()).then_some(old)
    }

    pub fn key_of(&self, id: u32) -> TileKey {
        TileKey { tileset: self.key.clone(), id }
    }

    /// Of the image, or as the file remembers it when the image is missing.
    pub(crate) fn image_size(&self) -> Option<Size> {
        self.image.as_ref().map(|image| image.size()).or(self.tileset.image.as_ref()?.size)
    }

    /// 0 for a collection.
    pub fn columns(&self) -> u32 {
        self.image_size().map_or(0, |size| self.tileset.grid_in(size).0)
    }

    /// Above every tile's id.
    pub fn id_limit(&self) -> u32 {
        match self.image_size().map(|size| self.tileset.grid_in(size)) {
            Some((columns, rows)) => columns * rows,
            None => self.tileset.tiles.keys().next_back().map_or(0, |last| last + 1),
        }
    }

    pub fn ids(&self) -> Box<dyn Iterator<Item = u32> + '_> {
        if self.image_size().is_some() {
            Box::new(0..self.id_limit())
        } else {
            Box::new(self.tileset.tiles.keys().copied())
        }
    }

    pub fn picture(&self, id: u32) -> Option<(Arc<Image>, Rect)> {
        match self.tile_images.get(&id) {
            Some(image) => {
                Some((image.clone(), self.tileset.tiles.get(&id)?.part.unwrap_or(Rect::of_size(image.size()))))
            }
            None => {
                self.image.clone().and_then(|image| Some((image.clone(), self.tileset.place_in(image.size(), id)?)))
            }
        }
    }

    pub fn collision_picture(&self, id: u32) -> Option<(Arc<Image>, Rect)> {
        Some((self.collision_image.clone()?, self.tileset.place_in(self.image_size()?, id)?))
    }

    /// Known also for most tiles whose image is missing.
    pub fn size_of(&self, id: u32) -> Option<Size> {
        let declared = || match &self.tileset.image {
            Some(_) => (self.image_size().is_none() || id < self.id_limit()).then_some(self.tileset.tile_size),
            None => {
                self.tileset.tiles.get(&id).and_then(|tile| tile.part.map(Rect::size).or(tile.image.as_ref()?.size))
            }
        };
        self.picture(id).map(|(_, source)| source.size()).or_else(declared)
    }

    pub fn images(&self) -> impl Iterator<Item = &Arc<Image>> {
        self.image.iter().chain(self.tile_images.values())
    }

    /// How the tile is drawn in a map with cells of size `cell`.
    pub fn art(&self, id: u32, cell: Size) -> TileArt {
        let picture = |id| self.picture(id).map_or_else(|| placeholder().whole(), |(image, source)| image.part(source));
        let animation = self.tileset.tiles.get(&id).map_or(&[][..], |tile| &tile.animation);
        let mut frames: Vec<_> = animation
            .iter()
            .scan(0_u32, |end, (id, millis)| {
                *end = end.saturating_add(*millis);
                Some((picture(*id), *end))
            })
            .collect();
        if frames.is_empty() {
            frames.push((picture(id), 0));
        }
        let own = self.size_of(id).unwrap_or(cell);
        let room = if self.tileset.fills_cell { cell } else { own };
        let [x, y, width, height] =
            self.fitted(own, [room.width.into(), room.height.into()]).map(|value| value.round() as i32);
        TileArt {
            frames,
            size: Size::new(width.max(1), height.max(1)),
            offset: Point::new(x, y + height - room.height),
            inset: Point::new((room.width - width) / 2, (room.height - height) / 2),
        }
    }

    /// Where a tile of size `own` is drawn in a box of size `room`: left, top, width and height.
    pub(crate) fn fitted(&self, own: Size, room: [f64; 2]) -> [f64; 4] {
        let mut scale = [room[0] / f64::from(own.width), room[1] / f64::from(own.height)];
        if self.tileset.keeps_aspect {
            scale = [scale[0].min(scale[1]); 2];
        }
        let width = f64::from(own.width) * scale[0];
        let height = f64::from(own.height) * scale[1];
        let offset = self.tileset.offset;
        [
            (room[0] - width) / 2.0 + f64::from(offset.x) * scale[0],
            (room[1] - height) / 2.0 + f64::from(offset.y) * scale[1],
            width,
            height,
        ]
    }

    pub(crate) fn rules_of(&self, id: u32) -> Option<&TileRules> {
        self.rules.get(&id)
    }

    /// Its own, whatever its layer's is.
    pub fn solidity(&self, id: u32) -> Solidity {
        self.rules_of(id).and_then(|rules| rules.solidity).unwrap_or_default()
    }

    /// The angle that replaces the derived one.
    pub fn angle(&self, id: u32) -> Option<Angle> {
        self.rules_of(id)?.angle
    }

    pub fn scope_of(&self, id: u32) -> Scope<'_> {
        Scope::of_tile(&self.schema, &self.tileset, id, &self.key.file)
    }

    pub(crate) fn silhouette(&self, id: u32) -> Silhouette {
        self.picture(id).map_or(Silhouette::Blank, |(image, source)| Silhouette::of(&image, source))
    }

    fn shape_from(&self, id: u32, source: ShapeSource, part: Option<Part>) -> Option<Arc<TileShape>> {
        let mut shapes = self.shapes.lock().unwrap_or_else(PoisonError::into_inner);
        shapes.entry((id, source, part)).or_insert_with(|| self.make_shape(id, source, part).map(Arc::new)).clone()
    }

    fn make_shape(&self, id: u32, source: ShapeSource, part: Option<Part>) -> Option<TileShape> {
        let size = self.size_of(id)?;
        let traced =
            |picture: Option<(Arc<Image>, Rect)>| picture.map(|(image, source)| Tracing::EXACT.mask(&image, source));
        let mask = match source {
            ShapeSource::Heightmaps => self.rules_of(id)?.heightmaps.as_ref()?.to_mask(),
            ShapeSource::CollisionImage => traced(self.collision_picture(id)).filter(|mask| !mask.is_empty())?,
            ShapeSource::Art => traced(self.picture(id))?,
            ShapeSource::Silhouette => self.picture(id).and_then(|(image, source)| Silhouette::mask(&image, source))?,
            ShapeSource::Full => return Some(TileShape::full(size)),
            ShapeSource::TiledShapes => {
                let counts = |outline: &&Outline| {
                    part.is_none_or(|part| outline.solidity.unwrap_or(part.default) == part.wanted)
                };
                mask_of(self.rules_of(id)?.outlines.iter().filter(counts), size)?
            }
        };
        Some(TileShape::of(&mask, source))
    }

    /// Its heightmaps, else its part of the collision image, else its Tiled shapes.
    pub fn own_shape(&self, id: u32) -> Option<Arc<TileShape>> {
        [ShapeSource::Heightmaps, ShapeSource::CollisionImage, ShapeSource::TiledShapes]
            .into_iter()
            .find_map(|source| self.shape_from(id, source, None))
    }

    pub(crate) fn full_shape(&self, id: u32) -> Option<Arc<TileShape>> {
        self.shape_from(id, ShapeSource::Full, None)
    }

    /// Whether the tile has `property` set.
    pub(crate) fn is_marked(&self, id: u32, property: Option<&str>) -> bool {
        property.and_then(|name| self.scope_of(id).get(name)).is_some_and(|found| found.property.is_true())
    }

    /// How the tile collides in a layer. A rule for the tile comes first, unless the layer does not collide at all.
    pub(crate) fn collision_under(&self, id: u32, rules: &LayerRules) -> LayerCollision {
        let own = self.rules_of(id).and_then(|own| own.collision);
        own.filter(|_| rules.collision != LayerCollision::None).unwrap_or(rules.collision)
    }

    /// The shape that the tile has in a layer, whatever its solidity.
    pub(crate) fn shape_under(&self, id: u32, rules: &LayerRules) -> Option<Arc<TileShape>> {
        match self.collision_under(id, rules) {
            LayerCollision::None => None,
            LayerCollision::Art => self.shape_from(id, ShapeSource::Art, None),
            LayerCollision::Full => self.full_shape(id),
            LayerCollision::Shapes if !self.is_marked(id, rules.solid_property.as_deref()) => self.own_shape(id),
            LayerCollision::Shapes | LayerCollision::ShapesOrFull => self.own_shape(id).or_else(|| self.full_shape(id)),
            LayerCollision::ShapesOrArt => {
                self.own_shape(id).or_else(|| self.shape_from(id, ShapeSource::Silhouette, None))
            }
        }
    }

    /// How the tile's shape collides in a layer, unless its Tiled shapes say otherwise.
    pub(crate) fn surface_under(&self, id: u32, rules: &LayerRules) -> Surface {
        let solidity = self.rules_of(id).and_then(|own| own.solidity).unwrap_or(rules.solidity);
        Surface { solidity, angle: self.angle(id) }
    }

    /// What collides of the tile in a layer: one shape with this `surface`, or a solid one and a one-way one if its Tiled
    /// shapes say so.
    pub(crate) fn parts_under(&self, id: u32, rules: &LayerRules, surface: Surface) -> Vec<(Arc<TileShape>, Surface)> {
        let Some(whole) = self.shape_under(id, rules) else { return Vec::new() };
        let outlines =
            self.rules_of(id).filter(|_| whole.source == ShapeSource::TiledShapes).map_or(&[][..], |own| &own.outlines);
        if outlines.iter().all(|outline| outline.solidity.is_none()) {
            return if surface.solidity == Solidity::None { Vec::new() } else { vec![(whole, surface)] };
        }
        let part_that_is = |wanted| {
            let shape =
                self.shape_from(id, ShapeSource::TiledShapes, Some(Part { wanted, default: surface.solidity }))?;
            Some((shape, Surface { solidity: wanted, ..surface }))
        };
        [Solidity::Solid, Solidity::OneWay].into_iter().filter_map(part_that_is).collect()
    }
}

/// `None` if the outlines cover no pixel of the tile.
fn mask_of<'a>(outlines: impl Iterator<Item = &'a Outline>, size: Size) -> Option<Mask> {
    let mut mask = None;
    for Outline { object, .. } in outlines {
        let points: Vec<_> = object.local_outline().into_iter().map(|point| object.to_layer(point)).collect();
        let figure = Figure::of(object, &points, line_thickness(size.height));
        for y in 0..size.height {
            for x in figure.spans(y).into_iter().flat_map(|span| span.start.max(0)..span.end.min(size.width)) {
                mask.get_or_insert_with(|| Mask::from_fn(size, |_| false)).set(Point::new(x, y), true);
            }
        }
    }
    mask
}
