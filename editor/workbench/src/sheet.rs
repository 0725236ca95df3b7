//! A tileset with its images: each tile's picture and shape.

use crate::collision::{Heightmaps, LayerCollision, LayerRules, Mask, Solidity, Surface, Tracing, spans_inside};
use crate::files::placeholder;
use crate::{Edit, Files, NodeKey, Problem};
use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use talus_document::{Error, ImageRef, Kind, MAX_CELL_PIXELS, Node, Property, Tileset};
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
        let (heightmaps, size) = (Heightmaps::of(mask), mask.size());
        let as_cell =
            (size.width.max(size.height) <= MAX_CELL_PIXELS).then(|| Arc::new(Shape::from_fn(size, |at| mask.get(at))));
        Self { filled_in: heightmaps.to_mask().difference(mask), heightmaps, source, as_cell }
    }

    pub(crate) fn full(size: Size) -> Self {
        Self::of(&Mask::from_fn(size, |_| true), ShapeSource::Full)
    }
}

type Shapes = HashMap<(u32, ShapeSource), Option<Arc<TileShape>>>;

pub struct Sheet {
    pub key: NodeKey,
    pub tileset: Tileset,
    pub problems: Vec<Problem>,
    image: Option<Arc<Image>>,
    collision_image: Option<Arc<Image>>,
    /// Of a collection.
    tile_images: BTreeMap<u32, Arc<Image>>,
    surfaces: BTreeMap<u32, (Surface, Option<Heightmaps>)>,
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
    let (owner, known) = (owner.child("image").map_or(owner, |image| image), problems.len());
    let path = files.find(file, &image.source, problems);
    let loaded = files.image(&path, image.color_key);
    problems.extend(
        loaded.as_ref().err().map(|error| {
            Problem::error(file, format!("the image \"{}\" cannot be used: {}", image.source, error.cause))
        }),
    );
    problems[known..].iter_mut().for_each(|problem| problem.line = owner.line());
    loaded.ok()
}

impl Sheet {
    pub(crate) fn of_file(files: &mut Files, path: &Path, older: Option<&Arc<Self>>) -> Result<Arc<Self>, Error> {
        let document = files.document(path, Kind::Tileset)?;
        Self::of_node(files, path, document.root(), older)
    }

    /// `older` is an earlier version, which is reused as far as it still holds.
    pub(crate) fn of_node(
        files: &mut Files,
        file: &Path,
        node: &Arc<Node>,
        older: Option<&Arc<Self>>,
    ) -> Result<Arc<Self>, Error> {
        let older = older.filter(|older| older.outside_revision == files.outside_revision);
        if let Some(older) = older.filter(|older| Arc::ptr_eq(&older.tileset.node, node)) {
            return Ok(older.clone());
        }
        let (tileset, mut problems) = (Tileset::read(node).map_err(|fault| fault.in_file(file))?, Vec::new());
        let mut load = |owner: &Node, image: Option<&ImageRef>| load_image(files, file, owner, image?, &mut problems);
        let image = load(node, tileset.image.as_ref());
        let tile_images =
            tileset.tiles.iter().filter_map(|(id, tile)| Some((*id, load(&tile.node, tile.image.as_ref())?))).collect();
        let collision_image = node.property("collision_image").filter(|property| !property.value().is_empty());
        let collision_image = collision_image.and_then(|property| {
            load(property.0, Some(&ImageRef { source: property.value().into(), color_key: None, size: None }))
        });
        let (key, outside_revision) = (NodeKey { file: file.into(), node: node.id() }, files.outside_revision);
        let mut sheet = Self {
            key,
            tileset,
            problems,
            image,
            collision_image,
            tile_images,
            surfaces: BTreeMap::new(),
            outside_revision,
            shapes: Mutex::default(),
        };
        sheet.read_surfaces();
        sheet.check_images();
        if let Some(older) = older.filter(|older| older.collision_image == sheet.collision_image) {
            let node_of = |sheet: &Self, id| sheet.tileset.tiles.get(&id).map(|tile| Arc::as_ptr(&tile.node));
            let place_of = |sheet: &Self, id| sheet.picture(id).map(|(image, source)| image.part(source));
            let mut shapes = older.shapes.lock().unwrap_or_else(PoisonError::into_inner).clone();
            shapes.retain(|(id, _), _| {
                node_of(older, *id) == node_of(&sheet, *id)
                    && place_of(older, *id) == place_of(&sheet, *id)
                    && older.size_of(*id) == sheet.size_of(*id)
            });
            sheet.shapes = Mutex::new(shapes);
        }
        Ok(Arc::new(sheet))
    }

