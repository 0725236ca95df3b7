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
        let ([ground, _], [run, _], movement) = (rooms(&mut random), runs(&mut random), movement_for(seed));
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
        let ([ground, mirrored], [run, mirrored_run], movement) =
            (rooms(&mut random), runs(&mut random), movement_for(seed));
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
