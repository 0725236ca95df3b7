//! What a hero stands on and moves through: ice, mud, water, wind and conveyors.

use crate::rules::{CONVEYOR_LEFT, CONVEYOR_RIGHT, Moves, ROLES, WATER, WIND_LEFT, WIND_RIGHT, WIND_UP};
use crate::stage::{Numbers, Stage};
use talus_sim::{Body, Movement, MovementChanges, Rect, Role, Subpixels};

/// The numbers that hold for one hero on one tick.
pub(crate) struct Medium {
    pub(crate) movement: Movement,
    pub(crate) moves: Moves,
    /// In a tick.
    pub(crate) push: Subpixels,
    /// Whether that comes from a conveyor.
    pub(crate) is_on_a_belt: bool,
    pub(crate) is_water: bool,
    /// A bit for each role whose changes have been made, so that a zone over tiles of its kind makes none again.
    applied: u32,
}

/// The row of pixels under a body that stands, which is empty in the air. On a slope the box rests on one corner.
pub(crate) fn soles(body: &Body, stage: &Stage) -> Rect {
    let area = body.area(stage.movement);
    Rect { y: area.bottom(), height: i32::from(body.grounded), ..area }
}

impl Medium {
    pub(crate) fn plain(numbers: &Numbers) -> Self {
        Self {
            movement: numbers.movement,
            moves: numbers.moves,
            push: Subpixels::ZERO,
            is_on_a_belt: false,
            is_water: false,
            applied: 0,
        }
    }

    pub(crate) fn change(&mut self, changes: &MovementChanges, stage: &Stage) {
        changes.apply(&mut self.movement, Movement::get_mut, stage.numbers.scale);
        changes.apply(&mut self.moves, Moves::get_mut, stage.numbers.scale);
    }

    pub(crate) fn add_push(&mut self, push: Subpixels, is_belt: bool) {
        let limited = |speed: i32| speed.clamp(-self.movement.max_speed, self.movement.max_speed);
        self.push = Subpixels::new(limited(self.push.x + push.x), limited(self.push.y + push.y));
        self.is_on_a_belt |= is_belt;
    }

    pub(crate) fn add_role(&mut self, role: Role, stage: &Stage) {
        let bit = 1 << (role.0 % 32);
        if self.applied & bit != 0 {
            return;
        }
        self.applied |= bit;
        self.change(&stage.numbers.surfaces[usize::from(role.0)], stage);
        let Moves { conveyor_speed, wind_speed, .. } = self.moves;
        match role {
            CONVEYOR_LEFT => self.add_push(Subpixels::new(-conveyor_speed, 0), true),
            CONVEYOR_RIGHT => self.add_push(Subpixels::new(conveyor_speed, 0), true),
            WIND_LEFT => self.add_push(Subpixels::new(-wind_speed, 0), false),
            WIND_RIGHT => self.add_push(Subpixels::new(wind_speed, 0), false),
            WIND_UP => self.add_push(Subpixels::new(0, -2 * wind_speed), false),
            WATER => self.is_water = true,
            _ => {}
        }
    }

    /// A solid tile counts under the body's feet, and any other at its middle.
    pub(crate) fn feel_tiles(&mut self, body: &Body, stage: &Stage) {
        let wanted = &stage.ground.surfaces;
        if wanted.is_empty() {
            return;
        }
        let area = body.area(stage.movement);
        let soles = soles(body, stage);
        stage.ground.tiles_in(area.union(soles), wanted, |tile| {
            let is_solid = ROLES[usize::from(tile.role.0)].is_solid;
            let is_felt = if is_solid { tile.area.overlaps(soles) } else { tile.area.contains(body.position) };
            if is_felt {
                self.add_role(tile.role, stage);
            }
        });
    }
}