    fn read_surfaces(&mut self) {
        for (id, tile) in &self.tileset.tiles {
            let heightmaps = self.size_of(*id).map_or(Ok(None), |size| Heightmaps::read(&tile.node, size));
            match heightmaps.and_then(|heightmaps| Ok((Surface::read(&tile.node, Surface::default())?, heightmaps))) {
                Ok(surface) => _ = self.surfaces.insert(*id, surface),
                Err(fault) => {
                    let problem = Problem::error(&self.key.file, format!("tile {id}: {}", fault.cause));
                    self.problems.push(Problem { line: fault.line, ..problem.about(self.key_of(*id)) });
                }
            }
        }
    }

    fn check_images(&mut self) {
        let (file, node) = (&self.key.file, &self.tileset.node);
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
        }
    }

    /// Where a tile of size `own` is drawn in a box of size `room`: left, top, width and height.
    pub(crate) fn fitted(&self, own: Size, room: [f64; 2]) -> [f64; 4] {
        let mut scale = [room[0] / f64::from(own.width), room[1] / f64::from(own.height)];
        if self.tileset.keeps_aspect {
            scale = [scale[0].min(scale[1]); 2];
        }
        let (width, height, offset) =
            (f64::from(own.width) * scale[0], f64::from(own.height) * scale[1], self.tileset.offset);
        [
            (room[0] - width) / 2.0 + f64::from(offset.x) * scale[0],
            (room[1] - height) / 2.0 + f64::from(offset.y) * scale[1],
            width,
            height,
        ]
    }

    pub(crate) fn surface(&self, id: u32) -> Surface {
        self.surfaces.get(&id).map(|(surface, _)| *surface).unwrap_or_default()
    }

    pub fn solidity(&self, id: u32) -> Solidity {
        self.surface(id).solidity
    }

    /// The angle that replaces the derived one.
    pub fn angle(&self, id: u32) -> Option<Angle> {
        self.surface(id).angle
    }

    fn shape_from(&self, id: u32, source: ShapeSource) -> Option<Arc<TileShape>> {
        let mut shapes = self.shapes.lock().unwrap_or_else(PoisonError::into_inner);
        shapes.entry((id, source)).or_insert_with(|| self.make_shape(id, source).map(Arc::new)).clone()
    }

    fn make_shape(&self, id: u32, source: ShapeSource) -> Option<TileShape> {
        let size = self.size_of(id)?;
        let traced =
            |picture: Option<(Arc<Image>, Rect)>| picture.map(|(image, source)| Tracing::EXACT.mask(&image, source));
        let mask = match source {
            ShapeSource::Heightmaps => self.surfaces.get(&id)?.1.as_ref()?.to_mask(),
            ShapeSource::CollisionImage => traced(self.collision_picture(id)).filter(|mask| !mask.is_empty())?,
            ShapeSource::Art => traced(self.picture(id))?,
            ShapeSource::Full => return Some(TileShape::full(size)),
            ShapeSource::TiledShapes => {
                let shapes = &self.tileset.tiles.get(&id).filter(|tile| !tile.shapes.is_empty())?.shapes;
                let mut mask = Mask::from_fn(size, |_| false);
                for shape in shapes.iter().filter(|shape| shape.encloses_area()) {
                    let polygon: Vec<_> =
                        shape.local_outline().into_iter().map(|point| shape.to_layer(point)).collect();
                    for (y, span) in
                        (0..size.height).flat_map(|y| spans_inside(&polygon, y).into_iter().map(move |span| (y, span)))
                    {
                        (span.start.max(0)..span.end.min(size.width)).for_each(|x| mask.set(Point::new(x, y), true));
                    }
                }
                Some(mask).filter(|mask| !mask.is_empty())?
            }
        };
        Some(TileShape::of(&mask, source))
    }

    /// Its heightmaps, else its part of the collision image, else its Tiled shapes.
    pub fn own_shape(&self, id: u32) -> Option<Arc<TileShape>> {
        [ShapeSource::Heightmaps, ShapeSource::CollisionImage, ShapeSource::TiledShapes]
            .into_iter()
            .find_map(|source| self.shape_from(id, source))
    }

    pub(crate) fn full_shape(&self, id: u32) -> Option<Arc<TileShape>> {
        self.shape_from(id, ShapeSource::Full)
    }

    /// Whether the tile has `property` set.
    pub(crate) fn is_marked(&self, id: u32, property: Option<&str>) -> bool {
        property.and_then(|name| self.tileset.tiles.get(&id)?.node.property(name)).is_some_and(Property::is_true)
    }

    /// The shape that the tile has in a layer, whatever its solidity.
    pub(crate) fn shape_under(&self, id: u32, rules: &LayerRules) -> Option<Arc<TileShape>> {
        match rules.collision {
            LayerCollision::None => None,
            LayerCollision::Art => self.shape_from(id, ShapeSource::Art),
            LayerCollision::Full => self.full_shape(id),
            LayerCollision::Shapes if !self.is_marked(id, rules.solid_property.as_deref()) => self.own_shape(id),
            LayerCollision::Shapes | LayerCollision::ShapesOrFull => self.own_shape(id).or_else(|| self.full_shape(id)),
        }
    }
}
