//! A tileset and its tiles.

use super::{ImageRef, MAX_IMAGE_PIXELS, Object, WangSet, image_pixels};
use crate::{Fault, Node};
use std::collections::BTreeMap;
use std::sync::Arc;
use talus_sim::{Gid, Point, Rect, Size};

#[derive(Clone, Debug)]
pub struct Tileset {
    pub node: Arc<Node>,
    pub tile_size: Size,
    pub margin: i32,
    pub spacing: i32,
    /// `None` for a collection of images.
    pub image: Option<ImageRef>,
    /// Shifts every tile when drawn.
    pub offset: Point,
    /// The point of a tile object that its position names, as shares of its width and height.
    pub anchor: [f64; 2],
    /// Tiles are drawn at the size of the map's cells.
    pub fills_cell: bool,
    pub keeps_aspect: bool,
    /// Only those that the file says something about.
    pub tiles: BTreeMap<u32, Tile>,
    pub wang_sets: Vec<WangSet>,
}

#[derive(Clone, Debug)]
pub struct Tile {
    pub node: Arc<Node>,
    pub image: Option<ImageRef>,
    /// The part of `image` that is the tile, if not all.
    pub part: Option<Rect>,
    pub probability: f64,
    /// Tile ids, each with its time in milliseconds.
    pub animation: Vec<(u32, u32)>,
    /// Tiled's collision shapes.
    pub shapes: Vec<Object>,
}

impl Tile {
    fn read(node: &Arc<Node>) -> Result<Self, Fault> {
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|name| image_pixels(node, name));
        let corner = Point::new(x?.unwrap_or(0), y?.unwrap_or(0));
        let frames = node.children_named("animation").flat_map(|animation| animation.children_named("frame"));
        let frame = |frame: &Arc<Node>| {
            Ok((frame.require("tileid", Node::unsigned)?, frame.unsigned("duration")?.unwrap_or(0)))
        };
        Ok(Self {
            node: node.clone(),
            image: ImageRef::read(node)?,
            part: width?
                .zip(height?)
                .map(|(width, height)| Rect::at(corner, Size::new(width, height)))
                .filter(|part| !part.is_empty()),
            probability: node.number("probability")?.unwrap_or(1.0).max(0.0),
            animation: frames.map(frame).collect::<Result<_, Fault>>()?,
            shapes: node
                .children_named("objectgroup")
                .flat_map(|group| group.children_named("object"))
                .map(Object::read)
                .collect::<Result<_, _>>()?,
        })
    }
}

impl Tileset {
    pub fn read(node: &Arc<Node>) -> Result<Self, Fault> {
        if node.tag() != "tileset" {
            return Err(node.fault(format!("this is a {}, not a tileset", node.tag())));
        }
        let image = ImageRef::read(node)?;
        let tile_size =
            Size::new(image_pixels(node, "tilewidth")?.unwrap_or(0), image_pixels(node, "tileheight")?.unwrap_or(0));
        if image.is_some() && Rect::of_size(tile_size).is_empty() {
            return Err(node.fault("this tileset needs a `tilewidth` and a `tileheight` above 0"));
        }
        let offset = |name| match node
            .child("tileoffset")
            .map(|offset| offset.integer(name))
            .transpose()?
            .flatten()
            .unwrap_or(0)
        {
            pixels if pixels.abs() <= MAX_IMAGE_PIXELS => Ok(pixels),
            pixels => Err(node.fault(format!("the tile offset is {pixels}; the limit is 16,384 px"))),
        };
        let alignment =
            node.get("objectalignment").filter(|alignment| *alignment != "unspecified").unwrap_or("bottomleft");
        let share = |low, high| {
            if alignment.contains(low) {
                0.0
            } else if alignment.contains(high) {
                1.0
            } else {
                0.5
            }
        };
        let mut tiles = BTreeMap::new();
        for tile in node.children_named("tile") {
            let id = tile.require("id", Node::unsigned)?;
            if id > Gid::MAX_TILE {
                return Err(tile.fault(format!("the tile id {id} is above the limit of {}", Gid::MAX_TILE)));
            }
            if tiles.insert(id, Tile::read(tile)?).is_some() {
                return Err(tile.fault(format!("there are two tiles with the id {id}")));
            }
        }
        Ok(Self {
            node: node.clone(),
            tile_size,
            margin: image_pixels(node, "margin")?.unwrap_or(0),
            spacing: image_pixels(node, "spacing")?.unwrap_or(0),
            image,
            offset: Point::new(offset("x")?, offset("y")?),
            anchor: [share("left", "right"), share("top", "bottom")],
            fills_cell: node.get("tilerendersize") == Some("grid"),
            keeps_aspect: node.get("fillmode") == Some("preserve-aspect-fit"),
            wang_sets: WangSet::read_all(node)?,
            tiles,
        })
    }

    pub fn name(&self) -> &str {
        self.node.get("name").unwrap_or("")
    }

    /// The columns and rows of tiles in a sheet of `size`.
    pub fn grid_in(&self, size: Size) -> (u32, u32) {
        let count = |length: i32, tile: i32| {
            ((length - self.margin + self.spacing) / (tile + self.spacing).max(1)).max(0) as u32
        };
        (count(size.width, self.tile_size.width), count(size.height, self.tile_size.height))
    }

    /// Where tile `id` is in a sheet of `size`.
    pub fn place_in(&self, size: Size, id: u32) -> Option<Rect> {
        let (columns, rows) = self.grid_in(size);
        (id < columns * rows).then(|| {
            let start = |index: u32, tile: i32| self.margin + index as i32 * (tile + self.spacing);
            Rect::at(
                Point::new(start(id % columns, self.tile_size.width), start(id / columns, self.tile_size.height)),
                self.tile_size,
            )
        })
    }
}

impl Node {
    /// Changes the `tile` of this tileset that has `id`. The element exists only while it has something to say.
    pub fn change_tile(&mut self, id: u32, change: impl FnOnce(&mut Self)) {
        let id_of = |node: &Self| (node.tag() == "tile").then(|| node.unsigned("id").ok()?)?;
        let index = self.children.iter().position(|child| id_of(child) == Some(id)).unwrap_or_else(|| {
            let tile = Self::new("tile").with("id", id);
            match self.children.iter().position(|child| id_of(child) > Some(id)) {
                Some(next) => {
                    self.children.insert(next, Arc::new(tile));
                    next
                }
                None => self.add(tile),
            }
        });
        let tile = Arc::make_mut(&mut self.children[index]);
        change(tile);
        if tile.children.is_empty() && tile.attributes.len() == 1 {
            self.children.remove(index);
        }
    }
}
