//! An object layer becomes scenery, entities of the game's classes, and pieces of collision.

use super::entity::entity;
use super::object_collision::collision;
use super::pieces::{Cut, Pieces};
use super::placed::{Placed, TemplateObject};
use super::tile_layer::filled_in_warning;
use super::{Context, text};
use crate::Frames;
use crate::collision::LayerRules;
use crate::properties::SPAWN;
use crate::{Problem, Project, Schema, Scope, Tiles};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::Arc;
use talus_document::{Error, Fault, Kind, Layer, Node, NodeId, Object, ObjectShape, TilesetRef};
use talus_sim::Size;
use talus_sim::{Entity, Gid, GidTable, Image, Images, LayerContent, Point, Prop, Quad, Rect, SolidLayer, TileArt};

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
    /// Its tile or its text, and where that is drawn.
    art: Option<(TileArt, Quad)>,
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
    /// The numbers of the map's tiles that its objects show.
    pub(super) tiles: BTreeSet<u32>,
    sprites: Images,
    all_props: Arc<Vec<Prop>>,
    /// The props that are tiles, which leaves out texts.
    pub(super) tile_props: Arc<Vec<Prop>>,
    scenery: Arc<Vec<Prop>>,
    art: Arc<GidTable<TileArt>>,
}

#[derive(Clone, Default, PartialEq)]
struct Setting {
    rules: LayerRules,
    offset: [f64; 2],
    layer_name: String,
    scale: i32,
    outside_revision: u64,
}

#[derive(Clone, Default)]
pub(super) struct ObjectLayerBaker {
    node: Option<Arc<Node>>,
    /// All else that the items depend on.
    setting: Setting,
    schema: Option<Arc<Schema>>,
    templates: BTreeMap<PathBuf, Result<Template, Error>>,
    items: Arc<HashMap<NodeId, Arc<Item>>>,
    pub(super) baked: Arc<BakedObjects>,
}

/// Whether a frame is more than twice as wide for its height as an object of this size is.
fn is_squashed(frames: &Frames, object: Size) -> bool {
    let frame = frames.frames[0].0;
    let object = if object == Size::default() { Size::new(1, 1) } else { object };
    i64::from(frame.width) * i64::from(object.height) > 2 * i64::from(frame.height) * i64::from(object.width)
}

