//! Snapshots of a room with everything in it.

use crate::*;

fn crowded() -> Trial {
    let mut trial = Trial::over_floor(&["   o  B        /##\\   H  ^"]);
    for ability in Platformer.catalogue().abilities {
        trial.set("abilities", ability, 1);
    }
    trial.set("rules", "ghost", 1).set("rules", "lives", 2).set("movement", "dash_aims", 1).set(
        "movement",
        "platform_momentum",
        1,
    );
    let classes =
        Platformer.catalogue().classes.into_iter().filter(|class| !["goal", "level_exit"].contains(&class.name));
    for (x, class) in (100..).step_by(28).zip(classes) {
        trial.put_in(0, class.name, (x, FLOOR - 40), "");
    }
    for (x, behaviour) in [(250, "hop"), (300, "fly"), (350, "shoot")] {
        trial.put("enemy", x, &format!("behaviour={behaviour}")).put_in(0, "crate", (x - 150, 90), "").put_in(
            0,
            "ball",
            (x + 230, 90),
            "",
        );
    }
    trial
}

fn random_inputs(random: &mut fastrand::Rng) -> impl Iterator<Item = Inputs> {
    let stretch = || {
        std::iter::repeat_n(
            Inputs::of(&[0, 1].map(|_| Buttons(u16::from(random.u8(..) & random.u8(..) & 126 | random.u8(..4))))),
            random.usize(1..40),
        )
    };
    std::iter::repeat_with(stretch).flatten()
}

#[test]
fn a_run_that_is_restored_on_every_tick_equals_one_that_is_not() {
    for seed in 0..4 {
        let Trial { content, mut state, .. } = crowded();
        let mut restored = crowded().state;
        for (tick, inputs) in random_inputs(&mut fastrand::Rng::with_seed(seed)).take(900).enumerate() {
            restored = Platformer.restore(&content, &restored.to_bytes()).unwrap();
            for state in [&mut state, &mut restored] {
                state.update(&content, &inputs);
            }
            assert_eq!(state.hash(), restored.hash(), "seed {seed}, tick {tick}");
        }
    }
}

#[test]
fn a_damaged_snapshot_is_refused_or_plays_on_without_a_panic() {
    let mut trial = crowded();
    let mut random = fastrand::Rng::with_seed(5);
    let bytes = trial.play("130 right shoot | right jump").state.to_bytes();
    let mut accepted = 0;
    for _ in 0..1500 {
        let mut damaged = bytes.clone();
        let place = random.usize(..bytes.len());
        let long = [0xff - random.u8(..2), 0xff, 0xff, random.u8(128..), random.u8(..16)];
        damaged.splice(
            place..=place,
            if random.bool() { long[random.usize(..5)..].to_vec() } else { vec![random.u8(..)] },
        );
        let Ok(mut state) = Platformer.restore(&trial.content, &damaged) else { continue };
        for inputs in random_inputs(&mut random).take(3) {
            state.update(&trial.content, &inputs);
        }
        let view = View { local_players: &[0, 1], blend: 100, shows_map: random.u8(..20) == 0, ..View::default() };
        drop((state.draw(&trial.content, &view), state.audio(&trial.content, &view)));
        accepted += 1;
    }
    assert!(accepted > 300, "{accepted}");
}
