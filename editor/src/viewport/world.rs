//! The maps of a Tiled world side by side, to be arranged.

use crate::camera::{Camera, Lens};
use crate::dialogs::open::open_path;
use crate::graphics::{commands_of, pixels_in};
use crate::state::action::{Action, EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::state::world_view::WorldView;
use crate::theme::{CLASH, MARK, from_egui};
use crate::viewport::strokes::frame;
use crate::widgets::{canvas, choice, hint, icon_text_button, outline, tag};
use eframe::egui::{self, Align2, Color32, Painter, PointerButton, Response, Stroke, Ui, vec2};
use lucide_icons::Icon;
use std::path::{Path, PathBuf};
use talus_document::Kind;
use talus_sim::{Color, Point, Rect, Size};
use talus_workbench::{Configuration, FileKind, WorldMap, file_name};

/// How near a dragged map must come to another's edge to snap to it.
const SNAP_POINTS: f64 = 12.0;

/// The least shift along each axis, if there is one within `reach`, that puts an edge of `area` on one of a room near it.
fn shift_to_edges(area: Rect, rooms: &[Rect], reach: i32) -> Point {
    let shift = |edges: fn(Rect) -> [i32; 2]| {
        let near = rooms.iter().filter(|room| room.overlaps(area.grown(reach + 1)));
        let shifts = near.flat_map(|room| edges(*room)).flat_map(|theirs| edges(area).map(|own| theirs - own));
        shifts.filter(|shift| shift.abs() <= reach).min_by_key(|shift| shift.abs()).unwrap_or(0)
    };
    Point::new(shift(|room| [room.x, room.right()]), shift(|room| [room.y, room.bottom()]))
}

/// The game's levels with `world` in place of its rooms, or else at the end. `None` if it is one of them already.
fn levels_with_world(configuration: &Configuration, world: &Path, rooms: &[WorldMap]) -> Option<Vec<PathBuf>> {
    let mut levels: Vec<_> = configuration.start.iter().chain(&configuration.levels).cloned().collect();
    if levels.iter().any(|level| level == world) {
        return None;
    }
    let is_a_room = |level: &PathBuf| rooms.iter().any(|room| room.path == *level);
    let place = levels.iter().position(is_a_room).unwrap_or(levels.len());
    levels.retain(|level| !is_a_room(level));
    levels.insert(place, world.into());
    Some(levels)
}

#[derive(Default)]
pub(crate) struct WorldCanvas {
    /// It is known by its path, since its place in the list changes when another program edits the world.
    chosen: Option<PathBuf>,
    /// Where the chosen map was grabbed.
    grip: Option<[f64; 2]>,
}

impl WorldCanvas {
    pub(crate) fn show(&mut self, ui: &mut Ui, editor: &Editor, view: &WorldView, context: &mut PanelContext) {
        let mut maps = match &view.maps {
            Ok(maps) => maps.clone(),
            Err(error) => {
                ui.colored_label(ui.visuals().error_fg_color, error.to_string());
                return;
            }
        };
        egui::Frame::NONE
            .inner_margin(6)
            .show(ui, |ui| ui.horizontal(|ui| self.show_header(ui, editor, view, &maps, context)));
        let (response, painter) = canvas(ui, "World", ui.available_size());

        let whole = view.area().union(Rect::new(0, 0, 1, 1));
        let margin = whole.width.max(whole.height) / 8;
        let mut camera =
            view.camera.unwrap_or_else(|| Camera::fitting(whole.grown(margin), pixels_in(ui.ctx(), response.rect)));
        let is_panning = camera.navigate(&response, None);
        // It is fitted anew until the sizes of the maps are known.
        if view.camera != Some(camera) && (view.camera.is_some() || !view.is_busy()) {
            context.send(EditorAction::SetCamera(view.path.clone(), camera));
        }
        let lens = camera.lens(ui.ctx(), response.rect);

        let is_choosing = !is_panning && (response.clicked() || response.drag_started_by(PointerButton::Primary));
        let pressed_at = ui.input(|input| input.pointer.press_origin()).or(response.interact_pointer_pos());
        if let Some(at) = pressed_at.filter(|_| is_choosing) {
            let topmost = maps.iter().rfind(|map| lens.rect(view.area_of(map)).contains(at));
            self.chosen = topmost.map(|map| map.path.clone());
            self.grip = response.drag_started().then(|| lens.to_map(at));
        }
        if let Some(map) = maps.iter_mut().rfind(|map| self.is_chosen(map)) {
            if response.double_clicked() {
                context.send(open_path(context.state, &map.path));
            }
            self.drag(&response, lens, view, map, context);
        }

        render_maps(&painter, lens, view, &maps, context);
        for (index, map) in maps.iter().enumerate() {
            let name = self.paint_frame(&painter, lens, view, map);
            let spot = ui.interact(lens.rect(view.area_of(map)), response.id.with(index), egui::Sense::hover());
            spot.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, format!("{name} in the world")));
        }
        if let Some(theirs) = &view.theirs {
            paint_clashes(&painter, lens, view, &maps, theirs);
        }
    }

    fn is_chosen(&self, map: &WorldMap) -> bool {
        self.chosen.as_ref() == Some(&map.path)
    }

    fn show_header(
        &self,
        ui: &mut Ui,
        editor: &Editor,
        view: &WorldView,
        maps: &[WorldMap],
        context: &mut PanelContext,
    ) {
        let project = &editor.bench.project;
        let all = editor.listing.of_kind(FileKind::Tiled(Kind::Map));
        let outside: Vec<_> = all
            .filter(|path| {
                maps.iter().all(|map| map.path != **path) && !editor.library.shown.prefabs.contains_key(*path)
            })
            .collect();
        ui.add_enabled_ui(!outside.is_empty(), |ui| {
            if let Some(index) = choice(ui, "Add a map", "Add a map", outside.iter().map(|path| project.name_of(path)))
            {
                context.send(EditorAction::AddToWorld(outside[index].clone()));
            }
        });
        let entry = maps.iter().rfind(|map| self.is_chosen(map)).and_then(|map| map.entry);
        let remove =
            ui.add_enabled_ui(entry.is_some(), |ui| icon_text_button(ui, Icon::Trash2, "Remove from the world"));
        if let Some(entry) = entry.filter(|_| remove.inner.clicked()) {
            let world = view.path.clone();
            context.send(Action::call(move |bench| {
                if let Some(edit) = bench.project.remove_from_world(&world, entry) {
                    bench.commit(edit);
                }
            }));
        }
        if maps.is_empty() {
            hint(ui, "This world has no maps yet.");
        } else if let Some(levels) = levels_with_world(editor.bench.configuration(), &view.path, maps) {
            let button = icon_text_button(ui, Icon::Play, "Use in the game");
            if button
                .on_hover_text("Players cross between these rooms only when the world is a level of the game")
                .clicked()
            {
                context.commit(project.set_levels(&levels));
            }
        }
    }

    /// Shows `map` under the pointer, and moves it in the world when it is let go.
    fn drag(
        &mut self,
        response: &Response,
        lens: Lens,
        view: &WorldView,
        map: &mut WorldMap,
        context: &mut PanelContext,
    ) {
        let (Some(grip), Some(entry), Some(pointer)) = (self.grip, map.entry, response.interact_pointer_pos()) else {
            return;
        };
        let by_pixels = response.ctx.input(|input| input.modifiers.command);
        let step = view.baked(map).filter(|_| !by_pixels).map_or(Size::new(1, 1), |baked| baked.map.cell);
        let pointer = lens.to_map(pointer);
        let snapped = |place: f64, step: i32| (place.clamp(-5e8, 5e8) / f64::from(step)).round() as i32 * step;
        let corner = Point::new(
            snapped(f64::from(map.corner.x) + pointer[0] - grip[0], step.width),
            snapped(f64::from(map.corner.y) + pointer[1] - grip[1], step.height),
        );
        map.corner = corner;
        let others =
            view.maps.iter().flatten().filter(|other| other.entry != map.entry).map(|other| view.area_of(other));
        let reach = if by_pixels { 0 } else { (SNAP_POINTS / lens.scale).min(1e6) as i32 };
        let corner = corner + shift_to_edges(view.area_of(map), &Vec::from_iter(others), reach);
        map.corner = corner;
        if response.drag_stopped() {
            self.grip = None;
            let world = view.path.clone();
            context.send(Action::call(move |bench| {
                if let Some(edit) = bench.project.move_in_world(&world, entry, corner) {
                    bench.commit(edit);
                }
            }));
        }
    }

    /// Returns the name that it has written.
    fn paint_frame(&self, painter: &Painter, lens: Lens, view: &WorldView, map: &WorldMap) -> String {
        let area = lens.rect(view.area_of(map));
        if self.is_chosen(map) {
            outline(painter, area, 2.0, MARK);
        } else {
            outline(painter, area, 1.0, Color32::GRAY);
        }
        let name = match view.bakes.get(&map.path) {
            Some(Ok(_)) => file_name(&map.path),
            Some(Err(error)) => format!("{}: {}", file_name(&map.path), error.cause),
            None => format!("{}: loading", file_name(&map.path)),
        };
        tag(painter, area.min + vec2(4.0, 4.0), Align2::LEFT_TOP, &name, Color32::WHITE);
        name
    }
}

