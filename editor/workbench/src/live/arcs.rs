//! Where a jump from a place goes, by the same movement code that the game runs.

use talus_sim::{Body, Buttons, Direction, Level, Movement, Plane, Point, Solids, Subpixels};

const LONGEST_FLIGHT: usize = 240;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JumpArc {
    pub is_running: bool,
    /// On each tick, from the take-off.
    pub feet: Vec<Point>,
    pub has_landed: bool,
}

/// Full jumps to each side, from a stand and at top speed, off the ground under `pointer`.
pub fn jump_arcs(level: &Level, movement: &Movement, pointer: Point) -> Vec<JumpArc> {
    let terrain = level.terrain(Plane::A, &[]);
    let reach = 8 * movement.body_size().height;
    let ground =
        level.bounds.contains(pointer).then(|| terrain.cast(pointer, Direction::Down, reach, Solids::Both)).flatten();
    let standing = ground.map(|ground| Body::standing(pointer + Point::new(0, ground.distance), &terrain, movement));
    let Some(standing) = standing.filter(|body| body.grounded) else { return Vec::new() };
    let arc = |side: Buttons, is_running: bool| {
        let (mut body, speed) = (standing.clone(), side.sideways() * movement.top_speed * i32::from(is_running));
        body.ground_speed = speed;
        body.velocity = Subpixels::new(body.angle.cos(speed), -body.angle.sin(speed));
        let mut feet = Vec::new();
        while feet.is_empty()
            || (!body.grounded && feet.len() < LONGEST_FLIGHT && body.position.y < level.bounds.bottom())
        {
            body.tick(side | Buttons::JUMP, &terrain, movement);
            feet.push(body.area(movement).feet());
        }
        JumpArc { is_running, feet, has_landed: body.grounded }
    };
    [Buttons::LEFT, Buttons::RIGHT]
        .into_iter()
        .flat_map(|side| [false, true].map(|is_running| arc(side, is_running)))
        .collect()
}
