//! An object as it lies in its map, with what its template, its tile and its class give it.

use super::rounded;
use crate::properties::ObjectRule;
use crate::{Alias, Sheet, Subject};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Node, NodeId, Object, ObjectShape};
use talus_sim::{Flip, PIXEL, Point, Quad, Rect, Size, Subpixels};

/// The object in a template's file.
#[derive(Clone)]
pub struct TemplateObject {
    pub path: PathBuf,
    pub object: Arc<Node>,
}

pub struct Placed {
    /// The element in the map, which holds only what overrides the template.
    pub raw: Arc<Node>,
    pub template: Option<TemplateObject>,
    /// With the template filled in, and with a tile's size if it had none.
    pub object: Object,
    /// `None` also when the tileset is missing.
    pub tile: Option<(Arc<Sheet>, u32)>,
    /// Its layer's offset.
    pub offset: [f64; 2],
    /// Left, top, width and height of the unrotated object, from its position.
    pub local_box: [f64; 4],
    /// In the map's pixels.
    pub outline: Vec<[f64; 2]>,
    /// The least and the greatest coordinates of the outline.
    pub extent: [[f64; 2]; 2],
    /// The project's rule that says what it is.
    pub(crate) rule: Option<Arc<ObjectRule>>,
    /// Whether it is only scenery because it seems to be another game's, although its class has the name of one of ours.
    pub(crate) is_foreign: bool,
}

pub(crate) fn extent_of(points: impl IntoIterator<Item = [f64; 2]>) -> [[f64; 2]; 2] {
    let extents = points.into_iter().map(|point| [point; 2]);
    extents
        .reduce(|[low, high], [point, _]| {
            [[0, 1].map(|axis| low[axis].min(point[axis])), [0, 1].map(|axis| high[axis].max(point[axis]))]
        })
        .unwrap_or_default()
}

pub(crate) fn corners([left, top, width, height]: [f64; 4]) -> [[f64; 2]; 4] {
    [[left, top], [left + width, top], [left + width, top + height], [left, top + height]]
}

impl Placed {
    pub(super) fn new(
        raw: Arc<Node>,
        template: Option<TemplateObject>,
        mut object: Object,
        tile: Option<(Arc<Sheet>, u32)>,
        offset: [f64; 2],
        cell: Size,
    ) -> Self {
        let mut local = object.local_outline();
        if let ObjectShape::Tile(_) = object.shape {
            let own = tile.as_ref().and_then(|(sheet, id)| sheet.size_of(*id)).unwrap_or(cell);
            let [width, height] = [(object.size[0], own.width), (object.size[1], own.height)]
                .map(|(given, own)| if given == 0.0 { own.into() } else { given });
            let anchor = tile.as_ref().map_or([0.0, 1.0], |(sheet, _)| sheet.tileset.anchor);
            object.size = [width, height];
            local = corners([-anchor[0] * width, -anchor[1] * height, width, height]).into();
        }
        let [low, high] = extent_of(local.iter().copied());
        let is_round = matches!(object.shape, ObjectShape::Ellipse | ObjectShape::Capsule);
        let local_box = if is_round {
            [0.0, 0.0, object.size[0], object.size[1]]
        } else {
            [low[0], low[1], high[0] - low[0], high[1] - low[1]]
        };
        let mut placed = Self {
            raw,
            template,
            object,
            tile,
            offset,
            local_box,
            outline: Vec::new(),
            extent: Default::default(),
            rule: None,
            is_foreign: false,
        };
        placed.outline = local.into_iter().map(|point| placed.to_map(point)).collect();
        placed.extent = if placed.outline.is_empty() {
            [placed.to_map([0.0; 2]); 2]
        } else {
            extent_of(placed.outline.iter().copied())
        };
        placed
    }

    pub fn id(&self) -> NodeId {
        self.raw.id()
    }

    pub fn to_map(&self, local: [f64; 2]) -> [f64; 2] {
        let [x, y] = self.object.to_layer(local);
        [x + self.offset[0], y + self.offset[1]]
    }

    pub(crate) fn to_local(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        self.object.from_layer([x - self.offset[0], y - self.offset[1]])
    }

    pub fn tile_node(&self) -> Option<&Arc<Node>> {
        self.tile.as_ref().and_then(|(sheet, id)| Some(&sheet.tileset.tiles.get(id)?.node))
    }

    /// What it is in the game.
    pub fn class(&self) -> &str {
        match &self.rule {
            Some(rule) => &rule.class,
            None if self.is_foreign => Alias::SCENERY,
            None => self.written_class(),
        }
    }

