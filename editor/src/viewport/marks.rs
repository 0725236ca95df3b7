//! What is drawn over the map in lines and letters: the grid, objects, handles, angles, the camera and a tool's guides.

use super::{Lens, REACH};
use crate::editor::Desk;
use crate::theme::{ACCENT, MARK, SHADOW, to_egui};
use crate::widgets::{outline, tag};
use eframe::egui::{self, Align2, Color32, Painter, Pos2, Shape, Stroke, vec2};
use std::collections::HashMap;
use talus_document::{Node, ObjectShape, Property, parse_color};
use talus_sim::{Grid, Link, Point, Rect, Settings, Size};
use talus_workbench::{Baked, Guide, Handle, Placed, Schema, Selection, Tool, angles_in, handles, overlay_color};

/// In points: cells smaller than these get no grid, and no angles.
const GRID_CELL: f64 = 7.0;
const ANGLE_CELL: f64 = 30.0;
const MOST_LABELS: usize = 120;
/// With more objects in view, those smaller than a few points are left out.
const MOST_SPECKS: usize = 600;
const MOST_OUTLINED: i64 = 40_000;
const BEACON_SECONDS: f64 = 1.5;
const OBJECT: Color32 = Color32::from_rgb(0xe8, 0xec, 0xf4);

fn line(painter: &Painter, points: Vec<Pos2>, is_closed: bool, stroke: Stroke) {
    for stroke in
        [Stroke::new(stroke.width + 2.0, SHADOW.gamma_multiply(0.6 * f32::from(stroke.color.a()) / 255.0)), stroke]
    {
        painter.add(if is_closed {
            Shape::closed_line(points.clone(), stroke)
        } else {
            Shape::line(points.clone(), stroke)
        });
    }
}

fn frame(painter: &Painter, area: egui::Rect, stroke: Stroke) {
    line(painter, vec![area.left_top(), area.right_top(), area.right_bottom(), area.left_bottom()], true, stroke);
}

fn arrow(painter: &Painter, from: Pos2, to: Pos2) {
    let back = (from - to).normalized() * 11.0;
    line(painter, vec![from, to], false, Stroke::new(1.5, ACCENT));
    painter.add(Shape::convex_polygon(
        vec![to, to + back + back.rot90() * 0.4, to + back - back.rot90() * 0.4],
        ACCENT,
        (1.0, SHADOW),
    ));
}

fn grid(painter: &Painter, lens: Lens, baked: &Baked) {
    let (cell, seen) = (
        baked.map.cell,
        if baked.map.is_infinite { lens.seen() } else { lens.seen().intersection(baked.level.bounds) },
    );
    let side = f64::from(cell.width.min(cell.height)) * lens.scale;
    if side < GRID_CELL || seen.is_empty() || seen.x.abs().max(seen.y.abs()) > 1 << 24 {
        return;
    }
    let (cells, area) = (cell.cells_under(seen), lens.rect(seen));
    let stroke = Stroke::new(1.0 / painter.pixels_per_point(), Color32::from_black_alpha((side * 2.0).min(60.0) as u8));
    (cells.x..=cells.right())
        .for_each(|x| _ = painter.vline(lens.to_screen([(x * cell.width).into(), 0.0]).x, area.y_range(), stroke));
    (cells.y..=cells.bottom())
        .for_each(|y| _ = painter.hline(area.x_range(), lens.to_screen([0.0, (y * cell.height).into()]).y, stroke));
}

/// Left out when so many cells show that the wash alone is clear.
fn selection_outline(painter: &Painter, lens: Lens, cell: Size, cells: &Grid) {
    let seen = cell.cells_under(lens.seen()).intersection(cells.extent());
    for place in
        seen.positions().take_while(|_| seen.area() <= MOST_OUTLINED).filter(|place| !cells.get(*place).is_empty())
    {
        let area = lens.rect(Rect::at(cell.corner_of(place), cell));
        let sides = [
            ((0, -1), [area.left_top(), area.right_top()]),
            ((0, 1), [area.left_bottom(), area.right_bottom()]),
            ((-1, 0), [area.left_top(), area.left_bottom()]),
            ((1, 0), [area.right_top(), area.right_bottom()]),
        ];
        for (_, side) in sides.into_iter().filter(|((x, y), _)| cells.get(place.moved(*x, *y)).is_empty()) {
            painter.line_segment(side, (1.5, MARK));
        }
    }
}

