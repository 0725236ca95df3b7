//! An object that a script drives: where it is, and how it moves by what its script last asked for.

use crate::number::{Number, ONE};
use crate::part::Blocks;
use crate::script_state::{Instance, LONGEST_TEXT};
use crate::stage::{Stage, is_near_origin};
use crate::swing::Swing;
use serde::{Deserialize, Serialize};
use talus_sim::{Body, Buttons, Direction, Movement, PIXEL, Plane, Point, Rect, Size, Solids, Subpixels, Terrain};

/// A walking body is at most this many pixels from its centre to a side.
const LARGEST_HALF: i32 = 256;
/// An object that is further than this outside its level is gone.
const OUTSKIRTS: i32 = 1024;
const FASTEST: u32 = 64 * PIXEL as u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Motion {
    #[default]
    Still,
    /// It has weight, and walks the way that it faces at this speed.
    Walking(i32),
    Flying(Subpixels),
    /// Its feet fly to this place at this speed.
    Heading(Subpixels, i32),
    OnItsPath,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Solidity {
    #[default]
    None,
    OneWay,
    Solid,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Actor {
    pub(crate) instance: Instance,
    /// Where it began. If an edit moves its object, it starts again.
    pub(crate) home: Rect,
    pub(crate) is_spawned: bool,
    pub(crate) is_gone: bool,
    /// The middle of its bottom edge, now and a tick ago.
    pub(crate) feet: Subpixels,
    pub(crate) previous: Subpixels,
    pub(crate) faces_left: bool,
    pub(super) plane: Plane,
    pub(super) motion: Motion,
    /// Only while it walks.
    body: Option<Body>,
    /// The velocity that it is to be thrown with.
    pub(super) throw: Option<Subpixels>,
    pub(super) is_blocked: bool,
    pub(super) is_at_an_edge: bool,
    pub(super) is_ghostly: bool,
    pub(crate) solidity: Solidity,
    pub(crate) health: Number,
    pub(crate) most_health: Number,
    /// The damage of the shots that it has yet to hear of.
    pub(crate) struck: Option<u8>,
    /// Ticks for which it flashes after a wound.
    pub(crate) reeling: u8,
    pub(crate) is_hidden: bool,
    /// An index of the sprites' states, with the tick on which that was chosen.
    pub(crate) animation: Option<(u8, u32)>,
    pub(crate) skin: String,
}

impl Actor {
    pub(crate) fn new(instance: Instance, home: Rect, plane: Plane) -> Self {
        let feet = home.feet().to_subpixels();
        Self { instance, home, feet, previous: feet, plane, health: ONE, most_health: ONE, ..Self::default() }
    }

    /// For a script that has no object.
    pub(crate) fn of_hero(instance: Instance, body: &Body, movement: &Movement) -> Self {
        let mut actor = Self::new(instance, body.area(movement), body.plane);
        actor.feet = body.smooth_position() + actor.drop_to_feet();
        actor.faces_left = body.faces_left;
        actor
    }

    pub(crate) fn is_plausible(&self) -> bool {
        let is_slow = |velocity: Subpixels| velocity.x.unsigned_abs().max(velocity.y.unsigned_abs()) <= FASTEST;
        let moves_plausibly = match self.motion {
            Motion::Still | Motion::OnItsPath => true,
            Motion::Walking(speed) => speed.unsigned_abs() <= FASTEST,
            Motion::Flying(velocity) => is_slow(velocity),
            Motion::Heading(goal, speed) => is_near_origin(goal.to_pixels()) && speed.unsigned_abs() <= FASTEST,
        };
        let sides = 0..=1 << 20;
        self.instance.is_plausible()
            && moves_plausibly
            && [self.feet.to_pixels(), self.previous.to_pixels(), self.home.corner()].into_iter().all(is_near_origin)
            && self.feet.x.abs_diff(self.previous.x).max(self.feet.y.abs_diff(self.previous.y)) <= 1 << 24
            && sides.contains(&self.home.width)
            && sides.contains(&self.home.height)
            && self.body.as_ref().is_none_or(Body::is_plausible)
            && self.throw.is_none_or(is_slow)
            && self.skin.len() <= LONGEST_TEXT
    }

    pub(crate) fn id(&self) -> u32 {
        self.instance.id
    }

    fn area_at(&self, feet: Subpixels) -> Rect {
        Rect::at(feet.rounded() - Point::new(self.home.width / 2, self.home.height), self.home.size())
    }

    pub(crate) fn area(&self) -> Rect {
        self.area_at(self.feet)
    }

    /// A tick ago, and now.
    pub(crate) fn areas(&self) -> [Rect; 2] {
        [self.area_at(self.previous), self.area()]
    }

    /// From its middle down to its feet.
    pub(super) fn drop_to_feet(&self) -> Subpixels {
        Subpixels::new(0, self.home.height * (PIXEL / 2))
    }

    pub(super) fn centre(&self) -> Subpixels {
        self.feet - self.drop_to_feet()
    }

    pub(super) fn facing(&self) -> i32 {
        if self.faces_left { -1 } else { 1 }
    }

    pub(crate) fn is_grounded(&self) -> bool {
        self.body.as_ref().is_some_and(|body| body.grounded)
    }

    pub(crate) fn is_airborne(&self) -> bool {
        self.body.as_ref().is_some_and(|body| !body.grounded)
    }

    /// Puts it there at once, or as near as its level allows.
    pub(crate) fn put(&mut self, feet: Subpixels, bounds: Rect) {
        let nearest = bounds.grown(OUTSKIRTS).nearest_to(feet.to_pixels());
        self.feet = if nearest == feet.to_pixels() { feet } else { nearest.to_subpixels() };
        self.previous = self.feet;
        self.body = None;
    }

    /// `area` is what the built-in part covers, unless that is gone.
    pub(crate) fn follow_what_it_extends(&mut self, area: Option<Rect>, was_hit: bool) {
        match area {
            Some(area) => self.keep_to(area),
            None => self.health = 0,
        }
        self.struck = was_hit.then_some(1);
    }

    /// Follows something that the script does not move.
    fn keep_to(&mut self, area: Rect) {
        let feet = area.feet().to_subpixels();
        let is_a_step = feet.x.abs_diff(self.feet.x).max(feet.y.abs_diff(self.feet.y)) <= 4 * FASTEST;
        self.previous = if is_a_step { self.feet } else { feet };
        self.feet = feet;
        if feet.x != self.previous.x {
            self.faces_left = feet.x < self.previous.x;
        }
    }

    /// Moves it by one tick. `blocks_in` gives the solid things in an area.
    pub(crate) fn step(&mut self, path: Option<&Swing>, stage: &Stage, blocks_in: impl FnOnce(Rect) -> Blocks) {
        self.previous = self.feet;
        self.is_blocked = false;
        self.is_at_an_edge = false;
        if !matches!(self.motion, Motion::Walking(_)) {
            self.body = None;
        }
        let reach = self.area().grown(self.home.height.min(2 * LARGEST_HALF) + FASTEST as i32 / PIXEL);
        match self.motion {
            Motion::Still => {}
            Motion::OnItsPath => self.keep_to(path.map_or(self.home, |path| path.area_at(self.home, stage.clock))),
            Motion::Walking(speed) => self.walk(speed, &stage.ground.terrain(self.plane, &blocks_in(reach)), stage),
            Motion::Flying(velocity) => self.fly(velocity, &stage.ground.terrain(self.plane, &blocks_in(reach))),
            Motion::Heading(goal, speed) => {
                let terrain_blocks = blocks_in(reach);
                self.fly(step_toward(self.feet, goal, speed), &stage.ground.terrain(self.plane, &terrain_blocks));
            }
        }
        self.is_gone |= !stage.level.bounds.grown(OUTSKIRTS + 1).contains(self.feet.to_pixels());
    }

    fn movement(&self, speed: i32, of_heroes: &Movement) -> Movement {
        // Unless it is solid it is narrower than its picture, as a hero is.
        let Size { width, height } = self.home.size();
        let half_width = if self.solidity == Solidity::None { width * 3 / 8 } else { (width - 1) / 2 };
        let half_height = ((height - 1) / 2).clamp(2, LARGEST_HALF);
        Movement {
            top_speed: speed.abs(),
            half_width: half_width.clamp(2, LARGEST_HALF),
            half_height,
            step_height: of_heroes.step_height.min(half_height),
            wall_running: 0,
            steepest_slope: 50,
            slope_run: 0,
            slip_below: 0,
            air_drag_below: 0,
            air_friction: 0,
            hang_below: 0,
            corner_correction: 0,
            ..*of_heroes
        }
    }

    fn walk(&mut self, speed: i32, terrain: &Terrain, stage: &Stage) {
        let movement = self.movement(speed, stage.movement);
        let velocity = speed * self.facing();
        let mut body = self.body.take().unwrap_or_else(|| Body::standing(self.feet.rounded(), terrain, &movement));
        if let Some(throw) = self.throw.take() {
            body.launch(throw, terrain, &movement);
        }
        if body.grounded {
            body.ground_speed = velocity;
        } else if velocity != 0 {
            body.velocity.x = velocity;
        }
        let held = [Buttons::LEFT, Buttons::NONE, Buttons::RIGHT][(velocity.signum() + 1) as usize];
        body.tick(held, terrain, &movement);

        self.is_blocked = velocity != 0 && if body.grounded { body.ground_speed == 0 } else { body.velocity.x == 0 };
        let distance = movement.half_width + 2 + velocity.abs() / PIXEL;
        let ahead = body.position + Point::new(self.facing() * distance, 0);
        let depth = movement.half_height + distance + movement.half_width + 3;
        self.is_at_an_edge = body.grounded && terrain.cast(ahead, Direction::Down, depth, Solids::Both).is_none();
        self.feet = Subpixels::new(body.smooth_position().x, (body.position.y + movement.half_height + 1) * PIXEL);
        if self.feet.x.abs_diff(self.previous.x).max(self.feet.y.abs_diff(self.previous.y)) > 4 * FASTEST {
            self.previous = self.feet;
        }
        self.body = Some(body);
    }

    /// One that is buried already is not held back, so that it can leave.
    fn fly(&mut self, velocity: Subpixels, terrain: &Terrain) {
        let (from, to) = (self.area(), self.area_at(self.feet + velocity));
        let is_free = self.is_ghostly || from == to || terrain.is_clear_of(Solids::Both, from.union(to));
        if is_free || !terrain.is_clear(from) {
            self.feet += velocity;
            return;
        }
        for step in [Subpixels::new(velocity.x, 0), Subpixels::new(0, velocity.y)] {
            let unit = Point::new(step.x.signum(), step.y.signum());
            let area = self.area();
            let wanted = (self.area_at(self.feet + step).corner() - area.corner()).dot(unit);
            let solids = if unit.y > 0 { Solids::Both } else { Solids::Hard };
            let is_open = |pixels: &i32| terrain.is_clear_of(solids, leading_edge(area, unit, *pixels));
            let open = (1..=wanted).take_while(is_open).count() as i32;
            self.is_blocked |= open < wanted;
            self.feet += if open < wanted { (unit * open).to_subpixels() } else { step };
        }
    }
}

/// The row or the column that is so many `pixels` beyond one side of `area`.
fn leading_edge(area: Rect, unit: Point, pixels: i32) -> Rect {
    match (unit.x, unit.y) {
        (1, _) => Rect { x: area.right() - 1 + pixels, width: 1, ..area },
        (-1, _) => Rect { x: area.x - pixels, width: 1, ..area },
        (_, 1) => Rect { y: area.bottom() - 1 + pixels, height: 1, ..area },
        _ => Rect { y: area.y - pixels, height: 1, ..area },
    }
}

/// The velocity of this `speed` that leads from one place to another.
pub(super) fn aimed(from: Subpixels, to: Subpixels, speed: i32) -> Subpixels {
    let [x, y] = [i64::from(to.x) - i64::from(from.x), i64::from(to.y) - i64::from(from.y)];
    let part = |length: i64| (length * i64::from(speed) / distance_between(from, to).max(1)) as i32;
    Subpixels::new(part(x), part(y))
}

/// In subpixels.
pub(super) fn distance_between(from: Subpixels, to: Subpixels) -> i64 {
    let [x, y] = [from.x.abs_diff(to.x), from.y.abs_diff(to.y)].map(u128::from);
    match u64::try_from(x * x + y * y) {
        Ok(square) => square.isqrt() as i64,
        Err(_) => (x * x + y * y).isqrt() as i64,
    }
}

/// As [`aimed`], but it does not overshoot.
fn step_toward(from: Subpixels, to: Subpixels, speed: i32) -> Subpixels {
    if distance_between(from, to) <= speed.into() { to - from } else { aimed(from, to, speed) }
}
