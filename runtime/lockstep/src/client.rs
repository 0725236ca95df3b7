//! A player's side of a match. It trusts nothing that the server sends.

use crate::pace::Pace;
use crate::prediction::Prediction;
use crate::server::SILENCE_LIMIT;
use crate::wire::{self, LARGEST_OFFER, LONGEST_REPLY, LocalButtons, QUIET_TICKS, Reply, Request, Wire, printable};
use crate::{Ending, Terms, Ticket};
use std::collections::VecDeque;
use std::time::Duration;
use talus_sim::{Buttons, Inputs, MAX_PLAYERS, Pacer, State};

/// Further behind than this, a snapshot is quicker than double speed.
const MOST_BACKLOG: usize = 180;
const PING_EVERY: Duration = Duration::from_millis(250);
const SNAPSHOT_EVERY: Duration = Duration::from_secs(1);
const LONGEST_GREETING: usize = 4096;
const MOST_OUTPUT: usize = 64 << 10;
const LAST_TICK: u32 = 1 << 30;

/// A confirmed tick whose hash was not the server's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Desync {
    pub tick: u32,
    pub own_state: Vec<u8>,
    /// `None` if the server no longer had it.
    pub server_state: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub round_trip: Duration,
    pub confirmed_tick: u32,
    pub predicted_tick: u32,
    /// Ticks that have come and are not yet played.
    pub backlog: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Connected,
    Fetching {
        pack: u64,
        length: usize,
    },
    Joining {
        since: Duration,
    },
    /// The ticks that come are of no use until there is a snapshot.
    Lacking {
        has_asked: bool,
    },
    Playing,
}

pub struct Client {
    /// Whether it takes the host's pack if that differs from its own, in place of joining.
    pub may_fetch: bool,
    fetched: Vec<u8>,
    terms: Terms,
    wire: Wire,
    stage: Stage,
    ending: Option<Ending>,
    player_count: usize,
    players: Vec<u8>,
    ticket: Option<Ticket>,
    prediction: Option<Prediction>,
    backlog: VecDeque<(Inputs, [u8; 4])>,
    newest_inputs: Inputs,
    last_sent_tick: u32,
    last_sent_buttons: LocalButtons,
    pacer: Pacer,
    pace: Pace,
    heard_at: Duration,
    next_ping: Duration,
    next_snapshot: Duration,
    desync: Option<Desync>,
}

impl Client {
    /// For a new connection with one or two players. A `ticket` from an earlier one gets its characters back.
    pub fn new(terms: Terms, player_count: usize, ticket: Option<Ticket>, now: Duration) -> Self {
        Self {
            may_fetch: false,
            fetched: Vec::new(),
            terms,
            wire: Wire::default(),
            stage: Stage::Connected,
            ending: None,
            player_count,
            players: Vec::new(),
            ticket,
            prediction: None,
            backlog: VecDeque::new(),
            newest_inputs: Inputs::default(),
            last_sent_tick: 0,
            last_sent_buttons: LocalButtons::default(),
            pacer: Pacer::default(),
            pace: Pace::default(),
            heard_at: now,
            next_ping: now,
            next_snapshot: now,
            desync: None,
        }
    }

