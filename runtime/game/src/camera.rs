//! A camera that follows one player.

use crate::stage::is_near_origin;
use serde::{Deserialize, Serialize};
use talus_sim::{Body, Level, PIXEL, Point, Rect, Settings, Size, Subpixels, Unit};

/// The class of the rectangles that confine it.
pub(crate) const BOUNDS: &str = "camera_bounds";
/// The camera closes this share of a sudden gap each tick.
const EASE_DIVISOR: i32 = 8;
/// The same for its look ahead, when the player turns round.
const TURN_DIVISOR: i32 = 32;
/// In pixels from the player.
const FURTHEST_INTEREST: i32 = 1 << 16;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Camera {
    /// The middle of the dead zone, which ignores the bounds.
    focus: Subpixels,
    /// The middle of the screen.
    centre: Subpixels,
    /// Both a tick ago, for drawing between ticks.
    previous: [Subpixels; 2],
    /// How far to the right of the player it looks.
    lead: i32,
    /// What a script wants it to show on the next tick.
    interest: Option<Point>,
    /// While it scrolls by itself, how far on this tick.
    #[serde(skip)]
    pub(crate) scroll: Subpixels,
}

impl Camera {
    pub(crate) fn on(body: &Body, level: &Level, settings: &Settings) -> Self {
        let focus = body.smooth_position();
        let centre = confined(focus, body.position, level, settings, settings.camera.screen());
        Self { focus, centre, previous: [focus, centre], ..Self::default() }
    }

    pub(crate) fn follow(&mut self, body: &Body, level: &Level, settings: &Settings) {
        let old_focus = self.focus;
        self.previous = [self.focus, self.centre];
        self.aim(body, settings);
        let screen = settings.camera.screen();
        let scrolled = self.centre + self.scroll;
        if self.scroll.x != 0 {
            self.focus.x = scrolled.x;
        }
        if self.scroll.y != 0 {
            self.focus.y = scrolled.y + talus_sim::Camera::lift(screen);
        }
        // Scrolling begins where the camera is, even if that shows what lies behind the bounds.
        let no_further = |wanted: i32, scrolled: i32, scroll: i32| match scroll.signum() {
            1 => wanted.min(scrolled),
            -1 => wanted.max(scrolled),
            _ => wanted,
        };
        let interest = self.interest.take().map(|place| place.to_subpixels());
        let mut wanted = confined(interest.unwrap_or(self.focus), body.position, level, settings, screen);
        wanted.x = no_further(wanted.x, scrolled.x, self.scroll.x);
        wanted.y = no_further(wanted.y, scrolled.y, self.scroll.y);
        // It keeps up with the player exactly, and glides when its bounds change.
        let gap = wanted - self.centre;
        let pace = self.focus - old_focus;
        let step = |gap: i32, pace: i32| gap.signum() * gap.abs().min(pace.abs() + gap.abs() / EASE_DIVISOR + 1);
        self.centre += Subpixels::new(step(gap.x, pace.x), step(gap.y, pace.y));
    }

    pub(crate) fn look_at(&mut self, place: Point) {
        let focus = self.focus.to_pixels();
        self.interest = Some(Rect::spanning(focus, focus).grown(FURTHEST_INTEREST).nearest_to(place));
    }

    fn aim(&mut self, body: &Body, settings: &Settings) {
        let top_speed = Unit::Speed.scaled(settings.movement.top_speed, settings.scale).max(1);
        let settings = &settings.camera;
        if body.velocity.x != 0 {
            let pace = body.velocity.x.clamp(-top_speed, top_speed) * PIXEL / top_speed;
            self.lead += (pace * settings.look_ahead - self.lead) / TURN_DIVISOR;
        }
        let target = body.smooth_position() + Subpixels::new(self.lead, 0);
        let within = |focus: Subpixels, slack: Subpixels| {
            Subpixels::new(
                focus.x.clamp(target.x - slack.x, target.x + slack.x),
                focus.y.clamp(target.y - slack.y, target.y + slack.y),
            )
        };
        let mut wanted =
            within(self.focus, Subpixels::new(settings.dead_zone_width, settings.dead_zone_height) * (PIXEL / 2));
        if body.grounded {
            wanted.y += (target.y - wanted.y) / (2 * EASE_DIVISOR);
        }
        if settings.smoothing > 0 {
            // However soft it is, it never lags by more than a third of the screen.
            let softened = self.focus.toward(wanted, 256 / (settings.smoothing + 1));
            wanted = within(softened, Subpixels::new(settings.width, settings.height) * (PIXEL / 3));
        }
        self.focus = wanted;
    }

    /// The pixels that show.
    pub(crate) fn seen(&self, settings: &Settings) -> Rect {
        Rect::around(self.centre.to_pixels(), settings.camera.screen())
    }

    pub(crate) fn focus(&self, blend: i32) -> Subpixels {
        self.previous[0].toward(self.focus, blend)
    }

    pub(crate) fn centre(&self, blend: i32) -> Subpixels {
        self.previous[1].toward(self.centre, blend)
    }

    pub(crate) fn is_near(&self, place: Subpixels) -> bool {
        let is_near = |own: &Subpixels| own.x.abs_diff(place.x).max(own.y.abs_diff(place.y)) < 1 << 28;
        is_near_origin(place.to_pixels())
            && self.interest.is_none_or(|place| is_near_origin(place) && is_near(&place.to_subpixels()))
            && self.lead.unsigned_abs() < 1 << 24
            && [self.focus, self.centre].iter().chain(&self.previous).all(is_near)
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
