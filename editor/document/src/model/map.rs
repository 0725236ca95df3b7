//! A map and its layers.

use super::{ImageRef, MAX_CELL_PIXELS, MAX_DISTANCE, color, distance};
use crate::cells::Budget;
use crate::node::MAX_DEPTH;
use crate::{Cells, Fault, Node, NodeId};
use std::sync::Arc;
use talus_sim::{Blend, CellRect, Color, Gid, Grid, RenderOrder, Size};

#[derive(Clone, Debug)]
pub struct Map {
    pub node: Arc<Node>,
    pub cell: Size,
    /// The declared size, which does not limit an infinite map.
    pub area: CellRect,
    pub is_infinite: bool,
    pub order: RenderOrder,
    pub background: Option<Color>,
    pub parallax_origin: [f64; 2],
    /// In order of first gid.
    pub tilesets: Vec<TilesetRef>,
    /// Bottom first; a group comes before what it holds.
    pub layers: Vec<Layer>,
}

#[derive(Clone, Debug)]
pub struct TilesetRef {
    pub first_gid: u32,
    /// The whole tileset, unless it has a `source`.
    pub node: Arc<Node>,
}

#[derive(Clone, Debug)]
pub struct Layer {
    pub node: Arc<Node>,
    /// The groups that hold it, outermost first.
    pub groups: Vec<Arc<Node>>,
    pub kind: LayerKind,
    pub own: Look,
    /// With its groups' looks applied.
    pub look: Look,
}

#[derive(Clone, Debug)]
pub enum LayerKind {
    Tiles(Grid),
    /// Objects are read apart, with their templates.
    Objects {
        is_sorted_by_y: bool,
    },
    Image {
        image: Option<ImageRef>,
        repeat_x: bool,
        repeat_y: bool,
    },
    Group,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub visible: bool,
    pub locked: bool,
    pub opacity: f64,
    pub tint: Color,
    pub offset: [f64; 2],
    pub parallax: [f64; 2],
    pub blend: Blend,
}

/// The values of a layer's `mode`, each with its name for people.
pub const BLEND_MODES: [(&str, &str, Blend); 13] = [
    ("normal", "Normal", Blend::Normal),
    ("add", "Add", Blend::Add),
    ("multiply", "Multiply", Blend::Multiply),
    ("screen", "Screen", Blend::Screen),
    ("overlay", "Overlay", Blend::Overlay),
    ("darken", "Darken", Blend::Darken),
    ("lighten", "Lighten", Blend::Lighten),
    ("color-dodge", "Colour dodge", Blend::ColorDodge),
    ("color-burn", "Colour burn", Blend::ColorBurn),
    ("hard-light", "Hard light", Blend::HardLight),
    ("soft-light", "Soft light", Blend::SoftLight),
    ("difference", "Difference", Blend::Difference),
    ("exclusion", "Exclusion", Blend::Exclusion),
];

impl Look {
    const PLAIN: Self = Self {
        visible: true,
        locked: false,
        opacity: 1.0,
        tint: Color::WHITE,
        offset: [0.0; 2],
        parallax: [1.0; 2],
        blend: Blend::Normal,
    };

    fn read(node: &Node, cell: Size) -> Result<Self, Fault> {
        // Old files place a layer with `x` and `y`: in cells, or in pixels for an image.
        let unit = match node.tag() {
            "layer" => cell,
            "imagelayer" if node.get("offsetx").is_none() => Size::new(1, 1),
            _ => Size::new(0, 0),
        };
        Ok(Self {
            visible: node.flag("visible")?.unwrap_or(true),
            locked: node.flag("locked")?.unwrap_or(false),
            opacity: node.number("opacity")?.unwrap_or(1.0).clamp(0.0, 1.0),
            // Tiled ignores a tint that lacks its `#`.
            tint: color(node, "tintcolor")?
                .filter(|_| node.get("tintcolor").is_some_and(|text| text.starts_with('#')))
                .unwrap_or(Color::WHITE),
            offset: [
                distance(node, "offsetx")? + distance(node, "x")? * f64::from(unit.width),
                distance(node, "offsety")? + distance(node, "y")? * f64::from(unit.height),
            ],
            parallax: [node.number("parallaxx")?.unwrap_or(1.0), node.number("parallaxy")?.unwrap_or(1.0)],
            // Tiled draws a mode that it does not know as normal too.
            blend: BLEND_MODES
                .iter()
                .find(|(name, ..)| node.get("mode") == Some(name))
                .map_or(Blend::Normal, |(.., blend)| *blend),
        })
    }

    fn inside(self, group: Self) -> Self {
        Self {
            visible: self.visible && group.visible,
            locked: self.locked || group.locked,
            opacity: self.opacity * group.opacity,
            tint: self.tint.times(group.tint),
            offset: [0, 1].map(|axis| self.offset[axis] + group.offset[axis]),
            parallax: [0, 1].map(|axis| self.parallax[axis] * group.parallax[axis]),
            blend: if self.blend == Blend::Normal { group.blend } else { self.blend },
        }
    }

    pub fn has_parallax(&self) -> bool {
        self.parallax != [1.0; 2]
    }
}

impl Layer {
    pub fn id(&self) -> NodeId {
        self.node.id()
    }

    pub fn name(&self) -> &str {
        self.node.get("name").unwrap_or("")
    }

    pub fn grid(&self) -> Option<&Grid> {
        if let LayerKind::Tiles(grid) = &self.kind { Some(grid) } else { None }
    }
}

