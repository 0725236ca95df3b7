//! From level to level: exits, hearts, lives, retries, score, times and ghosts.

use crate::*;

/// Three levels with a gem in each, an exit after that, and a pit to the left of the spawn.
fn three_levels() -> Trial {
    let course = |(course, name)| Level { course, ..level(name, &["", "", "    o", " ###################"]) };
    let mut trial = Trial::of((0..).zip(["maps/one.tmx", "maps/two.tmx", "maps/three.tmx"]).map(course).collect())
        .with_preset("precise");
    for level in 0..3 {
        trial.put_in(level, "level_exit", (400, 96), "");
    }
    trial
}

const THROUGH: &str = "80 right, 182";
const INTO_THE_PIT: &str = "12 left, 60";

fn continued(trial: &Trial, entrance: Option<&str>) -> Trial {
    let mut progress = trial.state.progress();
    if let Some(map) = entrance {
        Arc::make_mut(&mut progress).checkpoint = Some((map.into(), 0));
    }
    let state = Platformer.start(&trial.content, &Start { progress, ..Start::default() });
    Trial { content: trial.content.clone(), twin: Some(state.fork()), state, players: 1, heard: Vec::new() }
}

#[test]
fn exits_lead_through_the_levels_to_the_ending_with_results_between() {
    let mut trial = three_levels();
    assert_eq!(trial.play("80 right, 100").written(), "OneTime0:01.33Anewbesttime".to_owned() + "Gems1");
    assert_eq!((trial.play("82").player(0).level, trial.feet(0)), (1, (48, 96)));
    assert!(!trial.play(THROUGH).state.has_ended());
    assert!(trial.play(THROUGH).state.has_ended());
    assert_eq!(trial.play("2000 right").written(), "TheendGems3Thankyouforplaying");
}

#[test]
fn an_exit_may_name_its_level_and_be_locked() {
    let mut trial = three_levels();
    trial.put_in(0, "level_exit", (150, 96), "signal=never").put_in(
        0,
        "level_exit",
        (250, 96),
        "level=Three results=false",
    );
    assert_eq!(["30 right", "15 right"].map(|lines| trial.play(lines).player(0).level), [0, 2]);
}

#[test]
fn levels_that_lie_at_one_place_do_not_touch() {
    let mut trial = three_levels();
    trial.content.levels[1].corner = Point::new(640, 0);
    assert_eq!((trial.start_at(500, 96).play("60 right").player(0).level, trial.feet(0).0), (0, 629));
}

#[test]
fn a_death_and_a_saved_game_go_on_in_the_current_level() {
    let mut trial = three_levels();
    assert_eq!((trial.play(THROUGH).play(INTO_THE_PIT).player(0).deaths, trial.player(0).level), (1, 1));
    assert_eq!(continued(&trial, None).play("1").player(0).level, 1);
}

#[test]
fn each_harm_takes_one_heart_unless_it_is_deadly() {
    let hearts = |damage: i32| {
        three_levels()
            .set("rules", "hearts", 3)
            .put_in(0, "hazard", (48, 96), &format!("damage={damage}"))
            .play("2")
            .energy()[0]
    };
    assert_eq!([1, 60, 100].map(hearts), [2, 2, 0]);
}

#[test]
fn the_last_life_ends_in_a_game_over_and_the_start_of_the_level() {
    let mut trial = three_levels();
    trial.set("rules", "lives", 2).set("rules", "retry_ticks", 10).set("rules", "gem_score", 50).put_in(
        1,
        "checkpoint",
        (80, 96),
        "",
    );
    trial.play(THROUGH).play("10 right, 20 left, 60");
    assert_eq!((trial.feet(0), &trial.state.progress().values["lives"]), ((80, 96), &Saved::Integer(1)));
    assert_eq!((trial.play("20 left, 60").written(), trial.state.progress().count("score")), ("Gameover".into(), 50));
    let progress = trial.play("180").state.progress();
    assert_eq!(
        (trial.player(0).level, trial.feet(0), &progress.values["lives"], progress.count("score")),
        (1, (48, 96), &Saved::Integer(2), 0)
    );
}

#[test]
fn gems_give_lives_and_the_retry_button_works_at_once() {
    let mut trial = three_levels();
    trial.set("rules", "lives", 1).set("rules", "gems_for_a_life", 1).set("rules", "retry_button", 1);
    assert_eq!(trial.play("40 right").state.progress().values["lives"], Saved::Integer(2));
    assert_eq!((trial.play("1 retry").feet(0), trial.state.progress().count("deaths")), ((48, 96), 1));
}

#[test]
fn a_level_that_begins_again_has_its_gems_back_only_if_levels_reset() {
    let gems = |resets| {
        let mut trial = three_levels();
        trial.set("rules", "fresh_levels", resets).play(THROUGH);
        continued(&trial, Some("maps/one.tmx")).play("40 right").state.progress().count("gems")
    };
    assert_eq!([gems(0), gems(1)], [1, 2]);
}

#[test]
fn only_a_faster_whole_run_is_a_best_time_and_its_ghost_runs_again() {
    let mut first = three_levels();
    first.set("rules", "ghost", 1).play("20").play(THROUGH);
    let best_after = |lines: &str| {
        continued(&first, Some("maps/one.tmx")).play(lines).play(THROUGH).state.progress().best_time("maps/one.tmx")
    };
    assert_eq!([best_after("50"), best_after("1")], [Some(100), Some(81)]);

    let mut second = continued(&first, Some("maps/one.tmx"));
    let faint = |trial: &Trial| {
        let commands = trial.frame().scenes.remove(0).commands;
        commands.iter().find_map(|command| match command {
            Command::Sprite(sprite) if sprite.tint.0[3] == 110 => {
                Some((sprite.quad.corner.x + sprite.quad.across.x / 2) / PIXEL)
            }
            _ => None,
        })
    };
    let lived = three_levels().play("20, 40 right").feet(0).0;
    assert!(faint(second.play("60")).is_some_and(|x| x.abs_diff(lived) <= 2), "{:?} {lived}", faint(&second));
    assert_eq!(faint(second.play("60")), None, "it has left");
}
