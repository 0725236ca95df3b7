//! The map, as it is edited: its camera, the pointer's gestures, and what is drawn of it.

mod camera;
mod marks;
mod picture;

pub(crate) use camera::{Camera, Lens};
pub(crate) use picture::commands_of;

use crate::app::Request;
use crate::commands::Command;
use crate::editor::Desk;
use crate::widgets::{canvas, with_icon};
use eframe::egui::{self, Event, PointerButton, Response, Ui};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use talus_sim::Point;
use talus_workbench::{Button, Gesture, Modifiers, Tool, Workbench};

/// How near the pointer must be to a handle, in points.
const REACH: f64 = 7.0;
const FARTHEST_WATCH: f64 = 1.0 / 3.0;

#[derive(Default)]
pub(crate) struct Viewport {
    cameras: HashMap<PathBuf, Camera>,
    /// As of the last frame.
    pub(crate) lens: Option<Lens>,
    pub(crate) pointer: Option<[f64; 2]>,
    drag: Option<Gesture>,
    /// What the workbench is previewing, and at which revision.
    previewed: Option<(Gesture, u64)>,
    is_stale: bool,
    /// A place that a problem points to, and since when.
    beacon: Option<(Point, f64)>,
    pub(crate) picture: picture::Picture,
}

impl Viewport {
    /// The pointer, or else the middle of the view.
    pub(crate) fn focus(&self) -> [f64; 2] {
        self.pointer.or(self.lens.map(|lens| lens.camera.centre)).unwrap_or_default()
    }

    pub(crate) fn zoom(&mut self, command: Command, map: &Path) {
        let zoomed = self.cameras.remove(map).and_then(|camera| camera.zoomed(command, self.focus()));
        self.cameras.extend(zoomed.map(|camera| (map.into(), camera)));
    }

    pub(crate) fn centre_on(&mut self, map: &Path, centre: [f64; 2]) {
        self.cameras.entry(map.into()).and_modify(|camera| camera.centre = centre);
    }

    /// For watching the game in a map that is shown from too far away for that.
    pub(crate) fn come_close(&mut self, map: &Path) {
        self.cameras
            .get_mut(map)
            .filter(|camera| camera.zoom < FARTHEST_WATCH)
            .into_iter()
            .for_each(|camera| camera.zoom = 1.0);
    }

    /// Moves only as far as keeps `place` away from the view's edges. Returns whether the view could be moved now.
    pub(crate) fn keep_in_view(&mut self, map: &Path, place: Point) -> bool {
        let Some((camera, lens)) = self.cameras.get_mut(map).zip(self.lens).filter(|_| self.drag.is_none()) else {
            return false;
        };
        for (centre, (place, length)) in
            camera.centre.iter_mut().zip([(place.x, lens.size.width), (place.y, lens.size.height)])
        {
            let slack = f64::from(length) * 0.4 / camera.zoom;
            *centre = centre.clamp(f64::from(place) - slack, f64::from(place) + slack);
        }
        true
    }

    pub(crate) fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Goes near enough to see single pixels, and marks the place.
    pub(crate) fn reveal(&mut self, map: &Path, place: Point, now: f64) {
        let zoom = self.cameras.get(map).map_or(2.0, |camera| camera.zoom.max(2.0));
        self.cameras.insert(map.into(), Camera { centre: [place.x.into(), place.y.into()], zoom });
        self.beacon = Some((place, now));
    }

    /// The tool or its options have changed, so the preview must be made again.
    pub(crate) fn forget_gesture(&mut self) {
        self.is_stale = true;
    }

    /// Returns whether there was one.
    pub(crate) fn cancel_drag(&mut self) -> bool {
        self.drag.take().is_some()
    }

