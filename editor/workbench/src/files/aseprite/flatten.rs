//! One frame's layers, drawn into one picture.

use super::blend::blended;
use super::read::{Cel, CelContent, Frame, Layer, Rgba, Sprite};
use talus_sim::{Point, Rect};

/// Its pixels in reading order.
pub(super) fn frame(sprite: &Sprite, frame: &Frame) -> Vec<Rgba> {
    draw_layers(sprite, frame, 0..sprite.layers.len())
}

/// The index after the last layer that the group at `group` holds.
fn end_of_group(layers: &[Layer], group: usize) -> usize {
    (group + 1..layers.len()).find(|index| layers[*index].depth <= layers[group].depth).unwrap_or(layers.len())
}

/// The layers of `range` that are drawn as one thing each, in the order that they are drawn in this frame.
fn drawing_order(sprite: &Sprite, frame: &Frame, range: std::ops::Range<usize>) -> Vec<usize> {
    let mut shown = Vec::new();
    let mut index = range.start;
    while index < range.end {
        let layer = &sprite.layers[index];
        let is_entered = layer.is_group && layer.is_shown && !sprite.composes_groups;
        if layer.is_shown && !is_entered {
            shown.push(index);
        }
        index = if is_entered { index + 1 } else { end_of_group(&sprite.layers, index) };
    }
    shown.sort_by_key(|index| {
        let z_index = frame.cels.get(index).map_or(0, |cel| cel.z_index);
        (*index as i32 + z_index, z_index)
    });
    shown
}

fn draw_layers(sprite: &Sprite, frame: &Frame, range: std::ops::Range<usize>) -> Vec<Rgba> {
    let mut picture = vec![[0; 4]; Rect::of_size(sprite.size).area() as usize];
    for index in drawing_order(sprite, frame, range) {
        let layer = &sprite.layers[index];
        if layer.is_group {
            let group = draw_layers(sprite, frame, index + 1..end_of_group(&sprite.layers, index));
            for (below, above) in picture.iter_mut().zip(group) {
                *below = blended(*below, above, layer.opacity, layer.blend_mode);
            }
        } else if let Some(cel) = frame.cels.get(&index) {
            draw_cel(sprite, frame, layer, cel, &mut picture);
        }
    }
    picture
}

fn draw_cel(sprite: &Sprite, frame: &Frame, layer: &Layer, cel: &Cel, picture: &mut [Rgba]) {
    let opacity = ((u32::from(layer.opacity) * u32::from(cel.opacity) + 127) / 255) as u8;
    for at in Rect::of_size(sprite.size).positions() {
        let color = match stored_pixel(sprite, layer, &cel.content, at - cel.corner) {
            Some(&[red, green, blue, alpha]) => [red, green, blue, alpha],
            Some(&[grey, alpha]) => [grey, grey, grey, alpha],
            Some(&[index]) if index != sprite.transparent_index || layer.is_background => {
                frame.palette[usize::from(index)]
            }
            _ => continue,
        };
        let below = &mut picture[(at.y * sprite.size.width + at.x) as usize];
        *below = blended(*below, color, opacity, layer.blend_mode);
    }
}

/// The bytes of a cel's pixel. `None` outside the cel.
fn stored_pixel<'a>(sprite: &'a Sprite, layer: &Layer, content: &'a CelContent, at: Point) -> Option<&'a [u8]> {
    let index_in = |size: talus_sim::Size, at: Point| {
        Rect::of_size(size).contains(at).then(|| at.y as usize * size.width as usize + at.x as usize)
    };
    let (bytes, index) = match content {
        CelContent::Pixels(size, bytes) => (bytes, index_in(*size, at)?),
        CelContent::Tiles(size, tiles) => {
            let tileset =
                sprite.tilesets.get(&layer.tileset?).filter(|tileset| !Rect::of_size(tileset.tile).is_empty())?;
            let cell = tileset.tile.cell_at(at);
            let (id, flip) = tiles[index_in(*size, Point::new(cell.x, cell.y))?];
            let inside = flip.source_pixel(at - tileset.tile.corner_of(cell), tileset.tile);
            (
                &tileset.pixels,
                id as usize * Rect::of_size(tileset.tile).area() as usize + index_in(tileset.tile, inside)?,
            )
        }
    };
    bytes.get(index * sprite.pixel_bytes..(index + 1) * sprite.pixel_bytes)
}
