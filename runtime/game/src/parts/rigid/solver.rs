//! One tick of a group of rigid bodies, by `rapier2d`. This is the game's only use of floats: with
//! `enhanced-determinism` they give the same bits on every platform, and none outlives the tick.

#![expect(clippy::float_arithmetic, clippy::disallowed_types, reason = "see above")]

use super::outline::PATCH;
use super::patches::Patches;
use super::prop::{FINE, Form, Prop, TURN};
use crate::part::{Obstacles, Surroundings};
use crate::stage::Stage;
use crate::travel;
use rapier2d::prelude::{
    ColliderBuilder, Group, InteractionGroups, InteractionTestMode, PhysicsWorld, RevoluteJointBuilder,
    RigidBodyBuilder, RigidBodyHandle, Vector,
};
use std::collections::BTreeSet;
use std::f32::consts::TAU;
use talus_sim::{PIXEL, Plane, Point, Rect, Size, TICKS_PER_SECOND};

/// Pixels in the solver's metre, at a scale of 1.
const METRE: f32 = 32.0;
const RATE: f32 = TICKS_PER_SECOND as f32;
/// A crate of a square metre weighs 1.
const HERO_MASS: f32 = 1.0;
/// Metres a second. A body moves less than half a crate in a tick, so it cannot pass through a line.
const FASTEST: f32 = 24.0;

/// A hero's weight on a see-saw.
pub(super) struct Load {
    pub(super) prop: u32,
    pub(super) at: Point,
    /// The downward speed that the see-saw takes from the hero, in subpixels a tick.
    pub(super) speed: i32,
}

/// A body meets all other bodies, and only the ground of its own plane.
fn groups_of_ground(plane: Plane) -> InteractionGroups {
    InteractionGroups::new(
        if plane == Plane::A { Group::GROUP_1 } else { Group::GROUP_2 },
        Group::ALL,
        InteractionTestMode::And,
    )
}

fn groups_of_body(plane: Plane) -> InteractionGroups {
    InteractionGroups::new(
        Group::GROUP_3,
        Group::GROUP_3 | groups_of_ground(plane).memberships,
        InteractionTestMode::And,
    )
}

/// The solver's world. Its origin is near the bodies, so they behave alike anywhere in a map.
struct Space {
    world: PhysicsWorld,
    origin: Point,
    metre: f32,
}

impl Space {
    fn of_pixels(&self, pixels: Point) -> Vector {
        Vector::new((pixels.x - self.origin.x) as f32, (pixels.y - self.origin.y) as f32) / self.metre
    }

    fn fine_origin(&self) -> [i64; 2] {
        [self.origin.x, self.origin.y].map(|at| i64::from(at) * i64::from(FINE))
    }

    fn of_fine(&self, [x, y]: [i64; 2]) -> Vector {
        let [left, top] = self.fine_origin();
        Vector::new((x - left) as f32, (y - top) as f32) / (FINE as f32 * self.metre)
    }

    /// In metres a second.
    fn speed(&self, subpixels_a_tick: i32) -> f32 {
        subpixels_a_tick as f32 * RATE / (PIXEL as f32 * self.metre)
    }

    fn add_obstacle(&mut self, area: Rect, moved: Point) {
        let half = Vector::new(area.width as f32, area.height as f32) / (2.0 * self.metre);
        let velocity = Vector::new(self.speed(moved.x * PIXEL), self.speed(moved.y * PIXEL));
        let body = RigidBodyBuilder::kinematic_velocity_based()
            .translation(self.of_pixels(area.corner()) + half)
            .linvel(velocity);
        // A platform moves by whole pixels, and those jerks would shake a crate off any ordinary surface.
        let friction = if area.width > area.height { 4.0 } else { 0.5 };
        self.world.insert(body, ColliderBuilder::cuboid(half.x, half.y).friction(friction));
    }

