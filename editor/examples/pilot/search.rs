//! Finds buttons that take one player to a place, by trying them in the real game.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashMap, VecDeque};
use talus_game::{ACTION, Moves, RUN, Rules, SHOOT};
use talus_sim::{Buttons, CellPos, Content, Inputs, PIXEL, Plane, PlayerReport, Point, Rect, Solids, State};

const TICKS_A_MOVE: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrival {
    Stopping,
    Passing,
    /// With the count of levels that had been finished before.
    Leaving(u32),
}

pub(crate) struct Trip<'a> {
    pub(crate) content: &'a Content,
    pub(crate) player: usize,
    pub(crate) level: usize,
    /// The player must stand with their feet in it, or else leave the level by an exit there.
    pub(crate) goal: Rect,
    pub(crate) arrival: Arrival,
    /// The moves from so many states are tried.
    pub(crate) patience: usize,
}

fn moves(content: &Content, items: &BTreeSet<String>) -> Vec<Buttons> {
    let rules = Rules::read(&content.settings);
    let has = |ability: &str| items.contains(ability) || rules.get("abilities", ability) == Some(1);
    let (up, down) = (Buttons::UP, Buttons::DOWN);
    let mut with = vec![Buttons::NONE, Buttons::JUMP];
    let mut upright = vec![up, down, down | Buttons::JUMP];
    if has("dash") {
        with.push(ACTION);
        with.extend((Moves::read(&content.settings).dash_aims == 1).then_some(ACTION | up));
    }
    if has("run") {
        with.extend([RUN, RUN | Buttons::JUMP]);
    }
    if rules.shooting == 1 {
        with.push(SHOOT);
        upright.extend([up | SHOOT, down | SHOOT]);
    }
    let sideways = [Buttons::NONE, Buttons::LEFT, Buttons::RIGHT];
    sideways.into_iter().flat_map(|side| with.iter().map(move |button| side | *button)).chain(upright).collect()
}

