//! A server on a thread of its own. It sleeps while nobody is connected.

use super::{DEFAULT_PORT, read_available, resolve, write_available};
use mio::net::{TcpListener, TcpStream};
use mio::{Events, Interest, Poll, Token, Waker};
use socket2::{Domain, Socket, Type};
use std::collections::VecDeque;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use talus_lockstep::Terms;
use talus_shell::{Connection, Hosting, Hub, Listen, NetError};
use talus_sim::{Start, State};

const ACCEPTS_IN_A_TURN: usize = 16;
const BACKLOG: i32 = 128;

/// Dropping it ends the match.
pub struct Host {
    hub: Hub,
    address: Option<SocketAddr>,
    stop: Arc<dyn Fn() + Send + Sync>,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl Host {
    /// `confirmed` is called after each tick, and stops the server if it fails.
    pub fn start(
        listen: Listen,
        terms: Terms,
        start: Start,
        confirmed: impl FnMut(u32, &dyn State) -> io::Result<()> + Send + 'static,
    ) -> Result<Self, NetError> {
        let everywhere = [IpAddr::from(Ipv6Addr::UNSPECIFIED), Ipv4Addr::UNSPECIFIED.into()];
        let (addresses, place) = match listen {
            Listen::Nowhere => (Vec::new(), "this computer".into()),
            Listen::Everywhere => {
                (everywhere.map(|ip| SocketAddr::new(ip, DEFAULT_PORT)).into(), format!("port {DEFAULT_PORT}"))
            }
            Listen::At(address) => (resolve(address)?, address.to_owned()),
        };
        let begin = || -> io::Result<Self> {
            let poll = Poll::new()?;
            let listeners = bind(&addresses, &poll)?;
            let address = listeners.first().map(TcpListener::local_addr).transpose()?;
            let waker = Arc::new(Waker::new(poll.registry(), Token(0))?);
            let wake = move || _ = waker.wake();
            let hub = Hub::new(terms, start, wake.clone());
            let is_stopped = Arc::new(AtomicBool::new(false));
            let sockets = Sockets { poll, listeners, hub: hub.clone(), is_stopped: is_stopped.clone() };
            let thread = std::thread::Builder::new().name("server".into()).spawn(move || sockets.serve(confirmed))?;
            let stop = move || {
                is_stopped.store(true, Ordering::Release);
                wake();
            };
            Ok(Self { hub, address, stop: Arc::new(stop), thread: Some(thread) })
        };
        begin().map_err(|cause| NetError::Listen { address: place, cause })
    }

    /// A function that ends the match from any thread.
    pub(crate) fn stopper(&self) -> impl Fn() + Send + 'static {
        let stop = self.stop.clone();
        move || stop()
    }

    /// Waits until the match ends.
    pub(crate) fn wait(&mut self) -> io::Result<()> {
        self.thread
            .take()
            .map_or(Ok(()), |thread| thread.join().unwrap_or_else(|_| Err(io::Error::other("the server failed"))))
    }
}

impl Hosting for Host {
    fn hub(&self) -> &Hub {
        &self.hub
    }

    fn address(&self) -> Option<String> {
        self.address.map(|address| address.to_string())
    }

    fn public_address(&self) -> Option<String> {
        let mut address = self.address?;
        if address.ip().is_unspecified() {
            let interfaces =
                if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(|interface| !interface.is_link_local());
            let usable = interfaces.map(|interface| interface.ip()).filter(|ip| ip.is_ipv4() || address.is_ipv6());
            address
                .set_ip(usable.min_by_key(|ip| (ip.is_loopback(), ip.is_ipv6())).unwrap_or(Ipv4Addr::LOCALHOST.into()));
        }
        Some(address.to_string())
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        (self.stop)();
        _ = self.wait();
    }
}

fn listen_at(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // Windows and some others would otherwise keep `[::]` to IPv6.
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // It lets a server start again at once. On Windows it would let another program take the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(TcpListener::from_std(socket.into()))
}

/// Listens on one port at each address that can be had. It fails only if none can.
fn bind(addresses: &[SocketAddr], poll: &Poll) -> io::Result<Vec<TcpListener>> {
    let mut listeners = Vec::<TcpListener>::new();
    let mut failure = None;
    for address in addresses {
        let port = listeners.first().map_or(Ok(*address), TcpListener::local_addr)?.port();
        match listen_at(SocketAddr::new(address.ip(), port)) {
            Ok(mut listener) => {
                poll.registry().register(&mut listener, Token(0), Interest::READABLE)?;
                listeners.push(listener);
            }
            Err(error) => failure = failure.or(Some(error)),
        }
    }
    failure.filter(|_| listeners.is_empty()).map_or(Ok(listeners), Err)
}

struct Accepted(TcpStream);

impl Connection for Accepted {
    fn poll_open(&mut self) -> Result<bool, NetError> {
        Ok(true)
    }

    fn read(&mut self, receive: &mut dyn FnMut(&[u8])) -> io::Result<()> {
        read_available(&mut self.0, receive)
    }

    fn write(&mut self, bytes: &mut VecDeque<u8>) -> io::Result<()> {
        write_available(&mut self.0, bytes)
    }
}

struct Sockets {
    poll: Poll,
    listeners: Vec<TcpListener>,
    hub: Hub,
    is_stopped: Arc<AtomicBool>,
}

impl Sockets {
    fn serve(mut self, mut confirmed: impl FnMut(u32, &dyn State) -> io::Result<()>) -> io::Result<()> {
        let epoch = Instant::now();
        let mut events = Events::with_capacity(8);
        let mut outcome = Ok(());
        while outcome.is_ok() && !self.is_stopped.load(Ordering::Acquire) {
            let more_may_wait = self.accept();
            let next_turn = self.hub.turn(epoch.elapsed(), |tick, state| {
                if outcome.is_ok() {
                    outcome = confirmed(tick, state);
                }
            });
            let wait = if more_may_wait {
                Some(Duration::ZERO)
            } else {
                next_turn.map(|next| next.saturating_sub(epoch.elapsed()))
            };
            match self.poll.poll(&mut events, wait) {
                Err(error) if error.kind() != io::ErrorKind::Interrupted => return Err(error),
                _ => {}
            }
        }
        outcome
    }

    /// Returns whether more may wait.
    fn accept(&self) -> bool {
        for _ in 0..ACCEPTS_IN_A_TURN {
            let Some((socket, _)) = self.listeners.iter().find_map(|listener| listener.accept().ok()) else {
                return false;
            };
            if socket.set_nodelay(true).is_ok() {
                self.hub.admit(Box::new(Accepted(socket)));
            }
        }
        true
    }
}

impl Drop for Sockets {
    /// Also after a panic in the game's code, so that nobody waits for a server that is gone.
    fn drop(&mut self) {
        self.hub.close();
    }
}
