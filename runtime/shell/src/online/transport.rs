//! What a platform provides for online play: streams of bytes, and a place to run a server.

use super::{Hub, Invitation};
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
    #[error("the relay {relay} cannot be used: {cause}")]
    Relay { relay: String, cause: String },
    #[error("this invitation is cut short or mistyped; ask for it again")]
    DamagedInvitation,
    #[error("the game that the host sent is damaged")]
    DamagedPack,
    #[error("a browser can join only by an invitation, and this is none")]
    NeedsInvitation,
    #[error(transparent)]
    Ended(#[from] Ending),
}

/// Where a host listens for TCP connections.
#[derive(Clone, Copy)]
pub enum Listen<'a> {
    Nowhere,
    Everywhere,
    At(&'a str),
}

/// No method may block.
pub trait Transport: Send + Sync {
    /// Whether it can connect to an address, and listen at one.
    fn has_addresses(&self) -> bool;
    /// Begins to connect after `pause`.
    fn connect(&self, address: &str, pause: Duration) -> Box<dyn Connection>;
    fn follow(&self, invitation: &Invitation, pause: Duration) -> Box<dyn Connection>;
    fn host(&self, listen: Listen, terms: Terms, start: Start) -> Result<Box<dyn Hosting>, NetError>;
    /// Begins to let friends reach `hub` through a relay. An empty `relay` stands for the public ones.
    fn invite(&self, hub: &Hub, relay: &str) -> Box<dyn Inviting>;
    /// Keeps the two states of a desync for the game's makers, and returns where.
    fn report(&self, desync: &Desync, terms: &Terms) -> io::Result<String>;
    /// Keeps a text that belongs to this one copy of the game, if that can be reloaded as a page can.
    fn keep_for_a_reload(&self, _text: &str) {}
    fn kept_before_the_reload(&self) -> Option<String> {
        None
    }
}

/// An ordered stream of bytes. No method may block.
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
    fn hub(&self) -> &Hub;
    /// It is called before and after each update of the host's own player.
    fn update(&self, _now: Duration) {}
    /// Where it listens, if it does.
    fn address(&self) -> Option<String> {
        None
    }
    /// The address to give a friend on the same network.
    fn public_address(&self) -> Option<String> {
        None
    }
}

/// A host's place at a relay. Dropping it gives that up.
pub trait Inviting {
    /// The invitation once it works, or why it never will.
    fn outcome(&self) -> Option<&Result<Invitation, NetError>>;
}
