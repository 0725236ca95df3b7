//! A camera that follows one player.

use crate::stage::is_near_origin;
use serde::{Deserialize, Serialize};
use talus_sim::{Body, Level, PIXEL, Point, Settings, Size, Subpixels};

/// The class of the rectangles that confine it.
pub(crate) const BOUNDS: &str = "camera_bounds";
/// The camera closes this share of a sudden gap each tick.
const EASE_DIVISOR: i32 = 8;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Camera {
    /// The middle of the dead zone, which ignores the bounds.
    focus: Subpixels,
    /// The middle of the screen.
    centre: Subpixels,
    /// Both a tick ago, for drawing between ticks.
    previous: [Subpixels; 2],
}

impl Camera {
    pub(crate) fn on(body: &Body, level: &Level, settings: &Settings) -> Self {
        let focus = body.smooth_position();
        let centre = confined(focus, body.position, level, settings, settings.camera.screen());
        Self { focus, centre, previous: [focus, centre] }
    }

    pub(crate) fn follow(&mut self, body: &Body, level: &Level, settings: &Settings) {
        let target = body.smooth_position();
        let old_focus = self.focus;
        self.previous = [self.focus, self.centre];
        let slack = Subpixels::new(settings.camera.dead_zone_width, settings.camera.dead_zone_height) * (PIXEL / 2);
        self.focus.x = self.focus.x.clamp(target.x - slack.x, target.x + slack.x);
        self.focus.y = self.focus.y.clamp(target.y - slack.y, target.y + slack.y);
        if body.grounded {
            self.focus.y += (target.y - self.focus.y) / (2 * EASE_DIVISOR);
        }
        // It keeps up with the player exactly, and glides when its bounds change.
        let gap = confined(self.focus, body.position, level, settings, settings.camera.screen()) - self.centre;
        let pace = self.focus - old_focus;
        let step = |gap: i32, pace: i32| gap.signum() * gap.abs().min(pace.abs() + gap.abs() / EASE_DIVISOR + 1);
        self.centre += Subpixels::new(step(gap.x, pace.x), step(gap.y, pace.y));
    }

    pub(crate) fn focus(&self, blend: i32) -> Subpixels {
        self.previous[0].toward(self.focus, blend)
    }

    pub(crate) fn centre(&self, blend: i32) -> Subpixels {
        self.previous[1].toward(self.centre, blend)
    }

    pub(crate) fn is_near(&self, place: Subpixels) -> bool {
        let is_near = |own: &Subpixels| own.x.abs_diff(place.x).max(own.y.abs_diff(place.y)) < 1 << 28;
        is_near_origin(place.to_pixels()) && [self.focus, self.centre].iter().chain(&self.previous).all(is_near)
    }
}

/// The centre nearest `focus` whose screen stays inside the bounds that apply to a player at `position`.
pub(crate) fn confined(
    focus: Subpixels,
    position: Point,
    level: &Level,
    settings: &Settings,
    screen: Size,
) -> Subpixels {
    talus_sim::Camera::centre_within(focus, level.camera_bounds(BOUNDS, position, &settings.camera), screen)
}
