//! A real match on loopback, with the network as slow as the designer likes.

use std::sync::Arc;
use std::time::Duration;
use talus_runtime::{BUILD, Host, Tcp};
use talus_shell::{Controls, Guest, Hosting, Lag, NetError, Program};
use talus_sim::{Audio, Buttons, Content, Game, Start};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OnlineSettings {
    pub(crate) clients: usize,
    /// The client that the arrow keys drive. The second player's keys drive the next.
    pub(crate) driven: usize,
    pub(crate) delay_millis: u64,
    pub(crate) jitter_millis: u64,
}

impl Default for OnlineSettings {
    fn default() -> Self {
        Self { clients: 2, driven: 0, delay_millis: 40, jitter_millis: 0 }
    }
}

impl OnlineSettings {
    /// Which set of keys drives a client: 0 for the arrows, 1 for the second player's, and more for none.
    pub(crate) fn keys_of(self, client: usize) -> usize {
        (client + self.clients - self.driven % self.clients) % self.clients
    }
}

pub(crate) struct OnlineTest {
    // Before the host, so that they leave before it stops.
    pub(crate) guests: Vec<Guest>,
    _host: Host,
    game: Arc<dyn Game>,
    pub(crate) content: Arc<Content>,
    start: Start,
    pub(crate) settings: OnlineSettings,
    pub(crate) now: Duration,
}

impl OnlineTest {
    pub(crate) fn start(
        game: Arc<dyn Game>,
        content: &Arc<Content>,
        start: Start,
        settings: OnlineSettings,
    ) -> Result<Self, NetError> {
        let terms = Program { game: game.clone(), content: content.clone(), build: BUILD, checksum: 0 }.terms("");
        let host = Host::start(Some("127.0.0.1:0"), terms.clone(), start.clone(), |_, _| Ok(()))?;
        let guests = (0..settings.clients)
            .map(|_| Guest::join(Arc::new(Tcp), &host.own_address(), terms.clone(), 1, None))
            .collect();
        let settings = OnlineSettings { driven: 0, ..settings };
        Ok(Self { guests, _host: host, game, content: content.clone(), start, settings, now: Duration::ZERO })
    }

    /// New content or code starts the match again. Returns what the driven client hears.
    pub(crate) fn update(
        &mut self,
        game: &Arc<dyn Game>,
        content: Option<&Arc<Content>>,
        now: Duration,
        controls: &mut Controls,
    ) -> Result<Option<Audio>, NetError> {
        if content.is_some() || !Arc::ptr_eq(game, &self.game) || self.settings.clients != self.guests.len() {
            *self = Self::start(game.clone(), content.unwrap_or(&self.content), self.start.clone(), self.settings)?;
        }
        let delay = Duration::from_millis(self.settings.delay_millis);
        let jitter = Duration::from_millis(self.settings.jitter_millis);
        let held = controls.take(2);
        for (index, guest) in self.guests.iter_mut().enumerate() {
            guest.lag = Lag { delay, jitter };
            let own = held.get(self.settings.keys_of(index)).copied().unwrap_or_default();
            guest.update(now, || [own, Buttons::NONE], |_, _| {})?;
        }
        self.now = now;
        let seen = self.guests[self.settings.driven].seen(now, controls);
        Ok(seen.map(|(state, view)| state.audio(&self.content, &view)))
    }
}