    fn add_prop(&mut self, prop: &Prop) -> RigidBodyHandle {
        let half = Vector::new(prop.size().width as f32, prop.size().height as f32) / (2.0 * self.metre);
        let velocity =
            Vector::new(prop.velocity[0] as f32, prop.velocity[1] as f32) * (RATE / (FINE as f32 * self.metre));
        let signed_turn = (prop.turn + TURN / 2) % TURN - TURN / 2;
        let body = RigidBodyBuilder::dynamic()
            .translation(self.of_fine(prop.position))
            .rotation(signed_turn as f32 * (TAU / TURN as f32))
            .linvel(velocity)
            .angvel(prop.spin as f32 * (RATE * TAU / TURN as f32))
            .soft_ccd_prediction(FASTEST / RATE)
            .can_sleep(false);
        let body = if prop.is_steadied { body.lock_rotations() } else { body };
        // Round corners slide over the joints between lines, and a crate a little slim falls into a hole of its width.
        let round = half.min_element() / 8.0;
        let slim = half.x / 16.0;
        let (body, collider) = match prop.form {
            Form::Crate => {
                (body, ColliderBuilder::round_cuboid(half.x - round - slim, half.y - round, round).friction(0.6))
            }
            Form::Ball => {
                (body.angular_damping(0.9), ColliderBuilder::ball(half.x).friction(0.9).restitution(0.2).density(0.8))
            }
            Form::Seesaw => {
                (body.angular_damping(2.5), ColliderBuilder::cuboid(half.x, half.y).friction(1.2).density(1.5))
            }
        };
        let (handle, _) = self.world.insert(body, collider.collision_groups(groups_of_body(prop.plane)));
        if prop.form == Form::Seesaw {
            let hinge = self.world.insert_body(RigidBodyBuilder::fixed().translation(self.of_fine(prop.start())));
            // It tilts until an end is about level with its stand's foot, and a weak spring levels it when it is empty.
            let limit =
                ((prop.home.height - prop.size().height) as f32 / (prop.size().width as f32 / 2.0)).clamp(0.05, 0.7);
            self.world.insert_impulse_joint(
                hinge,
                handle,
                RevoluteJointBuilder::new().limits([-limit, limit]).motor_position(0.0, 5.0, 1.5),
            );
        }
        handle
    }

    fn read_back(&self, handle: RigidBodyHandle, prop: &mut Prop) {
        let body = &self.world.bodies[handle];
        let fine = FINE as f32 * self.metre;
        let [left, top] = self.fine_origin();
        let at = (body.translation() * fine).round();
        let velocity = (body.linvel() * (fine / RATE)).round();
        let near = |fine: f32| (fine as i64).clamp(-1 << 34, 1 << 34);
        prop.position = [left + near(at.x), top + near(at.y)];
        prop.turn = ((body.rotation().angle() * (TURN as f32 / TAU)).round() as i32).rem_euclid(TURN);
        let slow = |speed: f32| (speed as i32).clamp(-1 << 30, 1 << 30);
        prop.velocity = [slow(velocity.x), slow(velocity.y)];
        prop.spin = slow(body.angvel() * (TURN as f32 / (TAU * RATE)));
    }
}

pub(super) fn step(
    group: &mut [&mut Prop],
    loads: &[Load],
    others: &dyn Surroundings,
    patches: &mut Patches,
    stage: &Stage,
) {
    let grid = Size::new(PATCH, PATCH);
    let reach = group.iter().fold(Rect::default(), |reach, prop| reach.union(prop.reach()));
    let metre = METRE * stage.settings.scale as f32 / PIXEL as f32;
    let mut space = Space { world: PhysicsWorld::new(), origin: grid.corner_of(grid.cell_at(reach.centre())), metre };
    space.world.gravity = Vector::new(0.0, space.speed(stage.movement.gravity) * RATE);
    let parameters = &mut space.world.integration_parameters;
    // Contacts start each tick from nothing, so they need more passes than the defaults to hold a stack.
    parameters.num_solver_iterations = 8;
    parameters.num_internal_pgs_iterations = 4;
    parameters.normalized_max_linear_velocity = FASTEST;
    parameters.max_ccd_substeps = 0;

    let mut near = BTreeSet::new();
    for prop in group.iter() {
        near.extend(grid.cells_under(prop.reach()).positions().map(|patch| (patch, prop.plane)));
    }
    for (patch, plane) in near {
        if let Some(shape) = patches.get(patch, plane, metre, stage) {
            let collider =
                ColliderBuilder::new(shape).translation(space.of_pixels(grid.corner_of(patch))).friction(0.7);
            space.world.insert_collider(collider.collision_groups(groups_of_ground(plane)), None);
        }
    }
    let mut obstacles = Obstacles::new();
    others.obstacles_in(reach, &mut obstacles);
    let [left, right] = travel::sides(stage.level);
    obstacles.push([Rect { x: left.right() - PATCH, width: PATCH, ..left }; 2]);
    obstacles.push([Rect { width: PATCH, ..right }; 2]);
    for [was, is] in obstacles.into_iter().filter(|[was, _]| was.overlaps(reach)) {
        space.add_obstacle(was.intersection(reach.grown(PATCH)), is.corner() - was.corner());
    }
    let handles: Vec<_> = group.iter().map(|prop| space.add_prop(prop)).collect();
    for (prop, handle) in group.iter().zip(&handles) {
        for load in loads.iter().filter(|load| load.prop == prop.id) {
            let force = Vector::new(0.0, HERO_MASS * space.speed(load.speed) * RATE);
            let at = space.of_pixels(load.at);
            let body = &mut space.world.bodies[*handle];
            body.add_torque((at.x - body.translation().x) * force.y, true);
        }
    }
    space.world.step();
    for (prop, handle) in group.iter_mut().zip(handles) {
        space.read_back(handle, prop);
    }
}
