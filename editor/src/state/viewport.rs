//! What the window remembers of the map's view: a camera for each map, and the gesture under way.

use crate::camera::{Camera, Lens, Zoom};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use talus_sim::Point;
use talus_workbench::{Button, Gesture, Modifiers, Tool, Workbench};

/// How near the pointer must be to a handle, in points.
pub(crate) const REACH: f64 = 7.0;
/// The zoom from which a running game is too small to watch.
const FARTHEST_WATCH: f64 = 1.0 / 3.0;

/// Points are in the map's pixels.
pub(crate) enum PointerEvent {
    Move([f64; 2]),
    /// `is_on_map` is false for a press that is meant for something else. Any press cancels a drag.
    Press {
        point: [f64; 2],
        button: Button,
        modifiers: Modifiers,
        is_on_map: bool,
    },
    Release {
        point: [f64; 2],
        button: Button,
        modifiers: Modifiers,
    },
}

/// One frame's pointer. It has every event, so that a stroke keeps its shape and a quick click is not lost at a low
/// frame rate.
pub(crate) struct PointerInput {
    pub(crate) map: PathBuf,
    pub(crate) lens: Lens,
    pub(crate) events: Vec<PointerEvent>,
    /// Where the pointer is, if that is over the map.
    pub(crate) pointer: Option<[f64; 2]>,
    pub(crate) modifiers: Modifiers,
    /// It is false while the view is being panned, or shows another version of the map.
    pub(crate) may_use_tool: bool,
}

#[derive(Default)]
pub(crate) struct Viewport {
    pub(crate) cameras: HashMap<PathBuf, Camera>,
    /// The lens that the map was last drawn through.
    pub(crate) lens: Option<Lens>,
    pub(crate) pointer: Option<[f64; 2]>,
    drag: Option<Gesture>,
    /// What the workbench is previewing, and at which revision.
    previewed: Option<(Gesture, u64)>,
    is_preview_stale: bool,
    /// A place that a problem or a clash points to, and since when.
    pub(crate) beacon: Option<(Point, f64)>,
    /// Counts the right-clicks that ask for the objects' menu.
    pub(crate) menu_requests: u64,
}

impl Viewport {
    /// The pointer, or else the middle of the view.
    pub(crate) fn focus(&self) -> [f64; 2] {
        self.pointer.or(self.lens.map(|lens| lens.camera.centre)).unwrap_or_default()
    }

    /// `None` if the map has yet to be fitted into the window.
    pub(crate) fn camera(&self, map: &Path) -> Option<Camera> {
        self.cameras.get(map).copied()
    }

    pub(crate) fn set_camera(&mut self, map: &Path, camera: Camera) {
        self.cameras.insert(map.into(), camera);
    }

    pub(crate) fn zoom(&mut self, map: &Path, zoom: Zoom) {
        if let Some(camera) = self.cameras.remove(map).and_then(|camera| camera.zoomed(zoom, self.focus())) {
            self.set_camera(map, camera);
        }
    }

    pub(crate) fn centre_on(&mut self, map: &Path, centre: [f64; 2]) {
        if let Some(camera) = self.cameras.get_mut(map) {
            camera.centre = centre;
        }
    }

    /// For watching the game in a map that is shown from too far away for that.
    pub(crate) fn come_close(&mut self, map: &Path) {
        if let Some(camera) = self.cameras.get_mut(map).filter(|camera| camera.zoom < FARTHEST_WATCH) {
            camera.zoom = 1.0;
        }
    }

    /// Moves only as far as keeps `place` away from the view's edges. Returns whether the view could be moved now.
    pub(crate) fn keep_in_view(&mut self, map: &Path, place: Point) -> bool {
        let (Some(camera), Some(lens), None) = (self.cameras.get_mut(map), self.lens, &self.drag) else { return false };
        let axes = [(place.x, lens.size.width), (place.y, lens.size.height)];
        for (centre, (place, length)) in camera.centre.iter_mut().zip(axes) {
            let slack = f64::from(length) * 0.4 / camera.zoom;
            *centre = centre.clamp(f64::from(place) - slack, f64::from(place) + slack);
        }
        true
    }

    /// Goes near enough to see single pixels, and marks the place.
    pub(crate) fn reveal(&mut self, map: &Path, place: Point, now: f64) {
        let zoom = self.camera(map).map_or(2.0, |camera| camera.zoom.max(2.0));
        self.set_camera(map, Camera { centre: [place.x.into(), place.y.into()], zoom });
        self.beacon = Some((place, now));
    }

    pub(crate) fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// The tool or its options may have changed, so the preview must be made again.
    pub(crate) fn forget_preview(&mut self) {
        self.is_preview_stale = true;
    }

    /// Returns whether there was one.
    pub(crate) fn cancel_drag(&mut self) -> bool {
        self.drag.take().is_some()
    }

    /// Runs the tool on what the pointer has done. Returns whether the window must be drawn again.
    pub(crate) fn follow_pointer(&mut self, input: PointerInput, bench: &mut Workbench) -> bool {
        let PointerInput { map, lens, events, pointer, modifiers, may_use_tool } = input;
        let has_moved = self.lens != Some(lens) || self.pointer != pointer;
        self.lens = Some(lens);
        self.pointer = pointer;
        if bench.tab().is_none_or(|tab| tab.baked.path != map) {
            return true;
        }
        let gesture_at =
            |point, button, modifiers| Gesture { points: vec![point], button, modifiers, reach: REACH / lens.scale };
        let revision = bench.revision();
        for event in events {
            match (event, self.drag.take()) {
                (PointerEvent::Move(point), Some(mut drag)) => {
                    drag.points.push(point);
                    self.drag = Some(drag);
                }
                (PointerEvent::Press { point, button, modifiers, is_on_map: true }, None) if may_use_tool => {
                    self.drag = Some(gesture_at(point, Some(button), modifiers));
                }
                (PointerEvent::Release { point, button, modifiers }, Some(mut drag)) if drag.button == Some(button) => {
                    drag.points.push(point);
                    self.end_drag(&Gesture { modifiers, ..drag }, bench);
                }
                (PointerEvent::Release { .. }, drag) => self.drag = drag,
                (PointerEvent::Press { .. } | PointerEvent::Move(_), _) => {}
            }
        }
        if let Some(drag) = &mut self.drag {
            drag.modifiers = modifiers;
        }
        let hover = pointer.filter(|_| may_use_tool).map(|point| gesture_at(point, None, modifiers));
        let wanted = self.drag.clone().or(hover).map(|gesture| (gesture, bench.revision()));
        let is_stale = std::mem::take(&mut self.is_preview_stale) && wanted.is_some();
        if wanted == self.previewed && !is_stale {
            return has_moved || revision != bench.revision();
        }
        bench.gesture(wanted.as_ref().map(|(gesture, _)| gesture), false);
        self.previewed = wanted;
        true
    }

    fn end_drag(&mut self, drag: &Gesture, bench: &mut Workbench) {
        let revision = bench.revision();
        bench.gesture(Some(drag), true);
        self.is_preview_stale = true;
        // A right-click on a polygon's corner has removed that instead.
        let is_right_click = drag.button == Some(Button::Secondary) && !drag.is_drag() && revision == bench.revision();
        let has_objects = bench.tab().is_some_and(|tab| !tab.selection.objects.is_empty());
        if is_right_click && has_objects && bench.toolbox.tool == Tool::Objects {
            self.menu_requests += 1;
        }
    }
}
