//! Terrains: which colour each tile has at its edges and corners.

use super::color;
use crate::{Fault, Node, NodeId};
use std::collections::BTreeMap;
use std::sync::Arc;
use talus_sim::Color;

/// For the colours of terrains from before Tiled 1.5, which had none.
const OLD_COLORS: [u32; 8] = [0xff0000, 0x00ff00, 0x0000ff, 0xff7700, 0x00e9ff, 0xff00d8, 0xffff00, 0xa000ff];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WangKind {
    Corner,
    Edge,
    Mixed,
}

impl WangKind {
    pub const ALL: [Self; 3] = [Self::Corner, Self::Edge, Self::Mixed];

    pub fn name(self) -> &'static str {
        ["corner", "edge", "mixed"][self as usize]
    }

    /// Whether sets of this kind use the place with `index` in a tile's colours.
    pub fn uses(self, index: usize) -> bool {
        self == Self::Mixed || (index % 2 == 1) == (self == Self::Corner)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct WangColor {
    pub name: String,
    pub color: Color,
    pub probability: f64,
    /// The tile that stands for it.
    pub tile: Option<u32>,
    /// The element that it was read from, which has its class and its properties. `None` for a new terrain.
    pub element: Option<NodeId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WangSet {
    pub name: String,
    pub kind: WangKind,
    pub colors: Vec<WangColor>,
    /// Each tile's colours, clockwise from the top edge. 0 is none, and 1 the first of `colors`.
    pub tiles: BTreeMap<u32, [u8; 8]>,
}

fn read_color(node: &Arc<Node>, fallback: Color) -> Result<WangColor, Fault> {
    Ok(WangColor {
        name: node.get("name").unwrap_or("").into(),
        color: color(node, "color")?.unwrap_or(fallback),
        probability: node.number("probability")?.unwrap_or(1.0).max(0.0),
        tile: node.integer("tile")?.and_then(|tile| tile.try_into().ok()),
        element: Some(node.id()),
    })
}

fn read_colors<'a>(nodes: impl Iterator<Item = &'a Arc<Node>>) -> Result<Vec<WangColor>, Fault> {
    nodes.zip(OLD_COLORS.iter().cycle()).map(|(node, hex)| read_color(node, Color::rgb(*hex))).collect()
}

impl WangSet {
    /// The tileset's Wang sets, and then its old terrains as one more.
    pub(super) fn read_all(tileset: &Node) -> Result<Vec<Self>, Fault> {
        let sets = tileset.children_named("wangsets").flat_map(|sets| sets.children_named("wangset"));
        let old = tileset.child("terraintypes").map(|terrains| Self::read_terrains(tileset, terrains));
        sets.map(|set| Self::read(set)).chain(old).collect()
    }

    fn read(node: &Node) -> Result<Self, Fault> {
        // Before Tiled 1.5, edges and corners had separate colours.
        let edge_colors = node.children_named("wangedgecolor").count();
        let has_corner_colors = node.child("wangcornercolor").is_some();
        let colors =
            ["wangcolor", "wangedgecolor", "wangcornercolor"].into_iter().flat_map(|tag| node.children_named(tag));
        let kind = WangKind::ALL.into_iter().find(|kind| node.get("type") == Some(kind.name())).unwrap_or(
            match (edge_colors, has_corner_colors) {
                (0, true) => WangKind::Corner,
                (1.., false) => WangKind::Edge,
                _ => WangKind::Mixed,
            },
        );
        let mut set = Self {
            name: node.get("name").unwrap_or("").into(),
            kind,
            colors: read_colors(colors)?,
            tiles: BTreeMap::new(),
        };
        for tile in node.children_named("wangtile") {
            let text = tile.get("wangid").unwrap_or("");
            let places: Option<Vec<u8>> = match text.strip_prefix("0x") {
                Some(hex) => u32::from_str_radix(hex, 16)
                    .ok()
                    .map(|nibbles| (0..8).map(|place| (nibbles >> (4 * place) & 15) as u8).collect()),
                None => text.split(',').map(|color| color.trim().parse().ok()).collect(),
            };
            let places = places.and_then(|places| <[u8; 8]>::try_from(places).ok());
            let mut places = places
                .ok_or_else(|| tile.fault(format!("`wangid` is \"{text}\", which is not eight colour numbers")))?;
            for corner in places.iter_mut().skip(1).step_by(2).filter(|corner| **corner > 0) {
                *corner = corner.saturating_add(edge_colors as u8);
            }
            set.tiles.insert(tile.require("tileid", Node::unsigned)?, places);
        }
        Ok(set)
    }

    fn read_terrains(tileset: &Node, terrains: &Node) -> Result<Self, Fault> {
        let mut tiles = BTreeMap::new();
        for (tile, corners) in tileset.children_named("tile").filter_map(|tile| Some((tile, tile.get("terrain")?))) {
            let mut places = [0; 8];
            for (place, corner) in [7, 1, 5, 3].into_iter().zip(corners.split(',')) {
                places[place] = corner.trim().parse::<u8>().map_or(0, |terrain| terrain.saturating_add(1));
            }
            tiles.insert(tile.require("id", Node::unsigned)?, places);
        }
        Ok(Self {
            name: "Terrains".into(),
            kind: WangKind::Corner,
            colors: read_colors(terrains.children_named("terrain"))?,
            tiles,
        })
    }

    /// For each terrain, a `wangcolor` with the class and the properties that its element in `tileset` has.
    fn old_elements(&self, tileset: &Node) -> Vec<Node> {
        let element_of = |color: &WangColor| match color.element.and_then(|id| tileset.find(id)) {
            Some(old) if old.tag() == "wangcolor" => old.clone(),
            Some(old) => {
                old.children.iter().fold(Node::new("wangcolor"), |new, child| new.with_child(child.duplicate()))
            }
            None => Node::new("wangcolor"),
        };
        self.colors.iter().map(element_of).collect()
    }

    /// Removes the terrain with this number, which counts from 1, from the list and from the tiles.
    pub fn remove_color(&mut self, number: u8) {
        self.colors.remove(usize::from(number) - 1);
        for color in self.tiles.values_mut().flatten() {
            if *color == number {
                *color = 0;
            } else if *color > number {
                *color -= 1;
            }
        }
    }

    /// Makes this the set with `index` in `tileset`, or a new last one. Old forms become the current one.
    pub fn write(&self, tileset: &mut Node, index: usize) {
        let old_colors = self.old_elements(tileset);
        let count = tileset.child("wangsets").map_or(0, |sets| sets.children_named("wangset").count());
        if index == count && tileset.child("terraintypes").is_some() {
            Self::remove(tileset, index);
        }
        let sets = tileset.child_or_new("wangsets");
        let place = sets
            .children
            .iter()
            .enumerate()
            .filter(|(_, set)| set.tag() == "wangset")
            .nth(index)
            .map(|(place, _)| place);
        let place =
            place.unwrap_or_else(|| sets.add(Node::new("wangset").with("name", "").with("type", "").with("tile", -1)));
        let node = Arc::make_mut(&mut sets.children[place]);
        node.set("name", &self.name);
        node.set("type", self.kind.name());
        for tag in ["wangcolor", "wangedgecolor", "wangcornercolor", "wangtile"] {
            node.remove_children(tag);
        }
        for (color, kept) in self.colors.iter().zip(old_colors) {
            let named = kept.with("name", &color.name).with("color", super::format_color(color.color));
            node.add(
                named
                    .with("tile", color.tile.map_or(-1, i64::from))
                    .with("probability", crate::format_number(color.probability)),
            );
        }
        for (id, places) in self.tiles.iter().filter(|(_, places)| **places != [0; 8]) {
            node.add(
                Node::new("wangtile")
                    .with("tileid", id)
                    .with("wangid", places.map(|color| color.to_string()).join(",")),
            );
        }
    }

    pub fn remove(tileset: &mut Node, index: usize) {
        match tileset.child("wangsets").and_then(|sets| sets.children_named("wangset").nth(index)).map(|set| set.id()) {
            Some(id) => _ = tileset.take(id),
            None => {
                tileset.remove_children("terraintypes");
                tileset.change_all(&|node| node.tag() == "tile" && node.get("terrain").is_some(), &mut |tile| {
                    tile.unset("terrain")
                });
            }
        }
        tileset.children.retain(|child| child.tag() != "wangsets" || !child.children.is_empty());
    }
}