    /// The cell, the pixel and the tile under the pointer, and the zoom.
    pub(crate) fn readout(&self, bench: &Workbench) -> String {
        let Some((tab, lens)) = bench.tab().zip(self.lens) else { return String::new() };
        let place = self.pointer.map(|[x, y]| {
            let layer = tab.selection.layer.and_then(|id| tab.baked.map.layer(id));
            let [left, top] = layer.map_or([0.0; 2], |layer| layer.look.offset);
            let cell = tab.baked.map.cell.cell_at(Point::new((x - left).floor() as i32, (y - top).floor() as i32));
            let tile = layer
                .and_then(|layer| tab.baked.tiles.find(layer.grid()?.get(cell).tile()))
                .map(|(_, id)| format!("tile {id}   "));
            format!("{}cell {}, {}   px {}, {}   ", tile.unwrap_or_default(), cell.x, cell.y, x.floor(), y.floor())
        });
        let percent = lens.camera.zoom * 100.0;
        format!("{}{percent:.*}%", place.unwrap_or_default(), usize::from(percent < 10.0))
    }

    /// Every event counts, so that a stroke keeps its shape and a quick click is not lost at a low frame rate.
    fn follow_pointer(&mut self, response: &Response, lens: Lens, is_panning: bool, bench: &mut Workbench) {
        let (events, held) = response.ctx.input(|input| (input.events.clone(), input.modifiers));
        let keys = |held: egui::Modifiers| Modifiers { shift: held.shift, ctrl: held.command, alt: held.alt };
        let at = |point, button, held| Gesture {
            points: vec![lens.to_map(point)],
            button,
            modifiers: keys(held),
            reach: REACH / lens.scale,
        };
        let is_ours = response.is_pointer_button_down_on()
            || response.drag_stopped()
            || response.clicked()
            || response.secondary_clicked()
            || response.hovered();
        for event in events {
            match event {
                Event::PointerMoved(point) => {
                    self.drag.iter_mut().for_each(|drag| drag.points.push(lens.to_map(point)))
                }
                Event::PointerButton {
                    pos,
                    button: button @ (PointerButton::Primary | PointerButton::Secondary),
                    pressed,
                    modifiers,
                } => {
                    let button =
                        Some(if button == PointerButton::Primary { Button::Primary } else { Button::Secondary });
                    match self.drag.take() {
                        None if pressed
                            && is_ours
                            && !is_panning
                            && lens.area.contains(pos)
                            && !response.ctx.any_popup_open() =>
                        {
                            self.drag = Some(at(pos, button, modifiers))
                        }
                        Some(mut drag) if !pressed && drag.button == button => {
                            drag.points.push(lens.to_map(pos));
                            bench.gesture(Some(&Gesture { modifiers: keys(modifiers), ..drag }), true);
                            self.is_stale = true;
                        }
                        // The other button cancels a drag.
                        drag => self.drag = drag.filter(|_| !pressed),
                    }
                }
                _ => {}
            }
        }
        self.drag.iter_mut().for_each(|drag| drag.modifiers = keys(held));
        self.pointer = response.hover_pos().map(|point| lens.to_map(point));
        let gesture =
            self.drag.clone().or(response.hover_pos().filter(|_| !is_panning).map(|point| at(point, None, held)));
        let wanted = gesture.map(|gesture| (gesture, bench.revision()));
        if wanted != self.previewed || (std::mem::take(&mut self.is_stale) && wanted.is_some()) {
            let advice = bench.advice;
            bench.gesture(wanted.as_ref().map(|(gesture, _)| gesture), false);
            self.previewed = wanted;
            if advice != bench.advice {
                response.ctx.request_repaint();
            }
        }
    }
}

