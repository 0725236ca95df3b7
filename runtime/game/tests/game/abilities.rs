//! Each move, as a switch and as an item.

use crate::*;

fn able(ability: &str, rows: &[&str]) -> Trial {
    let mut trial = Trial::over_floor(rows).with_preset("precise");
    trial.set("abilities", "wall_jump", 0).set("abilities", ability, 1);
    trial
}

#[test]
fn a_wall_slows_a_fall_and_can_be_jumped_off() {
    let mut trial = able("wall_jump", &["   #"; 10]);
    assert_eq!(trial.start_at(80, 100).play("20 right").velocity().y, 512);
    assert_eq!(trial.play("1 right jump").velocity(), Subpixels::new(-1344, -2112));
    assert!(trial.play("8 right jump").velocity().x < -1000, "the first ticks cannot be steered");
    assert_eq!(trial.times_heard("wall_jump"), 1);
}

#[test]
fn wall_jumps_climb_a_shaft_but_not_the_edge_of_the_map() {
    let jumps = format!("1, {}", ["22 left jump, 1 left, 22 right jump, 1 right"; 2].join(", "));
    assert!(able("wall_jump", &["#    #"; 10]).start_at(96, FLOOR).highest(&jumps) > 280);
    assert!(able("blast", &["#    #"; 10]).start_at(96, FLOOR).highest(&jumps) < 120);
    assert!(able("wall_jump", &[]).start_at(12, FLOOR).highest("1, 20 left jump, 1 left, 30 left jump") < 120);
}

#[test]
fn an_item_gives_a_move_as_its_switch_does() {
    let mut trial = able("blast", &["   #"; 10]);
    trial.put_in(0, "item", (80, 100), "item=wall_jump");
    assert_eq!(trial.start_at(80, 100).play("20 right").velocity().y, 512);
}

#[test]
fn a_ledge_is_caught_and_then_climbed_or_let_go() {
    let hanging = || {
        let mut trial = able("ledge_grab", &["   ###"; 4]);
        trial.start_at(80, FLOOR).play("1, 40 right jump, 60");
        trial
    };
    assert_eq!(hanging().feet(0), (85, FLOOR - 128 + 30));
    assert_eq!(hanging().play("2 up, 50").feet(0).1, FLOOR - 128);
    assert_eq!(hanging().play("2 down, 50").feet(0).1, FLOOR);
}

#[test]
fn a_crouching_hero_crawls_through_a_low_gap_and_stays_down_in_it() {
    let mut trial = able("crouch", &["   ####", ""]);
    assert_eq!(trial.play("40 right").feet(0).0, 85);
    let (x, y) = trial.play("40 right down, 20").feet(0);
    assert!((130..170).contains(&x) && y == FLOOR, "{x} {y}");
    assert_eq!(trial.play("10 right").velocity().x, 384);
    assert_eq!((trial.play("80 right").velocity().x, trial.energy()), (1024, vec![100]));
}

#[test]
fn a_crouching_hero_ducks_under_a_saw() {
    let energy = |lines| {
        able("crouch", &[]).put_in(0, "hazard", (150, FLOOR - 24), "travel_x=-150 period=80").play(lines).energy()[0]
    };
    assert_eq!([energy("60"), energy("60 down")], [80, 100]);
}

#[test]
fn the_run_button_raises_the_top_speed_while_it_is_held() {
    let mut trial = able("run", &[]);
    assert_eq!(trial.play("20 right run").velocity().x, 1408);
    assert_eq!(trial.play("20 right").velocity().x, 1024);
    assert_eq!(able("blast", &[]).play("20 right run").velocity().x, 1024);
}

