//! Invitations. Host and guest meet at a relay, and iroh then finds a direct way between them if their routers allow one.
//!
//! Only the relay and the other player are ever contacted: there is no name service, and no router is asked to open a port.

mod relay;
mod stream;
mod tasks;
#[cfg(feature = "test-relay")]
mod test_relay;

#[cfg(not(target_arch = "wasm32"))]
pub use tasks::wait_for_goodbyes;
#[cfg(feature = "test-relay")]
pub use test_relay::TestRelay;

use iroh::endpoint::Incoming;
use iroh::{Endpoint, EndpointAddr, EndpointId};
use n0_future::time::{sleep, timeout};
use n0_future::{FuturesUnordered, StreamExt};
use relay::Relay;
use std::error::Error;
use std::io;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use talus_shell::{Connection, Hub, Invitation, Inviting, NetError};
use tokio::sync::oneshot;

const ALPN: &[u8] = b"talus";
const CONNECT_TIME: Duration = Duration::from_secs(10);
const MOST_CONNECTIONS: usize = 96;

struct Place {
    outcome: Arc<OnceLock<Result<Invitation, NetError>>>,
    /// Dropping it ends the task that takes guests.
    _keeps_open: oneshot::Sender<()>,
}

impl Inviting for Place {
    fn outcome(&self) -> Option<&Result<Invitation, NetError>> {
        self.outcome.get()
    }
}

async fn serve_guest(incoming: Incoming, hub: Hub) -> Option<()> {
    let connection = timeout(CONNECT_TIME, incoming.accept().ok()?).await.ok()?.ok()?;
    // The host speaks first, and a stream exists for the other side only once something has been written.
    let halves = timeout(CONNECT_TIME, connection.open_bi()).await.ok()?.ok()?;
    let (near, far) = stream::pair();
    hub.admit(Box::new(near));
    far.carry(halves).await;
    Some(())
}

async fn take_guests(endpoint: &Endpoint, hub: &Hub, mut closed: oneshot::Receiver<()>) {
    let mut guests = FuturesUnordered::new();
    loop {
        tokio::select! {
            _ = &mut closed => break,
            Some(_) = guests.next(), if !guests.is_empty() => {}
            Some(incoming) = endpoint.accept() => {
                if guests.len() < MOST_CONNECTIONS {
                    guests.push(serve_guest(incoming, hub.clone()));
                }
            }
        }
    }
    _ = timeout(stream::GOODBYE_TIME, guests.count()).await;
}

/// Begins to let friends reach `hub`. An empty `relay` stands for the public ones.
pub fn invite(hub: &Hub, relay: &str) -> Box<dyn Inviting> {
    let (keeps_open, closed) = oneshot::channel();
    let place = Place { outcome: Arc::default(), _keeps_open: keeps_open };
    let hub = hub.clone();
    let relay = Relay::named(relay);
    let outcome = place.outcome.clone();
    tasks::spawn(async move {
        let (endpoint, relay) = match async { relay?.reach(vec![ALPN.into()]).await }.await {
            Ok(reached) => reached,
            Err(error) => {
                _ = outcome.set(Err(error));
                return;
            }
        };
        let password = hub.with_server(|server| server.terms().password.clone());
        _ = outcome.set(Ok(Invitation { host: *endpoint.id().as_bytes(), relay: Relay::name_of(&relay), password }));
        take_guests(&endpoint, &hub, closed).await;
        endpoint.close().await;
    });
    Box::new(place)
}

/// Begins to connect to the invitation's host after `pause`.
pub fn follow(invitation: &Invitation, pause: Duration) -> Box<dyn Connection> {
    let (near, far) = stream::pair();
    let host = invitation.host;
    let relay = Relay::named(&invitation.relay);
    tasks::spawn(async move {
        sleep(pause).await;
        let (endpoint, relay) = match async { relay?.reach(Vec::new()).await }.await {
            Ok(reached) => reached,
            Err(error) => return far.fail(error),
        };
        let connect = async {
            let address = EndpointAddr::new(EndpointId::from_bytes(&host)?).with_relay_url(relay);
            let connection = endpoint.connect(address, ALPN).await?;
            Ok::<_, Box<dyn Error + Send + Sync>>(connection.accept_bi().await?)
        };
        match timeout(CONNECT_TIME, connect).await.unwrap_or(Err("it does not answer, so the match may be over".into()))
        {
            Ok(halves) => far.carry(halves).await,
            Err(cause) => far.fail(NetError::Connect { address: "the host".into(), cause: io::Error::other(cause) }),
        }
        endpoint.close().await;
    });
    Box::new(near)
}