fn load_template(project: &mut Project, path: &std::path::Path, older: &Tiles) -> Result<Template, Error> {
    let root = project.files.document(path, Kind::Template)?.root().clone();
    let object = root.child("object").cloned().ok_or_else(|| Error::new(path, "the template has no object"))?;
    let reference = |node: &Arc<Node>| TilesetRef {
        first_gid: node.unsigned("firstgid").ok().flatten().unwrap_or(1),
        node: node.clone(),
    };
    let references: Vec<_> = root.child("tileset").map(reference).into_iter().collect();
    Ok(Template {
        tiles: Tiles::load(&mut project.files, &project.schema, path, &references, older),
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
        let outside_revision = project.files.outside_revision;
        let setting = Setting {
            rules,
            offset: layer.look.offset,
            layer_name: layer.name().into(),
            scale: project.scale(),
            outside_revision,
        };
        let is_stale = |(path, known): (&PathBuf, &Result<Template, Error>)| {
            known.as_ref().is_ok_and(|known| {
                load_template(project, path, &known.tiles)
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
        let mut pieces = Pieces::default();
        let mut numbers = HashMap::new();
        let mut art = GidTable::default();
        let mut all_props = Vec::new();
        let mut tile_props = Vec::new();
        let mut scenery = Vec::new();
        for item in items {
            let Item { placed, art: own_art, is_scenery, cut, problems: own_problems, .. } = &**item;
            problems.extend(own_problems.iter().cloned());
            for (cell, collider) in cut {
                let piece = pieces.number(collider);
                pieces.add(*cell, piece);
            }
            if let Some((own_art, quad)) = own_art.as_ref().filter(|_| placed.object.visible) {
                // A template's tileset need not be in the map, so the layer numbers its tiles itself.
                let next = numbers.len() as u32 + 1;
                let pictures: Vec<_> =
                    own_art.frames.iter().map(|(picture, end)| (picture.image, picture.source, *end)).collect();
                let number = *numbers.entry(pictures).or_insert(next);
                art.get_or_insert_with(number, || own_art.clone());
                let prop = Prop {
                    gid: Gid(number).flipped(placed.flip()),
                    quad: *quad,
                    opacity: (placed.object.opacity * 255.0).round() as u8,
                };
                if *is_scenery {
                    scenery.push(prop.clone());
                }
                if placed.object.node.get("gid").is_some() {
                    tile_props.push(prop.clone());
                }
                all_props.push(prop);
            }
        }
        BakedObjects {
            objects: items.iter().map(|item| item.placed.clone()).collect(),
            places: items.iter().map(|item| item.placed.id()).zip(0..).collect(),
            spawn: items
                .iter()
                .map(|item| &item.placed)
                .filter(|placed| placed.class().eq_ignore_ascii_case(SPAWN))
                .min_by_key(|placed| placed.rule.is_some())
                .cloned(),
            solids: pieces.solids(Point::ZERO, self.setting.rules.plane).collect(),
            entities: items.iter().filter_map(|item| item.entity.clone()).collect(),
            problems,
            tiles: items.iter().filter_map(|item| Some(Gid(item.placed.raw.unsigned("gid").ok()??).tile())).collect(),
            sprites: items.iter().flat_map(|item| &item.sprites).map(|image| (image.key(), image.clone())).collect(),
            all_props: Arc::new(all_props),
            tile_props: Arc::new(tile_props),
            scenery: Arc::new(scenery),
            art: Arc::new(art),
        }
    }

    fn item(&mut self, context: &Context, project: &mut Project, raw: &Arc<Node>) -> Result<Item, Fault> {
        let cell = context.map.cell;
        let mut problems = Vec::new();
        let template = raw.get("template").filter(|source| !source.is_empty()).and_then(|source| {
            let path = project.files.find(context.path, source, &mut problems);
            let template = self.templates.entry(path).or_insert_with_key(|path| {
                let template = load_template(project, path, context.tiles)?;
                let shown = template.object.unsigned("gid").ok().flatten().map(|gid| Gid(gid).tile());
                problems.extend(template.tiles.problems(|| shown.into_iter().collect()));
                Ok(template)
            });
            let failure = |error: &Error| {
                Problem::error(context.path, format!("the template \"{source}\" cannot be used: {}", error.cause))
                    .on(raw)
                    .wanting(&error.path)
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
        let template =
            template.map(|template| TemplateObject { path: template.path.clone(), object: template.object.clone() });
        let mut placed = Placed::new(raw.clone(), template, object, tile, self.setting.offset, cell);
        let schema = &project.schema;
        let files = &mut project.files;
        let here = |problem: Problem, placed: &Placed| problem.on(raw).at(placed.area().centre(), cell);
        placed.rule = schema.rule_of_object(&placed, &self.setting.layer_name).cloned();
        if let Some(sign) = schema.sign_of_another_game(&placed).filter(|_| schema.is_bare && placed.rule.is_none()) {
            placed.is_foreign = true;
            let class = placed.written_class();
            let message = format!(
                "this `{class}` is only scenery, since it seems to be another game's: {sign}. Adopt the map to say what it is"
            );
            problems.push(here(Problem::warning(context.path, message), &placed));
        }

        let role = placed.tile.as_ref().and_then(|(sheet, id)| sheet.rules_of(*id)?.role);
        if let Some(role) = role.filter(|_| placed.rule.is_none() && schema.class(placed.written_class()).is_none()) {
            placed.rule = schema.rule_of_role(role).cloned();
            if let Some(role) = schema.catalogue.role(role).filter(|_| placed.rule.is_none()) {
                let message =
                    format!("this tile's role, `{}`, has no effect on an object; paint it in a tile layer", role.name);
                problems.push(here(Problem::warning(context.path, message), &placed));
            }
        }

        let scope = Scope::of_object(schema, &placed, context.path);
        let class = schema.catalogue.classes.iter().find(|class| class.name.eq_ignore_ascii_case(placed.class()));
        let is_scenery = class.is_none() && !placed.class().eq_ignore_ascii_case(SPAWN);
        let mut sprites = Vec::new();
        let mut faults = Vec::new();
        let mut sprite = |property: &str, source: &str, file: &std::path::Path| {
            let path = files.find(file, source, &mut problems);
            let frames =
                files.frames(&path, None).map_err(|error| format!("`{property}` is \"{source}\": {}", error.cause))?;
            let size = placed.area().size();
            // A strip whose frames are not squares would be squashed whole.
            let cut = Frames::frame_between_figures(&frames.image)
                .filter(|_| frames.frames.len() == 1 && is_squashed(&frames, size));
            let frames = cut.and_then(|frame| files.frames(&path, Some(frame)).ok()).unwrap_or(frames);
            if is_squashed(&frames, size) {
                let message = format!(
                    "\"{source}\" is squashed to fit this object; make it a sprite in the Sprites tab, and the object's `skin`"
                );
                problems.push(here(Problem::warning(context.path, message), &placed));
            }
            sprites.push(frames.image.clone());
            Ok(frames.main_loop())
        };
        let entity =
            class.map(|class| entity(&placed, class, &scope, self.setting.scale, art.clone().zip(gid), &mut sprite));
        let entity = entity.and_then(|entity| entity.map_err(|fault| faults.push(fault)).ok());
        let mut cut = Vec::new();
        if is_scenery {
            cut = collision(&placed, &scope, &self.setting.rules, cell)
                .map_err(|fault| faults.push(fault))
                .unwrap_or_default();
        }
        if let Some((sheet, id)) = placed.tile.as_ref().filter(|_| !cut.is_empty()) {
            let shape = sheet.shape_under(*id, &self.setting.rules);
            problems.extend(shape.and_then(|shape| filled_in_warning(sheet, *id, &shape)));
        }

        let mut art = art.map(|art| (art, placed.quad()));
        if let Some(words) = placed.object.node.child("text").filter(|_| gid.is_none())
            && let Ok(Some(picture)) = text::picture_of(words, placed.object.size).map_err(|fault| faults.push(fault))
        {
            let Rect { x, y, width, height } = picture.area;
            art = Some((TileArt::still(picture.image.whole()), placed.quad_of([x, y, width, height].map(f64::from))));
            sprites.push(Arc::new(picture.image));
            if let Some(letter) = picture.missing_letter {
                let message = format!("this text has the letter \"{letter}\", which the built-in font lacks");
                problems.push(here(Problem::warning(context.path, message), &placed));
            }
        }
        problems.extend(faults.into_iter().map(|fault| here(fault.in_file(context.path).into(), &placed)));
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
