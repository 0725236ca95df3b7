//! Selecting, moving, resizing and turning objects, and editing the corners of polygons.

use super::{Button, Guide, Refusal, ToolContext, distance};
use crate::bake::{corners, extent_of, rounded};
use crate::collision::spans_inside;
use crate::edits::set_position;
use crate::{Baked, Placed};
use std::collections::BTreeSet;
use std::sync::Arc;
use talus_document::{Node, NodeId, ObjectShape, format_number, format_points};
use talus_sim::Rect;

const SNAP_DEGREES: f64 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    /// On each axis: 0 at the start of the box, 1 in its middle, 2 at its end.
    Resize([u8; 2]),
    Rotate,
    Corner(usize),
    /// The middle of the edge after this corner.
    NewCorner(usize),
}

fn selected<'a>(baked: &'a Baked, objects: &BTreeSet<NodeId>) -> Vec<&'a Arc<Placed>> {
    baked
        .objects()
        .filter(|(layer, placed)| objects.contains(&placed.id()) && !layer.look.locked)
        .map(|(_, placed)| placed)
        .collect()
}

fn corners_of(placed: &Placed) -> Option<&Vec<[f64; 2]>> {
    if let ObjectShape::Polygon(points) | ObjectShape::Polyline(points) = &placed.object.shape {
        Some(points)
    } else {
        None
    }
}

/// Each with its place in the map. `reach` is the size of a handle there.
pub fn handles(baked: &Baked, objects: &BTreeSet<NodeId>, reach: f64) -> Vec<(Handle, [f64; 2])> {
    let placed = match selected(baked, objects)[..] {
        [] => return Vec::new(),
        [placed] if placed.object.shape == ObjectShape::Point => return Vec::new(),
        [placed] => placed,
        ref several => {
            let [low, high] = extent_of(several.iter().flat_map(|placed| placed.extent));
            return vec![(Handle::Rotate, [(low[0] + high[0]) / 2.0, low[1] - 3.0 * reach])];
        }
    };
    let mut handles = Vec::new();
    let [left, top, width, height] = placed.local_box;
    let points = corners_of(placed).map_or(&[][..], |_| &placed.outline);
    handles.extend(points.iter().enumerate().map(|(index, point)| (Handle::Corner(index), *point)));
    let edges = points.len().saturating_sub(usize::from(!placed.object.encloses_area()));
    let middle =
        |index: usize| [0, 1].map(|axis| (points[index][axis] + points[(index + 1) % points.len()][axis]) / 2.0);
    handles.extend(
        (0..edges)
            .filter(|index| distance(middle(*index), points[*index]) > 2.0 * reach)
            .map(|index| (Handle::NewCorner(index), middle(index))),
    );
    // The box's handles stand clear of a polygon's corners, and of the body of an object that is small on screen.
    let margin = if points.is_empty() && width.min(height) > 4.0 * reach { 0.0 } else { 2.0 * reach };
    let along = |start: f64, length: f64, place: u8| start - margin + (length + 2.0 * margin) * f64::from(place) / 2.0;
    let places = (0..3).flat_map(|y| (0..3).map(move |x| [x, y])).filter(|place| *place != [1, 1]);
    handles.extend(
        places.map(|[x, y]| (Handle::Resize([x, y]), placed.to_map([along(left, width, x), along(top, height, y)]))),
    );
    handles.push((Handle::Rotate, placed.to_map([left + width / 2.0, top - margin - 3.0 * reach])));
    handles
}

fn distance_to_edge(point: [f64; 2], from: [f64; 2], to: [f64; 2]) -> f64 {
    let edge = [to[0] - from[0], to[1] - from[1]];
    let offset = [point[0] - from[0], point[1] - from[1]];
    let share = ((offset[0] * edge[0] + offset[1] * edge[1]) / (edge[0] * edge[0] + edge[1] * edge[1]).max(1e-9))
        .clamp(0.0, 1.0);
    distance(offset, edge.map(|length| length * share))
}

fn is_under(placed: &Placed, point: [f64; 2], reach: f64) -> bool {
    let outline = &placed.outline;
    let [low, high] = placed.extent;
    let is_open = matches!(placed.object.shape, ObjectShape::Polyline(_));
    let mut edges = outline
        .iter()
        .zip(outline.iter().cycle().skip(1))
        .take(outline.len().saturating_sub(usize::from(is_open)).max(1));
    (0..2).all(|axis| (low[axis] - reach..=high[axis] + reach).contains(&point[axis]))
        && ((!is_open
            && spans_inside(outline, point[1].floor() as i32)
                .iter()
                .any(|span| span.contains(&(point[0].floor() as i32))))
            || edges.any(|(from, to)| distance_to_edge(point, *from, *to) <= reach))
}

fn set_corners(placed: &Placed, node: &mut Node, points: &[[f64; 2]]) {
    node.child_or_new(if matches!(placed.object.shape, ObjectShape::Polyline(_)) { "polyline" } else { "polygon" })
        .set("points", format_points(points));
}

