//! An object layer becomes scenery, entities of the game's classes, and pieces of collision.

use super::entity::entity;
use super::pieces::{Cut, Pieces, cut, cut_pixels};
use super::placed::{Placed, corners, extent_of};
use super::tile_layer::filled_in_warning;
use super::{Context, rounded};
use crate::collision::{LayerCollision, LayerRules, Surface, spans_inside};
use crate::project::{SOLID, SPAWN};
use crate::{Problem, Project, Schema, Tiles};
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;
use talus_document::{Error, Fault, Kind, Layer, Node, NodeId, Object, ObjectShape, TilesetRef};
use talus_sim::{
    Angle, Entity, Gid, GidTable, Image, Images, LayerContent, Point, Prop, Rect, Size, SolidLayer, TileArt,
};

/// Of one solid object: the cells of a shape, or the pixels of a tile.
const MOST_CELLS: i64 = 1 << 22;
const MOST_PIXELS: i64 = 1 << 26;

#[derive(Clone)]
struct Template {
    path: PathBuf,
    root: Arc<Node>,
    object: Arc<Node>,
    tiles: Tiles,
}

/// One object, baked.
struct Item {
    placed: Arc<Placed>,
    art: Option<TileArt>,
    is_scenery: bool,
    entity: Option<Entity>,
    sprites: Vec<Arc<Image>>,
    cut: Cut,
    problems: Vec<Problem>,
}

#[derive(Default)]
pub(super) struct BakedObjects {
    pub(super) objects: Vec<Arc<Placed>>,
    /// The index of each in `objects`.
    pub(super) places: HashMap<NodeId, usize>,
    pub(super) spawn: Option<Arc<Placed>>,
    pub(super) solids: Vec<SolidLayer>,
    pub(super) entities: Vec<Entity>,
    pub(super) problems: Vec<Problem>,
    sprites: Images,
    all_props: Arc<Vec<Prop>>,
    scenery: Arc<Vec<Prop>>,
    art: Arc<GidTable<TileArt>>,
}

#[derive(Clone, Default)]
pub(super) struct ObjectLayerBaker {
    node: Option<Arc<Node>>,
    /// All else that the items depend on.
    setting: (LayerRules, [f64; 2], u64),
    schema: Option<Arc<Schema>>,
    templates: BTreeMap<PathBuf, Result<Template, Error>>,
    items: Arc<HashMap<NodeId, Arc<Item>>>,
    pub(super) baked: Arc<BakedObjects>,
}

fn load_template(
    project: &mut Project,
    path: &std::path::Path,
    older: &Tiles,
    problems: &mut Vec<Problem>,
) -> Result<Template, Error> {
    let root = project.files.document(path, Kind::Template)?.root().clone();
    let object = root.child("object").cloned().ok_or_else(|| Error::new(path, "the template has no object"))?;
    let reference = |node: &Arc<Node>| TilesetRef {
        first_gid: node.unsigned("firstgid").ok().flatten().unwrap_or(1),
        node: node.clone(),
    };
    let references: Vec<_> = root.child("tileset").map(reference).into_iter().collect();
    Ok(Template {
        tiles: Tiles::load(&mut project.files, path, &references, older, problems),
        path: path.into(),
        root,
        object,
    })
}

impl ObjectLayerBaker {
    pub(super) fn update(
        &mut self,
        context: &Context,
        project: &mut Project,
        layer: &Layer,
        is_sorted_by_y: bool,
        rules: LayerRules,
    ) {
        let setting = (rules, layer.look.offset, project.files.outside_revision);
        let is_stale = |(path, known): (&PathBuf, &Result<Template, Error>)| {
            known.as_ref().is_ok_and(|known| {
                load_template(project, path, &known.tiles, &mut Vec::new())
                    .is_ok_and(|now| !Arc::ptr_eq(&now.root, &known.root) || !now.tiles.is_same(&known.tiles))
            })
        };
        let has_stale_template = self.templates.iter().any(is_stale);
        if context.tiles_changed
            || setting != self.setting
            || has_stale_template
            || self.schema.as_ref().is_none_or(|schema| !Arc::ptr_eq(schema, &project.schema))
        {
            *self = Self { setting, schema: Some(project.schema.clone()), ..Self::default() };
        }
        if self.node.replace(layer.node.clone()).is_some_and(|known| Arc::ptr_eq(&known, &layer.node)) {
            return;
        }
        let known = std::mem::take(&mut self.items);
        let mut items = Vec::new();
        let mut problems = Vec::new();
        for node in layer.node.children_named("object") {
            if let Some(item) = known.get(&node.id()).filter(|item| Arc::ptr_eq(&item.placed.raw, node)) {
                items.push(item.clone());
                continue;
            }
            match self.item(context, project, node) {
                Ok(item) => items.push(Arc::new(item)),
                Err(fault) => problems.push(fault.in_file(context.path).into()),
            }
        }
        if is_sorted_by_y {
            items.sort_by(|a, b| a.placed.object.position[1].total_cmp(&b.placed.object.position[1]));
        }
        self.baked = Arc::new(self.assembled(&items, problems));
        self.items = Arc::new(items.into_iter().map(|item| (item.placed.id(), item)).collect());
    }

