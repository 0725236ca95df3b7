//! The figures that docs/movement.md gives for the default movement.

use crate::*;

fn pixels(subpixels: i32) -> f64 {
    (f64::from(subpixels) / 2.56).round() / 100.0
}

fn run_between(from: &Body, to: &Body) -> f64 {
    pixels(to.smooth_position().x - from.smooth_position().x)
}

#[test]
fn running_coasting_and_braking() {
    let ground = flat();
    let start = flat().stand(100, 448);
    assert_eq!(start.position, Point::new(100, 428));
    let path = ground.play(start.clone(), &[(128, Buttons::RIGHT), (140, Buttons::NONE)]);
    assert_eq!((path[126].ground_speed, path[127].ground_speed), (1524, 1536));
    assert_eq!((run_between(&start, &path[127]), run_between(&path[127], &path[267])), (387.0, 381.0));
    let braking = ground.play(path[127].clone(), &[(12, Buttons::LEFT)]);
    assert_eq!((run_between(&path[127], &braking[11]), braking[11].ground_speed), (33.0, 0));
}

#[test]
fn a_full_jump_and_a_tap() {
    let ground = flat();
    let start = flat().stand(100, 448);
    for (held, height, ticks) in [(200, 99.84, 61), (1, 38.59, 38)] {
        let path = ground.play(start.clone(), &[(held, Buttons::JUMP), (100, Buttons::NONE)]);
        assert_eq!(path[0].position, start.position, "the tick of the press does not move");
        let peak = path.iter().map(|body| body.smooth_position().y).min().unwrap();
        assert_eq!(pixels(start.smooth_position().y - peak), height);
        assert_eq!(path.iter().filter(|body| !body.grounded).count(), ticks, "and a held jump does not repeat");
    }
}

#[test]
fn a_running_jump() {
    let ground = flat();
    let path = ground.play(ground.stand(100, 448), &[(140, Buttons::RIGHT), (80, Buttons::RIGHT | Buttons::JUMP)]);
    let landed = path[140..].iter().find(|body| body.grounded).unwrap();
    assert_eq!(run_between(&path[139], landed), 341.57);
}

#[test]
fn rolling_goes_twice_as_far_as_coasting() {
    let ground = flat();
    let path = ground.play(ground.stand(100, 448), &[(128, Buttons::RIGHT), (1, Buttons::DOWN), (50, Buttons::NONE)]);
    assert!(path[128..].iter().all(|body| body.rolling));
    assert_eq!(path[178].ground_speed, 1536 - 12 - 50 * 6);
}

#[test]
fn a_slow_body_slips_on_a_steep_slope_and_jumps_along_its_normal() {
    let ground = Ground::new(CELL, Size::new(1024, 1024), |x, y| x + y >= 1024);
    let start = ground.stand(512, 512);
    assert_eq!((start.grounded, start.angle), (true, Angle::degrees(45)));
    let path = ground.play(start.clone(), &[(20, Buttons::RIGHT)]);
    assert_eq!(path[0].control_lock, 30);
    assert!(path[19].position.x < start.position.x - 5);
    let velocity = ground.play(start, &[(1, Buttons::JUMP)])[0].velocity;
    assert_eq!(velocity, Subpixels::new(-1177, -1177));
}

#[test]
fn coyote_time_and_the_jump_buffer_are_off_until_they_are_set() {
    let ground = Ground::new(CELL, Size::new(1024, 1024), |x, y| y >= if x < 200 { 448 } else { 600 });
    let walk = ground.play(ground.stand(150, 448), &[(200, Buttons::RIGHT)]);
    let left = walk.iter().position(|body| !body.grounded).unwrap();
    let landed = left + walk[left..].iter().position(|body| body.grounded).unwrap();
    let forgiving = Movement { coyote_ticks: 6, jump_buffer_ticks: 6, ..MOVEMENT };
    for press in [left + 4, landed - 3] {
        let jumps = |movement| {
            let path = ground.play_with(
                movement,
                ground.stand(150, 448),
                &[(press, Buttons::RIGHT), (12, Buttons::RIGHT | Buttons::JUMP)],
            );
            path.iter().any(|body| body.jumping)
        };
        assert_eq!((jumps(&MOVEMENT), jumps(&forgiving)), (false, true));
    }
}

#[test]
fn a_scaled_body_jumps_as_many_cells_high() {
    for (scale, height) in [(128, 49.92), (1024, 399.38)] {
        let movement = Settings::new(String::new(), scale).scaled_movement();
        let start = Body::standing(Point::new(500, 448), &flat().terrain(), &movement);
        let peak = flat()
            .play_with(&movement, start.clone(), &[(70, Buttons::JUMP)])
            .iter()
            .map(|body| body.smooth_position().y)
            .min()
            .unwrap();
        assert_eq!(pixels(start.smooth_position().y - peak), height);
    }
}
