//! Talus's online protocol, as state machines: bytes and time go in, bytes and ticks come out.
//!
//! The [`Server`] numbers the ticks and decides each one's inputs. A [`Client`] runs those on its confirmed state, and
//! shows a prediction that is a round trip ahead. Time is a [`std::time::Duration`] from any moment. Their bytes travel
//! through a [`Channel`].

mod channel;
mod client;
mod pace;
mod prediction;
mod seats;
mod server;
mod wire;

pub use channel::Channel;
pub use client::{Client, Desync, Status};
pub use seats::Ticket;
pub use server::{PeerId, Server};
pub use wire::{Ending, LARGEST_OFFER, MAX_LOCAL_PLAYERS, QUIET_TICKS, random_bytes};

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
    /// The content as a pack, if the host sends it to guests who have another.
    pub offer: Option<Arc<Vec<u8>>>,
}
