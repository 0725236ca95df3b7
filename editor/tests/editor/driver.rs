//! A user at the editor: it clicks what has a label, and drags over the map.

use crate::{Home, wait_until};
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use std::path::PathBuf;
use std::sync::Arc;
use talus::{App, Environment};
use talus_sim::{CellPos, Direction, Plane, PlayerReport, Point, Solids};
use talus_workbench::{Author, Baked, Placed, Timeline, Workbench};

pub(crate) const CTRL: Modifiers = Modifiers::COMMAND;
pub(crate) const SHIFT: Modifiers = Modifiers::SHIFT;

pub(crate) struct User {
    pub(crate) harness: Harness<'static, App>,
    pub(crate) home: Home,
    /// Held during the next drag.
    held: Modifiers,
}

/// The middle of a cell, in the map's pixels.
pub(crate) fn cell(x: i32, y: i32) -> [f64; 2] {
    [x, y].map(|at| f64::from(at) * 32.0 + 16.0)
}

impl User {
    pub(crate) fn new() -> Self {
        Self::of(Home::blank())
    }

    pub(crate) fn of(home: Home) -> Self {
        let path = home.path("");
        Self::at(home, Some(path))
    }

    pub(crate) fn at(home: Home, path: Option<PathBuf>) -> Self {
        let environment = Environment {
            data_folder: home.0.path().join("data"),
            documents_folder: home.0.path().into(),
            player: crate::player(),
            has_devices: false,
        };
        let builder = Harness::builder()
            .with_size(vec2(1400.0, 1000.0))
            .with_step_dt(1.0 / 60.0)
            .with_accessibility_check(false)
            .wgpu();
        let mut user = Self {
            harness: builder.build_eframe(|creation| App::new(creation, environment, path)),
            home,
            held: Modifiers::NONE,
        };
        user.settle();
        user
    }

    pub(crate) fn settle(&mut self) {
        self.harness.run_steps(2);
        self.wait_until("the work in the background is done", |user| !user.harness.state().is_busy());
        self.harness.run_steps(2);
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, what: &str, has_happened: impl Fn(&Self) -> bool) {
        wait_until(what, || {
            let is_done = has_happened(self);
            if !is_done {
                self.harness.step();
            }
            is_done
        });
    }

