//! The random moves that a try is made of. They are the moves of a player, so that runs look like play.

use fastrand::Rng;
use talus_sim::Buttons;

/// Buttons, each held for so many ticks.
pub(crate) type Move = [(u32, Buttons); 2];

/// What a hero is about to move from.
pub(crate) struct Footing {
    pub(crate) is_grounded: bool,
    /// Whether pressing Up may do something here.
    pub(crate) is_at_a_thing: bool,
    /// -1 or 1 if the way ahead seems to lie left or right.
    pub(crate) heading: i32,
    pub(crate) held: Buttons,
}

/// The habits of one try.
pub(crate) struct Style {
    /// How often it goes the way that seems right.
    obedience: f32,
    /// How often it keeps the way that it was going.
    persistence: f32,
    /// It is held all along, as Run would be.
    always: Buttons,
    /// Whether it only runs, as a loop needs.
    only_runs: bool,
    side: Buttons,
}

fn pick<const N: usize>(random: &mut Rng, options: [Buttons; N]) -> Buttons {
    options[random.usize(..N)]
}

impl Style {
    pub(crate) fn new(random: &mut Rng, extras: &[Buttons]) -> Self {
        Self {
            obedience: [0.0, 0.5, 0.85, 0.95][random.usize(..4)],
            persistence: [0.3, 0.8, 0.95][random.usize(..3)],
            always: random.choice(extras).copied().filter(|_| random.f32() < 0.35).unwrap_or_default(),
            only_runs: random.f32() < 0.1,
            side: pick(random, [Buttons::LEFT, Buttons::RIGHT]),
        }
    }

    fn choose_side(&mut self, random: &mut Rng, heading: i32, is_first: bool) {
        if self.only_runs && !is_first {
            return;
        }
        if heading != 0 && random.f32() < self.obedience {
            self.side = if heading < 0 { Buttons::LEFT } else { Buttons::RIGHT };
        } else if random.f32() > self.persistence {
            self.side = pick(random, [Buttons::LEFT, Buttons::RIGHT, Buttons::LEFT, Buttons::RIGHT, Buttons::NONE]);
        }
    }

    pub(crate) fn next_move(
        &mut self,
        random: &mut Rng,
        footing: &Footing,
        extras: &[Buttons],
        is_first: bool,
    ) -> Move {
        const NONE: Buttons = Buttons::NONE;
        const JUMP: Buttons = Buttons::JUMP;
        self.choose_side(random, footing.heading, is_first);
        let side = self.side | self.always;
        let once = |ticks, held| [(0, NONE), (ticks, held)];
        // A press needs the button to have been let go.
        let press = |ticks, held: Buttons, button: Buttons| {
            [(u32::from(footing.held.has(button)), held.without(button)), (ticks, held | button)]
        };
        if self.only_runs {
            return once(40, side);
        }
        if footing.is_at_a_thing && footing.is_grounded && random.f32() < 0.25 {
            return press(4, NONE, Buttons::UP);
        }
        let extra = random.choice(extras).copied();
        let roll = random.u32(..100);
        match (footing.is_grounded, roll, extra) {
            (true, 0..10, Some(extra)) | (false, 0..18, Some(extra)) => {
                let downward = if footing.is_grounded { self.side } else { Buttons::DOWN };
                let aim = pick(random, [self.side, self.side, self.side | Buttons::UP, Buttons::UP, downward, NONE]);
                let ticks = if random.u32(..4) == 0 { random.u32(12..50) } else { random.u32(2..14) };
                press(ticks, aim | if footing.held.has(JUMP) { JUMP } else { NONE }, extra)
            }
            (true, 0..48, _) => once(random.u32(2..28), side),
            (true, 48..70, _) => press(random.u32(18..44), side, JUMP),
            (true, 70..80, _) => press(random.u32(2..18), side, JUMP),
            (true, 80..85, _) => press(random.u32(6..30), self.always, JUMP),
            (true, 85..92, _) => once(random.u32(2..70), NONE),
            (true, 92..95, _) => once(random.u32(4..50), Buttons::UP | pick(random, [NONE, side])),
            (true, 95..98, _) => once(random.u32(4..60), Buttons::DOWN | pick(random, [NONE, side])),
            (true, ..) => [(3, Buttons::DOWN), (random.u32(2..12), Buttons::DOWN | JUMP)],
            (false, 0..45, _) => once(random.u32(3..20), side | if footing.held.has(JUMP) { JUMP } else { NONE }),
            (false, 45..58, _) => once(random.u32(3..20), side),
            (false, 58..82, _) => press(random.u32(6..32), side, JUMP),
            (false, 82..89, _) => press(random.u32(8..30), side | Buttons::UP, JUMP),
            (false, 89..94, _) => once(random.u32(6..40), Buttons::UP | pick(random, [NONE, side])),
            (false, 94..98, _) => once(random.u32(3..16), self.always),
            (false, ..) => once(random.u32(4..20), Buttons::DOWN),
        }
    }
}
