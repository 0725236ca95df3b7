//! Online play: a match as one player sees it, and the menus that lead into one.

mod guest;
mod hub;
mod invitation;
mod lag;
mod lobby;
mod pages;
mod transport;

pub use guest::{Destination, Guest};
pub use hub::{Hub, InFrame};
pub use invitation::{Invitation, fresh_password};
pub use lag::Lag;
pub(crate) use lobby::{Form, Lobby};
pub use transport::{Connection, Hosting, Inviting, Listen, NetError, Transport};

use crate::words;
use crate::{Controls, SavedGame};
use std::sync::Arc;
use std::time::Duration;
use talus_lockstep::{PeerId, Terms, Ticket};
use talus_sim::{Color, Frame, Media, Point, Progress, Start, State, TextScreen};

const NOTICE_TIME: Duration = Duration::from_secs(8);

struct Host {
    hosting: Box<dyn Hosting>,
    /// After the server, so that its last words still get out.
    inviting: Option<Box<dyn Inviting>>,
    transport: Arc<dyn Transport>,
    public_address: Option<String>,
    /// The password, if it was made up and friends must read it off the screen.
    shown_password: Option<String>,
}

pub struct Match {
    // Before the host, so that it leaves before the server stops.
    pub guest: Guest,
    host: Option<Host>,
    notice: Option<(String, Duration)>,
    progress_on_joining: Option<Arc<Progress>>,
}

impl Match {
    pub fn join(
        transport: Arc<dyn Transport>,
        destination: Destination,
        terms: Terms,
        players: usize,
        ticket: Option<Ticket>,
    ) -> Self {
        Self {
            guest: Guest::join(transport, destination, terms, players, ticket),
            host: None,
            notice: None,
            progress_on_joining: None,
        }
    }

    pub fn host(
        transport: Arc<dyn Transport>,
        listen: Listen,
        terms: Terms,
        players: usize,
        start: Start,
    ) -> Result<Self, NetError> {
        let hosting = transport.host(listen, terms.clone(), start)?;
        let joined = Self::join(transport.clone(), Destination::Own(hosting.hub().clone()), terms, players, None);
        let public_address = hosting.public_address();
        Ok(Self {
            host: Some(Host { hosting, inviting: None, transport, public_address, shown_password: None }),
            ..joined
        })
    }

    /// Where it listens, if this player is its host and it does.
    pub fn hosted_at(&self) -> Option<String> {
        self.host.as_ref()?.hosting.address()
    }

    /// `None` unless this player is its host.
    pub fn hub(&self) -> Option<&Hub> {
        self.host.as_ref().map(|host| host.hosting.hub())
    }

    /// Begins to get an invitation, unless it has one or is getting one.
    pub fn invite(&mut self, relay: &str) {
        let has_failed = matches!(self.invitation(), Some(Err(_)));
        if let Some(host) = self.host.as_mut().filter(|host| host.inviting.is_none() || has_failed) {
            host.inviting = Some(host.transport.invite(host.hosting.hub(), relay));
        }
    }

    pub fn invitation(&self) -> Option<&Result<Invitation, NetError>> {
        self.host.as_ref()?.inviting.as_ref()?.outcome()
    }

    /// The connections of the host's guests, each with the ids of its players.
    pub fn visitors(&self) -> Vec<(PeerId, Vec<u8>)> {
        let mut roster = self.hub().map_or_else(Vec::new, |hub| hub.with_server(|server| server.roster()));
        roster.retain(|(_, players)| players != self.guest.players());
        roster
    }

    fn update_host(&self, now: Duration) {
        if let Some(host) = &self.host {
            host.hosting.update(now);
        }
    }

    /// An error ends the match. `log` gains what the player is told.
    pub(crate) fn update(
        &mut self,
        now: Duration,
        controls: &mut Controls,
        saved: &mut SavedGame,
        log: &mut Vec<String>,
    ) -> Result<(), NetError> {
        self.update_host(now);
        let players = self.guest.player_count();
        let is_visiting = self.guest.is_visiting();
        let keep = |_, state: &dyn State| {
            if self.host.is_some() {
                saved.keep(state.progress(), now);
            } else if !is_visiting {
                let on_joining = self.progress_on_joining.get_or_insert_with(|| state.progress());
                saved.keep_achievements(on_joining, &state.progress(), now);
            }
        };
        let outcome = self.guest.update(now, || controls.take(players), keep);
        self.update_host(now);
        if let Some(notice) = self.guest.take_notice() {
            log.push(notice.clone());
            self.notice = Some((notice, now));
        }
        outcome
    }

    pub(crate) fn has_joined(&self) -> bool {
        self.guest.status().predicted_tick > 0
    }

    pub(crate) fn draw_over(&self, frame: &mut Frame, now: Duration, media: &Media, language: usize) {
        let mut screen = TextScreen::over(frame, media, language);
        let message = match (self.guest.fetched_percent(), &self.guest.destination, &self.notice) {
            (Some(percent), ..) => screen.say_with(words::FETCHING, &[&percent]),
            _ if self.guest.is_restarting => screen.say(words::LEVEL_CHANGED).into(),
            _ if self.guest.is_reconnecting() => screen.say(words::JOINING_AGAIN).into(),
            (_, Destination::Address(address), _) if !self.has_joined() => screen.say_with(words::JOINING, &[address]),
            (_, Destination::Invitation(_), _) if !self.has_joined() => screen.say(words::JOINING_A_FRIEND).into(),
            (.., Some((notice, since))) if now < *since + NOTICE_TIME => notice.clone(),
            _ => String::new(),
        };
        let corner = match &self.host {
            Some(Host { public_address: Some(address), shown_password: Some(password), .. }) => {
                screen.say_with(words::FRIENDS_JOIN_WITH, &[address, password])
            }
            Some(Host { public_address: Some(address), .. }) => screen.say_with(words::FRIENDS_JOIN, &[address]),
            None if self.has_joined() => screen.say_with(words::PING, &[&self.guest.status().round_trip.as_millis()]),
            _ => String::new(),
        };
        screen.write(&corner, Point::new(6, screen.size().height - screen.line_height(1) - 2), 1, Color::WHITE);
        screen.centred(&message, screen.size().height / 4, screen.large(), Color::WHITE);
        frame.scenes.push(screen.finish());
    }
}
