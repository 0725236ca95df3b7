//! Talus's online protocol, as state machines: bytes and time go in, bytes and ticks come out.
//!
//! The [`Server`] numbers the ticks and decides each one's inputs. A [`Client`] runs those on its confirmed state, and
//! shows a prediction that is a round trip ahead. Time is a [`std::time::Duration`] from any moment.

mod client;
mod pace;
mod prediction;
mod seats;
mod server;
mod wire;

pub use client::{Client, Desync, Status};
pub use seats::Ticket;
pub use server::{PeerId, Server};
pub use wire::{Ending, MAX_LOCAL_PLAYERS};

use std::sync::Arc;
use talus_sim::{Content, Game};

/// What everyone in a match must have.
#[derive(Clone)]
pub struct Terms {
    pub game: Arc<dyn Game>,
    pub content: Arc<Content>,
    /// Names the sources that the program was built from.
    pub build: String,
    /// A checksum of the content.
    pub pack: u64,
    /// Empty for an open match.
    pub password: String,
}