fn centre_of(placed: &Placed) -> [f64; 2] {
    [0, 1].map(|axis| (placed.extent[0][axis] + placed.extent[1][axis]) / 2.0)
}

fn objects(painter: &Painter, lens: Lens, baked: &Baked, selection: &Selection, is_in_focus: bool) {
    let seen = lens.seen().grown((16.0 / lens.scale).min(1e6) as i32 + 1);
    let [least, most] = [[seen.x, seen.y], [seen.right(), seen.bottom()]].map(|corner| corner.map(f64::from));
    let is_seen = |[low, high]: [[f64; 2]; 2]| (0..2).all(|axis| high[axis] >= least[axis] && low[axis] <= most[axis]);
    let in_view: Vec<_> = baked
        .objects()
        .filter(|(layer, placed)| {
            layer.look.visible && (placed.object.visible || is_in_focus) && is_seen(placed.extent)
        })
        .collect();
    for (layer, placed) in &in_view {
        let is_selected = !selection.objects.is_empty() && selection.objects.contains(&placed.id());
        let (area, is_tile) = (
            egui::Rect::from_min_max(lens.to_screen(placed.extent[0]), lens.to_screen(placed.extent[1])),
            matches!(placed.object.shape, ObjectShape::Tile(_)) && placed.object.visible,
        );
        if !is_selected && (is_tile || in_view.len() > MOST_SPECKS && area.size().max_elem() < 12.0) {
            continue;
        }
        let own = match placed.class().eq_ignore_ascii_case("solid") {
            true => to_egui(overlay_color(None, false)),
            false => layer.node.get("color").and_then(parse_color).map_or(OBJECT, to_egui),
        };
        let own = own.gamma_multiply(if placed.object.visible { 1.0 } else { 0.35 });
        let stroke = if is_selected { Stroke::new(2.0, MARK) } else { Stroke::new(1.5, own) };
        let points: Vec<_> = placed.outline.iter().map(|point| lens.to_screen(*point)).collect();
        match &placed.object.shape {
            shape if *shape == ObjectShape::Point || area.size().max_elem() == 0.0 => {
                _ = painter.circle(area.center(), 4.0, stroke.color, (1.5, SHADOW))
            }
            shape => line(painter, points, !matches!(shape, ObjectShape::Polyline(_)), stroke),
        }
        if let ObjectShape::Text(text) = &placed.object.shape {
            let size = placed.object.node.child("text").and_then(|text| text.number("pixelsize").ok()?).unwrap_or(16.0)
                * lens.scale;
            let galley = painter.layout(
                text.clone(),
                egui::FontId::proportional(size.clamp(4.0, 96.0).round() as f32),
                OBJECT,
                area.width().max(8.0),
            );
            painter.galley(area.min, galley, OBJECT);
        }
        let name = Some(placed.object.name()).filter(|name| !name.is_empty()).unwrap_or(placed.class());
        if !name.is_empty()
            && (is_selected && selection.objects.len() <= MOST_LABELS
                || in_view.len() <= MOST_LABELS && lens.scale >= 0.4)
        {
            let (at, anchor) = if area.height() < 1.0 {
                (area.center() + vec2(0.0, 7.0), Align2::CENTER_TOP)
            } else {
                (
                    area.center_top() - vec2(0.0, if is_selected && is_in_focus { 44.0 } else { 4.0 }),
                    Align2::CENTER_BOTTOM,
                )
            };
            tag(painter, at, anchor, name, if is_selected { MARK } else { OBJECT });
        }
    }
    references(
        painter,
        lens,
        baked,
        in_view
            .iter()
            .filter(|(_, placed)| {
                in_view.len() <= MOST_SPECKS
                    || (!selection.objects.is_empty() && selection.objects.contains(&placed.id()))
            })
            .map(|(_, placed)| &***placed),
    );
}