impl<'a> ToolContext<'a> {
    /// To cells if that is on, and to whole pixels if not. Ctrl does the other.
    pub(super) fn snapped(&self, point: [f64; 2]) -> [f64; 2] {
        let cell = self.baked.map.cell;
        let step = if self.toolbox.snaps_to_cells != self.gesture.modifiers.ctrl {
            [cell.width, cell.height].map(f64::from)
        } else {
            [1.0; 2]
        };
        [0, 1].map(|axis| (point[axis].clamp(-4e6, 4e6) / step[axis]).round() * step[axis])
    }

    fn reachable_objects(&self) -> impl DoubleEndedIterator<Item = (NodeId, &'a Arc<Placed>)> + use<'a> {
        self.baked
            .objects()
            .filter(|(layer, _)| layer.look.visible && !layer.look.locked)
            .map(|(layer, placed)| (layer.id(), placed))
    }

    /// A selected one that is being dragged; else the smallest, so that a large area never hides what lies in it. Of
    /// the tile objects only the one that shows there counts.
    fn object_at(&self, point: [f64; 2]) -> Option<(NodeId, &'a Arc<Placed>)> {
        let under: Vec<_> =
            self.reachable_objects().rev().filter(|(_, placed)| is_under(placed, point, self.gesture.reach)).collect();
        let dragged =
            under.iter().find(|(_, placed)| self.gesture.is_drag() && self.selection.objects.contains(&placed.id()));
        let is_picture = |placed: &Placed| placed.tile.is_some() && placed.object.visible;
        let showing =
            under.iter().filter(|(_, placed)| is_picture(placed)).min_by_key(|(_, placed)| !placed.is_opaque_at(point));
        let candidates = showing.into_iter().chain(under.iter().filter(|(_, placed)| !is_picture(placed)));
        dragged.or(candidates.min_by_key(|(_, placed)| placed.area().grown(1).area())).copied()
    }

    pub(super) fn arrange_objects(&mut self) -> Result<(), Refusal> {
        let first = self.gesture.first();
        let last = self.gesture.last();
        let modifiers = self.gesture.modifiers;
        let near = handles(self.baked, &self.selection.objects, self.gesture.reach)
            .into_iter()
            .filter(|(_, place)| distance(*place, first) <= self.gesture.reach);
        let handle = near.min_by(|a, b| distance(a.1, first).total_cmp(&distance(b.1, first)));
        match (self.gesture.button, handle, self.object_at(first)) {
            (None, None, Some((_, placed))) => self.guides.push(Guide::Path(
                corners(placed.local_box).into_iter().cycle().take(5).map(|corner| placed.to_map(corner)).collect(),
            )),
            (None, ..) => {}
            (Some(Button::Secondary), Some((Handle::Corner(index), _)), _) => self.remove_corner(index)?,
            (Some(Button::Primary), Some((handle, _)), _) if self.gesture.is_drag() => self.drag_handle(handle),
            (Some(Button::Primary), Some(_), _) => {}
            (_, _, Some((layer, placed))) if !modifiers.alt => {
                let objects = &mut self.selection.objects;
                let is_drag = self.gesture.is_drag() && self.gesture.button == Some(Button::Primary);
                match objects.contains(&placed.id()) {
                    true if modifiers.shift && !is_drag => _ = objects.remove(&placed.id()),
                    true if is_drag || self.gesture.button == Some(Button::Secondary) => {}
                    _ if modifiers.shift => _ = objects.insert(placed.id()),
                    _ => *objects = [placed.id()].into(),
                }
                self.selection.layer = Some(layer);
                if is_drag {
                    self.label("Move objects");
                    let start = placed.to_map([0.0; 2]);
                    let end = self.snapped([0, 1].map(|axis| start[axis] + last[axis] - first[axis]));
                    self.baked.move_objects(
                        &mut self.edit,
                        &self.selection.objects,
                        [end[0] - start[0], end[1] - start[1]],
                    );
                }
            }
            _ => {
                let band = Rect::spanning(
                    rounded(first.map(|at| at.clamp(-1e8, 1e8))),
                    rounded(last.map(|at| at.clamp(-1e8, 1e8))),
                );
                self.guides.push(Guide::Frame(band));
                self.selection.objects.retain(|_| modifiers.shift);
                let inside = self.reachable_objects().filter(|(_, placed)| {
                    band.contains(rounded(placed.extent[0])) && band.contains(rounded(placed.extent[1]))
                });
                self.selection.objects.extend(inside.map(|(_, placed)| placed.id()));
            }
        }
        Ok(())
    }

    fn remove_corner(&mut self, index: usize) -> Result<(), Refusal> {
        self.label("Remove a corner");
        let has_spare = |placed: &Placed| {
            corners_of(placed).is_some_and(|points| points.len() > 2 + usize::from(placed.object.encloses_area()))
        };
        if !selected(self.baked, &self.selection.objects).iter().all(|placed| has_spare(placed)) {
            return Err("This shape has too few corners to remove one");
        }
        self.baked.change_objects(&mut self.edit, &self.selection.objects, |placed, node| {
            let mut points = corners_of(placed).cloned().unwrap_or_default();
            points.remove(index);
            set_corners(placed, node, &points);
        });
        Ok(())
    }

    fn drag_handle(&mut self, handle: Handle) {
        let first = self.gesture.first();
        let last = self.gesture.last();
        let chosen = selected(self.baked, &self.selection.objects);
        let ids = chosen.iter().map(|placed| placed.id()).collect();
        let placed = chosen[0];
        match handle {
            Handle::Corner(index) | Handle::NewCorner(index) => {
                self.label("Move a corner");
                let mut points = corners_of(placed).cloned().unwrap_or_default();
                let point = placed.to_local(self.snapped(last));
                if handle == Handle::Corner(index) {
                    points[index] = point
                } else {
                    points.insert(index + 1, point)
                }
                self.baked.change_objects(&mut self.edit, &ids, |placed, node| set_corners(placed, node, &points));
            }
            Handle::Resize(place) => {
                self.label("Resize an object");
                let [left, top, width, height] = placed.local_box;
                let grabbed =
                    placed.to_map([left + width * f64::from(place[0]) / 2.0, top + height * f64::from(place[1]) / 2.0]);
                let to = placed.to_local(self.snapped([0, 1].map(|axis| grabbed[axis] + last[axis] - first[axis])));
                let keeps_shape = self.gesture.modifiers.shift;
                self.baked
                    .change_objects(&mut self.edit, &ids, |placed, node| resize(placed, node, place, to, keeps_shape));
            }
            Handle::Rotate => {
                self.label("Turn objects");
                let [left, top, width, height] = placed.local_box;
                let [low, high] = if chosen.len() > 1 {
                    extent_of(chosen.iter().flat_map(|placed| placed.extent))
                } else {
                    [placed.to_map([left + width / 2.0, top + height / 2.0]); 2]
                };
                let centre = [0, 1].map(|axis| (low[axis] + high[axis]) / 2.0);
                let bearing = |point: [f64; 2]| (point[1] - centre[1]).atan2(point[0] - centre[0]).to_degrees();
                let step = if self.gesture.modifiers.ctrl || self.gesture.modifiers.shift { SNAP_DEGREES } else { 1.0 };
                let degrees = ((placed.object.rotation + bearing(last) - bearing(first)) / step).round() * step
                    - placed.object.rotation;
                let (sin, cos) = degrees.to_radians().sin_cos();
                self.baked.change_objects(&mut self.edit, &ids, |placed, node| {
                    let [x, y] = [0, 1].map(|axis| placed.to_map([0.0; 2])[axis] - centre[axis]);
                    set_position(
                        node,
                        [
                            centre[0] + x * cos - y * sin - placed.offset[0],
                            centre[1] + x * sin + y * cos - placed.offset[1],
                        ],
                    );
                    let rotation = format_number((placed.object.rotation + degrees + 180.0).rem_euclid(360.0) - 180.0);
                    node.set_unless("rotation", rotation, if placed.template.is_some() { "" } else { "0" });
                });
            }
        }
    }
}

/// Drags the side or corner at `place` to the local point `to`. The opposite one stays where it is.
fn resize(placed: &Placed, node: &mut Node, place: [u8; 2], to: [f64; 2], keeps_shape: bool) {
    let [left, top, width, height] = placed.local_box;
    let start = [left, top];
    let old = [width, height];
    let fixed = [0, 1].map(|axis| start[axis] + if place[axis] == 0 { old[axis] } else { 0.0 });
    let mut size = [0, 1].map(|axis| {
        if place[axis] == 1 { old[axis] } else { ((to[axis] - fixed[axis]) * (f64::from(place[axis]) - 1.0)).max(1.0) }
    });
    let scale_of = |size: [f64; 2]| [0, 1].map(|axis| if old[axis] > 0.0 { size[axis] / old[axis] } else { 1.0 });
    if keeps_shape {
        let scale = (0..2).filter(|axis| place[*axis] != 1).map(|axis| scale_of(size)[axis]).fold(0.0, f64::max);
        size = old.map(|length| length * scale);
    }
    let scale = scale_of(size);
    set_position(node, placed.object.to_layer([0, 1].map(|axis| fixed[axis] * (1.0 - scale[axis]))));
    match corners_of(placed) {
        Some(points) => {
            set_corners(placed, node, &points.iter().map(|[x, y]| [x * scale[0], y * scale[1]]).collect::<Vec<_>>())
        }
        None => {
            for (name, length) in ["width", "height"].into_iter().zip(size) {
                node.set(name, format_number(length));
            }
        }
    }
}
