//! Signals, and what sends and obeys them.

use crate::*;

#[test]
fn one_player_holds_a_gate_open_for_the_other() {
    let mut trial = Trial::flat();
    trial.put("plate", 16, "signal=open").put("gate", 300, "signal=open").content.levels[0].spawn.x = 80;
    assert_eq!(trial.play("200 right |").feet(0).0, 273);
    assert!(trial.play("80 | left, 60 right, 100").feet(0).0 > 330);
    assert_eq!(trial.play("300 | right").feet(1).0, 273);
}

#[test]
fn a_gate_waits_for_all_its_signals_and_a_timed_switch_runs_out() {
    let mut trial = Trial::flat();
    trial.put("switch", 200, "signal=a ticks=100").put_in(0, "switch", (48, 200), "signal=b").put(
        "gate",
        400,
        "signal=a+b",
    );
    let is_open = |trial: &Trial| trial.state.blocks(&trial.content, 0).iter().all(|block| block.area.x != 384);
    assert!(!is_open(trial.play("1 shoot, 60")));
    assert!(is_open(trial.play("1 up shoot, 40")));
    assert!(!is_open(trial.play("60")));
}

#[test]
fn a_gate_does_not_come_down_on_a_player_and_may_stay_open() {
    let mut trial = Trial::flat();
    trial.put("plate", 48, "signal=on").put("gate", 100, "signal=on").put("gate", 300, "signal=on stays_open=true");
    assert_eq!(trial.play("30, 33 right, 100").feet(0), (99, FLOOR));
    assert!(trial.play("200 right").feet(0).0 > 400);
}

#[test]
fn a_lift_carries_a_player_while_the_partner_holds_its_plate() {
    let mut trial = Trial::flat();
    trial.put_in(0, "platform", (70, FLOOR + 16), "signal=up travel_x=0 travel_y=-128").put("plate", 200, "signal=up");
    assert_eq!(trial.play("57 | right, 250").feet(0), (48, FLOOR - 128));
    assert_eq!(trial.play("60 | right, 150").feet(0), (48, FLOOR));
}

#[test]
fn the_goal_ends_the_game_and_earns_its_achievement_once() {
    let mut trial = Trial::flat();
    let earned_by = Feat::Count { name: "endings".into(), at_least: 1 };
    let achievements =
        vec![Achievement { id: "end".into(), title: "End".into(), description: String::new(), earned_by }];
    trial.content.media = Arc::new(Media { achievements, ..Media::default() });
    assert!(!trial.put("goal", 200, "").play("40 right").state.has_ended());
    assert!(trial.play("200 right").state.has_ended());
    assert_eq!((trial.state.progress().achievements.len(), trial.times_heard("achievement")), (1, 1));
}
