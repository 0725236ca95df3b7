//! Placing new objects, and the spawn.

use super::{Button, Guide, NO_ROOM, Refusal, Tool, ToolContext, distance};
use crate::edits::set_position;
use crate::properties::SPAWN;
use std::path::PathBuf;
use talus_document::{Node, format_number, format_points, relative_path};
use talus_sim::{Class, Direction, Footprint, Gid, PIXEL, Plane, Point, Size, Solids};

const NO_LAYER: Refusal = "The map has no layer for objects";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Insertable {
    Point,
    #[default]
    Rectangle,
    Ellipse,
    Polygon,
    Path,
    Text,
    /// The stamp's first tile.
    Tile,
    Class(&'static str),
    Template(PathBuf),
}

impl ToolContext<'_> {
    /// Adds the object with its position at `at` in the map, and selects it.
    fn add(&mut self, mut object: Node, at: [f64; 2], size: Option<[f64; 2]>) -> Result<(), Refusal> {
        self.label("Add an object");
        let (layer, offset) = self.baked.object_layer(&mut self.edit, self.selection.layer).ok_or(NO_LAYER)?;
        set_position(&mut object, [at[0] - offset[0], at[1] - offset[1]]);
        for (name, length) in ["width", "height"].into_iter().zip(size.into_iter().flatten()) {
            object.set(name, format_number(length));
        }
        self.selection.objects = self.baked.add_objects(&mut self.edit, layer, vec![object]).ok_or(NO_LAYER)?;
        self.selection.layer = Some(layer);
        Ok(())
    }

    /// A drag spans the box; a click stands one of the `usual` size on the pointer.
    fn add_box(&mut self, object: Node, usual: [f64; 2]) -> Result<(), Refusal> {
        let (first, last) = (self.snapped(self.gesture.first()), self.snapped(self.gesture.last()));
        let size = [0, 1].map(|axis| (last[axis] - first[axis]).abs());
        if self.gesture.is_drag() && size[0].min(size[1]) > 0.0 {
            let size = if self.gesture.modifiers.shift { [size[0].max(size[1]); 2] } else { size };
            return self.add(
                object,
                [0, 1].map(|axis| if last[axis] < first[axis] { first[axis] - size[axis] } else { first[axis] }),
                Some(size),
            );
        }
        let [x, y] = self.gesture.last();
        let bottom_left = self.snapped([x - usual[0] / 2.0, y]);
        self.add(object, [bottom_left[0], self.on_floor(x).y as f64 - usual[1]], Some(usual))
    }

    /// Of a new object: that of its sprite's hitbox, or else its class's own. A point has none.
    fn size_of(&self, class: &Class) -> Option<Size> {
        let Footprint::Rectangle(size) = class.footprint else { return None };
        let sprite = class.sprites.first().and_then(|(name, _)| self.media.sprites.get(*name));
        let usual = Size::new(size.width * self.scale / PIXEL, size.height * self.scale / PIXEL);
        sprite.and_then(|sprite| sprite.hitbox).or(Some(usual))
    }

    pub(super) fn insert_object(&mut self) -> Result<(), Refusal> {
        let object = Node::new("object").with("id", 0);
        let at = self.snapped(self.gesture.last());
        let cell = self.baked.map.cell;
        let point = |object: Node| object.with_child(Node::new("point"));
        match self.toolbox.insertable.clone() {
            Insertable::Polygon => self.add_corner("polygon", 3),
            Insertable::Path => self.add_corner("polyline", 2),
            _ if self.gesture.button == Some(Button::Secondary) => {
                self.toolbox.tool = Tool::Objects;
                Ok(())
            }
            Insertable::Point => self.add(point(object), at, None),
            Insertable::Rectangle => self.add_box(object, [cell.width, cell.height].map(f64::from)),
            Insertable::Ellipse => {
                self.add_box(object.with_child(Node::new("ellipse")), [cell.width, cell.height].map(f64::from))
            }
            Insertable::Text => {
                let mut text = Node::new("text").with("wrap", 1);
                text.text = "Text".into();
                self.add_box(object.with_child(text), [96.0, 20.0])
            }
            Insertable::Template(path) => {
                self.add(object.with("template", relative_path(&self.baked.path, &path)), at, None)
            }
            Insertable::Class(SPAWN) => self.place_spawn(),
            Insertable::Class(name) => match self.schema.class(name).and_then(|class| self.size_of(class)) {
                Some(size) => self.add_box(object.with("type", name), [size.width, size.height].map(f64::from)),
                None => self.add(point(object.with("type", name)), at, None),
            },
            Insertable::Tile => {
                let stamp = self.toolbox.stamp.clone();
                let (sheet, id, flip) =
                    stamp.as_ref().and_then(|stamp| stamp.first_tile()).ok_or("Pick a tile in the tileset")?;
                let tile = self.baked.adopt(&mut self.edit, &[(sheet.clone(), id + 1)]).ok_or(NO_ROOM)?[0] + id;
                let size = sheet.size_of(id).unwrap_or(cell);
                let size = [size.width, size.height].map(f64::from);
                let at = self.snapped(
                    [0, 1].map(|axis| self.gesture.last()[axis] + (sheet.tileset.anchor[axis] - 0.5) * size[axis]),
                );
                // Tile objects turn by their rotation, not by a diagonal flip.
                self.add(
                    object.with("gid", Gid(tile).flipped(talus_sim::Flip { diagonal: false, ..flip }).0),
                    at,
                    Some(size),
                )
            }
        }
    }

    /// A click adds a corner. A click on the first or the last one, or a right-click, ends the shape.
    fn add_corner(&mut self, tag: &str, least: usize) -> Result<(), Refusal> {
        let at = self.snapped(self.gesture.last());
        let mut corners = std::mem::take(&mut self.toolbox.corners);
        let is_on_an_end = [corners.first(), corners.last()]
            .into_iter()
            .flatten()
            .any(|end| distance(*end, self.gesture.last()) <= self.gesture.reach);
        if self.gesture.button == Some(Button::Secondary) || is_on_an_end && corners.len() >= least {
            let Some(&origin) = corners.first().filter(|_| corners.len() >= least) else { return Ok(()) };
            let points: Vec<_> = corners.iter().map(|[x, y]| [x - origin[0], y - origin[1]]).collect();
            return self.add(
                Node::new("object").with("id", 0).with_child(Node::new(tag).with("points", format_points(&points))),
                origin,
                None,
            );
        }
        if !is_on_an_end {
            corners.push(at);
        }
        self.guides.push(Guide::Path(corners.clone()));
        self.toolbox.corners = corners;
        Ok(())
    }

    /// The floor at `x` near the pointer's height, so that things stand on the ground. Without one, or with Alt, it is the
    /// snapped height itself.
    fn on_floor(&self, x: f64) -> Point {
        let at_height = |y: f64| crate::bake::rounded([x, y].map(|at| at.clamp(-4e6, 4e6)));
        let reach = self.baked.map.cell.height / 2;
        let top = at_height(self.gesture.last()[1]) - Point::new(0, reach);
        match self.baked.level.terrain(Plane::A, &[]).cast(top, Direction::Down, 3 * reach + 1, Solids::Both) {
            Some(hit) if hit.distance > 0 && !self.gesture.modifiers.alt => top + Point::new(0, hit.distance),
            _ => at_height(self.snapped(self.gesture.last())[1]),
        }
    }

    pub(super) fn place_spawn(&mut self) -> Result<(), Refusal> {
        self.label("Place the spawn");
        if self.gesture.button == Some(Button::Secondary) {
            return Ok(());
        }
        let feet = self.on_floor(self.snapped(self.gesture.last())[0]);
        self.baked.place_spawn(&mut self.edit, feet).ok_or(NO_LAYER)
    }
}