fn object_menu(response: &Response, desk: &mut Desk) {
    use Command::*;
    let count = desk.editor.bench.tab().map_or(0, |tab| tab.selection.objects.len());
    if count == 0 || desk.editor.bench.toolbox.tool != Tool::Objects {
        return;
    }
    response.context_menu(|ui| {
        let commands = [Cut, Copy, Duplicate, Delete, FlipAcross, FlipOver, RotateRight, ToFront, ToBack];
        for command in commands.into_iter().chain((count == 1).then_some(CreateTemplate)) {
            let entry = command.entry();
            let button =
                egui::Button::new(with_icon(entry.icon, entry.label)).shortcut_text(command.shortcut_text(ui.ctx()));
            if ui.add(button).accessible_name(format!("Object: {}", entry.label)).clicked() {
                desk.requests.push(Request::Command(command));
            }
        }
    });
}

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) {
    let Some(baked) = desk.editor.bench.baked() else { return };
    let (response, painter) = canvas(ui, "Map", ui.available_size());
    let (viewport, area) = (&mut desk.editor.viewport, response.rect);
    let camera = viewport
        .cameras
        .entry(baked.path.clone())
        .or_insert_with(|| Camera::fitting(baked.level.bounds, crate::graphics::pixels_in(ui.ctx(), area)));
    let is_panning = camera.navigate(&response);
    let lens = camera.lens(ui.ctx(), area);
    let (pointer, steps) = (viewport.pointer, desk.editor.bench.history().done());
    viewport.follow_pointer(&response, lens, is_panning, &mut desk.editor.bench);
    // The status bar and the minimap were drawn before this.
    if viewport.lens.replace(lens) != Some(lens) || viewport.pointer != pointer {
        ui.ctx().request_repaint();
    }
    // A right-click on a polygon's corner has removed that instead.
    if desk.editor.bench.history().done() == steps {
        object_menu(&response, desk);
    }
    picture::paint(ui, &painter, lens, desk);
    marks::paint(&painter, lens, desk);
    let editor = &*desk.editor;
    editor.ghost.iter().filter(|_| editor.play.is_none()).for_each(|ghost| ghost.paint(&painter, lens, &baked.path));
    if let Some((pointer, tab)) = editor.viewport.pointer.filter(|_| desk.preferences.arcs).zip(editor.bench.tab()) {
        let level = if editor.viewport.is_dragging() { &tab.shown.level } else { &tab.baked.level };
        crate::play::paint_arcs(
            &painter,
            lens,
            level,
            &editor.bench.configuration().settings.scaled_movement(),
            pointer,
        );
    }
    no_floor_banner(ui, area, desk);
}

pub(crate) fn no_floor_banner(ui: &mut Ui, area: egui::Rect, desk: &mut Desk) {
    let has_tiles = desk.editor.bench.tab().is_some_and(|tab| tab.baked.has_anything_solid_to_choose());
    let Some(spawn) = desk.editor.spawn().filter(|spawn| has_tiles && !(spawn.has_floor && spawn.is_placed)) else {
        return;
    };
    let text = match (spawn.is_placed, spawn.has_floor) {
        (true, _) => "The spawn has no floor.",
        (false, false) => "This map has no spawn and no floor.",
        (false, true) => "This map has no spawn, and its floor may not be solid.",
    };
    if desk
        .editor
        .panels
        .quiet_maps
        .iter()
        .any(|path| desk.editor.bench.tab().is_some_and(|tab| tab.baked.path == *path))
    {
        return;
    }
    let banner = egui::Area::new(egui::Id::unique("no floor"))
        .pivot(egui::Align2::CENTER_TOP)
        .fixed_pos(area.center_top() + egui::vec2(0.0, 10.0));
    banner.show(ui.ctx(), |ui| {
        egui::Frame::popup(ui.style()).stroke((1.0, ui.visuals().warn_fg_color)).show(ui, |ui| {
            ui.set_max_width(area.width() - 32.0);
            ui.horizontal_wrapped(|ui| {
                ui.label(text);
                if ui.button("Choose what is solid").clicked() {
                    desk.requests.push(Request::Command(Command::ChooseSolid));
                }
                if crate::widgets::small_icon(ui, lucide_icons::Icon::X, "Hide this message") {
                    desk.editor.panels.quiet_maps.extend(desk.editor.bench.tab().map(|tab| tab.baked.path.clone()));
                }
            });
        });
    });
}
