//! A camera that follows one player, and the rectangles that confine it.

use crate::hero::Hero;
use crate::stage::is_near_origin;
use serde::{Deserialize, Serialize};
use talus_sim::{Body, Class, Level, PIXEL, Point, Rect, Settings, Size};

const CLASS: &str = "camera_bounds";
/// The camera closes this share of a sudden gap each tick.
const EASE_DIVISOR: i32 = 8;
/// It looks this share of the screen above the player, since there is more to see there than under the ground.
const LIFT_DIVISOR: i32 = 12;

pub(crate) fn class() -> Class {
    Class::new(CLASS, 640, 384, "While a player is inside, their camera shows nothing outside it.")
}

/// All in subpixels.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Camera {
    /// The middle of the dead zone, which ignores the bounds.
    focus: Point,
    /// The middle of the screen.
    centre: Point,
    /// Both a tick ago, for drawing between ticks.
    previous: [Point; 2],
}

impl Camera {
    pub(crate) fn on(body: &Body, level: &Level, settings: &Settings) -> Self {
        let focus = body.smooth_position();
        let centre = confined(focus, body.position, level, settings, settings.camera.screen());
        Self { focus, centre, previous: [focus, centre] }
    }

    pub(crate) fn follow(&mut self, body: &Body, level: &Level, settings: &Settings) {
        let (target, old_focus) = (body.smooth_position(), self.focus);
        self.previous = [self.focus, self.centre];
        let slack = Point::new(settings.camera.dead_zone_width, settings.camera.dead_zone_height) * (PIXEL / 2);
        self.focus.x = self.focus.x.clamp(target.x - slack.x, target.x + slack.x);
        self.focus.y = self.focus.y.clamp(target.y - slack.y, target.y + slack.y);
        if body.grounded {
            self.focus.y += (target.y - self.focus.y) / (2 * EASE_DIVISOR);
        }
        // It keeps up with the player exactly, and glides when its bounds change.
        let wanted = confined(self.focus, body.position, level, settings, settings.camera.screen());
        let (gap, pace) = (wanted - self.centre, self.focus - old_focus);
        let step = |gap: i32, pace: i32| gap.signum() * gap.abs().min(pace.abs() + gap.abs() / EASE_DIVISOR + 1);
        self.centre += Point::new(step(gap.x, pace.x), step(gap.y, pace.y));
    }

    pub(crate) fn focus(&self, blend: i32) -> Point {
        self.previous[0].toward(self.focus, blend)
    }

    pub(crate) fn centre(&self, blend: i32) -> Point {
        self.previous[1].toward(self.centre, blend)
    }

    pub(crate) fn is_near(&self, subpixels: Point) -> bool {
        let near = |a: i32, b: i32| a.abs_diff(b) < 1 << 28;
        let is_near = |point: &Point| near(point.x, subpixels.x) && near(point.y, subpixels.y);
        is_near_origin(subpixels.to_pixels()) && [self.focus, self.centre].iter().chain(&self.previous).all(is_near)
    }
}

/// Notes which heroes fit on one screen. They part further out than they meet, so that the split does not flicker.
pub(crate) fn pair_up(heroes: &mut [Hero], settings: &Settings) {
    let screen = settings.camera.screen();
    for own in 0..heroes.len() {
        let hero = &heroes[own];
        let fits = |other: &&Hero| {
            let (gap, eighths) = (other.body.position - hero.body.position, if hero.is_with(other) { 6 } else { 5 });
            other.level == hero.level
                && gap.x.abs() < screen.width * eighths / 8
                && gap.y.abs() < screen.height * (eighths - 1) / 8
        };
        heroes[own].company = heroes.iter().filter(fits).map(|other| 1 << other.id).sum();
    }
}

/// What the camera shows of `level` when it comes to rest on a body centred at `position`.
pub fn camera_view(position: Point, level: &Level, settings: &Settings) -> Rect {
    let screen = settings.camera.screen();
    Rect::around(confined(position * PIXEL, position, level, settings, screen).to_pixels(), screen)
}

/// The centre nearest `focus` whose screen stays inside the bounds that apply to a player at `position`.
pub(crate) fn confined(focus: Point, position: Point, level: &Level, settings: &Settings, screen: Size) -> Point {
    let own = level.entities_of(CLASS).iter().map(|entity| entity.area).filter(|area| area.contains(position));
    let bounds = own.min_by_key(|area| area.area()).unwrap_or(level.bounds.grown(settings.camera.margin));
    let axis = |focus: i32, start: i32, length: i32, screen: i32| {
        let slack = (length - screen).max(0) * (PIXEL / 2);
        let middle = start * PIXEL + length * (PIXEL / 2);
        focus.clamp(middle - slack, middle + slack)
    };
    Point::new(
        axis(focus.x, bounds.x, bounds.width, screen.width),
        axis(focus.y - screen.height * (PIXEL / LIFT_DIVISOR), bounds.y, bounds.height, screen.height),
    )
}
