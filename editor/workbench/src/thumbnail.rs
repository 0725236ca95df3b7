//! Small pictures of files, which are made without a graphics card.

use crate::{Baked, FileKind, Project, Sheet};
use std::path::Path;
use std::sync::Arc;
use talus_document::{Kind, LayerKind, ObjectShape};
use talus_sim::{Flip, Image, Point, Rect, Size};

/// In pixels, on its longer side.
const LARGEST: i32 = 128;
/// In bytes. A larger file has no picture.
const LARGEST_FILE: u64 = 4 << 20;
/// Of an object that has no picture.
const OUTLINE: [u8; 4] = [140, 200, 255, 255];

/// A picture of `area`, as it is being drawn.
struct Canvas {
    area: Rect,
    /// The pixels of `area` to one of the picture.
    step: i32,
    size: Size,
    pixels: Vec<[u8; 4]>,
}

/// The colour at `point` of a picture that is stretched over `area`.
fn sample((image, source): &(Arc<Image>, Rect), flip: Flip, area: Rect, point: Point) -> [u8; 4] {
    let shown = flip.size(source.size());
    let part = |at: i32, whole: i32, length: i32| (i64::from(at) * i64::from(length) / i64::from(whole.max(1))) as i32;
    let pixel =
        Point::new(part(point.x - area.x, area.width, shown.width), part(point.y - area.y, area.height, shown.height));
    image.pixel(source.corner() + flip.source_pixel(Rect::of_size(shown).nearest_to(pixel), shown))
}

impl Canvas {
    fn new(area: Rect) -> Self {
        let step = (area.width.max(area.height) - 1).max(0) / LARGEST + 1;
        let size = Size::new((area.width / step).max(1), (area.height / step).max(1));
        Self { area, step, size, pixels: vec![[0; 4]; (size.width * size.height) as usize] }
    }

    /// Colours that are mostly transparent are left out.
    fn paint(&mut self, within: Rect, color_at: impl Fn(Point) -> Option<[u8; 4]>) {
        let within = within.intersection(self.area);
        if within.is_empty() {
            return;
        }
        let own = Size::new(self.step, self.step).cells_under(within.moved(-self.area.x, -self.area.y));
        for cell in own.positions().filter(|cell| cell.x < self.size.width && cell.y < self.size.height) {
            let middle =
                self.area.corner() + Point::new(cell.x, cell.y) * self.step + Point::new(self.step / 2, self.step / 2);
            if let Some(color) = color_at(within.nearest_to(middle)).filter(|color| color[3] > 127) {
                self.pixels[(cell.y * self.size.width + cell.x) as usize] = color;
            }
        }
    }

    fn into_image(self) -> Image {
        Image::new(self.size, self.pixels.into_flattened())
    }
}

pub(crate) fn of_map(baked: &Baked) -> Image {
    let mut canvas = Canvas::new(baked.level.bounds);
    let cell = baked.map.cell;
    for layer in baked.map.layers.iter().filter(|layer| layer.look.visible) {
        if let LayerKind::Tiles(grid) = &layer.kind {
            let offset = crate::bake::rounded(layer.look.offset);
            canvas.paint(baked.level.bounds, |point| {
                let place = cell.cell_at(point - offset);
                let gid = grid.get(place);
                let (sheet, id) = baked.tiles.find(gid.tile())?;
                Some(sample(&sheet.picture(id)?, gid.flip(), Rect::at(cell.corner_of(place) + offset, cell), point))
            });
        }
        for placed in baked.objects_in(layer.id()) {
            let area = placed.area();
            let flip = if let ObjectShape::Tile(gid) = placed.object.shape { gid.flip() } else { Flip::NONE };
            let of_class = || baked.schema().class(placed.class())?.icon.clone();
            let inside = area.grown(-canvas.step);
            match placed.tile.as_ref().and_then(|(sheet, id)| sheet.picture(*id)).or_else(of_class) {
                Some(picture) => canvas.paint(area, |point| Some(sample(&picture, flip, area, point))),
                None => canvas.paint(area, |point| (!inside.contains(point)).then_some(OUTLINE)),
            }
        }
    }
    canvas.into_image()
}

/// Of an image, a tileset, a template or a map. It reads the file, and all that this needs.
pub fn thumbnail_of(path: &Path) -> Option<Image> {
    path.metadata().ok().filter(|metadata| metadata.len() <= LARGEST_FILE)?;
    let mut project = Project::for_converting(path);
    let whole = |image: &Arc<Image>| (image.clone(), Rect::of_size(image.size()));
    let (image, source) = match FileKind::of(path)? {
        FileKind::Image | FileKind::Aseprite => whole(&project.image(path).ok()?),
        FileKind::Tiled(Kind::Tileset) => {
            whole(Sheet::of_file(&mut project.files, &project.schema, path, None).ok()?.images().next()?)
        }
        FileKind::Tiled(Kind::Template) => project.template_card(path)?.picture?,
        FileKind::Tiled(Kind::Map) => return Some(of_map(&*project.bake(path).ok()?)),
        _ => return None,
    };
    let mut canvas = Canvas::new(source);
    canvas.paint(source, |point| Some(image.pixel(point)));
    Some(canvas.into_image())
}
