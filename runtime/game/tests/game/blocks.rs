//! Blocks that give way, fall, come and go or give something, and the turrets, spawners and bumpers.

use crate::*;

fn flat() -> Trial {
    Trial::flat().with_preset("precise")
}

#[test]
fn a_bridge_gives_way_piece_by_piece_behind_a_runner_and_comes_back() {
    let bridge = || {
        let mut trial = Trial::of(vec![level("pit", &["", "", "", "##          ########"])]).with_preset("precise");
        trial.put_over("crumbling_block", Rect::new(64, 96, 320, 16), "");
        trial
    };
    let mut trial = bridge();
    assert_eq!(trial.play("60 right").blocks().len(), 6);
    assert_eq!((trial.play("60 right").player(0).deaths, trial.blocks().len()), (0, 0));
    assert_eq!(trial.play("180").blocks().len(), 10);
    assert_eq!(bridge().play("20 right, 90").player(0).deaths, 1);
}

#[test]
fn a_block_never_comes_back_inside_a_hero() {
    for (class, properties) in [("crumbling_block", "back_after=20"), ("timed_block", "on_ticks=30 off_ticks=20")] {
        let mut trial = flat();
        trial.put_over(class, Rect::new(32, FLOOR - 16, 32, 16), properties).start_at(48, FLOOR - 16);
        assert_eq!((trial.play("55").feet(0), trial.blocks().len()), ((48, FLOOR), 0), "{class}");
        assert_eq!(trial.play("15 right").blocks().len(), 1, "{class}");
    }
}

#[test]
fn timed_blocks_take_turns() {
    let mut trial = flat();
    trial.put("timed_block", 200, "").put("timed_block", 400, "head_start=50");
    let there = [45, 90, 90]
        .map(|ticks| Vec::from_iter(trial.play(&ticks.to_string()).blocks().iter().map(|area| area.centre().x)));
    assert_eq!(there, [[200], [400], [200]]);
}

#[test]
fn a_falling_block_shakes_carries_its_rider_down_and_lands() {
    let mut trial = flat();
    trial.put_in(0, "falling_block", (48, 164), "").start_at(48, 100);
    assert_eq!(trial.play("24").feet(0), (48, 100));
    assert_eq!((trial.play("60").feet(0), trial.blocks()[0].bottom()), ((48, FLOOR - 64), FLOOR));
}

#[test]
fn a_falling_block_crushes_whoever_waits_under_it_and_may_come_back() {
    let mut trial = flat();
    trial.put_in(0, "falling_block", (200, 100), "when=passed_under back_after=100");
    assert_eq!(trial.play("60").blocks()[0].bottom(), 100);
    assert!(trial.play("38 right, 70").energy()[0] < 100);
    assert!(trial.feet(0).1 <= FLOOR);
    assert_eq!(trial.play("40 left, 100").blocks()[0].bottom(), 100);
}

#[test]
fn a_bonus_block_gives_what_it_has_and_then_sends_its_signal() {
    let mut trial = flat();
    trial.put_in(0, "bonus_block", (48, FLOOR - 80), "count=2 signal=empty").put_in(
        0,
        "bonus_block",
        (80, FLOOR - 80),
        "gives=life",
    );
    trial.set("rules", "lives", 3);
    let gems = [(); 3].map(|()| trial.play("1, 40 jump").state.progress().count("gems"));
    assert_eq!((gems, trial.state.progress().signals.contains("empty")), ([1, 2, 2], true));
    assert_eq!(trial.play("8 right, 10, 40 jump").state.progress().values["lives"], Saved::Integer(4));
}

#[test]
fn a_head_breaks_blocks_only_if_that_is_chosen() {
    let broken = |rule| {
        let mut trial = Trial::over_floor(&["BBB", "", ""]).with_preset("classic");
        trial.set("rules", "heads_break_blocks", rule).play("1, 40 jump").state.progress().count("blocks")
    };
    assert_eq!([broken(0), broken(1)], [0, 1]);
}

#[test]
fn a_turret_fires_its_way_while_its_signal_is_on() {
    let energy = |properties| flat().put("wall_turret", 300, properties).play("230").energy()[0];
    assert_eq!(["", "direction=player", "direction=up", "signal=never"].map(energy), [85, 85, 100, 100]);
}

#[test]
fn a_spawner_keeps_so_many_enemies_about_until_it_has_no_more() {
    let mut trial = flat();
    trial.put("enemy_spawner", 400, "every=20 at_once=2 in_all=5 health=1 speed=0 drops=none").set(
        "rules",
        "shot_cost",
        0,
    );
    assert_eq!(trial.play("200").drawn("enemy").len(), 2);
    assert_eq!(trial.play("400 shoot").state.progress().count("enemies"), 5);
    assert_eq!(trial.drawn("enemy").len(), 0);
}

#[test]
fn a_bumper_throws_a_hero_away_from_its_middle() {
    let mut trial = flat();
    trial.put_in(0, "round_bumper", (48, 250), "score=10").start_at(48, 100);
    while trial.times_heard("bump") == 0 {
        assert!(trial.play("1").feet(0).1 < 250);
    }
    assert_eq!((trial.velocity(), trial.state.progress().count("score")), (Subpixels::new(0, -2048), 10));
}
