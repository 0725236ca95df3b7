//! How a hero is drawn: with the built-in sheet, or with the project's own character.

use super::{Hero, RETURN_TICKS};
use crate::art::{ART, colors_of};
use crate::costume::{millis_of, played_once};
use crate::event::Kind;
use crate::ledger::Ledger;
use crate::rules::SHOOT;
use crate::stage::{Stage, is_near_origin};
use serde::{Deserialize, Serialize};
use talus_sim::{
    Angle, Buttons, Character, Color, Command, Flip, PIXEL, Picture, Point, Quad, Scene, Sprite, Subpixels,
};

/// From the centre of the built-in hero to its soles.
const DRAWN_HALF_HEIGHT: i32 = 19;
/// Below this the hero is drawn upright, as pixel art looks best.
const LEAN: Angle = Angle::degrees(30);
const SQUASH_TICKS: u32 = 10;
const GHOST_ALPHA: u8 = 110;

/// Each state of a project's own character, and the one that shows if it has no frames.
pub(crate) const STATES: [(&str, &str); 21] = [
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
    ("wall", "fall"),
    ("hang", "wall"),
    ("crouch", "idle"),
    ("glide", "fall"),
    ("pound", "fall"),
    ("spin", "roll"),
    ("swim", "fall"),
];

/// A picture, and where it lies around the centre of an upright body that faces right.
struct Figure {
    picture: Picture,
    corner: Subpixels,
    size: Subpixels,
}

impl Figure {
    /// Its soles stay where they are.
    fn squashed(self, squash: i32, stage: &Stage) -> Self {
        let soles = Subpixels::new(0, stage.movement.body_size().height * PIXEL / 2);
        let scaled = |Subpixels { x, y }| {
            let share = |length: i32, share: i32| (i64::from(length) * i64::from(share) / 256) as i32;
            Subpixels::new(share(x, 256 + squash * 3 / 4), share(y, 256 - squash))
        };
        Self { corner: soles + scaled(self.corner - soles), size: scaled(self.size), ..self }
    }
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
    Wall,
    Hang,
    Crouch,
    Glide,
    Pound,
    Spin,
    Swim,
}

impl Pose {
    const ALL: [Self; STATES.len()] = [
        Self::Idle,
        Self::Walk,
        Self::Run,
        Self::Jump,
        Self::Fall,
        Self::Roll,
        Self::Skid,
        Self::Push,
        Self::Climb,
        Self::Dash,
        Self::Shoot,
        Self::ShootUp,
        Self::Hurt,
        Self::Down,
        Self::Wall,
        Self::Hang,
        Self::Crouch,
        Self::Glide,
        Self::Pound,
        Self::Spin,
        Self::Swim,
    ];
}

/// How a hero looked on one tick, as a ghost shows it: its pose, its facing and its map, and then where it was.
#[derive(Clone, Copy)]
pub(crate) struct Snapshot(pub(crate) [i32; 3]);

impl Snapshot {
    /// A ghost shows only these.
    const POSES: [Pose; 16] = [
        Pose::Idle,
        Pose::Walk,
        Pose::Run,
        Pose::Jump,
        Pose::Fall,
        Pose::Roll,
        Pose::Skid,
        Pose::Climb,
        Pose::Dash,
        Pose::Wall,
        Pose::Hang,
        Pose::Crouch,
        Pose::Glide,
        Pose::Pound,
        Pose::Spin,
        Pose::Swim,
    ];

    /// Counted from the first of its course.
    pub(crate) fn map(self) -> usize {
        (self.0[0] as u32 >> 5) as usize
    }

    fn position(self) -> Option<Point> {
        Some(Point::new(self.0[1], self.0[2])).filter(|position| is_near_origin(*position))
    }
}

/// How a hero is drawn on one frame, apart from its pose.
#[derive(Clone, Copy)]
pub(crate) struct Appearance {
    /// How far from the previous tick to the latest, in 1/256ths.
    pub(crate) blend: i32,
    /// Whether it has a mark that tells it from players who look alike.
    pub(crate) is_marked: bool,
    /// In 1/256ths: how much wider and lower it is, or for a negative value thinner and taller.
    pub(crate) squash: i32,
    pub(crate) alpha: u8,
}

