//! The outlines and names of a map's objects, and the arrows between them.

use crate::camera::Lens;
use crate::state::editor::Editor;
use crate::theme::{MARK, SHADOW, to_egui};
use crate::viewport::picture::Shown;
use crate::viewport::strokes::{OBJECT, arrow, closed_line, frame, line};
use crate::widgets::{tag, tag_area};
use eframe::egui::{self, Align2, Color32, Painter, Pos2, Stroke, vec2};
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use talus_document::{Layer, Node, NodeId, ObjectShape, Property, parse_color};
use talus_sim::{Link, Plane, Point, Rect};
use talus_workbench::{Baked, Placed, Schema, overlay_color};

/// With more objects in view, they have no names.
const MOST_LABELS: usize = 120;
/// With more objects in view, they have no arrows, and those smaller than a speck are left out.
const MOST_SPECKS: usize = 600;
const SPECK_POINTS: f32 = 12.0;
/// Points to a pixel, below which only the selected objects have names.
const SMALLEST_LABEL_SCALE: f64 = 0.4;

/// From one pixel of the map to another.
type Arrow = [[f64; 2]; 2];

struct Marked {
    placed: Arc<Placed>,
    layer: NodeId,
    is_selected: bool,
    has_label: bool,
}

/// What decides which marks there are.
struct Source {
    map: Arc<Baked>,
    lens: Lens,
    selected: BTreeSet<NodeId>,
    is_object_tool: bool,
}

/// The marks are kept between frames, so that painting tiles does not go through every object.
#[derive(Default)]
pub(crate) struct ObjectMarks {
    source: Option<Source>,
    objects: Vec<Marked>,
    arrows: Vec<Arrow>,
    /// Where each moving thing in view starts and ends.
    travels: Vec<[Rect; 2]>,
}

impl ObjectMarks {
    pub(crate) fn paint(&mut self, painter: &Painter, editor: &Editor, shown: &Shown) {
        let Shown { map, selection, lens, .. } = *shown;
        let is_object_tool = editor.bench.toolbox.tool.works_on_objects();
        let is_current = self.source.as_ref().is_some_and(|source| {
            source.lens == lens
                && source.is_object_tool == is_object_tool
                && source.map.has_same_objects(map)
                && source.selected == selection.objects
        });
        if !is_current {
            let source = Source { map: map.clone(), lens, selected: selection.objects.clone(), is_object_tool };
            *self = Self::of(source, &editor.bench.project.schema);
        }

        for [start, end] in self.travels.iter().map(|travel| travel.map(|area| lens.rect(area))) {
            let stroke = Stroke::new(1.0, OBJECT.gamma_multiply(0.6));
            line(painter, vec![start.center(), end.center()], stroke);
            frame(painter, end, stroke);
        }
        for marked in &self.objects {
            let stroke = match map.map.layer(marked.layer) {
                Some(layer) if !marked.is_selected => Stroke::new(1.5, color_of(&marked.placed, layer)),
                _ => Stroke::new(2.0, MARK),
            };
            paint_outline(painter, lens, &marked.placed, stroke);
        }
        let mut taken = Vec::new();
        paint_plane_sides(painter, lens, map, &mut taken);
        // Where names would lie on each other, the selected objects' come first.
        let (selected, others): (Vec<_>, Vec<_>) =
            self.objects.iter().filter(|marked| marked.has_label).partition(|marked| marked.is_selected);
        for marked in selected.into_iter().chain(others) {
            paint_label(painter, lens, marked, is_object_tool, &mut taken);
        }
        for [from, to] in &self.arrows {
            arrow(painter, lens.to_screen(*from), lens.to_screen(*to));
        }
    }