    /// The bytes to write; take from the front what was written.
    pub fn output(&mut self) -> &mut VecDeque<u8> {
        &mut self.wire.outgoing
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn ticket(&self) -> Option<Ticket> {
        self.ticket
    }

    /// The ids of the players at this end.
    pub fn players(&self) -> &[u8] {
        &self.players
    }

    /// What to draw, and how far `now` is toward the next tick.
    pub fn predicted(&self, now: Duration) -> Option<(&dyn State, i32)> {
        self.prediction.as_ref().map(|prediction| (&*prediction.predicted, self.pacer.blend(now)))
    }

    /// The last tick that the server has settled, with its number.
    pub fn confirmed(&self) -> Option<(u32, &dyn State)> {
        self.prediction.as_ref().map(|prediction| (prediction.confirmed_tick, &*prediction.confirmed))
    }

    pub fn status(&self) -> Status {
        let (confirmed_tick, predicted_tick) =
            self.prediction.as_ref().map_or((0, 0), |run| (run.confirmed_tick, run.predicted_tick()));
        Status { round_trip: self.pace.round_trip(1), confirmed_tick, predicted_tick, backlog: self.backlog.len() }
    }

    /// A desync that has been repaired.
    pub fn take_desync(&mut self) -> Option<Desync> {
        self.desync.take_if(|_| self.stage == Stage::Playing)
    }

    /// How much of the host's pack has come, in percent, while it is being fetched.
    pub fn fetched_percent(&self) -> Option<usize> {
        let Stage::Fetching { length, .. } = self.stage else { return None };
        Some(self.fetched.len() * 100 / length.max(1))
    }

    /// The host's pack, after the checksum that the host knows it by, once all of it has come.
    pub fn fetched_pack(&self) -> Option<(u64, &[u8])> {
        let Stage::Fetching { pack, length } = self.stage else { return None };
        (self.fetched.len() == length).then_some((pack, &self.fetched))
    }

    pub fn leave(&mut self) {
        self.wire.send(&Request::Leave);
        self.ending.get_or_insert(Ending::Left);
    }

    /// The connection has closed, or must be.
    pub fn end(&mut self, ending: Ending) {
        self.ending.get_or_insert(ending);
    }

    pub fn receive(&mut self, bytes: &[u8], now: Duration) {
        if self.ending.is_none() {
            self.wire.receive(bytes);
            self.ending = self.handle_replies(now).err();
        }
    }

    fn handle_replies(&mut self, now: Duration) -> Result<(), Ending> {
        while let Some(reply) =
            self.wire.next(if self.stage == Stage::Connected { LONGEST_GREETING } else { LONGEST_REPLY })?
        {
            self.heard_at = now;
            match (self.stage, reply) {
                (Stage::Connected, Reply::Greeting { pack, title, offered }) => {
                    self.take_greeting(pack, &title, offered, now)?
                }
                (Stage::Fetching { length, .. }, Reply::Pack { bytes })
                    if self.fetched.len() + bytes.len() <= length =>
                {
                    self.fetched.extend(bytes);
                }
                (_, Reply::Ended(Ending::OtherBuild { .. } | Ending::OtherPack { .. })) => return Err(Ending::Garbled),
                (_, Reply::Ended(ending)) => return Err(ending),
                (Stage::Joining { since }, Reply::Welcome { players, ticket })
                    if players.len() == self.player_count
                        && players.iter().all(|id| usize::from(*id) < MAX_PLAYERS) =>
                {
                    self.pace.measured(now.saturating_sub(since));
                    self.players = players;
                    self.ticket = Some(ticket);
                    self.stage = Stage::Lacking { has_asked: true };
                }
                (Stage::Connected | Stage::Fetching { .. } | Stage::Joining { .. }, _)
                | (_, Reply::Greeting { .. } | Reply::Welcome { .. } | Reply::Pack { .. }) => {
                    return Err(Ending::Garbled);
                }
                (_, Reply::Snapshot { tick, inputs, state }) => self.start_from(tick, *inputs, &state)?,
                (Stage::Playing, Reply::Tick { changes, check }) => {
                    for (id, buttons) in changes {
                        *self.newest_inputs.0.get_mut(usize::from(id)).ok_or(Ending::Garbled)? = buttons;
                    }
                    self.backlog.push_back((self.newest_inputs, check));
                    if self.backlog.len() > MOST_BACKLOG {
                        self.stage = Stage::Lacking { has_asked: false };
                    }
                }
                (_, Reply::Tick { .. }) => {}
                (_, Reply::Pong { millis }) => {
                    self.pace.measured(
                        Duration::from_millis((now.as_millis() as u32).wrapping_sub(millis).into()).min(SILENCE_LIMIT),
                    );
                }
                (_, Reply::PastState { state }) => {
                    if let Some(desync) = &mut self.desync {
                        desync.server_state = Some(state.clone());
                    }
                }
            }
        }
        Ok(())
    }

    fn take_greeting(&mut self, pack: u64, title: &str, offered: Option<u32>, now: Duration) -> Result<(), Ending> {
        let offered = offered.map(|length| length as usize).filter(|length| self.may_fetch && *length <= LARGEST_OFFER);
        if pack == self.terms.pack {
            self.wire.send(&Request::Join { players: self.player_count as u8, ticket: self.ticket });
            self.stage = Stage::Joining { since: now };
        } else if let Some(length) = offered {
            self.wire.send(&Request::Fetch { ticket: self.ticket });
            self.stage = Stage::Fetching { pack, length };
        } else {
            let named = |title: &str, pack: u64| format!("{} {:08x}", printable(title), pack >> 32);
            let ours = named(&self.terms.content.settings.title, self.terms.pack);
            return Err(Ending::OtherPack { ours, theirs: named(title, pack) });
        }
        Ok(())
    }

    fn start_from(&mut self, tick: u32, inputs: Inputs, state: &[u8]) -> Result<(), Ending> {
        let state = self
            .terms
            .game
            .restore(&self.terms.content, state)
            .ok()
            .filter(|_| tick < LAST_TICK)
            .ok_or(Ending::Garbled)?;
        let prediction = self.prediction.insert(Prediction::new(state, tick, inputs));
        for _ in 0..self.pace.wanted_lead() {
            let held = std::array::from_fn(|player| {
                self.players.get(player).and_then(|id| inputs.0[usize::from(*id)]).unwrap_or(Buttons::NONE)
            });
            prediction.predict(&self.terms.content, &self.players, held);
        }
        self.backlog.clear();
        self.newest_inputs = inputs;
        self.stage = Stage::Playing;
        Ok(())
    }

    /// Runs the ticks that are due. `buttons` is called once for each new tick, and never for one that a rollback runs
    /// again; `confirmed` is called after each tick that the server has settled.
    pub fn update(
        &mut self,
        now: Duration,
        buttons: impl FnMut() -> LocalButtons,
        confirmed: impl FnMut(u32, &dyn State),
    ) {
        if now > self.heard_at + SILENCE_LIMIT || self.wire.outgoing.len() > MOST_OUTPUT {
            self.ending.get_or_insert(Ending::TimedOut);
        }
        if self.ending.is_some() || self.players.is_empty() {
            return;
        }
        self.play(now, buttons, confirmed);
        // A ping that is due waits a while for a packet that it can share.
        let patience = if self.wire.outgoing.is_empty() { PING_EVERY } else { Duration::ZERO };
        if now >= self.next_ping + patience {
            self.wire.send(&Request::Ping { millis: now.as_millis() as u32 });
            self.next_ping = now + PING_EVERY;
        }
    }

    fn play(
        &mut self,
        now: Duration,
        mut buttons: impl FnMut() -> LocalButtons,
        mut confirmed: impl FnMut(u32, &dyn State),
    ) {
        if self.stage == (Stage::Lacking { has_asked: false }) && now >= self.next_snapshot {
            self.wire.send(&Request::Snapshot { differing_tick: self.desync.as_ref().map(|desync| desync.tick) });
            self.stage = Stage::Lacking { has_asked: true };
            self.next_snapshot = now + SNAPSHOT_EVERY;
        }
        let steps = self.pacer.due(now);
        let Some(prediction) = self.prediction.as_mut().filter(|_| self.stage == Stage::Playing) else { return };
        let content = &self.terms.content;

        let first_tick = prediction.predicted_tick().max(self.last_sent_tick) + 1;
        let mut fresh = Vec::new();
        for later_steps in (0..steps).rev() {
            // A slow frame takes several steps at once; the earlier ones stand for moments when less had come.
            let lead = i64::from(prediction.predicted_tick() - prediction.confirmed_tick + later_steps)
                - self.backlog.len() as i64;
            for _ in 0..self.pace.ticks(lead) {
                let held = buttons();
                prediction.predict(content, &self.players, held);
                if prediction.predicted_tick() >= first_tick {
                    fresh.push(held);
                }
            }
        }
        let has_changed = fresh.iter().any(|held| *held != self.last_sent_buttons);
        if let Some(last) = fresh.last()
            && (has_changed || prediction.predicted_tick() >= self.last_sent_tick + QUIET_TICKS)
        {
            self.last_sent_tick = prediction.predicted_tick();
            self.last_sent_buttons = *last;
            self.wire.send(&Request::Input { first_tick, buttons: fresh });
        }

        while prediction.confirmed_tick < prediction.predicted_tick()
            && let Some((inputs, check)) = self.backlog.pop_front()
        {
            prediction.confirm(content, inputs);
            if wire::check_of(prediction.confirmed.hash()) != check {
                self.desync = Some(Desync {
                    tick: prediction.confirmed_tick,
                    own_state: prediction.confirmed.to_bytes(),
                    server_state: None,
                });
                self.stage = Stage::Lacking { has_asked: false };
                return;
            }
            confirmed(prediction.confirmed_tick, &*prediction.confirmed);
        }
        prediction.correct(content, &self.players);
    }
}
