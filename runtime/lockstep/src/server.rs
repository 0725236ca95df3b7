//! The side that orders the inputs. It waits for nobody, and bounds all that a stranger can make it hold.

use crate::seats::{InputQueue, Seats};
use crate::wire::{self, LONGEST_REQUEST, QUIET_TICKS, Reply, Request, Wire};
use crate::{Ending, MAX_LOCAL_PLAYERS, Terms, Ticket};
use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;
use talus_sim::{Inputs, Pacer, Start, State};

const MOST_PENDING: usize = 16;
const MOST_FETCHING: usize = 32;
const HANDSHAKE_TIME: Duration = Duration::from_secs(5);
pub(crate) const SILENCE_LIMIT: Duration = Duration::from_secs(15);
/// A client whose place in the stream is older than this gets a snapshot.
const HISTORY_TICKS: usize = 600;
const KEYFRAME_TICKS: u32 = 30;
const MOST_TICKS_EARLY: u32 = 120;
/// Nothing is added to a client's output while this many bytes wait.
const OUTPUT_BYTES: usize = 16 << 10;
/// Each message uses this much time of an allowance that the silence limit caps: 250 messages a second.
const MESSAGE_COST: Duration = Duration::from_millis(4);
const SNAPSHOT_COST: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PeerId(pub usize);

struct Member {
    ticket: Ticket,
    players: Vec<u8>,
    inputs: InputQueue,
    /// The last tick it was sent; `None` if it needs a snapshot.
    position: Option<u32>,
}

enum Stage {
    Pending,
    /// With the count of the pack's bytes that it has been sent.
    Fetching(usize),
    Playing(Member),
    Ended,
}

struct Peer {
    wire: Wire,
    stage: Stage,
    deadline: Duration,
    spent_until: Duration,
}

struct PastTick {
    inputs: Inputs,
    message: Reply,
    state: Option<Box<dyn State>>,
}

pub struct Server {
    terms: Terms,
    /// Only those who have played before may then join.
    pub is_locked: bool,
    state: Box<dyn State>,
    tick: u32,
    /// The last tick on which an input changed.
    changed_at: u32,
    /// Ends at `tick`.
    history: VecDeque<PastTick>,
    pacer: Pacer,
    seats: Seats,
    peers: BTreeMap<PeerId, Peer>,
    peers_accepted: usize,
}

