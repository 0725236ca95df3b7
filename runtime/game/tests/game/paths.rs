//! Things that follow a drawn path.

use crate::*;

fn following(class: &str, properties: &str, points: &[(i32, i32)]) -> Trial {
    let mut trial = Trial::flat().with_preset("precise");
    trial
        .put(class, 600, properties)
        .change_last(|entity| entity.points = points.iter().map(|(x, y)| Point::new(*x, *y)).collect());
    trial
}

/// Where the middle of the platform is after each of these many further ticks.
fn middles<const N: usize>(trial: &mut Trial, ticks: [u32; N]) -> [(i32, i32); N] {
    ticks.map(|ticks| trial.play(&ticks.to_string()).blocks()[0].centre()).map(|middle| (middle.x, middle.y))
}

const BEND: [(i32, i32); 3] = [(200, 200), (500, 200), (500, 100)];

#[test]
fn a_platform_goes_along_a_path_and_back_at_an_even_pace() {
    let mut trial = following("platform", "period=160 eases=false", &BEND);
    assert_eq!(middles(&mut trial, [20, 40, 20, 20, 60]), [(300, 200), (500, 200), (500, 100), (500, 200), (200, 200)]);
}

#[test]
fn it_waits_at_each_point_and_eases_between_them() {
    let mut trial = following("platform", "period=160 wait_ticks=30", &BEND);
    let [early, halfway, arrived, still, end] = middles(&mut trial, [10, 20, 30, 30, 20]);
    assert_eq!([early, halfway, arrived, still, end], [(220, 200), (350, 200), (500, 200), (500, 200), (500, 100)]);
}

#[test]
fn it_goes_round_a_polygon_and_may_have_a_head_start() {
    let square = [(200, 100), (300, 100), (300, 200), (200, 200), (200, 100)];
    assert_eq!(
        middles(&mut following("platform", "period=80", &square), [20; 4]),
        [square[1], square[2], square[3], square[0]]
    );
    assert_eq!(middles(&mut following("platform", "period=80 head_start=25", &square), [20]), [square[2]]);
}

#[test]
fn a_platform_on_a_path_carries_its_rider_round_a_bend() {
    let mut trial = following("platform", "period=400", &BEND);
    assert_eq!(trial.start_at(200, 192).play("200").feet(0), (500, 92));
}

#[test]
fn a_lift_on_a_path_goes_to_its_far_end_and_stays() {
    let mut trial = following("platform", "period=160 wait_ticks=30 signal=go", &BEND);
    trial.put("signal_trigger", 48, "signal=go");
    assert_eq!(middles(&mut trial, [200, 200]), [(500, 100); 2]);
}

#[test]
fn saws_and_enemies_follow_paths_and_hurt_at_their_ends() {
    for class in ["hazard", "enemy"] {
        let mut trial = following(class, "period=200 damage=7", &[(600, 100), (300, 100), (48, FLOOR - 20)]);
        assert_eq!((trial.play("60").energy(), trial.play("40").energy()), (vec![100], vec![93]), "{class}");
    }
}
