//! A server with its connections, whatever they run over.

use super::{Connection, Hosting, NetError};
use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use talus_lockstep::{Channel, Ending, PeerId, Server, Terms};
use talus_sim::{Start, State};

/// The longest that a message waits to be read.
const READ_EVERY: Duration = Duration::from_millis(4);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Lines {
    server: Server,
    open: BTreeMap<PeerId, (Box<dyn Connection>, Channel)>,
    /// Those that have come since the last turn. `None` once the match is over.
    arrivals: Option<Vec<Box<dyn Connection>>>,
}

/// Clones are handles to one match, for any thread.
#[derive(Clone)]
pub struct Hub {
    lines: Arc<Mutex<Lines>>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Lines {
    fn read(&mut self, now: Duration) {
        for (id, (connection, channel)) in &mut self.open {
            let mut fault = None;
            let read = connection.read(&mut |bytes| {
                if fault.is_none() {
                    fault = channel.receive(bytes, |payload| self.server.receive(*id, payload, now)).err();
                }
            });
            if let Some(ending) = fault.or(read.err().map(|_| Ending::Lost)) {
                self.server.end(*id, ending);
            }
        }
    }

    fn write(&mut self) {
        self.open.retain(|id, (connection, channel)| {
            // While a connection is full, output stays with the server, which bounds it.
            let has_ended = self.server.has_ended(*id);
            if let Some(bytes) = self.server.output(*id).filter(|_| has_ended || channel.output().is_empty()) {
                channel.send(bytes);
            }
            let is_open = connection.write(channel.output()).is_ok() && !has_ended;
            if !is_open {
                self.server.disconnect(*id);
            }
            is_open
        });
    }
}

impl Hub {
    /// `wake` is called when a connection arrives, since a hub without any needs no turns.
    pub fn new(terms: Terms, start: Start, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let lines = Lines { server: Server::new(terms, start), open: BTreeMap::new(), arrivals: Some(Vec::new()) };
        Self { lines: Arc::new(Mutex::new(lines)), wake: Arc::new(wake) }
    }

    pub fn admit(&self, connection: Box<dyn Connection>) {
        if let Some(arrivals) = &mut lock(&self.lines).arrivals {
            arrivals.push(connection);
        }
        (self.wake)();
    }

    /// A connection for a player in the same program.
    pub fn connect(&self) -> Box<dyn Connection> {
        Box::new(Pipe { incoming: Arc::default(), outgoing: Arc::default(), awaited: Some(self.clone()) })
    }

    /// Reads, runs the ticks that are due, and writes. `confirmed` is called after each tick. Returns when the next turn is
    /// due, unless nobody is connected.
    pub fn turn(&self, now: Duration, confirmed: impl FnMut(u32, &dyn State)) -> Option<Duration> {
        let lines = &mut *lock(&self.lines);
        for connection in lines.arrivals.as_mut()?.drain(..) {
            lines.open.insert(lines.server.accept(now), (connection, Channel::of_host(lines.server.terms())));
        }
        lines.read(now);
        lines.server.update(now, confirmed);
        lines.write();
        (!lines.open.is_empty()).then(|| lines.server.next_tick().unwrap_or(Duration::MAX).min(now + READ_EVERY))
    }

    /// For the roster, the lock, and removing players.
    pub fn with_server<T>(&self, work: impl FnOnce(&mut Server) -> T) -> T {
        work(&mut lock(&self.lines).server)
    }

    /// Begins again on other terms. Guests come back by themselves.
    pub fn restart(&self, terms: Terms, start: Start) {
        let mut lines = lock(&self.lines);
        lines.server.end_all(&Ending::Restarted);
        lines.write();
        lines.server.restart(terms, start);
    }

    /// Tells everyone that the match is over.
    pub fn close(&self) {
        let mut lines = lock(&self.lines);
        lines.arrivals = None;
        lines.server.end_all(&Ending::HostLeft);
        lines.write();
    }
}

/// Hosting for a platform without threads or sockets: the hub takes its turns within the player's frames.
pub struct InFrame(Hub);

impl InFrame {
    pub fn new(terms: Terms, start: Start) -> Self {
        Self(Hub::new(terms, start, || {}))
    }
}

impl Hosting for InFrame {
    fn hub(&self) -> &Hub {
        &self.0
    }

    fn update(&self, now: Duration) {
        self.0.turn(now, |_, _| {});
    }
}

impl Drop for InFrame {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// One end of a connection in memory.
struct Pipe {
    incoming: Arc<Mutex<VecDeque<u8>>>,
    outgoing: Arc<Mutex<VecDeque<u8>>>,
    /// The hub, until this end is first polled. Reaching a relay or opening a window may take longer than a handshake may.
    awaited: Option<Hub>,
}

impl Connection for Pipe {
    fn poll_open(&mut self) -> Result<bool, NetError> {
        if let Some(hub) = self.awaited.take() {
            hub.admit(Box::new(Self {
                incoming: self.outgoing.clone(),
                outgoing: self.incoming.clone(),
                awaited: None,
            }));
        }
        Ok(true)
    }

    fn read(&mut self, receive: &mut dyn FnMut(&[u8])) -> io::Result<()> {
        let is_closed = Arc::strong_count(&self.incoming) == 1;
        let mut bytes = std::mem::take(&mut *lock(&self.incoming));
        receive(bytes.make_contiguous());
        if is_closed { Err(io::ErrorKind::UnexpectedEof.into()) } else { Ok(()) }
    }

    fn write(&mut self, bytes: &mut VecDeque<u8>) -> io::Result<()> {
        lock(&self.outgoing).append(bytes);
        Ok(())
    }
}
