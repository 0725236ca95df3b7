//! A client on a connection. It never blocks, and it joins again by itself when the connection is lost.

use super::lag::DelayLine;
use super::{Connection, Hub, Invitation, Lag, NetError, Transport};
use crate::{Controls, Pack};
use std::sync::Arc;
use std::time::Duration;
use talus_lockstep::{Channel, Client, Ending, Status, Terms, Ticket};
use talus_sim::{Buttons, Content, MAX_PLAYERS, State, View};

const RECONNECT_TIME: Duration = Duration::from_secs(20);
const RECONNECT_PAUSE: Duration = Duration::from_millis(500);
/// So that a bad server cannot fill the disk.
const MOST_REPORTS: usize = 3;

/// The way to a match.
#[derive(Clone)]
pub enum Destination {
    Address(String),
    Invitation(Invitation),
    /// This program hosts it.
    Own(Hub),
}

impl Destination {
    /// What a player has typed or pasted.
    pub fn parse(text: &str) -> Result<Self, NetError> {
        match Invitation::parse(text) {
            Some(invitation) => invitation.map(Self::Invitation),
            None => Ok(Self::Address(text.trim().into())),
        }
    }

    /// With `relay`, if there is one, in place of an invitation's own.
    pub fn through(mut self, relay: Option<&str>) -> Self {
        if let (Self::Invitation(invitation), Some(relay)) = (&mut self, relay) {
            invitation.relay = relay.into();
        }
        self
    }

    fn connect(&self, transport: &dyn Transport, pause: Duration) -> Socket {
        Socket::Opening(match self {
            Self::Address(address) => transport.connect(address, pause),
            Self::Invitation(invitation) => transport.follow(invitation, pause),
            Self::Own(hub) => hub.connect(),
        })
    }
}

enum Socket {
    Opening(Box<dyn Connection>),
    Open { stream: Box<dyn Connection>, incoming: DelayLine, outgoing: DelayLine, channel: Box<Channel> },
    Closed,
}

/// Dropping it leaves the match.
pub struct Guest {
    pub lag: Lag,
    transport: Arc<dyn Transport>,
    pub(super) destination: Destination,
    terms: Terms,
    /// Whether it plays content that the host has sent.
    is_visiting: bool,
    player_count: usize,
    socket: Socket,
    client: Client,
    /// Since when it has been trying to get back in.
    lost_at: Option<Duration>,
    has_played: bool,
    /// Whether it is joining again because the host has changed the game.
    pub(super) is_restarting: bool,
    reports: usize,
    notices: Vec<String>,
}

impl Guest {
    /// A `ticket` from an earlier visit gets the same characters back.
    pub fn join(
        transport: Arc<dyn Transport>,
        destination: Destination,
        mut terms: Terms,
        player_count: usize,
        ticket: Option<Ticket>,
    ) -> Self {
        if let Destination::Invitation(invitation) = &destination {
            terms.password.clone_from(&invitation.password);
        }
        Self {
            lag: Lag::default(),
            is_visiting: false,
            client: Client::new(terms.clone(), player_count, ticket, Duration::ZERO),
            terms,
            player_count,
            socket: destination.connect(&*transport, Duration::ZERO),
            destination,
            transport,
            lost_at: None,
            has_played: false,
            is_restarting: false,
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
            NetError::Ended(Ending::Lost | Ending::TimedOut | Ending::Restarted)
                | NetError::Connect { .. }
                | NetError::Resolve { .. }
                | NetError::Relay { .. }
        );
        self.is_restarting |= matches!(error, NetError::Ended(Ending::Restarted));
        if (self.has_played || self.is_restarting)
            && may_pass
            && now < *self.lost_at.get_or_insert(now) + RECONNECT_TIME
        {
            self.socket = self.destination.connect(&*self.transport, RECONNECT_PAUSE);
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
                channel: Box::new(Channel::of_guest(&self.terms)),
            };
            self.client = Client::new(self.terms.clone(), self.player_count, self.client.ticket(), now);
            self.client.may_fetch = matches!(self.destination, Destination::Invitation(_));
        }
        let Socket::Open { stream, incoming, outgoing, channel } = &mut self.socket else { return Ok(()) };
        let read = stream.read(&mut |bytes| incoming.push(bytes.to_vec(), now, self.lag));
        // The server's last words say why it closed.
        while let Some(bytes) = incoming.pop(if read.is_ok() { now } else { Duration::MAX }) {
            if let Err(ending) = channel.receive(&bytes, |payload| self.client.receive(payload, now)) {
                self.client.end(ending);
            }
        }
        self.client.update(now, buttons, confirmed);
        // While the socket is full, output stays with the client, which bounds it.
        if channel.output().is_empty() {
            outgoing.push(self.client.output().drain(..).collect(), now, self.lag);
        }
        channel.send(&mut std::iter::from_fn(|| outgoing.pop(now)).flatten().collect());
        if read.and(stream.write(channel.output())).is_err() {
            self.client.end(Ending::Lost);
        }
        if let Some((checksum, bytes)) = self.client.fetched_pack() {
            let content = Pack::decode(bytes, Pack::LARGEST_SENT).ok_or(NetError::DamagedPack)?.content;
            self.is_visiting = true;
            self.join_again(Terms { content, pack: checksum, ..self.terms.clone() });
            return Ok(());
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
            self.is_restarting = false;
            self.lost_at = None;
        }
        Ok(())
    }

    /// For when the host has begun again on other terms.
    pub fn join_again(&mut self, terms: Terms) {
        self.client = Client::new(terms.clone(), self.player_count, self.client.ticket(), Duration::ZERO);
        self.terms = terms;
        self.socket = self.destination.connect(&*self.transport, Duration::ZERO);
    }

    /// What it plays, which the host may have sent.
    pub fn content(&self) -> &Arc<Content> {
        &self.terms.content
    }

    pub(crate) fn is_visiting(&self) -> bool {
        self.is_visiting
    }

    pub(crate) fn fetched_percent(&self) -> Option<usize> {
        self.client.fetched_percent()
    }

    /// The ids of the players at this machine.
    pub fn players(&self) -> &[u8] {
        self.client.players()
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
            self.socket = self.destination.connect(&*self.transport, Duration::ZERO);
        }
    }

    pub(crate) fn player_count(&self) -> usize {
        self.player_count
    }

    pub(crate) fn confirmed(&self) -> Option<(u32, &dyn State)> {
        self.client.confirmed()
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
    /// It keeps its ticket for [`Self::join_again`].
    pub fn leave(&mut self) {
        if let Socket::Open { mut stream, mut outgoing, mut channel, .. } =
            std::mem::replace(&mut self.socket, Socket::Closed)
        {
            self.client.leave();
            channel.send(&mut std::iter::from_fn(|| outgoing.pop(Duration::MAX)).flatten().collect());
            channel.send(self.client.output());
            _ = stream.write(channel.output());
        }
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.leave();
    }
}
