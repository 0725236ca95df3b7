//! Tile layers from far away: one texel of average colour for each cell, so that a frame costs the same on any map.

use crate::textures::{Texture, Textures, premultiplied};
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use talus_sim::{CellPos, CellRect, GidTable, Grid, Images, Picture, Rect, Size, TileArt, TileLayer};

const PAGE: i32 = 512;

#[derive(Default)]
struct Overview {
    cells: Grid,
    art: Arc<GidTable<TileArt>>,
    colors: GidTable<[u8; 4]>,
    pages: BTreeMap<CellPos, Texture>,
    is_used: bool,
}

#[derive(Default)]
pub(crate) struct Overviews {
    layers: Vec<Overview>,
    averages: HashMap<Picture, [u8; 4]>,
}

fn average(picture: Picture, images: &[Arc<Images>]) -> [u8; 4] {
    let Some(image) = images.iter().find_map(|images| images.get(&picture.image)) else { return [0; 4] };
    let pixels = picture.source.positions().map(|at| premultiplied(image.pixel(at)));
    let sums = pixels
        .fold([0; 4], |sums: [i64; 4], pixel| std::array::from_fn(|channel| sums[channel] + i64::from(pixel[channel])));
    sums.map(|sum| (sum / picture.source.area().max(1)) as u8)
}

impl Overviews {
    /// The layer's pages, each with the cells that it shows.
    pub(crate) fn pages(
        &mut self,
        layer: &TileLayer,
        images: &[Arc<Images>],
        textures: &Textures,
    ) -> impl Iterator<Item = (CellRect, &Texture)> {
        // Layers have no names. They come in the same order each frame, so the first unused one is this one's past.
        let same =
            self.layers.iter().position(|known| Arc::ptr_eq(&known.art, &layer.art) && known.cells == layer.cells);
        let index = same.or_else(|| self.layers.iter().position(|known| !known.is_used)).unwrap_or_else(|| {
            self.layers.push(Overview::default());
            self.layers.len() - 1
        });
        let overview = &mut self.layers[index];
        if !Arc::ptr_eq(&overview.art, &layer.art) {
            let mut color =
                |picture: Picture| *self.averages.entry(picture).or_insert_with(|| average(picture, images));
            let colors: GidTable<_> =
                layer.art.iter().filter_map(|(tile, art)| Some((tile, color(art.picture_at(0)?)))).collect();
            if overview.colors.iter().any(|(tile, old)| colors.get(tile).is_some_and(|new| new != old)) {
                *overview = Overview::default();
            }
            overview.art = layer.art.clone();
            overview.colors = colors;
        }
        let mut texels = Vec::new();
        overview.cells.changed_chunks(&layer.cells, |area, _, cells| {
            let corner = CellPos::new(area.x & -PAGE, area.y & -PAGE);
            let page = overview.pages.entry(corner).or_insert_with(|| textures.create(Size::new(PAGE, PAGE)));
            texels.clear();
            texels.extend(cells.iter().map(|gid| overview.colors.get(gid.tile()).copied().unwrap_or_default()));
            textures.write(page, Rect::new(area.x - corner.x, area.y - corner.y, area.width, area.height), &texels);
        });
        overview.cells = layer.cells.clone();
        overview.is_used = true;
        overview.pages.iter().map(|(corner, page)| (CellRect::new(corner.x, corner.y, PAGE, PAGE), page))
    }

    /// Pictures from near by keep the overviews, so that zooming out again is quick.
    pub(crate) fn end_picture(&mut self) {
        if self.layers.iter().any(|overview| overview.is_used) {
            self.layers.retain_mut(|overview| std::mem::take(&mut overview.is_used));
        }
    }
}
