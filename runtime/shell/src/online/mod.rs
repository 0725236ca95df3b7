//! Online play: a match as one player sees it, and the menus that lead into one.

mod guest;
mod lag;
mod lobby;
mod transport;

pub use guest::Guest;
pub use lag::Lag;
pub(crate) use lobby::{Form, Lobby};
pub use transport::{Connection, Hosting, NetError, Transport};

use crate::words;
use crate::{Controls, SavedGame};
use std::sync::Arc;
use std::time::Duration;
use talus_lockstep::{Terms, Ticket};
use talus_sim::{Color, Frame, Media, Point, Progress, Start, State, TextScreen};

const NOTICE_TIME: Duration = Duration::from_secs(8);

pub struct Match {
    // Before the host, so that it leaves before the server stops.
    pub guest: Guest,
    /// With the address to give a friend.
    host: Option<(Box<dyn Hosting>, String)>,
    notice: Option<(String, Duration)>,
    progress_on_joining: Option<Arc<Progress>>,
}

impl Match {
    pub fn join(
        transport: Arc<dyn Transport>,
        address: &str,
        terms: Terms,
        players: usize,
        ticket: Option<Ticket>,
    ) -> Self {
        Self {
            guest: Guest::join(transport, address, terms, players, ticket),
            host: None,
            notice: None,
            progress_on_joining: None,
        }
    }

    pub fn host(
        transport: Arc<dyn Transport>,
        address: Option<&str>,
        terms: Terms,
        players: usize,
        start: Start,
    ) -> Result<Self, NetError> {
        let host = transport.host(address, terms.clone(), start)?;
        let (own, public) = (host.own_address(), host.public_address());
        Ok(Self { host: Some((host, public)), ..Self::join(transport, &own, terms, players, None) })
    }

    /// Where it listens, if this player is its host.
    pub fn hosted_at(&self) -> Option<String> {
        self.host.as_ref().map(|(host, _)| host.address())
    }

    /// An error ends the match. `log` gains what the player is told.
    pub(crate) fn update(
        &mut self,
        now: Duration,
        controls: &mut Controls,
        saved: &mut SavedGame,
        log: &mut Vec<String>,
    ) -> Result<(), NetError> {
        let players = self.guest.player_count();
        let keep = |_, state: &dyn State| {
            if self.host.is_some() {
                saved.keep(state.progress(), now);
            } else {
                let on_joining = self.progress_on_joining.get_or_insert_with(|| state.progress());
                saved.keep_achievements(on_joining, &state.progress(), now);
            }
        };
        let outcome = self.guest.update(now, || controls.take(players), keep);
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
        let message = match &self.notice {
            _ if self.guest.is_reconnecting() => screen.say(words::JOINING_AGAIN).into(),
            _ if !self.has_joined() => screen.say_with(words::JOINING, &[&self.guest.address()]),
            Some((notice, since)) if now < *since + NOTICE_TIME => notice.clone(),
            _ => String::new(),
        };
        let corner = match &self.host {
            Some((_, public)) => screen.say_with(words::FRIENDS_JOIN, &[public]),
            None if self.has_joined() => screen.say_with(words::PING, &[&self.guest.status().round_trip.as_millis()]),
            None => String::new(),
        };
        screen.write(&corner, Point::new(6, screen.size().height - screen.line_height(1) - 2), 1, Color::WHITE);
        screen.centred(&message, screen.size().height / 4, screen.large(), Color::WHITE);
        frame.scenes.push(screen.finish());
    }
}