impl Trip<'_> {
    fn cell_of(&self, level: usize, at: Point) -> CellPos {
        self.content.levels[0].cell.cell_at(self.content.levels[level].corner + at)
    }

    /// The steps to the goal from each cell of the world, for something that flies and breaks blocks.
    fn distances(&self) -> HashMap<CellPos, i32> {
        let cell = self.content.levels[0].cell;
        let is_open = |place: CellPos| {
            self.content.levels.iter().filter(|level| level.course == self.content.levels[self.level].course).any(
                |level| {
                    let at = cell.corner_of(place) + Point::new(cell.width / 2, cell.height / 4) - level.corner;
                    let mut roles = level
                        .roles
                        .iter()
                        .filter_map(|layer| layer.roles.get(layer.cells.get(level.cell.cell_at(at)).tile()));
                    let is_free = |plane| !level.terrain(plane, &[]).is_solid(at, Solids::Hard);
                    level.bounds.contains(at)
                        && (is_free(Plane::A)
                            || is_free(Plane::B)
                            || roles.any(|role| matches!(*role, talus_game::BREAKABLE | talus_game::TOUGH)))
                },
            )
        };
        let first = self.cell_of(self.level, self.goal.centre() - Point::new(0, cell.height / 2));
        let (mut distances, mut queue) = (HashMap::from([(first, 0)]), VecDeque::from([first]));
        while let Some(place) = queue.pop_front() {
            for next in [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| place.moved(x, y)) {
                if !distances.contains_key(&next) && is_open(next) {
                    distances.insert(next, distances[&place] + 1);
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    fn feet(&self, player: &PlayerReport) -> Point {
        player.body.area(&self.content.settings.scaled_movement()).feet()
    }

    pub(crate) fn has_arrived(&self, state: &dyn State) -> bool {
        let player = &state.players()[self.player];
        if let Arrival::Leaving(finished) = self.arrival {
            return state.progress().count("levels") > finished;
        }
        let has_stopped = self.arrival == Arrival::Passing || player.body.ground_speed.abs() < PIXEL / 2;
        player.level == self.level && self.goal.contains(self.feet(player)) && player.body.grounded && has_stopped
    }

    /// The other players stand still. Ways on which anyone falls or goes down are not taken. If there is no way, the
    /// error is the level and the feet of the nearest try.
    pub(crate) fn find(&self, from: &dyn State) -> Result<Vec<Inputs>, (usize, Point)> {
        let (distances, moves, before) =
            (self.distances(), moves(self.content, &from.progress().items), from.players());
        // The search measures as at a scale of 1.
        let unscaled = |length: i32| length * PIXEL / self.content.settings.scale;
        // A heart is worth as much as this much energy.
        let worth = if Rules::read(&self.content.settings).hearts > 0 { 40 } else { 1 };
        let inputs = |held: Buttons| {
            Inputs::of(&Vec::from_iter(
                (0..before.len()).map(|player| if player == self.player { held } else { Buttons::NONE }),
            ))
        };
        // Each state, with the one that it came from, the move that led to it, and the count of moves so far.
        let mut tried = vec![(Some(from.fork()), 0, Buttons::NONE, 0)];
        let (mut queue, mut visits) = (BinaryHeap::from([(Reverse(0), 0)]), HashMap::new());
        let mut nearest = (i32::MAX, before[self.player].level, self.feet(&before[self.player]));
        for _ in 0..self.patience {
            let Some((_, index)) = queue.pop() else { break };
            let (Some(state), depth) = (tried[index].0.take(), tried[index].3) else { continue };
            if self.has_arrived(&*state) {
                let back =
                    std::iter::successors(Some(index), |index| Some(tried[*index].1)).take_while(|index| *index > 0);
                let path: Vec<_> = back.flat_map(|index| [inputs(tried[index].2); TICKS_A_MOVE]).collect();
                return Ok(path.into_iter().rev().collect());
            }
            let mut outcomes = Vec::new();
            for held in &moves {
                let mut next = state.fork();
                (0..TICKS_A_MOVE).for_each(|_| next.update(self.content, &inputs(*held)));
                let (players, progress) = (next.players(), next.progress());
                let (player, body) = (&players[self.player], &players[self.player].body);
                let is_lost = players
                    .iter()
                    .zip(&before)
                    .any(|(now, then)| now.deaths > then.deaths || (now.meters[0] == 0 && then.meters[0] > 0));
                let outcome =
                    (body.position, body.velocity, body.faces_left, player.meters[0], held.has(Buttons::JUMP));
                if is_lost || outcomes.contains(&outcome) {
                    continue;
                }
                outcomes.push(outcome);
                // Low speeds are told apart finely, or getting under way would look like going round in circles.
                let slow = (unscaled(body.velocity.x) * 4 / PIXEL).clamp(-4, 4) * i32::from(body.grounded);
                let speed = (unscaled(body.velocity.x) / (2 * PIXEL), slow, body.velocity.y.signum(), body.grounded);
                let kind = (
                    player.level,
                    unscaled(body.position.x) / 16,
                    unscaled(body.position.y) / 16,
                    speed,
                    body.plane,
                    progress.count("blocks"),
                );
                let visited: &mut i32 = visits.entry(kind).or_default();
                *visited += 1;
                let (feet, cells) = (
                    self.feet(player),
                    distances.get(&self.cell_of(player.level, body.position)).copied().unwrap_or(500),
                );
                let distance =
                    if cells <= 1 { unscaled((feet.x - self.goal.centre().x).abs()) } else { 32 * cells + 16 };
                nearest = if distance < nearest.0 { (distance, player.level, feet) } else { nearest };
                let spent: i32 =
                    players.iter().zip(&before).map(|(now, then)| (then.meters[0] - now.meters[0]).max(0)).sum();
                let cost = if self.has_arrived(&*next) { 0 } else { distance + 60 * (*visited - 1) }
                    + 2 * depth
                    + 6 * worth * spent;
                queue.push((Reverse(cost), tried.len()));
                tried.push((Some(next), index, *held, depth + 1));
            }
        }
        Err((nearest.1, nearest.2))
    }
}
