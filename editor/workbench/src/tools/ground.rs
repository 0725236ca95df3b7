//! The tiles of a tileset that can be ground, and how well their art joins. Gids here count from 1.

use crate::{Sheet, Solidity};
use std::sync::Arc;
use talus_sim::{Flip, Gid, Point, Size};

type Pixel = [u8; 4];

/// A tile that is solid from its surface down to its bottom edge, upright or mirrored.
pub(super) struct Floor {
    pub(super) gid: Gid,
    pub(super) heights: Vec<i32>,
    pub(super) is_block: bool,
    /// How unlike the tileset's usual surface its own is, from 0 to 1.
    pub(super) strangeness: f64,
    surface: [f64; 4],
    top: Vec<Pixel>,
    bottom: Vec<Pixel>,
    pub(super) left: Vec<Pixel>,
    pub(super) right: Vec<Pixel>,
}

pub(crate) struct GroundTiles(pub(super) Vec<Floor>);

/// From 0 for equal pixels to 1.
pub(super) fn mismatch(a: &[Pixel], b: &[Pixel]) -> f64 {
    let differences = a.as_flattened().iter().zip(b.as_flattened()).map(|(a, b)| u32::from(a.abs_diff(*b)));
    f64::from(differences.sum::<u32>()) / (255.0 * 4.0 * a.len().max(1) as f64)
}

impl Floor {
    fn new(sheet: &Sheet, id: u32, flip: Flip, cell: Size) -> Option<Self> {
        let (shape, (image, source)) =
            (sheet.own_shape(id).filter(|shape| shape.heightmaps.size() == cell)?, sheet.picture(id)?);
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
        let open = (0..).zip(&heights).filter(|(_, height)| **height > 0 && (is_block || **height < cell.height));
        let surface: Vec<_> = open.map(|(x, height)| pixel(x, cell.height - height + cell.height / 16)).collect();
        let (row, side) =
            (|y| (0..cell.width).map(|x| pixel(x, y)).collect(), |x| (0..cell.height).map(|y| pixel(x, y)).collect());
        Some(Self {
            gid: Gid(id + 1).flipped(flip),
            surface: std::array::from_fn(|channel| {
                surface.iter().map(|pixel| f64::from(pixel[channel])).sum::<f64>() / surface.len().max(1) as f64
            }),
            top: row(0),
            bottom: row(cell.height - 1),
            left: side(0),
            right: side(cell.width - 1),
            strangeness: 0.0,
            is_block,
            heights,
        })
    }
}

impl GroundTiles {
    pub(crate) fn of(sheet: &Arc<Sheet>, cell: Size) -> Self {
        let floors = [Flip::NONE, Flip::HORIZONTAL]
            .into_iter()
            .flat_map(|flip| sheet.ids().filter_map(move |id| Floor::new(sheet, id, flip, cell)));
        let mut floors: Vec<_> = floors.collect();
        // The slopes show what a surface looks like, which tells a grassy block from plain earth.
        let usual: [Option<f64>; 4] = std::array::from_fn(|channel| {
            let mut values: Vec<_> =
                floors.iter().filter(|floor| !floor.is_block).map(|floor| floor.surface[channel]).collect();
            values.sort_by(f64::total_cmp);
            values.get(values.len() / 2).copied()
        });
        for floor in &mut floors {
            floor.strangeness =
                floor.surface.iter().zip(usual).map(|(own, usual)| (own - usual.unwrap_or(*own)).abs()).sum::<f64>()
                    / (255.0 * 4.0);
        }
        Self(floors)
    }

    fn find(&self, gid: Gid) -> Option<&Floor> {
        self.0.iter().find(|floor| floor.gid == gid)
    }

    pub(crate) fn is_block(&self, gid: Gid) -> bool {
        self.find(gid).is_some_and(|floor| floor.is_block)
    }

    /// The full tile whose art best goes on from the tile `above`, or that looks most like a surface if there is none.
    pub(crate) fn block_under(&self, above: Option<Gid>) -> Option<Gid> {
        let above = above.map(|gid| self.find(gid));
        let cost = |block: &Floor| {
            let repeats = mismatch(&block.left, &block.right) + if block.gid.flip() == Flip::NONE { 0.0 } else { 0.01 };
            let plainness = mismatch(&block.bottom, &block.top);
            repeats
                + above.map_or(4.0 * block.strangeness, |above| {
                    plainness + above.map_or(0.0, |above| 2.0 * mismatch(&above.bottom, &block.top))
                })
        };
        self.0.iter().filter(|floor| floor.is_block).min_by(|a, b| cost(a).total_cmp(&cost(b))).map(|block| block.gid)
    }
}