impl Map {
    pub fn read(node: &Arc<Node>) -> Result<Self, Fault> {
        if node.tag() != "map" {
            return Err(node.fault(format!("this is a {}, not a map", node.tag())));
        }
        let orientation = node.get("orientation").unwrap_or("orthogonal");
        if !orientation.eq_ignore_ascii_case("orthogonal") {
            return Err(node.fault(format!("this map is {orientation}; Talus works with orthogonal maps only")));
        }
        let cell = Size::new(node.require("tilewidth", Node::integer)?, node.require("tileheight", Node::integer)?);
        if ![cell.width, cell.height].iter().all(|side| (1..=MAX_CELL_PIXELS).contains(side)) {
            return Err(
                node.fault(format!("the cells are {}x{} px; the limit is 1 to 512 px a side", cell.width, cell.height))
            );
        }
        let order = node.get("renderorder").unwrap_or("").to_ascii_lowercase();
        let mut map = Self {
            node: node.clone(),
            cell,
            area: Budget::area_of(node)?,
            is_infinite: node.flag("infinite")?.unwrap_or(false),
            order: RenderOrder { right_to_left: order.starts_with("left"), bottom_to_top: order.ends_with("up") },
            background: color(node, "backgroundcolor")?,
            parallax_origin: [distance(node, "parallaxoriginx")?, distance(node, "parallaxoriginy")?],
            tilesets: Vec::new(),
            layers: Vec::new(),
        };
        for tileset in node.children_named("tileset") {
            let first_gid = tileset.require("firstgid", Node::unsigned)?;
            if !(1..=Gid::MAX_TILE).contains(&first_gid) {
                return Err(
                    tileset.fault(format!("`firstgid` is {first_gid}, which is not from 1 to {}", Gid::MAX_TILE))
                );
            }
            map.tilesets.push(TilesetRef { first_gid, node: tileset.clone() });
        }
        map.tilesets.sort_by_key(|tileset| tileset.first_gid);
        map.read_layers(node, &[], Look::PLAIN)?;
        Ok(map)
    }

    fn read_layers(&mut self, parent: &Node, groups: &[Arc<Node>], outer: Look) -> Result<(), Fault> {
        if groups.len() > MAX_DEPTH {
            return Err(parent.fault("the groups are nested too deeply; the limit is 64 levels"));
        }
        for node in parent.children.iter().filter(|child| child.is_layer()) {
            let kind = match node.tag() {
                "layer" => LayerKind::Tiles(node.grid().cloned().unwrap_or_default()),
                "objectgroup" => LayerKind::Objects { is_sorted_by_y: node.get("draworder") != Some("index") },
                "imagelayer" => LayerKind::Image {
                    image: ImageRef::read(node)?,
                    repeat_x: node.flag("repeatx")?.unwrap_or(false),
                    repeat_y: node.flag("repeaty")?.unwrap_or(false),
                },
                _ => LayerKind::Group,
            };
            let own = Look::read(node, self.cell)?;
            let look = own.inside(outer);
            if look.offset.iter().any(|offset| offset.abs() > MAX_DISTANCE / 4.0) {
                return Err(node.fault("this layer is offset too far; the limit is 1,125,000 px"));
            }
            self.layers.push(Layer { node: node.clone(), groups: groups.to_vec(), kind, own, look });
            if node.tag() == "group" {
                self.read_layers(node, &[groups, std::slice::from_ref(node)].concat(), look)?;
            }
        }
        Ok(())
    }

    pub fn layer(&self, id: NodeId) -> Option<&Layer> {
        self.layers.iter().find(|layer| layer.id() == id)
    }

    /// The cells that can be painted. An infinite map may grow until it is as large as a map may be.
    pub fn paintable(&self) -> CellRect {
        const MAX: i32 = crate::MAX_CELLS_A_SIDE;
        if !self.is_infinite {
            return self.area;
        }
        let middle = self
            .layers
            .iter()
            .filter_map(Layer::grid)
            .map(Grid::extent)
            .fold(CellRect::default(), CellRect::union)
            .centre();
        let start = |middle: i32| ((middle - MAX / 2) & !31).clamp(-MAX, 0);
        CellRect::new(start(middle.x), start(middle.y), MAX, MAX)
    }
}

impl Node {
    /// The class of a map that is a piece to stamp into others.
    pub const PREFAB: &str = "prefab";

    /// The property of a tile layer whose cells are derived from another layer. A merge never asks about those.
    pub const DERIVED: &str = "sketch.output";

    /// Whether this map is meant to be played.
    pub fn is_level(&self) -> bool {
        self.class() != Self::PREFAB && !self.is_rule_map()
    }

    /// Whether this map holds rules for Tiled's automapping, and is no level.
    pub fn is_rule_map(&self) -> bool {
        let has_layer = |start: &str| {
            let mut names = self.children.iter().filter(|child| child.is_layer()).filter_map(|layer| layer.get("name"));
            names.any(|name| name.to_lowercase().starts_with(start) && name.contains('_'))
        };
        has_layer("input") && has_layer("output")
    }

    /// Of a tile layer.
    pub fn grid(&self) -> Option<&Grid> {
        self.child("data")?.cells.as_ref().map(|cells| &cells.grid)
    }

    /// Of a tile layer. One without data gets blank cells over `area`, which is `None` on an infinite map.
    pub fn cells_mut(&mut self, area: Option<CellRect>) -> &mut Cells {
        let data = self.child_or_new("data");
        if data.cells.is_none() {
            data.set("encoding", "csv");
        }
        data.cells.get_or_insert_with(|| Cells::new(area))
    }
}
