//! The meter that is both health and ammunition.

use crate::*;

#[test]
fn a_shot_costs_energy_and_gives_a_partner_more() {
    let mut trial = Trial::flat();
    trial.set("rules", "start_energy", 50);
    assert_eq!(trial.play("40 | right, 60, 1 shoot, 30").energy(), [46, 60]);
    assert_eq!(trial.play("1 | left shoot, 30").energy(), [56, 56]);
    assert_eq!(
        (trial.times_heard("shoot"), trial.times_heard("heal"), trial.state.progress().count("boosts")),
        (2, 2, 2)
    );
}

#[test]
fn the_last_point_is_never_spent_and_its_sparks_only_help() {
    let mut trial = Trial::flat();
    trial.set("rules", "start_energy", 7);
    assert_eq!(trial.play("200 up shoot").energy(), [1]);
    trial.put("enemy", 300, "speed=0 health=1").play("100 shoot");
    assert_eq!((trial.energy(), trial.times_heard("defeat")), (vec![1], 0));
    assert_eq!(trial.play("40 | right, 60, 1 shoot, 30").energy(), [1, 17]);
}

#[test]
fn a_player_at_zero_is_down_until_the_partner_shoots_them() {
    let mut trial = Trial::flat();
    trial.put("hazard", 200, "damage=100").play("120 | right, 100");
    let lying = trial.feet(1);
    assert_eq!((trial.play("300 | left jump shoot").feet(1), trial.energy()), (lying, vec![100, 0]));
    assert_eq!((trial.play("1 shoot, 30").energy(), trial.times_heard("revive")), (vec![96, 10], 1));
    assert!(trial.play("30 | left").feet(1).0 < lying.0);
}

#[test]
fn when_all_are_down_they_return_to_the_checkpoint() {
    let mut trial = Trial::flat();
    trial.put("checkpoint", 150, "").put("hazard", 300, "damage=100").play("110 right | right");
    assert_eq!(trial.energy(), [0, 0]);
    trial.play("100");
    assert_eq!(
        (trial.energy(), trial.feet(0), trial.feet(1), trial.player(0).deaths),
        (vec![100; 2], (150, FLOOR), (150, FLOOR), 1)
    );
}

#[test]
fn a_second_checkpoint_is_lit_at_whatever_speed_it_is_entered() {
    for top_speed in (200..700).step_by(17) {
        let mut trial = Trial::flat();
        trial.set("movement", "top_speed", top_speed).put("checkpoint", 48, "").put("checkpoint", 170, "");
        assert_eq!(trial.play("200 right").times_heard("checkpoint"), 2, "at {top_speed}");
    }
}

#[test]
fn a_fall_or_holding_down_and_action_returns_one_player_to_the_checkpoint() {
    let mut trial = Trial::of(vec![level("pit", &["", "", "", "########     #"])]);
    trial.put_in(0, "checkpoint", (100, 96), "").play("100 right |, 40");
    assert_eq!((trial.feet(0), trial.feet(1), trial.player(0).deaths), ((100, 96), (48, 96), 1));
    assert_eq!((trial.play("200 | down action").feet(1), trial.times_heard("warp")), ((100, 96), 2));
}

#[test]
fn hazard_tiles_hurt_gems_go_for_good_and_energy_waits_until_it_is_needed() {
    let mut trial = Trial::over_floor(&["   oo    ^"]);
    trial.put("pickup", 200, "amount=15").play("100 right, 10");
    assert_eq!((trial.energy(), trial.state.progress().count("gems")), (vec![80], 2));
    assert_eq!((trial.play("120 left").energy(), trial.state.progress().count("gems")), (vec![95], 2));
}

#[test]
fn a_game_without_shooting_fires_nothing_and_switches_work_by_touch() {
    let mut trial = Trial::flat();
    trial.set("rules", "shooting", 0);
    trial.put("switch", 100, "signal=on").play("30 shoot");
    assert_eq!((trial.energy(), trial.state.progress().signals.len()), (vec![100], 0));
    assert!(trial.play("60 right").state.progress().signals.contains("on"));
}