/// An arrow for each property that names an object.
fn references<'a>(painter: &Painter, lens: Lens, baked: &Baked, sources: impl Iterator<Item = &'a Placed>) {
    let mut targets: Option<HashMap<u32, [f64; 2]>> = None;
    for placed in sources {
        placed.object.node.walk(&mut |node: &Node| {
            let id = (Property(node).kind() == "object" && node.tag() != "object")
                .then(|| Property(node).value().parse::<u32>().ok())
                .flatten();
            let find = |id| {
                targets
                    .get_or_insert_with(|| {
                        baked.objects().map(|(_, placed)| (placed.object.id, centre_of(placed))).collect()
                    })
                    .get(&id)
                    .copied()
            };
            let Some(target) = id.filter(|id| *id > 0).and_then(find) else { return };
            arrow(painter, lens.to_screen(centre_of(placed)), lens.to_screen(target));
        });
    }
}

/// An arrow from each sender of a signal to what waits for it, and between the two ends of a pair.
fn links(painter: &Painter, lens: Lens, baked: &Baked, schema: &Schema) {
    for (sending, waiting) in [(Link::SendsSignal, Link::NeedsSignals), (Link::Pair, Link::Pair)] {
        let places = |link| {
            let all = schema.catalogue.links(&baked.level, link);
            all.flat_map(|(names, entity)| names.split_whitespace().map(|name| (name, entity.area.centre())))
        };
        let mut senders = HashMap::<_, Vec<_>>::new();
        places(sending).for_each(|(name, place)| senders.entry(name).or_default().push(place));
        let ways =
            places(waiting).flat_map(|(name, to)| senders.get(name).into_iter().flatten().map(move |from| [*from, to]));
        for way in ways.filter(|[from, to]| from != to).take(MOST_SPECKS) {
            let [from, to] = way.map(|place| lens.to_screen([place.x.into(), place.y.into()]));
            arrow(painter, from, to);
        }
    }
}

/// The far end of each moving thing's way.
fn travels(painter: &Painter, lens: Lens, baked: &Baked, schema: &Schema) {
    let moving = schema.classes.iter().filter_map(|class| Some((baked.level.entities_of(class.name), class.travel?)));
    for (entity, [across, down]) in
        moving.flat_map(|(entities, travel)| entities.iter().map(move |entity| (entity, travel)))
    {
        let (start, end) =
            (lens.rect(entity.area), lens.rect(entity.area.moved(entity.integer(across), entity.integer(down))));
        if start != end && start.union(end).intersects(lens.area) {
            let stroke = Stroke::new(1.0, OBJECT.gamma_multiply(0.6));
            line(painter, vec![start.center(), end.center()], false, stroke);
            frame(painter, end, stroke);
        }
    }
}

/// The body, the dead zone and the screen, as they are when a run starts at `feet`.
fn camera(painter: &Painter, lens: Lens, baked: &Baked, settings: &Settings, feet: Point) {
    let movement = settings.scaled_movement();
    let centre = feet - Point::new(0, movement.half_height + 1);
    let around = |size: Size| lens.rect(Rect::at(centre - Point::new(size.width / 2, size.height / 2), size));
    let screen = lens.rect(talus_game::camera_view(centre, &baked.level, settings));
    let dashed = |area: egui::Rect, color: Color32| {
        let area = area.intersect(lens.area.expand(8.0));
        if area.is_positive() {
            painter.extend(Shape::dashed_line(
                &[area.left_top(), area.right_top(), area.right_bottom(), area.left_bottom(), area.left_top()],
                (1.0, color),
                6.0,
                4.0,
            ));
        }
    };
    dashed(screen, OBJECT.gamma_multiply(0.8));
    dashed(
        around(Size::new(settings.camera.dead_zone_width, settings.camera.dead_zone_height)),
        OBJECT.gamma_multiply(0.5),
    );
    outline(painter, around(movement.body_size()), 1.0, Color32::from_rgb(0x7d, 0xff, 0xa8));
    if settings.camera.margin > 0 {
        dashed(lens.rect(baked.level.bounds.grown(settings.camera.margin)), OBJECT.gamma_multiply(0.5));
    }
    if screen.width() > 160.0 {
        tag(
            painter,
            screen.left_top() + vec2(3.0, 3.0),
            Align2::LEFT_TOP,
            &format!("Screen {}x{}", settings.camera.width, settings.camera.height),
            OBJECT,
        );
    }
}