    fn of(source: Source, schema: &Schema) -> Self {
        let Source { map, lens, selected, is_object_tool } = &source;
        let seen = lens.seen().grown((16.0 / lens.scale).min(1e6) as i32 + 1);
        let is_shown =
            |layer: &Layer, placed: &Placed| layer.look.visible && (placed.object.visible || *is_object_tool);
        let in_view = map.objects().filter(|(layer, placed)| is_shown(layer, placed) && touches(placed, seen));
        let in_view: Vec<_> = in_view.collect();
        let is_crowded = in_view.len() > MOST_SPECKS;
        let has_room_for_labels = in_view.len() <= MOST_LABELS && lens.scale >= SMALLEST_LABEL_SCALE;

        let mut objects = Vec::new();
        let mut referrers = Vec::new();
        for (layer, placed) in in_view {
            let is_selected = selected.contains(&placed.id());
            if is_selected || !is_crowded {
                referrers.push(&**placed);
            }
            let has_picture = matches!(placed.object.shape, ObjectShape::Tile(_)) && placed.object.visible;
            let is_speck = is_crowded && area_on_screen(*lens, placed).size().max_elem() < SPECK_POINTS;
            if is_selected || !(has_picture || is_speck) {
                let has_label = has_room_for_labels || (is_selected && selected.len() <= MOST_LABELS);
                objects.push(Marked { placed: placed.clone(), layer: layer.id(), is_selected, has_label });
            }
        }
        let mut arrows = links(map, schema);
        arrows.extend(references(map, &referrers));
        let travels = travels(map, schema, seen);
        Self { source: Some(source), objects, arrows, travels }
    }
}

fn touches(placed: &Placed, area: Rect) -> bool {
    let [[left, top], [right, bottom]] = placed.extent;
    right >= area.x.into() && left <= area.right().into() && bottom >= area.y.into() && top <= area.bottom().into()
}

fn area_on_screen(lens: Lens, placed: &Placed) -> egui::Rect {
    egui::Rect::from_min_max(lens.to_screen(placed.extent[0]), lens.to_screen(placed.extent[1]))
}

fn centre_of(placed: &Placed) -> [f64; 2] {
    [0, 1].map(|axis| (placed.extent[0][axis] + placed.extent[1][axis]) / 2.0)
}

fn color_of(placed: &Placed, layer: &Layer) -> Color32 {
    let color = if placed.class().eq_ignore_ascii_case("solid") {
        to_egui(overlay_color(None, false))
    } else {
        layer.node.get("color").and_then(parse_color).map_or(OBJECT, to_egui)
    };
    color.gamma_multiply(if placed.object.visible { 1.0 } else { 0.35 })
}

pub(crate) fn paint_outline(painter: &Painter, lens: Lens, placed: &Placed, stroke: Stroke) {
    let area = area_on_screen(lens, placed);
    let points = placed.outline.iter().map(|point| lens.to_screen(*point)).collect();
    if placed.object.shape == ObjectShape::Point || area.size().max_elem() == 0.0 {
        painter.circle(area.center(), 4.0, stroke.color, (1.5, SHADOW));
    } else if matches!(placed.object.shape, ObjectShape::Polyline(_)) {
        line(painter, points, stroke);
    } else {
        closed_line(painter, points, stroke);
    }
}

/// A tag, unless it would cover one of those that are `taken`, to which it is added.
fn tag_if_free(
    painter: &Painter,
    (at, anchor): (Pos2, Align2),
    text: &str,
    color: Color32,
    taken: &mut Vec<egui::Rect>,
) {
    let area = tag_area(painter, at, anchor, text);
    if taken.iter().all(|other| !other.intersects(area)) {
        tag(painter, at, anchor, text, color);
        taken.push(area);
    }
}

/// Beside each plane switch, the plane that a player is on after leaving it to that side.
fn paint_plane_sides(painter: &Painter, lens: Lens, map: &Baked, taken: &mut Vec<egui::Rect>) {
    for class in map.schema().classes.iter().filter(|_| lens.scale >= SMALLEST_LABEL_SCALE) {
        let Some(sides) = class.plane_sides else { continue };
        for entity in class.entities_in(&map.level).filter(|entity| entity.area.overlaps(lens.seen())).take(MOST_LABELS)
        {
            let area = lens.rect(entity.area).expand(2.0);
            let places = if area.height() >= area.width() {
                [(area.left_center(), Align2::RIGHT_CENTER), (area.right_center(), Align2::LEFT_CENTER)]
            } else {
                [(area.center_top(), Align2::CENTER_BOTTOM), (area.center_bottom(), Align2::CENTER_TOP)]
            };
            for (side, place) in sides.into_iter().zip(places) {
                let plane = if entity.text(side) == "b" { Plane::B } else { Plane::A };
                let color = to_egui(overlay_color(Some(plane), false).with_alpha(255));
                tag_if_free(painter, place, &entity.text(side).to_uppercase(), color, taken);
            }
        }
    }
}

