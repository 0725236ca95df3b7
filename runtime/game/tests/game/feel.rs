//! What each preset's numbers come to, and the numbers and cameras that any of them can change.

use crate::*;

#[derive(Debug, PartialEq)]
struct Figures {
    ticks_to_top_speed: usize,
    stopping: i32,
    full_jump: i32,
    tap: i32,
    running_jump: i32,
}

fn figures_of(preset: &str) -> Figures {
    let fresh = || Trial::of(vec![level("long", &[&[""; 10][..], &[&"#".repeat(120)]].concat())]).with_preset(preset);
    let mut trial = fresh();
    let speeds: Vec<_> = (0..140).map(|_| trial.play("1 right").velocity().x).collect();
    let (take_off, _) = trial.feet(0);
    let landing = trial.path("100 right jump").into_iter().skip(2).find(|(_, y)| *y == FLOOR).unwrap().0;
    let (let_go, _) = trial.play("60 right").feet(0);
    Figures {
        ticks_to_top_speed: speeds.iter().position(|speed| *speed == speeds[139]).unwrap() + 1,
        stopping: trial.play("150").feet(0).0 - let_go,
        full_jump: fresh().highest("1, 60 jump"),
        tap: fresh().highest("1, 1 jump, 60"),
        running_jump: landing - take_off,
    }
}

/// docs/movement.md has these.
#[test]
fn each_preset_has_its_figures() {
    let figures = |ticks_to_top_speed, stopping, full_jump, tap, running_jump| Figures {
        ticks_to_top_speed,
        stopping,
        full_jump,
        tap,
        running_jump,
    };
    let expected = [figures(128, 381, 100, 39, 342), figures(23, 27, 136, 15, 178), figures(6, 7, 107, 13, 212)];
    assert_eq!(["momentum", "classic", "precise"].map(figures_of), expected);
}

#[test]
fn the_air_slows_a_body_that_is_let_go_and_a_fall_has_a_top_speed() {
    let drift = |friction| {
        let mut trial = Trial::flat().with_preset("precise");
        let (x, _) = trial.set("movement", "air_friction", friction).play("20 right, 5 right jump").feet(0);
        trial.play("30 jump").feet(0).0 - x
    };
    assert_eq!([drift(0), drift(130)], [120, 13]);
    let mut trial = Trial::flat().with_preset("precise");
    assert_eq!(trial.start_at(48, -600).play("60").velocity().y, 2304);
}

#[test]
fn heavier_falling_shortens_a_jump_and_hanging_lengthens_it() {
    let ticks_in_the_air = |key, value| {
        let mut trial = Trial::flat().with_preset("momentum");
        trial.set("movement", key, value).path("1, 100 jump").iter().filter(|(_, y)| *y < FLOOR).count()
    };
    let [plain, heavy, hanging] = [("hang_below", 0), ("fall_gravity", 400), ("hang_below", 448)]
        .map(|(key, value)| ticks_in_the_air(key, value));
    assert!(heavy + 12 < plain && plain + 10 < hanging, "{heavy} {plain} {hanging}");
}

#[test]
fn a_head_that_only_just_catches_a_corner_slips_round_it() {
    let height = |correction, x| {
        let mut trial = Trial::over_floor(&["  #", "", ""]).with_preset("precise");
        trial.set("movement", "corner_correction", correction).start_at(x, FLOOR).highest("1, 40 jump")
    };
    assert_eq!([height(0, 59), height(12, 70)], [25, 25]);
    assert!(height(12, 59) > 100);
}

#[test]
fn a_jump_keeps_a_platforms_speed_only_if_that_is_chosen() {
    let speed = |keeps| {
        let mut trial = Trial::flat().with_preset("momentum");
        trial.put_in(0, "platform", (100, 200), "travel_x=600 period=400 eases=false").start_at(100, 184);
        trial.set("movement", "platform_momentum", keeps).play("40, 1 jump").velocity().x
    };
    assert_eq!(speed(0), 0);
    assert!((760..=768).contains(&speed(1)), "{}", speed(1));
}

#[test]
fn a_slope_steeper_than_the_limit_is_a_wall() {
    let height = |degrees| {
        let mut trial = Trial::over_floor(&["     /####", "    /#####"]).with_preset("classic");
        trial.set("movement", "steepest_slope", degrees).highest("90 right")
    };
    assert_eq!(height(50), 64);
    assert!(height(30) < 16, "{}", height(30));
}

#[test]
fn down_rolls_only_if_rolling_is_on() {
    let rolls = |rolling| {
        Trial::flat()
            .with_preset("momentum")
            .set("movement", "rolling", rolling)
            .play("60 right, 5 down")
            .player(0)
            .body
            .rolling
    };
    assert_eq!([rolls(1), rolls(0)], [true, false]);
}

fn wide() -> Trial {
    Trial::of(vec![level("wide", &[&[""; 11][..], &[&"#".repeat(100)]].concat())]).with_preset("precise")
}

/// The world's column at the screen's left edge.
fn left_edge(trial: &Trial) -> i32 {
    trial.frame().scenes[0].origin.rounded().x
}

#[test]
fn the_camera_looks_ahead_or_lags_as_it_is_told() {
    let ahead_of_the_player = |key, value| {
        let mut trial = wide();
        trial.set("camera", key, value).play("400 right");
        left_edge(&trial) + 320 - trial.feet(0).0
    };
    let [plain, ahead, soft] =
        [("smoothing", 0), ("look_ahead", 100), ("smoothing", 15)].map(|(key, value)| ahead_of_the_player(key, value));
    assert_eq!([plain, ahead, soft], [-16, 84, -76]);
}

#[test]
fn a_camera_of_rooms_stands_still_until_the_player_leaves_its_screen() {
    let mut trial = wide();
    assert_eq!(left_edge(trial.set("camera", "rooms", 1).play("140 right")), 0);
    assert_eq!(left_edge(trial.play("100 right")), 640);
}

#[test]
fn a_screen_that_scrolls_by_itself_pushes_the_player_and_kills_one_who_is_stuck() {
    let mut trial = wide();
    trial.put_over("camera_bounds", Rect::new(0, 0, 3200, 384), "scroll_x=2").put_over(
        "gate",
        Rect::new(400, 0, 32, 352),
        "",
    );
    assert_eq!((left_edge(trial.play("100")), trial.feet(0).0), (200, 207));
    assert_eq!(trial.play("110").energy(), [0]);
}

#[test]
fn scrolling_begins_where_the_camera_is_even_for_a_player_at_the_screens_edge() {
    let mut trial = wide();
    trial.put_over("camera_bounds", Rect::new(0, 0, 704, 384), "");
    trial.put_over("camera_bounds", Rect::new(704, 0, 2496, 384), "scroll_x=2");
    let edges: Vec<_> = (0..400).map(|_| left_edge(trial.play("1 right"))).collect();
    assert!(edges.windows(2).all(|pair| (0..=6).contains(&(pair[1] - pair[0]))), "{edges:?}");
    assert!(trial.feet(0).0 > 1000 && trial.energy() == [100]);
}
