//! The tiles of a tileset that can be ground, and how well their art joins. Gids here count from 1.

use crate::{Sheet, Solidity};
use std::collections::{HashMap, HashSet};
use talus_sim::{Flip, Gid, Point, Size};

type Pixel = [u8; 4];

/// A tile that is solid from its surface down to its bottom edge, upright or mirrored.
pub(super) struct Floor {
    pub(super) gid: Gid,
    pub(super) heights: Vec<i32>,
    pub(super) is_block: bool,
    /// How unlike the tileset's usual surface its own is, from 0 to 1.
    pub(super) strangeness: f64,
    /// The block that goes on best from its bottom edge, and how badly.
    pub(super) under: Option<(Gid, f64)>,
    /// Of a block: how unlike the other blocks it is, as a brick is among earth.
    rarity: f64,
    /// The colour where it is lower than its cell, and so is surely meant to be seen.
    surface: [f64; 4],
    /// The colour all along its top.
    exposed: [f64; 4],
    pub(super) top: Vec<Pixel>,
    pub(super) bottom: Vec<Pixel>,
    pub(super) left: Vec<Pixel>,
    pub(super) right: Vec<Pixel>,
}

pub(crate) struct GroundTiles(pub(super) Vec<Floor>);

/// From 0 for equal pixels to 1.
pub(crate) fn mismatch(a: &[Pixel], b: &[Pixel]) -> f64 {
    let differences = a.as_flattened().iter().zip(b.as_flattened()).map(|(a, b)| u32::from(a.abs_diff(*b)));
    f64::from(differences.sum::<u32>()) / (255.0 * 4.0 * a.len().max(1) as f64)
}

fn mean(pixels: &[Pixel]) -> [f64; 4] {
    std::array::from_fn(|channel| {
        pixels.iter().map(|pixel| f64::from(pixel[channel])).sum::<f64>() / pixels.len().max(1) as f64
    })
}

/// From 0 for the middle one of `colors` to 1; 0 if there are none.
fn distance_from_usual(colors: impl Iterator<Item = [f64; 4]> + Clone) -> impl Fn([f64; 4]) -> f64 {
    let usual: [_; 4] = std::array::from_fn(|channel| {
        let mut values: Vec<_> = colors.clone().map(|color| color[channel]).collect();
        values.sort_by(f64::total_cmp);
        values.get(values.len() / 2).copied()
    });
    move |color| {
        color.iter().zip(usual).map(|(own, usual)| (own - usual.unwrap_or(*own)).abs()).sum::<f64>() / (255.0 * 4.0)
    }
}

impl Floor {
    fn new(sheet: &Sheet, id: u32, flip: Flip, cell: Size) -> Option<Self> {
        let shape = sheet.own_shape(id).filter(|shape| shape.heightmaps.size() == cell)?;
        let (image, source) = sheet.picture(id)?;
        let [top, bottom, ..] = &shape.heightmaps.sides;
        let is_floor = top.iter().zip(bottom).all(|(top, bottom)| *top == 0 || *bottom == cell.height)
            && top.iter().any(|top| *top > 0);
        if !is_floor || sheet.solidity(id) != Solidity::Solid {
            return None;
        }
        let column = |x: i32| flip.source_pixel(Point::new(x, 0), cell).x;
        let heights: Vec<_> = (0..cell.width).map(|x| top[column(x) as usize]).collect();
        let pixel = |x: i32, y: i32| {
            Some(image.pixel(source.corner() + Point::new(column(x), y.min(cell.height - 1))))
                .filter(|pixel| pixel[3] > 0)
                .unwrap_or_default()
        };
        let is_block = heights.iter().all(|height| *height == cell.height);
        let color_where = |counts: &dyn Fn(i32) -> bool| {
            let columns = (0..).zip(&heights).filter(|(_, height)| **height > 0 && counts(**height));
            mean(&Vec::from_iter(columns.map(|(x, height)| pixel(x, cell.height - height + cell.height / 16))))
        };
        let row = |y| (0..cell.width).map(|x| pixel(x, y)).collect();
        let side = |x| (0..cell.height).map(|y| pixel(x, y)).collect();
        Some(Self {
            gid: Gid(id + 1).flipped(flip),
            surface: color_where(&|height| height < cell.height),
            exposed: color_where(&|_| true),
            top: row(0),
            bottom: row(cell.height - 1),
            left: side(0),
            right: side(cell.width - 1),
            strangeness: 0.0,
            under: None,
            rarity: 0.0,
            is_block,
            heights,
        })
    }

    /// Down from its top to the surface, which may dip into the tile under it.
    pub(super) fn depths_over(&self, lower: Option<&Self>, cell: Size) -> Vec<i32> {
        let below = |x: usize| lower.map_or(0, |lower| cell.height - lower.heights[x]);
        self.heights
            .iter()
            .enumerate()
            .map(|(x, height)| if *height > 0 { cell.height - height } else { cell.height + below(x) })
            .collect()
    }
}