/// Frames each map that the two sides have put in different places, in both of them.
fn paint_clashes(painter: &Painter, lens: Lens, view: &WorldView, mine: &[WorldMap], theirs: &[WorldMap]) {
    for (side, maps, others) in [("mine", mine, theirs), ("theirs", theirs, mine)] {
        let is_agreed =
            |map: &&WorldMap| others.iter().any(|other| other.path == map.path && other.corner == map.corner);
        for map in maps.iter().filter(|map| !is_agreed(map)) {
            let area = lens.rect(view.area_of(map));
            frame(painter, area, Stroke::new(2.0, CLASH));
            let text = format!("{}: {side}", file_name(&map.path));
            tag(painter, area.left_bottom() + vec2(4.0, -4.0), Align2::LEFT_BOTTOM, &text, Color32::WHITE);
        }
    }
}

fn render_maps(painter: &Painter, lens: Lens, view: &WorldView, maps: &[WorldMap], context: &mut PanelContext) {
    let mut drawn = Vec::new();
    for map in maps.iter().filter(|map| view.area_of(map).overlaps(lens.seen())) {
        if let Some(baked) = view.baked(map) {
            drawn.push((map.corner, &baked.level, commands_of(baked, |_| Color::WHITE)));
        }
    }
    let mut passes = Vec::new();
    for (corner, level, commands) in &drawn {
        let own_lens = lens.shifted([corner.x.into(), corner.y.into()]);
        passes.push(own_lens.pass(std::slice::from_ref(&level.images), commands).within(level.bounds));
    }
    let background = from_egui(painter.ctx().global_style().visuals.extreme_bg_color);
    context.graphics.viewport.render(lens.size, background, &passes);
    context.graphics.viewport.paint(painter, lens.area);
}
