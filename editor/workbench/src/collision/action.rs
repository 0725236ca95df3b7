//! Changing the shapes of some tiles of one tileset, as one edit.

use super::{Brush, Heightmaps, Mask, Preset, Solidity, Tracing};
use crate::table::{ANGLE, SOLIDITY};
use crate::{Edit, Progress, ShapeSource, Sheet, TileKey};
use std::collections::HashMap;
use std::sync::Arc;
use talus_document::{Node, format_number};
use talus_sim::{CellPos, Flip, Point, Rect, Size};

/// Larger canvases are too slow to draw on, and too small on screen.
const MOST_PIXELS: i64 = 1 << 22;

/// Shapes as they were drawn, where heightmaps cannot hold them. Each counts while its tile's heightmaps are its own.
#[derive(Clone, Default, PartialEq)]
pub struct Drafts(HashMap<TileKey, Mask>);

impl Drafts {
    /// `stored` is the shape that the tile has.
    pub(crate) fn over(&self, key: &TileKey, stored: Mask) -> Mask {
        self.0.get(key).filter(|draft| Heightmaps::of(draft).to_mask() == stored).cloned().unwrap_or(stored)
    }

    /// Writes the heightmaps of `mask`, and keeps it if they hold more than it does.
    pub(crate) fn write(&mut self, edit: &mut Edit, key: TileKey, mask: Mask) {
        let heightmaps = Heightmaps::of(&mask);
        edit.change_tile(&key, |tile| heightmaps.write(tile));
        if heightmaps.to_mask() == mask {
            self.0.remove(&key)
        } else {
            self.0.insert(key, mask)
        };
    }
}

#[derive(Clone, Debug)]
pub enum ShapeAction {
    Preset(Preset),
    Flip(Flip),
    Invert,
    Shift(Point),
    Paste(Mask),
    FromArt(Tracing),
    FromCollisionImage(Tracing),
}

impl ShapeAction {
    pub fn label(&self) -> &'static str {
        match self {
            Self::Preset(_) => "Set a shape",
            Self::Flip(_) => "Turn a shape",
            Self::Invert => "Invert a shape",
            Self::Shift(_) => "Shift a shape",
            Self::Paste(_) => "Paste a shape",
            Self::FromArt(_) | Self::FromCollisionImage(_) => "Trace shapes",
        }
    }

    fn applied(&self, mask: &Mask, column: i32) -> Mask {
        let size = mask.size();
        match self {
            Self::Preset(preset) => preset.mask(size, column),
            Self::Flip(flip) => mask.flipped(*flip).resized(size),
            Self::Invert => Mask::from_fn(size, |at| !mask.get(at)),
            // The edge that is uncovered repeats, so that a raised floor stays on the ground.
            Self::Shift(by) => Mask::from_fn(size, |at| {
                mask.get(Point::new((at.x - by.x).clamp(0, size.width - 1), (at.y - by.y).clamp(0, size.height - 1)))
            }),
            Self::Paste(pasted) => pasted.resized(size),
            Self::FromArt(_) | Self::FromCollisionImage(_) => mask.clone(),
        }
    }
}

/// Some tiles of one tileset, laid out as they were picked.
#[derive(Clone)]
pub struct Canvas {
    pub sheet: Arc<Sheet>,
    /// Each tile's id, and its pixels on the canvas.
    pub tiles: Vec<(u32, Rect)>,
    pub size: Size,
    /// Tiles that are solid without a shape of their own start as full.
    solid_property: Option<String>,
}

impl Canvas {
    pub(crate) fn new(sheet: Arc<Sheet>, picked: &[(CellPos, u32)], solid_property: Option<String>) -> Option<Self> {
        let sizes = picked.iter().filter_map(|(_, id)| sheet.size_of(*id));
        let slot = sizes.reduce(|a, b| Size::new(a.width.max(b.width), a.height.max(b.height)))?;
        let first = picked.iter().map(|(cell, _)| *cell).reduce(|a, b| CellPos::new(a.x.min(b.x), a.y.min(b.y)))?;
        let tiles = picked.iter().filter_map(|(cell, id)| {
            Some((*id, Rect::at(slot.corner_of(cell.moved(-first.x, -first.y)), sheet.size_of(*id)?)))
        });
        let tiles: Vec<_> = tiles.collect();
        let whole = tiles.iter().fold(Rect::default(), |whole, (_, area)| whole.union(*area));
        Some(Self { size: Size::new(whole.right(), whole.bottom()), sheet, tiles, solid_property })
    }

    /// All of a tileset, or only the tiles that have no shape of their own.
    pub fn whole(sheet: Arc<Sheet>, leaves_shaped: bool) -> Option<Self> {
        let columns = sheet.columns().max(1) as i32;
        let is_shaped =
            |id: &u32| sheet.own_shape(*id).is_some_and(|shape| shape.source != ShapeSource::CollisionImage);
        let picked: Vec<_> = (0..)
            .zip(sheet.ids().filter(|id| !(leaves_shaped && is_shaped(id))))
            .map(|(index, id)| (CellPos::new(index % columns, index / columns), id))
            .collect();
        Self::new(sheet, &picked, None)
    }

    /// Whether it is small enough to be drawn on as one picture.
    pub fn is_drawable(&self) -> bool {
        Rect::of_size(self.size).area() <= MOST_PIXELS
    }

