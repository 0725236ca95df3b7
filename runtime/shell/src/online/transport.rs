//! What a platform provides for online play: streams of bytes, and a place to run a server.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;
use talus_lockstep::{Desync, Ending, Terms};
use talus_sim::Start;

#[derive(Debug, thiserror::Error)]
pub enum NetError {
    #[error("{address:?} is not an address that can be found: {cause}")]
    Resolve { address: String, cause: io::Error },
    #[error("cannot listen on {address}: {cause}")]
    Listen { address: String, cause: io::Error },
    #[error("cannot reach {address}: {cause}")]
    Connect { address: String, cause: io::Error },
    #[error(transparent)]
    Ended(#[from] Ending),
}

/// No method may block.
pub trait Transport: Send + Sync {
    /// Begins to connect after `pause`.
    fn connect(&self, address: &str, pause: Duration) -> Box<dyn Connection>;

    /// With no `address` it listens wherever it can.
    fn host(&self, address: Option<&str>, terms: Terms, start: Start) -> Result<Box<dyn Hosting>, NetError>;

    /// Keeps the two states of a desync for the game's makers, and returns where.
    fn report(&self, desync: &Desync, terms: &Terms) -> io::Result<String>;
}

/// An ordered stream of bytes to a server. No method may block.
pub trait Connection: Send {
    /// Whether it has been opened. An error says why it never will be.
    fn poll_open(&mut self) -> Result<bool, NetError>;

    /// Passes on what has arrived. A closed stream is an error.
    fn read(&mut self, receive: &mut dyn FnMut(&[u8])) -> io::Result<()>;

    /// Sends as much as the stream takes, and leaves the rest in `bytes`.
    fn write(&mut self, bytes: &mut VecDeque<u8>) -> io::Result<()>;
}

/// A running server. Dropping it ends the match.
pub trait Hosting {
    /// Where it listens.
    fn address(&self) -> String;

    /// The address for a player on this machine.
    fn own_address(&self) -> String;

    /// The address to give a friend.
    fn public_address(&self) -> String;
}
