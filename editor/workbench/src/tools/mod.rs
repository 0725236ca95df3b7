//! The tools. Each is a function from a gesture so far to what would happen if it ended now, so what is previewed is
//! exactly what is committed.

mod collide;
mod fit;
mod fresh_names;
mod ground;
mod insert;
mod objects;
mod paint;
mod piece;
mod region;
mod select;
mod slope;
mod stamp;
mod table;
mod terrain;

pub(crate) use fit::Fitter;
pub(crate) use ground::GroundTiles;
pub(crate) use ground::mismatch;
pub use insert::Insertable;
pub use objects::{Handle, handles};
pub use piece::Piece;
pub(crate) use piece::drop_outside_references;
pub(crate) use select::{erase_selected, selected_stamp};
pub use stamp::Stamp;
pub use table::{Tool, ToolInfo, ToolOptions};
pub use terrain::TerrainPick;

use crate::{Baked, Brush, Drafts, Edit, NodeKey, Schema, Sheet};
use std::collections::BTreeSet;
use std::sync::Arc;
use talus_document::{Layer, NodeId};
use talus_sim::{CellPos, CellRect, Grid, Point, Rect};

/// The current tool and every tool's options.
#[derive(Clone, Default)]
pub struct Toolbox {
    pub tool: Tool,
    pub stamp: Option<Stamp>,
    pub stored_stamps: [Option<Stamp>; 9],
    /// Paints one of the stamp's tiles in each cell, by their probabilities.
    pub is_random: bool,
    pub draws_ellipses: bool,
    /// Whether Tiled's automapping rules are applied around each stroke.
    pub automaps: bool,
    /// The tileset that the palette shows.
    pub tileset: Option<NodeKey>,
    pub terrain: Option<TerrainPick>,
    pub brush: Brush,
    pub drafts: Drafts,
    pub insertable: Insertable,
    pub snaps_to_cells: bool,
    /// The corners so far of a polygon that is being inserted.
    pub corners: Vec<[f64; 2]>,
    /// Where the last stroke ended, for a line from there.
    last_cell: Option<CellPos>,
    /// Changes after each stroke, so that a preview's random tiles hold still.
    seed: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    pub layer: Option<NodeId>,
    /// The layers that are chosen beside the current one.
    pub more_layers: BTreeSet<NodeId>,
    /// The cells that are not empty here are selected.
    pub cells: Grid,
    pub objects: BTreeSet<NodeId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Primary,
    Secondary,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gesture {
    /// In the map's pixels, from the press on. Never empty.
    pub points: Vec<[f64; 2]>,
    /// `None` while the pointer only hovers.
    pub button: Option<Button>,
    pub modifiers: Modifiers,
    /// How near, in the map's pixels, counts as on a handle or a line.
    pub reach: f64,
}

impl Gesture {
    fn first(&self) -> [f64; 2] {
        self.points[0]
    }

    fn last(&self) -> [f64; 2] {
        self.points[self.points.len() - 1]
    }

    /// Whether it went further than a click wobbles.
    pub fn is_drag(&self) -> bool {
        self.points.iter().any(|point| distance(*point, self.first()) > self.reach / 2.0)
    }
}

fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// Something to draw over the map, in its pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Guide {
    Frame(Rect),
    Path(Vec<[f64; 2]>),
    /// Every cell that holds one of these tile numbers.
    Uses(BTreeSet<u32>),
}

/// Why a tool does nothing, as advice.
pub(crate) type Refusal = &'static str;

const NO_TILE_LAYER: Refusal = "Choose a tile layer first";
const NO_ROOM: Refusal = "The map has no room for more tile numbers";

/// What a tool works with. It changes copies, which take the place of the originals when the gesture ends.
pub(crate) struct ToolContext<'a> {
    pub(crate) baked: &'a Baked,
    pub(crate) schema: &'a Schema,
    /// The project's, in 1/256ths.
    pub(crate) scale: i32,
    pub(crate) media: &'a talus_sim::Media,
    pub(crate) gesture: &'a Gesture,
    pub(crate) edit: Edit,
    pub(crate) toolbox: Toolbox,
    pub(crate) selection: Selection,
    pub(crate) guides: Vec<Guide>,
}

/// Every pixel from `from` to `to`, both included.
pub(crate) fn line_between(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let change = to - from;
    let steps = i64::from((to.x - from.x).abs().max((to.y - from.y).abs()));
    let along =
        move |length: i32, step: i64| (2 * i64::from(length) * step + steps).div_euclid(2 * steps.max(1)) as i32;
    (0..=steps).map(move |step| from + Point::new(along(change.x, step), along(change.y, step)))
}

impl<'a> ToolContext<'a> {
    pub(crate) fn run(&mut self) -> Result<(), Refusal> {
        self.toolbox.seed += 1;
        let tool = self.toolbox.tool.info();
        match tool.pick {
            Some(pick) if self.gesture.button == Some(Button::Secondary) => pick(self),
            _ => (tool.run)(self),
        }
    }

    /// Refuses a gesture that lies wholly outside the selected cells.
    fn inside_selection(&mut self) -> Result<&mut Self, Refusal> {
        if self.misses_the_selection() { Err("Painting stays inside the selection; Esc clears it") } else { Ok(self) }
    }

