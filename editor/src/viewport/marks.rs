//! What is drawn over the map in lines and letters: the grid, angles, the camera, handles and a tool's guides.

use crate::camera::Lens;
use crate::state::editor::Editor;
use crate::state::preferences::Preferences;
use crate::state::viewport::REACH;
use crate::theme::{ACCENT, MARK, SHADOW};
use crate::viewport::picture::Shown;
use crate::viewport::strokes::{OBJECT, dashed_frame, frame, line};
use crate::widgets::{outline, tag};
use eframe::egui::{self, Align2, Color32, Painter, Stroke, StrokeKind, vec2};
use talus_sim::{Camera, Grid, Point, Rect, Settings, Size};
use talus_workbench::{Baked, Guide, Handle, Tool, angles_in, handles};

/// In points: cells smaller than these get no grid, and no angles.
const SMALLEST_GRID_CELL: f64 = 7.0;
const SMALLEST_ANGLE_CELL: f64 = 30.0;
const MOST_OUTLINED_CELLS: i64 = 40_000;
/// In pixels. Further out, the game's subpixel positions would overflow.
const FARTHEST_SPAWN: i32 = 4_500_000;
const BEACON_SECONDS: f64 = 1.5;
const BODY: Color32 = Color32::from_rgb(0x7d, 0xff, 0xa8);

pub(crate) fn paint_below_objects(painter: &Painter, editor: &Editor, shown: &Shown, preferences: &Preferences) {
    let Shown { map, selection, lens, .. } = *shown;
    let settings = &editor.bench.configuration().settings;
    let layer = selection.layer.and_then(|id| map.map.layer(id));
    let in_layer = lens.shifted(layer.map_or([0.0; 2], |layer| layer.look.offset));
    if preferences.grid {
        paint_grid(painter, in_layer, map);
    }
    paint_selection_outline(painter, in_layer, map.map.cell, &selection.cells);
    if !map.map.is_infinite {
        painter.rect_stroke(lens.rect(map.level.bounds), 0.0, (1.0, Color32::from_gray(128)), StrokeKind::Outside);
    }
    if shown.with_collision && preferences.angles && cell_side(lens, map) >= SMALLEST_ANGLE_CELL {
        paint_angles(painter, lens, map, settings);
    }
    let guessed_feet = || editor.spawn().filter(|spawn| spawn.has_floor).map(|spawn| spawn.feet);
    if let Some(feet) = map.spawn_object().map(|spawn| spawn.feet()).or_else(guessed_feet)
        && preferences.camera
        && feet.x.abs().max(feet.y.abs()) < FARTHEST_SPAWN
    {
        paint_camera(painter, lens, map, settings, feet);
    }
}

pub(crate) fn paint_above_objects(painter: &Painter, editor: &Editor, shown: &Shown) {
    let lens = shown.lens;
    if editor.bench.toolbox.tool == Tool::Objects {
        paint_handles(painter, shown);
    }
    for guide in &editor.bench.guides {
        match guide {
            Guide::Frame(area) => {
                let color = if editor.bench.advice.is_some() { Color32::LIGHT_RED } else { Color32::WHITE };
                frame(painter, lens.rect(*area), Stroke::new(1.0, color));
            }
            Guide::Path(points) => {
                let points = points.iter().map(|point| lens.to_screen(*point)).collect();
                line(painter, points, Stroke::new(1.5, Color32::WHITE));
            }
            Guide::Uses(_) => {}
        }
    }
    if let Some((place, since)) = editor.viewport.beacon {
        let age = (painter.ctx().input(|input| input.time) - since) / BEACON_SECONDS;
        if age < 1.0 {
            let radius = 14.0 + 60.0 * (1.0 - age as f32).powi(3);
            painter.circle_stroke(lens.to_screen([place.x.into(), place.y.into()]), radius, (3.0, MARK));
            painter.ctx().request_repaint();
        }
    }
}

/// A cell's shorter side, in points.
fn cell_side(lens: Lens, map: &Baked) -> f64 {
    f64::from(map.map.cell.width.min(map.map.cell.height)) * lens.scale
}

