//! The maps of a Tiled world side by side, to be arranged.

use crate::app::Request;
use crate::editor::{Desk, Editor, Task};
use crate::graphics::pixels_in;
use crate::theme::{MARK, from_egui};
use crate::viewport::{Camera, commands_of};
use crate::widgets::{canvas, choice, hint, icon_text_button, outline, tag};
use eframe::egui::{self, Align2, Color32, PointerButton, Ui, vec2};
use lucide_icons::Icon;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use talus_document::Kind;
use talus_sim::{Color, Point, Rect, Size};
use talus_workbench::{Baked, Baker, FileKind, WorldMap, file_name};

/// Stands for a map that is loading, or cannot be read.
const UNKNOWN: Rect = Rect::new(0, 0, 640, 360);

type Maps = BTreeMap<PathBuf, Result<Arc<Baked>, String>>;

pub(crate) struct WorldView {
    pub(crate) path: PathBuf,
    pub(crate) camera: Option<Camera>,
    maps: Maps,
    loading: Option<Task<Maps>>,
    chosen: Option<usize>,
    /// Where the chosen map was grabbed.
    grip: Option<[f64; 2]>,
    /// A map that joins the world once its size is known.
    joining: Option<PathBuf>,
}

impl WorldView {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self { path, camera: None, maps: Maps::new(), loading: None, chosen: None, grip: None, joining: None }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.loading.is_some()
    }

    fn baked(&self, map: &WorldMap) -> Option<&Arc<Baked>> {
        self.maps.get(&map.path)?.as_ref().ok()
    }

    fn area_of(&self, map: &WorldMap) -> Rect {
        self.baked(map).map_or(UNKNOWN, |baked| baked.level.bounds).moved(map.corner.x, map.corner.y)
    }

    fn load(&mut self, ui: &Ui, bench: &talus_workbench::Workbench, maps: &[WorldMap]) {
        if let Some(loaded) = self.loading.as_ref().and_then(Task::poll) {
            self.maps.extend(loaded.unwrap_or_default());
            self.loading = None;
        }
        let lacking: Vec<_> = maps
            .iter()
            .map(|map| &map.path)
            .chain(&self.joining)
            .filter(|path| !self.maps.contains_key(*path))
            .cloned()
            .collect();
        if self.loading.is_none() && !lacking.is_empty() {
            let mut project = bench.snapshot();
            let bake = move |path: PathBuf| {
                (path.clone(), Baker::default().bake(&mut project, &path).map(Arc::new).map_err(|error| error.cause))
            };
            self.loading = Some(Task::spawn(ui.ctx(), move || lacking.into_iter().map(bake).collect()));
        }
    }
}

impl Editor {
    pub(crate) fn show_world(&mut self, path: PathBuf) {
        self.world = self.world.take().filter(|world| world.path == path).or(Some(WorldView::new(path)));
    }

    /// The project's starting world, else its first.
    pub(crate) fn known_world(&self) -> Option<PathBuf> {
        let start =
            self.bench.configuration().start.iter().filter(|start| FileKind::of(start) == Some(FileKind::World));
        start
            .chain(self.listing.iter().filter(|(_, kind)| *kind == FileKind::World).map(|(path, _)| path))
            .next()
            .cloned()
    }

    pub(crate) fn toggle_world(&mut self) {
        self.world = self.world.take().xor(self.known_world().map(WorldView::new));
    }
}

fn header(ui: &mut Ui, desk: &mut Desk, view: &mut WorldView, maps: &[WorldMap]) {
    let project = &desk.editor.bench.project;
    let outside = desk
        .editor
        .listing
        .iter()
        .filter(|(path, kind)| *kind == FileKind::Tiled(Kind::Map) && maps.iter().all(|map| map.path != *path));
    let outside: Vec<_> = outside.map(|(path, _)| path).collect();
    let added = ui.add_enabled_ui(!outside.is_empty(), |ui| {
        choice(ui, "Add a map", "Add a map", outside.iter().map(|path| project.name_of(path)))
    });
    view.joining = added.inner.map(|index| outside[index].clone()).or(view.joining.take());
    let entry = view.chosen.and_then(|index| maps.get(index)?.entry);
    let is_removed = ui
        .add_enabled_ui(entry.is_some(), |ui| icon_text_button(ui, Icon::Trash2, "Remove from the world"))
        .inner
        .clicked();
    let mut edit = entry.filter(|_| is_removed).and_then(|entry| project.remove_from_world(&view.path, entry));
    if let Some(path) = view.joining.take_if(|path| view.maps.contains_key(path)) {
        let whole = maps.iter().map(|map| view.area_of(map)).fold(Rect::default(), Rect::union);
        let own = view.area_of(&WorldMap { path: path.clone(), corner: Point::ZERO, entry: None });
        (edit, view.camera) = (
            project.add_to_world(
                &view.path,
                &path,
                Rect::at(Point::new(whole.right() - own.x, whole.y - own.y), own.size()),
            ),
            None,
        );
    }
    if maps.is_empty() {
        hint(ui, "This world has no maps yet.");
    }
    edit.into_iter().for_each(|edit| _ = desk.editor.bench.commit(edit));
}

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) {
    let Some(mut view) = desk.editor.world.take() else { return };
    match desk.editor.bench.project.world(&view.path) {
        Ok(world) => arrange(ui, desk, &mut view, world.maps),
        Err(error) => _ = ui.colored_label(ui.visuals().error_fg_color, error.to_string()),
    }
    desk.editor.world = Some(view);
}