    /// What the rule that says so is about.
    pub fn ruled_as(&self) -> Option<&Subject> {
        self.rule.as_ref().map(|rule| &rule.subject)
    }

    /// Its own, else its tile's.
    pub fn written_class(&self) -> &str {
        Some(self.object.node.class())
            .filter(|class| !class.is_empty())
            .or(self.tile_node().map(|tile| tile.class()))
            .unwrap_or("")
            .trim()
    }

    /// Its id, and what best tells it from others.
    pub fn description(&self) -> String {
        let shape = match self.object.shape {
            ObjectShape::Rectangle => "rectangle",
            ObjectShape::Point => "point",
            ObjectShape::Ellipse | ObjectShape::Capsule => "ellipse",
            ObjectShape::Polygon(_) => "polygon",
            ObjectShape::Polyline(_) => "path",
            ObjectShape::Text(_) => "text",
            ObjectShape::Tile(_) => "tile",
        };
        match (self.object.name(), Some(self.class()).filter(|class| !class.is_empty()).unwrap_or(shape)) {
            ("", kind) => format!("{} {kind} at {}, {}", self.object.id, self.feet().x, self.feet().y),
            (name, kind) => format!("{} {name} ({kind})", self.object.id),
        }
    }

    /// Its name. Without one, that of its template's file, or else of its tile's own image file.
    pub(crate) fn name_for_rules(&self) -> String {
        let image = || {
            Some(Path::new(
                self.tile.as_ref().and_then(|(sheet, id)| sheet.tileset.tiles.get(id)?.image.as_ref())?.name(),
            ))
        };
        let file = self.template.as_ref().map(|template| &*template.path).or_else(image);
        match (self.object.name().trim(), file.and_then(Path::file_stem)) {
            ("", Some(stem)) => stem.to_string_lossy().into(),
            (name, _) => name.into(),
        }
    }

    /// Lines and texts among a layer's enemies or coins are routes and notes.
    pub(crate) fn may_be_a_thing(&self) -> bool {
        !matches!(self.object.shape, ObjectShape::Polyline(_) | ObjectShape::Text(_))
    }

    /// The whole pixels around it.
    pub fn area(&self) -> Rect {
        let [low, high] = self.extent.map(rounded);
        Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
    }

    /// The point itself, or the bottom centre of a shape.
    pub fn feet(&self) -> Point {
        let [low, high] = self.extent;
        Point::new(((low[0] + high[0]) / 2.0).floor() as i32, high[1].round() as i32)
    }

    pub(super) fn flip(&self) -> Flip {
        if let ObjectShape::Tile(gid) = self.object.shape { gid.flip() } else { Flip::NONE }
    }

    /// Where a tile object's picture is, as `local_box` says where the object is.
    pub(super) fn picture_box(&self) -> [f64; 4] {
        let [left, top, width, height] = self.local_box;
        let fitted =
            self.tile.as_ref().and_then(|(sheet, id)| Some(sheet.fitted(sheet.size_of(*id)?, [width, height])));
        fitted.map_or(self.local_box, |[x, y, width, height]| [left + x, top + y, width, height])
    }

    /// Whether a tile object's picture covers this point of the map.
    pub(crate) fn is_opaque_at(&self, point: [f64; 2]) -> bool {
        let Some((image, source)) = self.tile.as_ref().and_then(|(sheet, id)| sheet.picture(*id)) else { return false };
        let [left, top, width, height] = self.picture_box();
        let [x, y] = self.to_local(point);
        let shown = self.flip().size(source.size());
        let pixel = rounded([
            ((x - left) / width * f64::from(shown.width)).floor(),
            ((y - top) / height * f64::from(shown.height)).floor(),
        ]);
        Rect::of_size(shown).contains(pixel)
            && image.pixel(source.corner() + self.flip().source_pixel(pixel, shown))[3] > 0
    }

    /// Of a tile object's picture, in its layer. The limits keep the sum of the three inside an `i32`.
    pub(super) fn quad(&self) -> Quad {
        self.quad_of(self.picture_box())
    }

    /// Of a box that is given as `local_box` is.
    pub(super) fn quad_of(&self, local: [f64; 4]) -> Quad {
        let [corner, right, _, lower] = corners(local).map(|point| self.object.to_layer(point));
        let subpixels = |point: [f64; 2], limit: f64| {
            let [x, y] = point.map(|pixels| (pixels.clamp(-limit, limit) * f64::from(PIXEL)).round() as i32);
            Subpixels::new(x, y)
        };
        let edge = |end: [f64; 2]| subpixels([end[0] - corner[0], end[1] - corner[1]], 1.9e6);
        Quad { corner: subpixels(corner, 4.5e6), across: edge(right), down: edge(lower) }
    }
}
