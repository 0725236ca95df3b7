//! A real match in the editor: between its own clients, with the network as slow as the designer likes, or with invited friends.

use std::sync::Arc;
use std::time::Duration;
use talus_lockstep::{LARGEST_OFFER, Terms};
use talus_runtime::{BUILD, Desktop, Host};
use talus_shell::{
    Controls, Destination, Guest, Hosting, Hub, Inviting, Lag, Listen, Pack, Program, Transport, fresh_password,
};
use talus_sim::{Audio, Buttons, Content, Game, Start};
use talus_workbench::Project;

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
    host: Host,
    pub(crate) inviting: Option<Box<dyn Inviting>>,
    password: String,
    game: Arc<dyn Game>,
    pub(crate) content: Arc<Content>,
    start: Start,
    pub(crate) settings: OnlineSettings,
    pub(crate) now: Duration,
}

/// With `shared`, the project that the content is from, the terms offer that content to whoever joins.
fn terms_of(
    game: &Arc<dyn Game>,
    content: &Arc<Content>,
    password: &str,
    shared: Option<&Project>,
) -> anyhow::Result<Terms> {
    let mut terms = Program { game: game.clone(), content: content.clone(), build: BUILD, checksum: 0 }.terms(password);
    if let Some(project) = shared {
        // As in an export, no picture or sound goes out that the game does not use.
        project.keep_only_what_is_used(Arc::make_mut(&mut terms.content));
        let pack = talus_runtime::pack_of(&terms.content);
        anyhow::ensure!(
            pack.len() <= LARGEST_OFFER,
            "the game packs to {} MiB, and a playtest can send {} MiB",
            (pack.len() >> 20) + 1,
            LARGEST_OFFER >> 20
        );
        terms.pack = Pack::checksum_of(&pack);
        terms.offer = Some(Arc::new(pack));
    }
    Ok(terms)
}

impl OnlineTest {
    /// With a `shared` project it has one client of its own, and invites others.
    pub(crate) fn start(
        game: Arc<dyn Game>,
        content: &Arc<Content>,
        start: Start,
        shared: Option<&Project>,
    ) -> anyhow::Result<Self> {
        let password = fresh_password();
        let host =
            Host::start(Listen::Nowhere, terms_of(&game, content, &password, shared)?, start.clone(), |_, _| Ok(()))?;
        let inviting = shared.map(|_| Desktop.invite(host.hub(), &content.settings.relay));
        let alone = OnlineSettings { clients: 1, delay_millis: 0, ..OnlineSettings::default() };
        let settings = if shared.is_some() { alone } else { OnlineSettings::default() };
        let mut test = Self {
            guests: Vec::new(),
            host,
            inviting,
            password,
            game,
            content: content.clone(),
            start,
            settings,
            now: Duration::ZERO,
        };
        test.seat_clients();
        Ok(test)
    }

    pub(crate) fn hub(&self) -> &Hub {
        self.host.hub()
    }

    fn seat_clients(&mut self) {
        let hub = self.host.hub();
        let clients = self.settings.clients;
        let terms = hub.with_server(|server| server.terms().clone());
        self.guests.resize_with(clients, || {
            Guest::join(Arc::new(Desktop), Destination::Own(hub.clone()), terms.clone(), 1, None)
        });
        self.settings.driven = self.settings.driven.min(clients - 1);
    }

    /// Begins again for everyone, with the same invitation.
    pub(crate) fn restart(&mut self, content: &Arc<Content>, start: Start, project: &Project) -> anyhow::Result<()> {
        self.content = content.clone();
        self.start = start;
        let terms = terms_of(&self.game, content, &self.password, self.inviting.as_ref().map(|_| project))?;
        self.host.hub().restart(terms.clone(), self.start.clone());
        for guest in &mut self.guests {
            guest.join_again(terms.clone());
        }
        Ok(())
    }

    /// New content or code starts the match again. Returns what the driven client hears.
    pub(crate) fn update(
        &mut self,
        game: &Arc<dyn Game>,
        content: Option<&Arc<Content>>,
        project: &Project,
        now: Duration,
        controls: &mut Controls,
    ) -> anyhow::Result<Option<Audio>> {
        if content.is_some() || !Arc::ptr_eq(game, &self.game) {
            self.game = game.clone();
            self.restart(&content.unwrap_or(&self.content).clone(), self.start.clone(), project)?;
        }
        if self.settings.clients != self.guests.len() {
            self.seat_clients();
        }
        if let Some(Err(error)) = self.inviting.as_ref().and_then(|inviting| inviting.outcome()) {
            anyhow::bail!("{error}");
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