impl Hero {
    pub(super) fn strike_pose(&mut self, stage: &Stage) {
        let body = &self.body;
        let top_speed = stage.movement.top_speed;
        let pose = match body.ground_speed.abs() {
            _ if self.is_down() && body.grounded => Pose::Down,
            _ if self.is_down() || self.stun > 0 => Pose::Hurt,
            _ if self.climbing => Pose::Climb,
            _ if self.dash.ticks_left > 0 => Pose::Dash,
            _ if self.walls.is_hanging => Pose::Hang,
            _ if self.walls.is_sliding && !body.grounded => Pose::Wall,
            _ if self.pounding > 0 => Pose::Pound,
            _ if self.spin_charge > 0 => Pose::Spin,
            _ if self.is_crouching => Pose::Crouch,
            _ if self.is_in_water && !body.grounded => Pose::Swim,
            _ if self.is_gliding && !body.grounded => Pose::Glide,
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
        let pose = self.chosen_pose.take().and_then(|index| Pose::ALL.get(usize::from(index)).copied()).unwrap_or(pose);
        self.pose_ticks = if pose == self.pose { self.pose_ticks.saturating_add(1) } else { 0 };
        self.pose = pose;
        let speed = body.ground_speed.abs() * PIXEL / stage.settings.scale;
        let step = if self.climbing { 0 } else { speed.clamp(PIXEL * 3 / 2, PIXEL * 8) };
        self.stride = self.stride.wrapping_add(step as u32);
    }

    /// `state` is an index of [`STATES`].
    pub(crate) fn pose_as(&mut self, state: usize) {
        self.chosen_pose = Some(state as u8);
    }

    fn built_in(&self, stage: &Stage) -> Figure {
        let step = self.stride / (9 * PIXEL as u32);
        let tick = stage.tick;
        let recoil = u32::from(self.reload < Self::RELOAD_TICKS / 2);
        let (row, frame) = match self.pose {
            Pose::Idle | Pose::Crouch => (0, tick / 14 % 4),
            Pose::Walk => (1, step % 8),
            Pose::Run => (2, step / 2 % 8),
            Pose::Jump | Pose::Fall if !self.body.jumping => (4, tick / 6 % 2),
            Pose::Jump | Pose::Fall | Pose::Roll => (3, tick / 3 % 4),
            Pose::Pound => (3, tick / 2 % 4),
            Pose::Spin => (3, tick % 4),
            Pose::Glide | Pose::Swim => (4, tick / 10 % 2),
            Pose::Wall | Pose::Hang => (9, 0),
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
        let plays_once = matches!(self.pose, Pose::Jump | Pose::Down);
        let picture = if plays_once { played_once(art, ticks) } else { art.picture_at(millis_of(ticks)) }?;
        let size = picture.source.size();
        let zoom = character.zoom;
        let origin = character.origin_in(size);
        let left = if character.faces_left { size.width - origin.x } else { origin.x };
        let top = stage.movement.body_size().height * PIXEL / 2 - origin.y * zoom;
        Some(Figure {
            picture,
            corner: Subpixels::new(-left * zoom, top),
            size: Subpixels::new(size.width, size.height) * zoom,
        })
    }

    pub(crate) fn snapshot(&self, first_map: usize) -> Snapshot {
        let pose = Snapshot::POSES.iter().position(|pose| *pose == self.pose).unwrap_or(0);
        let look = (self.level - first_map) << 5 | pose << 1 | usize::from(self.body.faces_left);
        Snapshot([look as i32, self.body.position.x, self.body.position.y])
    }

    /// Draws a hero on its way from one snapshot to the next.
    pub(crate) fn draw_ghost(scene: &mut Scene, stage: &Stage, [from, to]: [Snapshot; 2], blend: i32) {
        let (Some(start), Some(end)) = (from.position(), to.position()) else { return };
        let pose = Snapshot::POSES[(to.0[0] >> 1 & 15) as usize];
        let stride = start.x.unsigned_abs().wrapping_mul((PIXEL * PIXEL / stage.settings.scale) as u32);
        let mut ghost = Self { pose, pose_ticks: stage.tick, stride, ..Self::default() };
        ghost.body.position = end;
        ghost.body.faces_left = to.0[0] & 1 == 1;
        // It does not glide back to a checkpoint.
        let has_leapt = from.map() != to.map() || !stage.surroundings(end).contains(start);
        ghost.previous = if has_leapt { end } else { start }.to_subpixels();
        ghost.draw(scene, stage, Appearance { blend, is_marked: false, squash: 0, alpha: GHOST_ALPHA });
    }

    /// See [`Appearance::squash`].
    pub(crate) fn squash(&self, stage: &Stage, ledger: &Ledger) -> i32 {
        let fading = |kind: Kind| {
            let age = ledger.age(stage, kind, self.id).unwrap_or(SQUASH_TICKS).min(SQUASH_TICKS);
            (64 * (SQUASH_TICKS - age) / SQUASH_TICKS) as i32
        };
        let stretch = [Kind::Jump, Kind::DoubleJump, Kind::WallJump].map(fading).into_iter().max().unwrap_or(0);
        if stretch > 0 { -stretch } else { fading(Kind::Land).max(fading(Kind::Pound)) }
    }

    pub(crate) fn draw(&self, scene: &mut Scene, stage: &Stage, appearance: Appearance) {
        let Appearance { blend, is_marked, squash, alpha } = appearance;
        let body = &self.body;
        let character = stage.content.media.character.as_ref();
        let own = character.and_then(|character| self.as_character(character, stage));
        // A figure that has no picture for crouching is pressed flat.
        let is_flat = self.pose == Pose::Crouch && character.is_none_or(|own| !own.states.contains_key("crouch"));
        let figure = own.unwrap_or_else(|| self.built_in(stage));
        let Figure { picture, corner, size } = figure.squashed(if is_flat { 100 } else { squash }, stage);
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
            alpha
        };
        scene.commands.push(Command::Sprite(Sprite { picture, quad, tint: Color::WHITE.with_alpha(alpha) }));
        if is_marked && character.is_some() {
            let unit = stage.settings.scale;
            let above = (stage.movement.half_height * PIXEL).max(-corner.y);
            for row in 0..4 {
                let size = Subpixels::new((2 * row + 1) * unit, unit);
                let quad = Quad::centred(centre - Subpixels::new(0, above + (row + 6) * unit), size, Angle::FLAT);
                scene.commands.push(Command::Fill(quad, colors_of(self.id)[0]));
            }
        }
    }
}