    fn assembled(&self, items: &[Arc<Item>], mut problems: Vec<Problem>) -> BakedObjects {
        let (mut pieces, mut numbers, mut art) = (Pieces::default(), HashMap::new(), GidTable::default());
        let (mut all_props, mut scenery) = (Vec::new(), Vec::new());
        for item in items {
            let Item { placed, art: own_art, is_scenery, cut, problems: own_problems, .. } = &**item;
            problems.extend(own_problems.iter().cloned());
            for (cell, collider) in cut {
                let piece = pieces.number(collider);
                pieces.add(*cell, piece);
            }
            if let Some(own_art) = own_art.as_ref().filter(|_| placed.object.visible) {
                // A template's tileset need not be in the map, so the layer numbers its tiles itself.
                let next = numbers.len() as u32 + 1;
                let number =
                    *numbers.entry(placed.tile.as_ref().map(|(sheet, id)| (Arc::as_ptr(sheet), *id))).or_insert(next);
                art.get_or_insert_with(number, || own_art.clone());
                let prop = Prop {
                    gid: Gid(number).flipped(placed.flip()),
                    quad: placed.quad(),
                    opacity: (placed.object.opacity * 255.0).round() as u8,
                };
                scenery.extend(is_scenery.then(|| prop.clone()));
                all_props.push(prop);
            }
        }
        BakedObjects {
            objects: items.iter().map(|item| item.placed.clone()).collect(),
            places: items.iter().map(|item| item.placed.id()).zip(0..).collect(),
            spawn: items
                .iter()
                .map(|item| &item.placed)
                .find(|placed| placed.class().eq_ignore_ascii_case(SPAWN))
                .cloned(),
            solids: pieces.solids(Point::ZERO, self.setting.0.plane).collect(),
            entities: items.iter().filter_map(|item| item.entity.clone()).collect(),
            problems,
            sprites: items.iter().flat_map(|item| &item.sprites).map(|image| (image.key(), image.clone())).collect(),
            all_props: Arc::new(all_props),
            scenery: Arc::new(scenery),
            art: Arc::new(art),
        }
    }

    fn item(&mut self, context: &Context, project: &mut Project, raw: &Arc<Node>) -> Result<Item, Fault> {
        let (cell, mut problems) = (context.map.cell, Vec::new());
        let template = raw.get("template").filter(|source| !source.is_empty()).and_then(|source| {
            let path = project.files.find(context.path, source, &mut problems);
            let template = self
                .templates
                .entry(path)
                .or_insert_with_key(|path| load_template(project, path, context.tiles, &mut problems));
            let failure = |error: &Error| {
                Problem::error(context.path, format!("the template \"{source}\" cannot be used: {}", error.cause))
                    .on(raw)
            };
            template.as_ref().map_err(|error| problems.push(failure(error))).ok()
        });
        let object =
            Object::read(&template.map_or(raw.clone(), |template| Arc::new(raw.filled_from(&template.object))))?;
        let tiles = template.filter(|_| raw.get("gid").is_none()).map_or(context.tiles, |template| &template.tiles);
        let gid = if let ObjectShape::Tile(gid) = object.shape { Some(gid) } else { None };
        let tile = gid.and_then(|gid| tiles.find(gid.tile())).map(|(sheet, id)| (sheet.clone(), id));
        let stray = gid
            .filter(|gid| tiles.lacks(gid.tile()))
            .map(|gid| format!("this object uses tile number {}, which no tileset has", gid.tile()));
        problems.extend(stray.map(|message| Problem::error(context.path, message).on(raw)));
        let art = gid.map(|gid| tiles.art(gid.tile(), cell));
        let mut placed = Placed::new(
            raw.clone(),
            template.map(|template| template.object.clone()),
            object,
            tile,
            self.setting.1,
            cell,
        );

        let (schema, files) = (&project.schema, &mut project.files);
        placed.alias = schema.alias(placed.written_class()).map(|(_, alias)| alias.class().into());
        let class = schema.catalogue.classes.iter().find(|class| class.name.eq_ignore_ascii_case(placed.class()));
        let mut sprites = Vec::new();
        // A path starts from the file that it is written in.
        let mut sprite = |property: &str, source: &str| {
            let from_template =
                template.filter(|template| template.object.property(property).is_some()).map(|template| &template.path);
            let from_tile = placed
                .tile
                .as_ref()
                .filter(|_| placed.tile_node().is_some_and(|tile| tile.property(property).is_some()));
            let inherited = from_template
                .or(from_tile.map(|(sheet, _)| &sheet.key.file))
                .filter(|_| raw.property(property).is_none());
            let path = files.find(inherited.map_or(context.path, |path| path), source, &mut problems);
            let frames =
                files.frames(&path, None).map_err(|error| format!("`{property}` is \"{source}\": {}", error.cause))?;
            sprites.push(frames.image.clone());
            Ok(frames.main_loop())
        };
        let entity = class.map(|class| entity(&placed, class, schema, art.clone().zip(gid), &mut sprite));
        let is_scenery = class.is_none() && !placed.class().eq_ignore_ascii_case(SPAWN);
        let mut report = |fault: Fault| {
            problems.push(Problem::from(fault.in_file(context.path)).on(raw).at(placed.area().centre(), cell))
        };
        let entity = entity.and_then(|entity| entity.map_err(&mut report).ok());
        let cut = if is_scenery {
            collision(&placed, &self.setting.0, cell).map_err(&mut report).unwrap_or_default()
        } else {
            Vec::new()
        };
        let shaped = placed.tile.as_ref().filter(|_| !cut.is_empty());
        problems.extend(
            shaped.and_then(|(sheet, id)| filled_in_warning(sheet, *id, &*sheet.shape_under(*id, &self.setting.0)?)),
        );
        Ok(Item { placed: Arc::new(placed), art, is_scenery, entity, sprites, cut, problems })
    }