fn paint_grid(painter: &Painter, lens: Lens, map: &Baked) {
    let cell = map.map.cell;
    let seen = if map.map.is_infinite { lens.seen() } else { lens.seen().intersection(map.level.bounds) };
    let side = cell_side(lens, map);
    if side < SMALLEST_GRID_CELL || seen.is_empty() || seen.x.abs().max(seen.y.abs()) > 1 << 24 {
        return;
    }
    let cells = cell.cells_under(seen);
    let area = lens.rect(seen);
    let stroke = Stroke::new(1.0 / painter.pixels_per_point(), Color32::from_black_alpha((side * 2.0).min(60.0) as u8));
    for x in cells.x..=cells.right() {
        painter.vline(lens.to_screen([(x * cell.width).into(), 0.0]).x, area.y_range(), stroke);
    }
    for y in cells.y..=cells.bottom() {
        painter.hline(area.x_range(), lens.to_screen([0.0, (y * cell.height).into()]).y, stroke);
    }
}

/// It is left out when so many cells show that their tint alone is clear.
fn paint_selection_outline(painter: &Painter, lens: Lens, cell: Size, cells: &Grid) {
    let seen = cell.cells_under(lens.seen()).intersection(cells.extent());
    if seen.area() > MOST_OUTLINED_CELLS {
        return;
    }
    for place in seen.positions().filter(|place| !cells.get(*place).is_empty()) {
        let area = lens.rect(Rect::at(cell.corner_of(place), cell));
        let sides = [
            (place.moved(0, -1), [area.left_top(), area.right_top()]),
            (place.moved(0, 1), [area.left_bottom(), area.right_bottom()]),
            (place.moved(-1, 0), [area.left_top(), area.left_bottom()]),
            (place.moved(1, 0), [area.right_top(), area.right_bottom()]),
        ];
        for (neighbour, side) in sides {
            if cells.get(neighbour).is_empty() {
                painter.line_segment(side, (1.5, MARK));
            }
        }
    }
}

fn paint_angles(painter: &Painter, lens: Lens, map: &Baked, settings: &Settings) {
    let seen = lens.seen().intersection(map.level.bounds);
    for (contact, angle) in angles_in(&map.level, &settings.scaled_movement(), seen) {
        let at = lens.middle_of(contact);
        let normal = -vec2(angle.sin(1024) as f32, angle.cos(1024) as f32) / 1024.0;
        let degrees = (angle.quarter_degrees() + 2) / 4 % 360;
        line(painter, vec![at, at + normal * 9.0], Stroke::new(1.0, Color32::WHITE));
        tag(painter, at + normal * 19.0, Align2::CENTER_CENTER, &format!("{degrees}°"), Color32::WHITE);
    }
}

/// The body, the dead zone and the screen, as they are when a run starts at `feet`.
fn paint_camera(painter: &Painter, lens: Lens, map: &Baked, settings: &Settings, feet: Point) {
    let movement = settings.scaled_movement();
    let camera = &settings.camera;
    let centre = feet - Point::new(0, movement.half_height + 1);
    let around = |size: Size| lens.rect(Rect::at(centre - Point::new(size.width / 2, size.height / 2), size));
    let confining = map.schema().classes.iter().find(|class| class.confines_camera).map_or("", |class| class.name);
    let bounds = map.level.camera_bounds(confining, centre, camera);
    let middle = Camera::centre_within(centre.to_subpixels(), bounds, camera.screen());
    let screen = lens.rect(Rect::around(middle.to_pixels(), camera.screen()));
    let faint = OBJECT.gamma_multiply(0.5);
    dashed_frame(painter, screen, OBJECT.gamma_multiply(0.8));
    dashed_frame(painter, around(Size::new(camera.dead_zone_width, camera.dead_zone_height)), faint);
    outline(painter, around(movement.body_size()), 1.0, BODY);
    if camera.margin > 0 {
        dashed_frame(painter, lens.rect(map.level.bounds.grown(camera.margin)), faint);
    }
    if screen.width() > 160.0 {
        let text = format!("Screen {}x{}", camera.width, camera.height);
        tag(painter, screen.left_top() + vec2(3.0, 3.0), Align2::LEFT_TOP, &text, OBJECT);
    }
}

fn paint_handles(painter: &Painter, shown: &Shown) {
    for (handle, place) in handles(shown.map, &shown.selection.objects, REACH / shown.lens.scale) {
        let at = shown.lens.to_screen(place);
        match handle {
            Handle::Resize(_) => {
                let square = egui::Rect::from_center_size(at, vec2(7.0, 7.0));
                painter.rect(square, 0.0, Color32::WHITE, (1.0, Color32::BLACK), StrokeKind::Outside)
            }
            Handle::Rotate => painter.circle(at, 5.0, ACCENT, (1.5, Color32::WHITE)),
            Handle::Corner(_) => painter.circle(at, 4.5, MARK, (1.0, Color32::BLACK)),
            Handle::NewCorner(_) => painter.circle(at, 3.0, SHADOW, (1.0, MARK)),
        };
    }
}
