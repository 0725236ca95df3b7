//! Triggers, timers, counters, conditions and characters who talk.

use crate::*;

fn with_gate(condition: &str) -> Trial {
    let mut trial = Trial::flat().with_preset("precise");
    trial.put("gate", 1000, &format!("signal={condition}"));
    trial
}

fn is_open(trial: &Trial) -> bool {
    trial.blocks().iter().all(|gate| gate.height < 96)
}

#[test]
fn a_condition_has_and_or_and_not() {
    let opens = |condition| is_open(with_gate(condition).put("signal_trigger", 48, "signal=a+b").play("30"));
    assert_eq!(
        ["a+b", "a+c", "a|c", "c+|+b", "c|d", "!c", "a+!b"].map(opens),
        [true, false, true, true, false, true, false]
    );
}

#[test]
fn a_trigger_sends_while_it_is_touched_or_for_good() {
    let stays_open = |ticks| {
        is_open(with_gate("a").put("signal_trigger", 48, &format!("signal=a ticks={ticks}")).play("30, 30 right, 30"))
    };
    assert_eq!([1, 100, 0].map(stays_open), [false, true, true]);
}

#[test]
fn a_timer_runs_out_after_a_moment_of_its_signal_or_repeats() {
    let mut trial = with_gate("late");
    trial.put("signal_trigger", 48, "signal=a").put("signal_timer", 0, "needs=a delay=100 signal=late ticks=30");
    assert_eq!(["20 right, 75", "15", "300"].map(|lines| is_open(trial.play(lines))), [false, true, false]);
    let mut trial = with_gate("beat");
    trial.put("signal_timer", 0, "delay=100 repeats=true signal=beat ticks=30");
    assert_eq!(["110", "70", "30"].map(|lines| is_open(trial.play(lines))), [true, false, true]);
}

#[test]
fn a_counter_counts_signals_that_come_on_or_gems() {
    let mut trial = with_gate("enough");
    trial.put("signal_trigger", 200, "signal=a").put("signal_trigger", 400, "signal=b").put(
        "signal_counter",
        0,
        "needs=a+b signal=enough",
    );
    assert_eq!(["120 right", "40 left"].map(|lines| is_open(trial.play(lines))), [false, true]);
    let mut trial = Trial::over_floor(&["   o o o"]).with_preset("precise");
    trial.put("gate", 1000, "signal=rich").put("signal_counter", 0, "counts=gems signal=rich");
    assert_eq!(["35 right", "30 right"].map(|lines| is_open(trial.play(lines))), [false, true]);
}

fn with_talker() -> Trial {
    let mut trial = with_gate("open");
    let says = "Hello.\n\nShall I open it?\n> No\n> Yes = open";
    trial.put("talker", 70, "speaker=Ann signal=met then_needs=open then_says=Go+on.");
    trial.change_last(|talker| _ = talker.properties.insert("says".into(), Value::Text(says.into())));
    trial.set("hud", "energy", 0);
    trial
}

#[test]
fn a_talker_speaks_in_pages_and_an_answer_sends_its_signal() {
    let mut trial = with_talker();
    assert_eq!(trial.play("1, 1 up").written(), "AnnHello.");
    assert_eq!(trial.play("20 right, 5 jump").written(), "AnnShallIopenit?>NoYes");
    assert_eq!(trial.play("1 down").written(), "AnnShallIopenit?No>Yes");
    assert_eq!(
        (trial.play("30 jump").written(), trial.feet(0)),
        (String::new(), (48, FLOOR)),
        "the buttons only worked the talk"
    );
    assert!(is_open(&trial) && trial.state.progress().signals.contains("met"));
    assert_eq!(trial.play("1 up").written(), "AnnGoon.");
}

#[test]
fn the_other_answer_sends_nothing_and_a_translation_replaces_each_page() {
    let mut trial = with_talker();
    let words = [("Hello.", "Hola."), ("Yes", "Claro")].map(|(text, said)| (text.into(), said.into()));
    Arc::make_mut(&mut trial.content.media).languages = vec![Language { name: "Español".into(), words: words.into() }];
    assert_eq!(trial.play("1, 1 up").written(), "AnnHola.");
    assert_eq!(trial.play("1 jump, 1").written(), "AnnShallIopenit?>NoClaro");
    assert!(!is_open(trial.play("1 jump, 30")));
}

#[test]
fn a_talk_ends_when_its_talker_is_deleted() {
    let mut trial = with_talker();
    trial.play("1, 1 up");
    Arc::make_mut(&mut trial.content.levels[0].entities).retain(|entity| entity.class != "talker");
    trial.twin = None;
    assert!(trial.play("20 right").feet(0).0 > 100);
}
