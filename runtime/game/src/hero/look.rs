//! How a hero is drawn: with the built-in sheet, or with the project's own character.

use super::{Hero, RETURN_TICKS};
use crate::art::{ART, colors_of};
use crate::rules::SHOOT;
use crate::stage::Stage;
use serde::{Deserialize, Serialize};
use talus_sim::{
    Angle, Buttons, Character, Color, Command, Flip, PIXEL, Picture, Quad, Scene, Sprite, Subpixels, TICKS_PER_SECOND,
};

/// From the centre of the built-in hero to its soles.
const DRAWN_HALF_HEIGHT: i32 = 19;
/// Below this the hero is drawn upright, as pixel art looks best.
const LEAN: Angle = Angle::degrees(30);

/// Each state of a project's own character, and the one that shows if it has no frames.
pub(crate) const STATES: [(&str, &str); 14] = [
    ("idle", "idle"),
    ("walk", "idle"),
    ("run", "walk"),
    ("jump", "idle"),
    ("fall", "jump"),
    ("roll", "jump"),
    ("skid", "walk"),
    ("push", "walk"),
    ("climb", "walk"),
    ("dash", "run"),
    ("shoot", "idle"),
    ("shoot_up", "shoot"),
    ("hurt", "fall"),
    ("down", "hurt"),
];

/// A picture, and where it lies around the centre of an upright body that faces right.
struct Figure {
    picture: Picture,
    corner: Subpixels,
    size: Subpixels,
}

/// In the order of [`STATES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Pose {
    #[default]
    Idle,
    Walk,
    Run,
    Jump,
    Fall,
    Roll,
    Skid,
    Push,
    Climb,
    Dash,
    Shoot,
    ShootUp,
    Hurt,
    Down,
}

impl Hero {
    pub(super) fn strike_pose(&mut self, stage: &Stage) {
        let (body, top_speed) = (&self.body, stage.movement.top_speed);
        let pose = match body.ground_speed.abs() {
            _ if self.is_down() && body.grounded => Pose::Down,
            _ if !self.can_act() => Pose::Hurt,
            _ if self.climbing => Pose::Climb,
            _ if self.dashing > 0 => Pose::Dash,
            _ if body.rolling => Pose::Roll,
            _ if !body.grounded && body.velocity.y < 0 => Pose::Jump,
            _ if !body.grounded => Pose::Fall,
            _ if self.pushing.is_some() => Pose::Push,
            _ if self.held.sideways() * body.ground_speed < -top_speed / 4 => Pose::Skid,
            0 if (self.reload > 0 || self.held.has(SHOOT)) && self.held.has(Buttons::UP) => Pose::ShootUp,
            0 if self.reload > 0 => Pose::Shoot,
            0 => Pose::Idle,
            speed if speed < top_speed * 3 / 4 => Pose::Walk,
            _ => Pose::Run,
        };
        self.pose_ticks = if pose == self.pose { self.pose_ticks.saturating_add(1) } else { 0 };
        self.pose = pose;
        let speed = body.ground_speed.abs() * PIXEL / stage.settings.scale;
        let step = if self.climbing { 0 } else { speed.clamp(PIXEL * 3 / 2, PIXEL * 8) };
        self.stride = self.stride.wrapping_add(step as u32);
    }

