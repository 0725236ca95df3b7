//! Finds buttons that take one player to a place, by trying them in the real game.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, VecDeque};
use talus_sim::{Buttons, CellPos, Content, Inputs, PIXEL, Plane, PlayerReport, Point, Rect, Solids, State};

const TICKS_A_MOVE: usize = 6;

pub(crate) struct Trip<'a> {
    pub(crate) content: &'a Content,
    pub(crate) player: usize,
    pub(crate) level: usize,
    /// The player must stand with their feet in it.
    pub(crate) goal: Rect,
    /// Whether they must also have stopped.
    pub(crate) stops: bool,
    /// The moves from so many states are tried.
    pub(crate) patience: usize,
}

fn moves() -> Vec<Buttons> {
    let sideways = [Buttons::NONE, Buttons::LEFT, Buttons::RIGHT];
    let with = [Buttons::NONE, Buttons::JUMP, talus_game::ACTION, talus_game::SHOOT];
    let (up, down) = (Buttons::UP, Buttons::DOWN);
    let upright = [up, down, down | Buttons::JUMP, up | talus_game::SHOOT, down | talus_game::SHOOT];
    sideways.into_iter().flat_map(|side| with.map(|button| side | button)).chain(upright).collect()
}

impl Trip<'_> {
    fn cell_of(&self, level: usize, at: Point) -> CellPos {
        self.content.levels[0].cell.cell_at(self.content.levels[level].corner + at)
    }

    /// The steps to the goal from each cell of the world, for something that flies and breaks blocks.
    fn distances(&self) -> HashMap<CellPos, i32> {
        let cell = self.content.levels[0].cell;
        let is_open = |place: CellPos| {
            self.content.levels.iter().any(|level| {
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
            })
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
        let has_stopped = !self.stops || player.body.ground_speed.abs() < PIXEL / 2;
        player.level == self.level && self.goal.contains(self.feet(player)) && player.body.grounded && has_stopped
    }

    /// The other players stand still. Ways on which anyone falls or goes down are not taken. If there is no way, the
    /// error is the level and the feet of the nearest try.
    pub(crate) fn find(&self, from: &dyn State) -> Result<Vec<Inputs>, (usize, Point)> {
        let (distances, moves, before) = (self.distances(), moves(), from.players());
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
                let slow = (body.velocity.x * 4 / PIXEL).clamp(-4, 4) * i32::from(body.grounded);
                let speed = (body.velocity.x / (2 * PIXEL), slow, body.velocity.y.signum(), body.grounded);
                let kind = (
                    player.level,
                    body.position.x / 16,
                    body.position.y / 16,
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
                let distance = if cells <= 1 { (feet.x - self.goal.centre().x).abs() } else { 32 * cells + 16 };
                nearest = if distance < nearest.0 { (distance, player.level, feet) } else { nearest };
                let spent: i32 =
                    players.iter().zip(&before).map(|(now, then)| (then.meters[0] - now.meters[0]).max(0)).sum();
                let cost =
                    if self.has_arrived(&*next) { 0 } else { distance + 60 * (*visited - 1) } + 2 * depth + 6 * spent;
                queue.push((Reverse(cost), tried.len()));
                tried.push((Some(next), index, *held, depth + 1));
            }
        }
        Err((nearest.1, nearest.2))
    }
}
