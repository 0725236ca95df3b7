//! What holds on any ground, tried on seeded random levels with random buttons.

use crate::*;

const SIZE: Size = Size::new(768, 512);

/// A walled room of discs, boxes and slanted one-way ledges; and the same room with every cell mirrored.
fn rooms(random: &mut fastrand::Rng) -> [Ground; 2] {
    let cell = *random.choice(&[Size::new(32, 32), Size::new(16, 16), Size::new(64, 64), Size::new(24, 16)]).unwrap();
    let mut place = || (random.i32(0..SIZE.width), random.i32(200..SIZE.height), random.i32(1..70), random.i32(1..70));
    let [discs, boxes, ledges]: [[_; 7]; 3] = std::array::from_fn(|_| std::array::from_fn(|_| place()));
    let is_solid = |x: i32, y: i32| {
        (x - x.clamp(150, 618)).pow(2) + (y - y.clamp(150, 362)).pow(2) > 120 * 120
            || discs.iter().any(|(cx, cy, radius, _)| (x - cx).pow(2) + (y - cy).pow(2) < radius * radius)
            || boxes[..3]
                .iter()
                .any(|(left, top, width, height)| Rect::new(*left, *top, *width, *height).contains(Point::new(x, y)))
    };
    let is_ledge = |x: i32, y: i32| {
        ledges.iter().any(|(left, top, width, slant)| {
            (*left..left + 2 * width).contains(&x) && (0..6).contains(&(y - top - (x - left) * (slant - 35) / 50))
        })
    };
    let ground = Ground::new(cell, SIZE, is_solid).with(SIZE, true, is_ledge);
    let mirror = |layer: &SolidLayer| {
        let cells = layer.cells.iter().map(|(place, gid)| {
            (CellPos::new(SIZE.width / cell.width - 1 - place.x, place.y), gid.flipped(Flip::HORIZONTAL))
        });
        SolidLayer { cells: cells.collect(), ..layer.clone() }
    };
    let mirrored = Ground { cell, layers: ground.layers.iter().map(mirror).collect() };
    [ground, mirrored]
}

/// Stretches of buttons, and the same with left and right exchanged.
fn runs(random: &mut fastrand::Rng) -> [Vec<(usize, Buttons)>; 2] {
    let stretches: Vec<_> = (0..60)
        .map(|_| (random.usize(1..70), random.usize(..3), *random.choice(&[0, 0, 0, 16, 16, 8, 24]).unwrap()))
        .collect();
    [[0, 1, 2], [0, 2, 1]]
        .map(|sideways| stretches.iter().map(|(ticks, side, rest)| (*ticks, Buttons(sideways[*side] | rest))).collect())
}

fn movement_for(seed: u64) -> Movement {
    if seed.is_multiple_of(2) {
        MOVEMENT
    } else {
        Movement { accelerate: 200, top_speed: 9000, jump: 3000, ..MOVEMENT }
    }
}

#[test]
fn a_body_never_ends_a_tick_inside_solid() {
    let mut modes_seen = Vec::new();
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let [ground, _] = rooms(&mut random);
        let [run, _] = runs(&mut random);
        let movement = movement_for(seed);
        let path = ground.play_with(&movement, ground.stand(384, 100), &run);
        for (tick, body) in path.iter().enumerate() {
            assert!(
                ground.terrain().is_clear(body.area(&movement)) && body.is_plausible(),
                "seed {seed}, tick {tick}: {body:?}"
            );
        }
        modes_seen.extend(modes(&path));
    }
    assert!([Mode::RightWall, Mode::Ceiling, Mode::LeftWall].iter().all(|mode| modes_seen.contains(mode)));
}

