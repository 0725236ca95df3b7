//! A server and its clients, joined by fake links and driven by a virtual clock.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;
use talus_game::Platformer;
use talus_lockstep::{Client, PeerId, QUIET_TICKS, Server, Terms, Ticket};
use talus_sim::*;

pub(crate) const STEP: Duration = Duration::from_millis(2);

pub(crate) fn terms() -> Terms {
    let cell = Size::new(32, 32);
    let collider = Collider::new(Arc::new(Shape::from_fn(cell, |_| true)));
    let cells = CellRect::new(0, 14, 64, 2).positions().map(|place| (place, Gid(1))).collect();
    let floor = SolidLayer {
        cells,
        colliders: Arc::new([(1, collider)].into_iter().collect()),
        offset: Point::ZERO,
        plane: None,
    };
    let level = Level {
        cell,
        bounds: Rect::new(0, 0, 2048, 512),
        solids: vec![floor],
        spawn: Point::new(1024, 448),
        ..Level::default()
    };
    let content = Arc::new(Content {
        settings: Settings::new("Trial".into(), PIXEL),
        levels: vec![level],
        media: Arc::default(),
    });
    Terms {
        game: Arc::new(Platformer),
        content,
        build: "build-1".into(),
        pack: 1 << 32,
        password: String::new(),
        offer: None,
    }
}

/// Bytes in order, each with the time that it arrives.
#[derive(Default)]
pub(crate) struct Pipe {
    on_the_way: VecDeque<(Duration, u8)>,
    pub(crate) carried: Vec<u8>,
    pub(crate) packets: u32,
}

impl Pipe {
    fn pass(&mut self, sent: Option<&mut VecDeque<u8>>, arrival: Duration, now: Duration) -> Vec<u8> {
        self.packets += u32::from(sent.as_ref().is_some_and(|sent| !sent.is_empty()));
        self.on_the_way.extend(sent.into_iter().flat_map(|sent| sent.drain(..)).map(|byte| (arrival, byte)));
        let arrived: Vec<_> =
            std::iter::from_fn(|| self.on_the_way.pop_front_if(|(due, _)| *due <= now)).map(|(_, byte)| byte).collect();
        self.carried.extend(&arrived);
        arrived
    }
}

pub(crate) struct Player {
    pub(crate) client: Client,
    pub(crate) peer: PeerId,
    pub(crate) delay: Duration,
    pub(crate) jitter: Duration,
    /// Its program does not run.
    pub(crate) is_frozen: bool,
    /// Its link carries nothing.
    pub(crate) is_stalled: bool,
    /// `None` presses at random.
    pub(crate) held: Option<Buttons>,
    /// How often its buttons were asked for.
    pub(crate) asked: u32,
    pub(crate) confirmed: BTreeMap<u32, u64>,
    pub(crate) up: Pipe,
    pub(crate) down: Pipe,
    random_buttons: [Buttons; 2],
}

pub(crate) struct Match {
    pub(crate) now: Duration,
    pub(crate) server: Server,
    pub(crate) players: Vec<Player>,
    /// The server's hash and players after each tick.
    pub(crate) ticks: BTreeMap<u32, (u64, Vec<PlayerReport>)>,
    pub(crate) random: fastrand::Rng,
    /// Bytes are handed over in pieces of at most this many.
    pub(crate) piece: usize,
    /// One press in this many ticks, on average.
    pub(crate) calm: u32,
}

impl Match {
    pub(crate) fn new(terms: Terms, seed: u64) -> Self {
        let server = Server::new(terms, Start::default());
        Self {
            now: Duration::ZERO,
            server,
            players: Vec::new(),
            ticks: BTreeMap::new(),
            random: fastrand::Rng::with_seed(seed),
            piece: 4096,
            calm: 10,
        }
    }

    pub(crate) fn join_with(&mut self, terms: Terms, count: usize, ticket: Option<Ticket>, delay_millis: u64) -> usize {
        let client = Client::new(terms, count, ticket, self.now);
        let peer = self.server.accept(self.now);
        self.players.push(Player {
            client,
            peer,
            delay: Duration::from_millis(delay_millis),
            jitter: Duration::ZERO,
            is_frozen: false,
            is_stalled: false,
            held: None,
            asked: 0,
            confirmed: BTreeMap::new(),
            up: Pipe::default(),
            down: Pipe::default(),
            random_buttons: [Buttons::NONE; 2],
        });
        self.players.len() - 1
    }

    pub(crate) fn join(&mut self, delay_millis: u64) -> usize {
        self.join_with(terms(), 1, None, delay_millis)
    }

    pub(crate) fn step(&mut self) {
        self.now += STEP;
        let now = self.now;
        let random = &mut self.random;
        for player in self.players.iter_mut().filter(|player| !player.is_frozen) {
            let arrival = now + player.delay + player.jitter.mul_f64(random.f64());
            if !player.is_stalled {
                for bytes in player.down.pass(self.server.output(player.peer), arrival, now).chunks(self.piece) {
                    player.client.receive(bytes, now);
                }
            }
            let buttons = || {
                player.asked += 1;
                player.random_buttons = player
                    .random_buttons
                    .map(|old| if random.u32(..self.calm) == 0 { Buttons(random.u8(..128).into()) } else { old });
                player.held.map_or(player.random_buttons, |held| [held; 2])
            };
            player.client.update(now, buttons, |tick, state| _ = player.confirmed.insert(tick, state.hash()));
            if !player.is_stalled {
                for bytes in player.up.pass(Some(player.client.output()), arrival, now).chunks(self.piece) {
                    self.server.receive(player.peer, bytes, now);
                }
            }
        }
        self.server.update(now, |tick, state| _ = self.ticks.insert(tick, (state.hash(), state.players())));
    }

    pub(crate) fn run(&mut self, millis: u64) {
        for _ in 0..u128::from(millis) / STEP.as_millis() {
            self.step();
        }
    }

    pub(crate) fn tick(&self) -> u32 {
        self.ticks.len() as u32
    }

    pub(crate) fn present(&self) -> &[PlayerReport] {
        &self.ticks[&self.tick()].1
    }

    /// The first body of a player, as their own screen shows it.
    pub(crate) fn shown(&self, index: usize) -> Body {
        let client = &self.players[index].client;
        client
            .predicted(self.now)
            .unwrap()
            .0
            .players()
            .into_iter()
            .find(|player| player.id == client.players()[0])
            .unwrap()
            .body
    }

    pub(crate) fn assert_all_agree(&mut self) {
        for (index, player) in self.players.iter_mut().enumerate() {
            assert_eq!(player.client.take_desync(), None);
            assert!(
                player.confirmed.iter().all(|(tick, hash)| self.ticks[tick].0 == *hash),
                "player {index} disagrees with the server"
            );
        }
    }

    /// Within the ticks that are on their way to it, or wait for company.
    pub(crate) fn assert_caught_up(&self, index: usize) {
        let player = &self.players[index];
        let slack = ((player.delay + player.jitter).as_millis() * 60 / 1000) as u32 + 1 + QUIET_TICKS;
        assert_eq!(player.client.ending(), None);
        assert!(
            player.client.status().confirmed_tick + slack >= self.tick(),
            "{:?} at tick {}",
            player.client.status(),
            self.tick()
        );
    }
}