    fn stored_tile(&self, id: u32, size: Size) -> Mask {
        let shape = self
            .sheet
            .own_shape(id)
            .or_else(|| self.sheet.full_shape(id).filter(|_| self.sheet.is_marked(id, self.solid_property.as_deref())));
        shape.map_or_else(|| Preset::Empty.mask(size, 0), |shape| shape.heightmaps.to_mask())
    }

    fn drawn_tile(&self, id: u32, size: Size, drafts: &Drafts) -> Mask {
        drafts.over(&self.sheet.key_of(id), self.stored_tile(id, size))
    }

    fn joined(&self, tile: impl Fn(u32, Size) -> Mask) -> Mask {
        let mut whole = Preset::Empty.mask(self.size, 0);
        for (id, area) in &self.tiles {
            let mask = tile(*id, area.size());
            for at in area.positions() {
                whole.set(at, mask.get(at - area.corner()));
            }
        }
        whole
    }

    /// What collides.
    pub fn stored(&self) -> Mask {
        self.joined(|id, size| self.stored_tile(id, size))
    }

    /// What was drawn, which lacks the pixels that heightmaps had to fill in.
    pub fn drawn(&self, drafts: &Drafts) -> Mask {
        self.joined(|id, size| self.drawn_tile(id, size, drafts))
    }

    /// Returns how many tiles changed. The others are not written, so that they keep their Tiled shapes.
    fn write(&self, edit: &mut Edit, drafts: &mut Drafts, mut change: impl FnMut(u32, Rect, &Mask) -> Mask) -> usize {
        let changed = self.tiles.iter().filter_map(|(id, area)| {
            let old = self.drawn_tile(*id, area.size(), drafts);
            Some(change(*id, *area, &old))
                .filter(|new| *new != old)
                .map(|new| drafts.write(edit, self.sheet.key_of(*id), new))
        });
        changed.count()
    }

    pub fn stroke(&self, edit: &mut Edit, drafts: &mut Drafts, brush: Brush, stroke: &[Point]) {
        let mut whole = self.drawn(drafts);
        brush.apply(&mut whole, Point::ZERO, &brush.path(stroke));
        self.write(edit, drafts, |_, area, _| whole.part(area));
    }

    /// Acts on each tile by itself, or on all of them `as_one` shape. Returns how many changed.
    pub fn act(&self, edit: &mut Edit, drafts: &mut Drafts, action: &ShapeAction, as_one: bool) -> usize {
        let is_block = matches!(action, ShapeAction::Paste(pasted) if pasted.size() == self.size);
        let whole = ((as_one || is_block) && self.is_drawable()).then(|| action.applied(&self.drawn(drafts), 0));
        self.write(edit, drafts, |id, area, old| {
            let traced = |tracing: &Tracing, picture: Option<(Arc<talus_sim::Image>, Rect)>| {
                picture.map_or_else(|| old.clone(), |(image, source)| tracing.mask(&image, source))
            };
            match (action, &whole) {
                (ShapeAction::FromArt(tracing), _) => traced(tracing, self.sheet.picture(id)),
                (ShapeAction::FromCollisionImage(tracing), _) => traced(tracing, self.sheet.collision_picture(id)),
                (_, Some(whole)) => whole.part(area),
                (_, None) => action.applied(old, area.x / area.width),
            }
        })
    }

    /// Acts on each tile by itself, and counts them in `progress`. Returns how many changed.
    pub fn act_on_each(
        &self,
        edit: &mut Edit,
        drafts: &mut Drafts,
        action: &ShapeAction,
        progress: &Progress,
    ) -> usize {
        let mut changed = 0;
        for tile in progress.through(self.tiles.clone()) {
            let single = Self {
                sheet: self.sheet.clone(),
                tiles: vec![tile],
                size: self.size,
                solid_property: self.solid_property.clone(),
            };
            changed += single.act(edit, drafts, action, false);
        }
        changed
    }

    pub(crate) fn change_tiles(&self, edit: &mut Edit, change: impl Fn(&mut Node)) {
        for (id, _) in &self.tiles {
            edit.change_tile(&self.sheet.key_of(*id), &change);
        }
    }

    /// The tiles then use the collision image or their Tiled shapes again.
    pub fn remove_heightmaps(&self, edit: &mut Edit) {
        self.change_tiles(edit, Heightmaps::remove_from);
    }

    pub fn set_solidity(&self, edit: &mut Edit, solidity: Solidity) {
        for (id, _) in &self.tiles {
            // The default is left out, unless the tile's class or a rule would then give it another.
            let inherits = self.sheet.scope_of(*id).inherits(SOLIDITY.name);
            edit.change_tile(&self.sheet.key_of(*id), |tile| {
                if solidity == Solidity::Solid && !inherits {
                    tile.remove_property(SOLIDITY.name);
                } else {
                    tile.set_property(SOLIDITY.name, SOLIDITY.kind, solidity.word());
                }
            });
        }
    }

    /// `None` derives it from the shape.
    pub fn set_angle(&self, edit: &mut Edit, degrees: Option<f64>) {
        self.change_tiles(edit, |tile| match degrees {
            Some(degrees) => tile.set_property(ANGLE.name, ANGLE.kind, &format_number(degrees)),
            None => tile.remove_property(ANGLE.name),
        });
    }
}