    /// Those that are in none of the map's tilesets.
    pub(super) fn images(&self) -> impl Iterator<Item = &Arc<Image>> {
        let sheets = self.templates.values().flatten().flat_map(|template| template.tiles.sheets());
        sheets.flat_map(|sheet| sheet.images()).chain(self.baked.sprites.values())
    }

    pub(super) fn content(&self, with_entities: bool) -> LayerContent {
        let props = if with_entities { &self.baked.all_props } else { &self.baked.scenery };
        LayerContent::Props { props: props.clone(), art: self.baked.art.clone() }
    }
}

fn collision(placed: &Placed, rules: &LayerRules, cell: Size) -> Result<Cut, Fault> {
    let is_solid = placed.class().eq_ignore_ascii_case(SOLID) && rules.collision != LayerCollision::None;
    let rules = &LayerRules {
        collision: if is_solid && rules.collision == LayerCollision::Shapes {
            LayerCollision::ShapesOrFull
        } else {
            rules.collision
        },
        ..rules.clone()
    };
    let pixels_around = |points: &[[f64; 2]]| {
        let [low, high] = extent_of(points.iter().copied()).map(rounded);
        Rect::spanning(low, high).grown(1)
    };
    let Some((sheet, id)) = &placed.tile else {
        let is_layer_solid = matches!(rules.collision, LayerCollision::Full | LayerCollision::ShapesOrFull);
        if !(is_solid || is_layer_solid) || !placed.object.encloses_area() {
            return Ok(Vec::new());
        }
        let area = pixels_around(&placed.outline);
        if cell.cells_under(area).area() > MOST_CELLS {
            return Err(Fault::new("this solid object is too large; the limit is 4,194,304 cells"));
        }
        return Ok(cut(area, cell, Surface::read(&placed.object.node, Surface::default())?, |y| {
            spans_inside(&placed.outline, y)
        }));
    };
    let Some(shape) = sheet.shape_under(*id, rules) else { return Ok(Vec::new()) };
    let (picture @ [left, top, width, height], flip, size) =
        (placed.picture_box(), placed.flip(), shape.heightmaps.size());
    let area = pixels_around(&corners(picture).map(|corner| placed.to_map(corner)));
    if area.area() > MOST_PIXELS {
        return Err(Fault::new("this solid tile object is too large; the limit is 67,108,864 pixels"));
    }
    let mut surface = Surface::read(&placed.object.node, sheet.surface(*id))?;
    surface.angle = surface.angle.map(|angle| {
        angle.flipped(flip) - Angle::from_quarter_degrees((placed.object.rotation % 360.0 * 4.0).round() as i32)
    });
    // The mapping is affine, so three points give it.
    let shown = flip.size(size);
    let [origin, right, lower] = [(0, 0), (1, 0), (0, 1)].map(|(x, y)| {
        let [x, y] = placed.to_local([f64::from(area.x + x) + 0.5, f64::from(area.y + y) + 0.5]);
        [(x - left) / width * f64::from(shown.width), (y - top) / height * f64::from(shown.height)]
    });
    Ok(cut_pixels(area, cell, surface, |at| {
        let [x, y] = [0, 1].map(|axis| {
            origin[axis]
                + (right[axis] - origin[axis]) * f64::from(at.x - area.x)
                + (lower[axis] - origin[axis]) * f64::from(at.y - area.y)
        });
        let pixel = Point::new((x + 1e-7).floor() as i32, (y + 1e-7).floor() as i32);
        x.is_finite()
            && y.is_finite()
            && Rect::of_size(shown).contains(pixel)
            && shape.heightmaps.contains(flip.source_pixel(pixel, shown))
    }))
}