pub(super) fn paint(painter: &Painter, lens: Lens, desk: &mut Desk) {
    let shows_angles = desk.shows_collision() && desk.preferences.angles;
    desk.editor.viewport.picture.must_show_collision = false;
    let (editor, bench) = (&*desk.editor, &desk.editor.bench);
    let Some(tab) = bench.tab() else { return };
    let (shown, selection, settings) =
        (&tab.shown, bench.trial_selection.as_ref().unwrap_or(&tab.selection), &bench.configuration().settings);
    let in_layer =
        lens.shifted(selection.layer.and_then(|id| shown.map.layer(id)).map_or([0.0; 2], |layer| layer.look.offset));
    if desk.preferences.grid {
        grid(painter, in_layer, shown);
    }
    selection_outline(painter, in_layer, shown.map.cell, &selection.cells);
    if !shown.map.is_infinite {
        painter.rect_stroke(
            lens.rect(shown.level.bounds),
            0.0,
            (1.0, Color32::from_gray(128)),
            egui::StrokeKind::Outside,
        );
    }
    if shows_angles && f64::from(shown.map.cell.width.min(shown.map.cell.height)) * lens.scale >= ANGLE_CELL {
        for (contact, angle) in
            angles_in(&shown.level, &settings.scaled_movement(), lens.seen().intersection(shown.level.bounds))
        {
            let (at, normal) = (
                lens.to_screen([f64::from(contact.x) + 0.5, f64::from(contact.y) + 0.5]),
                -vec2(angle.sin(1024) as f32, angle.cos(1024) as f32) / 1024.0,
            );
            line(painter, vec![at, at + normal * 9.0], false, Stroke::new(1.0, Color32::WHITE));
            tag(
                painter,
                at + normal * 19.0,
                Align2::CENTER_CENTER,
                &format!("{}°", (angle.quarter_degrees() + 2) / 4 % 360),
                Color32::WHITE,
            );
        }
    }
    let feet = shown
        .spawn_object()
        .map(|spawn| spawn.feet())
        .or(editor.spawn().filter(|spawn| spawn.has_floor).map(|spawn| spawn.feet));
    if let Some(feet) = feet.filter(|feet| desk.preferences.camera && feet.x.abs().max(feet.y.abs()) < 4_500_000) {
        camera(painter, lens, shown, settings, feet);
    }
    travels(painter, lens, shown, &bench.project.schema);
    links(painter, lens, shown, &bench.project.schema);
    objects(painter, lens, shown, selection, bench.toolbox.tool.works_on_objects());
    for (handle, place) in handles(shown, &selection.objects, REACH / lens.scale)
        .into_iter()
        .filter(|_| bench.toolbox.tool == Tool::Objects)
    {
        let at = lens.to_screen(place);
        match handle {
            Handle::Resize(_) => painter.rect(
                egui::Rect::from_center_size(at, vec2(7.0, 7.0)),
                0.0,
                Color32::WHITE,
                (1.0, Color32::BLACK),
                egui::StrokeKind::Outside,
            ),
            Handle::Rotate => painter.circle(at, 5.0, ACCENT, (1.5, Color32::WHITE)),
            Handle::Corner(_) => painter.circle(at, 4.5, MARK, (1.0, Color32::BLACK)),
            Handle::NewCorner(_) => painter.circle(at, 3.0, SHADOW, (1.0, MARK)),
        };
    }
    for guide in &bench.guides {
        match guide {
            Guide::Frame(area) => frame(
                painter,
                lens.rect(*area),
                Stroke::new(1.0, if bench.advice.is_some() { Color32::LIGHT_RED } else { Color32::WHITE }),
            ),
            Guide::Path(points) => line(
                painter,
                points.iter().map(|point| lens.to_screen(*point)).collect(),
                false,
                Stroke::new(1.5, Color32::WHITE),
            ),
            Guide::Uses(_) => {}
        }
    }
    let beacon = editor
        .viewport
        .beacon
        .map(|(place, since)| (place, (painter.ctx().input(|input| input.time) - since) / BEACON_SECONDS));
    if let Some((place, age)) = beacon.filter(|(_, age)| *age < 1.0) {
        painter.circle_stroke(
            lens.to_screen([place.x.into(), place.y.into()]),
            14.0 + 60.0 * (1.0 - age as f32).powi(3),
            (3.0, MARK),
        );
        painter.ctx().request_repaint();
    }
}