    pub(crate) fn sees(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    pub(crate) fn label_with(&self, text: &str) -> String {
        let labels = |text| {
            Vec::from_iter(
                self.harness
                    .query_all_by_label_contains(text)
                    .filter_map(|node| node.accesskit_node().label().or(node.value())),
            )
        };
        labels(text)
            .pop()
            .unwrap_or_else(|| panic!("no label has {text:?}: {:?}", labels(text.split(' ').next().unwrap())))
    }

    /// Of the control with this label that was drawn last, and so is on top.
    #[track_caller]
    pub(crate) fn area_of(&mut self, label: &str) -> Rect {
        let find = |harness: &Harness<App>| {
            let mut controls =
                harness.query_all_by_label(label).filter(|node| node.accesskit_node().role() != Role::Label);
            controls.next_back().map(|node| (node.scroll_to_me(), node.rect()).1)
        };
        assert!(find(&self.harness).is_some(), "nothing is labelled {label:?}");
        // Scrolling is animated.
        let mut last = None;
        wait_until("the control stands still", || {
            self.harness.run_steps(3);
            std::mem::replace(&mut last, find(&self.harness)) == last
        });
        last.unwrap()
    }

    pub(crate) fn holding(&mut self, modifiers: Modifiers) -> &mut Self {
        self.held = modifiers;
        self
    }

    pub(crate) fn drag_points(&mut self, button: PointerButton, points: &[Pos2]) {
        let modifiers = std::mem::take(&mut self.held);
        self.harness.event(Event::ModifiersChanged(modifiers));
        self.harness.hover_at(points[0]);
        self.harness.event(Event::PointerButton { pos: points[0], button, pressed: true, modifiers });
        for point in &points[1..] {
            self.harness.hover_at(*point);
        }
        self.harness.event(Event::PointerButton { pos: points[points.len() - 1], button, pressed: false, modifiers });
        self.harness.event(Event::ModifiersChanged(Modifiers::NONE));
        self.settle();
    }

    #[track_caller]
    pub(crate) fn click(&mut self, label: &str) {
        self.drag_in(label, &[[0.5, 0.5]]);
    }

    #[track_caller]
    pub(crate) fn right_click(&mut self, label: &str) {
        let place = self.area_of(label).center();
        self.drag_points(PointerButton::Secondary, &[place]);
    }

    #[track_caller]
    pub(crate) fn drag_onto(&mut self, dragged: &str, target: Pos2) {
        let from = self.area_of(dragged).center();
        self.drag_points(PointerButton::Primary, &[from, from + vec2(0.0, 12.0), target, target]);
    }

    /// All in one frame, as on a slow machine.
    pub(crate) fn at_once(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.run_steps(8);
        self.settle();
    }

    pub(crate) fn objects(&self) -> Vec<Arc<Placed>> {
        self.baked().objects().map(|(_, placed)| placed.clone()).collect()
    }

    /// A property of each object of a class, as the game has it.
    pub(crate) fn texts_of(&self, class: &str, property: &str) -> Vec<String> {
        self.baked().level.entities_of(class).iter().map(|entity| entity.text(property).into()).collect()
    }

    /// Points are shares of the control's width and height.
    #[track_caller]
    pub(crate) fn drag_in(&mut self, label: &str, shares: &[[f32; 2]]) {
        let area = self.area_of(label);
        self.drag_points(PointerButton::Primary, &Vec::from_iter(shares.iter().map(|share| area.lerp_inside(*share))));
    }

    #[track_caller]
    pub(crate) fn menu(&mut self, menu: &str, entry: &str) {
        let area = self
            .harness
            .get_all_by_label(menu)
            .map(|node| node.rect())
            .min_by(|a, b| a.top().total_cmp(&b.top()))
            .unwrap();
        self.drag_points(PointerButton::Primary, &[area.center()]);
        self.click(&format!("{menu}: {entry}"));
    }

    #[track_caller]
    pub(crate) fn choose(&mut self, list: &str, option: &str) {
        self.click(list);
        self.click(option);
    }

    #[track_caller]
    pub(crate) fn type_in(&mut self, label: &str, text: &str) {
        self.click(label);
        self.press(CTRL, Key::A);
        self.harness.event(Event::Text(text.into()));
        self.key(Key::Tab);
        self.harness.ctx.memory_mut(|memory| memory.stop_text_input());
        self.settle();
    }

    pub(crate) fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    pub(crate) fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    /// Holds a key for so many ticks.
    pub(crate) fn hold(&mut self, key: Key, ticks: usize) {
        self.harness.key_down(key);
        self.harness.run_steps(ticks);
        self.harness.key_up(key);
        self.harness.step();
    }

    pub(crate) fn place_of(&self, pixel: [f64; 2]) -> Pos2 {
        self.harness.state().place_of(pixel).unwrap()
    }

    pub(crate) fn drag_with(&mut self, button: PointerButton, pixels: &[[f64; 2]]) {
        self.drag_points(button, &Vec::from_iter(pixels.iter().map(|pixel| self.place_of(*pixel))));
    }

    /// Over the map, by its pixels.
    pub(crate) fn drag(&mut self, pixels: &[[f64; 2]]) {
        self.drag_with(PointerButton::Primary, pixels);
    }

    pub(crate) fn hover(&mut self, pixel: [f64; 2]) {
        self.harness.hover_at(self.place_of(pixel));
        self.settle();
    }

    /// Shows the map at 100%, around this pixel.
    pub(crate) fn zoom_in_on(&mut self, pixel: [f64; 2]) {
        self.hover(pixel);
        self.key(Key::Num0);
        let (from, to) = (self.place_of(pixel), self.area_of("Map").center());
        self.drag_points(PointerButton::Middle, &[from, to]);
    }

    /// From one tile of the blockout tileset to another, in the control with this label.
    pub(crate) fn pick_in(&mut self, label: &str, first: u32, last: u32) {
        let share = |id: u32| [((id % 8) as f32 + 0.5) / 8.0, ((id / 8) as f32 + 0.5) / 7.0];
        self.drag_in(label, &[share(first), share(last)]);
    }

    pub(crate) fn pick(&mut self, first: u32, last: u32) {
        self.pick_in("Tiles", first, last);
    }

    pub(crate) fn bench(&self) -> &Workbench {
        self.harness.state().workbench().unwrap()
    }

    /// How many of the user's steps can be undone in the map that shows.
    pub(crate) fn steps_done(&self) -> usize {
        self.bench().history().iter().filter(|entry| entry.author == Author::User && !entry.is_undone).count()
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        self.harness.state().timeline().unwrap()
    }

    /// In the running game.
    pub(crate) fn player(&self, id: usize) -> PlayerReport {
        self.timeline().state().players().remove(id)
    }

    pub(crate) fn baked(&self) -> Arc<Baked> {
        self.bench().baked().unwrap()
    }

    /// The current layer's cells in a row.
    pub(crate) fn row(&self, y: i32, columns: std::ops::Range<i32>) -> Vec<u32> {
        let baked = self.baked();
        let layer = self.bench().tab().unwrap().selection.layer.unwrap();
        columns.map(|x| baked.map.layer(layer).unwrap().grid().unwrap().get(CellPos::new(x, y)).0).collect()
    }

    pub(crate) fn selected_cells(&self) -> usize {
        self.bench().tab().unwrap().selection.cells.iter().count()
    }

    pub(crate) fn selected(&self) -> Arc<Placed> {
        self.bench().selected_objects().pop().unwrap()
    }

    /// The top of the solid in a column of pixels.
    pub(crate) fn surface(&self, x: i32) -> Option<i32> {
        self.baked()
            .level
            .terrain(Plane::A, &[])
            .cast(Point::new(x, 0), Direction::Down, 4096, Solids::Both)
            .map(|hit| hit.distance)
    }

    pub(crate) fn color_at(&mut self, pixel: [f64; 2]) -> [u8; 4] {
        let place = self.place_of(pixel);
        self.harness.render().unwrap().get_pixel(place.x as u32, place.y as u32).0
    }

    /// Saves, and has Tiled and the `tiled` crate read the current map.
    pub(crate) fn save_and_read_back(&mut self) -> tiled::Map {
        self.press(CTRL, Key::S);
        assert_eq!(self.bench().unsaved().len(), 0);
        let path = self.baked().path.clone();
        let copy = self.baked().path.with_file_name("by-tiled.tmx");
        #[cfg(target_os = "linux")]
        {
            crate::succeed(self.home.command("tiled", "--export-map tmx").arg(&path).arg(&copy));
            let cells = |path| {
                Vec::from_iter(
                    talus_document::Map::read(talus_document::Document::load(path).unwrap().root())
                        .unwrap()
                        .layers
                        .iter()
                        .map(|layer| layer.grid().cloned()),
                )
            };
            assert_eq!(cells(&copy), cells(&path));
            std::fs::remove_file(copy).unwrap();
        }
        tiled::Loader::new().load_tmx_map(path).unwrap()
    }
}
