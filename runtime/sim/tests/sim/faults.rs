//! The faults that the classic games are known for.

use crate::*;

#[test]
fn nothing_tunnels_through_one_pixel_at_64_pixels_a_tick() {
    let walls = Ground::new(CELL, Size::new(1024, 1024), |x, y| [100, 901].contains(&x) || [100, 901].contains(&y));
    let inside = Rect::new(101, 101, 800, 800);
    for start in 0..64 {
        for velocity in
            [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1)].map(|(x, y)| Subpixels::new(x, y) * 64 * PIXEL)
        {
            let mut flying = walls.stand(400 + start, 500 + start);
            flying.velocity = velocity;
            let mut running = walls.stand(400 + start, 901);
            running.ground_speed = velocity.x;
            for body in [flying, running].into_iter().flat_map(|body| walls.play(body, &[(20, Buttons::NONE)])) {
                assert_eq!(body.area(&MOVEMENT).intersection(inside), body.area(&MOVEMENT));
            }
        }
    }
}

#[test]
fn a_buried_body_leaves_slowly_and_gains_no_speed() {
    let ground = Ground::new(CELL, Size::new(1024, 512), |x, y| y >= 448 || (300..400).contains(&x));
    let mut body = ground.stand(100, 448);
    body.position.x = 320;
    let path = ground.play(body.clone(), &[(30, Buttons::NONE)]);
    assert!(
        std::iter::once(&body)
            .chain(&path)
            .zip(&path)
            .all(|(a, b)| (a.position.x - b.position.x).abs() <= 4 && b.velocity == Subpixels::ZERO)
    );
    assert!(ground.terrain().is_clear(path[29].area(&MOVEMENT)));
}

#[test]
fn a_wall_stops_a_body_that_runs_on_the_ceiling() {
    let ground = racetrack(CELL, 96.0).with(Size::new(1280, 512), false, |x, y| x == 900 && y < 230);
    let path = ground.play(ground.stand(300, 352), &[(400, Buttons::RIGHT)]);
    let arrival = path.iter().position(|body| body.position.x == 911 && body.position.y < 230).unwrap();
    assert_eq!(path[arrival - 1].mode, Mode::Ceiling);
    assert!(path[arrival..].iter().take_while(|body| body.position.y < 230).all(|body| body.position.x >= 911));
}

#[test]
fn a_one_way_floor_is_not_popped_onto_and_can_be_dropped_through() {
    let ledge_at = |top: i32| flat().with(Size::new(512, 512), true, move |_, y| (top..top + 8).contains(&y));
    // A full jump rises just under 100 px.
    for (top, end) in [(349, 329), (347, 428), (440, 420)] {
        let path = ledge_at(top).play(flat().stand(200, 448), &[(5, Buttons::RIGHT), (100, Buttons::JUMP)]);
        assert_eq!((path[4].position.y, path[104].position.y), (428, end), "with the ledge at {top}");
    }
    let path =
        ledge_at(349).play(ledge_at(349).stand(200, 349), &[(1, Buttons::DOWN | Buttons::JUMP), (60, Buttons::NONE)]);
    assert_eq!(path[60].position.y, 428);
}

#[test]
fn modes_do_not_flicker_and_angles_are_smooth_round_a_loop_in_any_cells() {
    for (cell, radius) in [((32, 32), 96.0), ((16, 16), 64.0), ((48, 24), 80.0), ((7, 255), 112.0), ((128, 128), 96.0)]
    {
        let ground = racetrack(Size::new(cell.0, cell.1), radius);
        let path = ground.play(ground.stand(300, 352), &[(480, Buttons::RIGHT)]);
        assert!(path.iter().all(|body| body.grounded), "in cells of {cell:?}");
        assert_eq!(modes(&path)[..5], [Mode::Floor, Mode::RightWall, Mode::Ceiling, Mode::LeftWall, Mode::Floor]);
        let jumps = path.windows(2).map(|pair| (pair[1].angle - pair[0].angle).steepness());
        assert!(jumps.clone().all(|jump| jump < Angle::degrees(20)), "{:?} in cells of {cell:?}", jumps.max());
    }
}

#[test]
fn a_body_touches_only_its_own_plane() {
    let mut ground = flat().with(Size::new(512, 512), false, |x, _| x >= 300);
    ground.layers[1].plane = Some(Plane::B);
    let stop_on = |plane| {
        let mut body = ground.stand(200, 448);
        for _ in 0..90 {
            body.tick(Buttons::RIGHT, &Terrain { plane, ..ground.terrain() }, &MOVEMENT);
        }
        body.position.x
    };
    assert_eq!((stop_on(Plane::A), stop_on(Plane::B)), (392, 289));
}

#[test]
fn a_jump_into_a_toothed_ceiling_falls_back() {
    for tooth in [12, 16, 24, 32] {
        let ground = flat().with(Size::new(1024, 448), false, |x, y| y < 330 + (x % (2 * tooth) - tooth).abs());
        for run_up in 0..60 {
            let path =
                ground.play(ground.stand(200, 448), &[(run_up, Buttons::RIGHT), (70, Buttons::RIGHT | Buttons::JUMP)]);
            let clung = path.iter().filter(|body| body.mode != Mode::Floor).count();
            assert_eq!(clung, 0, "with teeth of {tooth} px, after {run_up} ticks");
        }
    }
}