fn paint_label(painter: &Painter, lens: Lens, marked: &Marked, is_object_tool: bool, taken: &mut Vec<egui::Rect>) {
    let placed = &marked.placed;
    let name = Some(placed.object.name()).filter(|name| !name.is_empty()).unwrap_or(placed.class());
    if name.is_empty() {
        return;
    }
    let area = area_on_screen(lens, placed);
    let color = if marked.is_selected { MARK } else { OBJECT };
    if area.height() < 1.0 {
        tag_if_free(painter, (area.center() + vec2(0.0, 7.0), Align2::CENTER_TOP), name, color, taken);
    } else {
        // A selected object has its handle for rotating there.
        let gap = if marked.is_selected && is_object_tool { 44.0 } else { 4.0 };
        tag_if_free(painter, (area.center_top() - vec2(0.0, gap), Align2::CENTER_BOTTOM), name, color, taken);
    }
}

/// An arrow for each property of `referrers` that names an object.
fn references(map: &Baked, referrers: &[&Placed]) -> Vec<Arrow> {
    let mut named = Vec::new();
    for placed in referrers {
        placed.object.node.walk(&mut |node: &Node| {
            if node.tag() != "object"
                && Property(node).kind() == "object"
                && let Ok(id @ 1..) = Property(node).value().parse::<u32>()
            {
                named.push((centre_of(placed), id));
            }
        });
    }
    if named.is_empty() {
        return Vec::new();
    }
    let centres: HashMap<_, _> = map.objects().map(|(_, placed)| (placed.object.id, centre_of(placed))).collect();
    named.into_iter().filter_map(|(from, id)| Some([from, *centres.get(&id)?])).collect()
}

/// An arrow from each sender of a signal to what waits for it, and between the two ends of a pair.
fn links(map: &Baked, schema: &Schema) -> Vec<Arrow> {
    let places = |link: Link| {
        let names = move |text: &str| {
            if link == Link::Pair {
                Vec::from_iter(text.split_whitespace().map(String::from))
            } else {
                link.signals_in(text)
            }
        };
        let linked = schema.catalogue.links(&map.level, link);
        linked.flat_map(move |(text, entity)| names(text).into_iter().map(|name| (name, entity.area.centre())))
    };
    let mut arrows = Vec::new();
    for (sending, waiting) in
        [(Link::SendsSignal, Link::NeedsSignals), (Link::Dialogue, Link::NeedsSignals), (Link::Pair, Link::Pair)]
    {
        let mut senders = HashMap::<_, Vec<Point>>::new();
        for (name, place) in places(sending) {
            senders.entry(name).or_default().push(place);
        }
        let ways = places(waiting)
            .flat_map(|(name, to)| senders.get(&name).into_iter().flatten().map(move |from| [*from, to]));
        for way in ways.filter(|[from, to]| from != to).take(MOST_SPECKS) {
            arrows.push(way.map(|place| [place.x.into(), place.y.into()]));
        }
    }
    arrows
}

fn travels(map: &Baked, schema: &Schema, seen: Rect) -> Vec<[Rect; 2]> {
    let mut travels = Vec::new();
    for class in &schema.classes {
        let Some([across, down]) = class.travel else { continue };
        for entity in class.entities_in(&map.level) {
            let end = entity.area.moved(entity.integer(across), entity.integer(down));
            if end != entity.area && entity.points.is_empty() && entity.area.grown(1).union(end.grown(1)).overlaps(seen)
            {
                travels.push([entity.area, end]);
            }
        }
    }
    travels
}
