//! A server on a thread of its own. It sleeps until a socket or a tick needs it.

use super::{DEFAULT_PORT, read_available, resolve, write_available};
use mio::net::{TcpListener, TcpStream};
use mio::{Events, Interest, Poll, Token, Waker};
use std::collections::BTreeMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use talus_lockstep::{PeerId, Server, Terms};
use talus_shell::{Hosting, NetError};
use talus_sim::{Start, State};

const STOP: Token = Token(usize::MAX - 1);
const LISTENER: Token = Token(usize::MAX - 2);
const ACCEPTS_IN_A_TURN: usize = 16;

/// Dropping it ends the match.
pub struct Host {
    address: SocketAddr,
    stop: Arc<Waker>,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl Host {
    /// With no `address` it listens on every interface. `confirmed` is called after each tick, and stops the server if
    /// it fails.
    pub fn start(
        address: Option<&str>,
        terms: Terms,
        start: Start,
        confirmed: impl FnMut(u32, &dyn State) -> io::Result<()> + Send + 'static,
    ) -> Result<Self, NetError> {
        let everywhere = [IpAddr::from(Ipv6Addr::UNSPECIFIED), Ipv4Addr::UNSPECIFIED.into()]
            .map(|ip| SocketAddr::new(ip, DEFAULT_PORT));
        let addresses = address.map_or(Ok(everywhere.to_vec()), resolve)?;
        let listen = || -> io::Result<Self> {
            let (poll, mut secret) = (Poll::new()?, [0; 32]);
            let (address, listeners) = bind(&addresses, &poll)?;
            getrandom::fill(&mut secret).map_err(|error| io::Error::other(error.to_string()))?;
            let stop = Arc::new(Waker::new(poll.registry(), STOP)?);
            let sockets =
                Sockets { poll, listeners, peers: BTreeMap::new(), server: Server::new(terms, start, secret) };
            let thread = std::thread::Builder::new().name("server".into()).spawn(move || sockets.serve(confirmed))?;
            Ok(Self { address, stop, thread: Some(thread) })
        };
        listen().map_err(|cause| NetError::Listen {
            address: address.map_or(format!("port {DEFAULT_PORT}"), str::to_owned),
            cause,
        })
    }

    fn address_or(&self, choose: impl FnOnce() -> IpAddr) -> String {
        let ip = if self.address.ip().is_unspecified() { choose() } else { self.address.ip() };
        SocketAddr::new(ip, self.address.port()).to_string()
    }

    /// A function that ends the match from any thread.
    pub(crate) fn stopper(&self) -> impl Fn() + Send + 'static {
        let stop = self.stop.clone();
        move || _ = stop.wake()
    }

    /// Waits until the match ends.
    pub(crate) fn wait(&mut self) -> io::Result<()> {
        self.thread
            .take()
            .map_or(Ok(()), |thread| thread.join().unwrap_or_else(|_| Err(io::Error::other("the server failed"))))
    }
}

impl Hosting for Host {
    fn address(&self) -> String {
        self.address.to_string()
    }

    fn own_address(&self) -> String {
        self.address_or(|| if self.address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() })
    }

    /// It serves a friend on the same network.
    fn public_address(&self) -> String {
        let interfaces =
            if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(|interface| !interface.is_link_local());
        let usable = interfaces.map(|interface| interface.ip()).filter(|ip| ip.is_ipv4() || self.address.is_ipv6());
        self.address_or(|| {
            usable.min_by_key(|ip| (ip.is_loopback(), ip.is_ipv6())).unwrap_or(Ipv4Addr::LOCALHOST.into())
        })
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if self.stop.wake().is_ok() {
            _ = self.wait();
        }
    }
}

/// Listens on one port at each address that can be had. Where one IPv6 socket takes IPv4 too, the second bind fails.
fn bind(addresses: &[SocketAddr], poll: &Poll) -> io::Result<(SocketAddr, Vec<TcpListener>)> {
    let (mut first, mut listeners) = (Err(io::ErrorKind::AddrNotAvailable.into()), Vec::new());
    for address in addresses {
        let port = first.as_ref().map_or(address.port(), SocketAddr::port);
        match TcpListener::bind(SocketAddr::new(address.ip(), port)) {
            Ok(mut listener) => {
                poll.registry().register(&mut listener, LISTENER, Interest::READABLE)?;
                first = first.or_else(|_| listener.local_addr());
                listeners.push(listener);
            }
            Err(error) => first = first.or(Err(error)),
        }
    }
    Ok((first?, listeners))
}

struct Sockets {
    poll: Poll,
    listeners: Vec<TcpListener>,
    /// Each with whether it may have something to read.
    peers: BTreeMap<PeerId, (TcpStream, bool)>,
    server: Server,
}

impl Sockets {
    fn serve(mut self, mut confirmed: impl FnMut(u32, &dyn State) -> io::Result<()>) -> io::Result<()> {
        let (epoch, mut events, mut may_accept, mut outcome) =
            (Instant::now(), Events::with_capacity(128), false, Ok(()));
        while outcome.is_ok() && !events.iter().any(|event| event.token() == STOP) {
            let has_work = may_accept || self.peers.values().any(|(_, may_read)| *may_read);
            let wait = self.server.next_update().map(|next| next.saturating_sub(epoch.elapsed()));
            match self.poll.poll(&mut events, if has_work { Some(Duration::ZERO) } else { wait }) {
                Err(error) if error.kind() != io::ErrorKind::Interrupted => return Err(error),
                _ => {}
            }
            for event in &events {
                may_accept |= event.token() == LISTENER;
                self.peers.entry(PeerId(event.token().0)).and_modify(|(_, may_read)| *may_read = true);
            }
            let now = epoch.elapsed();
            may_accept = may_accept && self.accept(now);
            for (id, (socket, may_read)) in self.peers.iter_mut().filter(|(_, (_, may_read))| *may_read) {
                match read_available(socket, |bytes| self.server.receive(*id, bytes, now)) {
                    Ok(has_more) => *may_read = has_more,
                    Err(_) => self.server.disconnect(*id),
                }
            }
            self.server.update(now, |tick, state| {
                if outcome.is_ok() {
                    outcome = confirmed(tick, state);
                }
            });
            self.write();
        }
        self.server.close();
        self.write();
        outcome
    }

    /// Returns whether more may wait.
    fn accept(&mut self, now: Duration) -> bool {
        for _ in 0..ACCEPTS_IN_A_TURN {
            let Some((mut socket, _)) = self.listeners.iter().find_map(|listener| listener.accept().ok()) else {
                return false;
            };
            let id = self.server.accept(now);
            let registered = self.poll.registry().register(&mut socket, Token(id.0), Interest::READABLE);
            match registered.and_then(|()| socket.set_nodelay(true)) {
                Ok(()) => _ = self.peers.insert(id, (socket, true)),
                Err(_) => self.server.disconnect(id),
            }
        }
        true
    }

    fn write(&mut self) {
        self.peers.retain(|id, (socket, _)| {
            let is_open = self.server.output(*id).is_some_and(|bytes| write_available(socket, bytes).is_ok())
                && !self.server.has_ended(*id);
            if !is_open {
                self.server.disconnect(*id);
            }
            is_open
        });
    }
}