#[test]
fn a_mirrored_level_with_mirrored_buttons_gives_a_mirrored_path() {
    for seed in 100..140 {
        let mut random = fastrand::Rng::with_seed(seed);
        let [ground, mirrored] = rooms(&mut random);
        let [run, mirrored_run] = runs(&mut random);
        let movement = movement_for(seed);
        let mut twin = mirrored.stand(SIZE.width - 1 - 384, 100);
        twin.faces_left = true;
        let paths = [
            ground.play_with(&movement, ground.stand(384, 100), &run),
            mirrored.play_with(&movement, twin, &mirrored_run),
        ];
        for (tick, (body, twin)) in paths[0].iter().zip(&paths[1]).enumerate() {
            let reflected =
                Subpixels::new((SIZE.width - 1) * PIXEL - twin.smooth_position().x, twin.smooth_position().y);
            assert_eq!(
                (body.smooth_position(), body.angle, body.grounded),
                (reflected, -twin.angle, twin.grounded),
                "seed {seed}, tick {tick}"
            );
        }
    }
}

#[test]
fn a_jump_that_lands_on_a_solid_slope_lands_on_the_same_slope_when_it_is_one_way() {
    let mut landings = 0;
    for seed in 200..260 {
        let mut random = fastrand::Rng::with_seed(seed);
        let foot = random.i32(300..400);
        let steepness = random.i32(2..=10);
        let thickness = random.i32(2..24);
        let top = move |x: i32| 448 - (x - foot) * steepness / 10;
        let is_slope = move |x: i32, y: i32| x >= foot && (top(x)..top(x) + thickness).contains(&y);
        let [solid, one_way] = [false, true].map(|one_way| flat().with(Size::new(1024, 448), one_way, is_slope));
        for _ in 0..6 {
            let run = [
                (random.usize(40..110), Buttons::RIGHT),
                (random.usize(2..40), Buttons::RIGHT | Buttons::JUMP),
                (60, Buttons::RIGHT),
            ];
            let paths =
                [&solid, &one_way].map(|ground| ground.play_with(&movement_for(0), ground.stand(100, 448), &run));
            let Some(landing) = (run[0].0 + 1..paths[0].len() - 2).find(|tick| paths[0][*tick].grounded) else {
                continue;
            };
            let height = paths[0][landing].position.y;
            let is_held = |body: &Body| body.grounded && (body.position.y - height).abs() < 24;
            assert!(paths[1][landing - 1..landing + 3].iter().any(is_held), "seed {seed}: {run:?}");
            landings += usize::from(height < 420);
        }
    }
    assert!(landings > 200, "only {landings} jumps came down on a slope");
}

/// Whether the straight way from one pixel to another has a hard pixel of the level on it.
fn crosses_ground(ground: &Ground, from: Point, to: Point) -> bool {
    (0..=256).any(|blend| ground.terrain().is_solid(from.toward(to, blend), Solids::Hard))
}

#[test]
fn moving_blocks_never_press_a_body_into_the_ground_or_through_it() {
    let mut crushes = 0;
    for seed in 300..360 {
        let mut random = fastrand::Rng::with_seed(seed);
        let ([ground, _], [run, _]) = (rooms(&mut random), runs(&mut random));
        let mut mover = || {
            let start = Rect::new(random.i32(0..700), random.i32(0..400), random.i32(8..200), random.i32(8..200));
            (start, Point::new(random.i32(-4..=4), random.i32(-4..=4)), random.i32(30..120))
        };
        let movers: [_; 4] = std::array::from_fn(|_| mover());
        let mut body = ground.stand(384, 100);
        let buttons = run.iter().flat_map(|(ticks, buttons)| std::iter::repeat_n(*buttons, *ticks));
        for (tick, buttons) in (0..).zip(buttons) {
            let blocks = movers.map(|(start, speed, half_period)| {
                let moved = speed * (tick % (2 * half_period) - half_period).abs();
                Block { area: start.moved(moved.x, moved.y), one_way: false, moves: true }
            });
            let terrain = Terrain { blocks: &blocks, ..ground.terrain() };
            let from = body.position;
            crushes += usize::from(body.is_crushed(&terrain, &MOVEMENT));
            body.tick(buttons, &terrain, &MOVEMENT);
            let is_sound =
                ground.terrain().is_clear(body.area(&MOVEMENT)) && !crosses_ground(&ground, from, body.position);
            assert!(is_sound, "seed {seed}, tick {tick}: from {from:?} to {body:?}");
        }
    }
    assert!(crushes > 100, "only {crushes} ticks crushed the body");
}
