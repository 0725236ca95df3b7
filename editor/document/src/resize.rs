//! Giving a map another size or another origin.

use crate::{Cells, Node, format_number};
use talus_sim::{CellPos, CellRect, Grid};

/// Keeps `area`, in the map's present cells, which may reach outside the map. Objects and images stay on their tiles.
pub fn resize_map(map: &mut Node, area: CellRect) {
    reframe(map, area.corner(), Some(CellRect::new(0, 0, area.width, area.height)));
}

/// Makes the cell `origin` the map's first, and `area` its cells from then on. Without an area the map is infinite.
pub(crate) fn reframe(map: &mut Node, origin: CellPos, area: Option<CellRect>) {
    if (map.flag("infinite") == Ok(Some(true))) != area.is_none() {
        map.set("infinite", u8::from(area.is_none()));
    }
    set_size(map, area);
    let shift_x = -f64::from(origin.x) * number(map, "tilewidth");
    let shift_y = -f64::from(origin.y) * number(map, "tileheight");
    let is_shifted = origin != CellPos::default();
    map.change_layers(&mut |layer| match layer.tag() {
        "layer" => {
            let grid = layer.grid().map(|grid| moved_cells(grid, origin, area)).unwrap_or_default();
            set_size(layer, area);
            *layer.cells_mut(None) = Cells { grid, ..Cells::new(area) };
        }
        "imagelayer" if is_shifted => move_image(layer, shift_x, shift_y),
        "objectgroup" if is_shifted => layer.change_all(&|node| node.tag() == "object", &mut |object| {
            object.set("x", format_number(number(object, "x") + shift_x));
            object.set("y", format_number(number(object, "y") + shift_y));
        }),
        _ => {}
    });
}

pub(crate) fn number(node: &Node, name: &str) -> f64 {
    node.number(name).ok().flatten().unwrap_or(0.0)
}

fn set_size(node: &mut Node, area: Option<CellRect>) {
    if let Some(area) = area {
        node.set("width", area.width);
        node.set("height", area.height);
    }
}

fn move_image(layer: &mut Node, shift_x: f64, shift_y: f64) {
    // Old files place an image with `x` and `y`, which count only while it has no offset.
    let is_old = layer.get("offsetx").is_none();
    for (name, old_name, shift) in [("offsetx", "x", shift_x), ("offsety", "y", shift_y)] {
        let offset = number(layer, name) + if is_old { number(layer, old_name) } else { 0.0 };
        layer.unset(old_name);
        layer.set_unless(name, format_number(offset + shift), "0");
    }
}

/// The cells of `grid` counted from `origin`, without those that then lie outside `area`.
pub(crate) fn moved_cells(grid: &Grid, origin: CellPos, area: Option<CellRect>) -> Grid {
    let mut moved = Grid::default();
    Grid::default().changed_chunks(grid, |chunk, _, cells| {
        let target = chunk.moved(-origin.x, -origin.y);
        let kept = area.map_or(target, |area| area.intersection(target));
        if kept.is_empty() {
            return;
        }
        for y in kept.y..kept.bottom() {
            let start = ((y - target.y) * chunk.width + kept.x - target.x) as usize;
            moved.write_row(CellPos::new(kept.x, y), &cells[start..start + kept.width as usize]);
        }
    });
    moved
}