/// A tile's colours, coarsely, each with its count of pixels.
fn colors_of(sheet: &Sheet, id: u32) -> HashMap<[u8; 3], u32> {
    let mut colors = HashMap::new();
    let Some((image, source)) = sheet.picture(id) else { return colors };
    // A few hundred pixels tell enough, and an odd step does not keep to one column.
    for [red, green, blue, alpha] in
        source.positions().step_by((source.area() as usize / 256) | 1).map(|at| image.pixel(at))
    {
        if alpha > 127 {
            *colors.entry([red, green, blue].map(|channel| channel / 16)).or_default() += 1;
        }
    }
    colors
}

/// The tiles of the same material as `examples`: those of their class, or else those that are drawn in their colours.
pub(super) fn tiles_like(sheet: &Sheet, examples: &[u32]) -> Vec<u32> {
    let class_of = |id: u32| sheet.tileset.tiles.get(&id).map_or("", |tile| tile.node.class());
    let shaped = sheet.ids().filter(|id| sheet.own_shape(*id).is_some());
    if let Some(class) = examples.iter().map(|id| class_of(*id)).find(|class| !class.is_empty()) {
        return shaped.filter(|id| class_of(*id) == class).collect();
    }
    let shaped = Vec::from_iter(shaped.map(|id| (id, colors_of(sheet, id))));
    let mut known = HashSet::<_>::from_iter(examples.iter().flat_map(|id| colors_of(sheet, *id).into_keys()));
    // A colour that nearly all tiles have, as that of an outline, tells no materials apart.
    let mut users = HashMap::<_, usize>::new();
    for color in shaped.iter().flat_map(|(_, colors)| colors.keys()) {
        *users.entry(*color).or_default() += 1;
    }
    known.extend(users.into_iter().filter(|(_, count)| 3 * count > 2 * shaped.len()).map(|(color, _)| color));
    let is_alike = |colors: &HashMap<[u8; 3], u32>| {
        let alike: u32 = colors.iter().filter(|(color, _)| known.contains(*color)).map(|(_, count)| count).sum();
        5 * alike >= 4 * colors.values().sum::<u32>()
    };
    shaped.iter().filter(|(_, colors)| is_alike(colors)).map(|(id, _)| *id).collect()
}

impl GroundTiles {
    pub(crate) fn of(sheet: &Sheet, ids: &[u32], cell: Size) -> Self {
        let flips = [Flip::NONE, Flip::HORIZONTAL].into_iter();
        let mut ground =
            Self(flips.flat_map(|flip| ids.iter().filter_map(move |id| Floor::new(sheet, *id, flip, cell))).collect());
        // The slopes show what a surface looks like, which tells a grassy block from plain earth.
        let colors = |is_block: bool, color: fn(&Floor) -> [f64; 4]| {
            Vec::from_iter(ground.0.iter().filter(|floor| floor.is_block == is_block).map(color))
        };
        let surfaces = colors(false, |floor| floor.surface);
        let bodies = colors(true, |floor| mean(&floor.bottom));
        let strangeness = distance_from_usual(surfaces.into_iter());
        let rarity = distance_from_usual(bodies.into_iter());
        for floor in &mut ground.0 {
            floor.strangeness = strangeness(floor.exposed);
            floor.rarity = rarity(mean(&floor.bottom));
        }
        for index in 0..ground.0.len() {
            let above = &ground.0[index].bottom;
            ground.0[index].under = ground
                .best_block(|block| 5.0 * mismatch(above, &block.top) + mismatch(&block.bottom, &block.top) / 4.0);
        }
        ground
    }

    /// Whether there is enough to build ground from.
    pub(super) fn has_blocks_and_slopes(&self) -> bool {
        [true, false].iter().all(|is_block| self.0.iter().any(|floor| floor.is_block == *is_block))
    }

    fn find(&self, gid: Gid) -> Option<&Floor> {
        self.0.iter().find(|floor| floor.gid == gid)
    }

    fn best_block(&self, cost: impl Fn(&Floor) -> f64) -> Option<(Gid, f64)> {
        let own_cost = |block: &Floor| {
            2.0 * block.rarity
                + mismatch(&block.left, &block.right) / 4.0
                + if block.gid.flip() == Flip::NONE { 0.0 } else { 0.01 }
        };
        let blocks = self.0.iter().filter(|floor| floor.is_block);
        blocks.map(|block| (block.gid, cost(block) + own_cost(block))).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The full tile whose art best goes on from the tile `above`, or that looks most like a surface if there is none.
    pub(crate) fn block_under(&self, above: Option<Gid>) -> Option<Gid> {
        let best = match above.map(|gid| self.find(gid)) {
            Some(Some(above)) => above.under,
            Some(None) => self.best_block(|block| mismatch(&block.bottom, &block.top)),
            None => self.best_block(|block| 4.0 * block.strangeness),
        };
        best.map(|(gid, _)| gid)
    }
}
