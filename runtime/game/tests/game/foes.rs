//! Enemies and the boss.

use crate::*;

#[test]
fn a_walker_follows_slopes_and_turns_at_walls_and_ledges() {
    let mut trial = Trial::over_floor(&["    #     /##", "    ##########"]);
    trial.put_in(0, "enemy", (250, FLOOR - 32), "");
    let path: Vec<_> = (0..900).map(|_| trial.play("1").drawn("enemy")[0]).collect();
    let xs = || path.iter().map(|at| at.x);
    assert!((170..180).contains(&xs().min().unwrap()) && (395..448).contains(&xs().max().unwrap()), "{path:?}");
    assert_eq!((path.iter().map(|at| at.y).min(), path.iter().all(|at| at.y < FLOOR - 40)), (Some(FLOOR - 80), true));
}

#[test]
fn each_behaviour_hurts_a_player_in_its_range_and_leaves_one_outside_alone() {
    for behaviour in ["hop", "fly", "shoot"] {
        for (x, is_hurt) in [(180, true), (260, false)] {
            let mut trial = Trial::flat();
            trial.put("enemy", x, &format!("behaviour={behaviour}")).play("400");
            assert_eq!(trial.energy()[0] < 100, is_hurt, "{behaviour} at {x}");
        }
    }
}

#[test]
fn an_enemy_takes_its_health_in_shots_and_drops_what_it_is_told_to() {
    let mut trial = Trial::flat();
    trial.put("enemy", 200, "speed=0 health=3 drops=gem").play("20 shoot, 30");
    assert_eq!(trial.drawn("enemy").len(), 1);
    assert_eq!(
        (trial.play("1 shoot, 30").drawn("enemy").len(), trial.play("90 right").state.progress().count("gems")),
        (0, 1)
    );
}

#[test]
fn landing_on_an_enemy_hurts_it_unless_the_rules_say_otherwise() {
    for (stomping, energy) in [(1, 100), (0, 85)] {
        let mut trial = Trial::flat();
        trial.set("rules", "stomping", stomping).content.levels[0].spawn.y = 100;
        trial.put("enemy", 48, "speed=0 health=1 drops=none").play("60");
        assert_eq!((trial.energy()[0], trial.state.progress().count("enemies")), (energy, stomping as u32));
    }
}

/// A boss that stands still and does no harm, so that every shot lands.
fn under_a_harmless_boss() -> Trial {
    let mut trial = Trial::flat();
    trial.put_in(0, "boss", (60, 190), "damage=0 range=150 signal=won");
    Arc::make_mut(&mut trial.content.levels[0].entities)[0].area = Rect::new(-300, 94, 720, 96);
    trial.play("25 | right, 40, 1 | left, 9");
    trial
}

#[test]
fn the_boss_outlasts_both_meters_even_if_no_shot_misses() {
    let mut trial = under_a_harmless_boss();
    trial.set("rules", "partner_gain", 0);
    trial.put("item", 48, "item=blast").play("3000 up shoot | up shoot");
    assert_eq!((trial.energy(), trial.times_heard("hit"), trial.state.progress().count("bosses")), (vec![1, 1], 50, 0));
}

#[test]
fn players_who_divide_their_shots_beat_the_boss_through_three_phases() {
    let mut trial = under_a_harmless_boss();
    for _ in 0..12 {
        trial.play("84 up shoot | up shoot, 56 shoot | shoot");
    }
    assert_eq!((trial.times_heard("hit"), trial.times_heard("roar")), (72, 3));
    assert!(trial.state.progress().signals.contains("won") && trial.times_heard("slam") > 0);
}
