//! A camera that follows one player, and the rectangles that confine it.

use serde::{Deserialize, Serialize};
use talus_sim::{Body, Class, Footprint, Level, PIXEL, Point, Rect, Settings, Size};

const CLASS: &str = "camera_bounds";
/// The camera closes this share of a sudden gap each tick.
const EASE_DIVISOR: i32 = 8;

pub(crate) fn class() -> Class {
    Class {
        name: CLASS,
        help: "While a player is inside, their camera shows nothing outside it.",
        icon: None,
        footprint: Footprint::Rectangle(Size::new(640, 384)),
        travel: None,
        properties: Vec::new(),
    }
}

/// All in subpixels.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Camera {
    /// The middle of the dead zone, which ignores the bounds.
    focus: Point,
    /// The middle of the screen.
    pub(crate) centre: Point,
}

impl Camera {
    pub(crate) fn on(body: &Body, level: &Level, settings: &Settings) -> Self {
        let focus = body.smooth_position();
        Self { focus, centre: confined(focus, body.position, level, settings) }
    }

    pub(crate) fn follow(&mut self, body: &Body, level: &Level, settings: &Settings) {
        let (target, old_focus) = (body.smooth_position(), self.focus);
        let slack = Point::new(settings.camera.dead_zone_width, settings.camera.dead_zone_height) * (PIXEL / 2);
        self.focus.x = self.focus.x.clamp(target.x - slack.x, target.x + slack.x);
        self.focus.y = self.focus.y.clamp(target.y - slack.y, target.y + slack.y);
        if body.grounded {
            self.focus.y += (target.y - self.focus.y) / (2 * EASE_DIVISOR);
        }
        // It keeps up with the player exactly, and glides when its bounds change.
        let (gap, pace) = (confined(self.focus, body.position, level, settings) - self.centre, self.focus - old_focus);
        let step = |gap: i32, pace: i32| gap.signum() * gap.abs().min(pace.abs() + gap.abs() / EASE_DIVISOR + 1);
        self.centre += Point::new(step(gap.x, pace.x), step(gap.y, pace.y));
    }

    pub(crate) fn is_near(&self, subpixels: Point) -> bool {
        let near = |a: i32, b: i32| a.abs_diff(b) < 1 << 29;
        [self.focus, self.centre].iter().all(|point| near(point.x, subpixels.x) && near(point.y, subpixels.y))
    }
}

/// What the camera shows of `level` when it comes to rest on a body centred at `position`.
pub fn camera_view(position: Point, level: &Level, settings: &Settings) -> Rect {
    let (centre, screen) = (confined(position * PIXEL, position, level, settings), settings.camera.screen());
    Rect::at(Point::new(centre.x / PIXEL - screen.width / 2, centre.y / PIXEL - screen.height / 2), screen)
}

/// The centre nearest `focus` whose screen stays inside the bounds that apply to a player at `position`.
fn confined(focus: Point, position: Point, level: &Level, settings: &Settings) -> Point {
    let own = level.entities_of(CLASS).map(|entity| entity.area).filter(|area| area.contains(position));
    let bounds = own.min_by_key(|area| area.area()).unwrap_or(level.bounds.grown(settings.camera.margin));
    let axis = |focus: i32, start: i32, length: i32, screen: i32| {
        let slack = (length - screen).max(0) * (PIXEL / 2);
        let middle = start * PIXEL + length * (PIXEL / 2);
        focus.clamp(middle - slack, middle + slack)
    };
    let screen = settings.camera.screen();
    Point::new(
        axis(focus.x, bounds.x, bounds.width, screen.width),
        axis(focus.y, bounds.y, bounds.height, screen.height),
    )
}
