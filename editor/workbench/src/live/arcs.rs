//! Where a jump from a place goes, by the same movement code that the game runs.

use talus_sim::{
    Block, Body, Buttons, Catalogue, Direction, InJumps, Level, PIXEL, Plane, Point, Rect, Settings, Solids, Subpixels,
};

const LONGEST_FLIGHT: usize = 240;
/// In pixels. Objects that are further from the take-off are left out.
const FARTHEST: i32 = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JumpArc {
    pub is_running: bool,
    /// On each tick, from the take-off.
    pub feet: Vec<Point>,
    pub has_landed: bool,
}

struct Spring {
    area: Rect,
    direction: Direction,
    speed: i32,
}

/// The objects around `centre` that a jump can meet, as they are at rest.
fn objects_near(level: &Level, catalogue: &Catalogue, scale: i32, centre: Point) -> (Vec<Block>, Vec<Spring>) {
    let near = Rect::spanning(centre, centre).grown(FARTHEST);
    let mut blocks = Vec::new();
    let mut springs = Vec::new();
    for class in catalogue.classes.iter().filter(|class| class.in_jumps != InJumps::Nothing) {
        for entity in class.entities_in(level).filter(|entity| entity.area.overlaps(near)) {
            let area = entity.area;
            if class.in_jumps == InJumps::Spring {
                let direction = Direction::named(entity.text("direction")).unwrap_or(Direction::Up);
                let speed = i64::from(entity.fraction("power")) * i64::from(scale) / i64::from(PIXEL);
                springs.push(Spring { area, direction, speed: speed.clamp(0, 1 << 16) as i32 });
                continue;
            }
            let block = Block { area, one_way: class.in_jumps == InJumps::Ledge, moves: false };
            if let Some(travel) = class.travel.filter(|_| entity.points.is_empty()) {
                let [across, down] = travel.map(|name| entity.integer(name).clamp(-FARTHEST, FARTHEST));
                blocks.push(Block { area: area.moved(across, down), ..block });
            }
            blocks.push(block);
        }
    }
    (blocks, springs)
}

/// Full jumps to each side, from a stand and at top speed, off the ground under `pointer`.
pub fn jump_arcs(level: &Level, catalogue: &Catalogue, settings: &Settings, pointer: Point) -> Vec<JumpArc> {
    let movement = &settings.scaled_movement();
    let (blocks, springs) = objects_near(level, catalogue, settings.scale, level.bounds.nearest_to(pointer));
    let terrain = level.terrain(Plane::A, &blocks);
    let reach = 8 * movement.body_size().height;
    let ground =
        level.bounds.contains(pointer).then(|| terrain.cast(pointer, Direction::Down, reach, Solids::Both)).flatten();
    let standing = ground.map(|ground| Body::standing(pointer + Point::new(0, ground.distance), &terrain, movement));
    let Some(standing) = standing.filter(|body| body.grounded) else { return Vec::new() };
    let arc = |side: Buttons, is_running: bool| {
        let mut body = standing.clone();
        let speed = side.sideways() * movement.top_speed * i32::from(is_running);
        body.ground_speed = speed;
        body.velocity = Subpixels::new(body.angle.cos(speed), -body.angle.sin(speed));
        let mut feet = Vec::new();
        while feet.is_empty()
            || (!body.grounded && feet.len() < LONGEST_FLIGHT && body.position.y < level.bounds.bottom())
        {
            body.tick(side | Buttons::JUMP, &terrain, movement);
            let area = body.area(movement);
            for spring in springs.iter().filter(|spring| spring.area.overlaps(area)) {
                let speed = spring.speed.min(movement.max_speed);
                let own = body.velocity.along(spring.direction);
                if own <= speed / 2 {
                    body.launch(body.velocity + Subpixels::pointing(spring.direction, speed - own), &terrain, movement);
                }
            }
            feet.push(area.feet());
        }
        JumpArc { is_running, feet, has_landed: body.grounded }
    };
    [Buttons::LEFT, Buttons::RIGHT]
        .into_iter()
        .flat_map(|side| [false, true].map(|is_running| arc(side, is_running)))
        .collect()
}
