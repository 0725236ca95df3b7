//! A tick that gains nothing for good, and moves no rigid body, needs no memory.

use crate::*;
use talus_game::SHOOT;

#[test]
fn running_jumping_and_shooting_among_enemies_platforms_and_sleeping_crates_allocates_nothing() {
    // The wall keeps shots from the crate.
    let wall = format!("{:>32}", "#");
    let mut rows = [wall.as_str(); 10];
    let lowest = format!("{:31}#", "      /\\  H");
    rows[9] = &lowest;
    let mut trial = Trial::over_floor(&rows);
    trial.put("platform", 500, "").put("enemy", 700, "health=100000").put("enemy", 800, "behaviour=fly health=100000");
    trial.put("gate", 900, "signal=never").put("crate", 1100, "").put("spring", 420, "").set("rules", "shot_cost", 0);
    trial.set("rules", "start_energy", 1000).set("rules", "most_energy", 1000);
    let play = |trial: &mut Trial| {
        for tick in 0..1200 {
            let mut buttons = if tick % 400 < 250 { Buttons::RIGHT } else { Buttons::LEFT };
            buttons |= if tick % 70 < 20 { Buttons::JUMP | SHOOT } else { Buttons::NONE };
            trial.state.update(&trial.content, &Inputs::of(&[buttons]));
        }
    };
    // The lists of shots and events grow to the size that they need.
    play(&mut trial);
    let counted = allocation_counter::measure(|| play(&mut trial));
    assert_eq!(counted.count_total, 0);
    assert!(trial.energy()[0] < 1000, "the enemies were met");
}
