//! Two players who look a moment ahead, and do what lands most shots and leaves them most energy.

use std::collections::BTreeSet;
use talus_sim::{Buttons, Content, Inputs, State, View};

const LOOK_AHEAD: usize = 50;
const TICKS_A_PLAN: usize = 14;
/// More than a shot costs, and less than one at the partner gains.
const WORTH_OF_A_HIT: i32 = 9;

/// What is held on the first tick, and then on the others.
type Plan = [Buttons; 2];

fn plans() -> Vec<Plan> {
    let (none, jump, shoot) = (Buttons::NONE, Buttons::JUMP, talus_game::SHOOT);
    let toward = |side: Buttons| [[side; 2], [side | shoot, none], [side | jump; 2]];
    [[none; 2], [Buttons::UP | shoot, none], [jump; 2]]
        .into_iter()
        .chain(toward(Buttons::LEFT))
        .chain(toward(Buttons::RIGHT))
        .collect()
}

fn inputs(plans: [Plan; 2], tick: usize) -> Inputs {
    Inputs::of(&plans.map(|plan| if tick < TICKS_A_PLAN { plan[tick.min(1)] } else { Buttons::NONE }))
}

/// The next ticks. The players keep near the column `middle`.
pub(crate) fn next_moves(from: &dyn State, content: &Content, middle: i32) -> Vec<Inputs> {
    let view = View { local_players: &[0, 1], ..View::default() };
    let hits_in = |state: &dyn State| {
        state.audio(content, &view).cues.into_iter().filter(|cue| cue.sound == "hit").map(|cue| cue.tick)
    };
    let worth = |plans: &[Plan; 2]| {
        let (mut state, mut hits) = (from.fork(), BTreeSet::from_iter(hits_in(from)));
        for tick in 0..LOOK_AHEAD {
            state.update(content, &inputs(*plans, tick));
            hits.extend((tick % 10 == 9).then(|| hits_in(&*state)).into_iter().flatten());
        }
        let own = |player: &talus_sim::PlayerReport| {
            100 * player.meters[0]
                - 3000 * i32::from(player.meters[0] == 0)
                - 100_000 * player.deaths as i32
                - (player.body.position.x - middle).abs()
        };
        100 * (WORTH_OF_A_HIT * hits.len() as i32 + 1000 * state.progress().count("bosses") as i32)
            + state.players().iter().map(own).sum::<i32>()
    };
    let pairs = plans().into_iter().flat_map(|first| plans().into_iter().map(move |second| [first, second]));
    let best = pairs.min_by_key(|plans| -worth(plans)).unwrap_or_default();
    (0..TICKS_A_PLAN).map(|tick| inputs(best, tick)).collect()
}