    fn built_in(&self, stage: &Stage) -> Figure {
        let (step, tick) = (self.stride / (9 * PIXEL as u32), stage.tick);
        let recoil = u32::from(self.reload < Self::RELOAD_TICKS / 2);
        let (row, frame) = match self.pose {
            Pose::Idle => (0, tick / 14 % 4),
            Pose::Walk => (1, step % 8),
            Pose::Run => (2, step / 2 % 8),
            Pose::Jump | Pose::Fall if !self.body.jumping => (4, tick / 6 % 2),
            Pose::Jump | Pose::Fall | Pose::Roll => (3, tick / 3 % 4),
            Pose::Skid => (5, tick / 4 % 2),
            Pose::Hurt => (6, tick / 5 % 2),
            Pose::Down => (7, tick / 30 % 2),
            Pose::Climb => (8, step % 4),
            Pose::Push => (9, tick / 9 % 4),
            Pose::Dash => (10, tick / 3 % 2),
            Pose::Shoot => (11, recoil),
            Pose::ShootUp => (12, recoil),
        };
        let side = ART.hero.frame.height * PIXEL * stage.movement.body_size().height / (2 * DRAWN_HALF_HEIGHT + 1);
        let corner = Subpixels::new(-side / 2, -side / 2);
        Figure { picture: ART.hero.of_player(self.id, frame, row), corner, size: Subpixels::new(side, side) }
    }

    fn as_character(&self, character: &Character, stage: &Stage) -> Option<Figure> {
        let art = character.art(STATES[self.pose as usize].0, &STATES)?;
        let ticks = if self.pose == Pose::Climb { self.stride / (PIXEL as u32 * 3 / 2) } else { self.pose_ticks };
        let millis = u64::from(ticks) * 1000 / u64::from(TICKS_PER_SECOND);
        let plays_once = matches!(self.pose, Pose::Jump | Pose::Down) && art.millis() > 0;
        let picture = art.picture_at(if plays_once { millis.min(u64::from(art.millis()) - 1) } else { millis })?;
        let (size, zoom) = (picture.source.size(), character.zoom);
        let left = if character.faces_left { size.width - character.origin.x } else { character.origin.x };
        let top = stage.movement.body_size().height * PIXEL / 2 - character.origin.y * zoom;
        Some(Figure {
            picture,
            corner: Subpixels::new(-left * zoom, top),
            size: Subpixels::new(size.width, size.height) * zoom,
        })
    }

    /// `is_marked` tells players apart who would look alike.
    pub(crate) fn draw(&self, scene: &mut Scene, stage: &Stage, blend: i32, is_marked: bool) {
        let (body, character) = (&self.body, stage.content.media.character.as_ref());
        let own = character.and_then(|character| self.as_character(character, stage));
        let Figure { picture, corner, size } = own.unwrap_or_else(|| self.built_in(stage));
        let angle = if body.angle.steepness() < LEAN { Angle::FLAT } else { body.angle };
        // On a gentle slope the box rests on its uphill corner; the soles belong on the ground under its centre.
        let sink = if angle == Angle::FLAT { body.angle.steepness().sin(stage.movement.half_width * PIXEL) } else { 0 };
        let centre = self.previous.toward(body.smooth_position(), blend) + Subpixels::new(0, sink);
        let (x, y) = ((corner.x + size.x / 2) * self.facing(), corner.y + size.y / 2);
        let middle = centre + Subpixels::new(angle.cos(x) + angle.sin(y), angle.cos(y) - angle.sin(x));
        let is_mirrored = body.faces_left != character.is_some_and(|character| character.faces_left);
        let quad = Quad::centred(middle, size, angle).flipped(if is_mirrored { Flip::HORIZONTAL } else { Flip::NONE });
        let alpha = if self.returning > 0 {
            255 - (200 * u32::from(self.returning.min(RETURN_TICKS)) / u32::from(RETURN_TICKS)) as u8
        } else if self.mercy / 4 % 2 == 1 && !self.is_down() {
            90
        } else {
            255
        };
        scene.commands.push(Command::Sprite(Sprite { picture, quad, tint: Color::WHITE.with_alpha(alpha) }));
        if is_marked && character.is_some() {
            let (unit, above) = (stage.settings.scale, (stage.movement.half_height * PIXEL).max(-corner.y));
            for row in 0..4 {
                let size = Subpixels::new((2 * row + 1) * unit, unit);
                let quad = Quad::centred(centre - Subpixels::new(0, above + (row + 6) * unit), size, Angle::FLAT);
                scene.commands.push(Command::Fill(quad, colors_of(self.id)[0]));
            }
        }
    }
}
