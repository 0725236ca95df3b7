//! A player's character: its tick among the things of a level, and its look.

use crate::art::ART;
use crate::camera::Camera;
use crate::{plane_switch, platform, spring};
use serde::{Deserialize, Serialize};
use talus_sim::{
    Angle, Block, Body, Buttons, Flip, Level, Movement, PIXEL, Plane, Point, Quad, Rect, Scene, Settings, Size,
};

const FULL_ENERGY: i32 = 100;
const FRAME: i32 = 48;
/// From the centre of the drawn hero to its soles.
const DRAWN_HALF_HEIGHT: i32 = 19;
/// Below this the hero is drawn upright, as pixel art looks best.
const LEAN: Angle = Angle::degrees(30);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Hero {
    pub(crate) id: u8,
    /// An absent player's hero waits for them, unseen.
    pub(crate) present: bool,
    pub(crate) level: usize,
    pub(crate) body: Body,
    pub(crate) energy: i32,
    camera: Camera,
    /// The body's and the camera's centre a tick ago, for drawing between ticks.
    previous: [Point; 2],
    /// Grows with the distance run, and times the steps.
    stride: u32,
    skidding: bool,
}

/// What a hero's tick reads.
pub(crate) struct Surroundings<'a> {
    pub(crate) level: &'a Level,
    pub(crate) blocks: &'a [Block],
    pub(crate) settings: &'a Settings,
    pub(crate) movement: &'a Movement,
    pub(crate) tick: u32,
}

impl Hero {
    pub(crate) fn new(id: u8, level: usize, feet: Point, around: &Surroundings) -> Self {
        let body = Body::standing(feet, &around.level.terrain(Plane::A, around.blocks), around.movement);
        let camera = Camera::on(&body, around.level, around.settings);
        let previous = [body.smooth_position(), camera.centre];
        Self { id, present: true, level, body, energy: FULL_ENERGY, camera, previous, stride: 0, skidding: false }
    }

    /// Returns the id of a spring that it set off.
    pub(crate) fn update(&mut self, buttons: Buttons, around: &Surroundings) -> Option<u32> {
        self.previous = [self.body.smooth_position(), self.camera.centre];
        platform::carry(&mut self.body, around);
        let from = self.body.position;
        self.body.tick(buttons, &around.level.terrain(self.body.plane, around.blocks), around.movement);
        plane_switch::cross(&mut self.body, from, around.level);
        let sprung = spring::bounce(&mut self.body, from, around);
        self.camera.follow(&self.body, around.level, around.settings);

        let speed = self.body.ground_speed.abs() * PIXEL / around.settings.scale;
        self.stride = self.stride.wrapping_add(speed.clamp(PIXEL * 3 / 2, PIXEL * 8) as u32);
        self.skidding = buttons.sideways() * self.body.ground_speed < -around.movement.top_speed / 4;
        sprung
    }

    pub(crate) fn is_plausible(&self) -> bool {
        self.body.is_plausible() && {
            let position = self.body.smooth_position();
            self.camera.is_near(position) && self.previous.iter().all(|point| self.camera.is_near(*point))
        }
    }

    pub(crate) fn camera_centre(&self, blend: i32) -> Point {
        between(self.previous[1], self.camera.centre, blend)
    }

    pub(crate) fn draw(&self, scene: &mut Scene, movement: &Movement, tick: u32, blend: i32) {
        let body = &self.body;
        let step = (self.stride / (9 * PIXEL as u32)) as i32;
        let is_ball = body.rolling || body.jumping;
        let (row, frame) = match body.ground_speed.abs() {
            _ if is_ball => (3, tick as i32 / 3 % 4),
            _ if !body.grounded => (4, tick as i32 / 6 % 2),
            _ if self.skidding => (5, tick as i32 / 4 % 2),
            0 => (0, tick as i32 / 14 % 4),
            speed if speed < movement.top_speed * 3 / 4 => (1, step % 8),
            _ => (2, step / 2 % 8),
        };
        let angle = if body.angle.steepness() < LEAN { Angle::FLAT } else { body.angle };
        let side = FRAME * PIXEL * (2 * movement.half_height + 1) / (2 * DRAWN_HALF_HEIGHT + 1);
        // On a gentle slope the box rests on its uphill corner; the soles belong on the ground under its centre.
        let sink = if angle == Angle::FLAT { body.angle.steepness().sin(movement.half_width * PIXEL) } else { 0 };
        let centre = between(self.previous[0], body.smooth_position(), blend) + Point::new(0, sink);
        let quad = Quad::centred(centre, Size::new(side, side), angle);
        let sheet = &ART.heroes[usize::from(self.id) % ART.heroes.len()];
        let flip = if body.faces_left { Flip::HORIZONTAL } else { Flip::NONE };
        scene.sprite(sheet.part(Rect::new(frame * FRAME, row * FRAME, FRAME, FRAME)), quad.flipped(flip));
    }
}

/// `blend`/256 of the way.
pub(crate) fn between(from: Point, to: Point, blend: i32) -> Point {
    let axis = |from: i32, to: i32| from + ((i64::from(to) - i64::from(from)) * i64::from(blend) / 256) as i32;
    Point::new(axis(from.x, to.x), axis(from.y, to.y))
}