impl Server {
    pub fn new(terms: Terms, start: Start) -> Self {
        let state = terms.game.start(&terms.content, &start);
        Self {
            terms,
            is_locked: false,
            state,
            tick: 0,
            changed_at: 0,
            history: VecDeque::new(),
            pacer: Pacer::default(),
            seats: Seats::default(),
            peers: BTreeMap::new(),
            peers_accepted: 0,
        }
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Begins again on other terms. It forgets every connection, and their tickets still hold.
    pub fn restart(&mut self, terms: Terms, start: Start) {
        for id in Vec::from_iter(self.peers.keys().copied()) {
            self.disconnect(id);
        }
        let seats = std::mem::take(&mut self.seats);
        *self =
            Self { seats, is_locked: self.is_locked, peers_accepted: self.peers_accepted, ..Self::new(terms, start) };
    }

    /// Each connection that plays, with the ids of its players.
    pub fn roster(&self) -> Vec<(PeerId, Vec<u8>)> {
        let playing = |(id, peer): (&PeerId, &Peer)| match &peer.stage {
            Stage::Playing(member) => Some((*id, member.players.clone())),
            _ => None,
        };
        self.peers.iter().filter_map(playing).collect()
    }

    /// It also locks the match, since that player still knows the password.
    pub fn remove(&mut self, id: PeerId) {
        let Some(Stage::Playing(Member { ticket, .. })) = self.peers.get(&id).map(|peer| &peer.stage) else { return };
        let ticket = *ticket;
        self.end(id, Ending::Removed);
        self.seats.revoke(ticket);
        self.is_locked = true;
    }

    fn check_lock(&self, ticket: Option<Ticket>) -> Result<(), Ending> {
        let is_known = ticket.is_some_and(|ticket| self.seats.knows(ticket));
        if self.is_locked && !is_known { Err(Ending::Locked) } else { Ok(()) }
    }

    pub fn accept(&mut self, now: Duration) -> PeerId {
        // The oldest goes, so that idle connections cannot keep a player out.
        let pending: Vec<_> =
            self.peers.iter().filter(|(_, peer)| matches!(peer.stage, Stage::Pending)).map(|(id, _)| *id).collect();
        if pending.len() >= MOST_PENDING {
            self.end(pending[0], Ending::TimedOut);
        }
        let mut wire = Wire::default();
        let id = PeerId(self.peers_accepted);
        let Terms { pack, content, offer, .. } = &self.terms;
        let offered = offer.as_ref().map(|bytes| bytes.len() as u32);
        wire.send(&Reply::Greeting { pack: *pack, title: content.settings.title.clone(), offered });
        self.peers_accepted += 1;
        self.peers.insert(
            id,
            Peer { wire, stage: Stage::Pending, deadline: now + HANDSHAKE_TIME, spent_until: Duration::ZERO },
        );
        id
    }

    pub fn receive(&mut self, id: PeerId, bytes: &[u8], now: Duration) {
        let Some(peer) = self.peers.get_mut(&id).filter(|peer| !matches!(peer.stage, Stage::Ended)) else { return };
        peer.wire.receive(bytes);
        if let Err(ending) = self.handle_requests(id, now) {
            self.end(id, ending);
        }
    }

    fn handle_requests(&mut self, id: PeerId, now: Duration) -> Result<(), Ending> {
        while let Some(peer) = self.peers.get_mut(&id)
            && let Some(request) = peer.wire.next(LONGEST_REQUEST)?
        {
            let cost = if matches!(request, Request::Snapshot { .. }) { SNAPSHOT_COST } else { MESSAGE_COST };
            peer.spent_until = peer.spent_until.max(now) + cost;
            if peer.spent_until > now + SILENCE_LIMIT {
                return Err(Ending::Garbled);
            }
            peer.deadline = now + SILENCE_LIMIT;
            let has_room = peer.wire.outgoing.len() < OUTPUT_BYTES;
            match (&mut peer.stage, request) {
                (Stage::Pending, Request::Join { players, ticket }) => self.admit(id, players.into(), ticket)?,
                (Stage::Pending, Request::Fetch { ticket }) if self.terms.offer.is_some() => {
                    peer.stage = Stage::Fetching(0);
                    self.check_lock(ticket)?;
                    if self.peers.values().filter(|peer| matches!(peer.stage, Stage::Fetching(_))).count()
                        > MOST_FETCHING
                    {
                        return Err(Ending::Full);
                    }
                }
                (Stage::Playing(member), Request::Input { first_tick, buttons }) => {
                    let end = first_tick.saturating_add(buttons.len() as u32);
                    if first_tick <= member.inputs.newest.0 || end > self.tick + MOST_TICKS_EARLY {
                        return Err(Ending::Garbled);
                    }
                    for (tick, buttons) in (first_tick..end).zip(buttons) {
                        member.inputs.push(tick, buttons, self.tick);
                    }
                }
                (Stage::Playing(_), Request::Ping { millis }) if has_room => peer.wire.send(&Reply::Pong { millis }),
                (Stage::Playing(_), Request::Ping { .. }) => {}
                (Stage::Playing(member), Request::Snapshot { differing_tick }) => {
                    member.position = None;
                    let past = differing_tick
                        .filter(|_| has_room)
                        .and_then(|tick| state_after(tick, self.tick, &self.history, &self.terms));
                    if let Some(state) = past {
                        peer.wire.send(&Reply::PastState { state: state.to_bytes() });
                    }
                }
                (_, Request::Leave) => return Err(Ending::Left),
                _ => return Err(Ending::Garbled),
            }
        }
        Ok(())
    }

    fn admit(&mut self, id: PeerId, count: usize, old: Option<Ticket>) -> Result<(), Ending> {
        if !(1..=MAX_LOCAL_PLAYERS).contains(&count) {
            return Err(Ending::Garbled);
        }
        self.check_lock(old)?;
        // A lost connection may still look alive from here.
        let holder = self
            .peers
            .iter()
            .find(|(_, peer)| matches!(&peer.stage, Stage::Playing(member) if Some(member.ticket) == old));
        if let Some((&holder, _)) = holder {
            self.end(holder, Ending::Replaced);
        }
        let ticket = Ticket(wire::random_bytes());
        let players = self.seats.take(count, old, ticket).ok_or(Ending::Full)?;
        let peer = self.peers.get_mut(&id).ok_or(Ending::Lost)?;
        peer.wire.send(&Reply::Welcome { players: players.clone(), ticket });
        peer.stage = Stage::Playing(Member { ticket, players, inputs: InputQueue::default(), position: None });
        Ok(())
    }

    /// Tells a peer why it is being dropped.
    pub fn end(&mut self, id: PeerId, ending: Ending) {
        let Some(peer) = self.peers.get_mut(&id) else { return };
        match std::mem::replace(&mut peer.stage, Stage::Ended) {
            Stage::Playing(member) => self.seats.leave(member.ticket, self.tick),
            Stage::Pending | Stage::Fetching(_) => {}
            Stage::Ended => return,
        }
        peer.wire.send(&Reply::Ended(ending));
    }

    /// Forgets a peer whose connection has closed.
    pub fn disconnect(&mut self, id: PeerId) {
        self.end(id, Ending::Lost);
        self.peers.remove(&id);
    }

    /// Tells everyone why they are being dropped.
    pub fn end_all(&mut self, ending: &Ending) {
        for id in Vec::from_iter(self.peers.keys().copied()) {
            self.end(id, ending.clone());
        }
    }

    /// The bytes to write to a peer; take from the front what was written.
    pub fn output(&mut self, id: PeerId) -> Option<&mut VecDeque<u8>> {
        self.peers.get_mut(&id).map(|peer| &mut peer.wire.outgoing)
    }

    /// Whether the peer's connection should be closed, after one more try at writing its output.
    pub fn has_ended(&self, id: PeerId) -> bool {
        self.peers.get(&id).is_none_or(|peer| matches!(peer.stage, Stage::Ended))
    }

    fn has_players(&self) -> bool {
        self.peers.values().any(|peer| matches!(peer.stage, Stage::Playing(_)))
    }

    /// When the next tick is due; `None` while nobody plays.
    pub fn next_tick(&self) -> Option<Duration> {
        self.has_players().then(|| self.pacer.next())
    }

    fn send_packs(&mut self, now: Duration) {
        let Some(pack) = &self.terms.offer else { return };
        for peer in self.peers.values_mut().filter(|peer| peer.wire.outgoing.is_empty()) {
            let Stage::Fetching(sent) = &mut peer.stage else { continue };
            let part = &pack[*sent..pack.len().min(*sent + OUTPUT_BYTES)];
            if !part.is_empty() {
                peer.wire.send(&Reply::Pack { bytes: part.to_vec() });
                *sent += part.len();
                peer.deadline = now + SILENCE_LIMIT;
            }
        }
    }

    /// Runs the ticks that are due, and calls `confirmed` after each.
    pub fn update(&mut self, now: Duration, mut confirmed: impl FnMut(u32, &dyn State)) {
        let silent: Vec<_> = self.peers.iter().filter(|(_, peer)| peer.deadline <= now).map(|(id, _)| *id).collect();
        for id in silent {
            self.end(id, Ending::TimedOut);
        }
        self.send_packs(now);
        if !self.has_players() {
            self.pacer = Pacer::default();
            return;
        }
        self.send_what_is_lacking();
        for _ in 0..self.pacer.due(now) {
            self.run_tick();
            confirmed(self.tick, &*self.state);
        }
        self.send_what_is_lacking();
    }

    fn last_inputs(&self) -> Inputs {
        self.history.back().map(|past| past.inputs).unwrap_or_default()
    }

    fn run_tick(&mut self) {
        self.tick += 1;
        let mut inputs = Inputs::default();
        for peer in self.peers.values_mut() {
            if let Stage::Playing(member) = &mut peer.stage {
                for (id, buttons) in member.players.iter().zip(member.inputs.pop(self.tick)) {
                    inputs.0[usize::from(*id)] = Some(buttons);
                }
            }
        }
        self.state.update(&self.terms.content, &inputs);
        let last = self.last_inputs();
        if inputs != last {
            self.changed_at = self.tick;
        }
        let changes = (0..).zip(inputs.0).filter(|(id, buttons)| last.0[usize::from(*id)] != *buttons).collect();
        let message = Reply::Tick { changes, check: wire::check_of(self.state.hash()) };
        if self.history.len() == HISTORY_TICKS {
            self.history.pop_front();
        }
        self.history.push_back(PastTick {
            inputs,
            message,
            state: (self.tick % KEYFRAME_TICKS == 1).then(|| self.state.fork()),
        });
    }

    fn send_what_is_lacking(&mut self) {
        let last_inputs = self.last_inputs();
        for peer in self.peers.values_mut().filter(|peer| peer.wire.outgoing.len() < OUTPUT_BYTES) {
            let Stage::Playing(member) = &mut peer.stage else { continue };
            let can_wait = |position| position >= self.changed_at && self.tick < position + QUIET_TICKS;
            if member.position.is_some_and(can_wait) && peer.wire.outgoing.is_empty() {
                continue;
            }
            match member.position.and_then(|position| self.history.len().checked_sub((self.tick - position) as usize)) {
                Some(first) => self.history.range(first..).for_each(|past| peer.wire.send(&past.message)),
                None => peer.wire.send(&Reply::Snapshot {
                    tick: self.tick,
                    inputs: Box::new(last_inputs),
                    state: self.state.to_bytes(),
                }),
            }
            member.position = Some(self.tick);
        }
    }
}

/// The state after an earlier tick, run again from the keyframe before it.
fn state_after(tick: u32, latest: u32, history: &VecDeque<PastTick>, terms: &Terms) -> Option<Box<dyn State>> {
    let end = history.len().checked_sub(latest.checked_sub(tick)? as usize)?;
    let keyframe = history.range(..end).rposition(|past| past.state.is_some())?;
    let mut state = history[keyframe].state.as_ref()?.fork();
    for past in history.range(keyframe + 1..end) {
        state.update(&terms.content, &past.inputs);
    }
    Some(state)
}
