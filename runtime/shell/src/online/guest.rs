//! A client on a connection. It never blocks, and it joins again by itself when the connection is lost.

use super::lag::DelayLine;
use super::{Connection, Lag, NetError, Transport};
use crate::Controls;
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;
use talus_lockstep::{Client, Ending, Status, Terms, Ticket};
use talus_sim::{Buttons, MAX_PLAYERS, State, View};

const RECONNECT_TIME: Duration = Duration::from_secs(10);
const RECONNECT_PAUSE: Duration = Duration::from_millis(500);
/// So that a bad server cannot fill the disk.
const MOST_REPORTS: usize = 3;

enum Socket {
    Opening(Box<dyn Connection>),
    Open { stream: Box<dyn Connection>, incoming: DelayLine, outgoing: DelayLine, unsent: VecDeque<u8> },
    Closed,
}

/// Dropping it leaves the match.
pub struct Guest {
    pub lag: Lag,
    transport: Arc<dyn Transport>,
    address: String,
    terms: Terms,
    player_count: usize,
    socket: Socket,
    client: Client,
    /// Since when it has been trying to get back in.
    lost_at: Option<Duration>,
    has_played: bool,
    reports: usize,
    notices: Vec<String>,
}

impl Guest {
    /// A `ticket` from an earlier visit gets the same characters back.
    pub fn join(
        transport: Arc<dyn Transport>,
        address: &str,
        terms: Terms,
        player_count: usize,
        ticket: Option<Ticket>,
    ) -> Self {
        Self {
            lag: Lag::default(),
            address: address.into(),
            client: Client::new(terms.clone(), player_count, ticket, Duration::ZERO),
            terms,
            player_count,
            socket: Socket::Opening(transport.connect(address, Duration::ZERO)),
            transport,
            lost_at: None,
            has_played: false,
            reports: 0,
            notices: Vec::new(),
        }
    }

    /// Call it at least once a frame; the callbacks are those of [`Client::update`]. An error ends the match.
    pub fn update(
        &mut self,
        now: Duration,
        buttons: impl FnMut() -> [Buttons; 2],
        confirmed: impl FnMut(u32, &dyn State),
    ) -> Result<(), NetError> {
        let Err(error) = self.exchange(now, buttons, confirmed) else { return Ok(()) };
        let may_pass = matches!(
            error,
            NetError::Ended(Ending::Lost | Ending::TimedOut) | NetError::Connect { .. } | NetError::Resolve { .. }
        );
        if self.has_played && may_pass && now < *self.lost_at.get_or_insert(now) + RECONNECT_TIME {
            self.socket = Socket::Opening(self.transport.connect(&self.address, RECONNECT_PAUSE));
            return Ok(());
        }
        self.socket = Socket::Closed;
        Err(if self.has_played && may_pass { Ending::Lost.into() } else { error })
    }

    fn exchange(
        &mut self,
        now: Duration,
        buttons: impl FnMut() -> [Buttons; 2],
        confirmed: impl FnMut(u32, &dyn State),
    ) -> Result<(), NetError> {
        if let Socket::Opening(stream) = &mut self.socket
            && stream.poll_open()?
            && let Socket::Opening(stream) = std::mem::replace(&mut self.socket, Socket::Closed)
        {
            self.socket = Socket::Open {
                stream,
                incoming: DelayLine::default(),
                outgoing: DelayLine::default(),
                unsent: VecDeque::new(),
            };
            self.client = Client::new(self.terms.clone(), self.player_count, self.client.ticket(), now);
        }
        let Socket::Open { stream, incoming, outgoing, unsent } = &mut self.socket else { return Ok(()) };
        let read = stream.read(&mut |bytes| incoming.push(bytes.to_vec(), now, self.lag));
        // The server's last words say why it closed.
        while let Some(bytes) = incoming.pop(if read.is_ok() { now } else { Duration::MAX }) {
            self.client.receive(&bytes, now);
        }
        self.client.update(now, buttons, confirmed);
        // While the socket is full, output stays with the client, which bounds it.
        if unsent.is_empty() {
            outgoing.push(self.client.output().drain(..).collect(), now, self.lag);
        }
        unsent.extend(std::iter::from_fn(|| outgoing.pop(now)).flatten());
        if read.and(stream.write(unsent)).is_err() {
            self.client.disconnect();
        }
        if let Some(desync) = self.client.take_desync().filter(|_| self.reports < MOST_REPORTS) {
            self.reports += 1;
            let report = match self.transport.report(&desync, &self.terms) {
                Ok(place) => format!("is in {place}"),
                Err(error) => format!("could not be written: {error}"),
            };
            self.notices.push(format!(
                "This game differed from the host's at tick {} and was corrected. A report {report}",
                desync.tick
            ));
        }
        if let Some(ending) = self.client.ending() {
            return Err(ending.clone().into());
        }
        if self.client.predicted(now).is_some() {
            self.has_played = true;
            self.lost_at = None;
        }
        Ok(())
    }

    /// What to draw and hear; `None` until the match has been joined.
    pub fn seen(&self, now: Duration, controls: &Controls) -> Option<(&dyn State, View<'_>)> {
        self.client.predicted(now).map(|(state, blend)| (state, controls.view(self.client.players(), blend)))
    }

    /// Joins again as two, if there is room. The ticket keeps the first one's character.
    pub(crate) fn bring_partner(&mut self, now: Duration) {
        let has_room = |(state, _): (&dyn State, _)| state.players().len() < MAX_PLAYERS;
        if self.player_count == 1 && self.client.predicted(now).is_some_and(has_room) {
            self.player_count = 2;
            self.socket = Socket::Opening(self.transport.connect(&self.address, Duration::ZERO));
        }
    }

    pub(crate) fn address(&self) -> &str {
        &self.address
    }

    pub(crate) fn player_count(&self) -> usize {
        self.player_count
    }

    pub fn status(&self) -> Status {
        self.client.status()
    }

    pub(crate) fn ticket(&self) -> Option<Ticket> {
        self.client.ticket()
    }

    pub(crate) fn is_reconnecting(&self) -> bool {
        self.lost_at.is_some()
    }

    /// Something to tell the player, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notices.pop()
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        if let Socket::Open { stream, outgoing, unsent, .. } = &mut self.socket {
            self.client.leave();
            unsent.extend(
                std::iter::from_fn(|| outgoing.pop(Duration::MAX)).flatten().chain(self.client.output().drain(..)),
            );
            _ = stream.write(unsent);
        }
    }
}
