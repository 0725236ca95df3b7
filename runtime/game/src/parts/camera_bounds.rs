//! A rectangle that confines the camera, and may scroll it by itself.

use crate::camera::BOUNDS;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::part::{Part, Things};
use crate::stage::{Numbers, Stage};
use serde::{Deserialize, Serialize};
use talus_sim::{Class, Entity, PIXEL, Point, Rect, Subpixels, Terrain, Value};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct CameraBounds {}

impl Part for CameraBounds {
    /// How far it scrolls in a tick.
    type Tuning = Subpixels;

    fn classes() -> Vec<Class> {
        let class = Class::new(BOUNDS, 640, 384, "While a player is inside, their camera shows nothing outside it.")
            .property(
                "scroll_x",
                Value::Fraction(0),
                "The screen moves right by itself: pixels a tick, at a scale of 1",
            )
            .property("scroll_y", Value::Fraction(0), "The same downward. A player who is left behind dies");
        vec![Class { confines_camera: true, ..class }]
    }

    fn tune(entity: &Entity, numbers: &Numbers) -> Subpixels {
        let speed = |name| numbers.scaled(entity.fraction(name)).clamp(-64 * PIXEL, 64 * PIXEL);
        Subpixels::new(speed("scroll_x"), speed("scroll_y"))
    }

    fn deflect(
        &self,
        things: &Things<Self>,
        hero: &mut Hero,
        from: Point,
        terrain: &Terrain,
        stage: &Stage,
        _: &mut Ledger,
    ) {
        let at = hero.body.position;
        let Some(bounds) = things.touching(Rect::spanning(at, at)).min_by_key(|bounds| bounds.area.area()) else {
            return;
        };
        let scroll = bounds.tuning;
        if scroll == Subpixels::ZERO {
            return;
        }
        hero.camera.scroll = scroll;
        // The screen's edges are walls, except where the bounds end.
        let seen = hero.camera.seen(stage.settings);
        let body = hero.area(stage);
        if scroll.x != 0 {
            let from_left = if seen.x > bounds.area.x { (seen.x - body.x).max(0) } else { 0 };
            let from_right = if seen.right() < bounds.area.right() { (body.right() - seen.right()).max(0) } else { 0 };
            let most = stage.movement.max_speed / PIXEL;
            let mut push = (from_left - from_right).clamp(-most, most);
            if push.signum() != scroll.x.signum() {
                // The edge in front only stops a player, and lets one in who arrives beyond it.
                let gained = if bounds.area.contains(from) { ((at.x - from.x) * scroll.x.signum()).max(0) } else { 0 };
                push = push.clamp(-gained, gained);
            }
            hero.shove(Point::new(push, 0), terrain, stage);
        }
        let body = hero.area(stage);
        hero.is_left_behind = (scroll.x > 0 && body.right() < seen.x)
            || (scroll.x < 0 && body.x > seen.right())
            || (scroll.y > 0 && body.bottom() < seen.y)
            || (scroll.y < 0 && body.y > seen.bottom());
    }
}