fn arrange(ui: &mut Ui, desk: &mut Desk, view: &mut WorldView, mut maps: Vec<WorldMap>) {
    let revision = desk.editor.bench.revision();
    view.load(ui, &desk.editor.bench, &maps);
    egui::Frame::NONE.inner_margin(6).show(ui, |ui| ui.horizontal(|ui| header(ui, desk, view, &maps)));
    view.load(ui, &desk.editor.bench, &maps);
    let (response, painter) = canvas(ui, "World", ui.available_size());
    let whole =
        maps.iter().map(|map| view.area_of(map)).fold(Rect::default(), Rect::union).union(Rect::new(0, 0, 1, 1));
    let mut camera = view.camera.unwrap_or_else(|| {
        Camera::fitting(whole.grown(whole.width.max(whole.height) / 8), pixels_in(ui.ctx(), response.rect))
    });
    let is_panning = camera.navigate(&response);
    view.camera =
        Some(camera).filter(|_| view.camera.is_some() || (!view.is_busy() && revision == desk.editor.bench.revision()));
    let lens = camera.lens(ui.ctx(), response.rect);

    let pressed = ui.input(|input| input.pointer.press_origin()).or(response.interact_pointer_pos());
    if let Some(at) =
        pressed.filter(|_| !is_panning && (response.clicked() || response.drag_started_by(PointerButton::Primary)))
    {
        view.chosen = maps.iter().rposition(|map| lens.rect(view.area_of(map)).contains(at));
        view.grip = response.drag_started().then(|| lens.to_map(at));
    }
    if let Some(map) = view.chosen.and_then(|index| maps.get_mut(index)) {
        desk.requests.extend(response.double_clicked().then(|| Request::Open(map.path.clone())));
        if let (Some(grip), Some(entry), Some(pointer)) = (view.grip, map.entry, response.interact_pointer_pos()) {
            let step = view
                .baked(map)
                .filter(|_| !ui.input(|input| input.modifiers.command))
                .map_or(Size::new(1, 1), |baked| baked.map.cell);
            let moved = |axis: usize, from: i32, step: i32| {
                ((f64::from(from) + lens.to_map(pointer)[axis] - grip[axis]).clamp(-5e8, 5e8) / f64::from(step)).round()
                    as i32
                    * step
            };
            map.corner = Point::new(moved(0, map.corner.x, step.width), moved(1, map.corner.y, step.height));
            let edit = view
                .grip
                .take_if(|_| response.drag_stopped())
                .and_then(|_| desk.editor.bench.project.move_in_world(&view.path, entry, map.corner));
            edit.into_iter().for_each(|edit| _ = desk.editor.bench.commit(edit));
        }
    }

    let seen = maps
        .iter()
        .filter(|map| view.area_of(map).overlaps(lens.seen()))
        .filter_map(|map| Some((map.corner, view.baked(map)?)));
    let drawn: Vec<_> = seen.map(|(corner, baked)| (corner, baked, commands_of(baked, |_| Color::WHITE))).collect();
    let passes = drawn.iter().map(|(corner, baked, commands)| {
        lens.shifted([corner.x.into(), corner.y.into()])
            .pass(std::slice::from_ref(&baked.level.images), commands)
            .within(baked.level.bounds)
    });
    desk.graphics.viewport.render(lens.size, from_egui(ui.visuals().extreme_bg_color), &passes.collect::<Vec<_>>());
    desk.graphics.viewport.paint(&painter, response.rect);
    for (index, map) in maps.iter().enumerate() {
        let (area, is_chosen) = (lens.rect(view.area_of(map)), view.chosen == Some(index));
        let state = view.maps.get(&map.path).map_or(Some("loading"), |baked| baked.as_ref().err().map(String::as_str));
        outline(&painter, area, if is_chosen { 2.0 } else { 1.0 }, if is_chosen { MARK } else { Color32::GRAY });
        let name = state.map_or(file_name(&map.path), |state| format!("{}: {state}", file_name(&map.path)));
        tag(&painter, area.min + vec2(4.0, 4.0), Align2::LEFT_TOP, &name, Color32::WHITE);
        ui.interact(area, response.id.with(index), egui::Sense::hover())
            .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, format!("{name} in the world")));
    }
}