    fn misses_the_selection(&self) -> bool {
        let cells = &self.selection.cells;
        let reach = self.toolbox.stamp.as_ref().map_or(0, |stamp| stamp.area.width.max(stamp.area.height) / 2);
        let passed = self
            .gesture
            .points
            .iter()
            .map(|point| self.cell_at(*point))
            .fold(CellRect::default(), |all, cell| all.union(CellRect::spanning(cell, cell)));
        !cells.is_empty()
            && !self.gesture.modifiers.shift
            && passed.grown(reach).intersection(cells.extent()).positions().all(|cell| cells.get(cell).is_empty())
    }

    fn label(&mut self, label: &str) {
        self.edit.label = label.into();
    }

    fn tile_layer(&self) -> Result<(&'a Layer, &'a Grid), Refusal> {
        self.selection
            .layer
            .and_then(|id| self.baked.map.layer(id))
            .and_then(|layer| Some((layer, layer.grid()?)))
            .ok_or(NO_TILE_LAYER)
    }

    /// The tileset that the palette shows.
    fn sheet(&self) -> Option<&'a Arc<Sheet>> {
        self.toolbox.tileset.as_ref().and_then(|key| self.baked.tiles.sheet(key)).or(self.baked.tiles.sheets().next())
    }

    fn layer_offset(&self) -> Point {
        self.selection
            .layer
            .and_then(|id| self.baked.map.layer(id))
            .map_or(Point::ZERO, |layer| crate::bake::rounded(layer.look.offset))
    }

    /// The current layer's pixel under a point of the gesture, kept near the map.
    fn pixel_at(&self, [x, y]: [f64; 2]) -> Point {
        let near = self.baked.map.cell.pixels_of(self.paintable().grown(64));
        let offset = self.layer_offset();
        let axis = |at: f64, start: i32, end: i32| at.floor().clamp(start.into(), end.into()) as i32;
        Point::new(
            axis(x - f64::from(offset.x), near.x, near.right()),
            axis(y - f64::from(offset.y), near.y, near.bottom()),
        )
    }

    fn cell_at(&self, point: [f64; 2]) -> CellPos {
        self.baked.map.cell.cell_at(self.pixel_at(point))
    }

    fn paintable(&self) -> CellRect {
        let own = self
            .selection
            .layer
            .and_then(|id| self.baked.map.layer(id))
            .and_then(|layer| layer.node.child("data")?.cells.as_ref()?.area);
        own.unwrap_or(self.baked.paintable)
    }

    fn frame(&mut self, cells: CellRect) {
        let offset = self.layer_offset();
        self.guides.push(Guide::Frame(self.baked.map.cell.pixels_of(cells).moved(offset.x, offset.y)));
    }

    /// The cells that the gesture passed over, in order. With Shift, a straight line.
    fn cells_passed(&mut self) -> Vec<CellPos> {
        let (first, last) = (self.cell_at(self.gesture.first()), self.cell_at(self.gesture.last()));
        let corners: Vec<_> = match self.toolbox.last_cell.replace(last) {
            Some(earlier) if self.gesture.modifiers.shift && first == last => vec![earlier, last],
            _ if self.gesture.modifiers.shift => vec![first, last],
            _ => self.gesture.points.iter().map(|point| self.cell_at(*point)).collect(),
        };
        let lines = corners
            .windows(2)
            .flat_map(|pair| line_between(Point::new(pair[0].x, pair[0].y), Point::new(pair[1].x, pair[1].y)).skip(1));
        std::iter::once(corners[0]).chain(lines.map(|point| CellPos::new(point.x, point.y))).collect()
    }

    /// The current layer's cells in the edit, to be changed only where that is allowed.
    fn painter(&mut self) -> Result<region::Painter<'_>, Refusal> {
        let (layer, _) = self.tile_layer()?;
        match layer.look {
            look if look.locked => return Err("This layer is locked"),
            look if !look.visible => return Err("This layer is hidden"),
            _ => {}
        }
        let area = self.paintable();
        let map = &self.baked.map;
        let cells = self
            .edit
            .node(&self.baked.key(layer.id()))
            .ok_or(NO_TILE_LAYER)?
            .cells_mut((!map.is_infinite).then_some(map.area));
        Ok(region::Painter {
            grid: &mut cells.grid,
            area,
            selected: Some(&self.selection.cells).filter(|cells| !cells.is_empty()),
        })
    }
}

/// A number from 0 up to 1 that depends only on its arguments.
pub(crate) fn chance(seed: u64, cell: CellPos) -> f64 {
    let bytes = (u64::from(cell.x as u32) << 32 | u64::from(cell.y as u32)).to_le_bytes();
    (xxhash_rust::xxh3::xxh3_64_with_seed(&bytes, seed) >> 11) as f64 / (1_u64 << 53) as f64
}

/// One of the `options` by their weights, or by equal ones if all are 0. `chance` is from 0 up to 1.
pub(crate) fn weighted<T>(options: &[(T, f64)], chance: f64) -> Option<&T> {
    let mut left = chance * options.iter().map(|(_, weight)| weight).sum::<f64>();
    let chosen = options.iter().find(|(_, weight)| {
        left -= weight;
        left < 0.0
    });
    chosen.or(options.get((chance * options.len() as f64) as usize)).map(|(option, _)| option)
}