#[test]
fn a_dash_goes_equally_far_in_each_of_eight_directions() {
    let aims = [
        ("right", 110, 0),
        ("left", -110, 0),
        ("up", 0, -110),
        ("down", 0, 110),
        ("up right", 78, -78),
        ("up left", -78, -78),
        ("down right", 78, 78),
        ("down left", -78, 78),
    ];
    for (aim, across, down) in aims {
        let mut trial = able("dash", &[]);
        let (x, y) = trial.start_at(400, 150).play("1").feet(0);
        assert_eq!(trial.play(&format!("11 action {aim}")).feet(0), (x + across, y + down), "{aim}");
    }
}

#[test]
fn a_dash_has_so_many_charges_and_a_refill_gives_them_back() {
    let dashes = |charges, refills: &[i32]| {
        let mut trial = able("dash", &[]);
        for y in refills {
            trial.put_in(0, "dash_refill", (48, *y), "");
        }
        trial.set("movement", "dash_charges", charges).play(&["1, 17 action up"; 3].join(", ")).times_heard("dash")
    };
    assert_eq!([dashes(1, &[]), dashes(2, &[]), dashes(1, &[200])], [1, 2, 2]);
}

#[test]
fn there_are_as_many_jumps_in_the_air_as_the_project_says() {
    let mut trial = able("double_jump", &[]);
    trial.set("movement", "air_jumps", 3).play(&["1, 15 jump"; 6].join(", "));
    assert_eq!(trial.times_heard("double_jump"), 3);
}

#[test]
fn a_second_press_glides_while_it_is_held() {
    let mut trial = able("glide", &[]);
    assert!(trial.play("1, 36 jump").velocity().y > 320, "the first press does not");
    assert_eq!(trial.play("1, 20 jump").velocity().y, 320);
    assert!(trial.play("4").velocity().y > 700);
}

#[test]
fn a_ground_pound_goes_through_blocks_and_beats_an_enemy_at_once() {
    let mut trial = able("ground_pound", &["BBB", "BBB", "", ""]);
    trial.start_at(48, FLOOR - 128).put("enemy", 48, "speed=0 spiky=true");
    assert_eq!(trial.play("1, 10 jump, 1 down jump, 70").feet(0), (48, FLOOR));
    let progress = trial.state.progress();
    assert_eq!(
        (progress.count("blocks"), progress.count("enemies"), trial.times_heard("pound"), trial.energy()),
        (2, 1, 1, vec![100])
    );
}

#[test]
fn a_spin_dash_is_faster_with_more_taps_and_rolls_through_enemies_and_blocks() {
    let released = |taps: usize| {
        let mut trial = Trial::over_floor(&["        B"; 2]).with_preset("momentum");
        trial.set("abilities", "spin_dash", 1).set("rules", "rolling_hurts", 1).put("enemy", 160, "speed=0");
        trial.play(&format!("1, {}, 1", vec!["2 down jump, 2 down"; taps].join(", ")));
        trial
    };
    assert_eq!([1, 3, 5].map(|taps| released(taps).velocity().x), [1877, 2816, 2816]);
    let mut trial = released(3);
    assert!(trial.play("40").feet(0).0 > 400);
    assert_eq!((trial.state.progress().count("enemies"), trial.energy()), (1, vec![100]));
}

#[test]
fn a_spin_dash_from_against_a_thick_wall_of_blocks_goes_through_it() {
    let mut trial = Trial::over_floor(&["    BBB"; 2]).with_preset("momentum");
    trial.set("abilities", "spin_dash", 1).set("rules", "rolling_hurts", 1);
    assert!(trial.play("90 right, 6 down, 4 down jump, 4 down, 30").feet(0).0 > 260);
}

#[test]
fn a_swimmer_sinks_slowly_rises_by_strokes_and_leaps_out_at_the_surface() {
    let pool = || able("swim", &["~~~~"; 5]);
    assert_eq!(pool().start_at(48, 100).play("40").velocity().y, 448);
    let strokes = ["1, 11 jump"; 8].join(", ");
    assert!(pool().highest(&strokes) > 200);
    assert!(pool().set("abilities", "swim", 0).highest(&strokes) < 130);
    assert_eq!(pool().start_at(48, 100).play("40").times_heard("splash"), 1);
}
