//! A line that moves whoever crosses it to one of the two collision planes.

use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::part::{Part, Things};
use crate::stage::{Numbers, Stage};
use serde::{Deserialize, Serialize};
use talus_sim::{Class, Entity, Plane, Point, Rect, Terrain};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct PlaneSwitches {}

pub(super) struct Tuning {
    left: Plane,
    right: Plane,
    grounded_only: bool,
}

impl Part for PlaneSwitches {
    type Tuning = Tuning;

    fn classes() -> Vec<Class> {
        let help =
            "Crossing its middle line changes the player's collision plane. The line runs along its longer side.";
        let class = Class::new("plane_switch", 16, 128, help)
            .choice("left", &["a", "b"], "The plane on coming out to the left, or above a wide switch")
            .choice("right", &["b", "a"], "The plane on coming out to the right, or below a wide switch")
            .flag("grounded_only", false, "Ignore players in the air");
        vec![Class { plane_sides: Some(["left", "right"]), ..class }]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        let plane = |side| if entity.text(side) == "b" { Plane::B } else { Plane::A };
        Tuning { left: plane("left"), right: plane("right"), grounded_only: entity.flag("grounded_only") }
    }

    fn deflect(&self, things: &Things<Self>, hero: &mut Hero, from: Point, _: &Terrain, _: &Stage, _: &mut Ledger) {
        let body = &mut hero.body;
        let to = body.position;
        for switch in
            things.near(Rect::spanning(from, to)).filter(|switch| body.grounded || !switch.tuning.grounded_only)
        {
            let area = switch.area;
            let middle = area.centre();
            let (was_before, is_before, is_within) = if area.height >= area.width {
                (from.x < middle.x, to.x < middle.x, (area.y..area.bottom()).contains(&to.y))
            } else {
                (from.y < middle.y, to.y < middle.y, (area.x..area.right()).contains(&to.x))
            };
            if was_before != is_before && is_within {
                body.plane = if is_before { switch.tuning.left } else { switch.tuning.right };
            }
        }
    }
}
